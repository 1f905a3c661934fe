"""Every command and its options."""

import argparse
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NoReturn

from game import VERSION
from game.files.errors import InputError, quoted, suggestion

_COMMANDS = {
    "play": ("play", "open the game (the default)"),
    "simulate": ("simulate", "the same run with no window or sound, as fast as it goes"),
    "list": ("listing", "the vehicles and tracks"),
    "settings": ("settings", "each setting's value and origin"),
    "gears": ("gears", "a car's gear table, advice and plots"),
    "sound": ("sound", "write an engine's sound as a WAV file"),
    "import-track": ("import_track", "make a circuit from a CSV or GPX file"),
    "replay": ("replay", "watch a replay, or verify it"),
    "new": ("new", "make an editable copy of a vehicle or track"),
    "check": ("check", "validate and test-drive a vehicle, track, tune or settings file"),
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(self.prog, f"{message.rstrip('.?')}{'?' if message.endswith('?') else '.'}")

    def flags(self) -> list[str]:
        return [flag for action in self._actions for flag in action.option_strings]


def _number(kind: Callable[[str], float], low: float, high: float) -> Callable[[str], float]:
    def read(text: str) -> float:
        try:
            if low <= (value := kind(text)) <= high:
                return value
        except ValueError:
            pass
        what = "a whole number" if kind is int else "a number"
        raise argparse.ArgumentTypeError(f"{quoted(text)} should be {what} from {low:.10g} to {high:.10g}")

    return read


def _one_of(*choices: str) -> dict[str, Any]:
    def read(text: str) -> str:
        if text.strip().lower() not in choices:
            raise argparse.ArgumentTypeError(
                f"{quoted(text)} is not one of its values. {suggestion(text, choices)}"
            )
        return text.strip().lower()

    return {"type": read, "metavar": "|".join(choices)}


def _run_options(add: Callable[..., object]) -> None:
    add("--vehicle", metavar="ID|FILE", help="what the player starts in")
    add("--track", metavar="ID|FILE", help="default: playground")
    add("--mode", **_one_of("free", "trial", "drift", "race", "relay"), help="default: free")
    add("--reverse", action="store_true", help="drive the track the other way round")
    add("--route", **_one_of("main", "rough"), help="default: rough for walkers, where a track has it")
    add(
        "--laps",
        type=_number(int, 1, 99),
        metavar="N",
        help="default: 2 in a race of cars or hover craft, else 1",
    )
    add("--opponents", type=_number(int, 0, 7), metavar="N", help="default: 7 in a race or relay, else 0")
    add("--level", **_one_of("easy", "medium", "hard"), help="of the rivals; default: medium")
    add("--seed", type=_number(int, -(2**63), 2**63), metavar="N", help="picks the rivals' cars and pace")
    add("--script", type=Path, metavar="FILE", help="a CSV of controls that drives the player's vehicle")
    add("--autopilot", action="store_true", help="the AI drives the player's vehicle")
    add("--speed", type=_number(float, -250, 250), metavar="M/S", help="start rolling")
    add("--height", type=_number(float, 0, 1000), metavar="M", help="start this far above the resting pose")
    add("--seconds", type=_number(float, 0, 86400), metavar="S", help="stop after this much game time")
    add("--telemetry", type=Path, metavar="FILE", help="write a CSV row for each tick")
    add("--record", type=Path, metavar="FILE", help="write a replay")


def _options_of(command: str, add: Callable[..., object]) -> None:
    if command in ("play", "simulate"):
        _run_options(add)
    if command in ("play", "replay"):
        add("--screenshot", type=Path, metavar="FILE", help="save the last frame")
    match command:
        case "play":
            add("--camera", **_one_of("first_person", "third_person", "race", "fixed"))
        case "gears":
            add("vehicle", metavar="VEHICLE")
            add("--torque", metavar="FILE", help="a dyno file, in place of the car's own curve")
            add("--plot", type=Path, metavar="FILE", help="draw four plots into a PNG, SVG or PDF")
        case "sound":
            add("vehicle", metavar="VEHICLE")
            add("--out", type=Path, required=True, metavar="FILE.wav")
            add(
                "--rpm",
                type=_number(float, 1, 30000),
                metavar="N",
                help="hold it; default: a pull through the gears",
            )
            add("--load", type=_number(float, 0, 1), metavar="0..1", help="the throttle; default: 1")
        case "import-track":
            add("file", type=Path, metavar="FILE")
            add("--name", metavar="ID", help="default: the file's name")
        case "replay":
            add("file", type=Path, metavar="FILE")
            add(
                "--verify", action="store_true", help="simulate it again with no window; exit 1 if it differs"
            )
            add("--seconds", type=_number(float, 0, 86400), metavar="S", help="close after this long")
        case "new":
            add("shelf", **_one_of("vehicle", "track"))
            add("id", metavar="ID")
            add("--from", dest="source", metavar="ID", help="what to copy; default: coupe or playground")
        case "check":
            add("targets", nargs="+", metavar="FILE_OR_ID")
    if command in ("play", "simulate", "list", "settings", "gears"):
        add("--json", action="store_true", help="print one JSON value")
    add("--settings", type=Path, metavar="FILE", help="settings to lay over the player's")
    add(
        "--set", action="append", default=[], metavar="KEY=VALUE", help="one setting, or a key under vehicle."
    )


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    words, start = list(arguments), 0
    # The options that every command takes may come before its name.
    while (words[start : start + 1] and words[start].startswith(("--set=", "--settings="))) or words[
        start : start + 1
    ] in (["--set"], ["--settings"]):
        start += 1 if "=" in words[start] else 2
    named = start < len(words) and not words[start].startswith("-")
    command = words.pop(start).lower() if named else "play"
    if command not in _COMMANDS:
        raise InputError("sidestep", f"unknown command {quoted(command)}. {suggestion(command, _COMMANDS)}")
    listing = "commands:\n" + "".join(f"  {name:14}{about}\n" for name, (_, about) in _COMMANDS.items())
    parser = _Parser(
        f"sidestep {command}" if named else "sidestep",
        description=_COMMANDS[command][1] if named else listing + "\nThese are the options of play:",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"Sidestep {VERSION}")
    _options_of(command, parser.add_argument)
    options, unknown = parser.parse_known_args(words, argparse.Namespace(module=_COMMANDS[command][0]))
    if unknown:
        parser.error(f"unknown option {quoted(unknown[0])}. {suggestion(unknown[0], parser.flags())}")
    return options
