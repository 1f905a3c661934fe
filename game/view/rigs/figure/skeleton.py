"""The figure's bones, and where a posture puts them. Pairs are left, then right, and angles are degrees."""

import math
from typing import NamedTuple

from panda3d.core import LPoint3, LQuaternion, LVector3

from game.view.rigs.legs.ik import solve_knee
from game.view.smoothing import rotation_of

THIGH, SHIN, ANKLE_HEIGHT = 0.44, 0.44, 0.09
UPPER_ARM, FOREARM = 0.29, 0.33
"""The forearm ends in the middle of the fist."""
HIP_WIDTH, SHOULDER_WIDTH = 0.1, 0.2
PELVIS, SHOULDER_HEIGHT, CHEST, NECK = 0.16, 0.35, 0.43, 0.14
"""From the hips to the waist, from there to the shoulders and to the neck, and on to the head's middle."""
HIPS = LPoint3(0, 0, -0.23)
"""From the centre of mass of someone who stands."""
HIP_HEIGHT = 0.92
SIDES = -1, 1
SUIT_COLOUR = "f06a2a"
_EYES = 0.04  # m ahead of the head's middle


class Trunk(NamedTuple):
    x: float
    y: float
    z: float
    heading: float = 0.0
    lean: float = 0.0
    """Forward, from the hips."""
    roll: float = 0.0
    """To the right."""
    bend: float = 0.0
    """Further forward, from the waist."""
    twist: float = 0.0
    """Of the chest, to the left."""
    nod: float = 0.0
    """Down from level, however the trunk leans."""

    @property
    def hips(self) -> LPoint3:
        return LPoint3(self.x, self.y, self.z)

    @property
    def pelvis(self) -> LQuaternion:
        return rotation_of(self.heading, -self.lean, self.roll)

    @property
    def chest(self) -> LQuaternion:
        return rotation_of(self.twist, -self.bend) * self.pelvis

    @property
    def head(self) -> LQuaternion:
        return rotation_of(self.heading + self.twist, -self.nod, self.roll / 2)

    @property
    def waist(self) -> LPoint3:
        return self.hips + self.pelvis.get_up() * PELVIS

    @property
    def neck(self) -> LPoint3:
        return self.waist + self.chest.get_up() * CHEST

    def hip(self, side: int) -> LPoint3:
        return self.hips + self.pelvis.get_right() * (side * HIP_WIDTH)

    def shoulder(self, side: int) -> LPoint3:
        return self.waist + LVector3(self.chest.xform((side * SHOULDER_WIDTH, 0, SHOULDER_HEIGHT)))

    def moved(self, by: LVector3) -> "Trunk":
        return self._replace(x=self.x + by.x, y=self.y + by.y, z=self.z + by.z)


class End(NamedTuple):
    """A fist, or a sole and the way that it points."""

    place: LPoint3
    heading: float = 0.0
    pitch: float = 0.0

    @property
    def rotation(self) -> LQuaternion:
        return rotation_of(self.heading, self.pitch)

    @property
    def ankle(self) -> LPoint3:
        return self.place + self.rotation.get_up() * ANKLE_HEIGHT

    def mirrored(self) -> "End":
        return End(LPoint3(-self.place.x, self.place.y, self.place.z), -self.heading, self.pitch)


class Limb(NamedTuple):
    root: LPoint3
    joint: LPoint3
    end: LPoint3
    hinge: LVector3


class Posture(NamedTuple):
    trunk: Trunk
    hands: tuple[End, ...]
    feet: tuple[End, ...]

    def mirrored(self) -> "Posture":
        trunk = self.trunk
        trunk = trunk._replace(x=-trunk.x, heading=-trunk.heading, roll=-trunk.roll, twist=-trunk.twist)
        hands, feet = (tuple(end.mirrored() for end in reversed(ends)) for ends in (self.hands, self.feet))
        return Posture(trunk, hands, feet)

    def arm(self, side: int) -> Limb:
        shoulder, fist = self.trunk.shoulder(side), self.hands[side > 0].place
        elbow_points = LVector3(self.trunk.chest.xform((0.5 * side, -0.55, -0.6)))
        return _limb(shoulder, fist, (fist - shoulder).cross(elbow_points), UPPER_ARM, FOREARM)

    def leg(self, side: int) -> Limb:
        foot = self.feet[side > 0]
        # The knee follows the toes, and a little the pelvis.
        hinge = foot.rotation.get_right() * 2 + self.trunk.pelvis.get_right()
        return _limb(self.trunk.hip(side), foot.ankle, hinge, THIGH, SHIN)


def _limb(root: LPoint3, target: LPoint3, hinge: LVector3, upper: float, lower: float) -> Limb:
    """Bones never stretch, so it ends short of a target that is out of reach."""
    way = target - root
    distance = min(max(way.length(), abs(upper - lower) + 0.02), upper + lower)
    end = root + way.normalized() * distance
    return Limb(root, solve_knee(root, end, hinge, upper, lower), end, hinge)


def standing(ground: LPoint3, heading: float) -> Posture:
    turn = rotation_of(heading, 0).xform
    hands = (End(ground + LVector3(turn((side * 0.26, 0.06, 0.835)))) for side in SIDES)
    feet = (End(ground + LVector3(turn((side * 0.11, 0, 0))), heading) for side in SIDES)
    return Posture(Trunk(ground.x, ground.y, ground.z + HIP_HEIGHT, heading), tuple(hands), tuple(feet))


def sitting(eye: LPoint3, lean: float, hand: LVector3, foot: LVector3) -> Posture:
    """`hand` and `foot` are the left ones, from the eye."""
    back = LVector3(0, math.sin(math.radians(lean)), math.cos(math.radians(lean))) * (PELVIS + CHEST)
    trunk = Trunk(eye.x, eye.y - _EYES - back.y, eye.z - NECK - back.z, lean=lean)
    hands, feet = (
        [eye + LVector3(side * abs(each.x), each.y, each.z) for side in SIDES] for each in (hand, foot)
    )
    # Astride, the knees part round the body. In a seat, the toes are up on the pedals.
    toes_out, pitch = (24, -8) if is_astride(trunk.hips, feet[0]) else (6, 40)
    soles = (End(place, -side * toes_out, pitch) for side, place in zip(SIDES, feet, strict=True))
    return Posture(trunk, tuple(map(End, hands)), tuple(soles))


def lean_from(hips: LPoint3, eye: LPoint3) -> float:
    return math.degrees(math.atan2(eye.y - _EYES - hips.y, eye.z - NECK - hips.z))


def is_astride(hips: LPoint3, foot: LPoint3) -> bool:
    return foot.z < hips.z - 0.3 and foot.y < hips.y + 0.25


SEATED = -16.0, LVector3(-0.15, 0.43, -0.22), LVector3(-0.12, 0.72, -0.78)
"""The lean, hand and foot of `sitting` in an ordinary seat."""
