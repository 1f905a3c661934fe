"""Lays a score's sections end to end, and gives every note of every part its time and pitch."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from game.files.errors import quoted, suggestion
from tools.music.notation import Mark, Phrase, read_drums, read_notes
from tools.music.score import DRUMS, ScoreFile, Section
from tools.music.theory import Chord, Span, at_or_above, pitch_of, scale_of
from tools.music.voicing import Voicing, lead_voices

_PUSH = 2
"""A note that starts this few steps before a chord, and lasts into it, belongs to that chord."""


class Note(NamedTuple):
    """Times are in steps."""

    start: int
    length: int
    sound: int | str
    """A pitch or a drum."""
    velocity: float
    short: bool
    bright: float
    written: bool
    """Whether the score gave its pitch, as it does for a melody."""


class Placed(NamedTuple):
    name: str
    section: Section
    start: int
    end: int


class Arrangement:
    def __init__(self, file: ScoreFile) -> None:
        self.file, self.score = file, file.score
        self.spans: list[Span] = []
        self.sections: list[Placed] = []
        for name in self.score.form.split():
            self._place(name)
        self.steps = self.sections[-1].end
        self.bars = self.steps // self.score.bar_steps
        self._starts = [span.start for span in self.spans]
        marks = {part: list(self._marks(part)) for part in self.score.parts}
        self._melody = [
            mark
            for name, part in self.score.parts.items()
            for mark, _ in marks[name]
            if part.stem == "bed" and isinstance(mark.what, int)
        ]
        self.voicings: dict[str, list[Voicing]] = {}
        """For each part that plays chords, a voicing for each span."""
        self.notes = {
            part: [note for mark, bright in marks[part] for note in self._notes(part, mark, bright)]
            for part in marks
        }

    def span_at(self, start: int, length: int) -> int:
        return bisect_right(self._starts, start + min(_PUSH, length - 1)) - 1

    def _place(self, name: str) -> None:
        score, start = self.score, self.spans[-1].end if self.spans else 0
        if name not in score.sections:
            raise self.file.error(
                f"there is no section {quoted(name)}. {suggestion(name, score.sections)}", "form"
            )
        section, time = score.sections[name], start
        for part in section.play.keys() - score.parts.keys():
            cause = f"there is no such part. {suggestion(part, score.parts)}"
            raise self.file.error(cause, "sections", name, "play", part)
        try:
            scale = scale_of(section.key or score.key, section.transpose)
        except ValueError as error:
            raise self.file.error(error, *(("sections", name, "key") if section.key else ("key",))) from None
        try:
            for bar in map(str.split, section.chords.split("|")):
                if not bar or score.bar_steps % len(bar):
                    raise ValueError(f"{len(bar)} chords cannot share a bar.")
                for symbol in bar:
                    end = time + score.bar_steps // len(bar)
                    self.spans.append(Span(time, end, Chord.of(symbol, section.transpose), scale))
                    time = end
        except ValueError as error:
            raise self.file.error(error, "sections", name, "chords") from None
        self.sections.append(Placed(name, section, start, time))

    def _phrase(self, name: str, part: str, section: str) -> Phrase:
        score = self.score
        if name == "rest":
            return Phrase([], score.bar_steps)
        if name not in score.phrases:
            cause = f"there is no phrase {quoted(name)}. {suggestion(name, score.phrases)}"
            raise self.file.error(cause, "sections", section, "play", part)
        read = read_drums if score.parts[part].instrument == DRUMS else read_notes
        try:
            return read(score.phrases[name], score.bar_steps)
        except ValueError as error:
            raise self.file.error(error, "phrases", name) from None

    def _marks(self, part: str) -> Iterator[tuple[Mark, float]]:
        """With how bright each is."""
        for name, section, start, end in self.sections:
            marks: list[Mark] = []
            length, shift, harmony = 0, section.transpose, False
            for word in section.play.get(part, "rest").split():
                if re.fullmatch(r"[+-]\d+", word):
                    shift += int(word)
                elif word == "harmony":
                    harmony = True
                else:
                    found = re.fullmatch(r"(.+)\*(\d+)", word)
                    together = [
                        self._phrase(each, part, name) for each in (found[1] if found else word).split("+")
                    ]
                    for _ in range(int(found[2]) if found else 1):
                        marks += [m._replace(start=m.start + length) for each in together for m in each.marks]
                        length += max(each.length for each in together)
            if not length or (end - start) % length:
                steps = self.score.bar_steps
                cause = f"{length // steps} bars do not go into the section's {(end - start) // steps}."
                raise self.file.error(cause, "sections", name, "play", part)
            first, last = section.bright
            for repeat in range(start, end, length):
                for mark in marks:
                    mark = mark._replace(start=mark.start + repeat)
                    if isinstance(mark.what, int):
                        pitch = mark.what + shift
                        mark = mark._replace(what=self._second_voice(mark, pitch) if harmony else pitch)
                    yield mark, first + (last - first) * (mark.start - start) / (end - start)

    def _second_voice(self, mark: Mark, pitch: int) -> int:
        """A third, fourth or sixth below: on the chord where the melody is, and else on the scale."""
        _, _, chord, scale = self.spans[self.span_at(mark.start, mark.length)]
        passing = {tone for tone in scale if not chord.rubs_against(tone, scale)}
        on_the_chord = pitch % 12 in chord.tones or mark.length > 2
        for allowed in (set(chord.tones) if on_the_chord else set(), passing | set(chord.tones)):
            for interval in (3, 4, 5, 8, 9):
                if (pitch - interval) % 12 in allowed:
                    return pitch - interval
        return pitch - 12

    def _voicings(self, name: str) -> list[Voicing]:
        if name not in self.voicings:
            part = self.score.parts[name]
            melody: list[list[tuple[int, int]]] = [[] for _ in self.spans]
            for mark in self._melody:
                melody[self.span_at(mark.start, mark.length)].append((int(mark.what), mark.length))
            self.voicings[name] = lead_voices(self.spans, pitch_of(part.lowest), part.voices, melody)
        return self.voicings[name]

    def _notes(self, part: str, mark: Mark, bright: float) -> Iterator[Note]:
        start, end = mark.start, mark.start + mark.length
        if isinstance(mark.what, int) or self.score.parts[part].instrument == DRUMS:
            yield Note(
                start, mark.length, mark.what, mark.velocity, mark.short, bright, isinstance(mark.what, int)
            )
            return
        # A figure that is held over a change of chord changes with it.
        while start < end:
            index = self.span_at(start, end - start)
            until = min(self.spans[index].end, end)
            try:
                pitches = self._figure(part, mark.what, index)
            except ValueError as error:
                raise self.file.error(error, "parts", part, "lowest") from None
            yield from (
                Note(start, until - start, pitch, mark.velocity, mark.short, bright, False)
                for pitch in pitches
            )
            start = until

    def _figure(self, part: str, letter: str, index: int) -> Voicing:
        if letter == "x":
            return self._voicings(part)[index]
        if letter.isdigit():
            voicing = self._voicings(part)[index]
            # Numbers past the top voice go on up through the chord.
            tones = {pitch % 12 for pitch in voicing}
            above = [pitch for pitch in range(voicing[-1] + 2, 128) if pitch % 12 in tones]
            return ((*voicing, *above)[int(letter) - 1],)
        chord, lowest = self.spans[index].chord, pitch_of(self.score.parts[part].lowest)
        bass = at_or_above(lowest, chord.bass)
        if letter == "n":
            return (at_or_above(lowest, self.spans[(index + 1) % len(self.spans)].chord.bass) - 1,)
        root, third, fifth, *rest = chord.tones
        tone = {"r": chord.bass, "o": chord.bass, "t": third, "s": [*rest, root][0]}.get(letter, fifth)
        if letter == "l":
            return (at_or_above(lowest, root if chord.bass == tone else tone),)
        return (bass if letter == "r" else at_or_above(bass + 1, tone),)
