"""Loads a glTF model with panda3d-gltf, and merges each named part into one draw call."""

from collections import defaultdict
from functools import lru_cache
from pathlib import Path

import gltf
import numpy as np
from panda3d.core import (
    Geom,
    GeomNode,
    InternalName,
    LMatrix4,
    LODNode,
    LPoint3,
    MaterialAttrib,
    NodePath,
    RenderState,
    SamplerState,
    Texture,
    TextureAttrib,
    TextureStage,
    TransparencyAttrib,
)

from game.files.errors import InputError
from game.files.paths import panda_path
from game.importers.model_file import check_model
from game.track.build.shapes import Piece, joined, only_used
from game.view.geometry import make_node, rows_of, to_bytes

FINISHES = (
    "matte",
    "paint",
    "gloss",
    "glass",
    "metal",
    "glow",
    "lamp_head",
    "lamp_brake",
    "thrust",
    "clear_glass",
)
"""Material names that the shader knows. Any other is matte, or glossy if it is smooth."""
WHEELS = ("wheel_fl", "wheel_fr", "wheel_rl", "wheel_rr")
COCKPIT_PARTS = (
    *("cockpit", "needle", "steering_wheel"),
    *(f"cockpit_{name}" for name in ("eye", "speed_needle", "horizon", "compass", "mirror")),
    *(f"cockpit_{name}" for name in ("speed", "gear", "charge", "legs")),
    *(f"cockpit_{name}_{side}" for name in ("stick", "arm", "wrist", "mirror") for side in ("left", "right")),
)
_BEHIND_GLASS = ("seated_driver", "seen_through_glass")
PARTS = (
    *("body", "thigh", "knee", "shin", "ankle", "foot", "pod", "arm_left", "arm_right"),
    *("boarding_door", "boarding_doorway", "boarding_canopy", "boost_left", "boost_right"),
    *_BEHIND_GLASS,
    *COCKPIT_PARTS,
    *WHEELS,
)
TEXTURED = "textured"
_FINE_WITHIN, _COARSE_CELL = 20.0, 0.24
_NUMBERS = {
    Geom.NT_uint8: np.uint8,
    Geom.NT_uint16: np.uint16,
    Geom.NT_uint32: np.uint32,
    Geom.NT_float32: np.float32,
}


def load_model(path: Path, scale: float = 1.0, heading: float = 0.0) -> dict[str, NodePath]:
    """A copy of each named part, unrotated and placed at its pivot. All the rest is in `hull`."""
    stamp = path.stat().st_mtime_ns if path.exists() else 0
    return {name: part.copy_to(NodePath()) for name, part in _parts(path, stamp, scale, heading).items()}


def panel_of(part: NodePath) -> tuple[float, float, float, float]:
    """A part's lowest x and z about its pivot, its width and its height."""
    low, high = part.get_tight_bounds(part) or (LPoint3(), LPoint3())
    return low.x, low.z, max(high.x - low.x, 1e-3), max(high.z - low.z, 1e-3)


def points_of(model: NodePath) -> np.ndarray:
    """Every vertex of some parts that are not turned, about their parent's origin. The origin is one too."""
    found = [np.zeros((1, 3))]
    for path in model.find_all_matches("**/+GeomNode"):
        if isinstance(node := path.node(), GeomNode):
            shift = tuple(path.get_pos(model.get_parent()))
            found += [_column(geom, ("vertex",), (0, 0, 0)) + shift for geom in node.get_geoms()]
    return np.vstack(found)


def _plain_name(name: str) -> str:
    """Blender numbers its duplicates, as in `Wheel_FL.001`."""
    return name.lower().partition(".")[0].replace(" ", "_").replace("-", "_")


@lru_cache(maxsize=32)
def _parts(path: Path, _stamp: int, scale: float, heading: float) -> dict[str, NodePath]:
    check_model(path)
    try:
        settings = gltf.GltfSettings(skip_animations=True, no_srgb=True)
        model = NodePath(gltf.load_model(panda_path(path), settings))
    except Exception as error:  # panda3d-gltf raises all sorts of exceptions for a bad file.
        raise InputError(path, f"cannot be loaded as glTF: {error!r}.") from None
    model.set_pos_hpr_scale((0, 0, 0), (heading, 0, 0), (scale, scale, scale))
    parts = {"hull": NodePath("hull")}
    pieces: dict[tuple[str, Texture | None], list[tuple[np.ndarray, np.ndarray]]] = defaultdict(list)
    waiting = [(model, "hull")]
    while waiting:
        node, owner = waiting.pop()
        frame = node.get_net_transform().get_mat()
        if (name := _plain_name(node.name)) in PARTS and name not in parts:
            owner, parts[name] = name, NodePath(name)
            parts[name].set_pos(frame.get_row3(3))
        if isinstance(geoms := node.node(), GeomNode):
            for geom, state in zip(geoms.get_geoms(), geoms.get_geom_states(), strict=True):
                if geom.primitive_type == Geom.PT_polygons:
                    state = node.get_net_state().compose(state)
                    to_pivot = frame * LMatrix4.translate_mat(-parts[owner].get_pos())
                    pieces[owner, _base_texture(state)].append(_arrays(geom, state, to_pivot))
        waiting += [(child, owner) for child in node.children]
    if not pieces:
        raise InputError(path, "has no triangles to draw.")
    for (owner, texture), found in pieces.items():
        drawn = _levels(owner, *joined(found))
        drawn.name = TEXTURED if texture else "levels"
        drawn.reparent_to(parts[owner])
        if texture:
            texture.set_minfilter(SamplerState.FT_linear_mipmap_linear)
            drawn.set_texture(texture)
    return parts


