"""Finds a model's wheels, as round things that it stands on, and cuts them out of it."""

import math
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.importers.models.meshes import Model, ModelMesh, face_normals, unit
from game.importers.models.names import is_wheel
from game.importers.models.pieces import large_pieces, piece_numbers

_MOST_WHEELS = 32
_SMALLEST, _LARGEST = 0.035, 0.62  # a wheel's height, as a share of the model's length
_SLACK = 1.02
_ACROSS, _UP = np.array([1.0, 0, 0]), np.array([0, 0, 1.0])
_TURNS = np.linspace(0, math.tau, 48, endpoint=False)
_DIRECTIONS = np.column_stack([np.cos(_TURNS), np.sin(_TURNS)])
_STRAIGHT, _MOST_STEERED = math.cos(math.radians(1.5)), math.cos(math.radians(44))


class ModelWheel(NamedTuple):
    """The cylinder that holds a wheel."""

    hub: np.ndarray
    axle: np.ndarray
    radius: float
    width: float

    @property
    def bottom(self) -> float:
        return float(self.hub[2] - self.radius)

    def moved(self, matrix: np.ndarray) -> "ModelWheel":
        """Times a matrix that turns it, and scales it evenly."""
        scale = float(np.linalg.norm(matrix[0]))
        return ModelWheel(
            self.hub @ matrix, unit(self.axle @ matrix), self.radius * scale, self.width * scale
        )

    def measure(self, points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """How far each lies along the axle, and from it."""
        along = (points - self.hub) @ self.axle
        return along, np.linalg.norm(points - self.hub - along[:, None] * self.axle, axis=1)

    def holds(self, points: np.ndarray) -> np.ndarray:
        along, out = self.measure(points)
        return np.asarray(
            (np.abs(along) <= self.width / 2 + 0.02 * self.radius) & (out <= self.radius * _SLACK)
        )


class WheelCandidate(NamedTuple):
    """What may be a wheel: a piece of a mesh, or a whole node."""

    corners: np.ndarray
    is_named: bool
    """As a wheel."""


class _RoundShape(NamedTuple):
    wheel: ModelWheel
    uneven: float
    """How much its outline varies, as a share of its radius."""
    is_named: bool


def wheel_candidates(model: Model) -> list[WheelCandidate]:
    size = float(np.ptp(np.vstack([mesh.vertices for mesh in model.meshes]), axis=0).max())
    shapes, under = [], defaultdict(list)
    for mesh in model.meshes:
        shapes += [WheelCandidate(corners, False) for corners in large_pieces(mesh, _SMALLEST * size / 3)]
        for node in mesh.nodes:
            under[node].append(mesh)
    groups: dict[tuple[ModelMesh, ...], bool] = defaultdict(bool)
    for node, meshes in under.items():
        groups[tuple(meshes)] |= is_wheel(model.nodes[node].name)
    for group, is_named in groups.items():
        if np.ptp(np.vstack([mesh.vertices for mesh in group]), axis=0).max() < _LARGEST * size:
            shapes.append(
                WheelCandidate(np.concatenate([mesh.vertices[mesh.triangles] for mesh in group]), is_named)
            )
    return shapes


def find_wheels(
    shapes: Sequence[WheelCandidate], turn: np.ndarray, points: np.ndarray, by_names: bool = False
) -> list[ModelWheel]:
    """Those that it stands on once it is turned, in the turned axes. `points` lie on its surface.

    `by_names` has it stand on what is named as wheels, even if a chain or a skirt hangs lower.
    """
    points = points @ turn
    (_, _, ground), (breadth, length, _) = points.min(axis=0), np.ptp(points, axis=0)
    found = []
    for shape in shapes:
        corners = shape.corners @ turn
        flat = corners.reshape(-1, 3)
        (_, long, high), bottom = np.ptp(flat, axis=0), flat[:, 2].min()
        could_be = 0.7 * high < long < 1.6 * high and high < _LARGEST * length
        if could_be and bottom < ground + 0.25 * length and (each := _as_wheel(corners, shape.is_named)):
            found.append(each)
    rounds = [each.wheel for each in found if not any(_is_skewed(each, other) for other in found)]
    named = [each.wheel.bottom for each in found if each.is_named]
    if by_names and named:
        ground = max(ground, min(named))
    candidates = [wheel for wheel in rounds if 2 * wheel.radius > _SMALLEST * length]
    standing = [wheel for wheel in candidates if wheel.bottom < ground + 0.25 * wheel.radius]
    largest = max((wheel.radius for wheel in standing), default=0.0)
    # Much smaller wheels, which may also hang in the air, count only if the others make no second axle.
    for chosen in (
        [wheel for wheel in standing if wheel.radius > 0.35 * largest],
        [wheel for wheel in candidates if _is_smaller_beside(wheel, largest, ground)],
    ):
        wheels = _distinct(chosen, rounds, breadth)
        if 0 < len(wheels) <= _MOST_WHEELS and np.ptp([wheel.hub[1] for wheel in wheels]) > 0.25 * length:
            return wheels
    return []


def _is_smaller_beside(wheel: ModelWheel, largest: float, ground: float) -> bool:
    """Whether it could be a wheel of a vehicle whose largest has that radius: its hub is no higher."""
    return bool(0.25 * largest < wheel.radius <= largest and wheel.hub[2] < ground + 1.25 * largest)


def _distinct(chosen: list[ModelWheel], rounds: list[ModelWheel], breadth: float) -> list[ModelWheel]:
    """One cylinder for each wheel, where its tyre, its rim and its node were all found."""
    wheels: list[ModelWheel] = []
    # A node with both wheels of an axle is round too. It counts only if they cannot be told apart.
    for wheel in sorted(chosen, key=lambda wheel: (wheel.width > 0.6 * breadth, -wheel.radius)):
        if not any(_overlap(wheel, other) for other in wheels):
            wheels.append(
                _widened_to_its_parts(wheel, [each for each in rounds if each.width < 0.6 * breadth])
            )
    return wheels


def _as_wheel(corners: np.ndarray, is_named: bool) -> _RoundShape | None:
    """None unless it is round or exactly square. One that is named as a wheel may be less round."""
    areas = np.linalg.norm(face_normals(corners), axis=1)
    if not areas.any():
        return None
    points, axle = corners.reshape(-1, 3), _axle_of(corners, areas)
    up = unit(_UP - axle * axle[2])
    plane = np.stack([np.cross(up, axle), up])
    reaches = np.array([(points @ way).max() for way in _DIRECTIONS @ plane])
    # The point from which the outline is most nearly a circle: the middle of any regular polygon.
    middle = 2 * reaches @ _DIRECTIONS / len(_DIRECTIONS)
    reaches -= _DIRECTIONS @ middle
    along = points @ axle
    hub = middle @ plane + axle * (along.min() + along.max()) / 2
    uneven = np.ptp(reaches) / reaches.max()
    is_square = np.abs(reaches - np.roll(reaches, len(reaches) // 4)).max() < 0.02 * reaches.max()
    if uneven > (0.32 if is_named or is_square else 0.14):
        return None
    wheel = ModelWheel(hub, axle, 0.0, float(np.ptp(along)))
    return _RoundShape(
        wheel._replace(radius=float(wheel.measure(points)[1].max())), 0.0 if is_square else uneven, is_named
    )


def _is_skewed(one: _RoundShape, other: _RoundShape) -> bool:
    """Whether it is the other with something on one side, as a node with a wheel and its mudguard is."""
    wheel, inner = one.wheel, other.wheel
    if not (other.uneven < one.uneven and 0.75 * wheel.radius < inner.radius < wheel.radius):
        return False
    return _overlap(inner, wheel) and bool(inner.measure(wheel.hub[None])[1][0] > 0.02 * inner.radius)


def _axle_of(corners: np.ndarray, areas: np.ndarray) -> np.ndarray:
    """Models are often posed with their wheels steered. The axle is the one axis whose variance differs."""
    # The middles of a triangle's sides have the same covariance as its whole surface.
    middles = ((corners + np.roll(corners, 1, axis=1)) / 2).reshape(-1, 3)
    spreads, axes = np.linalg.eigh(np.cov(middles.T, aweights=areas.repeat(3)))
    nearest = int(np.abs(axes[0]).argmax())
    axle, others = axes[:, nearest] * np.sign(axes[0, nearest]), np.delete(spreads, nearest)
    is_clear = np.abs(others - spreads[nearest]).min() > max(0.15 * spreads.max(), 4 * np.ptp(others))
    return axle if is_clear and _MOST_STEERED < axle[0] < _STRAIGHT else _ACROSS


def _overlap(wheel: ModelWheel, other: ModelWheel) -> bool:
    (along,), (out,) = other.measure(wheel.hub[None])
    return bool(abs(along) < (wheel.width + other.width) / 2 and out < max(wheel.radius, other.radius))


def _widened_to_its_parts(wheel: ModelWheel, rounds: Sequence[ModelWheel]) -> ModelWheel:
    """Widened to take in its rim, its cap and its twin tyre, but not a drive shaft."""
    low, high = -wheel.width / 2, wheel.width / 2
    for other in sorted(rounds, key=lambda each: float(np.linalg.norm(each.hub - wheel.hub))):
        (along,), (out,) = wheel.measure(other.hub[None])
        start, end, gap = along - other.width / 2, along + other.width / 2, 0.25 * wheel.radius
        is_alike = other.radius < wheel.radius * _SLACK and other.width < wheel.width + 2 * gap
        if is_alike and out < 0.1 * wheel.radius and start < high + gap and end > low - gap:
            low, high = min(low, start), max(high, end)
    # Nuts and lettering stand out a little further.
    width = high - low + 0.16 * wheel.radius
    return wheel._replace(hub=wheel.hub + wheel.axle * (low + high) / 2, width=float(width))


def cut_wheels(
    meshes: Sequence[ModelMesh], wheels: Sequence[ModelWheel]
) -> tuple[list[ModelMesh], list[list[ModelMesh]]]:
    """The rest, and the meshes of each wheel: every piece that lies wholly in its cylinder."""
    rest, cut = [], [list[ModelMesh]() for _ in wheels]
    for mesh in meshes:
        left, numbers = np.ones(len(mesh.triangles), bool), None
        for wheel, own in zip(wheels, cut, strict=True):
            inside = wheel.holds(mesh.vertices)[mesh.triangles].all(axis=1) & left
            if inside.any() and not inside.all():
                numbers = piece_numbers(mesh) if numbers is None else numbers
                inside = np.bincount(numbers, ~inside)[numbers] == 0
            if inside.any():
                own.append(mesh.with_triangles(inside))
                left &= ~inside
        if left.any():
            rest.append(mesh if left.all() else mesh.with_triangles(left))
    return rest, cut


def ground_centre(wheels: Sequence[ModelWheel], cut: Sequence[Sequence[ModelMesh]]) -> np.ndarray:
    """The point of the ground in the middle between the outermost wheels, of a model that faces along Y."""
    hubs = np.array([wheel.hub for wheel in wheels])
    x, y, _ = (hubs.min(axis=0) + hubs.max(axis=0)) / 2
    return np.array([x, y, min(mesh.vertices[:, 2].min() for meshes in cut for mesh in meshes)])
