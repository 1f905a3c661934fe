"""Describes the Python interface and the commands in plain values. 0.1.0 ran this to write its JSON."""

import contextlib
import inspect
import io
import re

from pydantic_core import to_jsonable_python

from game.cli.main import main
from tests.commands import rows_of, sidestep

LOWER_LIMITS, UPPER_LIMITS = ("minimum", "minItems"), ("maximum", "maxItems", "maxLength")


def real_objects(folder):
    """One of each class that is offered, or that an offered function returns, after a moment of racing."""
    # Imported here, so that one lost name fails the tests that need it and not the whole file.
    from game.race.events import event_id
    from game.race.records import Records
    from game.race.replay import read_replay
    from game.race.run import Run

    from game.config.blueprint import load_vehicle
    from game.physics import MovementDriver, Vehicle
    from game.physics.controls import Controls
    from game.physics.pid import Pid
    from game.race.setup import Setup
    from game.race.simulation import Simulation
    from game.track import Plan, load_track

    coupe, walker = load_vehicle("coupe"), MovementDriver()
    setup = Setup(load_track("playground"), coupe, "race", opponents=1)
    simulation = Simulation(setup)
    run = Run(simulation)
    for _ in range(12):
        run.step(Controls(accelerate=1))
    run.replay().save(folder / "short.replay")
    racer = simulation.racers[0]
    return {
        "Vehicle": Vehicle(),
        "MovementDriver": walker,
        "Leg": walker.legs[0],
        "Seat": walker.seats[0],
        "Controls": Controls(),
        "Reading": simulation.player_body.reading(),
        "Pid": Pid(),
        "Plan": Plan("playground"),
        "Setup": setup,
        "Simulation": simulation,
        "Course": simulation.course,
        "Run": run,
        "Records": Records([]),
        "Racer": racer,
        "Progress": racer.progress,
        "Score": racer.score,
        "Blueprint": coupe,
        "Track": setup.track,
        "Replay": read_replay(folder / "short.replay"),
        "EventId": event_id(setup, coupe),
    }


def _default(value):
    plain = value is None or isinstance(value, bool | int | float | str | tuple)
    return repr(float(value) if type(value) is int else value) if plain else "some object"


def parameters_of(function):
    """A name, a kind and a default each. The default is None where there is none."""
    return [
        [each.name, each.kind.name, None if each.default is each.empty else _default(each.default)]
        for each in inspect.signature(function).parameters.values()
    ]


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
