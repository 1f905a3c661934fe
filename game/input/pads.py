"""The pads, wheels and pedals that are connected, as they come and go."""

import itertools
from functools import partial
from typing import Any

from game.files.errors import InputError
from game.files.paths import player_folder
from game.files.retries import save_or_retry
from game.input.calibration import Calibration, Role, read_calibrations, save_calibration
from game.input.device import Device
from game.input.mappings import add_mappings
from game.input.pad import Pad
from game.sdl import SdlLoader


class ConnectedPads:
    """SDL loads in the background, so that the launch does not wait. Until then there are no devices."""

    def __init__(self) -> None:
        self._loader: SdlLoader | None = SdlLoader()
        self._sdl: Any = None
        self._calibration_path = player_folder() / "calibration.yaml"
        self._calibrations: dict[str, Calibration] = {}
        self._by_instance: dict[int, Pad | None] = {}
        """None for a device that could not be opened, so that it is not tried in every frame."""
        self.all: list[Pad] = []
        self.plugged: list[Pad] = []
        """Since the poll before, as is `pulled`."""
        self.pulled: list[Pad] = []
        self.notices: list[str] = []

    @property
    def available(self) -> bool:
        """Whether SDL is running."""
        return self._sdl is not None

    def poll(self) -> None:
        if self._loader and self._loader.ready:
            self.wait_for_sdl()
        if not (sdl := self._sdl):
            return
        sdl.SDL_JoystickUpdate()
        present = [sdl.SDL_JoystickGetDeviceInstanceID(index) for index in range(sdl.SDL_NumJoysticks())]
        self.plugged, self.pulled = [], []
        for instance in self._by_instance.keys() - present:
            if pad := self._by_instance.pop(instance):
                pad.device.close()
                self.all.remove(pad)
                self.pulled.append(pad)
        for index, instance in enumerate(present):
            if instance not in self._by_instance:
                self._by_instance[instance] = self._open(index)
        if self.plugged:
            # A device has no state until the first update after it was opened.
            sdl.SDL_JoystickUpdate()
        for pad in self.all:
            pad.poll()

    def wait_for_sdl(self) -> None:
        """Starts it, and reads the player's mappings and calibration."""
        loader, self._loader = self._loader, None
        if not loader:
            return
        try:
            self._sdl = loader.start("GAMECONTROLLER")
        except OSError as error:
            cause = f"SDL did not start ({error}). The keyboard still works."
            self.notices.append(str(InputError("Pads and wheels are off", cause)))
            return
        self.notices += add_mappings(self._sdl, player_folder() / "gamecontrollerdb.txt")
        try:
            self._calibrations = read_calibrations(self._calibration_path)
        except InputError as error:
            self.notices.append(f"{error} Calibrate again under Settings, Controls.")

    def _open(self, index: int) -> Pad | None:
        joystick = self._sdl.SDL_JoystickOpen(index)
        if not joystick:
            return None
        device, taken = Device(self._sdl, joystick, index), {pad.id for pad in self.all}
        identities = (f"{device.guid}-{number}" for number in itertools.count(1))
        identity = next(each for each in identities if each not in taken)
        saved = self._calibrations.get(identity)
        pad = Pad(device, identity, saved.roles if saved else {})
        self.all.append(pad)
        self.plugged.append(pad)
        return pad

    def calibrate(self, roles: dict[Pad, dict[str, Role]]) -> None:
        """Replaces each of these pads' calibration, and saves it."""
        for pad, found in roles.items():
            changed = Calibration.model_validate({"id": pad.id, "name": pad.name, **found})
            self._calibrations[pad.id] = changed
            save = partial(save_calibration, self._calibration_path, changed, self.notices)
            self.notices += save_or_retry(("calibration", pad.id), save)
        for pad in self.all:
            if pad.id in self._calibrations:
                pad.roles = self._calibrations[pad.id].roles

    def close(self) -> None:
        for pad in self.all:
            pad.rumble(0.0, 0.0)
            pad.device.close()
        if self._sdl:
            self._sdl.SDL_QuitSubSystem(self._sdl.SDL_INIT_GAMECONTROLLER)
        self._loader, self._sdl, self._by_instance, self.all = None, None, {}, []
