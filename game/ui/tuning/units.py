"""A tunable's value in units that a person knows. Files keep their own."""

import math

from game.config.car import CarSpec
from game.config.mover import MoverSpec
from game.config.spec import Declaration
from game.physics.car.gearing import Gearing
from game.physics.ground import GRAVITY
from game.physics.mover.balance import TURN_PER_STEER_FORCE
from game.race.checks.gear_chart import KMH
from game.ui.style import SPEED_UNITS

_HORSEPOWER = 745.7  # W
_UNITS_OF_LIMITS = {"pid.omega.limit": "rad/s²", "pid.drift.limit": "rad/s"}
"""A PID's clamp has the unit of its output, which is otherwise m/s²."""
_CONVERSIONS = {
    "m/s²": (" g", 1 / GRAVITY),
    "rad/s": ("°/s", math.degrees(1)),
    "rad/s²": ("°/s²", math.degrees(1)),
    "Hz": (" a second", 1.0),
    "1/s": (" a second", 1.0),
    "°": ("°", 1.0),
    "N s²/m²": (" hp", (100 / KMH) ** 3 / _HORSEPOWER),
}


def _number(value: float) -> str:
    return f"{value:z,.0f}" if abs(value) >= 20 else f"{value:z.{3 if abs(value) >= 1 else 2}g}"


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
        return f"{_horsepower(spec):,.0f} hp"
    if isinstance(spec, CarSpec) and key.startswith("engine.torque_curve"):
        curve = spec.engine.torque_curve
        if spec.max_force is not None:
            # The curve then gives only the shape.
            return f"{value / max(torque for _, torque in curve):.0%}"
        return f"{value * curve[int(key.split('.')[2])][0] * math.tau / 60 / _HORSEPOWER:,.0f} hp"
    if key.endswith((".kp", ".ki", ".kd")) and stock:
        return f"{value / stock:.0%}"
    if key.startswith("gearbox.ratios") or key.endswith(("final_drive", "reverse_ratio")):
        return f"{value:.2f} : 1"
    if key == "steer_force":
        value, unit = value * TURN_PER_STEER_FORCE, "rad/s"
    elif key.endswith(".limit"):
        unit = _UNITS_OF_LIMITS.get(key, "m/s²")
    elif unit == "m" and value < 1:
        value, unit = 100 * value, "cm"
    elif not unit and (key == "suspension.damping" or (declared.high or 0) <= 1):
        return f"{value:.0%}"
    name, factor = SPEED_UNITS[speeds]
    suffix, factor = (f" {name}", factor) if unit == "m/s" else _CONVERSIONS.get(unit, (f" {unit}", 1.0))
    return f"{_number(value * factor)}{suffix}".strip()
