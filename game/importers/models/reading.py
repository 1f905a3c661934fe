"""Loads a glTF model through panda3d-gltf, and takes its scene apart into arrays."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from gltf import GltfSettings
from gltf._converter import Converter
from panda3d.core import (
    AlphaTestAttrib,
    Geom,
    MaterialAttrib,
    NodePath,
    TexMatrixAttrib,
    TextureAttrib,
    TransparencyAttrib,
)

from game.files.errors import InputError, quoted
from game.importers.model_file import MALFORMED, open_model
from game.importers.models.meshes import NO_MATERIAL, Material, Model, ModelMesh, Node, face_normals, unit
from game.importers.models.plain import INDEX, NO_MATERIAL_NAME, PlainModel
from game.importers.models.skins import skinned

_Z_UP = np.array([[1.0, 0, 0, 0], [0, 0, 1, 0], [0, -1, 0, 0], [0, 0, 0, 1]])
_FURTHEST = 1e9


class _Loader(Converter):  # type: ignore[misc]
    """What `gltf.load_model` runs, but on a model in memory."""

    def __init__(self, plain: PlainModel) -> None:
        super().__init__("", GltfSettings(skip_axis_conversion=True, no_srgb=True))
        self.buffers, self.textures = {0: bytes(plain.buffer)}, dict(enumerate(plain.textures))
        self.update(plain.document)

    def calculate_tangents(self, geom: Geom) -> None:
        """The game draws no normal maps, and tangents would take most of the time."""


def read_model(path: Path) -> Model:
    file = open_model(path)
    plain = PlainModel(file)
    # Blender's old exporter for Panda3D wrote Z up, and marked that.
    upright = np.eye(4) if "BP_zup" in file.document.get("extensionsUsed", ()) else _Z_UP
    try:
        with np.errstate(all="raise", under="ignore"):
            plain.rewrite()
            plain.place = "its scene"
            model = _model(path, _Loader(plain).active_scene, upright, plain)
    except (*MALFORMED, FloatingPointError, AssertionError) as error:
        cause = f"it lacks {error}" if isinstance(error, KeyError) else "a value is of the wrong kind or size"
        raise InputError(path, f"is damaged in {plain.place}: {cause}. Export it again.") from None
    except ImportError as error:
        # The stand-alone game runs on older systems than its decoders do.
        cause = f"is compressed, and {error.name} does not run here. Export it without compression."
        raise InputError(path, cause) from None
    if not model.meshes:
        raise InputError(path, "has no triangles to draw, in its scene.")
    return model


def _model(path: Path, scene: NodePath, upright: np.ndarray, plain: PlainModel) -> Model:
    model, frames, holders = Model(path, [], []), dict[int, np.ndarray](), []
    geom_nodes: Any = {
        int(each.get_net_tag(INDEX)): each.node() for each in scene.find_all_matches("**/+GeomNode")
    }

    def add_children(parent: NodePath, above: tuple[int, ...], outer: np.ndarray) -> None:
        for child in (each for each in parent.children if each.has_tag(INDEX)):
            index, lineage = int(child.get_tag(INDEX)), (*above, len(model.nodes))
            frame = frames[index] = np.array(child.get_mat(), float) @ outer
            model.nodes.append(Node(child.name, frame[3, :3], above[-1] if above else None))
            if index in geom_nodes:
                # A mesh's own name can name a part too, so it is a node under its holder.
                holders.append((index, child.name, (*lineage, len(model.nodes))))
                model.nodes.append(Node(geom_nodes[index].name, frame[3, :3], lineage[-1]))
            add_children(child, lineage, frame)

    add_children(scene, (), upright)
    for index, name, lineage in holders:
        plain.place, node, frame = f"the mesh of {quoted(name)}", geom_nodes[index], frames[index]
        for number, (geom, state) in enumerate(zip(node.get_geoms(), node.get_geom_states(), strict=True)):
            mesh, skin = _mesh(geom, state, lineage), plain.skins.get((index, number))
            mesh = skinned(mesh, skin, frames) if skin else mesh.moved(frame[:3, :3], frame[3, :3])
            if not max(np.abs(mesh.vertices).max(), np.abs(mesh.uv).max()) < _FURTHEST:
                raise OverflowError
            model.meshes.append(_with_normals(mesh))
    return model


def _mesh(geom: Geom, state: Any, lineage: tuple[int, ...]) -> ModelMesh:
    """Its rows are as the plain model has them: place, normal, colour, and with a texture u and v."""
    array, indices = geom.get_vertex_data().get_array(0), geom.get_primitive(0).get_vertices()
    rows = (
        np.frombuffer(array.get_handle().get_data(), np.float32)
        .astype(float)
        .reshape(array.get_num_rows(), -1)
    )
    uv = np.zeros((len(rows), 2))
    if transforms := state.get_attrib(TexMatrixAttrib):
        matrix = np.array(transforms.get_transform(transforms.get_stage(0)).get_mat3())
        uv = rows[:, 10:] @ matrix[:2, :2] + matrix[2, :2]
    triangles = np.frombuffer(indices.get_handle().get_data(), np.uint32).astype(np.int64).reshape(-1, 3)
    return ModelMesh(lineage, _material(state), rows[:, :3], rows[:, 3:6], rows[:, 6:10], uv, triangles)


def _material(state: Any) -> Material:
    material, mask = state.get_attrib(MaterialAttrib).get_material(), state.get_attrib(AlphaTestAttrib)
    if material.name == NO_MATERIAL_NAME:
        return NO_MATERIAL
    return Material(
        material.name,
        tuple(min(max(part, 0.0), 1e3) for part in material.base_color),
        material.roughness,
        state.get_attrib(TextureAttrib).get_texture(),
        material.twoside,
        "MASK" if mask else "BLEND" if state.has_attrib(TransparencyAttrib) else "OPAQUE",
        mask.reference_alpha if mask else 0.5,
    )


def _with_normals(mesh: ModelMesh) -> ModelMesh:
    """A corner whose normal is missing or of no length takes its triangle's, as glTF asks."""
    if mesh.normals.any(axis=1).all():
        return mesh
    faces = unit(face_normals(mesh.vertices[mesh.triangles])).repeat(3, axis=0)
    faces[~faces.any(axis=1)] = (0, 0, 1)
    corners = mesh.with_vertices(mesh.triangles.ravel())
    normals = np.where(corners.normals.any(axis=1, keepdims=True), corners.normals, faces)
    return replace(corners, normals=normals, triangles=np.arange(mesh.triangles.size).reshape(-1, 3))
