"""A hover craft's carve: the tail swings out, while the drive goes on pushing along the turn."""

import math
from dataclasses import dataclass

from game.config.moves import CarveSpec
from game.physics.scalars import clamp

SLOWEST_CARVE = 10.0
"""M/s."""
LEAST_STEERING = 0.2
"""That starts a carve."""
WIND_UP = math.radians(38)
"""It must turn this far before a carve charges."""
BEST_TURN = math.radians(32)
"""Rad/s. A carve charges fastest from this turn up."""

_STIFFNESS, _DAMPING = 60.0, 13.0  # of the spring that swings the tail


@dataclass(slots=True)
class Carve:
    side: int = 0
    """1 in a turn to the left, -1 to the right, and 0 out of a carve."""
    swing: float = 0.0
    """Radians that the nose points to the left of the drive."""
    swing_rate: float = 0.0
    owed: float = 0.0
    """Radians that it must still turn before it charges."""

    def choose_side(self, held: bool, steering: float, speed: float) -> None:
        if not held or speed < SLOWEST_CARVE:
            self.side = 0
        elif not self.side and abs(steering) >= LEAST_STEERING:
            self.side, self.owed = -1 if steering > 0 else 1, WIND_UP

    def swing_out(self, spec: CarveSpec, dt: float) -> float:
        """The yaw acceleration that swings the tail out, or back."""
        wanted = self.side * math.radians(spec.angle)
        acceleration = (wanted - self.swing) * _STIFFNESS - self.swing_rate * _DAMPING
        self.swing_rate += acceleration * dt
        self.swing += self.swing_rate * dt
        return acceleration

    def earn(self, yaw_rate: float, airborne: bool, dt: float) -> float:
        """How well it charges now, 0..1. Only turning further than it yet has counts, or weaving would."""
        if airborne:
            return 1.0
        self.owed = max(self.owed - self.side * yaw_rate * dt, 0.0)
        return 0.0 if self.owed else clamp(self.side * yaw_rate / BEST_TURN, 0.0, 1.0)
