"""Sensing returns what it found and changes nothing, and a drive works without the game's moves."""

import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.config.blueprint import load_vehicle
from game.physics import MovementDriver, Vehicle
from game.physics.body import frame_of, get_motion
from game.physics.car.sensing import GroundSensor
from game.physics.controls import Controls
from game.physics.mover.sensing import MoveEffects, feel_ground
from game.physics.moves import mover_moves
from tests.physics.bare_world import TICK, BareWorld

amounts = st.sampled_from([-1, 0, 0.4, 1])


def sense(vehicle, world):
    frame = frame_of(vehicle.path.get_net_transform())
    if isinstance(vehicle, Vehicle):
        return GroundSensor(vehicle.spec).feel(world.bullet, frame, vehicle.state.carrier, TICK)
    return feel_ground(vehicle.spec, vehicle.state, world.bullet, frame, TICK)


@pytest.mark.parametrize("name", ["coupe", "walker", "hover"])
@settings(max_examples=8)
@given(steering=amounts, strafe=amounts, jump=st.booleans(), ticks=st.integers(3, 60))
def test_sensing_on_a_moving_platform_changes_nothing(name, steering, strafe, jump, ticks):
    spec, world = load_vehicle(name).spec, BareWorld()
    deck = world.box((0, 0, 1), (40, 40, 2), kinematic=True)
    vehicle = world.add((Vehicle if spec.kind == "car" else MovementDriver)(spec), (0, 0, 2), speed=12)
    vehicle.obey(Controls(accelerate=1, steering=steering, strafe=strafe, jump=jump, handbrake=jump))
    for tick in range(ticks):
        deck.set_x(tick * TICK)
        world.tick()
    deck.set_x(ticks * TICK)
    before = pickle.dumps((vehicle.save(), get_motion(vehicle.body), vehicle.events))
    found = sense(vehicle, world)
    assert pickle.dumps((vehicle.save(), get_motion(vehicle.body), vehicle.events)) == before
    assert sense(vehicle, world) == found
    assert jump or abs(strafe) == 1 or found.ground.velocity.x == pytest.approx(1, abs=0.01)


def test_a_plain_walker_moves_the_same_with_the_moves_taken_out(monkeypatch):
    def walk():
        world = BareWorld()
        world.box((0, 8, 0.2), (9, 2, 0.4))
        world.add(MovementDriver()).obey(Controls(accelerate=1, steering=0.1, strafe=0.6))
        return world.run(2.5)

    with_moves = walk()
    monkeypatch.setattr(mover_moves, "before_drive", lambda *_: MoveEffects())
    monkeypatch.setattr(mover_moves, "after_drive", lambda *_: None)
    assert walk() == with_moves and with_moves[-1].position.y > 10
