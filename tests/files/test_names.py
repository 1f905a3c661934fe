"""Ids and file names in any alphabet, and in none."""

import os
import sys
import unicodedata

import pytest

from game.config.blueprint import load_vehicle
from game.profile.event_key import event_id
from game.race.setup import solo
from game.track.loading import Plan
from tests.commands import refusal, rows_of, sidestep, write


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("नमस्ते", "नमस्ते"),
        ("İstanbul", "istanbul"),
        ("می\u200cروم", "می\u200cروم"),
        ("น้ำ", "น้ำ"),
        (unicodedata.normalize("NFD", "Käfer"), "käfer"),
    ],
)
def test_an_id_may_have_combining_marks(name, typed):
    assert sidestep("new", "track", name, "--from", "flat").path.stem == name.lower()
    assert Plan(name).path == Plan(typed).path
    assert "already" in refusal("new", "track", typed)


def test_the_advice_for_a_bad_id_keeps_its_letters_whole():
    assert "'नमस्ते-जी' would do" in refusal("new", "track", "नमस्ते जी!")
    assert "would do" not in refusal("new", "track", "\u0301❤\ufe0f")


@pytest.mark.parametrize(("name", "start"), [("नमस्ते", "नमस-त."), ("İstanbul", "i-stanbul.")])
def test_such_an_id_keeps_the_key_under_which_its_records_were_stored(home, name, start):
    write(home / "tracks" / f"{name}.yaml", "name: Mine")
    coupe = load_vehicle("coupe")
    assert event_id(solo(Plan(name).outline(False), coupe), coupe).key.startswith(start)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere every name is Unicode")
def test_names_that_are_not_utf8_work(home, tmp_path, play):
    odd, table, replay = os.fsdecode(b"caf\xe9"), tmp_path / "t.csv", tmp_path / "r.replay"
    vehicle = write(home / "vehicles" / f"{odd}.yaml", "mass: 900")
    write(home / "tracks" / f"{odd}.yaml", "version: 1")
    assert "caf\ufffd" in [each["id"] for each in sidestep("list", "--json").json["vehicles"]]
    run = ("--vehicle", vehicle, "--track", odd, "--seconds", 0.1, "--telemetry", table, "--record", replay)
    result = sidestep(*run, "--set", "graphics.size=[160,160]")
    assert (result.code, result.err) == (0, "") and rows_of(table)[0]["vehicle"] == "caf\ufffd"
    assert sidestep("replay", replay, "--verify").code == 0
    sidestep("new", "vehicle", "mine").path.parent.rename(home / "vehicles" / odd)
    own = sidestep(
        "--vehicle", "mine", "--track", "flat", "--seconds", 0.1, "--set", "graphics.size=[160,160]"
    )
    assert (own.code, own.err) == (0, "")
