"""What `host` and `join` share."""

import time
from argparse import Namespace
from collections.abc import Callable

from game.bot.bot_file import BotFile
from game.cli.common import check_one_driver, print_json, warn
from game.cli.outputs import check_outputs
from game.config.blueprint import Blueprint
from game.config.looks.store import LookStore
from game.config.player_vehicle import with_gearbox
from game.config.settings_stack import SettingsStack
from game.files.errors import printable
from game.net.guest import Choices, Guest
from game.net.link.addresses import Address
from game.net.link.udp import Network
from game.net.messages import EventOutcome
from game.replay.outcome import described
from game.replay.replay_file import Replay
from game.replay.run_options import RunOptions
from game.replay.script import read_script

_FRAME = 1 / 60


def driver_of(options: Namespace) -> RunOptions:
    check_one_driver(options)
    script = read_script(options.script) if options.script else None
    driver = RunOptions(script, options.autopilot, bot=BotFile(options.driver) if options.driver else None)
    check_outputs(options)
    return driver


def take_a_seat(
    options: Namespace, stack: SettingsStack, address: Address, vehicle: Blueprint, driver: RunOptions
) -> Guest:
    """One whom nobody has to press Ready for is ready at once."""
    notices: list[str] = []
    looks = LookStore(stack, notices)
    looks.own(vehicle)
    warn(notices)
    choices = Choices(
        printable(options.name or stack.settings.network.name),
        with_gearbox(vehicle, True) if driver.drives_itself else vehicle,
        looks=looks,
        ready=options.headless or not driver.by_hand,
        ghost=not options.headless,
        assist="off" if driver.autopilot else stack.settings.controls.assist,
    )
    return Guest(Network(), address, choices, options.password)


def run_frames(frame: Callable[[float], None], until: Callable[[], object]) -> None:
    last = time.perf_counter()
    while not until():
        time.sleep(max(last + _FRAME - time.perf_counter(), 0.001))
        now = time.perf_counter()
        frame(now - last)
        last = now


def report(
    options: Namespace, outcome: EventOutcome, replay: Callable[[], Replay | None], began: float
) -> None:
    if options.record and (recorded := replay()):
        recorded.save(options.record)
    if options.json:
        print_json(described(outcome.result, outcome.ticks, outcome.state_hash, time.perf_counter() - began))
    for each in () if options.json else outcome.result.by_place:
        vehicle = f"{each.vehicle}, tuned" if each.tuned else each.vehicle
        figure = f"{each.time:.2f} s" if each.time else "not finished"
        figures = f"{figure}  score: {each.score}" + (
            "" if each.assist == "off" else f"  assist: {each.assist}"
        )
        print(printable(f"{each.place}. {each.name:17}{vehicle:17}{figures}"), flush=True)
