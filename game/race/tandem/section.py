"""The stretch of road on which a tandem battle is judged."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
from panda3d.core import LPoint3

from game.race.ai.corners import CourseCorner, find_corners
from game.race.road.course import Course
from game.track.layout.ribbon import directions, smoothed

USUAL_LENGTH, RUN_UP, RUN_OFF = 340.0, 70.0, 30.0
_SHORTEST = 10.0
_UNFAIR = ("crossing", "big_jump", "vent", "pillars")
_NEAR_A_BEND = 25.0  # m
_WIDEST_CORNER = 75.0  # m of radius
_LONGEST_SHARE = 0.45
"""The most of a loop that a section may take, so that ahead and behind cannot be mixed up."""
_PACE_FORCE, _PACE_BRAKING, _FASTEST_PACE = 18.0, 5.0, 28.0  # m/s², m/s², m/s


class Bend(NamedTuple):
    """A corner that must be drifted. `start` and `end` are metres into the section."""

    start: float
    end: float
    side: int
    zone: LPoint3
    """The marked place that the leader should slide through."""


class Section:
    def __init__(
        self,
        course: Course,
        chosen: tuple[float, float, float] | None = None,
        slowness: float = 1.0,
        earliest: int = 0,
    ) -> None:
        """`chosen` is the x and y of its middle, and its length. Unset, it is the road's best stretch.

        `slowness` is the cars' in `CLASS_LAPS`. At a faster class's pace, flat out would be no fault.
        On an open road, its run-up starts no sooner than the sample `earliest`.
        """
        self.course, self._earliest = course, max(earliest, course.route.start)
        line = course.route.points[:, :2] + course.lefts * course.line_offsets[:, None]
        curvatures = smoothed(directions(line, course.closed)[1], 2.0, course.closed)
        corners = find_corners(
            curvatures, np.abs(curvatures) > 1 / _WIDEST_CORNER, course.step, course.closed
        )
        room = course.length * _LONGEST_SHARE if course.closed else course.length - RUN_UP / 2 - RUN_OFF
        self.length = max(min(chosen[2] if chosen else USUAL_LENGTH, room), _SHORTEST)
        self._samples = round(self.length / course.step)
        if chosen:
            middle = int(np.square(line - chosen[:2]).sum(axis=1).argmin())
            self.first = self._in_range(middle - self._samples // 2)
        else:
            entries = [corner.first - round(15 / course.step) for corner in corners] or [0]
            self.first = max(
                map(self._in_range, entries), key=lambda at: self._merit(at, corners, curvatures)
            )
        self.bends = [self._bend(corner) for corner in self._corners_from(self.first, corners)]
        self._paces = [pace / slowness for pace in self._plan_the_pace(curvatures)]

    def _in_range(self, sample: int) -> int:
        course = self.course
        if course.closed:
            return sample % course.count
        latest = course.route.finish - self._samples - round(RUN_OFF / course.step)
        return max(min(sample, latest), self._earliest + round(RUN_UP / 2 / course.step))

    def _corners_from(self, first: int, corners: list[CourseCorner]) -> list[CourseCorner]:
        """Those that lie wholly in a section that starts at this sample, with samples counted from it."""
        starts = (((each.first - first) % self.course.count, each) for each in corners)
        moved = (CourseCorner(start, start + each.last - each.first, each.side) for start, each in starts)
        return sorted(each for each in moved if each.last <= self._samples)

    def _merit(self, first: int, corners: list[CourseCorner], curvatures: np.ndarray) -> float:
        """Metres of corner: more for changes of side, less for a bent run-up, a jump or a hazard."""
        course, inside = self.course, self._corners_from(first, corners)
        changes = sum(a.side != b.side for a, b in pairwise(inside))
        run_up = [course.shifted(first, -back) for back in range(round(RUN_UP / course.step))]
        heights = [course.z[course.shifted(first, step)] for step in range(self._samples)]
        bumps = float(np.abs(np.diff(heights, 2)).max(initial=0))
        cornering = sum(each.last - each.first for each in inside) * course.step
        turning = float(np.abs(curvatures[run_up]).sum()) * course.step
        driven = {*run_up, *(course.shifted(first, step) for step in range(self._samples))}
        hazards = sum(
            piece.kind in _UNFAIR and not driven.isdisjoint(range(int(piece.start), int(piece.end) + 1))
            for piece in course.route.pieces
        )
        return cornering + 40 * changes - 150 * turning - 400 * bumps - 2000 * hazards

    def _bend(self, corner: CourseCorner) -> Bend:
        course = self.course
        apex = course.shifted(self.first, (corner.first + corner.last) // 2)
        zone = course.point(apex, float(course.line_offsets[apex]))
        return Bend(corner.first * course.step, corner.last * course.step, corner.side, zone)

    def _plan_the_pace(self, curvatures: np.ndarray) -> list[float]:
        course = self.course
        samples = [course.shifted(self.first, step) for step in range(self._samples + 1)]
        grips = np.array([course.surfaces[course.route.surfaces[sample]].grip for sample in samples])
        cornering = np.sqrt(_PACE_FORCE * grips / np.maximum(np.abs(curvatures[samples]), 1e-4))
        paces: list[float] = np.minimum(cornering, _FASTEST_PACE * np.sqrt(grips)).tolist()
        # It changes gently both ways, so that a chaser can keep to it.
        for order in (range(len(paces) - 1, 0, -1), range(len(paces) - 1)):
            for at in order:
                reach = (paces[at] ** 2 + 2 * _PACE_BRAKING * course.step) ** 0.5
                paces[at + order.step] = min(paces[at + order.step], reach)
        return paces

    def metres_in(self, along: float) -> float:
        """Negative on the run-up."""
        course = self.course
        return course.gain(course.distances[self.first], along)

    def sample_at(self, metres: float) -> int:
        return self.course.shifted(self.first, round(metres / self.course.step))

    def pace(self, metres: float) -> float:
        """The m/s of a lead that earns all the points for speed, and can be chased."""
        return self._paces[min(max(round(metres / self.course.step), 0), len(self._paces) - 1)]

    def turns_near(self, metres: float, side: int) -> bool:
        """Whether a slide to that side belongs to a bend."""
        return any(
            bend.side == side and bend.start - _NEAR_A_BEND <= metres <= bend.end + _NEAR_A_BEND
            for bend in self.bends
        )

    def bend_at(self, metres: float) -> int | None:
        """A place in `bends`."""
        return next((at for at, bend in enumerate(self.bends) if bend.start <= metres <= bend.end), None)
