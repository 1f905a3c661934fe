"""Toggles in place of held keys, from a virtual pad to `Controls`."""

import random

import pytest

from game.config.bindings import ControlSettings, ToggleSettings
from game.physics.controls import RELEASED

ALL = ControlSettings(toggles=dict.fromkeys(ToggleSettings.model_fields, True))


@pytest.fixture
def hands(plug, start):
    pad, player = plug.gamepad(), start()
    player.settings = ALL
    return pad, player


def squeeze(pad, player, axis, to=1):
    for value in (to, 0):
        pad.move(**{axis: value})
        player.wait()


def settled(player):
    return [player.controls() for _ in range(40)][-1]


def test_one_press_holds_the_throttle_and_the_brake_lifts_it_only_while_it_lasts(hands):
    pad, player = hands
    player.settings = ControlSettings(toggles={"accelerate": True})
    squeeze(pad, player, "right_trigger")
    assert settled(player).accelerate == 1
    pad.move(left_trigger=1)
    assert settled(player)[:2] == (0, 1)
    pad.move(left_trigger=0)
    assert settled(player)[:2] == (1, 0)
    squeeze(pad, player, "right_trigger")
    assert settled(player) == RELEASED


def test_a_held_handbrake_is_not_a_held_jump(hands):
    pad, player = hands
    for held in (1, 0):
        pad.button("face_a")
        assert player.controls().jump == 1
        pad.button("face_a", False)
        assert (settled(player).handbrake, settled(player).jump) == (held, 0)


@pytest.mark.parametrize("seed", range(4))
def test_opposites_are_never_held_together_and_a_menu_or_a_reset_lets_all_go(hands, seed):
    (pad, player), chance, seen = hands, random.Random(seed), set()
    axes = [("right_trigger", 1), ("left_trigger", 1), ("right_x", 1), ("right_x", -1)]
    for _ in range(60):
        squeeze(pad, player, *chance.choice(axes))
        if chance.random() < 0.5:
            player.tap(pad, chance.choice(["face_a", "face_x", "rstick"]))
        held, controls = set(player.toggles.held), player.controls()
        seen |= held
        assert not (controls.accelerate and controls.brake) and not {"strafe_left", "strafe_right"} <= held
        assert not {"rewind", "accelerate"} <= held
    assert len(seen) == 7
    if not player.toggles.held:
        player.tap(pad, "face_a")
    if seed % 2:
        player.tap(pad, "face_b")
    else:
        player.in_menu = True
        player.wait().in_menu = False
    assert not player.toggles.held and settled(player) == RELEASED
