"""What the descriptions of the shipped walkers and hover craft say, as telemetry shows it."""

import pytest
from panda3d.core import LPoint3, LVector3

from game.config.vehicles.kinds import CLASSES
from tests.driving import Drive


def cornering(name, seconds=2.0, **controls):
    """From its top speed, turning right at 40° a second. Returns the last reading, and that speed."""
    spec = Drive(name).body.spec
    drive, lock = Drive(name, speed=spec.max_forward_speed), 40 / (0.9 * spec.steer_force)
    drive.hold(0.05, accelerate=1, steering=lock, **controls)
    steering = lock - spec.carve.pull * bool(controls)
    return drive.hold(seconds, accelerate=1, steering=steering, **controls)[-1], spec.max_forward_speed


def test_only_the_scuttler_corners_crabwise():
    slips = {name: abs(cornering(name)[0].slip) for name in CLASSES["walker"]}
    assert slips.pop("scuttler") > 8 and max(slips.values()) < 1


def test_the_razor_leans_furthest_and_slides_least_and_the_tug_goes_broadside():
    carves = {name: cornering(name, handbrake=1)[0] for name in CLASSES["hover"]}
    leans = {name: reading.rotation.get_hpr().z for name, reading in carves.items()}
    slips = {name: abs(reading.slip) for name, reading in carves.items()}
    assert leans.pop("razor") > max(20, 2 * max(leans.values()))
    assert 2 * slips["razor"] < min(slips["hover"], slips["dart"])
    assert slips["tug"] > max(slips["hover"], slips["dart"]) + 10


def test_the_tug_wallows_when_steered_and_holds_a_long_carve_at_full_speed():
    steered, top = cornering("tug", 5)
    carved, _ = cornering("tug", 6, handbrake=1)
    assert steered.speed < 0.4 * top
    assert carved.speed == pytest.approx(top, rel=0.04) and carved.charge == 1


def test_a_hard_shove_lays_the_razor_over_but_it_rights_itself():
    drive = Drive("razor")
    drive.body.body.apply_impulse(LVector3(8 * drive.body.spec.mass, 0, 0), LPoint3(0, 0.3, 0.4))
    leans = [abs(reading.rotation.get_hpr().z) for reading in drive.hold(2)]
    assert 30 < max(leans) < 55 and max(leans[120:]) < 2
    assert drive.hold(2, accelerate=1)[-1].forward_speed > 20
