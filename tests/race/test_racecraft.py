"""Rivals attack, defend, and make mistakes that they recover from."""

from dataclasses import replace

import pytest

from game.physics.scalars import heading_of
from game.race.ai.racecraft import Situation, choose_lane
from game.race.ai.style import STYLES
from game.race.field import spawning
from game.race.field.traffic import Neighbour
from game.race.setup import solo
from game.race.simulation import Simulation
from tests.driving import block, track_named, vehicle
from tools.ladder.laps import Event

CAR = (1.8, 4.3, 1.0)
ON_A_STRAIGHT = Situation(offset=-3, line=-3, room=5, speed=35, size=CAR, grip=1, straight=True, inside=1)


def test_it_takes_a_tow_and_pulls_out_when_it_has_closed_up():
    far, near = Neighbour(25, -1, 35, CAR), Neighbour(12, -1, 31, CAR)
    assert choose_lane(ON_A_STRAIGHT, [far]).offset == -1
    assert abs(choose_lane(ON_A_STRAIGHT, [near]).offset + 1) > 3
    assert choose_lane(ON_A_STRAIGHT._replace(straight=False), [far]).offset == -3


def test_it_covers_the_inside_but_leaves_room_for_one_alongside():
    behind, alongside = Neighbour(-12, 0, 36, CAR), Neighbour(-3, 1, 36, CAR)
    assert choose_lane(ON_A_STRAIGHT, [behind]).offset > 0
    assert choose_lane(ON_A_STRAIGHT._replace(inside=0), [behind]).offset == -3
    assert choose_lane(ON_A_STRAIGHT, [behind, alongside]).offset < -2


@pytest.mark.slow
def test_a_rival_who_comes_into_every_corner_too_fast_loses_time_and_recovers():
    def lap(mistakes):
        def driver(simulation):
            style = replace(STYLES["hard"], mistakes=mistakes, skill=1)
            pilot = simulation.mode.pilot(0, style)
            return lambda: pilot.controls(simulation.tick - simulation.context.start_tick)

        return Event(solo(track_named("docks"), vehicle("coupe"), "trial")).drive(driver)

    clean, wild = lap(0), lap(1)
    assert wild.walls > clean.walls == 0 and clean.time < wild.time < 1.4 * clean.time and not wild.resets


@pytest.mark.slow
def test_a_sloppy_rival_does_not_let_its_slide_carry_it_across_the_grass():
    race = Simulation(
        solo(track_named("archipelago"), vehicle("coupe"), "race", laps=2, opponents=7, seed=4, level="easy")
    )
    pilot, furthest = race.autopilot(), -9.0
    while race.clock < 9:
        race.step(pilot())
        furthest = max(furthest, *(racer.progress.position.astray for racer in race.racers))
    assert furthest < 1


@pytest.mark.parametrize("side", [-1, 1])
def test_a_driver_who_has_hit_a_post_goes_round_it(side):
    track = track_named("playground")
    course = Simulation(solo(track, vehicle("coupe"), "trial")).course
    start = course.point(4, side * (course.half_widths[4] - 1))
    way = (course.point(4 + round(16 / course.step), course.line_offsets[4]) - start).normalized()
    x, y, z = start + way * 3
    post = block((x - 0.4, y - 0.4, z - 1), (x + 0.4, y + 0.4, z + 3))
    trial = Simulation(solo(replace(track, solids=(*track.solids, post)), vehicle("coupe"), "trial"))
    spawning.stand(trial.world, trial.player_body, start, heading_of(way.x, way.y))
    racer, pilot, impacts = trial.racers[0], trial.autopilot(), 0
    racer.progress.put_back(course, start, 4)
    while trial.clock < 9:
        impacts += any(event.kind == "impact" for event in trial.step(pilot()))
    assert impacts and not racer.resets and (trial.player_body.position - start).length() > 20


@pytest.mark.parametrize("interval", [1, 3])
def test_cheaper_rivals_leave_the_player_alone_and_are_restored_exactly(interval):
    setup = solo(track_named("playground"), vehicle("coupe"), "race", opponents=2, rival_interval=interval)
    simulation, hashes = Simulation(setup), []
    for _ in range(602):
        simulation.step()
    snapshot = simulation.snapshot()
    for _ in range(2):
        runs = set()
        for _ in range(200):
            simulation.step()
            runs.add(tuple(simulation.body_of(1).state.expected_velocity))
        hashes.append(simulation.state_hash())
        simulation.restore(snapshot)
    assert hashes[0] == hashes[1] and len(runs) == pytest.approx(200 / interval, abs=2)
