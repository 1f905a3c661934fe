"""The simulation with no window, in processor time."""

import time
from collections.abc import Iterator
from itertools import islice

from game.config.blueprint import load_vehicle
from game.race.setup import solo
from game.race.simulation import Simulation
from game.track import load_track


def _timed_seconds(track: str, vehicles: int, rival_interval: int = 1) -> Iterator[float]:
    """How long each second of a race takes."""
    road, coupe = load_track(track), load_vehicle("coupe")
    simulation = Simulation(
        solo(road, coupe, "race", laps=9, opponents=vehicles - 1, rival_interval=rival_interval)
    )
    pilot = simulation.autopilot()
    while True:
        started = time.thread_time()
        for _ in range(120):
            simulation.step(pilot())
        yield time.thread_time() - started


def speed(track: str, seconds: int, rival_interval: int = 1) -> float:
    """Of eight cars, as times real time."""
    return seconds / sum(islice(_timed_seconds(track, 8, rival_interval), seconds))


def crowd(track: str, seconds: int) -> float:
    """Eighty against eight. They take turns of a second, so that the machine's moods fall on both."""
    turns = islice(zip(_timed_seconds(track, 8), _timed_seconds(track, 80), strict=True), seconds)
    eight, eighty = map(sum, zip(*turns, strict=True))
    return eighty / eight
