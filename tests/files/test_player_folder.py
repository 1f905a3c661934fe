"""What cannot be read is left alone, and what a kill left behind is cleared."""

import os

import pytest

from game.config.settings_stack import SettingsStack
from game.config.tunes import tune_files
from game.files.storage import write_atomically
from game.profile.leftovers import clear_leftovers
from game.profile.records import Record, Records
from game.replay.replay_file import read_replay
from game.replay.replay_store import stored_replays
from tests.commands import refusal, sidestep, write

RECORD = Record(track="docks", mode="race", vehicle="coupe", time=70)


@pytest.fixture
def ghost(tmp_path):
    sidestep("simulate", "--track", "flat", "--seconds", 0.1, "--record", tmp_path / "r.replay")
    return read_replay(tmp_path / "r.replay")


@pytest.mark.parametrize("pattern", ["records/a/*.json", "records/a/*.replay", "settings.yaml"])
def test_a_file_that_cannot_be_read_for_a_moment_is_told_once_and_kept(home, ghost, ordinary_user, pattern):
    Records([]).submit("a", RECORD, ghost)
    write(home / "settings.yaml", "camera: {mode: race}")
    (path,) = home.glob(pattern)
    path.chmod(0)
    stack = SettingsStack(mend=True)
    records = Records(stack.notices)
    records.ghost("a"), records.ghost("a")
    (notice,) = stack.notices
    assert path.name in notice and "Permission denied" in notice
    path.chmod(0o644)
    assert records.ghost("a") and SettingsStack().settings.camera.mode == "race"


@pytest.mark.parametrize("mode", [0o000, 0o444])
def test_an_unreadable_folder_is_named_and_the_shipped_game_goes_on(home, ordinary_user, mode):
    sidestep("new", "vehicle", "mine")
    home.chmod(mode)
    listed, made, notices = sidestep("list"), sidestep("new", "track", "mine"), []
    assert listed.code == 0 and "coupe" in listed.out and f"{home}: cannot be read" in listed.err
    assert made.code == 2 and "Permission denied" in made.err.splitlines()[-1]
    assert "vehicles: cannot be read" in sidestep("simulate", "--vehicle", "mine").err
    Records(notices).submit("a", RECORD)
    assert "not saved" in notices[0] and not (Records([]).medals() or tune_files() or stored_replays())
    clear_leftovers()
    home.chmod(0o755)


def test_an_unreadable_vehicle_folder_is_not_called_unknown(home, ordinary_user):
    folder = sidestep("new", "vehicle", "mine").path.parent
    folder.chmod(0)
    assert f"{folder}: cannot be read" in refusal("simulate", "--vehicle", "mine")
    folder.chmod(0o755)


def test_old_drafts_and_ghosts_with_no_record_are_cleared_and_nothing_else(home, ghost):
    Records([]).submit("a", RECORD, ghost)
    gone = [".settings.yaml.7.tmp", "cache/engines/v8/.on0.wav.7.tmp", f"records/a/{'0' * 32}.replay"]
    kept = [f"records/a/{'1' * 32}{end}" for end in (".replay", ".json.damaged")]
    for name in (*gone, *kept, "records/a/mine.replay", "tracks/.notes.tmp", "other/.x.7.tmp"):
        write(home / name, "")
    for path in home.rglob("*"):
        os.utime(path, (0, 0))
    # Another game is writing these right now.
    write(home / "records" / "a" / f"{'2' * 32}.replay", ""), write(home / "tunes" / ".a.yaml.8.tmp", "")
    before = set(home.rglob("*"))
    clear_leftovers()
    assert before - set(home.rglob("*")) == {home / name for name in gone}


def test_the_game_clears_them_as_it_opens(home, play):
    os.utime(draft := write(home / ".settings.yaml.7.tmp", ""), (0, 0))
    result = sidestep("--track", "flat", "--seconds", 0, "--set", "graphics.size=[160,160]")
    assert result.code == 0 and not draft.exists()


def test_an_old_draft_of_an_output_goes_when_that_is_written_again(tmp_path):
    os.utime(draft := write(tmp_path / ".out[1].wav.7.tmp", ""), (0, 0))
    write_atomically(tmp_path / "out[1].wav", "")
    assert not draft.exists()
