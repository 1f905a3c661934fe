"""Writes a tree of named nodes as a lean binary glTF. The same model gives the same bytes."""

import json
import struct
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from game.importers.models.parts import LEVELS
from tools.modelling.material import Material
from tools.modelling.shape import Shape, unit

_Y_UP = np.array([[1, 0, 0], [0, 0, 1], [0, -1, 0]], float).T
_COMPONENTS = {"int8": 5120, "uint8": 5121, "int16": 5122, "uint16": 5123, "uint32": 5125, "float32": 5126}
_VERTICES, _INDICES = 34962, 34963
_FINISHES = {
    "paint": (0.0, 0.3),
    "gloss": (0.0, 0.3),
    "glass": (0.0, 0.05),
    "clear_glass": (0.0, 0.05),
    "rim": (0.0, 0.3),
    "metal": (1.0, 0.35),
}


@dataclass(frozen=True)
class Node:
    """A named part. Its shape and its pivot are both in the whole model's coordinates."""

    name: str
    shape: Shape | None = None
    pivot: Sequence[float] = (0.0, 0.0, 0.0)
    children: Sequence["Node"] = ()
    is_mirrored: bool = False
    """Its shape is stored once, and drawn a second time, reflected in x about the pivot."""
    is_flipped: bool = False
    """Only that reflection is drawn."""
    is_packed: bool = False
    """Of the root: the file's numbers are quantized, and its colours lie in the vertices."""

    @property
    def triangles(self) -> int:
        own = len(self.shape or ()) * (1 + self.is_mirrored)
        return own + sum(child.triangles for child in self.children)


def levels(*shapes: Shape | None, **options: Any) -> list[Node]:
    """A part's shapes from close by, in the middle and from afar. `options` are each node's."""
    return [Node(name, shape, **options) for name, shape in zip(LEVELS, shapes, strict=False) if shape]


def glb_bytes(root: Node) -> bytes:
    writer = _PackedWriter() if root.is_packed else _Writer()
    scene = {"nodes": [writer.node(root, np.zeros(3))]}
    writer.finish()
    document = {
        "asset": {"version": "2.0", "generator": "Sidestep"},
        "scene": 0,
        "scenes": [scene],
        "buffers": [{"byteLength": len(writer.data)}],
        **writer.tables,
    }
    text = json.dumps(document, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 4)
    chunks = struct.pack("<I4s", len(text), b"JSON") + text
    chunks += struct.pack("<I4s", len(writer.data), b"BIN\0") + writer.data
    return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks


class _Writer:
    def __init__(self) -> None:
        self.data = bytearray()
        self.tables: dict[str, list[Any]] = {}
        self._accessors: dict[tuple[Any, ...], int] = {}

    def node(self, node: Node, parent_pivot: np.ndarray) -> int:
        pivot = np.asarray(node.pivot, float)
        entry: dict[str, Any] = {"name": node.name}
        if (pivot != parent_pivot).any():
            entry["translation"] = (((pivot - parent_pivot) @ _Y_UP).round(5) + 0.0).tolist()
        children = []
        if node.shape:
            shape = node.shape.moved(*-pivot)
            parts, scale = self._primitives(shape.keeping(np.linalg.norm(shape.face_areas, axis=1) > 1e-9))
            mesh = self._shared("meshes", {"primitives": parts})
            sides = [1, -1] if node.is_mirrored else [-1] if node.is_flipped else [1]
            if sides == [scale] == [1]:
                entry["mesh"] = mesh
            else:
                copies = ({"mesh": mesh, "scale": [side * scale, scale, scale]} for side in sides)
                children = [self._append("nodes", each) for each in copies]
        if children := children + [self.node(child, pivot) for child in node.children]:
            entry["children"] = children
        return self._append("nodes", entry)

    def finish(self) -> None:
        """Completes the data and the tables."""

    def _primitives(self, shape: Shape) -> tuple[list[dict[str, Any]], float]:
        """Also the scale at which they are drawn."""
        return [self._primitive(shape.only(each), each) for each in sorted(set(shape.materials))], 1

    def _primitive(self, shape: Shape, material: Material) -> dict[str, Any]:
        # Rounding lets neighbours share vertices; adding 0.0 turns -0.0 into 0.0.
        columns = [
            (shape.corners @ _Y_UP).round(4),
            (shape.normals @ _Y_UP).round(2),
            (shape.tints.clip(0, 1) * 255).round(),
        ]
        rows, triangles = _indexed(np.concatenate(columns, axis=2) + 0.0)
        attributes = {
            "POSITION": self._accessor(rows[:, :3].astype(np.float32), bounded=True),
            "NORMAL": self._accessor(unit(rows[:, 3:6]).astype(np.float32)),
        }
        if (rows[:, 6:] < 255).any():
            attributes["COLOR_0"] = self._accessor(np.insert(rows[:, 6:], 3, 255, axis=1).astype(np.uint8))
        indices = self._accessor(triangles.ravel().astype(np.uint16 if len(rows) < 65535 else np.uint32))
        slot = self._material(material.name, material.linear)
        return {"attributes": attributes, "indices": indices, "material": slot}

    def _material(self, name: str, colour: list[float]) -> int:
        metallic, roughness = _FINISHES.get(name, (0.0, 0.9))
        finish = {"baseColorFactor": [*colour, 1], "metallicFactor": metallic, "roughnessFactor": roughness}
        return self._shared("materials", {"name": name, "pbrMetallicRoughness": finish})

    def _accessor(self, values: np.ndarray, bounded: bool = False) -> int:
        key = (values.tobytes(), values.shape, bounded)
        if key not in self._accessors:
            is_index = values.ndim == 1
            view = {"buffer": 0, "byteOffset": len(self.data), "byteLength": values.nbytes}
            self.data += values.tobytes() + bytes(-values.nbytes % 4)
            entry: dict[str, Any] = {
                "bufferView": self._append(
                    "bufferViews", {**view, "target": _INDICES if is_index else _VERTICES}
                ),
                "componentType": _COMPONENTS[values.dtype.name],
                "count": len(values),
                "type": "SCALAR" if is_index else f"VEC{values.shape[1]}",
            }
            if values.dtype == np.uint8:
                entry["normalized"] = True
            if bounded:
                entry |= {"min": values.min(axis=0).tolist(), "max": values.max(axis=0).tolist()}
            self._accessors[key] = self._append("accessors", entry)
        return self._accessors[key]

    def _append(self, table: str, entry: dict[str, Any]) -> int:
        self.tables.setdefault(table, []).append(entry)
        return len(self.tables[table]) - 1

    def _shared(self, table: str, entry: dict[str, Any]) -> int:
        known = self.tables.get(table, [])
        return known.index(entry) if entry in known else self._append(table, entry)


