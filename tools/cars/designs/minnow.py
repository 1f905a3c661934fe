"""A small, round, open roadster, with wide eyes, a smile and two hoops."""

import numpy as np

from tools.cars import fittings
from tools.cars.car import NOSE, TAIL, Arches, Car, Design, Roof
from tools.cars.lamps import bulb, grille, round_lamp
from tools.cars.materials import CHROME, INDICATOR
from tools.cars.rims import Rim
from tools.cars.surface import End, Form
from tools.cars.wheels import Wheel
from tools.modelling import LAMP_BRAKE, PAINT, matte, tube
from tools.modelling.outline import CLOSE, FAR, MIDDLE, Outline, oval, rectangle
from tools.modelling.projection import SIDE, TOP

_FORM = Form(
    nose=End(
        1.87,
        [(0.11, 0), (0.055, 0.12), (0.015, 0.3), (0, 0.5), (0.03, 0.72), (0.11, 0.91), (0.24, 1)],
        0.16,
        (0.22, 0.26),
    ),
    tail=End(
        -1.85,
        [(0.2, 0), (0.09, 0.13), (0.025, 0.3), (0, 0.5), (0.02, 0.72), (0.07, 0.91), (0.17, 1)],
        0.13,
        (0.22, 0.26),
    ),
    side=[(0.085, 0), (0.04, 0.13), (0.01, 0.34), (0, 0.55), (0.015, 0.75), (0.055, 0.92), (0.125, 1)],
    width=[(-1.85, 0.75), (-1.1, 0.815), (-0.1, 0.785), (1.1, 0.805), (1.87, 0.76)],
    spine=[(-1.85, 0.72), (-1.3, 0.81), (-0.7, 0.82), (0.5, 0.8), (1.2, 0.745), (1.87, 0.6)],
    edge=[(-1.85, 0.71), (-1.1, 0.8), (-0.2, 0.755), (0.5, 0.76), (1.2, 0.76), (1.87, 0.69)],
    floor=[(-1.85, 0.27), (-1.2, 0.19), (0, 0.17), (1.2, 0.18), (1.87, 0.175)],
)
_TAN = matte("#b98452")


def _face(car: Car) -> None:
    round_lamp(car, NOSE, (0.545, 0.555), 0.098)
    smile = Outline([(0, 0.345), (0.25, 0.35), (0.39, 0.5), (0, 0.475)], 0.09)
    grille(car, NOSE, smile, "bars", CHROME, 0.04, CHROME)
    bulb(car, NOSE, (0.58, 0.385), 0.034, INDICATOR, 0.004, upto=MIDDLE)
    car.body.line(TOP, Outline([(0.48, 0.52), (0.38, 1.56), (0, 1.62)], 0.2))
    car.body.pad(TOP, oval(0, 1.0, 0.14, 0.4), PAINT, (-0.002, 0.018), 0.05, CLOSE)


def _tail(car: Car) -> None:
    round_lamp(car, TAIL, (0.56, 0.585), 0.072, LAMP_BRAKE)
    bulb(car, TAIL, (0.415, 0.575), 0.04, INDICATOR, 0.004, upto=MIDDLE)
    car.body.line(TOP, Outline([(0, -1.1), (0.46, -1.1), (0.42, -1.62), (0, -1.66)], 0.1))
    fittings.bumper(car, -1, 0.42, (0.05, 0.05), CHROME, 0)
    fittings.exhausts(car, [(0.36, 0.285)], 0.032, is_single=True, proud=0.12)


def _hoops(car: Car) -> None:
    """With the folded hood behind them."""
    hoop = Outline([(0.15, 0.76), (0.19, 1.1), (0.47, 1.1), (0.51, 0.76)], 0.1).points(
        car.level, is_closed=False
    )
    car.add(tube(np.insert(hoop, 1, -0.79, axis=1), 0.022, CHROME, car.count(8, 4, 3)), upto=FAR)
    fold = [(0, -0.92, 0.805), (0.42, -0.92, 0.805), (0.6, -0.84, 0.785), (0.64, -0.66, 0.755)]
    car.add(tube(fold, (0.075, 0.072, 0.058, 0.025), _TAN, car.count(10, 5)))


def _draw(car: Car) -> None:
    _face(car)
    _tail(car)
    _hoops(car)
    car.body.hollow(SIDE, rectangle((0.52, 0.68), (0.55, 0.59), 0.02), 0.015, wall=CHROME, upto=CLOSE)
    fittings.plates(car, 0.255, 0.56)
    fittings.mirrors(car, CHROME, (0.05, 0.045), 0.05)
    fittings.handle(car, CHROME, under_belt=0.12)
    fittings.wipers(car)


DESIGN = Design(
    _FORM,
    Roof((-0.5, 0.1), (-0.6, -0.5), 0.16, 0.14, sweeps=(0.1, 0.18), frame=CHROME, is_open=True),
    Arches(0.045, 0.08, 0.016),
    Wheel(
        Rim("#cfd3da", 8, (0.13, 0.17), lip=0.15, is_polished=True, depths=(0.06, 0.14)),
        0.19,
        0.64,
        "#8d919c",
    ),
    _draw,
)
