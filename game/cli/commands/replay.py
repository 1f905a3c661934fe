"""`sidestep replay`: watches a replay, or proves it."""

from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from game import HANDLING
from game.cli.common import settings_of, warn
from game.files.errors import printable, quoted
from game.profile.records import Record, record_beside
from game.race.result import Result
from game.replay.header import BUILD
from game.replay.replay_file import read_replay
from game.replay.verify import differences, simulate_again


def run(options: Namespace) -> int:
    stack, replay = settings_of(options), read_replay(options.file)
    if not options.verify:
        from game.cli.commands.play import in_window

        ended = in_window(options, stack, lambda navigator: navigator.play_replay(replay), options.seconds)
        return 0 if ended else 1
    header = replay.header
    if header.handling != HANDLING:
        cause = f"it is from {header.build}, in which the vehicles drove differently"
        warn([f"{options.file}: cannot be verified here, because {cause}. It still plays from its poses."])
        return 1
    again = simulate_again(replay, replay.plan().build(header.reverse))
    result = again.simulation.result()
    found = [*differences(replay, again), *_differences_of_its_record(options.file, result)]
    if not found:
        print(f"Verified: {header.ticks} ticks end in the state {header.state_hash}.")
        for each in (each for each in result.by_place if each.is_player and each.time):
            assist = "" if each.assist == "off" else f", {each.assist} assist"
            print(printable(f"{each.name}: {each.time:.3f} s, {each.score} points{assist}"))
        return 0
    warn([f"{options.file}: simulated again, {each}." for each in found])
    if header.build != BUILD:
        warn([f"It is from {header.build}, and this is {BUILD}. It still plays from its poses."])
    return 1


def _differences_of_its_record(ghost: Path, result: Result) -> Iterator[str]:
    """A ghost's time, splits and score are in the record beside it."""
    if record := record_beside(ghost):
        standing = next(each for each in result.racers if each.is_player)
        true = Record.of(result, standing) if standing.time else None
        for key in ("track", "mode", "vehicle", "time", "splits", "score", "assist"):
            if (stated := getattr(record, key)) != (found := getattr(true, key, None)):
                yield f"it gives {key} {quoted(found)}, but the record beside it says {quoted(stated)}"
