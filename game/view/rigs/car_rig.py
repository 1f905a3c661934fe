"""A drawn car: wheels that spin, steer and travel, and a body that leans."""

import math
from collections.abc import Sequence
from typing import Self

from panda3d.core import LPoint3, LVector3, NodePath

from game.config.car import CarSpec
from game.config.mover import MoverSpec
from game.config.vehicles.kit import Kit
from game.importers.models.parts import WHEELS
from game.physics.reading import Event, Pose, Reading
from game.physics.scalars import clamp, easing
from game.view.rigs.models import LISTED_WHEELS, SPINNING
from game.view.rigs.rig import Rig
from game.view.rigs.stance import Stance
from game.view.rigs.wheels import Wheels

_LOCK = 42.0  # degrees that the front wheels turn at most
_ROLL, _PITCH = 0.17, 0.13  # degrees for each m/s²
_FASTEST_SPIN = 1500.0  # degrees a second: any faster and the spokes would seem to stand still
_TRAVEL = -0.2, 0.16  # m up and down


class _ListedWheel:
    """One of `model_wheels`. It stays in its arch, and travels with the nearest of the car's four springs."""

    def __init__(self, node: NodePath, radius: float, is_front: bool, steers: bool) -> None:
        self.spinning, self._node, self._hub = node.find(SPINNING), node, node.get_pos()
        self._spring = (0 if is_front else 2) + (self._hub.x > 0)
        self._is_front, self._steers, self._radius = is_front, steers, max(radius, 0.05)

    def pose(self, reading: Reading, lock: float, speeds: tuple[float, float], dt: float) -> None:
        """`speeds` are the m/s at which the front and the rear tyres run."""
        rate = math.degrees(speeds[not self._is_front] / self._radius)
        self.spinning.set_p((self.spinning.get_p() - clamp(rate, -_FASTEST_SPIN, _FASTEST_SPIN) * dt) % 360)
        self._node.set_z(self._hub.z - clamp(reading.supports[self._spring].extension, *_TRAVEL))
        self._node.set_h(lock if self._steers else 0.0)


class CarRig(Rig):
    def _add_moving_parts(self, spec: CarSpec | MoverSpec) -> None:
        assert isinstance(spec, CarSpec)
        softness = 1.9 / spec.suspension.frequency
        self._rolling, self._pitching = _ROLL * softness, _PITCH * softness
        self._degrees_a_metre = math.degrees(1 / spec.wheel_radius)
        self.wheels = Wheels(self.parts, spec)
        self._part_poses = self.wheels.values
        if self.wheels.node.get_num_children():
            self.wheels.node.reparent_to(self.root)
        if self.cockpit.is_whole:
            self._outside.append(self.wheels.node)
        self._listed = self._mount(ground, spec) if (ground := self.parts.get(LISTED_WHEELS)) else []
        self._spin, self._tilt = (0.0, 0.0), (0.0, 0.0)
        bounds = self._shell.get_tight_bounds()
        self._clearance = bounds[0].z + spec.ride_height if bounds else 0.0

    def _mount(self, ground: NodePath, spec: CarSpec) -> list[_ListedWheel]:
        ground.reparent_to(self.root)
        ground.set_pos(LVector3(*spec.model_offset) - (0, 0, spec.ride_height))
        if self.cockpit.is_whole or not spec.model_parts:
            self._outside.append(ground)
        front, wheels = max(node.get_y() for node in ground.children), []
        for node in ground.children:
            low, high = node.get_tight_bounds() or (LPoint3(), LPoint3())
            # Two wheels that are one piece with their axle cannot steer.
            steers = node.get_y() > 0.4 * front and high.x - low.x < 2 * (high.z - low.z)
            wheels.append(_ListedWheel(node, node.get_z(), node.get_y() > 0, steers))
        return wheels

    def adjust(self, kit: Kit) -> None:
        spec = self.blueprint.spec
        assert isinstance(spec, CarSpec)
        self._stance = Stance(self.parts, spec, kit, self.wheels.width, self._clearance)
        self.drop = self._stance.drop
        self.lean.set_z(-self.drop)
        self.wheels.stand(self._stance, kit.rim_colour)
        self.wheels.pose(self.lock, self._spin, (0.0,) * 4)

    def _centring_offset(self) -> LVector3:
        spec = self.blueprint.spec
        if ground := self.parts.get(LISTED_WHEELS):
            return LPoint3(0, 0, -spec.ride_height) - ground.get_pos()
        wheels = (self.parts[name] for name in WHEELS if name in self.parts)
        boxes = [bounds for wheel in wheels if (bounds := wheel.get_tight_bounds())]
        if len(boxes) < len(WHEELS) or not isinstance(spec, CarSpec):
            return super()._centring_offset()
        middle = sum((LVector3(corner) for box in boxes for corner in box), LVector3()) / 8
        return LVector3(0, 0, spec.wheel_radius - spec.ride_height) - middle

    def take_pose_from(self, other: Self) -> None:
        self.lock, self._spin, self._tilt = other.lock, other._spin, other._tilt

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
        pitch, roll = clamp(pitch * self._pitching, -3, 3), clamp(roll * self._rolling, -5, 5)
        travels = [clamp(each.extension, *_TRAVEL) for each in reading.supports]
        self.lean.set_pos_hpr(0, 0, self._stance.height(pitch, roll, travels), 0, pitch, roll)
        rolling, (front, rear) = reading.forward_speed * self._degrees_a_metre, self._spin
        driven = 0.0 if reading.handbrake > 0.5 else rolling * (1 + reading.skid * reading.throttle)
        self._spin = spin = (
            (front - clamp(rolling, -_FASTEST_SPIN, _FASTEST_SPIN) * dt) % 360 or 360,
            (rear - clamp(driven, -_FASTEST_SPIN, _FASTEST_SPIN) * dt) % 360,
        )
        self.wheels.pose(steer, spin, travels)
        for listed in self._listed:
            listed.pose(reading, steer, (reading.forward_speed, driven / self._degrees_a_metre), dt)
        return []
