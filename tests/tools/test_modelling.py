"""The cuts that models are made with, and the packed file."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.importers.models.reading import read_model
from tools.modelling import PAINT, Node, ball, glb_bytes, matte
from tools.modelling.outline import oval
from tools.modelling.projection import FRONT, REAR, SIDE, TOP, cut

BALL = ball(1, PAINT, sides=16)
NEAR_THE_MIDDLE = st.floats(0.05, 0.3)


def area(shape):
    return np.linalg.norm(shape.face_areas, axis=1).sum()


@given(st.sampled_from([FRONT, REAR, SIDE, TOP]), NEAR_THE_MIDDLE, NEAR_THE_MIDDLE, st.floats(0.02, 0.5))
def test_a_cut_takes_its_outline_from_the_near_side_and_loses_nothing(view, across, up, radius):
    region = oval(across, up, radius).region()
    within, rest = cut(BALL, view, region)
    assert (within.face_areas @ view.out).sum() == pytest.approx(region.area(), rel=1e-2)
    assert area(within) + area(rest) == pytest.approx(area(BALL), rel=1e-4)


@given(st.tuples(*[st.floats(-1, 1)] * 3), st.floats(-0.9, 0.9))
def test_the_two_sides_of_a_plane_make_up_a_shape(way, offset):
    normal = np.add(way, (1.1, 0, 0))
    near, far = BALL.clipped(normal, offset), BALL.clipped(-normal, -offset)
    assert (near.corners @ normal < offset + 1e-9).all()
    assert area(near) + area(far) == pytest.approx(area(BALL))


def test_a_packed_and_mirrored_model_reads_back_as_it_was_made(tmp_path):
    red, shape = matte("#c02010"), BALL.moved(2, 1, 0)
    (path := tmp_path / "a.glb").write_bytes(
        glb_bytes(Node("a", shape.painted(red), is_mirrored=True, is_packed=True))
    )
    meshes = sorted(read_model(path).meshes, key=lambda mesh: mesh.vertices[0, 0])
    for side, mesh in zip((-1, 1), meshes, strict=True):
        outward, corners = mesh.vertices - (2 * side, 1, 0), mesh.vertices[mesh.triangles]
        assert np.linalg.norm(outward, axis=1) == pytest.approx(1, abs=2e-4)
        assert (outward * mesh.normals).sum(axis=1).min() > 0.99
        assert np.linalg.det(corners - (2 * side, 1, 0)).min() > 0, "its faces look outward"
        assert (mesh.colours * mesh.material.colour)[0, :3] == pytest.approx(red.linear, abs=1e-3)
