"""What the editor calls the things on a track, and their problems."""

from functools import lru_cache

from game.config.blueprint import load_vehicle
from game.files.document import KeyPath
from game.files.errors import InputError, printable
from game.language import _, translatable
from game.language.remarks import Remark, shown
from game.track.editing.placeables import PIECE_NAMES
from game.track.editing.values import Data, value_at
from game.track.layout.ways import path_of, way_at
from game.track.problems import Problem
from game.ui.names import name_of

WAY_NAMES = {
    "main": translatable("Road"),
    "relay": translatable("Relay"),
    "rough": translatable("Walker course"),
    "water": translatable("Water course"),
}
THING_NAMES = {
    "roads": translatable("Further road"),
    "route": translatable("Event's route"),
    "coasts": translatable("Coast"),
    "plateaus": translatable("Plateau"),
    "cliffs": translatable("Cliff"),
    "rivers": translatable("River"),
    "districts": translatable("District"),
    "hills": translatable("Hill"),
    "lakes": translatable("Lake"),
    "paddies": translatable("Rice terraces"),
    "craters": translatable("Crater"),
    "lava_lakes": translatable("Lava lake"),
    "lava_flows": translatable("Lava flow"),
    "patches": translatable("Colour patch"),
    "pads": translatable("Paved area"),
    "buildings": translatable("Car park"),
    "ramps": translatable("Ramp"),
    "boulders": translatable("Boulders"),
    "props": translatable("Obstacles"),
    "breakables": translatable("Gives way"),
    "parked": translatable("Parked car"),
    "landmarks": translatable("Landmark"),
    "areas": translatable("Clearing"),
    "crowds": translatable("Crowd"),
    "challenges": translatable("Challenge"),
    "places": translatable("Destination"),
    "regions": translatable("Region"),
    "tandem": translatable("Drift zone"),
    "spawn": translatable("Free roam start"),
    "no_calling": translatable("No-call zone"),
}
"""By its key in a track's file, for a thing that no value of its own names."""


@lru_cache(64)
def vehicle_name(vehicle: str) -> str:
    try:
        return load_vehicle(vehicle).title
    except InputError:
        return printable(vehicle)


def piece_name(kind: str) -> str:
    return next((_(name) for each, name in PIECE_NAMES.items() if each == kind), printable(kind))


def _word(thing: object, *key: str) -> str:
    """As its spec reads it."""
    return str(value_at(thing, key) or "").strip().lower()


def _name_on_a_way(data: Data, way: str, rest: KeyPath) -> str:
    if rest[:1] == ("pieces",) and rest[1:]:
        return piece_name(_word(data, *path_of(way), *rest[:2], "kind"))
    if way in WAY_NAMES:
        name = _(WAY_NAMES[way])
    else:
        own = printable(str(value_at(data, (*path_of(way), "name")) or ""))
        name = own or _("Road {number}").format(number=path_of(way)[1])
    return _("{road}, point {number}").format(road=name, number=rest[1]) if rest[1:] else name


def thing_name(data: Data, path: KeyPath) -> str:
    """Points are numbered as in the file's errors and on `check`'s map."""
    if way := way_at(path):
        return _name_on_a_way(data, way, path[len(path_of(way)) :])
    if not path or path[0] not in THING_NAMES:
        return _("Track")
    if path[2:3] == ("gates",) and path[3:]:
        return _("Gate {number}").format(number=int(path[3]) + 1)
    thing = value_at(data, path[:2])
    if not isinstance(thing, dict):
        return _(THING_NAMES[path[0]])
    if prop := _word(thing, "name" if path[0] == "landmarks" else "prop"):
        return name_of("prop", prop)
    if prop := _word(thing, "props", "0"):
        return _("Area: {prop}").format(prop=name_of("prop", prop))
    if kind := _word(thing, "kind"):
        return name_of("track key's value", kind)
    if path[0] == "parked":
        return vehicle_name(_word(thing, "vehicle"))
    return printable(str(thing.get("name") or "")) or _(THING_NAMES[path[0]])


def problem_text(data: Data, problem: Problem) -> str:
    """A fault that only a file from elsewhere can have is in the command line's words."""
    words = problem.words
    sentence = shown(words) if isinstance(words, Remark) else f"{words[:1].upper()}{words[1:]}."
    name = thing_name(data, problem.key or path_of(problem.route))
    return _("{thing}: {problem}").format(thing=name, problem=sentence)
