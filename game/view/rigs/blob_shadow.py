"""The soft patch under a body, and on `low`, which has no shadow map for vehicles, its shadow in the sun."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from panda3d.core import (
    BoundingSphere,
    ColorBlendAttrib,
    GeomNode,
    LODNode,
    LPoint3,
    LQuaternion,
    LVector3,
    NodePath,
    StencilAttrib,
    heads_up,
)

from game.config.car import CarSpec
from game.config.mover import MoverSpec
from game.physics.reading import Reading
from game.track.build.shapes import grid
from game.track.model import Floats
from game.view.probe import Probe
from game.view.render.geometry import card, make_node, quad_triangles, rows_of
from game.view.render.glsl import shader, vectors
from game.view.rigs.models import points_of
from game.view.world.stage import Stage

_FURTHEST_GROUND = LVector3(0, 0, 40)
_SUN_SHADOW_WITHIN = 75.0
_BELT, _ROOF = 0.6, 0.85  # shares of a car's height
_CABIN_SPREAD = 1.25, 1.6
_GROUND = -100.0  # the shader raises this to the bottom of the wheels


def _outline(points: Floats) -> Floats:
    """In plan, with eight corners, clockwise. The first is repeated at the end."""
    low, high = points[:, :2].min(axis=0), points[:, :2].max(axis=0)
    turns = -np.pi / 4 * (np.arange(9) + 0.5)
    corners = np.clip(np.column_stack([np.cos(turns), np.sin(turns)]) * (1.9, 2.3), -1, 1)
    return np.asarray((low + high) / 2 + corners * (high - low) / 2)


def _simple_hull(points: Floats, floor: float) -> GeomNode:
    """A body and a cabin that fit these points. The model's own thin triangles would cost far more."""
    belt, eaves, top = np.interp((_BELT, _ROOF, 1), (0, 1), (points[:, 2].min(), points[:, 2].max()))
    body, roof = _outline(points), _outline(points[points[:, 2] >= eaves])
    middle = roof[:-1].mean(axis=0)
    cabin = np.clip(middle + (roof - middle) * _CABIN_SPREAD, body.min(axis=0), body.max(axis=0))
    rings = (body * 0, floor), (body, floor), (body, belt), (cabin, belt), (roof, top)
    # Its faces point inward, so only the floor and the sides away from the sun are drawn.
    mesh = grid(np.stack([np.insert(plan, 2, height, axis=1) for plan, height in rings]), 0)
    return make_node(rows_of(vertex=mesh.vertices), mesh.triangles)


def _bones(legs: int) -> GeomNode:
    """A strip for each thigh and shin, as cast.vert.glsl reads it."""
    firsts = [3 * leg + bone for leg in range(legs) for bone in (0, 1)]
    corners = np.array([(first, end, side) for first in firsts for end in (0, 1) for side in (-1, 1)], float)
    return make_node(rows_of(vertex=corners), quad_triangles(len(firsts)), everywhere=True)


class BlobShadow:
    def __init__(self, stage: Stage, spec: CarSpec | MoverSpec, probe: Probe, shell: NodePath) -> None:
        self._spec, self._probe, self._has_wheels = spec, probe, spec.traits.has_wheels
        width, length, _ = spec.size
        blur = min(0.4, 0.1 + 0.22 * width)
        patch = card(-1, 1, -1, 1, upright=False)
        self.node = stage.backdrop.attach_new_node(patch)
        self.node.name = "blob"
        self.node.set_shader(stage.shader("blob"))
        light = stage.theme.light
        in_the_sun = stage.quality == "low" and (stage.track.day or not (light.night or light.overcast))
        self._cast = self._add_sun_shadow(shell) if in_the_sun else None
        self._joints: Any = None
        patch.set_bounds(BoundingSphere((0, 0, 0), max(width, length) + 2 * spec.ride_height))
        patch.set_final(True)
        # Multiplied in, it keeps the hue of grass or snow as the scenery's shadows do.
        blend = ColorBlendAttrib
        self.node.set_attrib(blend.make(blend.M_add, blend.O_fbuffer_color, blend.O_zero))
        self.node.set_depth_write(False)
        self.node.set_bin("fixed", 1)
        self._shape = vectors(2)
        self._shape[0] = width / 2 + blur, length / 2 + 1.3 * blur, 0.75 if self._has_wheels else 0.35, 0
        self.node.set_shader_input("u_blob", self._shape)

    def _add_sun_shadow(self, shell: NodePath) -> NodePath:
        """The stencil lets each pixel be darkened only once, however many shadows fall on it."""
        switch = LODNode("shadow")
        switch.add_switch(_SUN_SHADOW_WITHIN, 0)
        shape, points = self.node.attach_new_node(switch).attach_new_node("cast"), points_of(shell)
        if not self._spec.model_parts:
            # A fitted hull ends at the roof. An aerial above that would stretch the whole shadow.
            points[:, 2] = np.minimum(points[:, 2], self._spec.size[2] / 2)
        shape.attach_new_node(_simple_hull(points, _GROUND if self._has_wheels else points[:, 2].min()))
        shape.set_shader(shader("cast"))
        keep: Any = StencilAttrib.SO_keep
        unmarked: Any = StencilAttrib.SCF_not_equal
        shape.set_attrib(StencilAttrib.make(True, unmarked, keep, keep, StencilAttrib.SO_replace, 1, 1, 1))
        return shape

    def add_legs(self, count: int) -> None:
        if self._cast:
            legs, self._joints = self._cast.attach_new_node(_bones(count)), vectors(3 * count)
            legs.set_shader(shader("cast", None, f"JOINTS {3 * count}"))
            legs.set_shader_input("u_joints", self._joints)

    def pose_leg(self, leg: int, joints: Sequence[LPoint3], radius: float) -> None:
        """Its hip, knee and sole, in the world."""
        if self._cast:
            for at, joint in enumerate(joints):
                self._joints[3 * leg + at] = (*joint, radius * (1 - 0.2 * at))

    def update(self, reading: Reading, opacity: float) -> None:
        height, half = self._place_on_ground(reading), self._spec.size[2] / 2
        self._shape[1] = max(height - half, 0.0), height, opacity, 0

    def _place_on_ground(self, reading: Reading) -> float:
        """Puts the patch on the ground, and returns its distance below the body."""
        position, rotation, support = reading.position, reading.rotation, reading.supports[0]
        if self._has_wheels and support.grounded and (opposite := reading.supports[3]).grounded:
            height = self._spec.ride_height + (support.extension + opposite.extension) / 2 - 0.07
            self.node.set_pos_quat(position - rotation.get_up() * height, rotation)
            return height
        hit = self._probe(position, position - _FURTHEST_GROUND)
        point, normal = (hit.point, hit.normal) if hit else (position - _FURTHEST_GROUND, LVector3.up())
        afloat = support.surface == "water" and support.grounded
        if afloat and (level := reading.point_of(support).z) > point.z:
            point, normal = LPoint3(position.x, position.y, level), LVector3.up()
        rotation = LQuaternion()
        heads_up(rotation, reading.rotation.get_forward(), normal)
        self.node.set_pos_quat(point + normal * 0.08, rotation)
        return (position - point).dot(normal) - 0.08
