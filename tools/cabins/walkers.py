"""The cabins of the walkers. Each takes the body, without its canopy."""

from game.config.mover import MoverSpec
from tools.cabins.driver import steering, sticks
from tools.cabins.furniture import block, hoop, seat
from tools.cabins.instruments import (
    CHROME,
    DARK,
    EFFORT,
    RED,
    SPEED,
    Face,
    disc,
    flat,
    gauge,
    horizon,
    knob,
    readout,
    switches,
    vent,
)
from tools.cabins.pod import SILL, Fittings, arch, console, open_cabin, tub, wing_mirrors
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
    tube,
)


def walker(spec: MoverSpec, body: Shape) -> Node:
    """A forestry cab: square posts, a roof, warning stripes and two joysticks."""
    grey, steel, green = matte("#8d96a3"), matte("#59616f"), matte("#4f7a5a")
    face = Face(bezel=DARK)
    posts = [
        [(0.6, 0.72, SILL), (0.62, 0.66, 0.1), (0.52, 0.5, 0.32), (0.52, -0.45, 0.32), (0.6, -0.45, SILL)],
        [(0.52, 0.5, 0.32), (0, 0.5, 0.32)],
    ]
    frame = join(tube(path, 0.026, PAINT, 4) for path in posts)
    frame += tube(
        [(0.58, 0.68, -0.2), (0.54, 0.65, -0.18), (0.54, 0.63, -0.04), (0.6, 0.66, -0.01)], 0.008, DARK, 5
    )
    stripes = [
        flat([(0, 0), (0.03, 0), (0.055, 0.03), (0.025, 0.03)], DARK, (0.06 * step, 0.693, -0.455))
        for step in range(-8, 8)
    ]
    roof = block((-0.52, 0.52), (-0.45, 0.5), (0.32, 0.34), matte("#e9e4d4"))
    roof += block((-0.2, 0.2), (0.3, 0.46), (0.27, 0.33), steel, 0.012) + switches(
        (0, 0.298, 0.295), ["#ffb347"] * 5, 0.06
    )
    flask = cylinder((0.47, 0.3, -0.52), (0.47, 0.3, -0.34), 0.04, green) + cylinder(
        (0.47, 0.3, -0.34), (0.47, 0.3, -0.29), 0.036, CHROME
    )
    fittings: Fittings = [
        tub(0.6, 0.5, grey, PAINT, steel),
        seat(0, green, steel, headrest=False),
        join(
            [
                frame.mirrored(),
                roof,
                flask,
                *stripes,
                block((-0.5, 0.5), (0.694, 0.71), (-0.455, -0.425), PAINT),
            ]
        ),
        console([(0.24, -0.255), (0.3, -0.33), (0.5, -0.36), (0.52, -0.55)], grey, steel),
        gauge(SPEED, (-0.155, 0.7, -0.345), 0.055, face),
        gauge(EFFORT, (0.155, 0.7, -0.345), 0.055, face),
        readout("cockpit_speed", (0, 0.695, -0.305), 0.1, 0.048, "#ffb347"),
        readout("cockpit_legs", (0, 0.695, -0.358), 0.12, 0.024, "#7dffb0"),
        readout("cockpit_charge", (0, 0.695, -0.398), 0.12, 0.014),
        vent((-0.42, 0.7, -0.393), 0.1, 0.04, grey),
        knob((0.44, 0.7, -0.393), 0.02, RED) + disc(0.028, glow("#ffd245"), (0.44, 0.703, -0.393)),
        *sticks(
            (0.23, 0.47, -0.265),
            0.26,
            CHROME,
            box((0.042, 0.042, 0.022), DARK, bevel=0.008) + ball(0.009, RED, (0, -0.012, 0.01), 6),
        ),
        *wing_mirrors((0.55, 0.8, -0.28), (0.12, 0.075), DARK, (0.6, 0.72, -0.36)),
    ]
    return open_cabin(spec, body, 0.5, fittings, has_cab=True)


