"""Colours the land, and lays the water over it."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from game.config.tracks.track import LakeSpec, TrackSpec
from game.track.build import kit
from game.track.build.land import QUAY, Land
from game.track.build.open_land.districts import depths_in, districts_of
from game.track.build.shapes import (
    band,
    close_to,
    distance_to,
    mixed,
    noise,
    rim_of,
    smoothstep,
    vertex_normals,
)
from game.track.build.stone.ledges import add_ledges
from game.track.build.track_builder import TrackBuilder
from game.track.layout.nearest import gaps_to_discs
from game.track.model import Floats, Indices, Mesh, Solid, Water
from game.track.themes import Palette, load_theme, rgb

_RAGGED = 2.3  # times its edge: the furthest that a patch reaches
_SNOW = 0.95, 0.96, 1.0
_ROCKY = 0.78  # ground whose normal has a lower z is steep enough to be rock


def by_district(
    spec: TrackSpec, palette: Palette, places: Floats, colour: Callable[[Palette, Indices], ArrayLike]
) -> Floats:
    """`colour` gives one for some of the places, from a palette. They blend at each district's border."""
    colours = np.array(np.broadcast_to(colour(palette, np.arange(len(places))), (len(places), 3)), float)
    for area in spec.districts:
        close, depths = depths_in(area, places, spec.seed)
        own = colour(load_theme(area.theme).palette, close)
        colours[close] = mixed(colours[close], own, smoothstep(-0.5, 0.5, depths))
    return colours


def ground_colour(spec: TrackSpec, palette: Palette, places: Floats) -> Floats:
    patches = noise(places, 55, spec.seed + 3, 3)
    shares = smoothstep(-0.25, 0.6, patches)
    colours = by_district(
        spec, palette, places, lambda own, some: mixed(own.ground, own.ground_patch, shares[some])
    )
    blotches = noise(places, 17, spec.seed + 4) if spec.patches else patches
    for patch in spec.patches:
        close = close_to(patch, places, _RAGGED * patch.edge)
        coarse, fine = patches[close], blotches[close]
        inside = smoothstep(-0.3, 0.3, 0.6 * (coarse + fine) - distance_to(patch, places[close]) / patch.edge)
        inside *= smoothstep(-0.2, 0.2, fine + 2.6 * (patch.cover - 0.5))
        colours[close] = mixed(colours[close], np.outer(1 + 0.1 * coarse, rgb(patch.colour)), inside)
    return colours


def cover(builder: TrackBuilder, spec: TrackSpec, palette: Palette, land: Land) -> None:
    """Colours the terrain and makes it solid. Call it last, since it shades the ground under scenery."""
    places, heights = land.lattice.places, land.heights
    vertices = np.column_stack([places, heights]).astype(np.float32)
    triangles = land.lattice.triangles.astype(np.uint32)
    normals = vertex_normals(vertices, triangles)
    level, hollows = normals[:, 2].astype(float), _hollowness(land)
    high, wild = smoothstep(12, 90, land.above_roads), smoothstep(40, 130, land.gaps)
    heights_colour = by_district(spec, palette, places, lambda own, _: own.ground_high)
    colours = mixed(ground_colour(spec, palette, places), heights_colour, high)
    if palette.snow_line is not None:
        snowy = land.above_roads + 22 * noise(places, 70, spec.seed + 4) + 60 * hollows > palette.snow_line
        colours[snowy & (land.gaps > 60)] = _SNOW
    sandy = _sandiness(land)
    colours = mixed(colours, palette.shore, sandy)
    shade = _openness(builder, places) * (1 - np.clip(hollows * 0.9, -0.08, 0.2))
    colours *= (0.4 + 0.6 * shade)[:, None]
    # Beside a road, rock shows where a car would feel it. Further off it breaks out of crests and summits.
    rocky = 1 - smoothstep(_ROCKY - 0.14, _ROCKY + 0.18, level)
    crags = 0.1 + 0.26 * smoothstep(40, 130, land.above_roads) + 1.15 * (1 - level) - 0.45 * hollows
    if not spec.land.terraces:
        rocky += wild * (np.clip(crags, 0, 0.74) - rocky)
    if palette.strata:
        rocky = np.maximum(rocky, 0.72 * smoothstep(22, 40, land.gaps) * smoothstep(0.97, 0.87, level))
    fields = smoothstep(28, 50, land.gaps) * (1 - sandy) * (spec.land.relief > 0)
    if spec.land.surface == "grass":
        fields *= smoothstep(0.86, 0.95, level) * (1 - smoothstep(45, 90, land.above_roads))
    pattern = np.column_stack([rocky, fields, sandy, np.minimum(shade, 1)]).astype(np.float32)

    drawn = triangles[~land.submerged()]
    mesh = Mesh(vertices, normals, colours.astype(np.float32), drawn, finish="land", pattern=pattern)
    builder.draw(replace(mesh, covered=land.paved_over()))
    steep = normals[triangles, 2].mean(axis=1) < _ROCKY
    builder.collide(Solid(vertices, triangles[steep], "rock"), "rock")
    gentle = triangles[~steep]
    for district in districts_of(spec, load_theme(spec.theme))[1:]:
        if district.area and (surface := district.area.surface):
            inside = district.holds(places)[gentle[:, 0]]
            builder.collide(Solid(vertices, gentle[inside], surface), surface)
            gentle = gentle[~inside]
    builder.collide(Solid(vertices, gentle, spec.land.surface), spec.land.surface)
    add_ledges(builder, spec, palette, land, mesh)


