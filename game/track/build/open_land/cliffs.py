"""Rocks with sheer walls and level tops, and the ledges by which a walker climbs them."""

import math
from dataclasses import replace

import numpy as np
from panda3d.core import Triangulator

from game.config.tracks.open_land import CliffSpec
from game.config.tracks.track import TrackSpec
from game.track.build.ground_cover import ground_colour
from game.track.build.land import Land
from game.track.build.open_land.outlines import anticlockwise
from game.track.build.shapes import facets, mixed, noise
from game.track.build.track_builder import TrackBuilder
from game.track.layout.ribbon import directions, interpolated, path_distances
from game.track.model import Floats
from game.track.themes import Palette

_FACET = 6.0  # m
_MOST_FACETS, _MOST_BEDS, _MOST_LEDGES = 300, 16, 200
_LIP, _BULGE, _LEAN = 0.4, 1.3, 0.05  # m beyond the outline; and more for each metre down
_TURF = 30.0  # m along a triangle of the top


def build_cliffs(builder: TrackBuilder, spec: TrackSpec, palette: Palette, land: Land) -> Floats:
    """Returns discs that cover the ledges, and the ground before each lowest one."""
    taken = [np.zeros((0, 3))]
    for number, cliff in enumerate(spec.cliffs):
        random, corners = np.random.default_rng([spec.seed, 150, number]), anticlockwise(cliff.through)
        rim = _divided(corners)
        outs = -directions(rim, True)[0]
        foot = min(float(land.lattice.blend(land.heights, rim + 3 * outs).min()), cliff.top - 1) - 1.5
        rings = _rings(rim, outs, cliff.top, foot, random, spec.seed)
        builder.draw(facets(*_wall(rings, palette, random)), "rock")
        lip = _between(np.insert(rim, 2, cliff.top, axis=1), rings[0])
        _lay_turf(builder, spec, palette, np.concatenate([_top(corners, cliff.top), lip]))
        if cliff.climb:
            middles = _build_ledges(builder, spec, palette, land, number, rim, outs, foot)
            taken.append(np.insert(middles, 2, cliff.ledge * (1.2 + (np.arange(len(middles)) < 1)), axis=1))
    return np.vstack(taken)


def _divided(corners: Floats) -> Floats:
    """With further places along each side."""
    ends = np.roll(corners, -1, axis=0)
    sides = np.hypot(*(ends - corners).T)
    counts = np.ceil(sides / max(_FACET, sides.sum() / _MOST_FACETS)).astype(int)
    return np.vstack([np.linspace(*side, endpoint=False) for side in zip(corners, ends, counts, strict=True)])


def _rings(
    rim: Floats, outs: Floats, top: float, foot: float, random: np.random.Generator, seed: int
) -> Floats:
    """From the top down. Buttresses run through all of them, and each has its own roughness."""
    depths = np.linspace(0, top - foot, int(np.clip((top - foot) / _FACET, 1, _MOST_BEDS)) + 2)
    shape = len(depths), len(rim)
    out = _LIP + _BULGE * (0.5 * random.random(shape) + 0.5 * np.abs(noise(rim, 11, seed + 151, 1)))
    down = depths[:, None] + random.uniform(-0.3, 0.3, shape) * depths[1]
    down[[0, -1]] = depths[[0, -1], None]
    return np.dstack([rim + outs * (out + _LEAN * down)[..., None], top - down])


def _between(upper: Floats, lower: Floats) -> Floats:
    """Triangles from one ring down, or out, to the next."""
    upper_next, lower_next = np.roll(upper, -1, axis=-2), np.roll(lower, -1, axis=-2)
    halves = (upper, lower, lower_next), (upper, lower_next, upper_next)
    return np.concatenate([np.stack(each, axis=-2).reshape(-1, 3, 3) for each in halves])


def _wall(rings: Floats, palette: Palette, random: np.random.Generator) -> tuple[Floats, Floats]:
    """Its triangles, and the colours of their corners. Every other bed is darker, and so is the foot."""
    faces = _between(rings[:-1], rings[1:])
    beds = np.tile(np.arange(len(rings) - 1).repeat(rings.shape[1]), 2) % 2
    rock = mixed(palette.rock, palette.rock_band, beds * random.uniform(0.4, 1, len(beds)))
    shades = np.interp(faces[..., 2], (rings[-1, 0, 2], rings[0, 0, 2]), (0.82, 1.1))
    return faces, rock[:, None] * (shades * random.uniform(0.92, 1.1, (len(beds), 1)))[..., None]


