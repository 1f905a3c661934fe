"""A wheel: its tyre, its own rim, and the brake behind it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tools.cars.materials import GUNMETAL, RUBBER, SHADOW
from tools.cars.rims import SIDES, Rim
from tools.modelling import Material, Node, Shape, hull, join, levels, loft, matte, spun
from tools.modelling.outline import CLOSE, FAR, MIDDLE

_LUGS = 16
_DISC = matte("#5d616b")


class Wheel(NamedTuple):
    """Its shapes lie round the origin, and face +Z."""

    rim: Rim
    width: float = 0.24
    bead: float = 0.7
    """The rim's share of the radius."""
    caliper: str = "#d8342c"
    is_knobbly: bool = False
    wall: str = "#34343c"
    """The colour of a ring on the tyre's side."""

    def tyre(self, radius: float, level: int) -> Shape:
        half, bead, sides = self.width / 2, radius * self.bead, SIDES[level]
        if level == FAR:
            return spun([(0, -half), (radius, -half), (radius, half), (bead, half)], RUBBER, sides)
        if level == MIDDLE:
            profile = [(0, -half), (radius, -half), (radius, half - 0.035), (radius * 0.92, half)]
            return spun([*profile, (bead, half - 0.008)], RUBBER, sides, 60)
        crown = radius - 0.014 * self.is_knobbly
        ring = [(np.interp(share, (0, 1), (bead, crown)), half) for share in (0.6, 0.3)]
        shoulder = [
            (crown, half - 0.045),
            (crown - 0.008, half - 0.018),
            (crown - 0.026, half - 0.004),
            ring[0],
        ]
        parts = [
            spun([(0, -half), (crown - 0.03, -half), (crown, 0.035 - half)], RUBBER, sides, 60),
            spun(shoulder, RUBBER, sides, 60),
            spun(ring, matte(self.wall), sides),
            spun([ring[1], (bead - 0.003, half - 0.014)], RUBBER, sides),
        ]
        ribs = np.linspace(0.035 - half, half - 0.045, 4)
        edges = [ribs[0], *(z + side for z in ribs[1:-1] for side in (-0.006, 0.006)), ribs[-1]]
        for at in range(len(edges) - 1):
            parts.append(spun([(crown, z) for z in edges[at : at + 2]], SHADOW if at % 2 else RUBBER, sides))
        if self.is_knobbly:
            section = (
                (crown - 0.004, 0.015),
                (radius, 0.02),
                (radius - 0.004, half - 0.012),
                (crown - 0.04, half),
            )
            lug = hull([(x, y * radius, z) for x, z in section for y in (-0.1, 0.1)], RUBBER)
            lug = lug.keeping(lug.normals[:, 0, 0] > -0.5)
            pair = lug + lug.scaled(1, 1, -1).turned(z=180 / _LUGS)
            parts += [pair.turned(z=360 * at / _LUGS) for at in range(_LUGS)]
        return join(parts)

    def own_rim(self, radius: float, level: int) -> Shape:
        return self._at_the_bead(self.rim.shape(level), radius)

    def node(self, name: str, hub: Sequence[float], shapes: Sequence[Sequence[Shape]]) -> Node:
        """`shapes` are those of `parts`."""
        options = {"pivot": hub, "is_flipped": hub[0] < 0}
        tyres, rims, calipers = (levels(*(each.moved(*hub) for each in group), **options) for group in shapes)
        return Node(
            name, None, hub, [*tyres, Node("rim", None, hub, rims), Node("caliper", None, hub, calipers)]
        )

    def parts(self, radius: float) -> list[list[Shape]]:
        """By level: all that spins but the rim, the rim, and the caliper. They face +X."""
        disc = spun([(0.76, -0.52), (0.76, -0.46), (0.42, -0.46)], _DISC, 20)
        disc += spun([(0.42, -0.46), (0.38, -0.38), (0, -0.38)], GUNMETAL, 20)
        disc += spun([(1, -0.66), (0, -0.66)], SHADOW, 12)
        section = (0.55, -0.5), (0.58, -0.36), (0.79, -0.36), (0.82, -0.55)
        turns = np.radians(np.linspace(-150, -85, 5))
        arcs = [[(r * np.cos(turn), r * np.sin(turn), z) for r, z in section] for turn in turns]
        tyres = [self.tyre(radius, level) for level in range(3)]
        tyres[CLOSE] += self._at_the_bead(disc, radius)
        caliper = self._at_the_bead(loft(arcs, Material("gloss", self.caliper)), radius)
        groups = tyres, [self.own_rim(radius, level) for level in range(3)], [caliper]
        return [[each.turned(y=90) for each in group] for group in groups]

    def _at_the_bead(self, shape: Shape, radius: float) -> Shape:
        return shape.scaled(radius * self.bead).moved(z=self.width / 2 - 0.004)
