"""Adds birds, boats, and the landmarks' moving parts. None is solid."""

import numpy as np

from game.config.tracks.track import TrackSpec
from game.track.build.dressing.ground import obstacles
from game.track.build.land import Land
from game.track.build.shapes import turned
from game.track.build.track_builder import TrackBuilder
from game.track.layout.nearest import gaps_to_discs
from game.track.layout.ribbon import Ribbon
from game.track.model import Floats, Motion
from game.track.themes import Theme

_WORKING = {
    "windmill": Motion("spin", 12, 11, hub=15),
    "wheel": Motion("spin", 3, 70, hub=29),
    "water_wheel": Motion("spin", 1, 14, hub=5.6),
    "water_mill": Motion("spin", 4, 9, hub=3),
    "headframe": Motion("spin", 3, 5, hub=22.6),
    "wind_pump": Motion("spin", 3, 3, hub=13.4),
    "crane": Motion("hoist", 28, 34),
}
_LANTERNS = {"lantern_string": 6.0, "village_gate": 7.0, "covered_bridge": 10.0, "drum_tower": 5.0}
"""The props that throw light, and from what height."""
_LANTERN_LIGHT = (0.95, 0.5, 0.26)
_FLOODLIT = (0, -13, 12), (-8, -30, 12), (8, -30, 12)
"""A lamp's light does not reach the ground from a floodlight's head, so its lamps hang in its beam."""
_FLOODLIGHT = (0.5, 0.52, 0.5)
_FLOCK, _FLOCK_SPACING = 7, 130
_BOATS, _BOAT_CIRCLE = 7, 32.0


def populate(builder: TrackBuilder, spec: TrackSpec, theme: Theme, land: Land, road: Ribbon) -> None:
    random = np.random.default_rng(spec.seed + 90)
    for copies in list(builder.copies):
        if motion := _WORKING.get(copies.prop):
            builder.place(copies.prop, copies.positions, copies.headings, copies.scales, motion=motion)
        if height := _LANTERNS.get(copies.prop):
            builder.light(copies.positions + copies.scales * (0, 0, height), _LANTERN_LIGHT)
        if copies.prop == "floodlight":
            for foot, heading, scale in zip(copies.positions, copies.headings, copies.scales, strict=True):
                builder.light(foot + turned(np.array(_FLOODLIT) * scale, heading), _FLOODLIGHT)
    _release_birds(builder, theme, land, road, random)
    if land.water_level is not None and spec.land.surface != "snow":
        _launch_boats(builder, theme.boat, land, road, random)


def _release_birds(
    builder: TrackBuilder, theme: Theme, land: Land, road: Ribbon, random: np.random.Generator
) -> None:
    centres = road.points[_FLOCK_SPACING // 3 :: _FLOCK_SPACING]
    places = centres.repeat(_FLOCK, axis=0) + random.uniform(-7, 7, (len(centres) * _FLOCK, 3))
    places[:, 2] = np.maximum(places[:, 2], land.height(places)) + 26
    headings = random.uniform(0, 360, len(centres)).repeat(_FLOCK)
    builder.place("bird", places, headings, 1.0, theme.birds, motion=Motion("circle", 20, 17))


def _launch_boats(
    builder: TrackBuilder, boat: str, land: Land, road: Ribbon, random: np.random.Generator
) -> None:
    """Each sails a circle in open water, within sight of the road and clear of every route."""
    centres = random.choice(road.points[:, :2], 300) + random.uniform(-230, 230, (300, 2))
    ring = np.array([turned(np.array([_BOAT_CIRCLE + 6, 0]), degrees) for degrees in range(0, 360, 30)])
    beds = land.height((centres[:, None] + ring).reshape(-1, 2)).reshape(300, -1)
    afloat = (beds < land.waterline - 1).all(axis=1)
    afloat &= land.clearance(centres) > _BOAT_CIRCLE + 12
    afloat &= gaps_to_discs(obstacles(builder), centres, _BOAT_CIRCLE + 9) > _BOAT_CIRCLE + 8
    chosen: list[Floats] = []
    for centre in centres[afloat]:
        if len(chosen) < _BOATS and all(np.hypot(*(centre - other)) > 2.3 * _BOAT_CIRCLE for other in chosen):
            chosen.append(centre)
    for centre, heading in zip(chosen, random.uniform(0, 360, _BOATS), strict=False):
        place = (*(centre + turned(np.array([_BOAT_CIRCLE, 0]), heading)), land.waterline)
        builder.place(boat, place, heading, 0.8, motion=Motion("circle", _BOAT_CIRCLE, 75))
