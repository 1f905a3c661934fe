"""Tidies the heap after a track is loaded."""

import ctypes
import gc
import sys


def freeze_the_heap() -> None:
    # What was just built lives long. Frozen, it no longer slows each collection down to a hitch.
    gc.unfreeze()
    gc.collect()
    gc.freeze()
    release_free_memory()


def release_free_memory() -> None:
    # The GNU C library keeps what large arrays have freed, unless it is told otherwise.
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
