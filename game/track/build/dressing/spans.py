"""Shows how bridges, tunnels and quays are built."""

import numpy as np

from game.config.tracks.track import LakeSpec
from game.track.build.dressing.wear import LAYER, SOOT, WARNING, fronts, hung, overlay, weathered
from game.track.build.land import QUAY, Land
from game.track.build.shapes import UP, band, boxes, mixed, rim_of
from game.track.build.track_builder import TrackBuilder
from game.track.layout.ribbon import Ribbon, interpolated, resampled
from game.track.model import Flags, Floats
from game.track.themes import Palette, rgb

_QUAY_SEEN = 110.0  # metres from a way
_WEED, _TIMBER = rgb("3c4c40"), rgb("4a382e")


def _strips(low: Floats, high: Floats, along: Floats) -> Floats:
    """The corners of a face from each low place to its high one, which reaches `along` to the right."""
    return np.stack([low, low + along, high + along, high], axis=-2)


def _ahead(way: Ribbon) -> Floats:
    return np.insert(way.forwards, 2, 0, axis=1)


def dress_bridge(builder: TrackBuilder, palette: Palette, way: Ribbon, keep: Flags, edge: float) -> None:
    """Ribs and a flange on each girder, beams under the deck, and joints across it."""
    spans = way.part(np.flatnonzero(keep))
    ahead, dark = _ahead(spans), np.multiply(palette.accent, 0.6)
    for side in (1, -1):
        low, high = (spans.beside(side * (spans.half_widths + edge + 2 * LAYER), up) for up in (-0.8, 0))
        builder.draw(overlay(_strips(low, high, -0.2 * side * ahead), dark))
        flange = [way.beside(side * (way.half_widths + edge + 3 * LAYER), up) for up in (-0.68, -0.86)]
        builder.draw(band(flange[side < 0], flange[side > 0], dark, keep[:-1] & keep[1:]))
    left, right = (spans.beside(side * (spans.half_widths + edge - 1.5), -1.4 - LAYER) for side in (1, -1))
    builder.draw(overlay(_strips(right, left, -0.5 * ahead), np.multiply(palette.concrete, 0.6)))
    joints = spans.part(np.flatnonzero(spans.surfaces == "tarmac")[::7])
    left, right = (joints.beside(side * joints.half_widths, 0.035) for side in (1, -1))
    builder.draw(overlay(_strips(right, left, 0.22 * _ahead(joints)), np.multiply(palette.road, 0.62)))


def dress_piers(
    builder: TrackBuilder, palette: Palette, feet: Floats, forwards: Floats, heights: Floats
) -> None:
    """A plinth and a cap for each that is tall enough."""
    tall = heights > 3
    feet, forwards, heights = feet[tall], forwards[tall], heights[tall]
    caps = feet + np.outer(heights - 0.9, UP)
    for bases, size, rise in ((feet, (1.75, 1.75), 1.9), (caps, (2.8, 1.8), 0.85)):
        builder.draw(
            weathered(boxes(bases, forwards, size, np.full(len(feet), rise), palette.concrete), 0.6, 0.9)
        )


