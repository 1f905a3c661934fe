"""The driver's figure from the waist up, with a rounder and larger helmet, and hands that have fingers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from panda3d.core import LPoint3, LQuaternion
from scipy.interpolate import make_interp_spline

from game.view.rigs.figure.skeleton import SIDES, End, Posture, Trunk
from tools.cabins.figure import CHEST_PROFILE, GLOVE, HELMET_PROFILE
from tools.modelling import Material, Shape, ball, join, lathe, matte, tube
from tools.modelling.shape import Array, unit
from tools.portraits.drawing import Backdrop, Coats, Part

Place = Sequence[float]
DARK = matte("#22232b")
_HEAD, _HELMET_RADIUS = 0.2, 0.13  # m, here and in the game
_HAND = 1.4


class Hand(NamedTuple):
    """Places and directions are the figure's, which faces +Y with its hips at the origin."""

    at: Place
    points: Place = (0, 0, -1)
    palm: Place = (0, -1, 0)
    fingers: str = "-----"
    """From the thumb: `|` is stretched out, and `-` curled."""
    spread: float = 0.06


OPEN = "|||||"
HANGING = Hand((-0.3, 0.02, -0.08)), Hand((0.3, 0.02, -0.08))
ON_HIPS = Hand((-0.24, 0.06, 0.06), (1, 0, -1)), Hand((0.24, 0.06, 0.06), (-1, 0, -1))


class Spot:
    """Points of a helmet, whose radius is 1, or of a chest, in metres from the waist."""

    def __init__(self, points: Array) -> None:
        self.x, self.y, self.z = points.T
        self.round = np.arctan2(self.x, self.y)
        """Radians from the front, to the sitter's right."""
        self.side = np.abs(self.round)

    def oval(self, round_: float, z: float, width: float, height: float, power: float = 2) -> np.ndarray:
        return np.abs((self.round - round_) / width) ** power + np.abs((self.z - z) / height) ** power < 1


@dataclass
class Design:
    backdrop: Backdrop
    shell: Material
    helmet: Callable[[Spot], Coats]
    suit: Material
    chest: Callable[[Spot], Coats]
    trunk: Trunk
    hands: tuple[Hand, Hand]
    head: tuple[float, float] = 0, 0
    """Degrees that it is turned to the left, and tilted to the right, beyond the trunk's."""
    trim: Material = DARK
    glove: Material = GLOVE
    build: float = 1.0
    on_the_helmet: list[Shape] = field(default_factory=list)
    on_the_chest: list[Shape] = field(default_factory=list)
    held: list[Shape] = field(default_factory=list)


def stance(heading: float = 0, roll: float = 0, nod: float = 0) -> Trunk:
    return Trunk(0, 0, 0, heading, roll=roll, nod=nod)


def near(value: Array, middle: float, reach: float) -> np.ndarray:
    return np.abs(value - middle) < reach


def smooth(points: Sequence[Place], count: int = 24) -> Array:
    curve = make_interp_spline(np.linspace(0, 1, len(points)), np.array(points, float), k=2)
    return curve(np.linspace(0, 1, count))


def limb(start: Place, end: Place, radii: tuple[float, float], material: Material, sides: int = 16) -> Shape:
    ends = (ball(radius, material, at, sides) for radius, at in zip(radii, (start, end), strict=True))
    return join([tube([start, end], radii, material, sides), *ends])


def hoop(radius: float, thickness: float, material: Material) -> Shape:
    """About Z."""
    turn = np.linspace(0, 2 * np.pi + 0.2, 42)
    return tube(radius * np.column_stack([np.cos(turn), np.sin(turn), 0 * turn]), thickness, material, 10)


def _placed(shape: Shape, axes: Array, origin: Place, scale: float = 1) -> Shape:
    return replace(shape, points=scale * shape.points @ axes + origin, normals=shape.normals @ axes)


def _part(shape: Shape, paint: Callable[[Spot], Coats], axes: Array, origin: Array, scale: float = 1) -> Part:
    return Part(_placed(shape, axes, origin, scale), lambda at: paint(Spot((at - origin) @ axes.T / scale)))


