"""Rocks, from boulders to buttes."""

import numpy as np

from tools.modelling import PAINT, Material, Node, Shape, hull, join, lathe, loft, matte, tube
from tools.props.common import lump, prop, shaded, standing
from tools.props.trees.parts import dappled


def _stone(points: int) -> Shape:
    return shaded(lump(1, PAINT, points, 4).scaled(1.5, 1.15, 1.1).moved(z=0.3), -0.3, 1.2, 0.65)


def rock() -> Node:
    return prop(dappled(_stone(15), 1), standing(_stone(8)))


def boulder() -> Node:
    """A rock, and the pieces that have split off it."""
    chips = [(1.5, 0.6, 0.5), (-1.2, -0.9, 0.42), (0.5, -1.4, 0.28)]
    pieces = join(lump(size, PAINT, 6, at).moved(x, y, 0.1) for at, (x, y, size) in enumerate(chips))
    near = standing(_stone(15) + shaded(pieces, -0.2, 0.5, 0.6))
    return prop(dappled(near, 2, 0.7), standing(_stone(8)), _stone(15))


def _beds(profile: list[tuple[float, float]], sides: int, seed: int, material: Material = PAINT) -> Shape:
    """Layers of rock, from pairs of a radius and a height. Each bed has its own tone."""
    random = np.random.default_rng(seed)
    turns = (np.arange(sides) + random.uniform(-0.3, 0.3, sides)) * 2 * np.pi / sides
    plan = np.column_stack([np.cos(turns), np.sin(turns)]) * random.uniform(0.85, 1.1, (sides, 1))
    rings = [
        np.insert(plan * radius * random.uniform(0.94, 1.06, (sides, 1)), 2, height, axis=1)
        for radius, height in profile
    ]
    shape = standing(loft(rings, material, 0))
    beds = np.searchsorted([height for _, height in profile], shape.corners[:, :, 2].mean(axis=1) - 1e-6)
    tones = np.where(beds % 2, 1.0, 0.7) * random.uniform(0.85, 1, len(profile) + 1)[beds]
    return dappled(shape.tinted(lambda _: tones.repeat(3)), seed, 0.85)


def slab() -> Node:
    """A rock that has weathered into two steps."""
    beds = _beds([(1.15, -0.7), (1.1, 0.62), (0.8, 0.68), (0.66, 1.3)], 5, 3).scaled(1.25, 1, 1)
    return prop(beds.turned(y=7), standing(_stone(8)), _stone(15))


def _blades() -> tuple[Shape, Shape]:
    """The larger of a serac's two, and both."""
    feet = [(-2, -1.4, -2), (2.2, -1.2, -2), (1.8, 1.5, -2), (-1.7, 1.6, -2)]
    tips = [(-0.6, -0.8, 6), (1.5, -0.5, 7.5), (1.1, 0.8, 6.6), (-0.7, 0.7, 5)]
    blade = hull(feet + tips, PAINT, crease=0)
    return blade, shaded(blade + blade.scaled(0.6).turned(y=-14, z=70).moved(-2.2, 0.8), 0, 6, 0.6)


def serac() -> Node:
    """A leaning blade of ice or sandstone."""
    blade, both = _blades()
    return prop(dappled(both, 1), blade, both)


def hoodoo() -> Node:
    """A pillar of soft beds under a hard cap, in a serac's place."""
    profile = [(3.1, -2), (2.3, 1), (1.7, 1.3), (1.6, 3), (1.15, 3.3), (1, 5.4), (1.55, 5.7), (1.3, 6.9)]
    stub = _beds([(1.6, -2), (1.1, 1.4), (0.75, 1.6), (0.65, 2.9)], 5, 5).moved(-2.4, 0.8)
    return prop(_beds(profile, 6, 4).moved(0.3) + stub, None, _blades()[1])


def butte() -> Node:
    profile = [(38, -12), (27, 9), (19, 17), (17.5, 24), (18, 27), (16, 38), (16.6, 41), (15, 52), (12, 54)]
    ledges = [(38, -12), (28, 7), (25.5, 7.5), (24.5, 12), (20, 16), (19, 23), (17, 23.5), (17.5, 27)]
    ledges += [(16.2, 37), (17.5, 38), (17.2, 41), (15.2, 41.5), (15.4, 51), (13, 51.5), (12, 54)]
    stone = matte("#d87448")

    def worn(points: np.ndarray) -> np.ndarray:
        points[:, :2] *= 1 + 0.16 * np.sin(3 * np.arctan2(points[:, 1], points[:, 0]) + 1)[:, None]
        return points

    def with_its_twin(tower: Shape) -> Shape:
        return tower + tower.scaled(0.42, 0.42, 0.8).moved(27, 8)

    solid = with_its_twin(lathe(profile, stone, 11).warped(worn, 0))
    near = with_its_twin(_beds(ledges, 11, 6, stone).warped(worn, 0))
    # The land is levelled round it as far as it reaches.
    reach = np.hypot(*solid.points[:, :2].T).max() / np.hypot(*near.points[:, :2].T).max()
    return prop(near.scaled(reach, reach, 1), None, solid)


def _arch(colour: str) -> Node:
    turns = np.linspace(-0.25, np.pi + 0.25, 13)
    path = np.column_stack([23 * np.cos(turns), np.sin(turns * 3), 22 * np.sin(turns)])
    radii = 3 + 4.2 * np.abs(np.cos(turns)) ** 2 + 0.5 * np.sin(turns * 9)
    span = tube(path, radii, matte(colour), 6, crease=0)
    beds = 0.86 + 0.14 * np.sign(np.sin(span.corners[:, :, 2].mean(axis=1) * 0.7))
    return prop(dappled(span.tinted(lambda _: beds.repeat(3)), 1))


def arch() -> Node:
    return _arch("#d4744a")


def ice_arch() -> Node:
    return _arch("#a9e0f2")


BUILDS = (rock, boulder, slab, serac, hoodoo, butte, arch, ice_arch)
