"""One person at the game: their device, their camera, their HUD and their pane of the window."""

from collections.abc import Callable, Sequence

from game.app.loaded_track import LoadedTrack
from game.app.play.tick_source import TickSource
from game.app.player_camera import PlayerCamera
from game.config.blueprint import Blueprint
from game.config.looks.look import Look
from game.config.settings import CameraMode, CameraSettings
from game.config.vehicles.kinds import Kind
from game.input.control_mapper import ControlMapper
from game.input.inputs import Inputs
from game.input.pad_names import control
from game.input.toggles import Toggles
from game.physics.controls import RELEASED, Controls
from game.physics.scalars import clamp, easing, wrapped
from game.race.frame import Frame
from game.track.hazards import Crossing, Vent
from game.ui.hud.held_keys import draw_held_keys
from game.ui.hud.hud import Hud
from game.ui.hud.layout import HudLayout
from game.ui.hud.sound_captions import SoundCaptions
from game.ui.widgets.canvas import Canvas
from game.view.cameras.chase import Shot
from game.view.render.optics import Optics
from game.view.render.panes import WHOLE, Pane
from game.view.scene import Viewpoint
from game.view.world.stage import Stage

_PARKED_UNDER = 1.0  # m/s
_STICK_RATE = 150.0  # degrees a second
_DRAG = 150.0  # degrees for the window's height
_STEEPEST = 60.0
_REQUEST_TICKS = 12
_SIDESTEPS = ("strafe_left", "strafe_right")
_WAYS = ("right_x-", "right_x+", "right_y-", "right_y+")


class PlayerView:
    def __init__(
        self, source: TickSource, racer: int, inputs: Inputs, hud: Hud, loaded_track: LoadedTrack
    ) -> None:
        self._source, self.racer, self.inputs, self.hud, self.pane = source, racer, inputs, hud, WHOLE
        self.camera, self.look = PlayerCamera(loaded_track), LookAround(inputs)
        self.toggles, self.captions = Toggles(inputs), SoundCaptions()
        self.camera_mode: CameraMode | None = None
        """Unset, it is that of the settings."""
        self.other_camera: Callable[[Frame], Shot] | None = None
        """Used in place of the player's camera, as a replay's trackside camera is."""
        self.optics: Optics | None = None
        self.overlays: list[Callable[[Canvas, Stage, float], None]] = []
        """Each draws over the HUD, while the stage's camera is this player's."""
        self.frame = source.frame_for(racer)
        self.looks_back = self.is_rewinding = False
        self._vehicles = source.bodies().blueprints
        self._mapper: ControlMapper | None = None
        """None while a menu has the keys."""
        self._requests: list[int] = []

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
        kind = self.vehicle.spec.traits
        self.toggles.update(drives, has_handbrake=kind.has_wheels or kind.floats)
        self.looks_back = drives and self.toggles.amount("look_back") > 0.5
        if self.is_rewinding:
            return
        self._mapper = (self._mapper or ControlMapper(self.inputs, self.toggles)) if drives else None
        if self._mapper:
            self._mapper.look()
        speed = self.frame.readings[self.frame.focus].speed
        self.look.update(kind, speed, window_height, drives and not menu_is_open, dt)

    def ask(self, request: int) -> None:
        """It is held for a few ticks, in case a packet is lost, and ends with a tick of none."""
        self._requests += [request] * _REQUEST_TICKS + [0]

    def controls(self) -> Controls:
        """Once a tick."""
        controls = self._mapper.controls() if self._mapper else RELEASED
        if self._requests:
            controls = controls._replace(request=float(self._requests.pop(0)))
        if self.look.has_the_stick:
            strafe = self.inputs.key("strafe_right") - self.inputs.key("strafe_left")
            return controls._replace(strafe=float(strafe))
        return controls

    def take_frame(self, looks: Sequence[Look], played: float, drives: bool) -> None:
        """After the ticks. It passes what has happened on to the HUD and to the pad's motors."""
        before, simulation = self.frame.focus, self._source.simulation
        frame, self._vehicles = self._source.frame_for(self.racer), self._source.bodies().blueprints
        if not played:
            frame = frame._replace(events=())
        own_bodies = (frame.focus, before) if self.watching is None else (frame.focus,)
        self.hud.update([each for each in frame.events if each.body in own_bodies], looks, played)
        if simulation and self.watching is not None:
            watched = simulation.racers[self.watching]
            frame = frame._replace(focus=watched.body, seat=watched.seat)
        if frame.focus != before:
            self.look.angles = 0.0, 0.0
        if frame.focus != before or any(each[:2] == ("reset", before) for each in frame.events):
            self.toggles.let_go()
        self.frame = frame
        if simulation and played and drives and not self.is_rewinding and self.watching is None:
            reading = frame.readings[frame.focus]
            jolt = max(self.camera.chase.shake_strength, 0.4 if reading.scrape else 0)
            self.inputs.rumble(jolt, 0.35 * reading.skid)
        else:
            self.inputs.rumble(0, 0)

    def draw_aids(
        self, canvas: Canvas, captions: bool, hazards: Sequence[Crossing | Vent], dt: float
    ) -> None:
        """The captions of sounds, and the keys that toggles hold."""
        layout = HudLayout.of(canvas, self.hud.in_cockpit)
        edge, left, right = layout.timing.x, layout.map.y - 10, layout.dial.y - 44
        if layout.in_cockpit:
            # On the dashboard, clear of the mirrors.
            left = right = canvas.height - edge
        left = draw_held_keys(canvas, self.inputs, self.toggles.held, edge, left)
        if captions and not self.is_rewinding and self.hud.detail != "nothing":
            self.captions.listen(self.frame, hazards, dt)
            self.hud.caption_boxes = self.captions.draw(canvas, self.shot.rotation, edge, left, right)
        else:
            self.captions.clear()
            self.hud.caption_boxes = ()

    def aim(self, settings: CameraSettings, pane: Pane, dt: float) -> Viewpoint:
        """Moves the camera to this frame."""
        frame, self.pane = self.frame, pane
        if self.camera_mode:
            settings = settings.model_copy(update={"mode": self.camera_mode})
        if self.other_camera:
            self.shot = self.other_camera(frame)
        else:
            look = self.look.angles
            self.shot = self.camera.follow(settings, frame, self._vehicles, dt, self.looks_back, look)
        if self.optics:
            self.shot = self.shot._replace(optics=self.optics)
        return Viewpoint(self.shot, frame.focus, frame.seat, pane)