def _axes_of(rotation: LQuaternion) -> Array:
    return np.array([rotation.get_right(), rotation.get_forward(), rotation.get_up()], float)


def _shell(material: Material) -> Shape:
    def with_a_chin(points: Array) -> Array:
        chin = points[:, 1].clip(0) ** 2 * (-points[:, 2] - 0.05).clip(0)
        return points * (0.97, 1.04, 1) + np.outer(chin, (0, 0.5, -0.42))

    # Mirrored over the crown, so that the curve is level there.
    outline = smooth([*HELMET_PROFILE, *((-x, z) for x, z in HELMET_PROFILE[-2::-1])], 61)[:31]
    return lathe(outline.round(9) / _HELMET_RADIUS, material, 56).warped(with_a_chin, 30)


def _glove(hand: Hand, side: int, material: Material) -> Shape:
    """About the middle of its palm."""
    parts = [ball(0.046, material, sides=16).scaled(1, 0.5, 1.05)]
    for at, (state, length) in enumerate(zip(hand.fingers[1:], (0.06, 0.066, 0.06, 0.046), strict=True)):
        root = np.array([0.03 - 0.02 * at, 0.002, 0.028])
        path = [root, np.add(root, (length * hand.spread * (1.5 - at), 0.004, length))]
        if state == "-":
            path = [root, np.add(root, (0, 0.022, 0.014)), np.add(root, (0, 0.036, -0.014))]
        parts += [limb(*pair, (0.012, 0.0115), material, 10) for pair in pairwise(path)]
    tip = (
        (0.05 + 0.035 * (hand.spread > 0.05), 0.01, 0.012)
        if hand.fingers[0] == "|"
        else (0.024, 0.044, 0.002)
    )
    parts.append(limb((0.028, 0.008, -0.016), tip, (0.017, 0.0125), material, 10))
    up = unit(np.array(hand.points, float))
    right = unit(np.cross(hand.palm, up))
    return _placed(
        join(parts).scaled(-side, 1, 1), np.array([right, np.cross(up, right), up]), hand.at, _HAND
    )


def head_middle(trunk: Trunk) -> Array:
    return np.add(trunk.neck, (0, 0.015, 0.92 * _HEAD))


def posed(design: Design) -> list[Part]:
    trunk, build, (turn, tilt) = design.trunk, design.build, design.head
    chest_axes, waist = _axes_of(trunk.chest), np.array(trunk.waist)
    head_axes = _axes_of(trunk._replace(twist=trunk.twist + turn, roll=trunk.roll + 2 * tilt).head)
    chest = lathe(smooth([(0.14, -0.2), *CHEST_PROFILE]), design.suit, 40).scaled(
        1.16 * build, 0.76 * build, 1
    )
    pivots = ball(0.17, design.trim, sides=16).scaled(0.4, 1, 1).moved(0.95, 0.05, 0.08).mirrored()
    plain = [
        _placed(join([hoop(0.1, 0.03, design.trim).moved(z=0.425), *design.on_the_chest]), chest_axes, waist),
        _placed(join([pivots, *design.on_the_helmet]), head_axes, head_middle(trunk), _HEAD),
        *design.held,
    ]
    posture = Posture(trunk, tuple(End(LPoint3(*hand.at)) for hand in design.hands), ())
    for side, hand in zip(SIDES, design.hands, strict=True):
        shoulder, elbow = (np.add(each, (side * 0.2 * (build - 1), 0, 0)) for each in posture.arm(side)[:2])
        wrist = hand.at - unit(np.array(hand.points, float)) * 0.045 * _HAND
        cuff = wrist + unit(elbow - wrist) * 0.05
        plain += [
            limb(shoulder - (0, 0, 0.012), elbow, (0.074 * build, 0.06 * build), design.suit, 20),
            limb(elbow, cuff, (0.06 * build, 0.046), design.suit, 20),
            limb(cuff, wrist, (0.051, 0.036), design.trim),
            _glove(hand, side, design.glove),
        ]
    return [
        Part(join(plain)),
        _part(chest, design.chest, chest_axes, waist),
        _part(_shell(design.shell), design.helmet, head_axes, head_middle(trunk), _HEAD),
    ]
