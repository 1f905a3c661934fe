"""A very low wedge with its engine in the middle: slit eyes, side intakes, and louvres down its back."""

import numpy as np

from tools.cars import fittings
from tools.cars.car import NOSE, TAIL, Arches, Car, Design, Roof
from tools.cars.lamps import grille, headlamp
from tools.cars.materials import CARBON, SHADOW
from tools.cars.options import aerofoil
from tools.cars.rims import Rim
from tools.cars.surface import End, Form
from tools.cars.wheels import Wheel
from tools.modelling import LAMP_BRAKE, PAINT, sheet
from tools.modelling.material import BLACK
from tools.modelling.outline import CLOSE, FAR, MIDDLE, Outline
from tools.modelling.projection import SIDE, TOP

_FORM = Form(
    nose=End(
        2.24,
        [(0.06, 0), (0.03, 0.12), (0.07, 0.24), (0.05, 0.6), (0, 0.8), (0.04, 0.93), (0.12, 1)],
        0.26,
        (0.1, 0.14),
    ),
    tail=End(
        -2.2,
        [(0.26, 0), (0.18, 0.14), (0.1, 0.3), (0.05, 0.46), (0.05, 0.56), (0, 0.96), (0.04, 1)],
        0.08,
        (0.08, 0.1),
    ),
    side=[(0.02, 0), (0.01, 0.12), (0.06, 0.24), (0.02, 0.56), (0, 0.74), (0.06, 0.96), (0.11, 1)],
    width=[(-2.2, 0.93), (-1.3, 0.995), (0.2, 0.93), (1.3, 0.975), (2.24, 0.9)],
    spine=[(-2.2, 0.87), (-1.3, 0.87), (0, 0.79), (1.3, 0.725), (1.8, 0.59), (2.24, 0.43)],
    edge=[(-2.2, 0.865), (-1.3, 0.875), (0.3, 0.755), (1.25, 0.79), (1.75, 0.68), (2.24, 0.45)],
    floor=[(-2.2, 0.26), (-1.6, 0.18), (-0.8, 0.14), (1.3, 0.14), (2.24, 0.14)],
    creases=(1, 2, 4, 5),
    skirt=CARBON,
)


def _face(car: Car) -> None:
    eye = Outline([(0.42, 0.455), (0.77, 0.495), (0.81, 0.645), (0.6, 0.56)], 0.008)
    lights = [Outline([(0.46, 0.467), (0.76, 0.502), (0.795, 0.625), (0.745, 0.52)])]
    headlamp(car, NOSE, eye, [(0.625, 0.532, 0.028), (0.705, 0.557, 0.036)], lights)
    grille(car, NOSE, Outline([(0, 0.21), (0.27, 0.21), (0.33, 0.335), (0, 0.335)], 0.01), upto=MIDDLE)
    grille(car, NOSE, Outline([(0.34, 0.21), (0.78, 0.21), (0.8, 0.38), (0.41, 0.345)], 0.015))
    car.body.hollow(
        TOP,
        Outline([(0, 1.5), (0.36, 1.44), (0.24, 1.74), (0, 1.78)], 0.015),
        0.035,
        SHADOW,
        PAINT,
        0.015,
        MIDDLE,
    )
    car.body.line(TOP, Outline([(0.56, 1.24), (0.36, 1.98), (0, 2.06)], 0.02))


def _back(car: Car) -> None:
    car.top.hollow(TOP, Outline([(0, -1.7), (0.42, -1.66), (0.44, -0.5), (0, -0.5)], 0.02), 0.02, SHADOW)
    for y in np.linspace(-0.52, -1.5, car.count(7, 5)) if car.level < FAR else ():
        slat = sheet(
            [
                [(x, y + along, up) for x in np.linspace(0, 0.43, car.count(4, 2))]
                for along, up in ((-0.11, -0.02), (-0.13, 0.028), (0, 0.004 + 0.008 * car.level))
            ],
            PAINT,
        )
        car.top.emboss(TOP, slat)
    intake = Outline([(-0.36, 0.42), (-0.68, 0.3), (-0.88, 0.7), (-0.36, 0.62)], 0.02)
    grille(car, SIDE, intake, pitch=0.055)
    car.body.hollow(
        SIDE, Outline([(0.55, 0.52), (-0.34, 0.42), (-0.34, 0.61)], 0.01), 0.022, PAINT, PAINT, 0.014, CLOSE
    )


def _tail(car: Car) -> None:
    grille(car, TAIL, Outline([(0, 0.6), (0.8, 0.6), (0.86, 0.815), (0, 0.815)], 0.015), pitch=0.055)
    for z, inner in ((0.765, 0.3), (0.68, 0.54)):
        blade = Outline(
            [
                (inner + 0.03, z - 0.026),
                (z * 0.28 + 0.6, z - 0.026),
                (z * 0.28 + 0.61, z + 0.026),
                (inner, z + 0.026),
            ]
        )
        car.body.pad(TAIL, blade, LAMP_BRAKE, (-0.03, 0.004), upto=FAR)
    fittings.diffuser(car, 0.68, 0.5, (0.3, 0.46, 0.62))
    fittings.exhausts(car, [(0.06, 0.42), (0.175, 0.42)], 0.05, proud=0.06)
    car.add(aerofoil(car, 0.19, 0.34, PAINT, BLACK, 0.6), upto=FAR, to="wing_stock")


def _draw(car: Car) -> None:
    _face(car)
    _back(car)
    _tail(car)
    fittings.plates(car, 0.27, 0.69)
    fittings.mirrors(car, BLACK, (0.09, 0.035), 0.015)
    fittings.wipers(car)


DESIGN = Design(
    _FORM,
    Roof(
        (-0.5, 0.42),
        (-0.72, -0.34),
        0.25,
        0.15,
        [(-0.5, 1.08)],
        (0.04, 0.3),
        0.1,
        foot=-1.85,
        has_rear_window=False,
    ),
    Arches(0.033, 0.07, 0.016, 2.15),
    Wheel(Rim("#c9ccd4", 5, (0.13, 0.07), (-17, 17), 0.07, True, (0.24, 0.04)), 0.28, 0.76, "#f6c437"),
    _draw,
)
