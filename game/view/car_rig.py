"""A drawn car: wheels that spin, steer and travel, and a body that leans."""

import math
from collections.abc import Sequence

from panda3d.core import LPoint3, LVector3

from game.config.blueprint import Blueprint
from game.config.car import CarSpec
from game.config.vehicle import Paint
from game.physics.reading import Event, Pose, Reading
from game.physics.scalars import clamp, easing
from game.view.models import WHEELS
from game.view.movers.gait import Probe
from game.view.rig import Rig
from game.view.stage import Stage

_LOCK = 42.0  # degrees that the front wheels turn at most
_ROLL, _PITCH = 0.17, 0.13  # degrees for each m/s²
_FASTEST_SPIN = 1500.0  # degrees a second: any faster and the spokes would seem to stand still


class CarRig(Rig):
    def __init__(
        self, stage: Stage, blueprint: Blueprint, paint: Paint, probe: Probe, ghost: bool = False
    ) -> None:
        super().__init__(stage, blueprint, paint, probe, ghost)
        spec = blueprint.spec
        assert isinstance(spec, CarSpec)
        softness = 1.9 / spec.suspension.frequency
        self._rolling, self._pitching = _ROLL * softness, _PITCH * softness
        self._degrees_a_metre = math.degrees(1 / spec.wheel_radius)
        self._wheels = []
        for index, name in enumerate(WHEELS):
            if (wheel := self.parts.get(name)) and (bounds := wheel.get_tight_bounds(wheel)):
                # It turns about its own middle, wherever its pivot was left.
                for mesh in wheel.children:
                    mesh.set_pos(-(bounds[0] + LVector3(bounds[1])) / 2)
                wheel.set_scale(2 * spec.wheel_radius / max(bounds[1].z - bounds[0].z, 1e-3))
                wheel.reparent_to(self.root)
                if self.cockpit.is_whole:
                    self._outside.append(wheel)
                side, end = 1 if index % 2 else -1, 1 if index < 2 else -1
                hub = LPoint3(
                    side * spec.track_width / 2,
                    end * spec.wheelbase / 2,
                    spec.wheel_radius - spec.ride_height,
                )
                self._wheels.append((index, wheel, tuple(hub)))
        self._spin, self._tilt = (0.0, 0.0), (0.0, 0.0)

    def _centring_offset(self) -> LVector3:
        spec = self.blueprint.spec
        boxes = [
            bounds
            for name in WHEELS
            if name in self.parts and (bounds := self.parts[name].get_tight_bounds())
        ]
        if len(boxes) < len(WHEELS) or not isinstance(spec, CarSpec):
            return super()._centring_offset()
        middle = sum((LVector3(corner) for box in boxes for corner in box), LVector3()) / 8
        return LVector3(0, 0, spec.wheel_radius - spec.ride_height) - middle

    def update(self, reading: Reading, dt: float, props: Sequence[Pose], near: bool) -> list[Event]:
        super().update(reading, dt, props, near)
        if not near and self._spin[0]:
            return []
        lock = -reading.steering * _LOCK / (1 + reading.speed / 14)
        if reading.state == "drift":
            lock = clamp(0.4 * lock - reading.slip, -_LOCK, _LOCK)
        ease, thrust, (roll, pitch) = easing(7, dt), reading.thrust, self._tilt
        steer = self.lock = self.lock + (lock - self.lock) * easing(14, dt)
        roll, pitch = self._tilt = roll - (thrust[0] + roll) * ease, pitch + (thrust[1] - pitch) * ease
        self.lean.set_hpr(0, clamp(pitch * self._pitching, -3, 3), clamp(roll * self._rolling, -5, 5))
        rolling, (front, rear) = reading.forward_speed * self._degrees_a_metre, self._spin
        driven = 0.0 if reading.handbrake > 0.5 else rolling * (1 + reading.skid * reading.throttle)
        self._spin = spin = (
            (front - clamp(rolling, -_FASTEST_SPIN, _FASTEST_SPIN) * dt) % 360 or 360,
            (rear - clamp(driven, -_FASTEST_SPIN, _FASTEST_SPIN) * dt) % 360,
        )
        supports = reading.supports
        for index, wheel, (x, y, z) in self._wheels:
            travel = clamp(supports[index].extension, -0.2, 0.16)
            wheel.set_pos_hpr(x, y, z - travel, steer if index < 2 else 0.0, spin[index > 1], 0.0)
        return []
