"""Gives walls their joints, stains, scuffs and posters, and rails their bolts, and hangs boards on both."""

from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from game.track.build.dressing.wear import LAYER, RUST, SOOT, STEEL, boards, fronts, hung, overlay, rectangles
from game.track.build.road import looped, rows_of
from game.track.build.shapes import mixed, spread
from game.track.build.track_builder import BarrierLine, TrackBuilder
from game.track.layout.ribbon import interpolated, path_distances, smoothed
from game.track.model import Flags, Floats, Mesh
from game.track.themes import Palette, colours

_BOARD, _BOARDS_OF_A_BRAND, _MOST_BOARDS = 3.9, 2, 130
_CORNER_RADIUS, _BOARDED_APEX, _BOARDED_LINE = 60.0, 6, 8  # metres; samples on each side
_WALL_FACE, _WALL_LEAN = 0.021, 0.055  # how far back a wall's face is at the ground, and for each metre up
_PAINTS = colours("2c2a34 2c2a34 2c2a34 3c3a44 d8502c 3468b8")
"""What scrapes leave on a wall: mostly rubber."""


class _Stretches:
    """Straight stretches of a barrier, as they are seen from the road: each starts on the left."""

    def __init__(self, feet: Floats, side: int, keep: Flags, lean: float = 0.0) -> None:
        self.starts, self.ends = (feet[:-1][keep], feet[1:][keep])[::side]
        self.lengths, self._lean = np.linalg.norm(self.ends - self.starts, axis=1), lean

    def paint(
        self, corners: Floats, shades: ArrayLike, chosen: Flags | None = None, layer: float = 1
    ) -> Mesh:
        """One face on each, or on those chosen. Its corners are metres along it and above its foot."""
        along, up = np.moveaxis(np.broadcast_to(corners, (len(self.starts), 4, 2)), -1, 0)[..., None]
        ahead = (self.ends - self.starts) / self.lengths[:, None]
        proud = fronts(self.starts, self.ends)[:, None] * (layer * LAYER - self._lean * up)
        places = self.starts[:, None] + ahead[:, None] * along + up * (0, 0, 1) + proud
        kept = slice(None) if chosen is None else chosen
        return overlay(places[kept], np.broadcast_to(shades, places.shape)[kept])


def dress_barriers(builder: TrackBuilder, palette: Palette, seed: int) -> None:
    random = np.random.default_rng(seed + 93)
    for line in builder.barriers:
        road, rows = line.road, rows_of(line.road)
        stands = line.stands & (road.surfaces != "water")
        bends = -line.side * smoothed(road.curvatures, 3, road.closed)
        boarded = stands & (road.spans != "tunnel") & _worth_a_board(builder, line, bends)
        _hang_boards(builder, line, boarded, random)
        walls, rails = (_both_ends((stands & kind)[rows]) for kind in (line.is_wall, ~line.is_wall))
        feet = road.beside(line.side * (line.offsets + _WALL_FACE))[rows]
        panels = _Stretches(feet, line.side, walls, _WALL_LEAN)
        is_hit, is_bare = (bends > 1 / 120)[rows[:-1]][walls], ~spread(boarded, 4, False)[rows[:-1]][walls]
        _dress_walls(builder, palette, panels, is_hit, is_bare, random)
        feet = road.beside(line.side * line.offsets)[rows]
        _dress_rails(builder, palette, _Stretches(feet, line.side, rails), random)
        _add_handrail(builder, _Stretches(feet, line.side, walls & (road.spans == "bridge")[rows[:-1]]))


def _both_ends(flags: Flags) -> Flags:
    return flags[:-1] & flags[1:]


