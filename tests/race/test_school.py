"""A lesson is passed by making its move on the real road, and in no other way."""

import pytest

from game.physics.controls import RELEASED, Controls
from game.race import school
from game.race.ai.racing_line import plan_line
from game.race.road.progress import Progress
from game.race.school import car_lessons
from game.race.simulation import Simulation
from tests.driving import track_named
from tools.ladder.drivers import best_ai, no_handbrake, on_a_line
from tools.ladder.movers import on_the_racing_line
from tools.ladder.newcomer import Newcomer

DRIFTS = (school.LiftOff, school.Holding, school.CounterSteer, school.Linking)


def attend(kind, make_driver, seconds=30):
    simulation, lesson = Simulation(kind.setup(track_named(kind.track))), kind()
    driver = make_driver(simulation)
    while not (lesson.passed or lesson.lost) and simulation.clock < seconds:
        simulation.step(driver())
        lesson.follow(simulation)
    return lesson


def scripted(*steps):
    """Each step is seconds and controls."""
    ticks = [Controls(**controls) for seconds, controls in steps for _ in range(round(seconds * 120))]
    return lambda simulation: lambda: ticks[simulation.tick] if simulation.tick < len(ticks) else RELEASED


def go(seconds, steering=0, **more):
    return seconds, {"accelerate": 1, "steering": steering, **more}


def lift(seconds, steering=0):
    return seconds, {"steering": steering}


def in_grip(simulation):
    line = plan_line(simulation.course, simulation.player_body.spec, 0.8, eagerness=0)
    return on_a_line(simulation, line, no_handbrake)


@pytest.mark.parametrize("kind", DRIFTS, ids=lambda each: each.id)
def test_a_newcomer_passes_in_a_few_tries_and_a_clean_lap_in_grip_does_not(kind):
    assert any(
        attend(kind, lambda simulation, seed=seed: Newcomer(simulation, seed)).passed for seed in range(4)
    )
    gripped = attend(kind, in_grip)
    assert gripped.lost and gripped.advice and "course" not in gripped.advice


def test_a_drift_that_ends_off_the_road_does_not_pass():
    lesson = attend(school.LiftOff, scripted(go(1.5), lift(0.3, -1), go(5, -1)))
    assert lesson.progress >= 1 and lesson.lost and not lesson.passed and "left the course" in lesson.advice
    lesson.start_again()
    assert (lesson.progress, lesson.lost) == (0, False) and "left the course" in lesson.advice


@pytest.mark.parametrize(
    ("steps", "advice"),
    [
        ((go(1.2), lift(0.3), go(0.5)), "Lift while you steer"),
        ((go(0.4), go(1, 0.5)), "That is grip"),
        ((go(0.6), lift(1.1, 0.5), go(0.1, 1)), "too long"),
        ((go(0.4), lift(0.3, 1), go(0.3, 1)), "Too slow"),
        ((go(1.2), go(0.2, -1, handbrake=1), go(0.5, -1)), "wants a lift"),
    ],
)
def test_a_lesson_says_what_went_wrong(steps, advice):
    assert advice in attend(school.LiftOff, scripted(*steps), sum(seconds for seconds, _ in steps)).advice


@pytest.mark.parametrize("kind", [school.LiftOff, school.Walking], ids=lambda each: each.id)
def test_one_who_gets_out_is_told_to_get_back_in_until_they_do(kind):
    press = 0.1, {"interact": 1}
    driver = scripted(lift(0.5), press, lift(1.5), press)
    assert "to get in" in attend(kind, driver, 2).advice
    seated = attend(kind, driver, 4)
    assert not seated.advice and not seated.lost


def test_the_start_is_passed_by_timing_it():
    assert attend(car_lessons.Starting, scripted(lift(2.8), go(5))).passed
    assert attend(car_lessons.Starting, scripted(go(8))).lost


@pytest.mark.slow
def test_the_slipstream_is_passed_by_following_and_not_by_leading():
    def following(simulation):
        """In the rival's tracks down the first straight, and then on to the ring."""
        pilot = simulation.autopilot()

        def drive():
            if simulation.clock > 5.5:
                return pilot()
            own, other = (simulation.body_of(each).reading() for each in (0, 1))
            gap, nose = other.position - own.position, own.rotation.get_forward()
            closing = own.speed - other.speed < (gap.length() - 11) / 2
            steering = max(min(3 * gap.normalized().cross(nose).z, 1), -1)
            return Controls(1 if closing else 0.15, 0 if closing else 0.3, steering=steering)

        return drive

    def leading(simulation):
        simulation.player_body.place(simulation.course.point(10), simulation.course.heading(10))
        simulation.racers[0].progress = Progress.at(simulation.course, simulation.course.point(10))
        return best_ai(simulation)

    assert attend(car_lessons.Slipstream, following).passed
    assert attend(car_lessons.Slipstream, leading).advice == car_lessons.Slipstream.missed


@pytest.mark.parametrize(
    "kind", [school.Walking, school.Bounding, school.Hovering, school.TakingAir], ids=lambda each: each.id
)
def test_a_mover_passes_with_its_move_and_not_by_throttle_and_steering(kind):
    assert attend(kind, best_ai).passed
    steered = attend(kind, on_the_racing_line)
    assert steered.lost and steered.advice in (kind.missed, kind.stumbled)
