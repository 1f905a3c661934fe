"""The cabins of the sport cars."""

from game.config.car import CarSpec
from tools.cabins.cars.saloon import (
    ACROSS,
    FASCIA,
    HUB,
    MIDDLE,
    ON_FASCIA,
    Cabin,
    Room,
    binnacle,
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
    disc,
    flat,
    gauge,
    knob,
    plate,
    readout,
    rev_counter,
    round_vent,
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
    join,
    lathe,
    matte,
    metal,
    tube,
)


def coupe(spec: CarSpec) -> Cabin:
    """Slate blue and tan leather, twin dials, and a cassette deck."""
    slate, tan, cream = matte("#56658c"), matte("#cf9558"), matte("#efe3c8")
    room, face, alloy = (
        Room(slate, tan, cream, tan, cream, matte("#4a4660"), has_bench=True),
        Face(),
        matte("#b9bfcc"),
    )
    stack = [
        block((0.27, 0.53), (0.69, 0.8), (-0.76, -0.325), matte("#3c4666"), 0.015),
        *(vent((x, 0.688, -0.356), 0.1, 0.036, alloy) for x in (0.343, 0.457)),
        box((0.21, 0.01, 0.05), alloy, (0.4, 0.69, -0.41)),
        plate(0.11, 0.014, glow("#ffb347"), (0.4, 0.684, -0.4)),
        plate(0.11, 0.008, DARK, (0.4, 0.684, -0.421)),
        *(knob((x, 0.685, -0.41), 0.011, DARK) for x in (0.32, 0.48)),
        switches((0.4, 0.69, -0.47), ("#ffb347", "#7dffb0", "#f0402f", "#7dffb0"), 0.045),
    ]
    rim = hoop(RIM, 0.0125, matte("#35384a")) + hoop(RIM, 0.0135, PAINT, -4, 4)
    fittings: list[Shape | Node] = [
        dashboard(slate, tan),
        binnacle(0.2, matte("#3c4666")),
        join(stack),
        block(ACROSS, (ON_FASCIA, FASCIA), (-0.465, -0.425), tan),
        block(ACROSS, (ON_FASCIA - 0.002, FASCIA), (-0.425, -0.419), PAINT),
        *(vent((x, ON_FASCIA, -0.385), 0.11, 0.042, alloy) for x in (-0.42, 0.68, 1.15)),
        rev_counter(spec, (-0.103, 0.7, -0.335), 0.058, face),
        gauge(SPEED, (0.103, 0.7, -0.335), 0.058, face),
        readout("cockpit_charge", (0, 0.697, -0.262), 0.1, 0.012),
        readout("cockpit_speed", (0, 0.69, -0.297), 0.062, 0.03),
        readout("cockpit_gear", (0, 0.69, -0.344), 0.03, 0.04, "#ffb347"),
        steering(wheel(rim, spoke(0.018, 0.011, alloy), (92, 180, 268), DARK, PAINT), HUB, RIM),
        gear_lever(ball(0.026, tan, sides=8)),
    ]
    return room, fittings


