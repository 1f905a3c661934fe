"""Sweeps a ribbon into a road: its surface, verges, paint and kerbs."""

from dataclasses import replace

import numpy as np

from game.config.tracks.surfaces import PAVED, SURFACES
from game.config.tracks.track import TrackSpec
from game.track.build.ground_cover import ground_colour
from game.track.build.land import Land
from game.track.build.shapes import band, grid, mixed, noise, spread
from game.track.build.track_builder import TrackBuilder
from game.track.layout.ideal_line import ideal_offsets
from game.track.layout.ribbon import BUILT, RAISED, Ribbon, path_distances, smoothed
from game.track.model import Flags, Floats, Indices, Mesh
from game.track.themes import Colour, Palette

PAINT_LIFT = 0.02
_KERB_RADIUS = 70.0
_SIDES = (1, -1)


def looped(ribbon: Ribbon) -> Indices:
    """The index of every sample, and on a loop the first once more to close it."""
    count = len(ribbon.points)
    return np.arange(count + 1 if ribbon.closed else count) % count


def rows_of(ribbon: Ribbon) -> Indices:
    """The samples that a sweep needs: all in a bend, on a jump or at a change, and fewer on a straight."""
    bending = np.abs(np.gradient(np.gradient(ribbon.points[:, 2]))) > 0.012
    changes = (ribbon.surfaces != np.roll(ribbon.surfaces, 1)) | (ribbon.spans != np.roll(ribbon.spans, 1))
    index = np.arange(len(ribbon.points))
    # In a building the road lies in layers, and all of them are in view at once.
    bends, tight = np.abs(ribbon.curvatures), np.where(np.isin(ribbon.spans, BUILT), 1 / 21, 1 / 55)
    every = np.select([bends > tight, bends > 1 / 220], [1, 2], 3)
    keep = (index % every == 0) | spread(bending | changes, 1, ribbon.closed) | (index == index[-1])
    keep |= ribbon.at_junctions(2)
    return np.append(index[keep], 0) if ribbon.closed else index[keep]


def surface_colour(palette: Palette, surface: str) -> Colour:
    named = {"tarmac": palette.road, "gravel": palette.gravel, "snow": palette.snow_road, "ice": palette.ice}
    named |= {"ash": palette.ash, "mud": palette.mud, "concrete": palette.deck}
    return named.get(surface, palette.rock_band if surface == "rock" else palette.verge)


def flat(mesh: Mesh) -> Mesh:
    return replace(mesh, casts_shadow=False)


def paved(mesh: Mesh, surface: str, pattern: Floats | None = None) -> Mesh:
    """With the texture of a road's surface. Without a `pattern` that is laid along the map's axes."""
    if pattern is None:
        pattern = mesh.vertices[:, [0, 1, 0, 0]] * (1, 1, 0, 0) + (0, 0, 0.12, 0)
    finish = surface if surface in (*PAVED, "snow", "ice", "ash", "mud") else "gravel"
    return replace(mesh, casts_shadow=False, finish=finish, pattern=pattern.astype(np.float32))


def _pattern(ribbon: Ribbon, rows: Indices, offsets: Floats, line: Floats) -> Floats:
    """The texture leans toward the racing line, so that tyre marks sweep through a corner as cars do."""
    along = path_distances(ribbon.points[rows])
    corners = np.clip(smoothed(np.abs(ribbon.curvatures), 7, ribbon.closed)[rows] * 45, 0, 1)
    worn = np.where(np.isin(ribbon.surfaces[rows], PAVED), 0.14 + 0.76 * corners, 0.6)
    marks = np.outer(worn, (0, 0.8, 1, 0.8, 0))
    roofed = np.isin(ribbon.spans[rows], ("tunnel", "deck", "ramp"))
    columns = np.broadcast_arrays(offsets - 0.6 * line[:, None], along[:, None], marks, roofed[:, None])
    return np.stack(columns, axis=-1).reshape(-1, 4)


def build_road(
    builder: TrackBuilder,
    spec: TrackSpec,
    palette: Palette,
    land: Land,
    ribbon: Ribbon,
    room: Floats,
    trail: bool,
) -> None:
    """`room` is what each sample has to its left and right. A trail lies under any road that it meets."""
    rows = rows_of(ribbon)
    way, sunk = ribbon.part(rows), -0.035 if trail else 0.0
    line = ideal_offsets(ribbon.points, ribbon.lefts, ribbon.half_widths, ribbon.closed)[rows]
    half = way.half_widths
    columns = [half, np.minimum(line + 2.4, half - 0.3), line, np.maximum(line - 2.4, 0.3 - half), -half]
    points = np.stack([way.beside(offsets, sunk) for offsets in columns], axis=1)
    base = np.array([surface_colour(palette, name) for name in way.surfaces])[:, None]
    wear = np.array(palette.road_worn) / palette.road
    mottle = 1 + 0.025 * noise(points.reshape(-1, 3), 14, spec.seed + 6).reshape(-1, 5, 1)
    colours = base * mixed((1, 1, 1), wear, np.array([0, 0.1, 1, 0.1, 0])) * mottle
    pattern = _pattern(ribbon, rows, np.column_stack(columns), line)
    for surface in SURFACES.values():
        keep = way.surfaces[:-1] == surface.name
        if surface.name != "water" and keep.any():
            builder.draw(paved(grid(points, colours, keep), surface.name, pattern), surface.name)
    for at, side in enumerate(_SIDES):
        build_verge(builder, spec, palette, land, way, side, room[rows, at], sunk)
    if not trail:
        _paint(builder, palette, ribbon, way)


