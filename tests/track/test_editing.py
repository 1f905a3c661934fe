"""What the editor does to a track and its file, without a window."""

import contextlib
import json
import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.config.spec import spec_within
from game.config.tracks.pieces import FOR_ROADS
from game.config.tracks.track import Area, CrowdSpec, TrackSpec
from game.files.errors import InputError
from game.files.paths import MODELS
from game.track.editing import placeables, points, things
from game.track.editing.draft import ChangedOutsideError, blank_track, open_track, resumed, unsaved_drafts
from game.track.editing.drawing import with_drawn_route
from game.track.editing.fitting import with_piece
from game.track.editing.outlines import ground_outlines, way_outlines
from game.track.editing.values import value_at, with_value
from game.track.loading import Plan
from tests.commands import write

BY_HAND = """\
# My first track
version: 1
name: "Lake # 2"   # not a number
theme: pass

main:
  # Anticlockwise
  points:
    - {at: [0, 0], width: 15}   # the start
    - {at: [200, 0], radius: 30, surface: gravel}  # loose
    # The far side
    - at: [200, 120]
      radius: 30   # tight
    - {at: [-100, 120], radius: 30}
    - {at: [-100, 0], radius: 30}
# The end
"""
COMMENTS = ["My first track", "not a number", "Anticlockwise", "the start", "loose", "The far side", "tight"]


@pytest.fixture
def file(home):
    return write(home / "tracks" / "lake.yaml", BY_HAND)


def move(draft, index, *place, gesture=None):
    draft.change(points.moved(draft.layout, "main", index, np.array(place, float), 40), gesture)


def drawn(stroke, route="main", draft=None):
    draft = draft or blank_track()
    draft.change(with_drawn_route(draft.layout, route, np.asarray(stroke, float), draft.file.path))
    return draft


def blob(radius, lobes=3, depth=0.2, turns=1.0, tremble=0.0, seed=0):
    angles = np.linspace(0, 2 * math.pi * turns, 150)
    radii = radius * (1 + depth * np.sin(lobes * angles))
    line = np.column_stack([radii * np.cos(angles), radii * np.sin(angles)])
    return line + np.random.default_rng(seed).normal(0, tremble, line.shape)


@settings(max_examples=25)
@given(
    st.floats(70, 260),
    st.integers(2, 4),
    st.floats(0, 0.25),
    st.floats(0.92, 1.08),
    st.floats(0, 1.5),
    st.integers(0, 99),
)
def test_a_shaky_loop_becomes_a_short_sound_road_that_follows_it(radius, lobes, depth, turns, tremble, seed):
    layout = drawn(blob(radius, lobes, depth, turns, tremble, seed)).layout
    road, meant = layout.ribbons["main"], blob(radius, lobes, depth, min(turns, 1))
    assert road.closed and not layout.problems and len(layout.spec.main.points) < 36
    gaps = np.linalg.norm(meant[8:-8, None] - road.points[None, :, :2], axis=2).min(axis=1)
    assert gaps.max() < 6 + radius / 20


def test_a_line_with_its_ends_apart_runs_from_point_to_point():
    road = drawn(blob(200, turns=0.5)).layout.ribbons["main"]
    assert not road.closed
    assert road.points[[0, -1], :2] == pytest.approx(np.array([[200, 0], [-200, 0]]), abs=6)


def test_a_figure_of_eight_gets_a_bridge():
    angles = np.linspace(0.5, 2 * math.pi + 0.5, 200)
    layout = drawn(np.column_stack([260 * np.cos(angles), 130 * np.sin(2 * angles)])).layout
    assert layout.plan and "bridge" in layout.ribbons["main"].spans


@pytest.mark.parametrize("stroke", [[(0, 0), (20, 5)], [(0, 0), (150, 0), (0, 0)]])
def test_a_scribble_is_refused_in_plain_words(stroke):
    with pytest.raises(InputError, match="That line"):
        drawn(stroke)