def hatch(spec: CarSpec) -> Cabin:
    """A painted dashboard, one big white dial, round vents and a chequered band."""
    petrol, ivory, coral = matte("#2f7f86"), matte("#f2ecdc"), matte("#ef6f55")
    room = Room(petrol, PAINT, ivory, petrol, ivory, matte("#39505a"), DARK, 1.35, 1.15, has_bench=True)
    face = Face("#dcd6c2", "#23242e", "#e0301e")
    squares = [
        plate(
            0.022,
            0.022,
            (ivory, DARK)[(column + row) % 2],
            (0.62 + 0.022 * column, 0.717, -0.402 - 0.022 * row),
        )
        for column in range(20)
        for row in range(2)
    ]
    pods = [
        cylinder((x, 0.7, z), (x, 0.86, z - 0.06), (size, size * 0.8), petrol, 16)
        for x, z, size in ((0, -0.318, 0.092), (0.375, -0.305, 0.056))
    ]
    stem = tube([(0.56, 0.7, -0.44), (0.555, 0.69, -0.34), (0.545, 0.68, -0.3)], 0.003, matte("#5f9a4c"), 4)
    petals = join(disc(0.009, ivory, (0, 0, 0.015), 6).turned(y=60 * turn) for turn in range(6))
    daisy = (petals + disc(0.009, glow("#ffc629"), (0, -0.002, 0), 8)).moved(0.545, 0.675, -0.295)
    rim = hoop(RIM, 0.0115, ivory)
    fittings: list[Shape | Node] = [
        dashboard(petrol, ivory),
        block(ACROSS, (0.718, 0.78), (-0.475, -0.365), PAINT, 0.02),
        join(
            [
                *squares,
                *pods,
                stem,
                daisy,
                cylinder((0.56, 0.7, -0.46), (0.56, 0.7, -0.39), (0.007, 0.014), CHROME),
            ]
        ),
        *(round_vent((x, 0.712, -0.41), 0.03, ivory) for x in (-0.44, 0.4, 0.48, 1.16)),
        *(knob((x, 0.718, -0.42), 0.013, coral) for x in (-0.34, -0.3)),
        rev_counter(spec, (0, 0.695, -0.318), 0.076, face),
        gauge(SPEED, (0.375, 0.695, -0.305), 0.046, face),
        readout("cockpit_speed", (0.127, 0.7, -0.362), 0.06, 0.03, "#ffe9bd"),
        readout("cockpit_gear", (-0.12, 0.7, -0.358), 0.03, 0.04, "#ff8a66"),
        readout("cockpit_charge", (0.122, 0.7, -0.33), 0.05, 0.011),
        steering(wheel(rim, spoke(0.02, 0.012, ivory), (100, 260), ivory, coral), HUB, RIM),
        gear_lever(ball(0.026, coral, sides=8)),
    ]
    return room, fittings


def muscle(spec: CarSpec) -> Cabin:
    """Oxblood vinyl, walnut and chrome, with dice under the mirror."""
    oxblood, walnut, cream = matte("#93333c"), Material("gloss", "#b06f35"), matte("#ecdcb8")
    room = Room(
        oxblood, oxblood, cream, cream, matte("#c9b48e"), matte("#52242e"), CHROME, 1.6, 0.7, has_bench=True
    )
    face = Face("#14261f", "#a8f0c8", "#ff5a36")
    grain = [
        plate(1.8, 0.003, matte("#8a5024"), (MIDDLE, 0.7195, z)) for z in (-0.39, -0.402, -0.428, -0.447)
    ]
    pips = join(disc(0.003, DARK, (at, -0.0135, at), 6) for at in (-0.006, 0, 0.006))
    die = box((0.026, 0.026, 0.026), cream, bevel=0.004) + pips + pips.turned(z=-90)
    dice = [
        die.turned(y=tilt, z=turn).moved(x, 0.63, z)
        + cylinder((0.29, 0.63, 0.24), (x, 0.63, z), 0.001, cream, 3)
        for x, z, tilt, turn in ((0.274, 0.19, 20, 10), (0.305, 0.175, -25, -15))
    ]
    radio = box((0.2, 0.02, 0.05), CHROME, (0.5, 0.718, -0.415), 0.008) + plate(
        0.11, 0.016, glow("#a8f0c8"), (0.5, 0.707, -0.407)
    )
    radio += join(
        box((0.016, 0.012, 0.01), cream, (0.5 + 0.022 * step, 0.706, -0.427)) for step in range(-2, 3)
    )
    drilled = spoke(0.015, 0.012, CHROME) + join(
        disc(0.006, DARK, (0, -0.001, z), 8) for z in (0.065, 0.095, 0.125)
    )
    fittings: list[Shape | Node] = [
        dashboard(oxblood, oxblood),
        block(ACROSS, (0.72, FASCIA), (-0.465, -0.375), walnut),
        *(cylinder((ACROSS[0], 0.718, z), (ACROSS[1], 0.718, z), 0.004, CHROME, 4) for z in (-0.375, -0.465)),
        block((-0.33, 0.33), (0.712, 0.85), (-0.46, -0.275), walnut, 0.008),
        block((-0.35, 0.35), (0.685, 0.8), (-0.275, -0.252), oxblood, 0.011),
        join([*grain, *dice, radio]),
        *(knob((x, 0.708, -0.415), 0.011, DARK) for x in (0.422, 0.578)),
        *(round_vent((x, 0.712, -0.42), 0.028, CHROME) for x in (-0.45, 0.72, 1.16)),
        gauge(SPEED, (-0.092, 0.7, -0.348), 0.056, face),
        rev_counter(spec, (0.092, 0.7, -0.348), 0.056, face),
        readout("cockpit_speed", (-0.092, 0.692, -0.384), 0.044, 0.02, "#a8f0c8"),
        readout("cockpit_gear", (0, 0.7, -0.345), 0.022, 0.032, "#ffb347"),
        readout("cockpit_charge", (0, 0.7, -0.293), 0.07, 0.011),
        *(knob((x, 0.712, -0.31), 0.012, CHROME) for x in (-0.29, -0.25, 0.25, 0.29)),
        steering(wheel(hoop(RIM, 0.01, walnut), drilled, (95, 180, 265), CHROME, RED), HUB, RIM),
        gear_lever(ball(0.028, cream, sides=8)),
    ]
    return room, fittings


