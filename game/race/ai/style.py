"""How well, and how fiercely, a pilot drives."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from game.race.cast import Manner
from game.race.entrants import LEVELS, Entrant, Level


@dataclass(frozen=True)
class Style:
    """The defaults are the best AI's."""

    daring: float = 1.0
    """The share that it plans to use of the cornering force that the best AI does."""
    power: float = 1.0
    """The share of the throttle."""
    skill: float = 1.0
    """The chance that it does a move well: the start, or a corner's."""
    mistakes: float = 0.0
    """The chance that it comes into a corner too fast."""
    defends: bool = False
    seed: int = 0
    pace: float = 1.0
    """The share of a walker's or a hover craft's top speed."""
    blocks: bool = False
    """Whether it moves across in front of one who follows."""
    lateness: float = 0.0
    """Seconds by which it brakes later than the best AI."""
    flair: float = 0.0
    """The share of a car's full drift angle that it keeps, with touches of the handbrake if need be."""
    eagerness: float = 1.0
    """With more it drifts in gentler bends too, and with 0 it never slides."""
    refires: bool = True
    """Whether it fires a car's full charge in the middle of a corner, and drifts again."""
    reserve: float = 0.0
    """The share by which it raises its effort in an attack."""
    shyness: float = 0.0
    """The share of corners that it takes in grip, although it could drift them."""

    def shuns(self, corner: int) -> bool:
        """They are spread evenly, so that luck does not decide a drift run."""
        return self.shyness > 0 and (corner * self.shyness + self.luck("shy")) % 1 < self.shyness

    def luck(self, *occasion: int | str) -> float:
        """A random number, 0..1. One occasion always gives the same, so no generator need be saved."""
        return _luck(self.seed, occasion)


@lru_cache(maxsize=512)
def _luck(seed: int, occasion: tuple[int | str, ...]) -> float:
    return random.Random(repr((seed, occasion))).random()


STYLES: dict[Level, Style] = {
    "easy": Style(0.46, 0.58, skill=0.35, mistakes=0.07, pace=0.88, refires=False, reserve=0.3),
    "medium": Style(0.62, 0.76, skill=0.72, mistakes=0.05, defends=True, pace=0.93, reserve=0.28),
    "hard": Style(0.82, 0.9, skill=0.95, mistakes=0.025, defends=True, pace=0.965, reserve=0.22),
    "expert": Style(0.94, 0.97, skill=0.99, mistakes=0.015, defends=True, pace=0.99, reserve=0.07),
}
_SPREADS: dict[Level, float] = {"easy": 0.12, "medium": 0.12, "hard": 0.04, "expert": 0.02}
"""By how much a rival's form may fall short. A learner then always has someone to race."""
PACE = {level: (style.daring, style.power) for level, style in STYLES.items()}


def style_of(daring: float = Style.daring, power: float = Style.power) -> Style:
    # A mover's throttle sets a speed and not a force, so the same share would cost it far more.
    return Style(daring, power, pace=(3 + power) / 4)


BEST = style_of()


def in_form(style: Style, form: float) -> Style:
    """Varies rivals of one level: `form` scales their speed, and is at most 1."""
    return replace(
        style, daring=style.daring * form, power=style.power * form, pace=style.pace * (2 + form) / 3
    )


def on_the_attack(style: Style) -> Style:
    """Harder than it could keep up without mistakes, and never harder than the best AI."""
    effort = 1 + style.reserve
    return replace(
        style,
        daring=min(style.daring * effort, 1.0),
        power=min(style.power * effort, 1.0),
        pace=min(style.pace * (4 + effort) / 5, 1.0),
        mistakes=2 * style.mistakes,
    )


def in_manner(style: Style, manner: Manner) -> Style:
    match manner:
        case "late braker":
            # Fast in, and so slow round.
            return replace(style, lateness=0.3, daring=0.9 * style.daring, power=(style.power + 1) / 2)
        case "showman":
            # More throttle makes up for what the show costs.
            return replace(style, eagerness=1.6, flair=0.6, power=min(1.1 * style.power, 1.0))
        case "blocker":
            return replace(style, defends=True, blocks=True)
        case "smooth":
            return replace(style, eagerness=0.85, mistakes=0.0)
        case "wild":
            return replace(style, daring=min(1.08 * style.daring, 1.0), mistakes=2.5 * style.mistakes)
    return style


def rival_styles(entrants: Sequence[Entrant], level: Level, seed: int) -> Iterator[Style]:
    """One for each entrant. A player's or a bot's is at `level`, and takes over after their finish."""
    chance = random.Random(seed)
    for entrant in entrants:
        own = entrant.driver if entrant.driver in LEVELS else level
        style = in_manner(in_form(STYLES[own], 1 - _SPREADS[own] * chance.random()), entrant.manner)
        yield replace(style, seed=chance.getrandbits(32))
