"""Trees with a forked trunk and clumps of leaves or blossom."""

from collections.abc import Sequence

import numpy as np

from tools.modelling import Material, Node, Shape, join, matte
from tools.props.common import WOOD, pole, prop, shaded
from tools.props.trees.parts import Clump, crown, dome, paled, skirt, spike, stem

_STOUT, _SLENDER = pole(0, 0, 4, 0.3, WOOD), pole(0, 0, 3, 0.24, WOOD)
_BIRCH, _MARKS = matte("#ece6da"), matte("#4a4448")
_DARK_BARK, _DEAD = matte("#4c3834"), matte("#8d7c72")


def _wood(fork: tuple[float, float, float], clumps: Sequence[Clump], bark: Material, girth: float) -> Shape:
    trunk = stem([(0, 0, -1), fork], (girth * 1.25, girth * 0.8), bark)
    limbs = join(spike(np.subtract(fork, (0, 0, 0.35)), each[:3], girth * 0.75, bark) for each in clumps)
    return shaded(trunk + limbs, 0, 2, 0.7)


def _broadleaf(
    clumps: Sequence[Clump],
    outline: tuple[float, float, float],
    fork: tuple[float, float, float],
    seed: int,
    squash: float,
    bark: Material = WOOD,
    depth: float = 1.0,
) -> Node:
    """The first four clumps get a limb each. The `outline` stands for them all from afar."""
    near = paled(crown(clumps, seed, squash, 9), depth) + _wood(fork, clumps[:4], bark, 0.32)
    far = paled(dome(*outline, seed), depth) + spike((0, 0, -1), (0, 0, outline[2] + 1), 0.5, bark)
    return prop(near, far, _STOUT)


def tree() -> Node:
    clumps = [
        (1.9, 0.4, 4.4, 1.7),
        (-1.4, 1.4, 4.8, 1.6),
        (-0.7, -1.8, 4.2, 1.55),
        (0.1, 0, 6.3, 2.2),
        (1.1, -1.2, 5.6, 1.4),
        (-0.5, 0.4, 7.7, 1.2),
    ]
    return _broadleaf(clumps, (3.3, 3.1, 5.2), (0.05, 0, 2.5), 1, 0.85)


def oak() -> Node:
    """Broad and low, with gaps that show its limbs."""
    clumps = [
        (2.7, 0.2, 4.3, 1.7),
        (-2.3, 1.3, 4.6, 1.8),
        (-0.8, -2.5, 4.1, 1.6),
        (0.3, 0, 6.2, 2.4),
        (0.8, 2.3, 5.1, 1.5),
        (-1.6, -0.9, 5.9, 1.4),
    ]
    return _broadleaf(clumps, (4.1, 2.7, 5), (0, 0.1, 2.1), 2, 0.68)


def maple() -> Node:
    """Tall, in layers."""
    clumps = [
        (1.5, 0.8, 4.2, 2.0),
        (-1.7, -0.5, 5.1, 1.9),
        (0.9, -1.1, 6.3, 1.8),
        (-0.4, 0.7, 7.3, 1.9),
        (0.2, -0.1, 8.7, 1.3),
        (-0.9, 1.7, 5.6, 1.2),
    ]
    return _broadleaf(clumps, (3.1, 3.6, 5.6), (-0.1, 0, 2.9), 3, 0.62, _DARK_BARK)


def cherry() -> Node:
    """A dark, leaning trunk under flat clouds of blossom."""
    clumps = [
        (2.9, 0.5, 3.9, 1.6),
        (-2.2, 1.1, 4.2, 1.6),
        (0.2, -2.4, 3.8, 1.5),
        (0.7, 0, 5.5, 2.2),
        (0.8, 2.4, 4.7, 1.4),
        (-1.3, -1.1, 5.2, 1.4),
        (3.6, -0.9, 3.1, 0.8),
    ]
    return _broadleaf(clumps, (3.9, 2.3, 4.4), (0.3, 0, 1.9), 4, 0.64, _DARK_BARK, 0.35)


