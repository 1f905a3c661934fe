"""The family of crude policies: a few constant or rhythmic keys, with or without simple steering."""

import math
import random
from dataclasses import dataclass, fields, replace
from typing import Literal, NamedTuple, get_args

Aim = Literal["nothing", "road", "lure", "rival", "block", "away"]
"""At the road ahead, the flag or gate, or the nearest rival; into that rival's lane; or away from them."""


class Rhythm(NamedTuple):
    down: float
    """The share of the time for which the key is down."""
    period: float = 1.0
    phase: float = 0.0

    def is_down(self, clock: float) -> bool:
        return (clock / self.period - self.phase) % 1 < self.down

    def __repr__(self) -> str:
        return "held" if self.down >= 1 else f"{self.down:.0%} of {self.period:g} s" if self.down else "up"


UP, HELD = Rhythm(0), Rhythm(1)


@dataclass(frozen=True)
class Habit:
    """It never brakes for a corner, or plans a line."""

    throttle: Rhythm = HELD
    brake: Rhythm = UP
    space: Rhythm = UP
    left: Rhythm = UP
    right: Rhythm = UP
    """Like `left`, it overrules the aim while it is down."""
    strafe: Rhythm = UP
    reset: Rhythm = UP
    top_speed: float = math.inf
    """Above this it lets go of both pedals."""
    aim: Aim = "nothing"
    lane: float = 0.0
    """Half widths of the road to the left, and `cut` more toward the inside of a bend."""
    cut: float = 0.0
    sight: float = 0.5
    """Seconds to the point of the road that it aims at."""
    damping: float = 0.15
    """Seconds for which it supposes that it goes on turning."""
    slack: float = 1.5
    """Degrees off its aim before it steers."""
    wiggles: bool = False
    """Whether it taps Space at every change of steering."""
    space_beyond: float = math.inf
    """Degrees off its aim at which it starts a drift. To time its drifts so makes it a simple bot."""

    def __str__(self) -> str:
        unusual = (each.name for each in fields(self) if getattr(self, each.name) != each.default)
        return ", ".join(f"{name} {getattr(self, name)}" for name in unusual) or "throttle held"


class Policy(NamedTuple):
    name: str
    habit: Habit
    other: Habit | None = None
    """In a mode with roles, its habit while it is the one pursued. In any other, its opening."""
    opening: float = 0.0
    """Seconds."""

    @property
    def is_crude(self) -> bool:
        return all(each.space_beyond == math.inf for each in (self.habit, self.other) if each)

    @property
    def aims(self) -> set[Aim]:
        return {each.aim for each in (self.habit, self.other) if each}

    def __str__(self) -> str:
        other = f"; when pursued, or for {self.opening:g} s: {self.other}" if self.other else ""
        return f"{self.name} ({self.habit}{other})"


_PARKED, _ROAD = Habit(throttle=UP), Habit(aim="road")
_INSIDE = replace(_ROAD, cut=0.8, damping=0.2, space_beyond=9.0)
_WIGGLE = replace(_ROAD, cut=0.25, sight=0.45, damping=0.09, wiggles=True, top_speed=32.0)
_LAZY = replace(_ROAD, cut=0.8, damping=0.2, slack=5.0, wiggles=True)
_LURE, _TAPS = Habit(aim="lure"), Rhythm(0.2, 0.25)
OPENINGS = (
    Policy("wiggle lazily", _LAZY),
    Policy("back up and park", _PARKED, Habit(UP, HELD, top_speed=2.0), 6.0),
    Policy("aim inside", _INSIDE),
    Policy("wiggle", _WIGGLE),
    Policy("circle", _LURE, Habit(left=Rhythm(0.6, 0.3)), 3.0),
    Policy("tap Space", replace(_ROAD, cut=0.6, space=_TAPS)),
    Policy("hold Space", replace(_ROAD, cut=0.6, space=HELD)),
    Policy("ram", Habit(aim="rival", wiggles=True), _LAZY),
    Policy("head for it", _LURE),
    Policy("park", _PARKED),
    Policy("block", replace(_LAZY, aim="block"), replace(_LAZY, aim="block", brake=Rhythm(0.15, 3, 0.8))),
    Policy("snatch and run", _LURE, Habit(aim="away", strafe=HELD)),
    Policy("reverse", Habit(UP, HELD, aim="road")),
    Policy("reverse at it", Habit(UP, HELD, aim="lure")),
    Policy("blind doughnuts", Habit(left=HELD, space=Rhythm(0.1, 1.5)), Habit(), 3.0),
    Policy("hold the throttle", Habit()),
    Policy("throttle and reset", Habit(reset=Rhythm(0.1, 2.0, 0.8))),
    Policy("doughnuts", _LURE, Habit(left=HELD, space=Rhythm(0.1, 1.5), strafe=HELD), 3.0),
    Policy("crawl", replace(_ROAD, top_speed=6.0)),
    Policy("steer", replace(_ROAD, cut=0.6)),
    Policy("aim inside, slowly", replace(_INSIDE, top_speed=20.0)),
    Policy("head for it, slowly", replace(_LURE, top_speed=14.0)),
)
"""Where every search begins, the most promising first."""


def _rhythm(chance: random.Random) -> Rhythm:
    down, period = chance.choice((0.1, 0.2, 0.5, 0.8, 0.9)), chance.choice((0.25, 0.4, 0.6, 1, 1.6, 3, 6))
    return chance.choice((UP, HELD, *[Rhythm(down, period, round(chance.random(), 2))] * 3))


_RANGES = {
    "top_speed": (1, 45),
    "lane": (-1.3, 1.3),
    "cut": (0, 1.4),
    "sight": (0.25, 0.9),
    "damping": (0, 0.35),
    "slack": (0.5, 6),
    "space_beyond": (1, 25),
}


def _changed(habit: Habit, chance: random.Random) -> Habit:
    name = chance.choice([each.name for each in fields(habit)] + list(_RANGES))
    if name == "aim":
        return replace(habit, aim=chance.choice(get_args(Aim)))
    if name == "wiggles":
        return replace(habit, wiggles=not habit.wiggles)
    if name == "space_beyond" and habit.space_beyond == math.inf:
        return _changed(habit, chance)
    if name not in _RANGES:
        return replace(habit, **{name: _rhythm(chance)})
    (low, high), old = _RANGES[name], getattr(habit, name)
    new = chance.uniform(low, high) if old == math.inf else chance.gauss(old, (high - low) / 5)
    is_dropped = new > high and name == "top_speed"
    return replace(habit, **{name: math.inf if is_dropped else round(min(max(new, low), high), 2)})


def varied(policy: Policy, chance: random.Random) -> Policy:
    """With one to three changes. A crude one stays crude."""
    policy = policy._replace(name=policy.name.removesuffix(", varied") + ", varied")
    for _ in range(chance.randint(1, 3)):
        if chance.random() < 0.1:
            other = chance.choice([each for each in OPENINGS if each.is_crude])
            policy = policy._replace(other=other.other or other.habit, opening=chance.choice((0, 2, 5, 15)))
        elif policy.other and chance.random() < 0.5:
            policy = policy._replace(other=_changed(policy.other, chance))
        else:
            policy = policy._replace(habit=_changed(policy.habit, chance))
    return policy
