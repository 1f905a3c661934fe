"""A car outside the drift: parking, slopes, the air, surfaces and walls."""

import math
from dataclasses import replace
from itertools import pairwise

import pytest
from panda3d.core import LPoint3

from game.track.model import Place
from tests.driving import CARS, Drive, block, lake, path_radius, scene, sheet, time_until


@pytest.mark.parametrize("car", CARS)
@pytest.mark.parametrize("heading", [0, 90, 200])
def test_parked_on_the_slope_it_stays(car, heading):
    drive = Drive(car, track="slope")
    drive.body.place(LPoint3(), heading, drive.sim.world.ground_under(LPoint3()).normal)
    start = drive.now.position
    assert max((reading.position - start).length() for reading in drive.hold(10)) < 0.02


def test_it_steers_like_a_car_when_slow():
    assert max(abs(reading.yaw_rate) for reading in Drive().hold(2, steering=1)) < 0.01
    creeping = Drive(speed=2).hold(3, accelerate=0.03, steering=1)
    assert creeping[-1].yaw_rate < 0
    assert path_radius(creeping[-60:]) == pytest.approx(5, rel=0.1)
    backing = Drive().hold(1.5, brake=0.4, steering=1)[-1]
    assert (backing.gear, backing.yaw_rate > 0, backing.position.x > 0, backing.position.y < 0) == (
        -1,
        1,
        1,
        1,
    )


def test_slopes_cost_speed_and_force_gains_it():
    def speed(*changes, track="flat"):
        return Drive("coupe", *changes, track=track).hold(5, accelerate=1)[-1].speed

    assert speed(track="slope") < 0.85 * speed() < 0.85 * speed("max_force=30000") / 1.15


def test_in_the_air_there_is_no_grip_or_drive_and_it_lands_level():
    drive = Drive(speed=20, height=6)
    drive.body.path.set_hpr(0, 30, -40)
    flight = [reading for reading in drive.hold(1.2, accelerate=1, steering=1) if reading.state == "air"]
    assert len(flight) > 100
    assert abs(flight[-1].velocity.x) < 1e-3
    assert 19.7 < flight[-1].velocity.y <= 20
    assert flight[-1].rotation.get_up().z > math.cos(math.radians(5))


@pytest.mark.parametrize(("steering", "throttle", "state"), [(1, 1, "drift"), (0, 1, "grip"), (1, 0, "grip")])
def test_a_lift_in_the_air_starts_a_drift_on_landing(steering, throttle, state):
    drive = Drive(speed=20, height=3)
    drive.hold(0.1, accelerate=1)
    drive.hold(0.2)
    assert drive.hold(0.2, accelerate=1)[-1].state == "air"
    assert drive.hold(1, accelerate=throttle, steering=steering)[-1].state == state


def test_one_lifted_wheel_does_not_cut_control():
    drive = Drive(track=scene(block((-9, -9, 0), (9, 0.9, 1)), block((-9, 0, 0), (0.3, 9, 1))))
    readings = drive.hold(0.1, accelerate=1)
    assert [support.grounded for support in readings[0].supports] == [True, False, True, True]
    assert readings[-1].speed > 0.8


@pytest.mark.parametrize("ticks", [24, 25, 26])
def test_a_changed_surface_tag_acts_at_once(ticks):
    drive = Drive(speed=10)
    drive.hold(ticks / 120)
    for body in drive.sim.world.bullet.rigid_bodies:
        body.set_tag("surface", "ice")
    assert {support.surface for support in drive.hold(1 / 120)[0].supports} == {"ice"}


def test_surfaces_change_grip_and_drag():
    def on(surface, car="coupe", **controls):
        return Drive(car, track=scene(surface=surface), speed=20).hold(1.2, **controls)

    radii = [
        path_radius(on(name, accelerate=0.1, steering=1)[-30:])
        for name in ("tarmac", "gravel", "ash", "snow", "ice")
    ]
    assert radii == sorted(radii)
    assert radii[-1] > 2 * radii[0]
    speeds = [on(name)[-1].speed for name in ("grass", "mud", "ash", "gravel", "tarmac")]
    assert speeds == sorted(set(speeds))
    assert path_radius(on("gravel", "rally", accelerate=0.1, steering=1)[-30:]) < 0.95 * radii[1]


def segmented_wall(x):
    return [block((x, y, 0), (x + 0.4, y + 2, 1.3)) for y in range(-10, 260, 2)]


def speed_kept(car, speed, angle, *changes):
    """Through a hit on a wall, which must not snag it."""
    drive = Drive(car, *changes, track=scene(*segmented_wall(3), spawn=Place((0, 0, 0), -angle)), speed=speed)
    while not drive.now.scrape:
        before = drive.now.speed
        drive.hold(1 / 120, accelerate=0.3)
        assert drive.sim.clock < 5
    after = drive.hold(1, accelerate=0.3)
    assert after[-1].velocity.x <= 0.1 and after[-1].velocity.y > 5
    assert drive.events_of("impact")
    return min(reading.speed for reading in after) / before


@pytest.mark.parametrize("car", ["coupe", "muscle"])
@pytest.mark.parametrize("speed", [15, 40])
@pytest.mark.parametrize("angle", [5, 15, 30])
def test_with_no_wall_friction_a_glancing_hit_keeps_its_speed(car, speed, angle):
    assert speed_kept(car, speed, angle, "wall_friction=0") >= 0.8


