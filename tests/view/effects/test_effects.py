"""Smoke, marks and wakes in the real window, behind a vehicle whose readings are set by hand."""

import numpy as np
import pytest
from panda3d.core import LPoint3, LQuaternion, LVector3

from game.view.cameras.director import looking_at
from game.view.effects.layers import Matter, Particle, Source
from tests.view.pictures import changed, picture

SMALL = "graphics.size=[320, 180]"
SLOW = pytest.mark.slow


def slide(game, seconds, rate, eye, speed=15.0, skid=1.0, start=None, surface="tarmac"):
    """The vehicle slides north, and is seen from `eye` beside where it ends. Returns that place."""
    frame, (blueprints, looks) = game.driving.view.frame, game.session.bodies()
    first, velocity = frame.readings[0], LVector3(0, speed, 0)
    start = first.position if start is None else start
    end = start + velocity * seconds
    moving = first._replace(rotation=LQuaternion(), velocity=velocity, speed=speed, skid=skid, state="drift")
    moving = moving._replace(supports=tuple(each._replace(surface=surface) for each in first.supports))
    for step in range(1, round(seconds * rate) + 1):
        now = frame._replace(
            readings=[moving._replace(position=start + velocity * (step / rate)), *frame.readings[1:]]
        )
        game.app.loaded_track.show(now, blueprints, looks, looking_at(end + LVector3(eye), end, 50), 1 / rate)
    return end


def share_of(game, layer, by=0.03):
    """The pixels that a layer changes."""
    node = game.app.loaded_track.scene.stage.backdrop.find(layer)
    shown = picture(game)
    node.stash()
    without = picture(game)
    node.unstash()
    return changed(shown, without, by)


@pytest.mark.parametrize("quality", ["low", pytest.param("high", marks=SLOW)])
def test_a_slide_leaves_the_same_trail_at_any_frame_rate_and_none_ahead(play, quality):
    game, found = play(SMALL, f"graphics.quality={quality}").start(), []
    for rate in (10, 144):
        game.play_screen.cut()
        slide(game, 1.5, rate, (0, -0.1, 22))
        smoke, marks = share_of(game, "puffs"), share_of(game, "marks")
        # The nose is at row 70, and the front wheels at 78.
        assert not smoke[:80].any() and not marks[:74].any()
        assert marks[112:].any(axis=1).mean() > 0.7 or smoke[112:].any(axis=1).all()
        found.append(smoke.sum())
    assert min(found) > 500 and max(found) < 1.3 * min(found)
    game.play_screen.cut()
    assert not share_of(game, "puffs").any() and not share_of(game, "marks").any()


@pytest.mark.parametrize("quality", ["medium", pytest.param("high", marks=SLOW)])
def test_smoke_does_not_cover_the_followed_car_and_lingers(play, quality):
    game = play(SMALL, f"graphics.quality={quality}").start()
    place = slide(game, 2, 20, (0.5, -12, 1.2), speed=3)
    smoke, stage = share_of(game, "puffs", 0.1), game.app.loaded_track.scene.stage
    car = np.s_[85:97, 152:168]
    assert smoke.sum() > 600 and not smoke[car].any()
    stage.subject.forget()
    assert share_of(game, "puffs", 0.1)[car].mean() > 0.8, "the smoke does lie before it"
    slide(game, 1.1, 20, (9, 0, 2), speed=0, skid=0, start=place)
    assert share_of(game, "puffs").sum() > 300
    slide(game, 4, 5, (14, 0, 3), speed=0, skid=0, start=place)
    assert stage.backdrop.find("puffs").is_hidden(), "an empty layer costs no draw call"


def test_ash_rises_in_a_larger_and_darker_plume_than_gravel_and_mud_stays_low(play):
    game, sizes, shades = play(SMALL, "graphics.quality=low").start(), {}, {}
    for surface in ("gravel", "ash", "mud"):
        game.play_screen.cut()
        slide(game, 1.5, 10, (14, -5, 1), surface=surface)
        cloud = share_of(game, "puffs")
        sizes[surface], shades[surface] = cloud.sum(), picture(game)[cloud].mean()
    assert sizes["ash"] > 1.3 * sizes["gravel"] and 0 < sizes["mud"] < sizes["gravel"]
    assert shades["ash"] < shades["gravel"]


@SLOW
def test_on_high_smoke_takes_the_headlights(play):
    game = play(SMALL, "graphics.quality=high").start()
    game.app.loaded_track.relight("night", None)
    place, brightness = slide(game, 0.1, 10, (20, 0, 1), speed=0, skid=0), []
    scene = game.app.loaded_track.scene
    for ahead in (9, -9):
        source = Source(LPoint3(place + LVector3(0, ahead, 0.2)))
        scene._effects._puffs.emit(
            source, Particle(Matter.SMOKE, 1e3, 1, 1), (0.5, 0.5, 0.5, 1), 8, scene._time - 1
        )
    slide(game, 0.1, 10, (20, 0, 1), speed=0, skid=0)
    smoke, shown = share_of(game, "puffs"), picture(game)
    for side in (np.s_[:, 200:], np.s_[:, :120]):
        brightness.append(shown[side][smoke[side]].mean())
    assert brightness[0] > 1.3 * brightness[1]


@SLOW
def test_a_replay_has_its_smoke_after_a_seek(play):
    game = play("graphics.quality=low").start().hold(2, "w").hold(0.9, "w", "a", "space").press("Escape")
    driven = share_of(game, "puffs").sum()
    game.choose("Watch the replay").choose("Camera", "Right").press("Right").choose("Pause")
    game.top._seek(game.top._ticks.recording.last_tick)
    game.wait(0.1)
    assert driven > 500 and 0.4 * driven < share_of(game, "puffs").sum() < 2.5 * driven
