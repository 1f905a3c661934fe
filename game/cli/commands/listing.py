"""`sidestep list`: the vehicles and tracks. A broken one is listed with its error."""

from argparse import Namespace
from typing import Any

from game.cli.common import print_json, settings_of
from game.config.blueprint import Blueprint
from game.files.errors import InputError, printable
from game.profile.inventory import plans, vehicles
from game.race.modes import modes_of
from game.track.loading import Plan


def _vehicle(name: str, vehicle: Blueprint | InputError) -> dict[str, Any]:
    if isinstance(vehicle, InputError):
        return {"id": name, "kind": None, "class": None, "error": str(vehicle)}
    return {"id": name, "kind": vehicle.spec.kind, "name": vehicle.spec.name, "class": vehicle.spec.class_id}


def _track(name: str, plan: Plan | InputError) -> dict[str, Any]:
    if isinstance(plan, InputError):
        return {"id": name, "length": 0, "modes": [], "place": None, "routes": [], "error": str(plan)}
    length, modes = round(plan.routes["main"].length, 1) if plan.routes else 0, modes_of(plan.outline(False))
    named = {"name": plan.name, "place": plan.spec.theme, "routes": list(plan.routes)}
    return {"id": name, "length": length, "modes": modes, **named}


def _sort_of(entry: dict[str, Any]) -> str:
    """Such as `sport car` or `walker`. A track has none."""
    return " ".join(dict.fromkeys(filter(None, (entry.get("class"), entry.get("kind")))))


def run(options: Namespace) -> int:
    settings_of(options)
    listed = {
        "vehicles": [_vehicle(name, each) for name, each in vehicles().items()],
        "tracks": [_track(name, each) for name, each in plans().items()],
    }
    if options.json:
        print_json(listed)
        return 0
    for category, entries in listed.items():
        print(category.capitalize())
        for entry in entries:
            extent = f"{entry['length']:.0f} m" if entry.get("length") else "endless"
            facts = entry.get("error") or _sort_of(entry) or f"{extent:>8}  {', '.join(entry['modes'])}"
            print(printable(f"  {entry['id']:14}{entry.get('name', 'BROKEN'):22}{facts}"))
    return 0
