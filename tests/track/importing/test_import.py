import numpy as np
import pytest

from game.track.importing.cleaning import length_of
from game.track.layout.ribbon import resampled, smoothed
from game.track.loading import Plan
from tests.commands import refusal, sidestep, write


def circuit(seed, size=300, step=5.0):
    """A wobbly loop, evenly sampled."""
    random, turn = np.random.default_rng(seed), np.linspace(0, 2 * np.pi, 4000, endpoint=False)
    radius = size * (
        1 + sum(0.5 / wave * np.sin(wave * turn + random.uniform(0, 7)) for wave in (2, 3, 5, 7))
    )
    return resampled(np.column_stack([radius * np.cos(turn), radius * np.sin(turn)]), step, True)


def table(rows, heading="x,y", separator=","):
    return heading + "\n" + "\n".join(separator.join(f"{each:.7f}" for each in row) for row in rows) + "\n"


def degrees(plan):
    return np.column_stack([50 + plan[:, 1] / 111_229, 7 + plan[:, 0] / 71_696])


def gpx(plan, heights):
    points = (
        f'<trkpt lat="{a:.8f}" lon="{b:.8f}"><ele>{z:.1f}</ele></trkpt>'
        for (a, b), z in zip(degrees(plan), heights, strict=True)
    )
    return (
        '<?xml version="1.0"?>\n<gpx xmlns="urn:gpx"><trk><trkseg>\n'
        + "\n".join(points)
        + "</trkseg></trk></gpx>"
    )


def imported(path, text, encoding="utf-8"):
    result = sidestep("import-track", write(path, text, encoding))
    return Plan(str(result.path)), result.err


def laps_cleanly(plan):
    (racer,) = sidestep("simulate", "--track", plan.id, "--mode", "trial", "--autopilot", "--json").json[
        "racers"
    ]
    return racer["finished"] and not racer["resets"]


