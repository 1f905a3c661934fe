"""The desert's sights."""

import numpy as np

from tools.modelling import Material, Node, Shape, ball, box, glow, hull, join, lathe, matte, prism
from tools.props.buildings import gabled, roof_tiles, windows
from tools.props.common import DARK, PALE, RED, WINDOW, WOOD, lump, pole, prop, shaded, standing
from tools.props.details import (
    STEEL,
    banded,
    bed,
    block_of,
    both_ways,
    circle,
    cutout,
    disc,
    door,
    faces,
    ladder,
    patch,
    planks,
    railing,
    ring_of,
    rod,
    rods,
    round_about,
    shell,
    spoked,
    square,
    streaks,
    strut,
    truss,
    two_sided,
    window,
    wrapped,
)
from tools.props.signs.letters import text

_TIN, _BLEACHED, _TEAL = matte("#9c8478"), matte("#b89870"), matte("#21a0a0")


def water_tower() -> Node:
    legs = join(
        strut((4 * x, 4 * y, -2), (2.6 * x, 2.6 * y, 14), 0.25, WOOD) for x in (-1, 1) for y in (-1, 1)
    )
    cross = strut((-3.7, -3.7, 2), (2.7, -2.7, 13), 0.12, WOOD).mirrored()
    tank = banded(lathe([(4.4, 14), (4.4, 20)], matte("#21a0a0"), 12), PALE, (16.2, 17.8)) + lathe(
        [(4.9, 20), (0, 22.6)], RED, 12
    )
    staves = ring_of(
        planks((-1.1, 1.1), (14, 16.2), -4.25, _TEAL, 0.75, True)
        + streaks((-1.1, 1.1), 19.9, -4.25, _TEAL, 2, 2, (1, 0.3, 0.1)),
        12,
    )
    trim = [
        staves + both_ways(wrapped(text("DRY CREEK", 1.15, RED).moved(z=17), 4.46)),
        *(shell([(4.5, z), (4.5, z + 0.14)], DARK, 12) for z in (14.7, 15.9, 18.6)),
        lathe([(5.4, 13.8), (5.4, 14)], WOOD, 12) + railing(circle(5.3, 14), WOOD, 3),
        ladder((0, -5.4, 0), (0, -5.4, 14), WOOD) + rod((0, 0, -1), (0, 0, 14), 0.3, STEEL, 6),
    ]
    return prop(
        join([legs, tank, *(cross.turned(z=90 * turn) for turn in range(4))]), None, legs, trim=join(trim)
    )


def _shed(width: float, length: float, eaves: float, ridge: float, walls: Material) -> tuple[Shape, Shape]:
    """Of rusty corrugated iron: its body and its trim."""

    def wall(half: float, y: float) -> Shape:
        return planks((-half, half), (-1, eaves), y, walls, 0.9, True) + streaks(
            (-half, half), eaves, y, walls, 4, 2.4
        )

    sheets = round_about(width, length, wall) + roof_tiles(width, length, eaves, ridge, matte("#a85c3c"), 1.5)
    return gabled(width, length, eaves, ridge, walls, _TIN), sheets


def headframe() -> Node:
    """Its winding wheels turn."""
    iron = matte("#7c3c2c")
    tower = truss(square(2.8, -2), square(1.8, 20), 6, 0.26, iron)
    stays = truss([(15, -2.4, -2), (15, 2.4, -2)], [(1.8, -1.8, 20), (1.8, 1.8, 20)], 7, 0.28, iron)
    deck = box((6, 5, 0.3), WOOD, (0, 0, 20))
    house, sheets = (part.turned(z=90).moved(22) for part in _shed(8, 11, 4.5, 7, _TIN))
    heap = shaded(lump(6, matte("#a88468"), 16, 3).scaled(1.2, 1, 0.6), -1, 3, 0.7).moved(-11, 3)
    tub = hull([*square(0.7, 0.5, 0.45), *square(1, 1.5, 0.7)], iron) + lump(0.7, DARK, 8, 1).moved(z=1.4)
    tub += both_ways(disc(0.5, 0.35, 0.3, -0.55, DARK, 6).mirrored())
    trim = [
        sheets
        + windows(11, 8, 2.6, 3.5, frame=WOOD, light="amber").moved(22)
        + rod((26, 2, 4), (26, 2, 15), 0.5, DARK, 6),
        railing([*square(2.9, 20.1, 2.4), (-2.9, -2.4, 20.1)], iron),
        *(
            rods([(-2.4, y, 0), (-2.4, y, 22.6), (1.3, y, 24.7), (19, y, 5.5)], 0.06, DARK)
            for y in (-0.8, 0.8)
        ),
        box((8, 0.15, 1.7), _BLEACHED, (0, -2.7, 9)) + text("LUCKY 7", 1.1, DARK).moved(0, -2.81, 9),
        tub.moved(-4, -5)
        + tub.moved(-6.4, -5)
        + join(box((18, 0.08, 0.1), DARK, (-4, y, 0.05)) for y in (-5.5, -4.5)),
    ]
    wheels = join(spoked(2.4, 6, 0.16, DARK).moved(0, y, 22.6) for y in (-0.8, 0.8))
    shaft = block_of((-2.7, 2.7), (-2.7, 2.7), (-2, 1.4), WOOD)
    body = deck + house + heap + shaft
    plain = shell([(2.6, 0), (1.8, 20)], iron, 4) + strut((15, 0, -2), (1.8, 0, 20), 0.7, iron)
    feet = join(strut((15, y, -2), (11, 0.93 * y, 4.7), 0.3, iron) for y in (-2.4, 2.4))
    return prop(body + tower + stays, body + plain, house + heap + shaft + feet, wheels, join(trim))


