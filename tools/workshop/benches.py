"""Where the work is done by hand: benches, the tool wall, chests and shelves."""

from itertools import pairwise

import numpy as np

from tools.modelling import Material, Shape, box, cylinder, glow, join, matte
from tools.props.details import Span, circle, cutout, disc, patch, rod, rods
from tools.workshop.kit import (
    BLACK,
    BLUE,
    BRIGHTS,
    CHROME,
    CREAM,
    IRON,
    OAK,
    ORANGE,
    RED,
    RUBBER,
    STEEL,
    WALNUT,
    WHITE,
    YELLOW,
    can,
    clutter,
    lamp,
    sheet_of,
    slab,
    steps,
)

_TOP = 0.95  # m
_BOARD = Material("pegboard", "#c8a878")


def drawers(across: Span, depth: float, up: Span, material: Material, count: int) -> Shape:
    left, right = across
    parts = [
        slab(across, (0.08, depth), up, material),
        patch((left + 0.03, right - 0.03), up, -depth - 0.004, BLACK),
    ]
    edges = up[1] - 0.02 - (up[1] - up[0] - 0.04) * np.linspace(0, 1, count + 1) ** 1.35
    for high, low in pairwise(edges):
        parts.append(
            patch((left + 0.045, right - 0.045), (low + 0.012, high - 0.012), -depth - 0.02, material)
        )
        parts.append(
            slab((left + 0.1, right - 0.1), (depth, depth + 0.045), (high - 0.05, high - 0.025), CHROME)
        )
    return join(parts)


def tool_chest(width: float, material: Material, is_tall: bool = True) -> Shape:
    half = width / 2
    castor = cylinder((-0.03, 0, 0.06), (0.03, 0, 0.06), 0.06, RUBBER, 6)
    parts = [
        drawers((-half, half), 0.7, (0.13, 1.0), material, 5),
        slab((-half, half), (0.06, 0.74), (1, 1.03), BLACK),
    ]
    parts += [castor.moved(x, -0.62) for x in (0.1 - half, half - 0.1)]
    if is_tall:
        parts.append(drawers((0.04 - half, half - 0.04), 0.56, (1.03, 1.5), material, 4))
        lid = slab((0.04 - half, half - 0.04), (0, 0.04), (0, 0.46), material)
        stickers = [patch((x, x + 0.17), (z, z + 0.12), -0.046, each) for x, z, each in _STICKERS]
        parts.append(join([lid, *stickers]).turned(x=-6).moved(0, -0.1, 1.5))
    return join(parts if is_tall else [*parts, clutter((0.1 - half, half), 0.5, 1.03, 3, 0.25)])


_STICKERS = (-0.35, 0.25, YELLOW), (-0.1, 0.12, CREAM), (0.16, 0.27, BLUE)


def _vice() -> Shape:
    jaws = box((0.2, 0.07, 0.14), BLUE, (0, 0.05, 0.17)) + box((0.2, 0.07, 0.14), BLUE, (0, -0.09, 0.17))
    screw = rod((0, 0, 0.09), (0, -0.26, 0.09), 0.018, CHROME, 4) + rod(
        (-0.1, -0.26, 0), (0.08, -0.26, 0.17), 0.012, CHROME
    )
    return jaws + screw + box((0.14, 0.3, 0.11), BLUE, (0, 0.03, 0.055))


def _radio() -> Shape:
    face = [disc(x, 0.13, 0.08, -0.095, BLACK) for x in (-0.16, 0.16)]
    dial = patch((-0.06, 0.06), (0.15, 0.2), -0.095, glow("#90f0c8"))
    return join(
        [
            box((0.55, 0.18, 0.26), STEEL, (0, 0, 0.13), 0.02),
            *face,
            dial,
            rod((0.2, 0, 0.26), (0.4, 0, 0.65), 0.007, CHROME),
        ]
    )


def stool() -> Shape:
    legs = [
        rod(point, point * (0.5, 0.5, 0) + (0, 0, 0.62), 0.018, CHROME, 4) for point in circle(0.24, 0, 4)[1:]
    ]
    return join(
        [*legs, rods(circle(0.2, 0.22, 8), 0.012, CHROME), cylinder((0, 0, 0.62), (0, 0, 0.7), 0.19, RED, 10)]
    )


def bench(length: float, seed: int) -> Shape:
    half = length / 2
    parts = [
        slab((-half, half), (0, 0.9), (_TOP - 0.08, _TOP), OAK),
        slab((1.1 - half, half - 1.1), (0.1, 0.8), (0.2, 0.24), WALNUT),
    ]
    parts += [drawers((x, x + 1), 0.82, (0.06, _TOP - 0.08), RED, 4) for x in (0.05 - half, half - 1.05)]
    parts += [
        slab((x - 0.03, x + 0.03), (0.74, 0.8), (0, _TOP - 0.08), IRON)
        for x in steps((1.1 - half, half - 1.1), 2)
    ]
    parts += [
        clutter((1.2 - half, half - 1.2), 0.7, 0.24, seed, 0.45),
        clutter((0.9 - half, -0.4), 0.35, _TOP, seed + 1, 0.24),
    ]
    parts += [_vice().moved(half - 0.45, -0.78, _TOP), _radio().moved(0.45 - half, -0.3, _TOP)]
    return join(
        [
            *parts,
            can(0.045, 0.1, CREAM, ORANGE).moved(0.7, -0.65, _TOP),
            box((0.55, 0.24, 0.2), YELLOW, (1.3, -0.4, _TOP + 0.1), 0.02),
        ]
    )


