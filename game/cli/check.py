"""`sidestep check`: validates files, and test-drives what they describe."""

from argparse import Namespace
from pathlib import Path

from game.cli.common import settings_of, warn
from game.config.blueprint import Blueprint, load_shipped, load_vehicle
from game.config.car import CarSpec
from game.config.catalogue import catalogue, locate
from game.config.cup import CupSpec
from game.config.kinds import CAR, HOVER, KINDS, VEHICLE_KINDS
from game.config.mover import MoverSpec
from game.config.settings import Settings
from game.config.settings_stack import SettingsStack
from game.config.track import TrackSpec
from game.config.tunes import read_tune, retuned
from game.files.document import read_document
from game.files.errors import InputError, printable, quoted, suggestion
from game.profile.tour.cups import Cup, check_order
from game.race.jobs import finished
from game.race.modes.relay import Relay
from game.race.setup import Setup
from game.race.simulation import Simulation
from game.race.test_drive import drive_route, measure_vehicle
from game.track import load_track
from game.track.daily import day_asked_for

_KEYS = {
    "vehicle": {*CarSpec.model_fields, *MoverSpec.model_fields},
    "track": set(TrackSpec.model_fields),
    "cup": set(CupSpec.model_fields),
    "settings": {*Settings.model_fields, "vehicle"},
}


def run(options: Namespace) -> int:
    stack, failed = settings_of(options), False
    for target in options.targets:
        try:
            for kind in _kinds(target):
                print(*map(printable, _check(kind, target, stack)), sep="\n")
        except InputError as error:
            warn([str(error)])
            failed = True
    return 2 if failed else 0


def _kinds(target: str) -> list[str]:
    """An id may name both a vehicle and a track. A file is what most of its keys belong to."""
    known = {"vehicle": catalogue("vehicle"), "track": catalogue("track"), "cup": catalogue("cup")}
    if kinds := [kind for kind, ids in known.items() if target.strip().lower() in ids]:
        return kinds
    if day_asked_for(target):
        return ["track"]
    path = Path(target)
    if not path.suffix and len(path.parts) < 2:
        ids = [*known["vehicle"], *known["track"]]
        raise InputError("check", f"unknown vehicle or track {quoted(target)}. {suggestion(target, ids)}")
    if path.suffix.lower() not in (".yaml", ".yml"):
        raise InputError(path, "should be a vehicle, track, cup, tune or settings file, ending in .yaml.")
    keys = read_document(path).data.keys()
    if "made_for" in keys or {"name", "vehicle"} <= keys:
        return ["tune"]
    hinted = {kind: any(part.lower().startswith(kind) for part in path.parts[-3:]) for kind in _KEYS}
    return [max(_KEYS, key=lambda kind: (len(keys & _KEYS[kind]), hinted[kind]))]


def _check(kind: str, target: str, stack: SettingsStack) -> list[str]:
    if kind == "track":
        return _check_track(target)
    if kind == "cup":
        return _check_cup(Cup(locate("cup", target)))
    if kind == "vehicle":
        return _sheet(load_vehicle(target, stack.vehicle_changes))
    if kind == "tune":
        tune, changes = read_tune(Path(target))
        return _sheet(retuned(load_vehicle(tune.made_for or "coupe", origin=target), changes))
    own = SettingsStack(Path(target))
    load_vehicle(own.settings.player.vehicle, own.vehicle_changes, own.source("player.vehicle"))
    return [f"{target}: the settings are sound."]


def _check_cup(cup: Cup) -> list[str]:
    check_order(cup)
    for event in cup.events:
        event.setup(event.plan())
    return [f"{cup.id}: {cup.name}", *(f"  {event.id:32}{event.goal().words}" for event in cup.events)]


def _sheet(blueprint: Blueprint) -> list[str]:
    # Imported here, because only a vehicle's check needs the model loader and the synthesiser.
    from game.audio.clips import voice_clips
    from game.view.models import vehicle_parts

    vehicle_parts(blueprint)
    notices = list(blueprint.notices)
    if blueprint.sound_loop:
        voice_clips(blueprint, notices)
    sheet = finished(measure_vehicle(blueprint))
    notices = [notice for notice in notices if not notice.endswith(tuple(sheet.warnings))]
    return [
        f"{blueprint.id}: {blueprint.spec.name}, a {blueprint.spec.kind}",
        *(f"  {label:28}{value}" for label, value in sheet.figures.items()),
        *(f"  Warning: {warning}" for warning in sheet.warnings),
        *(f"  Notice: {notice}" for notice in notices),
    ]


def _check_track(target: str) -> list[str]:
    track = load_track(target)
    vehicles = {kind: load_shipped(KINDS[kind].stock) for kind in VEHICLE_KINDS}
    Simulation(Setup(track, vehicles[CAR.id]))
    lines = [f"{track.id}: {track.name}", *(f"  Notice: {notice}" for notice in track.notices)]
    for name, route in track.routes.items():
        lines.append(f"  The {name} route, {route.length:.0f} m")
        if name == Relay.needs_route:
            setups = {Relay.id: Setup(track, vehicles[CAR.id], Relay.id)}
        else:
            # A course with pieces is for one kind, and so is one on the water.
            own = route.pieces or name == HOVER.route
            able = {kind: each for kind, each in vehicles.items() if KINDS[kind].route == name or not own}
            setups = {kind: Setup(track, each, "trial", route_name=name) for kind, each in able.items()}
        lines += [f"    {label:8}{drive_route(setup)[1]}" for label, setup in setups.items()]
    return lines if track.routes else [*lines, "  It has no road, and so nothing to finish."]
