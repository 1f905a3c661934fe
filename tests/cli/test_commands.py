import math
import re

import pytest
from PIL import Image

from game.cli.arguments import parse
from game.config.commented import commented_yaml
from game.config.settings import Settings
from game.config.spec import declarations, validate
from game.files.document import read_document
from game.files.paths import DATA
from game.race.modes import MODES
from tests.commands import program, refusal, rows_of, sidestep, write


def test_list_has_the_fixed_ids_and_shows_a_broken_file_with_its_error(home):
    write(home / "vehicles" / "bad.yaml", "mas: 3")
    write(home / "tracks" / "worse.yaml", "main: [")
    listed = sidestep("list", "--json").json
    vehicles, tracks = (
        {each["id"]: each for each in listed[category]} for category in ("vehicles", "tracks")
    )
    assert [vehicles[name]["kind"] for name in ("coupe", "walker", "hover")] == ["car", "walker", "hover"]
    assert "relay" in tracks["glacier"]["modes"] and tracks["flat"]["modes"] == ["free", "tag"]
    assert "Did you mean 'mass'" in vehicles["bad"]["error"] and "broken YAML" in tracks["worse"]["error"]
    assert "BROKEN" in sidestep("list").out


def test_later_settings_win(home, tmp_path):
    write(home / "settings.yaml", "camera: {mode: race, damping: 2, field_of_view: 70}")
    extra = write(tmp_path / "extra.yaml", "Camera:\r\n  Damping: 3\r\n  mode: FIXED\r\n", "utf-16")
    found = sidestep("--settings", extra, "settings", "--json", "--set", "camera.damping=4").json
    keys = ("audio.master", "camera.field_of_view", "camera.mode", "camera.damping")
    assert [found[key]["value"] for key in keys] == [0.8, 70, "fixed", 4]
    sources = [
        str(DATA / "settings.yaml"),
        str(home / "settings.yaml"),
        str(extra),
        "--set 'camera.damping=4'",
    ]
    assert [found[key]["source"] for key in keys] == sources


@pytest.mark.parametrize(
    ("arguments", "module"),
    [
        ("", "play"),
        ("--track docks --mode RACE", "play"),
        ("LIST --json", "listing"),
        ("import-track lap.gpx", "import_track"),
    ],
)
def test_a_command_is_found_in_any_case_and_with_none_the_game_plays(arguments, module):
    assert parse(arguments.split()).module == module


def test_settings_are_taken_in_order_from_both_sides_of_the_command():
    options = parse(["--set", "a=1", "--settings=mine.yaml", "simulate", "--set=a=2"])
    assert (options.module, options.set, options.settings.name) == ("simulate", ["a=1", "a=2"], "mine.yaml")


def test_help_lists_the_commands_and_the_options_of_play(capsys):
    with pytest.raises(SystemExit, match="0"):
        parse(["--help"])
    text = capsys.readouterr().out
    assert "import-track" in text and f"--mode {'|'.join(MODES)}" in text


def test_the_shipped_settings_are_every_default_with_its_comment():
    shipped = read_document(DATA / "settings.yaml")
    assert validate(Settings, [shipped]) == Settings()
    assert all(shipped.holds(tuple(each.key.split("."))) for each in declarations(Settings()))
    assert commented_yaml(Settings()).partition("  bindings:")[0] in (DATA / "settings.yaml").read_text(
        "utf-8"
    )


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("simulat", "Did you mean 'simulate'"),
        ("simulate --secnds 1", "Did you mean '--seconds'"),
        ("simulate --seconds nan", "from 0 to 86400"),
        ("simulate --vehicle cope", "Did you mean 'coupe'"),
        ("simulate --track nowhere.yaml", "no such file"),
        ("simulate --mode rase", "Did you mean 'race'"),
        ("simulate --track docks --mode relay", "docks has no relay"),
        ("simulate --track flat --autopilot", "no road"),
        ("simulate --set camera.mod=race", "Did you mean 'camera.mode'"),
        ("play --set camera.mode=rase", "Did you mean 'race'"),
        ("play --set player.vehicle=tank", "unknown vehicle 'tank'"),
        ("settings --set audio.master=2", "from 0 to 1"),
        ("simulate --set vehicle.mass=-1", "from 15 to 20000 kg"),
        ("simulate --set vehicle.model=gone.glb", "is missing"),
        ("simulate --record .", "is a folder"),
        ("gears walker", "has no gearbox"),
        ("new vehicle ../out --from coupe", "letters, digits"),
        ("new track docks --from pass", "already"),
        ("check cope", "Did you mean 'coupe'"),
        ("replay README.md", "not a Sidestep replay"),
    ],
)
def test_bad_input_gets_one_message(arguments, words):
    assert words in refusal(*arguments.split())


