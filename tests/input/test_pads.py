import signal
import subprocess
import sys

import pytest

from game.config.symbols import spelled
from game.input.pads import ConnectedPads
from game.physics.controls import Controls
from game.view.text.glyphs import font
from tests.commands import ROOT, write
from tests.virtual_pads import BUTTONS, DUALSENSE, DUALSHOCK, SWITCH_PRO, UNKNOWN, XBOX, XBOX_360


def near(value):
    return pytest.approx(value, abs=0.02)


@pytest.mark.parametrize("ids", [DUALSENSE, DUALSHOCK, XBOX, SWITCH_PRO])
def test_an_untouched_pad_does_nothing(plug, start, ids):
    plug.gamepad(ids=ids)
    player = start().wait(1)
    assert len(player.pads.all) == 1 and player.controls() == Controls() and not player.inputs.on_pad


def test_an_axis_counts_only_once_it_has_moved(plug, start):
    """Triggers at half and a stick at its end are what a wrong mapping makes of a DualSense at rest."""
    pad = plug.gamepad(ids=DUALSENSE, axes=(0, 0, -1, 0, 0, 0))
    player = start()
    pad.move(right_trigger=0.51, right_x=-0.98)
    assert player.controls() == Controls()
    pad.move(right_trigger=1)
    assert player.controls() == Controls(accelerate=1)


def test_sticks_and_triggers_are_analogue(plug, start):
    pad, player = plug.gamepad(), start()
    pad.move(right_trigger=0.5, left_trigger=1, left_x=-0.56, right_x=1)
    assert player.controls() == near(Controls(accelerate=0.49, brake=1, steering=-0.5, strafe=1))
    pad.move(left_x=0.1)
    assert player.controls().steering == 0


def test_a_hat_or_a_stick_that_rests_at_up_does_not_scroll_a_menu(plug, start):
    pad, wheel = plug.gamepad(axes=(0, -1, 0, 0, -1, -1)), plug.wheel()
    pad.button("dpad_up")
    wheel.hat("up")
    player = start()
    player.in_menu = True
    assert player.wait(2).moves == []
    wheel.hat("centered")
    player.wait()
    wheel.hat("up")
    assert player.wait().moves == ["up"]


def test_a_held_stick_repeats_in_a_menu_unless_it_was_held_before(plug, start):
    pad, player = plug.gamepad(), start()
    pad.move(left_y=1)
    player.wait().in_menu = True
    assert player.wait(1).moves == []
    pad.move(left_y=-1)
    assert player.wait(0.3).moves == ["up"] and player.wait(0.1).moves == ["up", "up"]


def test_a_wheels_hat_and_first_buttons_work_a_menu(plug, start):
    wheel, player = plug.wheel(), start()
    player.in_menu = True
    wheel.hat("down")
    assert player.tap(wheel, 0).tap(wheel, 1).moves == ["down", "accept", "back"]


def test_one_squeeze_of_a_trigger_acts_once(plug, start):
    pad, player = plug.gamepad(), start(shift_up=["right_trigger+", "rtrigger"])
    for squeezes in (1, 2):
        for value in (0.2, 0.49, 0.53, 0.48, 0.55, 0.47, 1, 0.45, 0.56, 0):
            pad.move(right_trigger=value)
            player.wait()
        assert player.pressed.count("shift_up") == squeezes


def test_a_button_held_on_one_pad_does_not_hide_a_press_on_another(plug, start):
    first, second, player = plug.gamepad(), plug.gamepad(), start()
    first.button("face_y")
    assert player.wait().tap(second, "face_y").pressed == ["interact", "interact"]


def test_a_worn_stick_on_an_idle_pad_does_not_steer(plug, start):
    plug.gamepad(axes=(-0.4, 0, 0, 0, -1, -1))
    held, player = plug.gamepad(), start()
    held.move(left_x=0.34)
    assert player.controls().steering == near(0.25)


def test_polling_alone_starts_sdl_once_it_has_loaded(plug):
    plug.gamepad("Early")
    pads = ConnectedPads()
    while not (pads.all or pads.notices):
        pads.poll()
    assert [pad.name for pad in pads.plugged] == ["Early"]
    pads.close()


