"""A track in Bullet: its fixed ground, its water and its props."""

import math
from collections.abc import Iterable

import numpy as np
from panda3d.bullet import (
    BulletBoxShape,
    BulletConeShape,
    BulletHingeConstraint,
    BulletPlaneShape,
    BulletRigidBodyNode,
    BulletShape,
    BulletTriangleMesh,
    BulletTriangleMeshShape,
    BulletWorld,
)
from panda3d.core import BitMask32, LPoint3, LQuaternion, LVector3, PTA_int, PTA_LVecBase3f

from game.engine_setup import set_up_engine
from game.physics import ground
from game.physics.body import Motion, get_motion, set_motion
from game.physics.reading import Hit, Pose
from game.physics.scalars import wrapped
from game.race.field.breakage import BoxGrid
from game.track.model import Prop, Solid, Track

_PLATFORM_MASS = 1e6
_PROP_TAG = "prop"
_POWERED = {"platform": ground.PLATFORM_MASK, "sweeper": ground.SNAG_MASK, "gate": ground.GATE_MASK}
"""The props that move by themselves, and their masks."""
PASSING_MASKS = tuple(map(BitMask32.bit, range(12, 20)))
"""A vehicle with one of these to itself meets the ground and the props, and passes through other vehicles."""
EVERY_PASSING_MASK = BitMask32.range(12, 8)
_DRIVEN_ON = ("platform", "seesaw")
PropState = tuple[Motion, bool]


class World:
    def __init__(self, track: Track, like: "World | None" = None) -> None:
        """`like` is another world of this track. Its meshes are shared, which saves time and memory."""
        set_up_engine()
        self.track = track
        self._meshes: dict[int, BulletShape] = like._meshes if like else {}
        self.box_grid: BoxGrid = like.box_grid if like else BoxGrid(track.breakables)
        """Of the things that give way, which are not in Bullet."""
        self._fixed = [self._mesh_body(solid) for solid in track.solids if len(solid.triangles)]
        self._fixed += [_body(BulletPlaneShape(plane.normal, 0), plane.surface) for plane in track.planes]
        if track.waves:
            self._fixed.append(self._mesh_body(track.waves, ground.FIXED_MASK))
        self._snags = [self._mesh_body(track.snags, ground.SNAG_MASK)] if track.snags else []
        self._props = [_prop_body(index, prop) for index, prop in enumerate(track.props)]
        pairs = list(zip(track.props, self._props, strict=True))
        self._platforms = [(prop, body) for prop, body in pairs if prop.kind in _POWERED]
        self._hinges = [_hinge(body) for prop, body in pairs if prop.kind == "seesaw"]
        self._grounds = [*self._fixed, *(body for prop, body in pairs if prop.kind in _DRIVEN_ON)]
        self._first_surfaces = self.surfaces()
        for body in (*self._fixed, *self._props):
            if (mask := body.get_into_collide_mask()).has_bits_in_common(ground.VEHICLE_MASK):
                body.set_into_collide_mask(mask | EVERY_PASSING_MASK)
        self.bullet = BulletWorld()
        self._start = [(get_motion(body), prop.kind in _POWERED) for prop, body in pairs]
        self._poses = [Pose(LPoint3(), LQuaternion())] * len(self._props)
        self.restart()

    def _mesh_body(self, solid: Solid, mask: BitMask32 | None = None) -> BulletRigidBodyNode:
        if id(solid) not in self._meshes:
            self._meshes[id(solid)] = _mesh_shape(solid)
        body = _body(self._meshes[id(solid)], solid.surface)
        if mask is not None:
            body.set_into_collide_mask(mask)
        return body

    def restart(self) -> None:
        """Every prop in its first place, and no vehicles."""
        self.set_surfaces(self._first_surfaces)
        self.rebuild([], self._start)

    def save(self) -> list[PropState]:
        return [self.prop_state(index) for index in range(len(self._props))]

    def prop_state(self, index: int) -> PropState:
        motion = get_motion(self._props[index])
        # Sleep is decided here, because Bullet's own timer cannot be saved exactly.
        moving = motion[2].length() + motion[3].length() > 0.02
        return motion, self.track.props[index].kind in _POWERED or (moving and motion[0].z > self.track.floor)

    def surfaces(self) -> list[str]:
        """The tag of each piece of ground."""
        return [body.get_tag(ground.SURFACE_TAG) for body in self._grounds]

    def set_surfaces(self, surfaces: Iterable[str]) -> None:
        for body, surface in zip(self._grounds, surfaces, strict=True):
            body.set_tag(ground.SURFACE_TAG, surface)

    def rebuild(self, vehicles: Iterable[BulletRigidBodyNode], props: list[PropState]) -> None:
        """Makes a new BulletWorld. Bullet's cached contacts cannot be saved, so only that is exact."""
        self.close()
        self._unread = [True] * len(self._props)
        # A world is 4 MB. Made after the old one is gone, it takes over that memory and needs no new pages.
        del self.bullet
        self.bullet = BulletWorld()
        self.bullet.set_gravity((0, 0, -ground.GRAVITY))
        self.bullet.force_update_all_aabbs = False
        for body, (motion, awake) in zip(self._props, props, strict=True):
            set_motion(body, motion)
            body.set_active(True, True)
            self.bullet.attach(body)
            body.set_deactivation_time(0)
            body.set_active(awake, True)
        for body in (*self._fixed, *self._snags, *vehicles):
            self.bullet.attach(body)
        for hinge in self._hinges:
            self.bullet.attach(hinge)

    def close(self) -> None:
        for hinge in list(self.bullet.constraints):
            self.bullet.remove(hinge)
        for body in list(self.bullet.rigid_bodies):
            self.bullet.remove(body)

    def move_platforms(self, time: float) -> None:
        """Gives each the velocity that brings it to its place at `time`."""
        for prop, body in self._platforms:
            place = LPoint3(*prop.position) + LVector3(*prop.travel) * travelled(prop.period, time)
            transform = body.get_transform()
            spun_up = time - spun_for(time)
            lag = wrapped(prop.heading + prop.spin * spun_for(time) - transform.get_hpr().x)
            speed = math.pi / prop.period * math.sin(math.tau * time / prop.period)
            body.set_linear_velocity(LVector3(*prop.travel) * speed + (place - transform.get_pos()))
            body.set_angular_velocity((0, 0, math.radians(prop.spin * spun_up + lag)))

    def prop_poses(self) -> list[Pose]:
        """A sleeping prop keeps the very same object, so that callers can pass over it cheaply."""
        for index, body in enumerate(self._props):
            if (awake := body.active) or self._unread[index]:
                transform, self._unread[index] = body.get_transform(), awake
                self._poses[index] = Pose(
                    LPoint3(transform.get_pos()), LQuaternion(transform.get_norm_quat())
                )
        return list(self._poses)

    def probe(self, start: LPoint3, end: LPoint3, mask: BitMask32 = ground.SEES_GROUND) -> Hit | None:
        """What a ray meets first. It changes nothing, so the view may call it."""
        hit = ground.cast_ray(self.bullet, start, end, mask)
        if hit is None:
            return None
        node = hit.node
        carrier = int(node.get_tag(_PROP_TAG)) if node.has_tag(_PROP_TAG) else None
        return Hit(LPoint3(hit.point), LVector3(hit.normal), ground.surface_of(node).name, carrier)

    def ground_under(self, point: LPoint3, above: float = 2.0, below: float = 30.0) -> Hit | None:
        return self.probe(point + LVector3(0, 0, above), point - LVector3(0, 0, below))

    def is_in_lava(self, point: LPoint3) -> bool:
        return self.track.lava is not None and self.track.lava.covers(*point)

    def water_depth(self, bed: LPoint3) -> float:
        level = ground.water_level(self.bullet, bed, 0.01)
        return 0.0 if level is None else level - bed.z


