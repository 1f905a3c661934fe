import subprocess
import sys

import pytest

from game.config.bindings import ACTIONS, Bindings
from game.config.symbols import spelled
from tests.commands import sidestep, write
from tests.virtual_pads import DUALSENSE


def controls_page(game):
    return game.press("Escape").choose("Settings").press("x", "x")


def key_table(game):
    return controls_page(game).choose("Keys and buttons")


def choose_cell(game, action, device):
    return game.click(game.top.focus.places[action, device])


def lose_focus(game):
    tree = subprocess.run(["xdotool", "search", "--maxdepth", "0", ""], capture_output=True, text=True)
    game.xdotool("windowfocus", tree.stdout.split()[0])
    return game.wait(0.1)


@pytest.mark.slow
def test_a_wheel_and_separate_pedals_are_calibrated_in_the_menu_and_then_drive(play, plug, home):
    write(home / "settings.yaml", "controls: {bindings: {accelerate: {pad: [axis0 -1..1]}}}")
    wheel, pedals, game = plug.wheel(axes=(0,)), plug.joystick(), play().start()
    assert controls_page(game).choose("Calibrate a wheel and pedals").screen == "CalibrationScreen"
    for device, axis, values in ((wheel, 0, (-0.3, 0.3)), (pedals, 0, (0.6, -1)), (pedals, 1, (1, -1))):
        for value in values:
            device.axis(axis, value)
            game.wait(1)
    assert game.press("Return", "Escape", "Escape").screen == "Driving"
    pedals.axis(0, 0.6)
    wheel.axis(0, -0.15)
    controls = game.wait(0.1).session.simulation.racers[0].controls
    assert (controls.accelerate, controls.brake, controls.steering) == pytest.approx((1, 0, -0.5), abs=0.01)
    saved = [list(device["calibration"]) for device in sidestep("pads", "--json").json["devices"]]
    assert saved == [["wheel"], ["accelerator", "brake"]]


def test_a_cancelled_calibration_saves_nothing(play, plug, home):
    wheel, game = plug.wheel(), play().start()
    controls_page(game).choose("Calibrate a wheel and pedals")
    for value in (-1, 1):
        wheel.axis(0, value)
        game.wait(1)
    assert game.press("Escape").screen == "SettingsScreen" and not (home / "calibration.yaml").exists()


def test_the_settings_show_the_buttons_of_the_pad_in_hand(play, plug):
    pad, game = plug.gamepad(ids=DUALSENSE), play().start()
    choose_cell(key_table(game), "handbrake", "pad").push(pad, "face_x")
    cells = [(action, device) for action in ("handbrake", "rewind") for device in ("keys", "pad")]
    assert [spelled(game.top.label(*each)) for each in cells] == ["Space", "Square", "Backspace", "Cross"]
    assert {action for action, _ in game.top.focus.places.keys() - {"restore"}} == set(ACTIONS)
    changed = game.app.settings.controls.bindings
    assert game.push(pad, "dpad_left", "face_a").screen == "Rebinding"
    assert game.push(pad, "face_b").screen == "KeyTable", "a pad backs out of waiting for a key"
    restore = game.top.focus.places["restore"]
    assert game.click(restore).app.settings.controls.bindings == changed
    assert game.click(restore).app.settings.controls.bindings == Bindings() != changed


@pytest.mark.slow
def test_taking_a_key_a_button_or_an_axis_says_what_the_other_action_has_now(play, plug, monkeypatch):
    pad, game, told = plug.gamepad("Pad", DUALSENSE), play().start(), []
    monkeypatch.setattr(game.app.toasts, "show", lambda *notices, **_: told.extend(notices))
    choose_cell(key_table(game), "reset", "keys").press("c", "Return", "w")
    game.press("Right", "Return").push(pad, "face_a").press("Return")
    pad.move(right_trigger=1)
    choose_cell(game.wait(0.3), "screenshot", "pad").push(pad, "face_x")
    assert [spelled(notice).removeprefix("That was in use. ") for notice in told] == [
        "“Change camera” now has R.",
        "“Accelerate” now has Up.",
        "“Handbrake, jump” now has Circle.",
        "“Accelerate” now has Cross.",
        "“Rewind time” now has nothing.",
    ]


@pytest.mark.parametrize(
    "interrupt", [lambda game, pad: game.push(pad, "start"), lambda game, _: lose_focus(game)]
)
def test_rumble_stops_on_pause_and_on_losing_focus(play, plug, interrupt):
    pad, game = plug.gamepad(), play().start(speed=20)
    pad.move(left_x=1, right_trigger=1)
    game.push(pad, "face_a").until(lambda: pad.motors != (0, 0))
    assert interrupt(game, pad).screen == "Pause" and pad.motors == (0, 0)


@pytest.mark.slow
def test_a_pad_does_not_work_the_menus_of_a_window_without_focus(play, plug):
    pad, game = plug.gamepad(), play().title()
    title = game.top
    lose_focus(game).push(pad, "dpad_down", "face_a")
    pad.button("dpad_down")
    game.wait(0.1).xdotool("windowfocus", game.window_id)
    assert game.wait(0.6).top is title and title.menu.index == 0
    pad.button("dpad_down", False)
    game.wait(0.1).push(pad, "dpad_down")
    assert title.menu.index == 1


def test_without_sdl_the_keyboard_still_drives_and_a_notice_says_why(play, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "sdl2", None)
    assert play().start().hold(0.5, "w").now.speed > 1
    assert capsys.readouterr().err.count("Pads and wheels are off") == 1
