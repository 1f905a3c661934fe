"""Low brick and glass buildings, and the sights that stand over them."""

import numpy as np

from tools.modelling import PAINT, Material, Node, Shape, box, cylinder, glow, join, lathe, matte, prism
from tools.props.buildings import pane
from tools.props.carpark.faces import (
    CONCRETE,
    STEEL,
    WHITE,
    all_sides,
    both_sides,
    cuboid,
    open_below,
    upright,
)
from tools.props.carpark.roofs import UNLIT
from tools.props.common import DARK, PALE, WINDOW, prop, shaded
from tools.props.signs.letters import text

_SLATE, _BRICK, _TEAL = matte("#566470"), matte("#b0604a"), matte("#28a0a0")
_LIGHTS = (WINDOW["warm"], UNLIT, WINDOW["white"], UNLIT, WINDOW["amber"])


def _rows(xs: np.ndarray, zs: tuple[float, ...], size: tuple[float, float], y: float, seed: int) -> Shape:
    random = np.random.default_rng(seed)
    return join(pane(x, z, *size, y, _LIGHTS[random.integers(len(_LIGHTS))]) for x in xs for z in zs)


def _ribbons(width: float, length: float, zs: np.ndarray, height: float, first: int = 0) -> Shape:
    """Bands of glass right round a tower."""
    lights = WINDOW["blue"], UNLIT, WINDOW["white"], UNLIT, UNLIT
    return join(
        pane(0, z, across - 1.2, height, -deep / 2 - 0.1, lights[(3 * floor + turn + first) % 5]).turned(
            z=90 * turn
        )
        for floor, z in enumerate(zs)
        for turn, (across, deep) in enumerate([(width, length), (length, width)] * 2)
    )


def terrace() -> Node:
    """Four brick houses over shops."""
    walls = shaded(
        open_below(prism([(-5, -1), (5, -1), (5, 9.5), (0, 13), (-5, 9.5)], "x", -13, 13, PAINT)), 0, 9, 0.7
    )
    slopes = walls.face_areas[:, 2] > 1e-6
    shell = walls.keeping(~slopes) + walls.keeping(slopes).painted(_SLATE)
    chimneys = join(cuboid((1.1, 2, 3), PAINT, x, foot=11.6) for x in (-6.5, 6.5))
    homes = _rows(np.linspace(-11.3, 11.3, 8), (5, 7.8), (1.4, 1.8), -5.06, 1)
    shops = _rows(np.linspace(-9.75, 9.75, 4), (1.4,), (5, 2.2), -5.06, 4)
    signs = zip(np.linspace(-9.75, 9.75, 4), ("#28a0a0", "#f2c230", "#efe9df", "#3c6cb0"), strict=True)
    shops += join(pane(x, 3.1, 5.8, 0.8, -5.08, matte(colour)) for x, colour in signs)
    ends = both_sides(_rows(np.array([-2, 2]), (5, 7.8), (1.4, 1.8), -13.06, 2)).turned(z=90)
    far = _rows(np.linspace(-10, 10, 5), (6.4,), (1.9, 2.6), -5.06, 1)
    return prop(join([shell, chimneys, both_sides(homes + shops), ends]), shell + both_sides(far), shell)


def factory() -> Node:
    """A brick mill under a saw-tooth roof."""
    shell = shaded(upright(cuboid((27, 20, 14), PAINT, foot=-1)), 0, 12, 0.7)
    tooth = open_below(prism([(-4.5, 13), (4.5, 13), (4.5, 16.5)], "y", -10, 10, PAINT))
    slopes, glass = tooth.face_areas[:, 2] > 1e-6, tooth.face_areas[:, 0] > 1e-6
    tooth = (
        tooth.keeping(slopes).painted(_SLATE)
        + tooth.keeping(glass).painted(WINDOW["blue"])
        + tooth.keeping(~slopes & ~glass)
    )
    roof = join(tooth.moved(x) for x in (-9, 0, 9))
    faces = [
        both_sides(_rows(np.linspace(-11, 11, across), zs, size, -10.06, 3))
        + both_sides(_rows(np.linspace(-7, 7, across - 2), zs, size, -13.56, 5)).turned(z=90)
        for across, zs, size in ((6, (2.6, 6.6, 10.4), (2.4, 2.5)), (4, (7.5,), (2.8, 6.5)))
    ]
    return prop(shell + roof + faces[0], shell + roof + faces[1], shell)


def offices() -> Node:
    shell = shaded(cuboid((22, 22, 21), PAINT, foot=-1), 0, 18, 0.75)
    top = cuboid((9, 7, 2.6), STEEL, 3, 2, 20)
    glass = _ribbons(22, 22, np.arange(2.4, 19, 3.8), 2.4)
    fins = all_sides(join(pane(x, 9.5, 0.45, 19, -11.2, PAINT) for x in (-5.5, 0, 5.5)))
    return prop(join([shell, top, glass, fins]), shell + top + glass, shell)


