"""The well that a pilot sits in, the rim round it, and the canopy over it."""

from collections.abc import Sequence

import numpy as np

from tools.cabins.exterior import holds, outside_seat, pilot_seat, well
from tools.cabins.figure import seated
from tools.modelling import PAINT, Material, Node, Shape, join, matte, sheet
from tools.movers.hull import Hull
from tools.movers.materials import FRAME, TRIM
from tools.movers.part import Part

Place = tuple[float, float, float]
_LEATHER = matte("#b0723f")


def opened(half: Part, eye: Place) -> Part:
    """The right half of a body, without what lies over the well."""
    (_, back, floor), (side, front, _) = well(eye).points.min(axis=0), well(eye).points.max(axis=0)

    def cut(shape: Shape) -> Shape:
        low, high = shape.corners.min(axis=1).T, shape.corners.max(axis=1).T
        is_over = (low[0] < side) & (high[1] > back) & (low[1] < front) & (low[2] > floor)
        over = shape.keeping(is_over)
        beside = over.clipped((0, 1, 0), front).clipped((0, -1, 0), -back).clipped((-1, 0, 0), -side)
        return join(
            [shape.keeping(~is_over), beside, over.clipped((0, 1, 0), back), over.clipped((0, -1, 0), -front)]
        )

    return half.each(cut)


def rim(canopy: Hull, material: Material = PAINT, drop: float = 0.2, flare: float = 0.07) -> Part:
    """It carries the canopy, and its skirt sinks into the hull."""

    def collar(steps: int, profile: Sequence[tuple[float, float]]) -> Shape:
        edge = canopy.points(np.linspace(0, canopy.last[0], canopy.last[0] * steps + 1), [0])[0]
        edge = np.vstack([edge[:1] * (0, 1, 1), edge, edge[-1:] * (0, 1, 1)])
        along = np.gradient(edge, axis=0)
        out = np.cross(along, (0, 0, 1)) / np.linalg.norm(along[:, :2], axis=1, keepdims=True)
        rows = [edge + out * wider + (0, 0, up) for wider, up in profile]
        return sheet(rows, material, 45) + sheet([rows[-1], edge * (0, 1, 1)], TRIM)

    close = collar(3, [(0.05 + flare, -drop), (0.055, -0.025), (0.04, 0), (0, 0)])
    return Part(close, collar(1, [(0.05 + flare, -drop), (0.02, 0)]))


def cowl(canopy: Hull) -> Part:
    """The painted and lined part behind the head, between a canopy's first two stations."""
    return (
        canopy.skin(PAINT, (0, 1))
        + canopy.caps(PAINT)
        + canopy.skin(TRIM, (0, 1), lift=-0.01).close.inside_out()
    )


def seat(eye: Place) -> Part:
    """With the panel and the grips."""
    plain = pilot_seat(eye, _LEATHER)
    return Part(plain.without(_LEATHER) + outside_seat(_LEATHER, TRIM, 0.82).moved(*eye), plain)


def crew(
    eye: Place, canopy: Part, hinge: Place, steps: Sequence[Place], grips: Sequence[Place]
) -> list[Node]:
    """`canopy`, `steps` and `grips` are those of the right half. The last step is on the rim."""
    walls = well(eye).inside_out().painted(FRAME).clipped((0, 0, 1), steps[-1][2])
    return [
        Node("seen_through_glass", walls, children=seat(eye).nodes()),
        seated(eye),
        Node("boarding_canopy", pivot=hinge, children=canopy.nodes(is_mirrored=True)),
        *left_holds(steps, grips),
    ]


def left_holds(steps: Sequence[Place], grips: Sequence[Place]) -> list[Node]:
    return holds(*([(-x, y, z) for x, y, z in places] for places in (steps, grips)))
