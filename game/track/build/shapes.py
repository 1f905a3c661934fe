"""Array geometry that every part of a track is built with."""

import math
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike

from game.config.tracks.surfaces import SurfaceName
from game.config.tracks.track import Area, Placed
from game.track.geometry import Flags, Floats, Indices, Mesh, Solid, Triangles, Vertices

Geometry = tuple[np.ndarray, np.ndarray]
"""A row for each vertex, and triangles."""
UP = np.array([0.0, 0.0, 1.0])


def smoothstep(low: float, high: float, values: Floats) -> Floats:
    share = np.clip((values - low) / (high - low), 0, 1)
    return np.asarray(share * share * (3 - 2 * share))


def mixed(start: ArrayLike, end: ArrayLike, share: Floats) -> Floats:
    """Blends from the `start` colours to the `end` colours, by one share of 0..1 for each row."""
    return np.asarray(np.asarray(start) * (1 - share[..., None]) + np.asarray(end) * share[..., None])


def picked(colours: ArrayLike, picks: Floats) -> Floats:
    """A colour for each pick. Any number picks one, and near numbers mostly pick the same."""
    choices = np.asarray(colours)
    return np.asarray(choices[np.floor(picks).astype(int) % len(choices)])


@lru_cache(32)
def _noise_table(seed: int) -> Floats:
    return np.pad(np.random.default_rng(seed).uniform(-1, 1, (64, 64)), (0, 1), "wrap").ravel()


def noise(places: Floats, scale: float, seed: int, octaves: int = 2) -> Floats:
    """Smooth, from about -1 to 1, with features `scale` metres apart."""
    table, total = _noise_table(seed), np.zeros(len(places))
    for octave in range(octaves):
        # Each octave is turned, which hides the grid.
        x, y = turned(places[:, :2], 37.0 * octave + 21).T * 2**octave / scale + 17.3 * octave
        column, row = np.floor(x), np.floor(y)
        u, v = smoothstep(0, 1, x - column), smoothstep(0, 1, y - row)
        cell = (column.astype(int) & 63) * 65 + (row.astype(int) & 63)
        near, far = (table[at] * (1 - u) + table[at + 65] * u for at in (cell, cell + 1))
        total += (near * (1 - v) + far * v) / 2**octave
    return total


def turned(points: Floats, degrees: float | Floats) -> Floats:
    """The points rotated anticlockwise about Z, all by one angle or each by its own."""
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    result = np.array(points, float)
    result[..., 0] = points[..., 0] * cos - points[..., 1] * sin
    result[..., 1] = points[..., 0] * sin + points[..., 1] * cos
    return result


def in_world(points: ArrayLike, place: Placed, height: float = 0.0) -> Floats:
    local = np.asarray(points, float)
    return np.asarray(turned(local, place.heading) + np.array([*place.at, height])[: local.shape[-1]])


def distance_to(area: Area, places: Floats) -> Floats:
    """The distance from each place to the area's edge; negative inside."""
    half = np.array(area.size) / 2
    radius = half.min() * area.round
    beyond = np.abs(turned(places[:, :2] - area.at, -area.heading)) - half + radius
    return np.asarray(np.hypot(*np.maximum(beyond, 0).T) + np.minimum(np.maximum(*beyond.T), 0) - radius)


def close_to(area: Area, places: Floats, reach: float | Floats) -> Indices:
    """The places that may lie within so many metres of an area. It is much quicker than `distance_to`."""
    half = math.hypot(*area.size) / 2 + reach
    return np.flatnonzero(
        (np.abs(places[:, 0] - area.at[0]) < half) & (np.abs(places[:, 1] - area.at[1]) < half)
    )


def outline(area: Area, grown: float, step: float) -> Floats:
    """Points anticlockwise round an area, `grown` metres outside it. Their number ignores `grown`."""
    half = np.array(area.size) / 2
    radius = half.min() * area.round
    sweep = np.linspace(0, np.pi / 2, max(int(radius * 1.6 / step), 6))
    pieces = []
    for quarter in range(4):
        x, y = (half[::-1] if quarter % 2 else half) - radius
        size = max(radius + grown, 0.01)
        x, y = x + radius + grown - size, y + radius + grown - size
        count = max(int(half[1 - quarter % 2] * 2 / step), 1)
        side = np.column_stack([np.full(count, x + size), np.linspace(-y, y, count + 1)[:-1]])
        arc = np.column_stack([x + size * np.cos(sweep), y + size * np.sin(sweep)])
        pieces.append(turned(np.vstack([side[1:], arc]), 90 * quarter))
    return in_world(np.vstack(pieces), area)


def rim_of(area: Area, grown: float, step: float, height: float) -> Floats:
    """The `outline` at a height, ending where it starts."""
    plan = outline(area, grown, step)
    return np.insert(np.vstack([plan, plan[:1]]), 2, height, axis=1)


def vertex_normals(vertices: Floats | Vertices, triangles: Triangles) -> Vertices:
    a, b, c = (vertices[triangles[:, corner]] for corner in range(3))
    faces = np.repeat(np.cross(b - a, c - a), 3, axis=0)
    sums = np.column_stack([np.bincount(triangles.ravel(), column, len(vertices)) for column in faces.T])
    return np.asarray(sums / np.maximum(np.linalg.norm(sums, axis=1, keepdims=True), 1e-9), np.float32)


def _mesh(vertices: Floats, colours: ArrayLike, faces: np.ndarray) -> Mesh:
    triangles = faces[:, [0, 1, 2, 0, 2, 3]].reshape(-1, 3).astype(np.uint32)
    points = vertices.reshape(-1, 3)
    shades = np.broadcast_to(colours, vertices.shape).reshape(-1, 3).astype(np.float32)
    return Mesh(points.astype(np.float32), vertex_normals(points, triangles), shades, triangles)


