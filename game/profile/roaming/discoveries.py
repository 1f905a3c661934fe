"""What the player has done, seen and visited on a track.

Each is a file of its own whose name says it all. So two games need no lock, and damage loses nothing.
"""

import json
from pathlib import Path
from typing import Literal
from zlib import crc32

from game.files.background import BackgroundSaves
from game.files.document import read_document
from game.files.errors import encodable
from game.files.paths import MODELS, is_shipped_file, player_folder
from game.files.retries import save_or_retry
from game.files.storage import file_name, find_files, write_atomically
from game.track.model import Track

ISLAND = "island"
ROAM_SAVES = BackgroundSaves()
Fact = Literal["done", "seen", "visited"]


def is_shipped(track: Track) -> bool:
    return is_shipped_file(track.path)


def _plain(words: str) -> str:
    """Ids that differ only in their punctuation must not share a file."""
    name = file_name(words)
    return name if name == words else f"{name}-{crc32(encodable(words).encode()):08x}"


def folder_of(track: Track) -> Path:
    """A track of the player's own may have a shipped one's id."""
    return player_folder() / "roaming" / ("" if is_shipped(track) else "own") / _plain(track.id)


class Discoveries:
    def __init__(self, folder: Path | None, notices: list[str]) -> None:
        """With no folder it starts empty and keeps nothing, as for a script."""
        ROAM_SAVES.finish()
        self._folder, self._notices = folder, notices
        self._stems = {path.stem for path in find_files(folder, "*.*.json")} if folder else set()

    def has(self, fact: Fact, key: str) -> bool:
        return f"{fact}.{_plain(key)}" in self._stems

    def note(self, fact: Fact, key: str) -> bool:
        """Returns whether it is news."""
        if self.has(fact, key):
            return False
        self._stems.add(stem := f"{fact}.{_plain(key)}")
        if self._folder:
            save_later(self._folder / f"{stem}.json", json.dumps({"version": 1, fact: key}), self._notices)
        return True


def save_later(path: Path, text: str, notices: list[str]) -> None:
    ROAM_SAVES.begin(lambda: notices.extend(save_or_retry(path, lambda: write_atomically(path, text))))


def island_count() -> tuple[int, int]:
    """How many of the Island's things are done, and how many there are."""
    things = read_document(MODELS / "tracks" / f"{ISLAND}.yaml").data["challenges"]
    found = Discoveries(player_folder() / "roaming" / ISLAND, [])
    return sum(found.has("done", each["id"]) for each in things), len(things)
