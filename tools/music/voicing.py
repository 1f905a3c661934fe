"""Voice leading: the way through a piece's chords on which the voices move least, and break no rule."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations, pairwise

import numpy as np
from numpy.typing import NDArray

from tools.music.theory import Chord, Span

_RANGE = 19  # semitones
_WIDEST_GAP = 9
_MUDDY_BELOW = 57
_PARALLEL_COST, _RUB_COST, _SEMITONE_COST, _DRIFT_COST = 30.0, 1.5, 3.0, 0.25

Voicing = tuple[int, ...]
Voicings = NDArray[np.int64]
"""A row for each."""


@cache
def _candidates(chord: Chord, lowest: int, voices: int) -> Voicings:
    def sounds_well(notes: Voicing) -> bool:
        steps = list(pairwise(notes))
        return (
            {note % 12 for note in notes} >= chord.essential(voices)
            and all(high - low <= _WIDEST_GAP for low, high in steps)
            and all(high - low >= 3 for low, high in steps if low < _MUDDY_BELOW)
            and notes[-1] - notes[-2] > 1
            and all(high - low != 13 for low, high in combinations(notes, 2))
        )

    pitches = [pitch for pitch in range(lowest, lowest + _RANGE + 1) if pitch % 12 in chord.tones]
    found = list(filter(sounds_well, combinations(pitches, voices)))
    if not found:
        raise ValueError(f"a chord has no voicing in {voices} voices in this range.")
    return np.array(found)


def parallels(before: Voicings, after: Voicings, basses: tuple[int, int]) -> NDArray[np.int64]:
    """For each pair of voicings: the fifths and octaves that move in parallel, among the voices and between
    the top one and the bass."""
    old, new = before[:, None, :], after[None, :, :]
    count = np.zeros((len(before), len(after)), np.int64)
    for low, high in combinations(range(before.shape[1]), 2):
        was, now = (old[..., high] - old[..., low]) % 12, (new[..., high] - new[..., low]) % 12
        count += (was == now) & (was % 7 == 0) & (old[..., low] != new[..., low])
    was, now = (old[..., -1] - basses[0]) % 12, (new[..., -1] - basses[1]) % 12
    return count + ((was == now) & (was % 7 == 0) & (basses[0] != basses[1]))


def _own_cost(options: Voicings, lowest: int, melody: Sequence[tuple[int, int]]) -> NDArray[np.float64]:
    cost = _DRIFT_COST * np.abs(options.mean(axis=1) - lowest - _RANGE / 2)
    cost += _SEMITONE_COST * (np.diff(options) == 1).sum(axis=1)
    for pitch, steps in melody:
        cost += _RUB_COST * steps * np.isin(pitch - options, (-1, 1, 13)).sum(axis=1)
    return np.asarray(cost)


def lead_voices(
    spans: Sequence[Span], lowest: int, voices: int, melody: Sequence[Sequence[tuple[int, int]]]
) -> list[Voicing]:
    """`melody` has, for each span, the pitches that sound over it and their lengths."""
    options = [_candidates(span.chord, lowest, voices) for span in spans]
    total, choices = _own_cost(options[0], lowest, melody[0]), []
    for index in range(1, len(spans)):
        before, after = options[index - 1], options[index]
        cost = total[:, None] + np.abs(before[:, None] - after[None]).sum(axis=2)
        cost += _PARALLEL_COST * parallels(
            before, after, (spans[index - 1].chord.bass, spans[index].chord.bass)
        )
        choices.append(cost.argmin(axis=0))
        total = cost.min(axis=0) + _own_cost(after, lowest, melody[index])
    path = [int(total.argmin())]
    for best in reversed(choices):
        path.append(int(best[path[-1]]))
    return [tuple(map(int, each[chosen])) for each, chosen in zip(options, reversed(path), strict=True)]
