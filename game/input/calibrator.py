"""Finds the wheel and the pedals by watching the player turn left, turn right, floor it and brake."""

from collections.abc import Sequence

from game.input.calibration import PedalAxis, Role, WheelAxis
from game.input.pad import Pad
from game.physics.scalars import clamp

_STEPS = ("left", "right", "accelerator", "brake")
_HOLD_SECONDS = 0.8
_STEADY = 0.03
_LEAST_TURN = 0.1
"""45 degrees, on a wheel that turns through 900."""
_LEAST_TRAVEL = 0.4

_Axis = tuple[Pad, str]


class Calibrator:
    """A step ends when an axis is held still, away from where it was. A pedal must then be let go."""

    def __init__(self) -> None:
        self._steps = list(_STEPS)
        self.found: dict[str, tuple[Pad, Role]] = {}
        self._left_lock: tuple[_Axis, float] | None = None
        self._begin_step()

    def _begin_step(self) -> None:
        self._before: dict[_Axis, float] = {}
        self._floored: tuple[_Axis, float] | None = None
        self._held: tuple[_Axis, float] | None = None
        self._held_for = 0.0

    @property
    def step(self) -> str | None:
        """None when all are done."""
        return self._steps[0] if self._steps else None

    @property
    def role(self) -> str | None:
        """What this step calibrates."""
        return "wheel" if self.step in ("left", "right") else self.step

    @property
    def awaits_release(self) -> bool:
        return self._floored is not None

    @property
    def progress(self) -> float:
        """How much of the hold is done, from 0 to 1."""
        return min(self._held_for / _HOLD_SECONDS, 1.0)

    def position(self, role: str) -> float:
        """For the picture: a wheel from -1 to 1, a pedal from 0 to 1. A guess until the role is found."""
        if role in self.found:
            pad, found = self.found[role]
            return found.scaled(pad.raw[found.axis])
        if role != self.role:
            return 0.0
        if role == "wheel" and self._left_lock:
            (pad, name), left = self._left_lock
            return clamp(-pad.raw[name] / left, -1.0, 1.0)
        if self._floored:
            (pad, name), floor = self._floored
            return 1 - abs(pad.raw[name] - floor) / 2
        if not self._held:
            return 0.0
        axis, value = self._held
        return -abs(value) if role == "wheel" else abs(value - self._before[axis]) / 2

    def skip(self) -> None:
        """Half a wheel is no use, so skipping either turn skips both."""
        del self._steps[: 2 if self.step == "left" else 1]
        self._begin_step()

    def update(self, pads: Sequence[Pad], dt: float) -> None:
        if not self.step:
            return
        values = {(pad, name): value for pad in pads if not pad.is_gamepad for name, value in pad.raw.items()}
        for (pad, name), value in values.items():
            if not pad.has_moved(name) or (pad, name) not in self._before:
                self._before[pad, name] = value
        if self._floored and self._floored[0] not in values:
            # The device was unplugged.
            self._begin_step()
            return
        if self.step == "right" and self._left_lock and self._left_lock[0] not in values:
            self._steps, self._left_lock = list(_STEPS), None
            self._begin_step()
            return
        candidates = [axis for axis, value in values.items() if self._suits(axis, value)]
        if not candidates:
            self._held, self._held_for = None, 0.0
            return
        axis = max(candidates, key=lambda each: abs(values[each] - self._before[each]))
        if self._held and self._held[0] == axis and abs(values[axis] - self._held[1]) < _STEADY:
            self._held_for += dt
        else:
            self._held, self._held_for = (axis, values[axis]), 0.0
        if self._held_for >= _HOLD_SECONDS:
            self._accept(axis, round(values[axis], 3))

    def _suits(self, axis: _Axis, value: float) -> bool:
        before = self._before[axis]
        if self._floored:
            return axis == self._floored[0] and abs(value - self._floored[1]) >= _LEAST_TRAVEL
        if self.step == "left":
            outwards = abs(value) > abs(before) or value * before < 0
            return outwards and min(abs(value), abs(value - before)) >= _LEAST_TURN
        if self.step == "right" and self._left_lock:
            wheel, left = self._left_lock
            return axis == wheel and value * left < 0 and abs(value) >= _LEAST_TURN
        return abs(value - before) >= _LEAST_TRAVEL and self._is_free(axis, value)

    def _is_free(self, axis: _Axis, value: float) -> bool:
        """On some wheels the brake is the other half of the accelerator's axis."""
        for pad, role in self.found.values():
            if (pad, role.axis) == axis:
                return isinstance(role, PedalAxis) and (value - role.rest) * (role.floor - role.rest) < 0
        pad, name = axis
        kept = pad.roles.get("wheel") if "wheel" not in self.found else None
        return not (kept and kept.axis == name)

    def _accept(self, axis: _Axis, value: float) -> None:
        pad, name = axis
        if self.step == "left":
            self._left_lock = axis, value
        elif self.step == "right" and self._left_lock:
            self.found["wheel"] = pad, WheelAxis(axis=name, left=self._left_lock[1], right=value)
        elif self._floored:
            self.found[self._steps[0]] = pad, PedalAxis(axis=name, rest=value, floor=self._floored[1])
        else:
            self._floored, self._held, self._held_for = (axis, value), None, 0.0
            return
        del self._steps[0]
        self._begin_step()

    def result(self) -> dict[Pad, dict[str, Role]]:
        """Each device's roles. One whose step was skipped stays, unless its axis has a new use."""
        roles: dict[Pad, dict[str, Role]] = {}
        taken = {(pad, role.axis) for pad, role in self.found.values()}
        for name, (pad, role) in self.found.items():
            kept = {key: old for key, old in pad.roles.items() if (pad, old.axis) not in taken}
            roles.setdefault(pad, kept)[name] = role
        return roles
