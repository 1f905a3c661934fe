"""Barriers, bridges and tunnels."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from game.track.build.dressing.spans import dress_bridge, dress_piers, dress_tunnel
from game.track.build.dressing.wear import weathered
from game.track.build.land import Land
from game.track.build.road import rows_of
from game.track.build.shapes import band, boxes, spread
from game.track.build.stone.walls import build_retaining_wall
from game.track.build.track_builder import BarrierLine, TrackBuilder
from game.track.layout.ribbon import ON_A_FLOOR, Ribbon, smoothed
from game.track.model import Flags, Floats, Mesh
from game.track.themes import Palette

BARRIER_GAP = 1.7
_GUARDED_RADIUS = 48.0
_DROP = 3.0
# Cross-sections, as metres out and up from a barrier's foot. The solid one is smooth and a little taller.
_SOLID = ((0, -0.6), (0, 1.45), (0.4, 1.45), (0.4, -0.6))
_WALL = ((0, -0.4), (0.06, 0.75), (0.08, 1.05), (0.36, 1.05), (0.45, -0.4))
_RAIL = ((0.07, 0.42), (0, 0.72), (0.07, 1.02), (0.07, 0.42))
_FOOT_SHADES = (0.66, 1, 1, 0.66, 0.8, 0.85, 0.8, 0.7)
"""How dark the lower edge is, for each face of a wall, each of a rail, and its posts."""
_TUNNEL_LIGHT = (1.0, 0.72, 0.36)

Profile = Sequence[tuple[float, float]]


def _swept(
    way: Ribbon, side: int, offsets: Floats, profile: Profile, colours: Sequence[ArrayLike], keep: Flags
) -> list[Mesh]:
    lines = [way.beside(side * (offsets + out), up) for out, up in profile]
    faces = zip(pairwise(lines), colours, strict=False)
    return [band(pair[side > 0], pair[side < 0], colour, keep[:-1] & keep[1:]) for pair, colour in faces]


def build_barriers(
    builder: TrackBuilder,
    palette: Palette,
    land: Land,
    ribbon: Ribbon,
    room: Floats,
    is_gap: Callable[[Floats], Flags],
) -> Flags:
    """Returns where they stand, left and right. `is_gap` tells where another way leaves the road."""
    rows, built = rows_of(ribbon), []
    way, bends = ribbon.part(rows), smoothed(ribbon.curvatures, 3, ribbon.closed)
    on_a_floor = np.isin(ribbon.spans, ON_A_FLOOR)
    level = on_a_floor | (ribbon.spans == "ground")
    for at, side in enumerate((1, -1)):
        outside = land.height(ribbon.beside(side * (ribbon.half_widths + 17)))
        crowded = (room[:, at] < ribbon.half_widths + 4) & (side * bends < 1 / 30)
        drops = (ribbon.points[:, 2] - ribbon.kickers - outside > _DROP) & ~on_a_floor
        risky = (-side * bends > 1 / _GUARDED_RADIUS) | drops | (outside < land.waterline) | crowded
        guarded = spread(risky & ~spread(ribbon.opened[:, at], 12, ribbon.closed), 9, ribbon.closed)
        wanted = np.where(ribbon.barriers == "auto", guarded, ribbon.barriers != "none")
        wanted |= spread(~level, 3, ribbon.closed)
        offsets = ribbon.half_widths + BARRIER_GAP
        wanted &= ~spread(is_gap(ribbon.beside(side * offsets)) | ribbon.opened[:, at], 3, ribbon.closed)
        # Short barriers are left out, and each end curves away from the road so it cannot be hit head-on.
        wanted = spread(~spread(~wanted, 4, ribbon.closed), 4, ribbon.closed)
        ending = 1 - np.clip(smoothed(wanted.astype(np.float64), 3, ribbon.closed), 0.5, 1)
        offsets = offsets + 3 * ending * level
        offsets = np.minimum(offsets, np.maximum(room[:, at] - 0.45, ribbon.half_widths + 0.1))
        walled = (ribbon.barriers == "wall") | (ribbon.spans != "ground")
        builder.barriers.append(BarrierLine(ribbon, side, offsets, wanted, walled))
        keep, wall, offsets = wanted[rows] & (way.surfaces != "water"), walled[rows], offsets[rows]
        for mesh in _swept(way, side, offsets, _SOLID, [palette.concrete] * 3, keep):
            builder.collide(mesh, "tarmac")
        stripes = np.where((rows[:-1, None] // 3) % 2, palette.kerb, palette.kerb_pale)
        in_a_bend = spread(np.abs(bends) > 1 / 60, 4, ribbon.closed)[rows[:-1], None]
        cap = np.where(in_a_bend, stripes, palette.concrete)
        colours: list[ArrayLike] = [palette.concrete, cap, cap, palette.concrete]
        faces = _swept(way, side, offsets, _WALL, colours, keep & spread(wall, 1, False))
        faces += _swept(way, side, offsets, _RAIL, [palette.barrier] * 3, keep & ~wall)
        posts = keep & ~wall & (np.diff(rows // 2, prepend=-1) != 0)
        feet = way.beside(side * (offsets + 0.16), -0.5)[posts]
        shade = np.array(palette.barrier) * 0.62
        faces.append(boxes(feet, way.forwards[posts], (0.14, 0.14), np.full(len(feet), 1.45), shade))
        for mesh, foot in zip(faces, _FOOT_SHADES, strict=True):
            builder.draw(weathered(mesh, foot))
        build_retaining_wall(builder, palette, land, ribbon, side, wanted)
        built.append(wanted)
    return np.column_stack(built)


def _misses_the_road(ribbon: Ribbon, top: Floats) -> bool:
    """Whether a pier does. A bridge may pass over another."""
    below = (ribbon.spans != "bridge") | (ribbon.points[:, 2] < top[2] - _DROP)
    return bool((np.hypot(*(ribbon.points[below, :2] - top[:2]).T) > ribbon.half_widths[below] + 3.5).all())


def build_bridges(builder: TrackBuilder, palette: Palette, land: Land, ribbon: Ribbon, below: Ribbon) -> None:
    """Its piers keep off the way `below`."""
    way = ribbon.part(rows_of(ribbon))
    keep, half, edge = spread(way.spans == "bridge", 1, False), way.half_widths, BARRIER_GAP + 0.5
    keep &= way.surfaces != "water"
    profile = (0, 0), (edge, -0.02), (edge, -0.8), (edge - 1.5, -1.4)
    colours = palette.concrete, palette.accent, palette.concrete
    for side in (1, -1):
        shoulder, *girder = _swept(way, side, half, profile, colours, keep)
        builder.draw(replace(shoulder, casts_shadow=False), "tarmac")
        for mesh in girder:
            builder.draw(mesh, "tarmac")
    under = [way.beside(side * (half + edge - 1.5), -1.4) for side in (-1, 1)]
    builder.draw(band(under[0], under[1], palette.concrete, keep[:-1] & keep[1:]), "tarmac")
    dress_bridge(builder, palette, way, keep, edge)

    piers = ribbon.part(np.flatnonzero((ribbon.spans == "bridge") & (ribbon.surfaces != "water"))[::9])
    for side in (1, -1):
        tops = piers.beside(side * piers.half_widths * 0.6, -1.3)
        clear = np.array([_misses_the_road(below, top) for top in tops], bool)
        feet = np.column_stack([tops[:, :2], land.height(tops) - 1])[clear]
        heights = np.maximum(tops[clear, 2] - feet[:, 2], 0.1)
        shafts = boxes(feet, piers.forwards[clear], (1.5, 1.5), heights, palette.concrete)
        builder.draw(weathered(shafts), "tarmac")
        dress_piers(builder, palette, feet, piers.forwards[clear], heights)


def build_tunnels(builder: TrackBuilder, palette: Palette, ribbon: Ribbon) -> None:
    way = ribbon.part(rows_of(ribbon))
    inside = way.spans == "tunnel"
    if not inside.any():
        return
    reach = way.half_widths + BARRIER_GAP + 0.5
    # Across the road, as shares of its reach, and up: first the lining, and then the roof over it.
    lining = [(1, -0.5), (1, 4.2), (0.72, 6.4), (-0.72, 6.4), (-1, 4.2), (-1, -0.5)]
    roof = [(1.25, -0.8), (1.25, 5.5), (1.1, 8), (-1.1, 8), (-1.25, 5.5), (-1.25, -0.8)]
    inner, outer = (
        np.array([way.beside(reach * share, up) for share, up in shape]) for shape in (lining, roof)
    )
    keep = inside[:-1] & inside[1:]
    soot = (1.08, 0.9), (0.9, 0.62), (0.62, 0.62), (0.9, 0.62), (1.08, 0.9)
    for at in range(len(lining) - 1):
        sooty = weathered(band(inner[at + 1], inner[at], palette.concrete, keep), *soot[at])
        builder.draw(sooty, "tarmac")
        builder.draw(weathered(band(outer[at], outer[at + 1], palette.rock, keep), 0.8), "tarmac")
    dress_tunnel(builder, palette, way, inner, outer)
    for row in np.flatnonzero(inside & ~(np.roll(inside, 1) & np.roll(inside, -1))):
        builder.draw(band(inner[:, row], outer[:, row], palette.accent), "tarmac")
        builder.draw(band(outer[:, row], inner[:, row], palette.accent))
    for side in (1, -1):
        strip = [way.beside(side * reach * share, up) for share, up in ((0.93, 4.6), (0.89, 4.95))]
        tubes = band(strip[side > 0], strip[side < 0], _TUNNEL_LIGHT, keep & (np.arange(len(keep)) % 2 == 0))
        builder.draw(replace(tubes, glowing=True))
    lamps = ribbon.beside(0.0, 4.5)[ribbon.spans == "tunnel"][::11]
    builder.light(lamps, np.multiply(_TUNNEL_LIGHT, 0.62), by_day=True)
    builder.shelter(ribbon.points[ribbon.spans == "tunnel"])