@pytest.mark.slow
def test_telemetry_is_a_script_for_the_same_run_in_another_process(tmp_path):
    telemetry, options = tmp_path / "t.csv", ("simulate", "--mode", "trial", "--json")
    first = sidestep(*options, "--autopilot", "--seconds", 12, "--telemetry", telemetry).json
    again = program(*options, "--script", telemetry).json
    assert (again["ticks"], again["state_hash"]) == (1440, first["state_hash"])
    assert {row["state"] for row in rows_of(telemetry)} >= {"grip", "drift"}


def test_speed_and_height_set_the_start(tmp_path):
    sidestep(
        "simulate",
        "--track",
        "flat",
        "--speed",
        30,
        "--height",
        2,
        "--seconds",
        0.1,
        "--telemetry",
        tmp_path / "t.csv",
    )
    first = rows_of(tmp_path / "t.csv")[0]
    assert (float(first["vy"]), float(first["z"]), first["gear"]) == (30, pytest.approx(2.7), "3")


def test_gears_gives_the_table_advice_that_mends_and_plots(tmp_path):
    table = sidestep("gears", "coupe", "--json", "--plot", tmp_path / "gears.png").json
    assert table["gears"][0] == {
        "ratio": 4,
        "top_speed_kmh": pytest.approx(50, abs=0.1),
        "rpm_after_shift": None,
    }
    assert [round(gear["rpm_after_shift"] / 75, 1) for gear in table["gears"][1:]] == [62.5, 70.0, 65.7, 69.6]
    (advice,) = table["advice"]
    ratio = re.fullmatch(r"4th starts lower than 3rd.*ratio of ([\d.]+) for 4th.*", advice)[1]
    mended = sidestep("gears", "coupe", "--json", "--set", f"vehicle.gearbox.ratios.3={ratio}").json
    assert not any(each.startswith("4th") for each in mended["advice"])
    with Image.open(tmp_path / "gears.png") as image:
        darkest, lightest = image.convert("L").getextrema()
        assert image.format == "PNG" and image.width > 1000 and lightest - darkest > 200


CURVE = [(1000, 150.0), (3000, 240.0), (5000, 280.0), (7500, 215.0)]
KILOWATTS = math.tau / 60_000


def lines(heading, form):
    return heading + "".join(form(rpm, torque) + "\r\n" for rpm, torque in CURVE)


DYNO_FILES = {
    "engine.lut": "0|0\n" + lines("", lambda rpm, nm: f"{rpm}|{nm}"),
    "imperial.csv": lines(
        "Run 3\n\nRPM,Torque (lb-ft),hp\n",
        lambda r, nm: f"{r},{nm / 1.35582:.2f},{nm * r * KILOWATTS / 0.7457:.2f}",
    ),
    "power.tsv": lines("rpm\tPS\n", lambda r, nm: f"{r}\t{nm * r * KILOWATTS / 0.7355:.3f}"),
    "spaced.csv": lines("rpm,Power (K W)\n", lambda r, nm: f"{r},{nm * r * KILOWATTS:.2f}"),
    "german.csv": lines(
        "Drehzahl;Drehmoment\n1/min;Nm\n",
        lambda r, nm: f"{r / 1000:.3f};{nm:.1f}".replace(".0;", ",0;")[:-2] + ",0",
    ),
    "kgm.txt": lines("RPM    TORQUE (kgm)\n", lambda r, nm: f"{r}   {nm / 9.80665:.3f}"),
    "loads.csv": lines("rpm,torque 50% (Nm),torque 100% (Nm)\n", lambda r, nm: f"{r},{nm / 2},{nm}"),
}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", DYNO_FILES)
def test_dyno_files_give_the_same_curve(tmp_path, name, encoding):
    result = sidestep(
        "gears", "coupe", "--json", "--torque", write(tmp_path / name, DYNO_FILES[name], encoding)
    )
    points = [point for point in result.json["torque_curve"] if point[0]]
    assert points == [pytest.approx(point, rel=0.005) for point in CURVE]
    assert "took rpm from" in result.err and "extended" in result.err


