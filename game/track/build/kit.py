"""The shipped props as arrays, and many copies of one as a single solid."""

from functools import cache
from typing import NamedTuple

import numpy as np

from game.files.errors import InputError
from game.files.paths import MODELS
from game.importers.models.meshes import ModelMesh
from game.importers.models.reading import read_model
from game.track.model import Copies, Flags, Solid, Triangles, Vertices

_FLAGGED = ("paint", "neon"), ("glow", "neon"), ("window",)
"""The materials that are painted, that glow, and that are windows."""


class PropMesh(NamedTuple):
    vertices: Vertices
    normals: Vertices
    colours: Vertices
    painted: Flags
    glowing: Flags
    windows: Flags
    """Glass by day, and lit in its own colour after dark."""
    triangles: Triangles


@cache
def names() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in (MODELS / "props").glob("*.glb")))


def is_scenery(prop: str) -> bool:
    """False for a part that only a piece moves about, such as its train."""
    return "near" in _read(prop)


def part(prop: str, name: str) -> PropMesh | None:
    """One of a prop's meshes: `near`, `trim`, `far`, `solid` or `moving`. None if it has no such mesh."""
    parts = _read(prop)
    return parts.get(name) if name in parts or name == "trim" else parts["near"]


@cache
def footprint(prop: str) -> float:
    """The radius of the ground that a prop covers, in metres."""
    shapes = filter(None, (part(prop, "near"), part(prop, "moving")))
    return max((float(np.hypot(*shape.vertices[:, :2].T).max()) for shape in shapes), default=0.0)


def near(prop: str) -> PropMesh:
    """The mesh that every prop has."""
    shape = part(prop, "near")
    assert shape is not None
    return shape


def body(prop: str) -> PropMesh:
    """What takes up room: its `solid` mesh, such as a tree's trunk, or else the whole."""
    return part(prop, "solid") or near(prop)


def stamped(shape: PropMesh, copies: Copies) -> Solid:
    turns = np.radians(copies.headings).astype(np.float32)[:, None]
    cos, sin = np.cos(turns), np.sin(turns)
    x, y, z = np.moveaxis(shape.vertices * copies.scales[:, None].astype(np.float32), -1, 0)
    vertices = np.stack([x * cos - y * sin, x * sin + y * cos, z], axis=-1)
    vertices += copies.positions[:, None].astype(np.float32)
    starts = (np.arange(len(turns)) * len(shape.vertices)).astype(np.uint32)[:, None, None]
    return Solid(vertices.reshape(-1, 3), (shape.triangles + starts).reshape(-1, 3), "rock")


@cache
def _read(prop: str) -> dict[str, PropMesh | None]:
    path = MODELS / "props" / f"{prop}.glb"
    try:
        model = read_model(path)
    except InputError:
        raise InputError(path, "this model is missing or damaged. Install the game again.") from None
    return {
        node.name: _part([mesh for mesh in model.meshes if mesh.nodes[-2] == index])
        for index, node in enumerate(model.nodes)
    }


def _part(meshes: list[ModelMesh]) -> PropMesh | None:
    pieces, start = [], 0
    for mesh in meshes:
        colours = (mesh.colours * mesh.material.colour)[:, :3] ** (1 / 2.2)
        floats = (each.astype(np.float32) for each in (mesh.vertices, mesh.normals, colours))
        flags = (np.full(len(colours), mesh.material.name in names) for names in _FLAGGED)
        pieces.append((*floats, *flags, mesh.triangles.astype(np.uint32) + start))
        start += len(colours)
    return PropMesh(*(np.concatenate(column) for column in zip(*pieces, strict=True))) if pieces else None
