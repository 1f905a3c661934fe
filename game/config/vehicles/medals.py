"""What a vehicle's medals take, measured against the best AI in that vehicle."""

from typing import Self

from pydantic import model_validator

from game.config.spec import Spec, tunable

MASTER_TIME, MASTER_POINTS = 1.01, 0.99
"""Master is the same in every vehicle: within 1% of the AI."""
SHORT_ROAD = 1200.0
"""Metres. A shorter road has so few corners that a car can get round them all without any care."""


class MedalsSpec(Spec):
    bronze: float = tunable(1.35, 1.02, 5, "", "Times the AI's lap, in a time trial.")
    silver: float = tunable(1.13, 1.02, 5, "", "Times the AI's lap, in a time trial.")
    gold: float = tunable(1.065, 1.02, 5, "", "Times the AI's lap, in a time trial.")
    drift_bronze: float = tunable(0.3, 0.01, 0.98, "", "The share of the AI's points, in a drift run.")
    drift_silver: float = tunable(0.6, 0.01, 0.98, "", "The share of the AI's points, in a drift run.")
    drift_gold: float = tunable(0.8, 0.01, 0.98, "", "The share of the AI's points, in a drift run.")

    @model_validator(mode="after")
    def _each_is_harder_than_the_last(self) -> Self:
        if not self.bronze > self.silver > self.gold:
            given = f"{self.bronze:g}, {self.silver:g} and {self.gold:g}"
            raise ValueError(f"bronze, silver and gold are {given}, but each should be less than the last.")
        if not self.drift_bronze < self.drift_silver < self.drift_gold:
            given = f"{self.drift_bronze:g}, {self.drift_silver:g} and {self.drift_gold:g}"
            names = "drift_bronze, drift_silver and drift_gold"
            raise ValueError(f"{names} are {given}, but each should be more than the last.")
        return self

    @property
    def time_factors(self) -> tuple[float, ...]:
        """From bronze to master, like `point_shares`."""
        return self.bronze, self.silver, self.gold, MASTER_TIME

    @property
    def point_shares(self) -> tuple[float, ...]:
        return self.drift_bronze, self.drift_silver, self.drift_gold, MASTER_POINTS

    def on_a_short_road(self) -> Self:
        """Bronze stays. Silver and gold lie beyond what steering inward and tapping the handbrake earns."""
        stricter = {
            "silver": min(self.silver, 1.085),
            "gold": min(self.gold, 1.06),
            "drift_silver": max(self.drift_silver, 0.85),
            "drift_gold": max(self.drift_gold, 0.92),
        }
        return self.model_copy(update=stricter)
