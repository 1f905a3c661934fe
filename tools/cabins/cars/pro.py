"""The cabins of the pro cars."""

import numpy as np

from game.config.car import CarSpec
from tools.cabins.cars.navigation import map_screen, road_book
from tools.cabins.cars.saloon import (
    ACROSS,
    FASCIA,
    HALF,
    HUB,
    MIDDLE,
    ON_FASCIA,
    Cabin,
    Room,
    dashboard,
    gear_lever,
    spare_wheel,
)
from tools.cabins.driver import steering
from tools.cabins.furniture import RIM, block, hoop, spoke, wheel
from tools.cabins.instruments import (
    CHROME,
    DARK,
    RED,
    SPEED,
    Face,
    compass,
    disc,
    figures,
    flat,
    gauge,
    knob,
    line,
    plate,
    power_meter,
    readout,
    rev_counter,
    round_vent,
    small_dial,
    switches,
    vent,
)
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


def gyre(spec: CarSpec) -> Cabin:
    """Stripped to the primer: a pink cage, one great rev counter, stickers, and a handbrake like a sword."""
    primer, carbon, pink = matte("#9a9ea6"), matte("#34363f"), Material("gloss", "#ff5fa8")
    room = Room(carbon, primer, PAINT, matte("#6a3fb0"), primer, matte("#7c8088"), DARK, cage=pink)
    face, violet = Face("#f0eee6", "#1c1d24", "#ff2f7f", DARK), metal("#9a6ae0")
    stickers = [
        (
            plate(width, 0.03, matte(ground))
            + line(
                [
                    (-0.35 * width, -0.005),
                    (-0.1 * width, 0.006),
                    (0.1 * width, -0.006),
                    (0.35 * width, 0.005),
                ],
                0.005,
                matte(ink),
                (0, -0.001, 0),
            )
        )
        .turned(y=tilt)
        .moved(x, ON_FASCIA - 0.002 * at, z)
        for at, (x, z, width, tilt, ground, ink) in enumerate(
            (
                (0.68, -0.385, 0.1, -8, "#ffd245", "#23242e"),
                (0.75, -0.42, 0.09, 12, "#6fe8ff", "#6a3fb0"),
                (0.87, -0.4, 0.12, -4, "#fffaf0", "#ff2f7f"),
                (-0.42, -0.39, 0.1, 9, "#ff5fa8", "#fffaf0"),
            )
        )
    ]
    handbrake = tube([(0.3, 0.42, -0.76), (0.315, 0.5, -0.5), (0.32, 0.5, -0.33)], 0.008, CHROME, 5)
    handbrake += cylinder((0.32, 0.5, -0.34), (0.322, 0.495, -0.2), 0.014, violet)
    strap = hoop(0.028, 0.005, matte("#fffaf0"), step=30, sides=4).moved(0.5, 0.6, 0.19)
    strap += cylinder((0.5, 0.6, 0.215), (0.5, 0.4, 0.29), 0.005, pink, 4)
    lamps = [
        disc(0.005, glow(ink), (0.014 * at - 0.028, 0.688, -0.232), 6)
        for at, ink in enumerate(("#7dffb0",) * 2 + ("#ffd245",) * 2 + ("#f0402f",))
    ]
    rim = hoop(RIM, 0.013, matte("#2b2c34")) + hoop(RIM, 0.014, pink, -5, 5)
    fittings: list[Shape | Node] = [
        dashboard(carbon, primer),
        cylinder((0, 0.705, -0.315), (0, 0.84, -0.35), 0.083, DARK, 16)
        + box((0.085, 0.03, 0.018), DARK, (0, 0.705, -0.232)),
        block((-0.19, 0.19), (0.712, 0.76), (-0.44, -0.295), metal("#aab0ba"), 0.006),
        join([*stickers, *lamps, handbrake, strap]),
        *(
            small_dial((x, 0.71, -0.315), 0.024, Face(bezel=violet), turn)
            for x, turn in ((0.52, -20), (0.585, 35), (0.65, 60))
        ),
        switches((0.55, ON_FASCIA, -0.4), ("#ff5fa8", "#6fe8ff", "#ffd245"), 0.036),
        rev_counter(spec, (0, 0.7, -0.315), 0.068, face),
        readout("cockpit_speed", (0.128, 0.7, -0.325), 0.062, 0.03, "#6fe8ff"),
        readout("cockpit_gear", (-0.118, 0.7, -0.335), 0.034, 0.048, "#ff5fa8"),
        readout("cockpit_charge", (0.128, 0.7, -0.362), 0.062, 0.012),
        steering(wheel(rim, spoke(0.016, 0.012, violet), (90, 180, 270), DARK, pink), HUB, RIM),
        gear_lever(cylinder((0, 0, 0), (0, 0, 0.13), 0.017, Material("gloss", "#6fe8ff"))).moved(0.06),
        *(spare_wheel(violet, pink).turned(x=-70).moved(x, -1.1, -0.7) for x in (0.02, 0.7)),
    ]
    return room, fittings


