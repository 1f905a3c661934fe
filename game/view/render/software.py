"""Speeds up llvmpipe, Mesa's renderer for machines with no graphics card."""

import ctypes
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from operator import methodcaller
from pathlib import Path
from types import SimpleNamespace
from typing import Any, cast

from panda3d.core import (
    CallbackNode,
    GeomDrawCallbackData,
    GraphicsOutput,
    NodePath,
    PythonCallbackObject,
    load_prc_file_data,
)

_NICENESS = 4
_LOTS = 12


def tune() -> bool:
    """Call it once the window is open. Returns whether `flush` can be called."""
    # For the sake of old Intel drivers, Panda3D gives a shadow map colours too, at three times the memory.
    load_prc_file_data("", "gl-force-fbo-color 0")
    if sys.platform != "linux":
        return False
    _lower_renderer_priority()
    return True


def draw_in_lots(casters: NodePath) -> None:
    """Has the renderer finish each lot of the casters before it is sent the next.

    It would first sort all their triangles into tiles, which takes 40 to 60 MB that it never gives back.
    """
    draw_as_one(casters)
    for number, caster in enumerate(casters.find_all_matches("+GeomNode")):
        caster.set_bin("fixed", 2 * (number % _LOTS))
    for lot in range(_LOTS):
        pause = CallbackNode("pause")
        pause.set_draw_callback(PythonCallbackObject(_finish))
        casters.attach_new_node(pause).set_bin("fixed", 2 * lot + 1)


def draw_as_one(casters: NodePath) -> None:
    """Undoes `draw_in_lots`."""
    casters.find_all_matches("+CallbackNode").detach()


def release_buffers(output: GraphicsOutput) -> None:
    """The renderer's vertex buffers are copies in the same memory. Those in sight are soon made again."""
    prepared = output.get_gsg().prepared_objects
    prepared.release_all_vertex_buffers()
    prepared.release_all_index_buffers()


def _finish(drawing: GeomDrawCallbackData) -> None:
    drawing.set_lost_state(False)  # See on_demand.py.
    _opengl().glFinish()


def _lower_renderer_priority() -> None:
    """Mesa starts a thread for every core. When they hold Python up, they soon have nothing to draw."""
    niceness = os.getpriority(os.PRIO_PROCESS, 0) + _NICENESS
    for thread in Path("/proc/self/task").iterdir():
        with suppress(OSError):  # A thread may end meanwhile.
            if (thread / "comm").read_bytes().startswith(b"llvmpipe"):
                os.setpriority(os.PRIO_PROCESS, int(thread.name), niceness)


def flush() -> None:
    """Mesa would wait for the next flip before it starts to fill pixels. Flushed, it works while Python does.

    Panda3D has no call for that, but its context is current on this thread.
    """
    _opengl().glFlush()


def flush_callback() -> Callable[[object], object]:
    """`flush` as a draw callback. It has no Python code in it, where Panda3D would swallow a Ctrl-C."""
    function: Any = _opengl()["glFlush"]
    # ctypes hands the callback's argument to `from_param`, which keeps the drawing state: see on_demand.py.
    function.argtypes = [SimpleNamespace(from_param=methodcaller("set_lost_state", False))]
    return cast(Callable[[object], object], function)


@cache
def _opengl() -> ctypes.CDLL:
    return ctypes.CDLL("libGL.so.1")
