"""The picture between ticks."""

import random

import pytest

from game.app.play.frame_interpolator import FrameInterpolator
from game.physics.controls import Controls
from game.replay.run import Run
from tests.driving import Drive

DRIFTING = Controls(1, handbrake=0.6, steering=1)


@pytest.mark.parametrize("rate", [20, 60, 75, 240])
def test_at_any_frame_rate_the_picture_lies_on_the_path(rate):
    exact = Drive(speed=25)
    path = [exact.now, *exact.hold(3, **DRIFTING._asdict())]
    session, chance = FrameInterpolator(run := Run(Drive(speed=25).sim)), random.Random(rate)
    session.advance(0, list)
    for _ in range(2 * rate):
        shown = session.advance(chance.uniform(0.5, 1.5) / rate, lambda: run.step(DRIFTING)).readings[0]
        tick, share = divmod(session.shown_tick, 1)
        before, after = path[int(tick)], path[int(tick) + 1]
        if run.simulation.tick:
            assert (
                before.position + (after.position - before.position) * share - shown.position
            ).length() < 0.01
            assert shown.rotation.get_forward().angle_deg(after.rotation.get_forward()) < 1.5
            assert (shown.point_of(shown.supports[2]) - shown.position).length() == pytest.approx(
                1.65, abs=0.1
            )


def test_a_reset_and_a_rewind_are_not_drawn_on_their_way():
    drive = Drive(track="playground", mode="trial")
    session, pilot = FrameInterpolator(run := Run(drive.sim)), drive.sim.autopilot()
    for _ in range(300):
        before = session.advance(1 / 47, lambda: run.step(pilot())).readings[0].position
    shown = session.advance(1 / 47, lambda: run.step(Controls(reset=1))).readings[0].position
    assert 0.5 < (shown - before).length() < 10 and shown == drive.now.position
    for _ in range(50):
        before = session.advance(1 / 47, lambda: run.step(pilot())).readings[0].position
    run.rewind(drive.sim.tick - 40)
    shown = session.advance(1 / 47, lambda: run.step(pilot())).readings[0].position
    assert 0.5 < (shown - before).length() < 10 and shown == drive.now.position


def test_rivals_move_evenly_at_144_frames_a_second_and_their_gauges_keep_up():
    drive = Drive(track="playground", mode="race", opponents=3)
    frames, pilot, simulation = FrameInterpolator(run := Run(drive.sim)), drive.sim.autopilot(), drive.sim
    while simulation.clock < 2:
        before = frames.advance(1 / 20, lambda: run.step(pilot()))
    for _ in range(144):
        frame = frames.advance(1 / 144, lambda: run.step(pilot()))
        assert frame.readings[0].velocity == simulation.readings()[0].velocity
        for was, shown, true in zip(before.readings, frame.readings, simulation.readings(), strict=True):
            if true.present and true.occupied:
                assert (shown.position - was.position).length() * 144 == pytest.approx(true.speed, rel=0.1)
                assert shown.speed == pytest.approx(true.speed, abs=1)
        before = frame
