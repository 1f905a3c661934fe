"""A tall, boxy saloon with box arches, a lamp pod, mud flaps and a big wing."""

from tools.cars import fittings
from tools.cars.car import NOSE, TAIL, Arches, Car, Design, Roof
from tools.cars.lamps import cluster, grille, headlamp
from tools.cars.materials import INDICATOR, PLASTIC, REVERSING, SHADOW, STEEL
from tools.cars.options import aerofoil, ducktail
from tools.cars.rims import Rim
from tools.cars.surface import End, Form
from tools.cars.wheels import Wheel
from tools.modelling import LAMP_BRAKE, PAINT, hull, matte, prism
from tools.modelling.material import BLACK, WHITE
from tools.modelling.outline import CLOSE, FAR, MIDDLE, Outline, rectangle
from tools.modelling.projection import FRONT, SIDE, TOP, flat_face

_FORM = Form(
    nose=End(
        2.03,
        [(0.12, 0), (0.05, 0.12), (0.005, 0.28), (0, 0.5), (0.05, 0.55), (0.08, 0.94), (0.13, 1)],
        0.07,
        (0.11, 0.13),
    ),
    tail=End(
        -2.05,
        [(0.14, 0), (0.05, 0.12), (0.005, 0.24), (0, 0.4), (0.045, 0.45), (0.06, 0.94), (0.1, 1)],
        0.04,
        (0.1, 0.12),
    ),
    side=[(0.045, 0), (0.025, 0.12), (0.012, 0.26), (0, 0.7), (0.018, 0.75), (0.04, 0.95), (0.08, 1)],
    width=[(-2.05, 0.82), (-1.2, 0.86), (0, 0.855), (1.2, 0.855), (2.03, 0.82)],
    spine=[(-2.05, 1.045), (-1.4, 1.055), (0.9, 1.02), (1.5, 0.975), (2.03, 0.89)],
    edge=[(-2.05, 1.025), (-1.4, 1.025), (0.9, 0.98), (1.5, 0.945), (2.03, 0.87)],
    floor=[(-2.05, 0.38), (-1.5, 0.31), (-0.8, 0.28), (1.2, 0.28), (2.03, 0.3)],
    creases=(3, 4, 5),
)
_FLAP = matte("#d8342c")


def _face(car: Car) -> None:
    body = car.body
    headlamp(
        car, NOSE, rectangle((0.45, 0.73), (0.675, 0.82), 0.02), [(0.525, 0.748, 0.06), (0.655, 0.748, 0.06)]
    )
    body.pad(NOSE, rectangle((0.745, 0.79), (0.68, 0.815), 0.01), INDICATOR, (0, 0.006), upto=CLOSE)
    grille(car, NOSE, rectangle((0, 0.43), (0.675, 0.82), 0.015), "bars", upto=MIDDLE)
    grille(car, NOSE, rectangle((0, 0.46), (0.385, 0.545), 0.03))
    grille(car, NOSE, rectangle((0.54, 0.72), (0.41, 0.53), 0.025), "bars", upto=MIDDLE)
    car.add(
        fittings.spot_lamp(car, (0.108, 2.04, 0.86), 0.098),
        fittings.spot_lamp(car, (0.315, 2.03, 0.845), 0.098),
        upto=FAR,
    )
    car.add(hull([(x, y, z) for x in (0, 0.4) for y, z in ((1.66, 0.93), (2.0, 0.94), (2.0, 0.76))], BLACK))
    body.line(TOP, Outline([(0.68, 0.78), (0.66, 1.86), (0, 1.89)], 0.03))
    grille(car, TOP, rectangle((0.2, 0.5), (1.2, 1.48), 0.02), "bars", pitch=0.06, upto=MIDDLE)
    car.add(
        prism([(1.5, 0.26), (1.9, 0.26), (2.01, 0.37), (1.5, 0.3)], "x", 0, 0.4, STEEL),
        upto=CLOSE,
        to="bumpers_stock",
    )


def _tail(car: Car) -> None:
    lenses = [
        (rectangle((0.31, 0.62), (0.815, 0.945), 0.008), LAMP_BRAKE),
        (rectangle((0.632, 0.765), (0.885, 0.945), 0.008), INDICATOR),
        (rectangle((0.632, 0.765), (0.815, 0.875), 0.008), REVERSING),
    ]
    cluster(car, TAIL, rectangle((0, 0.78), (0.8, 0.96), 0.015), lenses)
    car.body.line(TOP, Outline([(0.64, -1.42), (0.64, -1.96)]))
    car.body.pad(TAIL, rectangle((0, 0.74), (0.575, 0.615), 0.01), PLASTIC, (0, 0.014))
    fittings.diffuser(car, 0.6, 0.49, ())
    fittings.exhausts(car, [(0.48, 0.44)], 0.062, is_single=True, proud=0.09)
    car.add(
        aerofoil(car, 0.27, 0.36, PAINT, PAINT, 1),
        ducktail(car, 0.05, 0.05, BLACK, 0.1),
        upto=FAR,
        to="wing_stock",
    )


def _draw(car: Car) -> None:
    _face(car)
    _tail(car)
    top = car.top.at(TOP, 0, 0.12)[2]
    car.add(
        hull(
            [(x, y, z) for x in (0, 0.15) for y, z in ((0.16, top - 0.02), (0.18, top + 0.06), (-0.3, top))],
            WHITE,
        )
    )
    car.add(
        flat_face(rectangle((0, 0.13), (top + 0.008, top + 0.048)).region(), FRONT, 0.18, SHADOW), upto=CLOSE
    )
    grille(car, SIDE, rectangle((-0.68, -0.58), (0.52, 0.72), 0.02), "bars", upto=CLOSE)
    fittings.mud_flaps(car, _FLAP, "bumpers_stock")
    fittings.plates(car, 0.475, 0.88, (0, -0.012))
    fittings.filler_cap(car, -1.74, 0.91)
    fittings.mirrors(car, WHITE, (0.08, 0.052), 0.02)
    fittings.handle(car, under_belt=0.115)
    fittings.wipers(car)


DESIGN = Design(
    _FORM,
    Roof((-0.98, 0.32), (-1.14, -0.9), 0.19, 0.1, sweeps=(0.08, 0.16), rear_corner=0.09, colour=WHITE),
    Arches(0.07, 0.13, 0.04, 2.7),
    Wheel(Rim("#f6c437", 10, (0.1, 0.1), lip=0.1, depths=(0.08, 0.06)), 0.23, 0.64, "#3f6fd8", True),
    _draw,
)
