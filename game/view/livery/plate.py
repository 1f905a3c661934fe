"""What lies over a blank number plate: a dark rim, a blue band at the left, and the letters."""

from functools import lru_cache

import numpy as np

from game.view.livery.sprites import Sprite, lettering

_ASPECT, _LETTERS_WIDTH, _LETTERS_HEIGHT, _MOST_CONDENSED = 3, 0.73, 0.54, 0.55
_INK, _BAND = (18, 20, 30, 255), (33, 77, 173, 255)


@lru_cache(maxsize=32)
def plate_sprite(text: str, height: int) -> Sprite:
    """It has no margin, and is so many texels high."""
    letters, width = lettering(text, False), _ASPECT * height
    u, v = np.meshgrid(*((np.arange(count, dtype=np.float32) + 0.5) / count for count in (width, height)))
    # The lettering's texels across the plate and up it. Long text is first condensed, and then made smaller.
    across = max(letters.width / _LETTERS_WIDTH, letters.height / _LETTERS_HEIGHT * _ASPECT)
    up = max(letters.height / _LETTERS_HEIGHT, across / _ASPECT * _MOST_CONDENSED)
    rows, columns = letters.pixels.shape
    at = (u - 0.542) * 2 * across / columns, (v - 0.5) * 2 * up / rows
    ink = letters.seen_at(*at, across / width, bolder=0.4)[..., 3]
    rim = (abs(u - 0.5) > 0.485) | (abs(v - 0.5) > 0.455)
    ink = np.maximum(ink, rim)[..., None]
    pixels = ink * _INK + (1 - ink) * (u < 0.11)[..., None] * _BAND
    return Sprite(pixels.astype(np.uint8), height, width)
