"""Places the camera that follows a player. It draws nothing, and finds walls with a ray cast (`Probe`)."""

import math
from typing import NamedTuple

from panda3d.core import LPoint3, LQuaternion, LVector3

from game.config.car import CarSpec
from game.config.mover import MoverSpec
from game.config.settings import CameraSettings
from game.physics.reading import Reading
from game.physics.scalars import clamp, easing, heading_of, wrapped
from game.view.movers.gait import Probe

_FIXED_HEADING, _FIXED_PITCH, _FIXED_DISTANCE = 35.0, -42.0, 2.9
_OVER_A_WALKER = 7.0  # degrees more that it looks down, or the body would hide the next obstacle
_CLEARANCE = 0.45
_SIDESTEP_SWING = 0.35
"""The share of a sidestep's angle that the camera follows. Following all of it would make aiming hard."""


class Shot(NamedTuple):
    position: LPoint3
    rotation: LQuaternion
    field_of_view: float
    inside: bool = False


class Follower:
    """A value that closes on a moving target at a fixed rate, in the same way at any frame rate."""

    def __init__(self, angle: bool = False) -> None:
        self._angle = angle
        self.target: float | None = None
        self.value = 0.0

    def follow(self, target: float, rate: float, dt: float) -> float:
        if self.target is None:
            self.value = self.target = target
        moved = wrapped(target - self.target) if self._angle else target - self.target
        if dt > 0:
            # Exact for a target that moved steadily through the frame.
            closed = easing(rate, dt)
            lag = (self.target - self.value) * (1 - closed) + moved * closed / (rate * dt)
            self.target += moved
            self.value = self.target - lag
        return self.value


def rotation_of(heading: float, pitch: float, roll: float = 0.0) -> LQuaternion:
    rotation = LQuaternion()
    rotation.set_hpr((heading, pitch, roll))
    return rotation


class ChaseCamera:
    def __init__(self, probe: Probe) -> None:
        self._probe = probe
        self.cut()

    def cut(self) -> None:
        """Starts afresh, with no glide from where it was."""
        self._heading, self._pitch, self._roll = Follower(angle=True), Follower(), Follower(angle=True)
        self._height, self._speed, self._size = Follower(), Follower(), Follower()
        self._boost = Follower()
        self._room, self.shake_strength, self._time = 1.0, 0.0, 0.0
        self._glide = LVector3()
        self._last: LPoint3 | None = None

    def glide_to(self, place: LPoint3) -> None:
        """The player has changed seats: moves over smoothly to the new body."""
        if self._last is not None and (self._last - place).length() < 12:
            self._glide = self._last - place
            self._glide.z = 0

    def shake(self, strength: float) -> None:
        self.shake_strength = min(max(self.shake_strength, strength / 12), 1.0)

    def update(
        self,
        settings: CameraSettings,
        reading: Reading,
        spec: CarSpec | MoverSpec,
        seat: int | None,
        back: bool,
        dt: float,
    ) -> Shot:
        self._time += dt
        self.shake_strength *= 1 - easing(7, dt)
        self._glide *= 1 - easing(6, dt)
        self._last = reading.position + self._glide
        speed = self._speed.follow(min(reading.speed / 45, 1.0), 2.5, dt)
        motion, turned = 1.0 if settings.motion else 0.0, 180 if back else 0
        field = settings.field_of_view + (9 * speed + 11 * self._boost.follow(reading.boost, 6, dt)) * motion
        tremble = 0.9 * self.shake_strength * math.sin(55 * self._time) * motion
        nose = reading.rotation.get_forward()
        heading = heading_of(nose.x, nose.y) if abs(nose.z) < 0.95 else self._heading.value
        if settings.mode == "first_person":
            eyes = (
                spec.seats[seat].position if seat is not None and seat < len(spec.seats) else (0, 0.12, 0.5)
            )
            _, pitch, roll = reading.rotation.get_hpr()
            # The head turns a little toward where the car is going.
            glance = -0.35 * reading.slip if reading.state == "drift" else 0.0
            rotation = rotation_of(
                self._heading.follow(heading + glance, 3 * settings.damping, dt) + turned,
                (self._pitch.follow(pitch, 12 if settings.motion else 2, dt) - 4 + tremble)
                * (-1 if back else 1),
                self._roll.follow(roll * 0.7, 10, dt) * motion,
            )
            return Shot(
                reading.position + LVector3(reading.rotation.xform(eyes)), rotation, field + 6, not back
            )

        if settings.mode == "third_person":
            heading -= self._swing_angle(reading) * (1 if spec.traits.slides else _SIDESTEP_SWING)
        reach = self._size.follow(2.1 + 0.8 * spec.size[1] + 1.8 * spec.ride_height, 4, dt)
        # The body's bounce is smoothed away, but not its climb.
        height = self._height.follow(reading.position.z, 9 if settings.motion else 4, dt)
        height = clamp(height, reading.position.z - 0.5, reading.position.z + 1.0)
        pivot = LPoint3(self._last.x, self._last.y, height + 0.15 + 0.1 * reach)
        if settings.mode == "fixed":
            rotation = rotation_of(_FIXED_HEADING + turned, _FIXED_PITCH)
            return Shot(
                self._clear_of_walls(
                    reading.position, pivot, -rotation.get_forward() * (reach * _FIXED_DISTANCE), dt
                ),
                rotation,
                field * 0.8,
            )
        heading = self._heading.follow(heading, settings.damping, dt) + turned
        ahead = reading.velocity.dot(rotation_of(heading, 0).get_forward())
        climb = math.degrees(math.atan(reading.velocity.z * ahead / (ahead * ahead + 30)))
        pitch = self._pitch.follow(clamp(climb * (0.25 if reading.state == "air" else 0.8), -25, 15), 2.5, dt)
        pitch -= _OVER_A_WALKER if spec.traits.jumps and spec.traits.is_vehicle else 0.0
        arm = -rotation_of(heading, pitch - 11).get_forward() * (reach * (1 + 0.08 * speed))
        return Shot(
            self._clear_of_walls(reading.position, pivot, arm, dt),
            rotation_of(heading, pitch - 9.5 + tremble),
            field,
        )

    def _swing_angle(self, reading: Reading) -> float:
        """The slip angle in degrees, faded to 0 at a standstill and in reverse so the camera never flips."""
        slip = reading.slip
        folded = math.copysign(min(abs(slip), 3 * max(120 - abs(slip), 0)), slip)
        return folded * clamp((reading.speed - 1) / 4, 0.0, 1.0)

    def _clear_of_walls(self, centre: LPoint3, pivot: LPoint3, arm: LVector3, dt: float) -> LPoint3:
        """Pulls in at once where something is in the way, and eases back out."""
        if self._probe(centre, pivot + LVector3(0, 0, _CLEARANCE)):
            pivot = centre
        length, room = arm.length(), 1.0
        across = arm.cross(LVector3.up()).normalized() * _CLEARANCE
        for aside in (across, -across, LVector3(0, 0, -_CLEARANCE)):
            if hit := self._probe(pivot, pivot + (arm + aside) * (1 + _CLEARANCE / length)):
                room = min(room, max((hit.point - pivot).length() - _CLEARANCE, 0.0) / length)
        self._room = min(room, self._room + (room - self._room) * easing(3, dt))
        return pivot + arm * self._room
