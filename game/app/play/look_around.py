"""Looking around on foot and when parked, by dragging the mouse or with the right stick."""

from game.config.vehicles.kinds import Kind
from game.input.inputs import Inputs
from game.input.pad_names import control
from game.physics.scalars import clamp, easing, wrapped

_PARKED_UNDER = 1.0  # m/s
_STICK_RATE = 150.0  # degrees a second
_DRAG = 150.0  # degrees for the window's height
_STEEPEST = 60.0
_SIDESTEPS = ("strafe_left", "strafe_right")
_WAYS = ("right_x-", "right_x+", "right_y-", "right_y+")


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
        bound = [
            control(name)
            for action, each in settings.bindings
            if action not in _SIDESTEPS
            for name in each.pad
        ]
        taken = {each.name for each in bound}
        left, right, down, up = (
            0.0 if way.name in taken else max(pad.amount(way, settings.dead_zone) for pad in pads)
            for way in map(control, _WAYS)
        )
        return right - left, up - down
