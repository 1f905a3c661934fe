"""What holds for any engine and any gearbox."""

from itertools import accumulate, pairwise
from operator import mul

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.config.car import CarSpec
from game.physics.car.drivetrain import Drivetrain
from game.physics.car.gearing import RPM_PER_RADIAN_PER_SECOND, Gearing


@st.composite
def cars(draw, max_force=None):
    curve = draw(st.dictionaries(st.integers(5, 90), st.floats(20, 900), min_size=2, max_size=8))
    steps = draw(st.lists(st.floats(0.55, 0.95), max_size=5))
    return CarSpec(
        max_force=max_force,
        wheel_radius=draw(st.floats(0.2, 0.8)),
        engine={
            "idle_rpm": draw(st.integers(600, 1500)),
            "redline_rpm": draw(st.integers(4000, 9000)),
            "torque_curve": [(100 * hundreds, torque) for hundreds, torque in curve.items()],
        },
        gearbox={
            "ratios": list(accumulate(steps, mul, initial=draw(st.floats(2.5, 6)))),
            "final_drive": draw(st.floats(2, 8)),
        },
    )


def gears(spec):
    return range(1, len(spec.gearbox.ratios) + 1)


@given(cars(), st.floats(-1000, 20000))
def test_the_torque_keeps_between_zero_and_its_peak(spec, rpm):
    gearing = Gearing(spec)
    assert 0 <= gearing.torque(rpm) <= gearing.peak_torque * (1 + 1e-12)


@given(cars())
def test_no_gear_makes_or_loses_power(spec):
    gearing = Gearing(spec)
    for gear in (-1, *gears(spec)):
        radians_per_metre = gearing.rpm_per_speed(gear) / RPM_PER_RADIAN_PER_SECOND
        assert gearing.force_per_torque(gear) == pytest.approx(radians_per_metre)


@given(cars(max_force=12345))
def test_first_gear_peaks_at_max_force(spec):
    gearing = Gearing(spec)
    assert gearing.peak_torque * gearing.force_per_torque(1) == pytest.approx(12345)


@given(cars())
def test_each_gear_is_faster_and_weaker_than_the_last(spec):
    gearing = Gearing(spec)
    for lower, higher in pairwise(gears(spec)):
        assert gearing.top_speed(lower) < gearing.top_speed(higher)
        assert gearing.force_per_torque(lower) > gearing.force_per_torque(higher)


@given(cars(), st.floats(0, 1))
def test_it_shifts_before_the_red_line_only_where_the_next_gear_pulls_harder(spec, share):
    drivetrain = Drivetrain(spec)
    for gear, shift_speed in enumerate(drivetrain.gearing.upshift_speeds, start=1):
        top = drivetrain.gearing.top_speed(gear)
        assert 0 < shift_speed <= top * (1 + 1e-12)
        if shift_speed < 0.999 * top:
            speed = shift_speed + share * (top - shift_speed)
            assert drivetrain.gearing.pull(gear + 1, speed) >= 0.99 * drivetrain.gearing.pull(gear, speed)


@given(cars(), st.floats(0.01, 1), st.floats(0, 1))
def test_at_a_steady_speed_the_automatic_never_hunts_and_the_revs_keep_in_range(spec, share, throttle):
    drivetrain, shifts = Drivetrain(spec), []
    state, speed = drivetrain.rolling(0), share * drivetrain.gearing.top_speed(gears(spec)[-1])
    for _ in range(120):
        shifts.append(drivetrain.select(state, speed, throttle, 0, 0))
        drivetrain.run(state, speed, throttle, 0, False, 1 / 30)
        assert spec.engine.idle_rpm <= state.rpm <= spec.engine.redline_rpm
    assert -1 not in shifts
