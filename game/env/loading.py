"""Finds an environment's track and vehicle: a shipped one or a named file, never the player's own by id."""

from collections.abc import Mapping
from functools import lru_cache
from os import PathLike
from pathlib import Path

from game.config.blueprint import Blueprint, load_vehicle, shipped_vehicles
from game.config.catalogue import id_of
from game.config.player_vehicle import with_gearbox
from game.config.weather import Weather
from game.files.document import Document, read_document
from game.files.errors import InputError, quoted, suggestion
from game.files.paths import MODELS
from game.files.storage import stamp
from game.race.field.world import World
from game.track.daily import daily_id, day_asked_for, seed_of
from game.track.generate import generate
from game.track.loading import Plan

Name = str | PathLike[str]


def vehicle_named(name: Name) -> Blueprint:
    return with_gearbox(load_vehicle(str(_file("vehicle", name, shipped_vehicles()))), True)


def world_of(track: Name | int, reverse: bool, weather: Weather | None) -> World:
    """A new world. Those of one track share its meshes, so only the first takes long."""
    if isinstance(track, str) and (day := day_asked_for(track)):
        first = _first_world(Path(f"{daily_id(day)}.yaml"), seed_of(day), reverse, weather)
    elif isinstance(track, str | PathLike):
        path = _file("track", track, {id_of(each): each for each in sorted(MODELS.glob("tracks/*.yaml"))})
        first = _first_world(path, None, reverse, weather, stamp(path))
    else:
        first = _first_world(Path(f"seed-{track}.yaml"), int(track), reverse, weather)
    return World(first.track, like=first)


@lru_cache(maxsize=4)
def _first_world(
    path: Path, seed: int | None, reverse: bool, weather: Weather | None, _stamp: object = None
) -> World:
    """With a seed it is generated. The stamp tells an edited file from the one that was built."""
    document = read_document(path) if seed is None else Document(path.stem, generate(seed))
    plan = Plan(str(path), document).under(weather=weather)
    if not plan.routes:
        raise InputError("track", f"{plan.id} has no road to earn a reward on.")
    return World(plan.build(reverse, lambda _: None))


def _file(category: str, name: Name, shipped: Mapping[str, Path]) -> Path:
    if (path := Path(name)).suffix:
        return path.absolute()
    if (wanted := str(name).strip().lower()) not in shipped:
        cause = f"{quoted(name)} is not a shipped {category}. {suggestion(name, shipped)}"
        raise InputError(category, f"{cause} For one of your own, give its file.")
    return shipped[wanted]
