"""Bamboo, rice and bananas, the animals of the fields, and limestone towers."""

from dataclasses import replace
from functools import partial
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from tools.modelling import (
    PAINT,
    Material,
    Node,
    Shape,
    ball,
    box,
    cylinder,
    hull,
    join,
    lathe,
    loft,
    matte,
    tube,
)
from tools.modelling.shape import Array, unit
from tools.props.common import DARK, NOTHING, PALE, WOOD, lump, pole, prop, shaded, standing

STRAW = matte("#cfa958")
_CULMS = matte("#86b04a"), matte("#a9bf58"), matte("#5f9a4c")
_LIMESTONE, _JUNGLE = matte("#b4b6ac"), matte("#3f8a56")


def _leaves(corners: Array, material: Material, shade: float = 1.0) -> Shape:
    """Triangles that are seen from both sides, and lit mostly from above, as thin leaves are."""
    points = np.reshape(corners, (-1, 3))
    faces = np.arange(len(points)).reshape(-1, 3)
    shape = Shape.of(points, faces, material, 0)
    normals = unit(shape.normals * np.sign(shape.normals[..., 2:] + 1e-9) * 0.6 + (0, 0, 1))
    shape = replace(shape, normals=normals).tinted(lambda places: np.full(len(places), shade))
    return shape + replace(shape.inside_out(), normals=normals[:, ::-1])


def _stem(path: Array, radii: tuple[float, ...], material: Material) -> Shape:
    shape = tube(path, radii, material, 3, crease=180).welded()
    return shape.keeping(shape.corners[:, :, 2].max(axis=1) > 0)


def _arc(foot: Array, way: Array, height: float, reach: float, shares: ArrayLike) -> Array:
    """A culm stands straight, and nods at its top."""
    along = np.asarray(shares, float)[:, None]
    rise = (height + 0.6) * (1.26 * along - 0.26 * along**5) - 0.6
    return foot + way * reach * (0.2 * along + 0.8 * along**3.2) + rise * (0, 0, 1)


def _feather(path: Array, length: float, random: np.random.Generator) -> Shape:
    """A narrow leaf at each point, all round the culm. They droop, and are longest in the middle."""
    leaves = []
    for index, at in enumerate(path):
        share, turn = index / (len(path) - 1), 2.4 * index + random.uniform(-0.4, 0.4)
        out = np.array([np.cos(turn), np.sin(turn), 0])
        size = length * (0.75 + 0.9 * share - 1.0 * share**2) * random.uniform(0.85, 1.15)
        aside = (np.cross(out, (0, 0, 0.7)) + np.array([0, 0, 0.7])) * size * 0.15
        tip = at + (out + np.array([0, 0, random.uniform(-0.6, 0.05)])) * size
        corners = np.array([at + aside, at - aside + out * size * 0.2, tip])
        leaves.append(_leaves(corners, PAINT, (0.55 + 0.45 * share) * random.uniform(0.75, 1)))
    return join(leaves)


def _plume(path: Array, radius: float) -> Shape:
    shape = tube(path, (0, radius, 0), PAINT, 3, crease=0).welded()
    return replace(shape, normals=unit(shape.normals + np.array([0, 0, 0.7])))


def _clump(culms: list[tuple[float, float, float]], seed: int) -> Node:
    """Each culm is its heading in degrees, its height, and how far its tip leans out."""
    random, near, far = np.random.default_rng(seed), [], []
    for index, (heading, height, reach) in enumerate(culms):
        way = np.array([-np.sin(np.radians(heading)), np.cos(np.radians(heading)), 0])
        foot = np.array([np.cos(2.4 * index), np.sin(2.4 * index), 0]) * random.uniform(0.45, 1.0)
        arc = partial(_arc, foot, way, height, reach)
        near.append(shaded(_stem(arc((0, 0.52, 0.88)), (0.15, 0.12, 0), _CULMS[index % 3]), 0, 6, 0.6))
        near.append(_feather(arc(np.linspace(0.44, 1.02, 11)), 0.225 * height, random))
        if index < 3:
            far.append(shaded(_plume(arc((0, 0.6, 0.95)), 0.05 * height), 0.2 * height, height, 0.45))
            far.append(_feather(arc(np.linspace(0.62, 0.98, 3)), 0.36 * height, random))
    return prop(join(near), join(far), pole(0, 0, 4, 1.0, WOOD, 5))


def bamboo() -> Node:
    return _clump([(10, 14.5, 4.6), (135, 12.5, 5.4), (250, 16, 3), (300, 10.5, 5.4), (80, 10, 4.4)], 1)


def leaning_bamboo() -> Node:
    """It arches toward -Y, over a road."""
    return _clump([(180, 14.5, 10), (145, 12.5, 8), (220, 13.5, 8.5), (20, 12, 3), (172, 10.5, 7)], 2)


