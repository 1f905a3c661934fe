"""The cabins of the hover craft. Each takes the body, without its canopy."""

from game.config.mover import MoverSpec
from tools.cabins.driver import steering, sticks
from tools.cabins.furniture import block, hoop, seat, wheel
from tools.cabins.instruments import (
    CHROME,
    DARK,
    Face,
    compass,
    gauge,
    horizon,
    mirror,
    readout,
    round_vent,
    switches,
)
from tools.cabins.pod import EFFORT, SILL, SPEED, Fittings, arch, console, open_cabin, tub
from tools.modelling import (
    PAINT,
    Material,
    Node,
    Shape,
    ball,
    box,
    cylinder,
    glow,
    hull,
    join,
    matte,
    metal,
    tube,
)


def hover(spec: MoverSpec, body: Shape) -> Node:
    """A speedboat's: teak, white leather, a framed windscreen, a compass and a life ring."""
    teak, white, navy = Material("gloss", "#c58748"), matte("#f2eee2"), matte("#2c4478")
    face = Face("#1d2f58", "#f2eee2", "#ff7a26")
    seams = [
        block((-half, half), (0.7045, 0.71), (z, z + 0.003), matte("#f0dcb0"))
        for half, z in ((0.36, -0.31), (0.5, -0.35), (0.53, -0.39), (0.54, -0.43))
    ]
    screen = tube(
        [(0.6, 0.0, SILL), (0.58, 0.42, 0.12), (0.4, 0.56, 0.25), (0, 0.6, 0.275)], 0.011, CHROME, 6
    )
    screen += cylinder((0.55, 0.74, SILL), (0.52, 0.47, 0.165), 0.009, CHROME, 6)
    ring = join(
        hoop(0.15, 0.04, (white, matte("#e8482c"))[part % 2], 45 * part, 45 * part + 45) for part in range(8)
    )
    spoke = cylinder((0, 0.01, 0), (0, 0, 0.16), 0.0045, CHROME, 5)
    fittings: Fittings = [
        tub(0.6, 0.5, white, teak, teak),
        seat(0, white, navy, headrest=False),
        join([*seams, screen.mirrored(), ring.turned(z=90).moved(0.55, -0.05, -0.56)]),
        arch(-0.4, 0.58, 0.3, 0.1, 0.022, white),
        console([(0.15, -0.25), (0.36, -0.29), (0.52, -0.35), (0.56, -0.55)], teak, white),
        gauge(SPEED, (-0.095, 0.7, -0.338), 0.052, face),
        gauge(EFFORT, (0.095, 0.7, -0.338), 0.052, face),
        readout("cockpit_speed", (0, 0.69, -0.298), 0.056, 0.027, "#8fe8ff"),
        readout("cockpit_charge", (0, 0.69, -0.334), 0.052, 0.012),
        compass((0.38, 0.7, -0.36), 0.042, face),
        readout("cockpit_legs", (-0.38, 0.695, -0.34), 0.1, 0.022, "#8fe8ff"),
        switches((-0.38, 0.703, -0.385), ("#f0402f", "#ffe9bd", "#7dffb0"), 0.035),
        round_vent((0.485, 0.7, -0.41), 0.022, CHROME).mirrored(),
        steering(
            wheel(hoop(0.16, 0.011, white), spoke, (75, 145, 215, 285), CHROME, navy), (0, 0.5, -0.315), 0.16
        ),
        mirror("cockpit_mirror", (0, 0.61, 0.235), (0.17, 0.045), CHROME, (0, 0.6, 0.275)),
    ]
    return open_cabin(spec, body, 0.2, fittings)


def dart(spec: MoverSpec, body: Shape) -> Node:
    """A jet's: a deep blue tub with strips of light, a sight, a rear screen and two side sticks."""
    indigo, pale, cyan = matte("#3f4478"), matte("#c9cde6"), glow("#6fe8ff")
    face = Face("#10142c", "#6fe8ff", "#ff6fa8", metal("#8e94c4"))
    sight = tube(
        [(0.075, 0.76, -0.27), (0.075, 0.75, -0.17), (0.05, 0.75, -0.14), (0, 0.75, -0.14)], 0.003, cyan, 4
    )
    strip = tube([(0.415, -0.3, -0.425), (0.415, 0.45, -0.425), (0.37, 0.68, -0.42)], 0.005, cyan, 4)
    cheek = hull(
        [
            (0.275, 0.72, -0.36),
            (0.45, 0.56, -0.4),
            (0.45, 0.56, -0.52),
            (0.275, 0.72, -0.52),
            (0.36, 0.85, -0.44),
        ],
        pale,
        0.008,
    )
    buttons = join(
        box((0.022, 0.01, 0.012), glow(colour), (0.03 * at, 0, 0))
        for at, colour in enumerate(("#ff6fa8", "#ffd245", "#6fe8ff"))
    )
    fittings: Fittings = [
        tub(0.45, 0.25, indigo, PAINT, DARK),
        seat(0, pale, PAINT, headrest=False),
        join([sight, strip, cheek, buttons.turned(z=-36).moved(0.33, 0.66, -0.41)]).mirrored(),
        arch(0.62, 0.5, 0.3, 0.12, 0.013, indigo),
        arch(-0.35, 0.45, 0.32, 0.05, 0.02, PAINT),
        console([(0.09, -0.24), (0.22, -0.272), (0.265, -0.33), (0.28, -0.56)], indigo, PAINT),
        readout("cockpit_speed", (0, 0.695, -0.288), 0.105, 0.05, "#6fe8ff"),
        readout("cockpit_charge", (0, 0.695, -0.334), 0.13, 0.015),
        mirror("cockpit_mirror", (0, 0.68, -0.395), (0.15, 0.06), DARK, (0, 0.74, -0.4)),
        horizon((0.15, 0.7, -0.418), 0.026, face),
        gauge(SPEED, (0.165, 0.7, -0.335), 0.043, face),
        gauge(EFFORT, (-0.165, 0.7, -0.335), 0.043, face),
        readout("cockpit_legs", (-0.155, 0.695, -0.412), 0.075, 0.02, "#ff6fa8"),
        *sticks(
            (0.245, 0.45, -0.275),
            0.25,
            indigo,
            box((0.04, 0.05, 0.026), pale, bevel=0.009) + ball(0.008, cyan, (0, -0.02, 0.008), 6),
        ),
    ]
    return open_cabin(spec, body, 0.15, fittings)
