"""Toggles, captions and steady lights, in the real window."""

import itertools

import numpy as np
import pytest
from panda3d.core import LPoint3, LVector3

from game.view.cameras.director import looking_at
from tests.commands import write
from tests.proving_ground import CROSSING, text_of
from tests.view.pictures import coloured, picture

PIECES = CROSSING + ", {kind: boost_pad, at: [0, 120]}, {kind: vent, at: [4, 300]}"


@pytest.fixture
def ground(tmp_path):
    return str(write(tmp_path / "own.yaml", text_of(PIECES)))


@pytest.mark.slow
def test_toggled_keys_are_recorded_as_held_ones_and_a_pause_or_a_reset_lets_go(play, ground):
    game = play(*(f"controls.toggles.{each}=true" for each in ("accelerate", "look_back", "rewind")))
    view, racer = game.start(ground).driving.view, game.session.simulation.racers[0]
    game.press("w", "b").wait(1)
    assert racer.controls.accelerate == 1 and game.now.speed > 2 and view.looks_back
    game.press("Escape", "Escape").wait(0.1)
    assert racer.controls.accelerate == 0 and not view.looks_back
    assert game.press("w").wait(0.4).press("r").session.simulation.racers[0].controls.accelerate == 0
    tick = game.session.shown_tick
    assert game.press("BackSpace").wait(0.2).session.shown_tick < tick and view.is_rewinding
    game.press("w").wait(0.5)
    assert not view.is_rewinding and game.session.simulation.racers[0].controls.accelerate == 1


@pytest.mark.slow
def test_captions_tell_what_sounds_and_on_which_side_with_the_sound_off(play, ground):
    game = play("access.captions=true", "audio.master=0").start(ground, mode="race", opponents=1)
    view, track, said = game.driving.view, game.app.loaded_track.track, set()
    game.until(lambda: said.update(each.words for each in view.captions.sounds) or "Start signal" in said)
    assert {"Starting in 2", "Starting in 1"} <= said
    north = looking_at(LPoint3(0, 0, 0), LPoint3(0, 1, 0), 55).rotation

    def heard(y, time, rival=(0, -100)):
        frame, here = view.frame, LPoint3(0, y, 0)
        moving = {"velocity": LVector3(0, 20, 0), "speed": 20}
        readings = [
            each._replace(position=here if each.body == frame.focus else here + LVector3(*rival, 0), **moving)
            for each in frame.readings
        ]
        frame = frame._replace(readings=readings, events=(), time=time)
        view.captions.listen(frame, track.crossings + track.vents, 9)
        return {each.words: view.captions.bearing(each, north) for each in view.captions.sounds}

    train, steam = track.crossings[0].timetable.first, track.vents[0].timetable.first
    assert heard(150, train - 9) == {} and heard(150, train - 4.5)["Crossing bell rings"] == 0
    assert heard(300, steam - 1)["Vent about to blow"] == 2 and heard(320, steam + 0.5)["Vent blows"] == 4
    assert heard(50, train - 9, (-6, -6)) == {"Rival close behind": 5}
    assert heard(50, train - 9, (3, 0)) == {"Rival alongside": 2} and heard(50, train - 9, (0, 8)) == {}


@pytest.mark.slow
def test_with_motion_off_no_lamp_pad_or_spark_flashes(play, ground):
    game = play("graphics.quality=low").start(ground)
    loaded, roster = game.app.loaded_track, game.session.simulation.roster
    warning = loaded.track.crossings[0].timetable.first - 4.95

    def flicker(eye, target, step, **state):
        """The most pixels whose brightness jumps by a fifth between two pictures."""
        frame, pictures = game.driving.view.frame, []
        readings = [each._replace(**state) for each in frame.readings]
        for number in range(5):
            frame = frame._replace(readings=readings, events=(), time=warning + number * step)
            loaded.show(frame, roster.blueprints, roster.looks(), looking_at(eye, target, 55), step)
            pictures.append(picture(game))
        jumps = (np.abs(b - a).max(axis=2) > 0.2 for a, b in itertools.pairwise(pictures))
        return max(int(each.sum()) for each in jumps), pictures[-1]

    def all_three():
        car = game.now.position
        lamps, last = flicker(LPoint3(0, 184, 2.5), LPoint3(0, 200, 1), 0.2)
        assert coloured(last, (1, 0.19, 0.12)) > 20, "they still warn"
        pad, _ = flicker(LPoint3(0, 104, 9), LPoint3(0, 120, 1), 0.1)
        return lamps, pad, flicker(car + LVector3(0, -5, 1.5), car, 0.04, charge=0.7)[0]

    usual = all_three()
    game.app.stack.change("camera.motion", False)
    game.wait(0.1)
    steady = all_three()
    assert all(before > 40 and after < before / 10 for before, after in zip(usual, steady, strict=True))
