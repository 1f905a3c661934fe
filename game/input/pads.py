"""Pads, wheels and pedals. Panda3D's devices cannot be built in Python, so they stand behind a protocol."""

import time
from collections.abc import Callable, Sequence
from typing import Any, Protocol

from panda3d.core import InputDevice, InputDeviceManager

_KINDS: Any = InputDevice.DeviceClass
_FOR_DRIVING = (_KINDS.gamepad, _KINDS.steering_wheel, _KINDS.flight_stick, _KINDS.unknown)
_LOOK_EVERY = 0.25  # seconds


class Pad(Protocol):
    @property
    def name(self) -> str: ...

    def read(self) -> tuple[set[str], dict[str, float]]:
        """The buttons that are down, and every axis."""

    def rumble(self, strong: float, weak: float) -> None: ...


PadFinder = Callable[[], Sequence[Pad]]


class _Device:
    def __init__(self, device: Any) -> None:
        self._device, self.name = device, str(device.name)

    def read(self) -> tuple[set[str], dict[str, float]]:
        self._device.poll()
        buttons = enumerate(self._device.buttons)
        down = {_named(each.handle.name, f"button{at}") for at, each in buttons if each.pressed}
        axes = enumerate(self._device.axes)
        return down, {_named(each.axis.name, f"axis{at}"): each.value for at, each in axes if each.known}

    def rumble(self, strong: float, weak: float) -> None:
        if self._device.has_feature(InputDevice.Feature.vibration):
            self._device.set_vibration(strong, weak)


def _named(name: str, otherwise: str) -> str:
    return otherwise if name == "none" else name


class ConnectedPads:
    """A `PadFinder`. While there are none, it does not ask the system in every frame."""

    def __init__(self) -> None:
        self._next_look = 0.0

    def __call__(self) -> Sequence[Pad]:
        if (now := time.monotonic()) < self._next_look:
            return ()
        manager = InputDeviceManager.get_global_ptr()
        manager.update()
        devices: Any = manager.get_devices()
        pads = [
            _Device(device)
            for device in devices
            if device.connected and device.device_class in _FOR_DRIVING and len(device.axes)
        ]
        self._next_look = now if pads else now + _LOOK_EVERY
        return pads