def _spanner(length: float) -> Shape:
    half = [
        (0.022, 0),
        (0.022, -0.05),
        (0, -0.06),
        (0, -length),
        (0.04, 0.015 - length),
        (0.04, 0.07 - length),
    ]
    half = [half[2], half[1], half[0], (0.05, -0.04), (0.018, -0.1), (0.018, 0.1 - length), *half[:2:-1]]
    return cutout(half, CHROME).mirrored()


def _handled(length: float, head: list[tuple[float, float]], grip: Material) -> Shape:
    return patch((-0.022, 0.022), (-length, 0), 0, grip) + cutout(head, STEEL, -0.01)


def _tools() -> list[tuple[Shape, float]]:
    """Sets that hang from z = 0, each with the width that it takes."""
    spanners = join(_spanner(0.24 + 0.04 * at).moved(0.125 * at) for at in range(8))
    driver = patch((-0.009, 0.009), (-0.36, -0.12), 0, CHROME)
    drivers = join(
        (driver + patch((-0.026, 0.026), (-0.14, 0), 0, each)).moved(0.1 * at)
        for at, each in enumerate([RED] * 3 + [YELLOW] * 3)
    )
    hammer = _handled(0.44, [(-0.09, -0.07), (0.12, -0.05), (0.06, 0.01), (-0.09, 0.01)], WALNUT)
    mallet = _handled(0.5, [(-0.1, -0.11), (0.1, -0.11), (0.1, 0.01), (-0.1, 0.01)], ORANGE)
    saw = cutout([(0, -0.14), (0.17, -0.14), (0.06, -0.62), (0, -0.62)], CHROME) + patch(
        (0, 0.15), (-0.15, 0), 0, RED
    )
    pliers = (cutout([(-0.03, 0), (0, 0), (0.03, -0.12), (0.075, -0.32), (0.04, -0.32)], BLUE)).mirrored()
    return [
        (spanners, 1.1),
        (hammer + mallet.moved(0.28), 0.5),
        (drivers, 0.7),
        (saw, 0.35),
        (pliers + pliers.moved(0.2), 0.45),
    ]


def tool_wall(length: float) -> Shape:
    half, low, high = length / 2, _TOP + 0.2, 2.55
    parts = [sheet_of(steps((-half, half), 0.35), steps((low, high), 0.25), _BOARD).moved(y=-0.04)]
    parts += [
        slab((-half, half), (0, 0.07), (low - 0.05, low), IRON),
        slab((-half, half), (0, 0.36), (high, high + 0.07), IRON),
    ]
    for row, z in enumerate((high - 0.16, high - 0.8)):
        x, sets = 0.2 - half, _tools()
        for tools, width in (sets * 4)[3 * row :]:
            if x + width < half + 0.05:
                shadow = tools.painted(matte("#6c5840")).scaled(1, 0.01, 1).moved(0.012, -0.046, -0.03)
                parts.append((shadow + tools.moved(y=-0.07)).moved(x, 0, z))
                x += width + 0.06
    for x in np.linspace(-half, half, 2 * round(length / 1.7) + 1)[1::2]:
        parts.append(
            rod((x - 0.65, -0.3, high - 0.03), (x + 0.65, -0.3, high - 0.03), 0.028, glow("#fff4e0"), 4)
        )
        parts.append(lamp((x, -0.5, high - 0.12), WHITE, 1.9, (0, 0.1, -1), 0.4))
    return join(parts)


def shelving(length: float, seed: int) -> Shape:
    half = length / 2
    parts = [
        slab((x - 0.03, x + 0.03), (y, y + 0.05), (0, 2.7), BLUE)
        for x in steps((-half, half), 1.7)
        for y in (0.05, 0.62)
    ]
    for at, z in enumerate((0.15, 0.8, 1.4, 2.0, 2.6)):
        parts += [
            slab((-half, half), (0.05, 0.69), (z - 0.06, z), ORANGE),
            clutter((0.08 - half, half), 0.6, z, seed + at, 0.44),
        ]
    return join(parts)


def lockers(count: int) -> Shape:
    parts = [slab((0, 0.45 * count), (0, 0.5), (0, 1.95), IRON), clutter((0.1, 0.45 * count), 0.42, 1.95, 5)]
    for at in range(count):
        x = 0.45 * at
        parts.append(patch((x + 0.02, x + 0.43), (0.12, 1.91), -0.51, BRIGHTS[(2, 2, 5, 2)[at % 4]]))
        parts += [patch((x + 0.1, x + 0.35), (z, z + 0.025), -0.52, BLACK) for z in (1.6, 1.67, 1.74)]
        parts.append(patch((x + 0.35, x + 0.38), (0.95, 1.12), -0.53, CHROME))
    return join(parts)
