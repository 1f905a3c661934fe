"""A model's images as textures, and the paint that comes nearest to its colour."""

from pathlib import Path
from typing import Any

import numpy as np
from panda3d.core import PNMImage, PNMImageHeader, SamplerState, StringStream, Texture

from game.config.vehicles.vehicle import Paint
from game.files.errors import InputError, quoted
from game.importers.models.materials import CLAMP, MIRROR, NO_MATERIAL, Image
from game.importers.models.meshes import Mesh, Model, face_normals, spots
from game.view.paints import PAINTS

_LARGEST = 16384  # pixels along a side
_SPOTS = 200
_WRAPS: dict[int, Any] = {CLAMP: SamplerState.WM_clamp, MIRROR: SamplerState.WM_mirror}


class Textures:
    """Decodes each image of one model once."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._made: dict[Image, Texture] = {}

    def get(self, image: Image | None) -> Texture | None:
        if image and image not in self._made:
            texture = self._made[image] = Texture(image.name)
            texture.load(self._decode(image))
            texture.set_minfilter(SamplerState.FT_linear_mipmap_linear)
            if image.is_pixelated:
                texture.set_magfilter(SamplerState.FT_nearest)
            texture.wrap_u, texture.wrap_v = (
                _WRAPS.get(each, SamplerState.WM_repeat) for each in image.wraps
            )
        return self._made[image] if image else None

    def _decode(self, image: Image) -> PNMImage:
        header, pixels, named = PNMImageHeader(), PNMImage(), f"its texture {quoted(image.name)}"
        is_image = header.read_header(StringStream(image.content), image.name, report_unknown_type=False)
        if is_image and max(header.get_x_size(), header.get_y_size()) > _LARGEST:
            raise InputError(self._path, f"{named} is beyond the limit of {_LARGEST} pixels a side.")
        if not (is_image and pixels.read(StringStream(image.content), image.name)):
            raise InputError(self._path, f"{named} cannot be read. Save it as PNG or JPEG.")
        return pixels


def nearest_paint(model: Model, textures: Textures) -> Paint | None:
    """To most of what is seen of it from above. None if it takes the player's paint, or has no colours."""
    paints, areas = np.array(list(PAINTS.values())), np.zeros(len(PAINTS))
    for mesh in model.meshes:
        if mesh.material.name.lower() == "paint":
            return None
        seen = np.maximum(face_normals(mesh.vertices[mesh.triangles])[:, 2], 0) * mesh.material.colour[3]
        if seen.sum() > 0 and (mesh.material is not NO_MATERIAL or mesh.colours.min() < 1):
            colours = _colours(mesh, *spots(seen, _SPOTS), textures.get(mesh.material.image))
            nearest = np.linalg.norm(colours[:, None] - paints, axis=2).argmin(axis=1)
            areas += np.bincount(nearest, minlength=len(areas)) * seen.sum()
    # Glass, tyres and the floor inside are dark on a car of any colour.
    areas[list(PAINTS).index("black")] *= 0.25
    return list(PAINTS)[int(areas.argmax())] if areas.any() else None


def _colours(mesh: Mesh, chosen: np.ndarray, shares: np.ndarray, texture: Texture | None) -> np.ndarray:
    corners = mesh.triangles[chosen]
    colours: np.ndarray = np.maximum(mesh.colours[corners[:, 0]] * mesh.material.colour, 0)[:, :3] ** (
        1 / 2.2
    )
    if texture:
        height, width, size = texture.get_y_size(), texture.get_x_size(), texture.get_component_width()
        # Of a channel with 16 bits, the last byte is the high one.
        pixels = np.frombuffer(texture.get_ram_image_as("RGB").get_data(), np.uint8)[size - 1 :: size]
        u, v = (np.einsum("nc,ncx->nx", shares, mesh.uv[corners]) % 1 * (width, height)).astype(int).T
        colours *= pixels.reshape(height, width, 3)[v % height, u % width] / 255
    return colours
