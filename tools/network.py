"""Races real processes through a lossy relay on loopback: python -m tools.network [OPTION ...]

It measures how far each guest draws the others from where they really are, and what the host sends. The first
holds only if every process keeps up with the clock, which takes up to a third of a slow core for each.
"""

import argparse
import itertools
import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np

from game.files.paths import MODELS
from game.race.clock import TICK
from game.replay.pose_recording import SAMPLE_TICKS
from game.replay.replay_file import read_replay
from tools.lossy_relay import LOOPBACK, LossyRelay

SIDESTEP = [sys.executable, str(MODELS.parent / "main.py")]
_PATIENCE = 400  # s


def start(*arguments: object) -> subprocess.Popen:
    command = [*SIDESTEP, *map(str, arguments), "--headless", "--json"]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def race(folder: Path, guests: int, *of_the_run: object) -> tuple[list[list[dict]], list[Path], LossyRelay]:
    """Each machine's result, the host's first; the guests' replays; and the relay."""
    processes = [start("host", "--bind", LOOPBACK, "--port", 0, "--wait-for", guests, *of_the_run)]
    replays, relay = [folder / f"{number}.replay" for number in range(guests)], None
    try:
        relay = LossyRelay(int(re.search(r":(\d+)", processes[0].stderr.readline())[1]))
        for number, path in enumerate(replays):
            car = ("coupe", "hatch", "muscle", "rally")[number % 4]
            processes.append(
                start("join", f"{LOOPBACK}:{relay.port}", "--autopilot", "--vehicle", car, "--record", path)
            )
            # The host stands for a machine of its own, so it comes first when cores are few.
            if hasattr(os, "setpriority"):
                os.setpriority(os.PRIO_PROCESS, processes[-1].pid, 15)
        printed = [process.communicate(timeout=_PATIENCE) for process in processes]
        if failed := [
            err for process, (_, err) in zip(processes, printed, strict=True) if process.returncode
        ]:
            raise RuntimeError(failed[0])
        return [json.loads(out)["racers"] for out, _ in printed], replays, relay
    finally:
        for process in processes:
            process.kill()
        if relay:
            relay.close()


def errors_and_jumps(paths: list[Path]) -> tuple[np.ndarray, np.ndarray]:
    """In each sample: metres between a vehicle's true and drawn place, and how much that changed."""
    replays = [read_replay(path) for path in paths]
    ticks = range(0, min(each.pose_recording.last_tick for each in replays), SAMPLE_TICKS)

    def path_of(replay, body: int) -> np.ndarray:
        vehicle = replay.blueprints()[body]
        return np.array([replay.pose_recording.reading(tick, body, vehicle).position for tick in ticks])

    truths = {each.header.recorded_by: path_of(each, each.header.recorded_by) for each in replays}
    errors, jumps = [], []
    for replay, body in itertools.product(replays, truths):
        if body != replay.header.recorded_by:
            off = (path_of(replay, body) - truths[body])[round(3 / TICK / SAMPLE_TICKS) :]
            errors.append(np.linalg.norm(off, axis=1))
            jumps.append(np.linalg.norm(np.diff(off, axis=0), axis=1))
    return np.concatenate(errors), np.concatenate(jumps)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--guests", type=int, default=8)
    parser.add_argument("--opponents", type=int, default=0)
    parser.add_argument("--track", default="docks")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["SIDESTEP_HOME"] = folder
        run = ("--track", options.track, "--mode", "race", "--laps", 1, "--opponents", options.opponents)
        results, replays, relay = race(Path(folder), options.guests, *run)
        errors, jumps = errors_and_jumps(replays)
    times, sizes = np.array(relay.from_host).T
    busiest = np.bincount(((times - times[0]) // 5).astype(int), sizes).max() / 5000
    agree, near = all(each == results[0] for each in results), float((errors < 1.5).mean())
    print(f"Within 1.5 m in {near:.1%} of samples; 95% within {np.percentile(errors, 95):.2f} m")
    print(f"The largest correction in a twentieth of a second: {jumps.max():.2f} m")
    print(f"The host sends {busiest:.0f} kB/s in its busiest five seconds")
    finished = sum(each["finished"] for each in results[0])
    print(f"{finished} finished, and the results {'agree' if agree else 'DIFFER'}")
    return not (agree and near >= 0.95 and busiest < 150)


if __name__ == "__main__":
    sys.exit(main())
