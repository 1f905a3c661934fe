"""A vehicle's test sheet, from test drives without a window."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from game.config.blueprint import Blueprint
from game.config.car import CarSpec
from game.config.mover import MoverSpec
from game.config.player_vehicle import with_gearbox
from game.files.paths import MODELS
from game.language import translatable
from game.language.remarks import Remark
from game.physics.car.gearing import Gearing
from game.physics.controls import Controls
from game.physics.reading import Reading
from game.race.checks.gear_chart import KMH
from game.race.clock import TICK, TICKS_PER_SECOND
from game.race.jobs import Job, run_to_end
from game.race.setup import solo
from game.race.simulation import Simulation
from game.track import load_track
from game.track.model import Track


class Measured(NamedTuple):
    value: float | None
    """None where the vehicle never got there."""
    unit: str = ""
    places: int = 0
    speed: float | None = None
    """In km/h, of a turn."""
    otherwise: str = "never"

    def __str__(self) -> str:
        if self.value is None:
            return self.otherwise
        text = f"{self.value:z.{self.places}f} {self.unit}".replace(" °", "°")
        return text if self.speed is None else f"{text} at {self.speed:.0f} km/h"


@dataclass
class Sheet:
    figures: dict[str, Measured] = field(default_factory=dict)
    """By the command line's labels. models/words/tuning.yaml has the window's."""
    warnings: list[str] = field(default_factory=list)

    def number(self, label: str) -> float | None:
        """As it is printed. None while it is not measured, or if there is none."""
        found = self.figures.get(label)
        return None if found is None or found.value is None else round(found.value, found.places)


@cache
def level_ground() -> Track:
    return load_track(str(MODELS / "tracks" / "flat.yaml"))


class Drive:
    def __init__(self, blueprint: Blueprint, speed: float = 0.0, height: float = 0.0) -> None:
        setup = solo(level_ground(), with_gearbox(blueprint, True), speed=speed, height=height)
        self.simulation = Simulation(setup)

    def hold(
        self, seconds: float, controls: Controls, until: Callable[[list[Reading]], bool] = lambda _: False
    ) -> Job[list[Reading]]:
        log: list[Reading] = []
        while len(log) < seconds * TICKS_PER_SECOND and not (log and until(log)):
            self.simulation.step(controls)
            log.append(self.simulation.player_body.reading())
            if not len(log) % 20:
                yield
        return log


def _time_until(log: list[Reading], reached: Callable[[Reading], bool]) -> Measured:
    return Measured(next(((tick + 1) * TICK for tick, each in enumerate(log) if reached(each)), None), "s", 2)


def _radius(log: list[Reading]) -> Measured:
    headings = [math.atan2(each.velocity.y, each.velocity.x) for each in log]
    turned = abs(sum(math.remainder(after - before, math.tau) for before, after in pairwise(headings)))
    way = sum(each.speed for each in log[1:]) * TICK
    if turned <= 0.02:
        return Measured(None, otherwise="does not turn")
    return Measured(way / turned, "m", 1, round(KMH * way / len(log) / TICK, 0))


def _swings(values: list[float], size: float) -> bool:
    """Whether it keeps going up and down by more than `size`."""
    turns, direction, extreme = 0, 1, values[0]
    for value in values:
        if (value - extreme) * direction > 0:
            extreme = value
        elif abs(value - extreme) > size:
            turns, direction, extreme = turns + 1, -direction, value
    return turns >= 3


def measure_vehicle(blueprint: Blueprint, sheet: Sheet | None = None) -> Job[Sheet]:
    """A `sheet` that is given fills as the test goes on."""
    sheet, spec = sheet or Sheet(), blueprint.spec
    if not spec.use_default_car_controls or not any(seat.lock_controls for seat in spec.seats):
        sheet.warnings.append(
            Remark(
                "No seat drives it, so it moves only from code.",
                translatable("Nobody can drive it: it moves only from a program."),
            )
        )
    if isinstance(spec, CarSpec):
        yield from _test_standing(blueprint, sheet, "suspension.damping")
        yield from _test_straight(blueprint, spec, sheet)
        yield from drive_corners(blueprint, spec, sheet)
    else:
        heights = yield from _test_standing(blueprint, sheet, "pid.leg.kd")
        _note_settling(spec, heights, sheet)
        yield from _test_mover(blueprint, spec, sheet)
    return sheet


def _test_standing(blueprint: Blueprint, sheet: Sheet, damping_key: str) -> Job[list[float]]:
    """Drops it by a metre, and returns its height in each tick."""
    spec = blueprint.spec
    log = yield from Drive(blueprint, height=1.0).hold(7, Controls())
    heights, rest = [each.position.z for each in log], log[-1].position.z
    if log[-1].rotation.get_up().z < 0.9 or rest < max(0.6 * spec.ride_height, spec.size[2] / 2 + 0.005):
        sheet.warnings.append(
            Remark(
                "It cannot stand: it sinks to the ground or falls over.",
                translatable("It cannot stand: it sinks to the ground or falls over."),
            )
        )
    elif _swings(heights[-360:], 0.01):
        sheet.warnings.append(
            Remark(
                f"It oscillates as it stands. Try another {damping_key}.",
                translatable("It bounces as it stands. Try other damping."),
            )
        )
    return heights


def _note_settling(spec: MoverSpec, heights: list[float], sheet: Sheet) -> None:
    rest = heights[-1]
    last = max((tick for tick, height in enumerate(heights) if abs(height - rest) > 0.02), default=0)
    sheet.figures["Sag"] = Measured((spec.ride_height - rest) * 100, "cm", 1)
    sheet.figures["Settling after a 1 m drop"] = Measured(last * TICK if last < 720 else None, "s", 2)


def _test_straight(blueprint: Blueprint, spec: CarSpec, sheet: Sheet) -> Job[None]:
    def levelled(log: list[Reading]) -> bool:
        return len(log) > 360 and log[-1].speed - log[-360].speed < 0.05

    log = yield from Drive(blueprint).hold(90, Controls(accelerate=1), levelled)
    sheet.figures["0–100 km/h"] = _time_until(log, lambda each: each.speed * KMH >= 100)
    sheet.figures["Top speed"] = Measured(max(each.speed for each in log) * KMH, "km/h")
    log = yield from Drive(blueprint, 100 / KMH).hold(
        30, Controls(brake=1), lambda log: log[-1].forward_speed < 0.5
    )
    sheet.figures["Braking from 100 km/h"] = Measured(log[-1].position.xy.length(), "m", 1)


def drive_corners(blueprint: Blueprint, spec: CarSpec, sheet: Sheet) -> Job[None]:
    speed = min(20.0, 0.8 * Gearing(spec).top_speed(len(spec.gearbox.ratios)))
    drive, log = Drive(blueprint, speed), list[Reading]()
    for _ in range(40):
        # Never under 0.1, which would be a lift.
        throttle = min(max(0.2 + (speed - log[-1].speed if log else 0), 0.11), 1.0)
        log += yield from drive.hold(0.1, Controls(throttle, steering=1))
    sheet.figures["Grip radius"] = _radius(log[-240:])
    if _swings([each.yaw_rate for each in log[-240:]], 2) or _swings([each.slip for each in log[-240:]], 1.5):
        sheet.warnings.append(
            Remark(
                "It oscillates in grip. Lower the gains of pid.omega or pid.steering.",
                translatable("It wobbles in a turn. Lower the turn response, or the grip response."),
            )
        )
    drive = Drive(blueprint, speed)
    yield from drive.hold(0.2, Controls(0.5, steering=1))
    yield from drive.hold(0.3, Controls(steering=1))
    log = yield from drive.hold(8, Controls(1, steering=1))
    angles = [abs(each.slip) for each in log[-480:]]
    if max(abs(each.slip) for each in log) > 85:
        sheet.warnings.append(
            Remark(
                "It spins in a drift. Lower drift.angle or pid.drift.ki, or raise pid.omega.",
                translatable("It spins in a drift. Lower the drift angle, or raise the turn response."),
            )
        )
    elif _swings(angles, 4):
        sheet.warnings.append(
            Remark(
                "It oscillates in a drift. Lower pid.drift.kp or .ki, or raise pid.omega.kp.",
                translatable("It wobbles in a drift. Lower the drift response, or raise the turn response."),
            )
        )
    drifting = log[-1].state == "drift"
    sheet.figures["Drift radius"] = (
        _radius(log[-480:]) if drifting else Measured(None, otherwise="does not hold a drift")
    )
    sheet.figures["Drift angle"] = Measured(
        sum(angles) / len(angles) if drifting else None, "°", otherwise="none"
    )


def _test_mover(blueprint: Blueprint, spec: MoverSpec, sheet: Sheet) -> Job[None]:
    drive, top = Drive(blueprint), spec.max_forward_speed
    log = yield from drive.hold(max(spec.time_to_top_speed, min(top / 4, 20)) + 4, Controls(accelerate=1))
    sheet.figures["Top speed"] = Measured(log[-1].speed * KMH, "km/h")
    sheet.figures["Time to top speed"] = _time_until(log, lambda each: each.speed >= 0.98 * top)
    if _swings([each.forward_speed for each in log[-360:]], 0.02 * top):
        sheet.warnings.append(
            Remark(
                "Its speed oscillates. Lower the gains of pid.accelerate and pid.brake.",
                translatable("Its speed surges. Lower the drive response and the brake response."),
            )
        )
    log = yield from drive.hold(25, Controls(), lambda log: log[-1].speed < 0.1)
    sheet.figures["Time to stop"] = _time_until(log, lambda each: each.speed < 0.1)
    log = yield from drive.hold(spec.time_to_top_speed + 4, Controls(1, steering=1))
    sheet.figures["Turning radius"] = _radius(log[-240:])
    if (
        min(each.rotation.get_up().z for each in log) < 0.5
        or max(abs(each.slip) for each in log[-240:]) > 120
    ):
        sheet.warnings.append(
            Remark(
                "It spins or falls over in a turn. Lower steer_force, or raise turn_grip.",
                translatable(
                    "It spins or falls over in a turn. Lower the steering, or raise the grip in turns."
                ),
            )
        )
    sheet.warnings += spec.unreachable_times()


def at_rest(blueprint: Blueprint) -> Reading:
    return run_to_end(Drive(blueprint).hold(3 * TICK, Controls()))[-1]


def pull_through_the_gears(blueprint: Blueprint, lift: float = 0.0) -> list[Reading]:
    """A reading a tick: flat out from rest into top gear, and then `lift` seconds of coasting."""
    spec, drive = blueprint.spec, Drive(blueprint)
    top = len(spec.gearbox.ratios) if isinstance(spec, CarSpec) else 0

    def done(log: list[Reading]) -> bool:
        return len(log) > 480 and (log[-480].gear == top or log[-1].speed - log[-480].speed < 0.1)

    return run_to_end(drive.hold(60, Controls(accelerate=1), done)) + run_to_end(drive.hold(lift, Controls()))
