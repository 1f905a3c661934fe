"""The figures that a road is composed of: a hairpin, an S-bend, a sweeper, a straight and so on."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from game.track.generate.dice import Dice
from game.track.generate.plane import cos, sin

Role = Literal["", "start", "straight", "sweeper", "hairpin", "bank", "runway"]


class Corner(NamedTuple):
    turn: int
    """Degrees to the left. With 0 it is only a point on a straight."""
    radius: int
    lead: float = 4
    """Metres of straight road before it."""
    stretch: int = 0
    """How readily that straight gives or takes length, when a loop is closed."""
    role: Role = ""

    @property
    def reach(self) -> float:
        """From the corner's point to where its arc begins."""
        return self.radius * sin(abs(self.turn)) / (1 + cos(self.turn))

    @property
    def arc(self) -> float:
        return self.radius * abs(self.turn) * 0.017453


Figure = Callable[[Dice, int], list[Corner]]
"""It takes the side that it first turns to."""


def _opening(dice: Dice, turn: int, radius: int, role: Role = "") -> Corner:
    """The first corner of a figure, with a breath before it."""
    return Corner(turn, radius, dice.between(14, 45), 2, role)


def bend(dice: Dice, side: int) -> list[Corner]:
    return [_opening(dice, side * dice.between(65, 125, 5), dice.between(28, 42))]


def hairpin(dice: Dice, side: int) -> list[Corner]:
    turn, radius = side * dice.between(80, 100, 5), dice.between(23, 28)
    return [Corner(turn, radius, dice.between(45, 90), 2, "hairpin"), Corner(turn, radius, role="hairpin")]


def switchbacks(dice: Dice, side: int) -> list[Corner]:
    return [corner for count in range(dice.between(2, 3)) for corner in hairpin(dice, side * (-1) ** count)]


def s_bend(dice: Dice, side: int) -> list[Corner]:
    radius = dice.between(30, 44)
    back = Corner(-side * dice.between(70, 120, 5), radius, dice.between(12, 26))
    return [_opening(dice, side * dice.between(70, 120, 5), radius), back]


def esses(dice: Dice, side: int) -> list[Corner]:
    """Evenly spaced, so that one drift leads into the next."""
    radius, turn, lead = dice.between(34, 48), dice.between(70, 100, 5), dice.between(12, 22)
    rest = [Corner(side * (-1) ** count * turn, radius, lead) for count in range(1, dice.between(3, 5))]
    return [_opening(dice, side * (turn - 20), radius), *rest]


def sweeper(dice: Dice, side: int) -> list[Corner]:
    return [_opening(dice, side * dice.between(85, 130, 5), dice.between(56, 80), "sweeper")]


def tightening(dice: Dice, side: int) -> list[Corner]:
    first = _opening(dice, side * dice.between(55, 80, 5), dice.between(60, 80))
    return [first, Corner(side * dice.between(80, 110, 5), dice.between(27, 33))]


def carousel(dice: Dice, side: int) -> list[Corner]:
    """One long drift, through more than half a circle."""
    turn, radius = side * dice.between(65, 80, 5), dice.between(40, 54)
    return [_opening(dice, turn, radius), Corner(turn, radius), Corner(turn, radius)]


def straight(dice: Dice, side: int) -> list[Corner]:
    """Its two points have room between them for a jump, a tunnel or a bridge."""
    return [Corner(0, 0, 35, 1), Corner(0, 0, dice.between(70, 110), 0, "straight")]


def runway(dice: Dice, side: int) -> list[Corner]:
    """A big jump or a building fits between its first two points."""
    return [Corner(0, 0, 50, 1), Corner(0, 0, 110, 0, "runway"), Corner(0, 0, 45)]


def _banked(dice: Dice, turn: int) -> list[Corner]:
    """A bowl or a wall grows on the straights at its ends."""
    radius = dice.between(30, 42)
    return [Corner(turn, radius, 55, 2, "bank"), Corner(turn, radius, role="bank"), Corner(0, 0, 30)]


def horseshoe(dice: Dice, side: int) -> list[Corner]:
    return _banked(dice, side * dice.between(70, 95, 5))


def crescent(dice: Dice, side: int) -> list[Corner]:
    """The horseshoe of a town."""
    return _banked(dice, side * 90)


def street_corner(dice: Dice, side: int) -> list[Corner]:
    return [Corner(side * 90, dice.between(24, 32), dice.between(25, 70), 3)]


def block(dice: Dice, side: int) -> list[Corner]:
    """Round the end of a block, and back the other way."""
    radius = dice.between(23, 28)
    first = Corner(side * 90, radius, dice.between(35, 80), 3, "hairpin")
    return [first, Corner(side * 90, radius, dice.between(4, 30), role="hairpin")]


def dog_leg(dice: Dice, side: int) -> list[Corner]:
    radius = dice.between(24, 30)
    return [_opening(dice, side * 90, radius), Corner(-side * 90, radius, dice.between(14, 35))]


def diagonal(dice: Dice, side: int) -> list[Corner]:
    """A street that cuts across the grid."""
    back = Corner(dice.pick((-side * 135, side * 135, -side * 45)), 28, dice.between(40, 80), 2)
    return [_opening(dice, side * 45, 44), back]


def roundabout(dice: Dice, side: int) -> list[Corner]:
    radius = dice.between(38, 52)
    circle = [Corner(side * 90, radius, 12), Corner(side * 90, radius), Corner(side * 90, radius)]
    return [_opening(dice, -side * 45, 36), *circle, Corner(-side * 45, 36, 12)]


def boulevard(dice: Dice, side: int) -> list[Corner]:
    return [_opening(dice, side * 90, dice.between(55, 75), "sweeper")]