def shard(spec: CarSpec) -> Cabin:
    """All facets, in black suede and cream, with an open gate for the gears and twelve trumpets behind."""
    suede, cream, alloy = matte("#625c70"), matte("#e9dcc0"), metal("#c4c8cf")
    room = Room(suede, cream, PAINT, cream, suede, matte("#6e2a2c"), PAINT, 1.3, 0.5, screen=1.0)
    face, orange = Face("#14141a", "#ffa040", "#fff4d8", DARK), glow("#ffa040")
    outline = [(-0.28, -0.45), (-0.26, -0.3), (-0.17, -0.245), (0.17, -0.245), (0.26, -0.3), (0.28, -0.45)]
    pod = hull(
        [(x * size, y, z - drop) for x, z in outline for y, size, drop in ((0.706, 1, 0), (0.98, 0.6, 0.1))],
        suede,
        crease=5,
    )
    slope = hull(
        [
            (x, y, z)
            for x in (0.3, 0.52)
            for y, z in ((0.735, -0.34), (0.5, -0.72), (0.8, -0.72), (0.8, -0.34))
        ],
        suede,
    )
    keys = join(
        box(
            (0.03, 0.012, 0.018),
            (cream, orange, cream, RED, cream)[(at + 2 * row) % 5],
            (0.338 + 0.036 * at, 0.715 - 0.02 * row, -0.365 - 0.033 * row),
        )
        for at in range(5)
        for row in range(2)
    )
    gate = block((0.3, 0.42), (0.34, 0.48), (-0.74, -0.672), alloy, 0.008)
    gate += join(
        block((x - 0.006, x + 0.006), (0.36, 0.46), (-0.68, -0.67), DARK) for x in (0.33, 0.36, 0.39)
    )
    trumpet = cylinder((0.09, 0, -0.46), (0.12, 0, -0.33), (0.022, 0.036), alloy, 6)
    bank = join(trumpet.moved(y=-0.66 - 0.1 * at) for at in range(6))
    bank += block((0.18, 0.34), (-1.22, -0.6), (-0.5, -0.41), Material("gloss", "#c8301e"), 0.02)
    glasses = flat(
        [(0.004, 0.01), (0.01, -0.012), (0.04, -0.012), (0.046, 0.01)], Material("gloss", "#c8801e")
    ).mirrored()
    corners = np.radians([0, 38, 71, 109, 150, 210, 251, 289, 322, 360])
    rim = tube(RIM * np.column_stack([np.sin(corners), 0 * corners, np.cos(corners)]), 0.013, DARK, 6)
    fittings: list[Shape | Node] = [
        dashboard(suede, cream),
        join(
            [
                pod,
                slope,
                keys,
                gate,
                bank.mirrored().moved(MIDDLE),
                glasses.turned(y=10).moved(-0.1, 0.44, 0.215),
            ]
        ),
        line(outline, 0.008, PAINT, (0, 0.704, 0)),
        block(ACROSS, (-1.3, -0.45), (-1.0, -0.48), matte("#4a4c55")),
        block((ACROSS[0] - 0.1, ACROSS[1] + 0.1), (-3.0, -1.34), (-1.0, -0.4), PAINT, 0.03),
        block((0.56, ACROSS[1]), (ON_FASCIA, FASCIA), (-0.46, -0.41), cream),
        *(vent((x, ON_FASCIA, -0.385), 0.2, 0.024, PAINT) for x in (-0.42, 0.7, 1.1)),
        rev_counter(spec, (-0.095, 0.7, -0.33), 0.058, face),
        gauge(SPEED, (0.095, 0.7, -0.33), 0.058, face),
        *(small_dial((x, 0.7, -0.318), 0.02, face, turn) for x, turn in ((-0.21, 25), (0.21, -35))),
        readout("cockpit_speed", (0, 0.69, -0.29), 0.052, 0.026, "#ffa040"),
        readout("cockpit_gear", (0, 0.69, -0.335), 0.026, 0.038, "#fff4d8"),
        readout("cockpit_charge", (0, 0.695, -0.261), 0.12, 0.009),
        steering(wheel(rim, spoke(0.026, 0.016, suede), (105, 255), suede, PAINT), HUB, RIM),
        gear_lever(ball(0.024, alloy, sides=8)),
    ]
    return room, fittings