def _sandiness(land: Land) -> Floats:
    places, heights, sandy = land.lattice.places, land.heights, np.zeros(len(land.heights))
    if len(wet := places[heights < land.waterline]):
        low = np.flatnonzero(heights < land.waterline + 1.9)
        dry, inland = heights[low] >= land.waterline, np.zeros(len(low))
        inland[dry] = gaps_to_discs(np.insert(wet, 2, 0, axis=1), places[low[dry]], 24)
        sandy[low] = 1 - smoothstep(0.7, 1.9, heights[low] - land.waterline)
        sandy[low] *= 1 - smoothstep(9, 24, inland)
    return sandy * (1 - land.forms.marshiness(places))


def _hollowness(land: Land) -> Floats:
    """How far each vertex lies under its surroundings, as a slope. It is negative on a crest."""
    starts = land.lattice.triangles.ravel()
    ends, counts = np.roll(land.lattice.triangles, 1, axis=1).ravel(), np.bincount(starts)
    lengths = np.hypot(*(land.lattice.places[starts] - land.lattice.places[ends]).T)
    spacing = np.bincount(starts, lengths) / counts
    around = land.heights
    for _ in range(4):
        around = np.bincount(starts, around[ends]) / counts
    return np.asarray((around - land.heights) / spacing)


def _openness(builder: TrackBuilder, places: Floats) -> Floats:
    standing = [(each, kit.footprint(each.prop)) for each in builder.copies if each.is_solid]
    sized = [
        np.column_stack([each.positions[:, :2], radius * each.scales[:, 0]])
        for each, radius in standing
        if 2 < radius < 20
    ]
    if not sized:
        return np.ones(len(places))
    return 0.78 + 0.22 * smoothstep(-2, 5, gaps_to_discs(np.vstack(sized), places, 5))


def flood(builder: TrackBuilder, land: Land) -> None:
    depths = land.waterline - land.heights
    triangles = land.lattice.triangles[depths[land.lattice.triangles].max(axis=1) > -0.05].astype(np.uint32)
    if len(triangles):
        vertices = np.insert(land.lattice.places, 2, land.waterline, axis=1).astype(np.float32)
        builder.collide(Solid(vertices, triangles, "water"), "water")
        # It comes first, since the view takes the water's level from the first vertex.
        murky = land.forms.marshiness(land.lattice.places)
        builder.waters.insert(0, Water(vertices, triangles, depths, murky))


def build_quay(builder: TrackBuilder, lake: LakeSpec, palette: Palette, level: float) -> None:
    """A slab wide enough to hide the terrain's ragged drop."""

    def ring(grown: float, height: float) -> Floats:
        return rim_of(lake, grown, 14, level + height)

    edge = ring(-QUAY - 0.5, 2.06)
    builder.draw(band(ring(-QUAY + 0.1, 2.06), ring(QUAY, 2.02), palette.concrete), "tarmac")
    builder.draw(band(edge, ring(-QUAY + 0.1, 2.06), palette.kerb), "tarmac")
    builder.draw(band(ring(-QUAY - 0.5, -lake.depth), edge, palette.rock), "tarmac")
