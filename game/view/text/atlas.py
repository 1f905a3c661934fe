"""The one texture that holds every glyph, as a distance field."""

from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from panda3d.core import SamplerState, Texture

PIXELS_PER_EM = 44
FIELD_WIDTH = 8 / PIXELS_PER_EM
"""Of the distance field from 0 to 1, in ems."""
_SIDE = 2048  # Room for about 1,400 Chinese characters.


@dataclass(frozen=True, eq=False)
class Glyph:
    advance: float
    box: tuple[float, ...] = ()
    """Left, bottom, right and top in ems; empty for a space."""
    uv: tuple[float, ...] = ()
    is_digit: bool = False


class Atlas:
    """Filled in rows, from the bottom left."""

    def __init__(self) -> None:
        self.texture = Texture("glyphs")
        self.texture.setup_2d_texture(_SIDE, _SIDE, Texture.T_unsigned_byte, Texture.F_red)
        self.texture.minfilter = self.texture.magfilter = SamplerState.FT_linear
        self.texture.set_ram_image(bytes(_SIDE * _SIDE))
        self.texture.keep_ram_image = True
        self._x = self._y = self._top = 1

    def add(self, field: NDArray[np.uint8]) -> tuple[float, ...] | None:
        """Takes the bottom row first. Returns its place in the texture, or None if that is full."""
        height, width = field.shape
        x, y = (self._x, self._y) if self._x + width < _SIDE else (1, self._top)
        if y + height >= _SIDE or x + width >= _SIDE:
            return None
        image: Any = self.texture.modify_ram_image()
        np.frombuffer(image, np.uint8).reshape(_SIDE, _SIDE)[y : y + height, x : x + width] = field
        self._x, self._y, self._top = x + width + 1, y, max(self._top, y + height + 1)
        return x / _SIDE, y / _SIDE, (x + width) / _SIDE, (y + height) / _SIDE


@cache
def atlas() -> Atlas:
    return Atlas()
