"""Turns arrays into Panda3D geometry without touching a vertex in Python."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from panda3d.core import (
    BoundingVolume,
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexArrayFormat,
    GeomVertexData,
    GeomVertexFormat,
    InternalName,
    NodePath,
    OmniBoundingVolume,
    TransparencyAttrib,
)

_CONTENTS: dict[str, Any] = {
    "vertex": Geom.C_point,
    "normal": Geom.C_normal,
    "color": Geom.C_color,
    "lamplight": Geom.C_color,
}


@cache
def vertex_format(layout: np.dtype) -> GeomVertexFormat:
    """For a structured type whose fields are rows of float32 or of bytes."""
    array = GeomVertexArrayFormat()
    for name, (field, start, *_) in (layout.fields or {}).items():
        kind: Any = Geom.NT_uint8 if field.base == np.uint8 else Geom.NT_float32
        array.add_column(
            InternalName.make(name), field.shape[0], kind, _CONTENTS.get(name, Geom.C_other), start
        )
    return GeomVertexFormat.register_format(array)


def to_bytes(colours: ArrayLike) -> np.ndarray:
    return np.asarray(np.clip(colours, 0, 1) * 255 + 0.5).astype(np.uint8)


def rows_of(**columns: np.ndarray) -> np.ndarray:
    """Packs columns into one structured array of vertices. uint8 stays; the rest becomes float32."""
    layout = [
        (name, np.uint8 if each.dtype == np.uint8 else np.float32, each.shape[1:])
        for name, each in columns.items()
    ]
    rows = np.empty(len(columns["vertex"]), layout)
    for name, column in columns.items():
        rows[name] = column
    return rows


def vertex_data(rows: np.ndarray, changing: bool = False) -> GeomVertexData:
    data = GeomVertexData("", vertex_format(rows.dtype), Geom.UH_dynamic if changing else Geom.UH_static)
    data.modify_array_handle(0).copy_data_from(np.ascontiguousarray(rows).view(np.uint8))
    return data


def rows_in(geom: Geom) -> np.ndarray:
    """The reverse of `vertex_data`."""
    array = geom.get_vertex_data().get_array(0)
    layout = [
        (
            str(each.get_name()),
            np.uint8 if each.get_component_bytes() == 1 else np.float32,
            (each.get_num_components(),),
        )
        for each in sorted(array.array_format.get_columns(), key=lambda column: column.get_start())
    ]
    return np.frombuffer(array.get_handle().get_data(), layout)


def triangles_in(geom: Geom) -> np.ndarray:
    found = [np.zeros(0, np.uint32)]
    for faces in geom.get_primitives():
        if indices := faces.get_vertices():
            found.append(np.frombuffer(indices.get_handle().get_data(), f"u{faces.get_index_stride()}"))
        else:
            found.append(np.arange(faces.get_num_vertices(), dtype=np.uint32) + faces.get_first_vertex())
    return np.concatenate(found).reshape(-1, 3)


def make_geom(rows: np.ndarray, triangles: np.ndarray, changing: bool = False) -> Geom:
    return geom_of(vertex_data(rows, changing), triangles)


def geom_of(data: GeomVertexData, triangles: np.ndarray) -> Geom:
    faces = GeomTriangles(Geom.UH_static)
    is_small = data.get_num_rows() < 0xFFFF
    faces.set_index_type(Geom.NT_uint16 if is_small else Geom.NT_uint32)
    faces.modify_vertices().modify_handle().copy_data_from(
        np.ascontiguousarray(triangles, np.uint16 if is_small else np.uint32).ravel().view(np.uint8)
    )
    geom = Geom(data)
    geom.add_primitive(faces)
    geom.set_bounds_type(BoundingVolume.BT_box)
    return geom


def make_node(
    rows: np.ndarray, triangles: np.ndarray, everywhere: bool = False, changing: bool = False
) -> GeomNode:
    """With `everywhere` the node is never culled, which a shader that moves its vertices needs."""
    node, geom = GeomNode(""), make_geom(rows, triangles, changing)
    if everywhere:
        geom.set_bounds(OmniBoundingVolume())
        node.set_bounds(OmniBoundingVolume())
        node.set_final(True)
    node.add_geom(geom)
    return node


def make_translucent(node: NodePath, order: int, bin_name: str = "fixed") -> None:
    """It is blended in, is seen from both sides, and hides nothing."""
    node.set_transparency(TransparencyAttrib.M_alpha)
    node.set_two_sided(True)
    node.set_depth_write(False)
    node.set_bin(bin_name, order)


def quad_triangles(count: int) -> np.ndarray:
    """For corners in the order bottom left, bottom right, top left, top right."""
    return (np.arange(count)[:, None] * 4 + (0, 1, 2, 2, 1, 3)).reshape(-1, 3)


def card(left: float, right: float, bottom: float, top: float, upright: bool = True) -> GeomNode:
    """A textured rectangle, standing in XZ or lying in XY."""
    uv = np.array([(0, 0), (1, 0), (0, 1), (1, 1)], float)
    corners = np.insert(uv * (right - left, top - bottom) + (left, bottom), 1 if upright else 2, 0, axis=1)
    return make_node(rows_of(vertex=corners, color=to_bytes(np.ones((4, 4))), texcoord=uv), quad_triangles(1))
