"""The marks of each type of engine and machine, measured on the rendered sound."""

from itertools import combinations

import numpy as np
import pytest

from game.config.vehicles.kinds import CLASSES, shipped_of
from tests.audio.measures import RATE, band_level, level, peak, steady
from tests.audio.recording import record
from tests.audio.voice_scenes import heard, held, scene, throb, timbre

SHIPPED = [name for names in CLASSES.values() for name in names]
FIRINGS_A_TURN = {"minnow": 2, "parcel": 1.5, "liner": 3, "hauler": 3, "gyre": 2, "shard": 6, "squall": 3}


def unlikeness(one, other):
    return np.sqrt(np.mean((timbre(one) - timbre(other)) ** 2))


def offbeat(sound, firing):
    """The half-orders beside the firing tone, against that tone."""
    return max(sound.order(firing - 0.5), sound.order(firing + 0.5)) - sound.order(firing)


@pytest.mark.slow
def test_no_two_of_the_shipped_vehicles_sound_alike():
    later = heard("coupe", held(2, 0.7, 1))[-RATE:]
    assert unlikeness(scene("coupe").pulling, later) < 2, "one vehicle is like itself"
    for one, other in combinations(SHIPPED, 2):
        assert unlikeness(scene(one).pulling, scene(other).pulling) > 4, (one, other)


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["car", "walker", "hover"])
def test_vehicles_of_a_kind_are_about_as_loud_as_each_other(kind):
    sounds = [scene(name).pulling for name in shipped_of(kind)]
    assert np.ptp([level(sound) for sound in sounds]) < 4
    assert max(np.abs(sound).max() for sound in sounds) < 0.7


@pytest.mark.parametrize("name", FIRINGS_A_TURN)
def test_the_strongest_tone_is_the_firing(name):
    assert scene(name).strongest_order() == FIRINGS_A_TURN[name]


def test_the_van_thrums_and_a_smooth_engine_does_not():
    assert offbeat(scene("parcel"), 1.5) > -10
    assert all(offbeat(scene(name), FIRINGS_A_TURN[name]) < -15 for name in ("liner", "minnow"))
    assert throb(scene("parcel").idle, 2, 10) > 2 * throb(scene("hatch").idle, 2, 10)


def test_two_banks_are_heard_at_half_the_firing_frequency():
    flat, straight, twelve = scene("squall"), scene("liner"), scene("shard")
    assert flat.order(1.5) - flat.order(3) > -10 > -20 > straight.order(1.5) - straight.order(3)
    assert twelve.order(3) - twelve.order(6) > -12


@pytest.mark.parametrize("rotors", [1, 3])
def test_a_rotary_fires_each_rotor_once_a_turn_and_has_no_half_orders(rotors):
    rotary = scene("gyre", f"engine.rotors={rotors}")
    assert rotary.strongest_order() == rotors and offbeat(rotary, rotors) < -15


def test_a_rotary_has_sharper_pulses_than_pistons_and_a_lumpy_idle():
    rotary, pistons = scene("gyre"), scene("gyre", "engine.type=piston", "engine.lope=0")
    assert band_level(rotary.coasting[:, None], 3000, 6000) > band_level(
        pistons.coasting[:, None], 3000, 6000
    )
    assert throb(rotary.idle, 2, 9) > 0.35 > 0.2 > throb(pistons.idle, 2, 9)
    assert throb(rotary.coasting, 2, 9) < 0.2


def test_the_supercharger_is_locked_to_the_revs_and_grows_with_load():
    blown, plain = scene("hauler"), scene("hauler", "engine.supercharger=0")
    assert blown.order(16.8) > plain.order(16.8) + 15
    assert blown.order(16.8) > blown.order(16.8, blown.coasting) + 12


def test_the_flat_six_has_a_fan_and_gears():
    whole, bare = scene("squall"), scene("squall", "engine.fan=0", "engine.gear_whine=0")
    assert all(
        whole.order(order, whole.coasting) > bare.order(order, bare.coasting) + 6 for order in (13.2, 17.6)
    )


def test_a_small_turbo_whistles_higher():
    def whistle(pitch):
        return peak(
            heard("parcel", held(0.5, 1, 1), "engine.turbo=1", f"engine.turbo_pitch={pitch}"), 4500, 9000
        )

    assert whistle(1.4)[0] == pytest.approx(1.4 * whistle(1)[0], rel=0.02)


def test_a_motor_is_silent_at_rest_and_changes_its_note_when_it_regenerates():
    motor = scene("static")
    assert not motor.idle.any() and motor.strongest_order() == 8
    assert motor.order(6, motor.coasting) > motor.order(6) + 15
    assert level(heard("static", held(0.5, 0.7, 0, brake=1))) > level(motor.coasting) + 2


def test_the_inverters_two_tones_part_as_the_motor_speeds_up():
    for rev in (0.05, 0.15):
        sound, apart = heard("static", held(0.5, rev, 1)), 8 * rev * scene("static").shaft / 0.7
        assert peak(sound, 2820, 4000)[0] == pytest.approx(2800 + apart, abs=10)
        assert peak(sound, 2000, 2780)[0] == pytest.approx(2800 - apart, abs=10)


def test_the_barges_fans_thump():
    assert throb(scene("tug").pulling, 8, 20) > 2 * throb(scene("tug", "sound.beat=0").pulling, 8, 20)


def test_a_lift_crackles_and_dies_away():
    lift = held(1, 0.9, 1) + held(6, 0.7, 0)
    loud, plain = (heard("coupe", lift, f"engine.crackle={amount}")[RATE:, None] for amount in (1, 0))

    def added(second):
        during = slice(second * RATE, (second + 1) * RATE)
        return band_level(loud[during], 3000, 8000) - band_level(plain[during], 3000, 8000)

    assert added(0) > 6 and added(0) > added(2) and abs(added(5)) < 0.5


@pytest.mark.slow
def test_the_real_mixer_plays_a_motor_from_silence(tmp_path):
    steps = [steady(0, 0.3, throttle=0), steady(0.7, 0.6)]
    (resting, pulling), notices = record(tmp_path, steps, "static", volumes={"effects": 0})
    assert not notices and level(resting) < -80
    assert peak(pulling, 20, 8000)[0] == pytest.approx(8 * scene("static").shaft, rel=0.01)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["squall", "tug"])
def test_eight_of_the_busiest_voices_do_not_clip(tmp_path, name):
    pack = {"speed": 30, "skid": 1, "y": 4, "boost": 1, "last_lap": True, "place": "pass"}
    steps = [
        steady(0.95, 0.7, event="impact", **pack),
        [1, {"rev": 0.95, "throttle": 0.6, **pack}, {"throttle": 0}],
    ]
    sounds, _ = record(tmp_path, steps, name, volumes={"master": 1, "music": 1}, bodies=8)
    assert all(level(sound) > -22 and np.abs(sound).max() < 0.97 for sound in sounds)
