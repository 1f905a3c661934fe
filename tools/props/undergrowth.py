"""What grows and lies under the trees and along the verges. None of it is solid, or drawn from afar."""

import numpy as np

from tools.modelling import PAINT, Material, Node, Shape, cylinder, join, matte
from tools.props.common import NOTHING, WOOD, lump, prop, shaded, standing
from tools.props.trees.parts import cone, crown, dappled, deepened, facing_up, paled, spike

_GREEN, _CUT = matte("#5a9048"), matte("#dcb884")


def _small(shape: Shape) -> Node:
    return prop(shape, NOTHING, NOTHING)


def _blades(
    count: int, height: float, width: float, patch: float, seed: int, material: Material = PAINT
) -> Shape:
    """They fan out from a patch of ground, dark at the root and pale at the tip."""
    random, blades = np.random.default_rng(seed), []
    for at in range(count):
        tall, out = height * random.uniform(0.6, 1), patch * np.sqrt((at + 0.5) / count)
        corners = [(-width, 0, -0.08), (width, 0, -0.08), (*random.uniform(-0.45, 0.45, 2) * tall, tall)]
        blade = shaded(Shape.of(corners, [(0, 1, 2), (2, 1, 0)], material), 0, tall, 0.62)
        blades.append(blade.turned(z=random.uniform(0, 360)).moved(y=out).turned(z=137.5 * at))
    return facing_up(join(blades))


def tuft() -> Node:
    return _small(_blades(5, 0.55, 0.11, 0.48, 1))


def tall_grass() -> Node:
    return _small(_blades(7, 1.1, 0.12, 0.8, 2))


def _on_stalks(head: Shape, heights: tuple[float, ...], patch: float) -> Shape:
    return join(
        head.turned(x=12).moved(0, patch * (at + 1) / len(heights), height).turned(z=137.5 * at)
        for at, height in enumerate(heights)
    )


def flowers() -> Node:
    heads = _on_stalks(cone(0.12, 0, 0.1, 3), (0.42, 0.3, 0.36, 0.25), 0.55)
    return _small(facing_up(heads) + _blades(3, 0.4, 0.1, 0.45, 3, _GREEN))


def lupins() -> Node:
    heads = _on_stalks(shaded(cone(0.11, 0, 0.6, 3), 0, 0.6, 0.55), (0.45, 0.32, 0.38, 0.22), 0.5)
    return _small(facing_up(heads) + _blades(4, 0.6, 0.15, 0.42, 4, _GREEN))


def reeds() -> Node:
    heads = _on_stalks(cone(0.06, 0, 0.45, 3, matte("#6a4630")), (1.35, 1.1), 0.3)
    return _small(_blades(9, 1.9, 0.08, 0.7, 5) + facing_up(heads))


def fern() -> Node:
    corners = [(0, 0, 0), (0.2, 0.5, 0.5), (0, 1.1, 0.36), (-0.2, 0.5, 0.5)]
    leaf = Shape.of(corners, [(0, 1, 3), (1, 2, 3), (3, 1, 0)], PAINT)
    leaf = leaf.tinted(lambda places: deepened(places[:, 1] * 1.3))
    return _small(facing_up(join(leaf.turned(x=22 * (at % 2), z=62 * at) for at in range(6))))


def agave() -> Node:
    leaves = join(
        spike((0, 0, 0), (0, 0, 0.95), 0.15, PAINT).turned(x=9 + 9 * at, z=137.5 * at) for at in range(8)
    )
    return _small(shaded(leaves.creased(0), 0, 0.5, 0.4))


def prickly_pear() -> Node:
    pads = [(0, 0.25, 0, 0), (0.33, 0.7, 30, 40), (-0.3, 0.66, -35, -30), (0.6, 0.2, 20, 100)]
    pad = lump(0.36, PAINT, 7, 3).scaled(0.85, 0.25, 1)
    return _small(
        shaded(join(pad.turned(y=lean, z=turn).moved(x, 0, z) for x, z, lean, turn in pads), 0, 0.8)
    )


def bush() -> Node:
    clumps = [(0, 0, 0.62, 0.5), (0.5, 0.15, 0.25, 0.48), (-0.35, 0.4, 0.22, 0.45), (-0.2, -0.48, 0.3, 0.46)]
    return _small(standing(paled(crown(clumps, 2, 1.0, 6), 0.8)))


def shrub() -> Node:
    """Taller than a bush, on stems of its own."""
    clumps = [(0, 0, 1.55, 0.62), (0.65, 0.15, 1.0, 0.6), (-0.5, 0.45, 0.85, 0.58), (-0.15, -0.6, 0.6, 0.55)]
    stems = join(spike((0, 0, -0.2), each[:3], 0.07, WOOD) for each in clumps[:2])
    return _small(crown(clumps, 3, 0.9, 6) + stems)


def sapling() -> Node:
    leaves = crown([(0.1, 0, 2.3, 0.62), (-0.3, 0.15, 1.55, 0.48)], 4, 1.25, 6)
    return _small(leaves + spike((0, 0, -0.3), (0.1, 0, 2.5), 0.08, WOOD))


def _sawn(start: tuple[float, ...], end: tuple[float, ...], radii: tuple[float, float]) -> Shape:
    wood = cylinder(start, end, radii, WOOD, 5).creased(0)
    ends = np.arange(len(wood)) >= 10
    return standing(dappled(wood.keeping(~ends), 1, 0.65) + wood.keeping(ends).painted(_CUT))


def stump() -> Node:
    return _small(_sawn((0, 0, -0.3), (0.04, 0, 0.5), (0.52, 0.32)))


def log() -> Node:
    trunk = _sawn((0, -1.7, 0.14), (0, 1.7, 0.1), (0.32, 0.24))
    return _small(trunk + spike((0, 0.4, 0.2), (0.45, 0.8, 0.95), 0.1, WOOD))


def scree() -> Node:
    """Broken stones."""
    stones = [(0, 0, 0.55), (0.85, 0.3, 0.32), (-0.45, 0.75, 0.26)]
    heap = join(
        lump(size, PAINT, 6, at).scaled(1.2, 1, 0.75).moved(x, y, 0.05)
        for at, (x, y, size) in enumerate(stones)
    )
    return _small(dappled(shaded(standing(heap), -0.1, 0.3, 0.6), 1))


BUILDS = (
    *(tuft, tall_grass, flowers, lupins, reeds, fern, agave, prickly_pear),
    *(bush, shrub, sapling, stump, log, scree),
)
