"""`host` and `join` with a window."""

import time
from argparse import Namespace
from collections.abc import Callable

from game.app.navigator import Navigator
from game.app.together.online import Online
from game.cli.commands.play import in_window
from game.cli.common import warn
from game.cli.online import report
from game.config.settings_stack import SettingsStack
from game.files.errors import printable
from game.net.guest import Guest
from game.net.host_thread import HostThread
from game.replay.run_options import RunOptions


def play_online(
    options: Namespace,
    stack: SettingsStack,
    driver: RunOptions,
    connect: Callable[[], tuple[Guest | None, HostThread | None]],
) -> int:
    """Under the autopilot or a script, or for --json, it ends with the first result."""
    games: list[Online] = []
    began, once = time.perf_counter(), options.json or not driver.by_hand

    def begin(navigator: Navigator) -> None:
        navigator.home()
        guest, host = connect()
        assert guest is not None
        app = navigator.app
        app.online = game = Online(app.gui, app.player, app.tracks, navigator, guest, host, driver, once)
        games.append(game)

    if once:
        # Why the game failed is then printed, and the console is English.
        stack.change("player.language", "en")
    options.screenshot = None
    if not in_window(options, stack, begin, None):
        return 1
    (game,) = games
    if game.guest.outcome:
        report(options, game.guest.outcome, game.replay, began)
    elif once:
        warn([printable(game.failure or "The game was left before its result.")])
        return 1
    return 0
