"""An electric fastback, as smooth as a pebble: a bar of light at each end, no grille and no exhaust."""

from tools.cars import fittings
from tools.cars.car import NOSE, TAIL, Arches, Car, Design, Roof
from tools.cars.materials import DAYLIGHT, ICE, REFLECTOR
from tools.cars.rims import Rim
from tools.cars.surface import End, Form
from tools.cars.wheels import Wheel
from tools.modelling import LAMP_BRAKE, PAINT, glow
from tools.modelling.material import BLACK
from tools.modelling.outline import CLOSE, FAR, MIDDLE, Outline, rectangle
from tools.modelling.projection import SIDE, TOP

_FORM = Form(
    nose=End(
        2.3,
        [(0.08, 0), (0.04, 0.12), (0.02, 0.3), (0, 0.55), (0.03, 0.75), (0.1, 0.92), (0.22, 1)],
        0.2,
        (0.26, 0.3),
    ),
    tail=End(
        -2.3,
        [(0.24, 0), (0.12, 0.14), (0.05, 0.3), (0.035, 0.5), (0.04, 0.74), (0, 0.96), (0.04, 1)],
        0.14,
        (0.2, 0.26),
    ),
    side=[(0.045, 0), (0.03, 0.14), (0.035, 0.3), (0.004, 0.58), (0.008, 0.78), (0.055, 0.94), (0.125, 1)],
    width=[(-2.3, 0.86), (-1.4, 0.985), (0, 0.935), (1.4, 0.98), (2.3, 0.89)],
    spine=[(-2.3, 0.96), (-1.7, 0.95), (0, 0.9), (1.15, 0.87), (1.8, 0.775), (2.3, 0.63)],
    edge=[(-2.3, 0.925), (-1.45, 0.94), (0, 0.868), (1.4, 0.86), (1.9, 0.78), (2.3, 0.64)],
    floor=[(-2.3, 0.3), (-1.7, 0.21), (-0.9, 0.17), (1.4, 0.17), (2.3, 0.17)],
    creases=(1,),
    skirt=BLACK,
)


def _face(car: Car) -> None:
    body = car.body
    visor = Outline([(0, 0.555), (0.56, 0.56), (0.83, 0.59), (0.83, 0.69), (0.55, 0.625), (0, 0.61)], 0.03)
    body.hollow(NOSE, visor, 0.016, BLACK, BLACK, upto=MIDDLE)
    bar = Outline([(0, 0.582), (0.55, 0.595), (0.815, 0.65), (0.815, 0.675), (0.55, 0.615), (0, 0.6)])
    body.pad(NOSE, bar, DAYLIGHT, (-0.016, -0.002), 0.001, FAR)
    for x in (0.62, 0.685, 0.75):
        body.pad(
            NOSE,
            rectangle((x, x + 0.05), (0.5 + x * 0.125, 0.52 + x * 0.13)),
            ICE,
            (-0.016, -0.004),
            0.001,
            CLOSE,
        )
    body.hollow(NOSE, Outline([(0, 0.1), (0.7, 0.1), (0.58, 0.275), (0, 0.275)], 0.06), 0.018, BLACK, BLACK)
    body.hollow(
        NOSE, Outline([(0.76, 0.29), (0.8, 0.29), (0.81, 0.5), (0.73, 0.47)], 0.02), 0.03, upto=MIDDLE
    )
    body.line(TOP, Outline([(0.62, 1.08), (0.5, 1.94), (0, 2.02)], 0.25))


def _tail(car: Car) -> None:
    body = car.body
    body.hollow(
        TAIL,
        Outline([(0, 0.79), (0.7, 0.79), (0.84, 0.74), (0.84, 0.875), (0, 0.885)], 0.03),
        0.018,
        BLACK,
        BLACK,
        upto=MIDDLE,
    )
    bar = Outline([(0, 0.83), (0.77, 0.825), (0.79, 0.775), (0.825, 0.765), (0.825, 0.86), (0, 0.868)], 0.012)
    body.pad(TAIL, bar, LAMP_BRAKE, (-0.018, -0.002), 0.002, FAR)
    body.hollow(
        TAIL,
        Outline([(0, 0.52), (0.3, 0.52), (0.38, 0.71), (0, 0.71)], 0.04),
        0.014,
        PAINT,
        PAINT,
        0.014,
        CLOSE,
    )
    body.pad(TAIL, rectangle((0.56, 0.74), (0.5, 0.52), 0.008), REFLECTOR, upto=CLOSE)
    fittings.diffuser(car, 0.66, 0.45, (0.12, 0.34, 0.56))


def _draw(car: Car) -> None:
    _face(car)
    _tail(car)
    body = car.body
    body.line(
        SIDE, Outline([(-0.3, 0.29), (-0.86, 0.29), (-0.96, 0.7), (-1.16, 0.86), (-1.16, 0.95)], 0.09), 0.009
    )
    for y in (-0.22, -0.9):
        body.pad(SIDE, rectangle((y, y + 0.18), (0.755, 0.778), 0.01), BLACK, (0, 0.002), 0, CLOSE)
    body.pad(SIDE, rectangle((0.93, 0.95), (0.58, 0.72), 0.008, 0.04), glow("#5fe6ff"), (0, 0.002), 0, CLOSE)
    fittings.plates(car, 0.345, 0.615, (0, -0.01))
    fittings.mirrors(car, BLACK, (0.06, 0.024), 0.02)


DESIGN = Design(
    _FORM,
    Roof(
        (-1.0, 0.32), (-1.52, -1.0), 0.25, 0.15, [(-1.0, 1.215)], (0.2, 0.28), 0.2, colour=BLACK, foot=-2.05
    ),
    Arches(0.032, 0.05, 0.014),
    Wheel(Rim("#d5d8de", 5, (0.26, 0.56), (24,), 0.07, depths=(0.08, 0.04), cap=0.2), 0.25, 0.78, "#36c9e8"),
    _draw,
    wing_posts=0.82,
)
