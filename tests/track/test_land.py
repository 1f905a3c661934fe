from functools import cache

import numpy as np
import pytest
from panda3d.core import LPoint3, NodePath

from game.race.field.world import World
from game.track import assembly, load_track
from game.track.build import kit, plants, relief
from game.track.build.volcanic import plumes
from game.track.build.ways import WayBuilder
from game.track.layout.nearest import DiscTree
from game.track.model import Copies
from game.track.themes import load_theme
from game.view.world import chunks
from game.view.world.finishes import Finishes
from game.view.world.painter import Painter

playground = cache(lambda: load_track("playground"))


def road_gaps(track, places):
    route = track.routes["main"]
    nearest = DiscTree(route.points, route.half_widths).nearest(places)
    return np.hypot(*(places[:, :2] - route.points[nearest, :2]).T) - route.half_widths[nearest]


def solid_triangles(track, near):
    found = set()
    for solid in track.solids:
        close = (road_gaps(track, solid.vertices) < 25)[solid.triangles].any(axis=1)
        corners = solid.vertices[solid.triangles[close == near]]
        found |= {(solid.surface, each.tobytes()) for each in corners}
    return found


@pytest.mark.slow
def test_ridges_woods_and_dressing_change_nothing_solid_near_the_road(monkeypatch):
    whole = playground()
    only_seen = (plumes, "raise_plumes"), (assembly, "dress_track"), (WayBuilder, "plant_and_light")
    for module, name in ((relief, "carve"), (plants, "plant_woods"), *only_seen):
        monkeypatch.setattr(module, name, lambda *_: None)
    bare = load_track("playground")
    assert solid_triangles(whole, near=True) == solid_triangles(bare, near=True)
    assert len(solid_triangles(whole, near=False)) > len(solid_triangles(bare, near=False))


def test_the_carved_land_has_no_cracks():
    land = max(
        (mesh for mesh in playground().meshes if mesh.finish == "land"), key=lambda mesh: len(mesh.vertices)
    )
    sides = np.sort(np.stack([land.triangles, np.roll(land.triangles, 1, axis=1)], axis=-1).reshape(-1, 2))
    sides, uses = np.unique(sides, axis=0, return_counts=True)
    ends = land.vertices[sides[uses == 1]]
    on_the_rim = np.abs(ends[..., :2]).max(axis=(1, 2)) > 1200
    under_water = ends[..., 2].max(axis=1) < playground().water.vertices[0, 2]
    assert (on_the_rim | under_water).all()


def test_verges_are_planted_beside_the_road_and_are_not_solid():
    track = playground()
    for prop in ("tuft", "flowers", "pebbles"):
        places = np.vstack([copies.positions for copies in track.scenery if copies.prop == prop])
        gaps = road_gaps(track, places)
        assert (gaps > 0).all() and (gaps < 10).sum() > 200 and kit.part(prop, "solid") is None


def test_spectators_stand_on_the_ground_beside_the_road_and_stop_nothing():
    track = playground()
    places = np.array([person.position for person in track.people])
    gaps, world = road_gaps(track, places), World(track)
    assert len(gaps) > 20 and ((gaps > 3) & (gaps < 8)).all()
    for place in places:
        assert world.ground_under(LPoint3(*place)).point.z == pytest.approx(place[2], abs=0.35)
    world.close()


def test_a_long_track_keeps_only_the_scenery_around_the_camera(monkeypatch):
    monkeypatch.setattr(chunks, "_MOST_SQUARES", 12)
    trees = np.column_stack([np.arange(100) * 200.0, np.zeros((100, 2))])
    copies = Copies("tree", trees, np.zeros(100), np.ones((100, 3)), np.ones((100, 3)))
    track, light = load_track("flat"), load_theme("plain").light
    casters = NodePath("casters")
    scenery = chunks.Chunks([copies], Painter(track, light), Finishes(track, light, 0), casters)
    for east in (1000, 5000, 9000, 15000, 1000):
        # Four cameras may take turns, so what one has left behind is freed four looks later.
        for driven in (800, 600, 400, 200, 100, 0):
            scenery.follow(LPoint3(east + driven, 0, 2))
        built = [path.node().center.x for path in scenery.root.find_all_matches("**/+LODNode")]
        assert len(built) == casters.get_num_children() <= 12
        assert {east, east + 200, east + 400} <= {round(x, -2) for x in built}
        finest = scenery.root.find_all_matches("**/finest")
        in_full = {path.parent.node().center.x for path in finest if path.node().get_num_geoms()}
        assert east in in_full and east - 200 not in in_full


def test_cameras_that_take_turns_keep_their_scenery_and_it_is_built_ahead_in_slices(monkeypatch):
    monkeypatch.setattr(chunks, "_MOST_FINE", 2)
    trees = np.column_stack([np.arange(100) * 56.0, np.zeros((100, 2))])
    copies = Copies("tree", trees, np.zeros(100), np.ones((100, 3)), np.ones((100, 3)))
    track, light = load_track("flat"), load_theme("plain").light
    scenery = chunks.Chunks([copies], Painter(track, light), Finishes(track, light, 0), NodePath("casters"))

    def in_full():
        finest = scenery.root.find_all_matches("**/finest")
        return {round(path.parent.node().center.x) for path in finest if path.node().get_num_geoms()}

    for east in range(1000, 1400, 2):
        for eye in (0, east):
            scenery.follow(LPoint3(eye, 0, 2))
            assert {x for x in trees[:, 0] if abs(x - eye) < 70} <= in_full()
        assert {0, 56} <= in_full() and len(in_full()) <= 9
    assert 1456 in in_full() and 112 in in_full() and 1064 not in in_full()
