"""Palms and cacti."""

from collections.abc import Sequence

import numpy as np

from tools.modelling import PAINT, Node, Shape, join, matte, sheet
from tools.props.common import WOOD, lump, pole, prop, shaded
from tools.props.trees.parts import both_sides, dappled, deepened, spike, stem

_BARK, _DRY = matte("#b0916c"), matte("#a08050")
_PALM_TRUNK, _CACTUS_TRUNK = pole(0, 0, 3, 0.3, WOOD), pole(0, 0, 4, 0.34, PAINT)


def frond(length: float, width: float) -> Shape:
    """It arches along +Y, folded down on both sides of its rib."""
    rib = np.array([(0, 0, 0), (0, 0.42, 0.24), (0, 0.76, 0.14), (0, 1, -0.2)]) * length
    edges = [rib[1] + np.array((side * width, 0.08 * length, -0.75 * width)) for side in (-1, 1)]
    faces = [(0, 1, 4), (1, 2, 4), (2, 3, 4), (0, 5, 1), (1, 5, 2), (2, 5, 3)]
    leaf = Shape.of([*rib, *edges], faces, PAINT, 0)
    return leaf.tinted(lambda places: deepened(0.25 + places[:, 1] / length))


def _head(count: int, length: float, width: float, seed: int) -> Shape:
    random = np.random.default_rng(seed)
    fronds = join(
        frond(length * random.uniform(0.85, 1.1), width).turned(x=(30, -2, -24)[at % 3], z=137.5 * at)
        for at in range(count)
    )
    return both_sides(dappled(fronds, seed), 0.7)


def _far_head(length: float) -> Shape:
    leaf = sheet(
        [[(0, 0, 0)] * 2, [(-0.7, length / 2, 0.8), (0.7, length / 2, 0.8)], [(0, length, -1)] * 2], PAINT
    )
    return both_sides(join(leaf.turned(z=72 * at) for at in range(5)), 0.7)


def _palm(path: Sequence[tuple[float, float, float]], count: int, length: float, width: float) -> Node:
    radii = np.linspace(0.33, 0.16, len(path))
    trunk = dappled(stem(path, radii, _BARK), count, 0.7)
    nuts = lump(0.42, matte("#6a5a30"), 5, 2).moved(z=-0.3)
    near = trunk + (_head(count, length, width, count) + nuts).moved(*path[-1])
    far = stem([path[0], path[-1]], (0.28, 0.18), _BARK, 3) + _far_head(length).moved(*path[-1])
    return prop(near, far, _PALM_TRUNK)


def palm() -> Node:
    return _palm([(0, 0, -1), (0.1, 0, 2.5), (0.55, 0, 5.2), (1.3, 0, 7.6)], 9, 3.8, 0.62)


def leaning_palm() -> Node:
    return _palm(
        [(-0.2, 0, -1), (0.15, 0, 1.8), (1.5, 0, 4.6), (3.1, 0.2, 6.8), (3.8, 0.3, 8.8)], 8, 3.6, 0.6
    )


def fan_palm() -> Node:
    """Short and thick."""
    return _palm([(0, 0, -1), (0, 0, 1.6), (0.1, 0.1, 3.7)], 10, 2.6, 0.75)


def _column(path: Sequence[tuple[float, float, float]], radius: float, sides: int) -> Shape:
    """With a rounded tip, and ribs that show as faces of unlike tones."""
    tip = np.add(path[-1], (0, 0, radius * 0.9))
    shape = stem([*path, tip], (*np.linspace(0.85, 1, len(path)) * radius, 0), PAINT, sides).creased(0)
    return dappled(shaded(shape, 0, 3, 0.6), sides, 0.78)


def cactus() -> Node:
    arms = [
        [(0, 0, z), (x, y, z + 0.2), (x * 1.1, y * 1.1, z + rise)]
        for x, y, z, rise in ((0.9, 0, 1.6, 1.9), (-0.75, 0.4, 2.3, 1.5), (-0.2, -0.7, 1.9, 0.9))
    ]
    near = _column([(0, 0, -0.5), (0, 0, 4.6)], 0.36, 6) + join(_column(arm, 0.23, 4) for arm in arms)
    far = pole(0, 0, 4.8, 0.42, PAINT, 3) + join(spike(arm[2], arm[0], 0.3, PAINT) for arm in arms[:2])
    return prop(near, far, _CACTUS_TRUNK)


def organ_cactus() -> Node:
    pipes = [(0, 0, 3.9), (0.6, 0.1, 2.9), (-0.5, 0.4, 3.3), (-0.2, -0.6, 2.3), (0.4, 0.7, 1.7)]
    near = join(
        _column([(x * 0.3, y * 0.3, -0.4), (x, y, 0.9), (x * 1.2, y * 1.2, z)], 0.21, 4) for x, y, z in pipes
    )
    far = join(spike((x * 1.3, y * 1.3, z), (0, 0, -1.5), 0.32, PAINT) for x, y, z in pipes[:3])
    return prop(near, far, _CACTUS_TRUNK)


def yucca() -> Node:
    """A shaggy, forked trunk with a burst of spikes on each arm."""
    heads = [(1.2, 0.2, 3.7), (-1.0, 0.5, 4.2), (0, -0.9, 3.2)]
    wood = stem([(0, 0, -1), (0, 0, 2.2)], (0.36, 0.26), _DRY)
    wood += join(stem([(0, 0, 1.9), head], (0.2, 0.22), _DRY, 3) for head in heads)
    burst = join(
        spike((0, 0, 0), (0, 0, 1.05), 0.2, PAINT).turned(x=16 * at, z=137.5 * at) for at in range(8)
    )
    burst = burst.tinted(lambda places: deepened(0.3 + np.linalg.norm(places, axis=1)))
    far = spike((0, 0, -1), (0, 0, 4), 0.45, _DRY) + lump(1.4, PAINT, 6, 1).scaled(1, 1, 0.6).moved(z=3.8)
    return prop(shaded(wood, 0, 3, 0.6) + join(burst.moved(*head) for head in heads), far, _CACTUS_TRUNK)


BUILDS = (palm, leaning_palm, fan_palm, cactus, organ_cactus, yucca)
