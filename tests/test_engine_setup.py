import subprocess
import sys
from pathlib import Path

import pytest

# Through ctypes neither thread holds Python's lock, as when the music decodes while a track is built.
TWO_THREADS = """
import ctypes, pathlib, threading
import panda3d.core
from game.engine_setup import set_up_engine

set_up_engine()
libc = ctypes.CDLL(None)
libc.sbrk.restype = libc.malloc.restype = ctypes.c_void_p
panda = ctypes.CDLL(str(next(pathlib.Path(panda3d.core.__file__).parent.glob("libp3dtool.so*"))))
allocate, hook = panda._ZN10MemoryHook16heap_alloc_arrayEm, ctypes.c_void_p.in_dll(panda, "memory_hook")
before = libc.sbrk(0)
music = threading.Thread(target=lambda: [allocate(hook, ctypes.c_size_t(20000)) for _ in range(6000)])
music.start()
blocks = [libc.malloc(100000) for _ in range(6000)]
music.join()
for block in blocks:
    libc.free(ctypes.c_void_p(block))
libc.malloc_trim(0)
print(all(blocks), libc.sbrk(0) - before)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has a program break")
def test_panda3d_and_the_c_library_can_allocate_at_the_same_time():
    run = subprocess.run(
        [sys.executable, "-c", TWO_THREADS], cwd=Path(__file__).parent.parent, capture_output=True, text=True
    )
    assert (run.returncode, run.stdout.split()) == (0, ["True", "0"]), run.stderr
