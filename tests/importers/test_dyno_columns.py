"""Which columns and units of a dyno file are taken, and how a player names them."""

import math
import shlex

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.config.blueprint import load_vehicle
from game.files.errors import InputError
from game.importers.dyno_columns import NamedColumns
from game.importers.torque_file import read_torque
from tests.commands import refusal, sidestep, write

CURVE = [(2000, 120.0), (3000, 140.0), (4500, 160.0), (6000, 145.0)]
RIGHT = [pytest.approx(point, rel=0.002) for point in CURVE]
GEARING, AT_THE_WHEELS = 2.6, 0.87
COLUMNS = {
    "seconds": lambda rpm, nm: rpm / 600,
    "ms": lambda rpm, nm: rpm * 1.6,
    "rpm": lambda rpm, nm: rpm,
    "krpm": lambda rpm, nm: rpm / 1000,
    "hundreds": lambda rpm, nm: rpm / 100,
    "roller": lambda rpm, nm: rpm / GEARING,
    "nm": lambda rpm, nm: nm,
    "kgm": lambda rpm, nm: nm / 9.80665,
    "roller-kgm": lambda rpm, nm: nm / 9.80665 * GEARING * AT_THE_WHEELS,
    "w": lambda rpm, nm: nm * rpm * math.tau / 60,
    "ps": lambda rpm, nm: nm * rpm / 7023.5,
    "wheel-ps": lambda rpm, nm: nm * rpm / 7023.5 * AT_THE_WHEELS,
    "lost-ps": lambda rpm, nm: nm * rpm / 7023.5 * (1 - AT_THE_WHEELS),
    "air": lambda rpm, nm: 1013,
}


def export(heading, columns, separator=","):
    rows = (
        separator.join(f"{COLUMNS[name](*point):<12.4f}" for name in columns.split()) for point in CURVE[::-1]
    )
    return "\n".join([heading, *rows]) + "\n"


def roller(slip):
    names = ["TIEMPO", "RPM_ROD", "RPM_VEH", "TORQUE", "POT_RUEDA", "POT_PER", "POT_CIGUE"]
    heading = "\n".join("".join(f"{cell:14}" for cell in row) for row in (names, [""] * slip + ["Kgm", "Cv"]))
    columns = "seconds roller rpm roller-kgm wheel-ps lost-ps ps"
    return export(f"Prueba        7\nPresion       757.5\n\n{heading}", columns, "  ")


FILES = {
    "slipped-left": roller(1),
    "slipped-far-left": roller(0),
    "slipped-right": roller(4),
    "slipped-in-csv": export("Time,Engine Speed,Torque\nrpm,kgm,", "seconds rpm kgm"),
    "slipped-to-a-stranger": export("RPM,Torque,Baro\n,,kgm", "rpm kgm air"),
    "time-first": export("Zeit,n,Drehmoment (Nm)", "ms rpm nm"),
    "stamps": export("RPM time (ms),RPM,Torque time (ms),Torque (Nm)", "ms rpm ms nm"),
    "roller-first": export("Roller RPM,Engine RPM,Wheel power (PS),Power (PS)", "roller rpm wheel-ps ps"),
    "by-values": export("Aika,Paine,Kierrokset,Nm", "seconds air rpm nm"),
    "hundreds": export("RPM x100,Nm", "hundreds nm"),
    "thousands": export("", "krpm nm"),
    "rpm-second": export("", "nm rpm"),
}


@pytest.mark.parametrize("form", FILES)
def test_names_and_values_give_the_engines_curve(tmp_path, form):
    dyno = read_torque(write(tmp_path / "run.ine", FILES[form]))
    assert dyno.points == RIGHT
    assert any("wrong columns" in notice for notice in dyno.notices) == form.startswith("slipped")


