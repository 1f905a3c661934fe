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
from game.config.tracks.track import TrackSpec
from game.config.tracks.weather import Time, Weather
from game.files.document import Document, read_document
from game.files.errors import encodable
from game.files.paths import player_folder
from game.track.assembly import Assembly, Progress
from game.track.build.breakables.listed import plan_rows
from game.track.daily import daily_id, day_asked_for, track_of
from game.track.day import day_of
from game.track.file_checks import check_track
from game.track.generate import generate
from game.track.layout.buildings import check_buildings, through_buildings
from game.track.layout.crossings import untangled
from game.track.layout.pieces.earthworks import reshaped
from game.track.layout.pieces.laying import lay_pieces
from game.track.layout.pieces.routing import routes_of
from game.track.layout.ribbon import LayoutError, Ribbon, lay_ribbon
from game.track.layout.routes import lay_relay, lay_water, named_corners
from game.track.model import Piece, Place, Track, Vector
from game.track.problems import Problem, problems_of
from game.track.themes import load_theme, rgb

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
        check_track(self._document, spec)
        self.theme = load_theme(spec.theme)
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
            places=spec.places,
            regions=spec.regions,
            no_calling=spec.no_calling,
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
            time=(time := self.chosen[0] or spec.time or self.theme.time),
            weather=(weather := self.chosen[1] or spec.weather),
            day=day_of(spec.day, spec.seed, time, weather, self.chosen),
            cruisers=spec.rivals,
            chosen=self.chosen,
            named_corners=self.named_corners,
            tandem=(*spec.tandem.at, spec.tandem.length) if spec.tandem else None,
        )

    def build(self, reverse: bool, progress: Progress = lambda _: None) -> Track:
        assembly = Assembly(
            self._document,
            self.spec,
            self.theme,
            self.ribbons,
            self._pieces,
            self.routes,
            self._lead_in,
            self.breakable_rows,
            KIND_COLOURS,
        )
        track = assembly.build(self.outline(reverse), progress)
        return (
            replace(track, notices=(*track.notices, *self._notices_of_problems())) if self.ribbons else track
        )
