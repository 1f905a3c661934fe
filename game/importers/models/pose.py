"""Works out how an imported model lies in its file: which way is up, where its nose is, and its wheels."""

import math
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from game.files.errors import InputError
from game.importers.models.clutter import find_clutter
from game.importers.models.meshes import Model, ModelMesh, angles_of, rotation, surface_points
from game.importers.models.names import front_or_rear, is_steering_wheel
from game.importers.models.parts import HULL, WHEELS, named_parts, part_of
from game.importers.models.wheels import ModelWheel, find_wheels, wheel_candidates

NoseClue = Literal["parts", "names", "steering wheel", "lamps", "wheels", "convention", "shape"]
_UPRIGHT, _Z_UP = (0.0, 0.0), (-90.0, 0.0)
_TILTS = (_UPRIGHT, _Z_UP, (90.0, 0.0), (0.0, 90.0), (0.0, -90.0), (0.0, 180.0))
"""The pitch and roll that stand a model on each of its six sides, the likeliest first."""
_GAME_PART_PREFIXES = ("cockpit_", "boarding_", "boost_", "seated_driver", "seen_through_glass")


@dataclass(frozen=True)
class ModelPose:
    heading: float
    pitch: float
    roll: float
    nose_clue: NoseClue
    hidden: tuple[str, ...]
    """The names of the nodes that are left out."""
    parts: frozenset[str]
    """Empty unless it was made for this game. Elsewhere `cockpit` or `foot` means something else."""
    body: Model
    """What is seen of it from outside, upright and with its nose along +Y, at its own scale."""
    wheels: list[ModelWheel]
    """In the axes of `body`, from the front left to the rear right."""


def find_pose(model: Model, is_car: bool, hidden: tuple[str, ...] = ()) -> ModelPose:
    hidden += find_clutter(model.without(hidden))
    model = model.without(hidden)
    if not any(np.ptp(mesh.vertices[mesh.triangles], axis=1).any() for mesh in model.meshes):
        raise InputError(model.path, "has no size: nothing of it is larger than a point.")
    parts = named_parts(model)
    if not any(name.startswith(_GAME_PART_PREFIXES) for name in parts.values()):
        parts = {}
    outside = [each for each in model.meshes if part_of(each, parts) in (HULL, "body", *WHEELS)]
    model = replace(model, meshes=outside or model.meshes)
    (heading, pitch, roll), wheels = _stand_up(model, is_car, has_game_parts=bool(parts))
    model = model.turned(rotation(heading, pitch, roll))
    clue: NoseClue
    clue, nose = ("parts", 1.0) if parts else _nose(model, wheels, is_along_z=abs(heading) < 45)
    if nose < 0:
        heading += 180 if heading <= 0 else -180
        model, wheels = model.turned(rotation(180)), [wheel.moved(rotation(180)) for wheel in wheels]
    wheels.sort(key=lambda wheel: 0.01 * wheel.hub[0] - wheel.hub[1])
    if is_car and (rake := _rake(wheels)):
        tilt = rotation(0, rake)
        heading, pitch, roll = angles_of(rotation(heading, pitch, roll) @ tilt)
        model, wheels = model.turned(tilt), [wheel.moved(tilt) for wheel in wheels]
    return ModelPose(heading, pitch, roll, clue, hidden, frozenset(parts.values()), model, wheels)


def _rake(wheels: list[ModelWheel]) -> float:
    """The pitch that sets the front and the rear wheels on the ground. 0 if they are there already."""
    if not wheels:
        return 0.0
    front, rear = wheels[0], wheels[-1]
    gap = rear.bottom - front.bottom
    is_level = abs(gap) < 0.1 * min(front.radius, rear.radius)
    return 0.0 if is_level else math.degrees(math.atan2(gap, front.hub[1] - rear.hub[1]))


