"""The podium at the end of a cup, as the world behind its menu."""

from panda3d.core import LPoint2, LPoint3

from game.app.track_loader import TrackLoader
from game.audio.mixer import AudioFrame
from game.config.blueprint import Blueprint, load_shipped
from game.config.looks.store import LookStore
from game.profile.tour.belongings import Belongings
from game.profile.tour.cups import Cup
from game.profile.tour.progress import PLAYER, PODIUM, Tour
from game.race.cast import CAST
from game.race.field.world import World
from game.race.lineup import enter
from game.track.themes import rgb
from game.ui.gui import Gui, Screen, WorldScreen
from game.view.podium.cast import CLOSE_FOR, PULLS_BACK_FOR, Cast, Guest
from game.view.podium.grounds import grounds
from game.view.podium.layout import PLINTHS
from game.view.trophies import design_of
from game.view.world.landscape import Landscape

_INTRO = CLOSE_FOR + PULLS_BACK_FOR


def last_vehicle(tour: Tour, cup: Cup) -> Blueprint:
    """The player's, in the cup's last event."""
    return cup.events[-1].vehicle(Belongings(tour).choices_for(cup.events[-1]).chosen)


def cast_of(tour: Tour, cup: Cup, own: Blueprint, looks: LookStore, place: str) -> Cast:
    """The first three, in the vehicles of the cup's last event, and the player."""
    finale, names, guests = cup.events[-1], [name for name, _ in tour.standings(cup)][:PODIUM], []
    names += [PLAYER] * (PLAYER not in names)
    for name in names:
        vehicle, look = own, looks.get(own)
        if name != PLAYER:
            vehicle = load_shipped(finale.vehicle_of(rival := CAST[name.lower()], own))
            look = enter(rival, vehicle, finale.level).look_in(vehicle)
        guests.append(Guest(vehicle, look.or_painted(vehicle.spec.paint)))
    return Cast(cup.id, guests, names.index(PLAYER), place)


class PodiumScene(WorldScreen):
    def __init__(self, gui: Gui, tracks: TrackLoader, cast: Cast, motion: bool) -> None:
        super().__init__(gui)
        self._tracks, self.cast, self._motion = tracks, cast, motion
        self._track = grounds(cast.place, rgb(design_of(cast.cup).colour))
        self._time, self._camera_lead = 0.0, 0.0

    @property
    def _camera_time(self) -> float:
        return self._time + self._camera_lead if self._motion else _INTRO

    @property
    def intro_left(self) -> float:
        """Seconds until the camera has pulled back. Below zero afterwards."""
        return _INTRO - self._camera_time

    def skip(self) -> None:
        self._camera_lead += max(self.intro_left, 0.0)

    def foot_of(self, place: int) -> tuple[float, float] | None:
        """Where that plinth's front meets the ground, in shares of the window's size."""
        x, y, _, radius = PLINTHS[place]
        seen, foot, loaded = LPoint2(), self.cast.in_the_world(LPoint3(x, y - radius, 0)), self._tracks.loaded
        stage = loaded.scene.stage if loaded and loaded.track is self._track else None
        if not (stage and stage.lens.project(stage.camera.get_relative_point(stage.root, foot), seen)):
            return None
        return (1 + seen.x) / 2, (1 - seen.y) / 2

    def advance(self, top: Screen, dt: float) -> AudioFrame | None:
        cast, loaded, window = self.cast, self._tracks.loaded, self._tracks.window
        self._time += dt
        shot = cast.shot(self._camera_time, window.size[0] / window.size[1])
        shown = cast.frame(self._time, dt), cast.blueprints, cast.looks, shot
        if loaded is None or loaded.track is not self._track:
            landscape = Landscape(self._track, window.quality, window.is_software)
            loaded = self._tracks.adopt(self._track, World(self._track), landscape)
            # This makes the rigs that are then posed.
            loaded.show(*shown, 0)
            self._tracks.frames_drawn = 0
        window.catch_up()
        cast.pose(loaded.scene, self._time, self._motion)
        return loaded.show(*shown, dt)._replace(volume=0.5, stakes=None)
