"""Rings, beams and hoops of light that mark a challenge or an arena in the world. They are not solid."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from panda3d.core import LPoint3, NodePath

from game.track.build.shapes import Geometry, grid, joined, mixed, quads
from game.track.model import Floats
from game.track.themes import Colour
from game.view.render.geometry import make_node, make_translucent, rows_of, to_bytes
from game.view.world.stage import Stage

Height = Callable[[float, float, float], LPoint3]
"""Gives the ground under a place."""
_LIFT = 0.12
_BEAM_HEIGHT, _BEAM_RADIUS = 34.0, 0.5
_TALLEST_HOOP = 6.5
_STEEPEST_RING = 0.5


class LightRing(NamedTuple):
    centre: LPoint3
    radius: float
    colour: Colour
    opacity: float = 1.0
    approach: LPoint3 | None = None
    """With one, it is a hoop that faces this place. Without, it is a ring on the ground."""
    has_beam: bool = False
    has_gem: bool = False


class LightRings:
    """All are one mesh, which is made anew when they change."""

    def __init__(self, height: Height) -> None:
        self._height = height
        self._node: NodePath = NodePath()
        self._shown: object = None
        self._made: dict[LightRing, list[Geometry]] = {}
        """Kept, because laying a ring on the ground takes many rays."""

    def show(self, stage: Stage, markers: Sequence[LightRing]) -> None:
        if (stage, markers) == self._shown:
            return
        self.remove()
        self._shown = stage, markers
        self._made |= {marker: self._pieces(marker) for marker in markers if marker not in self._made}
        if pieces := [piece for marker in markers for piece in self._made[marker]]:
            node = self._node = stage.backdrop.attach_new_node(make_node(*joined(pieces)))
            node.set_shader(stage.shader("plain"))
            make_translucent(node, 0, "transparent")

    def remove(self) -> None:
        self._node.remove_node()
        self._shown = None

    def _pieces(self, marker: LightRing) -> list[Geometry]:
        pieces = [self._ring(marker) if marker.approach is None else _hoop(marker, marker.approach)]
        return pieces + [_beam(marker)] * marker.has_beam + [_gem(marker)] * marker.has_gem

    def _ring(self, marker: LightRing) -> Geometry:
        """A band on the ground, and a low wall that fades upward."""
        centre, around = np.array(marker.centre), _circle(32)
        rim, slack = centre + around * marker.radius, marker.radius * _STEEPEST_RING
        heights = [self._height(x, y, z + min(slack, 1.0)).z for x, y, z in rim.tolist()]
        rim[:, 2] = np.clip(heights, centre[2] - slack, centre[2] + slack) + _LIFT
        lines = [rim - around * 0.6, rim, rim, rim + np.array([0, 0, 1.5])]
        return _sheet(np.stack(lines, axis=1), marker, (0.9, 0.9, 0.5, 0))


def _circle(sides: int) -> Floats:
    turns = np.linspace(0, 2 * np.pi, sides + 1)
    return np.column_stack([np.cos(turns), np.sin(turns), 0 * turns])


def _beam(marker: LightRing) -> Geometry:
    """It starts above the vehicles, so that it hides nothing close by."""
    foot = np.array(marker.centre) + _circle(6) * _BEAM_RADIUS
    lines = [foot + np.array([0, 0, height]) for height in (3.5, 7, _BEAM_HEIGHT)]
    return _sheet(np.stack(lines, axis=1), marker, (0, 0.5, 0))


def _gem(marker: LightRing) -> Geometry:
    """It floats over the ring. Its facets are shaded by hand, since markers are not lit."""
    rings = [
        _circle(6) * radius + (0, 0, 1.2 + height)
        for radius, height in ((0, -0.6), (0.55, 0.15), (0.3, 0.45), (0, 0.45))
    ]
    points = np.stack(rings, axis=1) + np.array(marker.centre)
    corners = np.stack([points[:-1, :-1], points[1:, :-1], points[1:, 1:], points[:-1, 1:]], axis=2)
    whiteness = np.add.outer([0.0, 0.3, 0.1, 0.45, 0.05, 0.25], [0.0, 0.25, 0.5]).ravel()
    mesh = quads(corners, mixed(marker.colour, (1, 1, 1), whiteness))
    return rows_of(
        vertex=mesh.vertices, color=to_bytes(np.insert(mesh.colours, 3, 0.92, axis=1))
    ), mesh.triangles


def _hoop(marker: LightRing, approach: LPoint3) -> Geometry:
    way, thickness = (marker.centre - approach).xy.normalized(), 0.1 + 0.035 * marker.radius
    ahead, across, up = np.array([way.x, way.y, 0]), np.array([way.y, -way.x, 0]), np.array([0, 0, 1])
    arch, tube = np.linspace(-0.15, np.pi + 0.15, 25)[:, None, None], _circle(5)[None] * thickness
    outward, along = tube[..., :1], tube[..., 1:2]
    height = min(max(marker.radius, 3.8), _TALLEST_HOOP)
    points = across * np.cos(arch) * (marker.radius + outward) + up * np.sin(arch) * (height + outward)
    return _sheet(np.array(marker.centre) + points + ahead * along, marker, (1,) * tube.shape[1])


def _sheet(points: Floats, marker: LightRing, opacities: Sequence[float]) -> Geometry:
    """`opacities` has one for each column of points."""
    mesh = grid(points, marker.colour)
    alpha = np.tile(opacities, len(points)) * marker.opacity
    colours = to_bytes(np.column_stack([mesh.colours, alpha]))
    return rows_of(vertex=mesh.vertices, color=colours), mesh.triangles
