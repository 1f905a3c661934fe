import ctypes
import os
import sys

import pytest


@pytest.fixture
def ordinary_user():
    """Root reads a file whatever its mode, so for the test it does without that privilege."""
    if sys.platform == "win32":
        pytest.skip("Windows has no file modes")
    if os.geteuid():
        yield
        return
    libc, header, sets = ctypes.CDLL(None), (ctypes.c_uint32 * 2)(0x20080522, 0), (ctypes.c_uint32 * 6)()
    assert libc.capget(header, sets) == 0
    effective, sets[0] = sets[0], sets[0] & ~0b110  # CAP_DAC_OVERRIDE and CAP_DAC_READ_SEARCH
    assert libc.capset(header, sets) == 0
    yield
    sets[0] = effective
    assert libc.capset(header, sets) == 0
