"""Has the AI drive the shipped events, and writes its results to models/medals.yaml.

python -m tools.set_medals [ID ...] redoes only the events of those vehicles and tracks, and any that have
no result yet. The targets follow from these results and each vehicle's `medals`, so a change to that section
needs no new table.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import lru_cache, partial
from pathlib import Path

from game.config.blueprint import load_shipped, shipped_vehicles
from game.config.tracks.weather import GRIP_LEFT
from game.files.document import flow_yaml
from game.files.paths import MODELS
from game.files.storage import write_atomically
from game.profile.event_key import event_id
from game.profile.medals import TABLE, drive_result, has_targets, shipped_results
from game.profile.tour.cups import Cup
from game.race.jobs import run_to_end
from game.race.modes import MODES
from game.race.setup import Setup, solo
from game.track import Plan
from game.track.model import Track

HEADING = (
    "# Each event, and the best AI's seconds or points in it. Written by tools/set_medals.py.\nresults:\n"
)


@lru_cache(1)
def _built(path: Path, reverse: bool, conditions: tuple) -> Track:
    return Plan(str(path)).under(*conditions).build(reverse)


def result_in(setup: Setup, redo: list[str]) -> tuple[str, float]:
    """`setup` is on the track's outline."""
    key = event_id(setup, setup.vehicle).key
    kept = None if {setup.vehicle.id, setup.track.id} & set(redo) else shipped_results().get(key)
    if kept:
        return key, kept
    built = setup.revised(track=_built(setup.track.path, setup.track.reverse, setup.track.chosen))
    result = run_to_end(drive_result(built))
    print(key, result or "has no result", flush=True)
    return key, result


def results_on(redo: list[str], place: tuple[Path, bool]) -> list[tuple[str, float]]:
    track, found = Plan(str(place[0])).outline(place[1]), []
    for vehicle in map(load_shipped, shipped_vehicles() if track.routes else ()):
        for mode in MODES.values():
            offered = mode.medals_by == "targets" and vehicle.spec.kind in mode.kinds
            if offered and has_targets(setup := solo(track, vehicle, mode.id)):
                found.append(result_in(setup, redo))
    return found


def results_in_the_tour(redo: list[str]) -> list[tuple[str, float]]:
    """Of its events in rain or snow, which have keys of their own."""
    found = []
    for event in (each for path in sorted(MODELS.glob("cups/*.yaml")) for each in Cup(path).events):
        plan = event.plan()
        for vehicle in event.vehicles():
            if has_targets(setup := event.setup(plan, chosen=vehicle)) and setup.track.weather in GRIP_LEFT:
                found.append(result_in(setup, redo))
    return found


def main(names: list[str]) -> int:
    tracks = sorted(MODELS.glob("tracks/*.yaml"))
    if unknown := set(names) - {*shipped_vehicles(), *(path.stem for path in tracks)}:
        sys.exit(f"There is no shipped vehicle or track {min(unknown)}.")
    redo = names or list(shipped_vehicles())
    places = [(path, reverse) for path in tracks for reverse in (False, True)]
    with ProcessPoolExecutor() as pool:
        table = dict(row for rows in pool.map(partial(results_on, redo), places) for row in rows)
    table.update(results_in_the_tour(redo))
    write_atomically(TABLE, HEADING + "".join(f"  - {flow_yaml(list(row))}\n" for row in table.items()))
    return not all(table.values())


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
