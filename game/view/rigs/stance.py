"""How a car stands on its wheels: lowered, cambered and pushed out, as far as its arches have room."""

import math
from collections.abc import Sequence

from panda3d.core import NodePath

from game.config.car import CarSpec
from game.config.vehicles.kit import Kit
from game.importers.models.parts import ARCH_EDGE, WIDE_ARCH_EDGE
from game.physics.scalars import clamp

_MOST_CAMBER = math.radians(9)
_TOP_OF_TYRE = 0.7
"""The part that must stay within the arch starts at this share of the radius over the hub."""
_LEAST_GAP, _LEAST_CLEARANCE = 0.028, 0.07  # m over a tyre, which must still steer, and under the body


class Stance:
    def __init__(
        self, parts: dict[str, NodePath], spec: CarSpec, kit: Kit, tyre_width: float, clearance: float
    ) -> None:
        """`clearance` is the metres under the body's lowest point."""
        self.drop = self.spread = self.camber = self.hub_rise = 0.0
        self._headroom = math.inf
        self._half_track, self._half_base = spec.track_width / 2, spec.wheelbase / 2
        if not (edge := parts.get(ARCH_EDGE)):
            return
        self.camber = _MOST_CAMBER * clamp(kit.camber, 0, 1)
        # A leaning tyre stands on its inner edge.
        radius = spec.wheel_radius
        self.hub_rise = tyre_width / 2 * math.sin(self.camber) - radius * (1 - math.cos(self.camber))
        self._headroom = max(edge.get_z() + spec.ride_height - 2 * radius - self.hub_rise, _LEAST_GAP)
        most_drop = max(min(self._headroom - _LEAST_GAP, clearance - _LEAST_CLEARANCE), 0)
        self.drop = most_drop * clamp(kit.drop, 0, 1)
        leaning = _TOP_OF_TYRE * radius * math.sin(self.camber)
        room = edge.get_x() - self._half_track - tyre_width / 2 + leaning
        self.spread = max(room, 0) * clamp(kit.spread, 0, 1)
        if kit.arches == "wide" and (wide := parts.get(WIDE_ARCH_EDGE)):
            self.spread += wide.get_x() - edge.get_x()

    def height(self, pitch: float, roll: float, travels: Sequence[float]) -> float:
        """Metres by which the body is raised, so that no tyre comes through its arch. Travel is down."""
        nose = self._half_base * math.radians(pitch)
        left = (self._half_track + self.spread) * math.radians(roll)
        gap = min(
            travels[0] + nose + left,
            travels[1] + nose - left,
            travels[2] - nose + left,
            travels[3] - nose - left,
        )
        return max(-self.drop, -gap - self._headroom)
