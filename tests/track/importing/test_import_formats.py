"""Maps and recordings: their formats, files of several lines, dead ends and models."""

import gzip
import json
import random
import re
import zipfile

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.files.errors import InputError
from game.importers.centre_line_import import read_centre_line
from game.track.importing.cleaning import length_of
from game.track.importing.importer import guessed, import_circuit
from game.track.importing.scaling import ScaleError
from game.track.importing.tracing import road_from
from game.track.layout.ribbon import directions, resampled
from game.track.loading import Plan
from tests.commands import refusal, sidestep
from tests.track.importing.circuit_files import (
    closed,
    collection,
    feature,
    gpx_tracks,
    gx_track,
    kml,
    line_feature,
    path_mark,
    placemark,
    positions,
    ring_of,
    tcx,
    zipped,
)
from tests.track.importing.test_import import circuit, table

LOOP = circuit(1, 200, 10)
LENGTH, RING, LEFTS = length_of(LOOP, True), closed(LOOP), directions(LOOP, True)[0]
SMALLER = circuit(2, 120, 10) + np.array([1500, 0])
PIT_LANE = (
    LOOP[20:51] - LEFTS[20:51] * np.minimum(14, 2.0 * np.minimum(range(31), range(30, -1, -1)))[:, None]
)
SECTORS = [RING[:21], RING[20:51], RING[50:90], RING[89:]]
MERCATOR = 6378137 * np.column_stack(
    [np.radians(positions(RING))[:, 0], np.arcsinh(np.tan(np.radians(positions(RING))[:, 1]))]
)