def cane() -> Node:
    """A few young shoots, which give way."""
    random, parts = np.random.default_rng(3), []
    for index, (heading, height) in enumerate(((0.3, 4.8), (3.2, 3.7))):
        way = np.array([np.cos(heading), np.sin(heading), 0])
        foot, tip = way * 0.2 - (0, 0, 0.5), way * 0.9 + (0, 0, height)
        parts.append(_stem(np.array([foot, tip]), (0.08, 0), _CULMS[index]))
        parts.append(_feather(foot + np.linspace(0.42, 0.98, 8)[:, None] * (tip - foot), 1.2, random))
    return prop(join(parts), NOTHING, pole(0, 0, 2.5, 0.35, WOOD))


def rice() -> Node:
    """Three metres square: a tuft at every other place of four rows."""
    random, blades = np.random.default_rng(5), []
    for row in range(4):
        for place in range(row % 2, 4, 2):
            foot = np.array([0.75 * row - 1.125, 0.75 * place - 1.125, -0.03])
            turn = random.uniform(0, np.pi)
            for lean in (turn, turn + 2.1, turn + 4.2):
                out = np.array([np.cos(lean), np.sin(lean), 0])
                aside = np.cross(out, (0, 0, 1)) * 0.085
                blades.append(
                    [foot + aside, foot - aside, foot + out * 0.26 + (0, 0, random.uniform(0.5, 0.72))]
                )
    # Whichever way a tuft is seen from, one or two of its three blades face that way.
    shape = Shape.of(np.reshape(blades, (-1, 3)), np.arange(3 * len(blades)), PAINT, 0)
    shape = replace(shape, normals=np.broadcast_to((0.0, 0.0, 1.0), shape.normals.shape))
    return prop(shaded(shape, 0, 0.45, 0.4), NOTHING, NOTHING)


def banana() -> Node:
    def leaf(length: float, stations: tuple[tuple[float, float, float], ...], shade: float) -> Shape:
        corners = []
        for (y, z, half), (next_y, next_z, next_half) in pairwise(stations):
            near, far = (
                [(side * w, a, b + side * w * 0.3) for side in (-1, 1)]
                for a, b, w in ((y, z, half), (next_y, next_z, next_half))
            )
            corners += [[near[0], near[1], far[1]]] * (half > 0) + [[near[0], far[1], far[0]]] * (
                next_half > 0
            )
        return _leaves(np.array(corners) * length, PAINT, shade)

    fine = (0, 0, 0), (0.36, 0.3, 0.15), (0.76, 0.3, 0.16), (1.04, 0.04, 0)
    coarse = (0, 0, 0), (0.55, 0.34, 0.2), (1.04, 0.04, 0)
    poses = [(0, -8, 3.1), (105, 8, 3.3), (215, -16, 2.9), (290, 24, 3.0), (55, 42, 2.8), (165, 50, 2.6)]
    near, far = (
        join(
            leaf(length, stations, 0.72 + tilt / 180).turned(x=tilt, z=turn).moved(z=2.3)
            for turn, tilt, length in poses[:count]
        )
        for stations, count in ((fine, 6), (coarse, 4))
    )
    trunk = pole(0, 0, 2.5, 0.22, matte("#9aa856"))
    flower = lathe([(0, 1.15), (0.13, 1.45), (0, 1.7)], matte("#8a3058"), 3).moved(0.5, 0.3)
    fruit = lathe([(0, 1.6), (0.24, 2.0), (0, 2.45)], matte("#c8cc48"), 3).moved(0.42, 0.26)
    return prop(
        near + trunk + flower + fruit,
        far + _stem(np.array([(0, 0, -1), (0, 0, 3.0)]), (0.3, 0), _CULMS[1]),
        trunk,
    )


def buffalo() -> Node:
    hide = matte("#565460")
    rings = [
        (-1.35, 0.3, 0.95, 1.35),
        (-0.9, 0.56, 0.6, 1.55),
        (0.5, 0.56, 0.58, 1.66),
        (1.1, 0.3, 0.9, 1.45),
    ]
    body = hull(
        [
            (side * half * wide, y, z)
            for y, half, low, high in rings
            for side in (-1, 1)
            for wide, z in ((0.6, low), (1, (low + high) / 2), (0.45, high))
        ],
        hide,
        crease=50,
    )
    head = hull(
        [
            (side * half, y, z)
            for side in (-1, 1)
            for half, y, z in (
                (0.24, 1.05, 1.55),
                (0.22, 1.1, 1.05),
                (0.23, 1.5, 1.52),
                (0.14, 1.92, 1.12),
                (0.13, 1.8, 0.92),
            )
        ],
        matte("#4a4854"),
    )
    horn = tube(
        [(0.15, 1.4, 1.52), (0.62, 1.25, 1.6), (0.74, 1.05, 1.85), (0.5, 0.95, 2.05)],
        (0.1, 0.09, 0.06, 0),
        PALE,
        3,
    )
    legs = join(pole(0.32, y, 0.8, 0.17, hide, 4) for y in (-0.95, 0.6))
    tail = cylinder((0, -1.33, 1.3), (0, -1.55, 0.55), 0.04, DARK, 3)
    return prop(shaded(body, 0.4, 1.5, 0.6) + head + tail + (horn + legs).mirrored(), body + head, body)


