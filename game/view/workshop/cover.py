"""A cloth over the vehicle on the turntable, which is hoisted off it."""

import numpy as np
from panda3d.core import LPoint3, NodePath

from game.track.build.shapes import grid, smoothstep
from game.track.model import Floats
from game.view.render.geometry import make_node, rows_of, to_bytes
from game.view.render.glsl import vectors
from game.view.rigs.model_nodes import FINISHES
from game.view.rigs.models import points_of
from game.view.rigs.rig import Rig

_TURNS, _RINGS = np.linspace(0, 2 * np.pi, 121), 30
_WAYS = np.column_stack([np.cos(_TURNS), np.sin(_TURNS)])
_SLACK, _HOISTED = 0.09, 5.0  # m
_SILK, _HEM = np.array([0.78, 0.1, 0.2]), np.array([1.0, 0.8, 0.36])


def _outline(rig: Rig, low: LPoint3, high: LPoint3) -> Floats:
    """Points that the cloth must hold, measured from the floor. Legs and wheels are not in the body."""
    body = points_of(rig.lean)
    reach = 1.15 if rig.has_wide_legs else 0.8
    top = 0.2 if rig.has_wide_legs else low.z + 0.5
    feet = [(reach * x, reach * y, top) for x in (low.x, high.x) for y in (low.y, high.y)]
    return np.asarray(np.vstack([body[:: 1 + len(body) // 6000], feet]) - (0, 0, low.z))


class Cover:
    def __init__(self, parent: NodePath, rig: Rig, low: LPoint3, high: LPoint3) -> None:
        """The corners are those of the vehicle's box. At each height it goes round all that lies higher."""
        points, self.node = _outline(rig, low, high), parent.attach_new_node("cover")
        self._top = float(points[:, 2].max())
        self._heights = self._top * np.sin(np.linspace(0, 1.45, _RINGS)) + _SLACK * np.linspace(0, 1, _RINGS)
        facing, rings = np.maximum(_WAYS @ _WAYS.T, 1e-3), []
        for height in self._heights:
            above = points[points[:, 2] >= min(height - 2 * _SLACK, self._top), :2]
            middle = above.mean(axis=0)
            # Along each way, the nearest of the lines that touch the points from outside.
            reach = ((above - middle) @ _WAYS.T).max(axis=0) + _SLACK
            rings.append(middle + _WAYS * (reach / facing).min(axis=1)[:, None])
        rings[-1] = np.tile(rings[-1].mean(axis=0), (len(_TURNS), 1))
        self._rings, self._shown = np.array(rings), -1.0
        self._rings[1:-2] = (self._rings[:-3] + self._rings[1:-2] + self._rings[2:-1]) / 3
        look = vectors(3)
        look[0], look[2] = (1, 1, 1, 1), (0.3, 0.28, 0.26, 0)
        self.node.set_shader_input("u_look", look)
        self.node.set_two_sided(True)

    def lift(self, share: float) -> None:
        """From 0 to 1. Its middle leads, and what has left the vehicle gathers under that."""
        if share == self._shown:
            return
        self._shown, upness = share, np.linspace(0, 1, _RINGS)[:, None]
        self.node.get_children().detach()
        if share >= 1:
            return
        rise = (self._top + _HOISTED) * np.maximum(share - 0.16 * (1 - upness**3), 0) ** 1.6 / 0.84**1.6
        folds = np.sin(19 * _TURNS + 2.5 * np.sin(4 * _TURNS) + 2 * upness + 14 * share)
        depth = 0.012 + 0.085 * (1 - upness) ** 2 + 0.3 * share * (1 - upness)
        heights = (
            self._heights[:, None]
            + rise
            + 1.2 * share * (1 - share) * np.sin(2 * _TURNS + 9 * share) ** 2 * (1 - upness)
        )
        gathered = 0.8 * smoothstep(self._top, self._top + 2.5, heights)[..., None]
        plan = self._rings + (self._rings[-1] - self._rings) * gathered
        plan += _WAYS * (depth * (1 + folds) * (upness < 1))[..., None]
        shade = (0.86 + 0.14 * folds * np.minimum(depth / 0.05, 1))[..., None]
        colours = np.where((np.arange(_RINGS) < 2)[:, None, None], _HEM, _SILK) * shade
        mesh = grid(np.dstack([plan, heights]), colours)
        zero = np.zeros((len(mesh.vertices), 1))
        rows = rows_of(
            vertex=mesh.vertices,
            normal=mesh.normals,
            color=to_bytes(np.insert(mesh.colours, 3, 1, axis=1)),
            texcoord=zero.repeat(2, axis=1),
            finish=zero + FINISHES.index("gloss"),
            part=zero,
        )
        self.node.attach_new_node(make_node(rows, mesh.triangles))
