"""Decodes a model's images. panda3d-gltf would limit no size, and go on with one that is damaged."""

from pathlib import Path
from typing import Any

from panda3d.core import PNMImage, PNMImageHeader, SamplerState, StringStream, Texture

from game.files.errors import InputError, quoted

_MAX_SIDE = 16384  # pixels
_WRAPS: dict[int | None, Any] = {33071: SamplerState.WM_clamp, 33648: SamplerState.WM_mirror}


def decode_texture(
    model: Path, name: str, content: bytes, wrap_u: int | None, wrap_v: int | None, is_pixelated: bool
) -> Texture:
    """The wraps are as glTF numbers them."""
    header, pixels, named = PNMImageHeader(), PNMImage(), f"its texture {quoted(name)}"
    is_image = header.read_header(StringStream(content), name, report_unknown_type=False)
    if is_image and max(header.get_x_size(), header.get_y_size()) > _MAX_SIDE:
        raise InputError(model, f"{named} is beyond the limit of {_MAX_SIDE} pixels a side.")
    if not (is_image and pixels.read(StringStream(content), name)):
        raise InputError(model, f"{named} cannot be read. Save it as PNG or JPEG.")
    texture = Texture(name)
    texture.load(pixels)
    texture.set_minfilter(SamplerState.FT_linear_mipmap_linear)
    if is_pixelated:
        texture.set_magfilter(SamplerState.FT_nearest)
    texture.wrap_u, texture.wrap_v = (_WRAPS.get(each, SamplerState.WM_repeat) for each in (wrap_u, wrap_v))
    return texture
