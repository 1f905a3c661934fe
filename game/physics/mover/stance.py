"""The slope of the ground under a set of legs, and how a body should lean on it."""

import math
from collections.abc import Sequence

from panda3d.core import LVector2, LVector3

from game.physics.mover.leg import Leg

# Two feet show no slope across their line, so the fit also counts the normals, with this weight in m².
_TRUST_IN_NORMALS = 0.3
_STEEPEST_NORMAL = 0.45


def gradient_of(normal: LVector3) -> LVector2:
    """Rise per metre along X and Y."""
    return LVector2(-normal.x, -normal.y) / max(normal.z, _STEEPEST_NORMAL)


def normal_of(gradient: LVector2) -> LVector3:
    return LVector3(-gradient.x, -gradient.y, 1).normalized()


def fit_gradient(legs: Sequence[Leg], middle: LVector3) -> LVector2:
    """The least-squares plane through the feet, whose mean is `middle`. It sees stairs as a slope."""
    normal = LVector3()
    xx = yy = _TRUST_IN_NORMALS
    xy = xz = yz = 0.0
    for leg in legs:
        x, y, z = leg.point - middle
        xx, xy, yy, xz, yz = xx + x * x, xy + x * y, yy + y * y, xz + x * z, yz + y * z
        normal += leg.normal
    guess = gradient_of(normal.normalized()) * _TRUST_IN_NORMALS
    xz, yz = xz + guess.x, yz + guess.y
    return LVector2(xz * yy - yz * xy, yz * xx - xz * xy) / (xx * yy - xy * xy)


def leaning(gradient: LVector2, right: LVector3, bank: float) -> LVector2:
    """The gradient, tilted by `bank` degrees to the left."""
    return gradient + right.xy * math.tan(math.radians(bank))