@pytest.mark.slow
def test_everything_on_the_palette_can_be_placed_saved_and_built():
    draft = drawn(blob(220, depth=0))
    drawn(np.add(blob(150, depth=0), (600, 0)), "rough", draft)
    drawn(np.add(blob(170, depth=0), (-620, 0)), "water", draft)
    drawn([(0, 220), (30, 400), (0, 600), (60, 900)], "relay", draft)
    for route, group in (("rough", placeables.FOR_WALKERS), ("water", placeables.FOR_HOVER_CRAFT)):
        way = draft.layout.ribbons[route].points[:, :2]
        for at, thing in enumerate(group):
            draft.change(thing.add(draft.layout, way[int(len(way) * (at + 1) / (len(group) + 1))])[0])
    places = {"Drift zone": (220, 0), "Walker gate": (30, 420), "Hover gate": (0, 620)}
    for at, thing in enumerate((*placeables.LAND, *placeables.RACING, *placeables.OBSTACLES)):
        draft.change(
            thing.add(draft.layout, np.array(places.get(thing.name, (at * 60 - 700, -450)), float))[0]
        )
    for at, thing in enumerate((*placeables.SCENERY, *placeables.BREAKABLES)):
        draft.change(thing.add(draft.layout, np.array([at * 100 - 500, -650.0]))[0])
    assert draft.layout.problems == []
    draft.save_as("All of it")
    track = Plan("all-of-it").build(False)
    assert set(track.routes) == {"main", "rough", "water", "relay"}
    assert len(track.routes["rough"].pieces) >= len(placeables.FOR_WALKERS)


SPEEDWAY = """\
main:
  points:
    - {at: [0, 0], width: 14}
    - {at: [0, 400], radius: 35}
    - {at: [300, 400], radius: 35}
    - {at: [300, -300], radius: 35}
    - {at: [0, -300], radius: 35}
buildings: [{at: [150, -300], size: [120, 60]}]
"""


def speedway(tmp_path):
    return open_track(str(write(tmp_path / "speedway.yaml", SPEEDWAY)))


@settings(max_examples=10)
@given(st.lists(st.tuples(st.sampled_from(FOR_ROADS), st.integers(0, 950)), min_size=1, max_size=4))
def test_a_new_piece_lands_where_it_fits_or_is_refused(tmp_path_factory, clicks):
    draft = speedway(tmp_path_factory.mktemp("tracks"))
    for kind, sample in clicks:
        click = draft.layout.ribbons["main"].points[sample, :2]
        with contextlib.suppress(InputError):
            data, path = with_piece(kind, draft.layout, click)
            assert math.dist(value_at(data, (*path, "at")), click) < 100
            draft.change(data)
        assert draft.layout.problems == []


def test_each_road_piece_finds_its_kind_of_place_near_the_click(tmp_path):
    draft = speedway(tmp_path)
    clicks = [
        (0, 330),
        (240, 400),
        (300, 300),
        (3, 90),
        (150, 400),
        (0, 150),
        (300, 0),
        (0, 200),
        (200, -300),
    ]
    for thing, click in zip(placeables.ROAD_PIECES, clicks, strict=True):
        draft.change(thing.add(draft.layout, np.array(click, float))[0])
    places = {piece.kind: piece.at for piece in draft.layout.spec.main.pieces}
    assert len(places) == len(FOR_ROADS) and not draft.layout.problems
    assert places["bowl"][1] > 360 and places["boost_pad"] == (3, pytest.approx(90, abs=1))
    assert 110 < places["pillars"][0] < 190
    rails = max(way_outlines(draft.layout.plan), key=lambda each: np.ptp(each.line[:, 0])).line
    assert (rails[:, 0].min(), rails[:, 0].max()) == pytest.approx((170, 430), abs=1)


