"""What the rules, the mode and the AI share during one run."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.physics.reading import Event, EventKind
from game.race.field.racer import Body
from game.race.field.roster import Roster
from game.race.field.traffic import Traffic
from game.race.field.world import World
from game.race.road.course import Course


class RunContext:
    """It has no running state of its own to save: that is in the world, the roster and the mode."""

    def __init__(
        self, world: World, roster: Roster, course: Course | None, laps: int, start_tick: int, seed: int = 0
    ) -> None:
        self.world, self.roster, self.course, self.seed = world, roster, course, seed
        self.laps = laps if course and course.closed else 1
        self.start_tick = start_tick
        """The tick of the start signal."""
        self.traffic = Traffic(roster, course) if course else None
        self.events: list[Event] = []
        """Of this tick."""

    def emit(self, kind: EventKind, body: Body, strength: float = 0.0, detail: str = "") -> None:
        self.events.append(Event(kind, body.index, body.position, strength, detail))

    @contextmanager
    def collecting(self, body: Body) -> Iterator[None]:
        """Collects the events that a body emits outside its own step, as when it is given a boost."""
        before = len(body.events)
        yield
        self.events += body.events[before:]
