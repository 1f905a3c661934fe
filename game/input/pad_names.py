"""What the name in a pad binding means: a button, or the travel of an axis."""

import re
from functools import cache
from typing import NamedTuple

from game.config.bindings import AXIS

# Version 0.1.0 used Panda3D's names, and players' settings still hold them.
_OLD_BUTTONS = {"trigger": "button0", "ltrigger": "left_trigger+", "rtrigger": "right_trigger+"}
# SDL only numbers these axes. This is their order on the usual wheel, and Panda3D reversed `yaw`.
_OLD_AXES = {
    "x": "axis0",
    "roll": "axis0",
    "y": "axis1",
    "pitch": "axis1",
    "z": "axis2",
    "throttle": "axis2",
    "yaw": "axis3",
}


class Control(NamedTuple):
    """A button, or one direction of an axis."""

    name: str
    rest: int = 0
    end: int = 0
    """An axis's value when it is fully pressed. A button has no travel, so `rest` and `end` are equal."""

    @property
    def is_axis(self) -> bool:
        return self.rest != self.end

    @property
    def is_numbered(self) -> bool:
        return self.name.startswith(("axis", "button"))

    def __str__(self) -> str:
        if not self.is_axis:
            return self.name
        if self.rest:
            return f"{self.name} {self.rest}..{self.end}"
        return self.name + ("+" if self.end > 0 else "-")


@cache
def control(binding: str) -> Control:
    binding = _OLD_BUTTONS.get(binding, binding)
    if old := re.fullmatch(r"joystick([1-9]\d*)", binding):
        return Control(f"button{int(old[1]) - 1}")
    axis = AXIS.fullmatch(binding)
    if not axis:
        return Control(binding)
    name = axis[1]
    rest, end = (0, int(f"{axis[2]}1")) if axis[2] else (int(axis[3]), int(axis[4]))
    if name in ("accelerator", "brake") and rest:
        # Calibration has already turned these the right way round.
        rest, end = 0, 1
    elif name.endswith("_trigger") and rest == 1:
        # A trigger stops at 0, so travel to -1 would never get past half.
        end = 0
    elif name == "throttle":
        # Panda3D's ran from 0 to 1, where SDL's runs from -1 to 1.
        rest, end = (1, -1) if rest > end else (-1, 1)
    elif name == "yaw":
        rest, end = -rest, -end
    return Control(_OLD_AXES.get(name, name), rest, end)
