"""Writes a rendered piece as the game reads it."""

import hashlib
import io
import json
from pathlib import Path

import numpy as np
import soundfile

from game.audio.clip import Signal
from game.audio.music.pieces import INDEX, OVERLAP, PieceIndex
from game.files.storage import write_atomically
from tools.music.arrangement import Arrangement
from tools.music.instruments import instruments
from tools.music.mixing import MONO_STEM
from tools.music.score import RATE

_QUALITY = {"bed": 0.25, "beat": 0.2, "drive": 0.05, "peak": 0.1}
"""Of Vorbis, from 0 to 1. The later layers are always heard behind the others."""
_BLOCK = 1 << 15
"""libsndfile puts what it is given on the stack, and overflows it with a whole piece."""


def fingerprint(piece: Arrangement) -> str:
    """Changes with the score and its instruments, so that a test can tell that a piece is out of date."""
    voices = [instruments().get(part.instrument) for part in piece.score.parts.values()]
    specs = [each.model_dump_json() for each in (piece.score, *voices) if each]
    return hashlib.sha256("".join(specs).encode()).hexdigest()[:16]


def _to_ogg(sound: Signal, quality: float) -> bytes:
    content = io.BytesIO()
    with soundfile.SoundFile(
        content, "w", RATE, len(sound), format="OGG", compression_level=1 - quality
    ) as file:
        for start in range(0, sound.shape[1], _BLOCK):
            file.write(sound[:, start : start + _BLOCK].T)
    return content.getvalue()


def write_stems(folder: Path, piece: PieceIndex, stems: dict[str, Signal], score: str) -> None:
    """`score` is the fingerprint of what they were rendered from."""
    for name, sound in stems.items():
        whole = np.hstack((sound, sound[:, :OVERLAP])) if piece.loops else sound
        write_atomically(
            folder / f"{name}.ogg", _to_ogg(whole[:1] if name == MONO_STEM else whole, _QUALITY[name])
        )
    write_atomically(folder / INDEX, json.dumps(piece._asdict() | {"score": score}) + "\n")


def write_piece(folder: Path, piece: Arrangement, stems: dict[str, Signal]) -> None:
    index = PieceIndex(list(stems), piece.bars, piece.score.bar_frames, piece.score.loops)
    write_stems(folder, index, stems, fingerprint(piece))
