"""`host` and `join` with a window."""

import time
from argparse import Namespace
from collections.abc import Callable

from game.app.navigator import Navigator
from game.app.together.online import Online
from game.cli.common import warn
from game.cli.join import report
from game.cli.play import in_window
from game.config.settings_stack import SettingsStack
from game.files.errors import printable
from game.net.guest import Guest
from game.net.host import Host
from game.replay.run_options import RunOptions


def play_online(
    options: Namespace,
    stack: SettingsStack,
    driver: RunOptions,
    connect: Callable[[], tuple[Guest | None, Host | None]],
) -> int:
    """Under the autopilot or a script, or for --json, it ends with the first result."""
    games: list[Online] = []
    began, once = time.perf_counter(), options.json or not driver.by_hand

    def begin(navigator: Navigator) -> None:
        navigator.home()
        guest, host = connect()
        assert guest is not None
        games.append(navigator.go_online(guest, host, driver, once))

    options.screenshot = None
    if not (ended := in_window(options, stack, begin, None)):
        return 1
    (game,), run = games, ended[0].last_run
    if game.guest.outcome:
        report(options, game.guest.outcome, run, run.simulation if run else None, began)
    elif once:
        warn([printable(game.failure or "The game was left before its result.")])
        return 1
    return 0