def grid(points: Floats, colours: ArrayLike, keep: Flags | None = None) -> Mesh:
    """A smooth sheet over rows of points. With rows running left to right and stacked ahead it faces up."""
    index = np.arange(points.shape[0] * points.shape[1]).reshape(points.shape[:2])
    faces = np.stack([index[:-1, :-1], index[:-1, 1:], index[1:, 1:], index[1:, :-1]], axis=-1)
    return _mesh(points, colours, (faces if keep is None else faces[keep]).reshape(-1, 4))


def quads(corners: Floats, colours: ArrayLike) -> Mesh:
    """Flat faces of four corners each, anticlockwise, with one colour or one each."""
    shades = np.asarray(colours).reshape(-1, 1, 3)
    return _mesh(corners.reshape(-1, 4, 3), shades, np.arange(corners.size // 3).reshape(-1, 4))


def facets(corners: Floats, colours: ArrayLike) -> Mesh:
    """Flat triangles, anticlockwise, with a colour for each corner."""
    points, shades = corners.reshape(-1, 3), np.broadcast_to(colours, corners.shape).reshape(-1, 3)
    triangles = np.arange(len(points), dtype=np.uint32).reshape(-1, 3)
    return Mesh(
        points.astype(np.float32), vertex_normals(points, triangles), shades.astype(np.float32), triangles
    )


def band(left: Floats, right: Floats, colours: ArrayLike, keep: Flags | None = None) -> Mesh:
    """Flat faces between two lines, where `keep` holds for the stretch."""
    corners = np.stack([left[:-1], right[:-1], right[1:], left[1:]], axis=1)
    shades = np.broadcast_to(colours, (len(corners), 3))
    return quads(corners, shades) if keep is None else quads(corners[keep], shades[keep])


def boxes(
    bases: Floats, forwards: Floats, size: tuple[float, float], heights: Floats, colour: ArrayLike
) -> Mesh:
    """Upright boxes with a top and no bottom. `size` is their width and length."""
    along = np.column_stack([forwards, np.zeros(len(bases))])[:, None]
    across = np.cross(along, (0, 0, 1))
    signs = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * size / 2
    low = bases[:, None] + across * signs[:, :1] + along * signs[:, 1:]
    high = low + np.outer(heights, (0, 0, 1))[:, None]
    walls = np.stack([low, np.roll(low, -1, axis=1), np.roll(high, -1, axis=1), high], axis=2)
    return quads(np.concatenate([walls, high[:, None]], axis=1), colour)


def joined(pieces: Sequence[Geometry]) -> Geometry:
    if len(pieces) == 1:
        return pieces[0]
    starts = np.cumsum([0, *(len(rows) for rows, _ in pieces)]).astype(np.uint32)
    triangles = np.concatenate([faces + start for (_, faces), start in zip(pieces, starts, strict=False)])
    first = pieces[0][0]
    if first.dtype.names:
        # As bytes, because numpy copies structured rows one field at a time.
        return np.concatenate([rows.view(np.uint8) for rows, _ in pieces]).view(first.dtype), triangles
    return np.concatenate([rows for rows, _ in pieces]), triangles


def only_used(rows: np.ndarray, triangles: np.ndarray) -> Geometry:
    """Without the vertices that no triangle has."""
    used = np.zeros(len(rows), bool)
    used[triangles] = True
    return rows.compress(used, axis=0), (np.cumsum(used) - 1)[triangles].reshape(-1, 3)


def boxes_round(places: Floats, pieces: Indices) -> tuple[Floats, Floats]:
    """The lowest and the highest corner of each piece."""
    lows, highs = np.full((2, pieces.max() + 1, 3), np.inf) * [[[1]], [[-1]]]
    np.minimum.at(lows, pieces, places)
    np.maximum.at(highs, pieces, places)
    return lows, highs


def distinct_rows(rows: np.ndarray) -> tuple[np.ndarray, Indices]:
    """Those that differ, and the number of each among them. `np.unique` is slow along an axis."""
    order = np.lexsort(rows.T[::-1])
    is_new = np.append(True, (rows[order[1:]] != rows[order[:-1]]).any(axis=1))
    numbers = np.empty(len(rows), np.intp)
    numbers[order] = np.cumsum(is_new) - 1
    return rows[order[is_new]], numbers


def shells_of(vertices: np.ndarray, triangles: Indices) -> Indices:
    """Numbers each vertex by the triangles that it hangs together with."""
    corners = distinct_rows(vertices.round(4))[1]
    faces, labels = corners[triangles], np.arange(corners.max() + 1)
    while (labels[faces.T] != (least := labels[faces.T].min(axis=0))).any():
        np.minimum.at(labels, faces.T.ravel(), np.tile(least, 3))
        labels = labels[labels]
    return np.unique(labels[corners], return_inverse=True)[1]


def solid(meshes: Sequence[Mesh | Solid], surface: SurfaceName) -> Solid:
    vertices, triangles = only_used(*joined([(mesh.vertices, mesh.triangles) for mesh in meshes]))
    return Solid(vertices, triangles.astype(np.uint32), surface)


def spread(flags: Flags, reach: int, closed: bool) -> Flags:
    """Widens each run of true flags by `reach` samples on both sides."""
    padded = np.pad(flags, reach, "wrap" if closed else "constant")
    return np.convolve(padded, np.ones(2 * reach + 1), "valid") > 0
