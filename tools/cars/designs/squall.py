"""A desert racer on long springs: a short round body, lamps and a spare wheel on top, an engine behind."""

import numpy as np

from tools.cars import fittings
from tools.cars.car import NOSE, TAIL, Arches, Car, Design, Roof
from tools.cars.lamps import grille, round_lamp
from tools.cars.materials import FOG, GUNMETAL, SHADOW, STEEL
from tools.cars.options import ducktail
from tools.cars.rims import SIDES, Rim
from tools.cars.surface import End, Form
from tools.cars.wheels import Wheel
from tools.modelling import LAMP_BRAKE, PAINT, Material, box, cylinder, metal, prism, spun, tube
from tools.modelling.material import BLACK, TRIM
from tools.modelling.outline import CLOSE, FAR, MIDDLE, Outline, oval, rectangle
from tools.modelling.projection import TOP

_FORM = Form(
    nose=End(
        2.06,
        [(0.22, 0), (0.11, 0.14), (0.035, 0.32), (0, 0.55), (0.025, 0.76), (0.08, 0.93), (0.17, 1)],
        0.1,
        (0.18, 0.2),
    ),
    tail=End(
        -1.94,
        [(0.08, 0), (0.04, 0.14), (0.015, 0.32), (0, 0.55), (0.02, 0.76), (0.06, 0.93), (0.13, 1)],
        0.05,
        (0.14, 0.16),
    ),
    side=[(0.09, 0), (0.04, 0.14), (0.01, 0.34), (0, 0.6), (0.01, 0.78), (0.04, 0.94), (0.09, 1)],
    width=[(-1.94, 0.82), (-1.25, 0.87), (0, 0.82), (1.3, 0.85), (2.06, 0.8)],
    spine=[(-1.94, 1.1), (-1.2, 1.15), (0, 1.11), (0.95, 1.09), (1.5, 1.03), (2.06, 0.93)],
    edge=[(-1.94, 1.08), (-1.25, 1.13), (0, 1.075), (1.3, 1.08), (2.06, 1.01)],
    floor=[(-1.94, 0.77), (-1.6, 0.72), (-0.75, 0.44), (0.75, 0.44), (1.6, 0.63), (2.06, 0.66)],
)
_SPRING = Material("gloss", "#e8402a")


def _face(car: Car) -> None:
    round_lamp(car, NOSE, (0.56, 0.87), 0.095, bezel=BLACK)
    grille(car, NOSE, rectangle((0, 0.34), (0.75, 0.85), 0.04), "fins", pitch=0.06)
    car.body.line(TOP, Outline([(0.46, 0.93), (0.36, 1.78), (0, 1.82)], 0.12))
    car.body.pad(TOP, rectangle((0.24, 0.27), (1.7, 1.86), 0.008), TRIM, (0, 0.012), upto=CLOSE)
    sides, to = car.count(8, 4, 3), "bumpers_stock"
    bar = Outline([(0, 2.15), (0.42, 2.15), (0.56, 1.7)], 0.1).points(car.level, is_closed=False)
    car.add(tube(np.insert(bar, 2, 0.62, axis=1), 0.028, BLACK, sides), to=to)
    car.add(
        prism([(1.3, 0.36), (1.75, 0.38), (2.13, 0.6), (1.9, 0.68), (1.3, 0.6)], "x", 0, 0.33, STEEL),
        upto=FAR,
    )


def _engine(car: Car) -> None:
    """It hangs out behind, in a cage."""
    sides, bevel = car.count(8, 4, 3), 0.02 * (car.level == CLOSE)
    car.body.hollow(TAIL, rectangle((0, 0.44), (0.6, 1.0), 0.08), 0.06, SHADOW)
    car.singles.append(box((0.8, 0.5, 0.2), GUNMETAL, (0, -1.78, 0.66), bevel))
    car.add(
        *(box((0.012, 0.3, 0.22), STEEL, (x, -1.89, 0.66)) for x in np.linspace(0.24, 0.39, 5)), upto=CLOSE
    )
    if car.level < FAR:
        fan = spun([(0.13, -0.14), (0.13, 0), (0.115, 0)], _SPRING, car.count(16, 7))
        blades = Rim("#aeb3bc", 9, (0.1, 0.3), (30,)).shape(MIDDLE).scaled(0.115)
        fan += blades if car.level == CLOSE else spun([(0.115, 0), (0, 0)], SHADOW, 7)
        car.singles.append(fan.turned(x=90).moved(0, -2.02, 0.86))
    car.add(tube([(0.34, -1.9, 0.56), (0.4, -2.04, 0.62), (0.3, -2.08, 0.8)], 0.028, metal("#b98a6a"), sides))
    car.add(fittings.pipe(car, 0.045, 0.2).turned(x=-40).moved(0.3, -2.2, 0.9))
    car.nozzles = [(-0.3, -2.2, 0.9), (0.3, -2.2, 0.9)]
    cage = Outline([(0, -2.14), (0.5, -2.14), (0.56, -1.5)], 0.1).points(car.level, is_closed=False)
    car.add(
        tube(np.insert(cage, 2, 0.55, axis=1), 0.026, BLACK, sides),
        cylinder((0.47, -2.11, 0.55), (0.48, -1.84, 1.04), 0.022, BLACK, sides),
    )
    round_lamp(car, TAIL, (0.64, 0.95), 0.068, LAMP_BRAKE, BLACK)

    car.add(ducktail(car, 0.07, 0.1, PAINT, 0.2), upto=FAR, to="wing_stock")


