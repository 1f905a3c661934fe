"""The arrow that calls the next corner: which way it goes, how far round, and how tight it is."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from panda3d.core import LPoint3

from game.language import pgettext
from game.race.ai.corners import find_corners
from game.race.road.course import Course
from game.track.layout.ribbon import smoothed
from game.track.model import Track, Vector
from game.ui.ceremony.captions import DOT
from game.ui.hud.lettering import write
from game.ui.style import ACCENT, GOOD, INK, PAPER, RED, YELLOW, Colour
from game.ui.widgets import shapes
from game.ui.widgets.canvas import CENTRE, Canvas

HEIGHT = 92
"""Of the arrow with its words, in a whole window."""
_GENTLEST = 170.0  # m of radius
_GRADES = ((27.0, "Tight"), (46.0, "Medium"), (80.0, "Open"), (math.inf, "Fast"))
"""Each is for a radius under so many metres."""
_COLOURS: dict[str, Colour] = {"Hairpin": RED, "Tight": ACCENT, "Medium": YELLOW, "Open": GOOD, "Fast": PAPER}
_HAIRPIN_RADIUS, _HAIRPIN_TURN = 32.0, 140.0  # m, degrees
_LONG = 110.0  # m
_TIGHTENING = 1.5  # times the curvature of its first half
_LEAD_TIME, _LEAST_LEAD = 3.5, 70.0  # s, m
_FOLLOWS_WITHIN = 30.0  # m
_NAME_REACH = 5  # samples


class Call(NamedTuple):
    start: float
    """Metres from the start line, like `end`."""
    end: float
    turn: float
    """Degrees to the left."""
    grade: str
    note: str
    name: str

    @property
    def words(self) -> str:
        grade = {
            "Hairpin": pgettext("corner", "Hairpin"),
            "Tight": pgettext("corner", "Tight"),
            "Medium": pgettext("corner", "Medium"),
            "Open": pgettext("corner", "Open"),
            "Fast": pgettext("corner", "Fast"),
        }[self.grade]
        notes = {"tightens": pgettext("corner", "Tightens"), "long": pgettext("corner", "Long")}
        return grade + DOT + notes[self.note] if self.note else grade


def find_calls(course: Course, names: Sequence[tuple[str, Vector]] = ()) -> list[Call]:
    """From the road's middle, so that they are the same for every vehicle."""
    curvatures = smoothed(np.array(course.curvatures), 2, course.closed)
    named = [(name, course.nearest(LPoint3(*place))) for name, place in names]
    calls = []
    for first, last, _ in find_corners(
        curvatures, np.abs(curvatures) > 1 / _GENTLEST, course.step, course.closed
    ):
        bends = curvatures[np.arange(first, last + 1) % course.count]
        turn, radius = math.degrees(bends.sum() * course.step), 1 / np.abs(bends).max()
        grade = next(word for widest, word in _GRADES if radius < widest)
        grade = "Hairpin" if radius < _HAIRPIN_RADIUS and abs(turn) > _HAIRPIN_TURN else grade
        start, length = course.distances[first], (last - first) * course.step
        tightens = _TIGHTENING * np.abs(bends[: len(bends) // 2 + 1]).max() < 1 / radius
        note = "tightens" if tightens else "long" if length > _LONG and grade != "Hairpin" else ""
        reach = last - first + 2 * _NAME_REACH
        name = next((name for name, at in named if (at - first + _NAME_REACH) % course.count <= reach), "")
        if course.closed or 0 < start < course.length:
            calls.append(Call(start, start + length, turn, grade, note, name))
    return calls


class CornerCalls:
    def __init__(self, course: Course, names: Sequence[tuple[str, Vector]]) -> None:
        self._calls = find_calls(course, names)
        if course.closed:
            lap = course.length
            self._calls += [each._replace(start=each.start + lap, end=each.end + lap) for each in self._calls]
        # A call gives way to the next once its corner is well begun.
        self._until = [each.start + min((each.end - each.start) / 3, 20) for each in self._calls]

    def coming(self, along: float, speed: float) -> list[Call]:
        """The next corner once it is near, and the one after it if that follows at once."""
        at = bisect_right(self._until, along)
        calls = self._calls[at : at + 2]
        if not calls or calls[0].start - along > max(_LEAD_TIME * speed, _LEAST_LEAD):
            return []
        return calls if calls[-1].start - calls[0].end < _FOLLOWS_WITHIN else calls[:1]


def draw_calls(
    canvas: Canvas, calls: Sequence[Call], track: Track, middle: float, top: float, scale: float
) -> None:
    for call, right, size in zip(calls, (0, 64 * scale), (25 * scale, 14 * scale), strict=False):
        canvas.add(_arrow(middle + right, top + 28 * scale, size, call.turn, _COLOURS[call.grade]))
    for call in calls[:1]:
        y = top + 72 * scale
        write(canvas, call.words, middle, y, round(11 + 7 * scale), PAPER, CENTRE, 200)
        write(canvas, track.shown(call.name), middle, y + 19, 13, PAPER, CENTRE, 200)


@lru_cache(8)
def _arrow(x: float, y: float, reach: float, turn: float, colour: Colour) -> bytes:
    """It bends as far as the road does, and fits within `reach` of its middle."""
    angle = math.radians(min(abs(turn), 180))
    headings = np.concatenate([np.zeros(7), np.linspace(0, angle, 12), np.full(5, angle)])
    shaft = np.cumsum(np.column_stack([-np.sin(headings), -np.cos(headings)]), axis=0)
    barbs = [shaft[-1] + 4.4 * np.array([math.sin(angle + by), math.cos(angle + by)]) for by in (-0.75, 0.75)]
    points = np.vstack([shaft, barbs[0], shaft[-1], barbs[1]]) * (math.copysign(1, turn), 1)
    points = (
        (points - (points.min(axis=0) + points.max(axis=0)) / 2) * 2 * reach / np.ptp(points, axis=0).max()
    )
    lines = np.split(points + np.array([x, y]), [len(shaft)])
    strokes = (INK, 0.3 * reach + 4), (colour, 0.3 * reach)
    return b"".join(shapes.path(line, *stroke) for stroke in strokes for line in lines)
