"""Boards, posters, flags and gantries. Each faces -Y."""

from collections.abc import Callable

import numpy as np
from manifold3d import CrossSection, triangulate

from tools.modelling import PAINT, Material, Node, Shape, box, glow, join, matte
from tools.props.common import DARK, NEON, NOTHING, PALE, pole, prop, standing
from tools.props.details import (
    CONCRETE,
    STEEL,
    both_ways,
    disc,
    faces,
    hazard,
    ladder,
    patch,
    railing,
    rod,
    square,
    truss,
    two_sided,
)
from tools.props.signs import brands
from tools.props.signs.brands import BRANDS, Brand, banner, logo, wordmark
from tools.props.signs.letters import text


def _board(brand: Brand) -> Node:
    """3.8 m long, to hang on a barrier."""
    back = patch((-1.9, 1.9), (0.25, 1.05), 0.01, STEEL).inside_out()
    return prop(banner(brand, 3.8, 0.8).moved(z=0.65) + back, None, NOTHING)


def tunnel_sign() -> Node:
    plate = patch((-2.6, 2.6), (0.4, 1.45), 0, PALE) + patch(
        (-2.52, 2.52), (0.48, 1.37), -0.02, matte("#2458b0")
    )
    return prop(plate + text("LIGHTS ON", 0.6, PALE).moved(0, -0.04, 0.92), None, NOTHING)


def exit_sign() -> Node:
    word = text("EXIT", 0.34, glow("#f4fff4")).moved(0, -0.02, 3.1)
    return prop(patch((-0.75, 0.75), (2.82, 3.38), 0, glow("#20a860")) + word, None, NOTHING)


def posters() -> Node:
    """Three bills, pasted low on a wall. One is torn."""
    bills = []
    for at, brand in enumerate((brands.FIZZU, brands.ZAPKO, brands.TALVIX)):
        paper = [(-0.26, 0, -0.33), (0.26 - 0.25 * (at == 1), 0, -0.33), (0.26, 0, 0.33), (-0.26, 0, 0.33)]
        bill = faces(paper, matte(brand.ground)) + logo(brand, 0.34, matte(brand.accent)).moved(0, -0.01, 0.1)
        bill += patch((-0.19, 0.05), (-0.22, -0.14), -0.01, matte(brand.ink))
        bills.append(bill.turned(y=4 * at - 5).moved(0.62 * at - 0.62, 0, 0.42))
    return prop(join(bills), NOTHING, NOTHING)


def _inlaid(regions: list[tuple[list[tuple[float, float]], Material]]) -> Shape:
    """Each outline is cut out of those before it. Marks laid over a cloth would part from it in wind."""
    parts, covered = [], CrossSection()
    for outline, material in reversed(regions):
        whole = CrossSection([np.array(outline, float)])
        rings = (whole - covered).to_polygons()
        covered += whole
        parts.append(faces(np.insert(np.vstack(rings), 1, 0, axis=1)[np.array(triangulate(rings))], material))
    return join(parts)


def flag() -> Node:
    outline = [(0.04, 1.5), (0.8, 1.8), (0.95, 3.9), (0.7, 4.7), (0.04, 5.05)]
    fox = [(0.47 + 0.33 * x, 3.75 + 0.42 * z) for x, z in brands.VULPO.logo[0]]
    stripes = [[(0.16, z), (0.72, z + 0.25), (0.72, z + 0.45), (0.16, z + 0.2)] for z in (1.85, 2.25)]
    cloth = _inlaid([(outline, PAINT), (fox, DARK), *((stripe, PALE) for stripe in stripes)])
    plain = faces(np.insert(outline, 1, 0, axis=1), PAINT)
    return prop(pole(0, 0, 5.1, 0.05, PALE, 3) + two_sided(cloth), two_sided(plain), NOTHING)


def gantry() -> Node:
    """20 m wide. The track stretches it to its road."""
    legs = box((0.7, 0.9, 9), PAINT, (10, 0, 3.3), 0.1).mirrored()
    foot = standing(box((0.7, 0.9, 2.6), CONCRETE, (10, 0, 0.1), 0.1))
    tower = truss(square(0.25, 1.4, 0.34), square(0.25, 8.6, 0.34), 7, 0.075, PAINT).moved(10)
    ends = [[(x, y, z) for y, z in ((-0.34, 6.4), (0.34, 6.4), (0.34, 8.4), (-0.34, 8.4))] for x in (-10, 10)]
    boards = box((8.4, 0.8, 1.8), DARK, (0, 0, 7.4)) + box((4.6, 0.8, 1.3), PAINT, (6.8, 0, 7.4)).mirrored()
    chequers = [
        patch(
            (0.3 * at - 4.2, 0.3 * at - 3.9), (z + 0.15 * (at % 2), z + 0.15 * (at % 2) + 0.15), -0.43, PALE
        )
        for at in range(28)
        for z in (6.52, 7.98)
    ]
    lamps = join(disc(x, 5.95, 0.2, -0.18, glow("#ffb040"), 6) for x in np.linspace(-1.1, 1.1, 5))
    front = [
        *chequers,
        text("SIDESTEP", 0.85, glow("#fff4e4"), 0.22).moved(0, -0.43, 7.4),
        banner(brands.VULPO, 4.5, 1.2).moved(-6.8, -0.43, 7.4),
        banner(brands.DRIPLO, 4.5, 1.2).moved(6.8, -0.43, 7.4),
        hazard((9.72, 10.28), (0.2, 1.2), -0.45).mirrored(),
        lamps,
    ]
    frame = (foot + tower).mirrored() + truss(*ends, 12, 0.075, PAINT) + boards
    plain = box((0.5, 0.6, 9), PAINT, (10, 0, 3.9)).mirrored() + box((20, 0.6, 0.3), PAINT, (0, 0, 8.3))
    return prop(
        frame, plain + boards, legs, trim=both_ways(join(front)) + box((3, 0.3, 0.8), DARK, (0, 0, 6.05))
    )


