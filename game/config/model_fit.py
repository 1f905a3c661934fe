"""Fits a vehicle's tunables to an imported model."""

from dataclasses import dataclass
from typing import Any, get_args

import numpy as np

from game.config.car import CarSpec
from game.config.mover import MoverSpec
from game.config.spec import validate
from game.config.vehicles.kinds import KINDS
from game.config.vehicles.vehicle import MODEL_KEYS, Cabin, VehicleSpec
from game.files.document import Document
from game.files.errors import InputError
from game.importers.models.meshes import Model, ModelMesh, rotation, surface_points
from game.importers.models.names import is_steering_wheel
from game.importers.models.parts import plain_name
from game.importers.models.pose import ModelPose, find_pose
from game.importers.models.wheels import ModelWheel, cut_wheels, ground_centre

UNITS = {"metres": 1.0, "centimetres": 0.01, "millimetres": 0.001, "inches": 0.0254}
_WIDTHS, _LENGTHS = (1.4, 3.2), (2.5, 19.0)  # m, of real road vehicles
_WHEEL_RADII = 0.25, 0.55  # m, of the same
_CAR_WHEEL, _LORRY_WHEEL = 0.33, 0.5  # m of radius
_WIDEST_GUESS = 2.55  # m
_TALLEST_MOVER = 2.6  # m
_TRIM = 0.004
"""The share of the surface that is left out at each side of the hull: mirrors, aerials and exhausts."""


@dataclass(frozen=True)
class Fit:
    spec: CarSpec | MoverSpec
    pose: ModelPose
    size_clue: str
    """One of `UNITS` if it keeps its size. Otherwise what it was scaled by: `length`, `wheels` or `base`."""
    dimensions: tuple[float, float, float]
    """Its width, length and height in m."""


def fit_vehicle(
    model: Model,
    base: CarSpec | MoverSpec,
    base_id: str,
    length: float | None = None,
    hidden: tuple[str, ...] = (),
) -> Fit:
    """It drives as `base` does. Without a `length` in m, a car keeps its size if that seems true."""
    has_wheels = base.traits.has_wheels
    pose = find_pose(model, has_wheels, hidden)
    seen = (
        pose.body.meshes if has_wheels else cut_wheels(pose.body.meshes, pose.wheels)[0] or pose.body.meshes
    )
    extent = np.ptp(_box(surface_points(seen)), axis=0)
    if extent.min() <= 0.01 * extent.max():
        raise InputError(model.path, "is flat or thin as a line, so no vehicle can be fitted to it.")
    clue, scale = ("length", length / extent[1]) if length else _scale(extent, base, pose)
    scale = float(f"{scale:.4g}")
    scaling = np.eye(3) * scale
    meshes, wheels = [mesh.moved(scaling) for mesh in seen], [wheel.moved(scaling) for wheel in pose.wheels]
    if isinstance(base, CarSpec):
        values = _car(base, meshes, wheels, pose, scale)
    else:
        values = _mover(base, meshes, pose)
    back = rotation(pose.heading, pose.pitch, pose.roll).T
    digits = max(3 + int(np.ceil(np.log10(scale))), 0)
    cabin = base_id if base_id in get_args(Cabin) else base.model_cabin or KINDS[base.kind].stock
    values = _rounded(values, 3) | {
        "model": model.path.name,
        "model_scale": scale,
        "model_heading": pose.heading,
        "model_pitch": pose.pitch,
        "model_roll": pose.roll,
        "model_parts": bool(pose.parts),
        "model_cabin": None if "cockpit_eye" in pose.parts else cabin,
        "model_hidden": pose.hidden,
        "model_wheels": [_wheel_keys(wheel.moved(back), digits) for wheel in pose.wheels],
    }
    kept = base.model_dump(exclude=set(MODEL_KEYS), exclude_unset=True)
    try:
        spec = validate(type(base), [Document(base_id, kept), Document(str(model.path), values)])
    except InputError as error:
        raise InputError(model.path, f"cannot be fitted: {error.cause} Try another --length.") from None
    width, long, high = (extent * scale).tolist()
    return Fit(spec, pose, clue, (width, long, high))


