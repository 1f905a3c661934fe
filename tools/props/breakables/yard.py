"""What stands about on a quay, in a yard or at a circuit."""

from tools.modelling import PAINT, Node, Shape, join, matte
from tools.props.breakables.parts import banded, dimmed, flat, on_the_ground, plank, stroke
from tools.props.common import DARK, NOTHING, PALE, prop

_IRON = matte("#4a4852")
_RUBBER = matte("#3a3944")
_INK = matte("#5a3c2a")


def _side_of_a_box() -> Shape:
    """Three boards between two battens, and a brace. It faces -Y."""
    board = plank((0.94, 0.04, 1.0), (0, -0.46, 0.5), 0.95)
    joints = [stroke([(-0.46, z), (0.46, z)], 0.018, -0.484, _INK) for z in (0.34, 0.66)]
    battens = [[(x, 0.0), (x, 1.0)] for x in (-0.41, 0.41)] + [[(-0.36, 0.06), (0.36, 0.94)]]
    return board + join(joints) + dimmed(join(stroke(each, 0.12, -0.5, PAINT) for each in battens), 0.6)


def box() -> Node:
    """A metre each way. It falls into its sides."""
    side = _side_of_a_box()
    arrow = flat(
        [
            (-0.24, 0.86),
            (-0.15, 0.74),
            (-0.21, 0.74),
            (-0.21, 0.6),
            (-0.27, 0.6),
            (-0.27, 0.74),
            (-0.33, 0.74),
        ],
        -0.486,
        _INK,
    )
    sides = [
        dimmed(side + arrow if turn % 180 else side, 1 - turn / 1500).turned(z=turn)
        for turn in range(0, 360, 90)
    ]
    lid = [
        plank((0.29, 0.94, 0.04), (x, 0, 0.98), shade) for x, shade in ((-0.31, 1), (0, 0.82), (0.31, 0.93))
    ]
    whole = plank((1, 1, 1), (0, 0, 0.5), 0.82)
    return prop(join(sides + lid), on_the_ground(whole), whole)


def _pallet(z: float, boards: int) -> Shape:
    step = 1.2 / boards
    deck = [
        plank((1.0, step * 0.72, 0.03), (0, step * (at + 0.5) - 0.6, z + 0.145), 1 - 0.13 * (at % 3))
        for at in range(boards)
    ]
    return join(deck + [plank((0.1, 1.2, 0.13), (x, 0, z + 0.065), 0.55) for x in (-0.44, 0.44)])


def pallet() -> Node:
    return prop(_pallet(0, 5), NOTHING)


def pallet_stack() -> Node:
    """Only the top one shows its boards."""
    lower = [
        (
            plank((1.0, 1.2, 0.045), (0, 0, 0.16 * tier + 0.135), 0.95 - 0.15 * (tier % 3))
            + join(plank((0.96, 0.12, 0.11), (0, y, 0.16 * tier + 0.055), 0.5) for y in (-0.5, 0.5))
        ).turned(z=turn)
        for tier, turn in enumerate((0, 4, -3, 5))
    ]
    whole = plank((1.0, 1.2, 0.8), (0, 0, 0.4), 0.65)
    return prop(join(lower) + _pallet(0.64, 4), on_the_ground(whole), whole)


def barrel() -> Node:
    """A steel drum, with a pale band and a sunken lid."""
    wall = [(0, 0, PAINT, 0.5), (0.33, 0, PAINT, 0.75), (0.33, 0.36, PALE, 0.9), (0.33, 0.62, PAINT, 1)]
    lid = [(0.33, 1.0, _IRON, 1), (0.29, 0.97, PAINT, 0.8), (0, 0.97, PAINT, 1)]
    far = banded([(0.35, 0, PAINT, 0.9), (0.35, 1, PAINT, 0.8), (0, 1, PAINT, 1)], 4)
    return prop(banded(wall + lid), far)


def cask() -> Node:
    staves = [(0, 0, PAINT, 0.5), (0.32, 0, PAINT, 0.7), (0.39, 0.22, _IRON, 1), (0.405, 0.3, PAINT, 0.95)]
    staves += [
        (0.405, 0.7, _IRON, 1),
        (0.39, 0.78, PAINT, 1),
        (0.32, 1.0, PAINT, 0.5),
        (0.28, 0.96, PAINT, 0.85),
    ]
    far = banded([(0.4, 0, PAINT, 0.8), (0.4, 1, PAINT, 0.8), (0, 1, PAINT, 1)], 4)
    return prop(banded([*staves, (0, 0.96, PAINT, 1)]).creased(0), far)


def tyres() -> Node:
    """Three, of which the middle one is painted."""
    stack = [
        banded(
            [
                (0.2, 0.04, material, 0.6),
                (0.4, 0.015, material, 0.9),
                (0.4, 0.275, material, 1),
                (0.22, 0.29, DARK, 0.4),
                (0.2, 0.04, DARK, 1),
            ],
            7,
        )
        .turned(z=20 * tier)
        .moved(0.03 * (-1) ** tier, 0.02 * tier - 0.02, 0.3 * tier)
        for tier, material in enumerate((_RUBBER, PAINT, _RUBBER))
    ]
    far = banded(
        [(0.42, 0, _RUBBER, 1), (0.42, 0.3, PAINT, 1), (0.42, 0.6, _RUBBER, 1), (0, 0.95, _RUBBER, 1)], 4
    )
    return prop(join(stack), far, plank((0.8, 0.8, 0.9), (0, 0, 0.45)))


BUILDS = (box, pallet, pallet_stack, barrel, cask, tyres)
