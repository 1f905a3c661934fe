"""What the commands share: the settings, the run that the options describe, and output."""

import contextlib
import json
import sys
from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

from game.bot.bot_file import BotFile
from game.cli.outputs import check_outputs
from game.config.blueprint import Blueprint, load_vehicle
from game.config.looks.store import LookStore
from game.config.player_vehicle import player_vehicle, with_gearbox
from game.config.settings_stack import SettingsStack
from game.files.errors import InputError, printable, quoted
from game.profile.ghosts import Friend, read_friend
from game.profile.tour.cups import TourEvent
from game.profile.tour.installed import find_event
from game.race.clock import TICKS_PER_SECOND
from game.race.entrants import Entrant
from game.race.modes import MODES
from game.race.setup import MAX_OPPONENTS, Setup, SetupError, solo
from game.replay.outcome import outcome
from game.replay.run import Run
from game.replay.run_options import RunOptions
from game.replay.script import read_script
from game.replay.telemetry import Telemetry
from game.track.loading import Plan

_OF_AN_EVENT = ("track", "mode", "reverse", "time", "weather", "route", "laps", "opponents", "level")
_OF_A_START = ("speed", "height")
_LONGEST_NAME = 20


def warn(notices: Iterable[str]) -> None:
    for notice in notices:
        print(notice, file=sys.stderr)


def print_json(value: Any) -> None:
    print(json.dumps(value, indent=1))


def settings_of(options: Namespace) -> SettingsStack:
    stack = SettingsStack(options.settings, options.set)
    warn(stack.notices)
    stack.notices.clear()
    return stack


def vehicle_of(options: Namespace, stack: SettingsStack) -> Blueprint:
    if options.vehicle is None:
        origin = f"{stack.source('player.vehicle')}: player.vehicle"
        return player_vehicle(stack, stack.settings.player.vehicle, origin)
    is_a_flag = options.module in ("play", "simulate", "host", "join")
    return player_vehicle(stack, options.vehicle, "--vehicle" if is_a_flag else None)


class Request(NamedTuple):
    """The run that the options ask for, on the track's outline."""

    plan: Plan
    setup: Setup
    event: TourEvent | None = None
    friend: Friend | None = None


def check_one_driver(options: Namespace) -> None:
    drivers = [name for name in ("driver", "autopilot", "script") if getattr(options, name, None)]
    if len(drivers) > 1:
        raise InputError(f"--{drivers[0]}", f"cannot go with --{drivers[1]}: only one of them can drive.")


def request_of(options: Namespace, stack: SettingsStack) -> Request:
    check_one_driver(options)
    try:
        request = _request_without_bots(options, stack)
    except SetupError as error:
        raise InputError(f"--{error.choice}", error.cause) from None
    if not (rivals := getattr(options, "rival", None)):
        return request
    return request._replace(setup=with_bots(request.setup, _names_of(rivals)))


def with_bots(setup: Setup, names: list[str]) -> Setup:
    """The same run with these as rivals. In a full field, the AI gives up its places."""
    player, *chosen = setup.chosen
    places = (setup.mode_class.racers or MAX_OPPONENTS + 1) - 1
    if len(names) > places:
        raise InputError("--rival", f"is given {len(names)} times, but there is room for {places}.")
    if setup.route is None:
        raise InputError("--rival", f"{setup.track.id} has no road to race on.")
    bots = (Entrant(name, with_gearbox(player.vehicle, True), driver="bot") for name in names)
    room = places - len(names)
    return setup.revised(entrants=(player, *chosen[:room], *bots), opponents=min(setup.opponents, room))


def _names_of(files: list[Path]) -> list[str]:
    """Numbered where two would be alike."""
    names = [printable(file.name)[:_LONGEST_NAME] for file in files]
    return [f"{name} {at}" if names.count(name) > 1 else name for at, name in enumerate(names, 1)]


def _drives_itself(options: Namespace) -> bool:
    return bool(options.autopilot or getattr(options, "driver", None))


