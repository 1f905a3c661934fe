import math

import pytest
from panda3d.core import LPoint3, LVector3

from game.config.vehicles.kinds import CLASSES
from game.track.model import Prop
from tests.driving import HOVERS, WALKERS, Drive, block, lake, scene, sheet, time_until, vehicle

MOVERS = CLASSES["walker"] + CLASSES["hover"]
OTHER_KEYS = (
    "max_forward_speed=16",
    "max_backward_speed=4",
    "max_sideways_speed=7",
    "time_to_top_speed=3",
    "time_to_zero_speed=2",
)
TUNES = [
    *((name,) for name in MOVERS),
    ("walker", *OTHER_KEYS),
    ("walker", "mass=3600", "time_to_top_speed=1.1"),
]
DIRECTIONS = [
    ("accelerate", "max_forward_speed"),
    ("brake", "max_backward_speed"),
    ("strafe", "max_sideways_speed"),
]


def ring_of_legs(count):
    turns = [math.tau * (leg + 0.5) / count for leg in range(count)]
    return (
        "legs=["
        + ",".join(f"{{position: [{1.5 * math.sin(t):.3f}, {1.5 * math.cos(t):.3f}, 0]}}" for t in turns)
        + "]"
    )


@pytest.mark.parametrize("tune", TUNES)
@pytest.mark.parametrize(("control", "key"), DIRECTIONS)
def test_the_speed_ramps_keep_their_times(tune, control, key):
    drive = Drive(*tune)
    spec = drive.body.spec
    top = getattr(spec, key)
    going = drive.hold(spec.time_to_top_speed + 1, **{control: 1})
    assert time_until(going, lambda r: r.speed >= 0.98 * top) == pytest.approx(
        spec.time_to_top_speed, abs=0.25
    )
    assert max(reading.speed for reading in going) <= 1.02 * top
    way = going[-1].velocity.normalized()
    stopping = drive.hold(spec.time_to_zero_speed + 1)
    assert time_until(stopping, lambda r: r.speed < 0.1) == pytest.approx(spec.time_to_zero_speed, abs=0.3)
    assert min(reading.velocity.dot(way) for reading in stopping) > -0.01
    assert drive.hold(spec.time_to_top_speed, **{control: 0.5})[-1].speed == pytest.approx(top / 2, rel=0.02)


def test_an_impossible_time_is_warned_of():
    assert not any(vehicle(name).notices for name in MOVERS)
    assert "time_to_top_speed of 0.5 s needs 20" in vehicle("walker", "time_to_top_speed=0.5").notices[0]
    going = Drive("walker", "time_to_top_speed=0.5").hold(2, accelerate=1)
    assert time_until(going, lambda reading: reading.speed > 9.8) == pytest.approx(1, abs=0.1)


@pytest.mark.parametrize("force", [50, 100])
def test_steer_force_sets_the_turn(force):
    drive = Drive("walker", f"steer_force={force}")
    assert drive.hold(1.5, steering=1)[-1].yaw_rate == pytest.approx(-0.9 * force, rel=0.03)
    assert abs(drive.hold(0.6)[-1].yaw_rate) < 1


@pytest.mark.parametrize("name", WALKERS + HOVERS)
def test_walkers_grip_and_hover_craft_slide_and_bank(name):
    drive = Drive(name)
    drive.hold(4, accelerate=1)
    turning = drive.hold(4, accelerate=1, steering=1)
    slip = max(abs(reading.slip) for reading in turning)
    assert slip < 10 if name in WALKERS else 12 < slip < 60
    if name in HOVERS:
        assert turning[-1].rotation.get_hpr().z > 5


@pytest.mark.parametrize("name", MOVERS)
@pytest.mark.parametrize("track", ["flat", "slope"])
def test_standing_is_steady(name, track):
    drive = Drive(name, track=track)
    start = drive.now.position
    assert start.z == pytest.approx(drive.body.spec.ride_height, abs=1e-3)
    assert max((reading.position - start).length() for reading in drive.hold(10)) < 0.01


@pytest.mark.parametrize(
    "tune", [*((name,) for name in MOVERS), *(("walker", ring_of_legs(n)) for n in (2, 3, 5, 8))]
)
def test_a_drop_and_a_payload_are_taken_up(tune):
    drive = Drive(*tune, height=1)
    spec = drive.body.spec
    heights = [reading.position.z - spec.ride_height for reading in drive.hold(3)]
    assert max(map(abs, heights[240:])) < 0.02
    assert spec.ride_height + min(heights) > spec.size[2] / 2 + 0.1
    laden = Drive(*tune, f"payload={spec.mass}").hold(3)
    assert min(reading.position.z for reading in laden) < spec.ride_height - 0.03
    assert max(abs(reading.position.z - spec.ride_height) for reading in laden[240:]) < 0.02


@pytest.mark.parametrize("name", [name for name in MOVERS if name != "razor"])
def test_a_hard_shove_does_not_fell_it(name):
    drive = Drive(name)
    drive.body.body.apply_impulse(LVector3(8 * drive.body.spec.mass, 0, 0), LPoint3(0, 0.3, 0.4))
    assert min(reading.rotation.get_up().z for reading in drive.hold(3)) > 0.7
    assert drive.hold(2, accelerate=1)[-1].forward_speed > 6


