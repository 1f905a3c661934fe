"""Shows what a ramp is made of: planks or steel plate on a truss, with stripes, rivets and tyre marks."""

from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from game.track.build.dressing.wear import (
    LAYER,
    SOOT,
    STEEL,
    WARNING,
    boards,
    fronts,
    hung,
    overlay,
    rectangles,
)
from game.track.build.shapes import UP
from game.track.build.track_builder import TrackBuilder
from game.track.model import Floats, Mesh
from game.track.themes import Palette, rgb

TIMBER, UNDERSIDE = rgb("c49a68"), rgb("686478")
_PLANK, _PLATE, _EDGE, _BAY = 0.5, 2.4, 0.3, 2.4  # metres
_MOST = 48  # planks, plates or bays on one face; on a longer one they are larger


class _Face:
    """A rectangle. Places on it are metres to the right of its left edge, and up from its lower one."""

    def __init__(self, corner: Floats, right: Floats, above: Floats) -> None:
        self.width, self.length = (float(np.linalg.norm(each - corner)) for each in (right, above))
        self._corner, self._axes = corner, np.array([right - corner, above - corner])
        self._axes /= np.maximum([[self.width], [self.length]], 1e-6)
        self.normal = np.cross(*self._axes)

    def paint(self, corners: ArrayLike, colours: ArrayLike, layer: int = 1) -> Mesh:
        return overlay(self._corner + np.asarray(corners) @ self._axes + self.normal * layer * LAYER, colours)

    def steps(self, size: float) -> Floats:
        return np.linspace(0, self.length, int(np.clip(round(self.length / size), 1, _MOST)) + 1)


def dress_ramp(builder: TrackBuilder, palette: Palette, left: Floats, right: Floats, stairs: int) -> None:
    """`left` and `right` run along its top from its foot: up so many stairs or one slope, along, and down."""
    random = np.random.default_rng(len(left))
    noses = [edge[1 : 2 * stairs : 2] + LAYER * UP for edge in (left, right)]
    tread = (left[2] - left[1]) / 4
    builder.draw(overlay(np.stack([*noses, noses[1] + tread, noses[0] + tread], axis=1), WARNING))
    for at in range(2 * stairs, len(left) - 1):
        face, rise = _Face(left[at], right[at], left[at + 1]), left[at + 1, 2] - left[at, 2]
        if face.length < 0.05:
            continue
        (_lay_plates if rise < -0.01 else _lay_planks)(builder, face, random)
        _edge(builder, face)
        if rise > 0.01:
            _mark_the_climb(builder, palette, face)
        elif rise < -0.01:
            _stripes(builder, face, 0, min(0.6, face.length))
    for start, end in ((left[0], right[0]), (right[-1], left[-1])):
        # Where the ground falls away from an end, this stands under it.
        builder.draw(overlay(np.array([start - 1.5 * UP, end - 1.5 * UP, end, start]), UNDERSIDE))
    for top in (right, left[::-1]):
        _brace(builder, palette, top, left[0, 2], random)


def _lay_planks(builder: TrackBuilder, face: _Face, random: np.random.Generator) -> None:
    """Tyres have darkened two tracks up the middle."""
    across = face.width / 2 + min(face.width / 8, 1) * np.array([-4, -1.7, -0.9, 0, 0.9, 1.7, 4])
    across[[0, -1]], joints = (0, face.width), face.steps(_PLANK)
    worn = 1 - np.outer(random.uniform(0.2, 0.32, len(joints) - 1), (0, 0.1, 1, 0.25, 1, 0.1, 0))
    worn *= random.uniform(0.86, 1.08, (len(worn), 1))
    shades = np.stack([worn[:, :-1], worn[:, 1:], worn[:, 1:] * 0.8, worn[:, :-1] * 0.8], axis=-1).reshape(
        -1, 4, 1
    )
    planks = rectangles(across[:-1], across[1:], joints[:-1, None], joints[1:, None])
    builder.draw(face.paint(planks, shades * TIMBER))


def _lay_plates(builder: TrackBuilder, face: _Face, random: np.random.Generator) -> None:
    across, joints = np.linspace(0, face.width, int(face.width / 3) + 2), face.steps(_PLATE)
    builder.draw(face.paint(rectangles(0, face.width, 0, face.length), np.multiply(STEEL, 0.5)))
    plates = rectangles(
        across[:-1] + 0.03, across[1:] - 0.03, joints[:-1, None] + 0.03, joints[1:, None] - 0.03
    )
    shades = random.uniform(0.95, 1.2, (len(plates), 1, 1)) * np.array([1, 1, 0.88, 0.88])[:, None]
    builder.draw(face.paint(plates, shades * STEEL, 2))


