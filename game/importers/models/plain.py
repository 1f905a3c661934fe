"""Rewrites a glTF file as the plain one that panda3d-gltf can load.

That library reads no sparse, quantized or compressed accessors, strips, fans or escaped names, and would
open any file that a model names. The plain model has its buffer and textures in memory, and names no file.
"""

from typing import Any

import numpy as np
from panda3d.core import Texture

from game.files.errors import InputError, encodable, quoted
from game.importers.model_file import MAX_ELEMENTS, MAX_NODES, ModelFile, is_webp
from game.importers.models.accessors import Accessors
from game.importers.models.skins import Skin, read_skin
from game.importers.models.textures import decode_texture

INDEX = "index"
"""The tag that holds a node's index in the file."""
NO_MATERIAL_NAME = "\0"
_MAX_DEPTH = 200
_TRIANGLES, _STRIP, _FAN = 4, 5, 6
_FLOAT, _UINT = 5126, 5125
_NEAREST = 9728
_SPECULAR = "KHR_materials_pbrSpecularGlossiness"
_TRANSFORM_SIZES = {"matrix": 16, "translation": 3, "rotation": 4, "scale": 3}
_TABLES = ("nodes", "meshes", "materials", "accessors", "bufferViews")


class PlainModel:
    """Only the scene that is shown, and of its materials only what the game draws."""

    def __init__(self, file: ModelFile) -> None:
        self._path, self._source, self._accessors = file.path, file.document, Accessors(file)
        self.document: dict[str, Any] = {table: [] for table in _TABLES}
        self.buffer = bytearray()
        self.textures: list[Texture] = []
        self.skins: dict[tuple[int, int], Skin] = {}
        """By the node's index and the primitive's. panda3d-gltf would not pose them as the file has them."""
        self.place = "its scene"
        """What is being rewritten, for an error to name."""
        self._materials: dict[int | None, tuple[int, str | None]] = {}
        self._textures: dict[object, int] = {}
        self._meshes: dict[int, tuple[int, int]] = {}
        self._seen: set[int] = set()
        self._size = 0

    def rewrite(self) -> None:
        source = self._source
        children = {child for node in source["nodes"] for child in node.get("children", ())}
        roots = [index for index in range(len(source["nodes"])) if index not in children]
        if source.get("scenes"):
            roots = source["scenes"][source.get("scene", 0)].get("nodes", ())
        self.document["scenes"] = [{"nodes": self._nodes(roots, depth=1)}]

    def _add(self, table: str, entry: Any) -> int:
        self.document[table].append(entry)
        return len(self.document[table]) - 1

    def _view(self, content: bytes, **more: int) -> int:
        view = {"buffer": 0, "byteOffset": len(self.buffer), "byteLength": len(content), **more}
        self.buffer += content
        return self._add("bufferViews", view)

    def _nodes(self, indices: list[int], depth: int) -> list[int]:
        """Last to first: that order decides which of two nodes with one name is a stored vehicle's part."""
        return [self._node(index, depth) for index in reversed(indices) if index not in self._seen]

    def _node(self, index: int, depth: int) -> int:
        if depth > _MAX_DEPTH:
            raise InputError(self._path, f"has nodes nested deeper than the limit of {_MAX_DEPTH}.")
        self._seen.add(index)
        entry = self._source["nodes"][index]
        name = encodable(str(entry.get("name", f"node{index}")))
        self.place = f"the node {quoted(name)}"
        node = {"name": name, "extras": {INDEX: int(index)}, **_transform(entry)}
        copies = []
        if instancing := entry.get("extensions", {}).get("EXT_mesh_gpu_instancing"):
            copies = self._instances(name, entry["mesh"], instancing["attributes"])
        elif "mesh" in entry:
            self.place = f"the mesh of {quoted(name)}"
            node["mesh"] = self._shared_mesh(index, entry)
        children = self._nodes([*entry.get("children", ()), *copies], depth + 1)
        return self._add("nodes", node | {"children": children})

    def _instances(self, name: str, mesh: int, attributes: Any) -> list[int]:
        """Adds a node to the source for each copy of the mesh."""
        nodes, keys = self._source["nodes"], [key for key in _TRANSFORM_SIZES if key.upper() in attributes]
        first = len(nodes)
        for values in zip(*(self._accessors.floats(attributes[key.upper()]) for key in keys), strict=True):
            nodes.append({"name": name, "mesh": mesh, **dict(zip(keys, values, strict=True))})
            if len(nodes) > MAX_NODES:
                raise InputError(self._path, f"is beyond the limit of {MAX_NODES} nodes, with its instances.")
        return list(range(first, len(nodes)))

    def _shared_mesh(self, index: int, node: Any) -> int:
        """Nodes that show one mesh alike, such as the two halves of a body, have it rewritten once."""
        if "skin" in node or "weights" in node:
            return self._mesh(index, node)
        if known := self._meshes.get(node["mesh"]):
            self._count(known[1])
        else:
            before = self._size
            known = self._meshes[node["mesh"]] = self._mesh(index, node), self._size - before
        return known[0]

    def _count(self, triangles: int) -> None:
        # Many nodes can show one mesh, so a small file could fill the memory.
        self._size += triangles
        if self._size > MAX_ELEMENTS:
            raise InputError(self._path, f"is beyond the limit of {MAX_ELEMENTS:,} triangles in all.")

    def _mesh(self, index: int, node: Any) -> int:
        entry = self._source["meshes"][node["mesh"]]
        weights, primitives = node.get("weights", entry.get("weights", ())), list[Any]()
        for primitive in entry["primitives"]:
            attributes = primitive["attributes"]
            if "POSITION" not in attributes or primitive.get("mode", _TRIANGLES) < _TRIANGLES:
                continue
            if plain := self._primitive(primitive, weights):
                if "skin" in node and "JOINTS_0" in attributes:
                    skin = self._source["skins"][node["skin"]]
                    self.skins[index, len(primitives)] = read_skin(skin, attributes, self._accessors)
                primitives.append(plain)
        name = encodable(str(entry.get("name", f"mesh{node['mesh']}")))
        return self._add("meshes", {"name": name, "primitives": primitives})

    def _primitive(self, primitive: Any, weights: list[float]) -> Any:
        """Indexed triangles, and rows of floats with the morph targets applied. None if it is empty."""
        triangles = self._triangles(primitive)
        count = len(self._accessors.values(primitive["attributes"]["POSITION"]))
        if not triangles.size:
            return None
        if not 0 <= triangles.min() <= triangles.max() < count:
            raise InputError(self._path, f"is damaged in {self.place}: a triangle has no such vertex.")
        self._count(max(len(triangles), count // 3))
        material, texcoord = self._material(primitive.get("material"))
        # Missing normals stay 0, to be mended with those that the file has as 0.
        columns = {"POSITION": (0, 0, 0), "NORMAL": (0, 0, 0), "COLOR_0": (1, 1, 1, 1)}
        columns |= {texcoord: (0, 0)} if texcoord else {}
        rows = np.empty((count, sum(map(len, columns.values()))), "<f4")
        attributes, start = {}, 0
        for name, default in columns.items():
            column = rows[:, start : start + len(default)]
            column[:] = default
            self._fill(column, name, primitive, weights)
            accessor = self._accessor(_FLOAT, f"VEC{len(default)}", count, 4 * start)
            attributes["TEXCOORD_0" if name == texcoord else name] = accessor
            start += len(default)
        self._view(rows.tobytes(), byteStride=4 * start)
        indices = self._accessor(_UINT, "SCALAR", triangles.size, 0)
        self._view(triangles.astype("<u4").tobytes())
        return {"attributes": attributes, "indices": indices, "material": material}

    def _accessor(self, component: int, shape: str, count: int, offset: int) -> int:
        """Into the view that is added next."""
        entry = {"componentType": component, "type": shape, "count": count, "byteOffset": offset}
        return self._add("accessors", entry | {"bufferView": len(self.document["bufferViews"])})

    def _fill(self, column: np.ndarray, name: str, primitive: Any, weights: list[float]) -> None:
        if name not in primitive["attributes"]:
            return
        values = self._accessors.floats(primitive["attributes"][name], normalized=name == "COLOR_0")
        column[:, : values.shape[1]] = values
        for weight, target in zip(weights, primitive.get("targets", ()), strict=False):
            if weight and name in target:
                change = self._accessors.floats(target[name], normalized=name == "COLOR_0")
                column[:, : change.shape[1]] += weight * change

    def _triangles(self, primitive: Any) -> np.ndarray:
        attributes, mode = primitive["attributes"], primitive.get("mode", _TRIANGLES)
        places = self._source["accessors"][attributes["POSITION"]]
        draco = primitive.get("extensions", {}).get("KHR_draco_mesh_compression")
        if draco and "bufferView" not in places:
            return self._accessors.decode_draco(attributes, draco)
        has_indices = "indices" in primitive
        indices = self._accessors.values(primitive["indices"]) if has_indices else np.arange(places["count"])
        indices, at = indices.ravel(), np.arange(max(indices.size - 2, 0))
        if mode == _STRIP:
            return np.asarray(indices[np.column_stack([at, at + 1 + at % 2, at + 2 - at % 2])])
        if mode == _FAN:
            return np.asarray(indices[np.column_stack([at + 1, at + 2, at * 0])])
        return indices[: len(indices) // 3 * 3].reshape(-1, 3)

    def _material(self, index: int | None) -> tuple[int, str | None]:
        """Its new index, and the attribute that its texture follows."""
        if index in self._materials:
            return self._materials[index]
        entry = {"name": NO_MATERIAL_NAME} if index is None else self._source["materials"][index]
        name, mode = encodable(str(entry.get("name", f"material{index}"))), entry.get("alphaMode", "OPAQUE")
        place, self.place = self.place, f"the material {quoted(name)}"
        if mode not in ("OPAQUE", "MASK", "BLEND"):
            raise InputError(self._path, f"{self.place} has the unknown alphaMode {quoted(mode)}.")
        colour, roughness, texture = _surface(entry, _SPECULAR in self._source.get("extensionsRequired", ()))
        surface = {"baseColorFactor": _numbers(colour, 4), "roughnessFactor": _numbers(roughness, 1)[0]}
        texcoord = None
        if texture and (number := self._texture(texture["index"])) is not None:
            given = texture.get("extensions", {}).get("KHR_texture_transform", {})
            texcoord = f"TEXCOORD_{given.get('texCoord', texture.get('texCoord', 0))}"
            transform = {key: _numbers(given[key], 2) for key in ("offset", "scale") if key in given}
            transform["rotation"] = _numbers(given.get("rotation", 0), 1)[0]
            surface["baseColorTexture"] = {
                "index": number,
                "extensions": {"KHR_texture_transform": transform},
            }
        material = {"name": name, "pbrMetallicRoughness": surface, "alphaMode": mode}
        material["alphaCutoff"] = min(max(0.0, float(entry.get("alphaCutoff", 0.5))), 1.0)
        material["doubleSided"] = bool(entry.get("doubleSided"))
        self.place, self._materials[index] = place, (self._add("materials", material), texcoord)
        return self._materials[index]

    def _texture(self, index: int) -> int | None:
        """None for a format that `ModelFile.unsupported` names. Textures that are alike become one."""
        entry = self._source["textures"][index]
        if "source" not in entry or is_webp(image := self._source["images"][entry["source"]]):
            return None
        sampler = self._source["samplers"][entry["sampler"]] if "sampler" in entry else {}
        key = (
            entry["source"],
            sampler.get("wrapS"),
            sampler.get("wrapT"),
            sampler.get("magFilter") == _NEAREST,
        )
        if key not in self._textures:
            link = image.get("uri", "data:")
            name = encodable(str(image.get("name", entry["source"])) if link.startswith("data:") else link)
            self._textures[key] = len(self.textures)
            self.textures.append(decode_texture(self._path, name, self._accessors.image(image), *key[1:]))
        return self._textures[key]


def _numbers(values: Any, count: int) -> Any:
    """As a list that Panda3D's single precision can hold."""
    numbers = np.array(values, float).reshape(count).tolist()
    return [min(max(number, -1e12), 1e12) if number == number else 0.0 for number in numbers]


def _transform(node: Any) -> dict[str, Any]:
    return {key: _numbers(node[key], size) for key, size in _TRANSFORM_SIZES.items() if key in node}


def _surface(material: Any, needs_specular: bool) -> tuple[Any, Any, Any]:
    """The colour, the roughness and the texture. Older Sketchfab downloads have them in an extension."""
    usual, old = material.get("pbrMetallicRoughness", {}), material.get("extensions", {}).get(_SPECULAR)
    white = (1, 1, 1, 1)
    if old and (needs_specular or not {"baseColorFactor", "baseColorTexture"} & set(usual)):
        return old.get("diffuseFactor", white), 1 - old.get("glossinessFactor", 1), old.get("diffuseTexture")
    return usual.get("baseColorFactor", white), usual.get("roughnessFactor", 1), usual.get("baseColorTexture")
