"""Saving on a thread holds nothing up, and loses nothing."""

import os
import threading

import pytest

from game.files.background import BackgroundSaves
from game.profile.records import Record, Records


def test_a_record_does_not_wait_for_a_slow_disk_but_reading_it_does(home, monkeypatch):
    disk_is_ready, fsync = threading.Event(), os.fsync
    monkeypatch.setattr(os, "fsync", lambda file: disk_is_ready.wait(20) and fsync(file))
    records = Records([], in_background=True)
    for time in (70, 65, 68):
        records.submit("a", Record(track="docks", mode="race", vehicle="coupe", time=time))
    assert not list(home.glob("records/a/*.json"))
    disk_is_ready.set()
    assert Records([]).best("a").time == 65 and len(list(home.glob("records/a/*.json"))) == 1


def test_an_error_in_a_save_is_raised_once_and_stops_no_other():
    saves, done = BackgroundSaves(), []
    saves.begin(lambda: 1 / 0)
    saves.begin(lambda: done.append("second"))
    with pytest.raises(ZeroDivisionError):
        saves.finish()
    saves.finish()
    assert done == ["second"]
