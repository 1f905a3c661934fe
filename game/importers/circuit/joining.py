"""Puts a file's pieces together into whole lines. Everything here is in one plane of metres."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, starmap

import numpy as np

from game.files.table import Floats
from game.importers.circuit.line import Polyline, length_along

LOOP_WORTH = 3
"""A loop is as likely to be the circuit as an open line of this many times its length."""
SHORT_PAUSE, _LONG_PAUSE = 60.0, 2000.0
_LOOP_GAP = 0.06
"""The ends of a loop lie closer together than this share of its length."""
_NEAR = 15.0
"""Ends this close were meant to meet."""
_SHARPEST_JOINT = math.radians(150)
_TURN_COST, _GAP_COST = 300.0, 10.0
"""Metres taken off a way's score for each radian and metre at its joints: a pit lane branches off."""
_MOST_SEARCHED, _MOST_STEPS = 400, 200_000

Step = tuple[int, bool]
"""A piece's index, and whether it is followed backward."""


def is_loop(points: Floats) -> bool:
    length = length_along(points)
    return len(points) > 3 and math.dist(points[0, :2], points[-1, :2]) < _LOOP_GAP * length


def separate_loops(points: Floats) -> list[Floats]:
    """Splits a table that lists one whole loop after another."""
    steps = np.hypot(*np.diff(points[:, :2], axis=0).T)
    if len(steps) < 8:
        return [points]
    jumps = np.flatnonzero(steps > max(100.0, 8 * float(np.median(steps)))) + 1
    loops = np.split(points, jumps[:100])
    return loops if all(is_loop(each) and length_along(each) > 100 for each in loops) else [points]


def whole_lines(pieces: Sequence[Polyline]) -> list[Polyline]:
    """In the order of the file."""
    lines = _without_pauses(pieces)
    whole = [each for each in lines if _is_whole(each)]
    for side_road in (False, True):
        rest = _chained([each for each in lines if not _is_whole(each) and each.side_road == side_road])
        whole += [each for each in rest if _is_whole(each)]
        whole += _best_ways([each for each in rest if not _is_whole(each)])
    return sorted(whole, key=lambda each: each.points[:, 4].min())


def _is_whole(piece: Polyline) -> bool:
    return piece.holes is not None or (_gap(piece, piece) < _NEAR and is_loop(piece.points))


def _without_pauses(pieces: Sequence[Polyline]) -> list[Polyline]:
    """Joins the stretches of a recording, unless the logger was taken somewhere else between them."""
    groups, length = [[pieces[0]]], length_along(pieces[0].points)
    for before, piece in pairwise(pieces):
        own, gap = length_along(piece.points), _gap(before, piece)
        a_loop = is_loop(piece.points) or _gap(before, groups[-1][0]) < _LOOP_GAP * length
        if piece.recording is None or before.recording is None or piece.side_road != before.side_road:
            goes_on = False
        elif piece.recording != before.recording:
            goes_on = gap < SHORT_PAUSE and not a_loop
        else:
            goes_on = gap < SHORT_PAUSE or (not a_loop and gap < min(_LONG_PAUSE, (length + own) / 2))
        if not goes_on:
            groups.append([])
            length = 0.0
        groups[-1].append(piece)
        length += own
    return [
        replace(
            group[0],
            points=np.vstack([each.points for each in group]),
            widest_pause=max(starmap(_gap, pairwise(group)), default=0.0),
        )
        for group in groups
    ]


def _gap(before: Polyline, after: Polyline) -> float:
    return math.dist(before.points[-1, :2], after.points[0, :2])


def _chained(pieces: list[Polyline]) -> list[Polyline]:
    """Joins pieces where exactly two ends lie on the very same spot."""
    starting: dict[tuple[float, ...], list[Step]] = defaultdict(list)
    for step in _steps(pieces):
        starting[_start_point(pieces, step)].append(step)
    used: set[int] = set()

    def onward(step: Step) -> Iterator[Step]:
        while len(meeting := starting[_start_point(pieces, _turned(step))]) == 2:
            step = meeting[meeting[0] == _turned(step)]
            if step[0] in used:
                return
            used.add(step[0])
            yield step

    chains = []
    for index in range(len(pieces)):
        if index not in used:
            used.add(index)
            ahead, behind = list(onward((index, False))), list(onward((index, True)))
            chains.append(_joined(pieces, [*map(_turned, behind[::-1]), (index, False), *ahead]))
    return chains