def rally(spec: CarSpec) -> Cabin:
    """A bare white shell with a cage, a bank of switches, pace notes and a spare wheel."""
    flock, white, gold, red = matte("#666b80"), matte("#e6e6e2"), matte("#f6c437"), matte("#d8342c")
    room = Room(flock, white, PAINT, matte("#2f4f9e"), white, matte("#b9bcc4"), white, cage=PAINT)
    face, panel = Face("#e0b52e", "#1c1d24", "#d8241c", DARK), matte("#8a90a0")
    notes = [box((0.17, 0.01, 0.13), matte("#a9743f")), plate(0.15, 0.11, matte("#fffaf0"), (0, -0.006, 0))]
    for row, length in enumerate((0.09, 0.06, 0.1, 0.07)):
        notes.append(
            plate(length, 0.005, matte("#3a56a8"), (length / 2 - 0.035, -0.007, 0.035 - 0.022 * row))
        )
        notes.append(
            flat([(-0.008, -0.005), (0.008, -0.005), (0, 0.007)], red, (-0.055, -0.007, 0.035 - 0.022 * row))
        )
    extinguisher = lathe([(0.05, 0), (0.05, 0.24), (0.015, 0.29)], red, 8, "y").moved(0.75, 0.4, -0.94)
    rim = hoop(RIM, 0.014, matte("#3f414d")) + hoop(RIM, 0.015, gold, -5, 5)
    fittings: list[Shape | Node] = [
        dashboard(flock, white),
        block((-0.19, 0.19), (0.705, 0.8), (-0.46, -0.262), panel, 0.012),
        block((0.29, 0.53), (0.68, 0.8), (-0.6, -0.33), matte("#b9bcc4"), 0.008),
        switches(
            (0.41, 0.679, -0.36), ("#7dffb0", "#7dffb0", "#ffb347", "#5ab8ff", "#f0402f", "#ffb347"), 0.035
        ),
        *(
            knob((0.335 + 0.05 * at, 0.68, -0.415), 0.015, each)
            for at, each in enumerate((red, DARK, DARK, gold))
        ),
        join(notes).turned(y=6).moved(0.68, 0.71, -0.4),
        block((-0.5, -0.3), (ON_FASCIA, FASCIA), (-0.44, -0.38), PAINT),
        switches((-0.4, ON_FASCIA, -0.41), ("#ffe9bd", "#ffe9bd", "#5ab8ff"), 0.05),
        rev_counter(spec, (-0.088, 0.7, -0.342), 0.06, face),
        readout("cockpit_gear", (0.022, 0.695, -0.33), 0.046, 0.066, "#ff5040"),
        readout("cockpit_speed", (0.103, 0.695, -0.315), 0.074, 0.036, "#ffe9bd"),
        gauge(SPEED, (0.108, 0.7, -0.378), 0.028, Face(bezel=DARK)),
        readout("cockpit_charge", (0.045, 0.695, -0.275), 0.11, 0.012),
        steering(wheel(rim, spoke(0.02, 0.01, metal("#d8b34a")), (90, 180, 270), DARK, red), HUB, RIM),
        gear_lever(cylinder((0, 0, 0), (0, 0, 0.1), 0.018, DARK)),
        tube([(0.28, 0.3, -0.76), (0.28, 0.34, -0.5), (0.28, 0.33, -0.36)], (0.01, 0.01, 0.017), gold, 6),
        spare_wheel(gold, red).turned(x=-35).moved(MIDDLE, -1.1, -0.68) + extinguisher,
    ]
    return room, fittings
