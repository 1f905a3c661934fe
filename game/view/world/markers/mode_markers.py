"""Shows a mode's markers in the world: a waving flag, on the ground or on a vehicle, and an arena's edge."""

import math
from collections.abc import Sequence

import numpy as np
from panda3d.core import LPoint3, LVector3, NodePath

from game.config.blueprint import Blueprint
from game.physics.scalars import heading_of
from game.race.frame import Frame
from game.track.build.shapes import boxes, quads
from game.track.model import Mesh
from game.view.render.geometry import make_node, rows_of, to_bytes
from game.view.world.markers.light_rings import Height, LightRing, LightRings
from game.view.world.stage import Stage

_YELLOW, _ORANGE, _WHITE = (1.0, 0.82, 0.27), (1.0, 0.42, 0.16), (0.95, 0.95, 0.95)
_POLE, _SQUARE, _COLUMNS, _ROWS = 2.2, 0.3, 5, 3  # m, m, and the squares of the cloth
_STANDING = 2.2
"""Times its size on a vehicle."""


class ModeMarkers:
    def __init__(self, height: Height) -> None:
        self._rings, self._time = LightRings(height), 0.0
        self._flag = _node(
            boxes(np.zeros((1, 3)), np.array([[0.0, 1.0]]), (0.07, 0.07), np.array([_POLE]), _WHITE)
        )
        self._flag.set_two_sided(True)
        # Each column of the cloth hangs on the one before it, so that turning them makes a wave.
        self._columns: list[NodePath] = []
        for column in range(_COLUMNS):
            strip = _node(_strip(column))
            strip.reparent_to(self._columns[-1] if column else self._flag)
            strip.set_y(-_SQUARE if column else 0)
            self._columns.append(strip)

    def show(self, stage: Stage, frame: Frame, blueprints: Sequence[Blueprint], dt: float) -> None:
        self._time += dt
        rings, flag = [], None
        for marker in frame.markers:
            if marker.kind == "arena":
                rings.append(LightRing(LPoint3(*marker.position), marker.radius, _YELLOW))
            elif marker.kind == "flag":
                flag = marker
                if marker.racer is None:
                    rings.append(LightRing(LPoint3(*marker.position), 2.5, _YELLOW, has_beam=True))
        self._rings.show(stage, rings)
        if flag is None:
            self._flag.detach_node()
            return
        self._flag.reparent_to(stage.backdrop)
        self._flag.set_shader(stage.shader("plain"))
        if flag.racer is None:
            self._flag.set_pos_hpr_scale(flag.position, (20 * self._time, 0, 0), LVector3(_STANDING))
        else:
            reading, (_, length, height) = frame.readings[flag.racer], blueprints[flag.racer].spec.size
            way = reading.velocity + reading.rotation.get_forward()
            foot = reading.position + reading.rotation.xform((0, -0.25 * length, 0.3 * height))
            lean = min(reading.speed, 20) * 0.6
            self._flag.set_pos_hpr_scale(foot, (heading_of(way.x, way.y) + 25, lean, 0), LVector3(1))
        for column, strip in enumerate(self._columns):
            strip.set_h(22 * math.sin(11 * self._time - 1.1 * column))


def _strip(column: int) -> Mesh:
    square = np.array([(0, 0, 0), (0, -1, 0), (0, -1, -1), (0, 0, -1)]) * _SQUARE
    corners = np.array([square + np.array([0, 0, _POLE - row * _SQUARE]) for row in range(_ROWS)])
    return quads(corners, [_ORANGE if (row + column) % 2 else _YELLOW for row in range(_ROWS)])


def _node(mesh: Mesh) -> NodePath:
    colours = to_bytes(np.column_stack([mesh.colours, np.ones(len(mesh.colours))]))
    return NodePath(make_node(rows_of(vertex=mesh.vertices, color=colours), mesh.triangles))