def ghost_town() -> Node:
    """A row of false fronts along X."""
    shops = [
        ("SALOON", 10, 8, "#b06a48"),
        ("BANK", 7, 6.2, "#c8b08c"),
        ("HOTEL", 9, 9, "#7c9488"),
        ("STORE", 8, 5.8, "#a8845c"),
    ]
    bodies, trim, left = [], [], -19.0
    for at, (name, width, height, colour) in enumerate(shops):
        paint, half = matte(colour), width / 2
        crest = [
            (-half, -2),
            (half, -2),
            (half, height - 1),
            (half / 2, height - 1),
            (half / 2.6, height),
            (-half / 2.6, height),
            (-half / 2, height - 1),
            (-half, height - 1),
        ]
        room, sheets = _shed(width - 0.6, 9, height - 3.2, height - 1.6, _BLEACHED)
        porch = box((width, 2.6, 0.14), _TIN).turned(x=12, y=4 * (at == 3)).moved(0, -6.5, 3.1)
        front = [
            planks((-half, half), (0, height - 1), -5.2, paint, 0.42, dark=0.5),
            box((0.66 * width, 0.1, 1.15), PALE, (0, -5.3, height - 1.5)),
            text(name, 0.8, WOOD, widest=0.58 * width).moved(0, -5.39, height - 1.5),
            patch((-0.7, 0.7), (0.3, 2.6), -5.27, DARK)
            + planks((-0.7, 0.7), (0.9, 1.9), -5.27, WOOD, 0.35, True),
            window(0.6 * half, 1.7, -5.2, (1.3, 1.3), WOOD, light="amber").mirrored(),
            join(
                box((1.9, 0.06, 0.22), _BLEACHED).turned(y=tilt).moved(0.6 * half, -5.4, 1.7)
                for tilt in (-28, 20)
            ),
            block_of((-half, half), (-7.8, -5.2), (-1, 0.3), WOOD),
            *(
                rod((x, -7.6, 0), (x, -7.6, 2.9), 0.1, WOOD, 4)
                for x in np.linspace(0.2 - half, half - 0.2, 4)
            ),
            *(window(x, 4.9, -5.2, frame=WOOD, shutters=_TIN) for x in (-3, 0, 3) if height > 7),
        ]
        bodies.append((room + prism(crest, "y", -5.2, -4.5, paint) + porch).moved(left + half))
        trim.append((sheets + join(front)).moved(left + half))
        left += width + 1.3
    trim.append(spoked(0.7, 6, 0.06, WOOD).turned(x=-15).moved(-8.4, -7.9, 0.65))
    return prop(join(bodies), None, block_of((-19, 19), (-5.2, 4.5), (-2, 5), WOOD), trim=join(trim))


def wind_pump() -> Node:
    """Its rotor turns."""
    tower = truss(square(1.7, -1), square(0.2, 13), 6, 0.09, STEEL)
    blades = [
        two_sided(
            faces(
                [(-0.14, 0, 0.8), (0.14, 0.1, 0.8), (0.42, 0.2, 2.7), (-0.42, 0, 2.7)],
                RED if at % 4 == 0 else PALE,
            )
        ).turned(y=22.5 * at)
        for at in range(16)
    ]
    rotor = (join(blades) + spoked(1.7, 4, 0.04, DARK)).moved(0, -0.9, 13.4)
    vane = rod((0, -1, 13.4), (0, 3, 13.4), 0.1, DARK) + prism(
        [(2, 13.4), (4.4, 12.5), (3.9, 13.4), (4.4, 14.3)], "x", -0.03, 0.03, RED
    )
    tank = lathe([(2.2, -1), (2.2, 1.3), (2.05, 1.3), (2.05, 1)], _TIN, 12).moved(4.6)
    trim = lathe([(2.06, 1), (2.06, 1.1)], matte("#58b8b8"), 12).moved(4.6) + rods(
        [(0, 0, 13), (0, 0, 1.8), (3.2, 0, 1.7)], 0.07, DARK
    )
    trim += box((1.8, 1.8, 0.1), WOOD, (0, 0, 10.4)) + ring_of(
        streaks((-0.55, 0.55), 1.3, -2.12, _TIN, 2, 1), 12
    ).moved(4.6)
    legs = join(
        strut(low, high, 0.1, STEEL) for low, high in zip(square(1.7, -1), square(0.2, 13), strict=True)
    )
    return prop(tower + vane + tank, legs + vane + tank, legs + tank, rotor, trim)


