import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.files.document import Document
from game.race.road.course import Course
from game.track.layout.routes import route_of
from game.track.loading import Plan, generated_plan
from game.ui.hud import corner_calls
from game.ui.hud.corner_calls import CornerCalls, find_calls

STAGE = [
    {"at": [0, 0]},
    {"at": [0, 400], "radius": 40},
    {"at": [-400, 400], "radius": 16, "name": "The Hook"},
    {"at": [-400, 434], "radius": 16},
    {"at": [0, 520], "radius": 120},
    {"at": [200, 800], "radius": 20},
    {"at": [500, 600]},
]


def stage():
    return Plan("stage.yaml", Document("stage", {"main": {"loop": False, "points": STAGE}}))


def test_each_corner_is_called_by_its_side_its_tightness_and_its_name():
    plan = stage()
    calls = find_calls(Course(plan.routes["main"]), plan.named_corners)
    assert [(each.grade, each.name) for each in calls] == [
        ("Medium", ""),
        ("Hairpin", "The Hook"),
        ("Fast", ""),
        ("Tight", ""),
    ]
    assert [each.turn for each in calls] == pytest.approx([90, -168, 42, -88], abs=4)


def test_in_reverse_the_calls_are_mirrored_and_keep_their_names():
    plan = stage()
    calls = find_calls(Course(route_of(plan.ribbons["main"].turned_round())), plan.named_corners)
    assert [each.turn for each in calls] == pytest.approx([88, -42, 168, -90], abs=4)
    assert calls[2].name == "The Hook"


def test_a_faster_driver_is_told_earlier():
    course = Course(stage().routes["main"])
    calls, first = CornerCalls(course, ()), find_calls(course)[0]
    assert calls.coming(first.start - 120, 20) == [] and calls.coming(first.start - 120, 40) == [first]
    assert calls.coming(first.end, 40) == []


@settings(max_examples=4, deadline=None)
@given(st.integers(0, 1000))
def test_every_corner_of_any_road_is_called_before_it_begins(seed):
    course = Course(generated_plan(seed).routes["main"])
    calls = CornerCalls(course, ())
    for corner in find_calls(course):
        assert corner.turn in [each.turn for each in calls.coming((corner.start - 1) % course.length, 25)]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("track", "setting", "shown"),
    [
        ("pass", "stages", True),
        ("pass", "never", False),
        ("docks", "stages", False),
        ("docks", "always", True),
    ],
)
def test_the_arrow_is_drawn_where_the_setting_says(play, track, setting, shown):
    game = play(f"hud.corner_calls={setting}").start(track, mode="trial")
    corner_calls._arrow.cache_clear()
    game.let_the_ai_drive(lambda session: session.simulation.clock > 3).wait(0.5)
    assert bool(corner_calls._arrow.cache_info().currsize) == shown
