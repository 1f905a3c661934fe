"""Notes, keys and chords. A pitch is a MIDI number, and a pitch class is that modulo 12."""

import re
from typing import NamedTuple

from game.files.errors import quoted

_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_NAME = r"([A-G][#b]?)"
_MODES = {
    "major": (0, 2, 4, 5, 7, 9, 11),
    "minor": (0, 2, 3, 5, 7, 8, 10),
    "dorian": (0, 2, 3, 5, 7, 9, 10),
    "phrygian": (0, 1, 3, 5, 7, 8, 10),
}
_QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "sus4": (0, 5, 7),
    "6": (0, 4, 7, 9),
    "m6": (0, 3, 7, 9),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "7sus4": (0, 5, 7, 10),
    "m7b5": (0, 3, 6, 10),
    "dim7": (0, 3, 6, 9),
    "add9": (0, 4, 7, 14),
    "madd9": (0, 3, 7, 14),
    "9": (0, 4, 7, 10, 14),
    "m9": (0, 3, 7, 10, 14),
    "maj9": (0, 4, 7, 11, 14),
}
"""Semitones above the root: root, third, fifth, and then the rest."""


def _semitones(name: str) -> int:
    return _LETTERS[name[0]] + {"": 0, "#": 1, "b": -1}[name[1:]]


def pitch_of(note: str) -> int:
    if not (found := re.fullmatch(_NAME + r"(\d)", note)):
        raise ValueError(f"{quoted(note)} is not a note, such as F#4.")
    return _semitones(found[1]) + 12 * (int(found[2]) + 1)


def hertz(pitch: float) -> float:
    return float(440 * 2 ** ((pitch - 69) / 12))


def scale_of(key: str, transpose: int = 0) -> frozenset[int]:
    found = re.fullmatch(_NAME + r" (\w+)", key)
    if not found or found[2] not in _MODES:
        raise ValueError(f"{quoted(key)} is not a key, such as F# minor. The modes are {', '.join(_MODES)}.")
    return frozenset((_semitones(found[1]) + step + transpose) % 12 for step in _MODES[found[2]])


class Chord(NamedTuple):
    tones: tuple[int, ...]
    """Pitch classes: root, third, fifth, and then the rest."""
    bass: int

    @classmethod
    def of(cls, symbol: str, transpose: int = 0) -> "Chord":
        found = re.fullmatch(rf"{_NAME}(\w*)(?:/{_NAME})?", symbol)
        if not found or found[2] not in _QUALITIES:
            raise ValueError(f"{quoted(symbol)} is not a chord, such as Am7 or E/G#.")
        root, bass = (_semitones(name) + transpose for name in (found[1], found[3] or found[1]))
        return cls(tuple((root + step) % 12 for step in _QUALITIES[found[2]]), bass % 12)

    def rubs_against(self, pitch: int, scale: frozenset[int]) -> bool:
        """A semitone above one of its tones does, and so does the key's own form of a tone that it raises."""
        return (pitch - 1) % 12 in self.tones or (pitch + 1) % 12 in set(self.tones) - scale

    def essential(self, voices: int) -> set[int]:
        """The tones that so many voices must cover. The fifth and the root are missed least."""
        root, third, fifth, *rest = self.tones
        return set([third, *rest, fifth, root][:voices])


class Span(NamedTuple):
    """A stretch of one chord. Times are in steps, of which a beat has four."""

    start: int
    end: int
    chord: Chord
    scale: frozenset[int]


def at_or_above(lowest: int, pitch_class: int) -> int:
    return lowest + (pitch_class - lowest) % 12
