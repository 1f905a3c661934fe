"""Measures a piece's files."""

from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

import numpy as np
import soundfile
from scipy.signal import resample_poly

from game.audio.clip import Signal
from game.audio.music.pieces import OVERLAP, PieceIndex
from tools.music.mixing import loudness
from tools.music.score import RATE


class Figures(NamedTuple):
    seconds: float
    megabytes: float
    loudness: list[float]
    """LUFS with each number of layers."""
    peak: float
    """dB between the samples too, with any number of layers."""
    seam: float
    """dB by which the stems' ends differ from their starts, against the sound there. Coding noise is -15."""
    width: float
    """dB of the difference between left and right, against their sum."""


def decode(folder: Path) -> list[Signal]:
    """Each stem as left and right rows, or as one row."""
    paths = [folder / f"{stem}.ogg" for stem in PieceIndex.read(folder).stems]
    return [
        np.ascontiguousarray(soundfile.read(path, dtype="float32", always_2d=True)[0].T) for path in paths
    ]


def true_peak(sound: Signal) -> float:
    """In dB. Only the stretches around the highest samples need a closer look."""
    sizes = np.abs(sound).max(axis=0)
    near = np.unique(np.flatnonzero(sizes > 0.7 * sizes.max()) // 64 * 64)
    stretches = np.pad(sound, ((0, 0), (32, 96)))[:, near[:, None] + np.arange(128)]
    return float(20 * np.log10(np.abs(resample_poly(stretches, 4, 1, axis=2)[..., 128:384]).max()))


def _ratio(part: Signal, whole: Signal) -> float:
    return float(10 * np.log10(np.sum(part**2) / np.sum(whole**2)))


def measure(folder: Path) -> Figures:
    piece, mixes = PieceIndex.read(folder), list(accumulate(decode(folder)))
    full = mixes[-1]
    start, end = full[:, :OVERLAP], full[:, piece.frames :]
    return Figures(
        seconds=piece.frames / RATE,
        megabytes=sum(path.stat().st_size for path in folder.iterdir()) / 1e6,
        loudness=[loudness(mix) for mix in mixes],
        peak=max(map(true_peak, mixes)),
        seam=_ratio(end - start, start) if piece.loops else -np.inf,
        width=_ratio(full[0] - full[1], full[0] + full[1]),
    )
