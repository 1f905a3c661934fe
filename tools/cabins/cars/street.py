"""The cabins of the street cars."""

import numpy as np

from game.config.car import CarSpec
from tools.cabins.cars.saloon import (
    ACROSS,
    FASCIA,
    HALF,
    HUB,
    MIDDLE,
    ON_FASCIA,
    Cabin,
    Room,
    binnacle,
    dashboard,
    gear_lever,
)
from tools.cabins.driver import steering
from tools.cabins.furniture import RIM, block, hoop, spoke, wheel
from tools.cabins.instruments import (
    CHROME,
    DARK,
    RED,
    SPEED,
    Face,
    disc,
    figures,
    flat,
    gauge,
    knob,
    line,
    plate,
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
    lathe,
    matte,
    tube,
)


def minnow(spec: CarSpec) -> Cabin:
    """Open to the sky: a painted dashboard, cream dials, a wooden wheel, a road map and a picnic."""
    tan, cream, wood = matte("#b9773f"), matte("#efe3c8"), Material("gloss", "#b06f35")
    room = Room(tan, tan, cream, tan, CHROME, matte("#4d3a30"), CHROME, 0.8, is_open=True)
    face, wicker, red = Face("#e6dcc0", "#2a2622", "#c8301e"), matte("#d9b36c"), matte("#c8402f")
    cowls = [cylinder((x, 0.705, -0.325), (x, 0.9, -0.38), (0.074, 0.05), PAINT, 14) for x in (-0.098, 0.098)]
    road_map = [
        plate(0.17, 0.09, cream),
        flat([(-0.085, -0.045), (-0.01, -0.045), (-0.085, 0.02)], matte("#7fb8d8"), (0, -0.001, 0)),
        line(
            [(-0.06, 0.03), (-0.01, 0), (0.01, 0.025), (0.03, -0.02), (0.07, -0.01)],
            0.004,
            red,
            (0, -0.002, 0),
        ),
    ]
    hamper = (
        box((0.5, 0.3, 0.26), wicker, bevel=0.03) + box((0.035, 0.31, 0.27), tan, (0.14, 0, 0)).mirrored()
    )
    hamper += box((0.2, 0.305, 0.1), red, (0, 0, 0.085))
    roll_bar = hoop(0.17, 0.018, CHROME, -90, 90, 30).scaled(1, 1, 1.7).moved(MIDDLE, -0.45, -0.42)
    fittings: list[Shape | Node] = [
        dashboard(PAINT, tan),
        join([*cowls, roll_bar.mirrored().moved(MIDDLE)]),
        cylinder((ACROSS[0], 0.73, -0.465), (ACROSS[1], 0.73, -0.465), 0.006, CHROME, 4),
        join(road_map).turned(y=-9).moved(0.68, ON_FASCIA, -0.41),
        tube(
            [(0.85, 0.74, -0.43), (0.87, 0.69, -0.43), (1.07, 0.69, -0.43), (1.09, 0.74, -0.43)],
            0.009,
            CHROME,
            5,
        ),
        *(
            small_dial((x, ON_FASCIA, -0.38), 0.022, face, turn)
            for x, turn in ((0.35, -30), (0.41, 15), (0.47, 50))
        ),
        switches((0.41, ON_FASCIA, -0.435), ("#7dffb0", "#ffb347", "#f0402f", "#5ab8ff"), 0.036),
        round_vent((-0.42, ON_FASCIA, -0.395), 0.028, CHROME),
        gauge(SPEED, (-0.098, 0.7, -0.325), 0.058, face),
        rev_counter(spec, (0.098, 0.7, -0.325), 0.058, face),
        readout("cockpit_speed", (0, 0.685, -0.29), 0.056, 0.027, "#ffe9bd"),
        readout("cockpit_gear", (0, 0.69, -0.335), 0.026, 0.036, "#ffb347"),
        readout("cockpit_charge", (0, 0.685, -0.262), 0.056, 0.01),
        steering(
            wheel(hoop(RIM, 0.0105, wood), spoke(0.016, 0.01, CHROME), (90, 180, 270), CHROME, PAINT),
            HUB,
            RIM,
        ),
        gear_lever(ball(0.027, wood, sides=8)),
        block(ACROSS, (-0.8, -0.4), (-1.0, -0.44), room.carpet),
        cylinder((ACROSS[0] + 0.1, -0.68, -0.44), (ACROSS[1] - 0.1, -0.68, -0.44), 0.07, matte("#3a3430"), 7),
        hamper.turned(z=80).moved(2 * MIDDLE, 0.08, -0.68),
    ]
    return room, fittings


