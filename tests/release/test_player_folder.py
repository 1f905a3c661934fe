"""Everything in a folder that 0.1.0 wrote opens, with the values that 0.1.0 read from it."""

import pytest

from game.profile.records import Records
from game.replay.replay_file import read_replay
from tests.commands import sidestep
from tests.release.folder_values import event_values, replay_values, track_values, tune_values, vehicle_values
from tests.release.stored import PLAYER_FOLDER, assert_kept, contents, stored

RELEASED = stored("player")


def assert_replay_kept(released, replay):
    assert_kept(released, replay_values(replay, [int(tick) for tick in released["frames"]]))


def test_the_folder_is_byte_for_byte_what_the_release_wrote():
    assert contents(PLAYER_FOLDER) == RELEASED["files"]


def test_the_saved_settings_apply(player):
    result = sidestep("settings", "--json")
    own = {
        key: each["value"]
        for key, each in result.json.items()
        if each["source"] == str(player / "settings.yaml")
    }
    assert own == RELEASED["settings"]
    assert result.err == ""


def test_no_default_takes_a_key_or_button_that_the_player_has_bound(player):
    bindings = {
        key: each["value"]
        for key, each in sidestep("settings", "--json").json.items()
        if key.startswith("controls.bindings.")
    }
    for key in bindings.keys() & RELEASED["settings"].keys():
        device = key.rpartition(".")[2]
        for name in RELEASED["settings"][key]:
            assert [other for other in bindings if other.endswith(device) and name in bindings[other]] == [
                key
            ]
    assert "axis2 1..-1" in bindings["controls.bindings.accelerate.pad"]


def test_own_vehicles_and_tracks_are_listed(player):
    result = sidestep("list", "--json")
    listed = {kind: {each["id"]: each for each in result.json[kind]} for kind in RELEASED["listed"]}
    assert_kept(RELEASED["listed"], listed)
    assert result.err == ""


@pytest.mark.parametrize("name", RELEASED["vehicles"])
def test_an_own_vehicle_keeps_every_value(player, name):
    assert_kept(RELEASED["vehicles"][name], vehicle_values(name))


@pytest.mark.parametrize("name", RELEASED["tracks"])
def test_an_own_track_keeps_every_value_and_its_length(player, name):
    assert_kept(RELEASED["tracks"][name], track_values(name))


@pytest.mark.parametrize("path", RELEASED["tunes"])
def test_a_tune_keeps_its_changes(player, path):
    assert_kept(RELEASED["tunes"][path], tune_values(player / path))


@pytest.mark.parametrize("event", RELEASED["events"], ids=lambda event: event["id"]["key"])
def test_an_event_has_the_key_that_its_record_is_stored_under(player, event):
    assert event_values(player, **event["setup"]) == event["id"]


@pytest.mark.parametrize("key", RELEASED["records"])
def test_a_record_keeps_its_result_and_its_ghost(player, key):
    notices, released = [], RELEASED["records"][key]
    records = Records(notices)
    best, ghost = records.best(key), records.ghost(key)
    assert notices == []
    assert_kept(released["best"], {name: getattr(best, name) for name in released["best"]})
    if released["ghost"]:
        assert_replay_kept(released["ghost"], ghost)
    else:
        assert ghost is None


def test_medals_and_lessons_stay_won(player):
    notices = []
    assert Records(notices).medals() == {(track, mode): medal for track, mode, medal in RELEASED["medals"]}
    assert notices == []


@pytest.mark.parametrize("path", RELEASED["replays"])
def test_a_replay_keeps_its_header_controls_and_poses(player, path):
    assert_replay_kept(RELEASED["replays"][path], read_replay(player / path))


def test_verifying_a_replay_with_a_retune_and_a_rewind_gives_a_verdict(player):
    """The physics may have changed since, so either verdict is right. Refusing the file is not."""
    (path,) = player.glob("replays/recent/*-free-*.replay")
    result = sidestep("replay", path, "--verify")
    assert result.code in (0, 1), result.err


@pytest.mark.parametrize(
    ("vehicle", "track", "mode"),
    [
        ("barge", "crossing", "relay"),
        ("spider", "lakeside", "trial"),
        ("skiff", "oval", "trial"),
        ("kaefer", "oval", "drift"),
    ],
)
@pytest.mark.slow
def test_an_own_vehicle_finishes_an_own_track(player, vehicle, track, mode):
    event = ("--vehicle", vehicle, "--track", track, "--mode", mode, "--opponents", 0)
    (racer,) = sidestep("simulate", *event, "--autopilot", "--seconds", 90, "--json").json["racers"]
    assert (racer["vehicle"], racer["finished"]) == (vehicle, True)
