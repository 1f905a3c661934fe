"""Text on every screen, in the pseudo-language. `python -m tools.languages.walk --sheets FOLDER` shows it."""

import pytest
from panda3d.core import ExecutionEnvironment

from game.language import _
from game.ui.style import SOLID
from game.ui.widgets.canvas import Box
from game.ui.widgets.fonts import wrapped
from game.ui.widgets.icons import draw_icon
from tools.languages import pseudo
from tools.languages.walk.route import PARTS
from tools.languages.walk.walking import report, unvisited, walk, walking


@pytest.fixture
def opened(display, monkeypatch):
    monkeypatch.setenv("DISPLAY", display)
    ExecutionEnvironment.set_environment_variable("DISPLAY", display)
    with walking(pseudo.CODE) as parts:
        yield parts


@pytest.mark.slow
def test_the_walk_notices_each_kind_of_fault(opened):
    walker, navigator = opened
    navigator.home()
    words, long = _("Settings"), _("Drop a friend's file into this folder, and their run appears here.")
    drawings = {
        "": lambda canvas: canvas.text(words, 100, 100, 20),
        "English": lambda canvas: canvas.text("Unmarked", 100, 100, 20),
        "cut short": lambda canvas: canvas.text(long, 100, 100, 20, room=80),
        "off the screen": lambda canvas: canvas.text(words, canvas.width - 30, 100, 20),
        "overlap": lambda canvas: [canvas.text(each, 100, 100, 20) for each in (words, long)],
        "out of its box": lambda canvas: [
            canvas.box(Box(90, 280, 50, 40), SOLID),
            canvas.text(words, 100, 300, 20),
        ],
        "over an icon": lambda canvas: [
            draw_icon(canvas, "star", 110, 400, 20, SOLID),
            canvas.text(words, 100, 400, 20),
        ],
        "lines lost": lambda canvas: canvas.text(wrapped(long, 20, 200)[0], 100, 100, 20),
    }
    for kind, draw in drawings.items():
        walker.check(kind or "sound", draw)
    found = {name: [kind for kind, _words in faults] for name, faults in walker.faults.items()}
    assert found == {kind: [kind] for kind in drawings if kind}
    assert "SettingsScreen" in unvisited(walker)


@pytest.mark.slow
@pytest.mark.timeout(900)
def test_all_text_on_every_screen_is_translated_and_fits(opened):
    walker, navigator = opened
    for part in PARTS:
        walk(part, walker, navigator)
    assert report(walker) == ""
    assert unvisited(walker) == []
