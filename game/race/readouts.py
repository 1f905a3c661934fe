"""What a mode tells a racer while they drive, as plain data. The HUD words it and lays it out."""

from dataclasses import dataclass
from typing import Literal

from panda3d.core import LVecBase3

Unit = Literal["clock", "seconds", "metres", "points", "count"]
Tone = Literal["plain", "good", "fair", "bad"]
Point = tuple[float, float, float]


@dataclass(frozen=True)
class Message:
    """A code for a sentence, and what fills its gaps. `ui.wording.say` puts it into words."""

    code: str
    numbers: tuple[float, ...] = ()
    racers: tuple[int, ...] = ()
    """Indices, which the UI turns into names."""
    reason: str = ""
    """A second code, whose words follow the sentence."""


@dataclass(frozen=True)
class Figure:
    label: str
    """A code."""
    value: float | None
    """None while there is none, as for the time of one who has not finished."""
    unit: Unit = "count"
    out_of: int | None = None


@dataclass(frozen=True)
class Gauge:
    share: float
    """How full it is, 0..1."""
    tone: Tone = "plain"


@dataclass(frozen=True)
class Scoreboard:
    """The mode's own panel."""

    figure: Figure
    """Its value is shown large, and its label is not shown."""
    title: Message | None = None
    gauge: Gauge | None = None
    notes: tuple[Message, ...] = ()
    """Up to two small lines."""


@dataclass(frozen=True)
class Rank:
    racer: int
    score: int | None = None
    """Unset, the HUD shows the gap in seconds."""
    out: bool = False


@dataclass(frozen=True)
class Marker:
    """On a racer, or else at a position.

    A `ring` is a place to drive through. A `flag` shows on the map too, and at the picture's edge while it is
    out of view. `danger` marks a racer who is about to lose. An `arena` is the circle that the map shows.
    """

    kind: Literal["ring", "flag", "danger", "arena"]
    position: Point = (0.0, 0.0, 0.0)
    racer: int | None = None
    radius: float = 60.0
    """Metres within which a ring is shown, or of an arena."""


@dataclass(frozen=True)
class Readouts:
    clock: float | None = None
    """Seconds."""
    figures: tuple[Figure, ...] = ()
    """Under the clock."""
    scoreboard: Scoreboard | None = None
    order: tuple[Rank, ...] = ()
    """The leader first. Empty where the order is not shown."""
    advice: Message | None = None
    warning: Message | None = None
    markers: tuple[Marker, ...] = ()
    watching: int | None = None
    """For one who is out: the racer whom their camera follows."""
    offer: Message | None = None
    """What a signal would do."""
    way: tuple[Point, ...] = ()
    """Where they are to drive, if that is not the run's own route."""


def as_point(position: LVecBase3) -> Point:
    return position.x, position.y, position.z
