"""The controllers in someone else's Panda3D program."""

import pickle
from dataclasses import fields, is_dataclass

import pytest
from panda3d.core import LMatrix4, LPoint3, LVecBase2, LVecBase3, LVector3
from pydantic import ValidationError

from game.config.car import CarSpec
from game.config.mover import MoverSpec
from game.physics import Leg, MovementDriver, Seat, Vehicle
from game.physics.body import get_motion, set_motion
from game.physics.controls import Controls
from tests.physics.bare_world import TICK, BareWorld

both = pytest.mark.parametrize("kind", [Vehicle, MovementDriver])


def drive_through(kind, furnish):
    world = BareWorld()
    furnish(world)
    world.add(kind(), speed=10).input_accelerate = 1
    return world.run(3), world.events


def assert_same_path(readings, others):
    for one, other in zip(readings, others, strict=True):
        assert (one.position - other.position).length() < 1e-3


@both
@pytest.mark.parametrize("height", [0.6, 1.5, 8], ids=["under it", "at its feelers", "all round it"])
def test_a_ghost_changes_nothing(kind, height):
    readings, events = drive_through(kind, lambda world: world.ghost((0, 15, height / 2), (20, 10, height)))
    assert readings[-1].position.y > 25
    assert_same_path(readings, drive_through(kind, lambda world: None)[0])
    assert {event.kind for event in events} <= {"shift"}


@both
def test_a_body_without_collision_response_is_a_ghost_too(kind):
    def trigger(world):
        world.box((0, 15, 0.3), (20, 10, 0.6)).node().set_collision_response(False)

    assert_same_path(drive_through(kind, trigger)[0], drive_through(kind, lambda world: None)[0])


@both
def test_the_nearest_ground_behind_a_ghost_is_found(kind):
    world = BareWorld()
    world.box((0, 0, 0.05), (9, 9, 0.1)).set_tag("surface", "ice")
    for height in (0.3, 0.5):
        world.ghost((0, 0, height), (9, 9, 0.1))
    vehicle = world.add(kind(), (0, 0, 0.1))
    standing = world.run(1)[-1]
    assert standing.position.z == pytest.approx(0.1 + vehicle.spec.ride_height, abs=1e-3)
    assert {(support.grounded, support.surface) for support in standing.supports} == {(True, "ice")}


@both
def test_feelers_find_a_wall_behind_a_ghost(kind):
    def along_a_wall(hidden):
        world = BareWorld()
        world.box((4.5, 30, 2), (1, 80, 4))
        if hidden:
            world.ghost((3.8, 30, 2), (0.2, 80, 4))
        world.add(kind(), heading=-20, speed=10).input_accelerate = 0.5
        return world.run(2)

    readings = along_a_wall(hidden=True)
    assert any(reading.scrape for reading in readings)
    assert_same_path(readings, along_a_wall(hidden=False))


@both
def test_water_is_found_under_a_ghost_and_a_bridge(kind):
    world = BareWorld()
    world.ghost((0, 0, 0.1), (9, 9, 0.4)).set_tag("surface", "water")
    world.ghost((0, 0, 5), (9, 9, 1))
    world.box((0, 0, 8), (9, 9, 1))
    world.add(kind())
    assert world.run(0.5)[-1].water_depth == pytest.approx(0.3, abs=0.01)


def test_a_flying_car_does_not_level_itself_to_a_ghost():
    world = BareWorld()
    world.ghost((0, 0, 3), (20, 20, 0.2)).set_r(25)
    world.add(Vehicle(), (0, 0, 6))
    assert world.run(0.6)[-1].rotation.get_up().z > 0.9999


@both
def test_a_pause_changes_nothing(kind):
    def drive(pauses):
        world = BareWorld()
        vehicle = world.add(kind(), speed=10)
        vehicle.obey(Controls(accelerate=1, steering=0.6, handbrake=1, jump=1), shift=1)
        for _ in range(240):
            for _ in range(pauses):
                world.tick(0)
            world.tick()
        return vehicle.reading(), world.events

    (paused, events), (unpaused, same_events) = drive(2), drive(0)
    assert paused.position.xy.length() > 5
    assert paused == unpaused
    assert events == same_events