class _PackedWriter(_Writer):
    """With KHR_mesh_quantization, one primitive for each finish, and one view for each size of row."""

    def __init__(self) -> None:
        super().__init__()
        self._views: dict[int, bytearray] = {}

    def finish(self) -> None:
        for stride, content in self._views.items():
            view = {"buffer": 0, "byteOffset": len(self.data), "byteLength": len(content)}
            view |= {"byteStride": stride, "target": _VERTICES} if stride > 2 else {"target": _INDICES}
            self._append("bufferViews", view)
            self.data += content + bytes(-len(content) % 4)
        self.tables["extensionsUsed"] = self.tables["extensionsRequired"] = ["KHR_mesh_quantization"]

    def _primitives(self, shape: Shape) -> tuple[list[dict[str, Any]], float]:
        scale = 2.0 ** np.ceil(np.log2(np.abs(shape.corners).max()))
        linear = {material: material.linear for material in set(shape.materials)}
        colours = shape.tints.clip(0, 1) * np.array([linear[each] for each in shape.materials])[:, None]
        names, parts = np.array([each.name for each in shape.materials]), []
        for name in sorted(set(names)):
            own = names == name
            brightest = np.maximum(colours[own].max(axis=(0, 1)), 1e-3).round(4)
            # Coarser normals would let more corners share a vertex, but would ripple in a reflection.
            columns = [
                shape.corners[own] @ _Y_UP / scale * 32767,
                shape.normals[own] @ _Y_UP * 127,
                np.minimum(colours[own] / brightest, 1) * 255,
            ]
            rows, triangles = _indexed(np.concatenate(columns, axis=2).round().astype(np.int16))
            if not len(triangles):
                continue
            attributes = {
                "POSITION": self._accessor(rows[:, :3], bounded=True),
                "NORMAL": self._accessor(rows[:, 3:6].astype(np.int8)),
            }
            if (rows[:, 6:] < 254).any():
                attributes["COLOR_0"] = self._accessor(rows[:, 6:].astype(np.uint8))
            indices = self._accessor(triangles.ravel().astype(np.uint8 if len(rows) < 255 else np.uint16))
            slot = self._material(str(name), brightest.tolist())
            parts.append({"attributes": attributes, "indices": indices, "material": slot})
        return parts, scale

    def _accessor(self, values: np.ndarray, bounded: bool = False) -> int:
        key = (values.tobytes(), values.shape, bounded)
        if key not in self._accessors:
            is_index = values.ndim == 1
            # glTF starts each row of a vertex's values at a multiple of four bytes.
            padded = values if is_index else np.insert(values, 3, 0, axis=1)
            content = self._views.setdefault(stride := padded[0].nbytes, bytearray())
            entry: dict[str, Any] = {
                "bufferView": list(self._views).index(stride),
                "byteOffset": len(content),
                "componentType": _COMPONENTS[values.dtype.name],
                "count": len(values),
                **({"type": "SCALAR"} if is_index else {"type": "VEC3", "normalized": True}),
            }
            if bounded:
                entry |= {"min": values.min(axis=0).tolist(), "max": values.max(axis=0).tolist()}
            content += padded.tobytes()
            self._accessors[key] = self._append("accessors", entry)
        return self._accessors[key]


def _indexed(corners: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The distinct rows among the triangles' corners, and the triangles that still have three."""
    rows, index = np.unique(corners.reshape(-1, 9), axis=0, return_inverse=True)
    triangles = index.reshape(-1, 3)
    return rows, triangles[(triangles != np.roll(triangles, 1, axis=1)).all(axis=1)]
