"""`Hull`: the right half of a curved body, clad in bevelled panels over a dark core.

A place on it is (u, v): u counts its stations from the tail, and v the points of its section from the keel.
"""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from tools.modelling import Material, Shape, join, sheet, tube
from tools.modelling.shape import Array, unit
from tools.movers.materials import FRAME, GAP
from tools.movers.part import Part, together

Span = tuple[float, float]
Strip = tuple[float, float, Material, Sequence[float]]
"""The v from which and to which a row of panels runs, their material, and the u of their ends."""

BOX = ((0, 0), (0.6, 0), (0.93, 0.2), (1, 0.42), (1, 0.8), (0.84, 0.97), (0, 1))
EGG = ((0, 0), (0.55, 0.07), (0.91, 0.3), (1, 0.6), (0.7, 0.91), (0, 1))
OVAL = ((0, 0), (0.9, 0.22), (0.9, 0.78), (0, 1))
DOME = ((1, 0), (0.92, 0.5), (0.58, 0.88), (0, 1))
"""Sections, as shares of the half width and of the height. One that starts off the middle is open below."""
_GAP, _BEVEL, _DEPTH = 0.005, 0.014, 0.016  # m


def _weights(places: Array, count: int, softness: float) -> Array:
    """Of each control point and one more at each end: from straight lines to a Catmull-Rom spline."""
    first = np.clip(np.floor(places), 0, count - 2).astype(int)
    t = (places - first)[:, None]
    spline = t ** np.arange(4) @ np.array([[0, 2, 0, 0], [-1, 0, 1, 0], [2, -5, 4, -1], [-1, 3, -3, 1]]) / 2
    weights = np.zeros((len(places), count + 2))
    blend = softness * spline + (1 - softness) * np.hstack([0 * t, 1 - t, t, 0 * t])
    np.put_along_axis(weights, first[:, None] + np.arange(4), blend, axis=1)
    return weights


def _samples(span: Span, steps: int) -> list[float]:
    """Its ends, and so many places to each control point between them."""
    places = np.arange(np.ceil(span[0] * steps), span[1] * steps) / steps
    return [span[0], *(at for at in places if span[0] + 0.06 < at < span[1] - 0.06), span[1]]


