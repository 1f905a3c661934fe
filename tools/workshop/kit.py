"""The workshop's palette, and the pieces that its furniture shares."""

from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from tools.modelling import Material, Shape, join, lathe, matte
from tools.modelling.shape import unit
from tools.props.details import Span, block_of, faces

CREAM, BLACK, IRON = matte("#e8dcc4"), matte("#26242c"), matte("#3c4250")
STEEL, CHROME, RUBBER = matte("#8a92a0"), matte("#d8dee6"), matte("#403f48")
RED, ORANGE, YELLOW = matte("#c8322c"), matte("#ec7428"), matte("#eeb42c")
TEAL, BLUE, GREEN = matte("#2a7c80"), matte("#2c5ca8"), matte("#3c7c4c")
CARD = matte("#b88c58")
OAK, WALNUT = Material("wood", "#c08c54"), Material("wood", "#7c4c34")
BRIGHTS = RED, YELLOW, TEAL, CREAM, BLUE, ORANGE, GREEN
WARM, WHITE = "#ffcf94", "#fff0dc"


def lamp(at: ArrayLike, colour: str, power: float, aim: ArrayLike = (0, 0, -1), focus: float = 0.0) -> Shape:
    """A light for the baker. As a tiny face it moves and turns with its fitting.

    It gives `power` at one metre. With no `focus` it shines all round; more narrows it about `aim`.
    """
    way = unit(np.asarray(aim, float))
    across = unit(np.cross(way, (0.3, 0.5, 0.8)))
    corners = np.array([(0, 0, 0), across, np.cross(way, across)]) * 1e-3 + at
    return faces(corners, Material(f"lamp {power} {focus}", colour))


def slab(across: Span, depth: Span, up: Span, material: Material) -> Shape:
    """A box whose `depth` is measured out from the wall."""
    return block_of(across, (-depth[0], -depth[1]), up, material)


def sheet_of(columns: ArrayLike, rows: ArrayLike, material: Material) -> Shape:
    """A grid in X and Z that faces -Y, for light to be baked into."""
    points = np.stack(np.broadcast_arrays(np.asarray(columns)[None], 0.0, np.asarray(rows)[:, None]), axis=-1)
    cells = np.stack([points[:-1, :-1], points[:-1, 1:], points[1:, 1:], points[1:, :-1]], axis=2)
    return faces(cells, material)


def steps(marks: ArrayLike, most: float) -> np.ndarray:
    """Through all the marks, with no step longer than `most`."""
    marks = np.unique(marks)
    runs = [np.linspace(a, b, int(np.ceil((b - a) / most)) + 1)[1:] for a, b in pairwise(marks)]
    return np.concatenate([marks[:1], *runs])


def can(radius: float, height: float, material: Material, label: Material = CREAM, sides: int = 7) -> Shape:
    marks = (0, 0.3, material), (0.3, 0.7, label), (0.7, 1, material)
    return join(lathe([(radius, a * height), (radius, b * height)], each, sides) for a, b, each in marks)


def clutter(across: Span, depth: float, z: float, seed: int, tallest: float = 0.34) -> Shape:
    """Tins, bottles and cartons along a shelf."""
    random, x, things = np.random.default_rng(seed), across[0], []
    while x < across[1] - 0.3:
        kind, colour = random.integers(5), BRIGHTS[random.integers(len(BRIGHTS))]
        height = tallest * random.uniform(0.55, 1)
        if kind == 0:
            width = min(random.uniform(0.3, 0.55), across[1] - x)
            things.append(slab((x, x + width), (depth - 0.3, depth), (z, z + height), CARD))
            things.append(slab((x + 0.05, x + 0.2), (depth, depth + 0.005), (z + 0.05, z + 0.13), CREAM))
        elif kind == 1:
            width = 0.2
            things.append(slab((x, x + 0.18), (depth - 0.1, depth), (z, z + 0.8 * height), colour))
            things.append(slab((x + 0.02, x + 0.07), (depth - 0.08, depth - 0.02), (z, z + height), BLACK))
        else:
            radius, count = (0.045, 3) if kind == 2 else (0.085, 1)
            width, tin = (
                2.3 * radius * count,
                can(radius, min(height, 0.24), colour, sides=5 if count > 1 else 7),
            )
            things += [tin.moved(x + radius * (1 + 2.3 * at), 0.1 - depth, z) for at in range(count)]
        x += width + random.choice([0.03, 0.05, 0.22])
    return join(things)