def test_twin_pads_have_their_own_ids_and_get_them_back(plug, start):
    first, _, player = plug.gamepad(), plug.gamepad(), start()
    ids = [pad.id for pad in player.pads.all]
    first.move(right_trigger=1)
    player.wait()
    first.unplug()
    assert player.controls() == Controls() and [pad.id for pad in player.pads.pulled] == ids[:1]
    assert not player.inputs.on_pad
    plug.gamepad()
    assert [pad.id for pad in player.wait().pads.plugged] == ids[:1] and ids[0] != ids[1]
    assert not player.wait().pads.plugged and not player.pads.pulled


@pytest.mark.parametrize(
    ("ids", "wanted"),
    [
        (XBOX, ["A", "Y", "RT", "LB", "Menu", "B"]),
        (XBOX_360, ["A", "Y", "RT", "LB", "Start", "B"]),
        (UNKNOWN, ["A", "Y", "RT", "LB", "Start", "B"]),
        (DUALSENSE, ["Cross", "Triangle", "R2", "L1", "Options", "Circle"]),
        (SWITCH_PRO, ["B", "X", "ZR", "L", "Plus", "A"]),
    ],
)
def test_prompts_show_the_buttons_of_the_pad_in_hand(plug, start, ids, wanted):
    other, pad, player = plug.gamepad(ids=DUALSHOCK), plug.gamepad(ids=ids), start()
    inputs, actions = player.inputs, ("handbrake", "interact", "accelerate", "shift_down", "pause")
    assert spelled(f"{inputs.label('handbrake')} {inputs.menu_label('accept')}") == "Space Enter"
    player.tap(other, "face_a").tap(pad, "face_a")
    assert [*map(spelled, (*map(inputs.label, actions), inputs.menu_label("back")))] == wanted
    assert spelled(inputs.labels("left", "right")) == "Left stick"
    assert spelled(inputs.label("screenshot")) == "F12", "no button is bound to it"
    letters = {letter for action, _ in player.settings.bindings for letter in inputs.pad_label(action)}
    assert len(letters) == 20 and all(font(False).find(letter).box for letter in letters)


def test_only_the_pad_in_hand_rumbles_and_only_while_it_is_asked_to(plug, start):
    idle, pad, player = plug.gamepad(), plug.gamepad(), start()
    player.tap(pad, "face_a").inputs.rumble(1, 0.5)
    player.wait()
    assert (idle.motors, pad.motors) == ((0, 0), (1, 0.5))
    player.wait()
    assert pad.motors == (0, 0)
    player.inputs.rumble(1, 1)
    player.pads.close()
    assert pad.motors == (0, 0)


AS_A_PAD = "Pad,a:b0,leftx:a0,lefty:a1,rightx:a2,righty:a3,lefttrigger:a4,righttrigger:a5"


@pytest.mark.parametrize("mapping", ["", AS_A_PAD, f"{AS_A_PAD},type:xbox360"])
@pytest.mark.parametrize(
    "plugged",
    [
        lambda plug: plug.wheel("G29"),
        lambda plug: plug.joystick("R9 Base", axes=(0,) * 6, buttons=20),
        lambda plug: plug.gamepad("R9 Base", UNKNOWN),
        lambda plug: plug.gamepad("Racing Wheel", XBOX_360),
    ],
    ids=["wheel", "unknown device", "unknown device that SDL maps", "wheel with a pad's ids"],
)
def test_nothing_but_a_gamepad_rumbles_however_it_is_mapped(plug, start, home, plugged, mapping):
    device = plugged(plug)
    if mapping:
        write(home / "gamecontrollerdb.txt", f"{device.guid},{mapping}")
    player = start()
    player.tap(device, 0).inputs.rumble(1, 1)
    assert player.inputs.in_hand and not player.pads.notices and device.motors == (0, 0)


def test_what_was_calibrated_as_a_wheel_does_not_rumble(plug, start, home):
    device = plug.gamepad()
    saved = f"devices: [{{id: {device.guid}-1, wheel: {{axis: axis0, left: -1, right: 1}}}}]"
    write(home / "calibration.yaml", saved)
    start().tap(device, 0).inputs.rumble(1, 1)
    assert device.motors == (0, 0)


@pytest.mark.parametrize("ids", [XBOX, XBOX_360, DUALSHOCK, DUALSENSE, SWITCH_PRO])
def test_each_make_of_gamepad_rumbles(plug, start, ids):
    pad = plug.gamepad(ids=ids)
    start().tap(pad, 0).inputs.rumble(1, 1)
    assert pad.motors == (1, 1)


