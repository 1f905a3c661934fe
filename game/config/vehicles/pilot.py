"""How the AI drives a vehicle of any kind. `python -m tools.pilots` searches for the best values."""

from game.config.spec import Spec, tunable


class PilotSpec(Spec):
    """The search steps through each value by a share of its range, so keep the ranges to what makes sense."""

    margin: float = tunable(1.6, 0, 4, "m", "Between its line and the road's edge.")
    shortness: float = tunable(0.2, 0, 2, "", "How much it prefers a short line to a gentle one.")
    daring: float = tunable(0.98, 0.5, 1.5, "", "The share of the cornering force that it plans to use.")
    braking_lead: float = tunable(0.15, -0.2, 0.6, "s", "How long ahead of its plan it brakes.")
    sight: float = tunable(4.5, 0, 12, "m", "To the point that it steers for, at a standstill.")
    sight_time: float = tunable(0.36, 0.1, 0.8, "s", "Of travel that is added to its sight.")
    entry_lead: float = tunable(0.3, -0.2, 1, "s", "How long before a corner it starts to slide.")
    exit_lead: float = tunable(0.15, -0.4, 0.8, "s", "How long before a corner's end it straightens up.")
