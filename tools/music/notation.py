"""Reads a phrase: a line of notes, or a grid of drums."""

import math
import re
from typing import NamedTuple

from game.files.errors import quoted
from tools.music.drums import KIT
from tools.music.theory import pitch_of

FIGURES = "xrofltsn12345678"
"""Letters that take their pitch from the chord of the moment."""
_TOKEN = re.compile(r"([^:!?']+)(?::(\d+))?([!?]?)('?)")
_ACCENTS = {"!": 1.0, "": 0.8, "?": 0.5}
_STROKES = {"X": 1.0, "x": 0.72, "o": 0.36}


class Mark(NamedTuple):
    """A note as it is written. Times are in steps."""

    start: int
    length: int
    what: int | str
    """A pitch, a figure's letter, or a drum."""
    velocity: float
    short: bool = False


class Phrase(NamedTuple):
    marks: list[Mark]
    length: int


def read_notes(text: str, bar_steps: int) -> Phrase:
    """A note keeps the length of the one before it, unless it has its own."""
    marks: list[Mark] = []
    time, length = 0, 4
    for number, bar in enumerate(text.split("|"), 1):
        for token in bar.split():
            if not (found := _TOKEN.fullmatch(token)) or (found[2] and not int(found[2])):
                raise ValueError(f"{quoted(token)} in bar {number} is not a note and length, such as F#4:2.")
            what, length = found[1], int(found[2] or length)
            if what == "~":
                if not marks or marks[-1].start + marks[-1].length != time:
                    raise ValueError(f"the tie in bar {number} has no note before it.")
                marks[-1] = marks[-1]._replace(length=marks[-1].length + length)
            elif what != ".":
                figure = len(what) == 1 and what in FIGURES
                sound = what if figure else pitch_of(what)
                marks.append(Mark(time, length, sound, _ACCENTS[found[3]], bool(found[4])))
            time += length
        if time != number * bar_steps:
            raise ValueError(f"bar {number} has {time - (number - 1) * bar_steps} steps, not {bar_steps}.")
    return Phrase(marks, time)


def read_drums(text: str, bar_steps: int) -> Phrase:
    """Each drum's name is followed by its grid. A grid repeats to the end of the phrase."""
    words = text.split()
    if not words or len(words) % 2:
        raise ValueError("should be pairs of a drum and its grid, such as: kick x...")
    rows = [(drum, grid.replace("|", "")) for drum, grid in zip(words[::2], words[1::2], strict=True)]
    length = bar_steps * math.ceil(max(len(grid) for _, grid in rows) / bar_steps)
    marks = []
    for drum, grid in rows:
        if drum not in KIT:
            raise ValueError(f"{quoted(drum)} is not a drum. The drums are {', '.join(KIT)}.")
        if not grid or set(grid) - {*_STROKES, "."} or length % len(grid):
            raise ValueError(
                f"the grid of {drum} should be made of X, x, o and ., and divide {length} steps."
            )
        strokes = enumerate(grid * (length // len(grid)))
        marks += [Mark(step, 1, drum, _STROKES[stroke]) for step, stroke in strokes if stroke != "."]
    return Phrase(marks, length)
