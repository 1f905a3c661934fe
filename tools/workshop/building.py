"""The floor, the walls, the roof and the roller door, with the lamps that hang from them."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from game.view.workshop.layout import DOOR, HALF, HEIGHT, TABLE
from tools.modelling import Material, Shape, ball, cylinder, glow, join, lathe, matte
from tools.props.details import Span, circle, faces, hazard, rod, rods, shell, truss
from tools.workshop.kit import (
    BLACK,
    IRON,
    ORANGE,
    STEEL,
    TEAL,
    WARM,
    WHITE,
    YELLOW,
    lamp,
    sheet_of,
    slab,
    steps,
)

Opening = tuple[Span, Span]
_COURSES = (
    ((0, 1.35), "#27666e"),
    ((1.35, 1.5), "#e8dcc4"),
    ((1.5, 1.65), "#e8742c"),
    ((1.65, HEIGHT), "#a8644c"),
)
_GRID = 0.36  # m
_BULB = glow("#ffe8c0")


def _grime(points: np.ndarray) -> np.ndarray:
    x, _, z = points.T
    blots = (
        np.sin(1.3 * x + 2 * np.sin(0.9 * z)) * np.sin(1.7 * z + 3 * np.sin(0.7 * x)) + np.sin(4.7 * x) / 3
    )
    return (0.86 + 0.1 * blots) * np.interp(z, (0, 0.5, 4.5, HEIGHT), (0.7, 1, 1, 0.7))


def wall(openings: Sequence[Opening], pillars: Sequence[float]) -> Shape:
    columns = steps([-HALF, HALF, *(x for across, _ in openings for x in across)], _GRID)
    parts = []
    for (low, high), colour in _COURSES:
        marks = [low, high, *(z for _, up in openings for z in up if low < z < high)]
        course = sheet_of(columns, steps(marks, _GRID), Material("brick", colour))
        x, _, z = course.corners.mean(axis=1).T
        is_open = sum(((a < x) & (x < b) & (c < z) & (z < d) for (a, b), (c, d) in openings), 0 * x)
        parts.append(course.keeping(is_open == 0).tinted(_grime))
    for x in pillars:
        parts.append(slab((x - 0.03, x + 0.03), (0, 0.3), (0, HEIGHT), IRON))
        parts.append(slab((x - 0.17, x + 0.17), (0.3, 0.34), (0, HEIGHT), IRON))
        parts.append(hazard((-0.5, 0.5), (-0.17, 0.17), -0.3).turned(y=90).moved(x, 0, 0.55))
    return join([*parts, rod((-HALF, -0.1, 5.55), (HALF, -0.1, 5.55), 0.07, STEEL, 5)])


def window(across: Span, up: Span) -> Shape:
    """Its bars and its sill, and the sky's light that it lets in."""
    (left, right), (low, high) = across, up
    bars = [slab((x - 0.03, x + 0.03), (-0.1, 0.02), up, BLACK) for x in steps(across, 0.7)]
    bars += [slab(across, (-0.1, 0.02), (z - 0.03, z + 0.03), BLACK) for z in steps(up, 0.7)]
    sill = slab((left - 0.12, right + 0.12), (0, 0.16), (low - 0.13, low - 0.02), matte("#b8b0a4"))
    return join(
        [*bars, sill, lamp(((left + right) / 2, -0.5, (low + high) / 2), "#a898ff", 5, (0, -1, -0.6), 1)]
    )


def roller_door() -> Shape:
    west, east, height = DOOR
    slats = [
        slab((west, east), (0.06, 0.14 + 0.03 * (at % 2)), (z, z + 0.11), STEEL if at else YELLOW)
        for at, z in enumerate(np.arange(height - 0.45, height + 0.4, 0.11))
    ]
    drum = cylinder((west - 0.2, -0.42, height + 0.7), (east + 0.2, -0.42, height + 0.7), 0.36, IRON, 10)
    rails = [slab((x - 0.09, x + 0.09), (-0.4, 0.22), (0, height + 0.5), IRON) for x in (west, east)]
    chain = rods(
        [(east + x, -0.4, z) for x, z in ((0.2, 4.9), (0.2, 1.2), (0.3, 1.1), (0.38, 4.9))], 0.014, STEEL
    )
    post = lathe([(0.09, 0), (0.09, 0.95), (0.05, 1.02)], YELLOW, 8) + shell(
        [(0.094, 0.6), (0.094, 0.75)], BLACK
    )
    posts = [post.moved(x, -0.6) for x in (west - 0.1, east + 0.1)]
    dusk = [lamp((x, 0.6, 2.6), "#ffb894", 7, (0, -1, -0.2), 0.6) for x in (west + 1.8, east - 1.8)]
    return join([*slats, drum, *rails, chain, *posts, *dusk])


