"""Short and upright, with round eyes in a black band, a black roof and a spoiler over the tailgate."""

from tools.cars import fittings
from tools.cars.car import NOSE, TAIL, Arches, Car, Design, Roof
from tools.cars.lamps import bulb, cluster, grille
from tools.cars.materials import FOG, INDICATOR, PLASTIC, REVERSING, SHADOW
from tools.cars.options import ducktail
from tools.cars.rims import Rim
from tools.cars.surface import End, Form
from tools.cars.wheels import Wheel
from tools.modelling import LAMP_BRAKE, PAINT
from tools.modelling.material import BLACK
from tools.modelling.outline import CLOSE, FAR, MIDDLE, Outline, rectangle, stripes
from tools.modelling.projection import TOP

_FORM = Form(
    nose=End(
        1.85,
        [(0.07, 0), (0.04, 0.1), (0.01, 0.3), (0, 0.5), (0.05, 0.56), (0.075, 0.92), (0.15, 1)],
        0.1,
        (0.16, 0.19),
    ),
    tail=End(
        -1.85,
        [(0.1, 0), (0.04, 0.12), (0.008, 0.28), (0, 0.44), (0.04, 0.5), (0.05, 0.9), (0.08, 1)],
        0.06,
        (0.13, 0.15),
    ),
    side=[(0.05, 0), (0.025, 0.12), (0.008, 0.3), (0, 0.47), (0.012, 0.52), (0.035, 0.9), (0.08, 1)],
    width=[(-1.85, 0.8), (-1.1, 0.835), (0, 0.83), (1.1, 0.83), (1.85, 0.79)],
    spine=[(-1.85, 0.94), (-1, 0.94), (0.9, 0.92), (1.4, 0.87), (1.85, 0.77)],
    edge=[(-1.85, 0.925), (-1, 0.915), (0.9, 0.875), (1.4, 0.835), (1.85, 0.75)],
    floor=[(-1.85, 0.25), (-1.2, 0.19), (1.2, 0.18), (1.85, 0.18)],
    creases=(3, 4),
    skirt=PLASTIC,
)


def _face(car: Car) -> None:
    body = car.body
    body.hollow(NOSE, rectangle((0, 0.7), (0.535, 0.745), 0.09), 0.03, SHADOW)
    body.pad(
        NOSE,
        stripes(rectangle((0, 0.34), (0.55, 0.73)).region(), 0.045, 0.016),
        PLASTIC,
        (-0.03, -0.008),
        0,
        CLOSE,
    )
    bulb(car, NOSE, (0.585, 0.64), 0.096, sunk=0.015)
    bulb(car, NOSE, (0.41, 0.63), 0.064, FOG, 0.02, upto=MIDDLE)
    grille(car, NOSE, Outline([(0, 0.235), (0.36, 0.235), (0.44, 0.41), (0, 0.41)], 0.05))
    cluster(
        car,
        NOSE,
        rectangle((0.52, 0.7), (0.35, 0.41), 0.015),
        [(rectangle((0.53, 0.69), (0.358, 0.402), 0.01), INDICATOR)],
        0,
    )
    body.line(TOP, Outline([(0.66, 0.78), (0.63, 1.62), (0, 1.68)], 0.08))
    body.pad(TOP, rectangle((0, 0.24), (1.05, 1.42), 0.05), PAINT, (-0.002, 0.028), 0.025, CLOSE)
    body.pad(
        TOP,
        stripes(rectangle((0, 0.18), (1.13, 1.35)).region(), 0.055, 0.028),
        SHADOW,
        (0.03, 0.03),
        0,
        CLOSE,
    )
    fittings.bumper(car, 1, 0.465, (0.03, 0.06), PLASTIC, 0)


def _tail(car: Car) -> None:
    lenses = [
        (rectangle((0.5, 0.735), (0.72, 0.85), 0.025), LAMP_BRAKE),
        (rectangle((0.62, 0.735), (0.645, 0.708), 0.015), INDICATOR),
        (rectangle((0.5, 0.608), (0.645, 0.708), 0.015), REVERSING),
    ]
    cluster(car, TAIL, rectangle((0.485, 0.75), (0.63, 0.865), 0.035), lenses)
    car.body.hollow(TAIL, rectangle((0, 0.3), (0.65, 0.83), 0.03), 0.018, PAINT, PAINT, 0.014, CLOSE)
    car.body.line(TAIL, Outline([(0.455, 0.93), (0.455, 0.61), (0, 0.61)], 0.04))
    fittings.bumper(car, -1, 0.52, (0.03, 0.07), PLASTIC, 0)
    fittings.diffuser(car, 0.42, 0.4, (0.22, 0.36))
    fittings.exhausts(car, [(0.065, 0.33)], 0.045)
    car.add(ducktail(car, 0.035, 0.24, BLACK, 0.12), upto=FAR, to="wing_stock")


def _draw(car: Car) -> None:
    _face(car)
    _tail(car)

    fittings.plates(car, 0.335, 0.74, (0, -0.016))
    fittings.filler_cap(car, -1.42, 0.79)
    fittings.mirrors(car, BLACK, (0.075, 0.052))
    fittings.handle(car)
    fittings.wipers(car)


DESIGN = Design(
    _FORM,
    Roof((-1.44, 0.32), (-1.34, -1.16), 0.19, 0.095, sweeps=(0.06, 0.18), rear_corner=0.11, colour=BLACK),
    Arches(0.045, 0.035, 0.04, material=PLASTIC),
    Wheel(Rim("#f4f1ea", 4, (0.2, 0.38), lip=0.12, depths=(0.1, 0.08)), 0.22, 0.68),
    _draw,
    has_wings_on_roof=True,
)
