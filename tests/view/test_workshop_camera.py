import math
import random
from itertools import product

import numpy as np
import pytest
from panda3d.core import LPoint3, LVector3

from game.view.render.panes import Pane
from game.view.smoothing import rotation_of
from game.view.workshop.camera import OrbitCamera
from game.view.workshop.layout import CLEAR, FOLDER, HEADROOM, UNIT

NEAR_PLANE = 0.3


def test_nothing_is_built_in_the_space_that_the_camera_moves_in():
    with np.load(FOLDER / "room.npz") as stored:
        pieces = [name for name in stored if name.endswith("places")]
        corners = np.vstack([stored[name][stored[name.replace("places", "triangles")]] for name in pieces])
    x, y, z = np.vstack([corners.reshape(-1, 3), corners.mean(axis=1)]).T * UNIT
    assert len(x) > 10000
    assert not ((np.hypot(x, y) < CLEAR + NEAR_PLANE) & (z > 0.05) & (z < HEADROOM + NEAR_PLANE)).any()


@pytest.mark.parametrize("size", [(0.7, 2.1, 1.3), (1.8, 4.4, 1.3), (3, 3, 4.5), (2.6, 20, 4), (20, 20, 20)])
def test_the_camera_keeps_out_of_walls_and_vehicle_and_frames_all_of_it(size):
    chance, camera, aspect = random.Random(str(size)), OrbitCamera(), 16 / 9
    half = LVector3(*size) / 2
    camera.fit(LPoint3(-half), LPoint3(half))
    for turn in range(60):
        camera.frame = frame = Pane(0.3, 0.1, chance.uniform(0.4, 0.7), chance.uniform(0.55, 0.8))
        is_plain = turn % 2
        target = None if is_plain else LPoint3(*(chance.uniform(-1.5, 1.5) * each for each in half))
        camera.aim(chance.uniform(-180, 180), chance.uniform(-20, 30 if is_plain else 100), target)
        for dt in (0.02, 0.1, 5):
            shot, _ = camera.update(aspect, dt)
            eye = rotation_of(-camera.table, 0).xform(shot.position) - LVector3(0, 0, half.z)
            assert max(abs(eye[axis]) - half[axis] for axis in range(3)) > NEAR_PLANE
            assert shot.position.xy.length() <= CLEAR * camera.room_scale + 1e-3
            assert 0.25 < shot.position.z <= HEADROOM * camera.room_scale + 1e-3
        if is_plain:
            slope, shares = math.tan(math.radians(shot.field_of_view / 2)), []
            for corner in product(*((-each, each) for each in half)):
                place = rotation_of(camera.table, 0).xform(LVector3(*corner)) + LVector3(0, 0, half.z)
                across, deep, up = shot.rotation.conjugate().xform(place - LVector3(shot.position))
                shares += [
                    abs(across) / deep / (slope * aspect * frame.width),
                    abs(up) / deep / (slope * frame.height),
                ]
            assert 0.85 < max(shares) <= 1


def test_it_goes_round_by_itself_but_not_while_it_is_steered_or_aimed():
    def moves(seconds):
        before = camera.yaw_on_vehicle
        for _ in range(10 * seconds):
            camera.update(1.5, 0.1)
        return camera.yaw_on_vehicle != before

    camera = OrbitCamera()
    assert moves(2)
    camera.orbit(10, 0)
    assert not moves(3) and moves(5)
    camera.aim(90, 10)
    assert not moves(20) and camera.yaw_on_vehicle == pytest.approx(90)
    camera.release()
    assert moves(2)
