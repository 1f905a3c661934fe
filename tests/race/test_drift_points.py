import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.race.field.score import DriftSample, Score
from game.race.reasons import Reason
from game.race.road.bends import numbered_corners

BEND = 1 / 40


class Run:
    """A car at 20 m/s, which the judges see once a metre."""

    def __init__(self):
        self.score, self.distance, self.corners, self.verdicts = Score(), 0, 0, []

    def drive(self, metres, slip=0, turn=0, step=1, **more):
        self.corners += bool(turn)
        corner = self.corners if slip * turn > 0 else None
        for _ in range(metres):
            self.distance += step
            moment = DriftSample(self.distance, slip, 20, bool(slip), False, turn * BEND, corner)
            self.verdicts += filter(None, [self.score.judge(moment._replace(**more), 0.05)])
        return self

    def corner(self, turn=1, slip=35, **more):
        return self.drive(50, slip * turn, turn, **more)

    def twitch(self, times, metres=10):
        for each in range(times):
            self.drive(metres, 25 * (-1) ** (each + 1))
        return self.drive(1)

    @property
    def worth(self):
        return self.score.total + round(self.score.combo * self.score.multiplier)


def test_angle_speed_walls_and_clips_pay_but_old_road_does_not():
    plain = Run().corner().worth
    for better in ({"slip": 45}, {"speed": 25}, {"wall_gap": 1}, {"clip": 0}):
        assert Run().corner(**better).worth > plain > 0
    assert Run().corner().corner(step=-1).corner().worth == plain
    assert Run().corner(step=-1).worth == 0


def test_only_a_drift_the_way_of_a_corner_pays_and_a_little_if_it_is_held_on():
    assert Run().drive(100, 35).worth == Run().drive(50, -35, 1).worth == 0
    plain = Run().corner().worth
    assert plain < Run().corner().drive(50, 35).worth < 1.4 * plain


def test_a_held_drift_pays_more_than_the_same_metres_in_pieces_but_a_dip_is_no_break():
    pieces, tapped = Run(), Run()
    for _ in range(5):
        pieces.drive(9, 35, 1, corner=1).drive(1, 0, 1)
        tapped.drive(9, 35, 1, corner=1).drive(1, 8, 1, corner=1)
    assert 3 * pieces.worth < tapped.worth > 0.85 * Run().corner().worth


def test_each_corner_links_once_and_the_multiplier_lasts_down_a_straight():
    run = Run().corner().drive(500).corner(-1).drive(500)
    assert run.score.multiplier == 2 and [each.why for each in run.verdicts] == [Reason.BANKED] * 2
    assert run.verdicts[1].points == pytest.approx(2 * run.verdicts[0].points, abs=1)
    assert run.corner(corner=9).drive(5).corner(corner=9).score.multiplier == 3


def test_a_corner_in_grip_ends_the_multiplier_and_a_crash_loses_the_combo_too():
    missed = Run().corner().corner(-1).drive(60, 0, 1)
    assert missed.verdicts[-1].why == Reason.NO_LINK and missed.score.multiplier == 1 and missed.worth
    crashed = Run().corner().corner(-1)
    worth = crashed.worth
    assert crashed.score.hit(9) == (-worth, Reason.CRASHED) and not crashed.worth


def test_two_twitches_bring_a_warning_and_a_third_loses_the_combo():
    run = Run().corner().twitch(2)
    assert run.score.is_wiggling and run.worth == Run().corner().worth
    assert run.twitch(1).verdicts[-1].why == Reason.WIGGLED and not run.worth


def test_one_correction_after_every_corner_is_forgiven():
    run = Run()
    for _ in range(8):
        run.corner().twitch(1)
    assert run.score.links == 8


@settings(max_examples=30, deadline=None, derandomize=True)
@given(st.lists(st.tuples(st.integers(1, 6), st.integers(2, 40)), min_size=1, max_size=6))
def test_no_rhythm_on_the_straights_beats_driving_them_straight(rhythms):
    wiggled, straight = Run(), Run()
    for times, metres in rhythms:
        wiggled.corner().twitch(times, metres)
        straight.corner().drive(1)
    assert wiggled.worth <= straight.worth + 1


def test_corners_reach_a_little_way_round_the_line_and_a_ring_is_several():
    curvatures = np.zeros(200)
    curvatures[:10] = curvatures[-10:] = BEND
    curvatures[100:103] = BEND
    left, right = (numbered_corners(curvatures, side, 2.0, True) for side in (1, -1))
    assert left == [0] * 20 + [None] * 160 + [0] * 20 and right == [None] * 200
    assert set(numbered_corners(np.full(100, math.tau / 200), 1, 2.0, True)) == {0, 1}
