"""Draws the rivals' portraits into models/rivals: python -m tools.portraits [NAME ...]"""

import sys

from PIL import Image

from game.race.cast import CAST, FOLDER
from tools.portraits.designs import DESIGNS
from tools.portraits.drawing import draw, place_of
from tools.portraits.sitter import head_middle, posed

PORTRAIT, FACE = 320, 96  # pixels
_FACE_REACH = 0.27  # m from the middle of the helmet


def main(names: list[str]) -> None:
    for name in names or CAST:
        design = DESIGNS[name]()
        picture, (x, y, z) = draw(posed(design), design.backdrop), head_middle(design.trunk)
        left, top = place_of((x + _FACE_REACH, y, z + _FACE_REACH + 0.02))
        right, bottom = place_of((x - _FACE_REACH, y, z - _FACE_REACH + 0.02))
        for suffix, size, box in (("", PORTRAIT, None), ("-face", FACE, (left, top, right, bottom))):
            small = picture.resize((size, size), Image.LANCZOS, box)
            small.save(FOLDER / f"{name}{suffix}.jpg", quality=88, subsampling=0, optimize=True)


if __name__ == "__main__":
    main(sys.argv[1:])
