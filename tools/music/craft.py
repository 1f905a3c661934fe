"""Finds in an arrangement what a teacher of harmony would mark."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from tools.music.arrangement import Arrangement, Note
from tools.music.score import STEPS_PER_BEAT
from tools.music.voicing import parallels

_WIDEST_LEAP = 12
_WIDEST_VOICE_STEP = 7


def faults(piece: Arrangement) -> Iterator[str]:
    def place(part: str, step: int) -> str:
        name, _, start, _ = next(each for each in piece.sections if step < each.end)
        return f"{name}, bar {(step - start) // piece.score.bar_steps + 1}, {part}"

    for part, notes in piece.notes.items():
        melody = sorted((note for note in notes if note.written), key=lambda note: note.start)
        for note, after in zip(melody, [*melody[1:], None], strict=False):
            if fault := _melody_fault(piece, note, after):
                yield f"{place(part, note.start)}: {fault}"
    for part, voicings in piece.voicings.items():
        for (old, before), (new, after) in pairwise(zip(piece.spans, voicings, strict=True)):
            if parallels(np.array([before]), np.array([after]), (old.chord.bass, new.chord.bass)).any():
                yield f"{place(part, new.start)}: parallel fifths or octaves"
            if np.abs(np.subtract(before, after)).max() > _WIDEST_VOICE_STEP:
                yield f"{place(part, new.start)}: a voice leaps"


def _melody_fault(piece: Arrangement, note: Note, after: Note | None) -> str | None:
    index, pitch, end = piece.span_at(note.start, note.length), int(note.sound), note.start + note.length
    leap = abs(int(after.sound) - pitch) if after and after.start == end else None
    if leap and leap > _WIDEST_LEAP:
        return "a leap of more than an octave"
    for start, until, chord, scale in piece.spans[index:]:
        held = min(end, until) - max(note.start, start)
        if held <= 0:
            break
        if pitch % 12 in (*chord.tones, chord.bass):
            continue
        if pitch % 12 not in scale:
            return "a note that is in neither the key nor the chord"
        if chord.rubs_against(pitch, scale) and (held >= STEPS_PER_BEAT or leap is None or leap > 2):
            return "a semitone against the chord that is held, or not resolved by step"
    return None
