import math
from itertools import groupby, pairwise

import pytest

from game.physics.car.gearing import Gearing
from tests.driving import CARS, Drive, vehicle


def gears_used(readings):
    return [gear for gear, _ in groupby(reading.gear for reading in readings)]


def test_the_coupes_first_gear_ends_at_50_and_peaks_at_max_force():
    gearing = Gearing(vehicle("coupe").spec)
    assert gearing.top_speed(1) * 3.6 == pytest.approx(50, abs=0.1)
    assert gearing.peak_torque * gearing.force_per_torque(1) == pytest.approx(20000)
    physical = Gearing(vehicle("coupe", "max_force=null").spec)
    assert physical.force_per_torque(1) == pytest.approx(4 * 5 / 0.354)


def test_rpm_follows_the_road_with_a_slipping_clutch_at_launch():
    drive = Drive()
    assert drive.hold(0.5)[-1].rpm == 900
    launch = drive.hold(0.15, accelerate=1)[-1]
    assert launch.rpm > 2 * 60 * launch.speed / (math.tau * 0.354) * 4 * 5
    third = drive.hold(3.6, accelerate=1)[-1]
    assert third.gear == 3
    assert third.rpm == pytest.approx(60 * third.speed / (math.tau * 0.354) * 1.75 * 5, rel=0.005)


@pytest.mark.parametrize("car", CARS)
@pytest.mark.parametrize("track", ["flat", "slope"])
@pytest.mark.parametrize("throttle", [0.45, 1])
def test_the_automatic_never_hunts(car, track, throttle):
    gears = gears_used(Drive(car, track=track).hold(20, accelerate=throttle))
    assert gears == list(range(1, len(gears) + 1))
    assert len(gears) >= 2


def test_it_shifts_early_where_the_next_gear_pulls_harder():
    drive = Drive("coupe", "engine.torque_curve=[[900,300],[3000,300],[7500,60]]")
    first = [reading.rpm for reading in drive.hold(5, accelerate=1) if reading.gear == 1]
    assert drive.now.gear > 1
    assert 5000 < max(first) < 6500


def test_a_shift_cuts_the_drive_for_a_moment():
    readings = Drive().hold(2, accelerate=1)
    cut = [reading for reading in readings if reading.thrust.y <= 0]
    assert {reading.gear for reading in cut} == {2}
    assert len(cut) / 120 == pytest.approx(0.14, abs=0.02)


@pytest.mark.parametrize("car", CARS)
def test_the_flare_of_a_drift_does_not_fool_it(car):
    drive = Drive(car, speed=20).start_drift()
    held = drive.hold(10, accelerate=1, steering=1)
    upshifts = drive.body.drivetrain.gearing.upshift_speeds
    for before, after in pairwise(held):
        if after.gear != before.gear:
            assert after.gear == before.gear + 1 and after.speed > 0.99 * upshifts[before.gear - 1]
    last = held[-1]
    assert last.rpm > last.speed * drive.body.drivetrain.gearing.rpm_per_speed(last.gear)


def test_by_hand_the_limiter_holds_and_a_downshift_cannot_over_rev():
    drive = Drive("coupe", "gearbox.automatic=false")
    held = drive.hold(4, accelerate=1)
    assert gears_used(held) == [1]
    assert max(reading.rpm for reading in held) <= 7500
    assert sum(1 for cut, _ in groupby(reading.limiter for reading in held) if cut) > 5
    drive.hold(2, accelerate=1, shift_up=1)
    assert drive.now.gear == 2
    drive.tap("shift_down")
    assert drive.now.gear == 2
    drive.hold(1, brake=1)
    drive.tap("shift_down")
    assert drive.now.gear == 1


def test_the_engine_brakes():
    def coasted(braking):
        return Drive("coupe", f"engine.braking={braking}", speed=20).hold(3)[-1].speed

    assert coasted(0.12) < coasted(0) - 2


@pytest.mark.parametrize("speed", [0, 0.1, 0.2, 0.3, 0.4])
def test_the_automatic_shifts_before_the_limiter_cuts(speed):
    assert not any(reading.limiter for reading in Drive(speed=speed).hold(4, accelerate=1))
