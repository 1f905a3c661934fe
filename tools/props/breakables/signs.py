"""Road signs, with invented pictograms."""

import numpy as np

from tools.modelling import Node, Shape, box, glow, join, matte, prism
from tools.props.breakables.parts import disc, flat, stroke
from tools.props.common import DARK, GREY, NOTHING, PALE, RED, WOOD, pole, prop

_HEIGHT = 2.3  # m, of a board's middle
_YELLOW, _WHITE = glow("#e8b830"), glow("#e4e0d6")
_FACE, _MARK = -0.07, -0.085  # y


def _sign(outline: np.ndarray, face: Shape, marks: list[Shape], rim=DARK) -> Node:
    board = prism(outline, "y", -0.055, -0.03, GREY, 0)
    front = board.face_areas[:, 1] < -1e-9
    board = board.keeping(~front) + board.keeping(front).painted(rim)
    stem = pole(0, 0.03, _HEIGHT + 0.3, 0.06, GREY, 3)
    far = face + face.inside_out().painted(GREY)
    return prop(join([board, face, *marks]).moved(z=_HEIGHT) + stem, far.moved(z=_HEIGHT) + stem, stem)


def _warning(*marks: Shape) -> Node:
    return _sign(disc(0.78, 4), flat(disc(0.7, 4), _FACE, _YELLOW), list(marks))


def sign_bend() -> Node:
    road = [(-0.1, -0.42), (-0.12, -0.24), (0.1, -0.12), (0.12, -0.02), (-0.04, 0.1), (-0.04, 0.24)]
    return _warning(
        stroke(road, 0.11, _MARK, DARK), flat([(-0.2, 0.22), (0.12, 0.22), (-0.03, 0.48)], _MARK, DARK)
    )


def sign_deer() -> Node:
    """A leaping deer."""
    body = [
        (-0.42, -0.24),
        (-0.22, -0.14),
        (0.08, -0.08),
        (0.24, -0.1),
        (0.3, -0.22),
        (0.33, -0.06),
        (0.2, 0.02),
    ]
    body += [
        (0.23, 0.13),
        (0.36, 0.13),
        (0.2, 0.25),
        (0.09, 0.09),
        (-0.18, 0.04),
        (-0.3, 0.1),
        (-0.27, -0.08),
    ]
    antlers = ([(0.19, 0.22), (0.08, 0.33), (0.0, 0.46)], [(0.1, 0.3), (0.14, 0.43)])
    return _warning(flat(body, _MARK, DARK), *(stroke(each, 0.035, _MARK, DARK) for each in antlers))


def sign_rocks() -> Node:
    cliff = [(-0.36, -0.24), (0.02, -0.24), (-0.1, -0.04), (-0.08, 0.1), (-0.18, 0.36), (-0.36, 0.2)]
    stones = ((0.06, 0.04, 0.28), (0.08, 0.14, 0.08), (0.11, 0.24, -0.15))
    return _warning(
        flat(cliff, _MARK, DARK), *(flat(disc(radius, 5, x, z), _MARK, DARK) for radius, x, z in stones)
    )


def sign_slide() -> Node:
    """A car that stands askew at the end of its tracks."""
    car = [
        (-0.25, -0.08),
        (0.25, -0.08),
        (0.25, 0.06),
        (0.18, 0.08),
        (0.13, 0.22),
        (-0.13, 0.22),
        (-0.18, 0.08),
        (-0.25, 0.06),
    ]
    window = flat([(-0.12, 0.08), (0.12, 0.08), (0.09, 0.18), (-0.09, 0.18)], _MARK - 0.012, _YELLOW)
    tracks = [
        [(x, -0.02 - x / 4), (x - 0.07, -0.14), (x + 0.05, -0.28), (x - 0.02, -0.42)] for x in (-0.12, 0.14)
    ]
    askew = (flat(car, _MARK, DARK) + window).turned(y=16).moved(z=0.16)
    return _warning(askew, *(stroke(each, 0.05, _MARK, DARK) for each in tracks))


def sign_limit() -> Node:
    """A snail in a red ring."""
    turns = np.linspace(0, 9.2, 13)
    shell = np.column_stack([np.sin(turns), np.cos(turns)]) * (0.02 + 0.018 * turns)[:, None] + (-0.05, 0.07)
    foot = [
        (-0.33, -0.2),
        (0.22, -0.2),
        (0.31, -0.04),
        (0.29, 0.04),
        (0.21, 0.03),
        (0.15, -0.12),
        (-0.2, -0.13),
    ]
    feelers = [stroke([(0.25, 0.02), (x, 0.18)], 0.025, _MARK, DARK) for x in (0.22, 0.33)]
    marks = [stroke(shell, 0.06, _MARK, DARK), flat(foot, _MARK, DARK), *feelers]
    return _sign(disc(0.58, 12), flat(disc(0.45, 12), _FACE, _WHITE), marks, RED)


def signpost() -> Node:
    """Wooden, with a finger for each of three ways."""
    finger = prism(
        [(0.08, -0.11), (0.95, -0.11), (1.12, 0), (0.95, 0.11), (0.08, 0.11)], "y", -0.025, 0.025, PALE, 0
    )
    words = join(
        stroke([(x, 0), (x + length, 0)], 0.07, -0.032, matte("#4a3428"))
        for x, length in ((0.18, 0.3), (0.53, 0.16), (0.78, 0.12))
    )
    finger += words + words.scaled(1, -1, 1)
    fingers = [finger.turned(z=turn).moved(z=z) for turn, z in ((8, 2.35), (170, 2.08), (-35, 1.8))]
    post = box((0.14, 0.14, 3), WOOD, (0, 0, 1.1))
    return prop(post + join(fingers), NOTHING, post)


BUILDS = (sign_bend, sign_deer, sign_rocks, sign_slide, sign_limit, signpost)
