"""What runs behind the title and its menus."""

from functools import cache

from game.app.app import App, Scenery
from game.app.frame_interpolator import FrameInterpolator
from game.audio.mixer import AudioFrame
from game.config.blueprint import Blueprint, load_shipped
from game.config.kinds import CAR
from game.files.paths import MODELS
from game.race.clock import TICKS_PER_SECOND
from game.race.modes.drift import DriftRun
from game.race.modes.trial import TimeTrial
from game.race.setup import MAX_LAPS, Setup
from game.race.simulation import Simulation
from game.replay.run import Run
from game.track.loading import Plan
from game.ui.shell import Screen
from game.view.director import Showcase

_RUN_UP = 6.5
_UNHEARD = ("score", "lap", "checkpoint")


@cache
def shipped_plan(name: str) -> Plan:
    return Plan(str(MODELS / "tracks" / f"{name}.yaml"))


class Backdrop(Scenery):
    """The autopilot on the track and in the vehicle that the menus have chosen."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.chosen: Blueprint | None = None
        self.plan = shipped_plan("playground")
        self._usual = load_shipped(CAR.stock)
        self._shown: Blueprint | None = None

    def _start(self, vehicle: Blueprint) -> None:
        self._loaded_track, self._shown = self.app.visit(self.plan), vehicle
        mode = DriftRun if vehicle.spec.kind in DriftRun.kinds else TimeTrial
        simulation = Simulation(
            Setup(self._loaded_track.track, vehicle, mode.id, MAX_LAPS), self._loaded_track.world
        )
        self._frames, self._pilot = FrameInterpolator(Run(simulation, record=False)), simulation.autopilot()
        self._camera = Showcase(self._loaded_track.world.probe)
        for _ in range(round(_RUN_UP * TICKS_PER_SECOND)):
            simulation.step(self._pilot())
        self._loaded_track.scene.restart()
        self._loaded_track.scene.show_ghost(None, 0)

    def _is_over(self) -> bool:
        """A road from point to point has an end."""
        return self._frames.run.simulation.mode.is_over()

    def advance(self, top: Screen, dt: float) -> AudioFrame | None:
        vehicle = self.chosen or self._usual
        if self._shown != vehicle or self.app.loaded_track is not self._loaded_track or self._is_over():
            self._start(vehicle)
        run, spec = self._frames.run, vehicle.spec
        frame = self._frames.advance(dt, lambda: run.step(self._pilot()))
        frame = frame._replace(events=[each for each in frame.events if each.kind not in _UNHEARD])
        shot = self._camera.update(frame.readings[frame.focus], max(spec.size[1], 2.4 * spec.ride_height), dt)
        paints = run.simulation.roster.paints({frame.focus: self.app.settings.player.paint})
        return self._loaded_track.show(frame, [vehicle], paints, shot, dt)._replace(volume=0.4, stakes=None)