def _levels(part: str, rows: np.ndarray, triangles: np.ndarray) -> NodePath:
    """The part from close by, and from far away, where glass is dark and hides what is behind it."""
    if part in COCKPIT_PARTS:
        return NodePath(make_node(rows, triangles))
    switch = LODNode("")
    levels = NodePath(switch)
    fine = levels.attach_new_node("fine")
    is_clear = rows["finish"][:, 0] == FINISHES.index("clear_glass")
    panes = is_clear[triangles[:, 0]]
    if not panes.all():
        fine.attach_new_node(make_node(*only_used(rows, triangles[~panes])))
    if panes.any():
        glass = fine.attach_new_node(make_node(*only_used(rows, triangles[panes])))
        glass.set_transparency(TransparencyAttrib.M_alpha)
        glass.set_bin("fixed", 2)
    if part in _BEHIND_GLASS:
        # A little further than the glass clears, since its pivot is not the body's.
        switch.add_switch(_FINE_WITHIN + 1.5, 0)
        return levels
    switch.add_switch(_FINE_WITHIN, 0)
    dark = rows.copy()
    dark["finish"][is_clear] = FINISHES.index("glass")
    levels.attach_new_node(make_node(*_coarse(dark, triangles)))
    switch.add_switch(1e6, _FINE_WITHIN)
    return levels


def _coarse(rows: np.ndarray, triangles: np.ndarray) -> Piece:
    """A low-detail copy: vertices close together are merged, and the triangles between them dropped."""
    places = rows["vertex"]
    cell = min(max(float(np.ptp(places, axis=0).max()) / 3.2, 1e-3), _COARSE_CELL)
    cluster = np.unique(np.floor(places / cell + 0.5), axis=0, return_inverse=True)[1].ravel()
    corners = cluster[triangles]
    kept = triangles[(corners != np.roll(corners, 1, axis=1)).all(axis=1)]
    centres = np.column_stack([np.bincount(cluster, axis) / np.bincount(cluster) for axis in places.T])
    coarse = rows.copy()
    coarse["vertex"] = centres[cluster]
    return only_used(coarse, kept if len(kept) else triangles)


def _base_texture(state: RenderState) -> Texture | None:
    textures = state.get_attrib(TextureAttrib)
    if isinstance(textures, TextureAttrib):
        for stage in textures.on_stages:
            texture = textures.get_on_texture(stage)
            # The loader gives an untextured material a texture of one pixel.
            if stage.mode == TextureStage.M_modulate and texture.get_x_size() * texture.get_y_size() > 1:
                return texture
    return None


def _column(geom: Geom, names: tuple[str, ...], default: tuple[float, ...]) -> np.ndarray:
    data = geom.get_vertex_data()
    values = np.tile(np.array(default, np.float32), (data.get_num_rows(), 1))
    for name in map(InternalName.make, names):
        column = data.format.get_column(name)
        if column and (kind := _NUMBERS.get(column.get_numeric_type())):
            array = data.get_array(data.format.get_array_with(name))
            width, size = min(column.get_num_components(), len(default)), np.dtype(kind).itemsize
            raw = np.ndarray(
                (len(values), width),
                kind,
                bytes(array.get_handle().get_data()),
                column.get_start(),
                (array.array_format.stride, size),
            )
            values[:, :width] = raw if kind is np.float32 else raw / (256**size - 1)
            break
    return np.nan_to_num(values, posinf=0, neginf=0)


def _arrays(geom: Geom, state: RenderState, frame: LMatrix4) -> tuple[np.ndarray, np.ndarray]:
    matrix = np.array(frame, np.float32)
    vertices = _column(geom, ("vertex",), (0, 0, 0)) @ matrix[:3, :3] + matrix[3, :3]
    normals = _column(geom, ("normal",), (0, 0, 1)) @ np.linalg.pinv(matrix[:3, :3]).T
    normals /= np.maximum(np.linalg.norm(normals, axis=1, keepdims=True), 1e-9)
    colours, finish = _column(geom, ("color", "color.0"), (1, 1, 1, 1)), 0
    attribute = state.get_attrib(MaterialAttrib)
    if isinstance(attribute, MaterialAttrib) and (material := attribute.material):
        name = _plain_name(material.name)
        finish = FINISHES.index(
            name if name in FINISHES else "gloss" if material.roughness < 0.4 else "matte"
        )
        if name != "paint" and material.base_color is not None:
            colours *= tuple(material.base_color)
    faces = []
    for primitive in geom.decompose().get_primitives():
        if primitive.is_indexed():
            faces.append(
                np.frombuffer(
                    primitive.get_vertices().get_handle().get_data(), _NUMBERS[primitive.index_type]
                )
            )
        else:
            faces.append(np.arange(primitive.get_num_vertices()) + primitive.get_first_vertex())
    triangles = np.minimum(np.concatenate(faces).astype(np.int64), len(vertices) - 1).reshape(-1, 3)
    rows = rows_of(
        vertex=vertices,
        normal=normals,
        color=to_bytes(np.maximum(colours, 0) ** (1 / 2.2)),
        texcoord=_column(geom, ("texcoord.0", "texcoord"), (0, 0)),
        finish=np.full((len(vertices), 1), float(finish)),
    )
    return rows, triangles[:, ::-1] if np.linalg.det(matrix[:3, :3]) < 0 else triangles
