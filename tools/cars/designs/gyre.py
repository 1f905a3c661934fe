"""A drift coupe, all curves: a long nose, a narrow waist between wide hips, and a hoop of a wing."""

import numpy as np

from tools.cars import fittings
from tools.cars.car import NOSE, TAIL, Arches, Car, Design, Roof
from tools.cars.lamps import cluster, grille, headlamp
from tools.cars.materials import CARBON, INDICATOR
from tools.cars.rims import Rim
from tools.cars.surface import End, Form
from tools.cars.wheels import Wheel
from tools.modelling import LAMP_BRAKE, PAINT, loft
from tools.modelling.outline import CLOSE, FAR, MIDDLE, Outline
from tools.modelling.projection import SIDE, TOP

_FORM = Form(
    nose=End(
        2.2,
        [(0.04, 0), (0.02, 0.1), (0.035, 0.22), (0, 0.55), (0.04, 0.75), (0.13, 0.92), (0.26, 1)],
        0.24,
        (0.24, 0.3),
    ),
    tail=End(
        -2.08,
        [(0.18, 0), (0.09, 0.14), (0.03, 0.28), (0, 0.46), (0.04, 0.66), (0.045, 0.92), (0.1, 1)],
        0.17,
        (0.24, 0.28),
    ),
    side=[(0.01, 0), (0, 0.1), (0.03, 0.22), (0, 0.58), (0.02, 0.77), (0.07, 0.93), (0.15, 1)],
    width=[(-2.08, 0.86), (-1.25, 0.975), (-0.15, 0.875), (0.4, 0.885), (1.25, 0.965), (2.2, 0.87)],
    spine=[(-2.08, 0.87), (-1.5, 0.88), (0, 0.85), (0.6, 0.83), (1.25, 0.765), (1.8, 0.665), (2.2, 0.54)],
    edge=[
        (-2.08, 0.84),
        (-1.25, 0.895),
        (-0.2, 0.815),
        (0.45, 0.805),
        (1.2, 0.83),
        (1.75, 0.735),
        (2.2, 0.56),
    ],
    floor=[(-2.08, 0.27), (-1.5, 0.19), (-0.8, 0.15), (1.2, 0.15), (2.2, 0.145)],
    creases=(1,),
    skirt=CARBON,
)


def _face(car: Car) -> None:
    eye = Outline([(0.42, 0.5), (0.74, 0.53), (0.8, 0.69), (0.6, 0.635)], 0.05)
    lid = Outline([(0.49, 0.517), (0.72, 0.537), (0.745, 0.56), (0.71, 0.549), (0.51, 0.53)])
    headlamp(car, NOSE, eye, [(0.6, 0.575, 0.038), (0.7, 0.607, 0.046)], [lid] * (car.level == CLOSE))
    grille(car, NOSE, Outline([(0, 0.215), (0.4, 0.215), (0.47, 0.4), (0, 0.42)], 0.09))
    grille(
        car,
        NOSE,
        Outline([(0.53, 0.22), (0.76, 0.22), (0.76, 0.41), (0.58, 0.35)], 0.04),
        "bars",
        upto=MIDDLE,
    )
    car.body.line(TOP, Outline([(0.6, 0.48), (0.56, 1.4), (0.36, 1.86), (0, 1.9)], 0.25))
    grille(
        car,
        TOP,
        Outline([(0, 1.2), (0.3, 1.14), (0.22, 1.52), (0, 1.56)], 0.05),
        "bars",
        PAINT,
        0.09,
        upto=MIDDLE,
    )


def _tail(car: Car) -> None:
    hook = Outline(
        [
            (0.2, 0.762),
            (0.64, 0.735),
            (0.66, 0.685),
            (0.56, 0.672),
            (0.6, 0.645),
            (0.745, 0.665),
            (0.735, 0.785),
            (0.2, 0.785),
        ],
        0.02,
    )
    signal = Outline([(0.42, 0.728), (0.55, 0.692), (0.625, 0.7), (0.615, 0.72)])
    housing = Outline([(0.14, 0.765), (0.58, 0.625), (0.775, 0.645), (0.76, 0.805), (0.14, 0.8)], 0.04)
    cluster(car, TAIL, housing, [(hook, LAMP_BRAKE), (signal, INDICATOR)], 0)
    grille(
        car,
        TAIL,
        Outline([(0.64, 0.37), (0.81, 0.36), (0.82, 0.54), (0.74, 0.52)], 0.025),
        "bars",
        upto=CLOSE,
    )
    fittings.diffuser(car, 0.5, 0.41, (0.08, 0.24))
    fittings.exhausts(car, [(0.43, 0.345)], 0.06, proud=0.07)
    rings = []
    for turn in np.radians(np.linspace(0, 92, car.count(9, 4, 3))):
        x, z = 0.7 * np.sin(turn) ** 0.55, 0.84 + 0.21 * max(np.cos(turn), 0) ** 0.5
        out, y = np.array([np.sin(turn) ** 3, 0, np.cos(turn)]), -1.96 + 0.2 * (x / 0.7) ** 3
        section = [(0.13, 0), (0.04, 0.022), (-0.13, 0.03), (0.02, -0.012)]
        rings.append([np.array([x, y + along, z]) + out * up for along, up in section])
    car.add(loft(rings, PAINT, 60), upto=FAR, to="wing_stock")


def _draw(car: Car) -> None:
    _face(car)
    _tail(car)
    car.body.hollow(
        SIDE, Outline([(0.62, 0.36), (0.69, 0.36), (0.75, 0.66), (0.62, 0.62)], 0.025), 0.03, upto=MIDDLE
    )
    fittings.plates(car, 0.325, 0.56)
    fittings.mirrors(car, PAINT, (0.08, 0.042))
    fittings.handle(car, PAINT, under_belt=0.12)
    fittings.wipers(car)


DESIGN = Design(
    _FORM,
    Roof((-0.95, -0.1), (-1.14, -0.8), 0.23, 0.16, [(-0.95, 1.17)], (0.25, 0.26), 0.2, foot=-1.78),
    Arches(0.035, 0.08, 0.016),
    Wheel(Rim("#b98a4a", 7, (0.1, 0.07), (-9, 9), 0.18, True, (0.26, 0.16)), 0.27, 0.76, "#f6c437"),
    _draw,
    wing_posts=0.75,
)
