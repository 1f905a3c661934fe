"""Fans, lift pods and jets."""

import numpy as np

from tools.modelling import PAINT, Material, Node, box, cylinder, loft
from tools.movers.fittings import cap
from tools.movers.forms import quad, revolved
from tools.movers.materials import BLACK, CHROME, FRAME, GAP, SCORCHED, STEEL, THRUST, TRIM, WHITE
from tools.movers.part import BEHIND, RIGHT, Part, together


def rotor(radius: float, count: int, blade: Material = STEEL, spinner: Material = CHROME) -> Part:
    """Twisted blades round a spinner that points along +Z."""
    width = min(2.1 / count, 0.22)
    rings = []
    for out, chord, twist, sweep in (
        (0.18, 0.4, 55, 0),
        (0.6, 0.95, 36, 0.02),
        (0.9, 1, 24, 0.07),
        (1, 0.6, 20, 0.12),
    ):
        along = np.array([0, np.cos(np.radians(twist)), np.sin(np.radians(twist))]) * chord * width
        middle = np.array([out * np.sqrt(1 - sweep**2), -sweep, 0])
        rings.append([middle - along, middle + np.array([0, 0, 0.025]), middle + along])
    hub = revolved(
        [FRAME, (0, -0.14), (0.26, -0.12), (0.26, 0.08), spinner, (0.19, 0.22), (0.09, 0.31), (0, 0.34)], 12
    )
    blades = Part(loft(rings, blade, 60), loft([rings[0], rings[2]], blade, 60)).ring(count)
    return (blades + Part(hub, revolved([spinner, (0.26, 0), (0, 0.34)], 5))).scaled(radius)


def pod(radius: float, band: Material = WHITE, blades: int = 9) -> Node:
    """A ducted fan over a glowing ring, on a pin to each side. The game copies it for each leg."""
    glow = [
        TRIM,
        (0, -0.34),
        (0.3, -0.44),
        THRUST,
        (0.55, -0.4),
        TRIM,
        (0.62, -0.5),
        THRUST,
        (0.84, -0.46),
        (0.88, -0.33),
    ]
    skirt = [FRAME, (0.95, -0.33), (0.97, -0.24), band, (1, -0.2), (1.02, -0.06)]
    duct = [
        PAINT,
        (1.02, 0.1),
        (0.98, 0.26),
        CHROME,
        (0.92, 0.34),
        (0.85, 0.3),
        FRAME,
        (0.8, 0.12),
        (0.8, -0.12),
    ]
    close = revolved([*glow, *skirt, *duct, GAP, (0, -0.12)], 22)
    middle = revolved(
        [
            THRUST,
            (0, -0.5),
            (0.88, -0.42),
            (0.94, -0.3),
            band,
            (1.04, -0.08),
            PAINT,
            (1, 0.3),
            CHROME,
            (0.84, 0.32),
            TRIM,
            (0, 0),
        ],
        9,
    )
    middle += quad(1.6, 0.2, STEEL, 0.32) + quad(0.2, 1.6, STEEL, 0.32)
    stays = Part(box((0.7, 0.04, 0.05), FRAME, (0.52, 0, 0.25))).ring(3).turned(z=90)
    pins = cap(0.2).placed((1.03, 0, 0), RIGHT).mirrored()
    whole = together([Part(close, middle), rotor(0.78, blades).close.moved(z=0.1), stays, pins])
    return Node("pod", children=whole.scaled(radius).nodes())


def jet(at: tuple[float, float, float], radius: float, length: float, cowl: Material = PAINT) -> Part:
    """Its nozzle is `at`, and its intake `length` ahead of that."""
    front = -length / radius
    intake = [
        GAP,
        (0, front + 0.5),
        FRAME,
        (0.72, front + 0.5),
        (0.72, front + 0.08),
        CHROME,
        (0.8, front),
        (0.9, front + 0.12),
    ]
    body = [
        cowl,
        (0.98, 0.8 * front),
        (1.02, 0.5 * front),
        (0.98, -1),
        BLACK,
        (0.96, -0.8),
        STEEL,
        (0.9, -0.78),
        (0.88, -0.55),
    ]
    inside = [
        SCORCHED,
        (0.68, -0.02),
        GAP,
        (0.62, -0.2),
        THRUST,
        (0.56, -0.32),
        (0.3, -0.32),
        SCORCHED,
        (0.18, -0.08),
        (0, 0.05),
    ]
    middle = revolved(
        [
            TRIM,
            (0, front),
            (0.85, front),
            cowl,
            (1.05, 0.5 * front),
            (0.98, -0.8),
            FRAME,
            (0.7, 0),
            THRUST,
            (0, -0.05),
        ],
        7,
    )
    petal = box((0.04, 0.3, 0.62), SCORCHED).turned(y=-17).moved(0.81, 0, -0.27)
    fan = Part(rotor(0.7, 8).close).turned(x=180).moved(z=front + 0.35)
    whole = together([Part(revolved([*intake, *body, *inside], 18), middle), Part(petal).ring(14), fan])
    return whole.scaled(radius).placed(at, BEHIND)


def shroud(radius: float, depth: float) -> Part:
    """The duct of a great fan, which blows along +Z: with its motor, stays and guard."""
    half = depth / 2 / radius
    inside = [
        FRAME,
        (1.0, half),
        (1.0, -0.6 * half),
        WHITE,
        (1.06, -half),
        (1.14, -0.85 * half),
        (1.17, -0.5 * half),
    ]
    close = revolved(
        [*inside, PAINT, (1.16, 0.1 * half), (1.1, 0.75 * half), BLACK, (1.05, half), (1.0, half)], 32
    )
    middle = revolved(
        [FRAME, (1.02, half), (1.05, -half), WHITE, (1.18, -0.4 * half), PAINT, (1.02, half)], 12
    )
    motor = revolved([PAINT, (0, -1), (0.16, -0.92), (0.26, -0.65), (0.27, -0.25), STEEL, (0.2, -0.1)], 12)
    stays = Part(box((0.85, 0.035, 0.16), FRAME, (0.62, 0, -0.26))).ring(3).turned(z=-90)
    spokes = Part(cylinder((0.25, 0, -half - 0.14), (1.08, 0, -half), 0.009, STEEL, 3)).ring(12)
    hoops = [
        revolved(
            [STEEL, (out, z - 0.012), (out + 0.012, z), (out, z + 0.012), (out - 0.012, z), (out, z - 0.012)],
            20,
        )
        for out, z in ((0.52, -half - 0.095), (0.8, -half - 0.048))
    ]
    coarse_motor = revolved([PAINT, (0, -1), (0.28, -0.6), (0.26, -0.1)], 5)
    return together([Part(close + motor, middle + coarse_motor), stays, spokes, *hoops]).scaled(radius)
