"""A tunable's value in units that a person knows. Files keep their own."""

import math

from game.config.car import CarSpec
from game.config.mover import MoverSpec
from game.config.spec import Declaration
from game.language import _, amount, number, percent
from game.physics.car.gearing import Gearing
from game.physics.ground import GRAVITY
from game.physics.mover.balance import TURN_PER_STEER_FORCE
from game.race.checks.gear_chart import KMH
from game.ui.style import SPEED_UNITS

_HORSEPOWER = 745.7  # W
_CONVERSIONS = {
    "m/s²": ("g", 1 / GRAVITY),
    "rad/s": ("°/s", math.degrees(1)),
    "1/s": ("", 1.0),
    "N s²/m²": ("hp", (100 / KMH) ** 3 / _HORSEPOWER),
}


def _amount(value: float, unit: str) -> str:
    """With two or three digits that count, and no zeros at its end."""
    value = round(value, 0 if abs(value) >= 20 else 1 if abs(value) >= 10 else 2)
    places = next(each for each in range(3) if round(value, each) == value)
    return amount(value, unit, 0 if unit == "°/s" else places)


def _horsepower(spec: CarSpec) -> float:
    """The most that reaches the wheels."""
    gearing, (idle, redline) = Gearing(spec), (spec.engine.idle_rpm, spec.engine.redline_rpm)
    revs = (idle + (redline - idle) * step / 40 for step in range(41))
    most = max(gearing.torque(rpm) * rpm for rpm in revs)
    return most * gearing.force_per_torque(1) / gearing.rpm_per_speed(1) / _HORSEPOWER


def in_plain_units(declared: Declaration, spec: CarSpec | MoverSpec, stock: float, speeds: str) -> str:
    """`stock` is its value in the vehicle's file, and `speeds` the player's unit of speed."""
    key, value, unit = declared.key, declared.value, declared.unit
    if isinstance(spec, CarSpec) and key == "max_force":
        return amount(_horsepower(spec), "hp")
    if isinstance(spec, CarSpec) and key.startswith("engine.torque_curve"):
        curve = spec.engine.torque_curve
        if spec.max_force is not None:
            # The curve then gives only the shape.
            return percent(value / max(torque for _rpm, torque in curve))
        return amount(value * curve[int(key.split(".")[2])][0] * math.tau / 60 / _HORSEPOWER, "hp")
    if key.startswith("pid.") or unit == "Hz":
        # Nobody has a feel for these figures, but only for more and less than stock.
        return percent(value / stock) if stock else _amount(value, "")
    if key.startswith("gearbox.ratios") or key.endswith(("final_drive", "reverse_ratio")):
        return f"{number(value, 2)} : 1"
    if unit == "rpm":
        return _("{value} rpm").format(value=number(value))
    if key == "steer_force":
        value, unit = value * TURN_PER_STEER_FORCE, "rad/s"
    elif key == "sound.rev_multiplier":
        unit = "×"
    elif unit == "m" and value < 1:
        value, unit = 100 * value, "cm"
    elif not unit and not declared.whole:
        return percent(value)
    unit, factor = SPEED_UNITS[speeds] if unit == "m/s" else _CONVERSIONS.get(unit, (unit, 1.0))
    return _amount(value * factor, unit)