def _parcel(size: tuple[float, float, float], colour: str) -> Shape:
    """Taped and labelled, standing on z = 0."""
    width, depth, height = size
    tape = box((0.18 * width, depth + 0.004, height + 0.004), matte("#e8d9a8"))
    label = box(
        (0.26 * width, depth + 0.004, 0.3 * height), matte("#fffaf0"), (0.29 * width, 0, 0.1 * height)
    )
    return (box(size, matte(colour)) + tape + label).moved(z=height / 2)


def parcel(spec: CarSpec) -> Cabin:
    """Bare tin and grey plastic, a shelf of delivery notes, a cup of coffee, and the day's load behind."""
    grey, tin, blue = matte("#8b929c"), matte("#dcdcd4"), matte("#4a72a8")
    room = Room(grey, PAINT, blue, blue, tin, matte("#45484f"), DARK, 1.4, 1.36, screen=0.8, has_bonnet=False)
    face, dark = Face("#1c2026", "#d8f0c0", "#ffb347", DARK), matte("#555b66")
    load = [
        ((0.6, 0.5, 0.5), "#b98a55", 4, (-0.2, -0.85, -1.0)),
        ((0.4, 0.4, 0.22), "#cfa36b", -12, (-0.28, -0.85, -0.5)),
        ((0.5, 0.6, 0.62), "#a87a48", -5, (0.95, -0.9, -1.0)),
        ((0.3, 0.3, 0.22), "#c9503a", 20, (1.04, -0.8, -0.38)),
        ((0.5, 0.45, 0.42), "#cfa36b", 8, (0.38, -1.1, -1.0)),
        ((0.36, 0.3, 0.24), "#b98a55", 25, (0.72, 0.1, -0.82)),
        ((0.11, 0.08, 0.05), "#cfa36b", -20, (0.72, 0.8, -0.335)),
    ]
    parcels = [_parcel(size, colour).turned(z=turn).moved(*at) for size, colour, turn, at in load]
    panel = hull(
        [(x, y, z) for x, z in ((HALF, -0.42), (HALF - 0.2, 0.31)) for y in (-1.4, -0.4)], tin, 0.012
    )
    notes = [
        (
            plate(0.05, 0.055, matte(colour))
            + line([(-0.015, 0), (-0.004, -0.012), (0.016, 0.014)], 0.004, blue, (0, -0.001, 0))
        )
        .turned(y=tilt)
        .moved(x, ON_FASCIA, -0.39)
        for x, tilt, colour in ((-0.46, 8, "#ffe66b"), (-0.39, -6, "#ffb0c8"), (0.66, 5, "#ffe66b"))
    ]
    cup = lathe([(0.022, 0), (0.03, 0.07)], matte("#fffaf0"), 10) + lathe(
        [(0.032, 0.07), (0.027, 0.082)], DARK, 10
    )
    cup += lathe([(0.026, 0.02), (0.03, 0.05)], matte("#b98a55"), 10)
    fittings: list[Shape | Node] = [
        dashboard(grey, dark),
        *(
            tube([(x, 0.98, -0.37), (x + 0.16, 0.98, -0.325), (x + 0.42, 0.98, -0.315)], 0.005, DARK, 4)
            for x in (-0.45, 0.3)
        ),
        join([*parcels, *notes, panel.mirrored().moved(MIDDLE), cup.moved(0.52, 0.68, -0.42)]),
        block((-0.2, 0.2), (0.705, 0.84), (-0.46, -0.258), dark, 0.025),
        block((0.3, 1.2), (0.63, FASCIA), (-0.44, -0.42), dark, 0.008),
        *(vent((x, ON_FASCIA, -0.375), 0.09, 0.045, tin) for x in (0.38, 1.12)),
        gauge(SPEED, (0, 0.7, -0.333), 0.06, face),
        rev_counter(spec, (-0.13, 0.7, -0.345), 0.042, face),
        readout("cockpit_speed", (0.125, 0.695, -0.308), 0.062, 0.03, "#d8f0c0"),
        readout("cockpit_gear", (0.125, 0.695, -0.358), 0.026, 0.036, "#ffb347"),
        readout("cockpit_charge", (-0.125, 0.695, -0.284), 0.06, 0.01),
        steering(wheel(hoop(RIM, 0.01, DARK), spoke(0.022, 0.012, dark), (108, 252), dark, blue), HUB, RIM),
        gear_lever(ball(0.024, DARK, sides=8), DARK),
    ]
    return room, fittings


