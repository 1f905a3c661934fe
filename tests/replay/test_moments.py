import random
from itertools import pairwise

import pytest

from game.physics.controls import Controls
from game.race.setup import solo
from game.race.simulation import Simulation
from game.replay.moments import REACH, best_moments
from game.replay.run import Run
from tests.driving import block, scene, vehicle


def driven(*stints, walls=(), name="coupe", **setup):
    """Each stint is its seconds and its controls."""
    run = Run(Simulation(solo(scene(*walls), vehicle(name), **setup)))
    for seconds, controls in stints:
        for _ in range(round(120 * seconds)):
            run.step(Controls(**controls))
    return run


def moments(run):
    simulation, recording = run.simulation, run.pose_recording
    found = best_moments(recording, simulation.roster.blueprints, recording.last_tick, simulation.world.probe)
    return {each.kind: each for each in found}


def test_the_longer_of_two_drifts_is_chosen_with_its_metres():
    def drift(seconds):
        return (0.3, {"steering": 1, "handbrake": 1}), (seconds, {"steering": 0.6, "accelerate": 1})

    straight = (0.5, {"steering": -1, "accelerate": 1}), (3, {"accelerate": 1})
    run = driven(*drift(1.5), *straight, *drift(4), *straight, speed=25)
    found, blueprint = moments(run)["drift"], run.simulation.roster.blueprints[0]
    then = run.pose_recording.reading(found.tick, 0, blueprint)
    assert 5.6 < found.tick / 120 < 9.6 and abs(then.slip) > 15
    assert found.figure == pytest.approx(4.3 * then.speed, rel=0.25)


def test_a_wall_that_is_missed_is_a_near_thing_and_one_that_is_hit_is_a_crash():
    gap, half_width = 0.7, vehicle("coupe").spec.size[0] / 2
    beside, ahead = block((half_width + gap, 40, 0), (9, 70, 3)), block((-50, 200, 0), (50, 210, 9))
    found = moments(driven((8, {"accelerate": 1}), walls=(beside, ahead), speed=30))
    assert found["near"].figure == pytest.approx(gap, abs=0.03)
    assert found["crash"].figure > 25 and found["crash"].tick > found["near"].tick
    assert moments(driven((8, {"accelerate": 1}), speed=30)).keys() == {"speed"}


def test_a_jump_is_measured_over_the_ground():
    found = moments(driven((4, {"accelerate": 1}), speed=20, height=5))["jump"]
    assert found.figure == pytest.approx(20, rel=0.25)


def test_a_run_in_which_nothing_happened_has_no_moments():
    assert moments(driven((0.01, {}))) == moments(driven((4, {}))) == {}


@pytest.mark.parametrize("name", ["coupe", "walker", "hover"])
def test_moments_keep_apart_and_clear_of_resets_and_looking_for_them_changes_nothing(name):
    chance = random.Random(name)
    stints = [
        (0.8, {"accelerate": 1, "steering": chance.uniform(-1, 1), "jump": chance.random()})
        for _ in range(14)
    ]
    run = driven(*stints[:7], (0.05, {"reset": 1}), *stints[7:], name=name)
    before = run.simulation.state_hash(), run.pose_recording.poses[:]
    ticks = sorted([*(each.tick for each in moments(run).values()), 7 * 96])
    assert len(ticks) > 1 and all(b - a >= 120 * REACH for a, b in pairwise(ticks))
    assert before == (run.simulation.state_hash(), run.pose_recording.poses)
    run.step(Controls())