def test_dyno_columns_that_disagree_are_named_and_useless_files_refused(tmp_path):
    roller = lines("rpm,torque (Nm),power (kW)\n", lambda r, nm: f"{r},{2.6 * nm},{nm * r * KILOWATTS:.3f}")
    assert "disagree" in sidestep("gears", "coupe", "--torque", write(tmp_path / "a.csv", roller)).err
    for text in ("", "rpm,nm\n1000,200\n", "rpm,nm\nlow,some\nhigh,more\n"):
        assert "b.csv" in refusal("gears", "coupe", "--torque", write(tmp_path / "b.csv", text))


@pytest.mark.parametrize(
    ("category", "source"), [("vehicle", "muscle"), ("vehicle", "runner"), ("track", "playground")]
)
@pytest.mark.slow
def test_a_new_copy_drives_like_its_source(category, source, tmp_path):
    path = sidestep("new", category, "mine", "--from", source).path
    script = write(tmp_path / "go.csv", "t,accelerate,steering\n0,1,0.4\n3,0,0\n")
    hashes = {
        sidestep("simulate", f"--{category}", name, "--script", script, "--json").json["state_hash"]
        for name in (source, "mine")
    }
    assert len(hashes) == 1 and path.read_text("utf-8").count("#") > 40


@pytest.mark.slow
def test_check_measures_a_vehicle_and_warns_of_bad_tunes():
    sheet = sidestep("check", "coupe", "walker").out
    assert re.search(r"Drift angle +3\d°", sheet) and re.search(r"Time to top speed +(1\.9|2\.0)\d s", sheet)
    assert "Warning" not in sheet
    for name, changes, warning in (
        ("walker", "pid.leg.limit=5", "cannot stand"),
        ("walker", "pid.leg.kd=0", "oscillates"),
        ("coupe", "pid.omega.kp=300", "oscillates"),
        ("coupe", "pid.omega.kp=0.3 pid.omega.ki=3", "oscillates in a drift"),
        ("coupe", "drift.angle=70 pid.omega.kp=1 pid.omega.ki=4", "spins"),
    ):
        assert (
            warning in sidestep("check", name, *(f"--set=vehicle.{each}" for each in changes.split())).out
        ), changes


@pytest.mark.slow
def test_check_says_who_can_finish_a_track_and_where_one_fails(tmp_path):
    # With luck a car bounces over a few boulders, so it gets no run-up and five times as many as stop it.
    text = """
main: {loop: false, points: [{at: [200, 0]}, {at: [200, 200]}]}
rough:
  loop: false
  points: [{at: [0, 0]}, {at: [0, 30], rubble: 1}, {at: [0, 150], rubble: 0}, {at: [0, 180]}]
"""
    main, rough = sidestep("check", write(tmp_path / "t.yaml", text)).out.split("The rough route")
    assert main.count("finishes") == 3
    assert re.search(r"walker +finishes", rough) and re.search(
        r"car +fails \d+ m from the start, at \[", rough
    )


def test_check_goes_on_past_a_broken_file(tmp_path):
    result = sidestep("check", write(tmp_path / "s.yaml", "camera:\n  mode: race\n  mode: fixed"), "hover")
    assert result.code == 2 and "line 3" in result.err and "twice" in result.err and "Top speed" in result.out


@pytest.mark.parametrize(
    "text",
    [
        "a: &a [x, x, x, x, x, x, x, x, x]\n"
        + "".join(
            f"{b}: &{b} [{', '.join(['*' + a] * 9)}]\n" for a, b in zip("abcdefgh", "bcdefghi", strict=True)
        ),
        "mass: " + "[" * 100_000,
        "#" * 3_000_000,
        "name: !!python/object/apply:os.getcwd []",
        "model: ../../elsewhere.glb",
        "engine: {torque_curve: ../elsewhere.csv}",
    ],
    ids=["aliases", "nesting", "size", "code", "model", "dyno"],
)
def test_a_shared_file_is_only_data_within_limits(tmp_path, text):
    assert re.search(
        "limit|only data|own folder", refusal("simulate", "--vehicle", write(tmp_path / "v.yaml", text))
    )


def test_a_text_that_is_left_empty_is_unset(tmp_path):
    assert "v: Vehicle, a car" in sidestep("check", write(tmp_path / "v.yaml", "name:\nmass: 900")).out


@pytest.mark.slow
def test_the_autopilot_finds_the_road_from_the_parking_bay():
    (racer,) = sidestep("simulate", "--autopilot", "--seconds", 120, "--json").json["racers"]
    assert racer["finished"] and not racer["resets"]
