"""What pieces do to the way that they lie on, and the streams and railways that cross it."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np

from game.track.build.shapes import smoothstep
from game.track.layout.pieces import banks
from game.track.layout.pieces.for_roads import JUMP_FOOT, SHED_LENGTH, jump_slope
from game.track.layout.ribbon import STEP, Ribbon, directions
from game.track.model import Floats, Part, Piece

RAIL_BED = 2.6
"""Metres from the middle of a railway to its edge."""
STREAM_BANK = 0.28
"""Metres that a stream's ribbon lies over its water. Land is sunk under a way, which makes its bed."""
_LEVELLING = 20.0  # m beyond a piece over which the road's own banking comes back
_SADDLE = 0.035  # of the distance between a jump's lips
_MEANDER, _MEANDER_LENGTH = 3.5, 13.0


def reshaped(ribbon: Ribbon, pieces: Sequence[Piece]) -> Ribbon:
    """Its samples stay the same ones."""
    samples = np.arange(len(ribbon.points), dtype=float)
    for piece in pieces:
        if piece.kind in ("bowl", "wall_ride", "big_jump", "ford", "crossing"):
            beyond = np.maximum(piece.start - samples, samples - piece.end) * STEP
            ribbon = replace(ribbon, tilts=ribbon.tilts * smoothstep(0, _LEVELLING, beyond))
        if wall := piece.part("wall"):
            ribbon = _widened(ribbon, wall.side, banks.WALL_OUTSIDE / 2 * banks.fullness(wall, samples))
        elif stream := piece.part("stream"):
            ribbon = replace(ribbon, points=ribbon.points - np.outer(_dip(stream, samples), (0, 0, 1)))
        elif piece.kind == "big_jump":
            ribbon = _with_jump(ribbon, piece, samples)
    return ribbon


def _widened(ribbon: Ribbon, side: int, by: Floats) -> Ribbon:
    """On one side only."""
    points = ribbon.beside(side * by)
    lefts, curvatures = directions(points, ribbon.closed)
    return replace(
        ribbon, points=points, lefts=lefts, curvatures=curvatures, half_widths=ribbon.half_widths + by
    )


def _dip(stream: Part, samples: Floats) -> Floats:
    """A bell, which is just under the water at the stream's two edges."""
    edges = (samples - stream.middle) / (stream.end - stream.middle)
    return np.asarray(stream.heights[0] / (1 - math.exp(-0.5)) * np.exp(-0.5 * edges**2))


def lips_of(jump: Piece) -> tuple[float, float]:
    """Where its table begins and ends."""
    up, down = (part for part in jump.parts if part.kind == "slope")
    return up.end, down.start


def landing_speed(jump: Piece, share: float) -> float:
    """The m/s at the lip with which a flight ends this far down the slope."""
    first, last = lips_of(jump)
    table, beyond = (last - first) * STEP, share * ((jump.end - last) * STEP - JUMP_FOOT / 2)
    # The flight drops by g t² / 2 from a line that rises as steeply as the slope falls.
    return (table + beyond) * math.sqrt(table / (table + 2 * beyond))


def _with_jump(ribbon: Ribbon, jump: Piece, samples: Floats) -> Ribbon:
    (first, last), height, void = lips_of(jump), jump.parts[0].heights[0], jump.part("void")
    length, inside = (
        (last - first) * STEP,
        np.maximum(np.minimum(samples - jump.start, jump.end - samples), 0) * STEP,
    )
    ramps = np.where(inside < JUMP_FOOT, inside**2 / (2 * JUMP_FOOT), inside - JUMP_FOOT / 2)
    rise = np.minimum(ramps * jump_slope(length), height)
    surfaces = ribbon.surfaces
    if void:
        # No road is built over water.
        surfaces = np.where((samples > void.start - 0.5) & (samples < void.end - 0.5), "water", surfaces)
    else:
        rise -= _SADDLE * length * np.sin(np.pi * np.clip((samples - first) / (last - first), 0, 1)) ** 2
    guarded = (inside > 0) & (ribbon.barriers != "wall")
    return replace(
        ribbon,
        points=ribbon.points + np.outer(rise, (0, 0, 1)),
        kickers=ribbon.kickers + rise,
        barriers=np.where(guarded, "rail", ribbon.barriers),
        surfaces=surfaces,
    )


def branches(ribbons: Mapping[str, Ribbon], pieces: Mapping[str, Sequence[Piece]]) -> Iterator[Ribbon]:
    """The streams and railways, as ways that the land is shaped to and that scenery keeps off."""
    for route, ribbon in ribbons.items():
        for piece in pieces[route]:
            if part := piece.part("stream") or piece.part("rails"):
                yield branch_of(ribbon, part)


def slope_at(ribbon: Ribbon, sample: int) -> float:
    return float(ribbon.points[sample + 1, 2] - ribbon.points[sample - 1, 2]) / (2 * STEP)


def branch_of(ribbon: Ribbon, part: Part) -> Ribbon:
    """It runs from the road's right to its left. Close to the road it leans with the road's slope."""
    sample, beyond = round(part.middle), SHED_LENGTH if part.kind == "rails" else 0.0
    first, last = part.low - beyond, part.high + beyond
    offsets = np.linspace(first, last, round((last - first) / STEP) + 1)
    away = np.abs(offsets) - ribbon.half_widths[sample]
    ahead, half_widths, lift = np.zeros(len(offsets)), np.full(len(offsets), RAIL_BED), 0.0
    if part.kind == "stream":
        ahead = _MEANDER * np.sin(offsets / _MEANDER_LENGTH) * smoothstep(2, 20, away)
        half_widths = np.maximum(
            (part.end - part.start) * STEP / 2 * (0.8 - 0.45 * smoothstep(0, 22, away)), 3
        )
        lift = part.heights[0] + STREAM_BANK
    plan = np.outer(offsets, ribbon.lefts[sample]) + np.outer(ahead, ribbon.forwards[sample])
    points = ribbon.points[sample] + np.insert(plan, 2, lift, axis=1)
    lefts, curvatures = directions(points, False)
    tilts = -slope_at(ribbon, sample) * (1 - smoothstep(6, 24, away))
    plain = ribbon.part(np.full(len(offsets), sample))
    return replace(
        plain, points=points, lefts=lefts, curvatures=curvatures, half_widths=half_widths, tilts=tilts
    )
