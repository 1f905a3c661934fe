"""The replays in the player's folder: the latest runs, and those that were kept."""

import contextlib
import re
from pathlib import Path

from game.files.paths import player_folder
from game.files.storage import dated_path, find_files
from game.race.modes import MODES
from game.replay.replay_file import SUFFIX, Replay

RECENT = 20
_NAME = re.compile(rf"([\d-]{{10}})-(\d\d)(\d\d)\d\d-(.+)-({'|'.join(MODES)})-(.+)")


def store_replay(replay: Replay, keep: bool) -> Path:
    folder, header = player_folder() / "replays" / ("" if keep else "recent"), replay.header
    vehicle, _ = header.vehicles[header.owner]
    path = dated_path(folder, f"{header.track} {header.mode} {vehicle}", SUFFIX)
    replay.save(path)
    for old in [] if keep else find_files(folder, f"*{SUFFIX}")[:-RECENT]:
        with contextlib.suppress(OSError):
            old.unlink()
    return path


def read_name(path: Path) -> tuple[str, str, str, str] | None:
    """The time, track, mode and vehicle, unless the player has renamed it."""
    if found := _NAME.fullmatch(path.stem):
        day, hour, minute, track, mode, vehicle = found.groups()
        return f"{day} {hour}:{minute}", track, mode, vehicle
    return None


def stored_replays() -> list[Path]:
    """The kept ones first, and the newest first."""
    folder = player_folder() / "replays"
    return [path for each in (folder, folder / "recent") for path in find_files(each, f"*{SUFFIX}")[::-1]]


def dropped_replays() -> list[Path]:
    """Those that the player has put in their folder, or in its `ghosts`, to race against."""
    return [path for each in ("", "ghosts") for path in find_files(player_folder() / each, f"*{SUFFIX}")]
