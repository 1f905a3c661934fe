"""Whatever is pressed comes back from the file, and columns are found by their names."""

import json
import zipfile

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.physics.controls import LAST_REQUEST, Controls
from game.race.setup import solo
from game.race.simulation import Simulation
from game.replay import run as run_module
from game.replay.replay_file import read_replay
from game.replay.run import Run
from game.replay.verify import simulate_again
from tests.commands import refusal
from tests.driving import block, scene, track_named, vehicle

PEDAL, AXIS = st.floats(0, 1), st.floats(-1, 1)
CONTROLS = st.builds(
    Controls, PEDAL, PEDAL, PEDAL, PEDAL, AXIS, AXIS, PEDAL, PEDAL, PEDAL, PEDAL, st.integers(0, LAST_REQUEST)
)
SHARED_FOLDER = settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=20)


@SHARED_FOLDER
@given(
    name=st.sampled_from(["coupe", "walker", "hover"]),
    presses=st.lists(st.tuples(CONTROLS, st.integers(1, 40)), max_size=8),
)
def test_any_run_comes_back_from_its_file_and_simulates_to_the_same_state(tmp_path, name, presses):
    run = Run(Simulation(solo(track_named("flat"), vehicle(name))))
    pressed = [controls for controls, ticks in presses for _ in range(ticks)]
    for controls in pressed:
        run.step(controls)
    (saved := run.replay()).save(tmp_path / "any.replay")
    read = read_replay(tmp_path / "any.replay")
    assert [each[0] for each in read.all_inputs()] == pressed and read.header == saved.header
    assert (read.pose_recording.poses, read.pose_recording.events) == (
        saved.pose_recording.poses,
        saved.pose_recording.events,
    )
    assert simulate_again(read, track_named("flat")).simulation.state_hash() == run.simulation.state_hash()


@pytest.fixture
def crash(tmp_path):
    run = Run(Simulation(solo(scene(block((-30, 20, 0), (30, 22, 3))), vehicle("coupe"), speed=20)))
    for _ in range(180):
        run.step(Controls(accelerate=1))
    run.replay().save(tmp_path / "crash.replay")
    return tmp_path / "crash.replay"


def test_an_impact_in_a_replay_names_what_was_hit(crash):
    replay = read_replay(crash)
    events = replay.pose_recording.frame(179, replay.blueprints(), since=0).events
    assert next(event.detail for event in events if event.kind == "impact") == "wall"


@SHARED_FOLDER
@given(chance=st.randoms(use_true_random=False))
def test_columns_in_another_order_and_unknown_ones_read_alike(crash, chance):
    with zipfile.ZipFile(crash) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    header = json.loads(members["header.json"])
    names, split = header["columns"]["body"], len(header["columns"]["player"])
    poses = np.frombuffer(members["poses"], "<f4").reshape(-1, split + len(names) * len(header["vehicles"]))
    bodies = poses[:, split:].reshape(len(poses), -1, len(names)).copy()
    states = header["codes"]["state"]
    bodies[..., names.index("state")] = len(states) - 1 - bodies[..., names.index("state")]
    states.reverse()
    order = [*chance.sample(range(len(names)), len(names)), 0]
    header["columns"]["body"] = [*(names[place] for place in order[:-1]), "from_a_later_release"]
    members["poses"] = np.hstack([poses[:, :split], bodies[..., order].reshape(len(poses), -1)]).tobytes()
    members["header.json"] = json.dumps(header)
    with zipfile.ZipFile(other := crash.with_name("other.replay"), "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    assert read_replay(other).pose_recording.poses == read_replay(crash).pose_recording.poses


@pytest.mark.parametrize(
    "wrong", [{"racer": 2}, {"racer": -1}, {"radius": 1e30}, {"position": [0, "NaN", 0]}]
)
def test_a_marker_on_nobody_or_nowhere_is_refused(crash, wrong):
    with zipfile.ZipFile(crash) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    header = json.loads(members["header.json"]) | {"markers": [[0, [{"kind": "flag"} | wrong]]]}
    with zipfile.ZipFile(other := crash.with_name("marked.replay"), "w") as archive:
        for name, content in (members | {"header.json": json.dumps(header)}).items():
            archive.writestr(name, content)
    assert str(other) in refusal("replay", other, "--verify")


@pytest.mark.slow
def test_a_run_with_too_many_retunes_is_kept_whole_and_says_that_it_cannot_be_verified(tmp_path):
    run, tunes = Run(Simulation(solo(track_named("flat"), vehicle("coupe")))), [900, 1000]
    tunes = [vehicle("coupe", f"mass={mass}") for mass in tunes]
    for change in range(run_module.MAX_TUNES + 120):
        run.retune(0, tunes[change % 2])
        run.step(Controls(accelerate=1))
    run.replay().save(path := tmp_path / "many.replay")
    assert run.simulation.tick - read_replay(path).pose_recording.last_tick <= 6
    assert "retuned too often" in refusal("replay", path, "--verify")