def dress_tunnel(builder: TrackBuilder, palette: Palette, way: Ribbon, inner: Floats, outer: Floats) -> None:
    """`inner` and `outer` are the lines of its lining and of its roof, from left to right."""
    inside, middle = way.spans == "tunnel", way.points + 3 * UP
    inward = (middle - inner) / np.linalg.norm(middle - inner, axis=2, keepdims=True)
    lining, keep = inner + 0.05 * inward, inside[:-1] & inside[1:]
    ribs = inside & np.roll(inside, -1) & (np.arange(len(inside)) % 2 == 1)
    along = 0.4 * _ahead(way)[ribs]
    builder.draw(
        overlay(_strips(lining[:-1, ribs], lining[1:, ribs], along), np.multiply(palette.concrete, 0.55))
    )
    for side, foot in ((1, lining[0]), (-1, lining[-1])):
        for low, high, colour in ((2.1, 2.5, palette.accent), (4.1, 4.22, SOOT)):
            lines = [foot + up * UP - side * LAYER * np.insert(way.lefts, 2, 0, axis=1) for up in (low, high)]
            builder.draw(band(lines[side > 0], lines[side < 0], colour, keep))
        signs = inside & np.roll(inside, -1) & (np.arange(len(inside)) % 8 == 2 + 2 * side)
        starts = foot[signs] - side * 0.08 * np.insert(way.lefts[signs], 2, 0, axis=1)
        builder.draw(hung("exit_sign", starts, starts + side * 1.5 * _ahead(way)[signs]))
    for step in (1, -1):
        for row in np.flatnonzero(inside & ~np.roll(inside, step)):
            proud = -step * 2 * LAYER * _ahead(way)[row]
            _dress_portal(builder, palette, inner[::step, row] + proud, outer[::step, row] + proud, proud)


def _dress_portal(
    builder: TrackBuilder, palette: Palette, inner: Floats, outer: Floats, proud: Floats
) -> None:
    """Two rings of stones, with warning stripes round the opening and a sign over it."""

    def ring(shares: Floats, near: float, far: float, joint: float) -> Floats:
        starts, ends = shares[:-1] + joint, shares[1:] - joint
        corners = []
        for along, depth in ((starts, near), (ends, near), (ends, far), (starts, far)):
            line = inner + (outer - inner) * depth
            corners.append(interpolated(along, np.arange(len(line)), line))
        return np.stack(corners, axis=1)

    joints = np.concatenate(
        [np.linspace(at, at + 1, count, False) for at, count in enumerate((5, 3, 12, 3, 5))]
    )
    joints, stone = np.append(joints, 5), np.add(palette.concrete, palette.rock) / 2
    builder.draw(overlay(ring(np.arange(6.0), 0, 1, 0), stone * 0.55))
    stripes = np.where(np.arange(len(joints) - 1)[:, None, None] % 2, WARNING, SOOT)
    builder.draw(overlay(ring(joints, 0, 0.2, 0) + proud, stripes))
    for shares, near, far in ((joints, 0.22, 0.6), (np.append(joints[::2], 5)[:-1], 0.63, 1)):
        builder.draw(weathered(overlay(ring(shares, near, far, 0.006) + proud, stone), 0.92, 1.05, 0.2))
    left, right = (inner[2] + (inner[3] - inner[2]) * share + 3 * proud for share in (0.3, 0.7))
    builder.draw(hung("tunnel_sign", left[None], right[None]))


def dress_quay(builder: TrackBuilder, palette: Palette, lake: LakeSpec, land: Land) -> None:
    """Timber fenders, a tide line and stripes along its edge, and the joints of its slabs."""
    rim = resampled(rim_of(lake, -QUAY - 0.5, 14, land.waterline)[:-1], 4, True)
    # From the water, the rim runs from right to left.
    seen = land.way_gap(rim) < _QUAY_SEEN
    starts, ends = np.roll(rim, -1, axis=0)[seen], rim[seen]
    along, out = ends - starts, fronts(starts, ends)
    ahead = along / np.linalg.norm(along, axis=1, keepdims=True)
    feet = starts + 0.15 * out
    tide = mixed(_WEED, palette.rock, np.array([0, 0, 0.8, 0.8]))
    builder.draw(overlay(_strips(feet - 0.2 * UP, feet + 0.7 * UP, along), tide))
    builder.draw(boxes(starts - UP, ahead[:, :2], (0.5, 0.4), np.full(len(starts), 3.02), _TIMBER))
    top = starts + (2.06 + LAYER) * UP
    builder.draw(overlay(_strips(top, top - 0.6 * out, along / 2), palette.kerb_pale))
    slabs = _strips(top - 0.6 * out, top - 2 * QUAY * out - 0.04 * UP, 0.1 * ahead)[::2]
    builder.draw(overlay(slabs, np.multiply(palette.concrete, 0.7)))
