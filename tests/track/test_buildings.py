import re
from functools import cache
from itertools import product
from pathlib import Path

import numpy as np
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from panda3d.core import LPoint3, LVector3

from game.config.blueprint import load_shipped
from game.config.settings import CameraSettings
from game.files.document import Document
from game.files.errors import InputError
from game.physics.controls import Controls
from game.race.field.world import World
from game.race.setup import solo
from game.race.simulation import Simulation
from game.track import Plan
from game.track.build.shapes import distance_to
from game.view.cameras.chase import ChaseCamera

MANUAL = Path(__file__).parents[2] / "docs" / "buildings.md"
EXAMPLE = yaml.safe_load(re.search("```yaml(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)[1])
BARE = {"surface": "tarmac", "relief": 0, "rise": 0, "scenery": 0}
DECKS, CORE = EXAMPLE["buildings"]
UP = LVector3.up()


def plan(**keys):
    return Plan("decks.yaml", Document("decks.yaml", EXAMPLE | {"land": BARE} | keys))


@cache
def built():
    track = plan(pads=[{"at": [0, 10], "size": [44, 60], "height": 7}]).build(False)
    return track, World(track)


def assert_clear_all_along(track, world):
    """There is road under every sample, room over it, and nothing across it."""
    course = Simulation(solo(track, load_shipped("coupe"), "trial"), world).course
    for sample in range(course.count - 1):
        left, right = (course.point(sample, side * course.half_widths[sample]) for side in (1, -1))
        for edge in (left * 0.95 + right * 0.05, left * 0.05 + right * 0.95):
            edge = LPoint3(edge)
            assert world.ground_under(edge, 5, 1).point.z == pytest.approx(edge.z, abs=0.12), edge
        following = course.point(sample + 1) - course.point(sample)
        for share in np.linspace(0, 1, 9):
            start = LPoint3(left * share + right * (1 - share)) + UP * 0.5
            assert not world.probe(start, start + following * 1.4), start


def test_the_manuals_example_has_no_problem_and_its_road_is_clear():
    track, world = built()
    assert not track.notices
    assert set(plan().ribbons["main"].spans) == {"ground", "ramp", "deck"}
    assert_clear_all_along(track, world)


@pytest.mark.slow
@settings(max_examples=6, deadline=None, derandomize=True)
@given(st.integers(-90, 90), st.integers(60, 200), st.floats(0, 1), st.integers(1, 4), st.integers(0, 100))
def test_no_building_of_decks_blocks_a_road_that_runs_through_it(heading, side, roundness, floors, east):
    keys = {"at": [east, 10], "size": [side, 130], "heading": heading, "round": roundness, "floors": floors}
    track = plan(buildings=[keys], landmarks=[]).build(False)
    assert_clear_all_along(track, World(track))


def test_a_spiral_of_bridges_has_no_pier_on_its_lower_turn():
    points = [
        each | {"span": "bridge"} if each.get("span") == "ramp" else each
        for each in EXAMPLE["main"]["points"]
    ]
    track = plan(main={"points": points}, buildings=[], landmarks=[]).build(False)
    assert_clear_all_along(track, World(track))


def test_every_drop_from_a_floor_has_a_wall():
    _, world = built()
    ways, drops = [LVector3(x, y, 0) * 1.5 for x, y in ((1, 0), (-1, 0), (0, 1), (0, -1))], 0
    for x, y, height in product(np.arange(-47.3, 56, 1.5), np.arange(-47.3, 48, 1.5), (7, 14, 21)):
        here = LPoint3(x, y, height + 0.6)
        under = world.ground_under(here, 1, 0.9)
        if max(abs(x), abs(y)) > 38 and under and abs(under.point.z - height) < 0.2:
            for there in (here + way for way in ways if not world.ground_under(here + way, 0, 2)):
                drops += 1
                assert world.probe(here, there), here
    assert drops > 300


def test_a_pad_on_a_floor_is_clear_and_leaves_the_land_and_other_floors_alone():
    track, world = built()
    (pad,) = track.pads
    standing = np.vstack([each.positions for each in track.scenery if each.is_solid])
    inside = standing[distance_to(pad, standing) < 0, 2].round()
    assert 7 not in inside and 14 in inside
    assert world.ground_under(LPoint3(0, 10, 7)).point.z == pytest.approx(7, abs=0.05)
    assert world.ground_under(LPoint3(0, 52, 7)).point.z < 0.1


def test_a_landmark_stands_on_the_roof():
    (sign,) = (each for each in built()[0].scenery if each.prop == "parking_sign")
    assert sign.positions[0, 2] == 21


def test_only_what_is_under_a_slab_is_sheltered_and_lit_by_day():
    track, _ = built()
    shelter = track.shelter
    assert all(shelter.covers(*place) for place in ((0, -24, 17), (20, 20, 3), (-112, -12, 5)))
    assert not any(shelter.covers(*place) for place in ((0, 0, 24), (-112, -12, 17), (0, 110, 3)))
    indoors = (distance_to(plan().spec.buildings[0], track.lamps) < -9) & (track.lamps[:, 2] < 21)
    assert indoors.any() and track.lamps_by_day[indoors].all()
    assert not track.lamps_by_day[track.lamps[:, 2] > 21].any()


@pytest.mark.slow
def test_a_lap_keeps_to_its_level_through_resets_and_the_camera_stays_under_the_ceiling():
    track, world = built()
    simulation = Simulation(solo(track, load_shipped("coupe"), "trial"), world)
    pilot, (racer,), body = simulation.autopilot(), simulation.racers, simulation.player_body
    camera, pulled_in = ChaseCamera(world.probe), False
    while not racer.finished and simulation.clock < 90:
        before = body.position
        resetting = simulation.clock > 0 and not simulation.tick % 720
        simulation.step(Controls(reset=1) if resetting else pilot())
        assert abs(body.position.z - before.z) < 1
        if not simulation.tick % 30:
            shot = camera.update(CameraSettings(mode="high"), body.reading(), body.spec, 0, False, 0.25)
            assert not world.probe(body.position + UP, shot.position)
            pulled_in |= shot.position.z - body.position.z < 6
    assert racer.finished and racer.resets >= 5 and pulled_in


@pytest.mark.parametrize(
    ("buildings", "words"),
    [
        ([DECKS | {"kind": "block"}], r"main\.points\.8 runs into buildings\.0 near .* roof is at 21 m"),
        ([DECKS, CORE | {"size": [44, 44]}], r"runs into buildings\.1"),
        ([DECKS, DECKS | {"at": [60, 60]}], r"buildings\.1 overlaps buildings\.0"),
        ([DECKS, DECKS | {"size": [20, 20]}], r"buildings\.1 overlaps buildings\.0"),
        ([DECKS | {"size": [96, 900]}], r"buildings\.0 has a side of 900 m"),
        ([DECKS | {"size": [400, 400]}], r"buildings\.0 brings the floors to more than 400,000"),
        ([DECKS | {"floors": 9}], "floors"),
    ],
)
def test_a_bad_building_is_refused_with_its_place_and_cause(buildings, words):
    with pytest.raises(InputError, match=words):
        plan(buildings=buildings)


def test_buildings_may_touch():
    assert plan(buildings=[DECKS, {"at": [0, 68], "size": [96, 40], "kind": "block"}]).routes


def with_pieces(*pieces, **keys):
    return plan(main=EXAMPLE["main"] | {"pieces": pieces}, **keys)


def test_pillars_on_the_road_are_solid_and_the_ai_steers_between_them():
    track = with_pieces({"kind": "pillars", "at": [0, -24, 14], "width": 5, "spacing": 26}).build(False)
    simulation = Simulation(solo(track, load_shipped("coupe"), "trial"))
    world, course, (racer,) = simulation.world, simulation.course, simulation.racers
    for x, y in ((-26, -21.5), (0, -26.5), (26, -21.5)):
        assert world.probe(LPoint3(x - 4, y, 15), LPoint3(x + 4, y, 15))
    pilot, impacts = simulation.autopilot(), []
    while racer.progress.distance < course.parts[-1].end + 5 and simulation.clock < 30:
        impacts += [
            each for each in simulation.step(pilot()) if each.kind == "impact" and each.position.x > -40
        ]
    assert simulation.clock < 30 and not impacts
    between = course.nearest(LPoint3(10, -24, 14))
    assert course.point(course.reset_sample(between)).x < -28


@pytest.mark.parametrize(
    ("piece", "words"),
    [
        ({"at": [130, 40]}, "should lie level on a building's floor"),
        ({"at": [0, -24, 14], "count": 6}, "should lie level on a building's floor"),
        ({"at": [0, -24, 14], "width": 13}, "puts a pillar beside the way"),
    ],
)
def test_pillars_need_a_ceiling_and_room(piece, words):
    with pytest.raises(InputError, match=rf"main\.pieces\.0 .*{words}"):
        with_pieces({"kind": "pillars", **piece})


def test_a_jump_between_two_roofs_has_a_real_gap_and_a_fall_ends_in_a_reset():
    points = [{"at": [-150, 0, 14], "span": "ramp"}, {"at": [200, 0, 14]}]
    jump = {"kind": "big_jump", "at": [0, 0], "gap": True}
    blocks = [{"at": [x, 0], "size": [160, 40], "kind": "block", "floors": 2} for x in (-88, 88)]
    road = {"points": points, "loop": False, "pieces": [jump]}
    track = plan(main=road, buildings=blocks, landmarks=[]).build(False)
    simulation = Simulation(solo(track, load_shipped("coupe"), "trial"))
    world, (racer,), body = simulation.world, simulation.racers, simulation.player_body
    assert world.ground_under(LPoint3(0, -2, 25)).point.z < 0.1
    assert world.ground_under(LPoint3(-20, -7.5, 25)).point.z > 16
    body.place(LPoint3(0, -2, 15), -90)
    while not racer.resets and simulation.clock < 10:
        simulation.step(Controls())
    assert racer.resets and body.position.x < -40 and body.position.z > 14
