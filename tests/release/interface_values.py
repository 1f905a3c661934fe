"""Describes the Python interface and the commands in plain values. 0.1.0 ran this to write its JSON."""

import contextlib
import io
import re

from pydantic_core import to_jsonable_python

from game.cli.main import main
from tests.commands import rows_of, sidestep

LOWER_LIMITS, UPPER_LIMITS = ("minimum", "minItems"), ("maximum", "maxItems", "maxLength")


def defaults_of(spec):
    """Every key of a spec, with its default. The format's version may rise."""
    return {
        name: "required"
        if field.is_required()
        else to_jsonable_python(field.get_default(call_default_factory=True))
        for name, field in spec.model_fields.items()
        if name != "version"
    }


def limits_of(spec):
    """For each key of a spec, the range or the choices that a file may use."""
    limits = {}
    for name, schema in spec.model_json_schema()["properties"].items():
        schema = schema.get("anyOf", [schema])[0]
        limits[name] = {key: schema[key] for key in (*LOWER_LIMITS, *UPPER_LIMITS, "enum") if key in schema}
    return {name: found for name, found in limits.items() if found}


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
    commands = (("simulate", *race), ("list",), ("settings",), ("gears", "coupe"))
    return {command[0]: shape_of(sidestep(*command, "--json").json) for command in commands}


def telemetry_columns(folder):
    sidestep("simulate", "--track", "flat", "--seconds", 0.1, "--telemetry", folder / "telemetry.csv")
    return list(rows_of(folder / "telemetry.csv")[0])
