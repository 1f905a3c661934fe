"""A long bonnet with a blower, four lamps under a heavy brow, hips, a fastback, and chrome."""

import numpy as np

from tools.cars import fittings
from tools.cars.car import NOSE, TAIL, Arches, Car, Design, Roof
from tools.cars.lamps import bulb, cluster, grille
from tools.cars.materials import CHROME, GUNMETAL, INDICATOR, REFLECTOR, REVERSING, STEEL
from tools.cars.options import ducktail
from tools.cars.rims import Rim
from tools.cars.surface import End, Form
from tools.cars.wheels import Wheel
from tools.modelling import LAMP_BRAKE, box, loft, prism, spun, tube
from tools.modelling.material import BLACK, TRIM, WHITE
from tools.modelling.outline import CLOSE, FAR, MIDDLE, Outline, rectangle, stripes
from tools.modelling.projection import SIDE, TOP

_FORM = Form(
    nose=End(
        2.42,
        [(0.26, 0), (0.17, 0.14), (0.08, 0.3), (0.06, 0.42), (0.03, 0.7), (0, 0.95), (0.05, 1)],
        0.08,
        (0.09, 0.11),
    ),
    tail=End(
        -2.42,
        [(0.24, 0), (0.12, 0.15), (0.05, 0.3), (0.04, 0.4), (0.03, 0.7), (0, 0.95), (0.04, 1)],
        0.05,
        (0.09, 0.11),
    ),
    side=[(0.09, 0), (0.05, 0.12), (0.02, 0.34), (0, 0.64), (0.02, 0.8), (0.05, 0.95), (0.095, 1)],
    width=[(-2.42, 0.9), (-1.4, 0.985), (-0.3, 0.93), (1.4, 0.965), (2.42, 0.92)],
    spine=[(-2.42, 0.97), (-1.8, 0.99), (-0.4, 0.96), (0.6, 0.965), (1.6, 0.945), (2.42, 0.88)],
    edge=[(-2.42, 0.95), (-1.35, 0.995), (-0.5, 0.925), (0.5, 0.925), (1.5, 0.925), (2.42, 0.86)],
    floor=[(-2.42, 0.36), (-1.8, 0.27), (-0.9, 0.22), (1.1, 0.21), (2.42, 0.26)],
    creases=(3, 5),
)


def _blower(car: Car) -> None:
    deck = car.body.at(TOP, 0, 1.25)[2]
    car.body.hollow(TOP, rectangle((0, 0.2), (0.98, 1.56), 0.04), 0.03, upto=MIDDLE)
    car.add(box((0.13, 0.44, 0.12), STEEL, (0.065, 1.25, deck + 0.01)))
    mouth = rectangle((0, 0.17), (deck + 0.065, deck + 0.165), 0.05)
    rings = [
        np.insert((mouth.points(car.level) - (0, deck + 0.065)) * scale + (0, deck + 0.065), 1, y, axis=1)
        for y, scale in ((1.02, (0.6, 0.3)), (1.2, (0.9, 0.85)), (1.5, (1, 1)))
    ]
    car.add(loft(rings, CHROME, 50), upto=FAR)
    for x in (-0.108, 0, 0.108) if car.level < FAR else ():
        valve = spun([(0.042, 0), (0, 0)], REFLECTOR, car.count(12, 6))
        car.singles.append(valve.turned(x=-90).moved(x, 1.503, deck + 0.115))
    car.add(
        *(box((0.14, 0.012, 0.07), GUNMETAL, (0.07, y, deck + 0.02)) for y in np.linspace(1.08, 1.42, 6)),
        upto=CLOSE,
    )


def _face(car: Car) -> None:
    body, mouth = car.body, rectangle((0, 0.84), (0.59, 0.805), 0.05)
    grille(car, NOSE, mouth, "mesh", GUNMETAL, 0.045, CHROME)
    for x in (0.55, 0.735):
        bulb(car, NOSE, (x, 0.697), 0.082, sunk=0.012)
    body.pad(NOSE, rectangle((0, 0.45), (0.69, 0.704)), CHROME, (-0.03, -0.005), 0, CLOSE)
    grille(car, NOSE, rectangle((0, 0.46), (0.32, 0.42), 0.03), "bars", upto=MIDDLE)
    bulb(car, NOSE, (0.62, 0.38), 0.042, INDICATOR, 0, upto=CLOSE)
    body.line(TOP, Outline([(0.72, 0.42), (0.72, 2.26), (0, 2.3)], 0.04))
    fittings.bumper(car, 1, 0.515, (0.07, 0.075), CHROME, 0.04)
    car.add(prism([(1.98, 0.27), (2.2, 0.195), (2.13, 0.29)], "x", 0, 0.72, TRIM), to="bumpers_stock")


def _tail(car: Car) -> None:
    lenses = [
        (rectangle((0.16 + lean, 0.77 + lean), (z, z + 0.06), 0.015, 0.02), LAMP_BRAKE)
        for z, lean in ((0.715, 0), (0.793, 0.025))
    ]
    cluster(car, TAIL, rectangle((0, 0.835), (0.69, 0.88), 0.04), lenses, 0.016)
    bulb(car, TAIL, (0.56, 0.475), 0.035, REVERSING, 0, upto=CLOSE)
    car.body.line(TOP, Outline([(0.66, -1.98), (0.66, -2.3)]))
    fittings.bumper(car, -1, 0.615, (0.07, 0.075), CHROME, 0.05)
    fittings.exhausts(car, [(0.6, 0.385), (0.69, 0.385)], 0.04, proud=0.14)
    car.add(ducktail(car, 0.085, 0.06, BLACK, 0.16), upto=FAR, to="wing_stock")


def _draw(car: Car) -> None:
    for span in ((0.62, 2.36), (-2.36, -2.04)):
        car.body.pad(TOP, rectangle((0.22, 0.38), span), WHITE, (0.001, 0.001), 0)
    _blower(car)
    _face(car)
    _tail(car)
    gills = stripes(rectangle((0.63, 0.87), (0.7, 0.8), lean=0.04).region(), 0.07, 0.03, 68)
    car.body.hollow(SIDE, gills, 0.015, bevel=0, upto=CLOSE)
    car.body.pad(SIDE, rectangle((2.08, 2.2), (0.68, 0.71), 0.008), INDICATOR, (0, 0.005), upto=CLOSE)
    path = [(0.8, 0.98, 0.27), (0.92, 0.86, 0.25), (0.92, -0.84, 0.25)]
    car.add(tube(path, 0.04, CHROME, car.count(10, 3)), to="bumpers_stock")
    tip = fittings.pipe(car, 0.042, 0.16).turned(z=24).moved(0.98, -0.96, 0.25)
    car.add(tip, upto=CLOSE, to="bumpers_stock")
    fittings.plates(car, 0.395, 0.485, (0.03, 0.01))
    fittings.mirrors(car, CHROME, (0.06, 0.042))
    fittings.handle(car, CHROME)
    fittings.wipers(car)


DESIGN = Design(
    _FORM,
    Roof((-1.05, -0.03), (-1.38, -0.98), 0.23, 0.13, sweeps=(0.05, 0.18), rear_corner=0.2, frame=CHROME),
    Arches(0.04, 0.1, squareness=2.25),
    Wheel(
        Rim("#b4b8c2", 5, (0.3, 0.15), lip=0.22, is_polished=True, depths=(0.12, 0.24)),
        0.29,
        0.62,
        "#c4c8cf",
        wall="#55555c",
    ),
    _draw,
)
