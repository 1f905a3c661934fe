"""Builds a track from its file."""

import copy
import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from game.config.catalogue import catalogue, id_of, locate, locate_parked
from game.config.spec import error_at, validate
from game.config.tracks.track import Placed, TrackSpec
from game.config.tracks.weather import Time, Weather
from game.files.document import Document, read_document
from game.files.errors import encodable, quoted, suggestion
from game.files.paths import player_folder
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
from game.track.build.breakables.listed import plan_rows, set_out_rows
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
from game.track.daily import daily_id, day_asked_for, track_of
from game.track.generate import generate
from game.track.layout.buildings import check_buildings, gaps_to_pad, through_buildings, up_on_roofs
from game.track.layout.crossings import side_room, untangled
from game.track.layout.nearest import DiscTree
from game.track.layout.pieces.earthworks import branches, reshaped
from game.track.layout.pieces.laying import lay_pieces
from game.track.layout.pieces.routing import routes_of, with_timetables
from game.track.layout.ribbon import LayoutError, Ribbon, lay_ribbon
from game.track.layout.routes import lay_relay, lay_water, named_corners
from game.track.model import Flags, Floats, Piece, Place, Plane, Route, Track, Vector
from game.track.problems import Problem, problems_of
from game.track.scenery_checks import check_scenery
from game.track.themes import THEMES, Theme, load_theme, rgb

Progress = Callable[[float], None]
MAX_PROPS = 400
_MOST_LISTED = 3
KIND_COLOURS = {"car": rgb("f0603c"), "walker": rgb("f4c23a"), "hover": rgb("2fc4d0")}


def load_track(id_or_file: str, reverse: bool = False, progress: Progress | None = None) -> Track:
    return Plan(id_or_file).build(reverse, progress or (lambda _: None))


def generated_plan(seed: int, theme: str | None = None, edition: int | None = None) -> "Plan":
    """The track that `sidestep new track ID --seed N` writes, under the id `seed-N`."""
    path, document = _generated(f"seed-{seed}", generate(seed, theme, edition))
    return Plan(str(path), document)


def _generated(track_id: str, data: dict[str, Any]) -> tuple[Path, Document]:
    """It has no file. Its path is where a player's own track of that id would lie."""
    return player_folder() / "tracks" / f"{track_id}.yaml", Document(track_id, data)


def _find(id_or_file: str) -> tuple[Path, Document]:
    """A player's own track wins over a day's."""
    if id_or_file.strip().lower() not in catalogue("track") and (day := day_asked_for(id_or_file)):
        return _generated(daily_id(day), track_of(day))
    path = locate("track", id_or_file)
    return path, read_document(path)


