"""The cabins of the hover craft. Each takes the body, without its canopy."""

import math

from game.config.mover import MoverSpec
from tools.cabins.driver import handlebars, steering, sticks
from tools.cabins.furniture import block, cockpit, hoop, seat, wheel
from tools.cabins.instruments import (
    CHROME,
    DARK,
    EFFORT,
    RED,
    SPEED,
    Face,
    compass,
    gauge,
    horizon,
    knob,
    line,
    mirror,
    plate,
    readout,
    round_vent,
    switches,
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
    lathe,
    loft,
    matte,
    metal,
    prism,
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


def razor(spec: MoverSpec, body: Shape) -> Node:
    """Astride, in the wind: a tank, handlebars, one small screen, and a ribbon tied to a mirror."""
    carbon, gold, lime = matte("#34363f"), metal("#d8b34a"), "#c8f060"
    face = Face("#12141c", lime, "#ff6a36", DARK)

    def shell(sections: list[tuple[float, float, float]], material: Material) -> Shape:
        """From sections of y, half width and top."""
        outline = ((1, -0.3), (1, -0.08), (0.55, 0), (-0.55, 0), (-1, -0.08), (-1, -0.3))
        return loft([[(x * half, y, top + z) for x, z in outline] for y, half, top in sections], material, 40)

    tank = shell([(0.02, 0.1, -0.7), (0.2, 0.18, -0.54), (0.5, 0.2, -0.5), (0.62, 0.12, -0.54)], PAINT)
    cap = cylinder((0, 0.36, -0.53), (0, 0.36, -0.51), 0.04, gold, 10)
    nose = shell([(0.72, 0.27, -0.37), (1.0, 0.2, -0.37), (1.7, 0.04, -0.62)], PAINT)
    tail = shell([(-1.5, 0.1, -0.48), (-0.75, 0.2, -0.46), (-0.55, 0.17, -0.72)], PAINT)
    saddle = shell([(-0.6, 0.17, -0.74), (0.1, 0.12, -0.76)], DARK)
    keel = block((-0.16, 0.16), (-1.2, 1.1), (-1.2, -0.8), carbon, 0.04)
    boards = block((0.14, 0.4), (-0.95, 0.85), (-1.24, -1.2), carbon, 0.015).mirrored()
    screen = tube(
        [(0.25, 0.74, -0.38), (0.19, 0.76, -0.23), (0.1, 0.77, -0.17), (0, 0.77, -0.16)], 0.004, carbon, 4
    )
    bars = tube(
        [(0, 0.03, -0.05), (0.09, 0.03, -0.045), (0.16, 0.005, -0.012), (0.2, 0, -0.006)], 0.01, gold, 6
    )
    bars += cylinder((0.19, 0, -0.008), (0.32, 0, 0.013), 0.015, DARK, 6) + ball(
        0.017, PAINT, (0.325, 0, 0.014), 6
    )
    bars += box((0.03, 0.04, 0.04), carbon, (0.185, 0, -0.008), 0.008) + knob(
        (0.185, -0.012, -0.004), 0.008, RED
    )
    bars += tube([(0.18, 0.03, 0), (0.22, 0.06, 0.004), (0.32, 0.055, 0.016)], 0.004, CHROME, 4)
    clamp = box((0.13, 0.05, 0.03), carbon, (0, 0.03, -0.055), 0.008)
    ribbon = line([(0, 0), (-0.03, -0.012), (-0.055, -0.006), (-0.085, -0.025)], 0.011, matte("#ff5a36"))
    fittings: Fittings = [
        join(
            [
                tank,
                cap,
                nose,
                tail,
                saddle,
                keel,
                boards,
                screen.mirrored(),
                ribbon.moved(-0.345, 0.735, -0.305),
            ]
        ),
        cylinder((0.05, 0.52, -0.36), (0.05, 0.66, -0.62), 0.018, gold, 6).mirrored(),
        console([(0.11, -0.235), (0.155, -0.27), (0.16, -0.35), (0.1, -0.42)], carbon, PAINT),
        gauge(EFFORT, (-0.085, 0.7, -0.305), 0.04, face),
        readout("cockpit_speed", (0.04, 0.695, -0.285), 0.1, 0.048, lime),
        readout("cockpit_charge", (0.04, 0.695, -0.33), 0.1, 0.013),
        readout("cockpit_legs", (0, 0.695, -0.365), 0.12, 0.012, "#6fe8ff"),
        handlebars(bars.mirrored() + clamp, (0, 0.47, -0.27), 0.26),
        *wing_mirrors((0.46, 0.72, -0.22), (0.11, 0.045), carbon, (0.25, 0.74, -0.39)),
    ]
    return cockpit(spec.seats[0].position, None, fittings, astride=True)


def tug(spec: MoverSpec, body: Shape) -> Node:
    """A wheelhouse: cream planks, a spoked wheel, brass, a bell, a tide table and a mug of tea."""
    cream, green, oak = matte("#e9e0c6"), matte("#3f6a58"), Material("gloss", "#a86a34")
    brass, half, back = Material("gloss", "#dba944"), 0.78, -0.8
    face = Face("#ece2c6", "#2a2622", "#c8301e", brass)
    posts = [
        cylinder((half, y, SILL), (half - 0.04, y + lean, 0.36), 0.028, cream, 4)
        for y, lean in ((0.45, 0), (-0.2, 0), (back, 0))
    ]
    posts.append(cylinder((0.56, 0.9, SILL), (0.56, 0.92, 0.44), 0.016, cream, 4))
    outline = [(half, back), (half, 0.45), (0.56, 0.92), (-0.56, 0.92), (-half, 0.45), (-half, back)]
    walls = prism(outline, "z", -1.25, SILL, cream).inside_out()
    walls = walls.keeping(walls.face_areas[:, 2] > -1e-6)
    rails = [tube([(x, y, z) for x, y in (*outline, outline[0])], 0.026, oak, 4) for z in (SILL, -0.8)]
    beams = [block((-half, half), (y, y + 0.05), (0.34, 0.38), oak) for y in (-0.6, -0.2, 0.2, 0.6)]
    roof = block((-half, half), (back, 0.7), (0.37, 0.4), cream)
    roof += block((-half, half), (0.7, 0.95), (0.42, 0.45), cream) + block(
        (-half, half), (0.89, 0.95), (0.39, 0.43), oak
    )
    bell = lathe([(0.045, 0), (0.03, 0.02), (0.024, 0.06), (0.005, 0.075), (0.005, 0.14)], brass, 10)
    bell += cylinder((0, 0, 0), (0.004, 0, -0.06), 0.004, cream, 4)
    mug = cylinder((0, 0, 0), (0, 0, 0.065), 0.03, matte("#f2eee2"), 10) + cylinder(
        (0, 0, 0.058), (0, 0, 0.067), 0.031, matte("#2c4478"), 10
    )
    mug += hoop(0.018, 0.005, matte("#f2eee2"), 0, 180, 45, 4).moved(0.03, 0, 0.033)
    tides = plate(0.13, 0.075, matte("#fffaf0")) + line(
        [(0.011 * at - 0.055, 0.02 * math.sin(at * 1.2)) for at in range(11)],
        0.003,
        matte("#3a56a8"),
        (0, -0.001, 0),
    )
    peg = tube(
        [(0, 0, 0.16), (0, 0, 0.175), (0, 0, 0.2), (0, 0, 0.215)], (0.007, 0.007, 0.011, 0.006), oak, 5
    )
    # Spokes in its upper half would hide the dials.
    helm = wheel(
        hoop(0.16, 0.012, oak),
        cylinder((0, 0, 0), (0, 0, 0.16), 0.008, oak, 5),
        (90, 135, 180, 225, 270),
        brass,
        oak,
    )
    helm += join(peg.turned(y=45 * turn) for turn in range(8))
    fittings: Fittings = [
        join(
            [
                walls,
                roof,
                *rails,
                *beams,
                join(posts).mirrored(),
                block((-half, half), (back, 0.9), (-1.26, -1.24), oak),
            ]
        ),
        seat(0, green, oak, headrest=False),
        console([(0.2, -0.262), (0.26, -0.31), (0.6, -0.33), (0.62, -0.6)], green, oak),
        join(
            [
                bell.moved(0.42, 0.62, 0.23),
                mug.moved(0.5, 0.745, -0.345),
                tides.turned(y=-4).moved(-0.42, 0.703, -0.39),
            ]
        ),
        gauge(SPEED, (-0.1, 0.7, -0.345), 0.046, face),
        gauge(EFFORT, (0.1, 0.7, -0.345), 0.046, face),
        readout("cockpit_speed", (0, 0.69, -0.302), 0.06, 0.03, "#ffe2a0"),
        readout("cockpit_charge", (0, 0.69, -0.338), 0.06, 0.012),
        compass((0.385, 0.7, -0.385), 0.042, face),
        readout("cockpit_legs", (0.52, 0.695, -0.385), 0.11, 0.022, "#ffb347"),
        steering(helm, (0, 0.5, -0.325), 0.16),
        mirror("cockpit_mirror", (-0.25, 0.66, 0.27), (0.18, 0.05), brass, (-0.25, 0.64, 0.36)),
    ]
    return open_cabin(spec, body, 0.0, fittings, back - 0.2, has_cab=True)