def travelled(period: float, time: float) -> float:
    """The share of its `travel` that a platform or a gate has come, `time` seconds into a run."""
    return (1 - math.cos(math.tau * time / period)) / 2


def spun_for(time: float) -> float:
    """The seconds' worth of its `spin` that a prop has turned. It starts gently, to throw nothing off."""
    return time - (1 - math.exp(-time))


def _body(shape: BulletShape, surface: str) -> BulletRigidBodyNode:
    body = BulletRigidBodyNode(surface)
    body.add_shape(shape)
    body.set_friction(0.9)
    body.set_tag(ground.SURFACE_TAG, surface)
    body.set_into_collide_mask(ground.WATER_MASK if surface == "water" else ground.FIXED_MASK)
    return body


def _mesh_shape(solid: Solid) -> BulletShape:
    vertices, indices, mesh = PTA_LVecBase3f(), PTA_int(), BulletTriangleMesh()
    vertices.set_data(solid.vertices.astype(np.float32).tobytes())
    indices.set_data(solid.triangles.astype(np.int32).tobytes())
    mesh.add_array(vertices, indices)
    return BulletTriangleMeshShape(mesh, dynamic=False)


def _prop_body(index: int, prop: Prop) -> BulletRigidBodyNode:
    width, _, height = prop.size
    box = BulletBoxShape(LVector3(*prop.size) / 2)
    body = _body(BulletConeShape(width / 2, height) if prop.kind == "cone" else box, "tarmac")
    body.set_tag(_PROP_TAG, str(index))
    body.set_mass(prop.mass)
    body.set_friction(0.6)
    body.set_angular_damping(0.5)
    body.set_into_collide_mask(ground.CONE_MASK if prop.kind == "cone" else ground.PROP_MASK)
    if prop.kind in _POWERED:
        # A heavy body that no force can move: unlike a kinematic one, it knows its own velocity.
        body.set_mass(_PLATFORM_MASS)
        body.set_linear_factor((0, 0, 0))
        body.set_angular_factor((0, 0, 0))
        body.set_angular_damping(0)
        body.set_deactivation_enabled(False)
        body.set_into_collide_mask(_POWERED[prop.kind])
    rotation = LQuaternion()
    rotation.set_hpr((prop.heading, prop.pitch, 0))
    set_motion(body, (LPoint3(*prop.position), rotation, LVector3(), LVector3()))
    return body


def _hinge(body: BulletRigidBodyNode) -> BulletHingeConstraint:
    return BulletHingeConstraint(body, LPoint3(), LVector3(1, 0, 0))