def willow() -> Node:
    """Curtains hang from its limbs."""
    heads = [(1.7, 0.5, 5.6, 1.8), (-1.3, 1.3, 5.2, 1.7), (-0.6, -1.7, 5.5, 1.7), (0, 0, 6.7, 1.9)]
    curtains = join(
        shaded(skirt(size * 1.05, z - 4, z + 4, 4, at, notch=0.85), z - 4, z + 1, 0.55)
        .warped(lambda places, z=z: np.minimum(places, (9, 9, z + 0.6)), 0)
        .moved(x, y)
        for at, (x, y, z, size) in enumerate(heads[:3])
    )
    near = crown(heads, 5, 0.7, 9) + curtains + _wood((0, 0, 2.6), heads[:3], WOOD, 0.34)
    return prop(near, dome(3.2, 3.6, 4.2, 5) + spike((0, 0, -1), (0, 0, 4), 0.5, WOOD), _STOUT)


def poplar() -> Node:
    clumps = [(0.5, 0.1, 4.3, 1.35), (-0.55, 0.3, 5.3, 1.25), (0.1, -0.45, 6.7, 1.3), (0, 0.1, 8.9, 0.95)]
    trunk = stem([(0, 0, -1), (0, 0, 3.6)], (0.28, 0.16), _BIRCH)
    far = dome(1.6, 4.8, 5.6, 6) + spike((0, 0, -1), (0, 0, 6), 0.35, _BIRCH)
    return prop(crown(clumps, 6, 1.9, 9) + trunk, far, _SLENDER)


def birch() -> Node:
    """Two white stems with dark marks, and small, airy clumps."""
    clumps = [
        (1.3, 0.3, 5.4, 1.15),
        (-1.4, -0.4, 5.9, 1.2),
        (0.5, 0.2, 8.4, 1.35),
        (-0.3, 1.0, 6.9, 1.1),
        (0.6, -0.9, 6.8, 1.0),
    ]
    wood = spike((0, 0, -1), (0.5, 0.2, 9), 0.3, _BIRCH) + spike((0, 0, 0.4), (-1.5, -0.4, 6.4), 0.17, _BIRCH)
    wood += spike((0.2, 0.1, 3.4), (1.4, 0.3, 5.6), 0.09, _BIRCH)
    for z in (1.1, 2.5):
        middle = np.array((0.05, 0.02, 1)) * (z + 1) - (0, 0, 1)
        wood += stem([middle, middle + np.array((0.008, 0.003, 0.16))], (0.283 - 0.03 * z,) * 2, _MARKS, 3)
    far = dome(2, 3.2, 6.4, 7) + spike((0, 0, -1), (0.3, 0, 7), 0.35, _BIRCH)
    return prop(crown(clumps, 7, 1.2, 8) + wood, far, _SLENDER)


def dead_tree() -> Node:
    trunk = stem([(0, 0, -1), (0.05, 0, 2.6), (-0.4, 0.2, 5), (-0.1, 0.1, 7.6)], (0.38, 0.26, 0.16, 0), _DEAD)
    limbs = [
        [(0, 0, 2.2), (1.5, 0.3, 3.4), (1.9, 0.2, 5.6)],
        [(0, 0, 2.9), (-1.3, -0.9, 3.9), (-2.4, -1.0, 5.3)],
        [(-0.2, 0.1, 3.9), (0.1, 1.3, 4.9), (0, 1.7, 6.4)],
    ]
    twigs = [((1.5, 0.3, 3.4), (2.8, 0.8, 3.9)), ((-1.3, -0.9, 3.9), (-1.1, -1.5, 5.4))]
    near = trunk + join(stem(limb, (0.17, 0.11, 0), _DEAD, 3) for limb in limbs)
    near += join(spike(*twig, 0.08, _DEAD) for twig in twigs)
    far = spike((0, 0, -1), (-0.2, 0, 7.6), 0.42, _DEAD)
    far += join(spike(limb[0], limb[2], 0.2, _DEAD) for limb in limbs[:2])
    return prop(shaded(near, 0, 4, 0.6), far, _STOUT)


BUILDS = (tree, oak, maple, cherry, willow, poplar, birch, dead_tree)
