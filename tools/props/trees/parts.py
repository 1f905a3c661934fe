"""What plants are made of. No part has a face that is never seen, since there are thousands of each."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from tools.modelling import PAINT, Material, Shape, hull, join, lathe, tube
from tools.props.common import lump

Clump = tuple[float, float, float, float]
"""Its middle, and its radius."""
_INSIDE = np.array((0.36, 0.38, 0.46))


def dappled(shape: Shape, seed: int, darkest: float = 0.8) -> Shape:
    """Each face in a tone of its own."""
    tones = np.random.default_rng(seed).uniform(darkest, 1, len(shape))
    return replace(shape, tints=shape.tints * tones[:, None, None])


def deepened(light: np.ndarray) -> np.ndarray:
    """Tints for how much light reaches each point. Shade among leaves is cool."""
    return _INSIDE + (1 - _INSIDE) * np.clip(light, 0, 1)[:, None]


def paled(shape: Shape, depth: float) -> Shape:
    """With only this share of its shading, as blossom needs."""
    return replace(shape, tints=shape.tints**depth)


def stem(path: ArrayLike, radii: ArrayLike, material: Material, sides: int = 4) -> Shape:
    """Open at both ends. A last radius of 0 ends it in a point."""
    shape = tube(path, radii, material, sides, crease=100)
    return shape.keeping(np.arange(len(shape)) < len(shape) - (sides - 2) * (1 + (np.ravel(radii)[-1] > 0)))


def spike(start: ArrayLike, end: ArrayLike, radius: float, material: Material) -> Shape:
    return stem([start, end], (radius, 0), material, 3)


def cone(radius: float, base: float, top: float, sides: int, material: Material = PAINT) -> Shape:
    shape = lathe([(radius, base), (0, top)], material, sides, crease=0)
    return shape.keeping(shape.face_areas[:, 2] > 0)


def crown(clumps: Sequence[Clump], seed: int, squash: float = 0.75, points: int = 10) -> Shape:
    """Clumps of leaves, each in its own tone, and dark underneath and toward the middle."""
    rows, random = np.array(clumps), np.random.default_rng(seed)
    middle, parts = np.average(rows[:, :3], axis=0, weights=rows[:, 3] ** 2), []
    reach = (np.linalg.norm(rows[:, :3] - middle, axis=1) + rows[:, 3]).max()
    for at, (*centre, radius) in enumerate(clumps):
        ball = lump(1.13 * radius, PAINT, points + 2 * (radius == rows[:, 3].max()), seed * 7 + at)
        ball = ball.turned(*random.uniform(0, 360, 3)).scaled(1, 1, squash).moved(*centre)
        others = np.delete(rows, at, axis=0)
        apart = np.linalg.norm((ball.corners[:, :, None] - others[:, :3]) / (1, 1, squash), axis=-1)
        ball = ball.keeping(~(apart < 0.78 * others[:, 3]).all(axis=1).any(axis=1))
        tone = random.uniform((0.92, 0.76, 0.76), 1)

        def light(places: np.ndarray, z: float = centre[2], size: float = radius * squash) -> np.ndarray:
            outward = np.linalg.norm(places - middle, axis=1) / reach
            return deepened(0.24 + 0.62 * outward + 0.42 * (places[:, 2] - z) / size)

        parts.append(ball.tinted(light).tinted(lambda places, tone=tone: np.tile(tone, (len(places), 1))))
    return dappled(join(parts), seed, 0.9)


def dome(radius: float, height: float, middle: float, seed: int) -> Shape:
    """A whole crown from afar. Few faces make it round from every side."""
    random, turns = np.random.default_rng(seed), np.arange(8) * np.pi / 4 + seed
    reaches, heights = np.tile([(0.82, 0.98), (-0.6, 0.45)], 4) + random.uniform(-0.17, 0.17, (2, 8))
    points = [*np.column_stack([reaches * np.cos(turns), reaches * np.sin(turns), heights]), (0.15, 0, 0.88)]
    shape = hull(points, PAINT, crease=0).tinted(lambda places: deepened(0.72 + 0.6 * places[:, 2]))
    return shape.scaled(radius, radius, height).moved(z=middle)


def skirt(
    radius: float,
    base: float,
    top: float,
    tips: int,
    seed: int,
    material: Material = PAINT,
    notch: float = 0.6,
) -> Shape:
    """One tier of a conifer: boughs of unequal length that droop, with notches between them."""
    random, is_tip = np.random.default_rng(seed), np.arange(2 * tips) % 2 == 0
    turns = (np.arange(2 * tips) + random.uniform(-0.3, 0.3, 2 * tips)) * np.pi / tips + seed * 2.4
    reaches = np.where(is_tip, random.uniform(0.8, 1.12, 2 * tips), notch)
    heights = top - (top - base) * np.where(is_tip, reaches + random.uniform(-0.08, 0.08, 2 * tips), 0.74)
    rim = np.column_stack([radius * reaches * np.cos(turns), radius * reaches * np.sin(turns), heights])
    faces = [(at, (at + 1) % len(rim), len(rim)) for at in range(len(rim))]
    return Shape.of(np.vstack([rim, (0, 0, top)]), faces, material, 0)


def both_sides(shape: Shape, darker: float = 0.6) -> Shape:
    return shape + shape.inside_out().tinted(lambda places: np.full(len(places), darker))


def facing_up(shape: Shape) -> Shape:
    """Lit like the ground that it grows from. Both sides of a face can then share its vertices."""
    return replace(shape, normals=np.broadcast_to((0.0, 0.0, 1.0), shape.normals.shape))
