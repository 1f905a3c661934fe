"""What Panda3D needs changed in the whole process. The game does it when it starts, never on import."""

import ctypes
import mmap
import sys
from functools import cache

from panda3d.core import load_prc_file_data


@cache
def set_up_engine() -> None:
    """Called by a command, a track's world, the display and the mixer. Only the first call does anything."""
    # The transform cache leaks without a ShowBase, and it rounds. Split impulses stop false rebounds.
    load_prc_file_data("", "transform-cache 0\nbullet-split-impulse 1")
    # A damaged image gets our own message, and needs none from its decoder.
    load_prc_file_data("", "notify-level-pnmimage fatal")
    if sys.platform == "linux":
        _pin_the_break()


def _pin_the_break() -> None:
    """Panda3D's allocator and the C library's both move the program break, each under its own lock.

    When two threads do so at once, such as the music's and the one that loads a track, one unmaps the other's
    memory and the game crashes. With a break that cannot move, both map their memory instead.
    """
    libc, page, number = ctypes.CDLL(None), mmap.PAGESIZE, ctypes.c_ssize_t
    sbrk = ctypes.CFUNCTYPE(number, number)(("sbrk", libc))
    map_at = ctypes.CFUNCTYPE(number, *[number] * 6)(("mmap", libc))
    # Neither lowers the break past a page that is not its own, and neither can raise it into a mapping.
    sbrk(page + -sbrk(0) % page)
    map_at(sbrk(0), page, mmap.PROT_READ, mmap.MAP_PRIVATE | mmap.MAP_ANONYMOUS, -1, 0)
