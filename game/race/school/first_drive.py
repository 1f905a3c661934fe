"""The first drive: three lessons in a row, along one stretch of the playground's road."""

from panda3d.core import LPoint3

from game.language import translatable
from game.physics.controls import Controls
from game.physics.reading import Reading
from game.race.school.car_lessons import CounterSteer, LiftOff
from game.race.school.lesson import Lesson
from game.race.simulation import Simulation
from game.race.watchers.watcher import RacerStep
from game.track.model import Place

_WALKER = Place((-62.0, -72.0, 0.0), 15.0)
_BEYOND_THE_BOULDERS = -77.0, -27.0
_ARRIVED, _TOO_FAR = 6.0, 150.0  # m


class FirstDrift(LiftOff):
    title, parked = translatable("1 of 3: the drift"), (("walker", _WALKER),)

    def on_slide(self, controls: Controls, reading: Reading) -> None:
        """Here a drift on the handbrake will do too."""
        super().on_slide(controls._replace(handbrake=0), reading)


class FirstBoost(CounterSteer):
    title, track, stretch, parked = (
        translatable("2 of 3: the boost"),
        "playground",
        (175.0, 405.0),
        FirstDrift.parked,
    )


class FirstChange(Lesson):
    id, title, stretch, parked = (
        "change",
        translatable("3 of 3: change seats"),
        (405.0, 420.0),
        FirstDrift.parked,
    )
    own_start = Place((-88.0, -87.0, 0.0), -68.0)
    goal = translatable("No car gets over those boulders. Take the walker, and climb across to the ring.")

    def end(self, simulation: Simulation) -> LPoint3:
        x, y = _BEYOND_THE_BOULDERS if self.progress > 0.5 else _WALKER.position[:2]
        ground = simulation.world.ground_under(LPoint3(x, y, 0), 20, 20)
        return ground.point if ground else LPoint3(x, y, 0)

    def judge(self, step: RacerStep) -> None:
        body, racer = step.body, step.racer
        if racer.seat is None:
            self.progress, self.advice = 0.4, translatable("Walk up to the walker, and press {interact}.")
        elif body.spec.traits.has_wheels:
            self.progress, self.advice = (
                0.1,
                translatable("Stop by the ring with {brake}, and press {interact} to get out."),
            )
        else:
            self.progress, self.advice = 0.7, translatable("Hold {accelerate}. {handbrake} jumps.")
        away = (self.end(step.simulation) - body.position).xy.length()
        self.passed = self.progress > 0.5 and away < _ARRIVED
        if away > _TOO_FAR:
            self.fail(translatable("The walker is back here."))


STAGES: tuple[type[Lesson], ...] = (FirstDrift, FirstBoost, FirstChange)
