"""Drives the Tour: python -m tools.tour [CUP or EVENT ...] [--newcomer] [--log FILE]

The best AI must win every cup, and in each event a medal, the goal and the reward. That must take it three
hours. With --newcomer, the ladder's newcomer must win a medal in each event of the street cups, reach their
podiums, and win a vehicle within 20 minutes. Each has three tries at an event, in what it owns or is lent.
"""

import argparse
import os
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

from game.profile.tour.belongings import Belongings
from game.profile.tour.cups import Cup, TourEvent
from game.profile.tour.progress import PODIUM, Tour
from game.profile.tour.season import season_cup_named
from tools.tour.driving import Log, Run

TRIES = 3
LEAST_MINUTES, MINUTES_TO_A_VEHICLE = 180, 20
_BETWEEN_TRIES = 30.0  # s for a briefing, loading and the results


class Career:
    def __init__(self, tour: Tour, log: Log, driver: str, in_order: bool, tries: int) -> None:
        """Unless it goes `in_order` from the start, each event is driven in its own vehicle."""
        self.tour, self._log, self._driver, self._in_order = tour, log, driver, in_order
        self._tries = tries
        self.runs: dict[str, list[Run]] = defaultdict(list)
        """By event."""
        self.first_vehicle: float | None = None
        self.failures: list[str] = []

    @property
    def flawless(self) -> float:
        """Seconds of driving, in each event's quickest try alone."""
        return sum(min(run.seconds for run in runs) for runs in self.runs.values())

    @property
    def played(self) -> float:
        """Seconds of all tries, with the time between them."""
        return sum(run.seconds + _BETWEEN_TRIES for runs in self.runs.values() for run in runs)

    def _has_passed(self, event: TourEvent) -> bool:
        best, reward = self.tour.best(event), self.tour.reward(event)
        if not best or best.medal == "none":
            return False
        return self._driver == "newcomer" or (best.goal and (reward is None or reward.earned))

    def _falls_short_in(self, cup: Cup) -> bool:
        return (self.tour.best_place(cup) or 0) > (PODIUM if self._driver == "newcomer" else 1)

    def _try(self, event: TourEvent) -> bool:
        """Returns whether a try was left."""
        tour, runs = self.tour, self.runs[event.id]
        if len(runs) == self._tries:
            return False
        vehicle = Belongings(tour).choices_for(event).chosen if self._in_order else event.spec.vehicle
        runs.append(run := self._log.run(event, self._driver, len(runs), vehicle))
        tour.submit(event, finish := run.finish(event))
        result = f"try {len(runs)}  {run.seconds:5.0f} s  place {finish.place}  {finish.medal:7}"
        goal = f"[{'x' if finish.goal else ' '}] {event.goal().words}: {max(run.counts):.0f}"
        print(f"{event.id:34}{vehicle:9}{result}{goal}", flush=True)
        if not self.first_vehicle and any(each.kind == "vehicle" for each in Belongings(tour).won):
            self.first_vehicle = self.played
        return True

    def drive_cup(self, cup: Cup, events: list[TourEvent]) -> None:
        tour = self.tour
        if self._in_order and not tour.is_open(cup):
            self.failures.append(f"{cup.id} is closed")
        for event in events:
            while not self._has_passed(event):
                if not self._try(event):
                    self.failures.append(event.id)
                    break
        for event in events:
            while self._falls_short_in(cup) and tour.best(event).place > 1 and self._try(event):
                pass
        if self._falls_short_in(cup):
            self.failures.append(cup.id)
        if place := tour.best_place(cup):
            print(f"{cup.name}: place {place}", tour.standings(cup), flush=True)


def _drive(names: set[str], driver: str, log: Log, tries: int) -> Career:
    tour = Tour([])
    career = Career(tour, log, driver, not names, tries)
    cups = [cup for cup in tour.cups if names or driver == "best" or cup.class_id == "street"]
    cups += filter(None, map(season_cup_named, sorted({name.partition(".")[0] for name in names})))
    known = {each.id for cup in cups for each in (cup, *cup.events)}
    career.failures += [f"there is no {name}" for name in sorted(names - known)]
    for cup in cups:
        career.drive_cup(cup, [each for each in cup.events if not names or {cup.id, each.id} & names])
    return career


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="default: all")
    parser.add_argument("--newcomer", action="store_true")
    parser.add_argument("--tries", type=int, choices=range(1, TRIES + 1), default=TRIES)
    parser.add_argument("--log", type=Path, help="keeps the runs: delete it when the game's code changes")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["SIDESTEP_HOME"] = home
        driver = "newcomer" if options.newcomer else "best"
        career = _drive(set(options.names), driver, Log(options.log), options.tries)
        won = len(Belongings(career.tour).won)
    print(f"{career.flawless / 60:.0f} minutes of driving, {career.played / 60:.0f} in all; {won} prizes.")
    if career.first_vehicle:
        print(f"The first vehicle after {career.first_vehicle / 60:.1f} minutes.")
    if not options.names and not options.newcomer and career.flawless < 60 * LEAST_MINUTES:
        career.failures.append(f"it is over in under {LEAST_MINUTES} minutes")
    if not options.names and not 0 < (career.first_vehicle or 0) <= 60 * MINUTES_TO_A_VEHICLE:
        career.failures.append(f"no vehicle within {MINUTES_TO_A_VEHICLE} minutes")
    print(f"FAILED: {', '.join(career.failures)}" if career.failures else "Passed")
    return bool(career.failures)


if __name__ == "__main__":
    sys.exit(main())
