"""Records, medals, settings and lessons: what the player earns and keeps."""

import os
from dataclasses import replace
from pathlib import Path

import pytest

from game.config.settings_stack import SettingsStack
from game.config.tunes import save_tune
from game.physics.controls import Controls
from game.profile.event_key import event_id
from game.profile.medals import drive_targets, known_targets, medal_against, medal_for_place
from game.profile.records import Record, Records
from game.race import school
from game.race.jobs import finished
from game.race.setup import Setup
from tests.commands import write
from tests.driving import Drive, track_named, vehicle


def record(time, **more):
    return Record(track="docks", mode="race", vehicle="coupe", time=time, **more)


def test_two_games_keep_each_others_records_and_the_best_medal(home):
    one, other = Records([]), Records([])
    one.submit("a", record(70, medal="gold"))
    other.submit("b", record(50))
    for games, time in ((other, 65), (one, 60), (other, 62)):
        games.submit("a", record(time))
    assert (other.best("a").time, one.best("b").time) == (60, 50)
    assert one.medals() == {("docks", "race"): "gold"} and len(list(home.glob("records/a/*"))) == 2


def test_damaged_files_are_set_aside_and_newer_ones_left(home):
    write(home / "records" / "a" / "1.json", '{"time": ')
    newer = write(home / "records" / "a" / "2.json", '{"version": 2}')
    write(home / "settings.yaml", "camera: {mode: race}\naudio: {master: 9}")
    stack = SettingsStack(mend=True)
    assert Records(stack.notices).best("a") is None and newer.exists()
    assert stack.settings.camera.mode == "race" and len(list(home.rglob("*.damaged"))) == 2
    assert len(stack.notices) == 2 and all("set aside" in notice for notice in stack.notices)


def test_a_full_disk_gives_a_notice_and_leaves_the_old_file(home, monkeypatch):
    stack = SettingsStack()
    records = Records(stack.notices)
    stack.save({"camera.mode": "race"})
    records.submit("a", record(70))

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    records.submit("a", record(60))
    assert "No space" in stack.save({"camera.mode": "fixed"})[0] and "No space" in stack.notices[0]
    assert (stack.settings.camera.mode, SettingsStack().settings.camera.mode) == ("fixed", "race")
    assert records.best("a").time == 70 and not list(home.rglob("*.tmp"))


def test_an_edit_that_a_saved_value_hides_is_told(home, tmp_path, monkeypatch):
    shipped = write(tmp_path / "settings.yaml", "camera: {damping: 5}")
    monkeypatch.setattr("game.config.settings_stack.DATA", tmp_path)
    stack = SettingsStack()
    stack.save({"camera.mode": "race"})
    write(shipped, "camera: {damping: 7.5, mode: fixed}")
    assert stack.poll() == [f"Your edit of camera.mode is hidden by the value in {home / 'settings.yaml'}."]
    assert (stack.settings.camera.damping, stack.settings.camera.mode) == (7.5, "race")


def test_a_tune_or_an_own_track_is_another_event_but_paint_is_not():
    stock, track = vehicle("coupe"), track_named("playground")

    def event(*changes, on=track):
        return event_id(Setup(on, vehicle("coupe", *changes), "trial"), stock)

    assert (
        event().key == "playground.trial.coupe" and event("paint=red", "gearbox.automatic=false") == event()
    )
    own = replace(track, path=Path("playground.yaml"))
    assert len({each.key for each in (event(), event("mass=900"), event("mass=901"), event(on=own))}) == 4
    assert event("mass=900").tuned and not event(on=own).tuned


@pytest.mark.parametrize(
    ("place", "name"), [("playground", "coupe"), ("docks", "hover"), ("glacier", "runner")]
)
def test_the_shipped_medals_are_what_the_ai_drives_today(place, name):
    setup = Setup(track_named(place), vehicle(name), "trial")
    bronze, silver, gold = targets = known_targets(event_id(setup, setup.vehicle).key)
    assert finished(drive_targets(setup)) == pytest.approx(targets, rel=0.02), "run tools/set_medals.py"
    times = (bronze + 0.1, bronze, silver, gold)
    assert [medal_against(targets, "trial", time) for time in times] == ["none", "bronze", "silver", "gold"]