@pytest.mark.parametrize(
    ("kind", "click", "cause"),
    [
        ("bowl", (300, 50), "should lie in a corner"),
        ("pillars", (300, 50), "level floor of a car park"),
        ("ford", (150, 50), "It lies on the road"),
        ("hurdle", (300, 50), "It lies on a walker course"),
    ],
)
def test_a_piece_that_fits_nowhere_near_says_why(kind, click, cause, tmp_path):
    with pytest.raises(InputError, match=cause):
        with_piece(kind, speedway(tmp_path).layout, np.array(click, float))


def test_a_piece_on_a_stacked_road_gets_its_floors_height():
    layout = open_track("carpark").layout
    data, path = with_piece("puddle", layout, np.array([-146.0, 24]))
    assert layout.ribbons["main"].gaps_to(value_at(data, (*path, "at"))).min() < 6
    assert len(value_at(data, (*path, "at"))) == 3


def test_a_thing_moves_with_all_its_places_and_keeps_its_height(file):
    row, flow = {"prop": "fence", "at": [0, 20, 7], "to": [40, 20]}, {"through": [[0, 0], [10, 20], [0, 50]]}
    data = open_track("lake").data | {"breakables": [row], "lava_flows": [flow]}
    for path in (("breakables", "0"), ("lava_flows", "0")):
        data = things.moved_to(data, path, np.array([105.0, 60]))
    assert data["breakables"] == [{"prop": "fence", "at": [105, 60, 7], "to": [145, 60]}]
    assert data["lava_flows"] == [{"through": [[100, 50], [110, 70], [100, 100]]}]


@pytest.mark.parametrize(("name", "words"), [("locomotive", "cannot stand alone"), ("moon", "unknown")])
def test_a_landmark_that_cannot_be_is_a_problem_of_the_draft(file, name, words):
    draft = open_track("lake")
    draft.change(draft.data | {"landmarks": [{"name": name, "at": [50, 60]}]})
    assert draft.layout.plan is None and words in draft.layout.problems[0].words


def test_every_list_of_areas_has_its_outlines():
    lists = {key: spec_within(field.annotation) for key, field in TrackSpec.model_fields.items()}
    needed = {"hills": {"height": 9}, "patches": {"colour": "d8b440"}, "districts": {"theme": "pass"}}
    for key in (key for key, kind in lists.items() if kind and issubclass(kind, Area | CrowdSpec)):
        spec = TrackSpec.model_validate({key: [{"at": [5, 5], "size": [40, 20], **needed.get(key, {})}]})
        (drawn_line,) = ground_outlines(spec)
        assert np.ptp(drawn_line.line, axis=0) == pytest.approx((40, 20))


def test_a_change_rewrites_only_its_own_line(file):
    draft = open_track("lake")
    move(draft, 3, -120, 140)
    draft.save()
    assert file.read_text() == BY_HAND.replace("[-100, 120]", "[-120, 140]")


@given(
    st.lists(
        st.tuples(st.sampled_from(["move", "add", "delete", "hill", "start"]), st.integers(0, 99)), max_size=5
    )
)
@settings(max_examples=25)
def test_any_changes_are_saved_with_every_comment_and_can_all_be_undone(tmp_path_factory, changes):
    file = write(tmp_path_factory.mktemp("tracks") / "lake.yaml", BY_HAND)
    draft = open_track(str(file))
    first = draft.data
    for change, number in changes:
        layout = draft.layout
        if change == "hill" or "main" not in layout.ribbons:
            draft.change(placeables.LAND[0].add(layout, np.array([number, 400.0]))[0])
            continue
        index, sample = number % len(layout.spec.main.points), number * 7 % len(layout.ribbons["main"].points)
        if change == "move":
            move(draft, index, *np.add(layout.spec.main.points[index].at, (number - 50, 9)))
        elif change == "add":
            draft.change(
                points.inserted(layout, "main", sample, layout.ribbons["main"].points[sample, :2])[0]
            )
        elif change == "delete":
            draft.change(points.removed(layout, "main", index))
        else:
            draft.change(points.starting_at(draft.data, "main", index))
    last = draft.data
    draft.save()
    assert open_track(str(file)).data == last
    assert [file.read_text().count(f"# {each}") for each in COMMENTS] == [1] * len(COMMENTS)
    while draft.can_undo:
        draft.undo()
    assert draft.data == first
    while draft.can_redo:
        draft.redo()
    assert draft.data == last


