"""What `low` leaves out from afar."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from panda3d.core import LPoint3, NodePath

from game.track.build import kit
from game.track.build.shapes import band, grid, noise
from game.track.loading import load_track
from game.track.model import Copies
from game.track.themes import load_theme
from game.view.world.chunks import Chunks
from game.view.world.decimation import decimated
from game.view.world.finishes import Finishes
from game.view.world.ground import Ground
from game.view.world.painter import Painter
from game.view.world.small_parts import seen_from

SIDE = 20


def field(height, seed=0):
    plan = np.stack(np.meshgrid(*[np.arange(SIDE + 1) * 5.0] * 2), axis=-1)
    heights = height * noise(plan.reshape(-1, 2), 40, seed).reshape(SIDE + 1, SIDE + 1)
    mesh = grid(np.dstack([plan, heights]), (0.5, 0.5, 0.5))
    return mesh.vertices.astype(float), mesh.triangles.astype(np.intp)


def plan_areas(places, faces):
    a, b, c = places[faces.T]
    return np.cross(b - a, c - a)[:, 2] / 2


def heights_at(points, places, faces):
    corners = places[faces]
    systems = np.insert(corners[..., :2], 2, 1, axis=2)
    weights = np.insert(points[:, :2], 2, 1, axis=1) @ np.linalg.inv(systems)
    under, each = weights.min(axis=2).argmax(axis=0), np.arange(len(points))
    return (weights[under, each] * corners[under, :, 2]).sum(axis=1)


@settings(max_examples=15, deadline=None, derandomize=True)
@given(st.floats(0, 4), st.integers(0, 99))
def test_decimated_land_keeps_its_shape_and_its_fixed_vertices_and_has_no_folds(height, seed):
    places, faces = field(height, seed)
    fixed = np.isin(places[:, :2], (0, 5 * SIDE)).any(axis=1)
    fewer = decimated(places, np.zeros((len(places), 1)), faces, fixed, np.full(len(places), 0.2))
    assert len(fewer) < 0.9 * len(faces) and set(np.flatnonzero(fixed)) <= set(fewer.ravel())
    areas = plan_areas(places, fewer)
    assert areas.min() > 0 and areas.sum() == pytest.approx((5 * SIDE) ** 2)
    assert np.abs(heights_at(places, places, fewer) - places[:, 2]).max() < 0.8


def test_a_flat_field_loses_most_triangles_but_not_its_outline_or_a_stripe():
    places, faces = field(0)
    shades = 5.0 * (places[:, :1] == 50)
    fewer = decimated(places, shades, faces, np.zeros(len(places), bool), np.full(len(places), 0.2))
    assert len(fewer) < 0.5 * len(faces) and plan_areas(places, fewer).sum() == pytest.approx((5 * SIDE) ** 2)
    assert np.ptp(places[fewer[shades[fewer, 0].any(axis=1)], 0]) == 10


def copies_of(prop, places, scale=1.0, **more):
    count = len(places)
    return Copies(
        prop,
        np.array(places, float),
        np.zeros(count),
        np.full((count, 3), scale),
        np.ones((count, 3)),
        **more,
    )


def share_seen(prop, distance, scale=1.0):
    return seen_from(distance, copies_of(prop, [(0, 0, 0)], scale), np.arange(1), "near").mean()


def test_small_parts_go_first_and_large_copies_keep_theirs_longer():
    assert share_seen("wires", 0) == share_seen("tree", 20) == 1 and share_seen("tree", 140) > 0.5
    assert share_seen("post", 290) == 0 < share_seen("post", 290, scale=10)


def painting(level):
    track, light = load_track("flat"), load_theme("plain").light
    return Painter(track, light), Finishes(track, light, level), NodePath("casters")


def drawn(path, eye):
    """The triangles of the levels of detail that are chosen from there."""
    node, children = path.node(), list(path.get_children())
    if node.is_lod_node():
        away = (node.center - eye).length()
        children = [each for at, each in enumerate(children) if node.get_out(at) <= away < node.get_in(at)]
    geoms = node.get_geoms() if node.is_geom_node() else ()
    return sum(each.get_primitive(0).get_num_faces() for each in geoms) + sum(
        drawn(each, eye) for each in children
    )


@pytest.mark.parametrize("level", [0, 1])
def test_only_low_decimates_a_distant_wall(level):
    feet = np.column_stack([np.arange(31) * 2.0, np.zeros((31, 2))])
    ground = Ground((band(np.add(feet, (0, 0, 2)), feet, (1, 1, 1)),), *painting(level), 1)
    assert drawn(ground.root, LPoint3(30, 130, 0)) == 60
    afar = drawn(ground.root, LPoint3(30, 300, 0))
    assert afar == 60 if level else 2 <= afar < 30


@pytest.mark.parametrize("level", [0, 1])
def test_only_low_simplifies_the_far_side_of_a_full_square_and_no_tree_is_lost(level):
    places = [(x, y, 0) for x in (-18, 32) for y in range(-15, 30, 5)]
    chunks, eye = Chunks([copies_of("tree", places)], *painting(level)), LPoint3(-30, 5, 2)
    chunks.follow(eye)
    near, far = (len(kit.part("tree", detail).triangles) for detail in ("near", "far"))
    assert drawn(chunks.root, eye) == len(places) // 2 * (near + (near if level else far))


def test_a_thing_that_gave_way_is_missing_from_every_level():
    places = [(x, y, 0) for x in (-18, 32) for y in range(-15, 30, 5)]
    stalls = copies_of("stall", places, first_number=0)
    chunks = Chunks([stalls], *painting(0))
    chunks.gaps.leave_out({0})
    chunks.follow(LPoint3(0, 0, 2))
    paths = [each for each in chunks.root.find_all_matches("**/+GeomNode") if each.node().get_num_geoms()]
    assert {each.name for each in paths} == {"fine", "simple", "coarse", "sparse"}
    for path in paths:
        rows = np.frombuffer(
            path.node().get_geom(0).get_vertex_data().get_array(0).get_handle().get_data(), np.float32
        )
        vertices = rows.reshape(-1, 8)[:, :3]
        there = vertices[np.hypot(*(vertices[:, :2] - places[0][:2]).T) < 2.4]
        assert len(there) and not np.ptp(there, axis=0).any()