@given(st.permutations(["Time (s)", "Drum rpm", "rpm", "Torque (kgm)", "Loss (PS)", "Power (PS)"]))
def test_the_order_of_the_columns_does_not_matter(tmp_path_factory, names):
    holds = {"Ti": "seconds", "Dr": "roller", "rp": "rpm", "To": "roller-kgm", "Lo": "lost-ps", "Po": "ps"}
    text = export(",".join(names), " ".join(holds[name[:2]] for name in names))
    assert read_torque(write(tmp_path_factory.mktemp("dyno") / "run.csv", text)).points == RIGHT


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (export("Tiempo,Nm", "seconds nm"), "no column of the engine's rpm"),
        (export("t (ms),Nm", "ms nm"), "no column of the engine's rpm"),
        (export("Aika,Nm", "seconds nm"), "no column of the engine's rpm"),
        ("0,100\n1,120\n2,140\n", "no column of the engine's rpm"),
        (export("Roller rpm,Nm", "roller nm"), "no column of the engine's rpm"),
        (export("A,B,Nm", "ms rpm nm"), "which column is the engine's rpm"),
        (export("rpm,Loss (PS)", "rpm lost-ps"), "which column is torque or power"),
        (export("rpm,Power", "rpm w"), "no car's engine"),
        (export("rpm,Power (W)", "rpm ps"), "no car's engine"),
        (export("rpm,Torque (kgm)", "rpm air"), "no car's engine"),
        (export("rpm,Nm", "hundreds nm"), "ends at 60 rpm"),
    ],
    ids=range(11),
)
def test_a_doubtful_or_absurd_curve_is_refused_with_how_to_name_its_columns(tmp_path, text, words):
    message = refusal("gears", "coupe", "--torque", write(tmp_path / "run.csv", text))
    assert "run.csv" in message and words in message and "--rpm-column" in message


def sweep(heading, columns, step, first=0):
    """Six seconds on a dyno, with a time in ms before the `columns`."""
    rows = [heading]
    for time in range(0, 6001, step):
        rpm = 2000 + 4000 * (time / 6000) ** 0.8
        cells = (COLUMNS[name](rpm, np.interp(rpm, *zip(*CURVE, strict=True))) for name in columns.split())
        rows.append(",".join([str(first + time), *(f"{cell:.2f}" for cell in cells)]))
    return "\n".join(rows)


@pytest.mark.parametrize("step", [20, 100, 500])
@pytest.mark.parametrize("heading", ["", ",Torque (Nm)", "Aika,Nm"])
def test_milliseconds_that_no_heading_names_do_not_pass_for_rpm(tmp_path, heading, step):
    for first in (0, 24_000):
        with pytest.raises(InputError, match=r"no column of the engine's rpm, and .* looks like time"):
            read_torque(write(tmp_path / "run.csv", sweep(heading, "nm", step, first)))
    points = read_torque(
        write(tmp_path / "run.csv", sweep(heading.replace(",", ",,"), "rpm nm", step))
    ).points
    assert (points[0], points[-1]) == (pytest.approx(CURVE[0], rel=0.01), pytest.approx(CURVE[-1], rel=0.01))


def test_a_time_that_starts_late_is_found_out_by_the_power(tmp_path):
    with pytest.raises(InputError, match="does not fit its power"):
        read_torque(write(tmp_path / "run.csv", sweep(",Nm,PS", "nm ps", 100, 500)))


ENGINES = {
    "petrol": lambda rpm: np.interp(rpm, (0, 1000, 4000, 7000), (0, 91.3, 152.7, 120.1)),
    "electric": lambda rpm: np.minimum(310.4, 310.4 * 3000 / (rpm + 1)),
    "typed": lambda rpm: 5 * np.round(np.interp(rpm, (0, 4000, 7000), (20, 30, 24))),
}


@pytest.mark.parametrize("step", [100, 250, 1000])
@pytest.mark.parametrize("engine", ENGINES)
def test_rpm_that_starts_at_nothing_is_no_time(tmp_path, engine, step):
    rows = [(rpm, round(float(ENGINES[engine](rpm)), 1)) for rpm in range(0, 7001, step)]
    assert read_torque(write(tmp_path / "run.csv", "\n".join(f"{a},{b}" for a, b in rows))).points == rows[1:]


