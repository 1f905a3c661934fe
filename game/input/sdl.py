"""Loads and starts SDL, which is used for pads only: it opens no window and plays no sound."""

import contextlib
import importlib
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from game.files.errors import InputError, printable

_HINTS = {
    # SDL has no window, so it would think that the game never has the focus.
    b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": b"1",
    # SDL would turn SIGTERM into an event that nobody reads.
    b"SDL_NO_SIGNAL_HANDLERS": b"1",
    # Windows reports devices through a message loop, and `sidestep pads` has none of its own.
    b"SDL_JOYSTICK_THREAD": b"1",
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

    def start(self) -> Any:
        """Returns the `sdl2` module, ready to read devices. macOS needs this on the main thread."""
        try:
            sdl = self._import.result()
        except (ImportError, OSError) as error:
            raise _unavailable(str(error)) from None
        for name, value in _HINTS.items():
            sdl.SDL_SetHint(name, value)
        if sdl.SDL_InitSubSystem(sdl.SDL_INIT_GAMECONTROLLER):
            raise _unavailable(decoded(sdl.SDL_GetError()))
        # Devices are polled, so their events would only pile up.
        sdl.SDL_JoystickEventState(sdl.SDL_IGNORE)
        sdl.SDL_GameControllerEventState(sdl.SDL_IGNORE)
        return sdl


def decoded(text: bytes | None) -> str:
    """SDL promises UTF-8, but passes on whatever a device calls itself."""
    return printable((text or b"").decode(errors="replace")).strip()


def _unavailable(cause: str) -> InputError:
    return InputError("Pads and wheels are off", f"SDL did not start ({cause}). The keyboard still works.")
