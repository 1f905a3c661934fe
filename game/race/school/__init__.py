"""The school: each lesson teaches one move on a real stretch of a track."""

from game.race.school.car_lessons import CounterSteer, Holding, LiftOff, Linking, Slipstream, Starting
from game.race.school.lesson import Lesson
from game.race.school.mover_lessons import Bounding, Hovering, TakingAir, Walking

__all__ = ["LESSONS", "CounterSteer", "Holding", "Hovering", "Lesson", "LiftOff", "Linking", "Walking"]

LESSONS: tuple[type[Lesson], ...] = (
    LiftOff,
    Holding,
    CounterSteer,
    Linking,
    Starting,
    Slipstream,
    Walking,
    Bounding,
    Hovering,
    TakingAir,
)