def _box(points: np.ndarray) -> np.ndarray:
    return np.quantile(points, (_TRIM, 1 - _TRIM), axis=0)


def _scale(extent: np.ndarray, base: VehicleSpec, pose: ModelPose) -> tuple[str, float]:
    """The vehicles of a kit differ in length but share their wheels, so the wheels tell its scale best."""
    width, length, height = extent
    if pose.parts and 0.5 < length / base.size[1] < 4:
        return "metres", 1.0
    if not base.traits.has_wheels:
        return "base", min(np.sqrt(base.size[0] * base.size[1] / (width * length)), _TALLEST_MOVER / height)
    radius = min((wheel.radius for wheel in pose.wheels), default=0.0)
    unit = max(UNITS, key=lambda unit: _realism(extent * UNITS[unit], radius * UNITS[unit]))
    if _realism(extent * UNITS[unit], radius * UNITS[unit]):
        return unit, UNITS[unit]
    if not radius:
        # Toy cars are stubby. They look right beside the others when a little wider, and much shorter.
        return "base", min(1.08 * base.size[0] / width, 12 / length, 4 / height)
    is_lorry = length > 15 * radius and height > 6 * radius
    scale = max((_LORRY_WHEEL if is_lorry else _CAR_WHEEL) / radius, _LENGTHS[0] / length)
    return "wheels", min(scale, _WIDEST_GUESS / width, _LENGTHS[1] / length)


def _realism(extent: np.ndarray, wheel_radius: float) -> int:
    """In metres: 2 if its wheels are of a real size, and 1 more if its body is."""
    width, length, _ = extent
    has_real_body = _WIDTHS[0] <= width <= _WIDTHS[1] and _LENGTHS[0] <= length <= _LENGTHS[1]
    fits_a_road = width <= _WIDEST_GUESS and length <= _LENGTHS[1]
    has_real_wheels = _WHEEL_RADII[0] <= wheel_radius <= _WHEEL_RADII[1] and (has_real_body or fits_a_road)
    return 2 * int(has_real_wheels) + int(has_real_body)


def _car(
    base: CarSpec, meshes: list[ModelMesh], wheels: list[ModelWheel], pose: ModelPose, scale: float
) -> dict[str, Any]:
    points = surface_points(meshes)
    low, high = _box(points)
    width, length, _ = high - low
    if wheels:
        hubs = np.array([wheel.hub for wheel in wheels])
        ground = ground_centre(wheels, cut_wheels(meshes, wheels)[1])
        track, wheelbase, _ = np.ptp(hubs, axis=0)
        # On one track, as a motorbike's wheels are, it would have nothing to stand upright on.
        track, radius = track if track > 0.4 * width else 0.85 * width, hubs[-1, 2] - ground[2]
    else:
        ground = np.append((low + high)[:2] / 2, _bounds(meshes)[0, 2])
        track, wheelbase = base.track_width * width / base.size[0], base.wheelbase * length / base.size[1]
        radius = base.wheel_radius
    # The hull lies evenly about the centre of mass, and clears the ground as far as the base's does.
    clearance = max(base.ride_height - base.size[2] / 2, 0.55 * radius, 0.03 * length)
    height = max(high[2] - ground[2] - clearance, 0.3)
    ride_height = clearance + height / 2
    centre = ground + np.array([0, 0, ride_height])
    drawn_from = centre if wheels else _origin(meshes, pose, centre[2])
    return {
        "size": (width, length, height),
        "ride_height": ride_height,
        "wheel_radius": radius,
        "wheelbase": np.clip(wheelbase, 0.6, 12),
        "track_width": max(track, 0.35),
        "gearbox": {"final_drive": np.clip(base.gearbox.final_drive * radius / base.wheel_radius, 0.8, 24)},
        "seats": [{"position": _eye(points, pose, scale, ground[2], -0.2 * width) - centre}],
        "model_offset": drawn_from - centre,
    }