def test_a_drag_is_one_step_of_undo(file):
    draft = open_track("lake")
    for x in (210, 220, 230):
        move(draft, 1, x, 0, gesture="drag")
    draft.end_gesture()
    move(draft, 1, 240, 0, gesture="drag")
    draft.undo()
    assert draft.layout.spec.main.points[1].at == (230, 0)
    draft.undo()
    assert not draft.has_changes and not draft.can_undo


def test_deleting_a_point_or_moving_the_start_leaves_the_surfaces_where_they_were(file):
    draft = open_track("lake")
    assert points.removed(draft.layout, "main", 1)["main"]["points"][1]["surface"] == "gravel"
    turned = points.starting_at(draft.data, "main", 3)
    held = [points.inherited_at(turned, "main", index)["surface"] for index in range(5)]
    assert held == ["gravel", "gravel", "tarmac", "gravel", "gravel"]


def test_raising_a_point_makes_a_hill_and_not_a_plateau(file):
    draft = open_track("lake")
    draft.change(points.raised(draft.layout, "main", 2, 10))
    assert [points.height_at(draft.layout, "main", index) for index in range(5)] == [0, 0, 10, 0, 0]


def test_a_change_from_outside_is_never_overwritten(file):
    draft = open_track("lake")
    move(draft, 1, 230, 0)
    write(file, theirs := BY_HAND.replace("pass", "city"))
    with pytest.raises(ChangedOutsideError):
        draft.save()
    assert file.read_text() == theirs
    draft.take_the_files_version()
    assert draft.layout.spec.theme == "city"
    draft.undo()
    assert draft.layout.spec.main.points[1].at == (230, 0)
    with pytest.raises(InputError, match="Choose another name"):
        draft.save_as("Lake")
    assert file.read_text() == theirs


def test_unsaved_work_comes_back_and_still_knows_of_a_change_from_outside(file, home):
    draft = open_track("lake")
    move(draft, 1, 230, 0)
    draft.keep_a_copy()
    write(file, BY_HAND + "seed: 4\n")
    again = open_track("lake")
    assert again.data == draft.data
    with pytest.raises(ChangedOutsideError):
        again.save()
    again.save_as("Mine")
    assert unsaved_drafts([]) == {} and "# The far side" in (home / "tracks" / "mine.yaml").read_text()


def test_the_first_format_of_unsaved_work_opens_and_a_damaged_one_is_left_alone(home):
    data = {"name": "Ring", "main": {"points": [{"at": [0, 0]}, {"at": [200, 0]}, {"at": [100, 150]}]}}
    stored = {"version": 1, "path": str(home / "tracks/a.yaml"), "text": "", "is_saved": False, "data": data}
    write(home / "unsaved" / "a.json", json.dumps(stored))
    others = [write(home / "unsaved" / "b.json", "{"), write(home / "unsaved" / "c.json", '{"version": 2}')]
    notices = []
    ((copy, unsaved),) = unsaved_drafts(notices).items()
    assert resumed(copy, unsaved).data == data
    assert "later version" in notices[0] and "damaged" in notices[1] and all(each.exists() for each in others)


@pytest.mark.parametrize("track", ["docks", "glacier", "playground"])
def test_a_shipped_track_is_edited_as_a_copy_that_says_the_same(track, home):
    path = MODELS / "tracks" / f"{track}.yaml"
    before, draft = path.read_bytes(), open_track(track)
    draft.change(with_value(draft.data, ("seed",), 77))
    draft.save()
    copy, original = Plan(f"my-{track}").spec, Plan(track).spec
    assert (
        copy.seed == 77 and copy.model_copy(update={"seed": original.seed, "name": original.name}) == original
    )
    assert path.read_bytes() == before
