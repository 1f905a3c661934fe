"""A replay knows what gave way, and when."""

import json
import zipfile

import pytest

from game.physics.controls import Controls
from game.replay.replay_file import read_replay
from game.replay.retry import RecordedInput, drive_again
from game.replay.run import Run
from game.replay.verify import differences, simulate_again
from tests.breaking import ahead, broken, yard
from tests.commands import refusal
from tests.driving import Drive


@pytest.fixture
def run():
    """Through a bale in the first half second, and then through a barrel and a fence."""
    run = Run(Drive(track=yard(ahead("bale"), ahead("barrel", 30), ahead("fence", 34)), speed=20).sim)
    for _ in range(200):
        run.step(Controls(accelerate=0.5))
    return run


def things(frame):
    return [each.thing for each in frame.breaks]


def test_it_comes_back_from_its_file_and_shows_the_right_things_wherever_it_is_sought(run, tmp_path):
    run.replay().save(path := tmp_path / "a.replay")
    replay, breaks = read_replay(path), run.simulation.breakage.breaks
    recording, vehicles = replay.pose_recording, replay.blueprints()
    assert [each.material for each in recording.breaks] == ["straw", "drum", "wood"]
    for tick in (190, 0, breaks[1].tick, breaks[1].tick - 0.5, 198):
        assert things(recording.frame(tick, vehicles)) == [each.thing for each in breaks if each.tick <= tick]
    frames = [recording.frame(tick + 3, vehicles, since=tick) for tick in range(0, 195, 3)]
    assert [each.other for frame in frames for each in frame.events if each.kind == "break"] == [0, 1, 2]
    assert not list(differences(replay, again := simulate_again(replay, replay.plan().build(False))))
    recording.breaks = recording.breaks[1:]
    assert list(differences(replay, again)) == ["its broken things differ from the file's"]


def test_a_rewind_stands_things_up_again_and_the_replay_verifies(run):
    run.rewind(60)
    assert (
        broken(run.simulation)
        == things(run.frame())
        == [each.thing for each in run.pose_recording.breaks]
        == [0]
    )
    for _ in range(140):
        run.step(Controls(brake=1))
    replay = run.replay()
    assert broken(run.simulation) == [0] and not list(
        differences(replay, simulate_again(replay, run.simulation.setup.track))
    )


def test_trying_it_again_starts_with_what_was_broken_by_then(run):
    start, vehicles = run.snapshot_before(60), run.simulation.roster.blueprints
    recorded = RecordedInput(start, [each[0] for each in run.all_controls_since(start.tick)])
    recording, _ = drive_again(run.simulation, recorded, 0, vehicles[0])
    assert things(recording.frame(0, vehicles)) == [0] and things(recording.frame(138, vehicles)) == [0, 1, 2]
    assert recording.breaks[0].tick < 0 and broken(run.simulation) == [0, 1, 2]


def test_a_file_from_before_things_gave_way_opens(run, tmp_path):
    run.replay().save(path := tmp_path / "a.replay")
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist() if name != "breaks"}
    header = json.loads(members["header.json"])
    del header["columns"]["breaks"], header["codes"]["material"]
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in (members | {"header.json": json.dumps(header)}).items():
            archive.writestr(name, content)
    assert len(recording := read_replay(path).pose_recording) > 30 and not recording.breaks


@pytest.mark.parametrize("wrong", [{"body": 9}, {"vx": 500}, {"x": float("nan")}])
def test_a_break_by_nobody_or_nowhere_is_refused(run, tmp_path, wrong):
    replay = run.replay()
    replay.pose_recording.breaks = (replay.pose_recording.breaks[0]._replace(**wrong),)
    replay.save(path := tmp_path / "a.replay")
    assert "is damaged" in refusal("replay", path, "--verify")
