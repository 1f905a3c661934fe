"""What stands on a volcano: basalt, lava, vents, burnt trees and hardy plants."""

import numpy as np

from tools.modelling import PAINT, Material, Node, Shape, glow, hull, join, lathe, matte, tube
from tools.props.common import NOTHING, lump, pole, prop, shaded, standing

BASALT, CINDER = matte("#6a6688"), matte("#7c4648")
MOSS, SULPHUR = matte("#7fa848"), matte("#ecd04a")
_CHARCOAL = matte("#2f2838")
_EMBER, _MOLTEN = glow("#f0521c"), glow("#ffa630")
_COLUMN = 0.62  # m from a column's middle to its corners


def _darkened(shape: Shape, shade: float) -> Shape:
    return shape.tinted(lambda points: np.full(len(points), shade))


def _open_below(shape: Shape) -> Shape:
    return shape.keeping(shape.face_areas[:, 2] > -1e-6)


def _column(radius: float, low: float, high: float, material: Material, top: Material | None = None) -> Shape:
    """With six sides. It is closed below only if it hangs in the air."""
    shape = lathe([(radius, low), (radius, high)], material, 6, crease=0)
    shape = shape if low > 0 else _open_below(shape)
    is_top = shape.face_areas[:, 2] > 1e-6
    sides = shaded(shape.keeping(~is_top), max(low, 0) - 1, high, 0.45)
    return _darkened(sides, 0.78) + shape.keeping(is_top).painted(top or material)


def _honeycomb(radius: float, across: int, deep: int) -> list[tuple[float, float]]:
    """The middles of columns that touch, so many each way from the origin."""
    return [
        (1.74 * radius * (column + row % 2 / 2), 1.51 * radius * row)
        for row in range(-deep, deep + 1)
        for column in range(-across, across + 1 - row % 2)
    ]


def _organ(radius: float, places: list[tuple[float, float]], spans: np.ndarray, seed: int) -> Shape:
    """A column at each place, from the first of its span to the second. Moss caps some."""
    random = np.random.default_rng(seed)
    return join(
        _darkened(_column(radius, low, high, BASALT, MOSS if random.random() < 0.45 else None), shade).moved(
            *at
        )
        for at, (low, high), shade in zip(places, spans, random.uniform(0.62, 1, len(places)), strict=True)
    )


def basalt() -> Node:
    heights = 1.3, 2.3, 0.8, 3.6, 2.8
    columns = [
        _darkened(_column(_COLUMN, -1.5, height, PAINT), 0.7 + 0.3 * (at * 0.62 % 1)).moved(x, y)
        for at, ((x, y), height) in enumerate(zip(_honeycomb(_COLUMN, 1, 1), heights, strict=False))
    ]
    far = lathe([(1.6, -1.5), (1.0, 2.9)], PAINT, 4, crease=0)
    return prop(join(columns), shaded(_open_below(far), -1, 3, 0.45), far)


def basalt_cliff() -> Node:
    """Tall behind, and stepping down to its front."""
    random, places = np.random.default_rng(3), _honeycomb(1.7, 5, 1)
    x, y = np.transpose(places)
    heights = (12.5 + 1.7 * y) * (1.05 - (x / 17) ** 2) * random.uniform(0.72, 1.15, len(x)) + 0.6
    cliff = _organ(1.7, places, np.column_stack([np.full(len(x), -5), heights]), 3)
    far = _organ(
        4, [(x, 0.5) for x in (-10.4, -3.5, 3.5, 10.4)], np.array([(-5, z) for z in (9, 14, 15, 10)]), 3
    )
    return prop(cliff, far, hull(cliff.points, BASALT))


def sea_stack() -> Node:
    places = [*_honeycomb(2.3, 1, 1), (8, 0), (-6, -3.5), (4, 7), (-10, 4)]
    tops = 17, 24, 12, 33, 27, 21, 29, 7, 5, 10, 3
    return prop(_organ(2.3, places, np.array([(-9, top) for top in tops]), 5))


