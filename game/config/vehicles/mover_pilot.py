"""How the AI drives a walker or a hover craft."""

from game.config.spec import tunable
from game.config.vehicles.pilot import PilotSpec


class MoverPilotSpec(PilotSpec):
    braking: float = tunable(0.75, 0.3, 2, "", "The share of its braking that it plans to use.")
