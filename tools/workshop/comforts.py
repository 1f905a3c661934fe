"""What makes it somebody's own: neon, posters, a sofa, a drinks machine and the trophy shelves."""

import numpy as np

from game.view.workshop.layout import SHELVES
from tools.modelling import Material, Shape, box, cylinder, glow, join, lathe, matte
from tools.props.details import circle, cutout, disc, faces, patch, rod, rods, two_sided
from tools.props.signs.brands import FIZZU, Brand, banner, logo
from tools.props.signs.letters import text
from tools.workshop.kit import (
    BLACK,
    BRIGHTS,
    CHROME,
    CREAM,
    GREEN,
    IRON,
    OAK,
    ORANGE,
    RED,
    WALNUT,
    WARM,
    can,
    lamp,
    sheet_of,
    slab,
    steps,
)


def _panel(width: float, height: float, material: Material, y: float) -> Shape:
    return sheet_of(
        steps((-width / 2, width / 2), 0.3), steps((-height / 2, height / 2), 0.3), material
    ).moved(y=y)


def name_in_lights() -> Shape:
    word = text("SIDESTEP", 0.72, glow("#ffe2c0"), 0.22)
    edge = join(word.painted(glow("#ff6428")).moved(x, 0, z) for x in (-0.03, 0.03) for z in (-0.03, 0.03))
    under = text("MOTOR WORKS", 0.22, glow("#78f0e8"), 0.22).moved(1.0, -0.14, -0.62)
    swoosh = rods([(-2.5, -0.14, -0.62), (-0.3, -0.14, -0.62)], 0.022, glow("#78f0e8"), 4)
    halo = [lamp((x, -0.55, 0), "#ff6c30", 0.95) for x in (-1.9, -0.65, 0.65, 1.9)]
    return join(
        [
            edge.moved(y=-0.12),
            word.moved(y=-0.14),
            under,
            swoosh,
            *halo,
            lamp((0.8, -0.4, -0.65), "#50e0e0", 0.4),
        ]
    )


def neon(brand: Brand, colour: str, second: str, size: float = 1.1) -> Shape:
    """The mark as a bent tube, with the name beside it."""
    loops = [np.insert(np.array([*each, each[0]]) * size / 2, 1, -0.12, axis=1) for each in brand.logo]
    name = text(brand.name, 0.42 * size, glow(second), brand.slant)
    left = -np.ptp(name.points[:, 0]) / 2 - 0.15
    mark = join([*(rods(loop, 0.028, glow(colour), 4) for loop in loops), lamp((0, -0.5, 0), colour, 1.5)])
    return mark.moved(left) + (name.moved(y=-0.12) + lamp((0, -0.55, 0), second, 1.1)).moved(size / 2 + 0.15)


def tin_sign(brand: Brand, width: float) -> Shape:
    return slab(
        (-width / 2 - 0.03, width / 2 + 0.03), (0, 0.04), (-width / 8 - 0.03, width / 8 + 0.03), CREAM
    ) + banner(brand, width, width / 4).moved(y=-0.05)


def poster(brand: Brand, words: str, tilt: float = 0) -> Shape:
    """Of a race that it has backed: its mark as the sun, over a winding road."""
    ink, accent = matte(brand.ink), matte(brand.accent)
    road = [
        (-0.42, -0.32),
        (0.2, -0.32),
        (-0.08, -0.17),
        (0.2, -0.06),
        (0.03, 0.04),
        (0.06, -0.05),
        (-0.32, -0.15),
    ]
    parts = [
        _panel(0.98, 1.38, CREAM, -0.02),
        _panel(0.88, 1.28, matte(brand.ground), -0.03),
        cutout(road, ink, -0.04),
    ]
    parts += [
        logo(brand, 0.46, accent).moved(0, -0.04, 0.34),
        text(words, 0.15, ink, brand.slant, 0.78).moved(0, -0.04, -0.47),
    ]
    return join(parts).turned(y=tilt)


def clock() -> Shape:
    marks = [patch((-0.012, 0.012), (0.24, 0.3), -0.09, BLACK).turned(y=30 * at) for at in range(12)]
    hands = [
        patch((-0.015, 0.015), (-0.04, length), -0.1, BLACK).turned(y=turn)
        for length, turn in ((0.17, 232), (0.26, 262))
    ]
    ring = rods(circle(0.37, 0.1, 16), 0.02, glow("#68e8ff"), 4).turned(x=90)
    return join(
        [
            disc(0, 0, 0.34, -0.08, glow("#98948c"), 16),
            ring,
            *marks,
            *hands,
            lamp((0, -0.35, 0), "#58d8ff", 0.5),
        ]
    )


def chequered_flag() -> Shape:
    x, z = np.meshgrid(np.linspace(0, 1.4, 8), np.linspace(0, 1, 6))
    points = np.stack([x, -0.1 + 0.05 * np.sin(6 * x), z - 0.12 * np.sin(x * 2.24)], axis=-1)
    cells = np.stack([points[:-1, :-1], points[:-1, 1:], points[1:, 1:], points[1:, :-1]], axis=2).reshape(
        -1, 4, 3
    )
    return faces(cells[::2], BLACK) + faces(cells[1::2], CREAM)


