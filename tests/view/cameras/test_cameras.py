import math

import numpy as np
import pytest
from panda3d.core import LPoint3, LQuaternion

from game.config.settings import CameraSettings
from game.view.cameras.chase import ChaseCamera
from tests.driving import Drive, block, scene


def film(drive, readings, every=2, **settings):
    camera, chosen = ChaseCamera(drive.sim.world.probe), CameraSettings(**settings)
    return [camera.update(chosen, each, drive.body.spec, 0, False, every / 120) for each in readings[::every]]


def heading(shot):
    return shot.rotation.get_hpr().x


@pytest.fixture(scope="module")
def drift():
    drive = Drive(speed=20).start_drift()
    drive.hold(4, accelerate=1, steering=1)
    return drive, drive.log[:481]


def test_each_mode_looks_its_own_way_in_a_drift(drift):
    last = drift[1][-1]
    nose = last.rotation.get_hpr().x
    for mode, wanted in (("third_person", nose - last.slip), ("race", nose)):
        assert math.remainder(
            heading(film(*drift, mode=mode, damping=100)[-1]) - wanted, 360
        ) == pytest.approx(0, abs=2)
    assert len({round(heading(shot), 3) for shot in film(*drift, mode="fixed")}) == 1
    assert (film(*drift, mode="first_person")[-1].position - last.position).length() < 1


def test_damping_is_alike_at_any_frame_rate(drift):
    headings = [heading(film(*drift, every)[-1]) for every in (1, 2, 4, 8)]
    assert np.ptp(headings) < 0.2 < 10 < abs(heading(film(*drift, damping=2)[-1]) - headings[0])


def test_it_neither_flips_nor_jitters_through_a_stop_and_reverse():
    drive = Drive(speed=10)
    shots = film(drive, drive.hold(6, brake=1))
    assert drive.now.forward_speed < -5 and max(abs(heading(shot)) for shot in shots) < 1
    assert np.abs(np.diff([tuple(shot.position) for shot in shots], 2, axis=0)).max() < 0.02


@pytest.mark.parametrize("mode", ["third_person", "race", "fixed"])
def test_it_stays_out_of_walls_and_the_ground(mode):
    drive = Drive(track=scene(block((-40, -30, 0), (40, -6, 30))))
    shots = film(drive, drive.hold(3, brake=1), mode=mode)
    assert all(shot.position.y > -5.9 and shot.position.z > 0.3 for shot in shots)


def test_the_comfort_setting_removes_shake_and_roll(drift):
    drive, log = drift
    camera = ChaseCamera(drive.sim.world.probe)
    settings = CameraSettings(mode="first_person", motion=False)
    camera.shake(20)
    shaken = [camera.update(settings, each, drive.body.spec, 0, False, 1 / 60) for each in log[::2]]
    assert shaken == film(*drift, mode="first_person", motion=False)
    assert max(abs(shot.rotation.get_hpr().z) for shot in shaken) < 1e-3


def test_a_boost_widens_the_lens_unless_the_comfort_setting_forbids_it(drift):
    drive, log = drift
    boosted = [each._replace(boost=1.0) for each in log]
    assert film(drive, boosted)[-1].field_of_view > film(drive, log)[-1].field_of_view + 8
    assert film(drive, boosted, motion=False) == film(drive, log, motion=False)


@pytest.mark.parametrize("mode", ["first_person", "bonnet"])
def test_the_head_looks_along_the_travel_and_leans_unless_the_comfort_setting_forbids_it(drift, mode):
    last = drift[1][-1]
    moving, still = (film(*drift, mode=mode, motion=motion, damping=100)[-1] for motion in (True, False))
    nose = last.rotation.get_hpr().x
    assert abs(math.remainder(heading(still) - nose, 360)) < 1
    assert 0.5 < math.remainder(nose - heading(moving), 360) / last.slip < 1
    # It is a drift to the right, so the head swings out to the left.
    assert (moving.position - still.position).dot(last.rotation.get_right()) < -0.015


def test_the_high_camera_shows_the_whole_car_through_a_narrow_lens(drift):
    for shot, reading in zip(film(*drift, mode="high"), drift[1][::2], strict=True):
        way = reading.position - shot.position
        assert shot.field_of_view < 35 and way.z < -8
        assert way.normalized().angle_deg(shot.rotation.get_forward()) < shot.field_of_view / 2 - 4


@pytest.mark.parametrize(("length", "top"), [(3.6, 1.6), (5.5, 2.6), (8, 3.5), (12, 3.2)])
def test_it_sees_the_road_over_a_tall_body_and_keeps_its_tail_in_the_picture(drift, length, top):
    drive, log = drift
    ride_height = top / 2 + 0.15
    spec = drive.body.spec.model_copy(update={"size": (2.4, length, top - 0.3), "ride_height": ride_height})
    reading = log[0]._replace(position=LPoint3(0, 0, ride_height), rotation=LQuaternion(), slip=0.0)
    shot = ChaseCamera(drive.sim.world.probe).update(CameraSettings(), reading, spec, 0, False, 0)
    _, y, z = shot.position
    hidden_ahead = top * (length / 2 - y) / (z - top)
    assert 0 < hidden_ahead < 15
    tail = LPoint3(0, -length / 2, 0.3) - shot.position
    assert tail.normalized().angle_deg(shot.rotation.get_forward()) < shot.field_of_view / 2
