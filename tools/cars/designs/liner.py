"""A long, stately saloon: four doors, an upright grille, stacked lamps, small fins and white walls."""

from tools.cars import fittings
from tools.cars.car import NOSE, TAIL, Arches, Car, Design, Roof
from tools.cars.lamps import bulb, cluster, grille
from tools.cars.materials import CHROME, GUNMETAL, INDICATOR, SHADOW, STEEL
from tools.cars.rims import Rim
from tools.cars.surface import End, Form
from tools.cars.wheels import Wheel
from tools.modelling import LAMP_BRAKE, PAINT, prism
from tools.modelling.outline import CLOSE, FAR, MIDDLE, Outline, rectangle, stripes
from tools.modelling.projection import SIDE, TOP

_FORM = Form(
    nose=End(
        2.6,
        [(0.18, 0), (0.1, 0.12), (0.04, 0.3), (0.02, 0.5), (0.01, 0.8), (0.02, 0.95), (0.07, 1)],
        0.07,
        (0.07, 0.09),
    ),
    tail=End(
        -2.62,
        [(0.22, 0), (0.1, 0.14), (0.03, 0.3), (0.01, 0.5), (0.02, 0.8), (0.035, 0.95), (0.08, 1)],
        0.03,
        (0.07, 0.09),
    ),
    side=[(0.07, 0), (0.035, 0.13), (0.012, 0.34), (0, 0.6), (0.006, 0.83), (0.03, 0.95), (0.065, 1)],
    width=[(-2.62, 0.86), (-1.5, 0.92), (0, 0.925), (1.6, 0.92), (2.6, 0.89)],
    spine=[(-2.62, 0.85), (-2.1, 0.925), (-1.4, 0.955), (1, 0.97), (2, 0.94), (2.6, 0.895)],
    edge=[(-2.62, 0.93), (-1.8, 0.935), (0, 0.925), (1.6, 0.925), (2.6, 0.895)],
    floor=[(-2.62, 0.35), (-1.9, 0.26), (-1, 0.21), (1.2, 0.21), (2.6, 0.28)],
    creases=(4,),
)


def _face(car: Car) -> None:
    body = car.body
    body.hollow(NOSE, rectangle((0.655, 0.835), (0.51, 0.86), 0.08), 0.025, GUNMETAL, CHROME, upto=MIDDLE)
    for z in (0.6, 0.77):
        bulb(car, NOSE, (0.745, z), 0.08, sunk=0.018)
    grille(
        car,
        NOSE,
        Outline([(0.22, 0.52), (0.61, 0.52), (0.61, 0.7), (0.31, 0.7)], 0.015),
        "bars",
        STEEL,
        0.045,
        upto=MIDDLE,
    )
    body.pad(NOSE, rectangle((0.4, 0.6), (0.745, 0.785), 0.012), INDICATOR, upto=CLOSE)
    shield = Outline([(0, 0.47), (0.15, 0.47), (0.35, 0.875), (0, 0.895)], 0.03)
    body.pad(NOSE, shield, CHROME, (-0.02, 0.05), 0.008, FAR)
    face = shield.region(car.level).offset(-0.03) + rectangle((0, 0.05), (0.5, 0.862)).region()
    body.pad(NOSE, face, SHADOW, (0.052, 0.052), 0)
    body.pad(
        NOSE, stripes(face, car.count(0.032, 0.08), car.count(0.011, 0.025), 90), CHROME, (0.052, 0.062), 0
    )
    body.pad(
        TOP,
        Outline([(0, 1.1), (0.46, 1.06), (0.33, 2.53), (0, 2.54)], 0.02),
        PAINT,
        (-0.002, 0.02),
        0.025,
        CLOSE,
    )
    body.line(TOP, Outline([(0.7, 0.88), (0.62, 2.5)]))
    car.add(prism([(2.46, 0.91), (2.5, 0.99), (2.3, 0.925)], "x", 0, 0.006, CHROME), upto=CLOSE)
    fittings.bumper(car, 1, 0.42, (0.1, 0.1), CHROME, 0.06)


def _tail(car: Car) -> None:
    lenses = [
        (rectangle((0.66, 0.79), (0.64, 0.87), 0.035), LAMP_BRAKE),
        (rectangle((0.66, 0.79), (0.575, 0.63), 0.015), INDICATOR),
    ]
    cluster(car, TAIL, rectangle((0.645, 0.805), (0.56, 0.885), 0.045), lenses)
    car.body.pad(TAIL, rectangle((0.25, 0.6), (0.64, 0.7), 0.015), LAMP_BRAKE)
    car.body.pad(TAIL, rectangle((0, 0.62), (0.76, 0.78)), CHROME, (0, 0.012))
    car.body.line(TOP, Outline([(0, -1.66), (0.6, -1.64), (0.6, -2.56)], 0.05))
    fittings.bumper(car, -1, 0.49, (0.08, 0.1), CHROME, 0.09)
    fittings.exhausts(car, [(0.55, 0.36)], 0.034, proud=0.18)


def _draw(car: Car) -> None:
    _face(car)
    _tail(car)
    car.body.line(
        SIDE, Outline([(-0.23, 0.32), (-0.98, 0.32), (-1.1, 0.66), (-1.24, 0.8), (-1.24, 0.95)], 0.09), 0.009
    )
    car.body.line(
        SIDE,
        Outline([(-2.5, 0.84), (-1.5, 0.825), (0, 0.81), (1.6, 0.81), (2.48, 0.8)]),
        0.018,
        CHROME,
        MIDDLE,
    )
    car.body.pad(SIDE, rectangle((-1.08, 1.08), (0.235, 0.275)), CHROME, (0, 0.008), 0, CLOSE)
    fittings.plates(car, 0.39, 0.655, (0.11, 0))
    fittings.filler_cap(car, -2.15, 0.71)
    fittings.mirrors(car, CHROME, (0.07, 0.042), 0.02)
    for y in (None, -1.0):
        fittings.handle(car, CHROME, y, 0.175)
    fittings.wipers(car)


DESIGN = Design(
    _FORM,
    Roof((-1.17, 0.46), (-1.2, -1.02), 0.21, 0.11, sweeps=(0.08, 0.16), rear_corner=0.17, frame=CHROME),
    Arches(0.04, 0.05, 0.016, 2.2),
    Wheel(
        Rim(
            "#dfe3ea",
            16,
            (0.05, 0.24),
            lip=0.13,
            is_polished=True,
            depths=(0.05, 0.1),
            holes_at=0.68,
            cap=0.34,
        ),
        0.22,
        0.62,
        "#8d919c",
        wall="#efece2",
    ),
    _draw,
)