class Plan:
    """A track's file and its centre lines. That is quick to make, and enough for lists and maps."""

    def __init__(self, id_or_file: str, document: Document | None = None) -> None:
        """With a `document`, no file is read."""
        self.path, self._document = (Path(id_or_file), document) if document else _find(id_or_file)
        spec = self.spec = validate(TrackSpec, [self._document])
        self.id, self.name = id_of(self.path), spec.name or encodable(self.path.stem)
        self.theme = _checked_theme(self._document, spec)
        self.chosen: tuple[Time | None, Weather | None] = (None, None)
        self.notices: list[str] = []
        self.ribbons: dict[str, Ribbon] = {}
        self._lead_in = range(0)
        if spec.main:
            with self._naming_bad_point("main"):
                main = lay_ribbon(spec.main.points, spec.main.loop, "tarmac")
                main = self.ribbons["main"] = untangled(main, self.notices)
            if spec.relay:
                with self._naming_bad_point("relay"):
                    self._lead_in, self.ribbons["relay"] = lay_relay(spec, main)
            if spec.rough:
                with self._naming_bad_point("rough"):
                    rough = lay_ribbon(spec.rough.points, spec.rough.loop, "gravel", "walker")
                    self.ribbons["rough"] = untangled(rough, self.notices)
            if spec.water:
                with self._naming_bad_point("water"):
                    self.ribbons["water"] = lay_water(spec)
        with self._naming_bad_point("buildings", ""):
            check_buildings(spec.buildings)
        for name, ribbon in self.ribbons.items():
            with self._naming_bad_point(name):
                self.ribbons[name] = through_buildings(ribbon, spec.buildings)
        self._pieces: dict[str, list[Piece]] = {}
        for name, ribbon in self.ribbons.items():
            with self._naming_bad_point(name, "pieces"):
                self._pieces[name] = lay_pieces(getattr(spec, name).pieces, self.ribbons, name)
            with self._naming_bad_point(name):
                self.ribbons[name] = through_buildings(reshaped(ribbon, self._pieces[name]), spec.buildings)
        with self._naming_bad_point("relay"):
            self.routes = routes_of(self.ribbons, self._pieces, self._lead_in, False)
        self.breakable_rows = plan_rows(self._document, spec, self.ribbons)

    def under(self, time: Time | None = None, weather: Weather | None = None) -> "Plan":
        """The same track at another time of day or in other weather. None keeps the file's."""
        plan = copy.copy(self)
        plan.chosen = time, weather
        return plan

    @contextmanager
    def _naming_bad_point(self, route: str, key: str = "points") -> Iterator[None]:
        try:
            yield
        except LayoutError as error:
            path = (route,) if error.point is None else (route, *key.split(), str(error.point))
            raise error_at([self._document], path, f"{'.'.join(path)} {error}") from None

    @cached_property
    def named_corners(self) -> tuple[tuple[str, Vector], ...]:
        return named_corners(self.spec.main.points, self.ribbons["main"]) if self.spec.main else ()

    def parked_files(self) -> list[Path]:
        return [locate_parked(self._document, at, each.vehicle) for at, each in enumerate(self.spec.parked)]

    def problems(self) -> list[Problem]:
        return problems_of(self.spec, self.ribbons)

    def _notices_of_problems(self) -> list[str]:
        found = self.problems()
        listed = [str(error_at([self._document], each.key, str(each))) for each in found[:_MOST_LISTED]]
        more = f"{self.path}: has {len(found)} problems in all. `sidestep check` lists them."
        return [*listed, more] if len(found) > _MOST_LISTED else listed

    def outline(self, reverse: bool) -> Track:
        """The track with nothing built on it."""
        spec = self.spec
        return Track(
            self.id,
            self.name,
            Place((0, 0, 0)),
            challenges=spec.challenges,
            lakes=spec.lakes,
            pads=spec.pads,
            routes=self.routes,
            notices=tuple(f"{self.path}: {notice}" for notice in self.notices),
            theme=spec.theme,
            seed=spec.seed,
            reverse=reverse and bool(self.routes),
            about=spec.about,
            path=self.path,
            document=self._document,
            time=self.chosen[0] or spec.time or self.theme.time,
            weather=self.chosen[1] or spec.weather,
            chosen=self.chosen,
            named_corners=self.named_corners,
            tandem=(*spec.tandem.at, spec.tandem.length) if spec.tandem else None,
        )

    def build(self, reverse: bool, progress: Progress = lambda _: None) -> Track:
        spec, builder, track = self.spec, TrackBuilder(), self.outline(reverse)
        if not self.ribbons:
            ramp = math.radians(spec.land.ramp)
            track = replace(track, planes=(Plane((0.0, -math.sin(ramp), math.cos(ramp))),))
            return self._add_placed_things(track, builder, lambda places: places[:, 1] * math.tan(ramp))
        land = land_of(spec, [*self.ribbons.values(), *branches(self.ribbons, self._pieces)])
        progress(0.4)
        routes = self._build_ways(builder, land, reverse)
        build_buildings(builder, spec, self.theme.palette, land, self.ribbons, reverse)
        for name, pieces in with_timetables(self.ribbons, self._pieces, reverse).items():
            backward = reverse and name != "relay"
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
            notices=(*track.notices, *self._notices_of_problems()),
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
        routes = routes_of(self.ribbons, self._pieces, self._lead_in, reverse)
        for name, ribbon in self.ribbons.items():
            room = side_room(ribbon)
            build_road(builder, spec, palette, land, ribbon, room, trail=name != "main")
            structures.build_bridges(builder, palette, land, ribbon)
            (tubes.build_tubes if self.theme.lava_tubes else structures.build_tunnels)(
                builder, palette, ribbon
            )
            driven = ribbon.turned_round() if reverse and name != "relay" else ribbon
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
        for ribbon in (*others, *branches(self.ribbons, self._pieces)):
            nearest = DiscTree(ribbon.points, ribbon.half_widths).nearest(places)
            away = np.linalg.norm(places - ribbon.points[nearest], axis=1)
            gaps.append(away - ribbon.half_widths[nearest])
        return np.asarray(np.min([np.full(len(places), 9.0), *gaps], axis=0) < 1.5)

    def _decorate_trail(self, builder: TrackBuilder, land: Land, ribbon: Ribbon) -> None:
        """Adds flags in the colour of each stretch's vehicle, a gate at each hand-over, and the rubble."""
        index, random = np.arange(len(ribbon.points)), np.random.default_rng(self.spec.seed + 7)
        afloat = ribbon.surfaces == "water"
        for kind, colour in KIND_COLOURS.items():
            flagged = (ribbon.kinds == kind) & (index % 9 == 0) & ~afloat
            furniture.flag_the_way(builder, land, ribbon, colour, flagged)
        mark_the_way(builder, ribbon, afloat & (ribbon.kickers == 0))
        for sample in np.flatnonzero(ribbon.kinds[1:] != ribbon.kinds[:-1]) + 1:
            furniture.gate(builder, ribbon, int(sample), KIND_COLOURS[str(ribbon.kinds[sample])])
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
            raise error_at([self._document], ("props",), cause)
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


def _checked_theme(document: Document, spec: TrackSpec) -> Theme:
    if spec.theme not in THEMES:
        cause = f"unknown theme {quoted(spec.theme)}. {suggestion(spec.theme, THEMES)}"
        raise error_at([document], ("theme",), cause)
    theme = load_theme(spec.theme)
    check_scenery(document, spec)
    if spec.lakes and spec.land.water is None:
        raise error_at([document], ("lakes",), "a lake needs land.water, the level of its surface.")
    ground = "lakes", "paddies", "hills", "craters", "lava_lakes", "lava_flows", "patches"
    for key in ("relay", "rough", "water", *ground, "buildings", "crowds", "landmarks", "areas"):
        if getattr(spec, key) and not spec.main:
            cause = f"{key} needs a road: without main the track is an endless plane."
            raise error_at([document], (key,), cause)
    return theme