def heron() -> Node:
    white = matte("#f8f8f4")
    body = tube([(0, -0.5, 0.8), (0, 0, 1.05), (0, 0.24, 1.22)], (0, 0.19, 0.05), white, 4)
    neck = tube([(0, 0.2, 1.18), (0, 0.14, 1.5), (0, 0.26, 1.72)], (0.06, 0.04, 0.07), white, 3)
    beak = cylinder((0, 0.26, 1.71), (0, 0.62, 1.64), (0.04, 0), matte("#f0b030"), 3)
    legs = _leaves(
        np.array(
            [
                [(x - 0.025, 0, 0.95), (x + 0.025, 0.04, 0.95), (x, y, 0)]
                for x, y in ((-0.06, 0.1), (0.06, -0.12))
            ]
        ),
        DARK,
    )
    return prop((body + neck + beak).welded() + legs, NOTHING, NOTHING)


def scarecrow() -> Node:
    shirt = matte("#3f62a8")
    coat = lathe([(0.42, 1.05), (0.22, 2.0)], shirt, 4).scaled(1, 0.55, 1)
    arms = cylinder((-0.85, 0, 1.78), (0.85, 0, 1.9), 0.11, shirt, 3)
    rags = _leaves(
        np.array(
            [[(x, 0, z), (x * 1.22, 0, z), (x * 1.2, 0.1, z - 0.6)] for x, z in ((-0.8, 1.78), (0.8, 1.9))]
        ),
        matte("#e8503a"),
    )
    hat = lathe([(0.55, 2.24), (0, 2.6)], STRAW, 7)
    figure = coat + arms + rags + ball(0.18, matte("#e6d2a0"), (0, 0, 2.14), 4) + hat
    return prop((figure + pole(0, 0, 1.2, 0.05, WOOD, 3)).turned(y=5), NOTHING, NOTHING)


def hayrick() -> Node:
    stack = lathe([(1.25, -0.4), (1.6, 1.1), (1.0, 2.4), (0, 3.4)], STRAW, 7, crease=0)
    plain = lathe([(1.7, -0.4), (0, 3.5)], STRAW, 5)
    return prop(shaded(standing(stack), 0, 2.6, 0.5) + pole(0, 0, 4, 0.06, WOOD, 3), standing(plain), plain)


def _tower(height: float, radius: float, seed: int, sides: int = 9, bushes: int = 7) -> Shape:
    """Bare where it is sheer, and overgrown on its foot, its ledges and its crown."""
    random = np.random.default_rng(seed)
    profile = (
        (-0.3, 2.0),
        (0.1, 1.22),
        (0.24, 1.0),
        (0.47, 0.96),
        (0.56, 0.8),
        (0.78, 0.72),
        (0.93, 0.46),
        (1, 0.14),
    )
    turns, ribs = np.arange(sides) * 2 * np.pi / sides, random.uniform(0.8, 1.15, sides)
    rings = []
    for share, width in profile:
        reach = radius * width * ribs * random.uniform(0.93, 1.07, sides)
        around = turns + random.uniform(-0.14, 0.14, sides)
        lean = radius * 0.3 * max(share, 0) ** 2
        rise = height * (share + random.uniform(-0.05, 0.05, sides) * min(width, 1))
        rings.append(np.column_stack([reach * np.cos(around) + lean, 0.85 * reach * np.sin(around), rise]))
    rock = standing(loft(rings, _LIMESTONE, crease=0))
    grown = unit(rock.face_areas)[:, 2] + random.uniform(-0.13, 0.13, len(rock)) > 0.2
    shades = np.broadcast_to(random.uniform(0.62, 1, (len(rock), 1, 1)), rock.tints.shape)
    rock = replace(rock, tints=shades, materials=tuple(_JUNGLE if each else _LIMESTONE for each in grown))
    ledges = np.vstack(rings[2:])
    spots = ledges[random.choice(len(ledges), bushes, replace=False)]
    crowns = [
        lump(radius * random.uniform(0.18, 0.3), matte("#4f9c58"), 7, at).moved(*spot)
        for at, spot in enumerate(spots)
    ]
    return shaded(join([rock, *crowns]), 0, height * 0.8, 0.7)


def karst() -> Node:
    return prop(_tower(96, 27, 1), None, _tower(96, 27, 1, bushes=0))


def karst_twins() -> Node:
    def towers(bushes: int) -> Shape:
        lesser = _tower(66, 21, 5, 7, bushes).turned(z=140).moved(30, 8)
        return _tower(112, 24, 4, 8, bushes).moved(-14) + lesser

    return prop(towers(5), None, towers(0))


def pinnacle() -> Node:
    plain = standing(lathe([(3.4, -2), (1.7, 9.5), (0, 12)], _LIMESTONE, 4, crease=0))
    return prop(_tower(12, 2.4, 7, 5, 2), shaded(plain, 0, 10, 0.6), box((4, 4, 10), WOOD, (0, 0, 3)))


BUILDS = (
    bamboo,
    leaning_bamboo,
    cane,
    rice,
    banana,
    buffalo,
    heron,
    scarecrow,
    hayrick,
    karst,
    karst_twins,
    pinnacle,
)