def liner(spec: CarSpec) -> Cabin:
    """Burr walnut and ivory, a clock, a lever on the column, and a hat on the seat."""
    walnut, ivory, navy = Material("gloss", "#7e4522"), matte("#efe6d0"), matte("#33415f")
    room = Room(
        navy, ivory, walnut, ivory, matte("#d9d0bc"), matte("#2a3148"), CHROME, 1.9, 1.35, has_bench=True
    )
    brass = Material("gloss", "#dba944")
    face = Face("#ece2c6", "#3a2a1c", "#1f3a6e", brass)
    burrs = [
        disc(0.006 + 0.005 * (at % 3), matte("#63341a"), (x, 0.7115, -0.405 + 0.028 * np.sin(at * 2.4)), 6)
        for at, x in enumerate(np.linspace(ACROSS[0] + 0.05, ACROSS[1] - 0.05, 34))
    ]
    inlay = [plate(1.8, 0.003, brass, (MIDDLE, 0.711, z)) for z in (-0.358, -0.455)]
    hands = line([(-0.012, 0.01), (0, 0), (0.019, 0.016)], 0.003, DARK, (0, -0.005, 0))
    hours = join(plate(0.002, 0.007, DARK, (0, -0.002, 0.026)).turned(y=30 * hour) for hour in range(12))
    clock = cylinder((0, 0.001, 0), (0, 0.02, 0), 0.039, brass, 16) + disc(0.033, glow(face.ground), sides=16)
    shift = tube([(0.02, 0.57, -0.37), (0.14, 0.56, -0.35), (0.25, 0.53, -0.3)], 0.005, CHROME, 5)
    shift += cylinder((0.25, 0.53, -0.3), (0.285, 0.52, -0.283), (0.008, 0.012), ivory)
    felt = matte("#6b6257")
    hat = lathe([(0.17, 0), (0.1, 0.012), (0.09, 0.1), (0.05, 0.115)], felt, 12)
    hat += lathe([(0.103, 0.012), (0.099, 0.04)], DARK, 12)
    rim = hoop(RIM, 0.009, ivory) + hoop(0.1, 0.004, CHROME, 100, 260, 20, 4)
    fittings: list[Shape | Node] = [
        dashboard(navy, ivory),
        block(ACROSS, (0.712, 0.78), (-0.47, -0.345), walnut, 0.006),
        binnacle(0.23, walnut, -0.245),
        join(
            [
                *burrs,
                *inlay,
                shift,
                hat.moved(2 * MIDDLE, 0.1, -0.81),
                (clock + hands + hours).moved(0.42, 0.7, -0.39),
            ]
        ),
        *(knob((x, 0.712, -0.43), 0.01, ivory) for x in (0.33, 0.36, 0.48, 0.51)),
        *(round_vent((x, 0.706, -0.405), 0.027, CHROME) for x in (-0.44, 0.62, 1.16)),
        gauge(SPEED, (-0.105, 0.7, -0.338), 0.055, face),
        rev_counter(spec, (0.105, 0.7, -0.338), 0.055, face),
        readout("cockpit_speed", (0, 0.69, -0.298), 0.058, 0.028, "#ffe2a0"),
        readout("cockpit_gear", (0, 0.69, -0.342), 0.024, 0.034, "#ffe2a0"),
        readout("cockpit_charge", (0, 0.695, -0.269), 0.08, 0.009),
        steering(wheel(rim, spoke(0.014, 0.008, ivory), (100, 260), brass, navy), HUB, RIM),
        block((MIDDLE - 0.1, MIDDLE + 0.1), (-0.25, 0.2), (-0.76, -0.6), ivory, 0.03),
    ]
    return room, fittings


