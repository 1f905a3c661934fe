"""`sidestep join`: a seat in someone's game, with a window or without."""

import time
from argparse import Namespace

from game.cli.common import print_json, settings_of, vehicle_of, warn
from game.config.blueprint import Blueprint
from game.config.player_vehicle import with_gearbox
from game.config.settings_stack import SettingsStack
from game.files.errors import InputError, printable
from game.net.guest import Choices, Guest
from game.net.headless import FRAME, HeadlessGuest
from game.net.messages import Outcome
from game.net.port import Address, parse_address
from game.race.simulation import Simulation
from game.replay.outcome import described
from game.replay.replay_store import store_replay
from game.replay.run import Run
from game.replay.run_options import RunOptions
from game.replay.script import read_script


def driver_of(options: Namespace) -> RunOptions:
    if options.autopilot and options.script:
        raise InputError("--autopilot", "cannot go with --script: only one of them can drive.")
    return RunOptions(read_script(options.script) if options.script else None, options.autopilot)


def own_vehicle(options: Namespace, stack: SettingsStack) -> Blueprint:
    vehicle = vehicle_of(options, stack)
    return with_gearbox(vehicle, True) if options.autopilot else vehicle


def take_a_seat(options: Namespace, stack: SettingsStack, address: Address, vehicle: Blueprint) -> Guest:
    """One whom nobody has to press Ready for is ready at once."""
    settings = stack.settings
    ready = options.headless or not driver_of(options).by_hand
    choices = Choices(vehicle, settings.player.paint, settings.player.trim, ready)
    return Guest(address, options.name or settings.network.name, choices, options.password)


def report(
    options: Namespace, outcome: Outcome, run: Run | None, simulation: Simulation | None, began: float
) -> None:
    if options.record and run:
        run.replay().save(options.record)
    result = outcome.result()
    if options.json:
        print_json(described(result, simulation, time.perf_counter() - began))
    for each in () if options.json else result.by_place:
        figure = "no result" if each.barred else f"{each.time:.2f} s" if each.time else "not finished"
        print(
            printable(f"{each.place}. {each.name:17}{each.vehicle:10}{figure}  score: {each.score}"),
            flush=True,
        )


def run(options: Namespace) -> int:
    stack, driver, began = settings_of(options), driver_of(options), time.perf_counter()
    address, vehicle = (
        parse_address(options.address, stack.settings.network.port),
        own_vehicle(options, stack),
    )
    if not options.headless:
        # Imported here, because a guest with no window needs none of it.
        from game.cli.online_window import play_online

        return play_online(
            options, stack, driver, lambda: (take_a_seat(options, stack, address, vehicle), None)
        )
    player = HeadlessGuest(guest := take_a_seat(options, stack, address, vehicle), driver, record=True)
    try:
        while not (guest.outcome or (failed := guest.failure)):
            time.sleep(FRAME)
            player.frame()
        # The result may have come together with the host's goodbye.
        guest.poll()
    finally:
        guest.close()
    if guest.outcome:
        report(options, guest.outcome, player.run, player.run.simulation if player.run else None, began)
        return 0
    if player.run and options.record:
        player.run.replay().save(options.record)
    elif player.run:
        warn([f"Your replay is kept as {store_replay(player.run.replay(), keep=True)}"])
    warn([printable(failed)])
    return 1
