"""What holds for any gains and any input."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.config.vehicles.vehicle import PidSpec
from game.physics.pid import Pid

any_gains = st.builds(
    PidSpec, kp=st.floats(0, 600), ki=st.floats(0, 1200), kd=st.floats(0, 80), limit=st.floats(0, 400)
)
values = st.floats(-100, 100)
histories = st.lists(st.tuples(values, values), min_size=1, max_size=20)
steps = st.floats(1 / 1000, 1 / 20)


def after(gains, history, dt):
    pid = Pid()
    for target, actual in history:
        pid.update(gains, target, actual, dt)
    return pid


@given(any_gains, histories, steps, values, st.floats(0, 400))
def test_the_output_keeps_within_both_limits(gains, history, dt, feed, limit):
    pid = Pid()
    for target, actual in history:
        assert abs(pid.update(gains, target, actual, dt, feed, limit)) <= min(limit, gains.limit)


@given(any_gains, histories, steps)
def test_mirrored_input_gives_mirrored_output(gains, history, dt):
    mirrored = [(-target, -actual) for target, actual in history]
    assert after(gains, history, dt).output == -after(gains, mirrored, dt).output


@given(any_gains, st.floats(0.1, 100), steps)
def test_an_error_that_lasts_does_not_wind_it_up(gains, error, dt):
    pid = after(gains, [(error, 0)] * 300, dt)
    assert 0 <= pid.i <= gains.limit + gains.ki * error * dt + 1e-9


@given(any_gains, histories, steps, values)
def test_a_jump_of_the_target_gives_no_kick(gains, history, dt, target):
    pid = after(gains, history, dt)
    pid.update(gains, target, pid.actual, dt)
    assert pid.d == 0


@given(any_gains, histories, steps, st.floats(0, 1200))
def test_a_new_ki_gives_no_jolt(gains, history, dt, ki):
    pid, retuned = after(gains, history, dt), gains.model_copy(update={"ki": ki})
    assert replace(pid).update(retuned, *history[-1], dt) == pid.update(gains, *history[-1], dt)


@given(any_gains, histories, steps, values, values)
def test_after_a_rest_it_acts_like_a_new_one(gains, history, dt, target, actual):
    pid = after(gains, history, dt)
    pid.rest()
    assert pid.update(gains, target, actual, dt) == Pid().update(gains, target, actual, dt)


@given(st.floats(5, 40), st.floats(-10, 10), st.floats(-8, 8))
def test_it_brings_a_mass_to_speed_against_a_steady_force(kp, target, force):
    gains, pid, speed = PidSpec(kp=kp, ki=2 * kp, limit=20), Pid(), 0.0
    for _ in range(720):
        speed += (pid.update(gains, target, speed, 1 / 120) + force) / 120
    assert speed == pytest.approx(target, abs=0.01)