class Hull:
    def __init__(
        self, section: Sequence[Span], stations: Sequence[tuple[float, ...]], softness: Span = (1, 1)
    ) -> None:
        """Stations are y, half width, underside and top. `softness` rounds it lengthways, and round."""
        grid = np.array(
            [[(x * half, y, low + z * (top - low)) for x, z in section] for y, half, low, top in stations]
        )
        self.last = len(stations) - 1, len(section) - 1
        self._is_closed, self._softness = not section[0][0], softness
        self._steps = [3 if each else 1 for each in softness]
        under = grid[:, 1] * (-1, 1, 1) if self._is_closed else 2 * grid[:, 0] - grid[:, 1]
        grid = np.concatenate([under[:, None], grid, grid[:, -2, None] * (-1, 1, 1)], axis=1)
        self._grid = np.concatenate([[2 * grid[0] - grid[1]], grid, [2 * grid[-1] - grid[-2]]])

    def points(self, us: ArrayLike, vs: ArrayLike, lift: ArrayLike = 0, is_soft: bool = True) -> Array:
        """A row for each v, `lift` metres off the surface."""
        along, around = (
            _weights(np.asarray(places, float), last + 1, softness * is_soft)
            for places, last, softness in zip((us, vs), self.last, self._softness, strict=True)
        )
        points = np.einsum("vj,ujx->vux", around, np.einsum("ui,ijx->ujx", along, self._grid))
        return points + self._normals(us, vs) * np.asarray(lift)[..., None] if np.any(lift) else points

    def _normals(self, us: ArrayLike, vs: ArrayLike) -> Array:
        along = self.points(np.add(us, 0.01), vs) - self.points(np.add(us, -0.01), vs)
        around = self.points(us, np.add(vs, 0.01)) - self.points(us, np.add(vs, -0.01))
        normals = np.cross(along, around)
        normals[..., 0] *= np.abs(self.points(us, vs)[..., 0]) > 1e-6
        return unit(normals)

    def at(self, u: float, v: float, lift: float = 0) -> tuple[Array, Array]:
        """A point, and the way that it faces."""
        return self.points([u], [v], lift)[0, 0], self._normals([u], [v])[0, 0]

    def skin(
        self, material: Material, us: Span | None = None, vs: Span | None = None, lift: float = 0
    ) -> Part:
        """With no edges, like glass or a painted stripe."""
        us, vs = us or (0, self.last[0]), vs or (0, self.last[1])
        fine = self.points(_samples(us, self._steps[0]), _samples(vs, self._steps[1]), lift)
        coarse = self.points(_samples(us, 1), _samples(vs, 1), 2 * lift, is_soft=False)
        return Part(self._sheet(fine, material, 40), self._sheet(coarse, material, 55))

    def panel(self, material: Material, us: Span, vs: Span, lift: float = 0) -> Shape:
        """Its edges turn down, but for those on the middle line, where it runs on into its mirror image."""
        lines, heights = [], []
        for axis, span in enumerate((us, vs)):
            ends = self.points(*((us, [np.mean(vs)]), ([np.mean(us)], vs))[axis]).reshape(2, 3)
            metre = (span[1] - span[0]) / max(np.linalg.norm(ends[1] - ends[0]), 0.08)
            has_start, has_end = (
                not (axis and self._is_closed and not vs[0]),
                not (axis and vs[1] == self.last[1]),
            )
            start, end = span[0] + has_start * _GAP * metre, span[1] - has_end * _GAP * metre
            flat = _samples(
                (start + has_start * _BEVEL * metre, end - has_end * _BEVEL * metre), self._steps[axis]
            )
            lines.append([start] * has_start + flat + [end] * has_end)
            heights.append(np.array([-_DEPTH] * has_start + [lift] * len(flat) + [-_DEPTH] * has_end))
        lifts = np.minimum(heights[0][None, :], heights[1][:, None])
        points = self.points(*lines, lifts)

        def light(corners: Array) -> Array:
            """Little of it gets into a gap."""
            is_sunk = (corners[:, None] == points[lifts == -_DEPTH]).all(axis=2).any(axis=1)
            return np.where(is_sunk, 0.15, 1.0)

        return self._sheet(points, material, 36).tinted(light)

    def clad(self, strips: Sequence[Strip], ends: Material = FRAME) -> Part:
        """The strips should cover it."""
        us, vs = (
            _samples((0, last), min(steps, 2)) for last, steps in zip(self.last, self._steps, strict=True)
        )
        pieces: list[Part | Shape] = [sheet(self.points(us, vs, -_DEPTH), GAP), self.caps(ends)]
        for low, high, material, joints in strips:
            close = join(self.panel(material, span, (low, high)) for span in pairwise(joints))
            coarse = self.points(
                _samples((joints[0], joints[-1]), 1), _samples((low, high), 1), is_soft=False
            )
            pieces.append(Part(close, self._sheet(coarse, material, 55)))
        return together(pieces)

    def caps(self, material: Material) -> Part:
        def closing(steps: int) -> Shape:
            tail, nose = self.points([0, self.last[0]], _samples((0, self.last[1]), steps)).transpose(1, 0, 2)
            middles = [np.broadcast_to(ring.mean(axis=0) * (0, 1, 1), ring.shape) for ring in (tail, nose)]
            return sheet([tail, middles[0]], material) + sheet([middles[1], nose], material)

        return Part(closing(self._steps[1]), closing(1))

    def solid(self, material: Material) -> Part:
        """Both halves, in one piece."""
        return (self.skin(material) + self.caps(material)).mirrored()

    def rib(self, us: Span, vs: Span, radius: float, material: Material) -> Part:
        """A bar along a line on which u, or else v, stays the same."""

        def bar(steps: Sequence[int], sides: int) -> Shape:
            spans = zip((us, vs), steps, strict=True)
            lines = [_samples(span, count) if span[0] != span[1] else [span[0]] for span, count in spans]
            return tube(self.points(*lines).reshape(-1, 3), radius, material, sides, 70)

        return Part(bar(self._steps, 6), bar((1, 1), 3))

    @staticmethod
    def _sheet(points: Array, material: Material, crease: float) -> Shape:
        """On the middle line it shades as if its mirror image were joined to it."""
        shape = sheet(points, material, crease)
        normals = shape.normals
        normals[..., 0] *= (np.abs(shape.corners[..., 0]) > 1e-6) | (np.abs(normals[..., 0]) > 0.45)
        normals[:] = unit(normals)
        return shape
