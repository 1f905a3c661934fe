"""Where road pieces may lie, and what they do to the road."""

import numpy as np
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from game.files.errors import InputError
from game.track.editing import points
from game.track.editing.layout import lay_out
from game.track.hazards import Timetable
from tests.proving_ground import CROSSING, HAIRPIN, STRAIGHT, plan_of, text_of

TUNNEL = HAIRPIN.replace("width: 14", "width: 14, span: tunnel")
STEEP = STRAIGHT.replace("[0, 0]", "[0, 0, 0]").replace("[0, 520]", "[0, 520, 90]")
KINK = STRAIGHT.replace("{at: [0, 520]}", "{at: [0, 250], radius: 60}, {at: [90, 520]}")
TIGHT = HAIRPIN.replace("radius: 28", "radius: 10").replace("56", "20")


@pytest.mark.parametrize(
    ("pieces", "road", "cause"),
    [
        ("{kind: hurdle, at: [0, 200]}", STRAIGHT, "a road takes only: bowl, wall_ride"),
        ("{kind: bowl, at: [0, 200]}", STRAIGHT, "too straight"),
        ("{kind: bowl, at: [0, 250]}", KINK, "corner of 45° or more, but this one turns 18°"),
        ("{kind: bowl, at: [0, 260]}", TIGHT, "radius of 12 m or more"),
        ("{kind: wall_ride, at: [0, 260]}", TUNNEL, "tunnel"),
        ("{kind: wall_ride, at: [0, 260], angle: 30}", HAIRPIN, "takes no keys"),
        ("{kind: big_jump, at: [0, 220]}", HAIRPIN, r"needs 11\d m of straight"),
        (
            "{kind: big_jump, at: [0, 200], length: 60}",
            STRAIGHT,
            "length of 60, but a big_jump takes 18 to 45",
        ),
        ("{kind: big_jump, at: [0, 80]}", STRAIGHT, "within 50 m of an end"),
        ("{kind: ford, at: [0, 200]}", STEEP, "slope of 12% at most, but it is 17%"),
        ("{kind: ford, at: [0, 120]}", TUNNEL, "on the ground, but the way's span is tunnel"),
        ("{kind: crossing, at: [0, 120]}", TIGHT, "free on its right"),
        ("{kind: crossing, at: [0, 200], period: 9}", STRAIGHT, "22 to 120"),
        ("{kind: vent, at: [9, 200]}", STRAIGHT, "2.0 m beyond the way's edge"),
        ("{kind: puddle, at: [40, 200]}", STRAIGHT, r"not on the way, which comes nearest at \[0, 200\]"),
        (
            "{kind: boost_pad, at: [0, 200]}, {kind: big_jump, at: [0, 220]}",
            STRAIGHT,
            "overlaps the big_jump",
        ),
    ],
)
def test_a_bad_place_is_named_with_its_cause(pieces, road, cause):
    with pytest.raises(InputError, match=rf"own\.yaml.*main\.pieces\.0 .*{cause}"):
        plan_of(pieces, road)


@settings(max_examples=25, deadline=None, derandomize=True)
@given(
    st.sampled_from(["bowl", "wall_ride", "big_jump", "boost_pad", "ford", "puddle", "crossing", "vent"]),
    st.sampled_from([0, 3, 28, 56]),
    st.integers(-70, 270),
)
def test_any_piece_anywhere_is_laid_or_refused(kind, x, y):
    try:
        plan = plan_of(f"{{kind: {kind}, at: [{x}, {y}]}}", HAIRPIN)
    except InputError as error:
        assert "main.pieces.0" in str(error)
    else:
        assert np.isfinite(plan.routes["main"].points).all() and not plan.problems()


def test_a_wall_ride_widens_the_road_outward_only():
    plain, walled = (
        plan_of(pieces, HAIRPIN).ribbons["main"] for pieces in ("", "{kind: wall_ride, at: [0, 260]}")
    )
    apex = int(plain.points[:, 1].argmax())
    for side, moved in ((1, 4), (-1, 0)):
        before, after = (way.beside(side * way.half_widths)[apex] for way in (plain, walled))
        assert after[1] - before[1] == pytest.approx(moved, abs=0.05)


def test_a_railway_stops_short_of_another_road():
    wide = HAIRPIN.replace("56", "110")
    rails = plan_of("{kind: crossing, at: [0, 120]}", wide).routes["main"].pieces[0].part("rails")
    assert rails.high == 130 and -85 < rails.low < -70


def test_a_relay_shares_the_pieces_of_the_road_that_it_starts_on():
    relay = """relay: {points: [{at: [0, %d]}, {at: [60, 420]}, {at: [120, 420], vehicle: walker},
      {at: [200, 420], vehicle: hover}, {at: [400, 420]}]}"""
    routes = plan_of(CROSSING + ", {kind: puddle, at: [0, 430]}", STRAIGHT, relay % 300).routes
    assert routes["relay"].pieces == routes["main"].pieces[:1]
    with pytest.raises(InputError, match=r"relay\.points\.0 leaves the road at its crossing"):
        plan_of(CROSSING, STRAIGHT, relay % 200)


@given(st.floats(-50, 500), st.floats(0, 100))
def test_a_timetable_counts_down_to_each_turn_and_through_it(time, first):
    timetable = Timetable(30, first, 4)
    until = timetable.until(time)
    assert -4.001 < until <= 26.001 and timetable.until(time + until + 1) == pytest.approx(-1)


def test_the_editor_opens_a_road_with_pieces_and_carries_them_along(tmp_path):
    data = yaml.safe_load(text_of("{kind: bowl, at: [0, 260]}, {kind: vent, at: [56, 100, 0]}", HAIRPIN))
    layout = lay_out(data, tmp_path / "own.yaml")
    moved = lay_out(points.moved(layout, "main", 3, np.array([96, -60]), 0), tmp_path / "own.yaml")
    assert not layout.problems and not moved.problems
    x, _, height = moved.data["main"]["pieces"][1]["at"]
    assert x > 70 and height == 0
