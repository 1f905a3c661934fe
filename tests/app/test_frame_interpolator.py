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
