"""Shades and overlays that show what a built surface is made of, and how it has worn."""

from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from game.track.build import kit
from game.track.build.shapes import quads
from game.track.model import Floats, Mesh
from game.track.themes import rgb

LAYER = 0.02  # metres between an overlay and what it lies on
SOOT, RUST, STEEL, WARNING = rgb("2c2a34"), rgb("8a5030"), rgb("8a90a0"), rgb("f4bc2c")


def weathered(mesh: Mesh, foot: float = 0.68, head: float = 1.04, variety: float = 0.06) -> Mesh:
    """A mesh of `quads`, each of its own shade, which runs from `foot` times its colour up to `head`."""
    heights = mesh.vertices[:, 2].reshape(-1, 4)
    is_upper = heights.argsort(axis=1).argsort(axis=1) > 1
    own = np.random.default_rng(len(heights)).uniform(1 - variety, 1 + variety / 2, (len(heights), 1))
    shades = (np.where(is_upper, head, foot) * own).reshape(-1, 1)
    return replace(mesh, colours=(mesh.colours * shades).astype(np.float32))


def overlay(corners: Floats, colours: ArrayLike) -> Mesh:
    """Faces that cast no shadow. `colours` broadcasts to their corners, which are (..., 4, 3)."""
    shades = np.broadcast_to(colours, corners.shape).reshape(-1, 3).astype(np.float32)
    return replace(quads(corners, SOOT), colours=shades, casts_shadow=False)


def rectangles(left: ArrayLike, right: ArrayLike, low: ArrayLike, high: ArrayLike) -> Floats:
    """Their corners in a plane, anticlockwise: (n, 4, 2)."""
    x0, x1, y0, y1 = (each.ravel() for each in np.broadcast_arrays(left, right, low, high))
    return np.stack([x0, y0, x1, y0, x1, y1, x0, y1], axis=1).reshape(-1, 4, 2).astype(float)


def fronts(starts: Floats, ends: Floats) -> Floats:
    """Level unit vectors toward someone who sees each start on the left, and its end on the right."""
    aside = np.cross(ends - starts, (0, 0, 1))
    return np.asarray(aside / np.maximum(np.linalg.norm(aside, axis=1, keepdims=True), 1e-6))


def hung(prop: str, starts: Floats, ends: Floats, height: float = 1.0) -> Mesh:
    """A flat prop, stretched from each start to its end. Unlike a copy, it follows a slope."""
    shape = kit.near(prop)
    x, y, z = (column[:, None] for column in shape.vertices.T)
    front = fronts(starts, ends)[:, None]
    shares = (x - x.min()) / np.ptp(x)
    places = starts[:, None] + (ends - starts)[:, None] * shares - front * y + z * (0, 0, height)
    firsts = np.arange(len(starts), dtype=np.uint32)[:, None, None] * len(x)
    return Mesh(
        places.reshape(-1, 3).astype(np.float32),
        (front * -shape.normals[:, 1:2]).reshape(-1, 3).astype(np.float32),
        np.tile(shape.colours, (len(starts), 1)),
        (shape.triangles + firsts).reshape(-1, 3),
        np.tile(shape.glowing, len(starts)),
        casts_shadow=False,
    )


def boards() -> list[str]:
    """The advertising boards, one for each brand."""
    return [name for name in kit.names() if name.startswith("board_")]