def _spring(car: Car, foot: tuple[float, ...], head: tuple[float, ...]) -> None:
    if car.level == CLOSE:
        turns = np.linspace(0, 14 * np.pi, 36)
        coil = 0.052 * np.column_stack([np.cos(turns), np.sin(turns), 0 * turns])
        coil += foot + np.outer(turns / turns[-1], np.subtract(head, foot))
        cap = spun([(0.02, -0.02), (0.07, 0), (0.07, 0.02), (0, 0.04)], STEEL, 10).moved(*head)
        car.add(tube(coil, 0.015, _SPRING, 3, 130), cylinder(foot, head, 0.024, STEEL, 6), cap)
    else:
        car.add(cylinder(foot, head, 0.055, _SPRING, 3))


def _springs(car: Car) -> None:
    """Those in front stand up through the bonnet, and those behind beside the engine."""
    car.body.hollow(TOP, oval(0.59, 1.24, 0.085), 0.03, upto=CLOSE)
    _spring(car, (0.65, 1.3, 0.62), (0.58, 1.23, 1.2))
    _spring(car, (0.62, -1.72, 0.34), (0.56, -1.82, 0.8))
    car.add(cylinder((0.62, -1.74, 0.32), (0.68, -1.3, 0.37), 0.03, BLACK, car.count(6, 3)))
    for axle in car.axles:
        for side in (-1, 1):
            arm = cylinder((0.1, axle + side * 0.34, 0.47), (0.72, axle, 0.37), 0.028, BLACK, car.count(6, 3))
            car.add(arm, upto=CLOSE)


def _roof_load(car: Car) -> None:
    top, wheel, radius = car.room.roof, car.design.wheel, car.spec.wheel_radius * 0.94
    car.add(*(fittings.spot_lamp(car, (x, 0.36, top + 0.065), 0.088, FOG) for x in (0.115, 0.345)))
    car.add(
        tube(
            [(0, 0.28, top + 0.02), (0.46, 0.28, top + 0.02), (0.52, 0.26, top - 0.09)],
            0.016,
            BLACK,
            car.count(6, 3),
        )
    )
    hub = [(radius * wheel.bead, 0.135), (radius * 0.48, 0.07), (0.06, 0.07), (0, 0.12)]
    spare = wheel.tyre(radius, car.level) + spun(
        hub if car.level == CLOSE else hub[::3], STEEL, SIDES[car.level]
    )
    car.add(spare.clipped((-1, 0, 0), 0).scaled(1, 1, 0.8).turned(x=7).moved(0, -0.32, top + 0.09), upto=FAR)


def _draw(car: Car) -> None:
    _face(car)
    _engine(car)
    _springs(car)
    _roof_load(car)
    grille(car, TOP, rectangle((0.06, 0.42), (-1.58, -1.42), 0.02), "bars", upto=CLOSE)
    fittings.plates(car, 0.62, 0.58, (0.3, 0.3))
    fittings.mirrors(car, BLACK, (0.06, 0.06), 0.06)
    fittings.handle(car)
    fittings.wipers(car)


DESIGN = Design(
    _FORM,
    Roof((-0.75, 0.44), (-0.92, -0.62), 0.2, 0.11, [(-0.75, 1.5)], (0.12, 0.16), 0.18, foot=-1.38),
    Arches(0.15, 0.09, 0.03, 2.2),
    Wheel(
        Rim("#2f313a", 8, (0.2, 0.2), lip=0.17, is_polished=True, depths=(0.16, 0.1), holes_at=0.6),
        0.28,
        0.56,
        "#e8402a",
        True,
    ),
    _draw,
)
