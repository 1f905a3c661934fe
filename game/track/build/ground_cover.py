"""Colours the land, and lays the water over it."""

import numpy as np

from game.config.track import LakeSpec, TrackSpec
from game.track.build import kit
from game.track.build.land import QUAY, Land
from game.track.build.shapes import band, mixed, noise, outline, smoothstep, vertex_normals
from game.track.build.track_builder import TrackBuilder
from game.track.layout.nearest import DiscTree
from game.track.model import Floats, Mesh, Solid, Water
from game.track.themes import Palette

_ROCKY = 0.78  # ground whose normal has a lower z is steep enough to be rock


def ground_colour(spec: TrackSpec, palette: Palette, places: Floats) -> Floats:
    patches = noise(places, 55, spec.seed + 3, 3)
    return mixed(palette.ground, palette.ground_patch, smoothstep(-0.25, 0.6, patches))


def cover(builder: TrackBuilder, spec: TrackSpec, palette: Palette, land: Land) -> None:
    """Colours the terrain and makes it solid. Call it last, since it shades the ground under scenery."""
    places, heights = land.lattice.places, land.heights
    vertices = np.column_stack([places, heights]).astype(np.float32)
    triangles = land.lattice.triangles.astype(np.uint32)
    normals = vertex_normals(vertices, triangles)
    gaps = land.clearance(places)
    above = heights - np.median(heights[gaps < 10])
    colours = mixed(ground_colour(spec, palette, places), palette.ground_high, smoothstep(12, 90, above))
    strata = np.sin(heights * 0.55 + noise(places, 90, spec.seed + 4))
    rock = mixed(palette.rock, palette.rock_band, smoothstep(-0.3, 0.8, strata))
    colours = mixed(colours, rock, 1 - smoothstep(_ROCKY - 0.06, _ROCKY + 0.11, normals[:, 2].astype(float)))
    if land.water_level is not None and len(wet := places[heights < land.water_level]):
        low = np.flatnonzero(heights < land.water_level + 1.9)
        inland = np.hypot(*(places[low] - wet[DiscTree(wet, np.zeros(len(wet))).nearest(places[low])]).T)
        sandy = (1 - smoothstep(0.7, 1.9, heights[low] - land.water_level)) * (1 - smoothstep(9, 24, inland))
        colours[low] = mixed(colours[low], palette.shore, sandy)
    colours *= _openness(builder, places)[:, None]

    # The water is opaque, so triangles well below it are not drawn.
    deep = heights[triangles].max(axis=1) < (-np.inf if land.water_level is None else land.water_level - 0.5)
    builder.draw(Mesh(vertices, normals, colours.astype(np.float32), triangles[~deep]))
    steep = normals[triangles, 2].mean(axis=1) < _ROCKY
    builder.collide(Solid(vertices, triangles[steep], "rock"), "rock")
    builder.collide(Solid(vertices, triangles[~steep], spec.land.surface), spec.land.surface)


def _openness(builder: TrackBuilder, places: Floats) -> Floats:
    standing = [(each, kit.footprint(each.prop)) for each in builder.copies if not each.lavish]
    sized = [
        np.column_stack([each.positions, radius * each.scales[:, 0]])
        for each, radius in standing
        if 2 < radius < 20
    ]
    if not sized:
        return np.ones(len(places))
    discs = np.vstack(sized)
    # DiscTree groups consecutive discs, so they are sorted by nested squares to keep neighbours together.
    cells = [discs[:, axis] // size for size in (20, 50, 125, 375, 1125) for axis in (0, 1)]
    discs = discs[np.lexsort(cells)]
    nearest = discs[DiscTree(discs, discs[:, 3]).nearest(places)]
    gaps = np.hypot(*(places - nearest[:, :2]).T) - nearest[:, 3]
    return 0.8 + 0.2 * smoothstep(-2, 4, gaps)


def flood(builder: TrackBuilder, land: Land) -> Water | None:
    if land.water_level is None:
        return None
    depths = land.water_level - land.heights
    triangles = land.lattice.triangles[depths[land.lattice.triangles].max(axis=1) > -0.05].astype(np.uint32)
    vertices = np.column_stack([land.lattice.places, np.full(len(depths), land.water_level)]).astype(
        np.float32
    )
    builder.collide(Solid(vertices, triangles, "water"), "water")
    return Water(vertices, triangles, depths) if len(triangles) else None


def build_quay(builder: TrackBuilder, lake: LakeSpec, palette: Palette, level: float) -> None:
    """A slab wide enough to hide the terrain's ragged drop."""

    def ring(grown: float, height: float) -> Floats:
        points = outline(lake, grown, 14)
        return np.asarray(
            np.column_stack([points, np.full(len(points), level + height)])[np.r_[: len(points), 0]]
        )

    edge = ring(-QUAY - 0.5, 2.06)
    builder.draw(band(ring(-QUAY + 0.1, 2.06), ring(QUAY, 2.02), palette.concrete), "tarmac")
    builder.draw(band(edge, ring(-QUAY + 0.1, 2.06), palette.kerb), "tarmac")
    builder.draw(band(ring(-QUAY - 0.5, -lake.depth), edge, palette.rock), "tarmac")
