"""The podium: three plinths before a sunburst, on a paved square."""

from itertools import pairwise

import numpy as np

from game.view.podium.layout import PLINTHS
from tools.modelling import PAINT, Node, Shape, ball, box, glow, join, lathe, matte, prism, spun, tube
from tools.props.ceremony.ornaments import arc, leaf, star
from tools.props.common import NEON, prop
from tools.props.details import bunting, disc, square, truss, wrapped
from tools.props.signs.letters import text

_NAVY, _SLATE, _CREAM, _STEEL = matte("#2c3470"), matte("#4a4a72"), matte("#dcd8dc"), matte("#c4c4d0")
_MEDALS = matte("#f6c23c"), matte("#cfd6e2"), matte("#d0844c")
_BULB = glow("#ffe6b0")
_WALL, _FAN, _RAYS = 5.6, 8.2, 15  # m behind the middle; m; how many


def _plinth(radius: float, height: float, place: int) -> Shape:
    medal, badge = _MEDALS[place], min(0.36 * height + 0.08, 0.56)
    rings = [(radius - 0.25, 0), (radius - 0.45, 0)]
    parts = [
        spun([(radius + 0.22, 0), (radius + 0.22, 0.1), (radius, 0.14)], _NAVY, 40),
        spun([(radius, 0.14), (radius, height - 0.16)], _CREAM, 40),
        spun([(radius + 0.01, height - 0.2), (radius + 0.01, height - 0.14)], _BULB, 40),
        spun([(radius, height - 0.14), (radius + 0.1, height - 0.12), (radius + 0.1, height)], medal, 40),
        spun([(radius + 0.1, 0), rings[0]], _CREAM, 40).moved(z=height),
        spun(rings, PAINT, 40).moved(z=height),
        spun([rings[1], (1.5, 0), (0.01, 0)], _SLATE, 40).moved(z=height),
    ]
    middle = (height - 0.05) / 2
    roundel = disc(0, 0, badge, -0.13, medal, 20) + disc(0, 0, 0.84 * badge, -0.14, _NAVY, 20)
    number = text(str(place + 1), 1.1 * badge, _BULB).moved(y=-0.16)
    leaves = join(
        leaf(0.42 * badge, medal).turned(y=tilt).moved(badge * (1.3 + 0.42 * at), -0.03, 0.1 * badge * at)
        for at in range(5)
        for tilt in (45, 115)
    ).mirrored()
    return join(
        [*parts, (roundel + number).moved(0, -radius, middle), wrapped(leaves, radius).moved(z=middle)]
    )


def _sunburst() -> Shape:
    """Rays that stand behind the winner, with bulbs round them and the game's name in their hub."""
    parts, step = [], 180 / _RAYS
    for ray in range(_RAYS):
        reach, material = (_FAN, NEON) if ray % 2 else (_FAN + 1.0, _NAVY)
        sides = [arc(each, ray * step, (ray + 1) * step, 2) for each in (1.0, reach)]
        tip = arc(reach + 0.55, (ray + 0.5) * step, 0, 1)[0]
        outline = np.array([sides[0][0], sides[1][0], tip, sides[1][1], sides[0][1]])[:, ::2]
        panel = prism(outline, "y", 0.25 * (ray % 2), 0.5, material)
        parts.append(panel.tinted(lambda points: np.interp(np.hypot(*points[:, ::2].T), (1, 9), (1, 0.55))))
        if not ray % 2:
            parts += [
                ball(0.085, _BULB, tip * share + (0, -0.05, 0), 5) for share in np.linspace(0.66, 0.95, 6)
            ]
    hub = prism(arc(5.5, 0, 180, 31)[:, ::2], "y", -0.25, 0.3, _NAVY)
    rims = tube(arc(5.55, 0, 180, 31, -0.25), 0.13, _MEDALS[0], 5) + tube(
        arc(5.2, 0, 180, 31, -0.28), 0.05, NEON, 4
    )
    name = text("SIDESTEP", 0.62, _BULB, 0.2).moved(0, -0.32, 4.0)
    return join([*parts, hub, rims, name]).moved(0, _WALL, 1.6)


def _wings() -> Shape:
    """To either side: a low wall with a chequered band, and a mast with its banner and lamps."""
    wall = box((12.6, 0.9, 1.6), _NAVY, (6.3, _WALL + 0.1, 0.8))
    cheques = [
        box((0.3, 0.04, 0.3), _CREAM, (0.15 + 0.3 * column, _WALL - 0.36, 1.1 + 0.3 * (column % 2)))
        for column in range(42)
    ]
    mast = truss(square(0.3, 0), square(0.3, 9.4), 10, 0.045, _STEEL)
    cloth = prism([(-0.9, 8.3), (0.9, 8.3), (0.9, 3.4), (0, 2.6), (-0.9, 3.4)], "y", -0.46, -0.4, PAINT)
    badge = star(5, 0.62, 0.26).painted(_CREAM).moved(0, -0.48, 6.9)
    bars = join(box((1.8, 0.04, 0.12), _CREAM, (0, -0.48, z)) for z in (3.7, 4.0, 8.1))
    lamps = join(
        box((0.5, 0.4, 0.5), _NAVY, (x, -0.3, 9.2)) + disc(x, 9.2, 0.2, -0.52, _BULB) for x in (-0.6, 0, 0.6)
    )
    strings = bunting((12.6, 3.6, 8.8), (6.2, _WALL, 8.0), 12) + bunting((12.6, 3.6, 8.8), (19, -6, 5.2), 20)
    pole = tube([(19, -6, 0), (19, -6, 5.3)], 0.06, _STEEL, 5)
    tub = lathe([(0.4, 0), (0.55, 0.7), (0.01, 0.7)], _CREAM, 10) + ball(
        0.62, matte("#4c8a54"), (0, 0, 1.15), 8
    )
    tubs = join(tub.moved(x, y) for x, y in ((11.2, -1.6), (12.0, 1.0)))
    return join(
        [wall, *cheques, (mast + cloth + badge + bars + lamps).moved(12.6, 3.6), strings, pole, tubs]
    ).mirrored()


def _square() -> Shape:
    """Paving in rings, fine enough for the lamps' light, and a carpet that leads to the winner."""
    radii = np.arange(26.0, -0.1, -2.0)
    rings = (
        spun([(outer, 0.03), (max(inner, 0.01), 0.03)], matte("#8a8098" if at % 2 else "#7c7490"), 48)
        for at, (outer, inner) in enumerate(pairwise(radii))
    )
    runner = (
        box((width, 2.0, 0.02), material, (0, -y, z)).tinted(lambda points: np.full(len(points), 0.4))
        for y in np.arange(3.0, 25.0, 2.0)
        for width, material, z in ((3.4, _CREAM, 0.04), (3.0, PAINT, 0.05))
    )
    return join([*rings, *runner])


def podium() -> Node:
    plinths = [_plinth(radius, height, at).moved(x, y) for at, (x, y, height, radius) in enumerate(PLINTHS)]
    blocks = (
        lathe([(radius, 0), (radius, height)], _CREAM, 16).moved(x, y) for x, y, height, radius in PLINTHS
    )
    back = box((25, 0.9, 1.6), _NAVY, (0, _WALL, 0.8))
    return prop(join([*plinths, _sunburst(), _wings()]), solid=join([*blocks, back]), trim=_square())