@pytest.mark.parametrize("name", ["walker", "climber", "hover"])
def test_it_carries_on_with_a_leg_lost(name):
    drive = Drive(name)
    drive.body.legs[0].enabled = False
    readings = drive.hold(2) + drive.hold(4, accelerate=1, steering=0.3)
    assert min(reading.rotation.get_up().z for reading in readings) > 0.95
    assert readings[-1].speed > 7.5
    assert readings[-1].supports[0].load == 0


@pytest.mark.parametrize("name", ["walker", "runner", "hover", "coupe"])
@pytest.mark.parametrize(("travel", "spin"), [((12, 0, 2), 0), ((0, 0, 0), 20)])
def test_a_platform_carries_it(name, travel, spin):
    deck = Prop("platform", (2, 0, 0.4), (12, 12, 0.4), travel=travel, spin=spin, period=12)
    drive = Drive(name, track=scene(props=(deck,)))
    last = drive.hold(6)[-1]
    pose = drive.sim.world.prop_poses()[0]
    on_deck = pose.rotation.conjugate().xform(last.position - pose.position)
    assert last.position.xy.length() > 2.5
    assert (on_deck.x, on_deck.y) == pytest.approx((-2, 0), abs=0.3)
    assert last.rotation.get_hpr().x == pytest.approx(5 * spin, abs=4)


def test_legs_tip_a_see_saw_and_slide_a_crate():
    plank = Prop("seesaw", (0, 12, 1.0), (5, 12, 0.2), mass=500, pitch=8)
    drive = Drive("walker", track=scene(props=(plank,)))
    drive.hold(6, accelerate=0.3)
    assert drive.sim.world.prop_poses()[0].rotation.get_hpr().y < -5
    sledge = Prop("crate", (0, 0, 0.15), (5, 5, 0.3), mass=100)
    drive = Drive("walker", "time_to_top_speed=1", track=scene(props=(sledge,)))
    drive.hold(0.4, accelerate=1)
    assert drive.sim.world.prop_poses()[0].position.y < -0.05


def test_legs_do_not_wind_up_in_the_air():
    drive = Drive("walker", height=12)
    drive.hold(1.3)
    assert drive.now.state == "air"
    assert {leg.pid.i for leg in drive.body.legs} == {0}


def ramp(degrees):
    height = 12 * math.tan(math.radians(degrees))
    return scene(
        sheet([(-9, 6, 0), (9, 6, 0), (9, 18, height), (-9, 18, height)]),
        block((-9, 18, 0), (9, 300, height)),
    )


STAIRS = scene(*(block((-9, 6 + 0.7 * step, 0), (9, 300, 0.4 * step + 0.4)) for step in range(10)))
RUBBLE = scene(
    *(
        block((x, y, 0), (x + 1.7, y + 1.5, 0.65 + (x * y) % 5 / 10), "rock")
        for x in range(-15, 15, 2)
        for y in range(6, 20, 2)
    )
)


@pytest.mark.parametrize("name", [*MOVERS, "coupe"])
@pytest.mark.parametrize("ground", [STAIRS, RUBBLE], ids=["stairs", "rubble"])
def test_only_walkers_cross_rough_ground(name, ground):
    drive = Drive(name, track=ground)
    furthest = max(reading.position.y for reading in drive.hold(8, accelerate=0.6))
    assert (furthest > 21) == (name in CLASSES["walker"])


@pytest.mark.parametrize("name", CLASSES["walker"])
def test_walkers_climb_35_degrees_but_no_cliff(name):
    assert Drive(name, track=ramp(35)).hold(6, accelerate=1)[-1].position.y > 20
    assert Drive(name, track=ramp(68)).hold(6, accelerate=1)[-1].position.y < 12


def test_a_walker_jumps_once_for_each_press_and_wades():
    drive = Drive("walker")
    assert max(reading.position.z for reading in drive.hold(3, jump=1)) > 1.8 + 1.5
    assert len(drive.events_of("jump")) == 1
    wading = Drive("walker", track=lake(1)).hold(9, accelerate=1)[-1]
    assert wading.water_depth == pytest.approx(1, abs=0.05)
    assert 5 < wading.speed < 9


@pytest.mark.parametrize("name", HOVERS)
def test_a_hover_craft_crosses_deep_water_and_skims_bumps(name):
    afloat = Drive(name, track=lake(8)).hold(8, accelerate=1)[-1]
    assert afloat.position.z == pytest.approx(0.95, abs=0.05)
    assert afloat.speed > 23
    assert {support.surface for support in afloat.supports} == {"water"}
    bumps = scene(*(block((-9, y, 0), (9, y + 0.6, 0.2)) for y in range(10, 60, 7)))
    skimming = Drive(name, track=bumps, speed=20).hold(3, accelerate=1)
    assert max(abs(reading.position.z - 0.95) for reading in skimming) < 0.15
