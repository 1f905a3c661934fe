"""What the game uses of a glTF material: its colour and texture, its sides, and how it lets light through."""

import math
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

import numpy as np

from game.files.errors import InputError, quoted
from game.importers.model_file import ModelFile, is_webp
from game.importers.models.accessors import Accessors

AlphaMode = Literal["OPAQUE", "MASK", "BLEND"]
REPEAT, CLAMP, MIRROR = 10497, 33071, 33648
_NEAREST = 9728


class Image(NamedTuple):
    name: str
    content: bytes
    """As in a PNG or JPEG file."""
    wraps: tuple[int, int]
    is_pixelated: bool


@dataclass(frozen=True)
class Material:
    name: str = ""
    colour: tuple[float, ...] = (1.0, 1.0, 1.0, 1.0)
    """Linear red, green and blue, and alpha."""
    roughness: float = 1.0
    image: Image | None = None
    texcoord: int = 0
    """Which of a mesh's sets of texture coordinates the image follows."""
    uv_transform: tuple[float, ...] = (1.0, 0.0, 0.0, 1.0, 0.0, 0.0)
    """Where the u axis, the v axis and the origin go."""
    is_double_sided: bool = False
    alpha_mode: AlphaMode = "OPAQUE"
    alpha_cutoff: float = 0.5

    def mapped(self, uv: np.ndarray) -> np.ndarray:
        """A mesh's texture coordinates on the image, with v running up as in OpenGL."""
        matrix = np.reshape(self.uv_transform, (3, 2))
        return np.asarray((uv @ matrix[:2] + matrix[2]) * (1, -1) + (0, 1))


NO_MATERIAL = Material()


def read_materials(file: ModelFile, accessors: Accessors) -> list[Material]:
    images: dict[int, Image | None] = {}
    materials = []
    for index, entry in enumerate(file.document.get("materials", ())):
        name, mode = str(entry.get("name", f"material{index}")), entry.get("alphaMode", "OPAQUE")
        if mode not in ("OPAQUE", "MASK", "BLEND"):
            raise InputError(
                file.path, f"the material {quoted(name)} has the unknown alphaMode {quoted(mode)}."
            )
        colour, roughness, texture = _surface(entry)
        if texture and texture["index"] not in images:
            images[texture["index"]] = _image(file.document, accessors, texture["index"])
        transform = texture.get("extensions", {}).get("KHR_texture_transform", {})
        red, green, blue, alpha = np.nan_to_num(np.array(colour, float)).clip(0, 1e3).tolist()
        materials.append(
            Material(
                name,
                (red, green, blue, alpha),
                float(roughness),
                images[texture["index"]] if texture else None,
                transform.get("texCoord", texture.get("texCoord", 0)),
                _uv_transform(transform),
                bool(entry.get("doubleSided")),
                mode,
                float(entry.get("alphaCutoff", 0.5)),
            )
        )
    return materials


def _surface(entry: Any) -> tuple[Any, Any, Any]:
    """The colour, the roughness and the texture. Older Sketchfab downloads have them only in an extension."""
    white, old = NO_MATERIAL.colour, entry.get("extensions", {}).get("KHR_materials_pbrSpecularGlossiness")
    if old and "pbrMetallicRoughness" not in entry:
        return (
            old.get("diffuseFactor", white),
            1 - old.get("glossinessFactor", 1),
            old.get("diffuseTexture", {}),
        )
    usual = entry.get("pbrMetallicRoughness", {})
    return (
        usual.get("baseColorFactor", white),
        usual.get("roughnessFactor", 1),
        usual.get("baseColorTexture", {}),
    )


def _image(document: Any, accessors: Accessors, index: int) -> Image | None:
    """None for a format that `ModelFile.unread` names."""
    texture = document["textures"][index]
    if "source" not in texture or is_webp(image := document["images"][texture["source"]]):
        return None
    sampler = document["samplers"][texture["sampler"]] if "sampler" in texture else {}
    link = image.get("uri", "data:")
    return Image(
        str(image.get("name", texture["source"])) if link.startswith("data:") else link,
        accessors.image(image),
        (int(sampler.get("wrapS", REPEAT)), int(sampler.get("wrapT", REPEAT))),
        sampler.get("magFilter") == _NEAREST,
    )


def _uv_transform(transform: Any) -> tuple[float, ...]:
    (wide, high), (right, down) = transform.get("scale", (1, 1)), transform.get("offset", (0, 0))
    cos, sin = math.cos(transform.get("rotation", 0)), math.sin(transform.get("rotation", 0))
    return wide * cos, -wide * sin, high * sin, high * cos, float(right), float(down)
