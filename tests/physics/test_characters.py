"""Each `street` and `pro` car has its own way through a corner, which its `description` tells."""

from functools import cache

import pytest

from game.config.vehicles.kinds import CLASSES
from tests.driving import Drive, path_radius, scene, time_until, vehicle

SPEEDS = {"street": 26, "pro": 34}


@cache
def corner(car):
    """Figures from one drift: in on the handbrake, held, feathered, and out on the boost."""
    speed = SPEEDS[vehicle(car).spec.car_class]
    drive = Drive(car, speed=speed)
    held = drive.hold(0.1, accelerate=1, handbrake=1, steering=1) + drive.hold(2.4, accelerate=1, steering=1)
    feathered = drive.hold(1.2, accelerate=0.15, steering=1)
    out = drive.hold(0.35, accelerate=1, steering=-1) + drive.hold(1.15, accelerate=1)
    in_grip = Drive(car, speed=speed).hold(0.8, accelerate=0.2, steering=1)[-30:]
    return {
        "turn-in": speed**2 / path_radius(held[:36]),
        "swing time": time_until(held, lambda each: -each.slip > 25),
        "angle": -held[-1].slip,
        "angle from the throttle": feathered[-1].slip - held[-1].slip,
        "speed kept": held[-1].speed / speed,
        "cornering": held[-1].speed ** 2 / path_radius(held[-30:]),
        "radius": path_radius(held[-30:]),
        "grip": in_grip[15].speed ** 2 / path_radius(in_grip),
        "straightening time": time_until(out, lambda each: each.state == "grip"),
        "exit": out[-1].speed - out[0].speed,
        "braking": speed - Drive(car, speed=speed).hold(0.5, brake=1)[-1].speed,
    }


@pytest.mark.parametrize(
    ("car", "extreme", "figure"),
    [
        ("minnow", max, "turn-in"),
        ("minnow", max, "grip"),
        ("parcel", max, "cornering"),
        ("parcel", min, "braking"),
        ("parcel", min, "exit"),
        ("liner", max, "swing time"),
        ("liner", max, "straightening time"),
        ("hauler", min, "speed kept"),
        ("hauler", max, "exit"),
        ("gyre", max, "angle"),
        ("gyre", max, "speed kept"),
        ("shard", max, "grip"),
        ("shard", min, "swing time"),
        ("static", max, "braking"),
        ("static", min, "radius"),
        ("static", min, "speed kept"),
        ("squall", max, "angle from the throttle"),
    ],
)
def test_it_stands_out_in_its_class(car, extreme, figure):
    others = (each for each in CLASSES[vehicle(car).spec.car_class] if each != car)
    ratio = corner(car)[figure] / extreme(corner(each)[figure] for each in others)
    assert ratio > 1.05 if extreme is max else ratio < 1 / 1.05


@pytest.mark.parametrize("car", CLASSES["street"] + CLASSES["pro"])
def test_a_drift_is_quick_to_start_and_to_end_and_far_tighter_than_grip(car):
    figures = corner(car)
    assert figures["swing time"] < 1 and figures["straightening time"] <= 1.2
    assert figures["cornering"] > 1.8 * figures["grip"]


def test_the_hauler_takes_gravel_for_tarmac_and_the_minnow_does_not():
    def radius(car, surface):
        drive = Drive(car, track=scene(surface=surface), speed=22).start_drift()
        return path_radius(drive.hold(1, accelerate=1, steering=1)[-30:])

    assert radius("hauler", "gravel") == pytest.approx(radius("hauler", "tarmac"), rel=0.01)
    assert radius("minnow", "gravel") > 1.1 * radius("minnow", "tarmac")


def test_the_motor_pulls_evenly_from_rest_never_shifts_and_reverses_at_a_sane_speed():
    drive = Drive("static")
    pulls = [each.thrust.y for each in drive.hold(4, accelerate=1) if each.speed < 16]
    assert min(pulls) > 0.99 * max(pulls) and drive.now.speed > 35 and not drive.events_of("shift")
    assert 12 < Drive("static").hold(3, brake=1)[-1].speed <= 13
