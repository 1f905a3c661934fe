"""Things that give way, crossings, vents and roofs. What is recorded comes from the real mixer."""

from itertools import pairwise
from typing import get_args

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from panda3d.core import LPoint3

from game.audio.ambience import ambience_of
from game.audio.breaks import TAKES, BreakSounds
from game.audio.clips import EFFECTS
from game.audio.echo import LoopEcho
from game.audio.noises import event_shots, ground_layers
from game.config.tracks.breakables import Substance
from game.config.tracks.surfaces import SURFACES
from game.physics.reading import Event, EventKind
from tests.audio.measures import band_level, brightness, level, levels, peak, steady
from tests.audio.recording import RATE, record
from tests.driving import Drive

EFFECTS_ONLY = {"engine": 0}
MATERIALS = get_args(Substance)
LIGHT, HEAVY = 1, 2


def hit(material="wood", speed=20.0, kind="break"):
    return Event(kind, 0, LPoint3(), speed, material)


def breaking(material, seconds=0.5, **more):
    return steady(0.6, seconds, event="break", detail=material, **more)


def louder_on_the_left(sound):
    return level(sound[:, 0]) - level(sound[:, 1])


def test_every_material_surface_and_event_has_its_sounds():
    drive, sounds, names = Drive("coupe"), BreakSounds(), set()
    for material in MATERIALS * 20:
        sounds.advance(1)
        names |= {sounds.smash(each, 40).name for each in (hit(material), hit(material, 0.5, "clatter"))}
    assert len(names) == (TAKES + 1) * len(MATERIALS)
    car = drive.sim.roster.blueprints[0].spec
    for surface in SURFACES:
        wheels = [each._replace(surface=surface, grounded=True) for each in drive.now.supports]
        names |= set(ground_layers(drive.now._replace(supports=wheels, speed=20), car.traits))
        names |= {
            shot.name for kind in get_args(EventKind) for shot in event_shots(hit(surface, 20, kind), car)
        }
    assert (
        {"ash", "step_mud", "pad", "landing", "surge"} <= names <= {path.stem for path in EFFECTS.iterdir()}
    )


def test_no_two_posts_of_a_fence_sound_alike():
    sounds, heard = BreakSounds(), []
    for _ in range(30):
        sounds.advance(0.1)
        heard.append(sounds.smash(hit(), 35))
    assert all(one.name != two.name and two.gain > 0.15 for one, two in pairwise(heard))


@given(st.lists(st.tuples(st.sampled_from(MATERIALS), st.floats(0, 60), st.floats(0, 2000)), min_size=1))
def test_whatever_breaks_at_once_is_heard_and_has_a_limit(things):
    sounds = BreakSounds()
    heard = [smash for material, speed, mass in things if (smash := sounds.smash(hit(material, speed), mass))]
    assert len(heard) == len({material for material, _, _ in things})
    assert 0 < sum(smash.gain for smash in heard) < 0.61
    assert all(0.6 < smash.rate < 1.3 for smash in heard)


def test_frogs_sing_in_the_rain_and_the_heron_does_not():
    dry, wet = (dict(ambience_of("paddies", "day", weather).calls) for weather in ("clear", "rain"))
    assert {"frogs", "heron"} <= set(dry) and {"frogs", "thunder"} <= set(wet) and "heron" not in wet


def test_an_echo_comes_late_and_outlasts_its_sound():
    echo = LoopEcho()
    heard = [echo.follow({"squeal": (1.0, 1.0)} if step < 20 else {}, 0.01) for step in range(200)]
    gains = [layers.get("squeal", (0, 0))[0] for layers in heard]
    assert not any(gains[:9]) and 0.3 < gains[15] < 0.6 and gains[50] > 0.1 and not heard[-1]


@pytest.mark.slow
def test_a_hit_grows_with_speed_and_weight_and_comes_from_its_side(tmp_path):
    steps = [
        breaking("drum", strength=speed, thing=thing)
        for speed, thing in ((2, LIGHT), (30, LIGHT), (30, HEAVY))
    ]
    steps += [breaking("drum", strength=30, thing=HEAVY, whose=1, x=-12, occupied=False)]
    (slow, fast, heavy, rivals), notices = record(tmp_path, steps, volumes=EFFECTS_ONLY, bodies=2)
    assert level(heavy) > level(fast) + 1.5 and level(fast) > level(slow) + 2
    assert brightness(heavy) < brightness(fast)
    assert louder_on_the_left(rivals) > 3 and level(rivals) < level(heavy) and not notices


@pytest.mark.slow
def test_a_crossing_rings_and_its_train_passes_from_left_to_right(tmp_path):
    clocks = (30, 5.2, 8.7, 14.5)
    steps = [steady(0, 0.6, hazard="crossing", clock=clock) for clock in clocks]
    (idle, warning, coming, gone), notices = record(tmp_path, steps, volumes=EFFECTS_ONLY)
    assert band_level(warning, 1650, 1800) > band_level(idle, 1650, 1800) + 15
    assert band_level(gone, 1650, 1800) < band_level(warning, 1650, 1800) - 10
    assert louder_on_the_left(coming) > 3 and louder_on_the_left(gone) < -3
    # The horn's middle note, raised by the train's speed toward the listener.
    assert peak(coming, 360, 420)[0] == pytest.approx(370 * 343 / (343 - 18.7), rel=0.015) and not notices


@pytest.mark.slow
def test_a_vent_hisses_and_then_blows_from_its_side(tmp_path):
    steps = [steady(0, 0.4, hazard="vent", clock=clock) for clock in (5, 9.8)]
    steps += [
        [0.8, {"hazard": "vent", "clock": 9.9}, {"clock": 10.5}],
        steady(0, 0.4, hazard="vent", clock=10.3, paused=1),
    ]
    (idle, hissing, blowing, paused), notices = record(tmp_path, steps, volumes=EFFECTS_ONLY)
    assert band_level(hissing, 3000, 8000) > band_level(idle, 3000, 8000) + 15
    assert band_level(blowing, 40, 200) > band_level(hissing, 40, 200) + 10
    assert louder_on_the_left(blowing) < -3 and level(paused) < -60 and not notices


@pytest.mark.slow
def test_a_roof_gives_a_knock_back_and_keeps_the_rain_out(tmp_path):
    steps = [steady(0, 0.6, event="pad", under_roof=roof) for roof in (0, 1)]
    steps += [steady(0, 0.5, weather="rain", under_roof=roof) for roof in (0, 1)]
    (outside, inside, wet, dry), _ = record(tmp_path, steps, volumes=EFFECTS_ONLY)
    late = slice(RATE * 45 // 100, None)
    assert band_level(inside[late], 2000, 2700) > band_level(outside[late], 2000, 2700) + 6
    assert band_level(dry, 2000, 7000) < band_level(wet, 2000, 7000) - 5


@pytest.mark.slow
def test_a_pack_that_ploughs_through_barrels_under_a_roof_does_not_clip(tmp_path):
    pack = {"speed": 30, "skid": 1, "y": 4, "boost": 1, "last_lap": True, "place": "volcano", "under_roof": 1}
    steps = [breaking("drum", 1.5, thing=0, strength=30, count=6, every=0.03, **pack)]
    steps += [steady(0.9, 1, event="impact", hazard="crossing", clock=9, **pack)]
    for sound in record(tmp_path, steps, "muscle", volumes={"master": 1, "music": 1}, bodies=8)[0]:
        assert levels(sound, 0.2).min() > -20 and np.abs(sound).max() < 0.97
