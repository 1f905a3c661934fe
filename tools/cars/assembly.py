"""Puts a car together: its body and wheels, what shows through its windows, its door and its cabin."""

from collections.abc import Callable, Sequence

import numpy as np

from game.config.car import CarSpec
from tools.cabins.driver import seated
from tools.cabins.furniture import block
from tools.cars.parts import TRIM
from tools.modelling import CLEAR_GLASS, PAINT, Material, Node, Shape, hull, join, matte, tube

Cabin = Callable[[CarSpec, Shape, tuple[float, float]], Node]
_LINING, _SEAT = matte("#6a6878"), matte("#4a4858")


def _interior(spec: CarSpec, body: Shape, belt: float, glass: tuple[float, float]) -> Shape:
    """The little that shows through the windows. Without it, the road would show through the floor."""
    (x, y, z), half = spec.seats[0].position, spec.size[0] / 2 - 0.13
    middles = body.corners.mean(axis=1)
    above = (middles[:, 2] > belt + 0.03) & (glass[0] < middles[:, 1]) & (middles[:, 1] < glass[1])
    lining = body.keeping(above).without(CLEAR_GLASS).inside_out().painted(_LINING)
    within = body.scaled(0.97, 1, 1).moved(z=-0.012)

    def fitted(y: Sequence[float], top: float, material: Material) -> Shape:
        """As wide as the room, and nowhere through the skin."""
        return hull(
            (block((-half, half), y, (belt - 0.3, top), material) & within).corners.round(2), material
        )

    tub = fitted(glass, belt + 0.05, _LINING).inside_out()
    shelves = fitted((y + 0.58, glass[1]), belt, TRIM) + fitted((glass[0], y - 0.85), belt, _SEAT)
    return join(
        [
            lining,
            tub.keeping(tub.normals[:, 0, 2] > -0.7),
            shelves.keeping(shelves.normals[:, 0, 2] > 0.5),
            block((x - 0.2, x + 0.2), (y - 0.3, y - 0.2), (belt - 0.3, z - 0.2), _SEAT).mirrored(),
            tube(
                [
                    (x + 0.16 * np.cos(turn), y + 0.45, z - 0.27 + 0.16 * np.sin(turn))
                    for turn in np.linspace(-0.6, 3.74, 6)
                ],
                0.018,
                TRIM,
                3,
            ),
        ]
    )


def _door(spec: CarSpec, body: Shape, belt: float) -> list[Node]:
    """A copy of the left door, and a dark patch to cover its place while it stands open."""
    (_, y, z), side = spec.seats[0].position, 0.12 - spec.size[0] / 2
    front, back = min(y + 0.85, spec.wheelbase / 2 - spec.wheel_radius - 0.16), y - 0.3
    door = body & block((-2, side - 0.02), (back, front), (belt - 0.58, belt - 0.02), _LINING)
    doorway = door.without(_LINING).painted(TRIM).moved(x=-0.008)
    corners = [
        (side - 0.03, front - 0.1, belt - 0.04),
        (side + 0.15, y + 0.25, z + 0.1),
        (side + 0.15, back, z + 0.1),
        (side - 0.03, back + 0.02, belt - 0.04),
    ]
    hinge = (side - 0.06, front, belt)
    return [
        Node("boarding_door", door + tube(corners, 0.022, PAINT, 4), hinge),
        Node("boarding_doorway", doorway),
    ]


def nozzles(places: Sequence[Sequence[float]]) -> list[Node]:
    """Where the boost's flames start."""
    return [
        Node(name, pivot=place) for name, place in zip(("boost_left", "boost_right"), places, strict=False)
    ]


def assemble(
    spec: CarSpec,
    body: Shape,
    extras: Shape,
    right_wheel: Shape,
    belt: float,
    glass: tuple[float, float],
    pipes: Sequence[tuple[float, float, float]],
    cabin: Cabin,
) -> Node:
    """`glass` is the y at which the rear window and the windscreen meet the body, at the height `belt`."""

    def shade(points: np.ndarray) -> np.ndarray:
        return np.clip(0.45 + 1.1 * points[:, 2], 0.6, 1.0)

    down = -spec.ride_height
    wheels = []
    for name, side, end in (("fl", -1, 1), ("fr", 1, 1), ("rl", -1, -1), ("rr", 1, -1)):
        hub = (side * spec.track_width / 2, end * spec.wheelbase / 2, spec.wheel_radius + down)
        wheels.append(Node(f"wheel_{name}", right_wheel.scaled(side, 1, 1).moved(*hub), hub))
    lowered = body.moved(z=down)
    parts = [
        cabin(spec, body + extras, glass),
        Node("seen_through_glass", _interior(spec, lowered, belt + down, glass)),
        seated(spec.seats[0].position),
        *_door(spec, lowered, belt + down),
        *nozzles([(x, y, z + down) for x, y, z in pipes]),
    ]
    outside = (body + extras).tinted(shade).moved(z=down)
    return Node(spec.name, children=[Node("body", outside, children=parts), *wheels])
