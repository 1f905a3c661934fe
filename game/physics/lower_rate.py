"""Runs a controller less often than the physics, for crowds that nobody drives."""

from dataclasses import dataclass, field
from typing import Any

from panda3d.bullet import BulletWorld
from panda3d.core import LVector3

from game.physics.chassis import Chassis


@dataclass(slots=True)
class LowerRateState:
    """Save it with the vehicle's own state."""

    steps_left: int = 0
    force: LVector3 = field(default_factory=LVector3)
    torque: LVector3 = field(default_factory=LVector3)


class LowerRate:
    """Steps `vehicle` once in `every` steps, with a longer `dt`, and repeats its force and torque in between.

    Inputs, ledges and walls are noticed that much later, and a stiff tune may ring. 1 changes nothing.
    """

    def __init__(self, vehicle: Chassis[Any, Any], every: int = 1) -> None:
        if every < 1:
            raise ValueError(f"every is {every}, but should be 1 or more.")
        self.vehicle, self.every, self.state = vehicle, every, LowerRateState()

    def step(self, world: BulletWorld, dt: float) -> None:
        """Call it in place of the vehicle's own `step`."""
        vehicle, body, held = self.vehicle, self.vehicle.body, self.state
        just_placed = vehicle.state.expected_velocity is None
        vehicle.events = []
        if dt <= 0:
            return
        if held.steps_left and not just_placed:
            body.apply_central_force(held.force)
            body.apply_torque(held.torque)
            held.steps_left -= 1
        else:
            vehicle.step(world, dt * self.every)
            self.state = LowerRateState(self.every - 1, body.get_total_force(), body.get_total_torque())
