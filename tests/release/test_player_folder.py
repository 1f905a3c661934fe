"""Everything in a folder that a release wrote opens, with the values that the release read from it."""

import pytest

from game.config.tunes import read_tune
from game.files.document import from_leaves, leaves
from game.files.paths import MODELS
from game.profile.records import Record, Records
from game.replay.replay_file import read_replay
from tests.commands import sidestep
from tests.release.folder_values import (
    draft_values,
    earned_values,
    event_values,
    replay_values,
    track_values,
    tune_values,
    vehicle_values,
)
from tests.release.stored import HERE, assert_kept, contents, each_stored

from_0_1_0 = pytest.mark.parametrize("release", ["0.1.0"])
from_0_2_0 = pytest.mark.parametrize("release", ["0.2.0"])


def assert_replay_kept(released, replay):
    assert_kept(released, replay_values(replay, [int(tick) for tick in released["frames"]]))


def test_the_folder_is_byte_for_byte_what_the_release_wrote(release, released):
    assert contents(HERE / f"player-{release}") == released["files"]


def test_the_saved_settings_apply(player, released):
    result = sidestep("settings", "--json")
    own = {
        key: each["value"]
        for key, each in result.json.items()
        if each["source"] == str(player / "settings.yaml")
    }
    assert own == released["settings"]
    assert result.err == ""


def test_no_default_takes_a_key_or_button_that_the_player_has_bound(player, released):
    bindings = {
        key: each["value"]
        for key, each in sidestep("settings", "--json").json.items()
        if key.startswith("controls.bindings.")
    }
    for key in bindings.keys() & released["settings"].keys():
        device = key.rpartition(".")[2]
        for name in released["settings"][key]:
            assert [other for other in bindings if other.endswith(device) and name in bindings[other]] == [
                key
            ]
    assert "axis2 1..-1" in bindings["controls.bindings.accelerate.pad"]


def test_own_vehicles_and_tracks_are_listed(player, released):
    result = sidestep("list", "--json")
    listed = {kind: {each["id"]: each for each in result.json[kind]} for kind in released["listed"]}
    assert_kept(released["listed"], listed)
    assert result.err == ""


@pytest.mark.parametrize(("release", "name"), each_stored("player", "vehicles"))
def test_an_own_vehicle_keeps_every_value(player, released, name):
    assert_kept(released["vehicles"][name], vehicle_values(name))


@pytest.mark.parametrize(("release", "name"), each_stored("player", "tracks"))
def test_an_own_track_keeps_every_value_and_its_length(player, released, name):
    assert_kept(released["tracks"][name], track_values(name))


@pytest.mark.parametrize(("release", "path"), each_stored("player", "tunes"))
def test_a_tune_keeps_its_changes(player, released, path):
    # The release wrote down whole sections. What the tune does not set is the vehicle's, and may change.
    stored, own = released["tunes"][path], dict(leaves(read_tune(player / path)[1].data))
    values = from_leaves((key, value) for key, value in leaves(stored["values"]) if key in own)
    assert len(list(leaves(values))) == len(own)
    assert_kept(stored | {"values": values}, tune_values(player / path))


@pytest.mark.parametrize(("release", "event"), each_stored("player", "events"))
def test_an_event_has_the_key_that_its_record_is_stored_under(player, event):
    assert event_values(player, **event["setup"]) == event["id"]


@pytest.mark.parametrize(("release", "key"), each_stored("player", "records"))
def test_a_record_keeps_its_result_and_its_ghost(player, released, key):
    notices, record = [], released["records"][key]
    records = Records(notices)
    best, ghost = records.best(key), records.ghost(key)
    assert notices == []
    assert_kept(record["best"], {name: getattr(best, name) for name in record["best"]})
    if record["ghost"]:
        assert_replay_kept(record["ghost"], ghost)
    else:
        assert ghost is None


def test_medals_and_lessons_stay_won(player, released):
    notices = []
    assert Records(notices).medals() == {(track, mode): medal for track, mode, medal in released["medals"]}
    assert notices == []


def test_a_new_result_with_no_medal_takes_no_medal_record_or_ghost_away(player, released):
    records, files = Records([]), contents(player / "records")
    for key in released["records"]:
        old, medal = records.best(key), records.medal(key)
        assert old.is_earlier
        records.submit(key, Record(track=old.track, mode=old.mode, vehicle=old.vehicle, time=old.time + 9))
        assert (records.medal(key), records.best_earlier(key)) == (medal, old)
    assert files.items() <= contents(player / "records").items()


@pytest.mark.parametrize(("release", "path"), each_stored("player", "replays"))
def test_a_replay_keeps_its_header_controls_and_poses(player, released, path):
    assert_replay_kept(released["replays"][path], read_replay(player / path))


def test_verifying_an_old_replay_says_that_the_handling_has_changed(player, released, release):
    for path in released["replays"]:
        result = sidestep("replay", player / path, "--verify")
        assert (result.code, result.out) == (1, "")
        assert f"cannot be verified here, because it is from Sidestep {release}" in result.err


@pytest.mark.parametrize(
    ("vehicle", "track", "mode"),
    [
        ("barge", "crossing", "relay"),
        ("spider", "lakeside", "trial"),
        ("skiff", "oval", "trial"),
        ("kaefer", "oval", "drift"),
    ],
)
@from_0_1_0
@pytest.mark.slow
def test_an_own_vehicle_finishes_an_own_track(player, vehicle, track, mode):
    event = ("--vehicle", vehicle, "--track", track, "--mode", mode, "--opponents", 0)
    (racer,) = sidestep("simulate", *event, "--autopilot", "--seconds", 90, "--json").json["racers"]
    assert (racer["vehicle"], racer["finished"]) == (vehicle, True)


@from_0_2_0
def test_the_tour_its_rewards_challenges_lessons_and_daily_roads_stay_earned(player, released):
    assert_kept(released["earned"], earned_values())


@from_0_2_0
def test_a_slower_try_does_not_hide_the_best_in_a_challenge(player, released):
    records = Records([])
    for folder in player.glob("records/challenge.*"):
        old = records.best(folder.name)
        records.submit(
            folder.name, Record(track=old.track, mode=old.mode, vehicle=old.vehicle, time=old.time + 9)
        )
    assert_kept(released["earned"]["challenges"], earned_values()["challenges"])


@from_0_2_0
def test_unsaved_work_comes_back_and_undo_leads_to_what_was_saved(player, released):
    assert_kept(released["drafts"], draft_values())


@from_0_2_0
def test_the_players_own_files_pass_the_check(player):
    result = sidestep("check", "club", player / "settings.yaml")
    assert (result.code, result.err) == (0, "")
    assert "club.sprint-trial" in result.out


@from_0_2_0
def test_a_ghost_of_a_shipped_track_still_belongs_to_it(player):
    (ghost,) = player.glob("records/playground.trial.coupe/*.replay")
    assert read_replay(ghost).installed_plan().path == MODELS / "tracks" / "playground.yaml"
