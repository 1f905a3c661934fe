"""`sidestep play`: the game in its window."""

import time
from argparse import Namespace
from collections.abc import Callable
from dataclasses import replace

from game.app.app import App
from game.app.crash import show_report, write_report
from game.app.navigator import Navigator
from game.app.play.ghost_field import GhostField
from game.cli.common import report, request_of, run_options_of, vehicle_of, warn
from game.cli.outputs import check_outputs
from game.config.blueprint import load_vehicle
from game.config.settings_stack import SettingsStack
from game.files.errors import InputError
from game.profile.leftovers import clear_leftovers
from game.profile.series import Fixture, Series
from game.replay.telemetry import CAMERA
from game.view.rigs.models import vehicle_parts

_OF_A_RUN = ("vehicle", "track", "mode", "reverse", "route", "laps", "opponents", "level", "seed", "script")
_MORE_OF_A_RUN = ("autopilot", "speed", "height", "telemetry", "record", "json", "time", "weather")
_WHOLE_RUNS = ("event", "ghost", "players", "driver", "rival")


def in_window(
    options: Namespace, stack: SettingsStack, begin: Callable[[Navigator], object], seconds: float | None
) -> tuple[App, float] | None:
    """Returns the closed game and the seconds that it ran, or None after an unexpected error."""
    app = App(stack)
    try:
        clear_leftovers()
        begin(Navigator(app))
        check_outputs(options)
        app.frame(0.0)
        started = time.perf_counter()
        app.run(seconds)
        wall = time.perf_counter() - started
        if options.screenshot and not app.window.closed:
            app.window.save_screenshot(options.screenshot)
    except InputError:
        raise
    except Exception as error:
        words = write_report(error, app)
        warn([words])
        show_report(app, words)
        app.screens.abandon()
        return None
    finally:
        app.close()
    return app, wall


def _mend_the_saved_vehicle(options: Namespace, stack: SettingsStack) -> None:
    """One that was chosen in the menus, and since broken or removed, must not lock the player out."""
    if options.vehicle is None and stack.source("player.vehicle") == str(stack.own_path):
        try:
            load_vehicle(stack.settings.player.vehicle, origin=str(stack.own_path))
        except InputError as error:
            stack.notices.append(f"{error} You start in the coupe.")
            stack.change("player.vehicle", "coupe")


def run(options: Namespace) -> int:
    stack = SettingsStack(options.settings, options.set, mend=True)
    if options.camera:
        stack.change("camera.mode", options.camera)
    _mend_the_saved_vehicle(options, stack)
    given = (getattr(options, name) for name in (*_OF_A_RUN, *_MORE_OF_A_RUN, *_WHOLE_RUNS))
    if all(value is None or value is False for value in given):
        vehicle_of(options, stack)
        return 0 if in_window(options, stack, Navigator.welcome, options.seconds) else 1
    plan, setup, event, friend = request_of(options, stack)
    if friend and (options.players or 1) > 1:
        raise InputError("--ghost", "is for one player.")
    if options.rival and (options.players or 1) > 1:
        raise InputError("--rival", "is for one player.")
    if options.vehicle:
        vehicle_parts(setup.vehicle)
    run_options = run_options_of(options, setup.route is not None, None, CAMERA)

    def begin(navigator: Navigator) -> None:
        with_toasts = replace(run_options, on_bot_error=navigator.app.toasts.show)
        if (options.players or 1) > 1:
            if with_toasts.by_hand:
                navigator.home()
            series = Series([Fixture(plan, setup, one_make=event is not None)])
            navigator.split_the_screen(series, options.players, with_toasts)
        elif event:
            navigator.drive_tour_event(event, plan, setup, with_toasts)
        else:
            ghosts, is_chosen = GhostField(friend=friend), options.vehicle is not None
            navigator.drive(plan, setup, with_toasts, ghosts=ghosts, keeps_vehicle=is_chosen)

    try:
        ended = in_window(options, stack, begin, None)
    finally:
        if run_options.telemetry:
            run_options.telemetry.close()
    if ended and ended[0].last_run:
        report(options, stack, ended[0].last_run, ended[1])
    return 0 if ended else 1
