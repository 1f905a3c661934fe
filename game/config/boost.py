"""The tunables of the boost that a vehicle's move earns: a car's drift, or a hover craft's carve."""

from game.config.spec import Spec, tunable


class BoostSpec(Spec):
    acceleration: float = tunable(0, 0, 30, "m/s²", "The push of a boost; with 0 it earns none.")
    time: float = tunable(1.8, 0.2, 8, "s", "How long a full charge pushes. Each stage is a third.")
    charge_time: float = tunable(2, 0.3, 20, "s", "How long the move takes to charge fully, at its best.")
