"""The figures that the garage shows of a vehicle. Each comes from a short drive on level tarmac."""

import math
from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from game.config.blueprint import Blueprint
from game.config.car import CarSpec
from game.config.mover import MoverSpec
from game.language import translatable
from game.physics.boost import STAGES
from game.physics.controls import RELEASED, Controls
from game.physics.ground import GRAVITY
from game.physics.reading import Reading
from game.race.checks.gear_chart import KMH, GearChart
from game.race.checks.vehicle_sheet import Drive, Sheet, drive_corners
from game.race.clock import TICK
from game.race.jobs import Job

Figures = dict[str, float | None]
"""A figure is None where the vehicle never got there."""
Trial = Callable[[Blueprint], Job[Figures]]
_FLAT_OUT, _CRUISE = Controls(accelerate=1), 20.0  # m/s


class Figure(NamedTuple):
    label: str
    unit: str
    more_is_better: bool


FIGURES = {
    "sprint": Figure(translatable("0 to {speed}"), "s", False),
    "getaway": Figure(translatable("First 10 m"), "s", False),
    "top_speed": Figure(translatable("Top speed"), "km/h", True),
    "grip_radius": Figure(translatable("Turn in grip"), "m", False),
    "drift_angle": Figure(translatable("Drift angle"), "°", True),
    "drift_radius": Figure(translatable("Turn in a drift"), "m", False),
    "drift_speed": Figure(translatable("Speed in a drift"), "km/h", True),
    "turn_in": Figure(translatable("Time to turn in"), "s", False),
    "twitch": Figure(translatable("Jerk from a tap"), "°/s", False),
    "turn_rate": Figure(translatable("Fastest turn"), "°/s", True),
    "turn_speed": Figure(translatable("Speed in a turn"), "km/h", True),
    "turn_slide": Figure(translatable("Slide in a turn"), "°", False),
    "stopping": Figure(translatable("Stops in"), "m", False),
    "glide": Figure(translatable("Coasting speed"), "km/h", True),
    "jolt": Figure(translatable("Jolt of a landing"), "g", False),
    "dip": Figure(translatable("Dip on landing"), "cm", False),
    "kick": Figure(translatable("Kick of a boost"), "km/h", True),
    "boost_time": Figure(translatable("A boost lasts"), "s", True),
    "jump": Figure(translatable("Jump height"), "m", True),
    "sidestep": Figure(translatable("Side leap"), "m", True),
}


def _time_until(log: list[Reading], reached: Callable[[Reading], bool]) -> float | None:
    return next(((tick + 1) * TICK for tick, each in enumerate(log) if reached(each)), None)


def _cruising_speed(vehicle: Blueprint) -> float:
    return vehicle.spec.max_forward_speed if isinstance(vehicle.spec, MoverSpec) else _CRUISE


def _sprint(vehicle: Blueprint) -> Job[Figures]:
    log = yield from Drive(vehicle).hold(40, _FLAT_OUT, lambda log: log[-1].speed * KMH >= 100)
    return {"sprint": _time_until(log, lambda each: each.speed * KMH >= 100)}


def _top_speed(vehicle: Blueprint) -> Job[Figures]:
    """It starts near where its force meets its drag, since the run up to there takes a minute."""
    assert isinstance(vehicle.spec, CarSpec)
    chart, start = GearChart(vehicle.spec), 0.0
    for speeds, forces in (chart.force(gear).T for gear in chart.gears):
        start = max(start, speeds[forces > np.interp(speeds, *chart.drag().T)].max(initial=0))

    def has_levelled(log: list[Reading]) -> bool:
        return len(log) > 240 and abs(log[-1].speed - log[-120].speed) < 0.012

    log = yield from Drive(vehicle, 0.995 * start / KMH).hold(30, _FLAT_OUT, has_levelled)
    return {"top_speed": max(each.speed for each in log[-120:]) * KMH}


def _corners(vehicle: Blueprint) -> Job[Figures]:
    assert isinstance(vehicle.spec, CarSpec)
    yield from drive_corners(vehicle, vehicle.spec, sheet := Sheet())
    return {
        "grip_radius": sheet.number("Grip radius"),
        "drift_radius": sheet.number("Drift radius"),
        "drift_angle": sheet.number("Drift angle"),
        "drift_speed": sheet.figures["Drift radius"].speed,
    }


