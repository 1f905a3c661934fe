"""Drifts of fallen leaves and petals. The wind lifts the end of each, which curls up."""

import numpy as np

from tools.modelling import PAINT, Node, join
from tools.props.common import NOTHING, prop
from tools.props.details import faces
from tools.props.trees.parts import facing_up


def _drift(triangles: list, size: float, count: int) -> Node:
    """Of one leaf, given as triangles within -1..1 with its tip toward +Y."""
    flat, random, fallen = np.array(triangles, float), np.random.default_rng(4), []
    spots = random.uniform((0.25, 0, 0.02, 0.55), (0.75, 360, 0.07, 1), (count, 4))
    for at, (away, turn, curl, shade) in enumerate(spots):
        corners = np.dstack([flat * size, 0.03 + curl * (flat[..., 1] + 1) / 2])
        tints = shade * (0.8 + 0.2 * np.abs(flat).max(axis=2, keepdims=True))
        fallen.append(faces(corners, PAINT, tints).turned(z=turn).moved(away).turned(z=137.5 * at))
    return prop(facing_up(join(fallen)), NOTHING, NOTHING)


def leaves() -> Node:
    outline = [(0, -1), (0.36, -0.45), (0.34, 0.3), (0, 1), (-0.34, 0.3), (-0.36, -0.45)]
    return _drift([[outline[0], outline[at], outline[at + 1]] for at in range(1, 5)], 0.17, 4)


def maple_leaves() -> Node:
    """Two long triangles that cross make four lobes, and a third the tip."""
    lobes = [[(-0.9, 0.55), (0.05, -0.5), (0.3, 0.1)], [(0.9, 0.55), (-0.3, 0.1), (-0.05, -0.5)]]
    base = [(-0.8, -0.45), (0.8, -0.45), (0, 0.1)]
    return _drift(
        [*lobes, base, [(0, 1), (-0.36, 0), (0.36, 0)], [(0, -1), (0.06, -0.4), (-0.06, -0.4)]], 0.19, 4
    )


def petals() -> Node:
    """Each has a notch."""
    half = [[(0, -1), (0.7, 0.35), (0, 0.6)], [(0.7, 0.35), (0.35, 1), (0, 0.6)]]
    return _drift([*half, *(np.array(half)[:, ::-1] * (-1, 1))], 0.085, 7)


BUILDS = (leaves, maple_leaves, petals)
