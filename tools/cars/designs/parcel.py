"""A tiny, tall van with a flat, surprised face, and its load on the roof."""

import numpy as np

from tools.cars import fittings
from tools.cars.car import NOSE, TAIL, Arches, Car, Design, Roof
from tools.cars.glasshouse import window
from tools.cars.lamps import bulb, cluster, grille, round_lamp
from tools.cars.materials import CHROME, INDICATOR, PLASTIC, REVERSING, STEEL
from tools.cars.rims import Rim
from tools.cars.surface import End, Form
from tools.cars.wheels import Wheel
from tools.modelling import LAMP_BRAKE, PAINT, box, cylinder, matte, tube
from tools.modelling.material import BLACK, TRIM, WHITE
from tools.modelling.outline import CLOSE, MIDDLE, Outline, rectangle, stripes
from tools.modelling.projection import REAR, SIDE

_FORM = Form(
    nose=End(
        1.63,
        [(0.08, 0), (0.035, 0.1), (0.01, 0.25), (0, 0.45), (0.02, 0.68), (0.075, 0.91), (0.15, 1)],
        0.08,
        (0.17, 0.18),
    ),
    tail=End(
        -1.64,
        [(0.05, 0), (0.02, 0.1), (0.005, 0.25), (0, 0.5), (0, 0.78), (0.012, 0.93), (0.03, 1)],
        0.03,
        (0.11, 0.11),
    ),
    side=[(0.05, 0), (0.025, 0.1), (0.008, 0.3), (0, 0.55), (0, 0.82), (0.016, 0.86), (0.035, 1)],
    width=[(-1.64, 0.72), (-0.8, 0.735), (0.8, 0.735), (1.63, 0.705)],
    spine=[(-1.64, 1.06), (1.2, 1.07), (1.63, 1.04)],
    edge=[(-1.64, 1.05), (1.2, 1.05), (1.63, 1.02)],
    floor=[(-1.64, 0.29), (-1, 0.25), (1, 0.25), (1.63, 0.27)],
    creases=(4, 5, 6),
)
_CARTON, _TAPE = matte("#c79a62"), matte("#efe3c8")


def _face(car: Car) -> None:
    round_lamp(car, NOSE, (0.46, 0.77), 0.108)
    bulb(car, NOSE, (0.53, 0.585), 0.036, INDICATOR, 0.004, upto=MIDDLE)
    grille(
        car, NOSE, Outline([(0, 0.53), (0.24, 0.53), (0.31, 0.66), (0, 0.66)], 0.07), "bars", CHROME, 0.042
    )
    car.body.hollow(
        NOSE, stripes(rectangle((0, 0.2), (0.9, 0.96)).region(), 0.03, 0.012), 0.01, bevel=0, upto=CLOSE
    )
    car.body.line(NOSE, Outline([(0.3, 1.0), (0.3, 0.72), (0, 0.72)], 0.05))
    fittings.bumper(car, 1, 0.4, (0.06, 0.13), PLASTIC, 0)


def _tail(car: Car) -> None:
    lenses = [
        (rectangle((0.545, 0.655), (0.68, 0.87), 0.03), LAMP_BRAKE),
        (rectangle((0.545, 0.655), (0.6, 0.67), 0.015), INDICATOR),
        (rectangle((0.545, 0.655), (0.54, 0.59), 0.015), REVERSING),
    ]
    cluster(car, TAIL, rectangle((0.533, 0.667), (0.528, 0.882), 0.04), lenses)
    window(car, REAR, rectangle((0.04, 0.46), (1.2, 1.58), 0.06).region(car.level))
    car.body.line(TAIL, Outline([(0.5, 1.06), (0.5, 0.5), (0.003, 0.5), (0.003, 1.06)]))
    car.top.line(REAR, Outline([(0.5, 1.03), (0.5, 1.64), (0.003, 1.64), (0.003, 1.03)]))
    car.body.pad(TAIL, rectangle((0.04, 0.16), (0.93, 0.955), 0.01), CHROME, (0, 0.02), upto=CLOSE)
    fittings.bumper(car, -1, 0.4, (0.05, 0.12), PLASTIC, 0)
    fittings.exhausts(car, [(0.42, 0.3)], 0.028, is_single=True, proud=0.1)


def _rack(car: Car) -> None:
    z, sides = car.room.roof + 0.05, car.count(6, 3)
    rail = Outline([(0, -0.95), (0.5, -0.95), (0.5, 0.45), (0, 0.45)], 0.08).points(
        car.level, is_closed=False
    )
    car.add(tube(np.insert(rail, 2, z + 0.06, axis=1), 0.014, STEEL, sides))
    for y in (-0.8, -0.25, 0.3):
        car.add(tube([(0, y, z - 0.02), (0.5, y, z - 0.02)], 0.012, STEEL, sides), upto=CLOSE)
        car.add(cylinder((0.52, y, z - 0.12), (0.5, y, z + 0.06), 0.012, STEEL, sides))
    for size, x, y, turn in (((0.5, 0.56, 0.22), -0.16, -0.52, 5), ((0.4, 0.36, 0.15), 0.18, 0.08, -9)):
        carton = box(size, _CARTON, bevel=0.01 * (car.level == CLOSE))
        if car.level == CLOSE:
            carton += box((0.06, size[1] + 0.004, size[2] + 0.004), _TAPE)
        car.singles.append(carton.turned(z=turn).moved(x, y, z + size[2] / 2 - 0.01))


def _draw(car: Car) -> None:
    _face(car)
    _tail(car)
    _rack(car)
    car.top.hollow(SIDE, rectangle((-1.4, -0.14), (1.17, 1.58), 0.07), 0.012, PAINT, PAINT, 0.016, CLOSE)
    car.body.line(SIDE, Outline([(-0.68, 1.06), (-0.68, 0.36), (-0.06, 0.36), (-0.06, 1.06)], 0.04))
    car.body.pad(SIDE, rectangle((-1.48, -0.7), (0.97, 0.99)), TRIM, (0, 0.006), 0, CLOSE)
    fittings.plates(car, 0.4, 0.62, (0.06, 0))
    fittings.filler_cap(car, -1.3, 0.8)
    fittings.mirrors(car, BLACK, (0.05, 0.085), 0.03)
    fittings.handle(car, CHROME, under_belt=0.2)
    fittings.wipers(car)


DESIGN = Design(
    _FORM,
    Roof(
        (-1.5, 1.06),
        (0.0, 0.0),
        0.14,
        0.05,
        sweeps=(0.03, 0.1),
        rear_corner=0.09,
        colour=WHITE,
        has_rear_window=False,
    ),
    Arches(0.05, 0.05),
    Wheel(
        Rim("#d9dce2", 6, (0.2, 0.1), lip=0.13, depths=(0.06, 0.16), holes_at=0.68, cap=0.42),
        0.17,
        0.6,
        "#8d919c",
    ),
    _draw,
    has_wings_on_roof=True,
)
