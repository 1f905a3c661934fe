"""Has the AI drive the shipped events, and writes its results to models/medals.yaml.

python -m tools.set_medals [VEHICLE ...] redoes only the events of those vehicles. The targets follow from
these results and each vehicle's `medals`, so a change to that section needs no new table.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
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
from game.track import load_track

HEADING = (
    "# Each event, and the best AI's seconds or points in it. Written by tools/set_medals.py.\nresults:\n"
)


def result_in(setup: Setup, redo: list[str]) -> tuple[str, float]:
    key = event_id(setup, setup.vehicle).key
    kept = None if setup.vehicle.id in redo else shipped_results().get(key)
    result = kept or run_to_end(drive_result(setup))
    print(key, result or "has no result", flush=True)
    return key, result


def results_on(redo: list[str], place: tuple[Path, bool]) -> list[tuple[str, float]]:
    track, found = load_track(str(place[0]), place[1]), []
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
        if has_targets(setup := event.setup(plan)) and setup.track.weather in GRIP_LEFT:
            found.append(result_in(setup.revised(track=plan.build(event.spec.reverse)), redo))
    return found


def main(vehicles: list[str]) -> int:
    if unknown := set(vehicles) - set(shipped_vehicles()):
        sys.exit(f"There is no shipped vehicle {min(unknown)}.")
    redo = vehicles or list(shipped_vehicles())
    places = [(path, reverse) for path in sorted(MODELS.glob("tracks/*.yaml")) for reverse in (False, True)]
    with ProcessPoolExecutor() as pool:
        table = dict(row for rows in pool.map(partial(results_on, redo), places) for row in rows)
    table.update(results_in_the_tour(redo))
    write_atomically(TABLE, HEADING + "".join(f"  - {flow_yaml(list(row))}\n" for row in table.items()))
    return not all(table.values())


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
