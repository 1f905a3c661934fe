"""The player's own music: the files in their `music` folder, shuffled."""

import os
import random
from contextlib import closing, suppress
from pathlib import Path

import numpy as np

from game.audio.clip import Signal
from game.audio.sound_file import SoundReader, failure_cause
from game.files.errors import printable
from game.files.storage import stamp

MOST_FILES = 5000
SHORTEST = 1.0  # s
_SUFFIXES = (".mp3", ".flac", ".ogg", ".oga", ".opus", ".wav", ".aif", ".aiff", ".m4a", ".aac", ".wma")
"""The last three cannot be played. They are tried so that the player is told."""
_MOST_NAMED = 8
_LOUDEST = 0.11
"""The RMS of the shipped pieces. A louder file is turned down to it, to leave room for the engine."""
_PROBES = 8
_EDGE = 0.01  # s of fade, for a file that starts or stops dead


def unreadable(path: Path, error: Exception) -> str:
    return printable(f"{path}: {failure_cause(error)}. It is skipped.")


def _level(reader: SoundReader) -> float:
    """The RMS of its first second, and of short stretches from all over it."""
    shortest = round(SHORTEST * reader.rate)
    blocks = [reader.read(shortest)]
    if len(blocks[0]) < shortest:
        raise ValueError(f"is shorter than {SHORTEST:g} s")
    # A file that was cut short plays as far as it goes.
    with suppress(ValueError):
        for probe in range(1, _PROBES + 1):
            reader.seek(reader.frames * probe // (_PROBES + 1))
            blocks.append(reader.read(shortest // _PROBES))
    return float(np.sqrt(np.mean([np.mean(block**2) for block in blocks if len(block)])))


class Song:
    """One file, a block at a time. Raises OSError or ValueError if it cannot be played."""

    def __init__(self, path: Path) -> None:
        self.path, self._position = path, 0
        with closing(SoundReader(path)) as reader:
            self._gain = _LOUDEST / max(_level(reader), _LOUDEST)
        # Opening it again is exact, and seeking is not.
        self._reader = SoundReader(path)
        self.rate = self._reader.rate

    def read(self, most: int) -> Signal:
        """The next stereo frames; none once it has ended."""
        sound = self._reader.read(most)
        if sound.shape[1] != 2:
            sound = sound.mean(axis=1, keepdims=True).repeat(2, axis=1)
        places = self._position + np.arange(len(sound))[:, None]
        self._position += len(sound)
        edges = np.minimum(np.minimum(places, self._reader.frames - places) / (_EDGE * self.rate), 1)
        return np.asarray(sound * edges * self._gain)

    def close(self) -> None:
        self._reader.close()


class Playlist:
    """Plays every file once before any plays again. The folder is read anew for each round."""

    def __init__(self, folder: Path, notices: list[str]) -> None:
        self._folder, self._notices = folder, notices
        self._queue: list[Path] = []
        self._skipped: dict[Path, object] = {}
        """With each file's stamp. One that was still being copied is tried again once it has changed."""
        self._said_too_many = False
        self._last: Path | None = None

    def next(self) -> Song | None:
        """None if no file can be played."""
        return self._next_in_queue() or self._start_round()

    def skip(self, path: Path, error: Exception) -> None:
        """Each is named once. A folder full of the wrong kind must not flood the screen."""
        self._skipped[path] = stamp(path)
        if len(self._skipped) <= _MOST_NAMED:
            self._notices.append(unreadable(path, error))
        elif len(self._skipped) == _MOST_NAMED + 1:
            self._notices.append(f"{self._folder}: more files cannot be read, and are skipped too.")

    def _is_skipped(self, path: Path) -> bool:
        return path in self._skipped and self._skipped[path] == stamp(path)

    def _next_in_queue(self) -> Song | None:
        while self._queue:
            path = self._queue.pop()
            try:
                song, self._last = Song(path), path
            except (OSError, ValueError) as error:
                self.skip(path, error)
            else:
                return song
        return None

    def _start_round(self) -> Song | None:
        self._queue = [path for path in self._files() if not self._is_skipped(path)]
        random.shuffle(self._queue)
        # What has just played goes to the back.
        self._queue.sort(key=lambda path: path != self._last)
        return self._next_in_queue()

    def _files(self) -> list[Path]:
        """Covers, notes and the hidden files of macOS are passed over in silence."""
        found: list[Path] = []
        for folder, _, names in os.walk(self._folder):
            paths = (Path(folder, name) for name in sorted(names) if not name.startswith("."))
            found += [path for path in paths if path.suffix.lower() in _SUFFIXES]
            if len(found) > MOST_FILES:
                if not self._said_too_many:
                    self._said_too_many = True
                    self._notices.append(f"{self._folder}: only the first {MOST_FILES:,} files are played.")
                break
        return found[:MOST_FILES]
