"""The props of one square as one mesh, which still knows whose each triangle is."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from game.race.jobs import Job
from game.track.build.shapes import Geometry, joined
from game.track.model import Copies, Flags, Indices
from game.view.world.gaps import Share
from game.view.world.painter import Painter
from game.view.world.small_parts import seen_from

Placements = list[tuple[Copies, Indices]]


class _Stamp(NamedTuple):
    """One of a prop's meshes, for some of its copies."""

    copies: Copies
    members: Indices
    detail: str
    vertex_count: int
    triangle_count: int


class Batch(NamedTuple):
    stamps: list[_Stamp]
    rows: np.ndarray
    triangles: np.ndarray

    @property
    def shares(self) -> list[Share]:
        return [(each.copies, each.members, each.vertex_count) for each in self.stamps]

    def by_triangle(self, find: Callable[[Copies, Indices], ArrayLike]) -> np.ndarray:
        """`find` gives a value for each of some copies."""
        return np.concatenate(
            [
                np.repeat(find(copies, members), triangles // len(members), axis=0)
                for copies, members, _, _, triangles in self.stamps
            ]
        )

    def seen_from(self, distance: float) -> Flags:
        """The triangles of the parts that are large enough."""
        return np.concatenate(
            [seen_from(distance, each.copies, each.members, each.detail) for each in self.stamps]
        )


def batch_of(painter: Painter, square: list[Placements], details: Sequence[str]) -> Job[Batch | None]:
    """None if no prop has such a mesh. It yields after each prop in full, and after each small square."""
    stamps, parts = list[_Stamp](), list[Geometry]()
    for placements in square:
        pieces = []
        for copies, members in placements:
            for detail in details:
                if piece := painter.props(copies, detail, members):
                    pieces.append(piece)
                    stamps.append(_Stamp(copies, members, detail, len(piece[0]), len(piece[1])))
            if "near" in details:
                yield
        if pieces:
            # Before squares are merged, since the work is that of all their lamps for each vertex.
            parts.append(joined(pieces))
            painter.add_lamplight(parts[-1][0])
        yield
    return Batch(stamps, *joined(parts)) if parts else None
