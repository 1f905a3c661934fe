"""The numbers and images in a glTF file's buffers."""

from typing import Any

import numpy as np

from game.files.errors import InputError
from game.importers.model_file import ModelFile

_COMPONENTS = {5120: "i1", 5121: "u1", 5122: "<i2", 5123: "<u2", 5125: "<u4", 5126: "<f4"}
_WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}


class Accessors:
    def __init__(self, file: ModelFile) -> None:
        self._file = file
        self._buffers: dict[int, bytes] = {}

    def floats(self, index: int, normalized: bool = False) -> np.ndarray:
        """A row for each element. `normalized` is for what lies in 0..1 whether or not the file says so."""
        values = self._values(index)
        if values.dtype.kind != "f" and (normalized or self._accessor(index).get("normalized")):
            return np.asarray(np.maximum(values / np.iinfo(values.dtype).max, -1))
        return np.asarray(np.nan_to_num(values, posinf=0, neginf=0), float)

    def integers(self, index: int) -> np.ndarray:
        return self._values(index).astype(np.int64)

    def image(self, image: Any) -> bytes:
        return self._file.linked(image["uri"]) if "uri" in image else bytes(self._view(image["bufferView"]))

    def _accessor(self, index: int) -> Any:
        return self._file.document["accessors"][index]

    def _values(self, index: int) -> np.ndarray:
        accessor = self._accessor(index)
        kind, width = np.dtype(_COMPONENTS[accessor["componentType"]]), _WIDTHS[accessor["type"]]
        if "bufferView" in accessor:
            values = self._rows(accessor, kind, accessor["count"], width).copy()
        else:
            values = np.zeros((accessor["count"], width), kind)
        if sparse := accessor.get("sparse"):
            where, count = sparse["indices"], sparse["count"]
            rows = self._rows(where, np.dtype(_COMPONENTS[where["componentType"]]), count, 1)
            values[rows.ravel()] = self._rows(sparse["values"], kind, count, width)
        return values

    def _rows(self, source: Any, kind: np.dtype, count: int, width: int) -> np.ndarray:
        index, start = source["bufferView"], source.get("byteOffset", 0)
        content, size = self._view(index), kind.itemsize * width
        stride = self._file.document["bufferViews"][index].get("byteStride") or size
        if stride < size or start + stride * (count - 1) + size > len(content):
            raise InputError(self._file.path, f"is damaged: an accessor does not fit bufferView {index}.")
        return np.ndarray((count, width), kind, content, start, (stride, kind.itemsize))

    def _view(self, index: int) -> memoryview:
        file = self._file
        view = file.document["bufferViews"][index]
        number, start = view["buffer"], view.get("byteOffset", 0)
        if number not in self._buffers:
            link = file.document["buffers"][number].get("uri")
            self._buffers[number] = file.linked(link) if link else file.binary
        if (end := start + view["byteLength"]) > len(self._buffers[number]):
            link = file.document["buffers"][number].get("uri")
            origin = file.path.parent / file.beside[link] if link in file.beside else file.path
            raise InputError(origin, "is cut short. Export or copy it again.")
        return memoryview(self._buffers[number])[start:end]
