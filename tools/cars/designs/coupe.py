"""A low wedge with a ducktail, a frown of twin lamps, and a band of light across its tail."""

from tools.cars import fittings
from tools.cars.car import NOSE, TAIL, Arches, Car, Design, Roof
from tools.cars.lamps import cluster, grille, headlamp
from tools.cars.materials import CARBON, INDICATOR, REFLECTOR
from tools.cars.options import ducktail
from tools.cars.rims import Rim
from tools.cars.surface import End, Form
from tools.cars.wheels import Wheel
from tools.modelling import LAMP_BRAKE, PAINT
from tools.modelling.outline import CLOSE, FAR, MIDDLE, Outline, rectangle
from tools.modelling.projection import SIDE, TOP

_FORM = Form(
    nose=End(
        2.2,
        [(0.02, 0), (0.02, 0.09), (0.05, 0.17), (0, 0.6), (0.045, 0.72), (0.085, 0.94), (0.14, 1)],
        0.15,
        (0.15, 0.19),
    ),
    tail=End(
        -2.14,
        [(0.15, 0), (0.07, 0.14), (0.02, 0.3), (0, 0.46), (0.045, 0.54), (0.05, 0.94), (0.08, 1)],
        0.09,
        (0.13, 0.16),
    ),
    side=[(0.02, 0), (0.018, 0.1), (0.045, 0.19), (0, 0.7), (0.024, 0.82), (0.055, 0.955), (0.1, 1)],
    width=[(-2.14, 0.82), (-1.3, 0.895), (-0.1, 0.87), (1.3, 0.89), (2.2, 0.83)],
    spine=[(-2.14, 0.9), (-1.5, 0.925), (0, 0.905), (0.8, 0.88), (1.3, 0.815), (1.75, 0.72), (2.2, 0.59)],
    edge=[(-2.14, 0.88), (-1.4, 0.9), (0, 0.868), (0.8, 0.848), (1.3, 0.815), (1.75, 0.725), (2.2, 0.585)],
    floor=[(-2.14, 0.29), (-1.6, 0.22), (-0.8, 0.18), (1, 0.17), (2.2, 0.155)],
    creases=(1, 2, 3, 5),
    skirt=CARBON,
)


def _face(car: Car) -> None:
    body = car.body
    eye = Outline([(0.35, 0.475), (0.77, 0.492), (0.785, 0.625), (0.45, 0.585)], 0.02)
    brow = Outline(
        [(0.385, 0.486), (0.755, 0.502), (0.756, 0.513), (0.42, 0.498), (0.455, 0.55), (0.44, 0.55)]
    )
    headlamp(car, NOSE, eye, [(0.545, 0.551, 0.041), (0.668, 0.562, 0.046)], [brow] * (car.level == CLOSE))
    grille(
        car,
        NOSE,
        Outline([(0, 0.478), (0.315, 0.478), (0.365, 0.535), (0, 0.53)], 0.008),
        "bars",
        pitch=0.028,
        upto=MIDDLE,
    )
    grille(car, NOSE, Outline([(0, 0.235), (0.47, 0.235), (0.41, 0.39), (0, 0.39)], 0.025))
    grille(
        car,
        NOSE,
        Outline([(0.54, 0.24), (0.76, 0.24), (0.76, 0.335), (0.505, 0.335)], 0.02),
        "bars",
        upto=MIDDLE,
    )
    signal = Outline([(0.495, 0.355), (0.76, 0.355), (0.76, 0.392), (0.48, 0.392)], 0.008)
    body.hollow(NOSE, signal, 0.008, INDICATOR, upto=CLOSE)
    body.line(TOP, Outline([(0.69, 0.68), (0.66, 1.35), (0.47, 1.97), (0, 2.01)], 0.06))
    bulge = Outline([(0, 0.92), (0.3, 0.9), (0.2, 1.86), (0, 1.88)], 0.04)
    body.pad(TOP, bulge, PAINT, (-0.002, 0.022), 0.028, CLOSE)
    vent = Outline([(0.39, 1.12), (0.55, 1.08), (0.5, 1.4), (0.37, 1.44)], 0.015)
    grille(car, TOP, vent, "bars", PAINT, 0.065, upto=MIDDLE)


def _tail(car: Car) -> None:
    lenses = [
        (rectangle((0.2, 0.44), (0.7, 0.805), 0.012), LAMP_BRAKE),
        (rectangle((0.455, 0.68), (0.7, 0.805), 0.012), LAMP_BRAKE),
        (rectangle((0.695, 0.755), (0.7, 0.805), 0.012), INDICATOR),
        (rectangle((0, 0.185), (0.74, 0.765)), LAMP_BRAKE),
    ]
    cluster(car, TAIL, rectangle((0, 0.77), (0.68, 0.825), 0.025), lenses)
    car.body.pad(TAIL, rectangle((0.52, 0.72), (0.49, 0.515), 0.01), REFLECTOR, upto=CLOSE)

    fittings.diffuser(car, 0.62, 0.42, (0.12, 0.32))
    fittings.exhausts(car, [(0.5, 0.35)], 0.052)
    car.add(ducktail(car, 0.085, 0.08, PAINT, 0.3), upto=FAR, to="wing_stock")


def _draw(car: Car) -> None:
    _face(car)
    _tail(car)
    car.body.pad(SIDE, rectangle((0.76, 0.83), (0.69, 0.712), 0.01), INDICATOR, (0, 0.005), upto=CLOSE)
    fittings.plates(car, 0.325, 0.55)
    fittings.filler_cap(car, -0.92, 0.77)
    fittings.mirrors(car)
    fittings.handle(car, under_belt=0.12)
    fittings.wipers(car)


DESIGN = Design(
    _FORM,
    Roof((-0.8, 0.04), (-1.26, -0.82), fall=[(-0.8, 1.262)], foot=-1.66),
    Arches(0.04, 0.08),
    Wheel(Rim("#e8e6e0", 6, (0.2, 0.15), lip=0.14, is_polished=True, depths=(0.17, 0.11))),
    _draw,
)
