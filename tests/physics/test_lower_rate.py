import pytest

from game.physics import MovementDriver, Vehicle
from game.physics.controls import Controls
from game.physics.lower_rate import LowerRate
from tests.physics.bare_world import TICK, BareWorld

both = pytest.mark.parametrize("kind", [Vehicle, MovementDriver])
LAP = [Controls(1), Controls(1, handbrake=1, steering=1), Controls(1, steering=1), Controls(1, steering=-0.3)]


def lap(kind, every=None):
    world, readings, events = BareWorld(), [], []
    vehicle = world.add(kind(), speed=10)
    stepper = vehicle if every is None else LowerRate(vehicle, every)
    for controls in LAP:
        vehicle.obey(controls)
        for _ in range(120):
            stepper.step(world.bullet, 0)
            stepper.step(world.bullet, TICK)
            world.bullet.do_physics(TICK, 0)
            readings.append(vehicle.reading())
            events += [event.kind for event in vehicle.events]
    return readings, events


@both
def test_a_rate_of_one_changes_nothing(kind):
    assert lap(kind, 1) == lap(kind)


@both
@pytest.mark.parametrize("every", [2, 3, 4])
def test_a_lower_rate_drives_nearly_alike_and_tells_each_event_once(kind, every):
    (cheap, events), (full, same_events) = lap(kind, every), lap(kind)
    assert (
        0 < max((one.position - other.position).length() for one, other in zip(cheap, full, strict=True)) < 1
    )
    assert events == same_events


def test_a_held_force_ends_when_the_vehicle_is_placed():
    world = BareWorld()
    car = world.add(Vehicle())
    stepper, car.input_accelerate = LowerRate(car, 4), 1
    stepper.step(world.bullet, TICK)
    assert car.body.get_total_force().y > 1000
    car.place((0, 0, 0), heading=180)
    stepper.step(world.bullet, TICK)
    assert car.body.get_total_force().y < -1000


def test_a_rate_under_one_is_refused():
    with pytest.raises(ValueError, match="1 or more"):
        LowerRate(Vehicle(), 0)
