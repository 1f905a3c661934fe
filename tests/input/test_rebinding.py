import random

import pytest

from game.config.bindings import Bindings
from game.input.rebinding import ControlCatcher, bind_roles, rebind_key, rebind_pad


def listening(player):
    player.watcher = ControlCatcher()
    return player.wait()


def names(player):
    return {name for _, name in player.caught}


def test_jitter_and_spikes_are_not_bound(plug, start):
    pad, wheel, noise = plug.gamepad(), plug.wheel(), random.Random(1)
    player = listening(start())
    for frame in range(200):
        pad.move(left_x=noise.uniform(-0.3, 0.3), right_trigger=noise.uniform(0, 0.3))
        wheel.axis(1, -1 if frame % 20 in (5, 6) else noise.uniform(0.8, 1))
        player.wait()
    assert not player.caught
    wheel.axis(2, -1)
    assert names(player.wait(0.2)) == {"axis2 1..-1"}


def test_letting_go_of_a_trigger_or_a_pedal_is_not_bound(plug, start):
    pad, wheel, player = plug.gamepad(), plug.wheel(), start()
    pad.move(right_trigger=1)
    wheel.axis(2, -1)
    listening(player.wait()).wait(0.5)
    pad.move(right_trigger=0)
    wheel.axis(2, 1)
    assert not player.wait(0.5).caught
    pad.move(right_trigger=1)
    assert names(player.wait(0.2)) == {"right_trigger+"}


def test_pedals_that_jump_to_rest_at_their_first_report_are_not_bound(plug, start):
    pedals, player = plug.joystick(axes=(0, 0, 0)), listening(start())
    for axis, value in enumerate((1, 0.9, 1)):
        pedals.axis(axis, value)
    assert not player.wait(0.5).caught
    pedals.axis(1, -1)
    assert names(player.wait(0.2)) == {"axis1 1..-1"}


@pytest.mark.parametrize(("axis", "value", "name"), [(0, -1, "wheel-"), (1, -1, "axis1 1..-1")])
def test_a_wheels_axes_are_caught(plug, start, axis, value, name):
    wheel, player = plug.wheel(), listening(start())
    wheel.axis(axis, value)
    assert names(player.wait(0.2)) == {name}


def test_binding_a_wheels_button_leaves_the_gamepad_as_it_was(plug, start):
    plug.gamepad(), plug.wheel()
    pad, wheel = start().pads.all
    assert rebind_pad(Bindings(), "handbrake", "button4", wheel) == {"handbrake": ["button4", "face_a"]}
    assert rebind_pad(Bindings(), "handbrake", "face_b", pad) == {
        "handbrake": ["face_b"],
        "reset": ["face_a"],
    }


def test_a_taken_key_is_exchanged_only_if_its_action_has_no_other():
    assert rebind_key(Bindings(), "reset", "c") == {"reset": ["c"], "camera": ["r"]}
    assert rebind_key(Bindings(), "reset", "w") == {"reset": ["w"], "accelerate": ["arrow_up"]}


def test_a_calibrated_pedal_that_nothing_uses_gets_its_usual_action():
    assert bind_roles(Bindings(), ["wheel", "accelerator", "brake"]) == {}
    by_number = Bindings(accelerate={"pad": ["axis2 1..-1"]})
    assert bind_roles(by_number, ["accelerator"]) == {"accelerate": ["axis2 1..-1", "accelerator+"]}