def hauler(spec: CarSpec) -> Cabin:
    """A square steel dashboard, a blanket on the seat, a two-way radio, a boost gauge and a paper fir."""
    olive, steel, rust = matte("#5d6448"), matte("#aeb2b0"), matte("#b5532f")
    room = Room(
        olive,
        PAINT,
        matte("#d9b36c"),
        rust,
        matte("#cfc8b2"),
        matte("#3a3a38"),
        CHROME,
        0.62,
        0.56,
        screen=0.8,
    )
    face, green = Face("#1b1d1a", "#f0e8c8", "#ff5a26", steel), matte("#3f9a55")
    fir = join(
        flat([(-wide, z), (wide, z), (0, z + 0.03)], green)
        for wide, z in ((0.02, 0), (0.016, 0.016), (0.011, 0.03))
    )
    fir = fir.turned(y=8).moved(0.29, 0.63, 0.14) + cylinder(
        (0.298, 0.63, 0.2), (0.29, 0.63, 0.24), 0.001, steel, 3
    )
    radio = box((0.17, 0.1, 0.05), DARK, (0, 0.05, 0), 0.006) + figures("19", (-0.045, -0.002, 0), 0.022, RED)
    radio += knob((0.015, 0, 0), 0.011, CHROME) + knob((0.055, 0, 0), 0.011, CHROME)
    turns = np.linspace(0, 1, 25)
    cord = np.column_stack(
        [
            0.5 + 0.1 * turns + 0.007 * np.cos(38 * turns),
            0.68 + 0.007 * np.sin(38 * turns),
            -0.39 - 0.08 * np.sin(np.pi * turns),
        ]
    )
    blanket = [
        block((2 * MIDDLE + x, 2 * MIDDLE + x + 0.06), (-0.19, 0.36), (-0.86, -0.8), matte(colour))
        for x, colour in zip(np.arange(-0.18, 0.17, 0.06), ("#2f7f86", "#efe3c8", "#f6c437") * 2, strict=True)
    ]
    fittings: list[Shape | Node] = [
        dashboard(olive, PAINT),
        block(ACROSS, (-0.66, -0.6), (0.16, 0.32), room.lining),
        block((HALF - 0.3, HALF), (-0.66, -0.6), (-0.42, 0.16), room.lining).mirrored().moved(MIDDLE),
        block((-0.27, 0.27), (0.706, 0.86), (-0.46, -0.265), steel, 0.006),
        block((-0.29, 0.29), (0.68, 0.84), (-0.267, -0.25), olive, 0.007),
        block((0.66, 1.1), (ON_FASCIA, FASCIA), (-0.46, -0.385), PAINT, 0.005),
        join([fir, radio.moved(0.42, 0.68, -0.375), tube(cord, 0.003, DARK, 3), *blanket]),
        box((0.035, 0.02, 0.05), DARK, (0.6, 0.69, -0.375), 0.008)
        + knob((0.88, ON_FASCIA, -0.405), 0.011, CHROME),
        vent((-0.43, ON_FASCIA, -0.395), 0.12, 0.06, steel),
        cylinder((-0.38, 0.72, -0.3), (-0.38, 0.8, -0.32), 0.036, DARK, 10)
        + small_dial((-0.38, 0.715, -0.3), 0.028, face, 55),
        *(small_dial((x, 0.7, -0.305), 0.019, face, turn) for x, turn in ((-0.225, -40), (0.225, 20))),
        gauge(SPEED, (-0.1, 0.7, -0.34), 0.056, face),
        rev_counter(spec, (0.1, 0.7, -0.34), 0.056, face),
        readout("cockpit_speed", (0, 0.69, -0.303), 0.056, 0.027, "#f0e8c8"),
        readout("cockpit_gear", (0, 0.69, -0.346), 0.026, 0.036, "#ff8a66"),
        readout("cockpit_charge", (0, 0.695, -0.277), 0.08, 0.009),
        steering(
            wheel(
                hoop(RIM, 0.0135, matte("#4a3a2c")),
                spoke(0.012, 0.012, steel),
                (75, 135, 225, 285),
                olive,
                steel,
            ),
            HUB,
            RIM,
        ),
        gear_lever(ball(0.032, DARK, sides=8)),
        tube([(0.45, 0.5, -0.76), (0.47, 0.47, -0.62)], 0.007, CHROME, 5)
        + ball(0.02, matte("#f6c437"), (0.47, 0.47, -0.61), 6),
    ]
    return room, fittings