class LookAround:
    def __init__(self, inputs: Inputs) -> None:
        self._inputs = inputs
        self.angles = 0.0, 0.0
        """Degrees to the left, and up."""
        self.has_the_stick = False
        """While it has, the stick does not sidestep."""
        self._pointer: tuple[float, float] | None = None

    def update(self, kind: Kind, speed: float, window_height: int, listening: bool, dt: float) -> None:
        """The view comes back to straight ahead as the player moves off."""
        keyboard, moving = self._inputs.keyboard, speed > _PARKED_UNDER
        allowed = listening and not (moving and kind.is_vehicle)
        before = self._pointer
        self._pointer = keyboard.pointer if allowed and "mouse1" in keyboard.held else None
        right, up = self._stick() if allowed else (0.0, 0.0)
        # A walker or a hover craft must be able to sidestep from rest. There a look starts with up or down.
        begins = kind.has_wheels or not kind.is_vehicle or abs(up) > abs(right)
        self.has_the_stick = bool(right or up) and (self.has_the_stick or begins)
        left, raised = self.angles
        if self.has_the_stick:
            left, raised = left - right * _STICK_RATE * dt, raised + up * _STICK_RATE * 0.6 * dt
        elif self._pointer and before:
            left -= (self._pointer[0] - before[0]) * _DRAG / window_height
            raised -= (self._pointer[1] - before[1]) * _DRAG / window_height
        elif moving:
            left, raised = (each * (1 - easing(4, dt)) for each in (left, raised))
        self.angles = wrapped(left), clamp(raised, -_STEEPEST, _STEEPEST)

    def _stick(self) -> tuple[float, float]:
        """To the right and up. A way that the player has bound to anything but a sidestep is left to that."""
        settings, pads = self._inputs.settings, self._inputs.live_pads
        if not pads:
            return 0.0, 0.0
        others = (each for action, each in settings.bindings if action not in _SIDESTEPS)
        bound = [control(name) for each in others for name in each.pad]
        taken = {each.name for each in bound}
        left, right, down, up = (
            0.0 if way.name in taken else max(pad.amount(way, settings.dead_zone) for pad in pads)
            for way in map(control, _WAYS)
        )
        return right - left, up - down
