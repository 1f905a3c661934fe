"""For `low`: all of a livery but its stripes as one picture, which a pixel then reads once.

A software renderer runs every branch of a shader, and each layer there would cost a fiftieth of a frame.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.config.looks.layer import SIDES, Side, Vector
from game.view.livery.placing import Placed, Row
from game.view.livery.sprites import Sprite, half_size

_FINEST = 150.0  # texels to a metre
_SMALLEST_CELL, _LARGEST_CELL = (96, 36), (224, 144)
_CELLS: dict[Side, tuple[int, int, int, int]] = {
    "left": (0, 0, 3, 1),
    "right": (0, 1, 3, 1),
    "top": (0, 2, 3, 2),
    "front": (3, 0, 1, 1),
    "back": (3, 1, 1, 1),
}
"""The picture is four cells by four, as baked_livery.glsl knows. Each side's corner, width and height."""
_AXES: dict[Side, list[int]] = {
    "left": [1, 2],
    "right": [1, 2],
    "top": [1, 0],
    "front": [0, 2],
    "back": [0, 2],
}
"""Which of the vehicle's run across its cells and up them."""
_OPPOSITE: dict[Side, Side] = {"left": "right", "right": "left"}
_SLACK, _FILLED = 0.02, 0.95  # m; of a cell
_Places = list[np.ndarray]


class Baked(NamedTuple):
    picture: np.ndarray
    fits: list[Row]
    """For each side, the factors and the offsets that turn a place into -1 to 1 across its cells."""


def baked(layers: Sequence[Placed], plate: Sprite, box: tuple[Vector, Vector]) -> Baked:
    """Each side's cells hold only as much of it as shows anything. `box` lies round the paint."""
    areas = {side: [_area(each, side, box) for each in layers] for side in SIDES}
    extents = {
        side: np.array([np.min(found, axis=0)[0], np.max(found, axis=0)[1]])
        for side in SIDES
        if (found := [area for area in areas[side] if area is not None])
    }
    needs = [(high - low) * _FINEST / _CELLS[side][2:] for side, (low, high) in extents.items()]
    cell = np.minimum(np.max([_SMALLEST_CELL, *needs], axis=0), _LARGEST_CELL).astype(int)
    picture, fits = (
        np.zeros((4 * cell[1], 4 * cell[0], 4), np.uint8),
        dict.fromkeys(SIDES, (0.0, 0.0, 2.0, 2.0)),
    )

    def fill(corner: Sequence[int], image: np.ndarray) -> None:
        picture[corner[1] * cell[1] :, corner[0] * cell[0] :][: len(image), : image.shape[1]] = (
            image * 255 + 0.5
        )

    for side, (low, high) in extents.items():
        (x, y), (width, height) = ((low + high) / 2).tolist(), ((high - low) / 2 / _FILLED).tolist()
        across, up = _grid(cell * _CELLS[side][2:])
        depth = max(*(np.array(box) @ SIDES[side].out).tolist(), _SLACK)
        fill(_CELLS[side], _side(layers, areas[side], side, x + across * width, y + up * height, depth))
        fits[side] = 1 / width, 1 / height, -x / width, -y / height
    across, up = _grid(cell)
    fill((3, 2), plate.seen_at(across[None], up[:, None], 1))
    return Baked(picture, list(fits.values()))


def _grid(counts: np.ndarray) -> list[np.ndarray]:
    return [(np.arange(count, dtype=np.float32) * 2 + 1) / count - 1 for count in counts.tolist()]


def _side(
    layers: Sequence[Placed],
    areas: Sequence[np.ndarray | None],
    side: Side,
    x: np.ndarray,
    y: np.ndarray,
    depth: float,
) -> np.ndarray:
    def places(columns: slice, rows: slice) -> _Places:
        at = [np.array(depth * out, np.float32) for out in SIDES[side].out]
        at[_AXES[side][0]], at[_AXES[side][1]] = x[None, columns], y[rows, None]
        return at

    image, texel = np.zeros((len(y), len(x), 4), np.float32), float(max(x[1] - x[0], y[1] - y[0]))
    for each, area in zip(layers, areas, strict=True):
        if area is not None:
            columns, rows = slice(*np.searchsorted(x, area[:, 0])), slice(*np.searchsorted(y, area[:, 1]))
            paint = _decal(each, places(columns, rows), texel)
            image[rows, columns] = image[rows, columns] * (1 - paint[..., 3:]) + paint
        elif not each.sprite and image.any():
            # The shader draws the stripes underneath, so one that lies on top is left a gap.
            image *= 1 - _stripe(each, places(slice(None), slice(None)), texel)[..., None]
    return image


def _area(each: Placed, side: Side, box: tuple[Vector, Vector]) -> np.ndarray | None:
    """The corners of what a decal and its mirror image cover of a side's paint."""
    layer = each.layer
    if not each.sprite or side not in (layer.side, _OPPOSITE.get(layer.side) if layer.mirrored else None):
        return None
    # Lettering reaches beyond its capitals.
    beyond = (0.4 * layer.size * layer.stretch, 0.5 * layer.size) if layer.kind == "text" else 0
    cos, sin = abs(math.cos(math.radians(layer.turn))), abs(math.sin(math.radians(layer.turn)))
    across, up = np.array([(cos, sin), (sin, cos)]) @ np.add(half_size(layer), beyond) + _SLACK
    corners = np.array(
        [SIDES[layer.side].point_at(layer.x + way * across, layer.y + way * up) for way in (-1, 1)]
    )
    corners = np.vstack([corners, corners * (-1 if layer.mirrored else 1, 1, 1)])
    low = np.maximum(corners.min(axis=0), np.subtract(box[0], _SLACK))[_AXES[side]]
    high = np.minimum(corners.max(axis=0), np.add(box[1], _SLACK))[_AXES[side]]
    return np.array([low, high]) if (high > low).all() else None


def _on_its_half(each: Placed, at: _Places) -> tuple[_Places, np.ndarray]:
    """Mirrored into the half that it was put on; and -1 where they were."""
    flip = np.where(at[0] * each.own_half < 0, np.float32(-1), np.float32(1))
    return [at[0] * flip, *at[1:]], flip


def _distance(plane: Row, at: _Places) -> np.ndarray:
    return np.asarray(at[0] * plane[0] + at[1] * plane[1] + at[2] * plane[2] + plane[3])


def _decal(each: Placed, places: _Places, texel: float) -> np.ndarray:
    assert each.sprite
    (at, flip), layer = _on_its_half(each, places), each.layer
    u, v = _distance(each.first, at) * (flip if each.reads else 1), _distance(each.second, at)
    span = each.sprite.height * texel / (layer.size * math.sqrt(layer.stretch))
    tint = np.array((1, 1, 1, 1) if layer.picture else (*each.colour, 1), np.float32)
    return np.asarray(each.sprite.seen_at(u, v, span) * (tint * layer.opacity))


def _stripe(each: Placed, places: _Places, texel: float) -> np.ndarray:
    (at, _), (half, period, *_) = _on_its_half(each, places), each.second
    outside = abs((_distance(each.first, at) + period / 2) % period - period / 2) - half
    is_on_its_half = at[0] * SIDES[each.layer.side].out[0] >= 0
    return np.asarray(np.clip(0.5 - outside / texel, 0, 1) * is_on_its_half * each.layer.opacity)
