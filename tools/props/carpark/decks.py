"""What stands on a car park's decks, and at its entrance."""

import numpy as np

from tools.modelling import PAINT, Material, Node, Shape, box, glow, hull, join, matte, prism, sheet, tube
from tools.props.buildings import pane
from tools.props.carpark.faces import (
    CONCRETE,
    STEEL,
    WHITE,
    YELLOW,
    all_sides,
    both_sides,
    cuboid,
    letter_p,
    open_below,
    upright,
)
from tools.props.common import DARK, NEON, NOTHING, PALE, RED, WINDOW, pole, prop, shaded

_GLASS, _TYRE = matte("#2c4050"), matte("#22222a")
Outline = list[tuple[float, float]]


def _car(body: Outline, cabin: Outline, half: float = 0.88) -> Node:
    """From the side, with the nose at +Y. The cabin's outline is its foot and its roof, back to front."""
    (tail, _), (nose, _), top = min(body), max(body), max(z for _, z in (*body, *cabin))
    shell = shaded(open_below(prism(body, "x", -half, half, PAINT, crease=20)), 0.2, 0.8, 0.55)
    widths = half - 0.04, half - 0.2, half - 0.2, half - 0.04
    corners = [(side * width, y, z) for (y, z), width in zip(cabin, widths, strict=True) for side in (-1, 1)]
    glass = open_below(hull(corners, _GLASS))
    is_roof = glass.corners[:, :, 2].min(axis=1) > cabin[1][1] - 0.1
    glass = glass.keeping(~is_roof) + glass.keeping(is_roof).painted(PAINT)
    turns = np.arange(6) * np.pi / 3
    disc = np.column_stack([np.full(6, half + 0.02), 0.37 * np.cos(turns), 0.32 + 0.37 * np.sin(turns)])
    wheel = Shape.of(disc, [(0, 1, 2), (0, 2, 3), (0, 3, 4), (0, 4, 5)], _TYRE)
    wheel += pane(0, 0.32, 0.3, 0.3, -half - 0.04, STEEL).turned(z=90)
    wheels = (wheel.moved(y=tail + 0.85) + wheel.moved(y=nose - 0.85)).mirrored()
    lamps = pane(0.58, 0.68, 0.42, 0.16, tail - 0.02, RED) + pane(
        0.58, 0.58, 0.42, 0.15, -nose - 0.02, PALE
    ).turned(z=180)
    under = cuboid((2 * half - 0.1, nose - tail - 0.7, 0.3), _TYRE, 0, (nose + tail) / 2)
    solid = cuboid((2 * half, nose - tail, top), PAINT, 0, (nose + tail) / 2)
    far = cuboid((2 * half, nose - tail, cabin[0][1]), PAINT, 0, (nose + tail) / 2) + glass
    return prop(join([shell, glass, wheels, lamps.mirrored(), upright(under)]), far, solid)


def parked_saloon() -> Node:
    body = [(-2.2, 0.25), (2.2, 0.25), (2.2, 0.7), (1.0, 0.92), (-2.2, 0.92)]
    return _car(body, [(-1.55, 0.92), (-1.0, 1.42), (0.35, 1.42), (1.0, 0.92)])


def parked_hatchback() -> Node:
    body = [(-1.85, 0.25), (1.85, 0.25), (1.85, 0.7), (1.0, 0.95), (-1.85, 0.95)]
    return _car(body, [(-1.85, 0.95), (-1.55, 1.52), (0.25, 1.52), (1.0, 0.95)], 0.84)


def parked_van() -> Node:
    body = [(-2.35, 0.25), (2.35, 0.25), (2.35, 0.85), (1.7, 1.2), (0.3, 1.2), (0.3, 2.05), (-2.35, 2.05)]
    return _car(body, [(0.3, 1.2), (0.3, 1.98), (1.1, 1.95), (1.7, 1.2)], 0.95)


def pillar() -> Node:
    """1.2 m square. The game paints its level's number on the coloured band."""

    def length(low: float, high: float, material: Material) -> Shape:
        return upright(cuboid((1.2, 1.2, high - low), material, foot=low))

    stripe = sheet([[(-0.6, -0.615, z), (0.6, -0.615, z + 0.5)] for z in (0.2, 0.65)], DARK)
    band, shaft = length(1.4, 3.7, PAINT), length(3.7, 6.5, CONCRETE)
    whole = length(0, 6.5, CONCRETE)
    return prop(
        join([length(0, 1.4, YELLOW), all_sides(stripe), band, shaft]), length(0, 3.7, PAINT) + shaft, whole
    )


def light_mast() -> Node:
    head = box((1.9, 0.6, 0.22), DARK, (0, 0, 8.6)) + box((1.7, 0.5, 0.2), glow("#e4fff0"), (0, 0, 8.42))
    mast = pole(0, 0, 8.5, 0.14, STEEL).moved(z=0.8)
    return prop(mast + head.moved(z=0.8), mast, NOTHING)


