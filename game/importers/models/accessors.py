"""The numbers and images in a glTF file's buffers, however they are packed or compressed."""

from typing import Any

import numpy as np

from game.files.errors import InputError
from game.files.text import MEGABYTE
from game.importers.model_file import MAX_BYTES_BESIDE, MAX_ELEMENTS, ModelFile
from game.importers.models.draco import draco_counts

_COMPONENTS = {5120: "i1", 5121: "u1", 5122: "<i2", 5123: "<u2", 5125: "<u4", 5126: "<f4"}
_WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}


class Accessors:
    def __init__(self, file: ModelFile) -> None:
        self._file = file
        self._buffers: dict[int, bytes] = {}
        self._views: dict[int, memoryview] = {}
        self._from_draco: dict[int, np.ndarray] = {}
        self._unpacked_bytes = 0

    def floats(self, index: int, normalized: bool = False) -> np.ndarray:
        """A row for each element. `normalized` is for what lies in 0..1 whether or not the file says so."""
        values = self.values(index)
        if values.dtype.kind != "f" and (normalized or self._accessor(index).get("normalized")):
            return np.asarray(np.maximum(values / np.iinfo(values.dtype).max, -1))
        return np.where(np.isfinite(values), values, 0).astype(float)

    def values(self, index: int) -> np.ndarray:
        """A row for each element, of the type that the file gives."""
        accessor = self._accessor(index)
        kind, width = np.dtype(_COMPONENTS[accessor["componentType"]]), _WIDTHS[accessor["type"]]
        if index in self._from_draco:
            values = self._from_draco[index].astype(kind).reshape(-1, width)
        elif "bufferView" in accessor:
            values = self._rows(accessor, kind, accessor["count"], width).copy()
        else:
            values = np.zeros((accessor["count"], width), kind)
        if sparse := accessor.get("sparse"):
            where, count = sparse["indices"], sparse["count"]
            rows = self._rows(where, np.dtype(_COMPONENTS[where["componentType"]]), count, 1)
            values[rows.ravel()] = self._rows(sparse["values"], kind, count, width)
        return values

    def image(self, image: Any) -> bytes:
        return self._file.linked(image["uri"]) if "uri" in image else bytes(self._view(image["bufferView"]))

    def decode_draco(self, attributes: Any, draco: Any) -> np.ndarray:
        """Makes a primitive's attributes readable, and returns its triangles."""
        import DracoPy  # Only here: it is slow to load, and few models need it.

        content = bytes(self._view(draco["bufferView"]))
        vertices, triangles = draco_counts(content)
        if max(vertices, 3 * triangles) > MAX_ELEMENTS:
            cause = f"unpacks to more than the limit of {MAX_ELEMENTS // 3:,} triangles a mesh."
            raise InputError(self._file.path, cause)
        try:
            mesh = DracoPy.decode(content)
        except DracoPy.FileTypeException as error:
            raise ValueError from error
        self._from_draco = {
            attributes[name]: mesh.get_attribute_by_unique_id(number)["data"]
            for name, number in draco["attributes"].items()
        }
        return np.asarray(mesh.faces).reshape(-1, 3)

    def _accessor(self, index: int) -> Any:
        return self._file.document["accessors"][index]

    def _rows(self, source: Any, kind: np.dtype, count: int, width: int) -> np.ndarray:
        index, start = source["bufferView"], source.get("byteOffset", 0)
        content, size = self._view(index), kind.itemsize * width
        stride = self._file.document["bufferViews"][index].get("byteStride") or size
        if stride < size or start + stride * (count - 1) + size > len(content):
            raise InputError(self._file.path, f"is damaged: an accessor does not fit bufferView {index}.")
        return np.ndarray((count, width), kind, content, start, (stride, kind.itemsize))

    def _view(self, index: int) -> memoryview:
        if index not in self._views:
            view = self._file.document["bufferViews"][index]
            extensions = view.get("extensions", {})
            packed = extensions.get("EXT_meshopt_compression") or extensions.get("KHR_meshopt_compression")
            self._views[index] = self._decode_meshopt(packed) if packed else self._slice(view)
        return self._views[index]

    def _decode_meshopt(self, view: Any) -> memoryview:
        import meshopt  # Only here: few models need it.

        count, stride = view["count"], view["byteStride"]
        self._unpacked_bytes += abs(int(count) * int(stride))
        if self._unpacked_bytes > MAX_BYTES_BESIDE:
            cause = f"unpacks to more than the limit of {MAX_BYTES_BESIDE // MEGABYTE} MB."
            raise InputError(self._file.path, cause)
        content = bytes(self._slice(view))
        rows = meshopt.decode_gltf_buffer(content, count, stride, view["mode"], view.get("filter"))
        return memoryview(rows.tobytes())

    def _slice(self, view: Any) -> memoryview:
        file, number, start = self._file, view["buffer"], view.get("byteOffset", 0)
        link = file.document["buffers"][number].get("uri")
        if number not in self._buffers:
            self._buffers[number] = file.linked(link) if link else file.binary
        if (end := start + view["byteLength"]) > len(self._buffers[number]):
            origin = file.path.parent / file.beside[link] if link in file.beside else file.path
            raise InputError(origin, "is cut short. Export or copy it again.")
        return memoryview(self._buffers[number])[start:end]
