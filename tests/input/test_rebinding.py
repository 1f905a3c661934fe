import json
import random

import pytest

from game.config.bindings import SHARED_BUTTONS, Bindings
from game.config.settings_stack import SettingsStack
from game.input.rebinding import ControlCatcher, bind_roles, rebind_key, rebind_pad
from tests.commands import write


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


NEWER = ("restart", "map", "call", "signal")


@pytest.mark.parametrize("seed", range(8))
def test_a_newer_default_never_takes_what_a_player_has_bound(seed, home):
    chance, usual = random.Random(seed), dict(Bindings())
    keys, buttons = (
        sorted({getattr(usual[each], device)[0] for each in NEWER}) for device in ("keys", "pad")
    )
    older = chance.sample([each for each in usual if each not in (*NEWER, *SHARED_BUTTONS.values())], 3)
    chosen = zip(older, chance.sample(keys, 3), chance.sample(buttons, 3), strict=True)
    own = {action: {"keys": [key], "pad": [button]} for action, key, button in chosen}
    write(home / "settings.yaml", json.dumps({"version": 1, "controls": {"bindings": own}}))
    stack = SettingsStack()
    bindings = stack.settings.controls.bindings.model_dump(mode="json")
    assert not stack.notices and {action: bindings[action] for action in own} == own
    for device, names in (("keys", keys), ("pad", buttons)):
        left = [name for action in NEWER for name in bindings[action][device]]
        assert left == list(set(names) - {each[device][0] for each in own.values()})


def test_two_actions_that_share_a_button_do_not_take_it_from_each_other(plug, start):
    plug.gamepad()
    pad = start().pads.all[0]
    assert rebind_pad(Bindings(), "map", "back", pad) == {"map": ["back"]}
    assert rebind_pad(Bindings(), "reset", "back", pad).keys() == {"reset", "map", "garage"}