def _best_ways(pieces: list[Polyline]) -> list[Polyline]:
    """Where roads branch or only nearly meet, takes the best way through them, then the best of the rest."""
    if len(pieces) > _MOST_SEARCHED:
        return pieces
    joints, lengths = _joints(pieces), [length_along(each.points) for each in pieces]
    left, ways, budget = set(range(len(pieces))), [], _MOST_STEPS
    while left and budget > 0:
        stack: list[tuple[float, tuple[Step, ...]]]
        stack = sorted((lengths[step[0]], (step,)) for step in joints if step[0] in left)
        best_score, best = stack[-1]
        while stack and budget > 0:
            score, way = stack.pop()
            following = joints[way[-1]]
            budget -= 1 + len(following)
            total = LOOP_WORTH * (score - following[way[0]]) if way[0] in following else score
            if total > best_score:
                best_score, best = total, way
            stack += sorted(
                (score + lengths[step[0]] - cost, (*way, step))
                for step, cost in following.items()
                if step[0] in left and step not in way and _turned(step) not in way
            )
        ways.append(_joined(pieces, best))
        left -= {index for index, _ in best}
    return ways + [pieces[index] for index in sorted(left)]


def _joints(pieces: list[Polyline]) -> dict[Step, dict[Step, float]]:
    """For each step, those that can follow it and what each joint costs."""
    steps = _steps(pieces)
    starts = np.array([_points(pieces, step)[0, :2] for step in steps])
    headings = [_heading(_points(pieces, step)) for step in steps]
    joints: dict[Step, dict[Step, float]] = {}
    for at, step in enumerate(steps):
        gaps, following = np.hypot(*(starts - starts[at]).T), {}
        for other in np.flatnonzero(gaps < _NEAR).tolist():
            turn = abs((headings[other] - headings[at]) % math.tau - math.pi)
            if turn < _SHARPEST_JOINT:
                following[steps[other]] = _TURN_COST * turn + _GAP_COST * float(gaps[other])
        # The cost only chooses between branches. A road that can go only one way loses nothing by it.
        cheapest = min(following.values(), default=0.0)
        joints[_turned(step)] = {other: cost - cheapest for other, cost in following.items()}
    return joints


def _heading(points: Floats) -> float:
    """Of a line's start, taken far enough along it that a shaky first point does not matter."""
    away = points[:, :2] - points[0, :2]
    east, north = away[np.argmax(np.hypot(*away.T) > 10) or -1]
    return math.atan2(north, east)


def _steps(pieces: list[Polyline]) -> list[Step]:
    return [(index, backward) for index in range(len(pieces)) for backward in (False, True)]


def _turned(step: Step) -> Step:
    return step[0], not step[1]


def _points(pieces: list[Polyline], step: Step) -> Floats:
    return pieces[step[0]].points[:: -1 if step[1] else 1]


def _start_point(pieces: list[Polyline], step: Step) -> tuple[float, ...]:
    return tuple(_points(pieces, step)[0, :2].tolist())


def _joined(pieces: list[Polyline], way: Sequence[Step]) -> Polyline:
    """It runs the way that most of it was drawn, and a loop starts with its first piece in the file."""
    if sum(length_along(pieces[index].points) * (-1 if backward else 1) for index, backward in way) < 0:
        way = [_turned(step) for step in way[::-1]]
    if math.dist(_start_point(pieces, way[0]), _start_point(pieces, _turned(way[-1]))) < _NEAR:
        first = way.index(min(way))
        way = [*way[first:], *way[:first]]
    names = {pieces[index].name for index, _ in way}
    return replace(
        pieces[way[0][0]],
        points=np.vstack([_points(pieces, step) for step in way]),
        name=names.pop() if len(names) == 1 else "",
        widest_pause=max(pieces[index].widest_pause for index, _ in way),
        joined=sum(pieces[index].joined for index, _ in way),
    )
