"""Where another machine's vehicle is now, from states that are already old when they come."""

import math

from panda3d.core import LPoint3, LQuaternion, LVector3

from game.net.states import State
from game.physics.ground import GRAVITY, UP
from game.physics.reading import Reading
from game.physics.scalars import clamp
from game.race.field.world import World

_LONGEST_GUESS = 0.6  # s, after which it stands still
_MENDING = 0.11
"""Seconds in which most of a wrong guess is made good."""
_SHARPEST_TURN, _HARDEST_PUSH = 2.5, 20.0  # rad/s, m/s²


class Puppet:
    def __init__(self, world: World, state: State, reading: Reading, ride_height: float) -> None:
        self._world, self.state, self._reading, self._ride_height = world, state, reading, ride_height
        self._error, self._twist, self._mended_from = LVector3(), LQuaternion(), state.time

    def hear(self, state: State, reading: Reading, now: float) -> None:
        """It carries on from where it is shown, and so never jumps."""
        shown = self.at(now)
        self.state, self._reading, self._mended_from = state, reading, now
        position, rotation, _ = self._guess(now)
        self._error, self._twist = shown.position - position, rotation.conjugate() * shown.rotation
        if self._twist[0] < 0:
            self._twist = LQuaternion(-self._twist)

    def at(self, now: float) -> Reading:
        position, rotation, velocity = self._guess(now)
        left = math.exp(-max(now - self._mended_from, 0.0) / _MENDING)
        twist = LQuaternion(self._twist * left + LQuaternion() * (1 - left))
        twist.normalize()
        return self._reading._replace(
            position=LPoint3(position + self._error * left), rotation=rotation * twist, velocity=velocity
        )

    def _guess(self, now: float) -> tuple[LPoint3, LQuaternion, LVector3]:
        """It goes on turning and speeding up as it was."""
        reading, (ax, ay, _) = self._reading, self.state.acceleration
        age, (vx, vy, vz) = clamp(now - self.state.time, -0.1, _LONGEST_GUESS), reading.velocity
        speed, heading = math.hypot(vx, vy), math.atan2(vy, vx)
        turn = clamp((vx * ay - vy * ax) / max(speed * speed, 4.0), -_SHARPEST_TURN, _SHARPEST_TURN)
        push = clamp((vx * ax + vy * ay) / max(speed, 1.0), -_HARDEST_PUSH, _HARDEST_PUSH)
        final = max(speed + push * age, 0.0)
        way, chord = (speed + final) / 2 * age, heading + turn * age / 2
        fall = GRAVITY * age if reading.state == "air" else 0.0
        position = reading.position + LVector3(
            way * math.cos(chord), way * math.sin(chord), (vz - fall / 2) * age
        )
        if fall and (ground := self._world.ground_under(LPoint3(position.xy, reading.position.z), 1, 30)):
            position.z = max(position.z, ground.point.z + 0.85 * self._ride_height)
        yaw = LQuaternion()
        yaw.set_from_axis_angle(reading.yaw_rate * age, UP)
        heading += turn * age
        velocity = LVector3(final * math.cos(heading), final * math.sin(heading), vz - fall)
        return position, reading.rotation * yaw, velocity if age < _LONGEST_GUESS else LVector3()
