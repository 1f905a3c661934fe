"""Learns from nothing to lap a track, by the cross-entropy method, and writes a bot. See docs/bots.md.

python -m examples.train
sidestep --track docks --mode race --rival trained_bot.py
"""

import argparse
import functools
import inspect
import multiprocessing
import os
import time
from pathlib import Path

import gymnasium
import numpy as np

from game.bot import COLUMNS

WEIGHTS = 18
SHORTEST_TRY, LONGEST_TRY = 10.0, 90.0  # s


def policy(weights, array):
    """Three weighted sums. Steering sees which way things lie, and the rest only how far off they lie."""
    seen = {
        name: number * scale for (name, scale), number in zip(COLUMNS.items(), array.tolist(), strict=True)
    }
    bearings = np.array([seen[f"road{metres}.bearing"] for metres in (10, 20, 40, 80)]) / (10, 20, 40, 80)
    sides = [*bearings, seen["slip"] / 30, (seen["left_edge"] - seen["right_edge"]) / 20]
    sizes = [*np.abs(bearings), seen["speed"] / 30 - 1, 1]
    steering, pedal, handbrake = np.reshape(weights, (3, -1))
    return np.array([steering @ sides, pedal @ sizes, handbrake @ sizes, 0, 0], np.float32).clip(-1, 1)


@functools.cache
def environment(track, vehicle):
    """One in each process."""
    return gymnasium.make("game.env:Sidestep/Race-v0", track=track, vehicle=vehicle)


def try_out(track, vehicle, seconds, weights):
    """Returns the reward for each second, and the lap's time if it finishes within `seconds`."""
    env, total = environment(track, vehicle), 0.0
    array, info = env.reset()
    while info["time"] < seconds:
        array, reward, finished, stalled, info = env.step(policy(weights, array))
        total += reward
        if finished:
            return total / info["time"], info["time"]
        if stalled:
            break
    return total / seconds, None


def train(options):
    """Yields each generation's best: its reward for each second, its lap's time, and its weights."""
    random = np.random.default_rng(options.seed)
    mean, spread, best = np.zeros(WEIGHTS), np.ones(WEIGHTS), np.zeros(WEIGHTS)
    with multiprocessing.Pool(options.processes) as pool:
        for generation in range(options.generations):
            # Short tries are enough to tell who can steer at all.
            seconds = min(SHORTEST_TRY * 1.3**generation, LONGEST_TRY)
            tries = np.array([best, *random.normal(mean, spread, (options.population - 1, WEIGHTS))])
            job = functools.partial(try_out, options.track, options.vehicle, seconds)
            results = pool.map(job, tries, chunksize=1)
            order = np.argsort([-reward for reward, _ in results])
            elite, best = tries[order[: max(len(tries) // 5, 1)]], tries[order[0]]
            # Measured from the old mean, the spread stays wide for as long as the search is on the move.
            spread = 0.7 * spread + 0.3 * np.sqrt(np.square(elite - mean).mean(axis=0))
            mean = elite.mean(axis=0)
            yield *results[order[0]], best


def bot_source(weights):
    return f'''"""A bot that examples/train.py has trained."""

import numpy as np

from game.bot import COLUMNS, as_array, as_controls

WEIGHTS = {weights.tolist()}


{inspect.getsource(policy)}

def drive(observation):
    return as_controls(policy(WEIGHTS, as_array(observation)))
'''


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--track", default="docks")
    parser.add_argument("--vehicle", default="coupe")
    parser.add_argument("--generations", type=int, default=20)
    parser.add_argument("--population", type=int, default=30)
    parser.add_argument("--processes", type=int, default=os.cpu_count())
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, default=Path("trained_bot.py"), help="written over, if it exists")
    options, started = parser.parse_args(), time.monotonic()
    environment(options.track, options.vehicle)  # A wrong name is told here, and not in a worker.
    for generation, (reward, lap, weights) in enumerate(train(options), 1):
        options.out.write_text(bot_source(weights), "utf-8")
        words = f"a lap in {lap:.2f} s" if lap else "no lap yet"
        print(f"{generation:3} {time.monotonic() - started:5.0f} s  {reward:5.2f} m/s  {words}", flush=True)
    print(f"Wrote {options.out}")


if __name__ == "__main__":
    main()
