"""A body that only the host simulates.

A guest's own vehicle is ahead of the snapshots by a round trip. Shown where they were, the others would be
metres behind where they can be hit. So they are carried on to the same moment, turning as they were.
"""

import math

from panda3d.core import LPoint3, LQuaternion, LVector3

from game.physics.body import set_motion
from game.physics.ground import FLATTEST_WALL, GRAVITY, SEES_WALLS, UP
from game.physics.reading import Pose, Reading
from game.physics.scalars import clamp
from game.race.clock import TICK, TICKS_PER_SECOND
from game.race.field.racer import Body
from game.race.field.world import World
from game.replay.body_rows import pose_of, reading_between
from game.replay.columns import STATES, BodyRow

_LONGEST_GUESS = 0.7  # s, after which it stands still
_SHARPEST_TURN, _HARDEST_PUSH = 2.5, 20.0  # rad/s, m/s²
_CRASH = 45.0  # m/s²: any more will not go on, and must not be guessed from
_BUMP = 0.6  # m by which the ground may differ from a straight way, and still be followed


class RemoteBody:
    def __init__(self, world: World, body: Body, row: BodyRow, tick: int) -> None:
        self._world, self.body, self._row, self._tick = world, body, row, tick
        self.hear(row, tick, tick)

    def hear(self, row: BodyRow, tick: int, shown_at: float) -> None:
        self._last_row, self._span, self._heard_at = self._row, max(tick - self._tick, 1), shown_at
        self._row, self._tick = row, tick
        self._start, self._velocity = pose_of(*row[:7]), LVector3(row.vx, row.vy, row.vz)
        self._nudge, self._shift = LVector3(), LVector3()
        ax = (row.vx - self._last_row.vx) * TICKS_PER_SECOND / self._span
        ay = (row.vy - self._last_row.vy) * TICKS_PER_SECOND / self._span
        ax, ay = (ax, ay) if math.hypot(ax, ay) < _CRASH else (0.0, 0.0)
        self._speed = speed = math.hypot(row.vx, row.vy)
        self._turn = clamp((row.vx * ay - row.vy * ax) / max(speed**2, 4.0), -_SHARPEST_TURN, _SHARPEST_TURN)
        self._push = clamp((row.vx * ax + row.vy * ay) / max(speed, 1.0), -_HARDEST_PUSH, _HARDEST_PUSH)
        self._airborne, ride_height = STATES[int(row.state)] == "air", self.body.spec.ride_height
        below = None if self._airborne else self._world.ground_under(self._start.position, 0, ride_height + 1)
        self._height = row.z - below.point.z if below else ride_height

    def guess(self, tick: float) -> tuple[Pose, LVector3]:
        """Its pose and its velocity."""
        age, (start, rotation), row = (
            clamp((tick - self._tick) * TICK, 0, _LONGEST_GUESS),
            self._start,
            self._row,
        )
        if self._velocity.length_squared() < 0.01 and abs(row.yaw_rate) < 1:
            return Pose(start + self._shift, rotation), LVector3(self._nudge)
        speed, heading = max(self._speed + self._push * age, 0.0), math.atan2(row.vy, row.vx)
        way, chord = (self._speed + speed) / 2 * age, heading + self._turn * age / 2
        fall = GRAVITY * age if self._airborne else 0.0
        step = LVector3(way * math.cos(chord), way * math.sin(chord), (row.vz - fall / 2) * age)
        yaw = LQuaternion()
        yaw.set_from_axis_angle(row.yaw_rate * age, UP)
        heading += self._turn * age
        velocity = LVector3(speed * math.cos(heading), speed * math.sin(heading), row.vz - fall) + self._nudge
        pose = Pose(self._within_the_track(start + step + self._shift), rotation * yaw)
        return pose, velocity if age < _LONGEST_GUESS else LVector3()

    def _within_the_track(self, position: LPoint3) -> LPoint3:
        """On the ground, and on this side of a wall."""
        start = self._start.position
        wall = None if position.almost_equal(start) else self._world.probe(start, position, SEES_WALLS)
        if wall and wall.normal.z < FLATTEST_WALL:
            position += wall.normal * wall.normal.dot(wall.point - position)
        above = max(start.z - position.z, 0.0) + _BUMP
        if ground := self._world.ground_under(position, above, self._height + _BUMP):
            rest = ground.point.z + self._height
            position.z = max(position.z, rest) if self._airborne else rest
        return position

    def reading(self, tick: float) -> Reading:
        """Its wheels, gauges and engine lie between the last two snapshots."""
        share = clamp((tick - self._heard_at) / self._span, 0.0, 1.0)
        reading = reading_between(self.body.index, self._last_row, self._row, share, 0.0, self.body.spec)
        (position, rotation), velocity = self.guess(tick)
        return reading._replace(
            position=position, rotation=rotation, velocity=velocity, scrape_point=position
        )

    def place(self, tick: int) -> LVector3:
        """Puts its body in Bullet, to be followed and hit. Returns the velocity that it was given."""
        pose, velocity = self.guess(tick)
        set_motion(self.body.body, (*pose, velocity, UP * math.radians(self._row.yaw_rate)))
        return velocity

    def keep_the_push(self, given: LVector3) -> bool:
        """After a tick. Returns whether it was hit. That moves its guess, or it would stand like a wall."""
        push = LVector3((self.body.body.get_linear_velocity() - given).xy, 0)
        self._nudge += push
        self._shift += self._nudge * TICK
        return push.length_squared() > 0.01
