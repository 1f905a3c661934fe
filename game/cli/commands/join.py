"""`sidestep join`: a seat in someone's game, with a window or without."""

import time
from argparse import Namespace

from game.cli.common import settings_of, vehicle_of, warn
from game.cli.online import driver_of, report, run_frames, take_a_seat
from game.files.errors import printable
from game.net.headless import HeadlessGuest
from game.net.link.addresses import parse_address
from game.replay.replay_store import keep_replay


def run(options: Namespace) -> int:
    stack, began = settings_of(options), time.perf_counter()
    address, vehicle = parse_address(options.address, stack.settings.network.port), vehicle_of(options, stack)
    driver = driver_of(options)
    if not options.headless:
        # Imported here, because a guest with no window needs none of it.
        from game.cli.online_window import play_online

        return play_online(
            options, stack, driver, lambda: (take_a_seat(options, stack, address, vehicle, driver), None)
        )
    guest = take_a_seat(options, stack, address, vehicle, driver)
    try:
        run_frames(HeadlessGuest(guest, driver).frame, until=lambda: guest.outcome or guest.failure)
    finally:
        guest.close()
    if guest.outcome:
        report(options, guest.outcome, guest.replay, began)
        return 0
    if (replay := guest.replay()) and options.record:
        replay.save(options.record)
    elif replay:
        warn([f"Your replay is kept as {keep_replay(replay)}"])
    warn([printable(guest.failure)])
    return 1