def test_a_race_medal_follows_the_level_and_the_place():
    setup = Setup(track_named("playground"), vehicle("coupe"), "race", opponents=7, level="hard")
    assert [medal_for_place(setup, place) for place in (1, 3, 4)] == ["gold", "silver", "none"]
    assert medal_for_place(replace(setup, opponents=1), 1) == "none"


def attend(kind, *steps):
    track = replace(track_named("playground"), spawn=kind.start, parked=(), routes={})
    drive, lesson = Drive(kind.vehicle, track=track), kind()
    for seconds, controls in steps:
        for reading in drive.hold(seconds, **controls):
            if lesson.progress < 1:
                lesson.watch(Controls(**controls), reading)
    return lesson


def go(seconds, steering=0, **more):
    return seconds, {"accelerate": 1, "steering": steering, **more}


def lift(seconds, steering=0):
    return seconds, {"steering": steering}


DRIFT = go(2.2), lift(0.3, 1), go(0.8, 1)


@pytest.mark.parametrize(
    ("kind", "steps"),
    [
        (school.LiftOff, (*DRIFT, go(2), lift(0.3, -1), go(1, -1))),
        (school.Holding, (*DRIFT, go(4.5, 1))),
        (school.CounterSteer, (*DRIFT, go(1.2, -1), lift(0.3, -1), go(0.8, -1), go(1.2, 1))),
        (school.Linking, (*DRIFT, lift(0.3, -1), go(1.2, -1), lift(0.3, 1), go(1.2, 1))),
        (school.Walking, ((0.6, {"strafe": 1}), (0.6, {"strafe": -1}), (1.5, {"jump": 1}), go(4))),
        (school.Hovering, (go(3), go(4, 1))),
    ],
    ids=lambda each: getattr(each, "id", ""),
)
def test_a_lesson_is_passed_by_doing_what_it_says_and_not_by_driving_straight(kind, steps):
    assert attend(kind, *steps).progress >= 1
    assert attend(kind, go(5)).progress < 1


@pytest.mark.parametrize(
    ("steps", "advice"),
    [
        ((go(2), lift(0.3), go(0.5)), "Lift while you steer"),
        ((go(2), go(2, 1)), "That is grip"),
        ((go(2), lift(1.5, 1), go(0.3, 1)), "too long"),
        ((go(0.4), lift(0.3, 1), go(0.3, 1)), "Too slow"),
    ],
)
def test_a_lesson_says_what_went_wrong(steps, advice):
    assert advice in attend(school.LiftOff, *steps).advice


@pytest.mark.parametrize("run_up", [1.5, 2.2, 2.9])
@pytest.mark.parametrize("side", [-1, 1])
def test_the_skid_pad_has_room_for_an_early_or_a_late_first_drift(run_up, side):
    drive = Drive(track=replace(track_named("playground"), spawn=school.Holding.start, parked=(), routes={}))
    steps = go(run_up), go(0.3, side), lift(0.3, side), go(4.5, side)
    readings = [reading for seconds, controls in steps for reading in drive.hold(seconds, **controls)]
    assert {reading.supports[0].surface for reading in readings} == {"tarmac"}
    assert readings[-1].state == "drift"


def test_a_manual_gearbox_is_in_neither_the_medals_nor_a_saved_tune():
    manual, stock = vehicle("coupe", "gearbox.automatic=false"), vehicle("coupe")
    setup = Setup(track_named("playground"), manual, "drift", route_name="main")
    assert event_id(setup, stock) == event_id(replace(setup, vehicle=stock), stock)
    assert finished(drive_targets(setup)) == finished(drive_targets(replace(setup, vehicle=stock))) != ()
    assert "automatic" not in save_tune("mine", stock, manual).read_text()