def _top(corners: Floats, level: float) -> Floats:
    """Cut small enough for the ground's colours to show."""
    cutter = Triangulator()
    for x, y in corners.tolist():
        cutter.add_polygon_vertex(cutter.add_vertex(x, y))
    cutter.triangulate()
    getters = cutter.get_triangle_v0, cutter.get_triangle_v1, cutter.get_triangle_v2
    numbers = np.array([[get(at) for get in getters] for at in range(cutter.get_num_triangles())], np.intp)
    faces = np.insert(corners, 2, level, axis=1)[numbers.reshape(-1, 3)]
    for _ in range(3):
        if np.ptp(faces, axis=1).max(initial=0) > _TURF:
            middles = (faces + np.roll(faces, -1, axis=1)) / 2
            tips = np.stack([faces, middles, np.roll(middles, 1, axis=1)], axis=2).reshape(-1, 3, 3)
            faces = np.concatenate([tips, middles])
    return faces


def _lay_turf(builder: TrackBuilder, spec: TrackSpec, palette: Palette, faces: Floats) -> None:
    mesh = facets(faces, ground_colour(spec, palette, faces.reshape(-1, 3)).reshape(faces.shape))
    pattern = np.tile(np.array([0, 0, 0.15, 1], np.float32), (len(mesh.vertices), 1))
    builder.draw(replace(mesh, finish="land", pattern=pattern), spec.land.surface)


def _ledges_of(cliff: CliffSpec, rim: Floats, outs: Floats, count: int) -> Floats:
    """The corners of each, anticlockwise: two inside the rock and three outside it."""
    assert cliff.climb
    closed = np.vstack([rim, rim[:1]])
    along = path_distances(closed)
    start = along[np.hypot(*(rim - cliff.climb).T).argmin()]
    marks = (start + (np.arange(2 * count + 1) - 1) * cliff.ledge / 2) % along[-1]
    wall, out = (interpolated(marks, along, each) for each in (closed, np.vstack([outs, outs[:1]])))
    out /= np.maximum(np.hypot(*out.T), 1e-6)[:, None]
    inner, outer = wall - out, wall + out * (cliff.ledge + _LIP + _BULGE)
    return np.stack([inner[:-1:2], outer[:-1:2], outer[1::2] + 0.6 * out[1::2], outer[2::2], inner[2::2]], 1)


def _build_ledges(
    builder: TrackBuilder,
    spec: TrackSpec,
    palette: Palette,
    land: Land,
    number: int,
    rim: Floats,
    outs: Floats,
    foot: float,
) -> Floats:
    """Returns the middle of each."""
    cliff, random = spec.cliffs[number], np.random.default_rng([spec.seed, 152, number])
    first = _ledges_of(cliff, rim, outs, 1)[0, 1:4]
    ground = land.forms.up_on_cliffs(first, land.lattice.blend(land.heights, first), number)
    start = max(float(ground.min()), land.waterline)
    count = min(math.ceil((cliff.top - start) / cliff.step) - 1, _MOST_LEDGES)
    if count < 1:
        return np.zeros((0, 2))
    levels = np.linspace(start, cliff.top, count + 2)[1:-1]
    plans = _ledges_of(cliff, rim, outs, count)
    # The wall leans out toward its foot, and must leave the lowest ledges as wide as the rest.
    away = plans[:, 1:4] - plans[:, [0, 0, 4]]
    away /= np.linalg.norm(away, axis=2, keepdims=True)
    plans[:, 1:4] += away * (_LEAN * (cliff.top - levels))[:, None, None]
    tops = np.dstack([plans, np.broadcast_to(levels[:, None], plans.shape[:2])])
    lowest = min(foot, float(land.lattice.blend(land.heights, plans.reshape(-1, 2)).min()) - 1)
    for top in tops:
        rings = np.stack([top] * 3)
        rings[1, :, 2] -= (top[0, 2] - lowest) * random.uniform(0.2, 0.6, len(top))
        rings[2, :, 2] = lowest
        rings[1:, :, :2] += (top[:, :2] - top[:, :2].mean(axis=0)) * random.uniform(0, 0.2, (2, len(top), 1))
        builder.draw(facets(*_wall(rings, palette, random)), "rock")
    _lay_turf(builder, spec, palette, tops[:, [(0, 1, 2), (0, 2, 4), (2, 3, 4)]].reshape(-1, 3, 3))
    return np.asarray(plans.mean(axis=1))
