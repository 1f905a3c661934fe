"""Fills the areas of a track's file with props: orchards, villages, yards and groves."""

import math
from functools import cached_property

import numpy as np

from game.config.tracks.track import SceneryArea, TrackSpec
from game.track.build import kit
from game.track.build.features import PAD_SUNK
from game.track.build.land import Land
from game.track.build.shapes import close_to, distance_to, in_world, turned
from game.track.build.track_builder import TrackBuilder
from game.track.layout.nearest import DiscTree, gaps_to_discs
from game.track.layout.ribbon import headings_of
from game.track.model import Flags, Floats
from game.track.themes import Theme, rgb

_CORNERS = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1), (0, -1), (1, 0), (0, 1), (-1, 0), (0, 0)])
_SLOPES = (1.5, 4.0), (1.0, 0.28)
"""By a prop's radius, the steepest ground that it stands on."""


def _extents(area: SceneryArea) -> Floats:
    """Half the width and half the length that the largest of its props needs. A tree needs only its trunk."""
    halves = [np.abs(kit.body(prop).vertices[:, :2]).max(axis=0) for prop in area.props]
    return np.asarray(np.max(halves, axis=0) * max(area.sizes), float)


def _room(area: SceneryArea) -> Floats:
    """What each takes across the area and along it."""
    half = _extents(area)
    if not area.rows or area.face_road:
        return np.full(2, 2 * np.hypot(*half))
    cos, sin = abs(math.cos(math.radians(area.turn))), abs(math.sin(math.radians(area.turn)))
    return np.asarray(2 * (half * cos + half[::-1] * sin))


def _grid(area: SceneryArea) -> tuple[Floats, np.ndarray]:
    """The spacing, widened until nothing overlaps, and how many fit each way."""
    spacing = np.maximum(area.spacing, _room(area) + 0.05)
    return spacing, np.maximum(np.array(area.size) / spacing + 1e-6, 1).astype(int)


def most_things(area: SceneryArea) -> int:
    return int(_grid(area)[1].prod()) * area.tiers if area.props else 0


def outside_areas(spec: TrackSpec, places: Floats, radii: Floats | float = 0.0) -> Flags:
    """Where the theme's own scenery may stand."""
    outside, reaches = np.ones(len(places), bool), np.broadcast_to(radii, len(places))
    furthest = float(reaches.max(initial=0)) + 1
    for area in spec.areas:
        if len(close := close_to(area, places, furthest)):
            outside[close] &= distance_to(area, places[close]) > reaches[close]
    return outside


