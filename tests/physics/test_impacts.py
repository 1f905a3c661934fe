"""An impact names what was hit."""

import pytest

from game.physics import MovementDriver, Vehicle
from game.track.model import Prop
from tests.driving import Drive, block, scene
from tests.physics.bare_world import BareWorld


def named(impacts):
    return {(event.detail, event.other) for event in impacts}


@pytest.mark.parametrize("name", ["coupe", "hover"])
@pytest.mark.parametrize("speed", [8, 40])
@pytest.mark.parametrize(
    ("track", "obstacle"),
    [
        (scene(block((-50, 10, 0), (50, 11, 3))), "wall"),
        (scene(block((-0.1, 10, 0), (0.1, 10.2, 6))), "wall"),
        (scene(props=(Prop("crate", (0, 10, 0.75), (1.5, 1.5, 1.5), mass=150),)), "prop"),
    ],
    ids=["wall", "pole", "crate"],
)
def test_driving_into_something(name, speed, track, obstacle):
    drive = Drive(name, track=track, speed=speed)
    drive.hold(11 / speed, accelerate=0.5)
    assert named(drive.events_of("impact")[:1]) == {(obstacle, None)}


def test_a_cone_is_a_prop():
    drive = Drive(track=scene(props=(Prop("cone", (0.3, 10, 0.35), (0.4, 0.4, 0.7), mass=5),)), speed=25)
    drive.hold(1, accelerate=0.5)
    assert named(drive.events_of("impact")) == {("prop", None)}


@pytest.mark.parametrize("kind", [Vehicle, MovementDriver])
@pytest.mark.parametrize("platform", [False, True])
def test_a_hard_landing_is_ground(kind, platform):
    world = BareWorld()
    if platform:
        world.box((0, 0, 1), (20, 20, 2), kinematic=True)
    vehicle = world.add(kind(), (0, 0, 40))
    world.run(4)
    assert named(world.impacts(vehicle)) == {("ground", None)}


@pytest.mark.parametrize("speed", [5, 20, 60])
@pytest.mark.parametrize("offset", [0, 1.2])
def test_both_vehicles_name_each_other(speed, offset):
    world = BareWorld()
    bystander = world.add(Vehicle(), (30, 0, 0))
    first, second = world.add(Vehicle(), speed=speed), world.add(Vehicle(), (offset, 7, 0))
    world.run(5 / speed)
    assert named(world.impacts(first)[:1]) == {("vehicle", 2)}
    assert named(world.impacts(second)[:1]) == {("vehicle", 1)}
    assert not world.impacts(bystander)


@pytest.mark.parametrize("speed", [5, 20, 60])
def test_the_other_vehicle_is_named_in_a_world_that_forgets_its_contacts(speed):
    world = BareWorld()
    first, second = world.add(Vehicle(), speed=speed), world.add(Vehicle(), (0, 7, 0))
    for _ in range(600 // speed):
        world.tick()
        # As when a checkpoint is restored.
        for vehicle in world.vehicles:
            world.bullet.remove(vehicle.body)
            world.bullet.attach(vehicle.body)
    assert named(world.impacts(first)[:1]) == {("vehicle", second.index)}
