"""A goal cannot be met by standing still, circling or doing one thing over again."""

import pytest
from panda3d.core import LPoint3

from game.physics.controls import Controls
from game.profile.medals import medal_for_place
from game.race.setup import solo
from game.race.simulation import Simulation
from game.race.watchers.goals import Goal
from tests.driving import track_named, vehicle


def started(name):
    simulation = Simulation(solo(track_named("playground"), vehicle(name), "trial"))
    while simulation.clock < 0:
        simulation.step(Controls())
    return simulation


@pytest.mark.parametrize(
    ("goal", "medal", "words"),
    [
        (Goal("no_wall"), 1, "Win a medal and touch no wall"),
        (Goal("link", 3), 0, "Link 3 drifts"),
        (Goal("link", 3, for_beginners=False), 2, "Win silver and link 3 drifts"),
        (Goal("speed", 140, for_beginners=False), 0, "Reach 140 km/h"),
    ],
)
def test_a_goal_that_crawling_or_flailing_would_meet_needs_a_medal_too(goal, medal, words):
    goal.count = goal.amount
    assert goal.words == words and [goal.is_earned(each) for each in range(5)].index(True) == medal


def test_one_ring_boosts_and_counts_once_however_often_it_is_flown_through():
    simulation, goal, rings = started("hover"), Goal("rings"), 0
    course, (racer,) = simulation.course, simulation.racers
    ring = next(part for part in course.parts if part.kind == "ring")
    sample = min(range(course.count), key=lambda at: abs(course.distances[at] - (ring.start - 3)))
    for _ in range(3):
        simulation.rules.reset(racer, (course.point(sample, (ring.low + ring.high) / 2), sample))
        for _ in range(200):
            rings += sum(event.kind == "ring" for event in simulation.step(Controls(1)))
            goal.follow(simulation)
        assert racer.progress.position.along > ring.end
    assert (rings, goal.count) == (1, 1)


def test_a_slide_is_measured_along_the_road_so_doughnuts_add_nothing():
    simulation, goal, slid = started("coupe"), Goal("slide"), 0.0
    simulation.player_body.place(LPoint3(6, 131, 0), 90, speed=14)
    for tick in range(900):
        simulation.step(Controls(0.5, handbrake=tick < 30, steering=-1))
        goal.follow(simulation)
        now = simulation.player_body.reading()
        slid += now.speed / 120 * (now.state == "drift")
    assert slid > goal.amount > 2 * goal.count > 0


def test_in_tag_only_the_winner_earns_a_medal():
    tag, race = (
        solo(track_named("playground"), vehicle("coupe"), mode, opponents=7, level="hard")
        for mode in ("tag", "race")
    )
    assert [medal_for_place(tag, place) for place in (1, 2)] == ["gold", "none"]
    assert [medal_for_place(race, place) for place in (1, 3, 4)] == ["gold", "silver", "none"]


def test_a_slide_ends_when_it_swings_to_the_other_side():
    simulation, goal, sliding = started("hatch"), Goal("slide"), 0
    simulation.player_body.place(LPoint3(6, 128, 0), 90, speed=25)
    for tick in range(420):
        simulation.step(
            Controls(
                1, handbrake=(tick + 35) % 70 < 20 or tick < 20, steering=1 if (tick + 35) % 140 < 70 else -1
            )
        )
        goal.follow(simulation)
        sliding += simulation.player_body.reading().state == "drift"
    assert sliding > 350 and 0 < goal.count < 25
