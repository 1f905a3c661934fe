"""Trains and steam vents. Each follows from the run's time alone, so there is nothing to save or send."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

Point = tuple[float, float, float]

TRAIN_SPEED = 20.0  # m/s
CARRIAGES, CARRIAGE_LENGTH = 4, 13.0
TRAIN_LENGTH, TRAIN_WIDTH, TRAIN_HEIGHT = CARRIAGES * CARRIAGE_LENGTH, 3.0, 4.0
WARNING_TIME = 5.0
"""Seconds before a train for which the lights flash and the bell rings."""
SIGNAL_LEAD = 5.5
"""Metres from the rails to the signals and their arms."""
HISS_TIME, ERUPTION_TIME = 1.5, 1.5


class Timetable(NamedTuple):
    """Something that blocks the way for `lasts` seconds in each `period`, once from `first` on."""

    period: float
    first: float
    lasts: float

    def turn(self, time: float) -> int:
        """The number of the time that is on, or comes next."""
        return int((time - self.first - self.lasts) // self.period) + 1

    def until(self, time: float) -> float:
        """Seconds until it blocks the way; negative while it does."""
        return self.first + self.turn(time) * self.period - time


class Train(NamedTuple):
    nose: Point
    tail: Point
    """On the rails, like `nose`. One of them may be inside a tunnel."""
    velocity: Point


@dataclass(frozen=True)
class Crossing:
    position: Point
    """Where the rails cross the middle of the road."""
    along: tuple[float, float]
    """The direction of the rails."""
    ends: tuple[float, float]
    """Metres along them to the two tunnel mouths. The first is negative."""
    half_width: float
    """Of the road."""
    slope: float
    """The road's rise for each metre that it runs to the right of `along`."""
    timetable: Timetable

    def until_train(self, time: float) -> float:
        return self.timetable.until(time)

    def is_warning(self, time: float) -> bool:
        return self.until_train(time) < WARNING_TIME

    def place(self, metres: float) -> Point:
        (x, y, z), (east, north) = self.position, self.along
        return x + east * metres, y + north * metres, z

    def nose(self, time: float) -> tuple[float, int] | None:
        """The metres along the rails of the train's nose, and its direction. None while no train is out."""
        period, first, lasts = self.timetable
        turn = round((time - first - lasts / 2) / period)
        way = -1 if turn % 2 else 1
        middle = way * TRAIN_SPEED * (time - first - lasts / 2 - turn * period)
        is_out = self.ends[0] - TRAIN_LENGTH / 2 < middle < self.ends[1] + TRAIN_LENGTH / 2
        return (middle + way * TRAIN_LENGTH / 2, way) if is_out else None

    def train(self, time: float) -> Train | None:
        if (found := self.nose(time)) is None:
            return None
        (nose, way), (east, north) = found, self.along
        velocity = east * way * TRAIN_SPEED, north * way * TRAIN_SPEED, 0.0
        return Train(self.place(nose), self.place(nose - way * TRAIN_LENGTH), velocity)


@dataclass(frozen=True)
class Vent:
    position: Point
    radius: float
    timetable: Timetable

    def stage(self, time: float) -> Literal["quiet", "hissing", "erupting"]:
        until = self.timetable.until(time)
        return "erupting" if until <= 0 else "hissing" if until < HISS_TIME else "quiet"