def _worth_a_board(builder: TrackBuilder, line: BarrierLine, bends: Floats) -> Flags:
    """Round each start and finish, and the outside of each tight corner's apex."""
    road = line.road
    edges = np.flatnonzero(np.diff(bends > 1 / _CORNER_RADIUS, prepend=False, append=False))
    apexes, lines = np.zeros((2, len(bends)), bool)
    corners = edges.reshape(-1, 2)
    corners = corners[:: len(corners) * _BOARDED_APEX // _MOST_BOARDS + 1]
    apexes[corners.sum(axis=1) // 2] = True
    for gantry in (each for each in builder.copies if each.prop == "gantry"):
        lines |= np.linalg.norm(road.points - gantry.positions[0], axis=1) < 1
    return spread(apexes, _BOARDED_APEX, road.closed) | spread(lines, _BOARDED_LINE, road.closed)


def _hang_boards(
    builder: TrackBuilder, line: BarrierLine, wanted: Flags, random: np.random.Generator
) -> None:
    samples = looped(line.road)
    feet = line.road.beside(line.side * (line.offsets - 0.07))[samples]
    along = path_distances(feet)
    marks = np.arange(0, along[-1], _BOARD)
    joints = interpolated(marks, along, feet)
    hangs, on_wall = (np.interp(marks, along, flags[samples]) > 0.99 for flags in (wanted, line.is_wall))
    numbers = np.flatnonzero(_both_ends(hangs))
    starts, ends = (joints[numbers], joints[numbers + 1])[:: line.side]
    # On a wall it keeps below the striped top, by which a corner is read.
    lifts = np.outer(np.where(on_wall[numbers], -0.2, 0.08), (0, 0, 1))
    names = random.permutation(boards())
    for at, name in enumerate(names):
        some = np.arange(len(numbers)) // _BOARDS_OF_A_BRAND % len(names) == at
        builder.draw(hung(str(name), (starts + lifts)[some], (ends + lifts)[some], 0.94))


def _dress_walls(
    builder: TrackBuilder,
    palette: Palette,
    panels: _Stretches,
    is_hit: Flags,
    is_bare: Flags,
    random: np.random.Generator,
) -> None:
    concrete, lengths = np.array(palette.concrete), panels.lengths
    count, is_long = len(lengths), (lengths > 3.5) | (np.arange(len(lengths)) % 2 == 0)
    builder.draw(panels.paint(rectangles(0, 0.07, -0.1, 1.05), concrete * 0.48, is_long))
    builder.draw(panels.paint(rectangles(lengths / 2 - 0.35, lengths / 2 + 0.35, -0.1, 0.1), SOOT, is_long))
    where, wide, low, luck = random.uniform((0.15, 0.05, 0, 0), (0.85, 0.22, 0.4, 1), (count, 4)).T
    stains = rectangles(where * lengths - wide, where * lengths + wide, low, 0.75)
    stains[:, :2, 0] += np.outer(wide, (0.6, -0.6))
    damp = mixed(concrete * 0.7, RUST, 0.6 * (luck < 0.15))
    shades = np.stack(np.broadcast_arrays(concrete * 0.87, concrete * 0.87, damp, damp), axis=1)
    builder.draw(panels.paint(stains, shades, is_bare & (luck < 0.55), 0.6))
    for layer in (1.2, 1.6):
        first, last, height, rise, luck = random.uniform(
            (0, 0.6, 0.2, -0.1, 0), (0.3, 1, 0.6, 0.1, 1), (count, 5)
        ).T
        along = np.column_stack([first, where, last, where]) * lengths[:, None]
        up = np.column_stack([height, height - 0.05, height + rise, height + 0.05])
        left = mixed(concrete, random.choice(_PAINTS, count), np.full(count, 0.75))
        shades = np.stack(np.broadcast_arrays(concrete * 0.8, left, concrete * 0.8, left), axis=1)
        scuffed = is_bare & (luck < np.where(is_hit, 0.6, 0.06))
        builder.draw(panels.paint(np.stack([along, up], axis=-1), shades, scuffed, layer))
    pasted = is_bare & ~is_hit & (lengths > 3.5) & (random.random(count) < 0.1)
    starts, ends = panels.starts[pasted], panels.ends[pasted]
    ahead = (ends - starts) / lengths[pasted, None]
    starts = starts + 0.6 * ahead + fronts(starts, ends) * 2 * LAYER
    builder.draw(hung("posters", starts, starts + 1.8 * ahead))


def _dress_rails(
    builder: TrackBuilder, palette: Palette, rails: _Stretches, random: np.random.Generator
) -> None:
    steel, count = np.array(palette.barrier), len(rails.lengths)
    is_long = (rails.lengths > 3.5) | (np.arange(count) % 2 == 0)
    builder.draw(
        rails.paint(
            rectangles(0, rails.lengths, 0.66, 0.78), np.outer((0.85, 0.85, 0.5, 0.5), steel), layer=0.6
        )
    )
    laps = mixed(steel * 0.78, RUST, random.random(count) ** 5 * 0.8)[:, None]
    builder.draw(rails.paint(rectangles(0, 0.22, 0.46, 0.98), laps, is_long))
    reflectors = rails.paint(rectangles(0.03, 0.19, 0.66, 0.78), palette.kerb, is_long, 2)
    builder.draw(replace(reflectors, glowing=True))


def _add_handrail(builder: TrackBuilder, parapet: _Stretches) -> None:
    """It reaches as high as the barrier is solid."""
    for corners in (rectangles(0, parapet.lengths, 1.36, 1.45), rectangles(0, 0.09, 1.05, 1.36)):
        builder.draw(parapet.paint(corners, STEEL, layer=-10))
        builder.draw(parapet.paint(corners[:, ::-1], STEEL, layer=-10))
