"""How well, and how fiercely, a pilot drives."""

import random
from dataclasses import dataclass

from game.race.entrants import Level


@dataclass(frozen=True)
class Style:
    """The defaults are the best AI's."""

    daring: float = 0.98
    """The share of the cornering force that it plans to use."""
    power: float = 1.0
    """The share of the throttle."""
    skill: float = 1.0
    """The chance that it does a move well: the start, or a corner's."""
    mistakes: float = 0.0
    """The chance that it comes into a corner too fast."""
    defends: bool = False
    seed: int = 0

    def luck(self, *occasion: int | str) -> float:
        """0..1, and always the same for one occasion, so that it need not be saved."""
        return random.Random(repr((self.seed, occasion))).random()


STYLES: dict[Level, Style] = {
    "easy": Style(0.5, 0.66, skill=0.35, mistakes=0.1),
    "medium": Style(0.72, 0.92, skill=0.7, mistakes=0.07, defends=True),
    "hard": Style(0.92, 1.0, skill=0.95, mistakes=0.04, defends=True),
}
PACE = {level: (style.daring, style.power) for level, style in STYLES.items()}


def style_of(daring: float = Style.daring, power: float = Style.power) -> Style:
    return Style(daring, power)
