"""A car's four raycast springs."""

import math
from dataclasses import dataclass
from typing import Any

from panda3d.bullet import BulletRigidBodyNode, BulletWorld
from panda3d.core import LMatrix4, LPoint3, LVector3

from game.config.car import CarSpec
from game.config.surfaces import SURFACES, SurfaceName
from game.physics.ground import GRAVITY, SEES_GROUND, is_movable, push_back, surface_of
from game.physics.reading import Support

_STEEPEST_GROUND = 0.5  # the cosine between the ground's normal and the car's up
_BUMP_STOP = 0.1
_HARDEST = 260.0


@dataclass(slots=True)
class Contact:
    """What the wheels found, taken together."""

    supports: tuple[Support, ...]
    wheels: int
    normal: LVector3
    grip: float
    drag: float
    carrier: Any = None


class Suspension:
    def __init__(self, spec: CarSpec) -> None:
        self._spec = spec
        self.mounts = [
            LVector3(side * spec.track_width / 2, end * spec.wheelbase / 2, 0)
            for end in (1, -1)
            for side in (-1, 1)
        ]
        rate = math.tau * spec.suspension.frequency
        self._stiffness, self._damping = rate * rate, 2 * spec.suspension.damping * rate
        self._grips: dict[SurfaceName, float] = {
            ground.name: ground.grip + (1 - ground.grip) * spec.loose_grip * ground.loose
            for ground in SURFACES.values()
        }

    def carry(
        self, world: BulletWorld, body: BulletRigidBodyNode, frame: LMatrix4, velocity: LVector3, dt: float
    ) -> Contact:
        """Applies each spring's force. `velocity` is relative to the ground."""
        spec = self._spec
        centre, up = LPoint3(frame.get_row3(3)), LVector3(frame.get_row3(2))
        spin = body.get_angular_velocity()
        length = spec.ride_height + spec.suspension.droop
        ray, share = up * -length, spec.mass / 4
        # A damper that is stronger than this overshoots within one tick.
        damping = min(self._damping, 0.7 / dt)
        contact = Contact((), 0, LVector3(), 0.0, 0.0)
        supports = []
        for mount in self.mounts:
            arm = LVector3(frame.xform_vec(mount))
            start = centre + arm
            hit = world.ray_test_closest(start, start + ray, SEES_GROUND)
            if not hit.has_hit() or (normal := LVector3(hit.hit_normal)).dot(up) < _STEEPEST_GROUND:
                supports.append(Support(False, spec.suspension.droop, start + ray, up, "tarmac", 0.0))
                continue
            extension = hit.hit_fraction * length - spec.ride_height
            squeeze = -extension + 5 * max(-extension - _BUMP_STOP, 0.0)
            closing = -(velocity + spin.cross(arm)).dot(normal)
            push = GRAVITY * normal.z + self._stiffness * squeeze + damping * closing
            push = min(max(push, 0.0), _HARDEST)
            force, node, point = normal * (push * share), hit.node, LPoint3(hit.hit_pos)
            body.apply_force(force, LPoint3(arm))
            if is_movable(node):
                push_back(node, point, force)
                contact.carrier = node
            ground = surface_of(node)
            contact.wheels += 1
            contact.normal += normal
            contact.grip += self._grips[ground.name]
            contact.drag += ground.drag * (1 - spec.loose_grip * ground.loose)
            supports.append(Support(True, extension, point, normal, ground.name, push / GRAVITY))
        contact.supports = tuple(supports)
        if contact.wheels:
            contact.normal.normalize()
            contact.grip /= contact.wheels
            contact.drag /= contact.wheels
        return contact
