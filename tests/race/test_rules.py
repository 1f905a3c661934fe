"""Seats, laps, drift points and rivals."""

import math
from itertools import groupby

import pytest
from panda3d.core import LPoint3, LQuaternion, LVector3

from game.physics.body import set_motion
from game.physics.controls import RELEASED
from game.race.ai.style import PACE
from game.race.setup import solo
from game.race.simulation import Simulation
from tests.driving import CARS, Drive, block, lake, scene, track_named, vehicle

PLACES = ("docks", "pass", "canyon", "city", "glacier", "archipelago")


def put(body, position, heading=0.0, roll=0.0):
    rotation = LQuaternion()
    rotation.set_hpr((heading, 0, roll))
    set_motion(body.body, (LPoint3(position), rotation, LVector3(), LVector3()))


@pytest.mark.parametrize("name", ["coupe", "walker", "hover"])
@pytest.mark.parametrize(("heading", "roll"), [(0, 0), (180, 0), (0, 180)])
def test_getting_out_lands_free_and_in_reach_even_upside_down_by_a_wall(name, heading, roll):
    drive = Drive(name, track=scene(block((-9, -9, 0), (-1.6, 9, 4))))
    put(drive.body, drive.now.position, heading, roll)
    drive.hold(1.5)
    drive.tap("interact")
    drive.hold(1)
    assert drive.body.spec.kind == "person" and drive.now.speed < 0.2 and drive.now.position.x > -1.6
    drive.tap("interact")
    assert drive.body.index == 0
    drive.tap("reset")
    assert drive.hold(1)[-1].rotation.get_up().z > 0.99


def test_getting_out_over_deep_water_is_refused_with_a_hint():
    drive = Drive("hover", track=lake(5))
    drive.hold(6, accelerate=1)
    drive.hold(4)
    drive.tap("interact")
    assert drive.body.index == 0 and "water" in drive.events_of("hint")[0].detail


@pytest.mark.parametrize("name", ["coupe", "walker", "hover"])
def test_an_empty_vehicle_stops_and_stays(name):
    drive = Drive(name, track="slope")
    drive.hold(1.5, accelerate=1)
    drive.tap("interact")
    drive.hold(4)
    left = drive.sim.roster.bodies[0]
    before = left.pose().position
    drive.hold(3)
    assert not left.occupied and (left.pose().position - before).length() < 0.02


def test_a_passenger_does_not_drive_but_code_does():
    drive = Drive("walker", "seats.0.lock_controls=false")
    assert drive.hold(1, accelerate=1)[-1].speed < 0.01
    drive.body.input_strafe = 1
    assert drive.hold(1)[-1].velocity.x > 4


def trial(mode="trial"):
    drive = Drive(track="playground", mode=mode)
    drive.hold(3)
    return drive, drive.sim.racers[0].progress


def test_reversing_over_the_line_gains_no_lap_and_shows_the_wrong_way():
    drive, progress = trial()
    for _ in range(2):
        drive.hold(2, accelerate=1)
        drive.hold(7, brake=1)
        assert progress.distance < 0 and progress.wrong_way
    assert not progress.lap_times


