import time

import numpy as np
import pytest
from panda3d.core import LPoint3
from PIL import Image

from game.config.tracks.weather import TIMES, WEATHERS
from game.track.looks import look_of
from game.track.themes import THEMES, load_theme
from game.view.effects.layers import Matter, Particle, Puffs, Source
from game.view.render.auto_scale import AutoScale
from game.view.render.window import AFTER_PANES
from game.view.world.ground_textures import ROAD_SPANS, road_texture
from tests.commands import refusal
from tests.view.pictures import drawn_directly, on_the_screen, picture


@pytest.mark.parametrize("name", THEMES)
def test_every_time_and_weather_has_its_own_light_and_night_has_lamps(name):
    lights = {(time, weather): look_of(name, time, weather).light for time in TIMES for weather in WEATHERS}
    assert len({light.horizon for light in lights.values()}) == len(lights)
    assert lights[load_theme(name).time, "clear"] == load_theme(name).light
    assert all(light.night == (time == "night") for (time, _), light in lights.items())


@pytest.mark.parametrize("surface", ROAD_SPANS)
def test_a_road_has_grain_that_fades_to_its_plain_colour(surface):
    brightness = np.frombuffer(road_texture(surface).get_ram_image_as("R"), np.uint8) / 255
    assert brightness.std() > 0.015 and brightness.mean() == pytest.approx(0.5, abs=0.02)


def scales_over(seconds, frame_time):
    auto, scales = AutoScale(), []
    while seconds > 0:
        scales.append(auto.scale)
        seconds -= (spent := frame_time(auto.scale, seconds))
        auto.count_frame(spent, 60)
    return scales


def test_the_automatic_scale_stops_at_its_least_and_stays_full_where_frames_are_fast():
    assert scales_over(4, lambda *_: 0.05)[-1] == min(scales_over(30, lambda *_: 0.05)) == 0.6
    assert set(scales_over(30, lambda *_: 1 / 60)) == {1.0}


def test_the_automatic_scale_recovers_and_does_not_keep_changing():
    assert scales_over(30, lambda _, left: 0.05 if left > 25 else 1 / 60)[-1] == 1.0
    scales = scales_over(300, lambda scale, _: 1 / 60 if scale <= 0.8 else 1 / 30)
    assert scales[-1] == 0.8 and np.count_nonzero(np.diff(scales)) <= 8


@pytest.mark.parametrize("value", ["0.4", "1.5", "fast", "true"])
def test_a_bad_render_scale_is_refused(value):
    message = refusal("settings", "--set", f"graphics.render_scale={value}")
    assert "render_scale" in message and "from 0.5 to 1, or auto" in message


def test_a_lower_scale_softens_the_world_and_leaves_the_hud_sharp(play, tmp_path):
    game = play("graphics.quality=low", "hud.hints=false").start().wait(0.3)

    def at_scale(scale):
        game.app.stack.change("graphics.render_scale", scale)
        game.app.frame(0)
        game.app.window.save_screenshot(tmp_path / "shot.png")
        return np.asarray(Image.open(tmp_path / "shot.png").convert("L"), float)

    def sharp_edges(part):
        return np.count_nonzero(np.abs(np.diff(part, axis=1)) > 70)

    full, half, again = at_scale(1), at_scale(0.5), at_scale(1)
    car, dial = np.s_[130:220, 190:290], np.s_[200:262, 405:471]
    assert np.abs(full - half).mean() < 4 and np.abs(full - again).mean() < 0.2
    assert sharp_edges(half[car]) < 0.6 * sharp_edges(full[car])
    assert sharp_edges(half[dial]) > 0.9 * sharp_edges(full[dial]) > 0


def test_a_stretched_world_reaches_the_screen_a_frame_later_with_its_own_hud(play):
    game = play("graphics.quality=low", "graphics.render_scale=0.5").start().hold(1, "w")
    app = game.app
    before = drawn_directly(game)
    app.frame(0)
    app.stack.change("hud.scale", 1.3)
    app.frame(0.2)
    late = on_the_screen(game)
    app.frame(0)
    caught_up, after = on_the_screen(game), drawn_directly(game)
    assert np.abs(before - after).mean() > 0.01
    assert np.abs(late - before).mean() < 0.001 and np.abs(caught_up - after).mean() < 0.001


def test_without_a_graphics_card_a_shadow_map_holds_only_depth(play):
    window = play("graphics.quality=medium").start().app.window
    maps = [each.get_fb_properties() for each in window.engine.windows if each.sort < AFTER_PANES - 1]
    assert [(each.depth_bits, each.color_bits) for each in maps] == [(16, 0)] * 2


def test_smoke_is_darker_where_the_road_lies_in_shade(play):
    game = play("graphics.quality=low").start("glacier")
    stage = game.app.loaded_track.scene.stage
    stage.backdrop.get_children().hide()
    smoke = Puffs(1)
    smoke.show_under(stage.backdrop, 0)

    def brightness(place):
        smoke.emit(Source(place), Particle(Matter.SMOKE, 1e3, 1, 1), (0.8, 0.8, 0.8, 1), 2, 0)
        smoke.flush(0)
        stage.camera.set_pos_hpr(place - (0, 6, 0), (0, 0, 0))
        shown = picture(game)
        return shown[len(shown) // 2, shown.shape[1] // 2].mean()

    road = stage.track.routes["main"].points[::20]
    low, high = (np.array([brightness(LPoint3(x, y, z + up)) for x, y, z in road]) for up in (1, 300))
    assert 0.5 < (low / high).min() < 0.85 and (low / high).max() > 0.99


def test_a_menu_shows_a_change_before_it_idles_however_slow_the_frame_was(play):
    game = play().start().press("Escape").choose("Settings").wait(1)
    before = drawn_directly(game)
    game.xdotool("key", "Right")
    for _ in range(3):
        game.app.frame(0)
        time.sleep(0.65)
    shown = on_the_screen(game)
    game.xdotool("key", "Shift_L")
    after = drawn_directly(game)
    assert np.abs(after - before).max() > 0.4 and np.abs(after - shown).max() < 0.04
