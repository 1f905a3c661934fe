"""What is heavy: tyres and their racks, the lift with a project on it, an engine, drums and bottles."""

import numpy as np

from tools.modelling import Material, Shape, box, cylinder, glow, hull, join, lathe, matte, tube
from tools.props.details import circle, disc, hazard, patch, rod, rods, shell, wrapped
from tools.props.signs.brands import Brand, logo
from tools.workshop.kit import (
    BLACK,
    BLUE,
    CHROME,
    CREAM,
    GREEN,
    IRON,
    ORANGE,
    RED,
    RUBBER,
    STEEL,
    WHITE,
    YELLOW,
    lamp,
    slab,
    steps,
)

_TYRE = 0.33  # m


def tyre(stripe: Material | None = None) -> Shape:
    """Lying round the origin."""
    outside = shell(
        [(0.21, -0.11), (0.3, -0.115), (_TYRE, -0.07), (_TYRE, 0.07), (0.3, 0.115), (0.21, 0.11)], RUBBER, 12
    )
    inside = lathe([(0.21, -0.06), (0.21, 0.06)], matte("#141318"), 12)
    return join(
        [
            outside,
            inside,
            *([shell([(_TYRE + 0.004, -0.012), (_TYRE + 0.004, 0.012)], stripe, 12)] if stripe else []),
        ]
    )


def rim(material: Material, spokes: int) -> Shape:
    """It faces -Y."""
    arms = [
        patch((-0.1 / spokes - 0.008, 0.1 / spokes + 0.008), (0, 0.22), -0.11, material).turned(
            y=360 * at / spokes
        )
        for at in range(spokes)
    ]
    lip = rods(circle(0.225, 0.11, 12), 0.022, material).turned(x=90)
    return join([*arms, lip, disc(0, 0, 0.225, -0.07, BLACK, 12), disc(0, 0, 0.055, -0.12, CHROME, 6)])


def wheel(material: Material, spokes: int) -> Shape:
    return tyre().turned(x=90) + rim(material, spokes)


def tyre_stack(count: int, seed: int) -> Shape:
    shifts = np.random.default_rng(seed).normal(0, 0.025, (count, 2))
    return join(
        tyre(CREAM if at == count - 1 else None).moved(*shifts[at], 0.115 + 0.23 * at) for at in range(count)
    )


