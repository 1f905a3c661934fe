"""Drives the rivals in the shipped cups' trials and drift runs, and writes models/rivals/results.yaml.

python -m tools.set_rivals [ID ...] drives what the table lacks, and again the runs of those tracks, vehicles,
modes, rivals or levels. After a change to the AI or the physics, give it `trial drift`.
"""

import sys
from collections.abc import Iterator

from game.files.document import flow_yaml
from game.files.paths import MODELS
from game.files.storage import write_atomically
from game.profile.rivals.store import TABLE, shipped_runs
from game.profile.rivals.table import RivalTable
from game.profile.tour.cups import Cup, TourEvent
from game.race.field.world import World
from game.race.jobs import run_to_end
from game.race.modes import MODES
from game.race.rival_run import Driven, best_try

HEADING = (
    "# Each run, its seconds or points, and which try that was. Written by tools/set_rivals.py.\nresults:\n"
)


def solo_events() -> Iterator[TourEvent]:
    for path in sorted(MODELS.glob("cups/*.yaml")):
        yield from (event for event in Cup(path).events if not MODES[event.spec.mode].usual_rivals)


def built_table(event: TourEvent) -> RivalTable:
    plan = event.plan()
    return event.table(event.setup(plan).revised(track=plan.build(event.spec.reverse)))


def runs_of(event: TourEvent, kept: dict[str, Driven]) -> dict[str, Driven]:
    keys = event.table(event.setup(event.plan())).entries
    if keys.keys() <= kept.keys():
        return {key: kept[key] for key in keys}
    table = built_table(event)
    world = World(table.setup.track)
    runs = {
        key: kept.get(key) or run_to_end(best_try(table.setup_of(row), world)) for key, row in keys.items()
    }
    print(event.id, *(f"{keys[key].rival.name} {run.figure}" for key, run in runs.items()), flush=True)
    return runs


def main(redo: list[str]) -> None:
    kept = {key: run for key, run in shipped_runs().items() if not set(key.split(".")) & set(redo)}
    table = {key: run for event in solo_events() for key, run in runs_of(event, kept).items()}
    write_atomically(
        TABLE, HEADING + "".join(f"  - {flow_yaml([key, *run])}\n" for key, run in table.items())
    )


if __name__ == "__main__":
    main(sys.argv[1:])