class AreaFiller:
    def __init__(
        self, builder: TrackBuilder, spec: TrackSpec, theme: Theme, land: Land, ways: Floats
    ) -> None:
        self._builder, self._spec, self._theme, self._land, self._ways = builder, spec, theme, land, ways

    @cached_property
    def _way_tree(self) -> DiscTree:
        return DiscTree(self._ways, np.zeros(len(self._ways)))

    def fill(self, index: int, taken: Floats) -> Floats:
        """Keeps clear of the discs that are `taken`, and returns those that it takes."""
        area, random = self._spec.areas[index], np.random.default_rng((self._spec.seed, 60, index))
        if not area.props:
            return np.zeros((0, 3))
        half, plan = _extents(area), self._spots(area, random)
        headings, radius = self._headings(area, plan, random), float(np.hypot(*half))
        feet = plan[:, None] + turned(np.tile(_CORNERS * half, (len(plan), 1, 1)), headings[:, None])
        heights, allowed = (each.reshape(feet.shape[:2]) for each in self._ground(area, feet.reshape(-1, 2)))
        keep = allowed.all(axis=1) & (np.ptp(heights, axis=1) < 2 * radius * np.interp(radius, *_SLOPES))
        keep &= gaps_to_discs(np.vstack([taken, self._placed()]), plan, radius + 1) > radius
        # A wide building could have a road between its corners.
        keep &= self._land.way_gap(plan) > half.min() + area.margin
        places = np.column_stack([plan, heights.min(axis=1)])[keep]
        self._place(area, places, headings[keep], random)
        return np.column_stack([plan[keep], np.full(len(places), radius)])

    def _spots(self, area: SceneryArea, random: np.random.Generator) -> Floats:
        spacing, counts = _grid(area)
        cells = np.stack(np.meshgrid(*map(np.arange, counts)), axis=-1).reshape(-1, 2)
        local = (cells - (counts - 1) / 2) * spacing
        if not area.rows:
            local += random.uniform(-0.45, 0.45, local.shape) * (spacing - _room(area))
        plan = in_world(local, area)
        return np.asarray(plan[(distance_to(area, plan) <= 0) & (random.random(len(plan)) < area.cover)])

    def _headings(self, area: SceneryArea, plan: Floats, random: np.random.Generator) -> Floats:
        if area.face_road:
            nearest = self._way_tree.nearest(plan)
            # A prop's front looks along -Y.
            return headings_of(plan - self._ways[nearest]) + area.turn
        return (
            np.full(len(plan), area.heading + area.turn) if area.rows else random.uniform(0, 360, len(plan))
        )

    def _ground(self, area: SceneryArea, feet: Floats) -> tuple[Floats, Flags]:
        """The height of each foot, and whether it may stand there."""
        land, heights = self._land, self._land.height(feet)
        if area.ground == "pad":
            paved = np.zeros(len(feet), bool)
            for pad in self._spec.pads:
                inside = distance_to(pad, feet) < 0
                paved, heights = paved | inside, np.where(inside, pad.height - PAD_SUNK, heights)
            return heights, paved & (land.way_gap(feet) > area.margin)
        clear = land.clearance(feet) > area.margin
        if area.ground == "water":
            return np.maximum(heights, land.waterline), clear & (heights < land.waterline)
        return heights - 0.03, clear & (heights > land.waterline + 0.3)

    def _placed(self) -> Floats:
        """Discs round what the file puts at places of its own."""
        spec = self._spec
        discs: list[tuple[float, ...]] = [
            (*each.at, 5.0) for each in (*spec.parked, *filter(None, [spec.spawn]))
        ]
        for ramp in spec.ramps:
            slopes = (math.tan(math.radians(angle)) for angle in (ramp.angle, ramp.down) if angle)
            length = ramp.deck + sum(ramp.height / slope for slope in slopes)
            line = np.outer(np.arange(0, length + ramp.width, ramp.width / 2), (0, 1))
            discs += [(*place, ramp.width * 0.7) for place in in_world(line, ramp)]
        for each in spec.props:
            size = max(each.size or (16.0 if each.kind in ("seesaw", "platform") else 1.3,))
            line = np.outer(np.arange(1 if each.ring else each.count), (0, each.spacing or size))
            discs += [(*place, each.ring + size) for place in in_world(line, each)]
        return np.array(discs).reshape(-1, 3)

    def _place(
        self, area: SceneryArea, places: Floats, headings: Floats, random: np.random.Generator
    ) -> None:
        count = len(places)
        kinds, stacks = random.integers(len(area.props), size=count), random.integers(area.tiers, size=count)
        sizes = random.uniform(min(area.sizes), max(area.sizes), (count, 1))
        for prop in dict.fromkeys(area.props):
            shape = kit.near(prop)
            mine = np.flatnonzero(np.array(area.props)[kinds] == prop)
            tiers = np.concatenate([np.arange(0), *(np.arange(top + 1) for top in stacks[mine])])
            mine = mine.repeat(stacks[mine] + 1)
            lifts = np.outer(tiers * sizes[mine, 0] * shape.vertices[:, 2].max(), (0, 0, 1))
            tints = random.choice(tuple(map(rgb, area.tints)) or self._theme.tints_of(prop), len(mine))
            tints *= random.uniform(0.9, 1.05, (len(mine), 1))
            self._builder.place(prop, places[mine] + lifts, headings[mine], sizes[mine], tints)
