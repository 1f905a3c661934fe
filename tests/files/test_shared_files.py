"""A file that someone sent opens nothing but regular files in its own folder."""

import os
import sys
import unicodedata

import pytest

from game.replay.replay_file import read_replay
from tests.commands import refusal, sidestep, write
from tests.replay.test_run import edited

pytestmark = pytest.mark.timeout(60)
posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such files for ordinary users")
NAMING = {
    "track": ("parked: [{{at: [10, 0], vehicle: {}}}]", "simulate --seconds 0 --track"),
    "checked track": ("parked: [{{at: [10, 0], vehicle: {}}}]", "check"),
    "tune": ("made_for: {}", "check"),
    "settings": ("player: {{vehicle: {}}}", "simulate --seconds 0 --settings"),
    "cup": ("rivals: [Fuse]\nevents: [{{track: docks, mode: trial, vehicle: {}}}]", "check"),
    "model": ("model: {}", "check"),
    "dyno": ("engine: {{torque_curve: {}}}", "check"),
    "loop": ("sound: {{loop: {}}}", "check"),
}


@posix
@pytest.mark.parametrize("kind", NAMING)
@pytest.mark.parametrize(
    "name", ["../secret.yaml", "/dev/zero", "link.yaml", "pipe.yaml", "secret.yaml/../.."]
)
def test_a_name_that_leaves_the_folder_or_is_no_regular_file_is_refused(tmp_path, monkeypatch, kind, name):
    secret, (text, command) = write(tmp_path / "secret.yaml", "password: 1"), NAMING[kind]
    file = write(tmp_path / "sent" / "file.yaml", text.format(name))
    os.mkfifo(file.with_name("pipe.yaml"))
    file.with_name("link.yaml").symlink_to(secret)
    monkeypatch.chdir(tmp_path)
    message = refusal(*command.split(), file)
    assert "file.yaml, line" in message and "own folder" in message and "password" not in message


def test_a_track_may_park_a_vehicle_from_its_own_folder_and_its_replay_carries_it(tmp_path):
    kart = write(tmp_path / "sent" / "kart.yaml", "mass: 777")
    track = write(kart.with_name("lot.yaml"), "parked: [{at: [10, 0], vehicle: kart.yaml}]")
    assert sidestep("simulate", "--track", track, "--seconds", 1, "--record", tmp_path / "r.replay").code == 0
    kart.unlink()
    assert 777 in [each.spec.mass for each in read_replay(tmp_path / "r.replay").blueprints()]
    assert sidestep("replay", tmp_path / "r.replay", "--verify").code == 0


@pytest.mark.parametrize("name", ["secret.yaml", "./secret.yaml"])
def test_a_replay_can_name_no_file(tmp_path, monkeypatch, name):
    write(tmp_path / "secret.yaml", "password: 1")
    monkeypatch.chdir(tmp_path)
    sidestep("simulate", "--track", "flat", "--seconds", 0.1, "--record", "r.replay")
    edited(tmp_path / "r.replay", track_file={"parked": [{"at": [10, 0], "vehicle": name}]})
    message = refusal("replay", "r.replay", "--verify")
    assert "own folder" in message and "password" not in message


@posix
def test_a_pipe_among_the_players_files_is_passed_over(home):
    for name in ("tracks/pipe.yaml", "vehicles/pipe.yaml", "cups/pipe.yaml"):
        (home / name).parent.mkdir(parents=True)
        os.mkfifo(home / name)
    assert "pipe" not in sidestep("list").out + sidestep("tour").out


@pytest.mark.parametrize("folder", ["vehicles", "tracks", "cups", "."])
@pytest.mark.parametrize("text", ["", "# To do\n", "---\n"])
def test_an_empty_file_does_not_pass_the_check(tmp_path, folder, text):
    assert "empty.yaml: is empty" in refusal("check", write(tmp_path / folder / "empty.yaml", text))


def test_an_accent_counts_as_part_of_its_letter(tmp_path):
    name = "Éléonore Zoë Ñ"
    file = write(tmp_path / "me.yaml", unicodedata.normalize("NFD", f"network: {{name: {name}}}"))
    assert sidestep("settings", "--json", "--settings", file).json["network.name"]["value"] == name
    assert "16" in refusal("settings", "--set", unicodedata.normalize("NFD", f"network.name={'é' * 17}"))
