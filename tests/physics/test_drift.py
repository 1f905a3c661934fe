"""The handling table, for each car."""

import numpy as np
import pytest

from tests.driving import CARS, Drive, path_radius, time_until

pytestmark = pytest.mark.parametrize("car", CARS)
every_speed = pytest.mark.parametrize("speed", [12, 20, 30])


def drifting(car, speed=20, *changes, steering=1.0):
    drive = Drive(car, *changes, speed=speed).start_drift(steering)
    drive.hold(2.5, accelerate=1, steering=steering)
    return drive


def grip_radius(car, speed, *changes):
    drive = Drive(car, *changes, speed=speed)
    for _ in range(240):
        drive.hold(1 / 120, accelerate=min(max(0.3 + speed - drive.now.speed, 0.15), 1), steering=1)
    assert drive.now.state == "grip"
    return path_radius(drive.log[-60:])


@every_speed
@pytest.mark.parametrize("throttle", [0, 0.4, 1])
def test_full_lock_stays_in_grip(car, speed, throttle):
    readings = Drive(car, speed=speed).hold(4, accelerate=throttle, steering=1)
    assert {reading.state for reading in readings} == {"grip"}
    assert max(abs(reading.slip) for reading in readings) < 5


@every_speed
@pytest.mark.parametrize(("steering", "lift"), [(0.5, 0.1), (-1, 0.1), (0.5, 0.8), (1, 0.8)])
@pytest.mark.parametrize("press", [0.3, 1])
def test_a_lift_starts_a_drift(car, speed, steering, lift, press):
    after = Drive(car, speed=speed).start_drift(steering, lift).hold(1, accelerate=press, steering=steering)
    assert time_until(after, lambda r: r.state == "drift" and -r.slip * np.sign(steering) > 20) <= 1


@every_speed
def test_the_handbrake_starts_a_drift(car, speed):
    drive = Drive(car, speed=speed)
    after = drive.hold(0.3, handbrake=1, steering=1) + drive.hold(0.7, accelerate=1, steering=1)
    assert time_until(after, lambda r: r.state == "drift" and abs(r.slip) > 20) <= 1


@pytest.mark.parametrize(("speed", "steering"), [(25, 0), (25, 0.2), (2, 1)])
def test_no_drift_on_a_straight_or_at_parking_speed(car, speed, steering):
    drive = Drive(car, speed=speed).start_drift(steering)
    drive.hold(0.3, accelerate=0.4, steering=steering)
    drive.hold(0.5, handbrake=1, steering=steering)
    assert {reading.state for reading in drive.log} == {"grip"}


@every_speed
def test_a_held_drift_is_steady_and_tight(car, speed):
    held = Drive(car, speed=speed).start_drift().hold(10, accelerate=1, steering=1)
    angles = [-reading.slip for reading in held[180:]]
    assert 25 <= min(angles) <= max(angles) <= 50
    assert max(angles) - min(angles) < 4
    assert all(14 <= reading.speed <= 34 for reading in (held if speed == 20 else held[-240:]))
    for start in (120, 1100):
        stretch = held[start : start + 30]
        assert path_radius(stretch) <= 0.7 * grip_radius(car, stretch[15].speed)


def test_steering_moves_the_line_and_throttle_the_angle(car):
    full = drifting(car).hold(2, accelerate=1, steering=1)
    wide = drifting(car).hold(2, accelerate=1, steering=0.4)
    gentle = drifting(car).hold(2, accelerate=0.4, steering=1)
    assert path_radius(wide[-60:]) > 1.3 * path_radius(full[-60:])
    assert wide[-1].slip == pytest.approx(full[-1].slip, abs=2)
    assert abs(gentle[-1].slip) < abs(full[-1].slip) - 6
    for readings in (wide, gentle):
        assert {reading.state for reading in readings} == {"drift"}
        assert np.abs(np.diff([reading.slip for reading in readings])).max() < 0.4


@every_speed
def test_counter_steer_ends_it_cleanly(car, speed):
    after = drifting(car, speed).hold(2.5, accelerate=1, steering=-1)
    assert time_until(after, lambda reading: reading.state == "grip") <= 1.2
    assert max(reading.slip for reading in after) < 8


@every_speed
def test_letting_go_ends_it(car, speed):
    after = drifting(car, speed).hold(3, accelerate=1)
    assert 0.6 < time_until(after, lambda reading: reading.state == "grip") <= 2.5


@every_speed
@pytest.mark.parametrize("lift", [0.1, 0.3, 0.8])
def test_a_flick_goes_straight_into_the_opposite_drift(car, speed, lift):
    drive = drifting(car, speed)
    across = drive.hold(lift, steering=-1) + drive.hold(1.5, accelerate=1, steering=-1)
    assert {reading.state for reading in across} == {"drift"}
    assert across[-1].slip > 22


def test_mirrored_inputs_give_a_mirrored_path(car):
    ends = []
    for side in (1, -1):
        drive = drifting(car, steering=side)
        drive.hold(1, accelerate=1, steering=-side)
        drive.hold(1, brake=0.5, steering=0.4 * side)
        ends.append(drive.now.position)
    assert (ends[0].x, ends[0].y) == pytest.approx((-ends[1].x, ends[1].y), abs=0.02)


def test_the_omegas_cap_and_tighten_their_turns(car):
    spec = Drive(car).body.spec
    more_grip = f"omega_max={spec.omega_max * 1.3}"
    assert grip_radius(car, 20, more_grip) <= 0.85 * grip_radius(car, 20)
    tighter = drifting(car, 20, f"omega_max_drift={spec.omega_max_drift * 1.3}")
    assert path_radius(tighter.log[-60:]) <= 0.85 * path_radius(drifting(car).log[-60:])
    drive = drifting(car, 12)
    drive.hold(2, accelerate=0.3, steering=-1)
    for reading in drive.log:
        cap = spec.omega_max_drift if reading.state == "drift" else spec.omega_max
        assert abs(np.radians(reading.yaw_rate)) <= cap * 1.03