def drinks_machine() -> Shape:
    parts = [
        box((1.05, 0.8, 2.0), matte(FIZZU.ground), (0, -0.45, 1), 0.03),
        patch((-0.45, 0.2), (0.55, 1.55), -0.86, glow("#b8e8f0")),
    ]
    parts += [
        banner(FIZZU, 0.95, 0.3, glow).moved(0, -0.86, 1.78),
        patch((-0.4, 0.15), (0.18, 0.4), -0.86, BLACK),
    ]
    parts += [
        patch((0.28, 0.45), (0.9, 1.5), -0.86, BLACK),
        patch((0.31, 0.42), (1.36, 1.44), -0.87, glow("#90ffb0")),
    ]
    for row, z in enumerate(np.arange(0.6, 1.45, 0.24)):
        tin = glow(BRIGHTS[row * 2 % 7].colour)
        parts += [patch((x, x + 0.08), (z, z + 0.16), -0.87, tin) for x in np.arange(-0.41, 0.14, 0.122)]
    return join([*parts, lamp((0, -1.15, 1.2), "#a0e0ff", 1.6, (0, -1, -0.3), 0.5)])


def sofa() -> Shape:
    leather = matte("#a85830")
    parts = [
        box((2.3, 0.9, 0.26), leather, (0, -0.55, 0.22), 0.04),
        box((0.22, 0.92, 0.56), leather, (1.14, -0.55, 0.38), 0.07).mirrored(),
    ]
    for x in (-0.68, 0, 0.68):
        parts += [
            box((0.66, 0.7, 0.16), leather, (x, -0.66, 0.42), 0.05),
            box((0.66, 0.24, 0.56), leather, (x, -0.24, 0.7), 0.07),
        ]
    cushion = (
        box((0.42, 0.13, 0.4), matte("#e8c060"), bevel=0.05).turned(x=-18, z=20).moved(-0.78, -0.48, 0.68)
    )
    return join([*parts, cushion])


def rug(width: float, depth: float) -> Shape:
    layers = enumerate((RED, CREAM, matte("#28485c"), RED))
    return join(
        _panel(width - 0.22 * at, depth - 0.22 * at, each, -0.01 - 0.005 * at) for at, each in layers
    ).turned(x=-90)


def standard_lamp() -> Shape:
    shade = lathe([(0.26, 1.45), (0.17, 1.8)], glow("#ffc884"), 10)
    return (
        shade
        + rod((0, 0, 0), (0, 0, 1.5), 0.018, BLACK, 4)
        + lathe([(0.17, 0), (0.02, 0.05)], BLACK)
        + lamp((0, 0, 1.65), "#ffb468", 2.4)
    )


def plant(seed: int) -> Shape:
    random, leaf = np.random.default_rng(seed), cutout([(0, 0), (0.1, 0.55), (0, 1), (-0.1, 0.55)], GREEN)
    leaves = [
        two_sided(leaf)
        .scaled(random.uniform(0.7, 1.25))
        .turned(x=random.uniform(8, 48), z=137 * at)
        .moved(z=0.38)
        for at in range(16)
    ]
    return join([lathe([(0.17, 0), (0.24, 0.42)], matte("#c87850"), 8), *leaves])


def _helmet(material: Material) -> Shape:
    dome = lathe([(0.12, 0), (0.15, 0.1), (0.13, 0.21), (0.07, 0.27), (0.01, 0.285)], material, 10)
    return dome + cylinder((0, -0.03, 0.11), (0, -0.03, 0.19), (0.135, 0.125), BLACK, 10)


def trophy_shelves(length: float) -> Shape:
    """Lit, and empty but for two helmets."""
    half = length / 2
    parts = [
        _panel(length, 2.3, matte("#3c7c84"), -0.05).moved(z=2.05),
        slab((-half, half), (0, 0.55), (0.08, 0.9), WALNUT),
    ]
    parts += [
        slab((x - 0.03, x + 0.03), (0, 0.46), (0.9, 3.2), OAK) for x in (-half, -half / 3, half / 3, half)
    ]
    parts += [
        patch((x - 0.008, x + 0.008), (0.1, 0.88), -0.56, BLACK) for x in np.linspace(-half, half, 7)[1:-1]
    ]
    for z in (*SHELVES, 3.2):
        parts.append(slab((-half, half), (0, 0.48), (z - 0.05, z), OAK))
        if z > SHELVES[0]:
            parts.append(rod((-half, -0.42, z - 0.07), (half, -0.42, z - 0.07), 0.012, glow("#ffe0b0")))
            parts += [lamp((x, -0.6, z - 0.3), WARM, 1.5) for x in (-2 * half / 3, 0, 2 * half / 3)]
    parts += [
        _helmet(each).moved(x, -0.28, SHELVES[0]) for x, each in ((0.35 - half, ORANGE), (half - 0.35, CREAM))
    ]
    return join(
        [
            *parts,
            text("HALL OF FAME", 0.26, glow("#ffd070")).moved(0, -0.3, 3.45),
            lamp((0, -0.6, 3.5), "#ffc050", 0.8),
        ]
    )


def low_table() -> Shape:
    top = cylinder((0, 0, 0.4), (0, 0, 0.44), 0.5, OAK, 12) + cylinder((0, 0, 0), (0, 0, 0.4), 0.26, IRON, 10)
    return (
        top
        + can(0.04, 0.13, RED, CHROME).moved(0.2, 0, 0.44)
        + box((0.3, 0.22, 0.02), CREAM, (-0.15, -0.1, 0.45))
    )