def runner(spec: MoverSpec, body: Shape) -> Node:
    """A racing motorcycle's: a slim cowl, a fly screen and handlebars."""
    white, graphite = Material("gloss", "#f4f1ea"), matte("#454857")
    face = Face("#e2ded0", "#23242e", "#e0301e", graphite)
    bars = tube([(0, 0.02, 0), (0.1, 0.03, 0.012), (0.2, 0.01, -0.005), (0.215, 0, 0.03)], 0.011, CHROME, 6)
    bars += cylinder((0.215, 0, 0.0), (0.185, 0, 0.125), 0.015, DARK, 6) + ball(
        0.017, PAINT, (0.183, 0, 0.13), 6
    )
    clamp = box((0.09, 0.03, 0.03), graphite, (0, 0.015, 0), 0.008) + knob((0, 0, 0), 0.012, RED)
    fairing = hull(
        [(0.2, 0.72, -0.36), (0.42, 0.66, -0.44), (0.44, 0.5, -0.5), (0.2, 0.95, -0.46), (0.2, 0.7, -0.56)],
        white,
        0.012,
    )
    fittings: Fittings = [
        tub(0.44, 0.2, white, PAINT, graphite),
        seat(0, PAINT, graphite, headrest=False),
        fairing.mirrored(),
        console([(0.06, -0.235), (0.17, -0.27), (0.25, -0.38), (0.24, -0.56)], graphite, PAINT),
        arch(0.8, 0.33, -0.17, -0.06, 0.005, graphite),
        arch(-0.3, 0.44, 0.3, 0.1, 0.022, white),
        arch(0.42, 0.44, 0.3, 0.3, 0.01, PAINT),
        gauge(SPEED, (0, 0.7, -0.322), 0.068, face),
        readout("cockpit_speed", (0.135, 0.695, -0.325), 0.07, 0.034, "#ff8a66"),
        gauge(EFFORT, (-0.135, 0.7, -0.332), 0.036, face),
        readout("cockpit_legs", (-0.135, 0.695, -0.39), 0.05, 0.014, "#ff8a66"),
        readout("cockpit_charge", (0.135, 0.695, -0.368), 0.07, 0.013),
        steering(bars.mirrored() + clamp, (0, 0.48, -0.315), 0.21, 17),
        *wing_mirrors((0.5, 0.74, -0.25), (0.1, 0.05), PAINT, (0.36, 0.7, -0.43)),
    ]
    return open_cabin(spec, body, 0.15, fittings)


def climber(spec: MoverSpec, body: Shape) -> Node:
    """A faceted dome on brass joints, a large level, and two long levers."""
    olive, khaki, brass = matte("#6f7d48"), matte("#d6c394"), Material("gloss", "#dba944")
    face = Face("#2a2418", "#ffe2a0", "#ff6a36", brass)
    low = [(0.45, 0.82, SILL), (0.6, 0.1, SILL), (0.45, -0.52, SILL)]
    waist = [(0.64, 0.7, 0.0), (0.66, -0.25, 0.0)]
    high = [(0.3, 0.62, 0.3), (0.34, -0.25, 0.36)]
    pairs = [
        (low[0], waist[0]),
        (low[1], waist[0]),
        (low[1], waist[1]),
        (low[2], waist[1]),
        *zip(waist, high, strict=True),
    ]
    pairs += [(waist[0], high[1]), (high[0], high[1]), *((each, (0, *each[1:])) for each in high)]
    dome = join(
        [
            *(cylinder(*pair, 0.012, olive, 5) for pair in pairs),
            *(ball(0.024, brass, at, 8) for at in waist + high),
        ]
    )
    rivets = [
        disc(0.005, brass, (x, 0.704, z), 6)
        for x, z in ((0.1, -0.255), (0.22, -0.285), (0.33, -0.335), (0.43, -0.39))
    ]
    rope = join(
        hoop(0.1 - 0.008 * turn, 0.011, matte("#e0583a")).turned(x=90).moved(-0.43, 0.1, -0.51 + 0.018 * turn)
        for turn in range(2)
    )
    fittings: Fittings = [
        tub(0.6, 0.4, khaki, PAINT, olive),
        seat(0, matte("#9a5f38"), khaki, headrest=False),
        join([dome, *rivets]).mirrored() + rope,
        console([(0.1, -0.232), (0.3, -0.295), (0.47, -0.39), (0.48, -0.55)], olive, PAINT),
        horizon((0, 0.7, -0.315), 0.058, face),
        gauge(SPEED, (-0.145, 0.7, -0.33), 0.044, face),
        gauge(EFFORT, (0.145, 0.7, -0.33), 0.044, face),
        readout("cockpit_legs", (0, 0.695, -0.41), 0.15, 0.022, "#c8f060"),
        readout("cockpit_speed", (-0.145, 0.695, -0.408), 0.066, 0.03, "#ffe2a0"),
        readout("cockpit_charge", (0.145, 0.695, -0.405), 0.075, 0.015),
        switches((0.255, 0.705, -0.35), ("#c8f060", "#ffb347")).mirrored(),
        *sticks((0.255, 0.48, -0.275), 0.6, brass, ball(0.022, Material("gloss", "#d8342c"), sides=8)),
        *wing_mirrors((0.72, 0.82, -0.22), (0.1, 0.07), brass, (0.55, 0.76, -0.21)),
    ]
    return open_cabin(spec, body, 0.5, fittings)


