"""Puts a car together: its body at three levels, its doors, fitted parts, wheels and cabin."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from game.config.car import CarSpec
from game.config.spec import validate
from game.files.document import read_document
from game.files.paths import MODELS
from game.importers.models.parts import ARCH_EDGE, DOORS, WHEELS, WIDE_ARCH_EDGE
from tools.cabins.cars import fit_out
from tools.cabins.figure import SUIT
from tools.cars.arches import WIDER, clear_of_wells, cut_arches
from tools.cars.car import Car, Design
from tools.cars.glasshouse import line_roof, mark_doors, raise_roof, take_door
from tools.cars.options import offer_parts
from tools.cars.room import ROOMS
from tools.modelling import PAINT, Node, Shape, ball, box, join, levels
from tools.modelling.material import WHITE
from tools.modelling.outline import CLOSE, MIDDLE
from tools.modelling.projection import SIDE

_TUCK = 0.025
"""How far a tyre may rise behind its arch's lip."""


def drawn(design: Design, name: str, spec: CarSpec, level: int) -> Car:
    car = Car(design, spec, ROOMS[name], level)
    cut_arches(car)
    raise_roof(car)
    design.draw(car)
    line_roof(car)
    mark_doors(car)
    offer_parts(car)
    return car


def _cabin(name: str, close: Car, middle: Car) -> Iterator[Node]:
    """It is made to the body's width at the seat, and kept out of the wheel wells."""
    spec = close.spec
    width = min(spec.size[0], 2 * float(close.surface.width(spec.seats[0].position[1])) + 0.04)
    outside = join([middle.body.shape, *middle.parts, *middle.fitted["wing_stock"]]).mirrored()
    for node in fit_out(name, spec.model_copy(update={"size": (width, *spec.size[1:])}), outside, close.room):
        if node.name == "seen_through_glass":
            finest, *others = node.children
            trimmed = clear_of_wells(close, finest.shape, -spec.ride_height)
            yield replace(node, children=[replace(finest, shape=trimmed), *others])
        elif node.name == "seated_driver" and close.design.roof.is_open:
            # No dark glass hides an open car's seat from afar.
            eye = np.array(spec.seats[0].position)
            figure = ball(0.14, WHITE, eye, 5) + box((0.42, 0.24, 0.36), SUIT, eye - (0, 0, 0.3))
            yield replace(node, children=[*node.children, *levels(None, None, figure)])
        else:
            yield node


def nozzles(places: Sequence[Sequence[float]]) -> list[Node]:
    """Where the boost's flames start."""
    return [
        Node(name, pivot=place) for name, place in zip(("boost_left", "boost_right"), places, strict=False)
    ]


def assemble(name: str, design: Design) -> Node:
    spec = validate(CarSpec, [read_document(MODELS / "vehicles" / name / f"{name}.yaml")])
    cars = [drawn(design, name, spec, level) for level in range(3)]
    close, down = cars[CLOSE], -spec.ride_height
    low = float(close.surface.floor(0))

    def finished(shapes: Sequence[Shape]) -> Shape | None:
        """Its paint darkens toward the ground, and its origin is the centre of mass."""
        if not shapes:
            return None
        whole = join(shapes)
        paint = whole.only(PAINT).tinted(lambda points: np.interp(points[:, 2], (low, low + 0.3), (0.62, 1)))
        return (paint + whole.without(PAINT)).moved(z=down)

    skins = [join([car.body.shape, car.top.shape, *car.inside]) for car in cars]
    door, skins[CLOSE] = take_door(close, skins[CLOSE])
    hinge = close.body.at(SIDE, close.room.door[1], close.room.belt - 0.25) + np.array([0, 0, down])
    fitted = [
        Node(part, children=levels(*(finished(car.fitted[part]) for car in cars), is_mirrored=True))
        for part in list(close.fitted)
    ]
    arch_top = 2 * spec.wheel_radius + design.arches.gap + _TUCK + down
    parts = [
        *levels(
            *(finished([skin, *car.parts]) for skin, car in zip(skins, cars, strict=True)), is_mirrored=True
        ),
        *levels(*(finished(car.singles) for car in cars)),
        Node(DOORS, pivot=hinge, children=levels(finished([door]), is_mirrored=True)),
        *fitted,
        *([Node("wing_none")] if close.fitted["wing_stock"] else []),
        Node(ARCH_EDGE, pivot=(close.arch_edge, close.axles[1], arch_top)),
        Node(WIDE_ARCH_EDGE, pivot=(close.arch_edge + WIDER, close.axles[1], arch_top)),
        *nozzles([(x, y, z + down) for x, y, z in close.nozzles]),
        *_cabin(name, close, cars[MIDDLE]),
    ]
    shapes, wheels = design.wheel.parts(spec.wheel_radius), []
    for wheel, side, axle in zip(WHEELS, (-1, 1, -1, 1), np.repeat(close.axles[::-1], 2), strict=True):
        wheels.append(
            design.wheel.node(wheel, (side * spec.track_width / 2, axle, spec.wheel_radius + down), shapes)
        )
    return Node(spec.name, children=[Node("body", children=parts), *wheels], is_packed=True)
