"""Adds spectators with their flags, birds, boats, and the landmarks' moving parts. None is solid."""

import numpy as np

from game.config.tracks.track import TrackSpec
from game.track.build import kit
from game.track.build.furniture import headings_of
from game.track.build.land import Land
from game.track.build.shapes import turned
from game.track.build.track_builder import TrackBuilder
from game.track.layout.nearest import gaps_to_discs
from game.track.layout.ribbon import Ribbon, smoothed
from game.track.model import Floats, Motion
from game.track.themes import Theme, colours

_WORKING = {
    "windmill": Motion("spin", 12, 11, hub=15),
    "wheel": Motion("spin", 3, 70, hub=29),
    "crane": Motion("hoist", 28, 34),
}
_SHIRTS = colours("e8503a f4c23a 3a8ad8 f4f0e6 3ab08a f07ab0 ff8a2a")
_CROWD, _CROWD_SPACING = 16, 80  # people; samples of road
_FLOCK, _FLOCK_SPACING = 7, 130
_BOATS, _BOAT_CIRCLE = 7, 32.0


def populate(builder: TrackBuilder, spec: TrackSpec, theme: Theme, land: Land, road: Ribbon) -> None:
    random = np.random.default_rng(spec.seed + 90)
    for copies in list(builder.copies):
        if motion := _WORKING.get(copies.prop):
            builder.place(copies.prop, copies.positions, copies.headings, copies.scales, motion=motion)
    _gather_crowds(builder, land, road, random)
    _release_birds(builder, theme, land, road, random)
    if land.water_level is not None and spec.land.surface != "snow":
        _launch_boats(builder, land, road, random)


def _obstacles(builder: TrackBuilder) -> Floats:
    """Discs that cover whatever is solid. A long thing gets a row of them."""
    discs = [np.array([[1e6, 1e6, 0.0]])]
    for copies in builder.copies:
        if copies.is_solid and (shape := kit.part(copies.prop, "solid")):
            width, length = np.abs(shape.vertices[:, :2]).max(axis=0)
            turns = np.radians(copies.headings)
            ahead = np.column_stack([-np.sin(turns), np.cos(turns)]) * copies.scales[:, 1:2]
            for along in np.linspace(-1, 1, 5) * (length - width) if length > 1.5 * width else (0,):
                places = copies.positions[:, :2] + ahead * along
                discs.append(np.column_stack([places, 1.25 * width * copies.scales[:, 0]]))
    return np.vstack(discs)


def _gather_crowds(builder: TrackBuilder, land: Land, road: Ribbon, random: np.random.Generator) -> None:
    """At the tightest corner of each stretch, behind the barrier, on whichever side has room."""
    bends = np.abs(smoothed(road.curvatures, 4, road.closed))
    stretches = np.array_split(np.arange(len(bends)), max(len(bends) // _CROWD_SPACING, 1))
    corners = np.array([stretch[bends[stretch].argmax()] for stretch in stretches])
    samples = corners.repeat(_CROWD) + random.integers(-5, 6, len(corners) * _CROWD)
    way = road.part(np.unique(samples.clip(0, len(bends) - 1)).repeat(2))
    count = len(way.points)
    sides = np.where(way.curvatures > 0, -1, 1)
    # Two rows, so that nobody stands inside a neighbour.
    gaps = 4.2 + 1.5 * (np.arange(count) % 2) + random.uniform(0, 0.7, count)
    places = way.beside(sides * (way.half_widths + gaps))
    places[:, :2] += way.forwards * random.uniform(-0.6, 0.6, (count, 1))
    ground = land.height(places)
    keep = (np.abs(ground - places[:, 2]) < 0.9) & (way.spans == "ground") & (land.clearance(places) > 3.5)
    keep &= gaps_to_discs(_obstacles(builder), places, 1) > 0.3
    keep &= ground > land.waterline + 0.2
    places[:, 2] = ground
    facing = headings_of(way) - 90 * sides + random.uniform(-30, 30, count)
    shirts, sizes = random.choice(_SHIRTS, count), random.uniform(0.92, 1.12, (count, 1))
    flagged = keep & (np.arange(count) % 8 == 1)
    builder.place("flag", places[flagged], 30.0, 1.0, shirts[flagged])
    keep &= ~flagged
    builder.place(
        "spectator", places[keep], facing[keep], sizes[keep], shirts[keep], motion=Motion("cheer", 3, 0.9)
    )


def _release_birds(
    builder: TrackBuilder, theme: Theme, land: Land, road: Ribbon, random: np.random.Generator
) -> None:
    centres = road.points[_FLOCK_SPACING // 3 :: _FLOCK_SPACING]
    places = centres.repeat(_FLOCK, axis=0) + random.uniform(-7, 7, (len(centres) * _FLOCK, 3))
    places[:, 2] = np.maximum(places[:, 2], land.height(places)) + 26
    headings = random.uniform(0, 360, len(centres)).repeat(_FLOCK)
    builder.place("bird", places, headings, 1.0, theme.birds, motion=Motion("circle", 20, 17))


def _launch_boats(builder: TrackBuilder, land: Land, road: Ribbon, random: np.random.Generator) -> None:
    """Each sails a circle in open water, within sight of the road and clear of every route."""
    centres = random.choice(road.points[:, :2], 300) + random.uniform(-230, 230, (300, 2))
    ring = np.array([turned(np.array([_BOAT_CIRCLE + 6, 0]), degrees) for degrees in range(0, 360, 30)])
    beds = land.height((centres[:, None] + ring).reshape(-1, 2)).reshape(300, -1)
    afloat = (beds < land.waterline - 1).all(axis=1)
    afloat &= land.clearance(centres) > _BOAT_CIRCLE + 12
    afloat &= gaps_to_discs(_obstacles(builder), centres, _BOAT_CIRCLE + 9) > _BOAT_CIRCLE + 8
    chosen: list[Floats] = []
    for centre in centres[afloat]:
        if len(chosen) < _BOATS and all(np.hypot(*(centre - other)) > 2.3 * _BOAT_CIRCLE for other in chosen):
            chosen.append(centre)
    for centre, heading in zip(chosen, random.uniform(0, 360, _BOATS), strict=False):
        place = (*(centre + turned(np.array([_BOAT_CIRCLE, 0]), heading)), land.waterline)
        builder.place("sailboat", place, heading, 0.8, motion=Motion("circle", _BOAT_CIRCLE, 75))
