"""One device that SDL has opened, read under the names that bindings use."""

import ctypes
import re
from typing import Any

from game.sdl import decoded

# In the order of SDL_GameControllerButton.
_BUTTONS = (
    *("face_a", "face_b", "face_x", "face_y", "back", "guide", "start", "lstick", "rstick"),
    *("lshoulder", "rshoulder", "dpad_up", "dpad_down", "dpad_left", "dpad_right"),
    *("misc", "rgrip", "lgrip", "rgrip2", "lgrip2", "touchpad"),
)
# In the order of SDL_GameControllerAxis. Up is positive in bindings, and negative in SDL.
_PAD_AXES = (
    *(("left_x", 1), ("left_y", -1), ("right_x", 1), ("right_y", -1)),
    *(("left_trigger", 1), ("right_trigger", 1)),
)
_WHEEL_AXES = {"left_x": "wheel", "left_trigger": "brake", "right_trigger": "accelerator"}
_HAT_BITS = {"up": 1, "right": 2, "down": 4, "left": 8}
# By SDL_GameControllerType.
_MODELS = {1: "Xbox 360", 2: "Xbox", 3: "PlayStation 3", 4: "PlayStation 4", 7: "PlayStation 5"}
_MODELS |= dict.fromkeys((5, 11, 12, 13), "Nintendo")
_FULL_AXIS, _FULL_RUMBLE = 32767, 65535
_RUMBLE_MILLISECONDS = 500
_RACING_NAME = re.compile(
    r"wheel|pedal|rac(e|ing)|driving|ferrari|fanatec|thrustmaster|\brw[ao]\b", re.IGNORECASE
)


class Device:
    """What SDL's mapping covers has a name, such as `face_a`. The rest has a number, such as `button7`."""

    def __init__(self, sdl: Any, joystick: Any, index: int) -> None:
        self._sdl, self._joystick = sdl, joystick
        self._controller = sdl.SDL_GameControllerOpen(index) if sdl.SDL_IsGameController(index) else None
        self.guid = bytes(sdl.SDL_JoystickGetGUID(joystick).data).hex()
        self.is_wheel: bool = sdl.SDL_JoystickGetType(joystick) == sdl.SDL_JOYSTICK_TYPE_WHEEL
        self.name = decoded(sdl.SDL_JoystickName(joystick)) or "Unnamed device"
        self.model = self.mapping = ""
        self._named_buttons: dict[str, int] = {}
        self._named_axes: dict[str, tuple[int, int]] = {}
        if self._controller:
            self._read_mapping()
        self.has_pad_motors = _has_pad_motors(sdl, joystick, index, self.mapping)
        self._buttons = self._unmapped("b", sdl.SDL_JoystickNumButtons(joystick))
        self._axes = self._unmapped("a", sdl.SDL_JoystickNumAxes(joystick))
        self._hats = self._unmapped("h", sdl.SDL_JoystickNumHats(joystick))
        self.controls = {
            *self._named_buttons,
            *self._named_axes,
            *(f"button{number}" for number in self._buttons),
            *(f"axis{number}" for number in self._axes),
            *(_hat_name(number, way) for number in self._hats for way in _HAT_BITS),
        }

    def _read_mapping(self) -> None:
        sdl, controller = self._sdl, self._controller
        self.name = decoded(sdl.SDL_GameControllerName(controller)) or self.name
        self.model = _MODELS.get(sdl.SDL_GameControllerGetType(controller), "")
        self.mapping = decoded(sdl.SDL_GameControllerMapping(controller))
        for number, name in enumerate(_BUTTONS):
            if sdl.SDL_GameControllerHasButton(controller, number):
                self._named_buttons[name] = number
        for number, (name, sign) in enumerate(_PAD_AXES):
            if sdl.SDL_GameControllerHasAxis(controller, number):
                self._named_axes[_WHEEL_AXES.get(name, name) if self.is_wheel else name] = number, sign

    def _unmapped(self, letter: str, count: int) -> list[int]:
        mapped = set(map(int, re.findall(rf":[+-]?{letter}(\d+)[.~,]", re.sub("crc:.*?,", "", self.mapping))))
        return [number for number in range(count) if number not in mapped]

    def buttons(self) -> set[str]:
        """Those that are down."""
        sdl, joystick, named = self._sdl, self._joystick, self._named_buttons
        down = {name for name in named if sdl.SDL_GameControllerGetButton(self._controller, named[name])}
        down |= {f"button{number}" for number in self._buttons if sdl.SDL_JoystickGetButton(joystick, number)}
        for number in self._hats:
            bits = sdl.SDL_JoystickGetHat(joystick, number)
            down |= {_hat_name(number, way) for way, bit in _HAT_BITS.items() if bits & bit}
        return down

    def axes(self) -> dict[str, float]:
        """Triggers run from 0 to 1, all else from -1 to 1. A numbered axis is absent until it reports."""
        sdl, joystick, unused = self._sdl, self._joystick, ctypes.c_int16()
        values = {
            name: sign * sdl.SDL_GameControllerGetAxis(self._controller, number)
            for name, (number, sign) in self._named_axes.items()
        }
        for number in self._axes:
            if sdl.SDL_JoystickGetAxisInitialState(joystick, number, ctypes.byref(unused)):
                values[f"axis{number}"] = sdl.SDL_JoystickGetAxis(joystick, number)
        return {name: max(-1.0, min(value / _FULL_AXIS, 1.0)) for name, value in values.items()}

    def rumble(self, strong: float, weak: float) -> None:
        """Lasts half a second, unless it is asked for again."""
        motors = (round(_FULL_RUMBLE * min(share, 1.0)) for share in (strong, weak))
        self._sdl.SDL_JoystickRumble(self._joystick, *motors, _RUMBLE_MILLISECONDS)

    def close(self) -> None:
        if self._controller:
            self._sdl.SDL_GameControllerClose(self._controller)
        self._sdl.SDL_JoystickClose(self._joystick)


def _has_pad_motors(sdl: Any, joystick: Any, index: int, mapping: str) -> bool:
    """A force-feedback wheel plays rumble as a force on the steering, which can hurt.

    A mapping makes any device a game controller, so it proves nothing. SDL must know the device's USB ids as
    a pad's. That list also has some wheels for consoles, which their own names give away.
    """
    unknown = sdl.SDL_CONTROLLER_TYPE_UNKNOWN, sdl.SDL_CONTROLLER_TYPE_VIRTUAL
    return bool(
        sdl.SDL_JoystickHasRumble(joystick)
        and sdl.SDL_JoystickGetType(joystick) == sdl.SDL_JOYSTICK_TYPE_GAMECONTROLLER
        and sdl.SDL_GameControllerTypeForIndex(index) not in unknown
        and ",type:" not in mapping  # SDL would take the mapping's word for the make.
        and not _RACING_NAME.search(decoded(sdl.SDL_JoystickName(joystick)))
    )


def _hat_name(number: int, way: str) -> str:
    return f"hat{number + 1}_{way}" if number else f"hat_{way}"
