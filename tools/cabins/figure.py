"""The driver as others see them: the jointed figure that walks and climbs, and the still one in a seat."""

import numpy as np
from panda3d.core import LPoint3, LVector3

from game.view.rigs.figure import skeleton
from game.view.rigs.figure.skeleton import (
    CHEST,
    FOREARM,
    NECK,
    PELVIS,
    SHIN,
    SIDES,
    SUIT_COLOUR,
    THIGH,
    UPPER_ARM,
    Posture,
)
from tools.cabins.instruments import DARK, Place
from tools.modelling import (
    GLASS,
    PAINT,
    Material,
    Node,
    Shape,
    ball,
    box,
    hull,
    join,
    lathe,
    levels,
    matte,
    tube,
)

SUIT = matte(f"#{SUIT_COLOUR}")
GLOVE = matte("#efe9dc")
_HELMET = Material("gloss", "#f4f1ea")
HELMET_PROFILE = [(0.1, -0.115), (0.13, -0.035), (0.128, 0.04), (0.095, 0.1), (0, 0.135)]
CHEST_PROFILE = [(0.135, -0.05), (0.175, 0.2), (0.185, 0.28), (0.18, 0.37), (0.06, CHEST + 0.02)]
_SOLE = [(-0.06, -0.09), (0.18, -0.09), (0.16, -0.04), (0.035, 0.04), (-0.05, 0.04)]


def _banded(profile: list[tuple[float, float]], bands: list[Material], sides: int, axis: str = "z") -> Shape:
    """A lathed shape with a material between each two levels of its profile."""
    shape = lathe(profile, bands[0], sides, axis, 70)
    middles = shape.corners[:, :, "xyz".index(axis)].mean(axis=1)
    band = np.searchsorted([level for _, level in profile[1:-1]], middles)
    return join(shape.keeping(band == at).painted(material) for at, material in enumerate(bands))


def _helmet(sides: int, crown: Material = _HELMET) -> Shape:
    """About its middle, with a visor."""
    shell = _banded(HELMET_PROFILE, [_HELMET, _HELMET, _HELMET, crown], sides)
    _, y, z = shell.corners.mean(axis=1).T
    visor = (np.abs(z) < 0.03) & (y > 0.02)
    return (shell.keeping(~visor) + shell.keeping(visor).painted(GLASS)).scaled(0.96, 1.06, 1)


def _chest(sides: int) -> Shape:
    """About the waist."""
    return _banded(CHEST_PROFILE, [SUIT, GLOVE, SUIT, SUIT], sides).scaled(1.12, 0.7, 1)


def _pelvis(sides: int) -> Shape:
    """About the hips."""
    profile = [(0.1, -0.09), (0.17, 0), (0.15, 0.11), (0.145, PELVIS + 0.01)]
    return _banded(profile, [SUIT, SUIT, DARK], sides).scaled(1.1, 0.74, 1)


def _boot(bevel: float) -> Shape:
    """About the ankle."""
    return hull([(x, y, z + bevel) for x in (-0.042, 0.042) for y, z in _SOLE], DARK, bevel)


def pedestrian() -> Node:
    """In overalls and a helmet. Limbs lie along +Y, and the game copies them for each side."""
    hips = np.array(skeleton.HIPS)
    waist = hips + np.array([0, 0, PELVIS])
    neck = waist + np.array([0, 0, CHEST])
    head = _helmet(12, PAINT).moved(z=NECK) + lathe([(0.065, -0.02), (0.06, 0.04)], DARK, 6)
    arm = _banded([(0.03, -0.055), (0.062, -0.01), (0.047, UPPER_ARM)], [SUIT, SUIT], 7, "y")
    sleeve = [(0.025, -0.04), (0.05, 0), (0.038, 0.22), (0.04, 0.26), (0.028, 0.29)]
    forearm = _banded(sleeve, [SUIT, SUIT, DARK, GLOVE], 7, "y")
    forearm += box((0.075, 0.1, 0.07), GLOVE, (0, FOREARM - 0.005, 0), 0.02)
    thigh = _banded([(0.05, -0.06), (0.092, 0.02), (0.07, THIGH)], [SUIT, SUIT], 7, "y")
    calf = [(0.04, -0.06), (0.074, 0), (0.055, 0.32), (0.05, SHIN)]
    body = [
        Node("figure_chest", _chest(10).moved(*waist), tuple(waist)),
        Node("figure_head", head.moved(*neck), tuple(neck)),
    ]
    parts = [
        Node("body", _pelvis(10).moved(*hips), tuple(hips), body),
        Node("figure_arm", arm),
        Node("figure_forearm", forearm),
        Node("thigh", thigh, children=[Node("knee", pivot=(0, THIGH, 0))]),
        Node("shin", _banded(calf, [SUIT, SUIT, DARK], 7, "y"), children=[Node("ankle", pivot=(0, SHIN, 0))]),
        Node("foot", _boot(0.012)),
    ]
    return Node("On foot", children=parts)


