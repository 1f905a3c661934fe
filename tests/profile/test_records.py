"""Records, medals and settings: what the player earns and keeps."""

import os
from dataclasses import replace
from pathlib import Path

import pytest

from game import HANDLING
from game.config.blueprint import load_shipped, load_vehicle
from game.config.settings_stack import SettingsStack
from game.config.tunes import save_tune
from game.profile.contest import Contest
from game.profile.event_key import event_id
from game.profile.medals import drive_result
from game.profile.records import Record, Records
from game.race.jobs import run_to_end
from game.race.result import Result, Standing
from game.race.setup import solo
from tests.commands import write
from tests.driving import track_named, vehicle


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
    newer = write(home / "records" / "a" / "2.json", '{"version": 99}')
    write(home / "settings.yaml", "camera: {mode: race}\naudio: {master: 9}")
    stack = SettingsStack(mend=True)
    assert Records(stack.notices).best("a") is None and newer.exists()
    assert stack.settings.camera.mode == "race" and len(list(home.rglob("*.damaged"))) == 2
    *damaged, last = stack.notices
    assert len(damaged) == 2 and all("set aside" in notice for notice in damaged) and "newer Sidestep" in last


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
        return event_id(solo(on, vehicle("coupe", *changes), "trial"), stock)

    assert (
        event().key == "playground.trial.coupe" and event("paint=red", "gearbox.automatic=false") == event()
    )
    own = replace(track, path=Path("playground.yaml"))
    assert len({each.key for each in (event(), event("mass=900"), event("mass=901"), event(on=own))}) == 4
    assert event("mass=900").tuned and not event(on=own).tuned


def test_a_manual_gearbox_is_in_neither_the_medals_nor_a_saved_tune():
    manual, stock = vehicle("coupe", "gearbox.automatic=false"), vehicle("coupe")
    setup = solo(track_named("playground"), manual, "drift", route_name="main")
    assert event_id(setup, stock) == event_id(setup.with_vehicles({0: stock}), stock)
    assert run_to_end(drive_result(setup)) == run_to_end(drive_result(setup.with_vehicles({0: stock}))) != 0
    assert "automatic" not in save_tune("mine", stock, manual).read_text()


def test_a_record_of_the_earlier_handling_stays_and_does_not_block_a_slower_new_one(home):
    old = '{"version": 1, "track": "docks", "mode": "race", "vehicle": "coupe", "time": 50, "medal": "gold"}'
    write(home / "records" / "a" / "old.json", old)
    records = Records([])
    assert records.best("a").is_earlier
    for time in (70, 60, 40):
        records.submit("a", record(time))
        assert (records.best("a").time, records.best("a").is_earlier) == (time, False)
    assert records.best_earlier("a").time == 50 and len(list(home.glob("records/a/*"))) == 2
    assert records.medal("a") == records.medals()["docks", "race"] == "gold"


def test_the_record_of_the_last_handling_is_not_hidden_by_a_faster_and_older_one(home):
    for handling, time in ((1, 50), (2, 55)):
        stored = record(time, version=handling, handling=handling).model_dump_json()
        write(home / "records" / "a" / f"{handling}.json", stored)
    records = Records([])
    assert records.best("a").is_earlier and records.best("a").time == records.best_earlier("a").time == 55


def won(mode, blueprint, track=None, **setup):
    """What the first place in 10 s earns, with no window and no run."""
    setup = solo(track or track_named("playground"), blueprint, mode, level="hard", **setup)
    standing = Standing("Player", True, blueprint.id, "", 1, True, 10.0, (10.0,), (), 0, 0)
    contest = Contest(Records([]), setup, blueprint)
    if contest.targets is None:
        contest.targets = 40, 30, 20
    return contest.finish(Result("playground", mode, (standing,)))


@pytest.mark.parametrize("name", ["mine", "coupe"])
def test_a_home_made_car_wins_no_race_medal_and_none_on_the_medals_screen(home, name):
    write(home / "vehicles" / f"{name}.yaml", "max_force: 40000")
    assert won("race", vehicle(name), opponents=7).medal == "none"
    assert won("trial", vehicle(name)).medal == "gold", "against targets of its own"
    assert Records([]).medals() == {}
    assert won("race", vehicle("hatch"), opponents=7).medal == "gold"
    assert Records([]).medals() == {("playground", "race"): "gold"}


def test_a_home_made_track_wins_no_medal_for_the_shipped_one_of_its_name():
    own = replace(track_named("playground"), path=Path("playground.yaml"))
    assert won("race", vehicle("coupe"), own, opponents=7).medal == "gold" and Records([]).medals() == {}


def test_cheaper_rivals_give_no_record():
    assert won("race", vehicle("coupe"), opponents=7, rival_interval=2).medal == "none"
    assert Records([]).medals() == {}


def test_a_vehicle_of_the_players_own_never_shares_an_event_with_the_shipped_one(tmp_path):
    (file := tmp_path / "coupe.yaml").write_text("kind: car\nmedals: {bronze: 5, silver: 4.9, gold: 4.8}\n")
    cars = load_vehicle(str(file)), load_vehicle("coupe")
    own, shipped = (event_id(solo(track_named("playground"), car, "trial"), car).key for car in cars)
    assert own != shipped == "playground.trial.coupe"


@pytest.mark.parametrize("event", ["playground.trial.shard", "playground.race.shard.2laps.7hard"])
def test_a_plain_car_of_the_players_own_keeps_its_records_when_its_id_comes_to_be_shipped(home, event):
    own, (_, mode, *more) = (
        load_vehicle(str(write(home / "vehicles" / "shard.yaml", "name: Mine"))),
        event.split("."),
    )
    old = Record(
        track="playground", mode=mode, vehicle="shard", time=50, medal="gold", handling=2, listed=False
    )
    write(home / "records" / event / "old.json", old.model_dump_json())
    terms = {"laps": 2, "opponents": 7, "level": "hard"} if len(more) > 1 else {}
    mine, theirs = (
        event_id(solo(track_named("playground"), car, mode, **terms), car).key
        for car in (own, load_shipped("shard"))
    )
    records = Records([])
    assert theirs == event and (records.best(theirs), records.medal(theirs)) == (None, "none")
    assert records.of("playground", mode) == [(mine, old)]
    records.submit(mine, old.model_copy(update={"time": 60, "handling": HANDLING}))
    assert (records.best(mine).time, records.best_earlier(mine), records.best(theirs)) == (60, old, None)


def test_a_plain_cars_tuned_event_keeps_its_key_when_its_id_comes_to_be_shipped(home):
    def key(name):
        stock = load_vehicle(str(write(home / "vehicles" / f"{name}.yaml", "name: Mine")))
        return event_id(solo(track_named("playground"), vehicle(name, "mass=900"), "trial"), stock).key

    assert key("shard") == key("mine").replace("mine", "shard")
