"""The shapes of a livery, each as the distance from its edge: positive inside, and 1 from middle to top."""

import math
from collections.abc import Callable, Iterable
from functools import partial

import numpy as np

from game.config.looks.layer import Shape

Point = tuple[float, float]
Field = Callable[[np.ndarray, np.ndarray], np.ndarray]
_Outline = Iterable[Point]


def _polygon(outline: _Outline, x: np.ndarray, y: np.ndarray) -> np.ndarray:
    corners = list(outline)
    nearest, inside = np.full(np.broadcast(x, y).shape, np.inf, np.float32), np.False_
    for (x0, y0), (x1, y1) in zip(corners, [*corners[1:], corners[0]], strict=True):
        dx, dy, px, py = x1 - x0, y1 - y0, x - x0, y - y0
        along = np.clip((px * dx + py * dy) / (dx * dx + dy * dy + 1e-12), 0, 1)
        nearest = np.minimum(nearest, (px - along * dx) ** 2 + (py - along * dy) ** 2)
        inside = inside ^ (((y0 > y) != (y1 > y)) & ((px * dy < py * dx) == (dy > 0)))
    return np.asarray(np.sqrt(nearest) * np.where(inside, 1, -1))


def _outline(*corners: Point) -> Field:
    return partial(_polygon, corners)


def _curves(start: Point, *bends: tuple[Point, Point]) -> Field:
    """Each bend is a point that pulls the curve, and the curve's end."""
    corners = [start]
    for (bx, by), (cx, cy) in bends:
        ax, ay = corners[-1]
        for t in (step / 12 for step in range(1, 13)):
            a, b, c = (1 - t) ** 2, 2 * t * (1 - t), t * t
            corners.append((a * ax + b * bx + c * cx, a * ay + b * by + c * cy))
    return _outline(*corners)


def _round_the_middle(count: int, *radii: float, sunk: float = 0.0) -> Field:
    turns = ((math.tau * at / count, radii[at % len(radii)]) for at in range(count))
    return _outline(*((radius * math.sin(turn), radius * math.cos(turn) - sunk) for turn, radius in turns))


def _box(x: np.ndarray, y: np.ndarray, across: float = 1, up: float = 1, radius: float = 0) -> np.ndarray:
    dx, dy = abs(x) - across + radius, abs(y) - up + radius
    return np.asarray(radius - np.hypot(dx.clip(0), dy.clip(0)) - np.maximum(dx, dy).clip(None, 0))


