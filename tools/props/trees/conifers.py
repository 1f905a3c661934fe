"""Trees of ragged, drooping tiers, with and without snow."""

import numpy as np

from tools.modelling import Node, Shape, join, matte
from tools.props.common import NOTHING, WOOD, pole, prop, shaded
from tools.props.trees.parts import cone, crown, dappled, deepened, dome, skirt, spike, stem

_TRUNK = pole(0, 0, 2, 0.28, WOOD)
_SNOW, _RED_BARK, _DEAD = matte("#f4f6fc"), matte("#a8623e"), matte("#8d7c72")


def _tiers(
    count: int, radius: float, base: float, height: float, seed: int, overlap: float = 2.1, snow: float = 0
) -> Shape:
    """`snow` is how far down each tier it lies."""
    random, tiers = np.random.default_rng(seed), []
    step = (height - base) / (count - 1 + overlap * 0.8)
    for at in range(count):
        low, reach = base + step * at, radius * (1 - at / count) ** 0.9 * random.uniform(0.88, 1.08) + 0.1
        top, tips = min(low + step * overlap, height), 6 if at < 2 else 5 if at < count - 2 else 4
        tier = skirt(reach, low, top, tips, seed * 11 + at)
        lit = tier.tinted(
            lambda places, reach=reach, at=at: deepened(
                (np.hypot(*places[:, :2].T) / reach) ** 1.5 * 1.05 - 0.1 + 0.55 * (at / (count - 1)) ** 3
            )
        )
        if snow:
            lit += tier.painted(_SNOW).moved(z=-top).scaled(snow * 1.1, snow * 1.1, snow).moved(z=top + 0.08)
        tiers.append(lit.turned(*random.uniform(-4, 4, 2) * (at < count - 1) * (1 - low / height)))
    return dappled(join(tiers), seed, 0.82)


def _outline(radius: float, base: float, height: float, snow: bool = False) -> Shape:
    middle = base + (height - base) * 0.42
    lower = shaded(cone(radius, base, base + (height - base) * 0.72, 4), base, height, 0.6)
    upper = shaded(cone(radius * 0.64, middle, height, 3), base, height, 0.6)
    return lower + (upper.painted(_SNOW) if snow else upper)


def _conifer(
    count: int, radius: float, base: float, height: float, seed: int, overlap: float = 2.1, snow: float = 0
) -> Node:
    trunk = spike((0, 0, -1), (0, 0, height * 0.85), 0.4, WOOD)
    near = _tiers(count, radius, base, height, seed, overlap, snow) + trunk
    far = _outline(radius * 1.05, min(base, 1.2) - 0.5, height, bool(snow))
    return prop(near, far, _TRUNK)


def pine() -> Node:
    return _conifer(5, 2.7, 1.3, 10.2, 1)


def fir() -> Node:
    """Full, down to the ground."""
    return _conifer(5, 3.0, 0.6, 8.4, 2, 2.4)


def spruce() -> Node:
    """Narrow and tall."""
    return _conifer(7, 2.0, 1.5, 12.4, 3, 2.0)


def larch() -> Node:
    """So open that its trunk shows between the tiers."""
    return _conifer(6, 2.3, 2.4, 10.8, 4, 1.25)


def scots_pine() -> Node:
    """A bare red trunk with flat pads of needles."""
    pads = [(1.7, 0.3, 7.0, 1.5), (-1.5, -0.6, 7.9, 1.45), (0.2, 0.1, 9.6, 1.9), (-0.3, 1.4, 6.0, 1.0)]
    wood = stem([(0, 0, -1), (-0.1, 0, 4.5), (0.25, 0.1, 9.6)], (0.33, 0.22, 0), _RED_BARK)
    wood += join(spike((0, 0, z - 1.5), (x, y, z), 0.12, _RED_BARK) for x, y, z, _ in pads if z < 9)
    far = dome(2.5, 2.1, 8.3, 8) + spike((0, 0, -1), (0, 0, 9), 0.42, _RED_BARK)
    return prop(crown(pads, 8, 0.5, 9) + shaded(wood, 0, 6, 0.4), far, _TRUNK)


def snag() -> Node:
    """A dead conifer, with the stubs of its boughs."""
    trunk = spike((0, 0, -1), (0.2, 0, 9), 0.42, _DEAD)
    boughs = [
        spike((0, 0, 2.4 + 0.55 * at), (0, 1.9 - 0.15 * at, 2 + 0.62 * at), 0.1, _DEAD).turned(z=137.5 * at)
        for at in range(9)
    ]
    return prop(shaded(trunk + join(boughs), 0, 5, 0.6), trunk + join(boughs[:2]), _TRUNK)


def snow_pine() -> Node:
    return _conifer(4, 2.6, 1.2, 10.2, 5, 1.9, 0.84)


def snow_fir() -> Node:
    """Bowed under its load."""
    return _conifer(4, 2.9, 0.5, 7.6, 6, 2.0, 0.92)


def snow_spruce() -> Node:
    return _conifer(5, 1.9, 1.4, 12, 7, 1.8, 0.8)


def young_fir() -> Node:
    return prop(_tiers(3, 0.8, 0.1, 2.2, 8), NOTHING, NOTHING)


BUILDS = (pine, fir, spruce, larch, scots_pine, snag, snow_pine, snow_fir, snow_spruce, young_fir)
