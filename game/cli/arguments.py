"""Every command and its options."""

import argparse
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NoReturn

from game import VERSION
from game.config.tracks.weather import TIMES, WEATHERS
from game.files.errors import InputError, quoted, suggestion
from game.importers.dyno_columns import UNITS
from game.race.modes import MODES
from game.race.setup import MAX_RIVAL_INTERVAL
from game.track.generate import MAX_SEED
from game.track.themes import THEMES

_Add = Callable[..., object]
"""A parser's `add_argument`."""
_BOT_FILE = {"type": Path, "metavar": "FILE.py"}


class _Parser(argparse.ArgumentParser):
    """Raises one short message where argparse would print its usage and exit."""

    def error(self, message: str) -> NoReturn:
        raise InputError(self.prog, f"{message.rstrip('.?')}{'?' if message.endswith('?') else '.'}")

    def flags(self) -> list[str]:
        return [flag for action in self._actions for flag in action.option_strings]


def _number(kind: Callable[[str], float], low: float, high: float, metavar: str = "N") -> dict[str, Any]:
    def read(text: str) -> float:
        try:
            if low <= (value := kind(text)) <= high:
                return value
        except ValueError:
            pass
        what = "a whole number" if kind is int else "a number"
        raise argparse.ArgumentTypeError(f"{quoted(text)} should be {what} from {low:.10g} to {high:.10g}")

    return {"type": read, "metavar": metavar}


def _one_of(*choices: str) -> dict[str, Any]:
    def read(text: str) -> str:
        if text.strip().lower() not in choices:
            raise argparse.ArgumentTypeError(
                f"{quoted(text)} is not one of its values. {suggestion(text, choices)}"
            )
        return text.strip().lower()

    return {"type": read, "metavar": "|".join(choices)}


def _run_options(add: _Add) -> None:
    add("--vehicle", metavar="ID|FILE", help="what the player starts in")
    add("--track", metavar="ID|FILE", help="daily is today's new road; default: playground")
    add("--mode", **_one_of(*MODES), help="default: free")
    add("--event", metavar="ID", help="one event of the Tour, as `sidestep tour` lists them")
    add("--reverse", action="store_true", help="drive the track the other way round")
    add("--time", **_one_of(*TIMES), help="of day; default: the track's own")
    add("--weather", **_one_of(*WEATHERS), help="rain and snow lower the grip; default: the track's own")
    add(
        "--route",
        **_one_of("main", "rough", "water"),
        help="default: rough for walkers and water for hover craft, where a track has it",
    )
    add("--laps", **_number(int, 1, 99), help="default: 2 in a race of cars or hover craft, else 1")
    add(
        "--opponents",
        **_number(int, 0, 7),
        help="default: 7 in a race, relay or elimination, 3 in tag, 1 in a tandem, else 0",
    )
    add("--level", **_one_of("easy", "medium", "hard", "expert"), help="of the rivals; default: medium")
    add("--seed", **_number(int, -(2**63), 2**63), help="picks the rivals' cars and pace")
    add(
        "--rival-interval",
        **_number(int, 1, MAX_RIVAL_INTERVAL, "TICKS"),
        default=1,
        help="run the rivals' controllers less often, which is faster; default: 1",
    )
    add("--script", type=Path, metavar="FILE", help="a CSV of controls that drives the player's vehicle")
    add("--autopilot", action="store_true", help="the AI drives the player's vehicle")
    add("--speed", **_number(float, -250, 250, "M/S"), help="start rolling")
    add("--height", **_number(float, 0, 1000, "M"), help="start this far above the resting pose")
    add("--seconds", **_number(float, 0, 86400, "S"), help="stop after this much game time")
    add("--telemetry", type=Path, metavar="FILE", help="write a CSV row for each tick")
    add("--record", type=Path, metavar="FILE", help="write a replay")
    _json_option(add)


def _driver_option(add: _Add) -> None:
    add("--driver", **_BOT_FILE, help="a bot drives the player's vehicle; this runs its code")


