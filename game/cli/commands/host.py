"""`sidestep host`: a game for others to join. With no window and nobody driving, it is a dedicated server."""

import contextlib
import signal
import sys
import threading
import time
from argparse import Namespace

from game.cli.common import request_of, settings_of, warn
from game.cli.online import driver_of, report, run_frames, take_a_seat
from game.config.settings_stack import SettingsStack
from game.files.errors import InputError, printable, quoted
from game.net.guest import Guest
from game.net.headless import HeadlessGuest
from game.net.host import Host, HostOptions
from game.net.host_thread import FOR_THE_RESULT, HostThread
from game.net.link.addresses import address_text
from game.net.link.udp import Network
from game.net.seats import is_tuned
from game.profile.series import MAX_FIELD, Fixture, Series
from game.track.daily import day_asked_for, day_of
from game.track.model import Track


def _series_of(options: Namespace, stack: SettingsStack) -> Series:
    plan, setup, event, _ = request_of(options, stack)
    return Series([Fixture(plan, setup, one_make=event is not None)])


def run(options: Namespace) -> int:
    stack = settings_of(options)
    for name in ("speed", "height", "telemetry"):
        if getattr(options, name) is not None:
            raise InputError(f"--{name}", "is not for a network game.")
    series, driver = _series_of(options, stack), driver_of(options)
    network, vehicle = stack.settings.network, series.fixture.setup.vehicle
    drives = not (options.headless and driver.by_hand)
    if (options.wait_for or 0) + drives > MAX_FIELD:
        raise InputError("--wait-for", f"a game has {MAX_FIELD} seats, and you take one.")
    if drives and is_tuned(vehicle) and not (options.tunes or series.fixture.one_make):
        warn([f"Vehicles are stock, so your {vehicle.id} is not driven as it is. --tunes allows it."])
    terms = HostOptions(
        name=options.name or network.name,
        password=options.password,
        contact=network.contact and not options.no_contact,
        tunes=options.tunes,
        seconds=options.seconds,
        starts_with=options.wait_for and options.wait_for + drives,
        dedicated=not drives,
    )

    def open_the_game() -> tuple[Guest | None, HostThread]:
        address = options.bind or network.bind, network.port if options.port is None else options.port
        host = Host(Network(), address, series, terms)
        warn([f"Hosting on {address_text(host.listener.address)}"])
        warn([f"Friends join at {' or '.join(map(address_text, host.addresses))}"])
        guest = take_a_seat(options, stack, host.own_address, vehicle, driver) if drives else None
        return guest, HostThread(host)

    if not options.headless:
        # Imported here, because a dedicated server needs none of it.
        from game.cli.online_window import play_online

        return play_online(options, stack, driver, open_the_game)
    guest, thread = open_the_game()
    with contextlib.closing(thread), contextlib.closing(guest) if guest else contextlib.nullcontext():
        return _serve(options, stack, thread, HeadlessGuest(guest, driver) if guest else None)


def _serve(options: Namespace, stack: SettingsStack, thread: HostThread, player: HeadlessGuest | None) -> int:
    """Event after event; or only one, for a program that waits for its result."""
    host, began, once = thread.host, time.perf_counter(), options.json or options.wait_for or player

    def frame(dt: float) -> None:
        thread.check()
        warn(map(printable, host.take_notices()))
        if player:
            player.frame(dt)

    def is_a_new_day() -> bool:
        day = day_of(host.series.fixture.plan.id)
        return day is not None and day_asked_for(options.track or "") not in (None, day)

    def build() -> Track:
        return host.series.fixture.load(lambda plan, reverse: plan.build(reverse))

    if not once and sys.stdin:
        _read_commands(host)
    track = build()
    while not (once and host.outcome):
        run_frames(frame, lambda: is_a_new_day() or (host.may_start and len(host.seats) > bool(player)))
        if is_a_new_day():
            host.series = _series_of(options, stack)
            track = build()
            continue
        with player.guest.loading() if player else contextlib.nullcontext():
            race = host.start(track)
        if race:
            run_frames(frame, until=lambda: not host.race)
            with host.lock:
                assert host.outcome is not None
                report(options, host.outcome, race.run.replay, began)
    deadline = time.perf_counter() + FOR_THE_RESULT
    run_frames(frame, until=lambda: host.outcome_has_arrived or time.perf_counter() > deadline)
    return 0


def _read_commands(host: Host) -> None:
    """What is typed at a dedicated server."""

    def read() -> None:
        with (
            contextlib.suppress(OSError, ValueError),
            open(sys.stdin.fileno(), "rb", 0, closefd=False) as typed,
        ):
            for line in typed:
                _obey(host, *line.decode(errors="replace").strip().partition(" ")[::2])

    if sys.platform != "win32":
        # Or reading would stop a server that runs in the background of a terminal.
        signal.signal(signal.SIGTTIN, signal.SIG_IGN)
    threading.Thread(target=read, name="Commands", daemon=True).start()


def _obey(host: Host, command: str, name: str) -> None:
    if command == "remove":
        warn(
            [
                f"{quoted(name)} is removed."
                if host.remove(name.strip())
                else f"Nobody is called {quoted(name)}."
            ]
        )
    elif command == "end":
        host.end_the_event()
    elif command:
        names = ", ".join(seat.name for seat in host.seats[:]) or "nobody"
        warn([f"Here: {names}. Type `remove NAME` to remove a player, or `end` to end the event."])
