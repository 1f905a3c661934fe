"""How far a racer has come. Reversing, cutting and resetting never add to it."""

import math
from dataclasses import dataclass, field

from panda3d.core import LPoint3, LVector3

from game.race.road.course import Course, TrackPosition

OFF_ROAD = 3.0
"""Metres beyond the edge at which a racer has left the road: a wheel on the verge has not."""
_LOST = 45.0
_CUT_ALLOWANCE = 5.0
_WRONG_WAY_TIME = 1.0


@dataclass(slots=True)
class Progress:
    position: TrackPosition
    distance: float
    """Metres from the start line, over all laps."""
    on_road: TrackPosition
    """Where it last was on the road, without having come there by a short cut."""
    on_road_distance: float
    detour: float = 0.0
    """Metres driven since then."""
    lost_for: float = 0.0
    """Seconds since it came back by a short cut, strayed too far, or left the way's floor."""
    backward_for: float = 0.0
    lap_started: float = 0.0
    lap_times: list[float] = field(default_factory=list)
    splits: list[float] = field(default_factory=list)
    """The clock at each checkpoint so far, over all laps."""
    finish_time: float | None = None
    fell_at: int | None = None
    """After a fall into a gap, the sample that it was put back at. A second fall there puts it beyond."""
    rewarded_to: float | None = None
    """The `distance` of the last pad, ring or landing that gave a boost. The next must lie beyond."""
    took_off: float | None = None
    """In the air, on a road with pieces, the `along` at which it left the ground."""

    @classmethod
    def at(cls, course: Course, point: LPoint3) -> "Progress":
        here = course.locate(point, course.nearest(point))
        # The grid lies before the line, so on a loop the distance starts below zero.
        behind_the_line = course.closed and here.along > course.length / 2
        distance = here.along - course.length if behind_the_line else here.along
        return cls(here, distance, here, distance)

    @property
    def wrong_way(self) -> bool:
        return self.backward_for > _WRONG_WAY_TIME

    def advance(self, course: Course, point: LPoint3, velocity: LVector3, dt: float) -> None:
        here = self.position = course.locate(point, self.position.sample)
        gain = course.gain(self.on_road.along, here.along)
        astray = math.inf if course.is_another_floor(here.sample, point.z) else here.astray
        # Off the road, a metre of progress takes a metre of driving.
        earned = gain <= self.detour + _CUT_ALLOWANCE and not self.lost_for
        if astray < OFF_ROAD and (earned or gain <= _CUT_ALLOWANCE):
            self.distance = self.on_road_distance = self.on_road_distance + gain
            self.on_road, self.detour, self.lost_for = here, 0.0, 0.0
        elif self.lost_for or astray < OFF_ROAD or astray > _LOST:
            self.distance = self.on_road_distance
            self.lost_for += dt
        else:
            self.detour += velocity.length() * dt
            self.distance = self.on_road_distance + min(gain, self.detour)
        along = velocity.x * course.left_y[here.sample] - velocity.y * course.left_x[here.sample]
        if along < -2:
            self.backward_for += dt
        elif along > 1:
            self.backward_for = 0.0

    def put_back(self, course: Course, point: LPoint3, sample: int) -> None:
        here = course.locate(point, sample)
        self.distance = self.on_road_distance = self.on_road_distance + course.gain(
            self.on_road.along, here.along
        )
        self.position = self.on_road = here
        self.detour = self.lost_for = self.backward_for = 0.0
        self.took_off = None

    def rejoin(self, course: Course, point: LPoint3) -> None:
        """Takes up the course wherever it is nearest. The next lap that counts starts at the line."""
        here = self.position = self.on_road = course.locate(point, course.nearest(point))
        before_the_line = here.along - course.length if course.closed else min(here.along, -1.0)
        self.distance = self.on_road_distance = len(self.lap_times) * course.length + before_the_line
        self.lost_for = self.detour = 0.0
        self.rewarded_to = self.took_off = None

    def claims(self, along: float) -> bool:
        """Whether a reward that lies there, close by, is a new one. If so, it is taken."""
        distance = self.distance + along - self.position.along
        if self.rewarded_to is not None and distance < self.rewarded_to + 1:
            return False
        self.rewarded_to = distance
        return True

    def passes_checkpoint(self, course: Course, clock: float) -> bool:
        if not course.splits:
            return False
        lap, next_split = divmod(len(self.splits), len(course.splits))
        if self.distance < lap * course.length + course.splits[next_split]:
            return False
        self.splits.append(clock)
        return True

    def completes_lap(self, course: Course, clock: float, speed: float) -> bool:
        beyond = self.distance - (len(self.lap_times) + 1) * course.length
        if beyond < 0:
            return False
        crossed = clock - min(beyond / max(speed, 1.0), 0.06)
        self.lap_times.append(round(crossed - self.lap_started, 3))
        self.lap_started = crossed
        return True
