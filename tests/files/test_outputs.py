"""No output replaces an input or another output, and a link or a pipe is written through."""

import os
import sys

import pytest

from game.files.storage import write_atomically
from tests.commands import program, refusal, sidestep, write

SHORT = ("simulate", "--track", "flat", "--seconds", 0.1)
posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such files for ordinary users")


@pytest.fixture
def folder(tmp_path, monkeypatch, home):
    """A vehicle with all that it can name, a track on which it is parked, a script and settings."""
    vehicle = sidestep("new", "vehicle", "b").path
    write(vehicle, "model: coupe.glb\nengine: {torque_curve: dyno.csv}\nsound: {loop: loop.wav}")
    monkeypatch.chdir(vehicle.parent)
    for name, text in {
        "dyno.csv": "rpm,torque (Nm)\n1000,200\n4000,300\n7000,250",
        "loop.wav": "RIFF",
        "lot.txt.yaml": "parked: [{vehicle: b, at: [9, 0]}]",
        "go.csv": "t,accelerate\n0,1\n0.1,0",
        "more.yaml": "camera: {mode: race}",
        "../../settings.yaml": "camera: {mode: fixed}",
    }.items():
        write(vehicle.parent / name, text)
    return vehicle.parent


@pytest.mark.parametrize(
    "words",
    [
        "simulate --track flat --vehicle b.yaml --telemetry b.yaml",
        "simulate --track flat --vehicle b --record coupe.glb",
        "simulate --track flat --vehicle b --telemetry dyno.csv",
        "simulate --track lot.txt.yaml --telemetry lot.txt.yaml",
        "simulate --track lot.txt.yaml --telemetry b.yaml",
        "simulate --track flat --script go.csv --telemetry t/../go.csv",
        "simulate --track flat --settings more.yaml --record more.yaml",
        "simulate --track flat --record ../../settings.yaml",
        "simulate --track flat --telemetry t/../z.csv --record z.csv",
        "play --track flat --record z.png --screenshot z.png",
        "play --track flat --vehicle b --screenshot b.yaml",
        "replay go.csv --screenshot go.csv",
        "gears coupe --torque dyno.csv --plot dyno.csv",
        "sound b --out loop.wav",
    ],
)
def test_an_output_that_would_replace_something_is_refused(folder, home, words):
    before = {path: path.read_bytes() for path in home.rglob("*.*")}
    result = sidestep(*words.split())
    assert result.code == 2 and "would write over it" in result.err and words.split()[-1][-5:] in result.err
    assert before == {path: path.read_bytes() for path in home.rglob("*.*")}


@posix
@pytest.mark.parametrize("link", [os.symlink, os.link])
def test_a_link_is_the_file_that_it_leads_to(folder, link):
    link("b.yaml", "alias")
    assert "an input" in refusal(*SHORT, "--vehicle", "b", "--telemetry", "alias")
    assert sidestep(*SHORT, "--record", "alias").code == 0
    assert (folder / "alias").read_bytes().startswith(b"PK")
    # A hard link is a backup, and keeps what it had.
    assert (folder / "b.yaml").read_bytes().startswith(b"PK" if link is os.symlink else b"model")


@pytest.mark.slow
@posix
def test_a_pipe_and_a_device_are_written_through(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        assert sidestep(*SHORT, "--record", pipe).code == 0
        assert reader.read().startswith(b"PK") and pipe.is_fifo()
    assert program(*SHORT, "--telemetry", "/dev/stdout").out.startswith("t,accelerate")


def test_a_file_that_a_reader_holds_open_can_be_replaced(tmp_path):
    path = write(tmp_path / "folder" / f"{'字' * 80}.txt", "old and long")
    with path.open():
        write_atomically(path, "new")
    assert path.read_text() == "new" and list(path.parent.iterdir()) == [path]


def test_redirected_output_keeps_every_alphabet(home):
    result = program("new", "track", "Москва東京", "--from", "flat", PYTHONIOENCODING="cp1252")
    assert result.path == home / "tracks" / "москва東京.yaml"
