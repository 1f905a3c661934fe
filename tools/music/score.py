"""What a score's file holds."""

from pathlib import Path
from typing import Literal, NamedTuple

from game.config.spec import Spec, error_at, option, tunable, validate
from game.files.document import Document, read_document
from game.files.errors import InputError

SCORES = Path(__file__).parent / "scores"
RATE = 24000
STEPS_PER_BEAT = 4
DRUMS = "drums"


class Part(Spec):
    stem: Literal["bed", "beat", "drive", "peak"] = option("bed", "The layer that it comes in with.")
    instrument: str = option(..., "One of instruments.yaml, or drums.")
    level: float = tunable(0, -30, 6, "LU", "Its loudness while it plays. The melody is 0.")
    pan: float = tunable(0, -1, 1, "", "From left to right.")
    reverb: float = tunable(0.25, 0, 2, "", "How much goes to the reverb.")
    delay: float = tunable(0, 0, 1, "", "How loud its first echo is.")
    pump: float = tunable(0, 0, 1, "", "How far it dips on each beat, to let the kick through.")
    lowest: str = option("G3", "The bottom of the range for chords and bass figures.")
    voices: int = tunable(4, 3, 5, "", "The notes in a chord.")
    strum: float = tunable(0, 0, 0.1, "s", "From one note of a chord to the next.")


class Section(Spec):
    chords: str = option(..., "Bars between bar lines. The chords in a bar share it equally.")
    key: str = option("", "If it is not the piece's.")
    transpose: int = tunable(0, -12, 12, "semitones", "Moves the whole section.")
    bright: tuple[float, float] = option((0, 0), "Octaves by which every filter is opened: first and last.")
    play: dict[str, str] = option(..., "The phrases of each part. They repeat until the section is full.")


class Score(Spec):
    title: str = option(..., "Its name.")
    style: str = option(..., "In a few words.")
    key: str = option(..., "Such as F# minor.")
    tempo: float = tunable(..., 40, 220, "1/min", "Beats.")
    beats: int = tunable(4, 2, 7, "", "In a bar.")
    swing: float = tunable(0, 0, 0.34, "steps", "How late every second sixteenth comes.")
    reverb_time: float = tunable(1.8, 0.3, 6, "s", "For the reverb to fall by 60 dB.")
    delay_steps: int = tunable(3, 1, 16, "steps", "Between echoes.")
    loops: bool = option(True, "False for a sting.")
    form: str = option(..., "The sections in order.")
    parts: dict[str, Part] = option(..., "Who plays.")
    phrases: dict[str, str] = option(..., "What they play.")
    sections: dict[str, Section] = option(..., "When they play it.")

    @property
    def bar_steps(self) -> int:
        return self.beats * STEPS_PER_BEAT

    @property
    def bar_frames(self) -> int:
        return round(RATE * 60 * self.beats / self.tempo)

    def frame_of(self, step: int) -> int:
        return round((step + self.swing * (step % 2)) * self.bar_frames / self.bar_steps)


class ScoreFile(NamedTuple):
    score: Score
    document: Document

    @classmethod
    def read(cls, path: Path) -> "ScoreFile":
        document = read_document(path)
        return cls(validate(Score, [document]), document)

    def error(self, cause: object, *keys: str) -> InputError:
        return error_at([self.document], keys, f"{'.'.join(keys)}: {cause}")
