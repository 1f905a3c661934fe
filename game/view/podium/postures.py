"""How drivers celebrate. Each stands at the origin, facing +Y."""

import math
from typing import NamedTuple

from panda3d.core import LPoint3, LVector3

from game.view.rigs.figure.skeleton import HIP_HEIGHT, SIDES, End, Posture, Trunk


class Celebration(NamedTuple):
    posture: Posture
    trophy: LPoint3
    """Where its foot is."""


def _astride(trunk: Trunk, left: LPoint3, right: LPoint3, hop: float = 0.0) -> Posture:
    feet = tuple(End(LPoint3(0.19 * side, 0, hop), -12 * side, -60 * hop) for side in SIDES)
    return Posture(trunk, (End(left), End(right)), feet)


def lifting(time: float) -> Celebration:
    """The trophy goes up over the head in both hands, again and again, with a hop."""
    beat, sway = math.sin(4.2 * time), math.sin(1.05 * time)
    hop = 0.1 * max(beat - 0.3, 0)
    trunk = Trunk(0.04 * sway, 0, HIP_HEIGHT - 0.06 + 0.05 * beat + hop, roll=4 * sway, bend=-5, nod=-12)
    foot = trunk.neck + LVector3(0.1 * sway, 0.2 - 0.04 * beat, 0.36 + 0.07 * beat)
    grip = LVector3(0.15, 0, 0)
    return Celebration(_astride(trunk, foot - grip, foot + grip, hop), foot)


def waving(time: float) -> Celebration:
    """With the trophy held out on one hand."""
    wave = math.sin(6.0 * time)
    trunk = Trunk(0.02 * wave, 0, HIP_HEIGHT - 0.02, roll=2 * wave, twist=14 * math.sin(0.8 * time), nod=-4)
    hand = trunk.shoulder(-1) + LVector3(-0.2, 0.26, -0.3)
    raised = trunk.shoulder(1) + LVector3(0.22 + 0.14 * wave, 0.1, 0.5 - 0.04 * wave)
    return Celebration(_astride(trunk, hand, raised), hand + LVector3(0, 0.02, 0.04))


def punching(time: float) -> Celebration:
    """The air, with the trophy on the other hand."""
    punch = max(math.sin(3.4 * time), 0)
    trunk = Trunk(0, 0, HIP_HEIGHT - 0.06 + 0.04 * punch, roll=5 * punch, twist=-10 * punch, nod=-10 * punch)
    hand = trunk.shoulder(1) + LVector3(0.18, 0.28, -0.32)
    fist = trunk.shoulder(-1) + LVector3(-0.16, 0.22 - 0.1 * punch, 0.14 + 0.42 * punch)
    return Celebration(_astride(trunk, fist, hand), hand + LVector3(0, 0.02, 0.04))


def looking_up(time: float) -> Celebration:
    """Hands on hips, from the foot of the podium."""
    trunk = Trunk(0.03, 0, HIP_HEIGHT - 0.02, roll=-3, bend=2 * math.sin(1.3 * time), nod=-10)
    left, right = (trunk.waist + LVector3(0.22 * side, 0.04, -0.02) for side in SIDES)
    return Celebration(_astride(trunk, left, right), LPoint3())


BY_PLACE = lifting, waving, punching, looking_up
