"""Coasts, plateaus, cliffs, rivers and districts."""

from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
import pytest
from panda3d.core import LPoint3, NodePath

from game.files.document import parse_document
from game.files.errors import InputError
from game.physics.controls import Controls
from game.race.field.world import World
from game.track.editing.draft import open_track
from game.track.editing.drawing import with_drawn_route
from game.track.loading import Plan
from game.track.model import Place
from game.view.world.landscape import Landscape
from tests.commands import write
from tests.driving import Drive

ROAD = """\
theme: plain
land: {water: 0, relief: 0, rise: 0}
main: {loop: false, points: [{at: [-200, -150, 4]}, {at: [200, -150]}]}
"""
ISLET = f"""{ROAD}\
coasts: [{{through: [[-300, -300], [300, -300], [300, 300, 5], [-300, 300, 5]]}}]
plateaus: [{{through: [[-200, 100], [-100, 100], [-100, 200], [-200, 200]], level: 30}}]
cliffs: [{{through: [[0, 0], [0, 60], [120, 60], [120, 0]], top: 14, climb: [10, 0]}}]
rivers: [{{through: [[200, 100], [200, 400]]}}]
districts: [{{theme: archipelago, at: [-150, -20], size: [160, 120], edge: 10, surface: gravel}}]
landmarks: [{{name: pagoda, at: [90, 40]}}, {{name: torii, at: [0, 200, 50], tint: ff0000}}]
"""


def plan_of(text):
    return Plan("islet.yaml", parse_document(text, Path("islet.yaml")))


@cache
def islet():
    return World(plan_of(ISLET).build(False))


def ground(x, y):
    return islet().probe(LPoint3(x, y, 200), LPoint3(x, y, -50))


def drive(vehicle, x, y, heading, **setup):
    place = Place((x, y, max(ground(x, y).point.z, 0)), heading)
    return Drive(vehicle, track=replace(islet().track, spawn=place), **setup)


def test_the_land_has_the_levels_that_its_file_gives():
    levels = {(0, -60): 4, (-150, 150): 30, (40, 30): 14, (200, 200): -3, (0, 280): 4, (0, 600): -7}
    assert {at: ground(*at).point.z for at in levels} == pytest.approx(levels, abs=0.6)
    assert 0 < ground(0, -285).point.z < 2.5
    placed = {each.prop: each.positions[0, 2] for each in islet().track.scenery}
    assert (placed["pagoda"], placed["torii"]) == (14, 50)


def test_a_district_has_its_own_ground_trees_and_sound():
    track = islet().track
    palms = np.vstack([each.positions for each in track.scenery if "palm" in each.prop])
    assert len(palms) > 10 and (np.abs(palms[:, :2] - (-150, -20)) < (95, 75)).all()
    assert (track.theme_at(-150, -20), track.theme_at(-150, 60)) == ("archipelago", "plain")
    assert {ground(-150 + x, -20).surface for x in range(5)} >= {"gravel"} and ground(
        0, -60
    ).surface == "grass"


def test_a_cliff_and_its_ledges_stop_a_car():
    for start in ((-40, -4, 270), (-40, 30, 270)):
        readings = drive("rally", *start, speed=25).hold(5, accelerate=1)
        assert max(each.position.z for each in readings) < 7.5 and readings[-1].position.x < 12


def test_a_walker_jumps_up_the_ledges():
    walk = drive("walker", -6, -4.5, 270)
    for tick in range(25 * 120):
        now = walk.now
        if now.position.z > 14.2:
            break
        walk.sim.step(Controls(accelerate=0.4, handbrake=float(tick % 150 < 20)))
    assert walk.now.position.z > 14.2


def test_a_craft_far_out_is_brought_round_without_a_jump():
    flight = drive("dart", 0, 400, 0, speed=30)
    readings = flight.hold(12, accelerate=1)
    assert 480 < max(each.position.y for each in readings) < 680 and readings[-1].velocity.y < -10
    assert flight.events_of("hint") and not flight.events_of("reset")


@pytest.mark.slow
def test_ground_that_is_built_late_fills_the_same_squares():
    def triangles(ground):
        switches = [path.node() for path in NodePath(ground.root).find_all_matches("**/+LODNode")]
        return [
            sum(geom.get_primitive(0).get_num_faces() for geom in each.get_child(0).get_geoms())
            for each in switches
        ]

    late, early = (
        Landscape(replace(islet().track, **more), "low", True).ground for more in ({}, {"coasts": ()})
    )
    rough = sum(triangles(late))
    for _ in range(400):
        late.follow(LPoint3(0, 0, 5))
    assert rough < 0.6 * sum(triangles(late)) and sum(triangles(late)) == sum(triangles(early))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (
            "coasts: [{through: [[0, 0], [99, 99], [99, 0], [0, 99]]}]",
            r"coasts.0 crosses itself near \[50, 50\]",
        ),
        ("cliffs: [{through: [[0, 0], [9, 0], [9, 9], [0, 0]], top: 9}]", "cliffs.0 has two corners at"),
        ("plateaus: [{through: [[0, 0], [9, 0], [20, 0]], level: 9}]", "plateaus.0 encloses nothing"),
        ("rivers: [{through: [[0, 0], [9000, 0]]}]", "over more than 4000 m"),
        ("coasts: [{through: [[0, 0], [99, 0], [0, 99, 1]]}]", "the shore's width, 5 to 300 m"),
        ("districts: [{theme: pas, at: [0, 0], size: [9, 9]}]", "unknown theme 'pas'"),
    ],
)
def test_bad_land_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        plan_of(ROAD + text)


def test_the_editor_draws_each_kind_of_land(home):
    draft, turns = open_track(str(write(home / "tracks" / "islet.yaml", ROAD))), np.linspace(0, 6, 60)
    circle = np.column_stack([np.cos(turns), np.sin(turns)])
    for key, stroke in (
        ("coasts", circle * 400),
        ("plateaus", circle * 60),
        ("cliffs", circle * 25),
        ("rivers", circle[:20] * 200),
    ):
        draft.change(with_drawn_route(draft.layout, key, stroke, draft.file.path))
    draft.save()
    spec = Plan("islet").spec
    assert draft.layout.problems == [] and spec.cliffs[0].top == spec.plateaus[0].level == 24
    assert np.hypot(*np.transpose(spec.coasts[0].through)) == pytest.approx(400, abs=25) and spec.rivers
