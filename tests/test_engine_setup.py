import os
import subprocess
import sys

import pytest

from tests.commands import ROOT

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
    run = subprocess.run([sys.executable, "-c", TWO_THREADS], cwd=ROOT, capture_output=True, text=True)
    assert (run.returncode, run.stdout.split()) == (0, ["True", "0"]), run.stderr


CHANGES_TO_THE_PROCESS = """
import ctypes, gc, importlib, os, pkgutil, sys, threading
import numpy, panda3d.bullet
from panda3d.core import ConfigPageManager

def process():
    found = {
        "import hooks": [each for each in sys.meta_path if type(each).__module__.startswith("game")],
        "path": list(sys.path),
        "environment": dict(os.environ),
        "settings": ConfigPageManager.get_global_ptr().get_num_explicit_pages(),
        "threads": threading.active_count(),
        "collector": (gc.isenabled(), gc.get_freeze_count()),
    }
    if sys.platform == "linux":
        sbrk = ctypes.CFUNCTYPE(ctypes.c_ssize_t, ctypes.c_ssize_t)(("sbrk", ctypes.CDLL(None)))
        found["break"] = sbrk(1 << 20) != -1
    return found

before = process()
import game
{}
print(sorted(name for name, value in process().items() if value != before[name]))
"""
IMPORT_ALL = """
for each in pkgutil.walk_packages(game.__path__, "game."):
    importlib.import_module(each.name)
"""
USE_A_CONTROLLER = """
from game.physics import Vehicle
Vehicle().step(panda3d.bullet.BulletWorld(), 1 / 120)
"""
STARTS = {
    "a command": "from game.cli.main import main; main(['settings'])",
    "a simulation": """
from game.config.blueprint import load_vehicle
from game.race.entrants import Entrant
from game.race.setup import Setup
from game.race.simulation import Simulation
from game.track import load_track
Simulation(Setup.of(load_track("flat"), [Entrant("Ada", load_vehicle("coupe"))], "free"))
""",
    "a display": "from game.view.render.display import open_pipe; open_pipe()",
    "a mixer": "from game.audio.mixer import Mixer; Mixer()",
}


def changes_by(code, **environment):
    command = [sys.executable, "-c", CHANGES_TO_THE_PROCESS.replace("{}", code)]
    run = subprocess.run(command, cwd=ROOT, env=os.environ | environment, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    return run.stdout.splitlines()[-1]


def test_importing_every_module_and_using_a_controller_change_nothing_in_the_process():
    assert changes_by(IMPORT_ALL + USE_A_CONTROLLER) == "[]"


@pytest.mark.parametrize("start", STARTS)
def test_each_way_to_start_the_game_sets_the_engine_up(start, display):
    changed = changes_by(STARTS[start], DISPLAY=display)
    assert "settings" in changed
    assert ("break" in changed) == (sys.platform == "linux")
