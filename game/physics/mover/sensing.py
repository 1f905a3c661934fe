"""What a `MovementDriver` knows as a step starts: what is asked, what it stands on, and how it moves."""

import math
from dataclasses import dataclass

from panda3d.bullet import BulletRigidBodyNode, BulletWorld
from panda3d.core import LPoint3, LVector3

from game.config.mover import MoverSpec
from game.physics.body import BodyFrame
from game.physics.carrier import GroundMotion, can_carry, ground_motion
from game.physics.ground import GRAVITY, SEES_GROUND, SEES_GROUND_AND_HULLS, UP, water_level
from game.physics.mover.leg import Leg, LegHit, cast_leg
from game.physics.mover.state import MoverState

FALLEN = 0.2  # With the z of its up axis under this, it has fallen over: it neither stands nor rights itself.


@dataclass(slots=True)
class MoveEffects:
    """How the game's moves change this step's drive. The defaults change nothing."""

    push: float = 0.0  # m/s² forward
    surge: float = 0.0  # m/s on top of the top speed
    speed_share: float = 1.0  # of the top speed
    steering: float | None = None  # in place of the driver's
    swing_rate: float = 0.0  # rad/s that the body turns and the drive does not
    swing_acceleration: float = 0.0  # rad/s²
    nose_dip: float = 0.0  # m
    air_lean: float = 0.0  # m to the right for each m of height


@dataclass(slots=True)
class MoverInputs:
    """The first three are -1..1, positive forward or to the right."""

    forward: float
    strafe: float
    steering: float
    effects: MoveEffects


@dataclass(slots=True)
class Footing:
    """What the legs found."""

    leg_hits: list[LegHit]
    standing: list[Leg]
    on_movable: list[tuple[Leg, BulletRigidBodyNode]]
    """The legs that stand on something that can move, each with that body."""
    carried: bool
    """Whether most legs stand on a platform."""
    ground: GroundMotion
    ground_acceleration: LVector3
    water_depth: float
    nose: LVector3
    """The way that the drive pushes. It is level however the body leans, like `right`."""
    right: LVector3

    @property
    def loaded(self) -> bool:
        """Whether any leg carries weight. Near the ground in a jump, they stand but carry none."""
        return any(leg.push for leg in self.standing)


@dataclass(slots=True)
class MoverTravel:
    """How it moves. All but the last two are relative to its ground."""

    velocity: LVector3
    ahead: float
    aside: float
    yaw_rate: float
    world_velocity: LVector3
    spin: LVector3


def feel_ground(
    spec: MoverSpec, state: MoverState, world: BulletWorld, frame: BodyFrame, dt: float
) -> Footing:
    """Casts a ray down from each leg, and one for water."""
    kind, height, reach = spec.traits, spec.ride_height, spec.leg_reach
    level = water_level(world, frame.centre, height + reach)
    depth = 0.0 if level is None else max(level - frame.centre.z + height, 0.0)
    floor = level if kind.floats else None
    # The pedestrian can climb onto vehicles.
    mask = SEES_GROUND if kind.is_vehicle else SEES_GROUND_AND_HULLS
    can_stand = state.folded_for <= dt and frame.up.z >= FALLEN
    leg_hits, standing, on_movable = [], [], []
    for leg in state.legs:
        start, length = LPoint3(frame.matrix.xform_point(leg.position)), height + leg.position[2] + reach
        leg_hits.append(found := cast_leg(leg, world, start, max(length, 0.01), mask, floor))
        if can_stand and found.normal is not None:
            standing.append(leg)
            if found.movable is not None:
                on_movable.append((leg, found.movable))

    carriers = [node for _, node in on_movable if can_carry(node, spec.mass)]
    carried = 2 * len(carriers) > len(standing)
    ground = ground_motion(state.carrier, carriers[0] if carried else None, frame.centre, dt)
    ground.velocity.z = 0  # The legs deal with up and down.
    if not standing:
        # In a jump it keeps the velocity of the platform that it left.
        ground.velocity = state.ground_velocity
    acceleration = (ground.velocity - state.ground_velocity) / dt if carried and state.carried else LVector3()
    if acceleration.length() >= GRAVITY:
        acceleration = LVector3()

    right = frame.nose.cross(UP).normalized()
    if swing := state.carve.swing:
        right = right * math.cos(swing) - UP.cross(right) * math.sin(swing)
    nose = UP.cross(right)
    return Footing(leg_hits, standing, on_movable, carried, ground, acceleration, depth, nose, right)


def measure_travel(
    body: BulletRigidBodyNode, frame: BodyFrame, footing: Footing, swing_rate: float
) -> MoverTravel:
    world_velocity, spin = body.get_linear_velocity(), body.get_angular_velocity()
    velocity = world_velocity - footing.ground.velocity
    ahead, aside = velocity.dot(footing.nose), velocity.dot(footing.right)
    yaw_rate = spin.dot(frame.up) - footing.ground.turn - swing_rate
    return MoverTravel(velocity, ahead, aside, yaw_rate, world_velocity, spin)
