"""The pictures that come with the game, as textures for a canvas."""

from functools import cache
from pathlib import Path

from panda3d.core import SamplerState, Texture

from game.files.paths import panda_path


def blank_picture() -> Texture:
    texture = Texture()
    texture.minfilter = SamplerState.FT_linear_mipmap_linear
    texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp
    return texture


@cache
def shipped_picture(path: Path) -> Texture | None:
    texture = blank_picture()
    return texture if path.is_file() and texture.read(panda_path(path)) else None