@both
def test_place_takes_tuples(kind):
    by_tuples, by_vectors = kind(), kind()
    by_tuples.place((1, 2, 3), 30, (0, 0.6, 0.8), 5)
    by_vectors.place(LPoint3(1, 2, 3), 30, LVector3(0, 0.6, 0.8), 5)
    assert by_tuples.reading() == by_vectors.reading()
    assert (tuple(by_tuples.position.xy), by_tuples.reading().speed) == ((1, 2), pytest.approx(5))


def test_specs_take_legs_and_seats():
    legs = [Leg((0, 1.5, 0)), Leg((-1, -1, 0)), Leg((1, -1, 0)), Leg(LPoint3(0, 0, 0), enabled=False)]
    seats = [Seat((0, 0.5, 0.6)), Seat((0, -0.5, 0.6), lock_controls=False)]
    world = BareWorld()
    walker = world.add(MovementDriver(MoverSpec(legs=legs, seats=seats)))
    assert [support.grounded for support in world.run(1)[-1].supports] == [True, True, True, False]
    assert walker.seats == Vehicle(CarSpec(seats=seats)).seats == seats
    with pytest.raises(ValidationError):
        MoverSpec(legs=[Leg((0, 0, 0)), Leg((900, 0, 0))])


def test_a_sitter_keeps_the_seat_through_a_retune():
    car = Vehicle()
    seat = car.seats[0]
    car.sit(seat)
    car.retune(CarSpec(mass=900, seats=[Seat((0, 1, 1)), Seat()]))
    assert (seat.position, [each.occupied for each in car.seats]) == ((0, 1, 1), [True, False])
    car.leave(seat)
    assert not car.occupied


class Turntable(BareWorld):
    """A kinematic platform that slides and turns, with one vehicle on it."""

    def __init__(self, kind):
        super().__init__()
        self.deck, self.ticks = self.box((0, 0, 1), (30, 30, 0.4), kinematic=True), 0
        self.vehicle = self.add(kind(), (0, 0, 1.2))

    def tick(self, dt=TICK):
        self.ticks += 1
        self.deck.set_pos_hpr((self.ticks * TICK, 0, 1), (10 * self.ticks * TICK, 0, 0))
        super().tick(dt)


@both
def test_a_kinematic_platform_carries_it(kind):
    last = Turntable(kind).run(4)[-1]
    assert tuple(last.position.xy) == pytest.approx((4, 0), abs=0.3)
    assert last.rotation.get_hpr().x == pytest.approx(40, abs=3)


@both
def test_a_platform_that_is_moved_in_a_jump_does_not_throw_it(kind):
    world = Turntable(kind)
    world.run(1)
    world.ticks += 600
    assert max(reading.ground_velocity.length() for reading in world.run(0.1)) < 3


@both
def test_it_is_restored_exactly_on_a_kinematic_platform(kind):
    def after_a_second():
        world = Turntable(kind)
        world.vehicle.obey(Controls(accelerate=0.3, steering=0.5))
        world.run(1)
        return world

    live, restored = after_a_second(), after_a_second()
    saved, motion = pickle.loads(pickle.dumps((live.vehicle.save(), get_motion(live.vehicle.body))))
    # A new controller, which has nothing to go on but what was saved.
    restored.bullet.remove(restored.vehicles.pop().body)
    restored.vehicle = restored.add(kind())
    restored.vehicle.load(saved)
    for world in (live, restored):
        # Panda3D skips a transform that a body seems to have already, so both come from elsewhere.
        world.vehicle.path.set_pos_hpr((0, 0, 9), (0, 0, 0))
        set_motion(world.vehicle.body, motion)
    assert restored.run(1) == live.run(1)


def leaves(value):
    if is_dataclass(value):
        value = [getattr(value, each.name) for each in fields(value)]
    if isinstance(value, list | tuple):
        return [leaf for part in value for leaf in leaves(part)]
    return [value]


@both
def test_the_running_state_is_plain_data(kind):
    world = Turntable(kind)
    world.run(0.5)
    found = leaves(world.vehicle.save())
    assert any(isinstance(leaf, LMatrix4) for leaf in found)
    assert all(
        isinstance(leaf, int | float | str | LVecBase2 | LVecBase3 | LMatrix4 | None) for leaf in found
    )
