"""Roads that join and cross, and the routes over them."""

import math
from dataclasses import replace
from functools import cache
from itertools import permutations
from pathlib import Path
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from panda3d.core import LPoint3

from game.files.document import Document, parse_document
from game.files.errors import InputError
from game.race.checks.route_check import checks_of
from game.race.field.world import World
from game.race.jobs import run_to_end
from game.track.editing import points
from game.track.editing.draft import open_track
from game.track.editing.drawing import with_drawn_route
from game.track.editing.fitting import with_piece
from game.track.loading import Plan
from game.track.model import Place
from game.track.network.levelling import CORNER_SUNK
from tests.commands import write
from tests.driving import Drive

RING = """\
theme: plain
main:
  points:
    - {at: [0, 0, 0], bank: 6}
    - {at: [300, 0, 15], radius: 40}
    - {at: [300, 300, 6], radius: 40}
    - {at: [-300, 300, 0], radius: 40}
    - {at: [-300, 0, -12], radius: 40}
"""
TOWN = f"""{RING}\
roads:
  - name: High Street
    points: [{{at: [100, 4]}}, {{at: [100, 400, 2]}}]
  - points: [{{at: [-200, 0], surface: gravel, width: 9}}, {{at: [-60, 90]}}, {{at: [-60, 300]}}]
  - points: [{{at: [-300, 200]}}, {{at: [-60, 200, 8]}}, {{at: [60, 200, 4]}}, {{at: [200, 200, 6]}}]
    pieces: [{{kind: boost_pad, at: [30, 200]}}]
  - points: [{{at: [200, 200]}}, {{at: [230, 120, 9]}}, {{at: [300, 100]}}]
"""
ROUTE = "route: {through: [[30, 0], [100, 100], [0, 200], [-300, 100]], loop: true}\n"


def plan_of(text):
    return Plan("town.yaml", parse_document(text, Path("town.yaml")))


@cache
def town():
    return World(plan_of(TOWN).build(False))


def ground_along(world, line):
    return [world.ground_under(LPoint3(*place), 1.0, 1.0) for place in line]


def finely(line, step=0.25):
    along = np.append(0, np.cumsum(np.linalg.norm(np.diff(line, axis=0), axis=1)))
    return np.column_stack([np.interp(np.arange(0, along[-1], step), along, each) for each in line.T])


def test_roads_join_where_they_meet_and_are_bridged_where_they_cross_clear():
    plan = plan_of(TOWN)
    arms = {tuple(np.round(each.position[:2], -1)): len(each.arms) for each in plan.network.junctions}
    tees = (100, 0), (-200, 0), (-60, 300), (-300, 200), (300, 100)
    assert arms == dict.fromkeys(tees, 3) | {(100, 300): 4, (100, 200): 4, (200, 200): 2, (100, 400): 1}
    over = plan.ribbons["roads.2"]
    assert over.spans[over.gaps_to((-60, 200)).argmin()] == "bridge"
    assert plan.problems() == []


def test_every_turn_at_every_junction_is_paved_smooth_and_open():
    world = town()
    network = world.track.network
    for number, junction in enumerate(network.junctions):
        ends = [(at, 1) for at, link in enumerate(network.links) if link.end == number]
        ends += [(at, -1) for at, link in enumerate(network.links) if link.start == number]
        assert len(ends) == len(junction.arms)
        for coming, (going, way) in permutations(ends, 2):
            route = network.along([coming, (going, -way)])
            line = finely(route.points[np.linalg.norm(route.points - junction.position, axis=1) < 45])
            lefts = np.cross((0, 0, 1), np.gradient(line, axis=0)) * 4
            for aside in (-3, 0, 3):
                hits = ground_along(world, line + lefts * aside)
                assert {hit and hit.surface for hit in hits} <= {"tarmac", "gravel"}
                assert np.abs(np.diff([hit.point.z for hit in hits], 2)).max() < 2 * CORNER_SUNK
                wheels = [hit.point + LPoint3(0, 0, 0.5) for hit in hits[::8]]
                assert not any(map(world.probe, wheels, wheels[1:]))


def test_a_car_crosses_a_sloping_crossroads_at_full_speed_without_a_jolt():
    track = town().track
    start = track.network.place(track.network.nearest((100, 225), 0))
    drive = Drive(track=replace(track, spawn=Place(start.position, start.heading)), speed=50)
    readings = drive.hold(2.4, accelerate=1)[60:]
    assert readings[-1].position.y > 330 and readings[-1].speed > 45 and not drive.events_of("impact")
    assert np.abs(np.diff([each.velocity.z for each in readings])).max() * 120 < 15


_PLACES = st.tuples(st.integers(-250, 250), st.integers(40, 260), st.integers(-4, 12))


