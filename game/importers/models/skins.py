"""Poses a skinned mesh as its joints stand in the file."""

from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from game.importers.models.accessors import Accessors
from game.importers.models.meshes import ModelMesh, unit


class Skin(NamedTuple):
    nodes: list[int]
    """The index in the file of each joint."""
    inverse_binds: np.ndarray
    joints: np.ndarray
    """For each vertex, the joints that move it."""
    weights: np.ndarray


def read_skin(entry: Any, attributes: Any, accessors: Accessors) -> Skin:
    nodes, binds = entry["joints"], np.eye(4)[None]
    if "inverseBindMatrices" in entry:
        binds = accessors.floats(entry["inverseBindMatrices"]).reshape(-1, 4, 4)[: len(nodes)]
    sets = [number for number in range(4) if f"JOINTS_{number}" in attributes]
    joints = np.hstack([accessors.values(attributes[f"JOINTS_{each}"]) for each in sets]).astype(int)
    weights = np.hstack([accessors.floats(attributes[f"WEIGHTS_{each}"], normalized=True) for each in sets])
    return Skin(nodes, binds, joints, weights / np.maximum(weights.sum(axis=1, keepdims=True), 1e-9))


def skinned(mesh: ModelMesh, skin: Skin, frames: dict[int, np.ndarray]) -> ModelMesh:
    """`frames` has each node's matrix in the scene. That of the mesh's own node does not count."""
    matrices = skin.inverse_binds @ np.array([frames[node] for node in skin.nodes])
    blended = np.zeros((len(mesh.vertices), 4, 3))
    for joint, weight in zip(skin.joints.T, skin.weights.T, strict=True):
        blended += weight[:, None, None] * matrices[joint, :, :3]
    axes, shift = blended[:, :3], blended[:, 3]
    handedness = np.sign(np.linalg.det(axes))
    # The inverse's transpose but for its size, which also exists where a joint has no scale.
    for_normals = np.cross(axes[:, [1, 2, 0]], axes[:, [2, 0, 1]]) * handedness[:, None, None]
    is_mirrored = handedness[mesh.triangles].sum(axis=1, keepdims=True) < 0
    return replace(
        mesh,
        vertices=np.einsum("nx,nxy->ny", mesh.vertices, axes) + shift,
        normals=unit(np.einsum("nx,nxy->ny", mesh.normals, for_normals)),
        triangles=np.where(is_mirrored, mesh.triangles[:, ::-1], mesh.triangles),
    )
