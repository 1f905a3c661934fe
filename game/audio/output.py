"""The sound device. OpenAL stays with the one that it opened, even when that is unplugged."""

import ctypes
import time
from contextlib import suppress
from typing import Any

from panda3d.core import AudioManager

from game.sdl import SdlLoader

_LOOK_EVERY = 0.5  # s
_CACHED_SOUNDS = 200


class SoundOutput:
    """The system's default device. SDL, which loads in the background, tells when the devices change."""

    def __init__(self) -> None:
        self._open()
        self._loader: SdlLoader | None = SdlLoader()
        self._sdl: Any = None
        self._devices: list[bytes | None] = []
        self._looked_at = 0.0

    def _open(self) -> None:
        self.manager = AudioManager.create_AudioManager()
        self.manager.set_cache_limit(_CACHED_SOUNDS)
        self.works = self.manager.is_valid()

    def reopen(self) -> None:
        """Every sound of the old `manager` is useless afterwards."""
        self.manager.shutdown()
        self._open()

    def devices_changed(self) -> bool:
        """Whether one has come or gone, or another is now the default. Call it in every frame."""
        if self._loader and self._loader.ready:
            self._start_sdl(self._loader)
        if not self._sdl or time.monotonic() - self._looked_at < _LOOK_EVERY:
            return False
        before = self._devices
        # The list alone would miss a device that went and came back, and the events a new default.
        return self._look() or self._devices != before

    def _start_sdl(self, loader: SdlLoader) -> None:
        self._loader = None
        with suppress(OSError):  # Without SDL, the sound stays with its first device.
            self._sdl = loader.start("AUDIO")
            self._look()

    def _look(self) -> bool:
        """Lists the devices, and returns whether SDL had events about them."""
        sdl, default = self._sdl, ctypes.c_char_p()
        events = sdl.SDL_AUDIODEVICEADDED, sdl.SDL_AUDIODEVICEREMOVED
        had_events = bool(sdl.SDL_HasEvents(*events))
        sdl.SDL_FlushEvents(*events)
        names = [sdl.SDL_GetAudioDeviceName(index, 0) for index in range(sdl.SDL_GetNumAudioDevices(0))]
        sdl.SDL_GetDefaultAudioInfo(ctypes.byref(default), sdl.SDL_AudioSpec(0, 0, 0, 0), 0)
        self._devices, self._looked_at = [default.value, *names], time.monotonic()
        sdl.SDL_free(default)
        return had_events

    def close(self) -> None:
        self.manager.stop_all_sounds()
        if self._sdl:
            self._sdl.SDL_QuitSubSystem(self._sdl.SDL_INIT_AUDIO)
        self._loader = self._sdl = None
