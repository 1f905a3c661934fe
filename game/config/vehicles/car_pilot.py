"""How the AI drives a car."""

from game.config.vehicles.pilot import PilotSpec


class CarPilotSpec(PilotSpec):
    pass
