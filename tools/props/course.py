"""The pieces of the courses for walkers and hover craft. None is solid: the track gives each its own body."""

from tools.modelling import PAINT, Node, ball, box, cylinder, glow, join, lathe, matte, prism
from tools.props.common import DARK, GREY, NOTHING, PALE, pole, prop
from tools.props.details import both_ways, hazard, rod
from tools.props.signs.brands import HEXMO, banner

_WARNING = matte("#f8c232")


def hurdle() -> Node:
    """One bay, 3 m wide and 1 m high."""
    bar = join(
        box((0.75, 0.14, 0.3), PALE if at % 2 else PAINT, (0.75 * at - 1.125, 0, 0.85)) for at in range(4)
    )
    rail = box((2.9, 0.08, 0.12), PALE, (0, 0, 0.42))
    stand = box((0.12, 0.18, 1.2), DARK, (1.4, 0, 0.42)) + box((0.12, 0.9, 0.14), DARK, (1.4, 0, 0.03))
    return prop(bar + rail + stand.mirrored(), bar, NOTHING)


def sweeper() -> Node:
    """One metre each way, round its centre. The track stretches it along X."""
    colours = (_WARNING, DARK)
    bar = join(
        cylinder((at / 14 - 0.48, 0, 0), (at / 14 - 0.48 + 1 / 14, 0, 0), 0.5, colours[at % 2], 8)
        for at in range(13)
    ).moved(x=0.0157)
    return prop(bar + cylinder((0.464, 0, 0), (0.5, 0, 0), 0.56, glow("#ff6a4a"), 8).mirrored())


def pivot() -> Node:
    hub = lathe([(1.0, -0.3), (1.0, 0.12), (0.6, 0.2), (0.6, 1.0), (0.35, 1.12)], PAINT, 12)
    return prop(hub + ball(0.2, glow("#ffe2a8"), (0, 0, 1.12), 6), None, NOTHING)


def gate() -> Node:
    """A sliding door: one metre each way, round its centre."""
    slants = [
        prism([(x, -0.2), (x + 0.08, -0.2), (x + 0.18, 0.2), (x + 0.1, 0.2)], "y", -0.44, 0.44, DARK)
        for x in (-0.41, -0.25, -0.09, 0.07, 0.23)
    ]
    panel = box((0.94, 0.7, 0.94), GREY) + box((0.94, 0.8, 0.4), _WARNING) + join(slants)
    frame = box((1, 1, 0.06), DARK, (0, 0, 0.47)) + box((1, 1, 0.06), DARK, (0, 0, -0.47))
    return prop(panel + frame + box((0.035, 0.96, 0.88), glow("#ff6a4a"), (0.4825, 0, 0)).mirrored())


def gate_frame() -> Node:
    """16 m wide, and high enough for a camera to pass under."""
    post = box((0.6, 0.8, 9), PAINT, (8, 0, 3.5), 0.08) + box((0.3, 0.3, 0.4), glow("#ffe2a8"), (8, 0, 8.2))
    marks = hazard((7.76, 8.24), (0.2, 1.8), -0.4).mirrored() + banner(HEXMO, 5.4, 1).moved(0, -0.3, 7.75)
    brace = rod((8, 0, 6.2), (6.4, 0, 7.4), 0.12, DARK, 4).mirrored()
    frame = post.mirrored() + box((16, 0.5, 0.5), DARK, (0, 0, 7.5), 0.06)
    return prop(frame, None, NOTHING, trim=both_ways(marks) + brace)


def buoy() -> Node:
    body = lathe([(0.7, -0.3), (1.15, 0.1), (1.15, 0.55), (0.75, 0.8), (0.25, 3.6)], PAINT, 10)
    belt = lathe([(0.62, 1.7), (0.5, 2.4)], PALE, 10)
    return prop(body + belt + ball(0.36, glow("#fff2c8"), (0, 0, 3.9), 6), body, NOTHING)


def floater() -> Node:
    """One of a line of floats that runs along X."""
    shape = lathe([(0.14, -0.62), (0.4, -0.36), (0.4, 0.36), (0.14, 0.62)], PAINT, 6, "x").moved(z=0.12)
    return prop(shape, None, NOTHING)


def marker() -> Node:
    """The edge of a way over water."""
    body = lathe([(0.35, -0.2), (0.55, 0.15), (0.12, 0.9)], PAINT, 6)
    light = box((0.24, 0.24, 0.3), glow("#fff2c8"), (0, 0, 1.6))
    return prop(body + pole(0, 0, 1.5, 0.06, PALE, 3) + light, body + light, NOTHING)


BUILDS = (hurdle, sweeper, pivot, gate, gate_frame, buoy, floater, marker)
