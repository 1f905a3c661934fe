"""Drawn walkers, hover craft and the pedestrian."""

import math
from collections.abc import Sequence
from typing import Self

from panda3d.core import LMatrix4, LPoint3, LQuaternion, LVector3, NodePath, heads_up, look_at

from game.config.blueprint import stock_model
from game.config.car import CarSpec
from game.config.mover import MoverSpec
from game.importers.models.parts import FANS
from game.physics.reading import Event, Pose, Reading
from game.physics.scalars import clamp, easing, lerp
from game.view.render.glsl import vectors
from game.view.rigs.legs.foot import Foot, Phase
from game.view.rigs.legs.gait import CROUCH, Gait
from game.view.rigs.legs.ik import solve_knee
from game.view.rigs.models import load_model
from game.view.rigs.rig import Rig

_LEG_PARTS = ("thigh", "shin", "foot")
_TOE_ROOM = 0.25  # m
_FAN_IDLE, _FAN_FLAT_OUT = 150.0, 900.0
"""Degrees a second. Any faster, and at 30 frames a second the blades would seem to turn back."""


def _length(parts: dict[str, NodePath], limb: str, end: str) -> float:
    if end in parts:
        return max((parts[end].get_pos() - parts[limb].get_pos()).length(), 0.01)
    bounds = parts[limb].get_tight_bounds(parts[limb])
    return max(bounds[1].y, 0.01) if bounds else 1.0


class WalkerRig(Rig):
    def _add_moving_parts(self, spec: CarSpec | MoverSpec) -> None:
        assert isinstance(spec, MoverSpec)
        self._spec, self.gait = spec, Gait(spec, self._probe)
        limbs = self.parts if self.parts.keys() >= set(_LEG_PARTS) else load_model(stock_model("walker"))
        self._modelled = _length(limbs, "thigh", "knee"), _length(limbs, "shin", "ankle")
        sole = limbs["foot"].get_tight_bounds(limbs["foot"])
        self._foot_scale = spec.gait.foot_height / max(-sole[0].z if sole else 0, 0.02)
        self._girth = math.sqrt(self.gait.leg_length / sum(self._modelled))
        self._legs = [[limbs[name].copy_to(self.top) for name in _LEG_PARTS] for _ in spec.legs]
        thigh = limbs["thigh"].get_tight_bounds(limbs["thigh"])
        self._leg_radius = self._girth * (thigh[1].x - thigh[0].x) / 2 if thigh else 0.1
        if self._shadow:
            self._shadow.add_legs(len(spec.legs))
        self._sunk, self.has_wide_legs = 0.0, spec.traits.is_vehicle
        self._span = max(foot.home.xy.length() for foot in self.gait.feet) + spec.gait.step_radius
        self._planes: list[tuple[LVector3, float]] = []
        self._forward_lean = 0.35 if spec.traits.is_vehicle else 0.7
        """Degrees for each m/s that a body on two legs leans into its stride."""

    def take_pose_from(self, other: Self) -> None:
        self.gait, self._sunk = other.gait, other._sunk

    def reset(self) -> None:
        self.gait.reset()

    def update(self, reading: Reading, dt: float, props: Sequence[Pose], near: bool) -> list[Event]:
        super().update(reading, dt, props, near)
        gait = self.gait
        footfalls = gait.update(reading, dt, props)
        up = LVector3(gait.frame.get_row3(2))
        self._sunk += (self._crouch(up) - self._sunk) * easing(22, dt)
        pitch = -self._forward_lean * reading.forward_speed if len(gait.feet) == 2 else 0.0
        self.lean.set_pos_hpr((0, 0, -self._sunk), (math.degrees(gait.twist) * 0.6, pitch, 0))
        self._planes = self._neighbour_planes(reading.position) if self.has_wide_legs else []
        for leg, (foot, nodes) in enumerate(zip(gait.feet, self._legs, strict=True)):
            joints = self._pose_leg(foot, nodes, gait.frame, up)
            if self._shadow:
                self._shadow.pose_leg(leg, joints, self._leg_radius)
        if reading.water_depth > 0.1:
            lift = LVector3(0, 0, reading.water_depth)
            return [step._replace(detail="water", position=step.position + lift) for step in footfalls]
        return footfalls

    def _neighbour_planes(self, position: LPoint3) -> list[tuple[LVector3, float]]:
        """Upright planes half way to each close walker, as a normal and a distance from the origin."""
        planes = []
        for other in self.nearby_walkers:
            way = LVector3(other.xy - position.xy, 0)
            if 0 < (gap := way.length()) < 2 * self._span and abs(other.z - position.z) < 2:
                planes.append((way / gap, position.dot(way / gap) + gap / 2 - _TOE_ROOM))
        return planes

    def _kept_from_neighbours(self, joint: LPoint3, hip: LPoint3) -> LPoint3:
        """In a pack, legs are drawn tucked in so that they do not pass through a neighbour's."""
        for normal, limit in self._planes:
            joint = joint - normal * max(joint.dot(normal) - max(limit, hip.dot(normal) - 0.2), 0.0)
        return joint

    def _crouch(self, up: LVector3) -> float:
        """The drawn body sinks as far as its furthest planted foot needs, which gives a walk its bob."""
        gait, deepest = self.gait, 0.0
        for foot in gait.feet:
            if foot.phase is not Phase.HANGING:
                leg = LVector3(gait.frame.xform_point(foot.hip) - foot.point)
                drop = leg.dot(up) - self._spec.gait.foot_height
                out = max(leg.length_squared() - leg.dot(up) ** 2, 0.0)
                deepest = max(deepest, drop - math.sqrt(max((0.97 * gait.leg_length) ** 2 - out, 0.0)))
        return min(deepest, CROUCH * gait.leg_length)

    def _pose_leg(self, foot: Foot, nodes: list[NodePath], frame: LMatrix4, up: LVector3) -> list[LPoint3]:
        """Returns its hip, knee and sole."""
        shape, girth = self._spec.gait, self._girth
        normal = foot.normal.normalized()
        hip = LPoint3(frame.xform_point(foot.hip)) - up * self._sunk
        ankle = foot.point + normal * shape.foot_height
        outward = LVector3(foot.home.xy - foot.hip.xy, 0) if shape.knees == "outward" else LVector3()
        along = LVector3(0, -1 if shape.knees == "backward" else 1, 0)
        pointing = outward.normalized() if outward.length() > 0.01 else along
        hinge = LVector3(frame.xform_vec(pointing.cross(LVector3.up())))
        ankle = self._kept_from_neighbours(ankle, hip)
        knee = solve_knee(hip, ankle, hinge, shape.upper_length, shape.lower_length)
        knee, rotation = self._kept_from_neighbours(knee, hip), LQuaternion()
        bones = (hip, knee), (knee, ankle)
        for node, (start, end), modelled in zip(nodes, bones, self._modelled, strict=False):
            bone = end - start
            look_at(rotation, bone, hinge.cross(bone))
            node.set_pos_quat_scale(start, rotation, (girth, max(bone.length(), 0.01) / modelled, girth))
        heads_up(rotation, foot.facing, normal)
        nodes[2].set_pos_quat_scale(ankle, rotation, (self._foot_scale,) * 3)
        return [hip, knee, ankle - normal * shape.foot_height]


