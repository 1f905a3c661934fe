"""A car's smooth surfaces: a wall that runs round a plan, under a crowned lid. Only the right half is made.

A place on the wall is (s, t). s runs from the middle of the nose to that of the tail: 0 to 1 over the nose,
to 2 round the corner, to 3 along the side, to 4 round the corner, and to 5. t counts up a profile's points.
"""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy.interpolate import PchipInterpolator

from tools.modelling import PAINT, Material, Shape
from tools.modelling.shape import Array, unit

Pairs = Sequence[tuple[float, float]]
_NUDGE = 1e-4


class End(NamedTuple):
    y: float
    profile: Pairs
    """From the bottom up: how far in from `y`, and at what share of the height."""
    sweep: float = 0.12
    """How far the end curves back toward the sides."""
    corner: tuple[float, float] = (0.18, 0.22)
    """Its radii, across and along."""


class Form(NamedTuple):
    """Curves are pairs of y and a value, from the tail on. The three profiles have equally many points."""

    nose: End
    tail: End
    side: Pairs
    width: Pairs
    """Half of it."""
    spine: Pairs
    """The lid's height in the middle."""
    edge: Pairs
    """The lid's height where it meets the wall."""
    floor: Pairs = ()
    creases: Sequence[int] = ()
    """The points of the profiles that are sharp."""
    skirt: Material = PAINT
    """Of the wall between the profiles' first two points."""


class Grid(NamedTuple):
    """Into how many faces an end, a corner and the side are divided, and the values of t."""

    end: int
    corner: int
    side: int
    rows: Sequence[float]

    @property
    def ring(self) -> Array:
        counts = self.end, self.corner, self.side, self.corner, self.end
        return np.concatenate([*(at + np.arange(count) / count for at, count in enumerate(counts)), [5]])


def smooth(share: ArrayLike) -> Array:
    share = np.clip(share, 0, 1)
    return share * share * (3 - 2 * share)


def curve(pairs: Pairs) -> Callable[[ArrayLike], Array]:
    """Through the pairs without overshooting, and straight on past its ends."""
    spline = PchipInterpolator(*np.transpose(pairs))

    def value(y: ArrayLike) -> Array:
        within = np.clip(y, pairs[0][0], pairs[-1][0])
        return spline(within) + spline(within, 1) * (y - within)

    return value


def _profile(pairs: Pairs, creases: Sequence[int]) -> Callable[[Array], Array]:
    points = np.array(pairs, float)
    lengths = np.cumsum([0, *np.linalg.norm(np.diff(points * (1, 0.6), axis=0), axis=1)])
    breaks = sorted({0, *creases, len(points) - 1})
    runs = [(a, PchipInterpolator(lengths[a : b + 1], points[a : b + 1])) for a, b in pairwise(breaks)]

    def value(t: Array) -> Array:
        along, found = np.interp(t, np.arange(len(points)), lengths), np.zeros((*t.shape, 2))
        for start, spline in runs:
            found[t >= start] = spline(along[t >= start])
        return np.moveaxis(found, -1, 0)

    return value


