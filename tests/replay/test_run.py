"""Snapshots, rewind and replays."""

import json
import random
import zipfile

import pytest

from game.physics.controls import Controls
from game.race.setup import solo
from game.race.simulation import Simulation
from game.replay.replay_file import MAX_BYTES, MAX_HEADER, read_replay
from game.replay.run import Run
from game.replay.verify import simulate_again
from tests.commands import refusal, sidestep
from tests.driving import Drive, block, scene, track_named, vehicle


@pytest.mark.parametrize("seed", range(4))
def test_a_snapshot_from_before_a_crash_gives_the_same_run(seed):
    track, chance = scene(block((-30, 40, 0), (30, 42, 3))), random.Random(seed)
    drive = Drive(track=track, speed=25)
    drive.hold(chance.uniform(0.2, 1.4), accelerate=1)
    snapshot, steering, hashes = drive.sim.snapshot(), chance.uniform(-0.3, 0.3), set()
    for each in (drive, drive, Drive(track=track, speed=25)):
        each.sim.restore(snapshot) if hashes else None
        each.hold(4, accelerate=1, steering=steering)
        hashes.add(each.sim.state_hash())
    assert len(hashes) == 1 and drive.events_of("impact")


@pytest.mark.slow
def test_rivals_that_are_restored_in_mid_air_land_as_they_did():
    simulation = Simulation(solo(track_named("canyon"), vehicle("coupe"), "race", opponents=3, level="hard"))
    rivals = simulation.roster.bodies[1:]
    while simulation.tick % 120 or not any(body.state.airborne for body in rivals):
        simulation.step(Controls())
        assert simulation.clock < 70
    snapshot, outcomes = simulation.snapshot(), []
    for _ in range(2):
        for _ in range(600):
            simulation.step(Controls())
        outcomes.append(simulation.state_hash())
        simulation.restore(snapshot)
    assert outcomes[0] == outcomes[1]


def race(mode="race"):
    return Run(Simulation(solo(track_named("playground"), vehicle("coupe"), mode, opponents=3)))


def step(run, ticks):
    for _ in range(ticks):
        run.step(Controls(accelerate=1, steering=0.1 if run.simulation.tick % 200 < 50 else 0))


@pytest.mark.slow
def test_rewinding_takes_back_rivals_and_all_and_the_replay_verifies(tmp_path):
    run, straight = race(), race()
    step(run, 1900)
    run.retune(0, vehicle("coupe", "max_force=30000"))
    run.rewind(600)
    step(straight, 600)
    straight.retune(0, vehicle("coupe", "max_force=30000"))
    for each in (run, straight):
        step(each, 300)
    assert run.simulation.state_hash() == straight.simulation.state_hash()
    run.replay().save(tmp_path / "r.replay")
    assert read_replay(tmp_path / "r.replay").header.rewinds == [(1900, 600)]
    assert sidestep("replay", tmp_path / "r.replay", "--verify").code == 0


@pytest.fixture
def recorded(tmp_path):
    path = tmp_path / "run.replay"
    sidestep("simulate", "--autopilot", "--mode", "trial", "--seconds", 6, "--record", path)
    return path


def edited(path, **changes):
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    members["header.json"] = json.dumps(json.loads(members["header.json"]) | changes)
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return path


def test_the_poses_are_those_of_the_run(recorded):
    replay = read_replay(recorded)
    end = simulate_again(replay, track_named("playground")).simulation.player_body.reading()
    shown = replay.pose_recording.frame(replay.pose_recording.last_tick, replay.blueprints()).readings[0]
    assert (shown.position - end.position).length() < end.speed * 0.06 and shown.gear == end.gear


def test_a_replay_from_elsewhere_says_so(recorded):
    result = sidestep(
        "replay", edited(recorded, build="Sidestep 0.0, on a toaster", state_hash="0"), "--verify"
    )
    assert result.code == 1 and "toaster" in result.err and "poses" in result.err
    assert "newer Sidestep" in refusal("replay", edited(recorded, version=99), "--verify")


def test_a_damaged_or_oversized_replay_is_refused(recorded):
    content, chance = recorded.read_bytes(), random.Random(0)
    for _ in range(40):
        at = chance.randrange(len(content) - 400)
        recorded.write_bytes(content[:at] + (chance.randbytes(50) + content[at + 50 :]) * chance.randrange(2))
        assert "run.replay" in refusal("replay", recorded, "--verify")
    with zipfile.ZipFile(recorded, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("poses", bytes(100 << 20))
    assert "limit" in refusal("replay", recorded, "--verify")


def test_recording_goes_on_to_the_full_size_that_a_replay_may_have():
    run = Run(Simulation(solo(track_named("flat"), vehicle("coupe"))))
    step(run, 60)
    # Hours of driving: the samples so far, over and over, to just under the limit.
    run.pose_recording.poses.extend(
        run.pose_recording.poses * ((MAX_BYTES - MAX_HEADER) // run.pose_recording.size - 2)
    )
    step(run, 30)
    assert not run.full
    step(run, 240)
    assert run.full and 90 < run.full.header.ticks < 330
    assert 0.99 * (MAX_BYTES - MAX_HEADER) < run.full.pose_recording.size < MAX_BYTES
