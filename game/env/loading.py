"""Finds an environment's track and vehicle: a shipped one or a named file, never the player's own by id."""

import pickle
from collections.abc import Mapping
from datetime import date
from functools import lru_cache
from numbers import Integral
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from game.config.blueprint import Blueprint, load_vehicle, shipped_vehicles
from game.config.catalogue import id_of
from game.config.player_vehicle import with_gearbox
from game.config.tracks.weather import Weather
from game.files.document import Document, read_document
from game.files.errors import InputError, quoted, suggestion
from game.files.paths import MODELS
from game.race.field.world import World
from game.track.daily import daily_id, day_asked_for, track_of
from game.track.generate import generate
from game.track.loading import Plan

Name = str | PathLike[str]


def vehicle_named(name: Name) -> Blueprint:
    return with_gearbox(load_vehicle(str(_file("vehicle", name, shipped_vehicles()))), True)


class TrackSource(NamedTuple):
    """A track as it was read, so that a copy of an environment has it too, whatever became of the file."""

    path: Path
    pickled_document: bytes
    """As bytes it can be the key of a cache."""


def track_named(track: Name | int) -> TrackSource:
    if isinstance(track, str) and (day := day_asked_for(track)):
        return _generated(day)
    if isinstance(track, str | PathLike):
        path = _file("track", track, {id_of(each): each for each in sorted(MODELS.glob("tracks/*.yaml"))})
        return TrackSource(path, pickle.dumps(read_document(path)))
    if not isinstance(track, Integral):
        raise InputError("track", f"{quoted(track)} should be an id, a file or a whole number.")
    return _generated(int(track))


@lru_cache(maxsize=4)
def _generated(source: date | int) -> TrackSource:
    """A day's, or a seed's."""
    if isinstance(source, date):
        track_id, data = daily_id(source), track_of(source)
    else:
        track_id, data = f"seed-{source}", generate(source)
    return TrackSource(Path(f"{track_id}.yaml"), pickle.dumps(Document(track_id, data)))


def world_of(track: TrackSource, reverse: bool, weather: Weather | None) -> World:
    """A new world. Those of one track share its meshes, so only the first takes long."""
    first = _first_world(track, reverse, weather)
    return World(first.track, like=first)


@lru_cache(maxsize=4)
def _first_world(track: TrackSource, reverse: bool, weather: Weather | None) -> World:
    plan = Plan(str(track.path), pickle.loads(track.pickled_document)).under(weather=weather)
    if not plan.routes:
        raise InputError("track", f"{plan.id} has no road to earn a reward on.")
    return World(plan.build(reverse))


def _file(category: str, name: Name, shipped: Mapping[str, Path]) -> Path:
    if not isinstance(name, str | PathLike):
        raise InputError(category, f"{quoted(name)} should be an id or a file.")
    if (path := Path(name)).suffix:
        return path.absolute()
    if (wanted := str(name).strip().lower()) not in shipped:
        cause = f"{quoted(name)} is not a shipped {category}. {suggestion(name, shipped)}"
        raise InputError(category, f"{cause} For one of your own, give its file.")
    return shipped[wanted]
