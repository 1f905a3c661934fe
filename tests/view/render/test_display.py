import pytest

from game.app.app import App
from game.config.settings_stack import SettingsStack
from game.view.render.display import Display
from tests.commands import write


@pytest.mark.parametrize(
    ("screen", "zoom", "wanted"),
    [
        ((1920, 1080), 1, (1280, 720)),
        ((3840, 2160), 1, (2560, 1440)),
        ((3840, 2160), 2.5, (3200, 1800)),
        ((1920, 1080), 1.25, (1600, 900)),
        ((1920, 1080), 2, (1728, 972)),
        ((5760, 1080), 1, (1280, 720)),
        ((1366, 768), 1, (1229, 691)),
        ((1024, 768), 1, (922, 518)),
        ((0, 0), 1, (1280, 720)),
    ],
)
def test_the_first_window_suits_the_screen_and_its_zoom(screen, zoom, wanted):
    assert Display(screen, zoom).first_size((1280, 720)) == wanted


def test_sizes_beyond_the_screen_are_not_offered():
    assert Display((1366, 768)).sizes((1229, 691), (4000, 300)) == [(1024, 768), (1229, 691), (1280, 720)]
    assert (3840, 2160) in Display((0, 0)).sizes()


@pytest.mark.parametrize(
    ("chosen", "wanted"), [("", (288, 162)), ("graphics: {size: [1280, 720]}", (1280, 720))]
)
def test_the_window_opens_to_suit_the_screen_unless_a_size_was_chosen(
    play, home, monkeypatch, chosen, wanted
):
    monkeypatch.setattr("game.app.app.display_of", lambda _: Display((320, 200)))
    write(home / "settings.yaml", chosen)
    app = App(SettingsStack())
    size = app.window.size
    app.close()
    assert size == wanted and (home / "settings.yaml").read_text() == chosen
