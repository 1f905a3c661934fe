"""Two-bone inverse kinematics."""

import math

from panda3d.core import LPoint3, LVector3


def solve_knee(hip: LPoint3, ankle: LPoint3, hinge: LVector3, upper: float, lower: float) -> LPoint3:
    """The knee bends about `hinge`, so it has one solution and cannot flip.

    A leg that hangs down with its hinge to the right bends forward. Out of reach it points straight at
    the ankle.
    """
    along = ankle - hip
    distance = along.length()
    if distance < 1e-4:
        along, distance = LVector3.down() * 1e-4, 1e-4
    along /= distance
    bend = hinge.cross(along)
    bend.normalize()
    forward = (upper * upper - lower * lower + distance * distance) / (2 * distance)
    forward = min(max(forward, -upper), upper)
    return hip + along * forward + bend * math.sqrt(upper * upper - forward * forward)
