"""Has the AI drive every shipped event, and writes models/medals.yaml: python -m tools.set_medals"""

import sys

from game.config.blueprint import load_vehicle
from game.files.document import flow_yaml
from game.files.paths import MODELS
from game.files.storage import write_atomically
from game.profile.event_key import event_id
from game.profile.medals import TABLE, drive_targets, has_targets
from game.race.jobs import finished
from game.race.setup import Setup
from game.track import load_track

HEADING = "# Event, bronze, silver, gold. Written by tools/set_medals.py.\ntargets:\n"


def events():
    vehicles = [load_vehicle(str(path)) for path in sorted(MODELS.glob("vehicles/*/*.yaml"))]
    for path in sorted(MODELS.glob("tracks/*.yaml")):
        for reverse in (False, True):
            track = load_track(str(path), reverse)
            for vehicle in vehicles if track.routes else ():
                for mode in ("trial", "drift") if vehicle.spec.kind == "car" else ("trial",):
                    if has_targets(setup := Setup(track, vehicle, mode)):
                        yield setup


def main() -> int:
    lines, failed = [], 0
    for setup in events():
        targets = finished(drive_targets(setup))
        lines.append(f"  - {flow_yaml([event_id(setup, setup.vehicle).key, *targets])}\n")
        failed += not targets
        print(
            lines[-1].strip(), "" if targets else "has no targets: the AI did not finish or score", flush=True
        )
    write_atomically(TABLE, HEADING + "".join(lines))
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main())
