"""Spectators, birds and the train. Each faces +Y, and the shader moves it."""

import numpy as np

from tools.modelling import PAINT, Node, Shape, box, glow, join, lathe, matte
from tools.props.buildings import pane
from tools.props.common import DARK, NOTHING, PALE, WINDOW, prop

_SKIN = matte("#e0a884")


def spectator() -> Node:
    """The hands are the only points further than 0.3 m from the middle, which is how the game finds them."""
    leg = lathe([(0.085, -0.05), (0.13, 0.92)], matte("#34405e"), 4, crease=180).moved(0.11)
    leg = leg.keeping(np.ptp(leg.corners[:, :, 2], axis=1) > 0.01)
    body = lathe([(0.22, 0.82), (0.27, 1.38), (0, 1.5)], PAINT, 6, crease=180).scaled(1, 0.7, 1)
    head = lathe([(0, 1.42), (0.125, 1.53), (0.14, 1.68)], _SKIN, 5, crease=180)
    hair = lathe([(0.14, 1.68), (0.09, 1.78)], matte("#4a3228"), 5, crease=180)
    # The caps between the two would never be seen.
    head, hair = (each.keeping(~np.isclose(each.corners[:, :, 2], 1.68).all(axis=1)) for each in (head, hair))
    shoulder = [(0.2, 0.08, 1.4), (0.2, -0.08, 1.4), (0.2, 0, 1.2), (0.42, 0.12, 0.88)]
    arm = Shape.of(shoulder, [(0, 1, 3), (1, 2, 3), (2, 0, 3)], PAINT, 180)
    hand = lathe([(0, -0.08), (0.065, 0), (0, 0.08)], _SKIN, 3, crease=180).moved(0.42, 0.12, 0.88)
    return prop(join([(leg + arm + arm.inside_out() + hand).mirrored(), body, head, hair]), NOTHING, NOTHING)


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


BUILDS = (spectator, bird, train)
