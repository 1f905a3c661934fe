"""Sets a vehicle's bronze, silver and gold from what the model driver does in it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from game.config.blueprint import Blueprint
from game.config.vehicles.medals import MedalsSpec
from game.race.modes import MODES
from game.race.setup import solo
from tools.ladder.drivers import best_ai
from tools.ladder.laps import Event
from tools.ladder.model_driver import BEGINNER, PRACTISED, ModelDriver
from tools.pilots.roads import Road, world_of
from tools.pilots.search import Map

_BRONZE_PERCENTILE, _GOLD_PERCENTILE = 60, 40
"""The beginner's run that sets bronze, and the practised driver's that sets gold, counted from the best."""
_ROOM = 1.09  # that bronze leaves beyond that run
_SILVER = 0.25  # of the way from gold to bronze
_EASIEST_BRONZE = 2.0


class Bounds(NamedTuple):
    """Shortfalls. A model knows every move, so bronze must also leave room for a player who does not yet."""

    hardest_gold: float
    hardest_bronze: float
    easiest_bronze: float


_TIMES, _POINTS = Bounds(1.04, 1.33, _EASIEST_BRONZE), Bounds(1 / 0.9, 1 / 0.3, 1 / 0.15)


def shortfalls(mode: str, task: tuple[Blueprint, Road]) -> tuple[float, float]:
    """The beginner's time and the practised driver's, over the AI's. For points, the AI's over theirs."""
    vehicle, world = task[0], world_of(task[1])
    event = Event(solo(world.track, vehicle, mode), world)
    best = event.drive(best_ai)
    drivers = (partial(ModelDriver, skill=skill, seed=len(str(task[1]))) for skill in (BEGINNER, PRACTISED))
    laps = [event.drive(driver, _EASIEST_BRONZE * best.time) for driver in drivers]
    ratios = [
        best.points / max(lap.points, 1) if MODES[mode].scored else lap.time / best.time for lap in laps
    ]
    print(f"  {event}, {mode}: {ratios[0]:.3f} as a beginner, {ratios[1]:.3f} with practice", flush=True)
    return ratios[0], ratios[1]


def factors(rows: Sequence[tuple[float, float]], bounds: Bounds) -> tuple[float, float, float]:
    """Bronze, silver and gold, as shortfalls."""
    beginner, practised = np.clip(rows, bounds.hardest_gold, bounds.easiest_bronze).T
    gold = float(np.percentile(practised, _GOLD_PERCENTILE))
    bronze = max(_ROOM * float(np.percentile(beginner, _BRONZE_PERCENTILE)), 1.1 * gold)
    return max(bronze, bounds.hardest_bronze), gold * (bronze / gold) ** _SILVER, gold


def with_medals(vehicle: Blueprint, mode: str, roads: Sequence[Road], run: Map) -> Blueprint:
    rows = list(run(partial(shortfalls, mode), ((vehicle, road) for road in roads)))
    if MODES[mode].scored:
        values = [1 / each for each in factors(rows, _POINTS)]
    else:
        values = list(factors(rows, _TIMES))
    prefix = "drift_" if MODES[mode].scored else ""
    found = {
        prefix + name: round(value, 3)
        for name, value in zip(("bronze", "silver", "gold"), values, strict=True)
    }
    medals = MedalsSpec(**vehicle.spec.medals.model_dump() | found)
    print(f"{vehicle.id}, {mode}: {found}", flush=True)
    return replace(vehicle, spec=vehicle.spec.model_copy(update={"medals": medals}))
