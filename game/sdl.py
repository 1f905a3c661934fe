"""Loads SDL, which reads the pads and lists the sound devices. It opens no window and plays nothing."""

import contextlib
import ctypes
import importlib
import os
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, Literal

from game.files.errors import printable

_HINTS = {
    # SDL has no window, so it would think that the game never has the focus.
    b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": b"1",
    # SDL would turn SIGTERM into an event that nobody reads.
    b"SDL_NO_SIGNAL_HANDLERS": b"1",
    # Windows reports devices through a message loop, and `sidestep pads` has none of its own.
    b"SDL_JOYSTICK_THREAD": b"1",
    # The sound systems that have a default device to follow. Trying ALSA would print pages of errors.
    b"SDL_AUDIODRIVER": b"wasapi,coreaudio,pulseaudio",
    # `face_a` is the bottom button on every pad, though Nintendo prints B on it.
    b"SDL_GAMECONTROLLER_USE_BUTTON_LABELS": b"0",
}


class SdlLoader:
    """Imports SDL on a thread, because its search for libraries runs other programs and waits for them."""

    def __init__(self) -> None:
        if getattr(sys, "frozen", False):
            # Beside the program, also on macOS, where the game's other files are not.
            os.environ.setdefault("PYSDL2_DLL_PATH", str(Path(sys.executable).resolve().parent / "sdl"))
        else:
            # This sets PYSDL2_DLL_PATH. Left to pysdl2, the same import prints a warning.
            with contextlib.suppress(ImportError):
                importlib.import_module("sdl2dll")
        worker = ThreadPoolExecutor(1)
        self._import = worker.submit(importlib.import_module, "sdl2")
        worker.shutdown(wait=False)

    @property
    def ready(self) -> bool:
        """Whether `start` would not have to wait."""
        return self._import.done()

    def start(self, subsystem: Literal["GAMECONTROLLER", "AUDIO"]) -> Any:
        """Returns the `sdl2` module, or raises OSError. macOS needs this on the main thread."""
        try:
            sdl = self._import.result()
        except ImportError as error:
            raise OSError(error) from None
        for name, value in _HINTS.items():
            sdl.SDL_SetHint(name, value)
        if sdl.SDL_InitSubSystem(getattr(sdl, f"SDL_INIT_{subsystem}")):
            raise OSError(decoded(sdl.SDL_GetError()))
        # Pads are polled, so their events would only pile up.
        sdl.SDL_JoystickEventState(sdl.SDL_IGNORE)
        sdl.SDL_GameControllerEventState(sdl.SDL_IGNORE)
        return sdl


def decoded(text: bytes | None) -> str:
    """SDL promises UTF-8, but passes on whatever a device calls itself."""
    return printable((text or b"").decode(errors="replace")).strip()


def wait_without_a_window(seconds: float) -> None:
    """macOS reports Xbox pads only through the main thread's run loop, which otherwise a window runs."""
    until = time.monotonic() + seconds
    if sys.platform == "darwin":
        library = ctypes.CDLL("/System/Library/Frameworks/CoreFoundation.framework/CoreFoundation")
        mode = ctypes.c_void_p.in_dll(library, "kCFRunLoopDefaultMode")
        library.CFRunLoopRunInMode(mode, ctypes.c_double(seconds), ctypes.c_bool(False))
    # A run loop that has nothing to watch returns at once.
    time.sleep(max(until - time.monotonic(), 0))
