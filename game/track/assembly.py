"""Runs the builders in turn, to make a whole track from its centre lines."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

import numpy as np

from game.config.spec import error_at
from game.config.tracks.track import Placed, TrackSpec
from game.files.document import Document
from game.track.build import (
    features,
    furniture,
    ground_cover,
    kit,
    plants,
    relief,
    scenery,
    structures,
)
from game.track.build.breakables.boxes import number_breakables
from game.track.build.breakables.listed import ListedRow, set_out_rows
from game.track.build.breakables.roadside import line_the_road
from game.track.build.buildings import build_buildings
from game.track.build.dressing.whole import dress_track
from game.track.build.land import ROAM, Land
from game.track.build.paddies.fields import flood_terraces
from game.track.build.paddies.land import land_of
from game.track.build.pieces import build_pieces
from game.track.build.pieces.afloat import mark_the_way
from game.track.build.pieces.site import Site
from game.track.build.road import build_road, chequer
from game.track.build.shapes import distance_to, outline
from game.track.build.track_builder import TrackBuilder
from game.track.build.volcanic import lava, plumes, tubes
from game.track.layout.buildings import gaps_to_pad, up_on_roofs
from game.track.layout.crossings import side_room
from game.track.layout.nearest import DiscTree
from game.track.layout.pieces.earthworks import branches
from game.track.layout.pieces.routing import Pieces, is_reversed, routes_of, with_timetables
from game.track.layout.ribbon import Ribbon
from game.track.model import Flags, Floats, Place, Plane, Route, Track
from game.track.themes import Colour, Theme

Progress = Callable[[float], None]
MAX_PROPS = 400


@dataclass(frozen=True)
class Assembly:
    document: Document
    spec: TrackSpec
    theme: Theme
    ribbons: Mapping[str, Ribbon]
    pieces: Pieces
    routes: Mapping[str, Route]
    """As the file has them, even if the track is reversed."""
    lead_in: range
    """The samples of the main road that a relay starts with."""
    breakable_rows: list[ListedRow]
    kind_colours: Mapping[str, Colour]

    def build(self, track: Track, progress: Progress) -> Track:
        """`track` is its outline, with nothing built on it."""
        spec, builder, reverse = self.spec, TrackBuilder(), track.reverse
        if not self.ribbons:
            ramp = math.radians(spec.land.ramp)
            track = replace(track, planes=(Plane((0.0, -math.sin(ramp), math.cos(ramp))),))
            return self._add_placed_things(track, builder, lambda places: places[:, 1] * math.tan(ramp))
        land = land_of(spec, [*self.ribbons.values(), *branches(self.ribbons, self.pieces)])
        progress(0.4)
        routes = self._build_ways(builder, land, reverse)
        build_buildings(builder, spec, self.theme.palette, land, self.ribbons, reverse)
        for name, pieces in with_timetables(self.ribbons, self.pieces, reverse).items():
            backward = is_reversed(name, reverse)
            build_pieces(Site(builder, self.theme.palette, land, self.ribbons[name], backward), pieces)
        progress(0.6)
        rims = [outline(area, 0, 20) for area in (*spec.pads, *spec.buildings)]
        ways = np.vstack([*(ribbon.points[:, :2] for ribbon in self.ribbons.values()), *rims])
        planter = scenery.Planter(builder, spec, self.theme, land, ways)
        planter.plant()
        progress(0.85)
        for lake in spec.lakes:
            if lake.quay:
                ground_cover.build_quay(builder, lake, self.theme.palette, spec.land.water or 0.0)
        ground_cover.flood(builder, land)
        relief.carve(builder, spec, land)
        plants.plant_woods(builder, spec, self.theme, land)
        ground_cover.cover(builder, spec, self.theme.palette, land)
        lava.pour_lava(builder, spec, land, list(self.ribbons.values()))
        self._add_decoration(builder, land)
        flood_terraces(builder, spec, self.theme, land)
        (west, south), (east, north) = land.bounds[0] - ROAM, land.bounds[1] + ROAM
        track = replace(
            track,
            spawn=routes["main"].grid[0],
            routes=routes,
            cover=spec.land.surface,
            floor=float(land.heights.min()) - 30,
            bounds=(float(west), float(south), float(east), float(north)),
        )
        return self._add_placed_things(track, builder, land.height, land)

    def _add_decoration(self, builder: TrackBuilder, land: Land) -> None:
        """Adds what is only seen."""
        spec, theme, road = self.spec, self.theme, self.ribbons["main"]
        plumes.raise_plumes(builder, spec, land)
        dress_track(builder, spec, theme, land, road)
        for ribbon in self.ribbons.values():
            plants.line_verges(builder, spec, theme, land, ribbon)
            furniture.light_the_way(builder, theme, land, ribbon, ribbon is road)

    def _build_ways(self, builder: TrackBuilder, land: Land, reverse: bool) -> dict[str, Route]:
        spec, palette = self.spec, self.theme.palette
        routes = routes_of(self.ribbons, self.pieces, self.lead_in, reverse)
        build_tunnels = tubes.build_tubes if self.theme.lava_tubes else structures.build_tunnels
        for name, ribbon in self.ribbons.items():
            room = side_room(ribbon)
            build_road(builder, spec, palette, land, ribbon, room, trail=name != "main")
            structures.build_bridges(builder, palette, land, ribbon)
            build_tunnels(builder, palette, ribbon)
            driven = ribbon.turned_round() if is_reversed(name, reverse) else ribbon
            if name == "main":
                barriers = structures.build_barriers(builder, palette, land, ribbon, room, self._is_opening)
                barriers = np.roll(barriers[::-1, ::-1], int(ribbon.closed), axis=0) if reverse else barriers
                furniture.place_road_furniture(builder, self.theme, land, driven, barriers)
            else:
                self._decorate_trail(builder, land, ribbon)
            before = len(routes[name].points) - len(ribbon.points)
            for line in {routes[name].start - before, routes[name].finish - before}:
                if line >= 0:
                    furniture.gate(builder, driven, line, palette.accent)
                    chequer(builder, palette, driven, line)
        return routes

    def _is_opening(self, places: Floats) -> Flags:
        gaps = [gaps_to_pad(pad, self.spec.buildings, places) for pad in self.spec.pads]
        others = [ribbon for name, ribbon in self.ribbons.items() if name != "main"]
        for ribbon in (*others, *branches(self.ribbons, self.pieces)):
            nearest = DiscTree(ribbon.points, ribbon.half_widths).nearest(places)
            away = np.linalg.norm(places - ribbon.points[nearest], axis=1)
            gaps.append(away - ribbon.half_widths[nearest])
        return np.asarray(np.min([np.full(len(places), 9.0), *gaps], axis=0) < 1.5)

    def _decorate_trail(self, builder: TrackBuilder, land: Land, ribbon: Ribbon) -> None:
        """Adds flags in the colour of each stretch's vehicle, a gate at each hand-over, and the rubble."""
        index, random = np.arange(len(ribbon.points)), np.random.default_rng(self.spec.seed + 7)
        afloat = ribbon.surfaces == "water"
        for kind, colour in self.kind_colours.items():
            flagged = (ribbon.kinds == kind) & (index % 9 == 0) & ~afloat
            furniture.flag_the_way(builder, land, ribbon, colour, flagged)
        mark_the_way(builder, ribbon, afloat & (ribbon.kickers == 0))
        for sample in np.flatnonzero(ribbon.kinds[1:] != ribbon.kinds[:-1]) + 1:
            furniture.gate(builder, ribbon, int(sample), self.kind_colours[str(ribbon.kinds[sample])])
        rocky = ribbon.part(np.repeat(np.flatnonzero(ribbon.rubble), 3))
        count = len(rocky.points)
        across = (np.arange(count) % 3 + random.random(count)) / 1.5 - 1
        ground = rocky.beside(across * (rocky.half_widths + 1))
        ground[:, :2] += rocky.forwards * random.uniform(-1, 1, (count, 1))
        heights = rocky.rubble * random.uniform(0.55, 1.2, count)
        features.strew(builder, self.theme.palette, ground, heights, random)

    def _add_placed_things(
        self, track: Track, builder: TrackBuilder, terrain: features.Height, land: Land | None = None
    ) -> Track:
        """Adds what the file puts at named places, and makes the scenery solid."""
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
            cause = f"props makes {len(props)} things, but the limit is {MAX_PROPS}."
            raise error_at([self.document], ("props",), cause)
        builder.props = props + builder.props
        set_out_rows(builder, self.breakable_rows, self.theme, self.ribbons, height)
        if land:
            line_the_road(builder, spec, self.theme, land, self.routes["main"], track.reverse)
        track = replace(track, breakables=number_breakables(builder, track))
        for copies in builder.copies:
            if copies.is_solid and (shape := kit.part(copies.prop, "solid")):
                builder.collide(kit.stamped(shape, copies), "rock")
        spawn = place(spec.spawn) if spec.spawn else track.spawn
        parked = tuple((each.vehicle, place(each)) for each in spec.parked)
        return builder.added_to(replace(track, spawn=spawn, parked=parked))
