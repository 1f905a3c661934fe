"""The road that is built is the file's road: hairpins, ends, laps and the start."""

import re
from pathlib import Path

import numpy as np
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from game.files.document import Document
from game.importers.circuit.line import CentreLine
from game.track.importing.cleaning import length_of
from game.track.importing.importer import track_from
from game.track.importing.room import self_crossings
from game.track.layout.ribbon import path_distances, resampled
from game.track.loading import Plan
from tests.commands import sidestep, write
from tests.track.importing.roads import driven, recorded, stack, stage, traced, turn
from tests.track.importing.test_import import circuit, gpx, imported, laps_cleanly, table

SEEDS = st.integers(0, 9999)
OVAL = driven(np.concatenate([np.zeros(300), turn(30, np.pi)] * 2))


def built(points, shape=None):
    """The plan, the road from its start to its finish, and the notices."""
    line = CentreLine(Path("road.gpx"), points[:, :2], np.arange(len(points)) + 1.0, points[:, 2])
    plan = track_from(line, "Road", shape)[1]
    route = plan.routes["main"]
    return plan, route.points if route.closed else route.points[route.start : route.finish + 1], line.notices


def gaps(points, road):
    return np.linalg.norm(points[:, None, :2] - road[:, :2], axis=2)


def assert_follows(points, plan, road, notices):
    assert not plan.routes["main"].closed and not plan.problems() and not plan.notices
    assert length_of(road, False) == pytest.approx(length_of(points, False), rel=0.015)
    assert (
        gaps(points, road).min(axis=1).max() < 15
        and gaps(road, resampled(points, 4, False)).min(axis=1).max() < 25
    )
    assert not len(self_crossings(road, False)) and not any("bridge" in each for each in notices)
    assert "bridge" not in plan.ribbons["main"].spans
    assert road[-1, 2] - road[0, 2] == pytest.approx(points[-1, 2] - points[0, 2], rel=0.02, abs=1)


@pytest.mark.slow
@settings(max_examples=25, deadline=None, phases=[Phase.generate])
@given(
    SEEDS, st.floats(15, 150), st.floats(0, 1.5), st.floats(-0.18, 0.18), st.sampled_from([(3, 6), (5, 16)])
)
def test_a_traced_road_keeps_its_length_its_climb_and_every_point(seed, longest, slip, climb, radii):
    points = traced(stage(seed, 1500, climb, radii), seed, longest, min(slip, longest / 30))
    assert_follows(points, *built(points))


@settings(max_examples=12, deadline=None, phases=[Phase.generate])
@given(SEEDS, st.integers(3, 5), st.floats(4, 25), st.sampled_from([0, 0.1]))
def test_stacked_hairpins_keep_their_order_and_their_climb(seed, legs, gap, climb):
    points = traced(stack(legs, 140, gap, climb), seed, slip=0.3)
    plan, road, notices = built(points)
    assert_follows(points, plan, road, notices)
    across = road[np.flatnonzero(np.diff(road[:, 0] > 220))]
    assert len(across) == legs and np.diff(across[:, 1]).min() > 9
    assert np.diff(across[:, 2]) == pytest.approx(climb * (140 + gap * np.pi / 2), abs=1.5)


def test_a_road_that_loops_over_itself_keeps_its_bridge():
    plan, _, _ = built(
        driven(np.concatenate([np.zeros(300), turn(30, 1.5 * np.pi), np.zeros(300)]), 0.05)[::8]
    )
    assert set(plan.ribbons["main"].spans) == {"ground", "bridge"}
    points = [{"at": each.at, "span": "ledge"} for each in plan.spec.main.points]
    on_a_ledge = Plan("ledge.yaml", Document("ledge", {"main": {"loop": False, "points": points}}))
    assert set(on_a_ledge.ribbons["main"].spans) == {"ledge", "ground", "bridge"}


def test_hairpins_drawn_with_one_point_each_keep_their_tips():
    corners = [(-200, 0), (0, 0), (150, 0), (10, 22), (160, 40), (0, 65), (200, 80), (400, 90)]
    points = np.column_stack([corners, np.arange(8) * 10.0])
    assert_follows(points, *built(points))


