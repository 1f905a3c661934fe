"""Sets a vehicle's bronze, silver and gold from what the model driver does in it."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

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

_BRONZE_PERCENTILE, _GOLD_PERCENTILE = 75, 40
"""Of the beginner's runs that earn bronze, and of the practised driver's that earn gold."""
_SILVER = 0.3  # of the way from gold to bronze
_HARDEST_GOLD, _EASIEST_BRONZE = 1.04, 2.0
_MOST_POINTS, _FEWEST_POINTS = 0.9, 0.15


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


def factors(rows: Sequence[tuple[float, float]], least: float, most: float) -> tuple[float, float, float]:
    """Bronze, silver and gold, as shortfalls between `least` and `most`."""
    beginner, practised = np.clip(rows, least, most).T
    gold = min(float(np.percentile(practised, _GOLD_PERCENTILE)), math.sqrt(least * most))
    bronze = max(float(np.percentile(beginner, _BRONZE_PERCENTILE)), 1.1 * gold)
    return bronze, gold * (bronze / gold) ** _SILVER, gold


def with_medals(vehicle: Blueprint, mode: str, roads: Sequence[Road], run: Map) -> Blueprint:
    rows = list(run(partial(shortfalls, mode), ((vehicle, road) for road in roads)))
    if MODES[mode].scored:
        values = [1 / each for each in factors(rows, 1 / _MOST_POINTS, 1 / _FEWEST_POINTS)]
    else:
        values = list(factors(rows, _HARDEST_GOLD, _EASIEST_BRONZE))
    prefix = "drift_" if MODES[mode].scored else ""
    found = {
        prefix + name: round(value, 3)
        for name, value in zip(("bronze", "silver", "gold"), values, strict=True)
    }
    medals = MedalsSpec(**vehicle.spec.medals.model_dump() | found)
    print(f"{vehicle.id}, {mode}: {found}", flush=True)
    return replace(vehicle, spec=vehicle.spec.model_copy(update={"medals": medals}))
