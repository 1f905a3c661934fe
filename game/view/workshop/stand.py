"""A vehicle on the turntable, out of gear: its revs, and how its body answers them. Nothing is simulated."""

import math

from panda3d.core import LPoint3, LVector3

from game.config.blueprint import Blueprint
from game.config.car import CarSpec
from game.physics.reading import Reading
from game.physics.scalars import clamp, easing, lerp
from game.view.smoothing import rotation_of

_RISE, _FALL = 3.6, 2.0  # 1/s
_LIMIT, _CUT = 0.97, 0.07  # of the rev range; s
_TWIST = 5.0  # m/s² of lean for each rev range a second


class FreeRevs:
    """An engine with no load."""

    def __init__(self) -> None:
        self.rev = self.throttle = self.gain = 0.0
        """`gain` is how fast the revs rise, in ranges a second."""
        self._cut_for = 0.0

    def update(self, pedal: float, has_limiter: bool, dt: float) -> None:
        self._cut_for = _CUT if has_limiter and self.rev > _LIMIT else max(self._cut_for - dt, 0.0)
        self.throttle, before = 0.0 if self._cut_for else pedal, self.rev
        wanted = 1.08 * self.throttle
        self.rev = min(self.rev + (wanted - before) * easing(_RISE if wanted > before else _FALL, dt), 1.0)
        self.gain = (self.rev - before) / dt if dt else 0.0

    def applied_to(self, reading: Reading, vehicle: Blueprint) -> Reading:
        spec = vehicle.spec
        rpm = (
            lerp(spec.engine.idle_rpm, spec.engine.redline_rpm, self.rev) if isinstance(spec, CarSpec) else 0
        )
        return reading._replace(rev=self.rev, rpm=rpm, throttle=self.throttle, limiter=self._cut_for > 0)


def on_the_table(rest: Reading, vehicle: Blueprint, revs: FreeRevs, heading: float, time: float) -> Reading:
    """`rest` is the vehicle as it stands on level ground."""
    spec, rev = vehicle.spec, revs.rev
    twist, rise, roll, supports = _TWIST * clamp(revs.gain, -1.5, 3.0), 0.0, 0.0, rest.supports
    if spec.traits.has_wheels:
        thrust = LVector3(twist + 3 * rev + 5 * rev * math.sin(19 * time), 0.3 * twist, 0)
    elif spec.traits.floats:
        thrust, roll = LVector3(0, 7 * rev, 0), (0.4 + rev) * math.sin(2.3 * time)
        rise = spec.ride_height * (0.14 * rev + 0.015 * math.sin(1.7 * time))
        supports = tuple(each._replace(load=0.7 + 1.4 * rev) for each in supports)
    else:
        thrust, roll = LVector3(), 2 * rev * math.sin(5 * time)
        rise = spec.ride_height * (0.006 * math.sin(1.7 * time) - 0.13 * rev)
    return revs.applied_to(rest, vehicle)._replace(
        position=LPoint3(0, 0, spec.ride_height + rise),
        rotation=rotation_of(heading, 0, roll),
        velocity=LVector3(),
        speed=0.0,
        steering=-0.45 if spec.traits.has_wheels else 0.0,
        brake=float(rev > 0.1),
        thrust=thrust,
        supports=supports,
        taken_seats=0,
    )
