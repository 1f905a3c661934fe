"""The roads that a pilot is tuned on, and what a lap of one costs."""

import math
from functools import lru_cache
from typing import NamedTuple

from game.config.blueprint import Blueprint
from game.config.tracks.weather import Weather
from game.profile.inventory import plans
from game.race.field.world import World
from game.race.setup import solo
from game.race.simulation import Simulation
from game.track import Plan, generated_plan

GENERATED = range(1, 7)
"""Seeds of the generator, which also makes the daily road."""
_KNOCK, _RESET = 0.005, 0.03  # on top of the time that they take, so that the search leaves a little room
_CRAWL = 5.0  # m/s


class Road(NamedTuple):
    track: str | int
    """An id, or a seed of the generator."""
    reverse: bool = False
    weather: Weather | None = None

    def plan(self) -> Plan:
        plan = generated_plan(self.track) if isinstance(self.track, int) else Plan(self.track)
        return plan.under(weather=self.weather)

    def __str__(self) -> str:
        name = f"seed {self.track}" if isinstance(self.track, int) else self.track
        return " ".join(filter(None, (name, "reverse" * self.reverse, self.weather)))


def roads_for(vehicle: Blueprint) -> list[Road]:
    """Every shipped course of its kind, both ways round. A car has generated roads too, some of them wet."""
    kind = vehicle.spec.traits
    names = [name for name, plan in plans().items() if kind.route in plan.routes]
    roads = [Road(name, reverse) for reverse in (False, True) for name in names]
    if kind.route == "main":
        roads += [Road(seed, weather=None if seed % 3 else "rain") for seed in GENERATED]
    return roads


@lru_cache(8)
def world_of(road: Road) -> World:
    return World(road.plan().build(road.reverse))


def lap_cost(mode: str, task: tuple[Blueprint, Road]) -> float:
    """The logarithm of the AI's time, or less that of its points, so that all roads weigh the same."""
    vehicle, world = task[0], world_of(task[1])
    simulation = Simulation(solo(world.track, vehicle, mode), world)
    (racer,), pilot, length, knocks = simulation.racers, simulation.autopilot(), simulation.course.length, 0
    while (
        not racer.finished and racer.resets < 2 and simulation.clock < 10 + racer.progress.distance / _CRAWL
    ):
        knocks += sum(each.kind == "impact" and each.detail == "wall" for each in simulation.step(pilot()))
    time = racer.progress.finish_time or simulation.clock + (length - racer.progress.distance) / _CRAWL
    result = -math.log(racer.score.total + 1000) if simulation.mode.scored else math.log(time)
    return result + _KNOCK * knocks + _RESET * racer.resets