@pytest.mark.parametrize(("rate", "noise"), [(1, 0.3), (1, 1.5), (10, 0.05), (10, 1.0)])
def test_a_recorded_stage_keeps_its_hairpins_and_loses_its_noise(rate, noise):
    true = stage(3, 1500, radii=(8, 16))
    plan, road, _ = built(recorded(true, 1, rate, noise, drift=1))
    assert length_of(road, False) == pytest.approx(length_of(true, False), rel=0.015)
    assert gaps(true[:-30], road).min(axis=1).max() < 8 and not plan.problems()


def timed(points, seconds):
    """A GPX file with a time in each point."""
    *parts, end = gpx(points, points[:, 2]).split("</ele>")
    stamps = np.datetime64("2024-05-01T12:00:00") + (1000 * seconds).astype("m8[ms]")
    return "".join(f"{part}</ele><time>{at}Z</time>" for part, at in zip(parts, stamps, strict=True)) + end


@pytest.mark.parametrize("noise", [3, 5])
@pytest.mark.parametrize("form", ["gpx", "csv"])
def test_its_times_tell_a_sparse_recording_from_a_traced_line(tmp_path, form, noise):
    true = stage(3, 1500, radii=(8, 16))
    seconds = np.arange(len(fixes := recorded(true, 1, 1, noise, drift=1)))
    text = timed(fixes, seconds) if form == "gpx" else table(np.column_stack([seconds, fixes]), "Time,x,y,z")
    route = imported(tmp_path / f"run.{form}", text)[0].routes["main"]
    road = route.points[route.start : route.finish + 1]
    assert length_of(road, False) == pytest.approx(length_of(true, False), rel=0.015)


@pytest.mark.parametrize("by", ["distance", "point"])
def test_times_that_a_program_made_up_leave_a_traced_line_as_it_is(tmp_path, by):
    points = traced(stage(2, 1500), 2, 90)
    seconds = path_distances(points) / 7 if by == "distance" else np.arange(len(points))
    with_times = imported(tmp_path / "a.gpx", timed(points, seconds))[0]
    assert with_times.spec.main == imported(tmp_path / "b.gpx", gpx(points, points[:, 2]))[0].spec.main


def test_a_standstill_in_a_recording_leaves_no_knot():
    true, random = driven(np.zeros(1000)), np.random.default_rng(1)
    wander = np.cumsum(np.exp(1j * np.cumsum(random.normal(0, 0.9, 200))))
    wander = 5 * np.column_stack([np.sin(wander.real / 3), np.sin(wander.imag / 3), np.zeros(200)])
    _, road, _ = built(np.vstack([true[:500:6], true[500] + wander, true[506::6]]))
    assert length_of(road, False) == pytest.approx(1000, rel=0.015)


def test_what_lies_off_the_road_is_told_with_its_place_and_its_distance():
    points = stack(13, 150, 4, 0.1)[::4]
    _, road, notices = built(points)
    told = [found for each in notices if (found := re.match(r"line (\d+), at \[.*\], lies (\d+) m", each))]
    far = gaps(points, road).min(axis=1)
    assert far.max() > 15 and max(int(each[2]) for each in told) == round(far.max())
    assert all(far[int(each[1]) - 1] == pytest.approx(int(each[2]), abs=0.6) for each in told)


@pytest.mark.parametrize(
    ("missing", "is_loop"), [(0, True), (10, True), (40, True), (120, False), (400, False)]
)
def test_only_ends_that_meet_make_a_loop(missing, is_loop):
    points = np.roll(OVAL, -200, axis=0)[: len(OVAL) - missing : 5]
    assert built(points)[0].routes["main"].closed == is_loop


def test_ends_far_apart_stay_open_however_long_the_road():
    points = np.column_stack([circuit(2, 1500, 40), np.zeros(len(circuit(2, 1500, 40)))])[:-15]
    assert_follows(points, *built(points))


def test_shape_overrules_the_guess(tmp_path):
    horseshoe = write(tmp_path / "shoe.csv", table(OVAL[:500:5, :2]))
    assert "--shape loop" in sidestep("import-track", horseshoe).err
    closed = sidestep("import-track", horseshoe, "--shape", "loop")
    assert Plan(str(closed.path)).routes["main"].closed and "between its ends was closed" in closed.err
    for laps in (1, 3):
        ring = write(tmp_path / "ring.csv", table(np.vstack([OVAL[::4, :2]] * laps)))
        plan = Plan(str(sidestep("import-track", ring, "--shape", "open").path))
        assert not plan.routes["main"].closed and not plan.notices
        assert gaps(OVAL, plan.routes["main"].points).min(axis=1).max() < 15


