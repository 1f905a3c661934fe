"""What a `MovementDriver` knows at the start of a step: what its driver asks, and what it stands on."""

import math
from dataclasses import dataclass

from panda3d.bullet import BulletRigidBodyNode, BulletWorld
from panda3d.core import LPoint3, LVector3

from game.config.mover import MoverSpec
from game.physics.body import Frame
from game.physics.ground import SEES_GROUND, SEES_GROUND_AND_HULLS, UP, water_level
from game.physics.mover.leg import Leg
from game.physics.mover.state import MoverState

FALLEN = 0.2
"""With the z of its up axis under this, it has fallen over: it neither stands nor rights itself."""


@dataclass(slots=True)
class Inputs:
    """Each is -1..1, positive forward or to the right."""

    forward: float
    strafe: float
    steering: float


@dataclass(slots=True)
class Footing:
    """What the legs found."""

    standing: list[Leg]
    on_movable: list[tuple[Leg, BulletRigidBodyNode]]
    """The legs that stand on something that can move, each with that body."""
    water_depth: float
    nose: LVector3
    """The way that the drive pushes. It is level however the body leans, like `right`."""
    right: LVector3

    @property
    def loaded(self) -> bool:
        """Whether any leg carries weight. Near the ground in a jump, they stand but carry none."""
        return any(leg.push for leg in self.standing)


def feel_ground(spec: MoverSpec, state: MoverState, world: BulletWorld, frame: Frame, dt: float) -> Footing:
    """Casts each leg's ray, and one for water."""
    level = water_level(world, frame.centre, spec.ride_height + spec.leg_reach)
    floor = level if spec.traits.floats else None
    # The pedestrian can climb onto vehicles.
    mask = SEES_GROUND if spec.traits.is_vehicle else SEES_GROUND_AND_HULLS
    folded = state.jumping or frame.up.z < FALLEN
    standing, on_movable = [], []
    for leg in state.legs:
        reach = max(spec.ride_height + leg.position[2] + spec.leg_reach, 0.01)
        movable = leg.cast(world, LPoint3(frame.matrix.xform_point(leg.position)), reach, mask, floor)
        if folded or not leg.grounded:
            leg.dangle(spec.leg_reach, dt)
            continue
        standing.append(leg)
        if movable is not None:
            on_movable.append((leg, movable))
    depth = 0.0 if level is None else max(level - frame.centre.z + spec.ride_height, 0.0)
    right = frame.nose.cross(UP).normalized()
    if swing := state.carve.swing:
        right = right * math.cos(swing) - UP.cross(right) * math.sin(swing)
    return Footing(standing, on_movable, depth, UP.cross(right), right)
