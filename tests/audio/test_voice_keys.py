"""The keys that shape a voice, and how a voice follows the drive."""

from itertools import pairwise
from typing import get_args

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from panda3d.core import LPoint3

from game.audio.clips import EFFECTS
from game.audio.noises import event_shots
from game.audio.sound_file import read_clip
from game.audio.vehicles.blend import Blend, engine_of, shipped_loops
from game.audio.vehicles.engine import loop_names
from game.audio.vehicles.engine_synth import synthesise
from game.audio.vehicles.footfalls import Footfalls
from game.audio.vehicles.overrun import BANGS, Overrun
from game.config.car import CarSpec, EngineSpec
from game.config.mover import MoverSpec
from game.config.spec import declarations
from game.config.tunes import affects_handling, differences
from game.config.vehicles.sound import EngineVoice, MoverSoundSpec
from game.physics.reading import Event, EventKind
from tests.audio.voice_scenes import at_rest
from tests.commands import refusal, sidestep
from tests.driving import Drive, vehicle
from tools.sounds.machines import MACHINE_LOOPS

SHIPPED = {path.stem for path in EFFECTS.iterdir()}


def any_values(spec, *fixed):
    """Every slider and choice anywhere in its range."""
    values = {}
    for each in declarations(spec):
        if each.choices:
            values[each.key] = st.sampled_from(each.choices)
        elif each.low is not None and each.key not in fixed:
            values[each.key] = (st.integers if each.whole else st.floats)(each.low, each.high)
    return st.fixed_dictionaries(values)


ENGINES = any_values(EngineVoice(), "idle_rpm", "redline_rpm").map(lambda keys: CarSpec(engine=keys))
MOVERS = st.builds(MoverSpec, kind=st.sampled_from(("walker", "hover")), sound=any_values(MoverSoundSpec()))
PEDALS = st.lists(st.tuples(st.floats(0, 1), st.floats(0, 1), st.floats(0, 0.5)), max_size=20)


def step(body=0):
    return Event("footfall", body, LPoint3(), 1, "tarmac")


def bangs(amount, rev, dt, lifts=40):
    """The seconds after each lift at which it bangs."""
    engine, overrun, moments = EngineSpec(crackle=amount), Overrun(), []
    for _ in range(lifts):
        assert not overrun.update(engine, rev, 1, 2)
        for tick in range(round(5 / dt)):
            moments += [tick * dt for shot in overrun.update(engine, rev, 0, dt) if shot.name in BANGS]
    return np.array(moments)


@given(ENGINES | MOVERS, PEDALS)
def test_any_voice_asks_only_for_loops_that_it_has_at_sane_gains(spec, pedals):
    engine, blend = engine_of(spec), Blend(spec, False)
    assert set(shipped_loops(spec)) <= SHIPPED
    for rev, throttle, dt in pedals:
        layers = blend.update(at_rest()._replace(rev=rev, throttle=throttle), dt)
        assert set(layers) <= {*shipped_loops(spec), *(loop_names(engine) if engine else ())}
        assert all(0 <= gain <= 1 and rate > 0 for gain, rate in layers.values())
        assert all(name in SHIPPED and 0 <= gain <= 0.5 for name, gain, _ in blend.shots)


def has_no_seam(samples):
    steps = np.abs(np.diff(samples))
    return np.abs(samples).max() <= 0.8 and abs(samples[0] - samples[-1]) <= np.quantile(steps, 0.999)


@settings(max_examples=15)
@given(ENGINES.filter(engine_of))
def test_any_engines_loops_have_no_seam(spec):
    assert all(has_no_seam(synthesise(engine_of(spec), name).samples) for name in ("core", "off0", "on4"))


def test_the_machines_loops_have_no_seam():
    assert [
        name for name in MACHINE_LOOPS if not has_no_seam(read_clip(EFFECTS / f"{name}.wav").samples)
    ] == []


@given(ENGINES | MOVERS)
def test_no_sound_key_counts_as_handling(spec):
    plain = CarSpec() if spec.traits.has_wheels else MoverSpec(kind=spec.kind)
    assert affects_handling(differences(plain, spec)) == {}


