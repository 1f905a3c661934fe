import re

import pytest

from game.config.symbols import spelled
from game.files.retries import retry_saves
from game.input.calibration import read_calibrations
from game.input.calibrator import Calibrator
from game.physics.controls import Controls
from tests.commands import write


def near(**controls):
    return pytest.approx(Controls(**controls), abs=0.02)


def calibrate(player, *moves):
    """Each move is a device, an axis and the values at which it is held. None skips a step."""
    calibrator = player.watcher = Calibrator()
    player.wait()
    for move in moves:
        if move is None:
            calibrator.skip()
            player.wait()
            continue
        device, axis, *values = move
        for value in values:
            device.axis(axis, value)
            player.wait(1)
    assert calibrator.step is None
    player.pads.calibrate(calibrator.result())
    return player


def test_a_wheel_steers_before_calibration_and_its_pedals_do_nothing(plug, start):
    wheel, player = plug.wheel(), start()
    wheel.axis(0, 0.1)
    wheel.axis(2, -1)
    assert player.controls() == near(steering=0.1) and player.pads.all[0].needs_calibration


def test_a_floored_pedal_gives_full_throttle_and_the_chosen_turn_gives_full_lock(plug, start):
    wheel = plug.wheel()
    player = calibrate(start(), (wheel, 0, -0.2, 0.25), (wheel, 2, -0.8, 1), (wheel, 3, 0.2, 1))
    for turn, accelerator, brake, wanted in (
        (0, 1, 1, near()),
        (-0.1, -0.8, 1, near(steering=-0.5, accelerate=1)),
        (0.9, 0.1, 0.2, near(steering=1, accelerate=0.49, brake=1)),
    ):
        for axis, value in ((0, turn), (2, accelerator), (3, brake)):
            wheel.axis(axis, value)
        assert player.controls() == wanted
    labels = [spelled(player.inputs.label(action)) for action in ("accelerate", "left", "reset")]
    assert labels == ["Accelerator", "Wheel left", "R"]


def test_a_reversed_wheel_and_separate_pedals_are_remembered_in_any_order(plug, start):
    wheel, pedals = plug.joystick("Wheel", axes=(0,)), plug.joystick()
    calibrate(start(), (wheel, 0, 0.5, -0.5), (pedals, 0, 1, -1), (pedals, 1, 1, -1)).pads.close()
    wheel.unplug(), pedals.unplug()
    pedals, wheel = plug.joystick(), plug.joystick("Wheel", axes=(0,))
    player = start()
    assert player.controls() == Controls() and not player.pads.notices
    pedals.axis(0, 1)
    assert player.controls() == near(accelerate=1)
    pedals.axis(0, -1)
    wheel.axis(0, 0.25)
    assert player.controls() == near(steering=-0.5)


def test_a_calibration_is_saved_once_the_disk_has_room(plug, start, home, full_disk):
    wheel, player = plug.wheel(), start()
    with full_disk():
        calibrate(player, (wheel, 0, -0.5, 0.5), None, None)
    assert "keeps trying" in player.pads.notices[-1]
    retry_saves()
    (saved,) = read_calibrations(home / "calibration.yaml").values()
    assert saved.wheel.right == pytest.approx(0.5, abs=0.02)


def test_two_pedals_on_one_axis(plug, start):
    wheel = plug.wheel(axes=(0, 0))
    player = calibrate(start(), (wheel, 0, -1, 1), (wheel, 1, -1, 0), (wheel, 1, 1, 0))
    wheel.axis(0, 0)
    for value, wanted in ((-1, near(accelerate=1)), (0, near()), (1, near(brake=1))):
        wheel.axis(1, value)
        assert player.controls() == wanted


def test_the_wheel_swinging_back_is_not_taken_for_a_pedal_nor_a_gamepad_for_a_wheel(plug, start):
    wheel, pad = plug.wheel(), plug.gamepad()
    player = calibrate(start(), (pad, 0, -1, 1, 0), (wheel, 0, -1, 1, 0), (wheel, 1, -1, 1), None)
    roles = [{name: role.axis for name, role in each.roles.items()} for each in player.pads.all]
    assert roles == [{"wheel": "axis0", "accelerator": "axis1"}, {}]


def test_skipped_steps_keep_what_was_calibrated_before(plug, start):
    wheel = plug.wheel()
    player = calibrate(start(), (wheel, 0, -0.5, 0.5), (wheel, 1, -1, 1), (wheel, 2, -1, 1))
    calibrate(player, None, (wheel, 3, -1, 1), None)
    roles = {name: role.axis for name, role in player.pads.all[0].roles.items()}
    assert roles == {"wheel": "axis0", "accelerator": "axis3", "brake": "axis2"}


def test_pulling_the_pedals_in_mid_step_starts_the_step_again(plug, start):
    pedals, player = plug.joystick(), start()
    calibrator = player.watcher = Calibrator()
    calibrator.skip()
    player.wait()
    pedals.axis(0, 1)
    player.wait(1)
    assert calibrator.awaits_release
    pedals.unplug()
    player.wait(1)
    assert calibrator.step == "accelerator" and not calibrator.awaits_release


def test_pulling_the_wheel_between_the_turns_starts_again(plug, start):
    wheel, player = plug.wheel(), start()
    calibrator = player.watcher = Calibrator()
    player.wait()
    wheel.axis(0, -0.5)
    player.wait(1)
    assert (calibrator.step, calibrator.position("wheel")) == ("right", -1)
    wheel.unplug()
    player.wait()
    assert calibrator.step == "left"


def test_a_released_binding_of_an_inverted_pedal_rests_at_nothing_and_floors_at_full(plug, start):
    pedals = plug.joystick(axes=(1, 1))
    player = calibrate(start(accelerate=["accelerator 1..-1"]), None, (pedals, 0, -1, 1), None)
    assert player.controls() == near()
    pedals.axis(0, -1)
    assert player.controls() == near(accelerate=1)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("version: 2", "line 1: version is '2'"),
        ("devices:\n- {id: x, brake: {axis: axis1, rest: 1, floor: 1}}", "line 2: .*should differ"),
        ("devices:\n- {id: x, wheel: {axis: axis0, left: 0, right: 1}}", "line 2: .*either side"),
    ],
)
def test_a_bad_file_is_named_and_is_set_aside_by_the_next_calibration(plug, start, home, text, cause):
    write(home / "calibration.yaml", text)
    wheel, player = plug.wheel(), start()
    assert re.search(f"calibration.yaml, {cause}", player.pads.notices[0])
    calibrate(player, (wheel, 0, -1, 1), None, None)
    assert (home / "calibration.yaml.damaged").read_text("utf-8").strip() == text
    assert "version: 1" in (home / "calibration.yaml").read_text("utf-8")
