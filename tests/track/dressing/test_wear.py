from functools import cache

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.config.tracks.track import RampSpec
from game.files.document import Document
from game.track import Plan, assembly
from game.track.build import features, kit, structures
from game.track.build.shapes import turned, vertex_normals
from game.track.build.track_builder import TrackBuilder
from game.track.themes import THEMES, load_theme, rgb
from tools.props.signs.brands import BRANDS

POINTS = [
    {"at": [0, 0, 0], "barrier": "wall"},
    {"at": [60, 0, 0], "span": "tunnel"},
    {"at": [100, 0, 0], "span": "ground", "barrier": "rail"},
    {"at": [150, 0, 0], "radius": 25},
    {"at": [150, 60, 4], "span": "bridge"},
    {"at": [150, 130, 4], "span": "ground"},
    {"at": [150, 200, 4]},
]
WORKS = {
    "theme": "docks",
    "land": {"relief": 0, "rise": 0, "water": -2},
    "main": {"points": POINTS, "loop": False},
    "lakes": [{"at": [150, 95], "size": [120, 50], "quay": True}],
    "ramps": [{"at": [40, 40], "height": 3, "deck": 5}],
}


def built():
    return Plan("works.yaml", Document("works", WORKS)).build(False)


works = cache(built)


def test_wear_and_marks_are_drawn_and_change_nothing_solid(monkeypatch):
    dressed = works()
    monkeypatch.setattr(assembly, "dress_track", lambda *_: None)
    monkeypatch.setattr(features, "dress_ramp", lambda *_: None)
    for name in ("dress_bridge", "dress_piers", "dress_tunnel"):
        monkeypatch.setattr(structures, name, lambda *_: None)
    bare = built()
    for one, other in zip(dressed.solids, bare.solids, strict=True):
        assert np.array_equal(one.vertices[one.triangles], other.vertices[other.triangles])
    added = sum(len(each.triangles) for each in dressed.meshes) - sum(
        len(each.triangles) for each in bare.meshes
    )
    assert 2000 < added < 9000
    assert all(
        np.isfinite(each.vertices).all() and np.isfinite(each.colours).all() for each in dressed.meshes
    )
    assert any(each.prop.startswith("container_") for each in dressed.scenery)


def test_every_brand_has_boards_that_face_the_road_on_both_sides_and_hang_behind_its_edge():
    road, sides = works().routes["main"], set()
    for brand in BRANDS:
        first = kit.part(f"board_{brand.name.lower()}", "near").colours
        boards = [each for each in works().meshes if np.array_equal(each.colours[: len(first)], first)]
        boards = [
            each for each in boards if np.hypot(*(each.vertices[0, :2] - (40, 52))) > 20
        ]  # not the ramp's
        assert boards, brand.name
        for mesh in boards:
            lettering = np.abs(mesh.colours - rgb(brand.ink[1:])).max(axis=1) < 0.04
            places, facing = (
                mesh.vertices[lettering],
                vertex_normals(mesh.vertices, mesh.triangles)[lettering],
            )
            gaps = np.linalg.norm(places[:, None, :2] - road.points[:, :2], axis=2)
            toward = road.points[gaps.argmin(axis=1)] - places
            assert ((toward * facing).sum(axis=1) > road.half_widths.max() + 1).all()
            sides |= set(np.sign(places[places[:, 0] < 60, 1]))
    assert sides == {-1, 1}


@settings(max_examples=40, deadline=None, derandomize=True)
@given(
    st.builds(
        RampSpec,
        at=st.just((5, -3)),
        heading=st.floats(-360, 360),
        width=st.floats(1, 60),
        height=st.floats(0.05, 30),
        angle=st.floats(2, 60),
        step=st.just(0) | st.floats(0.01, 2),
        deck=st.floats(0, 100),
        down=st.none() | st.floats(2, 60),
    )
)
def test_what_is_drawn_on_any_ramp_keeps_to_its_solid_shape(ramp):
    builder = TrackBuilder()
    features.build_ramp(builder, load_theme("plain").palette, ramp, lambda places: np.zeros(len(places)))
    (solid,) = builder.added_to(Plan("flat").outline(False)).solids
    drawn, hard = (
        turned(each - np.array([5, -3, 0]), -ramp.heading)
        for each in (np.vstack([mesh.vertices for mesh in builder.meshes]), solid.vertices)
    )
    assert (drawn > hard.min(axis=0) - 0.35).all() and (drawn < hard.max(axis=0) + 0.35).all()
    assert len(solid.triangles) < sum(len(mesh.triangles) for mesh in builder.meshes) < 9000


@pytest.mark.parametrize("theme", THEMES)
def test_a_place_has_all_its_landmarks(theme):
    assert set(load_theme(theme).landmarks) <= set(kit.names())


@pytest.mark.parametrize("name", ["rail_gantry", "sign_gantry", "toll_plaza", "bridge_pylon", "sea_arch"])
def test_a_landmark_that_spans_a_road_leaves_it_clear_and_is_solid_beside_it(name):
    def problems(x):
        road = {"loop": False, "points": [{"at": [0, -150], "width": 17}, {"at": [0, 150]}]}
        data = {"main": road, "landmarks": [{"name": name, "at": [x, 0]}]}
        return [each.kind for each in Plan("span.yaml", Document("span", data)).problems()]

    assert problems(0) == [] and problems(14) == ["landmark"]