def test_cutting_and_resetting_gain_nothing():
    drive, progress = trial()
    drive.hold(2, accelerate=1)
    course, before = drive.sim.course, progress.distance
    put(drive.body, course.point(course.count // 2) + LVector3(0, 0, 0.8))
    drive.hold(4)
    assert drive.sim.racers[0].resets == 1
    for _ in range(20):
        drive.tap("reset")
        drive.hold(0.1)
    assert progress.distance < before + 2 and progress.position.astray < 0
    assert math.remainder(
        drive.now.rotation.get_hpr().x - course.heading(progress.position.sample), 360
    ) == pytest.approx(0, abs=5)


def test_running_wide_at_the_finish_still_counts():
    drive, progress = trial()
    pilot = drive.sim.autopilot()
    while progress.distance < drive.sim.course.length - 25:
        drive.sim.step(pilot())
        assert drive.sim.clock < 120
    drive.body.path.set_y(drive.body.path.get_y() + 16)
    drive.hold(2, accelerate=1)
    assert drive.sim.racers[0].finished and not drive.sim.racers[0].resets


def finish(track, name, mode, **setup):
    simulation = Simulation(solo(track, vehicle(name), mode, **setup))
    pilot = simulation.autopilot()
    while not simulation.mode.is_over() and simulation.clock < 300:
        simulation.step(pilot())
    assert simulation.mode.is_over()
    return simulation


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.slow
def test_the_autopilot_drifts_round_each_track_in_45_to_150_seconds(place):
    (racer,) = finish(track_named(place), "coupe", "drift").racers
    assert 45 <= racer.progress.lap_times[0] <= 150 and not racer.resets and racer.score.total > 5000


@pytest.mark.parametrize("name", CARS)
@pytest.mark.slow
def test_each_car_laps_in_reverse(name):
    (racer,) = finish(track_named("canyon", True), name, "trial").racers
    assert not racer.resets


@pytest.mark.parametrize("place", ["glacier", pytest.param("archipelago", marks=pytest.mark.slow)])
def test_the_relay_changes_seats_and_all_finish(place):
    """Full fields take minutes, and are raced by tools/soak.py."""
    simulation = finish(track_named(place), "coupe", "relay", opponents=1, seed=1)
    assert not any(racer.resets for racer in simulation.racers)
    assert {simulation.roster.bodies[racer.body].spec.kind for racer in simulation.racers} == {"hover"}


@pytest.mark.parametrize(("mode", "ahead"), [("race", 7), ("relay", 3)])
def test_the_player_starts_a_race_last_and_a_relay_in_the_middle(mode, ahead):
    simulation = Simulation(solo(track_named("archipelago"), vehicle("coupe"), mode, opponents=7))
    start, grid = simulation.player_body.reading().position, simulation.setup.route.grid
    assert min(range(8), key=lambda at: math.dist(grid[at].position, start)) == ahead


@pytest.mark.parametrize(
    ("place", "name", "rivals"),
    [("playground", "coupe", 7), ("canyon", "walker", 2), ("playground", "hover", 2)],
)
@pytest.mark.slow
def test_all_finish_a_race(place, name, rivals):
    simulation = finish(track_named(place), name, "race", opponents=rivals, seed=2)
    assert sum(racer.resets for racer in simulation.racers) <= 1


@pytest.mark.parametrize(("track", "metres"), [("city", 500), ("archipelago", 780)])
@pytest.mark.parametrize("steering", [-1, 1])
def test_the_ai_catches_a_slide_without_weaving(track, metres, steering):
    """On a long straight, where it has no corner to drift through."""
    drive, sides = Drive("muscle", track=track, mode="trial"), []
    course, (racer,), pilot = drive.sim.course, drive.sim.racers, drive.sim.autopilot(*PACE["hard"])
    drive.hold(3.2)
    sample = round(metres / course.step)
    drive.body.place(course.point(sample), course.heading(sample), speed=22)
    racer.progress.put_back(course, course.point(sample), sample)
    swerve = drive.hold(0.1, accelerate=1, handbrake=1, steering=steering) + drive.hold(
        0.5, accelerate=1, steering=steering
    )
    assert abs(swerve[-1].slip) > 20, "the swerve must make it slide"
    for _ in range(120 * 5):
        drive.sim.step(pilot())
        sides.append(drive.body.state.drift.side)
    assert [side for side, _ in groupby(sides)] == [-steering, 0]
    assert not racer.resets and drive.now.speed > 20 and racer.progress.position.astray < 0


@pytest.mark.slow
def test_harder_rivals_are_faster():
    """Over several races, since one mistake costs as much as a level."""

    def reach(level, seed):
        simulation = Simulation(
            solo(track_named("playground"), vehicle("coupe"), "race", opponents=1, level=level, seed=seed)
        )
        for _ in range(25 * 120):
            simulation.step(RELEASED)
        return simulation.racers[1].progress.distance

    reached = [sum(reach(level, seed) for seed in range(3)) for level in ("easy", "medium", "hard")]
    assert reached[0] < 0.97 * reached[1] < 0.97**2 * reached[2]