def static(spec: CarSpec) -> Cabin:
    """White, pale ash and one line of light: two screens, a yoke, and a telephone on its charger."""
    white, ash, slate, cyan = matte("#eceef0"), matte("#d8c09a"), matte("#5a6270"), glow("#5fe0e8")
    room = Room(
        slate,
        white,
        ash,
        white,
        matte("#c9ced6"),
        matte("#3c424e"),
        DARK,
        1.6,
        1.0,
        screen=0.95,
        has_bench=True,
    )
    face = Face("#101a2c", "#5fe0e8", "#ffffff", glow("#101a2c"))
    grip = [
        (0.135, 0, 0.105),
        (0.156, 0, 0.085),
        (0.16, 0, 0.02),
        (0.15, 0, -0.07),
        (0.11, 0, -0.1),
        (0, 0, -0.1),
    ]
    yoke = tube(grip, 0.014, slate, 6).mirrored() + box((0.3, 0.02, 0.045), white, (0, 0.005, 0), 0.009)
    yoke += plate(0.05, 0.005, cyan, (0, -0.006, 0.006)) + knob((0.095, 0, 0.002), 0.009, slate).mirrored()
    light = tube(
        [
            (HALF - 0.04, -0.3, -0.45),
            (HALF - 0.04, 0.7, -0.45),
            (HALF - 0.1, 0.722, -0.445),
            (0, 0.722, -0.445),
        ],
        0.004,
        cyan,
        4,
    )
    telephone = box((0.07, 0.14, 0.008), DARK) + box((0.06, 0.125, 0.009), glow("#5fa0e8"))
    fittings: list[Shape | Node] = [
        dashboard(slate, white),
        block(ACROSS, (0.722, 0.76), (-0.44, -0.375), ash, 0.006),
        light.mirrored().moved(MIDDLE),
        box((0.34, 0.014, 0.125), DARK, (0, 0.712, -0.292), 0.006)
        + plate(0.325, 0.11, glow(face.ground), (0, 0.704, -0.292)),
        map_screen().turned(z=-18).moved(0.45, 0.68, -0.335),
        block((MIDDLE - 0.1, MIDDLE + 0.1), (-0.2, 0.6), (-0.75, -0.64), white, 0.025),
        telephone.moved(MIDDLE, 0.45, -0.635),
        power_meter((-0.105, 0.7, -0.292), 0.046, face),
        gauge(SPEED, (0.105, 0.7, -0.292), 0.046, face),
        readout("cockpit_speed", (0, 0.695, -0.282), 0.084, 0.042, "#ffffff"),
        readout("cockpit_charge", (0, 0.695, -0.322), 0.084, 0.01),
        steering(yoke, HUB, RIM),
    ]
    return room, fittings


def squall(spec: CarSpec) -> Cabin:
    """Sand and canvas: a road book, a trip meter, a compass, a window net and two cans of water."""
    sand, canvas, blue, black = matte("#b89a68"), matte("#d9cba4"), matte("#2f6fa8"), matte("#3a3a3e")
    room = Room(sand, canvas, blue, matte("#7a4a2c"), canvas, matte("#8a7450"), DARK, cage=black)
    face = Face("#191a1e", "#fff4d8", "#ff7a26", DARK)
    side = ACROSS[0] + 0.04
    net = [cylinder((side, y, -0.42), (side + 0.15, y, 0.28), 0.006, DARK, 3) for y in (-0.3, -0.15, 0, 0.15)]
    net += [
        cylinder(
            (side + 0.15 * up, -0.3, 0.7 * up - 0.42),
            (side + 0.15 * up, 0.15, 0.7 * up - 0.42),
            0.006,
            DARK,
            3,
        )
        for up in (0.25, 0.5, 0.75)
    ]
    can = box((0.17, 0.34, 0.44), blue, bevel=0.03) + cylinder(
        (0, 0.1, 0.2), (0, 0.12, 0.26), 0.03, canvas, 6
    )
    trip = box((0.13, 0.04, 0.045), DARK, (0, 0.021, 0), 0.006) + figures(
        "1516", (0, -0.001, 0), 0.024, glow("#ffb347")
    )
    rim = hoop(RIM, 0.0145, matte("#7a4a2c")) + hoop(RIM, 0.0155, canvas, -6, 6)
    fittings: list[Shape | Node] = [
        dashboard(sand, black),
        block((-0.2, 0.2), (0.706, 0.8), (-0.46, -0.26), black, 0.01),
        road_book().turned(z=-16).moved(0.44, 0.67, -0.35),
        join(
            [
                *net,
                trip.turned(z=-25).moved(0.66, 0.7, -0.345),
                *(can.moved(x, -0.75, -0.76) for x in (0.2, 0.42)),
            ]
        ),
        switches((0.68, ON_FASCIA, -0.42), ("#ffe9bd", "#ffe9bd", "#ffb347", "#7dffb0"), 0.034),
        round_vent((1.14, ON_FASCIA, -0.42), 0.03, black),
        cylinder((-0.38, 0.715, -0.335), (-0.38, 0.8, -0.35), 0.046, black, 12),
        compass((-0.38, 0.71, -0.335), 0.037, face),
        rev_counter(spec, (0, 0.7, -0.33), 0.06, face),
        readout("cockpit_speed", (0.128, 0.695, -0.31), 0.066, 0.032, "#ffb347"),
        readout("cockpit_gear", (-0.118, 0.695, -0.32), 0.036, 0.052, "#fff4d8"),
        readout("cockpit_charge", (0.128, 0.695, -0.348), 0.066, 0.012),
        steering(wheel(rim, spoke(0.018, 0.014, black), (90, 180, 270), black, PAINT), HUB, RIM),
        gear_lever(ball(0.028, canvas, sides=8), DARK),
        spare_wheel(canvas, blue).turned(x=-60).moved(0.85, -1.1, -0.68),
    ]
    return room, fittings
