from datetime import datetime
from unittest.mock import patch

import numpy as np
import pytest
from PIL import Image

from tests.app.test_together import series_on
from tests.playing import FRAME, SIZE
from tests.view.pictures import changed, picture

LOW = "graphics.quality=low"


def photo_mode(game):
    game.press("Escape").choose("Photo mode")
    assert game.screen == "PhotoMode"
    return game.top


def toasts(game):
    return " ".join(game.app.toasts._left)


def distance_of(mode, game):
    return (mode.shot.position - game.now.position).length()


def test_keys_take_a_photo_that_replaces_none_and_leave_the_run_as_it_was(play, home):
    game = play(LOW, "graphics.render_scale=0.5").start().press("Escape")
    before, tick = picture(game), game.session.simulation.tick
    mode = game.choose("Photo mode").top
    start, away = mode.shot, distance_of(mode, game)
    game.hold(0.3, "a")
    assert (mode.shot.position - start.position).length() > 1
    assert distance_of(mode, game) == pytest.approx(away, abs=0.01), "it goes round the vehicle"
    game.hold(0.2, "s").choose("Focal length", "Right")
    assert distance_of(mode, game) > away + 1 and mode.shot.field_of_view < start.field_of_view

    taken = home / "screenshots" / "2030-01-02-030405-photo.png"
    taken.parent.mkdir(parents=True)
    taken.write_text("an older picture")
    with patch("game.files.storage.datetime") as clock:
        clock.now.return_value = datetime(2030, 1, 2, 3, 4, 5)
        game.choose("Take a photo")
    saved = taken.with_name("2030-01-02-030405-photo-2.png")
    assert taken.read_text() == "an older picture" and str(saved) in toasts(game)
    with Image.open(saved) as photo:
        assert photo.size == (4 * SIZE[0], 4 * SIZE[1])

    game.press("Escape")
    assert game.screen == "MoreOfPause" and game.session.simulation.tick == tick
    assert not changed(picture(game), before, 0.01).any()


def test_a_photo_that_cannot_be_saved_or_is_cancelled_says_so_and_leaves_nothing(play, home, full_disk):
    game = play(LOW).start()
    photo_mode(game)
    before = picture(game)
    with full_disk():
        game.choose("Take a photo")
    assert "The photo was not saved." in toasts(game) and "cannot be written" in toasts(game)
    show_progress = game.app.gui.show_progress

    def press_escape_half_way(label, share):
        if share > 0.1:
            game.xdotool("key", "Escape")
        show_progress(label, share)

    game.app.gui.show_progress = press_escape_half_way
    game.choose("Take a photo")
    assert "cancelled" in toasts(game) and game.screen == "PhotoMode"
    assert not list(home.glob("screenshots/*")) and not list(home.glob("screenshots/.*"))
    assert not changed(picture(game), before, 0.01).any()


@pytest.mark.slow
def test_the_mouse_alone_moves_the_camera_and_focuses(play):
    game = play(LOW).start()
    mode = photo_mode(game)
    start, away, chosen = mode.shot, distance_of(mode, game), mode.menu.index
    game.point(800, 300).xdotool("mousedown", 1)
    game.wait(FRAME).point(1000, 330).xdotool("mouseup", 1)
    game.wait(FRAME)
    assert (mode.shot.position - start.position).length() > 3 and mode.optics.focus is None
    game.xdotool("click", 5)
    game.wait(FRAME)
    assert distance_of(mode, game) > away + 0.5 and mode.menu.index == chosen
    focuses = []
    for height in (690, 20):
        game.point(1000, height).xdotool("click", 1)
        focuses.append(game.wait(FRAME).top.optics.focus)
    assert focuses[0] < away < 30 < focuses[1]
    labels = [row.label for row in mode.rows()]
    assert game.click_row(labels.index("Aperture"), 0.4).top.optics.f_number == 1
    assert game.click_row(labels.index("Reset the camera")).top.shot.position == start.position
    assert game.click_row(labels.index("Back")).screen == "MoreOfPause"


@pytest.mark.slow
def test_a_pad_reaches_it_from_a_replay_which_waits_meanwhile(play, plug, home):
    game, pad = play(LOW).start(), plug.gamepad()
    game.hold(2, "w").press("Escape").choose("Watch the replay")
    viewer = game.top
    game.push(pad, *["dpad_up"] * 3, "face_a")
    mode, tick = game.top, viewer._ticks.tick
    start = mode.shot
    pad.move(left_y=1.0, right_trigger=1.0)
    game.wait(0.2)
    pad.move(left_y=0.0, right_trigger=-1.0)
    assert abs(mode.shot.rotation.get_hpr().y - start.rotation.get_hpr().y) > 3
    assert (mode.shot.position - start.position).length() > 1
    game.push(pad, "face_a")
    assert len(list(home.glob("screenshots/*.png"))) == 1 and viewer._ticks.tick == tick
    assert game.push(pad, "face_b").top is viewer


@pytest.mark.slow
def test_another_time_of_day_and_quality_keep_the_smoke_and_last_only_for_the_photo(play):
    game = play(LOW).start().hold(2.5, "w").hold(0.8, "w", "a", "space").press("Escape")
    day, loaded = picture(game), game.app.loaded_track
    game.choose("Photo mode").choose("Time of day", "Right").press("Right").choose("Quality", "Right")
    stage, night = loaded.scene.stage, picture(game)
    assert (stage.track.time, stage.quality) == ("night", "medium") and night.mean() < 0.75 * day.mean()
    stage.backdrop.find("puffs").stash()
    assert changed(picture(game), night, 0.02).sum() > 200
    stage.backdrop.unstash_all()
    game.press("Escape")
    assert loaded.track.time == "day" and np.abs(picture(game) - day).mean() < 0.003


@pytest.mark.slow
def test_a_split_screens_photo_fills_the_window_and_the_panes_come_back(play):
    game = play(LOW).start()
    game.navigator.play_together(series_on("flat", "free"), "split")
    game.wait(0.1).press("space", "Return", "space", "Return").press("Escape")
    split = picture(game)
    game.choose("Photo mode")
    stage = game.app.loaded_track.scene.stage
    assert stage.pane.width * stage.pane.height == 1 and changed(picture(game), split).mean() > 0.2
    assert not changed(picture(game.press("Escape")), split).any()
