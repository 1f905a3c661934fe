import csv
import random

import pytest

from game.files.errors import InputError
from game.physics.controls import PRESSES, Controls
from game.replay.script import read_script

CLEAN = "t,accelerate,steering\n0,1,0\n1.5,0.25,-0.5\n3,0,1\n"


@pytest.fixture
def script(tmp_path):
    def read(text, encoding="utf-8"):
        path = tmp_path / "drive.csv"
        path.write_bytes(text.encode(encoding))
        return read_script(path)

    return read


def test_a_row_holds_until_the_next(script):
    drive = script("t,accelerate,steering\n0.5,1,0\n1.5,0.25,-0.5\n")
    assert drive.controls_at(59) == Controls()
    assert drive.controls_at(60) == drive.controls_at(179) == Controls(accelerate=1)
    assert drive.controls_at(180) == drive.controls_at(10**6) == Controls(accelerate=0.25, steering=-0.5)
    assert drive.duration == 1.5


@pytest.mark.parametrize("time", [repr, "{:.3f}".format, "{:.6f}".format])
def test_telemetry_gives_back_its_controls_bit_for_bit(tmp_path, time):
    chance = random.Random(1)
    pressed = [
        Controls(chance.random(), chance.random() ** 30, steering=chance.uniform(-1, 1), reset=tick % 2)
        for tick in range(5000)
    ]
    path = tmp_path / "telemetry.csv"
    with path.open("w", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(["t", *PRESSES, "vehicle", "x", "yaw_rate", "state", "gear", "camera_heading"])
        for tick, controls in enumerate(pressed):
            rows.writerow([time(tick / 120), *controls[:-1], "on_foot", 1e6, -40.5, "grip", -1, ""])
    drive = read_script(path)
    assert [drive.controls_at(tick) for tick in range(len(pressed))] == pressed
    assert drive.duration == len(pressed) / 120


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (CLEAN, "utf-8-sig"),
        (CLEAN.replace("\n", "\r\n").replace(",", "\t"), "utf-16"),
        (CLEAN.replace("\n", "\r"), "utf-16-be"),
        ("Übung 1\n\nT;Accelerate;STEERING\n0;1;0\n1,5;0,25;-0,5\n3;0;1\n", "cp1252"),
        ('t,accelerate,steering\n0,1,0\n"1,5","0,25","-0,5"\n3,0,1\n', "utf-8"),
        ("t (s), steering, accelerate, note\n0, 0, 100%, go\n1.5, −0.5, 25%, left\n3, 1, 0%,\n", "utf-8"),
        (",t,accelerate,steering\n0,0,TRUE,0\n1,1.5,0.25,-0.5\n2,3,false,1\n", "utf-8"),
        ("# a slalom\nt accelerate steering\n0 1 0\n# left\n1.5 .25 -.5\n3 0 +1", "utf-8"),
    ],
)
def test_reads_alike_however_it_was_saved(script, text, encoding):
    clean, saved = script(CLEAN), script(text, encoding)
    assert saved.ticks == clean.ticks
    assert saved.rows.tolist() == clean.rows.tolist()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "is empty"),
        ("t,accelerate\n", "no rows"),
        ("0,1\n1,0\n", "no headings"),
        ("accelerate,brake\n1,0\n", "no column 't'"),
        ("t,acelerate\n0,1\n", "line 1: unknown column 'acelerate'. Did you mean 'accelerate'"),
        ("t,throttle\n0,1\n", "Did you mean 'accelerate'"),
        ("t,brake,Brake\n0,1,0\n", "'brake' is given twice"),
        ("t,steering\n0,0\n1,1.5\n", "line 3: steering is '1.5', but should be from -1 to 1"),
        ("t,brake\n0,-1\n", "from 0 to 1"),
        ("t,brake\n0,1\n2,0\n1,1\n", "line 4: t runs backwards, from 2 to 1"),
        ("t,brake\n0,1\n1,hard\n", "line 3: column 'brake' holds 'hard'"),
        ("t,brake\n0,1\n1,nan\n", "line 3"),
        ("t,brake,jump\n0,1,0\n1,,1\n", "line 3: brake is empty"),
        ("t (ms),brake\n0,1\n500,0\n", "should be in seconds"),
        ("t,brake\n0,1\n1e9,0\n", "from 0 to 86400"),
    ],
)
def test_a_bad_script_is_refused_with_its_place_and_cause(script, text, message):
    with pytest.raises(InputError, match=r"drive\.csv") as refusal:
        script(text)
    assert message in str(refusal.value)


@pytest.mark.parametrize("cell", ["#DIV/0!", "#REF!", "#NAME?"])
def test_a_spreadsheet_error_is_not_a_comment(tmp_path, cell):
    for text in (f"t,brake\n{cell},1\n2,0\n3,1\n", f"t,brake\n0,1\n{cell},0\n3,1\n"):
        (tmp_path / "s.csv").write_text(text)
        with pytest.raises(InputError, match="should hold a number"):
            read_script(tmp_path / "s.csv")
