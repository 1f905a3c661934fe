"""The cameras for watching: the title screen's, a replay's trackside cameras, and the free camera."""

import math

from panda3d.core import LPoint3, LVector3

from game.physics.reading import Reading
from game.physics.scalars import clamp, heading_of
from game.view.cameras.chase import Shot
from game.view.probe import Probe
from game.view.smoothing import Follower, rotation_of

_UP = LVector3.up()
_CLEARANCE = 0.4  # m
_FIELD, _ASIDE, _MOST_ASIDE, _SPAN = 42.0, 12.0, 30.0, 32.0
"""Degrees, of the title's camera. The last is what a vehicle needs at the usual distance."""


def looking_at(position: LPoint3, target: LPoint3, field_of_view: float, aside: float = 0.0) -> Shot:
    """`aside` turns it to the left by so many degrees."""
    way = target - position
    pitch = math.degrees(math.atan2(way.z, way.xy.length()))
    return Shot(position, rotation_of(heading_of(way.x, way.y) + aside, pitch), field_of_view)


class ShowcaseCamera:
    """Circles low round a vehicle, and keeps it clear of a menu on the left."""

    def __init__(self, probe: Probe) -> None:
        self._probe, self._time = probe, 0.0
        self._heading, self._height = Follower(angle=True), Follower()
        self._aside, self._reach = Follower(), Follower()

    def update(
        self, reading: Reading, size: float, dt: float, room: tuple[float, float] | None = None
    ) -> Shot:
        """`room` is what a wide menu leaves: its two sides, in picture heights right of the middle."""
        self._time += dt
        aside, reach = _ASIDE, 1.0
        if room:
            left, right = (math.atan(2 * side * math.tan(math.radians(_FIELD / 2))) for side in room)
            aside = clamp(math.degrees(left + right) / 2, _ASIDE, _MOST_ASIDE)
            reach = _SPAN / clamp(math.degrees(right - left), _SPAN / 2.2, _SPAN)
        aside, reach = self._aside.follow(aside, 6, dt), self._reach.follow(reach, 6, dt)
        way = reading.velocity if reading.speed > 2 else reading.rotation.get_forward()
        heading = self._heading.follow(heading_of(way.x, way.y), 1.6, dt) + 150 + 7 * self._time
        target = LPoint3(reading.position.xy, self._height.follow(reading.position.z, 6, dt) + 0.5)
        position = target - rotation_of(heading, -7).get_forward() * (4.5 + 1.3 * size) * reach
        if hit := self._probe(target, position - _UP * 0.5):
            position = hit.point + (target - hit.point) * 0.15 + _UP * 0.5
        return looking_at(position, target, _FIELD, aside)


class TracksideCamera:
    """Stands beside the road ahead, pans as the vehicle passes, and then moves on."""

    def __init__(self, probe: Probe) -> None:
        self._probe, self._turn = probe, 0
        self._post: LPoint3 | None = None

    def update(self, reading: Reading, soon: LPoint3) -> Shot:
        """`soon` is where the vehicle will be in two seconds."""
        target = reading.position + _UP * 0.3
        reach = 22 + 1.6 * reading.speed
        if self._post is None or (self._post - target).length() > reach or self._probe(target, self._post):
            self._post = self._next_post(reading, target, soon)
        distance = max((self._post - target).length(), 1.0)
        return looking_at(self._post, target, clamp(math.degrees(2 * math.atan(5 / distance)), 12, 60))

    def _next_post(self, reading: Reading, target: LPoint3, soon: LPoint3) -> LPoint3:
        self._turn += 1
        way = soon - target if (soon - target).length() > 2 else LVector3(reading.rotation.get_forward())
        aside = way.cross(_UP).normalized() * (1 if self._turn % 2 else -1)
        for share in (1.0, 0.6, 0.3):
            ahead = target + (soon - target) * share
            for out, height in ((9, 1.2 + self._turn % 3), (-9, 2.5), (6, 6), (4, 2.5)):
                post = ahead + aside * out + _UP * height
                if not self._probe(target, post) and not self._probe(ahead + _UP, post + aside * (out / 8)):
                    return post
        return target + _UP * 2 - way.normalized() * 3


class FreeCamera:
    """It stops short of the ground and of walls."""

    def __init__(self, probe: Probe, start: Shot) -> None:
        self._probe, self._position, self.field_of_view = probe, LPoint3(start.position), start.field_of_view
        self.heading, self.pitch, self.roll = start.rotation.get_hpr()

    @property
    def shot(self) -> Shot:
        return Shot(self._position, rotation_of(self.heading, self.pitch, self.roll), self.field_of_view)

    def move(self, by: LVector3) -> None:
        """In metres to the right, forward and up."""
        self._step(LVector3(rotation_of(self.heading, self.pitch).xform((by.x, by.y, 0))) + _UP * by.z)

    def turn(self, left: float, up: float, pivot: LPoint3 | None = None) -> None:
        """In degrees. It goes round a `pivot`, which then keeps its place in the picture."""
        # One after the other, so that the ground stops the tilt and not the turn.
        for more_left, more_up in ((left, 0.0), (0.0, up)):
            heading, pitch = self.heading + more_left, clamp(self.pitch + more_up, -89, 89)
            if pivot is not None and (more_left or more_up):
                arm = rotation_of(self.heading, self.pitch).conjugate().xform(self._position - pivot)
                if not self._step(pivot + LVector3(rotation_of(heading, pitch).xform(arm)) - self._position):
                    continue
            self.heading, self.pitch = heading, pitch

    def _step(self, step: LVector3) -> bool:
        beyond = self._position + step + step.normalized() * _CLEARANCE
        if step.length() > 1e-6 and self._probe(self._position, beyond):
            return False
        self._position = self._position + step
        return True
