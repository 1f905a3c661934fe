"""What the podium and the trophies are both decorated with."""

from itertools import pairwise

import numpy as np

from tools.modelling import Shape, metal
from tools.props.details import faces

METAL = metal("#ffffff")


def leaf(length: float, material) -> Shape:
    """Flat, facing -Y, and pointing up from the origin."""
    return faces(np.array([(0, 0, 0), (0.27, 0, 0.5), (0, 0, 1.3), (-0.27, 0, 0.5)]) * length, material)


def arc(radius: float, start: float, end: float, count: int, y: float = 0.0) -> np.ndarray:
    """In X and Z, with degrees from +X."""
    turns = np.radians(np.linspace(start, end, count))
    return np.column_stack([radius * np.cos(turns), np.full(count, y), radius * np.sin(turns)])


def star(points: int, outer: float, inner: float) -> Shape:
    """With a ridge to each point."""
    rim = arc(1, 90, 450, 2 * points + 1) * np.where(np.arange(2 * points + 1) % 2, inner, outer)[:, None]
    half = faces([(a, b, (0, -0.22 * outer, 0)) for a, b in pairwise(rim)], METAL)
    return half + half.turned(z=180)
