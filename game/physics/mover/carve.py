"""A hover craft's carve: the tail swings out, while the drive goes on pushing along the turn."""

import math
from dataclasses import dataclass

from game.config.moves import CarveSpec
from game.physics.scalars import clamp

SLOWEST_CARVE = 10.0
"""M/s."""
LEAST_STEERING = 0.2
"""That starts a carve, or takes it over to the other side."""

_BEST_TURN = math.radians(32)  # a second: a carve charges fastest from this turn up
_STIFFNESS, _DAMPING = 60.0, 13.0  # of the spring that swings the tail


@dataclass(slots=True)
class Carve:
    side: int = 0
    """1 in a turn to the left, -1 to the right, and 0 out of a carve."""
    swing: float = 0.0
    """Radians that the nose points to the left of the drive."""
    swing_rate: float = 0.0

    def choose_side(self, held: bool, steering: float, speed: float) -> None:
        if not held or speed < SLOWEST_CARVE:
            self.side = 0
        elif abs(steering) >= LEAST_STEERING:
            self.side = -1 if steering > 0 else 1

    def swing_out(self, spec: CarveSpec, dt: float) -> float:
        """The yaw acceleration that swings the tail out, or back."""
        wanted = self.side * math.radians(spec.angle)
        acceleration = (wanted - self.swing) * _STIFFNESS - self.swing_rate * _DAMPING
        self.swing_rate += acceleration * dt
        self.swing += self.swing_rate * dt
        return acceleration

    def quality(self, yaw_rate: float, airborne: bool) -> float:
        """0..1. It charges by how hard it turns, so that a straight earns nothing; in the air, fully."""
        return 1.0 if airborne else clamp(self.side * yaw_rate / _BEST_TURN, 0.0, 1.0)
