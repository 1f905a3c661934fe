"""Clears what a game that was killed in mid-save left in the player's folder."""

import re

from game.files.paths import player_folder
from game.files.storage import clear_drafts, find_files, remove_if_abandoned
from game.replay.replay_file import SUFFIX

_OWN_FOLDERS = (
    *("belongings", "cache", "garage", "logs", "records", "replays", "rivals", "screenshots"),
    *("roaming", "runs", "to-send", "tour", "tracks", "tunes", "unsaved", "vehicles"),
)


def clear_leftovers() -> None:
    home = player_folder()
    clear_drafts(home, ".*")
    for name in _OWN_FOLDERS:
        clear_drafts(home / name, "**/.*")
    # A ghost is saved before its record, and removed after it. A damaged record's ghost is kept.
    for ghost in (each for name in ("records", "runs") for each in find_files(home / name, f"*/*{SUFFIX}")):
        if re.fullmatch("[0-9a-f]{32}", ghost.stem) and not find_files(ghost.parent, f"{ghost.stem}.json*"):
            remove_if_abandoned(ghost)
