"""What a drift earns, what fires it and what loses it; and the slipstream."""

from dataclasses import replace

import pytest

from game.config.car import CarSpec
from game.physics import Vehicle
from game.physics.boost import STAGES
from game.physics.controls import Controls
from game.race.entrants import Entrant
from game.race.setup import Setup
from game.race.simulation import Simulation
from tests.driving import CARS, Drive, block, scene, time_until, track_named, vehicle


def charged(car="coupe", seconds=3.0, speed=28, throttle=1.0, **more):
    drive = Drive(car, speed=speed, **more).start_drift()
    drive.hold(seconds, accelerate=throttle, steering=1)
    return drive


def stages(drive, kind):
    return [event.strength for event in drive.events_of(kind)]


@pytest.mark.parametrize("car", CARS)
def test_a_held_drift_charges_three_stages_and_a_counter_steer_fires_them(car):
    drive = charged(car, 4)
    assert stages(drive, "charge") == [1, 2, 3] and drive.now.charge == 1 and not drive.now.boost
    before, after = (
        drive.now.speed,
        drive.hold(0.4, accelerate=1, steering=-1) + drive.hold(3.5, accelerate=1),
    )
    assert stages(drive, "boost") == [3] and time_until(after, lambda reading: reading.boost) < 0.4
    spec = drive.body.spec.boost
    assert sum(reading.boost for reading in after) / 120 == pytest.approx(spec.time, abs=0.02)
    assert after[-1].speed > before + spec.acceleration * spec.time and not after[-1].charge


def test_it_charges_faster_with_angle_and_with_speed():
    usual = charged(seconds=1.2).now.charge
    assert usual > 1.15 * charged(seconds=1.2, throttle=0.35).now.charge > 0
    assert usual > 1.15 * charged(seconds=1.2, speed=12).now.charge > 0


def test_a_drift_that_fades_out_wastes_a_stage_and_one_off_the_throttle_all():
    faded, coasted = charged(), charged()
    faded.hold(2, accelerate=1)
    coasted.hold(2.5)
    assert stages(faded, "boost") == [STAGES - 1]
    assert not coasted.events_of("boost") and stages(coasted, "charge")[-1] == 0 == coasted.now.charge


@pytest.mark.parametrize("lift", [0.1, 0.8])
def test_a_link_carries_the_charge_on(lift):
    drive = charged(seconds=1.3)
    before = drive.now.charge
    across = drive.hold(lift, steering=-1) + drive.hold(1.5, accelerate=1, steering=-1)
    assert min(reading.charge for reading in across) >= before > 1 / STAGES and not drive.events_of("boost")


def test_a_wall_loses_it():
    x = charged(seconds=1.8).now.position.x + 4
    drive = charged(seconds=2.4, track=scene(block((x, -99, 0), (x + 1, 199, 3))))
    assert drive.events_of("impact")[0].detail == "wall" and stages(drive, "charge")[-2:] == [2, 0]
    assert not drive.events_of("boost")


def test_a_lift_tames_the_boost():
    fired, lifted = charged(), charged()
    for drive, throttle in ((fired, 1), (lifted, 0)):
        drive.hold(0.4, accelerate=1, steering=-1)
        drive.hold(1, accelerate=throttle)
    assert fired.now.speed > lifted.now.speed + 7 and lifted.now.speed < lifted.log[-120].speed


def test_grass_charges_nothing():
    assert {reading.charge for reading in charged(track=scene(surface="grass")).log} == {0}


def test_mud_and_ash_are_roads_that_charge():
    for surface in ("mud", "ash"):
        assert max(reading.charge for reading in charged(track=scene(surface=surface)).log) > 0


def test_a_car_of_the_released_defaults_has_no_boost():
    drive = Drive(speed=28)
    drive.sim.retune(0, replace(vehicle("coupe"), spec=CarSpec()))
    drive.start_drift().hold(3, accelerate=1, steering=1)
    drive.hold(1, accelerate=1, steering=-1)
    assert not any(reading.charge or reading.boost for reading in drive.log)
    car = Vehicle()
    car.give_boost(3)
    assert not car.events


@pytest.mark.parametrize(("aside", "pulled"), [(0, True), (3, False)])
def test_the_slipstream_pulls_only_straight_behind(aside, pulled):
    simulation = Simulation(Setup.of(track_named("flat"), [Entrant(name, vehicle("coupe")) for name in "ab"]))
    leader, follower = map(simulation.body_of, range(2))
    leader.place((0, 20, 0), speed=30)
    follower.place((aside, 0, 0), speed=30)
    for _ in range(240):
        simulation.step(Controls(1), Controls(1))
    gain = follower.reading().speed - leader.reading().speed
    assert (gain > 1.5 and follower.reading().slipstream > 0.5) if pulled else abs(gain) < 0.01
    assert leader.reading().slipstream == 0