@pytest.mark.parametrize("car", CARS)
@pytest.mark.parametrize("speed", [15, 40])
def test_a_brush_keeps_85_percent_and_the_cost_grows_with_the_angle(car, speed):
    kept = [speed_kept(car, speed, angle) for angle in (4, 10, 18, 26)]
    assert kept[1] >= 0.85 and kept == sorted(kept, reverse=True) and kept[-1] < 0.7


def test_scraping_along_a_wall_costs_speed():
    wall = scene(*segmented_wall(1.5))
    riding = Drive(track=wall, speed=25).hold(5, accelerate=1, steering=0.6)[-1]
    assert riding.scrape
    assert 5 < riding.speed < 15


@pytest.mark.parametrize("heading", [0, 20, 50])
@pytest.mark.parametrize("name", ["hatch", "dart"])
def test_nothing_tunnels_at_80(name, heading):
    wall = scene(block((-300, 40, 0), (300, 40.1, 2)))
    drive = Drive(name, track=replace(wall, spawn=Place((0, 0, 0), heading)), speed=80)
    assert max(reading.position.y for reading in drive.hold(2, accelerate=1)) < 40


def test_it_drowns_in_deep_water_and_is_put_back_on_land():
    drive = Drive(track=lake(3), speed=15)
    readings = drive.hold(5, accelerate=1)
    assert time_until(readings, lambda reading: reading.rpm == 0) < 3
    assert drive.events_of("splash")
    drive.hold(2)
    assert drive.sim.racers[0].resets == 1
    assert drive.now.rpm > 0
    assert drive.now.water_depth < 0.45


def lap_of_inputs(car, tremor=0.0):
    drive = Drive(car, speed=14)
    for seconds, throttle, steering in ((1, 1, 0.1), (0.5, 0.5, 1), (0.3, 0, 1), (3, 1, 1), (2, 0.6, -0.3)):
        for tick in range(round(120 * seconds)):
            drive.hold(1 / 120, accelerate=throttle, steering=steering * (1 - tremor * (tick % 2)))
    return drive.log


@pytest.mark.parametrize("car", CARS)
def test_a_steering_tremor_does_not_move_the_path(car):
    calm, trembling = lap_of_inputs(car), lap_of_inputs(car, tremor=1e-9)
    assert any(reading.state == "drift" for reading in calm)
    for one, other in zip(calm, trembling, strict=True):
        assert (one.position - other.position).length() < 1e-4


@pytest.mark.parametrize("speed", [5, 30, 60])
@pytest.mark.parametrize("ledge", [20, 20.1, 20.25, 20.4])
def test_no_wheel_stands_on_air_past_a_ledge(speed, ledge):
    drive = Drive(track=scene(block((-9, -9, -1), (9, ledge, 0)), planes=()), speed=speed)
    readings = drive.hold(25 / speed, accelerate=0.2)
    assert readings[-1].state == "air"
    # A reading's wheels are those of the step that led to it, so they go with the pose before.
    stood_at = [
        before.point_of(wheel).y
        for before, now in pairwise(readings)
        for wheel in now.supports
        if wheel.grounded
    ]
    assert ledge - readings[-1].speed / 120 < max(stood_at) < ledge + 1e-3


@pytest.mark.parametrize("ticks", [60, 61])
def test_a_new_input_acts_in_the_very_next_tick(ticks):
    def after(**controls):
        drive = Drive(speed=15)
        drive.hold(ticks / 120, accelerate=0.5)
        return drive.hold(1 / 120, **{"accelerate": 0.5, **controls})[0]

    same = after()
    assert after(steering=1).yaw_rate < same.yaw_rate - 1
    assert after(brake=1, accelerate=0).speed < same.speed - 0.05
    assert after(handbrake=1).speed < same.speed - 0.02
    assert after(shift_up=1).gear == same.gear + 1


def road_up_a_ramp(foot, degrees):
    grade = math.tan(math.radians(degrees))
    level = sheet([(-50, -50, 0), (50, -50, 0), (50, foot, 0), (-50, foot, 0)])
    ramp = sheet(
        [(-50, foot, 0), (50, foot, 0), (50, foot + 200, 200 * grade), (-50, foot + 200, 200 * grade)]
    )
    return scene(level, ramp, planes=()), grade


@pytest.mark.parametrize("degrees", [10, 15, 40])
@pytest.mark.parametrize("speed", [30, 80])
def test_it_sinks_into_no_ramp(degrees, speed):
    # Its rays fall differently with each tick's travel.
    for foot in (speed * (1.3 + tick / 120) for tick in range(6)):
        track, grade = road_up_a_ramp(foot, degrees)
        drive = Drive(speed=speed, track=track)
        drive.hold(1.1, accelerate=1)
        assert (
            min(r.position.z - max(r.position.y - foot, 0) * grade for r in drive.hold(1, accelerate=1)) > 0.4
        )


def test_rolled_over_it_lies_on_the_floor():
    drive = Drive(track=road_up_a_ramp(90, 0)[0])
    drive.hold(1.5)
    drive.body.path.set_r(180)
    assert drive.hold(2)[-1].position.z == pytest.approx(0.5, abs=0.05)