def _edge(builder: TrackBuilder, face: _Face) -> None:
    """A riveted steel strip along each side."""
    lefts, rivets = np.array([[0], [face.width - _EDGE]]), face.steps(1.0)[1:-1]
    builder.draw(face.paint(rectangles(lefts, lefts + _EDGE, 0, face.length), np.multiply(STEEL, 0.72), 3))
    heads = rectangles(lefts + 0.1, lefts + 0.2, rivets - 0.05, rivets + 0.05)
    builder.draw(face.paint(heads, np.multiply(STEEL, 1.5), 4))


def _stripes(builder: TrackBuilder, face: _Face, low: float, high: float) -> None:
    count = max(int(face.width / 1.2), 1)
    step = face.width / (2 * count + 1)
    lefts = 2 * step * np.arange(count)
    slants = rectangles(lefts + step / 2, lefts + 1.5 * step, low, high)
    slants[:, 2:, 0] += step
    builder.draw(face.paint(rectangles(0, face.width, low, high), WARNING, 3))
    builder.draw(face.paint(slants, SOOT, 4))


def _mark_the_climb(builder: TrackBuilder, palette: Palette, face: _Face) -> None:
    """Stripes at its lip, a steel toe, and arrows between them."""
    _stripes(builder, face, max(face.length - 0.8, face.length / 2), face.length)
    builder.draw(face.paint(rectangles(0, face.width, 0, min(0.7, face.length / 4)), STEEL, 2))
    half, middle = min(face.width / 5, 1.4), face.width / 2
    arm = np.array([(0, 0.8), (1, 0), (1, 0.4), (0, 1.2)]) * half
    for start in np.arange(1.4, face.length - 1 - 1.2 * half, 1.3 * half)[:3]:
        arrow = np.array([arm, arm[::-1] * (-1, 1)]) + np.array([middle, start])
        builder.draw(face.paint(arrow, palette.marking, 2))


def _brace(
    builder: TrackBuilder, palette: Palette, top: Floats, ground: float, random: np.random.Generator
) -> None:
    """Posts, diagonals and chords on the side under `top`, which runs from left to right."""
    along = np.linalg.norm(top[:, :2] - top[0, :2], axis=1)
    foot = np.array([*top[0, :2], ground])
    side = _Face(foot, np.array([*top[-1, :2], ground]), foot + UP)
    heights = top[:, 2] - ground
    posts = np.linspace(0, side.width, int(np.clip(side.width / max(_BAY, heights.max() / 3), 2, _MOST)) + 1)
    # Under stairs the chord runs along the inner corners of the steps.
    order = np.lexsort((heights, along.round(3)))
    places, lowest = np.unique(along[order].round(3), return_index=True)
    outline = np.column_stack([places, heights[order][lowest]])
    tops = np.interp(posts.clip(0.05, side.width - 0.05), *outline.T)
    bars = [((0, 0.12), (side.width, 0.12)), *pairwise(outline - (0, 0.12))]
    bars += [
        ((x, -1), (x, z - 0.1))
        for x, z in zip(posts.clip(0.12, side.width - 0.12), tops, strict=True)
        if z > 0.4
    ]
    zigzag = np.column_stack([posts, np.where(np.arange(len(posts)) % 2, tops - 0.15, 0.12)])
    starts, ends = np.moveaxis(np.array([*bars, *pairwise(zigzag)], float), 1, 0)
    aside = (ends - starts)[:, ::-1] * (-0.12, 0.12) / np.maximum(np.hypot(*(ends - starts).T), 1e-6)[:, None]
    corners = np.stack([starts - aside, ends - aside, ends + aside, starts + aside], axis=1)
    corners[..., 1] = np.minimum(
        corners[..., 1], np.interp(corners[..., 0].clip(0.05, side.width - 0.05), *outline.T)
    )
    builder.draw(side.paint(corners[: len(bars)], palette.accent, 3))
    builder.draw(side.paint(corners[len(bars) :], np.multiply(palette.accent, 0.75), 2))
    roomy = np.flatnonzero(np.interp(np.arange(0, side.width, 0.5), *outline.T) > 1.6) / 2
    if len(roomy) > 9:
        ends_at = foot + np.outer(
            roomy.mean() + np.array([-2.2, 2.2]), (top[-1] - top[0]) * (1, 1, 0) / side.width
        )
        start, end = ends_at[:1], ends_at[1:]
        proud = 5 * LAYER * fronts(start, end) + 0.15 * UP
        builder.draw(hung(str(random.choice(boards())), start + proud, end + proud, 1.15))