def _stand_up(
    model: Model, is_car: bool, has_game_parts: bool
) -> tuple[tuple[float, float, float], list[ModelWheel]]:
    """The turn that stands it on its wheels with its length along Y, and those wheels."""
    points, shapes = surface_points(model.meshes), wheel_candidates(model)
    if has_game_parts:
        return (0.0, 0.0, 0.0), find_wheels(shapes, np.eye(3), points)
    for tilt, by_names in (*((tilt, False) for tilt in _TILTS), (_UPRIGHT, True), (_Z_UP, True)):
        lengthwise = _lengthwise(points @ rotation(0, *tilt))
        for heading in (lengthwise, lengthwise + (90 if lengthwise < 45 else -90)):
            wheels = find_wheels(shapes, rotation(heading, *tilt), points, by_names)
            # A robot's feet are round or square too, but not narrow.
            could_be = is_car or all(wheel.width < 1.3 * wheel.radius for wheel in wheels)
            if could_be and len(wheels) >= (2 if (tilt, heading) == (_UPRIGHT, lengthwise) else 4):
                return (heading, *tilt), wheels
    width, length, height = np.ptp(points, axis=0)
    if not is_car:
        # A walker may well be tall, and a craft wider than it is long.
        return (_lengthwise(points) if width > 1.5 * length and _is_lopsided(points) else 0.0, *_UPRIGHT), []
    tilt = _Z_UP if height > 1.4 * max(width, length) else _UPRIGHT
    return (_lengthwise(points @ rotation(0, *tilt)), *tilt), []


def _is_lopsided(points: np.ndarray) -> bool:
    """Whether it is less symmetric along X than along Y, so that its length must lie along X."""
    low, high = points.min(axis=0), points.max(axis=0)
    filled = np.histogramdd(points, 8, list(zip(low - 1e-9, high + 1e-9, strict=True)))[0]
    return bool(np.abs(filled - filled[::-1]).sum() > np.abs(filled - filled[:, ::-1]).sum())


def _lengthwise(points: np.ndarray) -> float:
    """The heading that lays its length along Y. It is 0 or 90, unless the model clearly stands askew."""

    def plan(heading: float) -> np.ndarray:
        return np.asarray(np.ptp(rotation(heading)[:2, :2].T @ points[::4, :2].T, axis=1))

    rough = min(range(-45, 45, 3), key=lambda heading: plan(heading).prod())
    best = float(min(rough + np.arange(-3, 3, 0.25), key=lambda heading: plan(heading).prod()))
    heading = best if plan(best).prod() < 0.85 * plan(0).prod() else 0.0
    width, length = plan(heading)
    return heading + 90 if width > length else heading


def _nose(model: Model, wheels: list[ModelWheel], is_along_z: bool) -> tuple[NoseClue, float]:
    """The best clue, and a number that is positive if it puts the nose along +Y."""
    points = surface_points(model.meshes)
    middle, length = (points[:, 1].min() + points[:, 1].max()) / 2, np.ptp(points[:, 1])

    def place(meshes: list[ModelMesh]) -> float:
        """1 for what lies wholly in the half along +Y, -1 for the other half, and 0 for both or neither."""
        along = np.concatenate([[middle], *(mesh.vertices[:, 1] for mesh in meshes)]) - middle
        return float(along.max() > 0.1 * length) - float(along.min() < -0.1 * length)

    def named_end(mesh: ModelMesh) -> int:
        return next(filter(None, map(front_or_rear, [*model.names_of(mesh)[::-1], mesh.material.name])), 0)

    if vote := sum(named_end(mesh) * place([mesh]) for mesh in model.meshes):
        return "names", vote
    if vote := place([mesh for mesh in model.meshes if _is_red_lamp(mesh, length)]):
        return "lamps", -vote
    if vote := place([each for each in model.meshes if any(map(is_steering_wheel, model.names_of(each)))]):
        return "steering wheel", vote
    # A tractor, a buggy and a lorry all have more tyre at the rear.
    tyres = [np.sign(wheel.hub[1] - middle) * wheel.radius**2 * wheel.width for wheel in wheels]
    if abs(sum(tyres)) > 0.06 * np.abs(tyres).sum():
        return "wheels", -sum(tyres)
    if is_along_z:
        return "convention", -1.0
    # A bonnet is lower than a roof.
    ahead, behind = (points[side * (points[:, 1] - middle) > length / 6, 2] for side in (1, -1))
    return "shape", float(np.quantile(behind, 0.9) - np.quantile(ahead, 0.9))


def _is_red_lamp(mesh: ModelMesh, length: float) -> bool:
    red, green, blue, _ = mesh.material.colour
    return red > 0.2 and max(green, blue) < 0.12 * red and np.ptp(mesh.vertices[:, 1]) < 0.12 * length
