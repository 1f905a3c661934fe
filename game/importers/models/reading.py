"""Reads a glTF 2 scene as it stands at rest.

panda3d-gltf will not do: it fails on quantized and sparse accessors, on strips and on escaped file names.
"""

from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from game.files.errors import InputError, quoted
from game.importers.model_file import MALFORMED, MAX_ELEMENTS, ModelFile, open_model
from game.importers.models.accessors import Accessors
from game.importers.models.materials import NO_MATERIAL, read_materials
from game.importers.models.meshes import Mesh, Model, Node, face_normals, unit

_TRIANGLES, _STRIP, _FAN = 4, 5, 6
_Z_UP = np.array([[1.0, 0, 0, 0], [0, 0, 1, 0], [0, -1, 0, 0], [0, 0, 0, 1]])
_FURTHEST = 1e9


def read_model(path: Path) -> Model:
    reader = _Reader(open_model(path))
    try:
        with np.errstate(all="raise", under="ignore"):
            model = reader.read()
    except (*MALFORMED, FloatingPointError) as error:
        cause = f"it lacks {error}" if isinstance(error, KeyError) else "a value is of the wrong kind or size"
        raise InputError(path, f"is damaged in {reader.place}: {cause}. Export it again.") from None
    if not model.meshes:
        raise InputError(path, "has no triangles to draw, in its scene.")
    return model