def saved(tmp_path, content, name="ring.txt"):
    (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return tmp_path / name


def lap_in(tmp_path, content, part=None):
    """The lap's length, whether it is a loop, and the notices."""
    line = read_centre_line(saved(tmp_path, content), part)
    road = road_from(line)
    return length_of(road.trace, road.closed), road.closed, " ".join(line.notices)


FORMS = {
    "geometry": json.dumps({"type": "LineString", "coordinates": positions(RING)}),
    "collection": collection(
        feature("Point", [7, 50]), {"type": "Feature", "geometry": None}, line_feature(RING)
    ),
    "polygon": collection(feature("Polygon", [positions(RING)])),
    "multi-polygon": collection(feature("MultiPolygon", [[positions(RING)]])),
    "edges": collection(feature("Polygon", [positions(closed(LOOP + side * LEFTS)) for side in (-5, 5)])),
    "sectors": collection(feature("MultiLineString", [positions(SECTORS[at]) for at in (2, 0, 3, 1)])),
    "one-sector-backward": collection(*map(line_feature, [SECTORS[0][::-1], *SECTORS[1:]])),
    "sectors-that-miss": collection(*(line_feature(each[1:]) for each in SECTORS)),
    "named-pit-lane": collection(line_feature(PIT_LANE, raceway="pit_lane"), *map(line_feature, SECTORS)),
    "unnamed-pit-lane": collection(*map(line_feature, [PIT_LANE, *SECTORS])),
    "pit-straight": collection(
        line_feature(SECTORS[0], name="Pit Straight"), *map(line_feature, SECTORS[1:])
    ),
    "grounds": collection(feature("Polygon", [positions(1.5 * RING)]), line_feature(RING)),
    "points": collection(*(feature("Point", each) for each in positions(LOOP))),
    "a-feature-a-line": "\n".join(json.dumps(line_feature(each)) for each in SECTORS),
    "latitude-first": collection(feature("LineString", [[y, x + 130] for x, y in positions(RING)])),
    "grid": collection(feature("LineString", (RING + 400_000).tolist())),
    "mercator": collection(
        feature("LineString", MERCATOR.tolist()), crs={"properties": {"name": "EPSG:3857"}}
    ),
    "kml": kml(path_mark(PIT_LANE, "Pit lane"), path_mark(RING)),
    "kml-spaced": kml(path_mark(RING, comma=", ", between="\n\t")),
    "kml-commas": kml(path_mark(RING, between=",\n")),
    "kml-prefixed": kml(path_mark(RING)).replace("LineString", "kml:LineString"),
    "kml-edges": kml(
        placemark(
            f"<Polygon>{ring_of('outer', LOOP - 5 * LEFTS)}{ring_of('inner', LOOP + 5 * LEFTS)}</Polygon>"
        )
    ),
    "kml-coloured": kml(*(path_mark(RING[at : at + 2]) for at in range(len(LOOP)))),
    "kml-tracks": kml(
        placemark(f"<gx:MultiTrack>{gx_track(LOOP[:60])}{gx_track(LOOP[61:])}</gx:MultiTrack>")
    ),
    "kmz": zipped(
        {"images/a.png": b"\x89PNG", "__MACOSX/._doc.kml": b"\0\5", "doc.kml": kml(path_mark(RING))}
    ),
    "kmz-linked": zipped({"doc.kml": kml("<NetworkLink/>"), "files/lap.KML": kml(path_mark(RING))}),
    "tcx-laps": tcx(LOOP[70:], LOOP, LOOP, LOOP, LOOP[:30]),
    "tcx-kilometres": tcx(*np.array_split(np.vstack([LOOP, LOOP]), 5)),
    "gpx-paused": gpx_tracks([LOOP[:60], LOOP[62:]]),
    "gpx-segments-apart": gpx_tracks([SMALLER, LOOP]),
    "gpx-new-track-after-a-pause": gpx_tracks([LOOP[:60]], [LOOP[61:]]),
    "gpx-tracks": gpx_tracks([SMALLER], [LOOP]),
    "table-of-two": table(np.vstack([SMALLER, LOOP])),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_lap(tmp_path, form):
    road = road_from(read_centre_line(saved(tmp_path, FORMS[form])))
    assert road.closed and length_of(road.trace, True) == pytest.approx(LENGTH, rel=0.004)
    found, wanted = (each - (each.min(axis=0) + each.max(axis=0)) / 2 for each in (road.trace[:, :2], LOOP))
    assert np.linalg.norm(found[:, None] - wanted, axis=2).min(axis=0).max() < 3
    assert (found[:, 0] * np.roll(found[:, 1], -1) - found[:, 1] * np.roll(found[:, 0], -1)).sum() > 0


def test_heights_and_a_polygons_widths_are_kept(tmp_path):
    heights = 300 + RING[:, 0] / 20
    hilly = feature("LineString", np.column_stack([positions(RING), heights]).tolist())
    assert read_centre_line(saved(tmp_path, collection(hilly))).heights == pytest.approx(heights)
    assert np.median(read_centre_line(saved(tmp_path, FORMS["edges"])).widths) == pytest.approx(10, abs=0.1)


def test_of_several_lines_the_likeliest_is_named_and_part_picks_another(tmp_path):
    far = feature("LineString", [[x + 120, y - 100] for x, y in positions(closed(SMALLER))], Name="South")
    path = saved(tmp_path, collection(far, line_feature(RING, name="North")), "all.geojson")
    first = sidestep("import-track", path)
    assert f"2 ('North', {LENGTH:.0f} m). --part picks another: 1 ('South'" in first.err
    other = sidestep("import-track", path, "--part", 1)
    plan = Plan(str(other.path))
    assert (plan.id, plan.name, other.err) == ("all-2", "all: South", "")
    assert plan.routes["main"].length == pytest.approx(length_of(SMALLER, True), rel=0.01)
    assert Plan(str(first.path)).routes["main"].length == pytest.approx(LENGTH, rel=0.01)
    assert "no --part 3" in refusal("import-track", path, "--part", 3)


def test_a_gap_in_a_recording_is_stated(tmp_path):
    gap = np.linalg.norm(LOOP[59] - LOOP[75])
    assert f"a gap of {gap:.0f} m" in lap_in(tmp_path, gpx_tracks([LOOP[:60], LOOP[75:]]))[2]


def test_a_long_collection_is_listed_whole(tmp_path):
    rings = (line_feature(RING + 2000 * at, name=f"Ring {at + 1}") for at in range(9))
    assert "--part 9: 'Ring 9'" in sidestep("import-track", saved(tmp_path, collection(*rings))).err


def test_the_menus_import_never_takes_an_id(tmp_path):
    path = saved(tmp_path, FORMS["gpx-tracks"], "Canyon.gpx")
    first, second = import_circuit(path), import_circuit(path, part=1)
    assert [(each.id, each.part, each.parts) for each in (first, second)] == [
        ("canyon-2", 2, 2),
        ("canyon-3", 1, 2),
    ]
    assert guessed(read_centre_line(path)) == ("loop", None)
    assert first.length == Plan("canyon-2").routes["main"].length


def spur(at, length, angle=90.0, apart=0.0, head=0.0):
    """The loop with a way out and back at one point, which may turn round in a circle of radius `head`."""
    ahead = np.array([LEFTS[at, 1], -LEFTS[at, 0]])
    way = ahead * np.cos(np.radians(angle)) - LEFTS[at] * np.sin(np.radians(angle))
    across, turn = np.array([-way[1], way[0]]), np.linspace(0, 2 * np.pi, 16)[1:-1, None]
    out = LOOP[at] + np.linspace(0, length, int(length / 8) + 2)[1:, None] * way
    circle = out[-1] + head * ((1 - np.cos(turn)) * way - np.sin(turn) * across)
    return np.vstack([LOOP[: at + 1], out, circle, out[::-1] + apart * across, LOOP[at:]])


@settings(max_examples=15)
@given(
    st.integers(0, len(LOOP) - 1),
    st.floats(60, 900),
    st.floats(60, 120),
    st.floats(0, 2),
    st.sampled_from([0, 15]),
)
def test_a_dead_end_is_dropped(tmp_path_factory, at, length, angle, apart, head):
    found = lap_in(tmp_path_factory.mktemp("spur"), table(spur(at, length, angle, apart, head)))
    assert found[:2] == (pytest.approx(LENGTH, rel=0.01), True) and "dead end" in found[2]


@pytest.mark.parametrize("form", ["there and back", "before", "after", "every lap"])
def test_the_way_to_a_circuit_is_dropped(tmp_path, form):
    lead = LOOP[0] - LEFTS[0] * np.arange(250, 0, -10)[:, None]
    line = {
        "there and back": np.vstack([lead, RING, lead[::-1]]),
        "before": np.vstack([lead, RING]),
        "after": np.vstack([RING, lead[::-1]]),
        "every lap": np.vstack([spur(40, 200, apart=3)] * 3),
    }[form]
    noise = np.random.default_rng(1).normal(0, 0.5, line.shape)
    length, is_closed, notices = lap_in(tmp_path, gpx_tracks([line + noise]))
    assert is_closed and length == pytest.approx(LENGTH, rel=0.01) and "left out" in notices


def test_a_road_driven_up_and_down_runs_from_point_to_point(tmp_path):
    road = LOOP[:80]
    length, is_closed, notices = lap_in(tmp_path, table(np.vstack([road, (road + 3 * LEFTS[:80])[::-1]])))
    assert (
        not is_closed
        and length == pytest.approx(length_of(road, False), rel=0.01)
        and "comes back" in notices
    )


def test_a_hairpin_between_close_straights_is_no_dead_end(tmp_path):
    corners = [(0, 0), (560, 0), (600, -15), (615, 5), (600, 25), (560, 10), (200, 10), (200, 200), (0, 200)]
    line = resampled(np.array(corners, float), 4, True)
    length, _, notices = lap_in(tmp_path, table(line))
    assert length == pytest.approx(length_of(line, True), rel=0.01) and "dead end" not in notices


TURN = np.linspace(0, 2 * np.pi, 700, endpoint=False)
MODEL = (30 + 8 * np.sin(9 * TURN))[:, None] * np.column_stack([np.cos(TURN), np.sin(TURN)])


def test_a_cramped_model_is_noticed_and_scale_mends_it(tmp_path):
    path, length = saved(tmp_path, table(MODEL)), length_of(MODEL, True)
    assert guessed(read_centre_line(path)) == ("loop", 10)
    assert "If it is a model, --scale 10 " in import_circuit(path).notices[-1]
    full = sidestep("import-track", path, "--scale", 10)
    assert (
        Plan(str(full.path)).routes["main"].length == pytest.approx(10 * length, rel=0.005) and not full.err
    )


def test_a_narrow_model_is_noticed_though_it_loses_nothing_and_its_widths_scale(tmp_path):
    ring = np.column_stack([60 * np.cos(TURN), 60 * np.sin(TURN), np.full(len(TURN), 2.2)])
    path = saved(tmp_path, table(ring, "x,y,width"))
    assert guessed(read_centre_line(path)) == ("loop", 10)
    assert Plan(import_circuit(path, scale=10).id).ribbons["main"].half_widths == pytest.approx(11)


def test_a_model_that_is_too_small_to_build_is_refused_with_its_scale(tmp_path, home):
    with pytest.raises(ScaleError, match="--scale 100 ") as refused:
        import_circuit(saved(tmp_path, table(MODEL / 10)))
    assert refused.value.suggested_scale == 100 and not list(home.glob("tracks/*"))


def test_a_change_of_length_is_stated(tmp_path):
    opened = import_circuit(saved(tmp_path, table(LOOP)), shape="open")
    stated = re.search(r"([\d.]+)% shorter than its line: (\d+) m became (\d+) m", opened.notices[-1])
    loss, before, after = map(float, stated.groups())
    assert (loss, after) == pytest.approx((100 * (1 - after / before), opened.length), abs=0.6)
    assert before == pytest.approx(length_of(LOOP, False), rel=0.015)


def test_a_line_that_cannot_be_a_road_is_refused_in_the_files_own_terms(tmp_path):
    line = np.random.default_rng(2).uniform(0, 250, (14, 2))
    for text, place in ((table(line), "near line "), (collection(line_feature(line)), "near point ")):
        message = refusal("import-track", saved(tmp_path, text))
        assert place in message and "cannot be made into a road" in message and "main" not in message


REFUSED = {
    "a.shp": (b"\x00\x00\x27\x0a" + bytes(96), "shapefile"),
    "shapes.zip": (zipped({"a.shp": "", "a.dbf": ""}), "shapefile"),
    "a.xlsx": (zipped({"xl/workbook.xml": ""}), "Save it as CSV"),
    "a.gpx.gz": (gzip.compress(b"<gpx/>"), "Unpack it"),
    "a.svg": ('<!DOCTYPE svg [<!ENTITY a "b">]><svg><path d="M0 0"/></svg>', "SVG drawing"),
    "map.xml": ('<osm><node lat="1" lon="2"/></osm>', "OpenStreetMap"),
    "page.gpx": ("<!DOCTYPE html><html><p>Sign in", "web page"),
    "a.dwg": (bytes(range(256)), "CAD drawing"),
    "a.xml": ("<shop/>", "XML of the kind 'shop'"),
    "topo.json": ('{"type": "Topology"}', "TopoJSON"),
    "a.json": ('{"laps": []}', "not GeoJSON"),
    "typo.geojson": ('{"type": "LineStrng", "coordinates": []}', "the type 'LineStrng'"),
    "pasted.geojson": ("```json\n" + FORMS["geometry"], "'```json' above its JSON"),
    "words.csv": ("# x_m,y_m\n", "no rows of numbers"),
    "empty.geojson": (collection(), "no line or polygon"),
    "cut.geojson": ('{"type":\n"Feature", "geo', "line 2: broken JSON"),
    "deep.geojson": ("[" * 100_000, "20 levels"),
    "cell.geojson": (
        collection(feature("LineString", [[7, 50], [7, None]])),
        "point 2: '[7.0, None]' should be",
    ),
    "north.geojson": (
        collection(feature("LineString", [*positions(LOOP)[:9], [7, 95]])),
        "point 10: the latitude 95",
    ),
    "cell.kml": (kml(path_mark(LOOP[:3], between="\n7,fifty\n")), "line 4: the latitude is 'fifty'"),
    "link.kml": ("<kml><NetworkLink/></kml>", "only a link"),
    "indoor.tcx": (tcx(LOOP[:0]), "no track points with a position"),
    "cut.kmz": (FORMS["kmz"][:300], "damaged zip"),
    "bare.kmz": (zipped({"a.png": ""}), "no KML document"),
    "many.kmz": (zipped({f"{at}.kml": "<kml/>" for at in range(101)}), "100 documents"),
    "bzip.kmz": (zipped({"doc.kml": "<kml/>"}, zipfile.ZIP_BZIP2), "KMZ does not allow"),
    "first.csv": ("# x_m,y_m\nNaN,0\n1,2\n3,4\n", "line 2: column 'x_m' holds 'NaN'"),
    "word.csv": ("# x_m,y_m\noops,0\n1,2\n3,4\n", "line 2: column 'x_m' holds 'oops'"),
    "both.csv": ("x,y\nnan,nan\n1,2\n3,4\n", "line 2: column 'x' holds 'nan'"),
    "unheaded.csv": ("1O0,0\n1,2\n3,4\n", "line 1: column 1 holds '1O0'"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_what_is_not_read_is_named(tmp_path, name):
    with pytest.raises(InputError) as refused:
        read_centre_line(saved(tmp_path, REFUSED[name][0], name))
    assert name in str(refused.value) and REFUSED[name][1] in str(refused.value)


def test_a_kmz_that_unpacks_past_the_limit_is_refused(tmp_path):
    with pytest.raises(InputError, match="64 MB"):
        read_centre_line(saved(tmp_path, zipped({"doc.kml": bytes(65 << 20)})))


@pytest.mark.parametrize("form", ["unnamed-pit-lane", "polygon", "kml", "kml-tracks", "kmz", "gpx-paused"])
def test_a_mangled_file_is_read_or_refused_by_name(tmp_path, form):
    content, chance, refused = FORMS[form], random.Random(form), 0
    content = content if isinstance(content, bytes) else content.encode()
    junk = [b"", b"[", b"]", b",", b'"', b"<", b"-", b" ", b"NaN", b"e999", b"99", b"null", b"[],", b"\0"]
    for _ in range(40):
        at = chance.randrange(len(content))
        try:
            mangled = content[:at] + chance.choice(junk) + content[at + chance.choice((0, 1, 9)) :]
            read_centre_line(saved(tmp_path, mangled))
        except InputError as error:
            assert "ring.txt" in str(error)
            refused += 1
    assert refused
