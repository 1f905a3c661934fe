"""Cuts a mesh along its contour lines, into level bands."""

from typing import NamedTuple

import numpy as np

from game.track.model import Floats, Indices

_NO_LEVEL = 0
_THINNING_PASSES = 10
_LONGEST_SEGMENT = 32.0


class Bands(NamedTuple):
    """A contour's points belong to the bands on both sides of it."""

    places: Floats
    levels: Floats
    """Of the contour that each place is on, and NaN between two."""
    triangles: Indices
    bands: Indices
    """For each triangle, the level of the contour below it."""
    segments: Indices
    """Pairs of places along the contours, with the lower ground on the right."""


def cut_into_bands(places: Floats, values: Floats, triangles: Indices) -> Bands:
    """There is a contour wherever `values` is a whole number.

    The cuts that one contour makes round one vertex become a single point. That leaves no slivers, and
    about as many triangles as there were.
    """
    base = int(np.floor(values.min()))
    values = values - base
    floors = np.floor(values).astype(np.intp)
    span = int(floors.max()) + 2
    ordered = np.take_along_axis(triangles, values[triangles].argsort(axis=1), axis=1)
    counts = floors[ordered[:, 2]] - floors[ordered[:, 0]] + 1
    # From here on there is a row for each band of each triangle.
    low, middle, high = ordered.repeat(counts, axis=0).T
    band = floors[low] + np.arange(len(low)) - (np.cumsum(counts) - counts).repeat(counts)
    is_clockwise = _cross(places[middle] - places[low], places[high] - places[low]) < 0

    def cut(start: Indices, end: Indices, level: Indices) -> tuple[Indices, Floats]:
        share = (level - values[start]) / np.maximum(values[end] - values[start], 1e-9)
        at = places[start] + (places[end] - places[start]) * share.clip(0, 1)[:, None]
        return np.where(share < 0.5, start, end) * span + level, at

    def across(level: Indices) -> tuple[tuple[Indices, Floats], tuple[Indices, Floats]]:
        """Where a contour meets the triangle's long side, and where it meets one of the others."""
        is_early = level <= floors[middle]
        start, end = np.where(is_early, low, middle), np.where(is_early, middle, high)
        return cut(low, high, level), cut(start, end, level)

    has_lower, has_upper = band > floors[low], band < floors[high]
    lower, upper = across(band), across(band + 1)
    cuts, owners = np.unique(np.concatenate([keys[has_lower] for keys, _ in lower]), return_inverse=True)
    spots = np.vstack([at[has_lower] for _, at in lower])
    sums = np.column_stack([np.bincount(owners, axis, len(cuts)) for axis in spots.T])
    means = sums / np.bincount(owners, minlength=len(cuts))[:, None]

    own = np.arange(len(places)) * span + _NO_LEVEL
    nearer = np.round(values).astype(np.intp)
    for level in (2 * floors + 1 - nearer, nearer):
        keys = np.arange(len(places)) * span + level
        own = np.where(np.isin(keys, cuts), keys, own)
    first, second = (np.where(has_lower, keys, own[low]) for keys, _ in lower)
    fifth, fourth = (np.where(has_upper, keys, own[high]) for keys, _ in upper)
    corners = np.column_stack(
        [first, second, np.where(band == floors[middle], own[middle], second), fourth, fifth]
    )
    used, corners = np.unique(corners, return_inverse=True)
    corners = corners.reshape(-1, 5)
    points, on_contour = places[used // span], used % span != _NO_LEVEL
    points[on_contour] = means[np.searchsorted(cuts, used[on_contour])]

    segments = np.where(is_clockwise[:, None], corners[:, 1::-1], corners[:, :2])[has_lower]
    segments = segments[segments[:, 0] != segments[:, 1]]
    corners = np.where(is_clockwise[:, None], corners[:, ::-1], corners)
    faces = corners[:, [0, 1, 2, 0, 2, 3, 0, 3, 4]].reshape(-1, 3)
    whole = (faces != np.roll(faces, 1, axis=1)).all(axis=1)
    levels = np.where(on_contour, used % span + base, np.nan)
    return Bands(eased(points, segments), levels, faces[whole], band.repeat(3)[whole] + base, segments)


def thinned(cut: Bands, tolerances: Floats) -> Bands:
    """Drops the points of a contour that lie within their tolerance of the line between their neighbours."""
    places, triangles, bands, segments = cut.places, cut.triangles, cut.bands, cut.segments
    count, random = len(places), np.random.default_rng(0)
    for _ in range(_THINNING_PASSES):
        before, after = np.arange(count), np.arange(count)
        after[segments[:, 0]], before[segments[:, 1]] = segments[:, 1], segments[:, 0]
        back, on = places[before] - places, places[after] - places
        chords = np.hypot(*(on - back).T)
        spare = (np.abs(_cross(back, on)) < tolerances * chords) & (chords < _LONGEST_SEGMENT)
        spare &= np.all([np.bincount(ends, minlength=count) == 1 for ends in segments.T], axis=0)
        # No two corners of a triangle go at once, so that each move can be checked alone.
        ranks, highest = random.permutation(count) * spare, np.zeros(count, np.intp)
        np.maximum.at(highest, triangles.ravel(), ranks[triangles].max(axis=1).repeat(3))
        nearer = np.where(np.hypot(*back.T) < np.hypot(*on.T), before, after)
        moves = np.where((ranks > 0) & (ranks == highest), nearer, np.arange(count))
        first, second, third = places[moves[triangles].T]
        overturned = triangles[_cross(second - first, third - first) < 0]
        moves[overturned] = overturned
        triangles, segments = moves[triangles], moves[segments]
        whole = (triangles != np.roll(triangles, 1, axis=1)).all(axis=1)
        triangles, bands, segments = (
            triangles[whole],
            bands[whole],
            segments[segments[:, 0] != segments[:, 1]],
        )
    return Bands(places, cut.levels, triangles, bands, segments)


def eased(places: Floats, segments: Indices) -> Floats:
    """Rounds the kinks in chains of segments. Their ends and forks stay where they are."""
    ends, others = segments.ravel(), segments[:, ::-1].ravel()
    sums = np.column_stack([np.bincount(ends, axis, len(places)) for axis in places[others].T])
    is_link = np.bincount(ends, minlength=len(places)) == 2
    return np.asarray(np.where(is_link[:, None], 0.56 * places + 0.22 * sums, places))


def to_the_right(places: Floats, segments: Indices) -> Floats:
    """At each place, the unit vector to the right of its segments."""
    ahead = places[segments[:, 1]] - places[segments[:, 0]]
    ahead /= np.maximum(np.hypot(*ahead.T), 1e-9)[:, None]
    x, y = (np.bincount(segments.ravel(), axis.repeat(2), len(places)) for axis in ahead.T)
    return np.asarray(np.column_stack([y, -x]) / np.maximum(np.hypot(x, y), 0.7)[:, None])


def borders(triangles: Indices, groups: Indices, bands: Indices) -> tuple[Indices, Indices]:
    """The sides at which two groups of one band meet, and the band of each."""
    sides = np.sort(np.stack([triangles, np.roll(triangles, -1, axis=1)], axis=-1).reshape(-1, 2), axis=1)
    groups, bands = groups.repeat(3), bands.repeat(3)
    order = np.lexsort((bands, *sides.T))
    one, other = order[:-1], order[1:]
    meet = (sides[one] == sides[other]).all(axis=1) & (bands[one] == bands[other])
    found = one[meet & (groups[one] != groups[other])]
    return sides[found], bands[found]


def _cross(one: Floats, other: Floats) -> Floats:
    return np.asarray(one[:, 0] * other[:, 1] - one[:, 1] * other[:, 0])