def billboard() -> Node:
    board = box((18, 0.6, 8), DARK, (0, 0, 13)) + join(pole(x, 0, 9, 0.4, DARK) for x in (-6, 6))
    adverts = []
    for turn, brand, slogan in ((0, brands.FIZZU, "FULL OF BUBBLES"), (180, brands.WAVLO, "BY SEA BY NIGHT")):
        advert = banner(brand, 17.2, 5.4, glow).moved(z=13.9) + text(slogan, 1, glow(brand.accent)).moved(
            z=10.2
        )
        adverts.append(advert.moved(y=-0.36).turned(z=turn))
    walk = box((17.6, 2.4, 0.12), STEEL, (0, 0, 8.6)) + both_ways(
        railing([(-8.7, -1.2, 8.2), (8.7, -1.2, 8.2)], STEEL)
    )
    braces = rod((-6, 0, 2), (6, 0, 8.5), 0.12, DARK).mirrored() + ladder((6, -0.5, 0), (6, -0.5, 8.6), STEEL)
    return prop(board + join(adverts), None, board, trim=walk + braces)


def _wall_sign(brand: Brand) -> Node:
    """In neon, high on a building's wall."""
    mark = wordmark(brand, 10, 1.9, NEON, glow("#fff4e8")).moved(0, -0.36, 0)
    board = box((11, 0.3, 2.9), DARK, (0, -0.15, 0))
    return prop(
        (board + mark).moved(z=11.2),
        (patch((-5.5, 5.5), (-1.45, 1.45), -0.22, DARK) + mark).moved(z=11.2),
        NOTHING,
    )


def _container_side(brand: Brand, ink: Material) -> Node:
    """The marks, frame and rust of a container's side that looks toward -X."""
    random, rust = np.random.default_rng(len(brand.ink + brand.name)), matte("#7a4028")
    parts = [
        wordmark(brand, 8, 1.15, ink, ink).moved(-0.6, 0, 1.3),
        patch((4.1, 5.5), (2.05, 2.17), 0, ink) + patch((4.7, 5.5), (1.82, 1.92), 0, ink),
    ]
    for x, wide, long in random.uniform((-5.5, 0.08, 0.3), (5.5, 0.25, 1.0), (4, 3)):
        parts.append(faces([(x, 0.01, 2.45 - long), (x + wide, 0.01, 2.45), (x - wide, 0.01, 2.45)], rust))
        parts.append(
            faces([(-x - 0.4, 0.01, 0.15), (0.4 - x, 0.01, 0.15), (wide - x, 0.01, 0.2 + long / 3)], rust)
        )
    return prop(join(parts).moved(y=-1.31).turned(z=-90), NOTHING, NOTHING)


def container_doors() -> Node:
    """The locking bars and labels of a container's end that looks toward -Y."""
    bars = join(patch((x - 0.03, x + 0.03), (0.1, 2.5), -6.08, matte("#c8ccd4")) for x in (0.25, 0.75))
    handle = patch((0.25, 0.6), (0.95, 1.02), -6.08, DARK)
    labels = patch((0.32, 0.68), (1.75, 2.15), -6.06, PALE) + disc(-0.5, 1.6, 0.2, -6.06, matte("#f4bc2c"), 4)
    return prop((bars + handle).mirrored() + labels, NOTHING, NOTHING)


def _named(name: str, build: Callable[..., Node], *arguments: object) -> Callable[[], Node]:
    def recipe() -> Node:
        return build(*arguments)

    recipe.__name__ = name
    return recipe


_SHIPPERS = (brands.WAVLO, PALE), (brands.TALVIX, PALE), (brands.SOLUNO, PALE), (brands.HEXMO, DARK)
BUILDS = (
    posters,
    exit_sign,
    tunnel_sign,
    flag,
    gantry,
    billboard,
    container_doors,
    *(_named(f"board_{each.name.lower()}", _board, each) for each in BRANDS),
    *(
        _named(f"neon_{each.name.lower()}", _wall_sign, each)
        for each in (brands.FIZZU, brands.ZAPKO, brands.VULPO)
    ),
    *(_named(f"container_{each.name.lower()}", _container_side, each, ink) for each, ink in _SHIPPERS),
)