class Surface:
    def __init__(self, form: Form, stands_on: "Surface | None" = None) -> None:
        self.form, self.last, self._below = form, len(form.side) - 1, stands_on
        self.width, self._spine, self._edge = curve(form.width), curve(form.spine), curve(form.edge)
        self.floor = curve(form.floor) if form.floor else None
        self.half = max(half for _, half in form.width)
        self._profiles = [
            _profile(each, form.creases) for each in (form.side, form.nose.profile, form.tail.profile)
        ]

    def height(self, x: ArrayLike, y: ArrayLike) -> Array:
        """Of the lid. Wings that stand over the bonnet level off toward their edge."""
        nose, tail = self.form.nose, self.form.tail
        along = y + self._sweep(x, np.clip((np.asarray(y) - tail.y) / (nose.y - tail.y), 0, 1))
        out = np.abs(x) / (self.width(along) - self.form.side[-1][0])
        rise = self._edge(along) - self._spine(along)
        humped = smooth(rise / 0.04)
        return self._spine(along) + rise * (out**2 * (1 - humped) + smooth((out - 0.25) / 0.75) * humped)

    def point(self, s: ArrayLike, t: ArrayLike) -> Array:
        s, t = np.broadcast_arrays(np.asarray(s, float), np.asarray(t, float))
        x, y, share = self._plan(s, t)
        foot = self._plan(s, 0 * t)[:2]
        low = self._below.height(*foot) - 0.012 if self._below else self.floor(foot[1])
        high = self.height(*self._plan(s, 0 * t + self.last)[:2])
        return np.stack([x, y, low + (high - low) * share], axis=-1)

    def at_height(self, s: Array, z: float) -> Array:
        """The wall's points at these values of s and this height, or as near to it as it reaches."""
        columns = self.point(s[:, None], np.linspace(0, self.last, 4 * self.last + 1))
        return np.array([[np.interp(z, each[:, 2], each[:, axis]) for axis in range(3)] for each in columns])

    def shape(self, grid: Grid) -> Shape:
        """Its normals are the true surface's, so that a coarse grid shades as a fine one does."""
        s, t = (_cells(each) for each in np.meshgrid(grid.ring, grid.rows, indexing="ij"))
        # Each cell's corners look into it, which keeps the creases sharp.
        ds, dt = (_NUDGE * np.sign(each.mean(axis=1, keepdims=True) - each) for each in (s, t))
        places, along, upward = self.point([s, s + ds, s], [t, t, t + dt])
        normals = unit(np.cross((upward - places) / dt[..., None], (along - places) / ds[..., None]))
        if self.last not in self.form.creases:
            normals[t == self.last] = self._lid_normals(places[t == self.last])
        lid = _cells(self._lid(grid))
        cells = np.concatenate([np.dstack([places, normals]), np.dstack([lid, self._lid_normals(lid)])])
        rows = cells[:, (0, 1, 2, 0, 2, 3)].reshape(-1, 3, 6)
        materials = [self.form.skirt if top <= 1 else PAINT for top in t.max(axis=1).repeat(2)]
        materials += [PAINT] * 2 * len(lid)
        return Shape.of_corners(np.dstack([rows, np.ones((len(rows), 3, 3))]), materials)

    def _sweep(self, x: ArrayLike, forward: Array) -> Array:
        ends = self.form.nose.sweep * forward**5 - self.form.tail.sweep * (1 - forward) ** 5
        return ends * (np.asarray(x) / self.half) ** 2

    def _plan(self, s: Array, t: Array) -> tuple[Array, Array, Array]:
        """x, y, and the share of the height."""
        nose, tail = self.form.nose, self.form.tail
        (side_in, share), (nose_in, nose_share), (tail_in, tail_share) = (each(t) for each in self._profiles)
        front, rear = np.clip(s - 1, 0, 1) * np.pi / 2, np.clip(4 - s, 0, 1) * np.pi / 2
        out = np.where(
            s < 2.5,
            np.minimum(s, 1) + (np.sin(front) - np.minimum(s, 1)) * nose.corner[0] / self.half,
            np.minimum(5 - s, 1) + (np.sin(rear) - np.minimum(5 - s, 1)) * tail.corner[0] / self.half,
        )
        y = np.interp(s, (2, 3), (nose.y - nose.corner[1], tail.y + tail.corner[1]))
        y = y + nose.corner[1] * np.cos(front) - tail.corner[1] * np.cos(rear)
        share = share + (nose_share - share) * smooth(1 - (nose.y - y) / 0.8)
        share = share + (tail_share - share) * smooth(1 - (y - tail.y) / 0.8)
        forward = (y - tail.y) / (nose.y - tail.y)
        y = y - nose_in * forward + tail_in * (1 - forward)
        x = out * (self.width(y) - side_in)
        return x, y - self._sweep(x, forward), share

    def _lid(self, grid: Grid) -> Array:
        """A Coons patch within the top of the wall."""
        rim, turn = self.point(grid.ring, self.last), grid.end + grid.corner // 2
        front, side, rear = rim[: turn + 1], rim[turn:-turn], rim[::-1][: turn + 1]
        back = ((side[0, 1] - side[:, 1]) / (side[0, 1] - side[-1, 1]))[:, None, None]
        ends = front * (1 - back) + rear * back
        points = ends + (side[:, None] - ends[:, -1:]) * (ends[..., :1] / ends[:, -1:, :1])
        points[..., 2] = self.height(points[..., 0], points[..., 1])
        return points[::-1]

    def _lid_normals(self, places: Array) -> Array:
        x, y, step = places[..., 0], places[..., 1], 0.01
        slopes = [self.height(x - a, y - b) - self.height(x + a, y + b) for a, b in ((step, 0), (0, step))]
        return unit(np.stack([*slopes, np.full_like(x, 2 * step)], axis=-1))


def _cells(grid: Array) -> Array:
    """The four corners of each."""
    corners = np.stack([grid[:-1, :-1], grid[:-1, 1:], grid[1:, 1:], grid[1:, :-1]], axis=2)
    return corners.reshape(-1, 4, *grid.shape[2:])
