"""Compares the road that was built with the file's own points, and says where they differ."""

import numpy as np

from game.importers.circuit.line import CentreLine
from game.language import translatable
from game.language.remarks import Remark, reworded
from game.track.importing.scaling import full_size, scale_advice
from game.track.importing.tracing import TracedRoad
from game.track.layout.crossings import place_name
from game.track.layout.nearest import DiscTree
from game.track.model import Floats

FURTHEST = 15.0
_STATED_CHANGE = 0.01
_MOST_LISTED = 8
_MODEL_WIDTH = 4.0


def far_points(line: CentreLine, road: TracedRoad, built: Floats) -> list[str]:
    """A notice for each stretch of the file that lies further from the road than `FURTHEST`."""
    points = road.source
    gaps = np.hypot(*(points[:, :2] - built[DiscTree(built, np.zeros(len(built))).nearest(points), :2]).T)
    far = np.flatnonzero(gaps > FURTHEST)
    runs = np.split(far, np.flatnonzero(np.diff(far) > 3) + 1)
    worst = sorted((int(run[gaps[run].argmax()]) for run in runs if len(run)), key=lambda at: -gaps[at])
    notices: list[str] = [
        Remark(
            f"{line.place(points[at, 4])}, at {place_name(points[at])}, lies {gaps[at]:.0f} m from the road.",
            translatable("In places the road lies up to {distance} m from the file's line."),
            distance=gaps.max(),
        )
        for at in sorted(worst[:_MOST_LISTED])
    ]
    if rest := worst[_MOST_LISTED:]:
        places = ", ".join(f"{line.place(points[at, 4])} ({gaps[at]:.0f} m)" for at in rest[:40])
        notices.append(
            Remark(
                f"{len(rest)} more places lie off the road: {places}{', ...' if rest[40:] else '.'}",
                translatable("In places the road lies up to {distance} m from the file's line."),
                distance=gaps.max(),
            )
        )
    return notices


def length_change(road: TracedRoad, built_length: float) -> str:
    """A sentence, if the road is not as long as the file has it."""
    loss = 1 - built_length / road.file_length
    if abs(loss) <= _STATED_CHANGE:
        return ""
    change = f"{abs(loss):.1%} {'shorter' if loss > 0 else 'longer'}"
    return Remark(
        f"the road is {change} than its line: {road.file_length:.0f} m became {built_length:.0f} m.",
        translatable("The file's line is {before} m long, and the road {after} m."),
        before=road.file_length,
        after=built_length,
    )


def model_scale(line: CentreLine, road: TracedRoad) -> float | None:
    """The scale for the file, if its line is short, and too narrow or too tight for a car."""
    narrow = line.widths is not None and np.median(line.widths) < _MODEL_WIDTH
    return full_size(line, road.file_length) if narrow or road.is_cramped else None


def size_notices(line: CentreLine, road: TracedRoad, built_length: float) -> list[str]:
    change = length_change(road, built_length)
    if scale := model_scale(line, road):
        advice = scale_advice(line, road.file_length, scale)
        return [reworded(advice, f"{change or 'it is small for a car.'} {advice}")]
    return [change] if change else []
