"""Where a layer lies on the body, for picking it and for small pictures. It follows livery.glsl."""

import math

import numpy as np

from game.config.looks.layer import SIDES, Layer
from game.view.livery.sprites import colour_of, half_size, sprite_of

_SQUARELY = 0.36
"""How far a surface must face a layer's side to take it."""


def axes_of(layer: Layer) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Along it, across it and out of the body."""
    (right, up, out), turn = np.array(SIDES[layer.side], float), math.radians(layer.turn)
    return right * math.cos(turn) + up * math.sin(turn), up * math.cos(turn) - right * math.sin(turn), out


def is_on_the_twin(layer: Layer, x: np.ndarray) -> np.ndarray:
    """Whether places so far to the right are in the half that shows the layer's mirror image."""
    axes = SIDES[layer.side]
    own_half = axes.out[0] or axes.point_at(layer.x, layer.y)[0] or 1
    return np.asarray((x * own_half < 0) & layer.mirrored)


def _lying(layer: Layer, points: np.ndarray, normals: np.ndarray) -> tuple[np.ndarray, ...]:
    """Metres along and across it, and whether each point is within its frame."""
    twin, (along, across, out) = is_on_the_twin(layer, points[:, 0]), axes_of(layer)
    flip = np.where(twin[:, None], (-1, 1, 1), 1)
    at, (width, height) = points * flip, half_size(layer)
    u, v = ((at - SIDES[layer.side].point_at(layer.x, layer.y)) @ axis for axis in (along, across))
    if layer.kind == "stripe":
        v = v + layer.sweep * (at @ out)
        v = v - layer.repeat * np.round(v / layer.repeat) if layer.repeat else v
        return u, v, (abs(v) < height) & (at[:, 0] * out[0] >= 0)
    faces_it = ((normals * flip) @ out > _SQUARELY) & (at[:, :2] @ out[:2] >= 0)
    backward = (twin & (layer.kind != "shape")) != layer.flipped
    return np.where(backward, -u, u), v, faces_it & (abs(u) < width) & (abs(v) < height)


def paint_at(layer: Layer, body: str, points: np.ndarray, normals: np.ndarray) -> np.ndarray:
    """Its red, green, blue and alpha at each point, with the alpha multiplied in."""
    u, v, within = _lying(layer, points, normals)
    paint = np.zeros((len(points), 4))
    paint[within] = (*colour_of(layer, body), 1)
    if layer.kind != "stripe":
        sprite, (width, height) = sprite_of(layer), half_size(layer)
        rows = (len(sprite.pixels) + v[within] / height * sprite.height) / 2
        columns = (sprite.pixels.shape[1] + u[within] / width * sprite.width) / 2
        texels = sprite.pixels[rows.astype(int), columns.astype(int)]
        paint[within] = texels / 255 if layer.kind == "picture" else paint[within] * (texels > 127)[:, None]
    return paint * layer.opacity


def layer_at(layers: tuple[Layer, ...], point: np.ndarray, normal: np.ndarray) -> int | None:
    """The one that is seen there. Failing that, one that has a gap there, such as a ring."""
    points, normals = point[None], normal[None]
    near = [at for at, layer in enumerate(layers) if _lying(layer, points, normals)[2][0]]
    seen = [
        at
        for at in near
        if layers[at].kind != "shape" or paint_at(layers[at], "white", points, normals).any()
    ]
    return max(seen or near, default=None)