def basalt_arch() -> Node:
    """It spans a road."""
    random, places = np.random.default_rng(8), _honeycomb(1.9, 7, 1)
    x, y = np.transpose(places)
    tops = 23 * np.sqrt(1 - (x / 23.6) ** 2) * random.uniform(0.88, 1.08, len(x)) - 0.7 * np.abs(y) + x / 9
    under = 7 + 7 * np.sqrt(np.maximum(1 - (x / 14) ** 2, 0)) + random.uniform(-0.8, 1.2, len(x))
    spans = np.column_stack([np.where(np.abs(x) < 14, under, -7), tops])
    arch, far = _organ(1.9, places, spans, 8), _organ(2.3, [(at, 0) for at in x[y == 0]], spans[y == 0], 8)
    legs = (hull(arch.points[side * arch.points[:, 0] > 13.3], BASALT) for side in (1, -1))
    return prop(arch, far, join(legs))


def clinker() -> Node:
    """A jagged heap of cooled lava."""
    random = np.random.default_rng(6)

    def shard(x: float, y: float, radius: float, height: float) -> Shape:
        turns = np.arange(4) * np.pi / 2 + random.uniform(-0.4, 0.4, 4)
        foot = np.column_stack([radius * np.cos(turns), radius * np.sin(turns), np.full(4, -0.6)])
        tips = random.uniform((-0.6, -0.6, 0.6), (0.6, 0.6, 1.0), (2, 3)) * (radius, radius, height)
        return standing(hull(np.vstack([foot, tips]), PAINT, crease=0)).moved(x, y)

    shards = shard(0, 0, 1.5, 1.9), shard(1.3, 0.5, 1.1, 1.1), shard(-0.9, -0.9, 1.0, 0.9)
    near, far = (shaded(each, -0.3, 1.5, 0.45) for each in (join(shards), shards[0]))
    return prop(near, far, shards[0])


