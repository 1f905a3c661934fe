"""The shipped pieces, and their stems mixed into one sound. Mixed here, they cannot fall out of step."""

import json
from pathlib import Path
from typing import NamedTuple

import numpy as np

from game.audio.clip import Signal
from game.audio.sound_file import SoundReader
from game.files.paths import SOUNDS

MUSIC = SOUNDS / "music"
INDEX = "piece.json"
STEMS = ("bed", "beat", "drive", "peak")
"""In the order in which they come in."""
TITLE = "title"
OVERLAP = 1024
"""Frames of its start that a looping stem repeats at its end. Vorbis codes the two a little differently,
so a cut between them would click, and they are cross-faded."""
_ENTRY = 192
"""Frames before the bar line over which a stem comes in, so that its first beat is whole."""


class PieceIndex(NamedTuple):
    stems: list[str]
    bars: int
    bar_frames: int
    loops: bool
    """False for a sting."""

    @classmethod
    def read(cls, folder: Path) -> "PieceIndex":
        index = json.loads((folder / INDEX).read_bytes())
        if not isinstance(index, dict) or not index.keys() >= set(cls._fields):
            raise ValueError(f"has a damaged {INDEX}")
        return cls(*(index[name] for name in cls._fields))

    @property
    def frames(self) -> int:
        return self.bars * self.bar_frames


class StemMix:
    """A shipped piece, a block at a time. Raises OSError or ValueError if its files are damaged."""

    def __init__(self, folder: Path, layers: int = len(STEMS)) -> None:
        self.path, self._piece = folder, PieceIndex.read(folder)
        self.layers = layers
        """How many stems are wanted. It takes effect at the next bar line."""
        self._before = self._now = layers
        self._position, self._readers = 0, self._open()
        self._ends: list[Signal] = []
        self.rate = self._readers[0].rate

    def _open(self) -> list[SoundReader]:
        readers = [SoundReader(self.path / f"{stem}.ogg") for stem in self._piece.stems]
        if any(reader.frames < self._piece.frames for reader in readers):
            raise ValueError("has a stem that is cut short")
        return readers

    def read(self, most: int) -> Signal:
        """The next stereo frames; none once a sting has ended."""
        piece = self._piece
        if self._position == piece.frames:
            if not piece.loops:
                return np.zeros((0, 2))
            self._ends = [reader.read(OVERLAP) for reader in self._readers]
            # Opening them again is exact, and seeking is not.
            self._position, self._readers = 0, self._open()
        start = self._position
        into_bar = (start + _ENTRY) % piece.bar_frames
        if not into_bar:
            self._before, self._now = self._now, self.layers
        count = min(most, piece.bar_frames - into_bar, piece.frames - start)
        mix = np.zeros((count, 2))
        for stem, reader in enumerate(self._readers):
            # A silent stem is decoded too, to keep its place.
            sound = reader.read(count)
            if self._ends and start < OVERLAP:
                end = self._ends[stem][start : start + count]
                share = np.arange(start, start + len(end))[:, None] / OVERLAP
                sound[: len(end)] = end + (sound[: len(end)] - end) * share
            if stem < min(self._before, self._now):
                mix += sound
            elif stem < max(self._before, self._now):
                since = np.arange(into_bar, into_bar + count)[:, None]
                gain = since / _ENTRY if stem < self._now else 1 - 2 * since / piece.bar_frames
                mix += sound * np.clip(gain, 0, 1)
        self._position += count
        return mix

    def close(self) -> None:
        for reader in self._readers:
            reader.close()