def test_rumble_can_be_switched_off(plug, start):
    pad, player = plug.gamepad(), start()
    player.settings = player.settings.model_copy(update={"rumble": False})
    player.tap(pad, "face_a").inputs.rumble(1, 1)
    assert pad.motors == (0, 0)


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Contrôleur".encode("cp1252"), "Contr\ufffdleur"),
        ("手柄 Pad".encode("gbk"), "\ufffd\u05b1\ufffd Pad"),
        ("手柄".encode(), "手柄"),
        (b"Pad\x1b[2J\n", "Pad [2J"),
    ],
)
def test_a_name_in_any_encoding_is_safe_to_show(plug, start, name, shown):
    plug.gamepad(name)
    plug.joystick(name)
    assert [pad.name for pad in start().pads.all] == [shown, shown]


@pytest.mark.parametrize("name", BUTTONS)
def test_released_button_names_mean_the_same_buttons(plug, start, name):
    pad, player = plug.gamepad(), start(screenshot=[name])
    for button in BUTTONS.keys() - {name}:
        player.tap(pad, button)
    assert "screenshot" not in player.pressed and "screenshot" in player.tap(pad, name).pressed


@pytest.mark.parametrize(
    ("name", "axis", "half", "full"),
    [
        ("left_x-", "left_x", -0.56, -1),
        ("left_y+", "left_y", -0.56, -1),
        ("right_x+", "right_x", 0.56, 1),
        ("right_y-", "right_y", 0.56, 1),
        ("left_trigger+", "left_trigger", 0.515, 1),
        ("ltrigger", "left_trigger", 0.515, 1),
        ("right_trigger 1..-1", "right_trigger", 0.485, 0),
    ],
)
def test_released_names_of_a_pads_axes_keep_their_signs_and_ranges(plug, start, name, axis, half, full):
    pad, player = plug.gamepad(), start(accelerate=[name])
    for value, wanted in ((half, 0.5), (full, 1)):
        pad.move(**{axis: value})
        assert player.controls().accelerate == near(wanted)


@pytest.mark.parametrize(
    ("name", "axis", "rest", "end"),
    [
        ("axis2 1..-1", 2, 1, -1),
        ("axis1 -1..1", 1, -1, 1),
        ("axis3-", 3, 0, -1),
        ("x+", 0, 0, 1),
        ("wheel-", 0, 0, -1),
        ("pitch 1..-1", 1, 1, -1),
        ("throttle 1..-1", 2, 1, -1),
        ("throttle+", 2, -1, 1),
        ("yaw -1..1", 3, 1, -1),
    ],
)
def test_released_names_of_a_wheels_axes_give_their_whole_travel(plug, start, name, axis, rest, end):
    wheel, player = plug.wheel(axes=[rest] * 4), start(accelerate=[name])
    for value, wanted in ((rest, 0), ((rest + end) / 2, 0.49), (end, 1), (rest, 0)):
        wheel.axis(axis, value)
        assert player.controls().accelerate == near(wanted)


def test_released_names_of_a_wheels_buttons_and_hat_still_work(plug, start):
    wheel, pad = plug.wheel(), plug.gamepad()
    player = start(reset=["button7"], camera=["trigger"], xray=["joystick3"], graph=["hat_left"])
    player.tap(wheel, 7).tap(wheel, 0).tap(wheel, 2)
    wheel.hat("leftup")
    assert player.wait().pressed == ["reset", "camera", "xray", "graph"]
    of_the_stick = sorted(player.tap(pad, 7).pressed[4:])
    assert of_the_stick == ["call", "try_again"], "a gamepad's eighth button is its left stick"


def test_separate_pedals_do_not_steer_and_the_wheel_does_not_accelerate(plug, start):
    wheel, pedals = plug.wheel(), plug.joystick()
    player = start(left=["axis0-"], right=["axis0+"], accelerate=["axis0 -1..1"])
    assert player.controls() == Controls()
    for pedal, turn, wanted in ((1, 0, Controls(1)), (-1, -1, Controls(steering=-1)), (-1, 0, Controls())):
        pedals.axis(0, pedal)
        wheel.axis(0, turn)
        assert player.controls() == wanted


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM")
def test_sdl_leaves_the_game_able_to_be_terminated():
    program = (
        "import game.sdl as sdl, signal; sdl.SdlLoader().start('GAMECONTROLLER'); signal.raise_signal(15)"
    )
    assert subprocess.run([sys.executable, "-c", program], cwd=ROOT).returncode == -signal.SIGTERM
