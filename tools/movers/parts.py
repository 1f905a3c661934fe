"""What walkers and hover craft share. A limb is modelled once, along +Y; each leg gets a copy."""

from collections.abc import Callable, Sequence

import numpy as np

from game.config.mover import MoverSpec
from game.config.spec import validate
from game.files.document import read_document
from game.files.paths import MODELS
from tools.cabins.driver import seated
from tools.cars.assembly import nozzles
from tools.cars.parts import TRIM
from tools.modelling import (
    CLEAR_GLASS,
    PAINT,
    Material,
    Node,
    Shape,
    ball,
    box,
    cylinder,
    hull,
    join,
    lathe,
    loft,
    matte,
    metal,
)

FRAME = matte("#3d404d")
STEEL = metal("#c9cdd6")
THRUST = Material("thrust", "#6fe8ff")


def spec_of(name: str) -> MoverSpec:
    return validate(MoverSpec, [read_document(MODELS / "vehicles" / name / f"{name}.yaml")])


def fuselage(stations: Sequence[tuple[float, float, float, float]], material: Material = PAINT) -> Shape:
    """An eight-sided hull from stations of y, half width, underside and top."""
    rings = []
    for y, half, low, high in stations:
        side = [
            (half * 0.6, low),
            (half, low + 0.33 * (high - low)),
            (half * 0.94, low + 0.68 * (high - low)),
        ]
        side.append((half * 0.55, high))
        rings.append([(x, y, z) for x, z in side] + [(-x, y, z) for x, z in reversed(side)])
    return loft(rings, material, crease=30)


def crewed(
    spec: MoverSpec,
    body: Shape,
    canopy: tuple[float, float, float],
    cabin: Callable[[MoverSpec, Shape], Node],
    jets: Sequence[Sequence[float]] = (),
) -> Node:
    """The body with its driver, its cabin, and a `canopy` of this half width, half length and half height."""
    (x, y, z), (_, length, height) = spec.seats[0].position, canopy
    bubble = ball(1, CLEAR_GLASS, sides=12).scaled(*canopy).moved(x, y + 0.15, z + 0.26 - height)
    deck = (body & bubble).without(CLEAR_GLASS).painted(FRAME).moved(z=0.006)
    seat = box((0.36, 0.08, 0.4), TRIM, (x, y - 0.24, z - 0.33))
    parts = [
        cabin(spec, body),
        Node("seen_through_glass", deck.keeping(deck.face_areas[:, 2] > 0) + seat),
        seated((x, y, z)),
        Node("boarding_canopy", (bubble - body).only(CLEAR_GLASS), (x, y + 0.15 - 0.8 * length, z - 0.2)),
        *nozzles(jets),
    ]
    return Node("body", body, children=parts)


def _axle(y: float, radius: float, half: float) -> Shape:
    return cylinder((-half, y, 0), (half, y, 0), radius, FRAME, 8) + cylinder(
        (-half - 0.015, y, 0), (half + 0.015, y, 0), radius * 0.5, STEEL, 6
    )


def _plate(sections: Sequence[tuple[float, float, float]], material: Material) -> Shape:
    """A tapering beam from sections of y, half width and half depth."""
    corners = ((-1, -0.6), (1, -0.6), (1, 0.5), (0.4, 1), (-0.4, 1), (-1, 0.5))
    return loft(
        [[(x * width, y, z * depth) for x, z in corners] for y, width, depth in sections], material, 30
    )


def limbs(spec: MoverSpec, girth: float, foot: Shape) -> list[Node]:
    upper, lower = spec.gait.upper_length, spec.gait.lower_length
    thigh = _plate(
        [
            (0.12, girth * 0.8, girth),
            (upper * 0.35, girth, girth * 1.3),
            (upper - 0.1, girth * 0.7, girth * 0.8),
        ],
        PAINT,
    )
    thigh += ball(girth * 1.25, FRAME, sides=8) + cylinder(
        (0, 0.15, -girth), (0, upper * 0.85, -girth * 0.7), girth * 0.25, STEEL, 5
    )
    guard = _plate(
        [
            (-0.12, girth * 0.5, girth * 0.7),
            (lower * 0.16, girth * 0.85, girth * 1.15),
            (lower * 0.55, girth * 0.5, girth * 0.6),
        ],
        PAINT,
    )
    shin = (
        guard
        + _axle(0, girth * 0.95, girth)
        + cylinder((0, lower * 0.5, 0), (0, lower * 0.8, 0), girth * 0.42, FRAME, 6)
    )
    shin += cylinder((0, lower * 0.8, 0), (0, lower, 0), girth * 0.27, STEEL, 6)
    return limb_nodes(thigh, shin, foot, upper, lower)


def limb_nodes(thigh: Shape, shin: Shape, foot: Shape, upper: float, lower: float) -> list[Node]:
    return [
        Node("thigh", thigh, children=[Node("knee", pivot=(0, upper, 0))]),
        Node("shin", shin, children=[Node("ankle", pivot=(0, lower, 0))]),
        Node("foot", foot),
    ]


def toed_foot(height: float, headings: Sequence[float], reach: float) -> Shape:
    """Its origin is the ankle."""
    points = [
        (side * 0.07, y, z)
        for side in (-1, 1)
        for y, z in ((0, -height), (reach, -height), (reach * 0.8, 0.07 - height), (0, -0.05))
    ]
    return ball(0.11, FRAME, sides=6) + join(hull(points, TRIM).turned(z=heading) for heading in headings)


def pod(radius: float) -> Node:
    duct = lathe(
        [
            (radius * 0.8, -0.16),
            (radius, -0.05),
            (radius * 0.97, 0.1),
            (radius * 0.8, 0.16),
            (radius * 0.7, 0.08),
        ],
        PAINT,
        12,
    )
    duct = duct.painted(TRIM, cylinder((0, 0, 0), (0, 0, 1), radius * 0.76, TRIM, 12))
    ring = lathe([(radius * 0.6, -0.24), (radius * 0.9, -0.16), (radius * 0.9, -0.1)], THRUST, 12)
    blades = join(
        box((radius * 1.4, 0.06, 0.015), STEEL, (0, 0, 0.1)).turned(z=60 * turn) for turn in range(3)
    )
    return Node("pod", duct + ring + blades + cylinder((0, 0, 0.08), (0, 0, 0.2), (0.09, 0.03), STEEL, 6))


def jet(x: float, y: float, z: float, radius: float, length: float, material: Material) -> Shape:
    profile = np.array([(0.75, 0), (0.95, 0.15), (1, 0.7), (0.8, 1)]) * (radius, length)
    flame = cylinder((0, -0.03, 0), (0, 0.02, 0), radius * 0.6, THRUST, 10)
    mouth = cylinder((0, length - 0.02, 0), (0, length + 0.01, 0), radius * 0.68, TRIM, 10)
    return (lathe(profile, material, 10, "y") + flame + mouth).moved(x, y, z)
