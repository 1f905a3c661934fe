"""Reads a track's file, and lays out its centre lines."""

import copy
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from game.config.catalogue import catalogue, id_of, locate, locate_parked
from game.config.spec import error_at, validate
from game.config.tracks.track import RouteSpec, TrackSpec
from game.config.tracks.weather import Time, Weather
from game.files.document import Document, read_document
from game.files.errors import InputError, encodable
from game.files.paths import is_shipped_file, player_folder
from game.language import _
from game.language.remarks import reworded
from game.track.assembly import Assembly, Progress
from game.track.based_on import with_its_base
from game.track.build.breakables.listed import plan_rows
from game.track.build.open_land.outlines import coast_outline
from game.track.build.ways import Ways
from game.track.daily import daily_id, day_asked_for, track_of
from game.track.day import day_of
from game.track.file_checks import check_track
from game.track.generate import generate
from game.track.layout.buildings import check_buildings, through_buildings
from game.track.layout.crossings import untangled
from game.track.layout.pieces.earthworks import reshaped
from game.track.layout.pieces.laying import lay_pieces
from game.track.layout.pieces.routing import routes_of, with_timetables
from game.track.layout.ribbon import LayoutError, Ribbon, lay_ribbon
from game.track.layout.routes import lay_relay, lay_water, named_corners
from game.track.layout.ways import WAYS, path_of, road_key, ways_of
from game.track.model import Piece, Place, Route, Track, Vector
from game.track.network.event_route import EventRoute, legs_of
from game.track.network.graph import Network
from game.track.network.joining import JoinedRoads, RoadError, join_roads
from game.track.network.paths import Road
from game.track.problems import Problem, problems_of
from game.track.themes import load_theme, rgb

_MOST_LISTED = 3
KIND_COLOURS = {"car": rgb("f0603c"), "walker": rgb("f4c23a"), "hover": rgb("2fc4d0")}


