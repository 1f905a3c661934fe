"""Makes whole lines of what a file holds, and takes the one that was asked for or the likeliest circuit."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from pathlib import Path

import numpy as np

from game.files.errors import InputError, quoted
from game.files.table import Floats
from game.importers.circuit.joining import LOOP_WORTH, SHORT_PAUSE, is_loop, separate_loops, whole_lines
from game.importers.circuit.line import (
    CentreLine,
    Drawing,
    Polyline,
    check_degrees,
    filled,
    length_along,
    middle_of,
    projected,
)
from game.language import translatable
from game.language.remarks import Remark

MOST_LISTED = 6
"""How many of the other lines a notice names."""
_WIDEST_CIRCUIT = 60_000.0
_WIDEST_ROAD = 50.0
_AREA_DEGREES = 0.25


def line_of_drawing(path: Path, drawing: Drawing, part: int | None) -> CentreLine:
    everything = np.vstack([ring for each in drawing.pieces for ring in (each.points, *(each.holes or ()))])
    whole = CentreLine(path, everything[:, :2], everything[:, 4], counted=drawing.counted)
    if drawing.in_degrees:
        check_degrees(whole)
    for row in np.flatnonzero(np.abs(np.nan_to_num(everything[:, :3])).max(axis=1) > 1e8)[:1]:
        raise whole.error("has a number that is too large to be metres.", whole.lines[row])
    areas = _areas_in_metres(drawing.pieces) if drawing.in_degrees else [drawing.pieces]
    lines = sorted((line for area in areas for line in whole_lines(area)), key=lambda line: line.points[0, 4])
    chosen = _chosen(replace(whole, notices=drawing.notices), lines, part)
    # Google Earth gives the points that were added by hand a height of 0.
    if chosen.heights is not None and np.abs(np.median(chosen.heights)) > 30:
        chosen.heights = filled(np.where(chosen.heights == 0, np.nan, chosen.heights))
    return chosen


def line_of_table(table: CentreLine, part: int | None) -> CentreLine:
    extras = (
        np.full(len(table.plan), np.nan) if each is None else each for each in (table.heights, table.widths)
    )
    points = np.column_stack([np.clip(table.plan, -1e9, 1e9), *extras, table.lines])
    return _chosen(table, [Polyline(each) for each in separate_loops(points)], part)


def _areas_in_metres(pieces: Sequence[Polyline]) -> list[list[Polyline]]:
    """A collection spans the world, so each group of neighbours is projected about its own middle."""
    areas: dict[tuple[int, int], list[Polyline]] = {}
    for piece in pieces:
        east, north = map(int, piece.points[len(piece.points) // 2, :2] // _AREA_DEGREES)
        around = product((east, east - 1, east + 1), (north, north - 1, north + 1))
        areas.setdefault(next((cell for cell in around if cell in areas), (east, north)), []).append(piece)
    for area in areas.values():
        middle = middle_of(np.vstack([piece.points for piece in area]))
        for piece in area:
            for ring in (piece.points, *(piece.holes or ())):
                ring[:, :2] = projected(ring, middle)
    return list(areas.values())


def _chosen(source: CentreLine, lines: list[Polyline], part: int | None) -> CentreLine:
    # A start line or a sector's mark is drawn with two points.
    lines = [line for line in lines if len(line.points) > 2] or lines[:1]
    labels = tuple(_label(line) for line in lines)
    notices = list(source.notices)
    if part is None:
        scores = [_likelihood(line) for line in lines]
        part = next(at for at, score in enumerate(scores, 1) if score >= 0.99 * max(scores))
        if len(lines) > 1:
            notices.append(
                f"of its {len(lines)} lines, the likeliest was taken: {part} ({labels[part - 1]}). "
                f"--part picks another: {_listed(labels, part)}."
            )
    elif not 1 <= part <= len(lines):
        has = f"{len(lines)} lines" if len(lines) > 1 else "one line"
        raise InputError(
            source.path, f"has {has}, so there is no --part {part}. Choose from: {_listed(labels)}."
        )
    line = lines[part - 1]
    points = line.points
    if line.notice:
        notices.append(line.notice)
    if line.joined > 1:
        notices.append(
            Remark(
                f"{line.joined} pieces that meet end to end were joined.",
                translatable("Pieces that meet end to end were joined."),
            )
        )
    if line.widest_pause > SHORT_PAUSE:
        notices.append(
            Remark(
                f"the recording has a gap of {line.widest_pause:.0f} m, which a straight now spans.",
                translatable("A gap of {length} m was closed."),
                length=line.widest_pause,
            )
        )
    if line.holes and (between := _between_edges(points, max(line.holes, key=length_along))) is not None:
        notices.append(
            Remark(
                "it is a polygon with a hole, whose two rings were taken as the road's edges.",
                translatable("Its two outlines were taken as the road's edges."),
            )
        )
        points = between
    return replace(
        source,
        plan=points[:, :2],
        heights=filled(points[:, 2]),
        widths=filled(points[:, 3]),
        lines=points[:, 4],
        notices=notices,
        name=line.name,
        part=part,
        parts=labels,
        is_recording=source.is_recording or line.is_recording,
    )


def _label(line: Polyline) -> str:
    length = length_along(np.vstack([line.points, line.points[:1]]) if is_loop(line.points) else line.points)
    return f"{quoted(line.name)}, {length:.0f} m" if line.name else f"{length:.0f} m"


def _listed(labels: Sequence[str], but: int = 0) -> str:
    others = [f"{number} ({each})" for number, each in enumerate(labels, 1) if number != but]
    more = f", and {len(others) - MOST_LISTED} more" if len(others) > MOST_LISTED else ""
    return ", ".join(others[:MOST_LISTED]) + more


def _likelihood(line: Polyline) -> float:
    """A circuit is long and closed. A polygon may be only its grounds, and a vast line the way there."""
    score = length_along(line.points) * (LOOP_WORTH if is_loop(line.points) else 1)
    if line.holes == []:
        score /= 2
    if line.side_road:
        score /= 100
    if (
        len(line.points)
        and np.ptp(np.quantile(line.points[:, :2], (0.1, 0.9), axis=0), axis=0).max() > _WIDEST_CIRCUIT
    ):
        score /= 10_000
    return score


def _between_edges(outer: Floats, inner: Floats) -> Floats | None:
    """The centre line and widths of a road drawn as an area. None if the hole is not the road's infield."""
    if length_along(inner) < length_along(outer) / 2:
        return None
    outer, inner = _evenly(outer, 1500), _evenly(inner, 6000)
    across = np.array([inner[np.hypot(*(inner[:, :2] - point).T).argmin(), :2] for point in outer[:, :2]])
    outer[:, 3] = np.hypot(*(across - outer[:, :2]).T)
    outer[:, :2] = (outer[:, :2] + across) / 2
    return outer if np.quantile(outer[:, 3], 0.9) < _WIDEST_ROAD else None


def _evenly(ring: Floats, count: int) -> Floats:
    along = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(ring[:, :2], axis=0).T))])
    wanted = np.linspace(0, along[-1], count)
    return np.column_stack([np.interp(wanted, along, column) for column in ring.T])
