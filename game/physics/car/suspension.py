"""A car's four springs."""

import math
from dataclasses import dataclass, field

from panda3d.core import LVector2, LVector3

from game.config.car import CarSpec
from game.config.tracks.surfaces import SurfaceName
from game.physics.body import BodyFrame
from game.physics.car.banking import banked
from game.physics.car.sensing import CarTravel, Contact, Touch
from game.physics.carrier import push_back
from game.physics.ground import GRAVITY
from game.physics.reading import Support
from game.physics.scalars import clamp

_BUMP_STOP = 0.1  # m of compression from which a spring is stiffer
_BUMP_STIFFNESS = 5.0  # times the spring's own, on top of it
_HARDEST = 260.0  # m/s²


@dataclass(slots=True)
class WheelState:
    """What a wheel did in the last step. It is kept for `Reading`; no force depends on it."""

    normal: LVector3 | None = field(default_factory=lambda: LVector3(0, 0, 1))
    """Of the ground under it; None in the air."""
    surface: SurfaceName = "tarmac"
    extension: float = 0.0
    """Metres below its resting place."""
    push: float = GRAVITY
    """What the body's acceleration would be, in m/s², if all four pushed alike."""


@dataclass(slots=True)
class Springs:
    """All four together, about the centre of mass."""

    force: LVector3
    torque: LVector3


class Suspension:
    def __init__(self, spec: CarSpec) -> None:
        rate = math.tau * spec.suspension.frequency
        self._stiffness, self._damping = rate * rate, 2 * spec.suspension.damping * rate
        self._ride_height, self._droop = spec.ride_height, spec.suspension.droop
        self._mass_per_wheel = spec.mass / 4
        x, y = LVector2(spec.track_width, spec.wheelbase) / 2
        self._mounts = [(side * x, end * y) for end in (1, -1) for side in (-1, 1)]

    def carry(
        self, wheels: list[WheelState], frame: BodyFrame, contact: Contact, travel: CarTravel, dt: float
    ) -> Springs:
        # A stronger damper would overshoot within one step.
        damping = min(self._damping, 0.7 / dt)
        force, torque, firmness = LVector3(), LVector3(), 1 + banked(contact.normal.z)
        for wheel, touch in zip(wheels, contact.touches, strict=True):
            if touch is None:
                wheel.normal, wheel.extension, wheel.push = None, self._droop, 0.0
                continue
            rising = touch.normal.dot(travel.velocity + travel.spin.cross(touch.arm))
            wheel.normal, wheel.surface = touch.normal, touch.surface
            wheel.extension = touch.length - self._ride_height
            wheel.push = clamp(self._spring(touch, firmness) - damping * rising, 0.0, _HARDEST)
            push = touch.normal * (wheel.push * self._mass_per_wheel)
            force += push
            torque += touch.arm.cross(push)
            if touch.movable is not None:
                push_back(touch.movable, frame.centre + touch.arm - frame.up * touch.length, push)
        return Springs(force, torque)

    def _spring(self, touch: Touch, firmness: float) -> float:
        """M/s². The weight is fed forward, so the car rests at its ride height however soft it is.

        On a bank it is firmer, or a fast turn would press the hull onto the ground.
        """
        squeeze = self._ride_height - touch.length
        if squeeze > _BUMP_STOP:
            squeeze += _BUMP_STIFFNESS * (squeeze - _BUMP_STOP)
        return GRAVITY * touch.normal.z + self._stiffness * firmness * squeeze

    def supports(self, wheels: list[WheelState], up: LVector3, wet: bool) -> tuple[Support, ...]:
        return tuple(
            Support(
                grounded=wheel.normal is not None,
                extension=wheel.extension,
                place=(x, y, -self._ride_height - wheel.extension),
                normal=up if wheel.normal is None else wheel.normal,
                surface="water" if wet else wheel.surface,
                load=wheel.push / GRAVITY,
            )
            for wheel, (x, y) in zip(wheels, self._mounts, strict=True)
        )
