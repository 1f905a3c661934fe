"""The keys that shape how legs are drawn. They change nothing in the physics."""

from typing import Literal

from game.config.spec import Spec, option, tunable


class GaitSpec(Spec):
    step_radius: float = tunable(
        0.9, 0.05, 4, "m", "A foot steps when it is this far from its resting place."
    )
    step_height: float = tunable(0.35, 0.02, 2, "m", "How high a foot arcs.")
    step_speed: float = tunable(5, 0.5, 40, "m/s", "How fast a foot swings at a slow walk.")
    upper_length: float = tunable(1.2, 0.1, 6, "m", "From hip to knee.")
    lower_length: float = tunable(1.45, 0.1, 6, "m", "From knee to foot.")
    knees: Literal["outward", "forward", "backward"] = option("outward", "Which way the knees point.")
