"""`replay --verify` checks all that a viewer or a ghost shows."""

import json
import random
from array import array
from dataclasses import replace

import pytest

from game.physics.controls import Controls
from game.profile.records import Record, Records
from game.race.setup import solo
from game.race.simulation import Simulation
from game.replay.columns import COLUMNS
from game.replay.replay_file import read_replay
from game.replay.run import Run
from game.replay.verify import differences, simulate_again
from game.track import load_track
from tests.commands import sidestep, write
from tests.driving import vehicle
from tests.profile.test_tour import SPRINT

CONES = "props: [{kind: cone, at: [0, 12], count: 12, heading: 90}, {kind: cone, at: [0, 30], count: 12}]"


@pytest.fixture(scope="module")
def trial(tmp_path_factory):
    track = write(tmp_path_factory.mktemp("track") / "sprint.yaml", f"theme: plain\n{SPRINT}{CONES}")
    run = Run(Simulation(solo(load_track(str(track)), vehicle("coupe"), "trial")))
    pilot = run.simulation.autopilot()
    while not run.simulation.mode.is_over():
        run.step(pilot())
    return run


@pytest.fixture
def ghost(trial, home):
    result = trial.simulation.result()
    Records([]).submit("a", Record.of(result, result.racers[0]), trial.replay())
    return next(home.glob("records/a/*.replay"))


def test_an_honest_ghost_is_verified_with_its_time(ghost, trial):
    result = sidestep("replay", ghost, "--verify")
    assert result.code == 0 and f"{trial.simulation.result().racers[0].time:.3f} s" in result.out


def test_a_ghost_at_double_speed_is_not_verified(ghost):
    replay = read_replay(ghost)
    poses, width = replay.pose_recording.poses, replay.pose_recording.width
    samples = [
        min(2 * sample, len(replay.pose_recording) - 1) for sample in range(len(replay.pose_recording))
    ]
    replay.pose_recording.poses = array(
        "f", [each for at in samples for each in poses[at * width : (at + 1) * width]]
    )
    replay.save(ghost)
    result = sidestep("replay", ghost, "--verify")
    assert result.code == 1 and "poses" in result.err and "Verified" not in result.out


@pytest.mark.parametrize("table", ["poses", "events", "moves"])
def test_any_number_that_is_changed_added_or_taken_away_is_found(trial, table):
    honest, chance = trial.replay(), random.Random(table)
    width = honest.pose_recording.width if table == "poses" else len(COLUMNS[table])
    assert not list(differences(honest, trial))
    for attempt in range(30):
        forged = replace(honest, pose_recording=honest.pose_recording.copy())
        numbers = getattr(forged.pose_recording, table)
        if attempt == 0:
            del numbers[-width:]
        else:
            numbers[chance.randrange(width if table == "moves" else len(numbers))] += 1
        assert list(differences(forged, trial))


@pytest.mark.parametrize("change", [{"time": 1.5}, {"splits": [0.5]}, {"score": 9}, {"vehicle": "hatch"}])
def test_a_ghosts_record_is_checked_too(ghost, change):
    record = ghost.with_suffix(".json")
    write(record, json.dumps(json.loads(record.read_text()) | change))
    result = sidestep("replay", ghost, "--verify")
    assert result.code == 1 and next(iter(change)) in result.err


@pytest.mark.parametrize(("seed", "name"), [(0, "coupe"), (1, "walker"), (2, "hover"), (3, "hatch")])
def test_honest_bad_driving_with_rewinds_and_retunes_is_always_verified(trial, seed, name):
    track, chance = trial.simulation.setup.track, random.Random(seed)
    run = Run(Simulation(solo(track, vehicle(name), "free", opponents=seed % 2)))
    for _ in range(24):
        pressed = Controls(1, steering=chance.uniform(-0.4, 0.4), handbrake=float(chance.random() < 0.2))
        for _ in range(chance.randrange(20, 90)):
            run.step(pressed._replace(jump=pressed.handbrake))
            if chance.random() < 0.3:
                run.frame()
        if chance.random() < 0.3:
            run.rewind(run.simulation.tick - chance.randrange(100))
        if chance.random() < 0.2:
            run.retune(0, vehicle(name, f"mass={chance.randrange(900, 1400)}"))
    assert not list(differences(run.replay(), simulate_again(run.replay(), track)))


def test_a_flag_that_was_given_to_another_racer_is_found(tmp_path):
    run = Run(Simulation(solo(load_track("flat"), vehicle("coupe"), "tag", opponents=1)))
    for _ in range(24):
        run.step(Controls())
    run.replay().save(path := tmp_path / "tag.replay")
    replay, track = read_replay(path), run.simulation.setup.track
    assert not list(differences(replay, again := simulate_again(replay, track)))
    ((since, (arena, flag)),) = replay.pose_recording.markers
    replay.pose_recording.markers = [(since, (arena, replace(flag, racer=0)))]
    assert list(differences(replay, again)) == ["its markers differ from the file's"]