def _shade(material: Material) -> Shape:
    cone = shell([(0.3, 0), (0.24, 0.12), (0.08, 0.22), (0.05, 0.34)], material, 10)
    return cone + lathe([(0.02, -0.07), (0.2, -0.02), (0.28, 0.01)], _BULB, 10)


def wall_lamp(x: float, z: float = 3.7, power: float = 7.0) -> Shape:
    neck = rods([(0, 0, 0.2), (0, -0.3, 0.55), (0, -0.62, 0.55), (0, -0.75, 0.32)], 0.02, BLACK, 4)
    return (
        neck + (_shade(TEAL) + lamp((0, 0, -0.12), WARM, power, (0, 0.25, -1), 1.4)).moved(y=-0.75)
    ).moved(x, 0, z)


def pendant(x: float, depth: float, z: float, power: float = 6.0) -> Shape:
    cord = rod((0, 0, 0.3), (0, 0, HEIGHT - z), 0.012, BLACK)
    return (_shade(ORANGE) + cord + lamp((0, 0, -0.12), WARM, power, focus=1.3)).moved(x, -depth, z)


def festoon(across: Span, z: float, depth: float = 0.45) -> Shape:
    share = np.linspace(0, 1, round((across[1] - across[0]) / 0.55) + 1)
    path = np.column_stack(
        [np.interp(share, (0, 1), across), 0 * share - depth, z - 1.7 * share * (1 - share)]
    )
    bulbs = [ball(0.045, glow("#ffd898"), point - (0, 0, 0.07), 5) for point in path[1:-1]]
    return join(
        [rods(path, 0.01, BLACK), *bulbs, *(lamp(at - (0, 0.1, 0.1), WARM, 0.35) for at in path[2:-1:3])]
    )


def roof() -> Shape:
    marks = steps((-HALF, HALF), 2.2)
    parts = [sheet_of(marks, marks, matte("#6c6470")).turned(x=90).moved(z=HEIGHT)]
    for y in (-7.4, -3.7, 3.7, 7.4):
        ends = [[(x, y, z) for z in (HEIGHT - 0.55, HEIGHT - 0.05)] for x in (-HALF, HALF)]
        parts.append(truss(*ends, 16, 0.05, IRON))
    # A honeycomb of tubes over the turntable, which the paint mirrors.
    cell = circle(1.15, HEIGHT - 0.5, 6)
    for centre in [(0, 0, 0), *(cell[:-1] + cell[1:]) * (1, 1, 0)]:
        parts.append(rods(cell * (0.95, 0.95, 1) + centre, 0.04, glow("#fff6ea"), 4))
    return join([*parts, *(lamp(at, WHITE, 11, focus=2.2) for at in circle(1.9, HEIGHT - 0.7, 3)[1:])])


def _flat(ring: np.ndarray, inner: float, outer: float, z: float, material: Material) -> Shape:
    corners = np.stack([ring[:-1] * inner, ring[:-1] * outer, ring[1:] * outer, ring[1:] * inner], axis=1)
    return faces(corners, material).moved(z=z)


def _line(across: Span, along: Span, colour: str, z: float = 0.005) -> Shape:
    return (
        sheet_of(steps(across, 0.55), steps(along, 0.55), Material("floor", colour)).turned(x=-90).moved(z=z)
    )


def floor() -> Shape:
    marks, ring = steps((-HALF, HALF), 0.4), circle(1, 0, 72)
    ground = sheet_of(marks, marks, Material("floor", "#727480")).turned(x=-90)
    parts = [ground.keeping(np.linalg.norm(ground.corners, axis=2).max(axis=1) > TABLE)]
    for at in np.linspace(-HALF, HALF, 7)[1:-1]:
        joint = _line((at - 0.01, at + 0.01), (-HALF, HALF), "#54545e", 0.0025)
        parts += [joint, joint.turned(z=90)]
    walkway = _line((-8.3, 8.3), (8.3, 8.4), "#e8b840")
    parts += [walkway.turned(z=turn) for turn in (90, 180, 270)]
    parts += [_line((-8.3, DOOR[0]), (8.3, 8.4), "#e8b840"), _line((DOOR[1], 8.3), (8.3, 8.4), "#e8b840")]
    for at, x in enumerate(np.arange(DOOR[0], DOOR[1] - 0.1, 0.35)):
        for row in range(2):
            y = HALF - 0.35 * row
            parts.append(_line((x, x + 0.35), (y - 0.35, y), "#e4dcd0" if (at + row) % 2 else "#38363e"))
    deck = Material("deck", "#3c4860")
    radii = np.linspace(0.001, TABLE, 8)
    parts += [_flat(ring, inner, outer, 0.01, deck) for inner, outer in pairwise(radii)]
    parts.append(_flat(ring, TABLE, TABLE + 0.16, 0.01, Material("floor", "#34343c")))
    return join([*parts, _flat(ring, TABLE + 0.055, TABLE + 0.1, 0.015, glow("#ffd9a8"))])
