"""The player's screen, and the sizes of window that suit it."""

import os
import sys
from typing import NamedTuple

from panda3d.core import GraphicsPipe, GraphicsPipeSelection, load_prc_file_data

from game.engine_setup import set_up_engine
from game.files.errors import InputError

Size = tuple[int, int]
_CONFIG = """
gl-version 3 2
textures-power-2 none
print-pipe-types 0
notify-level-display fatal
notify-level-x11display fatal
notify-level-device fatal
notify-level-glgsg error
model-cache-dir
"""
_SIZES = ((1024, 768), (1280, 720), (1600, 900), (1920, 1080), (2560, 1080), (2560, 1440), (3840, 2160))
_USUAL_SHARE, _LARGEST_SHARE = 2 / 3, 0.9  # of the screen's side; the rest is for the title bar and task bar


class Display(NamedTuple):
    size: Size
    """(0, 0) if the system does not say."""
    zoom: float = 1.0

    def first_size(self, usual: Size) -> Size:
        """`usual`, larger on a large or zoomed screen, and smaller on one that has no room for it."""
        if not all(self.size) or self.size == usual:
            return usual
        room = min(side / wanted for side, wanted in zip(self.size, usual, strict=True))
        scale = min(max(self.zoom, _USUAL_SHARE * room, 1.0), _LARGEST_SHARE * room)
        return max(round(usual[0] * scale), 160), max(round(usual[1] * scale), 160)

    def sizes(self, *more: Size) -> list[Size]:
        """Those to offer: the common ones and `more`, as far as they fit."""
        width, height = self.size
        every = sorted({*_SIZES, *more})
        return [size for size in every if size[0] <= width and size[1] <= height] or every


def has_display() -> bool:
    return sys.platform != "linux" or bool(os.environ.get("DISPLAY"))


def _pipe_of(module: str) -> GraphicsPipe | None:
    set_up_engine()
    load_prc_file_data("", _CONFIG)
    return GraphicsPipeSelection.get_global_ptr().make_module_pipe(module)


def open_pipe_without_display() -> GraphicsPipe:
    """It has buffers, and no windows."""
    if (pipe := _pipe_of("p3headlessgl")) is None or not pipe.is_valid():
        cause = "there is no display, and no EGL. On Debian and Ubuntu, install libegl1."
        raise InputError("sidestep", cause)
    return pipe


def open_pipe() -> GraphicsPipe:
    headless, display = "'sidestep simulate' runs without one.", os.environ.get("DISPLAY", "")
    if not has_display():
        raise InputError("sidestep", f"there is no display (DISPLAY is not set). {headless}")
    if (pipe := _pipe_of("pandagl")) is None:
        raise InputError("sidestep", "OpenGL is missing. On Debian and Ubuntu, install libgl1.")
    if not pipe.is_valid():
        raise InputError("sidestep", f"the display {display} cannot be opened. {headless}")
    return pipe


def display_of(pipe: GraphicsPipe) -> Display:
    return Display((pipe.get_display_width(), pipe.get_display_height()), pipe.get_display_zoom())