def _still(posture: Posture, is_close: bool, legs: bool) -> Shape:
    """Unless it `is_close` it has few triangles, since a race has eight."""
    trunk, sides = posture.trunk, 7 if is_close else 4
    parts = [
        _helmet(12 if is_close else 8).moved(*trunk.neck).moved(z=NECK),
        _chest(10 if is_close else 6).turned(x=-trunk.lean).moved(*trunk.waist),
        *([_pelvis(sides + 2).turned(x=-trunk.lean).moved(*trunk.hips)] if legs else []),
    ]
    for side, foot in zip(SIDES, posture.feet, strict=True):
        arm, leg = posture.arm(side), posture.leg(side)
        parts.append(tube(np.array(arm[:3]), (0.06, 0.052, 0.036), SUIT, sides, 100))
        parts.append(ball(0.052, GLOVE, arm.end, sides))
        if legs:
            knee = [leg.joint + (end - leg.joint) * 0.12 for end in (leg.root, leg.end)]
            path = np.array([leg.root, *knee, leg.end])
            parts.append(tube(path, (0.09, 0.075, 0.072, 0.05), SUIT, sides, 100))
            parts.append(_boot(0).turned(x=foot.pitch, z=foot.heading).moved(*leg.end))
    return join(parts)


def _seated_driver(posture: Posture, legs: bool, is_in_the_open: bool = False) -> Node:
    """Its holds tell the climb how to end."""
    places = {"seat": posture.trunk.hips, "hand": posture.hands[0].place, "foot": posture.feet[0].place}
    holds = [Node(f"boarding_{name}", pivot=tuple(place)) for name, place in places.items()]
    plain = _still(posture, False, legs)
    shapes = levels(_still(posture, True, True), plain, plain if is_in_the_open else None)
    return Node("seated_driver", pivot=tuple(posture.trunk.hips), children=[*shapes, *holds])


def recline(height: float) -> float:
    """The lean at which the hips clear a floor that is `height` below the eye."""
    return min(skeleton.SEATED[0], -np.degrees(np.arccos(min((height - 0.11 - NECK) / (PELVIS + CHEST), 1))))


def hips_under(eye: Place, lean: float) -> LPoint3:
    return skeleton.sitting(LPoint3(*eye), lean, *skeleton.SEATED[1:]).trunk.hips


def seated(eye: Place, legs: bool = False, height: float = 0.82) -> Node:
    """With the eye `height` above the floor. From afar it has `legs` only if one can look down on them."""
    lean = recline(height)
    foot = LVector3(-0.12, hips_under((0, 0, 0), lean).y + 0.62, 0.05 - height)
    return _seated_driver(skeleton.sitting(LPoint3(*eye), lean, skeleton.SEATED[1], foot), legs)


def rider(eye: Place, grip: Place = (0.3, 0.46, -0.35), peg: Place = (0.29, -0.46, -1.19)) -> Node:
    """Astride a saddle 0.42 m behind the eye and 0.7 m below it. `grip` and `peg` are from the eye too."""
    hand, foot = (LVector3(-abs(x), y, z) for x, y, z in (grip, peg))
    return _seated_driver(skeleton.sitting(LPoint3(*eye), 38, hand, foot), legs=True, is_in_the_open=True)