@pytest.mark.parametrize("rounds", [1, 2])
def test_a_stage_that_goes_round_a_block_stays_a_stage_and_goes_round_once(rounds):
    way = driven(np.zeros(2500))
    points = np.vstack([way[:1200], *[OVAL + way[1200]] * rounds, way[1202:]])[::10]
    plan, road, notices = built(points)
    assert not plan.routes["main"].closed and ("drives twice" in notices[0]) == (rounds == 2)
    assert length_of(road, False) == pytest.approx(2500 + len(OVAL), rel=0.015)


@pytest.mark.parametrize(("count", "drifted"), [(2, 0), (2, 1), (3, 1), (5, 0), (5, 2), (5, 4)])
def test_a_lap_that_drifted_across_itself_is_not_taken(count, drifted):
    laps = [OVAL[::6] + np.array([0, 0.4 * at, 0]) for at in range(count)]
    laps[drifted] += np.exp(-(((np.arange(len(laps[0])) - 91) / 12) ** 2))[:, None] * (0, -75, 12)
    plan, road, _ = built(np.vstack([*laps, laps[-1][:2]]))
    assert np.ptp(road[:, 2]) < 0.5 and "bridge" not in plan.ribbons["main"].spans
    assert gaps(OVAL, road).min(axis=1).max() < 4


@pytest.mark.parametrize(("drift", "noise"), [(20, 0), (3, 3)])
def test_laps_that_drift_far_or_scatter_widely_give_one_flat_lap(drift, noise):
    drive = np.vstack([OVAL] * 3)[::20]
    drive[:, :2] += np.linspace(0, 3 * drift, len(drive))[:, None] * (0.3, 1)
    drive[:, :2] += np.random.default_rng(1).normal(0, noise, (len(drive), 2))
    _, road, _ = built(drive)
    assert length_of(road, True) == pytest.approx(len(OVAL), rel=0.015) and not road[:, 2].any()


def test_straights_that_overlap_by_the_files_error_get_no_bridge():
    corners = [(0, 0), (250, 0), (400, 103), (500, 103), (650, 0), (900, 0), (900, 200), (650, 200)]
    plan = resampled(np.array([*corners, (500, 98), (400, 98), (250, 200), (0, 200)], float), 5, True)
    _, road, _ = built(np.column_stack([plan, np.zeros(len(plan))]))
    assert not len(self_crossings(road, True)) and not road[:, 2].any()


@pytest.mark.parametrize(
    ("heading", "start"), [("Lap", (60, 0)), ("lap_number", (60, 0)), ("Lap time", None)]
)
def test_laps_start_where_the_lap_column_changes_or_else_on_a_straight(tmp_path, heading, start):
    metres = np.arange(345, 345 + 3.4 * len(OVAL), 5).astype(int)
    rows = np.column_stack([(metres - 60) // len(OVAL), OVAL[metres % len(OVAL), :2]])
    x, y, _ = imported(tmp_path / "laps.csv", table(rows, f"{heading},x,y"))[0].routes["main"].points[0]
    assert (x, y) == pytest.approx(start, abs=6) if start else x == pytest.approx(150, abs=30)


def test_a_slope_is_eased_only_where_it_is_too_steep():
    points = driven(np.zeros(2000))[::10]
    points[:, 2] = np.interp(points[:, 0], [0, 500, 560, 1200, 1400, 1600], [0, 0, 25, 25, 55, 25])
    plan, road, notices = built(points)
    assert (
        "were eased" in notices[-1] and not plan.problems() and road[:, 2].max() == pytest.approx(55, abs=2)
    )


def test_the_ai_climbs_tight_stacked_hairpins(tmp_path):
    points = traced(stack(4, 60, 6, 0.12), 1)
    assert laps_cleanly(imported(tmp_path / "climb.gpx", gpx(points, points[:, 2]))[0])


@pytest.mark.slow
def test_the_ai_drives_a_stage_of_25_kilometres_to_its_end(tmp_path):
    points = traced(stage(1, 25_000), 1)
    plan, _ = imported(tmp_path / "stage.gpx", gpx(points, points[:, 2]))
    assert plan.routes["main"].length == pytest.approx(length_of(points, False), rel=0.015) and laps_cleanly(
        plan
    )
