"""The blend of an electric car's loops: the motor, its reduction gear and its inverter."""

from game.audio.layers import INVERTER_HERTZ, OWN, SHAFT_RPM, Layers
from game.config.car import CarSpec
from game.physics.reading import Reading
from game.physics.scalars import clamp, easing

MOTOR_LOOPS = ("motor", "regeneration", "gears", "inverter_above", "inverter_below")
_POLES = 8
_SLOWEST = 0.02
"""The mixer cannot play a loop at a rate of 0."""
_WIDEST_SPREAD = 0.7
"""Of the switching frequency. By then the inverter has gone over to square waves, and no longer sings."""


class Electric:
    def __init__(self, own_loop: bool) -> None:
        self._own_loop = own_loop
        self._rev = self._load = self._regeneration = 0.0

    def update(self, spec: CarSpec, reading: Reading, dt: float) -> Layers:
        engine, throttle = spec.engine, reading.throttle
        self._rev += (reading.rev - self._rev) * easing(25, dt)
        self._load += (throttle - self._load) * easing(18, dt)
        charging = max(1 - 5 * throttle, 0.0) * (0.65 + 0.35 * reading.brake)
        self._regeneration += (charging - self._regeneration) * easing(10, dt)
        rev, load = self._rev, self._load
        # It has no idle, so its pitch starts from nothing.
        rpm = engine.idle_rpm * (spec.sound.pitch(rev, engine.redline_rpm / engine.idle_rpm) - 1)
        turning = min(rev / 0.12, 1.0)
        if self._own_loop:
            return {OWN: (turning * (0.4 + 0.4 * load), max(rpm / spec.sound.loop_rpm, _SLOWEST))}
        rate, regeneration = max(rpm / SHAFT_RPM, _SLOWEST), turning * self._regeneration
        current = max(load, regeneration)
        # The switching tone is heard as two, which part from each other as the motor speeds up.
        spread = clamp(_POLES * rpm / 60 / INVERTER_HERTZ, 0.0, _WIDEST_SPREAD)
        inverter = 0.075 * current * (1 - (spread / _WIDEST_SPREAD) ** 2)
        return {
            "motor": (turning * (0.14 + 0.56 * load), rate),
            "regeneration": (0.42 * regeneration, rate),
            "gears": (turning * (0.03 + 0.2 * engine.gear_whine) * (0.3 + 0.7 * current), rate),
            "inverter_above": (0.7 * inverter, 1 + spread),
            "inverter_below": (inverter, 1 - spread),
        }
