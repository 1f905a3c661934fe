"""Shop fronts, signs and wires. A wall lies along X, and what hangs on it reaches toward -Y."""

from itertools import pairwise

import numpy as np

from tools.modelling import PAINT, Material, Node, Shape, box, glow, join, lathe, sheet, tube
from tools.props.buildings import pane
from tools.props.common import DARK, NEON, NOTHING, PALE, WINDOW, pole, prop

_WHITE = glow("#fff4e8")
# Strokes in a square of 0..2, as an alphabet that nobody can read.
_LETTERS = (
    ((0, 2, 2, 2), (1, 2, 1, 0), (0, 0, 2, 0)),
    ((0, 2, 2, 2), (2, 2, 0.6, 0), (0.4, 1.2, 1.8, 0.2)),
    ((0, 0, 0, 2), (0, 2, 2, 2), (2, 2, 2, 0), (0, 0.8, 2, 0.8)),
    ((1, 2, 0, 0), (1, 1.5, 2, 0), (0, 1.4, 2, 1.4)),
    ((0.3, 2, 0.3, 0.8), (1.7, 2, 1.7, 0.6), (1.7, 0.6, 0.7, 0)),
)


def _stroke(x0: float, z0: float, x1: float, z1: float, width: float, material: Material) -> Shape:
    """A line that faces -Y."""
    along = np.array([x1 - x0, 0, z1 - z0]) / np.hypot(x1 - x0, z1 - z0) * width / 2
    aside = np.array([-along[2], 0, along[0]])
    ends = np.subtract((x0, 0, z0), along), np.add((x1, 0, z1), along)
    return sheet([[end + side * aside for end in ends] for side in (-1, 1)], material)


def _letter(index: int, size: float, material: Material) -> Shape:
    strokes = join(_stroke(*line, 0.3, material) for line in _LETTERS[index % len(_LETTERS)])
    return strokes.moved(-1, 0, -1).scaled(size / 2)


def _outline(points: list[tuple[float, float]], width: float, material: Material) -> Shape:
    return join(_stroke(*start, *end, width, material) for start, end in pairwise([*points, points[0]]))


def _jutting(board: Shape, face: Shape, height: float) -> Shape:
    """A board with that face on both sides, turned to stand out from the wall."""
    face = face.moved(y=-0.2)
    return (board + face + face.turned(z=180)).turned(z=90).moved(0, -1.9, height)


def shops() -> Node:
    """Two shops, 20 m wide together."""
    parts, lit = [box((19.6, 0.5, 6), DARK, (0, 0, 2.4))], []
    for at, (x, light, letters) in enumerate(((-4.9, "warm", NEON), (4.9, "white", _WHITE))):
        lit += [pane(x + step, 1.85, 1.75, 2.1, -0.3, WINDOW[light]) for step in (-3.1, -1.15, 0.8)]
        lit.append(pane(x + 3, 1.45, 1.5, 2.9, -0.3, WINDOW["amber"]))
        parts += [pane(x + step, 1.15, 0.6, 0.7 + step % 0.7, -0.36, DARK) for step in (-3.3, -1.5, -0.7, 1)]
        for stripe, left in enumerate(np.arange(-4.2, 4.1, 1.2)):
            rows = [[(x + left + wide, y, z) for wide in (0, 1.2)] for y, z in ((-1.6, 2.9), (-0.25, 3.7))]
            cloth = sheet(rows, PALE if stripe % 2 else PAINT)
            parts += [cloth, cloth.inside_out()]
        parts += [
            _letter(2 * at + step, 0.95, letters).moved(x + 1.5 * step, -0.36, 4.6) for step in range(-2, 3)
        ]
    lit.append(pane(0, 5.55, 19.6, 0.22, -0.3, NEON))
    return prop(join(parts + lit), join([parts[0], *lit]), NOTHING)


def tall_sign() -> Node:
    board = box((2.8, 0.3, 9.4), DARK)
    frame = _outline([(-1.25, -4.5), (1.25, -4.5), (1.25, 4.5), (-1.25, 4.5)], 0.2, NEON)
    word = join(_letter(at, 1.35, NEON if at % 3 else _WHITE).moved(z=3.2 - 2.1 * at) for at in range(4))
    whole = _jutting(board, frame + word, 11.2)
    return prop(whole, None, NOTHING)


def round_sign() -> Node:
    turns = np.linspace(0, 2 * np.pi, 10, endpoint=False)
    ring = _outline([(1.65 * np.cos(turn), 1.65 * np.sin(turn)) for turn in turns], 0.3, NEON)
    board = lathe([(1.95, -0.15), (1.95, 0.15)], DARK, 10).turned(x=90)
    under = pane(0, -2.9, 3.2, 1.1, 0, NEON) + join(
        _letter(at, 0.7, DARK).moved(at - 1, -0.05, -2.9) for at in range(3)
    )
    return prop(
        _jutting(
            board + box((3.5, 0.3, 1.4), DARK, (0, 0, -2.9)), ring + _letter(3, 1.6, _WHITE) + under, 10
        ),
        None,
        NOTHING,
    )


def arrow_sign() -> Node:
    panel = pane(0, 1.2, 2.6, 4.6, 0, NEON) + join(
        _letter(at + 1, 1.5, DARK).moved(0, -0.05, 2.3 - 2.2 * at) for at in range(2)
    )
    arrows = join(_stroke(side, z, 0, z - 0.8, 0.28, _WHITE) for side in (-1, 1) for z in (-1.6, -2.5))
    return prop(_jutting(box((3, 0.3, 7.4), DARK), panel + arrows, 10.2), None, NOTHING)


def wires() -> Node:
    """Across a street 20 m wide, with a row of lanterns."""
    across = np.linspace(-1, 1, 7)
    masts = (pole(10, 0, 9.4, 0.14, DARK) + box((0.12, 2.2, 0.14), DARK, (10, 0, 8.9))).mirrored()
    lines = [
        tube([(10 * x, y + skew * x, top - sag * (1 - x * x)) for x in across], 0.035, DARK, 3)
        for y, skew, top, sag in ((1, 0, 9, 0.6), (0, -1, 9, 1.0), (0, 0, 8, 1.2))
    ]
    lantern = lathe([(0.1, -0.62), (0.27, -0.32), (0.1, 0)], NEON, 5, crease=180)
    lanterns = join(lantern.moved(10 * x, 0, 6.82 + 1.2 * x * x) for x in np.linspace(-0.8, 0.8, 7))
    return prop(join([masts, *lines, lanterns]), lanterns, NOTHING)


BUILDS = (shops, tall_sign, round_sign, arrow_sign, wires)