def _mover(base: MoverSpec, meshes: list[ModelMesh], pose: ModelPose) -> dict[str, Any]:
    """The model is the body. Its belly is as high as the base's, and legs and seats move with its sides."""
    low, high = _box(surface_points(meshes))
    centre, size = (low + high) / 2, np.maximum(high - low, 0.2)
    stretch, rise, legs = size[:2] / base.size[:2], (size[2] - base.size[2]) / 2, []
    for leg in base.legs:
        joint = np.array(leg.hip or leg.position)
        shift = np.append(joint[:2] * (stretch - 1), -rise)
        if base.traits.floats and not pose.parts:
            # An imported hull has no bays for the pods, so they stand out from its sides.
            shift[0] = np.sign(joint[0]) * (size[0] / 2 + 0.1) - joint[0]
        hip = {"hip": leg.hip + shift} if leg.hip else {}
        legs.append(leg.model_dump(exclude_unset=True) | {"position": leg.position + shift} | hip)
    seats = [
        seat.model_dump() | {"position": np.append(seat.position[:2] * stretch, seat.position[2] + rise)}
        for seat in base.seats
    ]
    return {
        "size": size,
        "ride_height": base.ride_height + rise,
        "legs": legs,
        "seats": seats,
        "model_offset": _origin(meshes, pose) - centre,
    }


def _bounds(meshes: list[ModelMesh]) -> np.ndarray:
    vertices = np.vstack([mesh.vertices[mesh.triangles.ravel()] for mesh in meshes])
    return np.array([vertices.min(axis=0), vertices.max(axis=0)])


def _origin(meshes: list[ModelMesh], pose: ModelPose, height: float | None = None) -> np.ndarray:
    """The point that the game draws at the centre of mass while `model_offset` is 0, if it has no wheels."""
    x, y, z = _bounds(meshes).mean(axis=0)
    return np.zeros(3) if "body" in pose.parts else np.array([x, y, z if height is None else height])


def _eye(points: np.ndarray, pose: ModelPose, scale: float, bottom: float, aside: float) -> np.ndarray:
    """Where the model marks it, or behind its steering wheel, or else behind the top of its windscreen."""
    model, (low, high) = pose.body, _box(points)
    if "cockpit_eye" in pose.parts:
        eye = next(node for node in model.nodes if plain_name(node.name) == "cockpit_eye")
        return np.asarray(eye.position * scale)
    (width, length, _), height = high - low, high[2] - bottom
    steering = [each for each in model.meshes if any(map(is_steering_wheel, model.names_of(each)))]
    if steering and np.ptp(box := _bounds(steering) * scale, axis=0).max() < 0.5 * width:
        return np.asarray(box.mean(axis=0) + np.array([0, -0.5, 0.3]))
    # A lorry's cab is lower than its load.
    upper = points[points[:, 2] >= bottom + (0.7 if height > 2.2 else 0.88) * height]
    y = np.quantile(upper[:, 1], 0.99) - min(0.14 * length, 0.9)
    near = upper[np.abs(upper[:, 1] - y) < 0.1 * length, 2]
    roof = np.quantile(near, 0.9) if len(near) else high[2]
    return np.array([(low[0] + high[0]) / 2 + aside, y, bottom + 0.85 * (roof - bottom)])


def _wheel_keys(wheel: ModelWheel, digits: int) -> dict[str, Any]:
    sizes = {"hub": wheel.hub, "radius": wheel.radius, "width": wheel.width}
    return {**_rounded(sizes, digits), "axle": _rounded(wheel.axle, 3)}


def _rounded(value: Any, digits: int) -> Any:
    if isinstance(value, dict):
        return {key: _rounded(each, digits) for key, each in value.items()}
    if isinstance(value, list | tuple | np.ndarray):
        return [_rounded(each, digits) for each in value]
    return round(float(value), digits) + 0.0 if isinstance(value, float) else value
