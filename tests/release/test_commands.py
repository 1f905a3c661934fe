"""A script that was written against a release's commands still runs, and can read what they print."""

import json
import math
import wave

import pytest
import yaml

from tests.commands import rows_of, sidestep, write
from tests.release.interface_values import help_of, json_shapes, options_of, telemetry_columns
from tests.release.stored import assert_kept, each_stored, stored


@pytest.fixture
def released(release):
    return stored("commands", release)


@pytest.mark.parametrize(("release", "command"), each_stored("commands", "options"))
def test_a_command_offers_its_released_options_and_their_values(released, command):
    assert command in help_of()
    present = options_of(command)
    for option, values in released["options"][command].items():
        assert option in present
        assert set(values) <= set(present[option]), option


def test_json_keeps_its_keys_and_their_types(released):
    """The keys of `settings --json` are the settings' keys and the names of the actions that can be bound."""
    assert_kept(released["json"], json_shapes())


def test_new_telemetry_columns_go_last(released, tmp_path):
    columns = released["telemetry"]["simulate"]
    assert telemetry_columns(tmp_path)[: len(columns)] == columns


def test_the_shipped_vehicles_and_tracks_keep_their_ids_kinds_and_modes(released):
    listed = sidestep("list", "--json").json
    assert_kept(released["vehicles"], {each["id"]: each["kind"] for each in listed["vehicles"]})
    modes = {each["id"]: set(each["modes"]) for each in listed["tracks"]}
    assert [
        track for track, had in released["tracks"].items() if not set(had) <= modes.get(track, set())
    ] == []


def test_every_released_theme_and_landmark_can_be_named(released, home):
    road = {"loop": False, "points": [{"at": [0, 0]}, {"at": [0, 200]}]}
    landmarks = [{"name": name, "at": [200, 0]} for name in released["landmarks"]]
    for theme in released["themes"]:
        track = {"theme": theme, "main": road, "landmarks": landmarks}
        write(home / "tracks" / f"own-{theme}.yaml", json.dumps(track))
    own = [each for each in sidestep("list", "--json").json["tracks"] if each["id"].startswith("own-")]
    assert [each.get("error") for each in own] == [None] * len(released["themes"])


@pytest.mark.parametrize("device", ["keys", "pad"])
def test_every_released_name_of_a_key_button_or_axis_can_be_bound(released, device, tmp_path):
    names, actions = released["binding_names"][device], released["actions"]
    for start in range(0, len(names), len(actions)):
        bound = dict(zip(actions, names[start:], strict=False))
        bindings = {action: {device: [name]} for action, name in bound.items()}
        file = write(tmp_path / "bound.yaml", json.dumps({"controls": {"bindings": bindings}}))
        found = sidestep("settings", "--json", "--settings", file).json
        assert {
            action: found[f"controls.bindings.{action}.{device}"]["value"][0] for action in bound
        } == bound


def test_simulate_obeys_the_options_of_a_race_and_its_replay_verifies(tmp_path):
    replay = tmp_path / "race.replay"
    race = (
        "--track playground --reverse --route main --mode race --laps 3 --opponents 2 --level hard --seed 5"
    )
    words = f"--set vehicle.mass=1300 simulate {race} --vehicle hatch --autopilot --seconds 0.5 --json"
    result = sidestep(*words.split(), "--record", replay).json
    assert (result["ticks"], len(result["racers"]), result["racers"][0]["vehicle"]) == (60, 3, "hatch")
    verified = sidestep("replay", replay, "--verify")
    assert verified.code == 0 and result["state_hash"] in verified.out


def test_simulate_obeys_a_script_from_a_rolling_start(tmp_path):
    script = write(tmp_path / "script.csv", "t,accelerate,steering\n0,1,0\n1,1,1\n2,0,0\n")
    start = ("--track", "flat", "--speed", 10, "--height", 1)
    assert sidestep("simulate", *start, "--script", script, "--telemetry", tmp_path / "out.csv").code == 0
    first, *_, last = rows = rows_of(tmp_path / "out.csv")
    assert (len(rows), first["vehicle"], float(last["steering"])) == (240, "coupe", 1)
    assert float(first["vy"]) == pytest.approx(10, abs=0.1)
    assert float(first["z"]) - float(last["z"]) == pytest.approx(1, abs=0.25)
    assert float(last["heading"]) < -10 < 0 < float(last["x"]), "steering is positive to the right"


def test_gears_and_sound_take_their_files(tmp_path):
    dyno = write(tmp_path / "dyno.csv", "rpm,Nm\n500,200\n4000,321\n9500,250\n")
    assert [4000, 321] in sidestep("gears", "coupe", "--torque", dyno, "--json").json["torque_curve"]
    assert sidestep("sound", "coupe", "--out", tmp_path / "e.wav", "--rpm", 3000, "--load", 0.5).code == 0
    with wave.open(str(tmp_path / "e.wav")) as sound:
        assert any(sound.readframes(sound.getframerate()))


def test_new_and_import_track_print_their_files_last_and_check_takes_a_file(home, tmp_path):
    angles = [step * math.tau / 60 for step in range(60)]
    circle = "x,y\n" + "".join(f"{80 * math.cos(angle):.2f},{80 * math.sin(angle):.2f}\n" for angle in angles)
    imported = sidestep("import-track", write(tmp_path / "circle.csv", circle), "--name", "ring")
    assert imported.path == home / "tracks" / "ring.yaml"
    assert sidestep("new", "track", "copy", "--from", "ring").path == home / "tracks" / "copy.yaml"
    assert (
        sidestep("new", "vehicle", "mine", "--from", "dart").path == home / "vehicles" / "mine" / "mine.yaml"
    )
    assert sidestep("check", write(tmp_path / "good.yaml", "camera: {mode: race}")).code == 0
    assert sidestep("check", write(tmp_path / "bad.yaml", "camera: {mode: rase}")).code == 2


def test_a_generated_track_is_the_road_that_its_seed_gave(home):
    for seed, released in stored("commands", "0.2.0")["seeds"].items():
        made = sidestep("new", "track", f"seed-{seed}", "--seed", seed).path
        assert_kept(released, yaml.safe_load(made.read_text("utf-8"))["main"])


def test_the_shipped_cups_and_events_keep_their_ids():
    present = {event["id"] for cup in sidestep("tour", "--json").json["cups"] for event in cup["events"]}
    assert set(stored("commands", "0.2.0")["events"]) <= present
