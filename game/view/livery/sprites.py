"""The small image of each layer, and the texture that holds all of one vehicle's."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import accumulate
from typing import Any

import numpy as np
from panda3d.core import SamplerState, Texture

from game.config.looks.colours import Rgb, contrast_to, rgb
from game.config.looks.layer import Layer, Shape
from game.config.looks.pictures import pixels_of
from game.view.livery.shapes import SHAPES
from game.view.text.atlas import FIELD_WIDTH, PIXELS_PER_EM, atlas
from game.view.text.glyphs import glyphs

MARGIN = 8
"""Clear texels round each sprite. livery.glsl reads no level of detail that is coarser than that."""
_FIELD_TEXELS = FIELD_WIDTH * PIXELS_PER_EM
_SHAPE_HEIGHT = 96
_CAPITALS = 0.7  # ems high
_LONGEST_TEXT, _SHEET_WIDTH = 40, 512  # ems; texels
_MOST_RARE_LETTERS = 300
_rare_letters: set[str] = set()


@dataclass(frozen=True, eq=False)
class Sprite:
    pixels: np.ndarray
    """Bytes, from the bottom row up: a distance field, or four channels with the alpha multiplied in."""
    height: float
    """How many texels the layer's `size` is. They lie in the middle."""
    width: float

    def seen_at(self, u: np.ndarray, v: np.ndarray, span: float, bolder: float = 0.0) -> np.ndarray:
        """Four channels from 0 to 1, at places from -1 to 1, `span` texels apart. A field is white."""
        pixels, step = self.pixels.astype(np.float32) / 255, min(int(span), MARGIN // 2)
        if step > 1 and pixels.ndim == 3:
            for axis in (0, 1):
                pixels = np.mean([np.roll(pixels, at - step // 2, axis) for at in range(step)], axis=0)
        rows, columns = pixels.shape[:2]
        x, y = (np.clip((at + 1) / 2 * size - 0.5, 0, size - 1.001) for at, size in ((u, columns), (v, rows)))
        first, flat = y.astype(int) * columns + x.astype(int), pixels.reshape(rows * columns, -1)
        across, up = (x % 1)[..., None], (y % 1)[..., None]
        lower, upper = (flat[at] * (1 - across) + flat[at + 1] * across for at in (first, first + columns))
        found = lower * (1 - up) + upper * up
        if pixels.ndim == 2:
            found = np.clip(0.5 + ((found - 0.5) * _FIELD_TEXELS + bolder) / min(span, MARGIN / 2), 0, 1)
        return np.broadcast_to(found, (*first.shape, 4))


def sprite_of(layer: Layer) -> Sprite:
    """Of any kind but a stripe."""
    if layer.kind == "picture":
        return _picture(layer.picture)
    return lettering(layer.text, True) if layer.kind == "text" else _shape(layer.shape)


def half_size(layer: Layer) -> tuple[float, float]:
    """Metres from its middle to its right and to its top, before it is turned. A stripe has no ends."""
    if layer.kind == "stripe":
        return math.inf, layer.size / 2
    sprite = sprite_of(layer)
    return layer.size * layer.stretch * sprite.width / sprite.height / 2, layer.size / 2


def colour_of(layer: Layer, body: str) -> Rgb:
    return rgb(contrast_to(body) if layer.colour == "contrast" else layer.colour)


def preview_of(layer: Layer, body: str) -> np.ndarray:
    """For a menu: rows of red, green, blue and alpha bytes, from the top down. `body` is not `stock`."""
    way = -1 if layer.flipped else 1
    if layer.kind == "picture":
        return pixels_of(layer.picture)[:, ::way]
    if layer.kind == "stripe":
        rows = np.arange(-24, 24) + 0.5
        field = np.tile(255 * (abs((rows + 8) % 16 - 8) < 4 if layer.repeat else abs(rows) < 9), (64, 1)).T
    else:
        field = sprite_of(layer).pixels[::-1, ::way]
    colour = np.broadcast_to(np.array(colour_of(layer, body)) * 255, (*field.shape, 3))
    return np.dstack([colour, np.clip((field - 127.5) * _FIELD_TEXELS + 127.5, 0, 255)]).astype(np.uint8)


@cache
def _shape(shape: Shape) -> Sprite:
    (aspect, distance), half = SHAPES[shape], _SHAPE_HEIGHT // 2
    reaches = math.ceil(aspect * half) + MARGIN, half + MARGIN
    x, y = ((np.arange(-reach, reach, dtype=np.float32) + 0.5) / half for reach in reaches)
    field = np.clip(0.5 + distance(x[None], y[:, None]) * half / _FIELD_TEXELS, 0, 1)
    return Sprite((field * 255).round().astype(np.uint8), _SHAPE_HEIGHT, aspect * _SHAPE_HEIGHT)


@lru_cache(maxsize=32)
def _picture(picture: str) -> Sprite:
    pixels = pixels_of(picture)[::-1]
    padded = np.pad(pixels, ((MARGIN,), (MARGIN,), (0,))).astype(np.float32)
    # Filtering would otherwise draw the colour of clear texels into the edges.
    padded[..., :3] *= padded[..., 3:] / 255
    return Sprite(padded.round().astype(np.uint8), *pixels.shape[:2])


@lru_cache(maxsize=128)
def lettering(text: str, heavy: bool) -> Sprite:
    """One line, whose `height` is that of its capitals."""
    line, sheet = glyphs("".join(map(_if_there_is_room, text)), heavy), atlas().texture
    starts = [0.0, *accumulate(glyph.advance for glyph in line)]
    # A slanted or an accented letter reaches beyond its place.
    width, beside = min(max(starts[-1], 0.3), _LONGEST_TEXT), 0.2 + MARGIN / PIXELS_PER_EM
    field = np.zeros(np.ceil(np.add((1.2, width), 2 * beside) * PIXELS_PER_EM).astype(int), np.uint8)
    baseline = len(field) / 2 - _CAPITALS / 2 * PIXELS_PER_EM
    image: Any = sheet.get_ram_image()
    letters = np.frombuffer(image, np.uint8).reshape(sheet.get_y_size(), -1)
    for glyph, start in zip(line, starts, strict=False):
        if glyph.box:
            left, bottom, right, top = glyph.uv
            x, y = (beside + start + glyph.box[0]) * PIXELS_PER_EM, baseline + glyph.box[1] * PIXELS_PER_EM
            _lay_over(field, letters[bottom:top, left:right], round(x), round(y))
    inner = field[MARGIN:-MARGIN, MARGIN:-MARGIN]
    return Sprite(np.pad(inner, MARGIN), _CAPITALS * PIXELS_PER_EM, width * PIXELS_PER_EM)


def _if_there_is_room(letter: str) -> str:
    """The menus draw from the same atlas, and other people's liveries must not fill it."""
    if not letter.isascii() and len(_rare_letters) < _MOST_RARE_LETTERS:
        _rare_letters.add(letter)
    return letter if letter.isascii() or letter in _rare_letters else "?"


def _lay_over(field: np.ndarray, letter: np.ndarray, x: int, y: int) -> None:
    letter = letter[max(-y, 0) :, max(-x, 0) :]
    place = field[max(y, 0) :, max(x, 0) :][: letter.shape[0], : letter.shape[1]]
    np.maximum(place, letter[: place.shape[0], : place.shape[1]], out=place)


class Sheet:
    """One texture, filled in rows."""

    def __init__(self) -> None:
        self.texture = Texture("livery")
        self.texture.magfilter = SamplerState.FT_linear
        self.texture.wrap_u = self.texture.wrap_v = SamplerState.WM_clamp
        self.places: dict[Sprite, tuple[float, float, float, float]] = {}
        """Each one's middle, half width and half height in the texture."""

    def hold(self, sprites: Sequence[Sprite]) -> None:
        """It costs nothing if it has just these already."""
        if self.places.keys() == set(sprites):
            return
        width = max(
            min(sum(each.pixels.shape[1] for each in sprites), _SHEET_WIDTH),
            *(each.pixels.shape[1] for each in sprites),
        )
        corners, x, y, height = {}, 0, 0, 0
        for sprite in sorted(dict.fromkeys(sprites), key=lambda each: -len(each.pixels)):
            rows, columns = sprite.pixels.shape[:2]
            x, y = (x, y) if x + columns <= width else (0, height)
            corners[sprite], x, height = (x, y), x + columns, max(height, y + rows)
        image, self.places = np.zeros((height, width, 4), np.uint8), {}
        for sprite, (x, y) in corners.items():
            rows, columns = sprite.pixels.shape[:2]
            image[y : y + rows, x : x + columns] = sprite.pixels.reshape(rows, columns, -1)
            across, up = columns / 2 / width, rows / 2 / height
            self.places[sprite] = x / width + across, y / height + up, across, up
        self._upload(image, SamplerState.FT_linear_mipmap_nearest)

    def hold_only(self, picture: np.ndarray) -> None:
        self.places = {}
        self._upload(picture, SamplerState.FT_linear)

    def _upload(self, image: np.ndarray, minfilter: Any) -> None:
        self.texture.minfilter = minfilter
        self.texture.setup_2d_texture(image.shape[1], len(image), Texture.T_unsigned_byte, Texture.F_rgba8)
        self.texture.set_ram_image(image[..., (2, 1, 0, 3)].tobytes())
