"""Starts a measurement in a process of its own, and reads what Linux and Mesa count."""

import json
import os
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
NO_OP = {"GALLIUM_NOOP": "1"}
"""With it Mesa accepts every call and draws nothing, which leaves what a fast card would wait for."""
STRETCH, _MOST_FOR_OTHERS = 2.0, 0.3  # seconds, and cores


def child(measure: str, *arguments: object, checkout: Path = ROOT, **environment: str) -> Any:
    """Calls `module.function` of `measures/` on the game of a checkout, with its own memory and start."""
    call = json.dumps([str(checkout), measure, arguments], default=str)
    command = [sys.executable, "-m", "tools.benchmark.child", call]
    done = subprocess.run(command, cwd=ROOT, env=os.environ | environment, stdout=subprocess.PIPE, check=True)
    return json.loads(done.stdout)


def files_in(folder: object) -> dict[str, str]:
    """The environment that puts the player's folder and the shader cache there."""
    return {"SIDESTEP_HOME": str(folder), "MESA_SHADER_CACHE_DIR": str(folder)}


def peak_megabytes(process: object = "self") -> float:
    return int(re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{process}/status").read_text())[1]) / 1024


def _others_work(process: object) -> float:
    """The processor seconds that the machine has spent on anything but this process."""
    user, low, system, _, _, *rest = map(int, Path("/proc/stat").read_text().split()[1:9])
    own = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (user + low + system + sum(rest) - sum(map(int, own))) / os.sysconf("SC_CLK_TCK")


class Disturbance:
    """Notices whether other programs have had a part of the machine since it was made."""

    def __init__(self, process: object = "self") -> None:
        self._process, self._work, self._started = process, _others_work(process), time.perf_counter()

    def __bool__(self) -> bool:
        allowed = _MOST_FOR_OTHERS * (time.perf_counter() - self._started)
        return _others_work(self._process) - self._work >= allowed


def undisturbed(stretch: Callable[[], float], seconds: float, process: object = "self") -> dict:
    """The mean frame rate of the stretches in which other programs left the machine alone."""
    clean, every = [], []
    while len(clean) * STRETCH < seconds and len(every) * STRETCH < 1.5 * seconds:
        disturbance = Disturbance(process)
        every.append(stretch())
        if not disturbance:
            clean.append(every[-1])
    return {"fps": statistics.mean(clean or every), "disturbed": len(clean) * STRETCH < seconds / 2}


class MesaCounter:
    """Mesa's own count of any program's frames a second, which it writes about twice a second."""

    def __init__(self, folder: Path) -> None:
        self.environment = {"GALLIUM_HUD": "fps", "GALLIUM_HUD_DUMP_DIR": str(folder)}
        self._file = folder / "fps"

    def counts(self) -> list[float]:
        return [float(each) for each in self._file.read_text().split()] if self._file.exists() else []