LOOP = circuit(1)
FORMS = {
    "plain": table(LOOP),
    "closed": table(np.vstack([LOOP, LOOP[:1]]), "X (m),Y (m)"),
    "widths": table(
        np.column_stack([LOOP, np.full((len(LOOP), 2), 5)]), "# x_m,y_m,w_tr_right_m,w_tr_left_m"
    ),
    "unheaded": table(LOOP, ""),
    "german": table(LOOP, "x;y", ";").replace(".", ","),
    "feet": table(LOOP / 0.3048, "x (ft),y (ft)"),
    "grid": table(LOOP + np.array([412_000, 5_540_000]), "Easting,Northing"),
    "degrees": table(degrees(LOOP)[:, ::-1], "Longitude,Latitude"),
    "bare-degrees": table(degrees(LOOP), ""),
    "logger": table(
        np.column_stack([LOOP[:, 0], degrees(LOOP), LOOP[:, 1]]),
        "Lap 2\nGyro Z,latitude,longitude,speed\n,deg,deg,m/s\nimu,gps,gps,gps",
    ),
    "late-fix": table(np.column_stack([LOOP[:, 0], degrees(LOOP)]), "time,lat,lon\n0,,\n1,,"),
    "y-up": table(np.column_stack([LOOP[:, 0], LOOP[:, 0] / 99, -LOOP[:, 1]]), "x,y,z"),
    "kml": table(np.column_stack([degrees(LOOP)[:, ::-1], 0 * LOOP[:, 0]]), ""),
    "numbered": table(np.column_stack([np.arange(len(LOOP)), LOOP]), ""),
    "german-degrees": table(degrees(LOOP), "Breite;Länge", ";").replace(".", ","),
    "gpx": gpx(LOOP, 0 * LOOP[:, 0]),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_lap(tmp_path, form):
    route = imported(tmp_path / "ring.txt", FORMS[form], "utf-16")[0].routes["main"]
    assert route.closed and route.length == pytest.approx(length_of(LOOP, True), rel=0.002)
    x, y = (route.points[:, :2] - route.points[:, :2].mean(axis=0)).T
    assert (x * np.roll(y, -1) - y * np.roll(x, -1)).sum() > 0, "it is not mirrored"


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "step", "noise"), [(2, 25, 2.0), (3, 3, 1.5), (4, 0.3, 1.0), (5, 10, 3.0)])
def test_one_lap_is_taken_from_a_noisy_recording(tmp_path, seed, step, noise):
    lap, random = circuit(seed, step=step), np.random.default_rng(seed)
    drive = np.vstack([lap[:1].repeat(60, axis=0), lap, lap, lap, lap[: len(lap) // 3]])
    drive += random.normal(0, noise, drive.shape) + 20 * smoothed(
        random.normal(0, 1, drive.shape), 300 / step, False
    ).clip(-0.1, 0.1)
    drive[len(drive) // 2] += 900
    plan, notices = imported(tmp_path / "laps.gpx", gpx(drive, 200 + random.normal(0, 4, len(drive))))
    assert plan.routes["main"].length == pytest.approx(length_of(circuit(seed), True), rel=0.01)
    assert "laps, of which one" in notices and "stray" in notices and laps_cleanly(plan)


def test_a_crossing_is_bridged(tmp_path):
    turn = np.linspace(0.5, 0.5 + 2 * np.pi, 300, endpoint=False)
    plan, notices = imported(
        tmp_path / "eight.csv", table(np.column_stack([300 * np.sin(turn), 130 * np.sin(2 * turn)]))
    )
    assert "bridge" in notices and not plan.notices and np.ptp(plan.routes["main"].points[:, 2]) > 6
    assert laps_cleanly(plan)


@pytest.mark.slow
def test_straights_side_by_side_and_sharp_corners_can_be_driven(tmp_path):
    corners = [
        (0, 0),
        (500, 0),
        (540, -25),
        (570, 7),
        (540, 40),
        (500, 14),
        (0, 14),
        (-60, 80),
        (-120, 7),
        (-60, -60),
    ]
    line = resampled(np.array(corners, float), 4, True)
    plan, notices = imported(
        tmp_path / "bone.csv", table(np.column_stack([line, np.full(len(line), 14)]), "x,y,width")
    )
    assert "eased" in notices and "narrowed" in notices and laps_cleanly(plan)
    assert plan.routes["main"].length == pytest.approx(length_of(line, True), rel=0.01)


@pytest.mark.slow
def test_thirty_kilometres_in_200_000_points(tmp_path):
    line = circuit(6, size=4100, step=0.15)
    plan, _ = imported(tmp_path / "long.csv", table(line))
    assert len(line) > 200_000 and plan.routes["main"].length == pytest.approx(
        length_of(line, True), rel=0.002
    )


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("x,y\n0,0\n100,0\n", "at least 4"),
        ("t,lat,lon\n1,0,0\n2,0,0\n", "no row with a position"),
        ("a,b\n1,2\n", "needs the columns x and y"),
        ("x,y\n0,0\n100,0\n100,oops\n0,100\n", "line 4"),
        (table(LOOP * 100), "60 km"),
        ("lat,lon\n50,7\n95,7\n50,8\n51,8\n", "line 3: the latitude 95"),
        ("<gpx><trk>\n<trkpt lat='1' lon='2'>", "broken XML"),
        ("<!DOCTYPE gpx [<!ENTITY a 'b'>]><gpx/>", "entities"),
        ("<gpx>" * 50, "20 levels"),
    ],
    ids=range(9),
)
def test_what_cannot_be_mended_is_refused(tmp_path, home, text, words):
    assert words in refusal("import-track", write(tmp_path / "bad.csv", text))
    assert not list(home.glob("tracks/*"))


def test_an_earlier_import_is_not_written_over(tmp_path):
    imported(tmp_path / "ring.csv", FORMS["plain"])
    assert "--name" in refusal("import-track", tmp_path / "ring.csv")


def test_a_line_drawn_on_a_map_keeps_its_length(tmp_path):
    line = circuit(7, step=55)
    plan, _ = imported(tmp_path / "drawn.csv", table(line))
    assert plan.routes["main"].length == pytest.approx(length_of(line, True), rel=0.01)
