"""`sidestep check`: validates files, and test-drives what they describe."""

from argparse import Namespace
from pathlib import Path

from game.cli.common import settings_of, warn
from game.cli.outputs import check_outputs
from game.cli.track_map import draw_map
from game.config.blueprint import Blueprint, load_shipped, load_vehicle
from game.config.car import CarSpec
from game.config.catalogue import catalogue, locate, locate_named
from game.config.cup import CupSpec
from game.config.looks.look_file import LookFile, read_look
from game.config.mover import MoverSpec
from game.config.settings import Settings
from game.config.settings_stack import SettingsStack
from game.config.tracks.track import TrackSpec
from game.config.tunes import read_tune, retuned
from game.config.vehicles.kinds import CAR
from game.files.document import read_document
from game.files.errors import InputError, printable, quoted, suggestion
from game.profile.tour.cups import Cup
from game.profile.tour.installed import check_order
from game.race.checks.route_check import checks_of
from game.race.checks.vehicle_sheet import measure_vehicle
from game.race.jobs import run_to_end
from game.race.setup import solo
from game.race.simulation import Simulation
from game.track.daily import day_asked_for
from game.track.loading import Plan

_KEYS = {
    "vehicle": {*CarSpec.model_fields, *MoverSpec.model_fields},
    "track": set(TrackSpec.model_fields),
    "cup": set(CupSpec.model_fields),
    "settings": {*Settings.model_fields, "vehicle"},
}


def run(options: Namespace) -> int:
    """Returns 2 for bad input, and 1 for a route that nothing can finish."""
    stack, code = settings_of(options), 0
    if options.map:
        _check_the_map_option(options)
    for target in options.targets:
        try:
            for kind in _kinds(target):
                if kind == "track":
                    lines, can_finish = _check_track(target, options)
                    code = max(code, int(not can_finish))
                else:
                    lines = _check(kind, target, stack)
                print(*map(printable, lines), sep="\n")
        except InputError as error:
            warn([str(error)])
            code = 2
    return code


def _check_the_map_option(options: Namespace) -> None:
    if options.map.suffix.lower() != ".png":
        raise InputError(options.map, "should end in .png.")
    if sum("track" in _kinds(target) for target in options.targets) != 1:
        raise InputError("--map", "draws one track. Name exactly one.")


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
        raise InputError(
            path, "should be a vehicle, track, cup, tune, look or settings file, ending in .yaml."
        )
    keys = read_document(path, may_be_empty=True).data.keys()
    if keys & {"look", "layers", "finish"} and not keys & {"main", "kind"}:
        return ["look"]
    if "made_for" in keys or {"name", "vehicle"} <= keys:
        return ["tune"]
    hinted = {kind: any(part.lower().startswith(kind) for part in path.parts[-3:]) for kind in _KEYS}
    return [max(_KEYS, key=lambda kind: (len(keys & _KEYS[kind]), hinted[kind]))]


def _check(kind: str, target: str, stack: SettingsStack) -> list[str]:
    if kind == "cup":
        return _check_cup(Cup(locate("cup", target)))
    if kind == "vehicle":
        return _sheet(load_vehicle(target, stack.vehicle_changes))
    if kind == "look":
        return _look_sheet(read_look(Path(target)))
    if kind == "tune":
        tune, changes = read_tune(Path(target))
        file = locate_named("vehicle", tune.made_for or CAR.stock, read_document(Path(target)), ("made_for",))
        return _sheet(retuned(load_vehicle(str(file)), changes))
    own = SettingsStack(Path(target))
    load_vehicle(own.settings.player.vehicle, own.vehicle_changes, own.source("player.vehicle"))
    return [f"{target}: the settings are sound."]


def _check_cup(cup: Cup) -> list[str]:
    check_order(cup)
    for event in cup.events:
        event.setup(event.plan())
    return [f"{cup.id}: {cup.name}", *(f"  {event.id:32}{event.goal().words}" for event in cup.events)]


def _look_sheet(file: LookFile) -> list[str]:
    chosen = file.look.model_dump(exclude={"layers"}, exclude_defaults=True)
    layers = ((each.kind, each.side) for each in file.look.layers)
    return [
        f"{file.name}: a look, made for {file.made_for or 'any vehicle'}",
        *(f"  {key:28}{value}" for key, value in chosen.items()),
        *(f"  {f'layer {at}':28}a {kind} on the {side}" for at, (kind, side) in enumerate(layers, 1)),
    ]


def _sheet(blueprint: Blueprint) -> list[str]:
    # Imported here, because only a vehicle's check needs the model loader and the synthesiser.
    from game.audio.clips import voice_clips
    from game.view.rigs.models import vehicle_parts

    vehicle_parts(blueprint)
    notices = list(blueprint.notices)
    if blueprint.sound_loop:
        voice_clips(blueprint, notices)
    sheet = run_to_end(measure_vehicle(blueprint))
    notices = [notice for notice in notices if not notice.endswith(tuple(sheet.warnings))]
    return [
        f"{blueprint.id}: {blueprint.spec.name}, a {blueprint.spec.kind}",
        *(f"  {label:28}{value}" for label, value in sheet.figures.items()),
        *(f"  Warning: {warning}" for warning in sheet.warnings),
        *(f"  Notice: {notice}" for notice in notices),
    ]


def _check_track(target: str, options: Namespace) -> tuple[list[str], bool]:
    """Also returns whether each of its routes can be finished."""
    plan = Plan(target)
    plan.parked_files()
    track, problems = plan.build(False), plan.problems()
    world = Simulation(solo(track, load_shipped(CAR.stock))).world
    check_outputs(options)
    lines = [f"{track.id}: {track.name}", *(f"  Notice: {each}" for each in plan.outline(False).notices)]
    lines += [f"  Problem: {each}" for each in problems]
    spots, can_finish = [(str(each), each.place) for each in problems], True
    for name, route in track.routes.items():
        lines.append(f"  The {name} route, {route.length:.0f} m")
        for check in (checks := checks_of(track, name)):
            run_to_end(check.drive(plan.spec, problems, world))
            lines.append(f"    {check.label:8}{check}")
            if check.failure:
                spots.append((f"{name}: the {check.label} {check.failure}", check.failure.place))
        if all(check.failure for check in checks):
            lines.append("    Nothing can finish it.")
            can_finish = False
    if not track.routes:
        lines.append("  It has no road, and so nothing to finish.")
    if options.map:
        draw_map(plan, spots, options.map)
        lines.append(f"  Its map is {options.map}")
    return lines, can_finish