def tyre_rack(length: float, seed: int) -> Shape:
    half, random = length / 2, np.random.default_rng(seed)
    parts = [
        slab((x - 0.035, x + 0.035), (y, y + 0.06), (0, 2.75), ORANGE)
        for x in (-half, half)
        for y in (0.12, 0.7)
    ]
    for z in (0.18, 1.08, 1.98):
        parts += [slab((-half, half), (y, y + 0.05), (z - 0.04, z + 0.04), ORANGE) for y in (0.2, 0.66)]
        for at, x in enumerate(np.arange(0.2 - half, half - 0.15, 0.265)):
            if random.random() > 0.13:
                stripe = (YELLOW, RED, None, CREAM, BLUE)[(at // 4 + round(3 * z) + seed) % 5]
                parts.append(tyre(stripe).turned(y=90 + random.normal(0, 2.5)).moved(x, -0.45, z + 0.27))
    return join(parts)


def _project() -> Shape:
    """An old coupe, half in primer, with its front wheels off. It lies along Y, with its sills at 0."""
    paint, primer = matte("#58a8b8"), matte("#a8a4a4")
    sections = (
        (-2, 0.66, 0.2, 0.55),
        (-1.7, 0.8, 0.05, 0.64),
        (0.7, 0.82, 0, 0.64),
        (1.75, 0.76, 0.08, 0.54),
        (2, 0.6, 0.2, 0.44),
    )
    body = hull([(side * x, y, z) for y, x, *up in sections for z in up for side in (-1, 1)], paint, 0.05, 40)
    body = body.painted(primer, box((2, 1.4, 2), primer, (0, 1.45, 0)))
    for y in (-1.2, 1.25):
        body -= cylinder((0.5, y, 0.1), (1, y, 0.1), 0.4, BLACK, 14).mirrored()
    cabin = [(-1.5, 0.7, 0.66), (0.7, 0.74, 0.66), (-0.8, 0.56, 1.08), (0.2, 0.58, 1.1)]
    pillars = rods(
        [(x, y, z) for y, x, z in (cabin[0], cabin[2], cabin[3], cabin[1])], 0.04, paint, 4
    ).mirrored()
    parts = [
        body,
        hull([(side * x, y, z) for y, x, z in cabin for side in (-1, 1)], matte("#28343f")),
        pillars,
    ]
    parts += [
        box((1.2, 1.08, 0.06), CREAM, (0, -0.3, 1.11), 0.02),
        box((1.3, 3.6, 0.06), BLACK, (0, 0, -0.04)),
    ]
    parts += [wheel(CHROME, 5).turned(z=90).moved(0.74, -1.2, -0.02).mirrored()]
    parts += [cylinder((0.6, 1.25, 0), (0.72, 1.25, 0), 0.17, CHROME, 10).mirrored()]
    parts += [box((1.5, 0.1, 0.08), CHROME, (0, y, 0.2), 0.02) for y in (-2.07, 2.07)]
    parts += [
        patch((0.3, 0.62), (0.38, 0.5), -2.056, RED).mirrored(),
        patch((-0.2, 0.2), (0.33, 0.47), -2.056, CREAM),
    ]
    face = disc(0.48, 0.36, 0.09, -2.056, CREAM).mirrored() + patch(
        (-0.33, 0.33), (0.28, 0.44), -2.056, BLACK
    )
    return join([*parts, face.turned(z=180)])


def lift() -> Shape:
    """With two posts. What it carries lies along Y."""
    post = join(
        [
            box((0.3, 0.36, 3.7), RED, (1.4, 0, 1.85), 0.02),
            box((0.6, 0.7, 0.04), IRON, (1.4, 0, 0.02)),
            box((0.2, 0.42, 0.6), IRON, (1.2, 0, 1.95)),
            hazard((-0.45, 0.45), (-0.13, 0.13), -0.14).turned(y=90).moved(1.4, 0, 0.55),
            *(rod((1.2, 0, 1.72), (0.55, y, 1.72), 0.07, YELLOW, 4) for y in (-0.8, 0.8)),
        ]
    )
    light = box((0.5, 0.08, 0.08), glow("#e8f4ff"), (0, -0.6, 1.66)) + lamp((0, -0.6, 1.4), "#d8ecff", 2.2)
    top = box((3.1, 0.2, 0.16), RED, (0, 0, 3.7)) + lamp((-1.2, -1.5, 4.6), WHITE, 9, (0.3, 0.3, -1), 2)
    pan = lathe([(0.24, 0), (0.3, 0.12)], BLACK, 10).moved(0.1, 0.9) + box(
        (0.45, 1.0, 0.07), RED, (-0.3, -0.9, 0.08), 0.02
    )
    return post.mirrored() + top + light + pan + _project().turned(z=180).moved(z=1.85)


def engine_on_a_stand() -> Shape:
    bank = box((0.2, 0.62, 0.3), STEEL, (0, 0, 0.24)) + box((0.19, 0.6, 0.08), RED, (0, 0, 0.42), 0.025)
    pipes = [
        tube([(0.1, y, 0.28), (0.26, y, 0.26), (0.36, y / 3, 0.05)], 0.025, matte("#b88860"), 5)
        for y in (-0.2, -0.07, 0.07, 0.2)
    ]
    trumpets = [
        lathe([(0.03, 0.3), (0.03, 0.5), (0.055, 0.56)], CHROME, 6).moved(0.06, y)
        for y in (-0.2, -0.07, 0.07, 0.2)
    ]
    block = (
        box((0.36, 0.66, 0.36), IRON, (0, 0, -0.04), 0.04)
        + join([join([bank, *pipes]).turned(y=40), *trumpets]).mirrored()
    )
    pulleys = [
        cylinder((x, -0.33, z), (x, -0.39, z), size, CHROME)
        for x, z, size in ((0, -0.08, 0.09), (0.15, 0.14, 0.06))
    ]
    frame = rods([(0, -0.55, 0.06), (0, 0.5, 0.06), (0, 0.5, 0.9), (0, 0.3, 0.9)], 0.045, YELLOW, 4)
    return (
        join([block, *pulleys]).moved(z=0.9)
        + frame
        + rod((-0.45, 0.5, 0.06), (0.45, 0.5, 0.06), 0.045, YELLOW, 4)
    )


def drum(brand: Brand) -> Shape:
    heights = 0, 0.27, 0.3, 0.33, 0.57, 0.6, 0.63, 0.9
    body = lathe(
        [(0.31 if z in (0.3, 0.6) else 0.29, z) for z in heights], matte(brand.ground), 12, crease=40
    )
    mark = wrapped(logo(brand, 0.2, matte(brand.accent)).moved(z=0.45), 0.305)
    return body + mark + cylinder((0.15, 0, 0.9), (0.15, 0, 0.93), 0.04, CHROME, 6)


def compressor() -> Shape:
    tank = lathe(
        [(0.05, -0.62), (0.2, -0.56), (0.27, -0.42), (0.27, 0.42), (0.2, 0.56), (0.05, 0.62)], BLUE, 10, "x"
    )
    motor = cylinder((-0.4, 0, 0.42), (-0.05, 0, 0.42), 0.14, IRON) + box(
        (0.26, 0.24, 0.34), STEEL, (0.22, 0, 0.44)
    )
    feet = [cylinder((x, -0.3, -0.28), (x, 0.3, -0.28), 0.1, RUBBER) for x in (-0.38, 0.38)]
    return join([tank, motor, *feet, disc(0.22, 0.46, 0.06, -0.13, CREAM)]).moved(0, -0.45, 0.38)


def hose(material: Material) -> Shape:
    """Coiled on a hook."""
    turns = np.linspace(0, 6 * np.pi, 31)
    return tube(
        np.column_stack(
            [0.24 * np.sin(turns), -0.04 - turns / 150, (0.3 + turns / 200) * (np.cos(turns) - 1)]
        ),
        0.02,
        material,
        4,
    )


def bottles() -> Shape:
    profile = [(0.12, 0), (0.12, 1.2), (0.09, 1.32), (0.03, 1.38), (0.03, 1.5)]
    pair = [
        lathe(profile, each, 8).scaled(1, 1, tall).moved(x, -0.3)
        for x, each, tall in ((-0.14, GREEN, 1), (0.14, RED, 0.8))
    ]
    return join([*pair, slab((-0.28, 0.28), (0, 0.44), (0.8, 0.84), IRON)])


def extinguisher() -> Shape:
    body = lathe([(0.09, 0), (0.09, 0.45), (0.03, 0.53)], RED, 8) + shell(
        [(0.093, 0.18), (0.093, 0.32)], CREAM
    )
    return (body + box((0.16, 0.04, 0.08), BLACK, (0.03, 0, 0.57))).moved(y=-0.12)


def jack() -> Shape:
    body = box((0.3, 0.75, 0.13), RED, (0, 0, 0.1), 0.02) + cylinder(
        (0, -0.28, 0.16), (0, -0.28, 0.24), 0.07, BLACK
    )
    wheels = [cylinder((-0.19, y, 0.05), (0.19, y, 0.05), 0.05, BLACK, 6) for y in steps((-0.3, 0.3), 1)]
    return join([body, *wheels, rod((0, 0.33, 0.14), (0, 0.7, 1.1), 0.02, CHROME, 4)])


def cone() -> Shape:
    band = shell([(0.093, 0.3), (0.068, 0.42)], CREAM)
    return (
        lathe([(0.15, 0.02), (0.03, 0.6)], ORANGE, 8) + band + box((0.38, 0.38, 0.04), ORANGE, (0, 0, 0.02))
    )
