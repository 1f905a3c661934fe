"""The shipped props as arrays, and many copies of one as a single mesh.

It reads only what tools/ writes. That is a hundred times faster than a scene graph, and needs no Panda3D.
"""

import json
import struct
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from game.files.errors import InputError
from game.files.paths import MODELS
from game.track.model import Copies, Flags, Floats, Indices, Mesh, Triangles, Vertices

_TYPES = {5121: np.uint8, 5123: np.uint16, 5125: np.uint32, 5126: np.float32}
_WIDTHS = {"SCALAR": 1, "VEC3": 3, "VEC4": 4}
_FLAGGED = ("paint", "neon"), ("glow", "neon"), ("window",)
"""The materials that are painted, that glow, and that are windows."""
_Z_UP = np.array([[1, 0, 0], [0, 0, 1], [0, -1, 0]], np.float32)


class Part(NamedTuple):
    vertices: Vertices
    normals: Vertices
    colours: Vertices
    painted: Flags
    glowing: Flags
    windows: Flags
    """Glass by day, and lit in its own colour after dark."""
    triangles: Triangles


def part(prop: str, name: str) -> Part | None:
    """One of a prop's meshes: `near`, `far`, `solid` or `moving`. None if it has no such mesh."""
    parts = _read(prop)
    return parts.get(name, parts["near"])


def footprint(prop: str) -> float:
    """The radius of the ground that a prop covers, in metres."""
    shapes = filter(None, (part(prop, "near"), part(prop, "moving")))
    return max((float(np.hypot(*shape.vertices[:, :2].T).max()) for shape in shapes), default=0.0)


def stamped(shape: Part, copies: Copies, chosen: Indices | slice = slice(None)) -> Mesh:
    turns = np.radians(copies.headings[chosen]).astype(np.float32)[:, None]
    cos, sin, scales = np.cos(turns), np.sin(turns), copies.scales[chosen, None].astype(np.float32)

    def rotated(vectors: Floats | Vertices) -> Vertices:
        x, y, z = np.moveaxis(vectors, -1, 0)
        return np.stack([x * cos - y * sin, x * sin + y * cos, z], axis=-1)

    vertices = rotated(shape.vertices * scales) + copies.positions[chosen, None].astype(np.float32)
    normals = rotated(shape.normals / scales)
    normals /= np.linalg.norm(normals, axis=-1, keepdims=True)
    colours = shape.colours * np.where(shape.painted[:, None], copies.tints[chosen, None], 1).astype(
        np.float32
    )
    starts = (np.arange(len(turns)) * len(shape.vertices)).astype(np.uint32)[:, None, None]
    flat = (each.reshape(-1, 3) for each in (vertices, normals, colours))
    triangles = (shape.triangles + starts).reshape(-1, 3)
    return Mesh(next(flat), next(flat), next(flat), triangles, np.tile(shape.glowing, len(turns)))


@cache
def _read(prop: str) -> dict[str, Part | None]:
    path = MODELS / "props" / f"{prop}.glb"
    try:
        content = path.read_bytes()
        (length,) = struct.unpack_from("<I", content, 12)
        document, data = json.loads(content[20 : 20 + length]), content[28 + length :]
        return {node["name"]: _part(document, data, node.get("mesh")) for node in document["nodes"]}
    except (OSError, ValueError, KeyError, struct.error):
        raise InputError(path, "this model is missing or damaged. Install the game again.") from None


def _part(document: Any, data: bytes, mesh: int | None) -> Part | None:
    def array(index: int) -> np.ndarray:
        accessor = document["accessors"][index]
        start, width = (
            document["bufferViews"][accessor["bufferView"]]["byteOffset"],
            _WIDTHS[accessor["type"]],
        )
        return np.frombuffer(
            data, _TYPES[accessor["componentType"]], accessor["count"] * width, start
        ).reshape(-1, width)

    if mesh is None:
        return None
    pieces, start = [], 0
    for primitive in document["meshes"][mesh]["primitives"]:
        attributes, material = primitive["attributes"], document["materials"][primitive["material"]]
        vertices, normals = (array(attributes[name]) @ _Z_UP for name in ("POSITION", "NORMAL"))
        linear = np.ones_like(vertices) * material["pbrMetallicRoughness"]["baseColorFactor"][:3]
        if "COLOR_0" in attributes:
            linear *= array(attributes["COLOR_0"])[:, :3] / 255
        flags = (np.full(len(vertices), material["name"] in names) for names in _FLAGGED)
        triangles = array(primitive["indices"]).reshape(-1, 3).astype(np.uint32) + start
        pieces.append((vertices, normals, (linear ** (1 / 2.2)).astype(np.float32), *flags, triangles))
        start += len(vertices)
    return Part(*(np.concatenate(column) for column in zip(*pieces, strict=True)))
