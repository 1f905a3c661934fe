"""Has the AI drive the shipped events, and writes models/medals.yaml.

python -m tools.set_medals [VEHICLE ...] redoes only the events of those vehicles.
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
from game.profile.medals import TABLE, Targets, drive_targets, has_targets, known_targets
from game.profile.tour.cups import Cup
from game.race.jobs import run_to_end
from game.race.modes import MODES
from game.race.setup import solo
from game.track import load_track

HEADING = "# Event, bronze, silver, gold. Written by tools/set_medals.py.\ntargets:\n"


def targets_on(redo: list[str], place: tuple[Path, bool]) -> dict[str, Targets]:
    track, found = load_track(str(place[0]), place[1]), {}
    for vehicle in map(load_shipped, shipped_vehicles() if track.routes else ()):
        for mode in MODES.values():
            offered = mode.medals_by == "targets" and vehicle.spec.kind in mode.kinds
            if offered and has_targets(setup := solo(track, vehicle, mode.id)):
                key = event_id(setup, vehicle).key
                found[key] = (
                    run_to_end(drive_targets(setup)) if vehicle.id in redo else known_targets(key) or ()
                )
                print(key, found[key] or "has no targets", flush=True)
    return found


def targets_in_the_tour(redo: list[str]) -> dict[str, Targets]:
    """Of its events in rain or snow, which have keys of their own."""
    found = {}
    for event in (each for path in sorted(MODELS.glob("cups/*.yaml")) for each in Cup(path).events):
        plan = event.plan()
        if has_targets(setup := event.setup(plan)) and setup.track.weather in GRIP_LEFT:
            key = event_id(setup, setup.vehicle).key
            built = setup.revised(track=plan.build(event.spec.reverse))
            stale = setup.vehicle.id in redo or not known_targets(key)
            found[key] = run_to_end(drive_targets(built)) if stale else known_targets(key)
    return found


def main(vehicles: list[str]) -> int:
    if unknown := set(vehicles) - set(shipped_vehicles()):
        sys.exit(f"There is no shipped vehicle {min(unknown)}.")
    places = [(path, reverse) for path in sorted(MODELS.glob("tracks/*.yaml")) for reverse in (False, True)]
    with ProcessPoolExecutor() as pool:
        tables = pool.map(partial(targets_on, vehicles or list(shipped_vehicles())), places)
        table = {key: targets for each in tables for key, targets in each.items()}
    table |= targets_in_the_tour(vehicles or list(shipped_vehicles()))
    rows = (f"  - {flow_yaml([key, *targets])}\n" for key, targets in table.items())
    write_atomically(TABLE, HEADING + "".join(rows))
    return not all(table.values())


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
