"""Runs the builders in turn, to make a whole track from its centre lines."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

import numpy as np

from game.config.spec import error_at
from game.config.tracks.track import Placed, TrackSpec
from game.files.document import Document
from game.language import translatable
from game.language.remarks import Remark
from game.track.build import (
    features,
    ground_cover,
    kit,
    plants,
    relief,
    scenery,
)
from game.track.build.breakables.boxes import number_breakables
from game.track.build.breakables.listed import ListedRow, set_out_rows
from game.track.build.buildings import build_buildings
from game.track.build.dressing.whole import dress_track
from game.track.build.junctions import shut_side_roads
from game.track.build.land import ROAM
from game.track.build.open_land.cliffs import build_cliffs
from game.track.build.open_land.districts import districts_of
from game.track.build.paddies.fields import flood_terraces
from game.track.build.paddies.land import land_of
from game.track.build.shapes import distance_to, outline
from game.track.build.track_builder import TrackBuilder
from game.track.build.volcanic import lava, plumes
from game.track.build.ways import WayBuilder, Ways
from game.track.layout.buildings import up_on_roofs
from game.track.model import Floats, Place, Plane, Track
from game.track.themes import Colour, Theme

Progress = Callable[[float], None]
MAX_PROPS = 400


@dataclass(frozen=True)
class Assembly:
    document: Document
    spec: TrackSpec
    theme: Theme
    ways: Ways
    breakable_rows: list[ListedRow]
    kind_colours: Mapping[str, Colour]

    def build(self, track: Track, progress: Progress) -> Track:
        """`track` is its outline, with nothing built on it."""
        spec, builder, reverse = self.spec, TrackBuilder(), track.reverse
        ribbons, event, forward = self.ways.ribbons, self.ways.event, track.routes
        if not ribbons:
            ramp = math.radians(spec.land.ramp)
            track = replace(track, planes=(Plane((0.0, -math.sin(ramp), math.cos(ramp))),))
            track = self._add_placed_things(track, builder, lambda places: places[:, 1] * math.tan(ramp))
            return _finished(track, builder)
        land = land_of(spec, self.ways.shaping)
        progress(0.4)
        districts = districts_of(spec, self.theme)
        way_builder = WayBuilder(builder, self.ways, districts, land, reverse)
        way_builder.build(self.kind_colours)
        build_buildings(builder, spec, self.theme.palette, land, ribbons, reverse)
        way_builder.build_pieces()
        ledges = build_cliffs(builder, spec, self.theme.palette, land)
        if event and track.network:
            shut_side_roads(builder, self.theme.palette, track.network, event)
        progress(0.6)
        rims = [outline(area, 0, 20) for area in (*spec.pads, *spec.buildings)]
        ways = np.vstack([*(ribbon.points[:, :2] for ribbon in ribbons.values()), *rims])
        planter = scenery.Planter(builder, spec, self.theme, land, ways)
        planter.plant(ledges)
        progress(0.85)
        for lake in spec.lakes:
            if lake.quay:
                ground_cover.build_quay(builder, lake, self.theme.palette, spec.land.water or 0.0)
        ground_cover.flood(builder, land)
        relief.carve(builder, spec, land)
        plants.plant_woods(builder, spec, self.theme, land)
        ground_cover.cover(builder, spec, self.theme.palette, land)
        lava.pour_lava(builder, spec, land, list(ribbons.values()))
        plumes.raise_plumes(builder, spec, land)
        dress_track(builder, spec, self.theme, land, self.ways.raced)
        way_builder.plant_and_light()
        flood_terraces(builder, spec, self.theme, land)
        (west, south), (east, north) = land.bounds[0] - ROAM, land.bounds[1] + ROAM
        track = replace(
            track,
            spawn=self.ways.routes["main"].grid[0],
            routes=self.ways.routes,
            cover=spec.land.surface,
            floor=float(land.heights.min()) - 30,
            bounds=(float(west), float(south), float(east), float(north)),
        )
        track = self._add_placed_things(track, builder, land.height)
        way_builder.line_the_roads(forward["main"])
        return _finished(track, builder)

    def _add_placed_things(self, track: Track, builder: TrackBuilder, terrain: features.Height) -> Track:
        """Adds what the file puts at named places."""
        spec, palette, random = self.spec, self.theme.palette, np.random.default_rng(self.spec.seed + 8)

        def height(places: Floats) -> Floats:
            heights = up_on_roofs(spec.buildings, places, terrain(places))
            for pad in spec.pads:
                heights = np.where(distance_to(pad, places) < 0, pad.height - features.PAD_SUNK, heights)
            return heights

        def place(placed: Placed) -> Place:
            return Place((*placed.at, float(height(np.array([placed.at]))[0])), placed.heading)

        for pad in spec.pads:
            features.build_pad(builder, palette, pad)
        for ramp in spec.ramps:
            features.build_ramp(builder, palette, ramp, height)
        for field in spec.boulders:
            features.build_boulders(builder, palette, field, height, random)
        props = [one for each in spec.props for one in features.movable_props(builder, palette, each, height)]
        if len(props) > MAX_PROPS:
            cause = Remark(
                f"props makes {len(props)} things, but the limit is {MAX_PROPS}.",
                translatable("The track has no room for so many. Make it smaller, or delete something."),
            )
            raise error_at([self.document], ("props",), cause)
        builder.props = props + builder.props
        set_out_rows(builder, self.breakable_rows, self.theme, self.ways.ribbons, height)
        spawn = place(spec.spawn) if spec.spawn else track.spawn
        return replace(track, spawn=spawn, parked=tuple((each.vehicle, place(each)) for each in spec.parked))


def _finished(track: Track, builder: TrackBuilder) -> Track:
    """With all that was built, once the scenery has been made solid."""
    track = replace(track, breakables=number_breakables(builder, track))
    for copies in builder.copies:
        if copies.is_solid and (shape := kit.part(copies.prop, "solid")):
            builder.collide(kit.stamped(shape, copies), "rock")
    return builder.added_to(track)
