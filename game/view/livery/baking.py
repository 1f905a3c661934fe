"""For `low`: all of a livery but its stripes as one picture, which a pixel then reads once.

A software renderer runs every branch of a shader, and each layer there would cost a fiftieth of a frame.
"""

import math
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from game.config.looks.layer import SIDES, Side, Vector
from game.view.livery.placing import Placed
from game.view.livery.sprites import Sprite, half_size

_FINEST, _MOST_TEXELS = 160.0, 300_000  # to a metre; in all
_OPPOSITE: dict[Side, Side] = {"left": "right", "right": "left"}
_SLACK = 0.02  # m


class BakedSide(NamedTuple):
    sprite: Sprite
    corners: np.ndarray
    """Its bottom left and its top right, in metres on that side."""


def baked(layers: Sequence[Placed], box: tuple[Vector, Vector]) -> dict[Side, BakedSide]:
    """Each side that shows anything, cut to what it shows. `box` lies round the paint."""
    areas = {side: [_area(each, side, box) for each in layers] for side in SIDES}
    extents = {
        side: np.array([np.min(found, axis=0)[0], np.max(found, axis=0)[1]])
        for side in SIDES
        if (found := [area for area in areas[side] if area is not None])
    }
    # A long and thin one still has its two rows of clear texels.
    surface = sum(float((np.diff(each, axis=0) + 0.1).prod()) for each in extents.values())
    fineness, sides = min(_FINEST, math.sqrt(_MOST_TEXELS / max(surface, 1e-3))), {}
    for side, (low, high) in extents.items():
        low, (columns, rows) = low - 1 / fineness, np.ceil((high - low) * fineness).astype(int) + 2
        x, y = (
            start + (np.arange(count, dtype=np.float32) + 0.5) / fineness
            for start, count in zip(low.tolist(), (columns, rows), strict=True)
        )
        image, depth = np.zeros((rows, columns, 4), np.float32), max(np.array(box) @ SIDES[side].out)
        for each, area in zip(layers, areas[side], strict=True):
            if area is not None:
                (left, right), (bottom, top) = np.searchsorted(x, area[:, 0]), np.searchsorted(y, area[:, 1])
                paint = _decal(each, side, x[None, left:right], y[bottom:top, None], fineness)
                image[bottom:top, left:right] *= 1 - paint[..., 3:]
                image[bottom:top, left:right] += paint
            elif not each.sprite and image.any():
                # The shader draws the stripes underneath, so one that lies on top is left a gap.
                image *= 1 - _stripe(each, side, x[None], y[:, None], depth, fineness)[..., None]
        sprite = Sprite((image * 255 + 0.5).astype(np.uint8), rows, columns)
        sides[side] = BakedSide(sprite, np.array([low, low + np.array((columns, rows)) / fineness]))
    return sides


def _area(each: Placed, side: Side, box: tuple[Vector, Vector]) -> np.ndarray | None:
    """The corners of what a decal and its mirror image cover of a side's paint."""
    layer, axes = each.layer, SIDES[side]
    if not each.sprite or side not in (layer.side, _OPPOSITE.get(layer.side) if layer.mirrored else None):
        return None
    # Lettering reaches beyond its capitals.
    width, height = np.add(
        half_size(layer), (0.4 * layer.size * layer.stretch, 0.5 * layer.size) if layer.kind == "text" else 0
    )
    cos, sin = abs(math.cos(math.radians(layer.turn))), abs(math.sin(math.radians(layer.turn)))
    reach = np.array((cos * width + sin * height, sin * width + cos * height)) + _SLACK
    xs = (
        (-layer.x,)
        if side != layer.side
        else (layer.x, -layer.x)
        if layer.mirrored and side not in _OPPOSITE
        else (layer.x,)
    )
    paint = np.array([axes.place_of((x, y, z)) for x, y, z in product(*zip(*box, strict=True))])
    low = np.maximum((min(xs), layer.y) - reach, paint.min(axis=0) - _SLACK)
    high = np.minimum(np.add((max(xs), layer.y), reach), paint.max(axis=0) + _SLACK)
    return np.array([low, high]) if (high > low).all() else None


def _on_its_half(
    each: Placed, side: Side, x: np.ndarray, y: np.ndarray, depth: float
) -> tuple[list[np.ndarray], np.ndarray]:
    """The places in the vehicle's axes, mirrored into the half that it was put on; and -1 where they were."""
    at = [x * right + y * up + depth * out for right, up, out in zip(*SIDES[side], strict=True)]
    flip = np.where(at[0] * each.own_half < 0, np.float32(-1), np.float32(1))
    return [at[0] * flip, *at[1:]], flip


def _distance(plane: Sequence[float], at: Sequence[np.ndarray]) -> np.ndarray:
    return np.asarray(at[0] * plane[0] + at[1] * plane[1] + at[2] * plane[2] + plane[3])


def _decal(each: Placed, side: Side, x: np.ndarray, y: np.ndarray, fineness: float) -> np.ndarray:
    assert each.sprite
    at, flip = _on_its_half(each, side, x, y, 1.0)
    u, v = _distance(each.first, at) * (flip if each.reads else 1), _distance(each.second, at)
    span = each.sprite.height / (each.layer.size * math.sqrt(each.layer.stretch) * fineness)
    tint = (1.0, 1.0, 1.0) if each.layer.picture else each.colour
    return np.asarray(each.sprite.seen_at(u, v, span) * np.array((*tint, 1), np.float32) * each.layer.opacity)


def _stripe(
    each: Placed, side: Side, x: np.ndarray, y: np.ndarray, depth: float, fineness: float
) -> np.ndarray:
    (at, _), (half, period, *_) = _on_its_half(each, side, x, y, depth), each.second
    outside = abs((_distance(each.first, at) + period / 2) % period - period / 2) - half
    is_on_its_half = at[0] * SIDES[each.layer.side].out[0] >= 0
    return np.asarray(np.clip(0.5 - outside * fineness, 0, 1) * is_on_its_half * each.layer.opacity)
