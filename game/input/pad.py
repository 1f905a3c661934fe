"""The state of one pad, wheel or set of pedals. Nothing on it counts until the player has moved it."""

from game.input.calibration import Role
from game.input.device import Device
from game.input.pad_names import Control
from game.physics.scalars import clamp

_JITTER = 0.04
_JUMP = 0.5
_NEAR_END = 0.75
_STICKS = ("left_x", "left_y", "right_x", "right_y")


class Pad:
    def __init__(self, device: Device, identity: str, roles: dict[str, Role]) -> None:
        self.device, self.name = device, device.name
        self.id = identity
        """The same when it is plugged in again, and different for two of one model."""
        self.roles = roles
        """Its calibration: `wheel`, `accelerator` and `brake`, as far as it has them."""
        self.is_gamepad = bool(device.mapping) and not device.is_wheel
        self.buttons: set[str] = set()
        self.new_buttons: set[str] = set()
        self.raw: dict[str, float] = {}
        """Every axis as the device reports it."""
        self.starts: dict[str, float] = {}
        """Each axis's first value."""
        self.axes: dict[str, float] = {}
        """The axes that have moved. A calibrated one goes by its role's name only."""
        self._moved: set[str] = set()
        self._ends_reached: set[tuple[str, int]] = set()
        self._stuck: set[str] | None = None
        self._rumbling = False

    @property
    def can_rumble(self) -> bool:
        """Whatever was calibrated is a wheel or pedals, though it may pass for a pad."""
        return self.device.has_pad_motors and not self.roles

    @property
    def needs_calibration(self) -> bool:
        return not (self.device.mapping or self.roles) and "axis0" in self.device.controls

    def poll(self) -> None:
        down = self.device.buttons()
        # A switch or a hat that is down from the start would scroll a menu for ever.
        self._stuck = down if self._stuck is None else self._stuck & down
        down = down - self._stuck
        self.new_buttons, self.buttons = down - self.buttons, down
        self.raw = self.device.axes()
        self._note_movement()
        moved = {name: value for name, value in self.raw.items() if name in self._moved}
        roles = self.roles.items()
        calibrated = {role.axis for _, role in roles}
        self.axes = {name: value for name, value in moved.items() if name not in calibrated}
        self.axes |= {name: role.scaled(moved[role.axis]) for name, role in roles if role.axis in moved}
        if self._steers_with_first_axis and "axis0" in self.axes:
            self.axes["wheel"] = self.axes["axis0"]

    @property
    def _steers_with_first_axis(self) -> bool:
        return self.device.is_wheel and self.needs_calibration

    def _note_movement(self) -> None:
        changes = {
            name: abs(value - self.starts.setdefault(name, value))
            for name, value in self.raw.items()
            if name not in self._moved
        }
        # Some pedals all read as half pressed until one is touched, and then jump to their true places.
        jumped = [
            name for name, change in changes.items() if change > _JUMP and abs(self.starts[name]) < _JITTER
        ]
        if len(jumped) > 1 and not self.device.mapping:
            for name in jumped:
                self.starts[name], changes[name] = self.raw[name], 0.0
        self._moved |= {name for name, change in changes.items() if change > _JITTER}
        self._ends_reached |= {
            (name, round(value)) for name, value in self.raw.items() if abs(value) > _NEAR_END
        }

    def has_moved(self, axis: str) -> bool:
        return axis in self._moved

    def rest(self, axis: str) -> int:
        """Where an axis is when left alone: 0, or for a pedal that is not calibrated, -1 or 1."""
        if not axis.startswith("axis") or (axis == "axis0" and self.device.is_wheel):
            return 0
        start = self.starts.get(axis, 0.0)
        return round(start) if abs(start) > _NEAR_END else 0

    def has(self, control: Control) -> bool:
        name = control.name
        if name in self.roles or (name == "wheel" and self._steers_with_first_axis):
            return True
        if name not in self.device.controls or any(role.axis == name for role in self.roles.values()):
            return False
        if not (control.is_axis and control.is_numbered):
            return True
        # A wheel and its separate pedals both have an `axis0`. Where each rests tells them apart.
        if not control.rest:
            return not self.rest(name)
        return (name, control.rest) in self._ends_reached and not (name == "axis0" and self.device.is_wheel)

    def amount(self, control: Control, dead_zone: float) -> float:
        """How far it is pressed, from 0 to 1."""
        if not control.is_axis:
            return float(control.name in self.buttons)
        if control.name not in self.axes or not self.has(control):
            return 0.0
        share = (self.axes[control.name] - control.rest) / (control.end - control.rest)
        # Sticks are loose around the centre, and pedals a little. On a wheel, any dead zone would be felt.
        if control.name == "wheel":
            dead_zone = 0.0
        elif control.name not in _STICKS:
            dead_zone /= 4
        return clamp((share - dead_zone) / (1 - dead_zone), 0.0, 1.0)

    def rumble(self, strong: float, weak: float) -> None:
        if self.can_rumble and (strong or weak or self._rumbling):
            self.device.rumble(strong, weak)
            self._rumbling = bool(strong or weak)
