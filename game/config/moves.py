"""The tunables of the moves of walkers and hover craft. Each move is off until a file switches it on."""

from game.config.spec import Spec, tunable


class LeapSpec(Spec):
    bound: float = tunable(0, 0, 15, "m", "How far a sidestep at a run leaps sideways; 0 only sidesteps.")
    window: float = tunable(
        0, 0, 20, "m", "A jump or bound this near to an edge or an obstacle earns a boost; with 0 none does."
    )


class StumbleSpec(Spec):
    time: float = tunable(0, 0, 5, "s", "How long it takes to recover from a blunder; 0 never stumbles.")
    keep: float = tunable(0.5, 0.1, 1, "", "The share of its speed that a stumble leaves.")


class CarveSpec(Spec):
    angle: float = tunable(
        0, 0, 70, "°", "How far the handbrake or a sidestep swings its tail out in a turn; 0 cannot carve."
    )
    drag: float = tunable(0.1, 0, 0.9, "", "The share of its top speed that it loses in a carve.")
