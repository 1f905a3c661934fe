"""Controllers that move Bullet rigid bodies. They need nothing but a `BulletWorld`."""

from game.physics.car.vehicle import Vehicle
from game.physics.mover.leg import Leg
from game.physics.mover.movement_driver import MovementDriver
from game.physics.seat import Seat

__all__ = ["Leg", "MovementDriver", "Seat", "Vehicle"]
