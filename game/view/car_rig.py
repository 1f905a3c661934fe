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

_LOCK = 42.0
_ROLL, _PITCH = 0.17, 0.13  # degrees for each m/s²
_FASTEST_SPIN = 1500.0  # degrees a second: any faster and the spokes would seem to stand still


class CarRig(Rig):
    def __init__(
        self, stage: Stage, blueprint: Blueprint, paint: Paint, probe: Probe, ghost: bool = False
    ) -> None:
        super().__init__(stage, blueprint, paint, probe, ghost)
        spec = blueprint.spec
        assert isinstance(spec, CarSpec)
        self._spec = spec
        self._wheels = []
        for index, name in enumerate(WHEELS):
            if (wheel := self.parts.get(name)) and (bounds := wheel.get_tight_bounds(wheel)):
                # It turns about its own middle, wherever its pivot was left.
                for mesh in wheel.children:
                    mesh.set_pos(-(bounds[0] + LVector3(bounds[1])) / 2)
                wheel.set_scale(2 * spec.wheel_radius / max(bounds[1].z - bounds[0].z, 1e-3))
                wheel.reparent_to(self.root)
                side, end = 1 if index % 2 else -1, 1 if index < 2 else -1
                hub = LPoint3(
                    side * spec.track_width / 2,
                    end * spec.wheelbase / 2,
                    spec.wheel_radius - spec.ride_height,
                )
                self._wheels.append((index, wheel, tuple(hub)))
        self._spin, self._steer, self._tilt = [0.0, 0.0], 0.0, LVector3()

    def _centring(self) -> LVector3:
        spec = self.blueprint.spec
        boxes = [
            bounds
            for name in WHEELS
            if name in self.parts and (bounds := self.parts[name].get_tight_bounds())
        ]
        if len(boxes) < len(WHEELS) or not isinstance(spec, CarSpec):
            return super()._centring()
        middle = sum((LVector3(corner) for box in boxes for corner in box), LVector3()) / 8
        return LVector3(0, 0, spec.wheel_radius - spec.ride_height) - middle

    def update(self, reading: Reading, dt: float, props: Sequence[Pose], near: bool) -> list[Event]:
        super().update(reading, dt, props, near)
        if not near and self._spin[0]:
            return []
        spec, lock = self._spec, -reading.steering * _LOCK / (1 + reading.speed / 14)
        if reading.state == "drift":
            lock = clamp(0.4 * lock - reading.slip, -_LOCK, _LOCK)
        self._steer += (lock - self._steer) * easing(14, dt)
        self._tilt += (reading.thrust - self._tilt) * easing(7, dt)
        softness = 1.9 / spec.suspension.frequency
        self.lean.set_hpr(
            0, clamp(self._tilt.y * _PITCH * softness, -3, 3), clamp(-self._tilt.x * _ROLL * softness, -5, 5)
        )
        rolling = math.degrees(reading.forward_speed / spec.wheel_radius)
        driven = 0.0 if reading.handbrake > 0.5 else rolling * (1 + reading.skid * reading.throttle)
        for axle, rate in enumerate((rolling, driven)):
            self._spin[axle] = (
                self._spin[axle] - clamp(rate, -_FASTEST_SPIN, _FASTEST_SPIN) * dt
            ) % 360 or 360
        for index, wheel, (x, y, z) in self._wheels:
            travel = clamp(reading.supports[index].extension, -0.2, 0.16)
            wheel.set_pos_hpr(x, y, z - travel, self._steer * (index < 2), self._spin[index // 2], 0)
        if "steering_wheel" in self.parts and not self._inside.is_hidden():
            self.parts["steering_wheel"].set_r(-3.5 * self._steer)
        return []
