"""Reads sound files of every format, through libsndfile."""

import importlib
import os
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import numpy as np

from game.audio.clip import Clip, Signal

if getattr(sys, "frozen", False):
    # soundfile looks for libsndfile beside this module. A stand-alone archive has it beside the program.
    importlib.import_module("_soundfile_data").__file__ = str(Path(sys.executable).resolve())

import soundfile

_MOST_CHANNELS = 8
_LOWEST_RATE, _HIGHEST_RATE = 1000, 384000
_LARGEST_SAMPLE = 16


class _SequentialFile(soundfile.SoundFile):  # type: ignore[misc]
    def seekable(self) -> bool:
        """Otherwise soundfile seeks after every read, which makes an MP3 crackle."""
        return False


@contextmanager
def _plain_errors() -> Iterator[None]:
    try:
        yield
    except soundfile.LibsndfileError:
        raise ValueError("is damaged, or is not MP3, FLAC, Ogg, Opus, WAV or AIFF") from None


class SoundReader:
    """Reads a file a block at a time. An OSError or a ValueError says what is wrong with it."""

    def __init__(self, path: Path) -> None:
        if path.exists() and not path.is_file():
            raise ValueError("is not a plain file")
        # libsndfile does not say why a file cannot be opened, so the system is asked first.
        path.open("rb").close()
        with _plain_errors():
            # As bytes, a name need not be valid UTF-8. Windows takes it as text.
            self._file = _SequentialFile(str(path) if sys.platform == "win32" else os.fsencode(path))
        self.rate: int = self._file.samplerate
        self.frames: int = self._file.frames
        """As the file states it. One that was cut short has fewer."""
        if self._file.channels > _MOST_CHANNELS:
            raise ValueError(f"has more than {_MOST_CHANNELS} channels")
        if not _LOWEST_RATE <= self.rate <= _HIGHEST_RATE:
            raise ValueError(f"should have from {_LOWEST_RATE:,} to {_HIGHEST_RATE:,} samples a second")

    def seek(self, frame: int) -> None:
        with _plain_errors():
            self._file.seek(frame)

    def read(self, most: int) -> Signal:
        """A row for each of the next frames, and a column for each channel."""
        with _plain_errors():
            block: Signal = self._file.read(most, always_2d=True)
        if not np.isfinite(block).all():
            raise ValueError("holds samples that are not numbers")
        return np.clip(block, -_LARGEST_SAMPLE, _LARGEST_SAMPLE)

    def close(self) -> None:
        self._file.close()


def read_clip(path: Path, most_seconds: int = 60) -> Clip:
    """Mixes the channels down to one."""
    with closing(SoundReader(path)) as reader:
        samples = reader.read(min(reader.frames, most_seconds * reader.rate))
    if not len(samples):
        raise ValueError("holds no sound")
    return Clip(samples.mean(axis=1), reader.rate)


def failure_cause(error: Exception) -> str:
    """Words for what `SoundReader` raised, to follow the file's name."""
    if isinstance(error, FileNotFoundError):
        return "is missing"
    return f"cannot be read: {error.strerror}" if isinstance(error, OSError) else str(error)
