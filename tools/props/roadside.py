"""What stands along a road. Each faces the traffic, which comes from -Y; a lamp's arm reaches along +X."""

from tools.modelling import PAINT, Node, box, cylinder, glow, join, lathe, matte, prism, tube
from tools.props.common import DARK, GREY, NOTHING, PALE, RED, pole, prop
from tools.props.details import disc, planks
from tools.props.signs.brands import HEXMO, logo


def post() -> Node:
    return prop(
        pole(0, 0, 0.95, 0.075, PALE, 3) + cylinder((0, 0, 0.7), (0, 0, 0.86), 0.075, RED, 3),
        NOTHING,
    )


def lamp() -> Node:
    mast = pole(0, 0, 7, 0.13, DARK)
    arm = tube([(0, 0, 6.9), (0.6, 0, 7.8), (2.6, 0, 8.05)], 0.07, DARK, 3)
    light = box((1.1, 0.4, 0.16), glow("#ffe2a8"), (2.6, 0, 7.93))
    return prop(mast + arm + light, pole(0, 0, 8, 0.15, DARK, 3) + light, mast)


def chevron() -> Node:
    """It points to the right."""
    board = box((1.7, 0.06, 1.1), PAINT, (0, 0, 1.95))
    arrow = prism(
        [(-0.5, 0.42), (-0.05, 0.42), (0.5, 0), (-0.05, -0.42), (-0.5, -0.42), (0.05, 0)],
        "y",
        -0.06,
        -0.05,
        glow("#f4f0e6"),
    )
    arrow = arrow.keeping(arrow.face_areas[:, 1] < 0).moved(z=1.95)
    return prop(
        board + arrow + pole(0, 0.08, 1.6, 0.06, GREY, 3), board + arrow, pole(0, 0.08, 2, 0.08, GREY, 3)
    )


def chevron_left() -> Node:
    return prop(*(child.shape.scaled(-1, 1, 1) for child in chevron().children))


def cone() -> Node:
    """One metre each way, round its centre."""
    body = lathe([(0.38, -0.44), (0.26, -0.08), (0.18, 0.18), (0.07, 0.5)], matte("#ff6a1e"), 8)
    body = body.painted(PALE, box((2, 2, 0.26), PALE, (0, 0, 0.05)))
    return prop(body + box((0.95, 0.95, 0.07), matte("#e2561a"), (0, 0, -0.465)))


def crate() -> Node:
    batten = matte("#a8783f")
    edges = [box((0.12, 0.12, 1), batten, (x, y, 0)) for x in (-0.44, 0.44) for y in (-0.44, 0.44)]
    frame = join(edges)
    return prop(
        box((0.95, 0.95, 0.95), matte("#d6a865"))
        + frame
        + frame.turned(x=90).scaled(0.995)
        + frame.turned(y=90).scaled(0.99)
    )


def deck() -> Node:
    """A see-saw's plank or a platform, with warning stripes at its ends."""
    slab = box((1, 1, 1), matte("#d9d4cb"))
    for step, y in enumerate((0.47, 0.41, 0.35)):
        colour = DARK if step == 1 else matte("#f4b62c")
        slab = slab.painted(
            colour, box((2, 0.06, 2), colour, (0, y, 0)) + box((2, 0.06, 2), colour, (0, -y, 0))
        )
    boards = planks((-0.47, 0.47), (-0.32, 0.32), 0, matte("#c8a070"), 0.04).turned(x=-90).moved(z=0.48)
    mark = logo(HEXMO, 0.24, PALE).turned(x=-90).moved(z=0.53) + disc(
        0, 0, 0.16, 0, matte("#3aa6a0"), 12
    ).turned(x=-90).moved(z=0.52)
    return prop(slab + boards + mark)


BUILDS = (post, lamp, chevron, chevron_left, cone, crate, deck)
