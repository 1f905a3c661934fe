"""Drives one time trial without a window."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field

from game.profile.event_key import event_id
from game.profile.medals import Targets, known_targets
from game.race.driver import Driver
from game.race.field.world import World
from game.race.setup import Setup
from game.race.simulation import Simulation

MakeDriver = Callable[[Simulation], Driver]
_LOOK_EVERY = 6
_LONGEST, _SLOWEST = 300.0, 8.0  # s and m/s: with no limit given, a lap may take whichever is longer


@dataclass
class Lap:
    time: float = math.inf
    points: int = 0
    resets: int = 0
    walls: int = 0
    drifted: bool = False
    events: dict[str, int] = field(default_factory=dict)
    """How many there were of each kind."""
    targets: Targets = ()
    """The event's medals, as the game has them."""
    distances: list[float] = field(default_factory=list)
    clocks: list[float] = field(default_factory=list)


class Event:
    """A track, a direction and a vehicle."""

    def __init__(self, setup: Setup, world: World | None = None) -> None:
        self.setup, self.world = setup, world or World(setup.track)

    def __str__(self) -> str:
        track = self.setup.track
        return f"{track.id}{' reverse' if track.reverse else ''} {self.setup.vehicle.id}"

    def drive(self, make_driver: MakeDriver, limit: float | None = None) -> Lap:
        """A lap that would take over `limit` seconds is given up, and its time is infinite."""
        simulation, lap = Simulation(self.setup, self.world), Lap()
        lap.targets = known_targets(event_id(self.setup, self.setup.vehicle).key, self.setup) or ()
        driver, (racer,), length = make_driver(simulation), simulation.racers, simulation.course.length
        limit = limit or max(_LONGEST, length / _SLOWEST)
        while not racer.finished:
            for event in simulation.step(driver()):
                lap.events[event.kind] = lap.events.get(event.kind, 0) + 1
                lap.walls += event.kind == "impact" and event.detail == "wall"
            if simulation.tick % _LOOK_EVERY:
                continue
            state = simulation.player_body.state
            lap.drifted |= hasattr(state, "drift") and state.drift.side != 0
            lap.distances.append(racer.progress.distance)
            lap.clocks.append(simulation.clock)
            # Gives up once the rest of the lap would have to be driven at twice the limit's pace.
            if simulation.clock + limit / 2 * (1 - racer.progress.distance / length) > limit:
                break
        lap.time, lap.resets = racer.progress.finish_time or math.inf, racer.resets
        lap.points = racer.score.total
        return lap