def diner() -> Node:
    chrome, pink = matte("#d4d8e0"), glow("#ff5a8c")
    outline = [(-8, -2.6), (-6.6, -4), (6.6, -4), (8, -2.6), (8, 4), (-8, 4)]
    car = banded(banded(prism(outline, "z", -2, 3.6, chrome), _TEAL, (0.3, 1.2)), WINDOW["warm"], (1.5, 2.9))
    roof = hull(
        [
            (x * grown, y * grown, z)
            for x, y in outline
            for grown, z in ((1.08, 3.6), (1.08, 3.9), (0.85, 4.5))
        ],
        RED,
    )
    shield = [(-3.4, 8), (2.6, 7.4), (3.8, 11.2), (-2.8, 10.6)]
    face = text("EAT", 1.9, glow("#fff0c0"), 0.15).moved(0, -0.3, 9.4) + cutout(
        [(-2.4, 7), (1, 7), (1, 7.4), (2.4, 6.7), (1, 6), (1, 6.4), (-2.4, 6.4)], pink, -0.3
    )
    sign = (
        prism(shield, "y", -0.25, 0.25, _TEAL) + box((5.4, 0.5, 1.6), DARK, (0, 0, 6.7)) + both_ways(face)
    ).turned(z=90)
    post = pole(0, 0, 8, 0.25, PALE)
    pump = (
        box((0.8, 0.6, 1.7), RED, (0, 0, 0.85))
        + ball(0.3, glow("#fff4e0"), (0, 0, 2), 6)
        + patch((-0.25, 0.25), (1, 1.5), -0.33, PALE)
    )
    pumps = pump.moved(-12, -5) + pump.moved(-14.4, -5)
    trim = [
        both_ways(
            join(patch((x - 0.09, x + 0.09), (1.5, 2.9), -4.04, chrome) for x in np.linspace(-6.5, 6.5, 11))
        ),
        door(0, -4.05, RED, (1.3, 2.6))
        + patch((-6.6, 6.6), (3.15, 3.3), -4.04, pink)
        + box((3, 1.6, 0.15), chrome, (0, -4.8, 3)),
        join(
            patch((x, x + 0.4), (0.35 + 0.4 * (at % 2), 0.75 + 0.4 * (at % 2)), -4.03, PALE)
            for at, x in enumerate(np.arange(-6.4, 6.2, 0.4))
        ),
        box((1.4, 1.4, 1), STEEL, (4, 2, 4.8)),
    ]
    name = box((8.4, 0.2, 2), DARK, (0, -1, 5.5)) + text("DINER", 1.4, pink, 0.2).moved(0, -1.15, 5.5)
    body = join([car, roof, name, pumps, (sign + post).moved(12, -6)])
    return prop(body, None, car + pumps + post.moved(12, -6), trim=join(trim))


def hoodoos() -> Node:
    """Soft rock in layers, which hard caps have kept from wearing away."""
    layers = [matte(colour) for colour in ("#c4603e", "#d47c50", "#c86a44", "#dc9464")]
    spires = [bed(0, (15, 11), (-3, 3), layers[0], 1, 0.72) + bed(0, (10.5, 7.5), (3, 6), layers[1], 2, 0.8)]
    feet = list(spires)
    for at, (x, y, height) in enumerate(((0, 0, 27), (-7.5, 2, 19), (7, -2, 15), (4, 7, 22), (-9, -8, 9))):
        random = np.random.default_rng(at)
        radii = np.array([5, 3.7, 3.5, 2.6, 2.9, 1.9]) * random.uniform(0.85, 1.15, 6) * (height / 24) ** 0.5
        levels = [-3, *(np.linspace(0.28, 1, 6) + random.uniform(-0.04, 0.04, 6)) * height]
        beds = [
            bed(
                np.sin(step + at) / 2,
                (radius, 0.8 * radius),
                levels[step : step + 2],
                layers[step % 4],
                9 * at + step,
                0.8,
            )
            for step, radius in enumerate(radii)
        ]
        cap = bed(0.4, (2.1 * radii[-1], 1.5 * radii[-1]), (-0.4, 0.9), matte("#9c5c44"), at, 0.8)
        cap = cap.turned(y=9).moved(z=levels[-1])
        spires.append((join(beds) + cap).turned(z=50 * at).moved(x, y))
        feet.append(join(beds[:2]).turned(z=50 * at).moved(x, y))
    return prop(standing(shaded(join(spires), 0, 12, 0.75)), None, join(feet))


BUILDS = (water_tower, headframe, ghost_town, wind_pump, diner, hoodoos)
