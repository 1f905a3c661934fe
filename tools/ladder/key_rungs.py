"""The rungs for drivers with keys alone: the model driver in every vehicle, and a simple bot in the cars."""

import math
import random
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from statistics import fmean

from game.config.blueprint import load_shipped, shipped_vehicles
from game.race.field.world import World
from game.race.setup import solo
from game.race.simulation import Simulation
from game.track.model import Track
from tools.ladder.classes import CAR_CLASSES
from tools.ladder.drivers import best_ai
from tools.ladder.hunt.driver import CrudeDriver
from tools.ladder.hunt.policies import Habit, Policy
from tools.ladder.laps import Event, Lap
from tools.ladder.model_driver import BEGINNER, PRACTISED, ModelDriver
from tools.ladder.rungs import Outcome, at_most

_AIM_INSIDE = Habit(aim="road", cut=0.7, sight=0.45, damping=0.15, slack=1.0, space_beyond=9.0)
_CORNERING, _BRAKING = 1.4, 10.0  # times the force of the car's tightest drift; m/s²
_LOOKS = (5, 10, 20, 30, 45, 65, 90)  # m ahead
_LATE = 3  # looks, which makes 150 ms
_PATIENCE = 2.0


class SimpleBot(CrudeDriver):
    """It aims at the inside, taps Space when it is well off its aim, and brakes for the road's bends."""

    def __init__(self, simulation: Simulation, habit: Habit, cornering: float, late: int = 0) -> None:
        super().__init__(simulation, Policy("simple bot", habit))
        spec = simulation.player_body.spec
        self._force = cornering * spec.omega_max_drift * spec.corner_speed
        self._on_their_way = deque([{"accelerate"}] * late)

    def _wanted_keys(self, habit: Habit) -> set[str]:
        keys = super()._wanted_keys(habit)
        excess = self._simulation.player_body.reading().speed - min(map(self._safe_speed, _LOOKS))
        if excess > 0:
            keys = keys - {"accelerate"} | ({"brake"} if excess > 2 else set())
        self._on_their_way.append(keys)
        return self._on_their_way.popleft()

    def _safe_speed(self, metres: float) -> float:
        course, here = self._simulation.course, self._simulation.racers[0].progress.position
        sample = course.shifted(here.sample, round(metres / course.step))
        grip = course.surfaces[course.route.surfaces[sample]].grip
        bend = max(abs(course.curvatures[sample]), 1e-3)
        return math.sqrt(grip * (self._force / bend + 2 * _BRAKING * (metres - _LOOKS[0])))


def practised_bot(event: Event, laps: int, limit: float) -> Lap:
    """The best of so many laps. Each varies the bot that was the fastest so far."""
    chance, kept, best = random.Random(0), (_AIM_INSIDE, _CORNERING), Lap()
    for number in range(laps):
        habit, cornering = kept
        if number:
            names = ("cut", "sight", "damping", "space_beyond")
            habit = replace(habit, **{name: getattr(habit, name) * chance.gauss(1, 0.1) for name in names})
            cornering *= chance.gauss(1, 0.15)
        lap = event.drive(partial(SimpleBot, habit=habit, cornering=cornering), min(limit, 1.02 * best.time))
        if lap.time < best.time or not number:
            kept, best = (habit, cornering), lap
    return best


def climb_with_keys(track: Track, laps: int, vehicles: Sequence[str] = ()) -> Iterator[Outcome]:
    world = World(track)
    for vehicle in map(load_shipped, vehicles or shipped_vehicles()):
        if vehicle.spec.traits.route not in track.routes:
            continue
        event = Event(solo(track, vehicle, "trial"), world)
        best = event.drive(best_ai).time
        drivers = {
            "beginner": partial(ModelDriver, skill=BEGINNER),
            "practised": partial(ModelDriver, skill=PRACTISED),
        }
        if vehicle.spec.traits.has_wheels:
            yield Outcome("simple bot", str(event), practised_bot(event, laps, _PATIENCE * best), best)
            drivers["simple bot, late"] = partial(
                SimpleBot, habit=_AIM_INSIDE, cornering=_CORNERING, late=_LATE
            )
        for rung, driver in drivers.items():
            yield Outcome(rung, str(event), event.drive(driver, _PATIENCE * best), best)


def medals_mean_the_same(outcomes: Sequence[Outcome]) -> bool:
    """In every vehicle the beginner mostly earns bronze, and the practised driver sometimes earns gold."""
    good = True
    for vehicle in dict.fromkeys(each.vehicle for each in outcomes if each.rung == "beginner"):
        beginner, practised = (
            [each for each in outcomes if (each.vehicle, each.rung) == (vehicle, rung)]
            for rung in ("beginner", "practised")
        )
        won = [dict(Counter(each.medal for each in runs)) for runs in (beginner, practised)]
        holds = 2 * won[0].get("bronze", 0) > len(beginner) and not all(
            at_most(each, "silver") for each in practised
        )
        print(f"{vehicle}: the beginner {won[0]}, with practice {won[1]}", "" if holds else "FAILED")
        good &= holds
    return good


def the_first_car_forgives_most(outcomes: Sequence[Outcome]) -> bool:
    """In each class."""
    late, good = [each for each in outcomes if each.rung == "simple bot, late"], True
    for cars in CAR_CLASSES.values():
        ratios = {
            car: fmean(min(each.ratio, _PATIENCE) for each in late if each.vehicle == car) for car in cars
        }
        good &= (holds := min(ratios, key=ratios.__getitem__) == cars[0])
        taken = ", ".join(f"{ratio:.2f} in the {car}" for car, ratio in ratios.items())
        print("A late bot takes:", taken, "" if holds else "FAILED")
    return good
