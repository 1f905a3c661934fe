"""Puts a person together from props/parts/person.glb, in three postures for a shader to blend."""

from enum import IntEnum
from functools import cache
from typing import NamedTuple

import numpy as np

from game.track.build import kit
from game.track.model import Floats, Indices, Person, Triangles, Vertices
from game.track.people import repertoire

_SHOULDER, _HIP, _NECK = (0.185, 0, 0.47), (0.095, 0, 0), (0, 0, 0.55)
_ARM_RADII, _LEG_RADII = (0.08, 0.064, 0.046), (0.115, 0.088, 0.06)
_CHILD_HEAD = 1.3


class Worn(IntEnum):
    """Which of a person's colours a vertex takes: the fields of `Colouring` in order, or none."""

    SKIN = 0
    HAIR = 1
    TOP = 2
    LEGS = 3
    EXTRA = 4
    OWN = 5


class BodyPart(NamedTuple):
    postures: Vertices
    """For each vertex its place at rest, and at both ends of its swing while a vehicle passes."""
    normals: Vertices
    colours: Vertices
    worn: Indices
    triangles: Triangles


def parts_of(person: Person, is_close: bool) -> list[BodyPart]:
    """From afar a person has straight limbs, no face and no hat, but still shows what they hold."""
    pose = repertoire().poses[person.pose]
    hip = repertoire().stances[pose.stance].hip
    sleeves, legs = repertoire().sleeves[person.top], repertoire().legs[person.legs]
    parts = [*_arms(person.pose, sleeves, is_close), *_legs(pose.stance, legs, is_close)]
    if pose.holds:
        parts.append(_held(person.pose))
    if pose.seat:
        parts.append(_fixed(pose.seat, Worn.EXTRA, 0.0))
    if is_close:
        body = {person.top: Worn.TOP, "hips": Worn.LEGS}
        head = {"head": Worn.SKIN, person.hair: Worn.HAIR, **dict.fromkeys(person.headwear, Worn.EXTRA)}
    else:
        body, head = {"distant_body": Worn.TOP}, {"distant_head": Worn.SKIN, "distant_hair": Worn.HAIR}
    parts += [_fixed(name, worn, hip) for name, worn in body.items()]
    size = _CHILD_HEAD if person.is_child else 1.0
    return parts + [_fixed(name, worn, hip, size) for name, worn in head.items()]


def _posed(name: str, worn: Worn, shifts: Floats, places: Floats | None = None) -> BodyPart:
    """A modelled part, moved by one shift for each posture."""
    shape = kit.part("parts/person", name)
    assert shape is not None
    postures = (shape.vertices[:, None] if places is None else places) + np.broadcast_to(shifts, (3, 3))
    slots = np.where(shape.painted, worn, Worn.OWN)
    return BodyPart(postures.astype(np.float32), shape.normals, shape.colours, slots, shape.triangles)


@cache
def _fixed(name: str, worn: Worn, height: float, size: float = 1.0) -> BodyPart:
    part = _posed(name, worn, np.zeros(3))
    postures = (part.postures - _NECK) * size + _NECK + (0, 0, height)
    return part._replace(postures=postures.astype(np.float32))


def _arm_joints(name: str, side: int) -> Floats:
    """Shoulder, elbow and hand, in each posture."""
    pose = repertoire().poses[name]
    joints = [(_SHOULDER, *repertoire().arms[arm]) for arm in (pose.right if side > 0 else pose.left)]
    return np.asarray(np.array(joints) * (side, 1, 1) + (0, 0, repertoire().stances[pose.stance].hip))


@cache
def _held(name: str) -> BodyPart:
    pose = repertoire().poses[name]
    x, y, z = np.moveaxis(_posed(pose.holds, Worn.EXTRA, np.zeros(3)).postures, -1, 0)
    leans = np.radians(pose.swing) * np.array([0.25, -0.3, 0.7])
    leaning = np.stack([x * np.cos(leans) + z * np.sin(leans), y, z * np.cos(leans) - x * np.sin(leans)], -1)
    return _posed(pose.holds, Worn.EXTRA, _arm_joints(name, 1)[:, 2], leaning)


@cache
def _arms(pose: str, covered: int, is_close: bool) -> list[BodyPart]:
    parts = []
    for side in (-1, 1):
        joints = _arm_joints(pose, side)
        parts += _limb(joints, _ARM_RADII, Worn.TOP, covered, is_close)
        parts += [_posed("hand", Worn.SKIN, joints[:, 2])] * is_close
    return parts


@cache
def _legs(name: str, covered: int, is_close: bool) -> list[BodyPart]:
    stance, parts = repertoire().stances[name], []
    for side, (knee, heel) in ((-1, stance.left), (1, stance.right)):
        joints = np.array([np.add(_HIP, (0, 0, stance.hip)), knee, np.add(heel, (0, 0, 0.05))]) * (side, 1, 1)
        parts += _limb(np.stack([joints] * 3), _LEG_RADII, Worn.LEGS, covered, is_close)
        parts += [_posed("shoe", Worn.OWN, np.multiply(heel, (side, 1, 1)))] * is_close
    return parts


def _limb(
    joints: Floats, radii: tuple[float, ...], cloth: Worn, covered: int, is_close: bool
) -> list[BodyPart]:
    """An open tube from each joint to the next."""
    kept, sides = ([0, 1, 2], 4) if is_close else ([0, 2], 3)
    joints, sizes = joints[:, kept], np.array(radii)[kept]
    along = _unit(np.gradient(joints, axis=1))
    # Across the plane that the limb bends in, so that the tube does not twist.
    hinge = np.cross(along[:, :1], along[:, -1:]) if is_close else np.cross(along[:, :1], (0, 1, 0.2))
    hinge = hinge * np.where((hinge * hinge[:1]).sum(axis=-1, keepdims=True) < 0, -1, 1) + (1e-4, 0, 0)
    across = _unit(np.cross(along, hinge))
    turns = np.arange(sides)[:, None, None, None] * 2 * np.pi / sides + np.pi / 4
    outward = np.cos(turns) * across + np.sin(turns) * np.cross(along, across)
    rings = (joints + outward * sizes[:, None]).transpose(2, 0, 1, 3).astype(np.float32)
    normals = outward[:, 0].transpose(1, 0, 2).astype(np.float32)
    here, then = np.arange(sides), (np.arange(sides) + 1) % sides
    triangles = np.column_stack([here, then, then + sides, here, then + sides, here + sides]).reshape(-1, 3)
    return [
        BodyPart(
            rings[at : at + 2].reshape(-1, 3, 3),
            normals[at : at + 2].reshape(-1, 3),
            np.full((2 * sides, 3), 0.92, np.float32),
            np.full(2 * sides, cloth if at < covered else Worn.SKIN),
            triangles.astype(np.uint32),
        )
        for at in range(len(kept) - 1)
    ]


def _unit(vectors: Floats) -> Floats:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9))