def _steering(vehicle: Blueprint) -> Job[Figures]:
    """Full lock at a cruise, for a second. The tap is its first twentieth."""
    log = yield from Drive(vehicle, _cruising_speed(vehicle)).hold(1, Controls(0.4, steering=1))
    most = max(abs(each.yaw_rate) for each in log)
    turn_in = _time_until(log, lambda each: abs(each.yaw_rate) > 0.8 * most)
    return {"turn_in": turn_in, "twitch": abs(log[round(0.05 / TICK)].yaw_rate)}


def _landing(vehicle: Blueprint) -> Job[Figures]:
    """From a metre."""
    log = yield from Drive(vehicle, height=1.0).hold(1.5, RELEASED)
    jolt = max(after.velocity.z - before.velocity.z for before, after in pairwise(log)) / TICK / GRAVITY
    return {"jolt": jolt, "dip": 100 * (vehicle.spec.ride_height - min(each.position.z for each in log))}


def _boost(vehicle: Blueprint) -> Job[Figures]:
    """A full one. Its kick is the speed that it has added after half a second."""
    plain = yield from Drive(vehicle, _cruising_speed(vehicle)).hold(0.5, _FLAT_OUT)
    drive = Drive(vehicle, _cruising_speed(vehicle))
    drive.simulation.player_body.give_boost(STAGES)
    log = yield from drive.hold(10, _FLAT_OUT, lambda log: len(log) >= len(plain) and not log[-1].boost)
    kick = (log[len(plain) - 1].speed - plain[-1].speed) * KMH
    return {"kick": kick, "boost_time": sum(each.boost > 0 for each in log) * TICK}


def _run(vehicle: Blueprint) -> Job[Figures]:
    """Up to top speed, and then with the throttle let go."""
    assert isinstance(vehicle.spec, MoverSpec)
    drive, time = (
        Drive(vehicle),
        max(vehicle.spec.time_to_top_speed, min(vehicle.spec.max_forward_speed / 4, 20)),
    )
    log = yield from drive.hold(time + 2, _FLAT_OUT)
    lift = yield from drive.hold(25, RELEASED, lambda log: log[-1].speed < 0.1)
    return {
        "getaway": _time_until(log, lambda each: each.position.xy.length() >= 10),
        "top_speed": log[-1].speed * KMH,
        "stopping": (lift[-1].position - log[-1].position).length(),
        "glide": lift[: round(0.3 / TICK)][-1].speed * KMH,
    }


def _circle(vehicle: Blueprint) -> Job[Figures]:
    """Flat out at full lock."""
    log = yield from Drive(vehicle, _cruising_speed(vehicle)).hold(4, Controls(1, steering=1))
    last = log[-1]
    return {"turn_rate": abs(last.yaw_rate), "turn_speed": last.speed * KMH, "turn_slide": abs(last.slip)}


def _leaps(vehicle: Blueprint) -> Job[Figures]:
    """A jump from standing, and a second of sidestepping at a run."""
    drive = Drive(vehicle)
    yield from drive.hold(0.2, RELEASED)
    log = yield from drive.hold(5, Controls(jump=1), lambda log: len(log) > 9 and log[-1].velocity.z < 0)
    drive = Drive(vehicle, _cruising_speed(vehicle))
    start = (yield from drive.hold(0.2, _FLAT_OUT))[-1]
    end = (yield from drive.hold(1, Controls(1, strafe=1)))[-1]
    aside = (end.position - start.position).dot(start.rotation.get_right())
    return {"jump": log[-1].position.z - vehicle.spec.ride_height, "sidestep": aside}


_OF_ALL: dict[Trial, str] = {_steering: "turn_in twitch", _landing: "jolt dip", _boost: "kick boost_time"}
_OF_A_CAR = {
    _corners: "grip_radius drift_radius drift_angle drift_speed",
    _sprint: "sprint",
    _top_speed: "top_speed",
}
_OF_A_MOVER = {
    _run: "getaway top_speed stopping glide",
    _circle: "turn_rate turn_speed turn_slide",
    _leaps: "jump sidestep",
}


def trials_for(vehicle: Blueprint, figures: Iterable[str] = FIGURES) -> list[Trial]:
    """Those that give these figures, as far as its kind has them."""
    trials = _OF_ALL | (_OF_A_CAR if isinstance(vehicle.spec, CarSpec) else _OF_A_MOVER)
    return [trial for trial, names in trials.items() if not set(figures).isdisjoint(names.split())]


def measure(vehicle: Blueprint, trials: Iterable[Trial]) -> Job[Figures]:
    found: Figures = {}
    for trial in trials:
        found |= yield from trial(vehicle)
    return {
        name: None if value is None or not math.isfinite(value) else round(value, 3) + 0.0
        for name, value in found.items()
    }
