"""Ledges, doors and stairs that let one kind through and stop the others.

Every walker strides up a `STEP`, which stops a car and a hover craft. It jumps a `LEAP` and a `GAP`, which
stop the driver on foot. Only the driver fits through a `DOOR`.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise

import numpy as np

from tools.modelling import Material, Shape, ball, glow, hull, join, matte
from tools.props.common import DARK
from tools.props.details import block_of, faces, rod

STEP, LEAP, GAP = 0.8, 2.0, 6.5
DOOR = 1.2, 2.3
Way = list[tuple[float, float, float]]
"""Places on the ground to pass in turn, in a prop's own axes."""
_WALKERS, _ON_FOOT = matte("#ffd23c"), matte("#9a6cf0")
"""As the rings that start their challenges."""
_STAIR_WIDTH, _PARAPET = 1.8, 1.05


def rising(plan: Iterable[Sequence[float]], rises: Sequence[float] = (STEP, STEP, LEAP)) -> Way:
    """Each place higher than the last, by the rises in turn."""
    places = list(plan)
    tops = np.cumsum(np.resize(rises, len(places)))
    return [(float(x), float(y), float(top)) for (x, y), top in zip(places, tops, strict=True)]


def waymarks(way: Way, before: float = 0.0) -> Shape:
    """A yellow arrow on each ledge, `before` metres short of its middle, that points to the next."""
    wing = faces([(0, 0, 0), (0.9, -0.8, 0), (0.9, -0.2, 0), (0, 0.6, 0)], _WALKERS).mirrored()
    return join(
        wing.moved(y=-before).turned(z=np.degrees(np.arctan2(x - to[0], to[1] - y))).moved(x, y, z + 0.06)
        for (x, y, z), to in pairwise(way)
    )


def doorway(across: tuple[float, float], top: float, material: Material, thick: float = 0.5) -> Shape:
    """A wall along X with a door at the origin, in a violet frame under a lamp."""
    half, high, along = DOOR[0] / 2, DOOR[1], (-thick / 2, thick / 2)
    proud = -thick / 2 - 0.08, thick / 2 + 0.08
    return join(
        [
            block_of((across[0], -half - 0.15), along, (-1, top), material),
            block_of((half + 0.15, across[1]), along, (-1, top), material),
            block_of((-half - 0.15, half + 0.15), along, (high + 0.15, top), material),
            block_of((half, half + 0.15), proud, (-1, high), _ON_FOOT).mirrored(),
            block_of((-half - 0.15, half + 0.15), proud, (high, high + 0.15), _ON_FOOT),
            ball(0.22, glow("#d8c0ff"), (0, -thick / 2 - 0.2, high + 0.5), 4),
        ]
    )


def _slab(
    start: Sequence[float], end: Sequence[float], along: Sequence[float], up: Sequence[float], material
):
    """From one (x, z) to another. `up` are its heights over that line."""
    return hull([(x, y, z + lift) for x, z in (start, end) for y in along for lift in up], material)


def winding_stair(half: float, flights: int, rise: float, material: Material) -> tuple[Shape, Shape]:
    """Round a square tower, from a door at its front left corner to a gallery. Its body, and its treads."""
    outer, parts, treads = half + _STAIR_WIDTH, [], []
    floor, edge, rail = (-outer, -half), (-outer - 0.2, -outer), (-0.35, _PARAPET)
    for at in range(flights + 2):
        low, high = (rise * min(each, flights) for each in (at, at + 1))
        flight = [
            _slab((-half, low), (half, high), floor, (-0.35, 0), material),
            _slab((half, high), (outer, high), floor, (-0.35, 0), material),
            _slab((-half, low), (half, high), edge, rail, material),
            _slab((half, high), (outer, high), edge, rail, material),
            _slab((outer, high), (outer + 0.2, high), (-outer - 0.2, -half), rail, material),
        ]
        if at == flights + 1:
            flight.append(_slab((half, high), (outer + 0.2, high), (-half, 0.2 - half), rail, material))
        parts.append(join(flight).turned(z=90 * at))
        if high > low:
            lines = np.linspace((-half, low), (half, high), round(rise / 0.35), False)
            nosings = [
                [(x + dx, y, z + 0.03 + dx * rise / half / 2) for dx, y in ((0, -outer), (0.12, -outer))]
                + [(x + dx, -half, z + 0.03 + dx * rise / half / 2) for dx in (0.12, 0)]
                for x, z in lines
            ]
            treads.append(faces(nosings, material, 0.45).turned(z=90 * at))
        lamp = ball(0.2, glow("#ffd68a"), (outer + 0.1, -outer - 0.1, high + 2), 4)
        post = rod((outer + 0.1, -outer - 0.1, high + 1), (outer + 0.1, -outer - 0.1, high + 2), 0.05, DARK)
        treads.append((lamp + post).turned(z=90 * at))
    gate = doorway((-_STAIR_WIDTH / 2, _STAIR_WIDTH / 2 + 0.2), 3.2, material).turned(z=-90)
    return join(parts) + gate.moved(-half - 0.25, -half - _STAIR_WIDTH / 2), join(treads)


def winding_way(half: float, flights: int, rise: float, foot: Sequence[float] = (0, 0, 0)) -> Way:
    """From before the door of a `winding_stair` that stands at `foot`, to the end of its gallery."""
    middle = half + _STAIR_WIDTH / 2
    corners = [(middle, -middle), (middle, middle), (-middle, middle), (-middle, -middle)]
    way = [(-half - 2.2, -middle, 0), (-half + 0.3, -middle, 0)]
    way += [(*corners[at % 4], rise * min(at + 1, flights)) for at in range(flights + 2)]
    return [(x + foot[0], y + foot[1], z + foot[2]) for x, y, z in way]
