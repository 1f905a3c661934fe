"""Trees, plants and rocks."""

import numpy as np

from tools.modelling import PAINT, Node, Shape, box, cylinder, hull, join, lathe, matte, sheet, tube
from tools.props.common import NOTHING, WOOD, lump, pole, prop, shaded, standing


def tree() -> Node:
    crowns = [(2.5, 0, 0, 5.4, 18), (1.8, 1.6, 0.5, 4.1, 11), (1.7, -1.3, -0.9, 4.3, 11)]
    crown = join(
        lump(size, PAINT, points, at + 1).moved(x, y, z) for at, (size, x, y, z, points) in enumerate(crowns)
    )
    trunk = pole(0, 0, 4, 0.3, WOOD)
    far = shaded(lump(3.0, PAINT, 8, 3).moved(z=4.9), 2, 7) + pole(0, 0, 3, 0.35, WOOD, 3)
    return prop(shaded(crown, 2.5, 7) + trunk, far, trunk)


def poplar() -> Node:
    trunk = pole(0, 0, 3, 0.24, matte("#d9d0c2"))
    near, far = (
        shaded(lump(1, PAINT, points, 5).scaled(1.7, 1.7, 4.3).moved(z=6), 2, 9) for points in (22, 8)
    )
    return prop(near + trunk, far + pole(0, 0, 3, 0.26, matte("#d9d0c2"), 3), trunk)


def _pine(snow: bool) -> Node:
    tiers = []
    for step, (radius, base, top) in enumerate(((2.5, 1.4, 5.6), (1.9, 3.9, 7.8), (1.25, 6.3, 10.2))):
        cone = shaded(lathe([(radius, base), (0, top)], PAINT, 6, crease=0), base - 1.5, top, 0.4)
        cap = lathe(
            [(radius * 0.72, base + (top - base) * 0.32), (0, top + 0.1)], matte("#f4f6fc"), 6, crease=0
        )
        tiers.append((cone + cap.keeping(cap.face_areas[:, 2] > 0) if snow else cone).turned(z=25 * step))
    trunk = pole(0, 0, 2, 0.28, WOOD)
    far = shaded(lathe([(2.6, 0.8), (0, 10.2)], PAINT, 4, crease=0), 0, 9)
    if snow:
        far = far.painted(matte("#dfe6f4"), box((9, 9, 9), PAINT, (0, 0, 10)))
    return prop(join(tiers) + trunk, far, trunk)


def pine() -> Node:
    return _pine(snow=False)


def snow_pine() -> Node:
    return _pine(snow=True)


def palm() -> Node:
    trunk = tube(
        [(0, 0, -1), (0.15, 0, 2.5), (0.6, 0, 5), (1.3, 0, 7.2)], (0.3, 0.22, 0.18, 0.15), matte("#a98a68"), 4
    )

    def crown(count: int, stations: tuple[tuple[float, float, float], ...]) -> Shape:
        leaf = sheet(
            [[(-half, y, z - half * 0.3), (half, y, z - half * 0.3)] for y, z, half in stations], PAINT
        )
        leaf = leaf + shaded(leaf.inside_out(), 5, 9, 0.7)
        return join(leaf.turned(x=14 * (turn % 2), z=360 * turn / count) for turn in range(count)).moved(
            1.3, 0, 7.2
        )

    near = crown(8, ((0, 0, 0), (1.3, 0.75, 0.55), (2.7, 0.4, 0.5), (3.8, -0.9, 0)))
    far = crown(5, ((0, 0, 0), (2, 0.7, 0.75), (3.8, -0.8, 0)))
    return prop(
        trunk + near,
        cylinder((0, 0, -1), (1.3, 0, 7.2), 0.22, matte("#a98a68"), 3) + far,
        pole(0, 0, 3, 0.3, WOOD),
    )


def cactus() -> Node:
    stem = tube([(0, 0, -0.5), (0, 0, 4.2), (0, 0, 4.6)], (0.34, 0.34, 0.14), PAINT, 5)
    arms = [
        tube([(0, 0, z), (side, 0, z + 0.15), (side * 1.1, 0, z + 1.6)], (0.2, 0.24, 0.17), PAINT, 4)
        for side, z in ((0.9, 1.6), (-0.85, 2.2))
    ]
    return prop(
        shaded(stem + join(arms), 0, 3, 0.7), pole(0, 0, 4.5, 0.4, PAINT, 3), pole(0, 0, 4, 0.34, PAINT)
    )


def bush() -> Node:
    leaves = lump(0.75, PAINT, 10, 2).moved(z=0.2) + lump(0.5, PAINT, 7, 6).moved(0.7, 0.2, 0.1)
    return prop(shaded(standing(leaves), -0.2, 0.8), NOTHING, NOTHING)


def rock() -> Node:
    near, far = (
        shaded(lump(1, PAINT, points, 4).scaled(1.5, 1.15, 1.1).moved(z=0.3), -0.3, 1.2, 0.65)
        for points in (15, 8)
    )
    return prop(near, far)


def serac() -> Node:
    """A leaning blade of ice or sandstone."""
    points = [
        (-2, -1.4, -2),
        (2.2, -1.2, -2),
        (1.8, 1.5, -2),
        (-1.7, 1.6, -2),
        (-0.6, -0.8, 6),
        (1.5, -0.5, 7.5),
        (1.1, 0.8, 6.6),
        (-0.7, 0.7, 5),
    ]
    blade = hull(points, PAINT, crease=0)
    return prop(shaded(blade + blade.scaled(0.6).turned(y=-14, z=70).moved(-2.2, 0.8), 0, 6, 0.6), blade)


def _strata(points: np.ndarray) -> np.ndarray:
    return 0.8 + 0.2 * np.sin(points[:, 2] * 0.9)


def butte() -> Node:
    profile = [(38, -12), (27, 9), (19, 17), (17.5, 24), (18, 27), (16, 38), (16.6, 41), (15, 52), (12, 54)]

    def worn(points: np.ndarray) -> np.ndarray:
        points[:, :2] *= 1 + 0.16 * np.sin(3 * np.arctan2(points[:, 1], points[:, 0]) + 1)[:, None]
        return points

    tower = lathe(profile, matte("#cf6c44"), 11).warped(worn, 0)
    return prop((tower + tower.scaled(0.42, 0.42, 0.8).moved(27, 8)).tinted(_strata))


def _arch(colour: str) -> Node:
    turns = np.linspace(-0.25, np.pi + 0.25, 13)
    path = np.column_stack([23 * np.cos(turns), np.sin(turns * 3), 22 * np.sin(turns)])
    radii = 3 + 4.2 * np.abs(np.cos(turns)) ** 2 + 0.5 * np.sin(turns * 9)
    return prop(tube(path, radii, matte(colour), 6, crease=0).tinted(_strata))


def arch() -> Node:
    return _arch("#d4744a")


def ice_arch() -> Node:
    return _arch("#a9e0f2")


BUILDS = (tree, poplar, pine, snow_pine, palm, cactus, bush, rock, serac, butte, arch, ice_arch)
