"""Writes a tree of named nodes as a lean binary glTF. The same model gives the same bytes."""

import json
import struct
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from tools.modelling.material import Material
from tools.modelling.shape import Shape, unit

_Y_UP = np.array([[1, 0, 0], [0, 0, 1], [0, -1, 0]], float).T
_COMPONENTS = {"uint8": 5121, "uint16": 5123, "uint32": 5125, "float32": 5126}
_VERTICES, _INDICES = 34962, 34963
_FINISHES = {
    "paint": (0.0, 0.3),
    "gloss": (0.0, 0.3),
    "glass": (0.0, 0.05),
    "clear_glass": (0.0, 0.05),
    "metal": (1.0, 0.35),
}


@dataclass(frozen=True)
class Node:
    """A named part. Its shape and its pivot are both in the whole model's coordinates."""

    name: str
    shape: Shape | None = None
    pivot: Sequence[float] = (0.0, 0.0, 0.0)
    children: Sequence["Node"] = ()

    @property
    def triangles(self) -> int:
        return len(self.shape or ()) + sum(child.triangles for child in self.children)


def glb_bytes(root: Node) -> bytes:
    writer = _Writer()
    scene = {"nodes": [writer.node(root, np.zeros(3))]}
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
        if node.shape:
            shape = node.shape.moved(*-pivot)
            shape = shape.keeping(np.linalg.norm(shape.face_areas, axis=1) > 1e-9)
            parts = [
                self._primitive(shape.only(material), material) for material in sorted(set(shape.materials))
            ]
            entry["mesh"] = self._shared("meshes", {"primitives": parts})
        if node.children:
            entry["children"] = [self.node(child, pivot) for child in node.children]
        return self._append("nodes", entry)

    def _primitive(self, shape: Shape, material: Material) -> dict[str, Any]:
        # Rounding lets neighbours share vertices; adding 0.0 turns -0.0 into 0.0.
        columns = [
            (shape.corners @ _Y_UP).round(4),
            (shape.normals @ _Y_UP).round(2),
            (shape.tints.clip(0, 1) * 255).round(),
        ]
        rows, index = np.unique(
            np.concatenate(columns, axis=2).reshape(-1, 9) + 0.0, axis=0, return_inverse=True
        )
        triangles = index.reshape(-1, 3)
        triangles = triangles[(triangles != np.roll(triangles, 1, axis=1)).all(axis=1)]
        attributes = {
            "POSITION": self._accessor(rows[:, :3].astype(np.float32), bounded=True),
            "NORMAL": self._accessor(unit(rows[:, 3:6]).astype(np.float32)),
        }
        if (rows[:, 6:] < 255).any():
            attributes["COLOR_0"] = self._accessor(np.insert(rows[:, 6:], 3, 255, axis=1).astype(np.uint8))
        indices = self._accessor(triangles.ravel().astype(np.uint16 if len(rows) < 65535 else np.uint32))
        metallic, roughness = _FINISHES.get(material.name, (0.0, 0.9))
        finish = {
            "baseColorFactor": [*material.linear, 1],
            "metallicFactor": metallic,
            "roughnessFactor": roughness,
        }
        slot = self._shared("materials", {"name": material.name, "pbrMetallicRoughness": finish})
        return {"attributes": attributes, "indices": indices, "material": slot}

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
