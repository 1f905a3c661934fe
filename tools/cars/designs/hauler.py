"""A tall pickup with a square jaw, a bed and a roll bar."""

import numpy as np

from tools.cars import fittings
from tools.cars.car import NOSE, TAIL, Arches, Car, Design, Roof
from tools.cars.lamps import cluster, grille, headlamp
from tools.cars.materials import CHROME, FOG, GUNMETAL, INDICATOR, PLASTIC, REVERSING, STEEL
from tools.cars.rims import Rim
from tools.cars.surface import End, Form
from tools.cars.wheels import Wheel
from tools.modelling import LAMP_BRAKE, PAINT, box, cylinder, hull, prism, tube
from tools.modelling.material import BLACK, TRIM
from tools.modelling.outline import CLOSE, FAR, MIDDLE, Outline, rectangle
from tools.modelling.projection import SIDE, TOP, flat_face, walls

_FORM = Form(
    nose=End(
        2.46,
        [(0.16, 0), (0.07, 0.12), (0.02, 0.28), (0, 0.5), (0.01, 0.78), (0.04, 0.94), (0.12, 1)],
        0.08,
        (0.13, 0.15),
    ),
    tail=End(
        -2.48,
        [(0.06, 0), (0.03, 0.12), (0.01, 0.28), (0, 0.5), (0.005, 0.78), (0.015, 0.96), (0.03, 1)],
        0.01,
        (0.07, 0.08),
    ),
    side=[(0.06, 0), (0.03, 0.12), (0.035, 0.24), (0, 0.72), (0.018, 0.79), (0.035, 0.96), (0.07, 1)],
    width=[(-2.48, 0.92), (-1.5, 0.945), (0.3, 0.945), (1.5, 0.945), (2.46, 0.91)],
    spine=[(-2.48, 1.285), (-0.5, 1.285), (1.2, 1.31), (2, 1.275), (2.46, 1.225)],
    edge=[(-2.48, 1.28), (-0.5, 1.275), (1.2, 1.26), (2, 1.235), (2.46, 1.195)],
    floor=[(-2.48, 0.62), (-1.9, 0.55), (-1, 0.48), (1.2, 0.48), (2.46, 0.55)],
    creases=(1, 3, 4),
)
_BED_FLOOR = 0.84


def _face(car: Car) -> None:
    body = car.body
    grille(car, NOSE, rectangle((0, 0.53), (0.83, 1.14), 0.04), "mesh", GUNMETAL, 0.06, CHROME)
    body.pad(NOSE, rectangle((0, 0.53), (0.965, 1.005)), CHROME, (-0.03, 0.012))
    headlamp(car, NOSE, rectangle((0.585, 0.835), (0.92, 1.14), 0.03), [(0.705, 1.03, 0.095)])
    body.pad(NOSE, rectangle((0.585, 0.835), (0.84, 0.9), 0.012), INDICATOR, upto=CLOSE)
    body.line(TOP, Outline([(0.76, 1.08), (0.73, 2.28), (0, 2.33)], 0.06))
    body.pad(
        TOP,
        Outline([(0, 1.28), (0.45, 1.25), (0.36, 2.22), (0, 2.25)], 0.05),
        PAINT,
        (-0.002, 0.035),
        0.04,
        CLOSE,
    )
    fittings.bumper(car, 1, 0.68, (0.1, 0.19), GUNMETAL, 0.02)
    car.add(
        prism([(1.9, 0.44), (2.3, 0.44), (2.5, 0.6), (1.9, 0.6)], "x", 0, 0.42, STEEL),
        upto=CLOSE,
        to="bumpers_stock",
    )