def mall() -> Node:
    """A shopping centre, 90 m wide, with a glass vault over its door."""
    hall = shaded(cuboid((90, 40, 14), matte("#e8d8bc"), foot=-1), 0, 12, 0.75)
    arch = [(11 * np.cos(turn), 13 + 11 * np.sin(turn)) for turn in np.linspace(0, np.pi, 9)]
    vault = prism([(11, -1), *arch, (-11, -1)], "y", -24, 22, WINDOW["blue"], crease=0)
    rib = prism(
        [
            (11.7, -1),
            *[(x * 1.06, 13 + (z - 13) * 1.06) for x, z in arch],
            (-11.7, -1),
            (-10.6, -1),
            *[(x * 0.96, 13 + (z - 13) * 0.96) for x, z in arch[::-1]],
            (10.6, -1),
        ],
        "y",
        -0.5,
        0.5,
        PALE,
    )
    ribs = join(rib.moved(y=y) for y in (-24, -9, 7, 22))
    bars = join(pane(x, 10, 0.35, 22, -24.1, PALE) for x in (-5, 0, 5)) + pane(0, 5, 22, 1, -24.15, PALE)
    # Its mark is a shopping bag.
    bag = pane(0, 14.5, 7, 6, -24.3, glow("#ff6a48")) + join(
        pane(x, 18.5, 0.6, 2.4, -24.3, WHITE) for x in (-1.6, 1.6)
    )
    bag += pane(0, 19.6, 3.8, 0.6, -24.3, WHITE) + text("PLAZA", 3.2, WHITE).moved(0, -24.3, 8.4)
    shops = _rows(np.arange(16.5, 43, 8.2), (2.2,), (7, 3.8), -20.1, 7) + pane(28, 4.9, 33, 1.2, -20.1, _TEAL)
    posters = zip((19, 28, 37), ("#f2c230", "#f0684c", "#3c84d8"), strict=True)
    for x, colour in posters:
        disc = lathe([(1.6, 0), (1.6, 0.1)], PALE, 8, "y").moved(x - 1.2, -20.3, 9)
        shops += pane(x, 9, 7, 5, -20.1, glow(colour)) + disc + pane(x + 2, 8.4, 1.8, 0.7, -20.2, DARK)
    plant = join(cuboid((6, 4, 2), STEEL, x, y, 13) for x, y in ((22, 5), (34, -8), (33, 10)))
    wings = (shops + shops.scaled(1, -1, 1) + plant).mirrored()
    return prop(
        join([hall, vault, ribs, bars, bag, wings]),
        join([hall, vault, bars, bag, shops.mirrored()]),
        hall + vault,
    )


def clock_tower() -> Node:
    shaft = shaded(cuboid((9, 9, 41), _BRICK, foot=-1), 0, 30, 0.7)
    head = box((11, 11, 10), _BRICK, (0, 0, 44)) + join(box((12, 12, 0.9), PALE, (0, 0, z)) for z in (39, 49))
    spire = lathe([(7.8, 49.4), (3, 55), (0, 66)], _TEAL, 4, crease=0)
    dial = lathe([(3.8, -5.7), (3.8, -5.5)], glow("#fff0c8"), 12, "y").moved(z=44)
    dial += join(
        pane(0, reach / 2, 0.5, reach, -5.8, DARK).turned(y=turn).moved(z=44)
        for reach, turn in ((3.2, 60), (2.2, 155))
    )
    slits = _rows(np.array([-1.6, 1.6]), (12, 22, 32), (1.1, 5), -4.56, 2)
    return prop(join([shaft, head, spire, all_sides(dial + slits)]), None, shaft)


def downtown() -> Node:
    """Five towers, to be seen from far off."""
    towers: list[tuple[float, float, float, float, Material]] = [
        (0, 0, 28, 124, matte("#8cb4bc")),
        (-42, 14, 26, 84, CONCRETE),
        (40, -8, 24, 98, matte("#c89878")),
        (78, 22, 28, 58, matte("#8cb4bc")),
        (-80, -10, 24, 62, _BRICK),
    ]
    shells, details = [], []
    for at, (x, y, side, height, material) in enumerate(towers):
        shells.append(shaded(cuboid((side, side, height + 20), material, x, y, -20), 0, height, 0.7))
        details.append(_ribbons(side, side, np.arange(12, height - 4, 9), 4.5, at).moved(x, y))
        details.append(cuboid((side * 0.55, side * 0.55, 7), material, x, y, height))
    spire = cylinder((0, 0, 131), (0, 0, 160), (1.6, 0.3), PALE, 4)
    return prop(join([*shells, *details, spire]), None, join(shells))


BUILDS = (terrace, factory, offices, mall, clock_tower, downtown)
