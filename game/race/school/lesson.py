"""What every lesson has: a stretch of a track, a move to make on it, and advice on what went wrong."""

from dataclasses import replace
from typing import ClassVar

from panda3d.core import LPoint3

from game.config.blueprint import load_shipped
from game.language import translatable
from game.physics.controls import Controls
from game.physics.reading import Reading
from game.race.road.course import Course
from game.race.road.progress import OFF_ROAD
from game.race.setup import Setup, solo
from game.race.simulation import Simulation
from game.race.watchers.watcher import RacerStep, Watcher
from game.track.model import Place, Track

_CRASH = 6.0  # m/s toward a wall; less is a brush, and forgiven
_ON_FOOT = translatable("You got out. Walk back, and press {interact} to get in.")


class Lesson(Watcher):
    """It is passed by making the move and reaching the stretch's end on the road.

    Its words are English until they are shown. Those in braces stand for the player's key for that action.
    """

    id: ClassVar[str]
    title: ClassVar[str]
    goal: ClassVar[str]
    missed: ClassVar[str] = ""
    """The advice for one who reaches the end without the move."""
    vehicle: ClassVar[str] = "coupe"
    track: ClassVar[str] = "playground"
    route: ClassVar[str] = "main"
    mode: ClassVar[str] = "free"
    """In any other it starts on the grid."""
    rivals: ClassVar[int] = 0
    parked: ClassVar[tuple[tuple[str, Place], ...]] = ()
    stretch: ClassVar[tuple[float, float]]
    """Metres from the start line to its two ends."""
    own_start: ClassVar[Place | None] = None
    """For one that leaves the road. An arrow then leads to its ring."""

    def __init__(self) -> None:
        self.progress, self.advice = 0.0, ""
        """Of the move, which is made at 1."""
        self.passed = False
        self.lost = False
        """This try has failed, and `start_again` gives the next."""

    @classmethod
    def setup(cls, track: Track) -> Setup:
        vehicle = load_shipped(cls.vehicle)
        course = Course(track.routes[cls.route])
        sample = _sample_at(course, cls.stretch[0])
        x, y, z = course.point(sample)
        spawn = cls.own_start or Place((x, y, z), course.heading(sample))
        track = replace(track, spawn=spawn, parked=cls.parked)
        return solo(track, vehicle, cls.mode, opponents=cls.rivals, level="easy", route_name=cls.route)

    def end(self, simulation: Simulation) -> LPoint3 | None:
        course = simulation.course
        return course.point(_sample_at(course, self.stretch[1])) if course else None

    def start_again(self) -> None:
        """It keeps the advice, which says why the last try failed."""
        advice = self.advice
        vars(self).clear()
        type(self).__init__(self)
        self.advice = advice

    def watch(self, step: RacerStep) -> None:
        if not (self.passed or self.lost):
            self.judge(step)

    def judge(self, step: RacerStep) -> None:
        racer, course = step.racer, step.simulation.course
        if racer.seat is None:
            self.advice = _ON_FOOT
        elif self.advice == _ON_FOOT:
            self.advice = ""
        elif self.progress < 1:
            self.coach(racer.controls, step.reading)
        assert racer.progress is not None and course is not None
        here = racer.progress.position
        if any(event.detail == "wall" and event.strength > _CRASH for event in step.events):
            self.fail(translatable("You crashed. Turn in sooner, or come in more slowly."))
        elif here.astray > OFF_ROAD or racer.resets:
            self.fail(translatable("You left the course. Turn in sooner, or come in more slowly."))
        elif 0 < course.gain(self.stretch[1], here.along) < 20:
            self.passed = self.progress >= 1
            if not self.passed:
                self.fail(self.advice or self.missed)

    def fail(self, advice: str) -> None:
        self.lost, self.advice = True, advice

    def coach(self, controls: Controls, reading: Reading) -> None:
        """Once a tick, until the move is made."""
        raise NotImplementedError


def _sample_at(course: Course, metres: float) -> int:
    return course.shifted(course.route.start, round(metres / course.step))