@settings(max_examples=12, deadline=None)
@given(st.lists(st.tuples(st.integers(-250, 250), _PLACES, st.integers(-250, 250)), min_size=1, max_size=4))
def test_any_roads_are_refused_with_a_cause_or_give_even_routes(lanes):
    roads = [{"points": [{"at": [a, 0]}, {"at": list(middle)}, {"at": [b, 300]}]} for a, middle, b in lanes]
    try:
        plan = Plan("any.yaml", Document("any", parse_document(RING, Path("any")).data | {"roads": roads}))
    except InputError as error:
        assert error.key[0] == "roads"
        return
    route = plan.network.onward((0, 0, 0), 270, 3000, Random(len(lanes)))
    steps = np.hypot(*np.diff(route.points[:, :2], axis=0).T)
    assert route.length > 2000 and np.isfinite(route.points).all()
    assert plan.problems() or 1 < steps.min() <= steps.max() < 3


def test_the_shortest_way_sets_off_as_one_faces_and_carries_the_pieces():
    network = plan_of(TOWN).network
    east, west = (network.between((0, 200), (100, 100), heading) for heading in (270, 90))
    assert east.length == pytest.approx(192, abs=8) and west.length > 900
    assert network.between((0, 200), (100, 100)).length == east.length
    pads = [network.between(*ends).pieces[0].parts[0] for ends in permutations([(0, 200), (70, 200)])]
    assert [pad.middle * 2 for pad in pads] == pytest.approx([30, 40], abs=2.5)
    assert network.between((100, 380), (0, 0), 0) is None


def test_a_route_on_another_track_is_whole_in_itself_and_has_its_side_roads_shut(home):
    base = write(home / "tracks" / "town.yaml", f"{TOWN}challenges: [{{name: A, at: [9, 9], goal: find}}]")
    write(home / "tracks" / "lap.yaml", f"based_on: town\n{ROUTE}")
    plan = Plan("lap")
    base.unlink()
    carried = Plan("lap.yaml", plan.outline(False).document)
    assert np.array_equal(carried.routes["main"].points, plan.routes["main"].points)
    track = carried.build(True)
    assert not track.challenges and track.routes["main"].length == pytest.approx(1160, abs=30)
    (barriers,) = (each.positions for each in track.scenery if each.prop == "roadworks")
    gaps = np.linalg.norm(barriers[:, None] - track.routes["main"].points, axis=2).min(axis=1)
    assert gaps.min() > 7 and np.hypot(*(barriers[:, :2] - (120, 0)).T).min() < 6


@pytest.mark.slow
def test_the_ai_drives_a_route_over_four_junctions():
    check = checks_of(plan_of(TOWN + ROUTE).build(False), "main")[0]
    run_to_end(check.drive())
    assert check.failure is None and check.time < 60


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{RING}roads: [{{points: [{{at: [0, 90]}}, {{at: [0, 99]}}]}}]", "roads.0 is 9 m long"),
        (f"{TOWN}route: {{through: [[30, 0], [900, 0]]}}", "route.through.1 is on no road"),
        (f"{TOWN}route: {{through: [[100, 0], [0, 200]]}}", "route.through.0 is in a junction"),
        (f"{TOWN}route: {{through: [[30, 0], [100, 380], [0, 200]]}}", "through.2 cannot be reached"),
        (TOWN.replace("at: [30, 200]", "at: [85, 200]"), "roads.2.pieces.0 reaches into a junction"),
        ("roads: [{points: [{at: [0, 0]}, {at: [0, 99]}]}]", "roads needs a road"),
        (f"based_on: nowhere\n{ROUTE}", "unknown track 'nowhere'"),
        (f"based_on: flat\n{ROUTE}", "should name a track that has its own main road"),
        (f"based_on: pass\nseed: 4\n{ROUTE}", "seed cannot go with based_on"),
        ("based_on: pass", "based_on needs a route"),
    ],
)
def test_a_bad_road_or_route_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        plan_of(text)


@pytest.mark.parametrize(
    ("road", "words"),
    [
        ("{at: [0, 25, 0]}, {at: [0, 200]}", "it ends 18 m from the road"),
        ("{at: [-150, 60, 0]}, {at: [-100, 9]}, {at: [0, 9]}, {at: [50, 60]}", "overlaps the road"),
    ],
)
def test_a_road_that_nearly_joins_is_a_problem(road, words):
    (problem,) = plan_of(f"{RING}roads: [{{points: [{road}]}}]").problems()
    assert words in problem.words and problem.key[:2] == ("roads", "0")


def test_the_editor_joins_a_drawn_road_keeps_it_joined_and_undoes_it_all(home):
    draft = open_track(str(write(home / "tracks" / "ring.yaml", RING)))
    start, stroke = draft.data, np.array([(150 + 20 * math.sin(y / 40), y) for y in range(25, 280, 5)])

    def joins():
        return [len(each.arms) for each in draft.layout.plan.network.junctions]

    draft.change(with_drawn_route(draft.layout, "roads", stroke, draft.file.path))
    assert joins() == [3, 3] and draft.layout.problems == []
    draft.change(with_piece("boost_pad", draft.layout, np.array([140.0, 150]))[0])
    draft.change(points.moved(draft.layout, "main", 2, np.array([300.0, 380]), 40))
    assert joins() == [3, 3] and draft.layout.spec.roads[0].pieces
    draft.save()
    assert len(Plan("ring").network.roads) == 2
    while "roads" in draft.data:
        draft.change(points.removed(draft.layout, "roads.0", 1))
    while draft.can_undo:
        draft.undo()
    assert draft.data == start
