"""What watches, lap timers, route planners and Google Earth write."""

import numpy as np
import pytest

from game.importers.centre_line_import import read_centre_line
from tests.commands import refusal
from tests.track.importing.circuit_files import fit, kml, placemark, positions, vbo
from tests.track.importing.test_import import degrees, gpx, table
from tests.track.importing.test_import_formats import LOOP, saved

HEIGHTS = 300 + LOOP[:, 0] / 20
PLACES, COUNT = degrees(LOOP), np.arange(len(LOOP))
SEMICIRCLES = (PLACES * 2**31 / 180).round()
FIT = fit([(None, None, 0), *np.column_stack([PLACES, HEIGHTS])])


def garmin_route():
    def point(at):
        shape = "".join(f'<gpxx:rpt lat="{a}" lon="{b}"/>' for a, b in PLACES[at + 1 : at + 30])
        extension = f"<extensions><gpxx:RoutePointExtension>{shape}</gpxx:RoutePointExtension></extensions>"
        return f'<rtept lat="{PLACES[at, 0]}" lon="{PLACES[at, 1]}"><name>Via</name>{extension}</rtept>\n'

    return f'<gpx xmlns:gpxx="urn:garmin"><rte>{"".join(map(point, COUNT[::30]))}</rte></gpx>'


def logged(heading, *columns):
    return table(np.column_stack([COUNT / 10, *columns]), heading)


def path_at(mode, heights=HEIGHTS):
    points = " ".join(f"{x},{y},{z}" for (x, y), z in zip(positions(LOOP), heights, strict=True))
    view = "<LookAt><altitudeMode>relativeToGround</altitudeMode></LookAt>"
    return kml(placemark(f"<LineString><coordinates>{points}</coordinates>{mode}</LineString>{view}"))


LEVEL = {
    "garmin-route": garmin_route(),
    "clamped": path_at("<altitudeMode>clampToGround</altitudeMode>"),
    "above-the-ground": path_at("<altitudeMode>relativeToGround</altitudeMode>"),
    "clamped-by-default": path_at("", np.where(COUNT % 9, 0, 310)),
    "yaw-rate": logged("Time,GPS Latitude,GPS Longitude,Yaw Rate\ns,deg,deg,deg/s", PLACES, COUNT),
    "ride-height": logged("Time,Lat,Lon,Ride Height,Fuel\ns,deg,deg,mm,gal", PLACES, COUNT, COUNT),
    "millimetres": logged("Time,X,Y\ns,mm,mm", LOOP * 1000),
    "semicircles": logged("t,lat,lon", SEMICIRCLES),
    "ten-millionths": logged("t,latitudeE7,longitudeE7", (PLACES * 1e7).round()),
}
HILLY = {
    "course": gpx(LOOP, HEIGHTS).replace("</ele>", "</ele><course>90</course>"),
    "garmin-course": gpx(LOOP, HEIGHTS).replace(
        "</ele>", "</ele><extensions><t:course>9</t:course></extensions>"
    ),
    "absolute": path_at("<altitudeMode>absolute</altitudeMode>"),
    "converted": path_at(""),
    "fit": FIT,
    "fit-as-a-table": logged(
        "timestamp,position_lat,position_long,altitude,power\ns,semicircles,semicircles,m,W",
        SEMICIRCLES,
        HEIGHTS,
        COUNT,
    ),
    "accelerometer": logged(
        "Time,X,Y,Z,Latitude,Longitude,Altitude (ft)", LOOP, COUNT, PLACES, HEIGHTS / 0.3048
    ),
    "vbo": vbo(LOOP, HEIGHTS).encode("cp1252"),
}


@pytest.mark.parametrize("form", LEVEL | HILLY)
def test_every_form_gives_the_same_points(tmp_path, form):
    line = read_centre_line(saved(tmp_path, (LEVEL | HILLY)[form]))
    assert line.plan - line.plan[0] == pytest.approx(LOOP - LOOP[0], abs=0.2)
    assert line.heights is None if form in LEVEL else line.heights == pytest.approx(HEIGHTS, abs=0.2)
    assert line.widths is None


def test_a_vbo_says_where_its_start_line_is(tmp_path):
    line = read_centre_line(saved(tmp_path, vbo(LOOP, HEIGHTS, LOOP[40])))
    assert line.lap_starts == (line.lines[40],)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (FIT[:500], "damaged or incomplete FIT"),
        (FIT[:500] + b"\7" + FIT[501:], "damaged or incomplete FIT"),
        (fit([(None, None, 0)] * 9), "no track points with a position"),
        (vbo(LOOP, HEIGHTS).replace("lat long", "north east"), "no column 'long'"),
        (vbo(LOOP, HEIGHTS).replace("+00000.00\n", "high\n"), "line 14: column 'height' holds 'high'"),
    ],
    ids=range(5),
)
def test_a_bad_recording_is_refused_by_its_cause_and_leaves_nothing(tmp_path, home, content, words):
    assert words in refusal("import-track", saved(tmp_path, content))
    assert not list(home.glob("tracks/*"))
