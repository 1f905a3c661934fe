"""A run in real time: frames become ticks, and the picture lies between the last two."""

from collections.abc import Callable

from game.physics.reading import Event, Pose, Reading
from game.race.clock import Accumulator
from game.race.frame import Frame, between
from game.race.run import Run


class Session:
    def __init__(self, run: Run) -> None:
        self.run, self.simulation = run, run.simulation
        self._clock = Accumulator()
        self._before: tuple[list[Pose], list[Pose]] | None = None

    @property
    def shown_tick(self) -> float:
        return max(self.simulation.tick - 1 + self._clock.blend, 0.0)

    def cut(self) -> None:
        """Time has jumped."""
        self._before = None

    def advance(self, dt: float, step: Callable[[], list[Event] | None]) -> Frame:
        """`step` makes one tick, or returns None when the run is over."""
        simulation, ticks = self.simulation, self._clock.ticks_for(dt)
        events: list[Event] = []
        for left in reversed(range(ticks)):
            self._before = (
                None
                if left
                else ([body.pose() for body in simulation.field.bodies], simulation.world.prop_poses())
            )
            if (happened := step()) is None:
                self._before = None
                break
            events += happened
        frame, share = self.run.frame(events), self._clock.blend
        if self._before is None:
            return frame
        readings = []
        for reading, before in zip(frame.readings, self._before[0], strict=True):
            if reading.present:
                position, rotation = between(before, Pose(reading.position, reading.rotation), share)
                reading = Reading(reading.body, position, rotation, *reading[3:])
            readings.append(reading)
        pairs = zip(self._before[1], frame.props, strict=True)
        props = [now if now is before else between(before, now, share) for before, now in pairs]
        return frame._replace(readings=readings, props=props)
