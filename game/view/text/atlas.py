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
_WIDTH, _FIRST_HEIGHT, _MOST_HEIGHT = 2048, 512, 8192  # In the end, room for about 6,000 Chinese characters.


@dataclass(frozen=True, eq=False)
class Glyph:
    advance: float
    box: tuple[float, ...] = ()
    """Left, bottom, right and top in ems; empty for a space."""
    uv: tuple[int, ...] = ()
    """In texels, which stay true when the atlas grows."""
    is_digit: bool = False


class Atlas:
    """Filled in rows, from the bottom left. It doubles its height when it is full."""

    def __init__(self) -> None:
        self.texture = Texture("glyphs")
        self.texture.minfilter = self.texture.magfilter = SamplerState.FT_linear
        self._resize(_FIRST_HEIGHT, b"")
        self._x = self._y = self._top = 1

    def _resize(self, height: int, content: bytes) -> None:
        self.texture.setup_2d_texture(_WIDTH, height, Texture.T_unsigned_byte, Texture.F_red)
        self.texture.set_ram_image(content.ljust(_WIDTH * height, b"\0"))
        self.texture.keep_ram_image = True

    def add(self, field: NDArray[np.uint8]) -> tuple[int, ...] | None:
        """Takes the bottom row first. Returns its place in the texture, or None if that is full."""
        height, width = field.shape
        x, y = (self._x, self._y) if self._x + width < _WIDTH else (1, self._top)
        if y + height >= _MOST_HEIGHT or x + width >= _WIDTH:
            return None
        while y + height >= self.texture.get_y_size():
            self._resize(2 * self.texture.get_y_size(), self.texture.get_ram_image().get_data())
        image: Any = self.texture.modify_ram_image()
        np.frombuffer(image, np.uint8).reshape(-1, _WIDTH)[y : y + height, x : x + width] = field
        self._x, self._y, self._top = x + width + 1, y, max(self._top, y + height + 1)
        return x, y, x + width, y + height


@cache
def atlas() -> Atlas:
    return Atlas()
