"""Lamps, vents, rams and the like. Most face +Z from the origin, ready for `Part.placed`."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from tools.modelling import CLEAR_GLASS, LAMP_HEAD, Material, ball, box, cylinder, join, sheet, tube
from tools.modelling.material import PLATE
from tools.movers.forms import MIDDLE, framed, pipe, quad, revolved
from tools.movers.materials import AMBER, BLACK, CHROME, FRAME, GAP, SCORCHED, STEEL, TRIM
from tools.movers.part import NOTHING, Part, both, together


def lamp(radius: float, lens: Material = LAMP_HEAD, housing: Material = TRIM, depth: float = 0.5) -> Part:
    """A bulb in a reflector, behind glass. Its housing reaches `depth` radii back."""
    back = [housing, (0, -depth), (0.7, -0.85 * depth), (1.15, -0.2), (1.2, 0.3)]
    bowl = [CHROME, (1.14, 0.46), (1, 0.46), lens, (0.84, 0.32), CHROME, (0.64, 0.1)]
    close = revolved([*back, *bowl, lens, (0.58, 0.26), (0.34, 0.38), (0, 0.42)], 16)
    close += revolved([CLEAR_GLASS, (1, 0.45), (0, 0.6)], 16)
    middle = revolved([lens, (1.15, 0.2), (0, 0.5)], 5)
    if depth > 1:
        middle += revolved([housing, (0, -depth), (1.15, 0.2)], 5)
    return Part(close, middle).scaled(radius)


def bar_lamp(width: float, height: float, lenses: Sequence[Material]) -> Part:
    """A row of cells in one reflector, behind glass."""
    corner, pitch = 0.3 * min(width, height), (width - 0.04) / len(lenses)
    rim = [TRIM, (0, -0.05), (0, 0.03), (0.007, 0.038), (0.014, 0.03), CHROME, (0.02, 0.008), (MIDDLE, 0.008)]
    cells = [
        box(
            (pitch - 0.008, height - 0.044, 0.03),
            lens,
            ((at + 0.5) * pitch - width / 2 + 0.02, 0, 0.012),
            0.007,
        )
        for at, lens in enumerate(lenses)
    ]
    glass = framed(width, height, corner, [CLEAR_GLASS, (0.012, 0.033), (MIDDLE, 0.036)])
    middle = quad(width - 0.02, height - 0.02, lenses[len(lenses) // 2], 0.03)
    return Part(join([framed(width, height, corner, rim), *cells, glass]), middle)


def beacon(radius: float = 0.06) -> Part:
    glass = [AMBER, (0.85, 0.5), (0.8, 1.6), (0.5, 2), (0, 2.1)]
    return Part(
        revolved([TRIM, (1.1, -0.3), (1, 0.5), *glass], 12), revolved([AMBER, (1, 0), (0, 2.2)], 4)
    ).scaled(radius)


def vent(width: float, height: float, slats: int, frame: Material = FRAME, bars: int = 0) -> Part:
    """Louvres across a dark opening. With `bars` it is a grille."""
    rim = [frame, (0, -0.05), (0, 0.02), (0.008, 0.03), (0.02, 0.03), GAP, (0.024, 0.006), (MIDDLE, 0.006)]
    pitch = (height - 0.04) / slats
    slat = box(
        (width - 0.04, min(0.6 * pitch, 0.035), 0.007), STEEL if bars or frame == BLACK else frame
    ).turned(x=-30)
    pieces = [slat.moved(0, (at + 0.5 - slats / 2) * pitch, 0.02) for at in range(slats)]
    pieces += [
        box((0.012, height - 0.04, 0.03), frame, (width * ((at + 1) / (bars + 1) - 0.5), 0, 0.02))
        for at in range(bars)
    ]
    middle = quad(width - 0.03, height - 0.03, TRIM) if width * height > 0.04 else NOTHING
    return Part(framed(width, height, min(0.04, height / 3), rim) + join(pieces), middle)


def bolt(radius: float = 0.014) -> Part:
    return Part(revolved([STEEL, (1.2 * radius, -0.3 * radius), (0, 0.8 * radius)], 5))


def cap(radius: float, material: Material = STEEL, bolts: int = 6) -> Part:
    """A bolted cover, over a bearing or a tank."""
    steps = [FRAME, (1, -0.3), (1, 0.08), material, (0.9, 0.16), (0.5, 0.16), GAP, (0.42, 0.12)]
    cover = revolved([*steps, CHROME, (0.32, 0.26), (0, 0.32)], 12).scaled(radius)
    return bolt(0.11 * radius).moved(0.72 * radius, 0, 0.16 * radius).ring(bolts) + cover


def tread(width: float, length: float) -> Part:
    """A ribbed mat to stand on."""
    mat = framed(width, length, 0.03, [TRIM, (0, -0.04), (0.004, 0.012), (MIDDLE, 0.012)])
    places = np.arange(0.05, length - 0.03, 0.06) - length / 2
    return Part(mat + join(box((width - 0.05, 0.014, 0.012), STEEL, (0, y, 0.015)) for y in places))


def warning(width: float, height: float, bright: Material) -> Part:
    """A board with slanting stripes."""
    edges = np.arange(-width / 2 - height, width / 2, 0.13)
    stripes = join(
        sheet(
            [[(x + up * height + side, (up - 0.5) * height, 0.016) for side in (0, 0.065)] for up in (0, 1)],
            bright,
        )
        for x in edges
    )
    board = box((width + 0.02, height + 0.02, 0.04), BLACK, (0, 0, -0.006), 0.006)
    return Part(board + stripes.clipped((1, 0, 0), width / 2).clipped((-1, 0, 0), width / 2))


def plate(width: float = 0.48) -> Part:
    """The number plate, with its lamp."""
    height = width / 3
    holder = box((width + 0.03, height + 0.03, 0.05), TRIM, (0, 0, -0.008), 0.008)
    hood = box((width / 3, 0.025, 0.05), TRIM, (0, height / 2 + 0.022, 0.02), 0.008)
    return both(quad(width, height, PLATE, 0.021)) + holder + hood


def ram(start: ArrayLike, end: ArrayLike, radius: float, material: Material = FRAME) -> Part:
    """A hydraulic cylinder at `start`, and its rod."""
    way = np.subtract(end, start)
    length = float(np.linalg.norm(way))
    gland = 0.56 * length
    barrel = [material, (0.5 * radius, 0), (radius, radius), (radius, gland - radius)]
    nut = [STEEL, (1.2 * radius, gland - radius), (1.2 * radius, gland), (0.5 * radius, gland)]
    rod = Part(revolved([*barrel, *nut, CHROME, (0.5 * radius, length)], 8)).placed(start, way)
    return together([rod, *(ball(1.2 * radius, STEEL, at, 5) for at in (start, end))])


def coil(start: ArrayLike, end: ArrayLike, radius: float, turns: int, material: Material) -> Part:
    way, angles = np.subtract(end, start), np.linspace(0, 2 * np.pi * turns, 8 * turns + 1)
    path = np.column_stack(
        [radius * np.cos(angles), radius * np.sin(angles), angles / angles[-1] * np.linalg.norm(way)]
    )
    return Part(tube(path, 0.17 * radius, material, 4, 100)).placed(start, way)


def exhaust(path: Sequence[Sequence[float]], radius: float) -> Part:
    """A pipe with a hollow, heat-stained end."""
    mouth = [
        SCORCHED,
        (1, -1.5),
        (1.2, -1.2),
        (1.2, 0.9),
        CHROME,
        (1.1, 1),
        (0.95, 0.9),
        GAP,
        (0.9, 0.1),
        (0, 0.1),
    ]
    tip = Part(revolved(mouth, 12).scaled(radius)).placed(path[-1], np.subtract(path[-1], path[-2]))
    return pipe(path, radius, STEEL, 0.12, is_seen=True) + tip


def rail(start: ArrayLike, end: ArrayLike, out: ArrayLike, material: Material = CHROME) -> Part:
    """A handle whose bar runs from `start` to `end`, standing off the body by `out`."""
    return pipe([np.subtract(start, out), start, end, np.subtract(end, out)], 0.016, material, 0.04)


def ladder(rungs: Sequence[Sequence[float]], top: Sequence[float], material: Material = FRAME) -> Part:
    """The lowest rung comes first. Its sides hang from `top`."""
    front, back = ([np.add(at, (0, side, 0)) for at in (top, *reversed(rungs))] for side in (0.15, -0.15))
    sides = pipe([*front, *reversed(back)], 0.02, material, 0.05, is_seen=True)
    treads = [box((0.09, 0.27, 0.025), STEEL, np.add(at, (0, 0, 0.005)), 0.008) for at in rungs]
    return together([sides, *treads])


def aerial(foot: ArrayLike, tip: ArrayLike) -> Part:
    way = np.subtract(tip, foot)
    spring = cylinder(foot, foot + 0.1 * way, (0.028, 0.016), STEEL, 6)
    return together([spring, cylinder(foot, tip, (0.011, 0.005), TRIM, 4), ball(0.016, TRIM, tip, 6)])


def winch(radius: float, half: float) -> Part:
    """Its drum lies along Z."""
    cable = [
        (radius * (0.72 + 0.08 * (at % 2)), z)
        for at, z in enumerate(np.linspace(0.03 - half, half - 0.03, 15))
    ]
    ends = [(0, -half), (radius, -half), (radius, 0.03 - half)]
    return Part(revolved([FRAME, *ends, STEEL, *cable, FRAME, *((r, -z) for r, z in reversed(ends))], 12))
