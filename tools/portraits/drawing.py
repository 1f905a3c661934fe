"""Draws and lights a few shapes, seen from the front. It paints each pixel, and needs no display."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from PIL import Image
from scipy.ndimage import gaussian_filter

from tools.modelling import Material, Shape, join
from tools.modelling.shape import Array, unit

SIZE = 800  # pixels, before they are averaged
_SPAN, _MIDDLE = 1.1, np.array([0, 0, 0.72])  # m
_KEY = unit(np.array([0.62, 0.66, 0.56]))
_SUN, _SKY, _BOUNCE = np.array([0.98, 0.86, 0.7]), np.array([0.36, 0.4, 0.56]), np.array([0.17, 0.13, 0.18])
_SHINE = {"matte": 0.03, "gloss": 0.7, "metal": 1.0, "glass": 0.07, "glow": 0.0}
_UNLIT = {"glow": 1.0, "glass": 0.7}

Coats = Sequence[tuple[np.ndarray, Material]]
"""Where each goes, from the bottom up."""


class Part(NamedTuple):
    shape: Shape
    paint: Callable[[Array], Coats] | None = None
    """Takes points of its surface."""


class Backdrop(NamedTuple):
    outer: str
    inner: str
    rays: int = 0
    """With none, it has rings."""


def _axes(toward: Array) -> Array:
    """Right, down and away, for someone who looks from that side."""
    right = unit(np.cross((0, 0, 1), toward))
    return np.array([right, np.cross(right, toward), -toward])


def _projected(points: Array, axes: Array, span: float) -> Array:
    return (points - _MIDDLE) @ axes.T * (SIZE / span, SIZE / span, 1) + (SIZE / 2, SIZE / 2, 0)


_VIEW = _axes(np.array([0.0, 1, 0]))


def place_of(point: Sequence[float]) -> tuple[float, float]:
    x, y, _ = _projected(np.array(point), _VIEW, _SPAN)
    return x, y


def _rasterise(corners: Array) -> tuple[np.ndarray, np.ndarray, Array, Array]:
    """The pixels that are covered, and for each its face, the weights of its corners, and its depth."""
    a, b, c = corners[:, 0, :2], corners[:, 1, :2], corners[:, 2, :2]
    area = (b - a)[:, 0] * (c - a)[:, 1] - (b - a)[:, 1] * (c - a)[:, 0]
    low = np.ceil(corners[..., :2].min(axis=1)).clip(0, SIZE).astype(int)
    extent = np.ceil(corners[..., :2].max(axis=1)).clip(0, SIZE).astype(int) - low
    counts = extent.prod(axis=1) * (area < -1e-9)
    face = np.repeat(np.arange(len(corners)), counts)
    row, column = np.divmod(
        np.arange(len(face)) - np.repeat(np.cumsum(counts) - counts, counts), extent[face, 0]
    )
    x, y = column + low[face, 0], row + low[face, 1]
    dx, dy = x - a[face, 0], y - a[face, 1]
    to_b, to_c = ((each - a)[face] / area[face, None] for each in (b, c))
    second, third = dx * to_c[:, 1] - dy * to_c[:, 0], dy * to_b[:, 0] - dx * to_b[:, 1]
    weights = np.column_stack([1 - second - third, second, third])
    inside = weights.min(axis=1) >= -1e-9
    face, weights, pixel = face[inside], weights[inside], (y * SIZE + x)[inside]
    depth, nearest = (weights * corners[face, :, 2]).sum(axis=1), np.full(SIZE**2, np.inf)
    np.minimum.at(nearest, pixel, depth)
    seen = depth == nearest[pixel]
    return pixel[seen], face[seen], weights[seen], depth[seen]


def _image(pixels: np.ndarray, values: Array, elsewhere: float) -> Array:
    image = np.full((SIZE**2, *values.shape[1:]), elsewhere, np.float32)
    image[pixels] = values
    return image.reshape(SIZE, SIZE, *values.shape[1:])


def _sunlight(shape: Shape, points: Array, normals: Array) -> Array:
    axes, span = _axes(_KEY), 1.7
    pixels, _, _, depth = _rasterise(_projected(shape.corners, axes, span))
    nearest, seen = _image(pixels, depth, 9), _projected(points + 0.012 * normals, axes, span)
    lit = [
        nearest[tuple(np.rint(seen[:, 1::-1] + (down, right)).astype(int).clip(0, SIZE - 1).T)]
        > seen[:, 2] - 0.004
        for down in (-3, 0, 3)
        for right in (-3, 0, 3)
    ]
    return np.mean(lit, axis=0)


def _backdrop(backdrop: Backdrop, figure: Array) -> Array:
    down, right = np.mgrid[:SIZE, :SIZE] / SIZE - np.array([0.42, 0.5])[:, None, None]
    away = np.hypot(right, down)
    wave = np.sin(np.arctan2(down, right) * backdrop.rays) if backdrop.rays else np.cos(away * 42)
    glow = (1 - away / 0.72).clip(0, 1) ** 1.2 * np.where(wave > 0, 1.25, 1.0)
    outer, inner = (np.array(Material("", each).linear) for each in backdrop[:2])
    shadow = gaussian_filter(np.roll(figure, 16, axis=1), 14)
    return (outer + (inner - outer) * glow[..., None]) * (1 - 0.4 * shadow[..., None])


def draw(parts: Sequence[Part], backdrop: Backdrop) -> Image.Image:
    shape = join(part.shape for part in parts)
    pixels, faces, weights, depth = _rasterise(_projected(shape.corners, _VIEW, _SPAN))
    points, normals = (
        np.einsum("pc,pcx->px", weights, each[faces]) for each in (shape.corners, shape.normals)
    )
    normals, palette = unit(normals), {each: at for at, each in enumerate(dict.fromkeys(shape.materials))}
    slots = np.array([palette[each] for each in shape.materials])[faces]
    owner = np.repeat(np.arange(len(parts)), [len(part.shape) for part in parts])[faces]
    for at, part in enumerate(parts):
        own = np.flatnonzero(owner == at)
        for where, material in part.paint(points[own]) if part.paint else ():
            slots[own[where]] = palette.setdefault(material, len(palette))
    colour = np.array([each.linear for each in palette])[slots]
    shine, unlit = (
        np.array([[table.get(each.name, 0.0)] for each in palette])[slots] for table in (_SHINE, _UNLIT)
    )

    figure, depths = _image(pixels, np.ones(len(pixels)), 0), _image(pixels, depth, 0.15)
    hollow = sum((depths - gaussian_filter(depths, reach)).clip(0, 0.05) for reach in (7, 20)).ravel()[pixels]
    sun = _sunlight(shape, points, normals)[:, None]
    ambient = (_BOUNCE + (_SKY - _BOUNCE) * (0.55 + 0.45 * normals[:, 2:])) * (1 - 7 * hollow[:, None])
    lit = colour * (ambient + _SUN * sun * ((normals @ _KEY + 0.1) / 1.1).clip(0, 1)[:, None])
    mirrored = 2 * normals[:, 1:2] * normals - (0, 1, 0)
    lamp = np.interp(mirrored @ _KEY, (0.5, 0.945, 0.965), (0, 0.1, 0.9))[:, None] * (0.25 + 0.75 * sun)
    sky = np.interp(mirrored[:, 2:], (0.1, 0.16, 1), (0, 0.05, 0.02))
    rim = np.interp(normals @ unit(np.array([-0.85, -0.35, 0.4])), (0.3, 0.75), (0, 0.55))[:, None]
    inner = np.array(Material("", backdrop.inner).linear)
    lit = lit + (colour - lit) * unlit + shine * (lamp + sky) + rim * (0.35 + 0.65 * inner) * (0.3 + colour)

    image = _backdrop(backdrop, figure)
    image.reshape(-1, 3)[pixels] = lit
    image += 0.9 * gaussian_filter(_image(pixels, colour * (unlit == 1), 0), (12, 12, 0))
    return Image.fromarray(np.uint8(255 * image.clip(0, 1) ** (1 / 2.2)))