def test_the_power_proves_that_a_column_from_nothing_is_rpm(tmp_path):
    rows = [(rpm, 101 + rpm // 100) for rpm in range(0, 6001, 100)]
    text = ",Nm,kW\n" + "\n".join(f"{rpm},{nm},{rpm * nm / 9549:.2f}" for rpm, nm in rows)
    assert read_torque(write(tmp_path / "run.csv", text)).points == rows[1:]


def test_a_log_that_starts_before_the_throttle_opens_is_time(tmp_path):
    text = sweep("", "nm", 100).split("\n")
    with pytest.raises(InputError, match="looks like time"):
        read_torque(write(tmp_path / "run.csv", "\n".join(["0,3.1", *text[2:]])))


def test_a_torque_that_may_be_the_rollers_is_not_used_silently(tmp_path):
    text = export("Roller rpm,Engine rpm,Torque (kgm)", "roller rpm roller-kgm")
    assert "at the wheels" in read_torque(write(tmp_path / "run.csv", text)).notices[-1]


def test_time_is_not_made_into_rpm_even_when_it_is_named(tmp_path):
    with pytest.raises(InputError, match="ends at 10 rpm"):
        read_torque(write(tmp_path / "run.ine", roller(1)), NamedColumns(rpm="tiempo"))


UNTOLD = export("A,B,C,Torque (Nm),E", "ms krpm air air ps")


@pytest.mark.parametrize(
    "options",
    [
        "--torque FILE --rpm-column b --rpm-unit x1000 --power-column 5 --power-unit CV",
        "--torque FILE --set 'vehicle.engine.torque_curve={rpm: B, power: E, power_unit: ps}'",
        "--set vehicle.engine.torque_curve=FILE --rpm-column 2 --power-column E --power-unit PS",
    ],
)
def test_the_command_line_names_columns_and_units(tmp_path, options):
    path = write(tmp_path / "run.csv", UNTOLD)
    words = [word.replace("FILE", str(path)) for word in shlex.split(options)]
    assert sidestep("gears", "coupe", "--json", *words).json["torque_curve"] == RIGHT


def vehicle(folder, curve):
    write(folder / "run.csv", UNTOLD)
    return write(folder / "car.yaml", f"name: Car\nengine:\n  torque_curve: {curve}\n")


def test_a_vehicle_names_columns_and_units_which_another_file_does_not_inherit(tmp_path):
    path = vehicle(tmp_path, "{file: run.csv, rpm: B, power: E, power_unit: PS}")
    assert list(load_vehicle(str(path)).spec.engine.torque_curve) == RIGHT
    other = write(tmp_path / "other.csv", export("rpm,Nm", "rpm nm"))
    assert sidestep("gears", path, "--torque", other, "--json").json["torque_curve"] == RIGHT
    pairs = "vehicle.engine.torque_curve=[[900, 1], [8000, 2]]"
    assert sidestep("gears", path, "--set", pairs, "--json").json["torque_curve"] == [[900, 1], [8000, 2]]


@pytest.mark.parametrize(
    ("curve", "words"),
    [
        ("{file: run.csv, rpm: F}", "run.csv, line 1: has no column 'F' for the rpm. It has 1 'A', 2 'B'"),
        ("{file: run.csv, rpm: B, power: 2}", "one column cannot be named for two"),
        ("{file: run.csv, power_unit: Nm}", "car.yaml, line 3: engine.torque_curve.power_unit: 'Nm' is not"),
        ("{file: run.csv, powr: E}", "Did you mean 'engine.torque_curve.power'?"),
        ("{rpm: B}", "car.yaml, line 3: names the columns of a dyno file, but no file"),
        ("{file: ../run.csv}", "inside the vehicle's own folder"),
        ("gone.csv", "car.yaml, line 3: engine.torque_curve should be a list"),
    ],
)
def test_bad_names_are_refused_where_they_stand(tmp_path, curve, words):
    assert words in refusal("gears", vehicle(tmp_path, curve))
