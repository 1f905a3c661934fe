"""`sidestep list`: the vehicles and tracks. A broken one is listed with its error."""

from argparse import Namespace
from typing import Any

from game.cli.common import print_json, settings_of
from game.config.blueprint import Blueprint
from game.files.errors import printable
from game.profile.inventory import plans, vehicles
from game.race.modes import modes_of
from game.track.loading import Plan


def run(options: Namespace) -> int:
    settings_of(options)
    listed: dict[str, list[dict[str, Any]]] = {"vehicles": [], "tracks": []}
    for name, vehicle in vehicles().items():
        if isinstance(vehicle, Blueprint):
            listed["vehicles"].append({"id": name, "kind": vehicle.spec.kind, "name": vehicle.spec.name})
        else:
            listed["vehicles"].append({"id": name, "kind": None, "error": str(vehicle)})
    for name, plan in plans().items():
        if isinstance(plan, Plan):
            length = round(plan.routes["main"].length, 1) if plan.routes else 0
            listed["tracks"].append(
                {
                    "id": name,
                    "length": length,
                    "modes": modes_of(plan.outline(False)),
                    "name": plan.name,
                    "routes": list(plan.routes),
                }
            )
        else:
            listed["tracks"].append({"id": name, "length": 0, "modes": [], "routes": [], "error": str(plan)})
    if options.json:
        print_json(listed)
        return 0
    for category, entries in listed.items():
        print(category.capitalize())
        for entry in entries:
            extent = f"{entry['length']:.0f} m" if entry.get("length") else "endless"
            facts = entry.get("error") or entry.get("kind") or f"{extent:>8}  {', '.join(entry['modes'])}"
            print(printable(f"  {entry['id']:14}{entry.get('name', 'BROKEN'):22}{facts}"))
    return 0