def hanging_sign() -> Node:
    """It hangs from its origin."""
    rods = upright(box((0.08, 0.08, 0.9), DARK, (2.6, 0, -0.45))).mirrored()
    arrow = Shape.of([(-0.45, 0, 0), (0.45, 0, 0), (0, 0, 0.45)], [(0, 1, 2)], WHITE) + pane(
        0, -0.17, 0.3, 0.36, 0, WHITE
    )
    face = pane(0.55, -1.4, 5.2, 0.95, -0.11, NEON) + letter_p(-1.4, 0.95, -0.11).moved(x=-2.65)
    face += join(arrow.moved(x, -0.14, -1.45) for x in (-0.9, 0.55, 2))
    return prop(box((6.5, 0.2, 1.15), DARK, (0, 0, -1.4)) + rods + both_sides(face), NOTHING, NOTHING)


def trolley() -> Node:
    rim = [(-0.3, -0.45, 1), (0.3, -0.45, 1), (0.24, 0.5, 0.92), (-0.24, 0.5, 0.92)]
    base = [(-0.26, -0.35, 0.5), (0.26, -0.35, 0.5), (0.2, 0.42, 0.58), (-0.2, 0.42, 0.58)]
    basket = hull([*rim, *base], matte("#c4ccd4"))
    basket = basket.keeping(basket.corners[:, :, 2].min(axis=1) < 0.9)
    leg = [(0.27, -0.62, 1.08), (0.27, -0.25, 0.45), (0.27, -0.45, 0.04), (0.22, 0.45, 0.04)]
    handle = tube([(-0.3, -0.62, 1.08), (0.3, -0.62, 1.08)], 0.045, RED, 3)
    inside = basket.inside_out().painted(STEEL)
    return prop(join([basket, inside, tube(leg, 0.035, DARK, 3).mirrored(), handle]), NOTHING)


def ticket_machine() -> Node:
    front = pane(0, 1.35, 0.5, 0.3, -0.27, glow("#9cf0c8")) + pane(0, 0.95, 0.4, 0.1, -0.27, DARK)
    sign = box((0.06, 0.06, 0.5), DARK, (0, 0, 1.95)) + both_sides(letter_p(2.45, 0.65, -0.02))
    body = cuboid((0.8, 0.5, 1.7), YELLOW)
    return prop((body + front + sign).turned(z=90), NOTHING, body.turned(z=90))


def barrier_arm() -> Node:
    """Lowered, and 4 m long along Y."""
    arm = join(box((0.12, 0.8, 0.16), RED if at % 2 else PALE, (0, 0.8 * at - 1.6, 1)) for at in range(5))
    return prop(arm + cuboid((0.4, 0.4, 1.2), YELLOW, 0, -2), NOTHING)


def entrance() -> Node:
    """A canopy over a road up to 18 m wide, between two booths with their barriers raised."""
    booth = cuboid((3, 5, 1.2), PAINT, 13.5, foot=-0.2) + cuboid(
        (2.9, 4.9, 1.6), WINDOW["white"], 13.5, foot=1
    )
    booth += box((3.6, 5.6, 0.3), PALE, (13.5, 0, 2.75)) + cuboid((0.8, 0.8, 7), CONCRETE, 13.5)
    arm = join(box((0.2, 0.2, 1), RED if at % 2 else PALE, (0, 0, at + 0.5)) for at in range(5))
    arm = arm.turned(y=-22).moved(11.6, -3.2, 1) + cuboid((0.6, 0.6, 1.3), YELLOW, 11.7, -3.2)
    roof = box((31, 8, 1.3), PAINT, (0, 0, 7.4)) + box((31.4, 8.4, 0.25), PALE, (0, 0, 8.1))
    lights = join(box((0.5, 6, 0.1), WHITE, (x, 0, 6.72)) for x in (-8, -2.7, 2.7, 8))
    stripes = join(pane(x + 0.5, 6.2, 1, 0.4, -3, YELLOW if x % 2 else DARK) for x in range(-9, 9))
    face = letter_p(8.6, 3.6, -4.3) + join(
        pane(x, 7.4, 0.8, 0.8, -4.05, glow("#50f090")) for x in (-8, -5, 5, 8)
    )
    face += stripes + stripes.inside_out() + pane(0, 8.6, 3.6, 3.6, -4.25, DARK).inside_out()
    return prop(
        join([(booth + arm).mirrored(), roof, lights, both_sides(face)]),
        booth.mirrored() + roof,
        booth.mirrored(),
    )


BUILDS = (
    parked_saloon,
    parked_hatchback,
    parked_van,
    pillar,
    light_mast,
    hanging_sign,
    trolley,
    ticket_machine,
    barrier_arm,
    entrance,
)
