"""A loaded track with all that shows it. It outlives runs, which makes a restart instant."""

from collections.abc import Sequence

from game.audio.mixer import AudioFrame
from game.config.blueprint import Blueprint
from game.config.vehicle import Paint
from game.race.frame import Frame
from game.race.world import World
from game.track.model import Track
from game.view.cameras import Shot
from game.view.paints import PAINTS
from game.view.scene import Scene, rival_paints
from game.view.stage import Stage
from game.view.window import Window


class LoadedTrack:
    def __init__(self, window: Window, track: Track) -> None:
        self._window, self.track, self.world = window, track, World(track)
        self._dress()

    def _dress(self) -> None:
        self.scene = Scene(self._window, Stage(self._window, self.track), self.world.probe)
        self._cast: object = None

    def show(
        self, frame: Frame, blueprints: Sequence[Blueprint], paint: str, racers: int, shot: Shot, dt: float
    ) -> AudioFrame:
        """Draws the frame, and returns what there is to hear of it."""
        if self.scene.stage.quality != self._window.quality:
            self.scene.stage.destroy()
            self._dress()
        if (cast := (*blueprints, paint, racers)) != self._cast:
            self._cast = cast
            self.scene.cast(blueprints, _paints(blueprints, paint, racers))
        footfalls = self.scene.update(frame, shot, dt)
        frame = frame._replace(events=[*frame.events, *footfalls]) if footfalls else frame
        return AudioFrame(frame, blueprints, shot.position, shot.rotation, shot.inside, self.track.theme)

    def forget_the_cast(self) -> None:
        """A model's file has changed."""
        self.scene.cast([], [])
        self._cast = None

    def close(self) -> None:
        self.scene.stage.destroy()
        self.world.close()


def _paints(blueprints: Sequence[Blueprint], choice: str, racers: int) -> list[Paint]:
    """A racer keeps one colour through a relay. What is parked wears its own."""
    own = [blueprint.spec.paint for blueprint in blueprints]
    teams = rival_paints(next((each for each in PAINTS if each == choice), own[0]), racers)
    relay = len(blueprints) == 3 * racers and blueprints[-1].spec.kind != "person"
    return teams + ([each for each in teams for _ in range(2)] if relay else own[racers:])