def test_the_revs_and_the_torque_still_count_as_handling():
    felt = {"idle_rpm": 800, "redline_rpm": 7000, "braking": 0.3, "torque_curve": ((900, 90), (7000, 99))}
    changed = affects_handling(differences(CarSpec(), CarSpec(engine=felt)))
    assert {key.split(".")[1] for key in changed} == set(felt)


def test_bangs_need_high_revs_come_unevenly_and_die_away_at_any_frame_rate():
    assert not bangs(0, 1, 0.04, 5).size and not bangs(1, 0.3, 0.04, 5).size
    moments = bangs(1, 1, 0.012)
    in_each_second = np.histogram(moments, range(6))[0]
    assert all(first > second for first, second in pairwise(in_each_second[:4])) and not in_each_second[4]
    gaps = np.diff(moments)[np.diff(moments) > 0]
    assert gaps.std() > 0.6 * gaps.mean()
    assert len(bangs(1, 1, 0.04)) == pytest.approx(len(moments), rel=0.1)
    assert len(bangs(0.3, 1, 0.04)) < 0.4 * len(moments)


def test_a_motor_follows_the_wheels_from_rest_and_drives_as_pistons_would():
    # The gearing is short, so that it runs into its top speed.
    changes = "gearbox.ratios=[3]", "gearbox.final_drive=8"
    motor, pistons = (Drive("coupe", f"engine.type={each}", *changes) for each in ("electric", "piston"))
    assert motor.now.rpm < 1 and pistons.now.rpm == 900
    for drive in (motor, pistons):
        drive.hold(3, accelerate=1)
    assert motor.now.position == pistons.now.position and any(each.limiter for each in pistons.log)
    assert not any(each.limiter or each.throttle < 1 for each in motor.log)
    geared = [each.rpm / each.speed for each in motor.log if 0.5 < each.speed < 10 and not each.skid]
    assert geared and np.ptp(geared) < 1e-3


def test_an_electric_car_has_no_starter_and_its_boost_no_bang():
    def names(name):
        events = [
            Event(kind, 0, LPoint3(), stage, "tarmac") for kind in get_args(EventKind) for stage in (1, 2, 3)
        ]
        spec = vehicle(name).spec
        return {shot.name for event in events for shot in event_shots(event, spec)}

    assert names("coupe") - names("static") == {"starter", "boost_1", "boost_2", "boost_3"}
    assert names("static") <= SHIPPED


def test_light_feet_land_higher_and_more_softly():
    light, heavy = (event_shots(step(), vehicle(name).spec)[0] for name in ("scuttler", "climber"))
    assert light.rate > 2 * heavy.rate and light.gain < heavy.gain


def test_of_many_feet_only_a_few_are_heard_and_nothing_else_is_dropped():
    footfalls, landing = Footfalls(), Event("land", 0, LPoint3(), 5)
    assert footfalls.heard([*[step()] * 4, landing, step(1)], 0.02) == [step(), step(), landing, step(1)]
    assert footfalls.heard([step()], 0.02) == [] and footfalls.heard([step()], 0.1) == [step()]


@pytest.mark.parametrize(
    ("name", "change", "cause"),
    [
        ("gyre", "engine.type=rotery", "Did you mean 'rotary'"),
        ("gyre", "engine.rotors=5", "a number from 1 to 4"),
        ("coupe", "engine.crackle=lots", "a number from 0 to 1"),
        ("tug", "sound.motor=diesle", "Did you mean 'diesel'"),
        ("coupe", "sound.motor=jet", "unknown key 'sound.motor'"),
    ],
)
def test_a_wrong_value_is_explained(tmp_path, name, change, cause):
    assert cause in refusal("sound", name, "--out", tmp_path / "out.wav", "--set", f"vehicle.{change}")


def test_a_new_vehicle_keeps_the_voice_that_it_was_copied_from():
    for name in ("gyre", "tug"):
        copy = vehicle(str(sidestep("new", "vehicle", f"my-{name}", "--from", name).path)).spec
        assert differences(vehicle(name).spec, copy).keys() == {"name"}
