import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.bot import COLUMNS, Controls, as_array, as_controls
from game.bot.observation import ROAD_DISTANCES, observe
from game.race.field import spawning
from game.race.road.progress import Progress
from tests.driving import Drive


def put(drive, sample, offset=0.0, turn=0.0, speed=0.0, racer=0):
    course, body = drive.sim.course, drive.sim.body_of(racer)
    spawning.stand(drive.sim.world, body, course.point(sample, offset), course.heading(sample) + turn, speed)
    drive.sim.racers[racer].progress = Progress.at(course, body.position)


def test_sideways_is_positive_to_the_left():
    drive = Drive(track="docks", mode="race", opponents=2)
    put(drive, 10, offset=2, turn=-20, speed=10)
    put(drive, 15, offset=2, racer=1)
    put(drive, 400, racer=2)
    seen, half_width = observe(drive.sim, 0), drive.sim.course.half_widths[10]
    assert (seen.left_edge, seen.right_edge) == pytest.approx((half_width - 2, half_width + 2), abs=0.05)
    assert (seen.road_bearing, seen.speed, seen.distance) == pytest.approx((20, 10, 20), abs=0.2)
    for point in seen.road[:4]:
        assert point.bearing == pytest.approx(20 - math.degrees(math.atan2(2, point.distance)), abs=0.5)
    sine, cosine = math.sin(math.radians(20)), math.cos(math.radians(20))
    assert seen.rivals == (pytest.approx((10 * cosine, 10 * sine, -10, 0), abs=0.1),)
    named = dict(zip(COLUMNS, as_array(seen) * list(COLUMNS.values()), strict=True))
    wanted = {"car": 1, "hover": 0, "left_edge": seen.left_edge, "road20.bearing": seen.road[3].bearing}
    wanted |= {"road100.grip": 1, "rival0.present": 1, "rival0.left": 10 * sine, "rival1.present": 0}
    assert {name: named[name] for name in wanted} == pytest.approx(wanted, abs=0.1)


def test_a_bend_has_the_sign_of_its_bearing_and_a_drift_shows():
    drive = Drive(track="docks")
    tightest = int(np.argmax(drive.sim.course.curvatures))
    put(drive, tightest - 3, speed=20)
    point = observe(drive.sim, 0).road[0]
    assert point.curvature > 0.02 and point.bearing > 2
    drive.hold(0.4, accelerate=1, handbrake=1, steering=-1)
    seen = observe(drive.sim, 0)
    assert seen.state == "drift" and seen.slip > 10 and seen.yaw_rate > 10


def test_a_walker_sees_the_hurdle_in_its_way():
    drive = Drive("walker", track="canyon", mode="trial")
    hurdle = next(part for part in drive.sim.course.parts if part.kind == "hurdle")
    put(drive, round((hurdle.start - 10) / drive.sim.course.step), offset=1)
    piece = observe(drive.sim, 0).pieces[0]
    assert piece.kind == "hurdle" and piece.start == pytest.approx(10, abs=1.1)
    assert (piece.left, piece.right) == pytest.approx((hurdle.high - 1, hurdle.low - 1), abs=0.05)
    assert len(observe(drive.sim, 0).road) == len(ROAD_DISTANCES)


def test_without_a_road_there_is_only_the_vehicle():
    seen = observe(Drive(speed=5).sim, 0)
    assert (seen.road, seen.left_edge, seen.speed) == ((), math.inf, pytest.approx(5))
    assert as_array(seen).shape == (len(COLUMNS),) and np.abs(as_array(seen)).max() == 1


@given(st.lists(st.floats(allow_nan=False, allow_infinity=False), min_size=5, max_size=5))
def test_any_action_gives_controls_in_range(action):
    controls = as_controls(action)
    assert controls.accelerate - controls.brake == np.clip(action[1], -1, 1)
    assert all(0 <= each <= 1 for each in controls[:4]) and abs(controls.steering) <= 1
    assert controls[6:] == Controls()[6:]


@pytest.mark.parametrize("action", [[0, 1], [math.nan, 0, 0, 0, 0], None])
def test_a_bad_action_is_named(action):
    with pytest.raises(ValueError, match="5 finite numbers"):
        as_controls(action)
