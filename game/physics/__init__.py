"""Controllers that move Bullet rigid bodies. They need nothing but a `BulletWorld`."""

from game.physics.leg import Leg
from game.physics.movement_driver import MovementDriver
from game.physics.seat import Seat
from game.physics.vehicle import Vehicle

__all__ = ["Leg", "MovementDriver", "Seat", "Vehicle"]