def _request_without_bots(options: Namespace, stack: SettingsStack) -> Request:
    if options.event is not None:
        _refuse_beside("--event", options, "ghost")
        event, manual = find_event(options.event), stack.settings.player.gearbox == "manual"
        manual, chosen = manual and not _drives_itself(options), _vehicle_for(event, options.vehicle)
        setup = event.setup(plan := event.plan(), manual, options.seed or 0, chosen=chosen)
        return Request(plan, setup.revised(rival_interval=options.rival_interval), event)
    if getattr(options, "ghost", None):
        _refuse_beside("--ghost", options)
        friend = read_friend(options.ghost)
        vehicle = player_vehicle(stack, options.vehicle or friend.installed_vehicle, "--vehicle")
        vehicle = with_gearbox(vehicle, True) if _drives_itself(options) else vehicle
        return Request(plan := friend.plan(), friend.setup(plan, vehicle), friend=friend)
    return Request(plan := plan_of(options), setup_of(options, stack, plan))


def _vehicle_for(event: TourEvent, wanted: str | None) -> str | None:
    """Any that may enter, whether or not it has been won."""
    if wanted is not None and (wanted := wanted.strip().lower()) not in event.vehicles():
        offered = ", ".join(event.vehicles())
        raise InputError("--vehicle", f"{quoted(wanted)} cannot enter {event.id}. These can: {offered}.")
    return wanted


def _refuse_beside(flag: str, options: Namespace, *more: str) -> None:
    for name in (*_OF_AN_EVENT, *_OF_A_START, *more):
        value = getattr(options, name, None)
        if value is not None and value is not False:
            raise InputError(f"--{name}", f"cannot go with {flag}, which chooses that itself.")


def plan_of(options: Namespace) -> Plan:
    return Plan(options.track or "playground").under(options.time, options.weather)


def setup_of(options: Namespace, stack: SettingsStack, plan: Plan) -> Setup:
    """On the track's outline, so that a mistake is told before anything is built."""
    vehicle = vehicle_of(options, stack)
    # The outline has none of these. They are read now, so that no output takes the place of their files.
    with contextlib.suppress(InputError):
        for file in plan.parked_files():
            load_vehicle(str(file))
    mode: str = options.mode or "free"
    if options.reverse and not MODES[mode].reversible:
        raise InputError("--reverse", f"a {mode} runs one way only.")
    setup = solo(
        plan.outline(options.reverse),
        with_gearbox(vehicle, True) if _drives_itself(options) else vehicle,
        mode,
        laps=options.laps or MODES[mode].usual_laps(vehicle.spec.traits),
        opponents=MODES[mode].usual_rivals if options.opponents is None else options.opponents,
        seed=options.seed or 0,
        level=options.level or "medium",
        speed=options.speed or 0.0,
        height=options.height or 0.0,
        route_name=options.route,
        rival_interval=options.rival_interval,
    )
    if options.autopilot and setup.route is None:
        raise InputError("--autopilot", f"{plan.id} has no road to follow.")
    return setup


def run_options_of(
    options: Namespace, has_road: bool, otherwise: float | None, extra_columns: tuple[str, ...] = ()
) -> RunOptions:
    """A run lasts for --seconds, else to the script's end or a program's finish, else for `otherwise`."""
    script = read_script(options.script) if options.script else None
    seconds = options.seconds
    if seconds is None and not (_drives_itself(options) and has_road):
        seconds = (script and script.duration) or otherwise
    bot = BotFile(options.driver) if options.driver else None
    rivals = tuple(map(BotFile, options.rival or ()))
    check_outputs(options)
    telemetry = Telemetry(options.telemetry, extra_columns) if options.telemetry else None
    ticks = None if seconds is None else round(seconds * TICKS_PER_SECOND)
    return RunOptions(script, options.autopilot, ticks, telemetry, bot, rivals)


def report(
    options: Namespace, stack: SettingsStack, run: Run, wall_seconds: float, **more: object
) -> dict[str, Any]:
    """Writes the replay and the JSON that were asked for. `more` are further keys of the JSON."""
    if options.record:
        roster, notices = run.simulation.roster, list[str]()
        if len(roster.players) == 1 and not roster.outfit:
            roster.outfit = LookStore(stack, notices).outfit(roster.blueprints)
        warn(notices)
        run.replay().save(options.record)
        if run.full:
            warn([f"{options.record}: the run outgrew a replay's limits, so this is its first part."])
    result = outcome(run.simulation, wall_seconds) | more
    if options.json:
        print_json(result)
    return result
