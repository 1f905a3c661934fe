"""Gives freed memory back to the system."""

import ctypes
import sys


def release_free_memory() -> None:
    # The GNU C library keeps what large arrays have freed, unless it is told otherwise.
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
