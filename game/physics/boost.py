"""A charge that a move earns in three stages, and the push that it is spent on."""

from dataclasses import dataclass

from game.config.vehicles.vehicle import BoostSpec

STAGES = 3
_FADE = 0.25  # s over which the push dies away


@dataclass(slots=True)
class Boost:
    charge: float = 0.0
    """0..1."""
    time_left: float = 0.0

    @property
    def stage(self) -> int:
        return int(self.charge * STAGES)

    @property
    def strength(self) -> float:
        """0..1: the share of the full push that acts now."""
        return min(self.time_left / _FADE, 1.0)

    def fire(self, spec: BoostSpec, stages: int) -> None:
        """It adds to a boost that still acts, up to the length of a full one."""
        # The fade at its end costs half of the fade's length in push, which is given back here.
        self.time_left = min(self.time_left + spec.time * stages / STAGES, spec.time) + _FADE / 2