def _bot_options(add: _Add) -> None:
    _driver_option(add)
    add(
        "--rival",
        **_BOT_FILE,
        action="append",
        help="enter a bot as a rival, in the same model; may be repeated",
    )


def _network_options(add: _Add) -> None:
    _driver_option(add)
    add("--headless", action="store_true", help="no window or sound")
    add("--name", help="what other players see you as")
    add("--password", default="", help="of the game; without one, only the local network may join")


def _json_option(add: _Add) -> None:
    add("--json", action="store_true", help="print one JSON value")


def _screenshot_option(add: _Add) -> None:
    add("--screenshot", type=Path, metavar="FILE", help="save the last frame")


def _shared_options(add: _Add) -> None:
    add("--version", action="version", version=f"Sidestep {VERSION}")
    add("--settings", type=Path, metavar="FILE", help="settings to lay over the player's")
    add(
        "--set", action="append", default=[], metavar="KEY=VALUE", help="one setting, or a key under vehicle."
    )


def _parsers() -> tuple[_Parser, dict[str, _Parser]]:
    """The program's parser, and each command's by name."""
    parser = _Parser("sidestep", formatter_class=argparse.RawDescriptionHelpFormatter, allow_abbrev=False)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(name: str, module: str, about: str) -> _Add:
        """`module` is the one in game.cli.commands whose `run` carries the command out."""
        subparser = commands.add_parser(name, help=about, description=about, allow_abbrev=False)
        subparser.set_defaults(module=module)
        return subparser.add_argument

    add = command("play", "play", "open the game (the default)")
    _run_options(add)
    _bot_options(add)
    _screenshot_option(add)
    add("--ghost", type=Path, metavar="FILE", help="race the ghost in a replay, on the track that it carries")
    add("--players", **_number(int, 1, 4), help="split the screen; each joins with a button")
    add("--camera", **_one_of("first_person", "third_person", "race", "fixed", "bonnet", "high"))

    add = command("simulate", "simulate", "the same run with no window or sound, as fast as it goes")
    _run_options(add)
    _bot_options(add)

    add = command("host", "host", "host a game over the network")
    _run_options(add)
    _network_options(add)
    add("--bind", metavar="ADDRESS", help="default: all of this machine's")
    add("--port", **_number(int, 0, 65535), help="default: 47474; 0 takes any free one")
    add("--wait-for", **_number(int, 1, 8), help="start once N guests have joined, and end after it")
    add("--no-contact", action="store_true", help="vehicles pass through each other")
    add("--tunes", action="store_true", help="guests may bring tunes and vehicles of their own")

    add = command("join", "join", "join a game over the network")
    add("address", metavar="ADDRESS[:PORT]")
    add("--vehicle", metavar="ID|FILE", help="what the player starts in")
    add("--script", type=Path, metavar="FILE", help="a CSV of controls that drives the player's vehicle")
    add("--autopilot", action="store_true", help="the AI drives the player's vehicle")
    add("--record", type=Path, metavar="FILE", help="write a replay")
    _network_options(add)
    _json_option(add)

    _json_option(command("list", "listing", "the vehicles and tracks"))
    _json_option(command("tour", "tour", "the cups of the Tour, their events, and your medals"))
    _json_option(command("settings", "settings", "each setting's value and origin"))

    add = command("gears", "gears", "a car's gear table, advice and plots")
    add("vehicle", metavar="VEHICLE")
    add("--torque", metavar="FILE", help="a dyno file, in place of the car's own curve")
    for quantity, units in UNITS.items():
        add(f"--{quantity}-column", metavar="NAME|N", help=f"which column of the dyno file is the {quantity}")
        add(f"--{quantity}-unit", metavar="|".join(units), help="of that column")
    add("--plot", type=Path, metavar="FILE", help="draw four plots into a PNG, SVG or PDF")
    _json_option(add)

    add = command("sound", "sound", "write an engine's sound as a WAV file")
    add("vehicle", metavar="VEHICLE")
    add("--out", type=Path, required=True, metavar="FILE.wav")
    add("--rpm", **_number(float, 1, 30000), help="hold it; default: a pull through the gears")
    add("--load", **_number(float, 0, 1, "0..1"), help="the throttle; default: 1")

    add = command("import-track", "import_track", "make a circuit from a table, a map or a recording")
    add("file", type=Path, metavar="FILE", help="CSV, GPX, TCX, FIT, VBO, GeoJSON, KML or KMZ")
    add("--name", metavar="ID", help="default: the file's name")
    add("--scale", **_number(float, 0.001, 1000), help="multiply every size: 10 for a 1:10 model")
    add("--part", **_number(int, 1, 100_000), help="which line of several; default: the likeliest")
    add(
        "--shape", choices=("loop", "open"), help="open runs from point to point; default: by the line's ends"
    )

    add = command("replay", "replay", "watch a replay, or verify it")
    add("file", type=Path, metavar="FILE")
    add("--verify", action="store_true", help="simulate it again with no window; exit 1 if it differs")
    add("--seconds", **_number(float, 0, 86400, "S"), help="close after this long")
    _screenshot_option(add)

    add = command("new", "new", "copy a vehicle or track to edit, fit a model, or generate a track")
    add("category", **_one_of("vehicle", "track"))
    add("id", metavar="ID")
    add("--from", dest="source", metavar="ID", help="what to copy; default: coupe or playground")
    add("--model", type=Path, metavar="FILE", help="a .glb or .gltf to fit the vehicle to")
    add("--length", **_number(float, 1, 20, "METRES"), help="of that model; default: worked out")
    add("--hide", action="append", metavar="NODE", help="leave this node of that model out; may be repeated")
    add("--seed", **_number(int, 0, MAX_SEED), help="generate a track, in place of a copy")
    add("--theme", **_one_of(*THEMES), help="of a generated track; default: the seed's own")
    add(
        "--edition", **_number(int, 1, 2), help="of the generator; 2 adds road pieces and the place's scenery"
    )

    add = command(
        "check", "check", "validate and test-drive a vehicle, track, cup, tune, look or settings file"
    )
    add("targets", nargs="+", metavar="FILE_OR_ID")
    add("--map", type=Path, metavar="FILE.png", help="draw a track's plan, with its trouble spots")

    add = command("edit", "edit", "draw or change a track")
    add("track", nargs="?", metavar="ID", help="or a file; default: unsaved work, or else a new track")
    add("--seconds", **_number(float, 0, 86400, "S"), help="close after this long")
    _screenshot_option(add)

    add = command("pads", "pads", "each connected pad or wheel, how it is mapped, and its live values")
    add(
        "--seconds",
        **_number(float, 0, 86400, "S"),
        help="watch for this long; default: until Ctrl+C in a terminal, else 0",
    )
    _json_option(add)

    for each in (parser, *commands.choices.values()):
        _shared_options(each.add_argument)
    return parser, commands.choices


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    parser, commands = _parsers()
    # The shared options may stand on both sides of the command's name, so they are taken out first.
    shared_parser = _Parser("sidestep", add_help=False, allow_abbrev=False)
    _shared_options(shared_parser.add_argument)
    shared, words = shared_parser.parse_known_args(arguments)
    if words[:1] in (["-h"], ["--help"]):
        parser.epilog = f"With no command, it plays.\n\n{commands['play'].format_help()}"
        parser.parse_args(["--help"])
    name = words.pop(0).lower() if words and not words[0].startswith("-") else "play"
    if name not in commands:
        parser.error(f"unknown command {quoted(name)}. {suggestion(name, commands)}")
    options, unknown = parser.parse_known_args([name, *words])
    if unknown:
        hint = suggestion(unknown[0], commands[name].flags())
        commands[name].error(f"unknown option {quoted(unknown[0])}. {hint}")
    vars(options).update(vars(shared))
    return options
