"""One person at the game: their device, their camera, their HUD and their pane of the window."""

from collections.abc import Callable

from game.app.loaded_track import LoadedTrack
from game.app.play.look_around import LookAround
from game.app.play.tick_source import TickSource
from game.app.player_camera import PlayerCamera
from game.config.blueprint import Blueprint
from game.config.settings import CameraMode, CameraSettings
from game.input.control_mapper import ControlMapper
from game.input.inputs import Inputs
from game.physics.controls import RELEASED, Controls
from game.race.frame import Frame
from game.ui.hud.hud import Hud
from game.view.cameras.chase import Shot
from game.view.render.panes import WHOLE, Pane
from game.view.scene import Viewpoint


class PlayerView:
    def __init__(
        self, source: TickSource, racer: int, inputs: Inputs, hud: Hud, loaded_track: LoadedTrack
    ) -> None:
        self._source, self.racer, self.inputs, self.hud, self.pane = source, racer, inputs, hud, WHOLE
        self.camera, self.look = PlayerCamera(loaded_track), LookAround(inputs)
        self.camera_mode: CameraMode | None = None
        """Unset, it is that of the settings."""
        self.other_camera: Callable[[Frame], Shot] | None = None
        """Used in place of the player's camera, as a replay's trackside camera is."""
        self.frame = source.frame_for(racer)
        self.looks_back = self.is_rewinding = False
        self._vehicles = source.bodies().blueprints
        self._mapper: ControlMapper | None = None
        """None while a menu has the keys."""

    @property
    def body(self) -> int:
        """What the player is in, also while the camera follows somebody else."""
        simulation = self._source.simulation
        return simulation.racers[self.racer].body if simulation else self.frame.focus

    @property
    def vehicle(self) -> Blueprint:
        return self._vehicles[self.body]

    @property
    def watching(self) -> int | None:
        """For a player who is out: the racer whom their camera follows."""
        return self.hud.race.readouts.watching if self.hud.race else None

    def read_device(self, drives: bool, menu_is_open: bool, window_height: int, dt: float) -> None:
        """Once a frame, before the ticks."""
        self.looks_back = drives and self.inputs.amount("look_back") > 0.5
        if self.is_rewinding:
            return
        self._mapper = (self._mapper or ControlMapper(self.inputs)) if drives else None
        if self._mapper:
            self._mapper.look()
        speed = self.frame.readings[self.frame.focus].speed
        self.look.update(self.vehicle.spec.traits, speed, window_height, drives and not menu_is_open, dt)

    def controls(self) -> Controls:
        """Once a tick."""
        controls = self._mapper.controls() if self._mapper else RELEASED
        if self.look.has_the_stick:
            strafe = self.inputs.key("strafe_right") - self.inputs.key("strafe_left")
            return controls._replace(strafe=float(strafe))
        return controls

    def take_frame(self, played: float, drives: bool) -> None:
        """After the ticks. It passes what has happened on to the HUD and to the pad's motors."""
        before, frame, simulation = (
            self.frame.focus,
            self._source.frame_for(self.racer),
            self._source.simulation,
        )
        if not played:
            frame = frame._replace(events=())
        own_bodies = (frame.focus, before) if self.watching is None else (frame.focus,)
        self.hud.update([event for event in frame.events if event.body in own_bodies], played)
        if simulation and self.watching is not None:
            watched = simulation.racers[self.watching]
            frame = frame._replace(focus=watched.body, seat=watched.seat)
        if frame.focus != before:
            self.look.angles = 0.0, 0.0
        self.frame = frame
        if simulation and played and drives and not self.is_rewinding and self.watching is None:
            reading = frame.readings[frame.focus]
            jolt = max(self.camera.chase.shake_strength, 0.4 if reading.scrape else 0)
            self.inputs.rumble(jolt, 0.35 * reading.skid)
        else:
            self.inputs.rumble(0, 0)

    def aim(self, settings: CameraSettings, pane: Pane, dt: float) -> Viewpoint:
        """Moves the camera to this frame."""
        frame, self.pane = self.frame, pane
        if self.camera_mode:
            settings = settings.model_copy(update={"mode": self.camera_mode})
        self.shot = (
            self.other_camera(frame)
            if self.other_camera
            else self.camera.follow(settings, frame, self._vehicles, dt, self.looks_back, self.look.angles)
        )
        return Viewpoint(self.shot, frame.focus, frame.seat, pane)
