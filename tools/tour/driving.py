"""Drives one event of the Tour with no window, and keeps a log so that none is driven twice."""

import json
from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

from game.files.storage import write_atomically
from game.profile.medals import MEDALS, Medal
from game.profile.records import Records
from game.profile.tour.contest import TourContest
from game.profile.tour.cups import TourEvent
from game.profile.tour.progress import Finish, Tour
from game.race.jobs import run_to_end
from game.race.knockout import Knockout
from game.race.simulation import Simulation
from game.track.model import Track
from tools.ladder.drivers import best_ai
from tools.ladder.laps import MakeDriver
from tools.ladder.newcomer import in_any_vehicle

DRIVERS: dict[str, Callable[[int], MakeDriver]] = {
    "best": lambda seed: best_ai,
    "newcomer": lambda seed: partial(in_any_vehicle, seed=seed),
}
_LONGEST = 600.0


@lru_cache(1)
def _built(event: TourEvent) -> Track:
    return event.plan().build(event.spec.reverse)


def drive(
    tour: Tour, event: TourEvent, make_driver: MakeDriver, seed: int = 0, vehicle: str | None = None
) -> list[TourContest]:
    """One contest, or one for each battle of a knock-out. The last has the outcome."""
    setup = event.setup(event.plan(), seed=seed, chosen=vehicle).revised(track=_built(event))
    knockout, contests = Knockout(setup, event.rivals) if event.spec.knockout else None, []
    while True:
        simulation = Simulation(knockout.battle() if knockout else setup)
        contests.append(
            contest := TourContest(tour, event, Records([]), simulation.setup, setup.vehicle, knockout)
        )
        driver = make_driver(simulation)
        while not simulation.racers[0].finished and simulation.clock < _LONGEST:
            simulation.step(driver())
            contest.follow(simulation)
        contest.finish(simulation.result())
        if contest.targets is None:
            run_to_end(contest.set_the_medals())
        if contest.goes_on:
            knockout.advance(run_to_end(knockout.other_winners(simulation.world)))
        simulation.world.close()
        if len(contests) == len(knockout.rounds if knockout else [setup]):
            return contests


class Run(NamedTuple):
    seconds: float
    order: list[str]
    medal: Medal
    counts: list[float]
    """Toward the goal, in each battle or in the one run."""

    def finish(self, event: TourEvent) -> Finish:
        goal, earned = event.goal(), False
        for count in self.counts:
            goal.count = count
            earned |= goal.is_earned(MEDALS.index(self.medal))
        return Finish(order=self.order, medal=self.medal, goal=earned)


class Log:
    def __init__(self, file: Path | None) -> None:
        self._file = file
        self._runs = json.loads(file.read_text()) if file and file.exists() else {}

    def run(self, event: TourEvent, driver: str, seed: int, vehicle: str) -> Run:
        """It is driven again only if the event has changed in more than its words and its amount."""
        terms = event.spec.model_dump(
            exclude={"name", "about", "amount", "reward_for"}, exclude_defaults=True
        )
        key = json.dumps([driver, seed, vehicle, event.level, [each.name for each in event.rivals], terms])
        if key not in self._runs:
            contests = drive(Tour([]), event, DRIVERS[driver](seed), seed, vehicle)
            outcome, counts = contests[-1].outcome, [each.goal.count for each in contests]
            self._runs[key] = sum(each.record.time for each in contests), outcome.order, outcome.medal, counts
            if self._file:
                write_atomically(self._file, json.dumps(self._runs, indent=1))
        return Run(*self._runs[key])