class HoverRig(Rig):
    def _add_moving_parts(self, spec: CarSpec | MoverSpec) -> None:
        assert isinstance(spec, MoverSpec)
        template = self.parts.get("pod") or load_model(stock_model("hover"))["pod"]
        self._pods = []
        for leg in spec.legs:
            pod, look = template.copy_to(self.lean), vectors(3)
            pod.set_pos(*leg.position)
            pod.set_shader_input("u_look", look)
            self._pods.append((pod, look))
        self._fans = {
            self.parts[name]: way for name, way in zip(FANS, (1, -1), strict=True) if name in self.parts
        }
        for fan in self._fans:
            fan.reparent_to(self._shell)
        self._tilt, self._fan_angle = LVector3(), 0.0

    def take_pose_from(self, other: Self) -> None:
        self._tilt, self._fan_angle = other._tilt, other._fan_angle

    def update(self, reading: Reading, dt: float, props: Sequence[Pose], near: bool) -> list[Event]:
        super().update(reading, dt, props, near)
        self._tilt += (reading.thrust - self._tilt) * easing(8, dt)
        pitch = clamp(-2 * self._tilt.y - 0.4 * reading.forward_speed, -28, 28)
        for (pod, look), support in zip(self._pods, reading.supports, strict=False):
            pod.set_hpr(0, pitch, clamp(self._tilt.x, -20, 20))
            glow = min(0.25 + support.load, 2.5) if support.enabled else 0.0
            look[0], look[1], look[2] = self.look[0], (0, 0, glow, 0), self.look[2]
        if reading.occupied:
            self._fan_angle = (self._fan_angle + lerp(_FAN_IDLE, _FAN_FLAT_OUT, reading.rev) * dt) % 360
        for fan, way in self._fans.items():
            fan.set_r(way * self._fan_angle)
        return []
