"""The rungs of the ladder: who drives, and what they must get."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from game.config.blueprint import load_shipped
from game.profile.medals import MEDALS, Medal, medal_against
from game.race.setup import solo
from game.race.simulation import Simulation
from game.track.model import Track
from tools.ladder.drivers import (
    anything,
    best_ai,
    blind_taps,
    flat_out,
    no_handbrake,
    throttle_alone,
)
from tools.ladder.laps import Event, Lap
from tools.ladder.newcomer import Newcomer
from tools.ladder.search import OPENINGS, Approach, Hunter, drive_with, on_its_line, search

FLAT_OUT = Hunter(flat_out, drifts=False)
IN_GRIP = Hunter(no_handbrake, False, lambda lap: not (lap.drifted or lap.walls), OPENINGS[:2])
ANYTHING = Hunter(anything, drifts=True, openings=OPENINGS[:4])


@dataclass(frozen=True)
class Outcome:
    rung: str
    event: str
    lap: Lap
    best: float
    """The best AI's time."""
    place: int | None = None
    """In a race, when its winner finishes."""

    @property
    def track(self) -> str:
        return self.event.split()[0]

    @property
    def vehicle(self) -> str:
        return self.event.split()[-1]

    @property
    def ratio(self) -> float:
        return self.lap.time / self.best

    @property
    def medal(self) -> Medal:
        return medal_against(self.lap.targets, "trial", self.lap.time)

    @property
    def holds(self) -> bool:
        if self.rung.startswith("best AI") and not (
            self.medal == "master" and self.lap.targets[-1] <= 1.02 * self.best
        ):
            return False
        return RULES[self.rung](self)


def at_most(outcome: Outcome, medal: Medal) -> bool:
    return MEDALS.index(outcome.medal) <= MEDALS.index(medal)


def _is_a_good_lap(lap: Lap) -> bool:
    return not lap.resets and 40 <= lap.time <= 90


def _leaps(lap: Lap) -> int:
    return lap.events.get("jump", 0) + lap.events.get("bound", 0)


RULES: dict[str, Callable[[Outcome], bool]] = {
    "best AI": lambda each: not each.lap.resets and each.medal == "master",
    "throttle alone": lambda each: each.ratio >= 1.2 and at_most(each, "none"),
    "throttle and steering": lambda each: each.ratio >= 1.2 and at_most(each, "none"),
    "the same in a medium race": lambda each: each.place > 1,
    "blind taps of the handbrake": lambda each: at_most(each, "bronze"),
    "no drift": lambda each: 1.08 <= each.ratio < math.inf and at_most(each, "silver"),
    "newcomer": lambda each: each.lap.time < math.inf and each.lap.resets <= 1,
    "search": lambda each: each.ratio > 0.98,
    "long search": lambda each: each.ratio > 0.98,
    "simple bot": lambda each: 1.02 <= each.ratio < math.inf,
    "simple bot, late": lambda each: at_most(each, "silver"),
    "beginner": lambda each: at_most(each, "silver"),
    "practised": lambda each: each.lap.time < math.inf,
    "a search with no lap": lambda each: False,
    "best AI, walker": lambda each: _is_a_good_lap(each.lap) and _leaps(each.lap) >= 8,
    "best AI, hover": lambda each: _is_a_good_lap(each.lap),
    "no moves": lambda each: each.ratio >= 1.25 and at_most(each, "bronze"),
    "blind moves": lambda each: each.ratio >= 1.25 and at_most(each, "bronze"),
    "simple moves": lambda each: 1.02 <= each.ratio < math.inf,
}


def climb_in_cars(track: Track, laps: int, race: bool, cars: tuple[str, ...]) -> Iterator[Outcome]:
    """Each search takes `laps` laps in the fastest of a class's cars. The others then drive what it found."""
    first = Event(solo(track, load_shipped(cars[0]), "trial"))
    events = [Event(first.setup.with_vehicles({0: load_shipped(car)}), first.world) for car in cars]
    best = {}
    for event in events:
        lap = event.drive(best_ai)
        best[event] = lap.time
        yield Outcome("best AI", str(event), lap, lap.time)
        yield Outcome("throttle alone", str(event), event.drive(throttle_alone, 1.3 * lap.time), lap.time)
        yield Outcome("newcomer", str(event), event.drive(Newcomer, 2.5 * lap.time), lap.time)
    fastest = min(events, key=best.__getitem__)
    yield Outcome("blind taps of the handbrake", str(fastest), fastest.drive(blind_taps), best[fastest])
    for rung, hunter, its_laps, patience in (
        ("throttle and steering", FLAT_OUT, laps, 5.0),  # on a track without walls it is put back often
        ("no drift", IN_GRIP, max(laps // 3, 1), 2.2),
        ("search", ANYTHING, laps, 1.3),
    ):
        found, approaches = search(fastest, hunter, its_laps, patience * best[fastest])
        if found.time == math.inf:
            # Being slow would pass the rung, but with no lap finished it proves nothing.
            yield Outcome("a search with no lap", f"{fastest}, {rung}", found, best[fastest])
            continue
        for event in events:
            limit = min(patience, 1.5) * best[event]
            lap = found if event is fastest else drive_with(event, hunter, approaches, limit)
            yield Outcome(rung, str(event), lap, best[event])
        if hunter is FLAT_OUT and race:
            place = place_flat_out(track, fastest.setup.vehicle.id, approaches)
            yield Outcome("the same in a medium race", str(fastest), found, best[fastest], place)


def place_flat_out(
    track: Track, car: str, approaches: list[Approach], level: str = "medium", seed: int = 0
) -> int:
    """The place that throttle and steering take in a race of one lap against seven."""
    setup = solo(track, load_shipped(car), "race", laps=1, opponents=7, seed=seed, level=level)
    simulation = Simulation(setup)
    driver = on_its_line(simulation, FLAT_OUT, approaches)
    while not any(racer.finished for racer in simulation.racers) and simulation.clock < 600:
        simulation.step(driver())
    return simulation.result().racers[0].place