def _chequer(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    across, up = np.arcsin(np.sin(math.tau * x)), np.arcsin(np.sin(math.tau * y))
    squares = np.sign(across * up) * np.minimum(abs(across), abs(up)) / math.tau
    return np.asarray(np.minimum(squares, _box(x, y, 2)))


def _dots(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    """They dwindle to the right, as in a halftone."""
    column, row = np.clip(np.floor(x / 0.4), -5, 4) + 0.5, np.clip(np.round(y / 0.4), -2, 2)
    return np.asarray(0.11 - 0.016 * column - np.hypot(x - 0.4 * column, y - 0.4 * row))


def _bars(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    bars = (
        _box(x - 0.4 * y - at, y, half) for at, half in ((-0.8, 0.3), (0.0, 0.22), (0.6, 0.13), (1.04, 0.06))
    )
    return np.asarray(np.maximum.reduce(list(bars)))


def _gear(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    return np.asarray(np.minimum(_round_the_middle(32, 1, 1, 0.74, 0.74)(x, y), np.hypot(x, y) - 0.34))


def _sun(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    from_middle = np.hypot(x, y)
    rays = np.minimum(_round_the_middle(24, 1, 0.56)(x, y), from_middle - 0.62)
    return np.asarray(np.maximum(rays, 0.5 - from_middle))


def _fish(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    body = _curves(
        (1.8, 0),
        ((0.5, 1.85), (-1.0, 0.2)), ((-1.3, 0.7), (-1.8, 0.85)), ((-1.4, 0), (-1.8, -0.85)),
        ((-1.3, -0.7), (-1.0, -0.2)), ((0.5, -1.85), (1.8, 0)),
    )  # fmt: skip
    return np.asarray(np.minimum(body(x, y), np.hypot(x - 1.0, y - 0.2) - 0.15))


SHAPES: dict[Shape, tuple[float, Field]] = {
    "circle": (1, lambda x, y: 1 - np.hypot(x, y)),
    "ring": (1, lambda x, y: 0.1 - abs(np.hypot(x, y) - 0.9)),
    "square": (1, _box),
    "rounded": (1.25, partial(_box, across=1.25, radius=0.36)),
    "frame": (1.25, lambda x, y: 0.08 - abs(_box(x, y, 1.25, 1, 0.2) - 0.08)),
    "triangle": (1.15, _outline((0, 1), (-1.15, -1), (1.15, -1))),
    "wedge": (2, _outline((-2, 1), (-2, -1), (2, -1))),
    "slant": (1.5, _outline((-1.5, -1), (0.5, -1), (1.5, 1), (-0.5, 1))),
    "diamond": (1, _round_the_middle(4, 1)),
    "hexagon": (0.87, _round_the_middle(6, 1)),
    "star": (1.05, _round_the_middle(10, 1.1, 0.44, sunk=0.1)),
    "chevron": (0.9, _outline((-0.9, 1), (-0.1, 1), (0.9, 0), (-0.1, -1), (-0.9, -1), (0.1, 0))),
    "arrow": (
        1.5, _outline((-1.5, 0.4), (0.3, 0.4), (0.3, 1), (1.5, 0), (0.3, -1), (0.3, -0.4), (-1.5, -0.4))
    ),
    "bolt": (0.65, _outline((0.35, 1), (-0.65, -0.2), (-0.1, -0.2), (-0.35, -1), (0.65, 0.2), (0.1, 0.2))),
    "flame": (
        2.5,
        _curves(
            (-2.5, 0),
            ((-2.45, 1.0), (-1.2, 0.92)), ((-0.2, 0.72), (1.1, 1.0)), ((0.3, 0.5), (-0.6, 0.5)),
            ((-1.15, 0.34), (-0.5, 0.22)), ((0.2, 0.2), (0.9, 0.36)), ((1.7, 0.5), (2.5, 0.1)),
            ((1.7, 0.24), (1.0, 0.0)), ((0.3, -0.24), (-0.3, -0.16)), ((-0.95, -0.3), (-0.3, -0.48)),
            ((0.7, -0.42), (1.7, -0.8)), ((0.8, -0.68), (0.0, -0.9)), ((-2.45, -1.2), (-2.5, 0)),
        ),
    ),
    "swoosh": (2.5, _curves((-2.5, -1), ((0.6, -1.1), (2.5, 1)), ((0.4, -0.3), (-2.1, 0.1)))),
    "crescent": (1, lambda x, y: np.minimum(1 - np.hypot(x, y), np.hypot(x - 0.42, y - 0.12) - 0.82)),
    "heart": (
        1.1,
        _curves(
            (0, -1),
            ((1.1, -0.15), (1.1, 0.4)), ((1.06, 0.98), (0.54, 1)), ((0.16, 0.98), (0, 0.6)),
            ((-0.16, 0.98), (-0.54, 1)), ((-1.06, 0.98), (-1.1, 0.4)), ((-1.1, -0.15), (0, -1)),
        ),
    ),
    "cross": (1, lambda x, y: np.maximum(_box(x, y, 1, 0.32), _box(x, y, 0.32, 1))),
    "chequer": (2, _chequer),
    "dots": (2, _dots),
    "bars": (1.5, _bars),
    "crown": (1.3, _outline((-1, -1), (1, -1), (1.3, 0.7), (0.55, 0), (0, 1), (-0.55, 0), (-1.3, 0.7))),
    "wave": (
        1.8,
        _curves(
            (-1.8, -1),
            ((-1.0, -0.8), (-0.6, 0.1)), ((-0.2, 1.0), (0.6, 1.0)), ((1.3, 0.98), (1.45, 0.3)),
            ((1.0, 0.6), (0.65, 0.3)), ((0.2, -0.7), (1.8, -1)),
        ),
    ),
    "drop": (
        0.7,
        _curves(
            (0, 1),
            ((0.7, 0.1), (0.7, -0.35)), ((0.66, -0.97), (0, -1)),
            ((-0.66, -0.97), (-0.7, -0.35)), ((-0.7, 0.1), (0, 1)),
        ),
    ),
    "leaf": (
        1.2,
        _curves(
            (-1.2, -0.9),
            ((-1.0, -0.7), (-0.85, -0.5)), ((-1.0, 1.0), (1.2, 1)), ((1.1, -1.1), (-0.65, -0.68)),
            ((-0.2, -0.1), (0.55, 0.5)), ((-0.5, -0.1), (-1.05, -1)),
        ),
    ),
    "gear": (1, _gear),
    "sun": (1, _sun),
    "peaks": (2, _outline((-2, -1), (-1.1, 0.3), (-0.7, -0.15), (0.1, 1), (0.9, -0.1), (1.2, 0.2), (2, -1))),
    "fish": (1.8, _fish),
}  # fmt: skip
"""With each, its width over its height."""
