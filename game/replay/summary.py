"""What a list of replays shows of each, from its header alone."""

import contextlib
import re
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from game.files.errors import printable
from game.race.clock import TICK
from game.race.modes import MODES
from game.replay.replay_file import read_header


class Summary(NamedTuple):
    track: str
    theme: str
    road: str
    mode: str
    vehicle: str
    result: float | None
    """The time or the score that the file claims, if the run was finished."""
    seconds: float


def summary_of(path: Path) -> Summary:
    header = read_header(path)
    (name, spec), road = header.vehicles[header.owner], header.track_file
    result = header.finish and header.finish[MODES[header.mode].scored]
    words = (road.get("theme") or "", road.get("name") or header.track, spec.get("name") or name)
    theme, title, vehicle = (printable(str(each)[:100]) for each in words)
    return Summary(header.track, theme, title, header.mode, vehicle, result, header.ticks * TICK)


def recorded_at(path: Path) -> datetime | None:
    """By its name, or if the player has renamed it, by when it was written."""
    if found := re.match(r"\d{4}-\d\d-\d\d-\d{6}", path.name, re.ASCII):
        with contextlib.suppress(ValueError):
            return datetime.strptime(found[0], "%Y-%m-%d-%H%M%S")
    with contextlib.suppress(OSError, OverflowError, ValueError):
        return datetime.fromtimestamp(path.stat().st_mtime)
    return None
