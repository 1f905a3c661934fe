"""Rims. Each has a radius of 1 round the origin, faces +Z, and reaches out to z = 0."""

from typing import NamedTuple

import numpy as np
from manifold3d import CrossSection

from tools.cars.materials import CHROME, GUNMETAL, SHADOW
from tools.modelling import Material, Node, Shape, join, levels, sheet, spun
from tools.modelling.outline import CLOSE, FAR, MIDDLE, oval
from tools.modelling.projection import TOP
from tools.modelling.skin import Skin

SIDES = 28, 12, 8
"""Of a wheel, at each level."""
_HUB = 0.26


class Rim(NamedTuple):
    colour: str
    count: int
    """Of its spokes, or of the holes in its disc."""
    widths: tuple[float, float] = (0.2, 0.14)
    """A spoke's at the hub and at its end, or a hole's across and along the radius."""
    forks: tuple[float, ...] = (0,)
    """The degrees by which each branch of a spoke ends beside its root."""
    lip: float = 0.08
    is_polished: bool = False
    depths: tuple[float, float] = (0.2, 0.06)
    """How far in the face lies, at the hub and at the lip."""
    holes_at: float = 0.0
    """The radius at which a disc has its holes. With 0 it has spokes."""
    cap: float = 0.13

    def shape(self, level: int) -> Shape:
        face, sides, inner = Material("rim", self.colour), SIDES[level], 1 - self.lip
        edge, (at_hub, at_lip) = CHROME if self.is_polished else face, self.depths
        if level == FAR:
            return _dimmed(spun([(1, 0), (0, 0)], face, sides), 0.9 if self.holes_at else 0.5)
        if level == MIDDLE:
            parts = [spun([(1, 0), (inner - 0.02, -at_lip)], edge, sides)]
            if not self.holes_at:
                parts.append(spun([(inner - 0.02, -at_lip), (0, -0.45)], SHADOW, sides))
        else:
            parts = [
                spun([(1, -0.05), (0.985, 0), (0.945, 0), (inner, -at_lip)], edge, sides, 50),
                _dimmed(spun([(inner, -at_lip), (inner - 0.03, -0.7)], face, sides), 0.22),
                spun([(self.cap, -at_hub), (self.cap * 0.8, 0.07 - at_hub), (0, 0.1 - at_hub)], CHROME, 12),
            ]
            nut = spun([(0.028, 0), (0.024, 0.035), (0, 0.035)], GUNMETAL, 5).moved(0.195, 0, -at_hub)
            parts += [nut.turned(z=72 * at) for at in range(5 * (self.cap < 0.17))]
        return join([*parts, (self._disc if self.holes_at else self._spokes)(face, level)])

    def _spokes(self, face: Material, level: int) -> Shape:
        (at_hub, at_lip), branches = self.depths, []
        shares = np.linspace(0, 1, 3 if level == CLOSE else 2)
        for fork in self.forks:
            rows = []
            for share in shares:
                radius, turn = (
                    np.interp(share, (0, 1), (0.2 * (level == CLOSE), 1.01 - self.lip)),
                    np.radians(fork * share),
                )
                half, z = (
                    np.interp(share, (0, 1), self.widths) / 2,
                    -at_lip + (at_lip - at_hub) * (1 - share) ** 1.6,
                )
                section = [
                    (half + 0.02, z - 0.13),
                    (half * 0.8, z),
                    (-half * 0.8, z),
                    (-half - 0.02, z - 0.13),
                ]
                section = section if level == CLOSE else [(half, z), (-half, z)]
                cos, sin = np.cos(turn), np.sin(turn)
                rows.append([(radius * cos - y * sin, radius * sin + y * cos, z) for y, z in section])
            branches.append(sheet(rows, face, 40))
        spokes = [join(branches).turned(z=360 * at / self.count) for at in range(self.count)]
        if level == CLOSE:
            spokes.append(
                spun([(_HUB + 0.05, -at_hub - 0.12), (_HUB, 0.012 - at_hub), (0, 0.012 - at_hub)], face, 15)
            )
        return join(spokes)

    def _disc(self, face: Material, level: int) -> Shape:
        (at_hub, at_lip), inner = self.depths, 1 - self.lip
        swell = 0.04 - min(at_hub, at_lip)
        profile = [(inner, -at_lip), (0.44, min(swell, -0.01)), (_HUB, -at_hub), (0, -at_hub)]
        hole = oval(self.holes_at, 0, self.widths[1] / 2, self.widths[0] / 2).points(level + 1)
        holes = sum(
            (CrossSection([hole]).rotate(360 * at / self.count + 5) for at in range(self.count)),
            CrossSection(),
        )
        if level == CLOSE:
            disc = Skin(spun(profile, face, SIDES[level]), level)
            disc.take(TOP, holes)
            # A ring behind the holes keeps them dark.
            return disc.shape + spun([(inner, -0.3), (0.3, -0.3)], SHADOW, 12)
        spot = sheet(np.insert([[(-1, -0.8), (1, -0.8)], [(-1, 0.8), (1, 0.8)]], 2, 0, axis=2), SHADOW)
        spot = spot.scaled(self.widths[1] * 0.42, self.widths[0] / 2, 1).moved(
            self.holes_at, 0, 0.01 - at_lip
        )
        spots = (spot.turned(z=360 * at / self.count) for at in range(self.count))
        return join([spun([(inner - 0.02, -at_lip), (0, -at_lip)], face, SIDES[level]), *spots])


def _dimmed(shape: Shape, share: float) -> Shape:
    return shape.tinted(lambda points: np.full(len(points), share))


STYLES = {
    "star": Rim("#d9dce2", 5, (0.3, 0.13), depths=(0.26, 0.03)),
    "mesh": Rim("#d8b25a", 9, (0.055, 0.045), (-30, 30), 0.17, True, (0.17, 0.12)),
    "dish": Rim("#3a3d48", 6, (0.2, 0.2), lip=0.3, is_polished=True, depths=(0.22, 0.27)),
    "fan": Rim("#e6e8ec", 12, (0.09, 0.2), (32,), depths=(0.11, 0.04)),
    "steel": Rim("#2f313a", 8, (0.17, 0.17), lip=0.14, depths=(0.14, 0.2), holes_at=0.64, cap=0.3),
    "split": Rim("#8d919c", 5, (0.1, 0.07), (-11, 11), depths=(0.25, 0.03)),
    "rally": Rim("#f4f1ea", 12, (0.13, 0.22), depths=(0.14, 0.06), holes_at=0.73),
}


def shared_rims() -> Node:
    """Those that can be fitted to any car. They face +X."""
    styles = [
        Node(f"rim_{name}", children=levels(*(rim.shape(level).turned(y=90) for level in range(3))))
        for name, rim in STYLES.items()
    ]
    return Node("rims", children=styles, is_packed=True)
