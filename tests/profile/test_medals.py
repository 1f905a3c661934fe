"""The medals' targets: where they come from, when they are driven again, and how scripts read them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.config.blueprint import load_shipped
from game.profile import medals
from game.profile.event_key import event_id
from game.profile.medals import (
    MEDALS,
    drive_result,
    known_targets,
    medal_against,
    medal_for_place,
    remember_result,
    shipped_results,
    targets_from,
)
from game.race.jobs import run_to_end
from game.race.setup import solo
from game.track import Plan
from tests.commands import refusal, sidestep, write
from tests.driving import track_named, vehicle

SPRINT = "main: {loop: false, points: [{at: [0, 0]}, {at: [0, 160]}]}\n"


def event(mode, blueprint=None, road="playground", **more):
    return solo(Plan(road).outline(False), blueprint or vehicle("coupe"), mode, **more)


@pytest.mark.parametrize(("place", "name"), [("playground", "coupe"), ("docks", "muscle")])
def test_the_shipped_results_are_what_the_ai_drives_today(place, name):
    setup = solo(track_named(place), vehicle(name), "trial")
    shipped = shipped_results()[event_id(setup, setup.vehicle).key]
    assert run_to_end(drive_result(setup)) == pytest.approx(shipped, rel=0.005), "run tools/set_medals.py"


def test_no_cars_drift_medals_come_from_a_run_that_a_crash_spoiled():
    cars = "coupe", "hatch", "muscle", "rally"
    for place in ("docks", "pass", "canyon", "city", "glacier", "archipelago", "playground"):
        scores = [shipped_results()[f"{place}{way}.drift.{car}"] for way in ("", ".reverse") for car in cars]
        assert min(scores) > max(scores) / 2.5, place


def test_targets_follow_from_the_ais_result_and_the_vehicles_file(home):
    write(home / "vehicles" / "plain.yaml", "mass: 1400")
    write(home / "vehicles" / "strict.yaml", "medals: {gold: 1.05, drift_bronze: 0.4}")
    plain, strict = vehicle("plain"), vehicle("strict")
    assert targets_from(50, event("trial", plain, "docks")) == (67.5, 56.5, 53.3, 50.5)
    assert targets_from(50, event("trial", strict, "docks")) == (67.5, 56.5, 52.5, 50.5)
    assert targets_from(20000, event("drift", plain, "docks")) == (6000, 12000, 16000, 19800)
    assert targets_from(20000, event("drift", strict, "docks")) == (8000, 12000, 16000, 19800)
    assert targets_from(50, event("trial", plain, "bigtop")) == (67.5, 54.3, 53.0, 50.5)
    assert targets_from(50, event("trial", strict, "bigtop")) == (67.5, 54.3, 52.5, 50.5)
    assert targets_from(20000, event("drift", strict, "bigtop")) == (8000, 17000, 18400, 19800)
    assert targets_from(0, event("trial")) == targets_from(50, event("drift")) == ()


def test_the_ais_own_result_wins_master_and_each_target_wins_its_medal():
    trial, drift = event("trial"), event("drift")

    @given(st.floats(5, 3000), st.integers(2000, 10**6))
    def check(time, score):
        for setup, result, worse in ((trial, time, 0.01), (drift, score, -1)):
            targets = targets_from(result, setup)
            assert medal_against(targets, setup.mode, result) == "master"
            assert tuple(medal_against(targets, setup.mode, each) for each in targets) == MEDALS[1:]
            assert tuple(medal_against(targets, setup.mode, each + worse) for each in targets) == MEDALS[:-1]

    check()


@pytest.mark.parametrize(
    ("section", "cause"),
    [
        ("{silver: 1.5}", "medals: bronze, silver and gold are 1.35, 1.5 and 1.065, but each should be less"),
        ("{gold: 1.01}", "medals.gold is '1.01', but should be a number from 1.02"),
        ("{drift_gold: 0.5}", "are 0.3, 0.6 and 0.5, but each should be more than the last"),
        ("{drift_gold: 1}", "medals.drift_gold is '1', but should be a number from 0.01 to 0.98"),
    ],
)
def test_medals_out_of_order_or_as_hard_as_master_are_refused(home, section, cause):
    path = write(home / "vehicles" / "mine.yaml", f"mass: 1400\nmedals: {section}")
    message = refusal("simulate", "--vehicle", path)
    assert "mine.yaml, line 2" in message and cause in message


def test_a_result_is_not_remembered_across_a_change_of_the_ai_or_the_handling(home, monkeypatch):
    def own(text):
        write(home / "vehicles" / "mine.yaml", f"mass: 1400\n{text}")
        setup = event("trial", vehicle("mine"), "docks")
        return event_id(setup, setup.vehicle).key, setup

    key, setup = own("")
    assert known_targets(key, setup) is None
    remember_result(key, setup, 50)
    assert known_targets(*own("paint: red\nmedals: {bronze: 2}")) == (100, 56.5, 53.3, 50.5)
    same_key, other_pilot = own("pilot: {margin: 2.21}")
    assert same_key == key and known_targets(key, other_pilot) is None
    for name, value in (("HANDLING", 99), ("VERSION", "9.9"), ("shipped_results", lambda: {"a": 1.0})):
        with monkeypatch.context() as patch:
            patch.setattr(medals, name, value)
            assert known_targets(key, setup) is None, name
    assert known_targets(key, setup)


def test_easier_medals_for_a_shipped_vehicle_are_a_tune():
    assert event_id(event("trial", vehicle("coupe", "medals.bronze=4")), load_shipped("coupe")).tuned


@pytest.mark.parametrize(
    ("level", "won"),
    [("easy", ["bronze", "none"]), ("hard", ["gold", "silver"]), ("expert", ["master", "gold"])],
)
def test_a_race_medal_follows_the_level_and_the_place(level, won):
    setup = event("race", opponents=7, level=level)
    assert [medal_for_place(setup, place) for place in (1, 3, 4)] == [*won, "none"]
    assert medal_for_place(setup.revised(opponents=1), 1) == "none"


@pytest.mark.slow
def test_simulate_gives_the_targets_of_a_trial_and_null_where_there_are_none(home):
    track = write(home / "tracks" / "sprint.yaml", SPRINT)

    def simulated(*options):
        return sidestep("simulate", "--track", track, "--json", *options).json

    lap = simulated("--mode", "trial", "--autopilot")
    targets, (time,) = lap["targets"], lap["racers"][0]["lap_times"]
    assert list(targets) == ["bronze", "silver", "gold", "master"]
    assert time < targets["master"] < 1.01 * time + 0.1 < targets["gold"]
    brief = "--seconds", 0.1
    assert simulated("--mode", "trial", "--set", "vehicle.max_force=30000", *brief)["targets"] == targets
    assert simulated("--mode", "trial", "--opponents", 1, *brief)["targets"] is None
    assert "targets" not in simulated("--mode", "race", "--opponents", 1, *brief)


def test_simulate_gives_the_shipped_targets_of_a_drift_run():
    result = sidestep("simulate", "--track", "playground", "--mode", "drift", "--seconds", 0.1, "--json").json
    points = shipped_results()["playground.drift.coupe"]
    assert 0.98 * points < result["targets"]["master"] <= 0.99 * points