class _Reader:
    def __init__(self, file: ModelFile) -> None:
        self._file, self._document, self._accessors = file, file.document, Accessors(file)
        self.place = "its materials"
        """What is being read, for an error to name."""
        self._frames: dict[int, np.ndarray] = {}
        self._size = 0

    def read(self) -> Model:
        self._materials = read_materials(self._file, self._accessors)
        self.place = "its scene"
        model, entries, holders = Model(self._file.path, [], []), self._document["nodes"], []
        # Blender's old exporter for Panda3D wrote Z up, and marked that.
        upright = np.eye(4) if "BP_zup" in self._document.get("extensionsUsed", ()) else _Z_UP
        waiting: list[tuple[int, tuple[int, ...], np.ndarray]] = [
            (each, (), upright) for each in self._roots()
        ]
        while waiting:
            index, above, frame = waiting.pop()
            if index in self._frames:
                continue
            entry = entries[index]
            name = str(entry.get("name", f"node{index}"))
            self.place = f"the node {quoted(name)}"
            frame = self._frames[index] = _transform(entry) @ frame
            lineage = (*above, len(model.nodes))
            model.nodes.append(Node(name, frame[3, :3], above[-1] if above else None))
            if "mesh" in entry:
                # A mesh's own name can name a part too, so it is a node under its holder.
                mesh_name = self._document["meshes"][entry["mesh"]].get("name", f"mesh{entry['mesh']}")
                holders.append((index, name, (*lineage, len(model.nodes))))
                model.nodes.append(Node(str(mesh_name), frame[3, :3], lineage[-1]))
            waiting += [(child, lineage, frame) for child in entry.get("children", ())]
        for index, name, lineage in holders:
            self.place = f"the mesh of {quoted(name)}"
            model.meshes.extend(self._meshes(index, lineage))
        return model

    def _roots(self) -> list[int]:
        document = self._document
        if document.get("scenes"):
            return list(document["scenes"][document.get("scene", 0)].get("nodes", ()))
        children = {child for node in document["nodes"] for child in node.get("children", ())}
        return [index for index in range(len(document["nodes"])) if index not in children]

    def _meshes(self, index: int, lineage: tuple[int, ...]) -> list[Mesh]:
        node, found = self._document["nodes"][index], []
        entry = self._document["meshes"][node["mesh"]]
        for primitive in entry["primitives"]:
            attributes = primitive["attributes"]
            if "POSITION" not in attributes or primitive.get("mode", _TRIANGLES) < _TRIANGLES:
                continue
            mesh = self._mesh(primitive, lineage, node.get("weights", entry.get("weights", ())))
            if "skin" in node and "JOINTS_0" in attributes:
                mesh = self._skinned(mesh, attributes, self._document["skins"][node["skin"]])
            else:
                mesh = mesh.moved(self._frames[index][:3, :3], self._frames[index][3, :3])
            if len(mesh.triangles):
                if not max(np.abs(mesh.vertices).max(), np.abs(mesh.uv).max()) < _FURTHEST:
                    raise OverflowError
                found.append(mesh if "NORMAL" in attributes else _flat_shaded(mesh))
        return found

    def _mesh(self, primitive: Any, lineage: tuple[int, ...], weights: Any) -> Mesh:
        read, attributes = self._accessors, primitive["attributes"]
        material = self._materials[primitive["material"]] if "material" in primitive else NO_MATERIAL
        count = self._document["accessors"][attributes["POSITION"]]["count"]

        def column(name: str, default: tuple[float, ...]) -> np.ndarray:
            values = np.tile(np.array(default, float), (count, 1))
            if name in attributes:
                given = read.floats(attributes[name], normalized=name == "COLOR_0")
                values[:, : given.shape[1]] = given
            for weight, target in zip(weights, primitive.get("targets", ()), strict=False):
                if weight and name in target:
                    values += weight * read.floats(target[name])
            return values

        indices = read.integers(primitive["indices"]).ravel() if "indices" in primitive else np.arange(count)
        triangles = _triangles(indices, primitive.get("mode", _TRIANGLES))
        if triangles.size and not 0 <= triangles.min() <= triangles.max() < count:
            raise InputError(self._file.path, f"is damaged in {self.place}: a triangle has no such vertex.")
        # Many nodes can show one mesh, so a small file could fill the memory.
        self._size += max(len(triangles), count // 3)
        if self._size > MAX_ELEMENTS:
            raise InputError(self._file.path, f"is beyond the limit of {MAX_ELEMENTS:,} triangles in all.")
        return Mesh(
            lineage,
            material,
            column("POSITION", (0, 0, 0)),
            column("NORMAL", (0, 1, 0)),
            column("COLOR_0", (1, 1, 1, 1)),
            material.mapped(column(f"TEXCOORD_{material.texcoord}", (0, 0))),
            triangles,
        )

    def _skinned(self, mesh: Mesh, attributes: Any, skin: Any) -> Mesh:
        """Its joints place it, and its own node does not."""
        read, joints = self._accessors, np.array([self._frames[joint] for joint in skin["joints"]])
        if "inverseBindMatrices" in skin:
            joints = read.floats(skin["inverseBindMatrices"]).reshape(-1, 4, 4)[: len(joints)] @ joints
        weights = read.floats(attributes["WEIGHTS_0"], normalized=True)
        weights /= np.maximum(weights.sum(axis=1, keepdims=True), 1e-9)
        vertices, normals = np.zeros((2, len(weights), 3))
        for joint, weight in zip(read.integers(attributes["JOINTS_0"]).T, weights.T[..., None], strict=True):
            matrices = joints[joint]
            vertices += weight * (
                np.einsum("nx,nxy->ny", mesh.vertices, matrices[:, :3, :3]) + matrices[:, 3, :3]
            )
            normals += weight * np.einsum("nx,nxy->ny", mesh.normals, matrices[:, :3, :3])
        return replace(mesh, vertices=vertices, normals=unit(normals))


def _transform(node: Any) -> np.ndarray:
    """For rows. glTF stores its matrices for columns, column by column, which comes to the same."""
    if "matrix" in node:
        return np.array(node["matrix"], float).reshape(4, 4)
    x, y, z, w = unit(np.array(node.get("rotation", (0, 0, 0, 1)), float))
    cross, matrix = np.array([[0, z, -y], [-z, 0, x], [y, -x, 0]]), np.eye(4)
    matrix[:3, :3] = np.diag(node.get("scale", (1, 1, 1))) @ (np.eye(3) + 2 * w * cross + 2 * cross @ cross)
    matrix[3, :3] = node.get("translation", (0, 0, 0))
    return matrix


def _triangles(indices: np.ndarray, mode: int) -> np.ndarray:
    at = np.arange(max(len(indices) - 2, 0))
    if mode == _STRIP:
        return np.asarray(indices[np.column_stack([at, at + 1 + at % 2, at + 2 - at % 2])])
    if mode == _FAN:
        return np.asarray(indices[np.column_stack([at + 1, at + 2, at * 0])])
    return indices[: len(indices) // 3 * 3].reshape(-1, 3)


def _flat_shaded(mesh: Mesh) -> Mesh:
    """As glTF asks for a mesh without normals."""
    return replace(
        mesh.at(mesh.triangles.ravel()),
        normals=unit(face_normals(mesh.vertices[mesh.triangles])).repeat(3, axis=0),
        triangles=np.arange(mesh.triangles.size).reshape(-1, 3),
    )
