"""Gives a city shop fronts, neon, wires over its streets, and a railway. None is solid."""

import numpy as np

from game.track.build import kit
from game.track.build.dressing.wear import weathered
from game.track.build.land import Land
from game.track.build.shapes import band, boxes, turned
from game.track.build.track_builder import TrackBuilder
from game.track.layout.ribbon import Ribbon
from game.track.model import Floats, Motion
from game.track.themes import Palette, colours

_BLOCKS = ("block", "flats", "skyscraper")
_OVERHEAD, _CLEAR_VIEW = ("gantry", "sign_gantry", "toll_plaza"), 30.0
"""No wires hang within so many metres of these."""
_BRAND_SIGNS = ("neon_fizzu", "neon_zapko", "neon_vulpo")
_NEON = colours("ff3f9b 30e0f0 ffb030 a878ff 50f0a0 ff5a48")
_SHOP_WIDTH = 20.0  # metres of wall that the model of a shop front covers
_DECK, _LINE_REACH, _GAUGE = 10.5, 520.0, 2.1


def decorate_city(builder: TrackBuilder, palette: Palette, land: Land, road: Ribbon, seed: int) -> None:
    random = np.random.default_rng(seed + 95)
    blocks = np.vstack([np.zeros((0, 4)), *_blocks(builder)])
    _hang_signs(builder, land, blocks, random)
    straight = (np.abs(road.curvatures) < 1 / 90) & (road.spans == "ground")
    for alone in (each for each in builder.copies if each.prop in _OVERHEAD):
        straight &= np.linalg.norm(road.points - alone.positions[0], axis=1) > _CLEAR_VIEW
    way = road.part(np.flatnonzero(straight & (np.arange(len(straight)) % 23 == 5)))
    spans = np.column_stack([(way.half_widths + 3) / 10, np.ones((len(way.points), 2))])
    builder.place("wires", way.points, way.headings, spans, random.choice(_NEON, len(spans)))
    _lay_railway(builder, palette, land, road, blocks)


def _blocks(builder: TrackBuilder) -> list[Floats]:
    """Each building's place, and half its width."""
    return [
        np.column_stack([copies.positions, shape.vertices[:, 0].max() * copies.scales[:, 0]])
        for copies in builder.copies
        if copies.prop in _BLOCKS and (shape := kit.part(copies.prop, "solid"))
    ]


def _hang_signs(builder: TrackBuilder, land: Land, blocks: Floats, random: np.random.Generator) -> None:
    """On every wall that looks onto a street."""
    for heading in (0, 90, 180, 270):
        out, along = turned(np.array([(0.0, -1, 0), (1, 0, 0)]), heading)
        walls = blocks[:, :3] + out * blocks[:, 3:]
        gaps = land.way_gap(walls)
        seen = (gaps < 32) & (land.way_gap(walls + out * 4) < gaps - 2)
        walls, halves = walls[seen], blocks[seen, 3:]
        scales = np.column_stack([2 * halves / _SHOP_WIDTH, np.ones((len(walls), 2))])
        fronts, signs = random.choice(_NEON, (2, len(walls)))
        builder.place("shops", walls, heading, scales, fronts)
        builder.light(walls + out * 2.5 + (0, 0, 4.5), fronts * 0.6)
        places = walls + along * halves * random.choice((-0.8, 0.8), (len(walls), 1))
        kinds = random.integers(3, size=len(walls))
        for kind, prop in enumerate(("tall_sign", "round_sign", "arrow_sign")):
            builder.place(prop, places[kinds == kind], heading, 1.0, signs[kinds == kind])
        builder.light(places + out * 2.5 + (0, 0, 9), signs * 0.8)
        for at, prop in enumerate(_BRAND_SIGNS):
            some = (np.arange(len(walls)) + heading // 90) % (2 * len(_BRAND_SIGNS)) == 2 * at
            builder.place(prop, walls[some], heading, 1.0, fronts[some])


def _lay_railway(builder: TrackBuilder, palette: Palette, land: Land, road: Ribbon, blocks: Floats) -> None:
    """Along the straight gap between buildings that crosses most streets, if there is one."""
    middle, level = (land.bounds[0] + land.bounds[1]) / 2, float(np.median(road.points[:, 2]))
    landmarks = [
        np.insert(each.positions, 3, kit.footprint(each.prop), axis=1)
        for each in builder.copies
        if kit.footprint(each.prop) > 8
        and (len(each.positions) == 1 or (each.prop not in _BLOCKS and kit.part(each.prop, "solid")))
    ]
    standing, lines = np.vstack([blocks, *landmarks]), []
    low = (road.spans == "ground") & (road.points[:, 2] < level + 2)
    for axis in (0, 1):
        for offset in np.arange(land.bounds[0][axis], land.bounds[1][axis], 1.5):
            under = np.abs(road.points[:, axis] - offset) < road.half_widths + 3
            crossings = np.count_nonzero(np.diff(road.points[:, axis] > offset))
            free = (np.abs(standing[:, axis] - offset) > standing[:, 3] + _GAUGE).all()
            if free and crossings and low[under].all():
                lines.append((crossings - under.sum() / 60, axis, offset))
    if not lines:
        return
    _, axis, offset = max(lines)
    across, ahead = np.eye(3)[axis], np.eye(3)[1 - axis]
    centre = across * offset + ahead * middle[1 - axis] + (0, 0, level + _DECK)
    line = centre + np.outer(np.linspace(-_LINE_REACH, _LINE_REACH, 81), ahead)
    left = np.cross((0, 0, 1), ahead)
    section = [(1, 0), (-1, 0), (-1, -0.9), (-0.5, -1.5), (0.5, -1.5), (1, -0.9), (1, 0)]
    edges = [line + left * _GAUGE * side + (0, 0, up) for side, up in section]
    for at in range(len(edges) - 1):
        colour = palette.accent if at in (1, 5) else palette.concrete
        builder.draw(weathered(band(edges[at], edges[at + 1], colour), 0.85))
    tops = line[::2][land.clearance(line[::2]) > 3.5]
    feet = np.column_stack([tops[:, :2], land.height(tops) - 0.5])
    heights = np.maximum(tops[:, 2] - 1.4 - feet[:, 2], 0.1)
    forwards = np.tile(ahead[:2], (len(feet), 1))
    builder.draw(weathered(boxes(feet, forwards, (1.6, 1.2), heights, palette.concrete)))
    builder.place("train", centre, 90.0 * axis, motion=Motion("run", _LINE_REACH - 50, 36))
