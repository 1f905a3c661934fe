"""Keeps two memory allocators from corrupting each other on Linux."""

import ctypes
import mmap
import sys


def pin_the_break() -> None:
    """Panda3D's allocator and the C library's both move the program break, each under its own lock.

    When two threads do so at once, such as the music's and the one that loads a track, one unmaps the other's
    memory and the game crashes. With a break that cannot move, both map their memory instead.
    """
    if sys.platform != "linux":
        return
    libc, page, number = ctypes.CDLL(None), mmap.PAGESIZE, ctypes.c_ssize_t
    sbrk = ctypes.CFUNCTYPE(number, number)(("sbrk", libc))
    map_at = ctypes.CFUNCTYPE(number, *[number] * 6)(("mmap", libc))
    # Neither lowers the break past a page that is not its own, and neither can raise it into a mapping.
    sbrk(page + -sbrk(0) % page)
    map_at(sbrk(0), page, mmap.PROT_READ, mmap.MAP_PRIVATE | mmap.MAP_ANONYMOUS, -1, 0)
