"""The tabs of Settings, and the glyphs of prompts."""

import numpy as np
import pytest

from game.config.settings import Settings
from game.config.settings_stack import SettingsStack
from game.config.spec import declarations
from game.config.symbols import key_cap, spelled
from game.input.pad_labels import pad_label
from game.input.pad_names import control
from game.ui.hud.markers import on_canvas
from game.ui.widgets.fonts import wrapped
from game.view.text.atlas import atlas
from game.view.text.glyphs import glyphs

ELSEWHERE = ("version", "network", "controls.bindings")
ELSEWHERE += tuple(f"player.{each}" for each in ("vehicle", "paint", "livery", "rims", "smoke"))


def values(settings):
    return {each.key: each.value for each in declarations(settings)}


@pytest.mark.slow
def test_every_setting_has_a_row_that_says_what_it_does_and_is_saved(play):
    game = play().start().press("Escape").choose("Settings")
    screen, changed = game.top, []
    for tab in range(len(screen.tabs.places)):
        screen.tab = tab
        for row in screen.rows()[1:]:
            before = values(game.app.settings)
            assert (row.about.endswith(".") and row.value not in before.values()) or row.label == "Your name"
            if row.step:
                row.step(-1 if row.share == 1 else 1)
                changed += [key for key, now in values(game.app.settings).items() if now != before[key]]
    assert sorted(changed) == sorted(key for key in values(Settings()) if not key.startswith(ELSEWHERE))
    screen.close()
    assert values(SettingsStack().settings) == values(game.app.settings)


def picture_of(letter):
    (glyph,), texture = glyphs(letter), atlas().texture
    left, bottom, right, top = glyph.uv
    pixels = np.frombuffer(texture.get_ram_image(), np.uint8).reshape(texture.get_y_size(), -1)
    return (pixels[bottom:top, left:right] > 127).tobytes()


@pytest.mark.parametrize("model", ["Xbox", "PlayStation 5", "Nintendo"])
def test_no_two_keys_or_buttons_look_alike(model):
    names = "face_a face_b face_x face_y lshoulder rshoulder left_trigger+ right_trigger+ lstick rstick back"
    names += " start dpad_up dpad_down dpad_left dpad_right left_x- left_x+ left_y+ left_y- right_x+ button7"
    letters = [*(pad_label(control(name), model) for name in names.split()), *map(key_cap, "ABXЖ")]
    assert len({picture_of(letter) for letter in letters}) == len(letters)


def test_a_key_is_never_broken_across_lines():
    lines = wrapped(f"Hold {key_cap('Right Shift')} to drift", 16, 100)
    assert len(lines) > 1 and "Right Shift" in map(spelled, "".join(lines))


@pytest.mark.slow
def test_the_titles_vehicle_stands_clear_of_the_settings(play):
    game = play("graphics.quality=low").title().choose("Settings").wait(1)
    stage, canvas = game.app.loaded_track.scene.stage, game.app.canvas
    x, _ = on_canvas(canvas, stage, game.app.screens[0]._frames.run.simulation.player_body.position)
    assert 800 < game.top.hides_up_to < x - 100 < canvas.width - 200
