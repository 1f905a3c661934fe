"""Describes the commands and the files' keys in plain values. Each release did the same to write its JSON."""

import contextlib
import io
import re

from game.cli.main import main
from game.config.car import CarSpec
from game.config.cup import CupSpec
from game.config.mover import MoverSpec
from game.config.settings import Settings
from game.config.tracks.track import TrackSpec
from game.config.tunes import TuneFile
from tests.commands import rows_of, sidestep

LOWER_LIMITS, UPPER_LIMITS = ("minimum", "minItems"), ("maximum", "maxItems", "maxLength")
_FILES = {
    "car": CarSpec,
    "mover": MoverSpec,
    "track": TrackSpec,
    "cup": CupSpec,
    "tune": TuneFile,
    "settings": Settings,
}


def _keys(schema, definitions, path):
    if "$ref" in schema:
        schema = definitions[schema["$ref"].rpartition("/")[2]] | schema
    if "anyOf" in schema:
        first = schema["anyOf"][0]
        yield from _keys(first | {key: schema[key] for key in {"default"} & set(schema)}, definitions, path)
        return
    yield (
        path,
        {key: schema[key] for key in (*LOWER_LIMITS, *UPPER_LIMITS, "enum", "default") if key in schema},
    )
    for name, part in schema.get("properties", {}).items():
        if name != "version":
            yield from _keys(part, definitions, f"{path}.{name}")
    if "items" in schema:
        yield from _keys(schema["items"], definitions, f"{path}[]")


def file_keys():
    """Every key that a player's file may have, by its dotted path, with its range, choices and default."""
    schemas = {name: spec.model_json_schema() for name, spec in _FILES.items()}
    return dict(key for name, each in schemas.items() for key in _keys(each, each.get("$defs", {}), name))


def options_of(command):
    """From its help: each option, with the values that it offers if it is a choice."""
    text = help_of(command)
    options = {name: [] for name in re.findall(r"--[a-z][a-z-]*", text)}
    for name, values in re.findall(r"(--[a-z-]+)[ =]\{?([a-z_]+(?:[|,][a-z_]+)+)", text):
        options[name] = re.split("[|,]", values)
    return options


def help_of(*command):
    with contextlib.redirect_stdout(io.StringIO()) as out, contextlib.suppress(SystemExit):
        main([*command, "--help"])
    return out.getvalue()


def shape_of(value):
    """A JSON value's keys and types. A list stands for its first item."""
    if isinstance(value, dict):
        return {key: shape_of(each) for key, each in value.items()}
    if isinstance(value, list):
        return {"first item": shape_of(value[0])} if value else {}
    return "number" if type(value) in (int, float) else type(value).__name__


def json_shapes():
    race = ("--track", "playground", "--mode", "race", "--opponents", 1, "--seconds", 0.1)
    commands = (("simulate", *race), ("list",), ("settings",), ("gears", "coupe"), ("tour",))
    return {command[0]: shape_of(sidestep(*command, "--json").json) for command in commands}


def telemetry_columns(folder):
    sidestep("simulate", "--track", "flat", "--seconds", 0.1, "--telemetry", folder / "telemetry.csv")
    return list(rows_of(folder / "telemetry.csv")[0])
