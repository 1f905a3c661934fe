"""The drawn pedestrian: it walks as a walker does, with a spine and arms, or takes a given posture."""

import math
from collections.abc import Sequence

import numpy as np
from panda3d.core import GeomNode, LMatrix4, LPoint3, LQuaternion, LVector3, NodePath, look_at

from game.config.car import CarSpec
from game.config.looks.colours import Rgb, rgb
from game.config.mover import MoverSpec
from game.physics.reading import Event, Pose, Reading
from game.physics.scalars import clamp, wrapped
from game.view.render.geometry import rows_in, to_bytes, vertex_data
from game.view.rigs.figure.skeleton import HIPS, SIDES, SUIT_COLOUR, End, Limb, Posture, Trunk
from game.view.rigs.mover_rigs import WalkerRig
from game.view.rigs.rig import Rig

_RUNNING = 4.0  # m/s
_LEG_RADIUS = 0.09  # m


class FigureRig(WalkerRig):
    def _add_moving_parts(self, spec: CarSpec | MoverSpec) -> None:
        super()._add_moving_parts(spec)
        bones = self.parts["figure_arm"], self.parts["figure_forearm"]
        self._arms = [[bone.copy_to(self._shell) for bone in bones] for _ in SIDES]
        self.climbing: tuple[Posture, LMatrix4] | None = None
        """A posture to take in place of walking, and the matrix from its axes to the world's."""
        self._stride: Posture | None = None

    def update(self, reading: Reading, dt: float, props: Sequence[Pose], near: bool) -> list[Event]:
        if not self.climbing:
            self.lean.clear_transform()
            footfalls = super().update(reading, dt, props, near)
            self._stride = self._striding()
            self._pose_trunk_and_arms(self._stride)
            return footfalls
        posture, matrix = self.climbing
        Rig.update(self, reading, dt, props, near)
        self.gait.reset()
        self.lean.set_mat(self.top, matrix)
        self._pose_trunk_and_arms(posture)
        for at, (side, foot, nodes) in enumerate(zip(SIDES, posture.feet, self._legs, strict=True)):
            leg = posture.leg(side)
            self._pose_limb(leg, nodes)
            nodes[2].set_pos_quat(self.lean, leg.end, foot.rotation)
            if self._shadow:
                self._shadow.pose_leg(
                    at, [LPoint3(matrix.xform_point(each)) for each in leg[:3]], _LEG_RADIUS
                )
        return []

    def dye_the_suit(self, colour: Rgb) -> None:
        """Once. It cannot be dyed back."""
        for path in self.top.find_all_matches("**/+GeomNode"):
            node = path.node()
            assert isinstance(node, GeomNode)
            for geom in node.modify_geoms():
                if "color" in ((rows := rows_in(geom).copy()).dtype.names or ()):
                    shades = rows["color"][:, :3]
                    shades[np.abs(shades / 255 - rgb(SUIT_COLOUR)).max(axis=1) < 0.04] = to_bytes(colour)
                    geom.set_vertex_data(vertex_data(rows))

    def _striding(self) -> Posture:
        """Each arm swings against its leg, and bends as the pace quickens."""
        feet = tuple(End(self.lean.get_relative_point(self.top, foot.point)) for foot in self.gait.feet)
        run = min(self.gait.pace / _RUNNING, 1.0)
        swing = clamp(feet[0].place.y - feet[1].place.y, -0.8, 0.8) / 2
        trunk = Trunk(HIPS.x, HIPS.y, HIPS.z, bend=6 * run, twist=28 * swing)
        hands = []
        for side in SIDES:
            ahead = side * swing
            way = LVector3(0.06 * side, 0.06 + 0.08 * run + 0.6 * ahead, -0.595 + run * (0.23 + 0.3 * ahead))
            hands.append(End(trunk.shoulder(side) + way))
        return Posture(trunk, tuple(hands), feet)

    def stride_in(self, axes: LMatrix4, facing: float) -> Posture | None:
        """How it last walked, in the axes that this matrix leads to, with headings near `facing`."""
        if not self._stride:
            return None
        matrix = self.lean.get_mat(self.top) * axes
        ahead = matrix.xform_vec(LVector3.forward())
        heading = facing + wrapped(math.degrees(math.atan2(-ahead.x, ahead.y)) - facing)
        trunk, hands, feet = self._stride
        x, y, z = matrix.xform_point(trunk.hips)
        hands, feet = (
            tuple(End(LPoint3(matrix.xform_point(end.place)), heading) for end in ends)
            for ends in (hands, feet)
        )
        return Posture(trunk._replace(x=x, y=y, z=z, heading=heading), hands, feet)

    def _pose_trunk_and_arms(self, posture: Posture) -> None:
        trunk = posture.trunk
        self.parts["body"].set_pos_quat(trunk.hips, trunk.pelvis)
        self.parts["figure_chest"].set_pos_quat(trunk.waist, trunk.chest)
        self.parts["figure_head"].set_pos_quat(trunk.neck, trunk.head)
        for side, nodes in zip(SIDES, self._arms, strict=True):
            self._pose_limb(posture.arm(side), nodes)

    def _pose_limb(self, limb: Limb, nodes: Sequence[NodePath]) -> None:
        rotation = LQuaternion()
        for node, start, end in zip(nodes, limb[:2], limb[1:3], strict=False):
            look_at(rotation, end - start, limb.hinge.cross(end - start))
            node.set_pos_quat_scale(self.lean, start, rotation, (1, 1, 1))
