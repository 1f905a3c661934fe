"""Renders and measures the music: python -m tools.music [PIECE ...]"""

import argparse
import sys
from pathlib import Path

from game.audio.music.pieces import MUSIC
from game.files.errors import InputError
from tools.music.arrangement import Arrangement
from tools.music.craft import faults
from tools.music.files import write_piece
from tools.music.measures import measure
from tools.music.mixing import render
from tools.music.pictures import draw
from tools.music.score import SCORES, ScoreFile


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pieces", nargs="*", help="names of scores; all of them if none is given")
    parser.add_argument(
        "--out", type=Path, default=MUSIC, help="a folder for drafts, instead of sounds/music"
    )
    parser.add_argument("--measure", action="store_true", help="only measure what is already rendered")
    parser.add_argument("--pictures", type=Path, metavar="FOLDER", help="draw piano rolls and spectrograms")
    options = parser.parse_args()
    for name in options.pieces or sorted(path.stem for path in SCORES.glob("*.yaml")):
        piece, folder = Arrangement(ScoreFile.read(SCORES / f"{name}.yaml")), options.out / name
        for fault in faults(piece):
            print(f"{name}: {fault}")
        if not options.measure:
            write_piece(folder, piece, render(piece))
        seconds, megabytes, loudness, peak, seam, width = measure(folder)
        by_layer = " ".join(f"{each:.1f}" for each in loudness)
        print(
            f"{name}: {seconds:.1f} s, {megabytes:.2f} MB, {by_layer} LUFS, "
            f"peak {peak:.1f} dB, seam {seam:.0f} dB, width {width:.0f} dB"
        )
        if options.pictures:
            draw(piece, folder, options.pictures / f"{name}.png")


if __name__ == "__main__":
    try:
        main()
    except (InputError, OSError) as error:
        sys.exit(str(error))
