"""What happens after an error that nobody expected."""

import contextlib
import time

from game.app.app import App
from game.files.error_log import write_log
from game.language import _
from game.replay.replay_store import keep_replay
from game.ui.style import MUTED
from game.ui.widgets.canvas import Box

_SHOWN_FOR = 12.0


def write_report(error: Exception, app: App) -> str:
    """Writes a log, keeps the replay so far, and returns words that say where both are."""
    words = write_log(error, app.window.renderer)
    if app.last_run:
        # The run may be what broke, and that must not hide the first error.
        with contextlib.suppress(Exception):
            words += f" The replay so far is {keep_replay(app.last_run.replay())}."
    return words


def show_report(app: App, words: str) -> None:
    """For a player who has no console."""
    until, canvas = time.monotonic() + _SHOWN_FOR, app.canvas
    with contextlib.suppress(Exception):
        while time.monotonic() < until and not app.window.closed:
            app.inputs.poll(app.settings.controls, True, True, 0.05)
            if {"accept", "back"} & set(app.inputs.moves):
                return
            app.mixer.update(None, app.settings.audio, 0.05)
            canvas.begin()
            canvas.cover()
            canvas.text(_("Sorry, something broke"), 80, 150, 44, heavy=True, room=800)
            advice = _("If you report it, please send the log that is named below.")
            y = canvas.paragraph(advice, Box(80, 200, 800, 56), 19, MUTED)
            y = canvas.paragraph(words, Box(80, y + 12, 800, 340), 19)
            canvas.text(
                _("{key} closes the game.").format(key=app.inputs.menu_label("accept")), 80, y + 40, 17, MUTED
            )
            canvas.end()
            app.window.draw(above=canvas.sort)
            time.sleep(0.05)
