"""The one way in which goals, lessons and challenges watch a run."""

from functools import cached_property

from game.physics.reading import Event, Reading
from game.race.simulation import Simulation


class RacerStep:
    """One racer, just after a step of the simulation."""

    def __init__(self, simulation: Simulation, racer: int) -> None:
        self.simulation, self.racer, self.body = (
            simulation,
            simulation.racers[racer],
            simulation.body_of(racer),
        )

    @cached_property
    def reading(self) -> Reading:
        return self.body.reading()

    @property
    def events(self) -> list[Event]:
        """What happened to them in this step."""
        return [event for event in self.simulation.context.events if event.body == self.body.index]


class Watcher:
    """Judges one player from outside the simulation, so it cannot change a run or its replay."""

    def follow(self, simulation: Simulation) -> None:
        """Call it after each step."""
        self.watch(RacerStep(simulation, simulation.setup.owner))

    def watch(self, step: RacerStep) -> None:
        raise NotImplementedError
