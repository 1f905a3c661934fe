from functools import cache

import numpy as np
import pytest
from panda3d.core import LPoint3

from game.config.tracks.breakables import breakable_kinds
from game.files.document import Document
from game.race.field.world import World
from game.track import Plan
from game.track.build import kit
from game.track.build.nature import nature
from game.track.layout.nearest import DiscTree, gaps_to_discs
from game.track.themes import THEMES, load_theme
from game.view.render.geometry import rows_of
from game.view.world.patches import faceted
from game.view.world.sky.skyline import skyline_faces

HAIRPIN = [[0, 0, 24], [260, 0, 14], [260, -28, 10], [0, -28, 0]]


@cache
def hillside():
    """Two legs of a hairpin, one above the other, by a lake."""
    points = [{"at": at, "width": 11, "span": "ledge"} for at in HAIRPIN]
    data = {"theme": "pass", "main": {"points": points, "loop": False}, "land": {"rise": 0, "water": -1.5}}
    data["lakes"] = [{"at": [40, -85], "size": [90, 50]}]
    return Plan("hillside.yaml", Document("hillside.yaml", data)).build(False)


def road_gaps(track, places):
    route = track.routes["main"]
    nearest = DiscTree(route.points, route.half_widths).nearest(places)
    return np.hypot(*(places[:, :2] - route.points[nearest, :2]).T) - route.half_widths[nearest]


def places_of(track, *props):
    return np.vstack([each.positions for each in track.scenery if each.prop in props])


def corners_of(prop):
    shape = kit.part(prop, "solid")
    return shape and sorted(sorted(each) for each in shape.vertices[shape.triangles].tolist())


@pytest.mark.parametrize(
    "name", ["pass", "city", "canyon", "glacier", "archipelago", "playground", "circuit"]
)
def test_a_variant_is_as_solid_as_the_prop_whose_place_it_takes_on_an_old_road(name):
    theme = load_theme(name)
    pairs = [
        (each.prop, variant.prop) for each in (*theme.scenery, *theme.woods) for variant in each.variants
    ]
    assert pairs
    for prop, variant in pairs:
        assert corners_of(prop) == corners_of(variant), variant


def test_every_plant_that_is_named_is_shipped_and_no_undergrowth_is_solid():
    listed = nature()
    small = {*listed.undergrowth, *listed.ground_cover}
    verges = {each.prop for name in THEMES for each in load_theme(name).verges}
    assert {*listed.trees, *listed.rocks, *listed.far_woods, *small, *verges} <= set(kit.names())
    assert [prop for prop in (small | verges) - breakable_kinds().keys() if kit.part(prop, "solid")] == []


def test_a_wood_has_many_kinds_with_ferns_under_them_and_reeds_stand_at_the_waters_edge():
    track = hillside()
    assert len({each.prop for each in track.scenery} & nature().trees.keys()) >= 10
    trunks = places_of(track, *nature().trees) * (1, 1, 0)
    assert (gaps_to_discs(trunks, places_of(track, "fern"), 9) < 5).all()
    assert np.abs(places_of(track, "reeds")[:, 2] + 1.5).max() < 0.7


def test_ledges_and_a_wall_stand_between_stacked_hairpins_close_to_what_is_solid():
    track = hillside()
    world, drawn = World(track), [mesh for mesh in track.meshes if not mesh.finish]
    corners = np.vstack([mesh.vertices for mesh in drawn]).astype(float)
    between = corners[(corners[:, 1] < -5) & (corners[:, 1] > -23) & (np.abs(corners[:, 0] - 90) < 70)]
    gaps = road_gaps(track, between)
    ledges = between[(gaps > 3.8) & (gaps < 8)]
    proud = np.array([z - world.ground_under(LPoint3(x, y, 60), 0, 90).point.z for x, y, z in ledges])
    world.close()
    assert (proud > 1).sum() > 30 and proud.max() < 10
    above_the_lower_leg = between[:, 2] - between[:, 0] * 10 / 260
    assert ((np.abs(gaps - 3) < 0.3) & (np.abs(above_the_lower_leg - 2.5) < 1)).sum() > 50


def test_the_last_corner_of_each_triangle_of_land_has_the_faces_normal():
    places = np.array([(0, 0, 0), (1, 0, 0), (0, 1, 0), (1, 1, 2)], float)
    colours, triangles = np.zeros((4, 4), np.uint8), np.array([(0, 1, 2), (1, 3, 2)])
    rows, faces = faceted(
        (rows_of(vertex=places, normal=places, color=colours, lamplight=colours), triangles)
    )
    assert (rows["vertex"][faces] == places[triangles]).all()
    assert rows["normal"][faces[:, 2]] == pytest.approx(np.array([(0, 0, 3), (-2, -2, 1)]) / 3)


@pytest.mark.parametrize("kind", ["hills", "peaks", "mesas", "towers", "karst"])
def test_the_skyline_goes_all_the_way_round_with_faces_that_turn_many_ways(kind):
    faces = skyline_faces(kind, 0, 3)
    covered = np.histogram(faces.headings % (2 * np.pi), 24, (0, 2 * np.pi))[0]
    assert covered.all() and np.isfinite(faces.normals).all() and faces.heights.max() > 0.05
    assert faces.snow.any() == (kind == "peaks")


def test_a_cliff_of_any_height_has_a_bounded_number_of_ledges():
    data = {"theme": "plain", "main": {"points": [{"at": [0, 0]}, {"at": [0, 520]}], "loop": False}}
    data["pads"] = [{"at": [60, 250], "size": [8, 400], "height": 3000}]
    track = Plan("cliff.yaml", Document("cliff.yaml", data)).build(False)
    assert 50_000 < max(len(mesh.triangles) for mesh in track.meshes) <= 100_000
