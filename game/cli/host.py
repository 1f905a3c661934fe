"""`sidestep host`: a game for others to join. With no window and nobody driving, it is a dedicated server."""

import time
from argparse import Namespace
from collections.abc import Callable

from game.cli.common import request_of, settings_of, warn
from game.cli.join import driver_of, report, take_a_seat
from game.files.errors import InputError
from game.net.guest import Guest
from game.net.headless import FRAME, HeadlessGuest
from game.net.host import Host
from game.profile.series import MAX_FIELD, Fixture, Series

_LAST_WORDS = 3.0  # s


def run(options: Namespace) -> int:
    stack, driver = settings_of(options), driver_of(options)
    for name in ("speed", "height", "telemetry"):
        if getattr(options, name) is not None:
            raise InputError(f"--{name}", "is not for a network game.")
    plan, setup, event, _ = request_of(options, stack)
    network, drives = stack.settings.network, not (options.headless and driver.by_hand)
    if (options.wait_for or 0) + drives > MAX_FIELD:
        raise InputError("--wait-for", f"a game has {MAX_FIELD} seats, and you take one.")
    if options.record and not drives:
        raise InputError("--record", "needs a seat in the game. Record on a guest, or add --autopilot.")
    series = Series([Fixture(plan, setup, one_make=event is not None)])

    def open_the_game() -> tuple[Guest | None, Host]:
        address = options.bind or network.bind, network.port if options.port is None else options.port
        contact = network.contact and not options.no_contact
        host = Host(address, series, options.name or network.name, options.password, contact)
        host.seconds = options.seconds
        host.starts_with = options.wait_for and options.wait_for + drives
        warn([f"Hosting on {host.door.address[0]}:{host.door.address[1]}"])
        return take_a_seat(options, stack, host.own_address, setup.vehicle) if drives else None, host

    if not options.headless:
        # Imported here, because a dedicated server needs none of it.
        from game.cli.online_window import play_online

        return play_online(options, stack, driver, open_the_game)
    guest, host = open_the_game()
    player = HeadlessGuest(guest, driver, bool(options.record)) if guest else None
    try:
        return _serve(options, host, player)
    finally:
        host.close(_LAST_WORDS)
        if guest:
            guest.close()


def _serve(options: Namespace, host: Host, player: HeadlessGuest | None) -> int:
    """Event after event, whenever all are ready; or only one, for a program that waits for its result."""
    fixture, began = host.series.fixture, time.perf_counter()
    track = fixture.plan.build(fixture.setup.track.reverse, lambda _: None)

    def wait_while(busy: Callable[[], object]) -> None:
        while busy():
            time.sleep(FRAME)
            host.check()
            if player:
                player.frame()

    while True:
        wait_while(lambda: not (host.may_start and len(host.seats) > bool(player)))
        race = host.start(track)
        wait_while(lambda: host.race)
        if race and host.outcome:
            report(options, host.outcome, player.run if player else None, race.simulation, began)
        if options.json or options.wait_for or player:
            return 0