def lava_bomb() -> Node:
    """Plates of crust, split by the glow inside."""
    stone = lump(0.9, PAINT, 12, 7).scaled(1.35, 1, 0.9).moved(z=0.4)
    corners = standing(stone).corners
    middles = corners.mean(axis=1, keepdims=True)
    plates = (middles + (corners - middles) * 0.93 - (0, 0, 0.4)) * 1.03 + (0, 0, 0.4)
    crust = Shape.of(plates.reshape(-1, 3), np.arange(plates.size // 3), PAINT, 0)
    far = standing(lump(0.9, PAINT, 6, 7).moved(z=0.4))
    return prop(standing(stone).painted(_EMBER) + shaded(crust, 0, 1.2, 0.55), far, stone)


def _rough(shape: Shape, amount: float, seed: int) -> Shape:
    random = np.random.default_rng(seed)
    return shape.warped(lambda points: points + random.uniform(-amount, amount, points.shape), 0)


def spatter_cone() -> Node:
    cone = _rough(lathe([(5.2, -1.5), (3, 1.6), (1.9, 4), (1.35, 5.2), (0, 4.4)], CINDER, 7), 0.25, 2)
    heights = cone.corners[:, :, 2]
    is_mouth = heights.min(axis=1) > 4.05
    is_mouth &= np.hypot(*cone.corners[:, :, :2].T).min(axis=0) < 0.6
    skin = shaded(standing(cone.keeping(~is_mouth)), -0.5, 4.5, 0.3)
    runs = [
        tube(
            [(1.3, 0, 5), (2, 0.2, 3.7), (2.9, -0.2, 1.7), (reach, 0.1, low)],
            (0.3, 0.24, 0.2, 0.04),
            _EMBER,
            3,
        )
        for reach, low in ((4.2, 0.1), (3.3, 1.1))
    ]
    mouth = cone.keeping(is_mouth).painted(_MOLTEN)
    far = _open_below(lathe([(5, -1.5), (1.3, 5)], CINDER, 5, crease=0))
    return prop(skin + mouth + runs[0] + runs[1].turned(z=150), shaded(far, -0.5, 4.5, 0.3), cone)


def fumarole() -> Node:
    """A low mouth, crusted with sulphur."""
    mound = _rough(lathe([(2.6, -0.5), (1.2, 0.35), (0.6, 0.95), (0, 0.3)], SULPHUR, 6), 0.13, 4)
    nearest = np.hypot(*mound.corners[:, :, :2].T).min(axis=0)
    is_hole, is_skirt = nearest < 0.3, nearest > 0.95
    parts = [
        mound.keeping(is_hole).painted(_CHARCOAL),
        mound.keeping(~is_hole & ~is_skirt),
        mound.keeping(is_skirt).painted(matte("#c9803c")),
    ]
    far = _open_below(lathe([(2.2, -0.4), (0, 1)], SULPHUR, 4, crease=0))
    return prop(standing(join(parts)), far, NOTHING)


def _limb(path: list[tuple[float, float, float]], radius: float, sides: int = 3) -> Shape:
    """It tapers to a point, and has no cap at its root."""
    limb = tube(path, np.linspace(radius, 0, len(path)), _CHARCOAL, sides)
    return limb.keeping(np.linalg.norm(limb.corners - path[0], axis=2).max(axis=1) > radius * 1.05)


def _dusted(shape: Shape, height: float) -> Shape:
    """Charred at the foot, and pale with ash further up."""
    return shaded(shape.painted(PAINT), 0.25 * height, height, 0.1)


def burnt_tree() -> Node:
    trunk = _limb([(0, 0, -1), (0.15, 0.1, 3), (-0.2, 0, 6), (0.3, -0.2, 9)], 0.42, 4)
    boughs = [
        _limb([(0, 0, z), (reach * 0.7, 0, z + rise * 0.35), (reach, 0.2, z + rise)], 0.17).turned(z=turn)
        for z, reach, rise, turn in ((2.6, 2.5, 3, 10), (3.7, 2.2, 3.2, 150), (5, 1.7, 2.6, 265))
    ]
    scar = Shape.of([(0.3, -0.09, 0.1), (0.3, 0.12, 0.2), (0.34, 0.05, 1.5)], [(0, 1, 2)], _EMBER)
    far = _limb([(0, 0, -1), (0.1, 0, 9)], 0.5) + _limb([(0, 0, 2.6), (2.4, 0.4, 5.8)], 0.25)
    return prop(_dusted(trunk + join(boughs), 9) + scar, _dusted(far, 9), pole(0, 0, 4, 0.3, _CHARCOAL))


def burnt_pine() -> Node:
    trunk = _limb([(0, 0, -1), (0.1, 0, 6), (0.35, 0, 12.5)], 0.4, 4)
    stubs = [
        _limb([(0.05, 0, z), (0.4 + 0.2 * (11 - z), 0, z - 0.5)], 0.11).turned(z=137 * step)
        for step, z in enumerate(np.linspace(3.5, 10, 8))
    ]
    far = _limb([(0, 0, -1), (0.3, 0, 12.5)], 0.5)
    return prop(_dusted(trunk + join(stubs), 12), _dusted(far, 12), pole(0, 0, 4, 0.3, _CHARCOAL))


def _rosette() -> Shape:
    blades = []
    for step in range(11):
        lean = 0.15 + 0.5 * step / 10
        corners = [(-0.075, 0, 0), (0.075, 0, 0), (0, lean, 0.78 - lean * 0.85)]
        blades.append(Shape.of(corners, [(0, 1, 2), (2, 1, 0)], PAINT, 0).turned(z=137.5 * step))
    return shaded(join(blades), -0.1, 0.35, 0.5)


def silversword() -> Node:
    return prop(_rosette(), NOTHING, NOTHING)


def silversword_bloom() -> Node:
    spike = lathe([(0.04, 0.3), (0.24, 0.85), (0.17, 1.4), (0, 1.95)], matte("#c8487c"), 4, crease=0)
    return prop(_rosette() + shaded(spike, 0.4, 1.6, 0.45), NOTHING, NOTHING)


def moss() -> Node:
    """Cushions, on old lava."""

    def cushion(radius: float, sides: int) -> Shape:
        profile = [(radius, -0.2), (radius * 0.72, radius * 0.45), (0, radius * 0.66)]
        return _open_below(_rough(lathe(profile, PAINT, sides), 0.1 * radius, sides).creased(70))

    near = cushion(1.15, 5).moved(-0.4, -0.1) + cushion(0.75, 4).moved(0.85, 0.4)
    far = _open_below(lathe([(1.5, -0.2), (0, 0.65)], PAINT, 4, crease=180))
    return prop(shaded(near, -0.2, 0.5, 0.4), shaded(far, -0.2, 0.5, 0.5), NOTHING)


BUILDS = (
    *(basalt, basalt_cliff, sea_stack, basalt_arch, clinker, lava_bomb, spatter_cone, fumarole),
    *(burnt_tree, burnt_pine, silversword, silversword_bloom, moss),
)