def build_verge(
    builder: TrackBuilder,
    spec: TrackSpec,
    palette: Palette,
    land: Land,
    way: Ribbon,
    side: int,
    room: Floats,
    sunk: float,
) -> None:
    half = way.half_widths
    shoulder = np.clip(room, half + 0.05, half + way.verge)
    foot = np.clip(room, half + 0.1, half + (way.verge + 2.5))
    profile = (half, 0), (shoulder, -0.07), (foot, 0)
    points = np.stack([way.beside(side * offsets, sunk + lift) for offsets, lift in profile], axis=1)
    points[:, 2, 2] = np.minimum(land.height(points[:, 2]), points[:, 1, 2]) - 0.08
    grass = ground_colour(spec, palette, points[:, 2])
    worn = mixed(grass, palette.verge, np.full(len(grass), 0.55))
    colours = np.stack([np.broadcast_to(palette.verge, grass.shape), worn, grass], axis=1)
    keep = ~np.isin(way.spans, RAISED) & (way.surfaces != "water")
    mesh = flat(grid(points[:, ::-side], colours[:, ::-side], keep[:-1] & ~_beside_openings(way, side)[:-1]))
    gritty = np.array([(0, 0, 1, 1), (0, 0, 0.25, 1), (0, 0, 0, 1)], np.float32)[::-side]
    builder.draw(replace(mesh, finish="land", pattern=np.tile(gritty, (len(points), 1))), spec.land.surface)


def _beside_openings(way: Ribbon, side: int) -> Flags:
    """Whether a junction opens that side, at each sample or at the next."""
    opened = way.opened[:, int(side < 0)]
    return np.asarray(opened | np.append(opened[1:], False))


def stripe(
    way: Ribbon, left: Floats, right: Floats, colours: Colour | Floats, keep: Flags, lift: float = PAINT_LIFT
) -> Mesh:
    wide, narrow = np.maximum(left, right), np.minimum(left, right)
    return flat(band(way.beside(wide, lift), way.beside(narrow, lift), colours, keep[:-1]))


def _paint(builder: TrackBuilder, palette: Palette, ribbon: Ribbon, way: Ribbon) -> None:
    every = ribbon.part(looped(ribbon))
    index, tarmac = np.arange(len(every.points)), np.isin(every.surfaces, PAVED)
    middle, dashes = np.zeros(len(index)), tarmac & (index % 5 < 2) & ~every.opened[:, 2]
    builder.draw(stripe(every, middle + 0.09, middle - 0.09, palette.centre_line, dashes, 0.03))
    bends = smoothed(every.curvatures, 2, False)
    stripes = np.where(index[:-1, None] % 2, palette.kerb, palette.kerb_pale)
    for side in _SIDES:
        # The road that has the right of way keeps a broken line across a junction.
        lined = ~_beside_openings(way, side) | (~way.opened[:, 2] & (np.arange(len(way.points)) % 2 == 0))
        outer, inner = side * (way.half_widths - 0.3), side * (way.half_widths - 0.48)
        builder.draw(stripe(way, outer, inner, palette.marking, way.is_paved & lined))
        kerbed = spread(side * bends > 1 / _KERB_RADIUS, 2, False) & tarmac & (every.spans == "ground")
        kerbed &= ~_beside_openings(every, side)
        outer, inner = side * (every.half_widths + 0.9), side * (every.half_widths - 0.12)
        builder.draw(stripe(every, outer, inner, stripes, kerbed, 0.03))


def chequer(builder: TrackBuilder, palette: Palette, ribbon: Ribbon, sample: int) -> None:
    """Paints a chequered start or finish line."""
    spot = ribbon.part(np.full(2 * int(ribbon.half_widths[sample] / 0.8) + 1, sample))
    across = spot.beside(np.linspace(-1, 1, len(spot.points)) * ribbon.half_widths[sample], 0.04)
    following = ribbon.points[min(sample + 1, len(ribbon.points) - 1)] - ribbon.points[sample]
    for row in range(3):
        is_pale = (np.arange(len(across) - 1)[:, None] + row) % 2
        near, far = across + following * 0.4 * (row - 1), across + following * 0.4 * row
        builder.draw(flat(band(near, far, np.where(is_pale, palette.marking, (0.16, 0.16, 0.2)))))