def scuttler(spec: MoverSpec, body: Shape) -> Node:
    """A diving bell's: a wide copper rim, portholes for dials, a sonar, and finds from the beach."""
    sea, copper, pearl = matte("#2f6a70"), Material("gloss", "#c9784a"), matte("#f2e6d6")
    face, ping = Face("#0e2a2c", "#9ff0d0", "#ff8a66", copper), glow("#5fe0a0")
    rings = [hoop(radius, 0.001, ping, step=30, sides=3) for radius in (0.018, 0.036)]
    blips = [disc(0.004, ping, (x, -0.002, z), 5) for x, z in ((0.02, 0.02), (-0.025, 0.008), (0.004, -0.03))]
    sonar = join(
        [
            cylinder((0, 0.001, 0), (0, 0.03, 0), 0.055, copper, 14),
            disc(0.046, glow(face.ground)),
            *rings,
            *blips,
        ]
    )
    sonar += flat([(0, 0), (0.03, 0.034), (0.01, 0.044)], glow("#2f8a68"), (0, -0.001, 0))
    arm = flat([(-0.009, 0), (0.009, 0), (0, 0.036)], matte("#ff8a4a"))
    starfish = join(arm.turned(y=72 * turn + 10) for turn in range(5)).moved(-0.5, 0.703, -0.395)
    shells = [
        cylinder((x, 0.3, -0.5), (x + 0.05, 0.37, -0.5), (0.028, 0.004), pearl, 6) for x in (0.4, 0.52, -0.5)
    ]
    bolts = [disc(0.006, copper, (x, 0.704, -0.445), 6) for x in (0.08, 0.2, 0.32, 0.44, 0.56)]
    claw = tube(
        [(0, 0, -0.01), (0.016, 0, 0.012), (0.006, 0, 0.036)], (0.011, 0.009, 0.003), copper, 5
    ).mirrored()
    fittings: Fittings = [
        tub(0.78, 0.6, sea, copper, DARK),
        seat(0, pearl, PAINT, headrest=False),
        join([sonar.moved(0.5, 0.695, -0.395), starfish, *shells, join(bolts).mirrored()]),
        arch(0.55, 0.8, 0.3, 0.2, 0.014, copper),
        arch(-0.35, 0.78, 0.32, 0.05, 0.024, PAINT),
        console([(0.12, -0.255), (0.36, -0.29), (0.58, -0.36), (0.66, -0.55)], sea, copper),
        gauge(SPEED, (-0.15, 0.7, -0.335), 0.047, face),
        gauge(EFFORT, (0.15, 0.7, -0.335), 0.047, face),
        readout("cockpit_speed", (0, 0.695, -0.303), 0.09, 0.044, "#9ff0d0"),
        readout("cockpit_charge", (0, 0.695, -0.35), 0.11, 0.013),
        readout("cockpit_legs", (0, 0.695, -0.408), 0.26, 0.022, "#ff8a66"),
        *sticks((0.235, 0.47, -0.285), 0.24, copper, claw),
        *wing_mirrors((0.68, 0.85, -0.25), (0.09, 0.075), copper, (0.66, 0.78, SILL)),
    ]
    return open_cabin(spec, body, 0.25, fittings)
