"""The player's own music: the files in their `music` folder, shuffled."""

import os
import random
from pathlib import Path

import numpy as np

from game.audio.clip import Signal, WavReader
from game.audio.ogg import OggReader
from game.files.errors import printable

MOST_FILES = 5000
MOST_CHANNELS = 8
SHORTEST = 1.0  # s
_SUFFIXES = (".ogg", ".oga", ".wav")
_OTHER_FORMATS = (".mp3", ".flac", ".m4a", ".aac", ".opus", ".wma", ".aif", ".aiff")
_MOST_NAMED = 8
_LOUDEST = 0.11
"""The RMS of the shipped pieces. A louder file is turned down to it, to leave room for the engine."""
_PROBES = 8
_EDGE = 0.01  # s of fade, for a file that starts or stops dead


def unreadable(path: Path, error: Exception) -> str:
    cause = f"cannot be read: {error.strerror}" if isinstance(error, OSError) else error
    return printable(f"{path}: {cause}. It is skipped.")


class Song:
    """One file, a block at a time. Raises OSError or ValueError if it cannot be played."""

    def __init__(self, path: Path) -> None:
        self.path, self._position = path, 0
        if path.suffix.lower() not in _SUFFIXES:
            raise ValueError("is neither Ogg Vorbis nor WAV, and should be converted")
        if path.exists() and not path.is_file():
            raise ValueError("is not a plain file")
        self._file = path.open("rb")
        try:
            self._reader = WavReader(self._file) if path.suffix.lower() == ".wav" else OggReader(path)
            self.rate = self._reader.rate
            self._gain = _LOUDEST / max(self._level(), _LOUDEST)
        except (OSError, ValueError):
            self._file.close()
            raise

    def _level(self) -> float:
        reader = self._reader
        if reader.frames < SHORTEST * self.rate:
            raise ValueError(f"is shorter than {SHORTEST:g} s")
        if reader.channels > MOST_CHANNELS:
            raise ValueError(f"has more than {MOST_CHANNELS} channels")
        count = self.rate // _PROBES
        starts = np.linspace(0, reader.frames - count, _PROBES + 2)[1:-1]
        return float(np.sqrt(np.mean([np.mean(reader.read(int(start), count) ** 2) for start in starts])))

    def read(self, most: int) -> Signal:
        """The next stereo frames; none once it has ended."""
        start, frames = self._position, self._reader.frames
        count = min(most, frames - start)
        if not count:
            return np.zeros((0, 2))
        sound, self._position = self._reader.read(start, count), start + count
        if sound.shape[1] != 2:
            sound = sound.mean(axis=1, keepdims=True).repeat(2, axis=1)
        places = np.arange(start, start + count)[:, None]
        edges = np.minimum(np.minimum(places, frames - places) / (_EDGE * self.rate), 1)
        return np.asarray(sound * edges * self._gain)

    def close(self) -> None:
        self._reader.close()
        self._file.close()


class Playlist:
    """Plays every file once before any plays again. The folder is read anew for each round."""

    def __init__(self, folder: Path, notices: list[str]) -> None:
        self._folder, self._notices = folder, notices
        self._queue: list[Path] = []
        self._skipped: set[Path] = set()
        self._last: Path | None = None

    def next(self) -> Song | None:
        """None if no file can be played."""
        return self._from_the_queue() or self._start_a_round()

    def skip(self, path: Path, error: Exception) -> None:
        """Each is named once. A folder full of the wrong kind must not flood the screen."""
        self._skipped.add(path)
        if len(self._skipped) <= _MOST_NAMED:
            self._notices.append(unreadable(path, error))
        elif len(self._skipped) == _MOST_NAMED + 1:
            self._notices.append(f"{self._folder}: more files cannot be read, and are skipped too.")

    def _from_the_queue(self) -> Song | None:
        while self._queue:
            path = self._queue.pop()
            try:
                song, self._last = Song(path), path
            except (OSError, ValueError) as error:
                self.skip(path, error)
            else:
                return song
        return None

    def _start_a_round(self) -> Song | None:
        self._queue = [path for path in self._files() if path not in self._skipped]
        random.shuffle(self._queue)
        # What has just played goes to the back.
        self._queue.sort(key=lambda path: path != self._last)
        return self._from_the_queue()

    def _files(self) -> list[Path]:
        """Covers, notes and the hidden files of macOS are passed over in silence."""
        found: list[Path] = []
        for folder, _, names in os.walk(self._folder):
            paths = (Path(folder, name) for name in sorted(names) if not name.startswith("."))
            found += [path for path in paths if path.suffix.lower() in _SUFFIXES + _OTHER_FORMATS]
            if len(found) > MOST_FILES:
                if self._folder not in self._skipped:
                    self._skipped.add(self._folder)
                    self._notices.append(f"{self._folder}: only the first {MOST_FILES:,} files are played.")
                break
        return found[:MOST_FILES]
