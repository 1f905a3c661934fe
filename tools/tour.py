"""Drives the Tour: python -m tools.tour [CUP or EVENT ...] [--newcomer]

The best AI must finish each event with a medal and its goal, and win each cup. With --newcomer, the ladder's
newcomer must reach the podium of the first two cups.
"""

import argparse
import os
import sys
import tempfile

from game.profile.records import Records
from game.profile.tour.contest import TourContest
from game.profile.tour.cups import TourEvent
from game.profile.tour.progress import Tour
from game.race.jobs import run_to_end
from game.race.simulation import Simulation
from tools.ladder.drivers import best_ai
from tools.ladder.laps import MakeDriver
from tools.ladder.newcomer import in_any_vehicle

_LONGEST = 600.0


def drive(tour: Tour, event: TourEvent, make_driver: MakeDriver) -> TourContest:
    plan = event.plan()
    setup = event.setup(plan).revised(track=plan.build(event.spec.reverse))
    simulation, contest = Simulation(setup), TourContest(tour, event, Records([]), setup, setup.vehicle)
    driver = make_driver(simulation)
    while not simulation.racers[0].finished and simulation.clock < _LONGEST:
        simulation.step(driver())
        contest.follow(simulation)
    contest.finish(simulation.result())
    if contest.targets is None:
        run_to_end(contest.set_the_medals())
    return contest


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="default: all")
    parser.add_argument("--newcomer", action="store_true")
    options, good, seconds = parser.parse_args(), True, 0.0
    with tempfile.TemporaryDirectory() as home:
        os.environ["SIDESTEP_HOME"] = home
        tour = Tour([])
        for cup in tour.cups[:2] if options.newcomer else tour.cups:
            for event in cup.events:
                if options.names and not {cup.id, event.id} & set(options.names):
                    continue
                contest = drive(tour, event, in_any_vehicle if options.newcomer else best_ai)
                outcome, goal, seconds = contest.outcome, contest.goal, seconds + contest.record.time
                good &= (passed := options.newcomer or (outcome.goal and outcome.medal != "none"))
                result = f"{contest.record.time:6.1f} s  place {outcome.place}  {outcome.medal:7}"
                print(
                    f"{event.id:30}{result}{goal.words}: {goal.count:.0f}",
                    "" if passed else "FAILED",
                    flush=True,
                )
            if place := tour.place(cup):
                good &= tour.is_passed(cup) if options.newcomer else place == 1
                print(f"{cup.name}: place {place}", tour.standings(cup), flush=True)
    print(f"{seconds / 60:.0f} minutes of driving.", "Passed" if good and seconds else "FAILED")
    return not (good and seconds)


if __name__ == "__main__":
    sys.exit(main())
