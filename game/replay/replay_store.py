"""The replays in the player's folder: the latest runs, and those that were kept."""

import contextlib
import re
from pathlib import Path

from game.files.background import BackgroundSaves
from game.files.paths import player_folder
from game.files.retries import save_or_retry
from game.files.storage import dated_path, find_files, write_atomically
from game.race.modes import MODES
from game.replay.replay_file import SUFFIX, Replay

RECENT = 20
REPLAY_SAVES = BackgroundSaves()
_NAME = re.compile(rf"[\d-]{{10}}-\d{{6}}-.+-({'|'.join(MODES)})-.+")


def keep_replay(replay: Replay) -> Path:
    path = _new_path(player_folder() / "replays", replay)
    replay.save(path)
    return path


def store_recent_replay(replay: Replay) -> list[str]:
    """In place of the oldest. Returns a notice if it cannot be saved yet."""
    folder, content = player_folder() / "replays" / "recent", replay.packed()

    def save() -> None:
        write_atomically(_new_path(folder, replay), content)
        for old in find_files(folder, f"*{SUFFIX}")[:-RECENT]:
            with contextlib.suppress(OSError):
                old.unlink()

    return save_or_retry(content, save)


def _new_path(folder: Path, replay: Replay) -> Path:
    header = replay.header
    vehicle, _ = header.vehicles[header.owner]
    return dated_path(folder, f"{header.track} {header.mode} {vehicle}", SUFFIX)


def is_renamed(path: Path) -> bool:
    return not _NAME.fullmatch(path.stem)


def stored_replays() -> list[Path]:
    """The kept ones first, and the newest first."""
    REPLAY_SAVES.finish()
    folder = player_folder() / "replays"
    return [path for each in (folder, folder / "recent") for path in find_files(each, f"*{SUFFIX}")[::-1]]


def dropped_replays() -> list[Path]:
    """Those that the player has put in their folder, in its `ghosts` or in a board's, to race against."""
    folders = "", "ghosts/", "ghosts/*/"
    return [path for each in folders for path in find_files(player_folder(), f"{each}*{SUFFIX}")]
