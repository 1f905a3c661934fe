"""What runs behind the title and its menus."""

from dataclasses import replace
from functools import cache

from panda3d.core import LPoint3, LVector3

from game.app.play.frame_interpolator import FrameInterpolator
from game.app.track_loader import TrackLoader
from game.audio.mixer import AudioFrame
from game.config.blueprint import Blueprint, load_shipped
from game.config.looks.store import LookStore
from game.config.vehicles.kinds import CAR
from game.files.paths import MODELS
from game.physics.controls import RELEASED
from game.race.clock import TICKS_PER_SECOND
from game.race.driver import Driver
from game.race.modes.drift import DriftRun
from game.race.setup import MAX_LAPS, solo
from game.race.simulation import Simulation
from game.replay.run import Run
from game.track.loading import Plan
from game.track.model import Place
from game.ui.gui import Gui, Screen, WorldScreen
from game.view.cameras.chase import Shot
from game.view.cameras.director import ShowcaseCamera, looking_at

_RUN_UP, _SETTLING = 6.5, 0.3  # s
_FROM_THE_FRONT = LVector3(0.6, -0.8, 0)
_SILENT_EVENTS = ("score", "lap", "checkpoint")


@cache
def shipped_plan(name: str) -> Plan:
    return Plan(str(MODELS / "tracks" / f"{name}.yaml"))


class Backdrop(WorldScreen):
    """The autopilot on a track. On the playground, a chosen vehicle stands on the turntable."""

    def __init__(self, gui: Gui, tracks: TrackLoader, looks: LookStore) -> None:
        super().__init__(gui)
        self._tracks, self._looks = tracks, looks
        self.chosen: Blueprint | None = None
        self.plan = shipped_plan("playground")
        self._usual = load_shipped(CAR.stock)
        self._shown: tuple[Blueprint | None] | None = None

    def _start(self) -> None:
        self._loaded_track, self._shown = self._tracks.load(self.plan), (self.chosen,)
        track, world = self._loaded_track.track, self._loaded_track.world
        self._table: LPoint3 | None = None
        if self.chosen and self.plan is shipped_plan("playground"):
            table = next(prop for prop in track.props if prop.spin)
            self._table = LPoint3(*table.position)
            setup = solo(replace(track, spawn=Place(table.position, 200), parked=()), self.chosen)
        else:
            setup = solo(track, self.chosen or self._usual, DriftRun.id, laps=MAX_LAPS)
        simulation = Simulation(setup, world)
        self._frames = FrameInterpolator(Run(simulation, record=False))
        self._pilot: Driver = (lambda: RELEASED) if self._table else simulation.autopilot()
        self._camera = ShowcaseCamera(world.probe)
        for _ in range(round((_SETTLING if self._table else _RUN_UP) * TICKS_PER_SECOND)):
            simulation.step(self._pilot())
        self._loaded_track.scene.restart()
        self._loaded_track.scene.show_ghosts((), 0)

    def _facing_the_turntable(self, table: LPoint3, size: float, height: float) -> Shot:
        eye = table + _FROM_THE_FRONT * (4.5 + 1.25 * size) + LVector3(0, 0, 1.6 + 0.6 * height)
        return looking_at(eye, table + LVector3(0, 0, 0.8 * height - 0.4), 40, aside=11)

    def _is_over(self) -> bool:
        """A road from point to point has an end."""
        return self._frames.run.simulation.mode.is_over()

    def advance(self, top: Screen, dt: float) -> AudioFrame | None:
        if self._shown != (self.chosen,) or self._tracks.loaded is not self._loaded_track or self._is_over():
            self._start()
        run, spec = self._frames.run, (self.chosen or self._usual).spec
        frame = self._frames.advance(dt, lambda: run.step(self._pilot()))
        frame = frame._replace(events=[each for each in frame.events if each.kind not in _SILENT_EVENTS])
        size, roster = max(spec.size[1], 2.4 * spec.ride_height), run.simulation.roster
        if self._table:
            shot = self._facing_the_turntable(self._table, size, spec.ride_height)
        else:
            shot = self._camera.update(frame.readings[frame.focus], size, dt)
        roster.outfit = self._looks.outfit(roster.blueprints)
        audio = self._loaded_track.show(frame, roster.blueprints, roster.looks(), shot, dt)
        return audio._replace(volume=0.4, stakes=None)