def _bed(car: Car) -> None:
    lid = car.body.take(TOP, rectangle((0, 0.8), (-2.39, -0.6)))
    floor = lid.scaled(1, 1, 1e-6).moved(z=_BED_FLOOR)
    car.add(
        flat_face(rectangle((0, 0.8), (-2.39, -0.6)).region(), TOP, _BED_FLOOR, PLASTIC),
        walls(lid, floor, PLASTIC),
        upto=FAR,
    )
    tub = [
        (x, car.axles[0] + side * y, z)
        for x in (0.54, 0.8)
        for side in (-1, 1)
        for y, z in ((0.58, _BED_FLOOR), (0.42, 1.0))
    ]
    car.add(hull(tub, PLASTIC))
    car.add(
        *(box((0.04, 1.7, 0.02), GUNMETAL, (x, -1.5, _BED_FLOOR)) for x in (0.07, 0.21, 0.35, 0.49)),
        upto=CLOSE,
    )
    car.body.line(SIDE, Outline([(-0.52, 0.45), (-0.52, 1.3)]), 0.022, upto=MIDDLE)
    car.body.line(TOP, Outline([(0, -0.52), (0.92, -0.52)]), 0.022)
    sides, top = car.count(8, 4, 3), car.room.roof + 0.02
    hoop = Outline([(0.78, 1.2), (0.66, top), (0, top)], 0.14).points(car.level, is_closed=False)
    car.add(
        tube(np.insert(hoop, 1, -0.7, axis=1), 0.04, BLACK, sides),
        cylinder((0.67, -0.7, top - 0.12), (0.83, -1.6, 1.26), 0.036, BLACK, sides),
        upto=FAR,
    )
    car.add(fittings.spot_lamp(car, (0.4, -0.67, top + 0.11), 0.085, FOG))


def _tail(car: Car) -> None:
    lenses = [
        (rectangle((0.755, 0.875), (0.96, 1.19), 0.015), LAMP_BRAKE),
        (rectangle((0.755, 0.875), (0.885, 0.95), 0.01), REVERSING),
    ]
    cluster(car, TAIL, rectangle((0.742, 0.888), (0.872, 1.203), 0.02), lenses)
    car.body.hollow(TAIL, rectangle((0, 0.62), (0.9, 1.11), 0.04), 0.014, PAINT, PAINT, 0.018, CLOSE)
    car.body.hollow(TAIL, rectangle((0, 0.11), (1.15, 1.205), 0.015), 0.02, upto=CLOSE)
    car.body.line(TAIL, Outline([(0.71, 1.29), (0.71, 0.82), (0, 0.82)], 0.03), 0.011)
    fittings.bumper(car, -1, 0.69, (0.08, 0.15), GUNMETAL, 0.02)
    fittings.exhausts(car, [(0.6, 0.56)], 0.048, proud=0.1)


def _draw(car: Car) -> None:
    _face(car)
    _bed(car)
    _tail(car)
    car.add(box((0.14, 1.5, 0.035), GUNMETAL, (0.93, 0.1, 0.46)), upto=CLOSE)
    for axle in car.axles:
        car.add(
            cylinder((0, axle, 0.42), (0.72, axle, 0.42), (0.09, 0.04), TRIM, car.count(8, 3)),
            upto=MIDDLE if axle < 0 else CLOSE,
        )
    fittings.plates(car, 0.68, 0.69, (0.1, 0.08))
    fittings.filler_cap(car, -0.78, 1.13)
    fittings.mirrors(car, BLACK, (0.075, 0.085), 0.025)
    fittings.handle(car, under_belt=0.11)
    fittings.wipers(car)


DESIGN = Design(
    _FORM,
    Roof((-0.36, 0.74), (-0.24, -0.24), 0.19, 0.085, sweeps=(0.02, 0.14), rear_corner=0.1),
    Arches(0.1, 0.06, 0.05, 3, PLASTIC),
    Wheel(Rim("#b9bdc6", 6, (0.3, 0.24), lip=0.15, depths=(0.1, 0.18), cap=0.2), 0.29, 0.58, "#8d919c", True),
    _draw,
    wing_posts=0.92,
)
