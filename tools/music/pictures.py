"""Draws a piece: its piano roll, its spectrogram, and the level of each number of layers."""

from itertools import accumulate
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure
from scipy.signal import spectrogram

from game.audio.music.pieces import PieceIndex
from tools.music.arrangement import Arrangement
from tools.music.drums import KIT
from tools.music.measures import decode
from tools.music.score import RATE

_MARKS = (50, 100, 200, 500, 1000, 2000, 5000, 10000)


def draw(piece: Arrangement, folder: Path, path: Path) -> None:
    score, figure = piece.score, Figure((20, 13), layout="constrained")
    roll, spectrum, levels = figure.subplots(3, sharex=True, height_ratios=(5, 3.5, 1.2))
    for index, (name, notes) in enumerate(piece.notes.items()):
        # The drums go under the lowest note.
        rows = [
            list(KIT).index(note.sound) + 5 if isinstance(note.sound, str) else note.sound for note in notes
        ]
        starts = np.array([note.start for note in notes]) / score.bar_steps
        ends = starts + np.array([note.length - 0.3 for note in notes]) / score.bar_steps
        width = 4 if any(note.written for note in notes) else 2
        roll.hlines(np.add(rows, index * 0.03), starts, ends, f"C{index}", lw=width, alpha=0.8, label=name)
    for name, _, start, _ in piece.sections:
        roll.axvline(start / score.bar_steps, color="grey", lw=0.5)
        roll.text(start / score.bar_steps, 1, name)
    roll.set(
        title=f"{score.title}: {score.style}, {score.key}, {score.tempo:g}", xlim=(0, piece.bars), ylim=0
    )
    roll.legend(ncols=len(piece.notes), loc="upper center")
    mixes = [mix[:, : PieceIndex.read(folder).frames] for mix in accumulate(decode(folder))]
    hertz, _, power = spectrogram(mixes[-1].mean(axis=0), RATE, "hann", 2048, 0)
    # Tilted, so that pink noise would look even.
    bands = np.geomspace(35, RATE / 2, 400)
    picture = 10 * np.log10(power[np.searchsorted(hertz, bands)] * bands[:, None] + 1e-12)
    edges = (0, piece.bars, *np.log2(bands[[0, -1]]))
    spectrum.imshow(picture, "magma", aspect="auto", vmin=-60, vmax=-12, origin="lower", extent=edges)
    spectrum.set(yticks=np.log2(_MARKS), yticklabels=_MARKS, ylabel="Hz")
    for mix in mixes:
        levels.stairs(
            10 * np.log10((mix**2).reshape(2, piece.bars, -1).mean(axis=(0, 2)) + 1e-9), baseline=None
        )
    levels.set(xlabel="Bars", ylabel="dB", ylim=(-34, -14))
    path.parent.mkdir(parents=True, exist_ok=True)
    figure.savefig(path, dpi=70)
