"""The right halves of the parts that a player can have fitted."""

import numpy as np

from game.config.mover import MoverSpec
from tools.modelling import PAINT, Shape, cylinder, prism, sheet
from tools.movers.fittings import bolt, lamp
from tools.movers.forms import aerofoil, pipe, wedge
from tools.movers.hull import DOME, Hull
from tools.movers.legs import hips
from tools.movers.materials import BLACK, CHROME, STEEL, TRIM
from tools.movers.part import AHEAD, Part, both, together

Place = tuple[float, float, float]


def tall_wing(foot: Place, height: float, half: float) -> Part:
    """On a pylon that stands at `foot`."""
    x, y, z = foot[0], foot[1] - 0.35 * height, foot[2] + height
    blade = aerofoil([(0, y + 0.1, z, 0.46), (half, y + 0.04, z + 0.02, 0.4)], PAINT, 0.07)
    flap = aerofoil([(0, y - 0.33, z + 0.07, 0.16), (half, y - 0.33, z + 0.09, 0.16)], BLACK, 0.08)
    pylon = aerofoil([(*foot, 0.3), (x, y, z, 0.22)], BLACK, 0.06)
    outline = [(y + 0.1, z - 0.06), (y - 0.4, z - 0.14), (y - 0.54, z + 0.2), (y - 0.2, z + 0.16)]
    return together([blade, flap.close, pylon, both(prism(outline, "x", half, half + 0.018, BLACK))])


def fin(foot: Place, height: float, splay: float) -> Part:
    """A low, swept blade."""
    x, y, z = foot
    tip = (x + splay, y - 0.9 * height, z + height)
    return aerofoil([(x, y, z - 0.06, 1.5 * height), (*tip, 0.7 * height)], BLACK, 0.04)


def guard(y: float, z: float, half: float, height: float, back: float = 0.4) -> Part:
    """A hoop of tube across the nose, with a driving lamp. It is mounted `back` behind `y`."""
    hoop = [(0, y, z + height), (0.8 * half, y - 0.03, z + height), (half, y, z), (0, y + 0.04, z)]
    stay = [(0.55 * half, y - 0.02, z + height), (0.55 * half, y + 0.03, z), (0.45 * half, y - back, z + 0.1)]
    light = lamp(0.075, housing=BLACK, depth=1.2).placed((0.3 * half, y, z + height + 0.1), AHEAD)
    return together([pipe(hoop, 0.032, CHROME, 0.12, is_seen=True), pipe(stay, 0.028, TRIM), light])


def splitter(y: float, z: float, half: float, length: float) -> Part:
    """A flat blade that ends at `y`, with a fence and a tie."""
    plan = [
        (0, y),
        (0.6 * half, y - 0.1 * length),
        (half, y - 0.5 * length),
        (half, y - length),
        (0, y - length),
    ]
    side = [(y - 0.5 * length, z), (y - length, z), (y - length, z + 0.14), (y - 0.8 * length, z + 0.11)]
    tie = cylinder(
        (0.4 * half, y - 0.2 * length, z), (0.2 * half, y - 0.65 * length, z + 0.24), 0.009, STEEL, 5
    )
    blade = wedge([(*at, z + up) for at in plan for up in (0, 0.012)], BLACK, 0.008)
    return together([blade, prism(side, "x", half - 0.01, half + 0.012, PAINT), tie])


def hip_armour(spec: MoverSpec, size: float) -> Part:
    """A shell over each hip."""
    shell = Hull(DOME, [(-0.9, 1.1, 0.3, 1.5), (0.4, 1.15, 0.2, 1.55), (1.5, 0.85, 0.35, 1.2)], (1, 0.6))
    plate = shell.skin(PAINT) + shell.skin(TRIM, lift=-0.06).close.inside_out()
    edge = shell.rib((2, 2), (0, 3), 0.07, BLACK).close
    one = together([plate, edge, *(bolt(0.07).placed(*shell.at(u, 0.5)) for u in (0.7, 1.5))]).mirrored()
    return together(
        one.scaled(size).turned(z=-np.degrees(np.arctan2(way[0], way[1]))).moved(*hip)
        for hip, way in hips(spec)
    )


def pod_skirts(spec: MoverSpec, radius: float) -> Part:
    """A curved shield outside each pod of this radius."""

    def shield(count: int, profile: list[tuple[float, float]]) -> Shape:
        turns = np.radians(np.linspace(-72, 72, count))
        rows = [
            np.column_stack(
                [(radius + out) * np.cos(turns), (radius + out) * np.sin(turns), up * np.cos(turns / 1.5)]
            )
            for out, up in profile
        ]
        return sheet(rows, PAINT, 50) + sheet([rows[-1], rows[0]], TRIM, 50)

    close = shield(13, [(0.1, -0.17), (0.16, -0.12), (0.17, 0.06), (0.07, 0.17)])
    bumper = shield(13, [(0.168, -0.05), (0.19, -0.02), (0.172, 0.01)]).painted(BLACK)
    pin = cylinder((radius, 0, 0), (radius + 0.12, 0, 0), 0.04, STEEL)
    one = together([Part(close, shield(5, [(0.12, -0.17), (0.17, 0), (0.07, 0.17)])), bumper, pin])
    return together(one.moved(*leg.position) for leg in spec.legs if leg.position[0] >= 0)