def load_track(id_or_file: str, reverse: bool = False, progress: Progress | None = None) -> Track:
    return Plan(id_or_file).build(reverse, progress or (lambda _share: None))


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
        self._document = with_its_base(self._document)
        spec = self.spec = validate(TrackSpec, [self._document])
        self.id, self.name = id_of(self.path), spec.name or encodable(self.path.stem)
        check_track(self._document, spec)
        self.theme = load_theme(spec.theme)
        self.chosen: tuple[Time | None, Weather | None] = (None, None)
        self.notices: list[str] = []
        self.ribbons: dict[str, Ribbon] = {}
        self._lead_in = range(0)
        self._joined = self._join_roads(spec.main) if spec.main else None
        if self._joined:
            main = self.ribbons["main"]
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
                self._pieces[name] = lay_pieces(ways_of(spec)[name].pieces, self.ribbons, name)
            with self._naming_bad_point(name):
                self.ribbons[name] = through_buildings(reshaped(ribbon, self._pieces[name]), spec.buildings)
        self.network = self._network_of(self._joined) if self._joined else None
        self._event: EventRoute | None = None
        if self.network and spec.route:
            with self._naming_bad_point("route", "through"):
                self._event = EventRoute(self.network, legs_of(self.network, spec.route), spec.route.loop)
        with self._naming_bad_point("relay"):
            self.routes = self._ways(False).routes
        self.breakable_rows = plan_rows(self._document, spec, self.ribbons)

    def shown(self, text: str) -> str:
        """Text from its file, for the window: a shipped track's is translated."""
        return _(text) if is_shipped_file(self.path) else text

    @property
    def title(self) -> str:
        return self.shown(self.name)

    def _join_roads(self, main: RouteSpec) -> JoinedRoads:
        try:
            joined = join_roads(main, self.spec.roads)
        except RoadError as error:
            raise self._error_in(road_key(error.road), "points", error) from None
        self.ribbons = {road_key(at): ribbon for at, ribbon in enumerate(joined.ribbons)}
        self.notices += joined.notices
        return joined

    def _network_of(self, joined: JoinedRoads) -> Network:
        pieces, names = (
            with_timetables(self.ribbons, self._pieces, False),
            ["", *(each.name for each in self.spec.roads)],
        )
        keys = map(road_key, range(len(names)))
        roads = [
            Road(key, name, self.ribbons[key], pieces[key]) for key, name in zip(keys, names, strict=True)
        ]
        return Network(roads, joined.junctions)

    def _ways(self, reverse: bool) -> Ways:
        event = self._event.reversed() if self._event and reverse else self._event
        raced = {name: each for name, each in self.ribbons.items() if name in WAYS and not self.spec.based_on}
        routes = routes_of(raced, self._pieces, self._lead_in, reverse) | (
            {"main": event.route} if event else {}
        )
        return Ways(self.ribbons, self._pieces, routes, self._joined, event)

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
            raise self._error_in(route, key, error) from None

    def _error_in(self, route: str, key: str, error: LayoutError) -> InputError:
        path = path_of(route) + (() if error.point is None else (*key.split(), str(error.point)))
        return error_at([self._document], path, reworded(error.cause, f"{'.'.join(path)} {error}"))

    @cached_property
    def named_corners(self) -> tuple[tuple[str, Vector], ...]:
        """Those that its event passes."""
        if not self._event:
            return named_corners(self.spec.main.points, self.ribbons["main"]) if self.spec.main else ()
        way = self._event.ribbon
        named = (named_corners(each.points, self.ribbons[name]) for name, each in ways_of(self.spec).items())
        passed = (each for corners in named for each in corners if way.gaps_to(each[1]).min() < 1)
        return tuple(sorted(passed, key=lambda each: int(way.gaps_to(each[1]).argmin())))

    def parked_files(self) -> list[Path]:
        return [locate_parked(self._document, at, each.vehicle) for at, each in enumerate(self.spec.parked)]

    def problems(self) -> list[Problem]:
        return problems_of(self.spec, self.ribbons, self._joined.neighbours if self._joined else ())

    def _notices_of_problems(self) -> list[str]:
        found = self.problems()
        listed = [str(error_at([self._document], each.key, str(each))) for each in found[:_MOST_LISTED]]
        more = f"{self.path}: has {len(found)} problems in all. `sidestep check` lists them."
        return [*listed, more] if len(found) > _MOST_LISTED else listed

    def routes_driven(self, reverse: bool) -> dict[str, Route]:
        """An outline's routes run forward, whichever way it is driven."""
        return self._ways(True).routes if reverse else self.routes

    def outline(self, reverse: bool) -> Track:
        """The track with nothing built on it."""
        spec = self.spec
        return Track(
            self.id,
            self.name,
            Place((0, 0, 0)),
            challenges=spec.challenges,
            places=spec.places,
            regions=spec.regions,
            no_calling=spec.no_calling,
            lakes=spec.lakes,
            pads=spec.pads,
            routes=self.routes,
            network=self.network,
            coasts=tuple(coast_outline(each).line[:, :2] for each in spec.coasts),
            districts=spec.districts,
            notices=tuple(f"{self.path}: {notice}" for notice in self.notices),
            theme=spec.theme,
            seed=spec.seed,
            reverse=reverse and bool(self.routes),
            about=spec.about,
            path=self.path,
            document=self._document,
            time=(time := self.chosen[0] or spec.time or self.theme.time),
            weather=(weather := self.chosen[1] or spec.weather),
            day=day_of(spec.day, spec.seed, time, weather, self.chosen),
            cruisers=spec.rivals,
            chosen=self.chosen,
            named_corners=self.named_corners,
            tandem=(*spec.tandem.at, spec.tandem.length) if spec.tandem else None,
        )

    def build(self, reverse: bool, progress: Progress = lambda _share: None) -> Track:
        ways = self._ways(reverse)
        assembly = Assembly(self._document, self.spec, self.theme, ways, self.breakable_rows, KIND_COLOURS)
        track = assembly.build(self.outline(reverse), progress)
        return (
            replace(track, notices=(*track.notices, *self._notices_of_problems())) if self.ribbons else track
        )
