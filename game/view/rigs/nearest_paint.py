"""The paint that comes nearest to a model's colour."""

import numpy as np

from game.config.looks.colours import PAINTS
from game.config.vehicles.vehicle import Paint
from game.importers.models.meshes import NO_MATERIAL, Model, ModelMesh, face_normals, sample_triangles

_SAMPLES = 200


def nearest_paint(model: Model) -> Paint | None:
    """To most of what is seen of it from above. None if it takes the player's paint, or has no colours."""
    paints, areas = np.array(list(PAINTS.values())), np.zeros(len(PAINTS))
    for mesh in model.meshes:
        if mesh.material.name.lower() == "paint":
            return None
        seen = np.maximum(face_normals(mesh.vertices[mesh.triangles])[:, 2], 0) * mesh.material.colour[3]
        if seen.sum() > 0 and (mesh.material is not NO_MATERIAL or mesh.colours.min() < 1):
            colours = _colours(mesh, *sample_triangles(seen, _SAMPLES))
            nearest = np.linalg.norm(colours[:, None] - paints, axis=2).argmin(axis=1)
            areas += np.bincount(nearest, minlength=len(areas)) * seen.sum()
    # Glass, tyres and the floor inside are dark on a car of any colour.
    areas[list(PAINTS).index("black")] *= 0.25
    return list(PAINTS)[int(areas.argmax())] if areas.any() else None


def _colours(mesh: ModelMesh, chosen: np.ndarray, shares: np.ndarray) -> np.ndarray:
    corners = mesh.triangles[chosen]
    linear = np.maximum(mesh.colours[corners[:, 0]] * mesh.material.colour, 0)
    colours: np.ndarray = linear[:, :3] ** (1 / 2.2)
    if texture := mesh.material.texture:
        height, width, size = texture.get_y_size(), texture.get_x_size(), texture.get_component_width()
        # Of a channel with 16 bits, the last byte is the high one.
        pixels = np.frombuffer(texture.get_ram_image_as("RGB").get_data(), np.uint8)[size - 1 :: size]
        u, v = (np.einsum("nc,ncx->nx", shares, mesh.uv[corners]) % 1 * (width, height)).astype(int).T
        colours *= pixels.reshape(height, width, 3)[v % height, u % width] / 255
    return colours
