"""Birds and the train. Each faces +Y, and the shader moves it."""

from tools.modelling import PAINT, Node, Shape, box, glow, join
from tools.props.buildings import pane
from tools.props.common import DARK, NOTHING, PALE, WINDOW, prop


def bird() -> Node:
    points = [(0, 0.45, 0), (0, -0.5, 0), (0.55, 0.25, 0.12), (0.5, -0.12, 0.12), (1.25, -0.25, 0)]
    wing = Shape.of(points, [(0, 1, 3), (0, 3, 2), (2, 3, 4)], PAINT, 180)
    return prop((wing + wing.inside_out()).mirrored(), NOTHING, NOTHING)


def train() -> Node:
    shell = box((3, 17, 3.1), PALE, (0, 0, 1.85), 0.3) + box((2.4, 18, 0.5), DARK, (0, 0, 0.25))
    side = join(pane(x, 2.25, 1.7, 1.05, -1.52, WINDOW["white"]) for x in range(-6, 7, 2))
    side += pane(0, 1.15, 16, 0.3, -1.52, glow("#30e0f0"))
    carriage = shell + side.turned(z=90) + side.turned(z=-90)
    lamp = pane(0, 1.3, 2, 0.35, -8.52, glow("#fff4d8")).turned(z=180).moved(y=36)
    return prop(join(carriage.moved(y=18 * at) for at in range(-2, 3)) + lamp, NOTHING, NOTHING)


BUILDS = (bird, train)
