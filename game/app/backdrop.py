"""What runs behind the title and its menus."""

from functools import cache

from game.app.play.frame_interpolator import FrameInterpolator
from game.app.track_loader import TrackLoader
from game.audio.mixer import AudioFrame
from game.config.blueprint import Blueprint, load_shipped
from game.config.looks.store import LookStore
from game.config.vehicles.kinds import CAR
from game.files.paths import MODELS
from game.race.clock import TICKS_PER_SECOND
from game.race.modes.drift import DriftRun
from game.race.setup import MAX_LAPS, solo
from game.race.simulation import Simulation
from game.replay.run import Run
from game.track.loading import Plan
from game.ui.gui import Gui, Screen, WorldScreen
from game.view.cameras.director import ShowcaseCamera

_RUN_UP = 6.5  # s
_SILENT_EVENTS = ("score", "lap", "checkpoint")


@cache
def shipped_plan(name: str) -> Plan:
    return Plan(str(MODELS / "tracks" / f"{name}.yaml"))


class Backdrop(WorldScreen):
    """The autopilot on a track."""

    def __init__(self, gui: Gui, tracks: TrackLoader, looks: LookStore) -> None:
        super().__init__(gui)
        self._tracks, self._looks = tracks, looks
        self.chosen: Blueprint | None = None
        self.plan = shipped_plan("playground")
        self._usual = load_shipped(CAR.stock)
        self._shown: tuple[Blueprint | None] | None = None

    def _start(self, is_covered: bool) -> None:
        """Where only its sound is wanted, it runs on whatever road is loaded."""
        loaded = self._tracks.loaded
        borrowed = loaded if is_covered and loaded and "main" in loaded.track.routes else None
        self._loaded_track, self._shown = borrowed or self._tracks.load(self.plan), (self.chosen,)
        self._has_borrowed = borrowed is not None
        track, world = self._loaded_track.track, self._loaded_track.world
        simulation = Simulation(solo(track, self.chosen or self._usual, DriftRun.id, laps=MAX_LAPS), world)
        self._frames = FrameInterpolator(Run(simulation, record=False))
        self._pilot = simulation.autopilot()
        self._camera = ShowcaseCamera(world.probe)
        for _ in range(round(_RUN_UP * TICKS_PER_SECOND)):
            simulation.step(self._pilot())
        self._loaded_track.scene.restart()
        self._loaded_track.scene.show_ghosts((), 0)

    def _is_over(self) -> bool:
        """A road from point to point has an end."""
        return self._frames.run.simulation.mode.is_over()

    def advance(self, top: Screen, dt: float) -> AudioFrame | None:
        is_covered = any(screen.covers for screen in self.gui.screens)
        is_stale = self._shown != (self.chosen,) or self._tracks.loaded is not self._loaded_track
        if is_stale or self._is_over() or (self._has_borrowed and not is_covered):
            self._start(is_covered)
        run, spec = self._frames.run, (self.chosen or self._usual).spec
        frame = self._frames.advance(dt, lambda: run.step(self._pilot()))
        frame = frame._replace(events=[each for each in frame.events if each.kind not in _SILENT_EVENTS])
        size, roster = max(spec.size[1], 2.4 * spec.ride_height), run.simulation.roster
        canvas, hidden = self.gui.canvas, max(screen.hides_up_to for screen in self.gui.screens)
        room = (hidden - canvas.width / 2) / canvas.height, canvas.width / 2 / canvas.height
        shot = self._camera.update(frame.readings[frame.focus], size, dt, room if hidden else None)
        roster.outfit = self._looks.outfit(roster.blueprints)
        audio = self._loaded_track.show(frame, roster.blueprints, roster.looks(), shot, dt)
        return audio._replace(volume=0.4, stakes=None)
