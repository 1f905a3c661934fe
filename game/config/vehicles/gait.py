"""The keys that shape how legs are drawn. They change nothing in the physics."""

from typing import Literal

from game.config.spec import Spec, option, tunable


class GaitSpec(Spec):
    step_radius: float = tunable(
        0.9, 0.05, 8, "m", "A foot steps when it is this far from its resting place; less at a slow walk."
    )
    step_height: float = tunable(0.35, 0.02, 2, "m", "How high a foot arcs.")
    step_speed: float = tunable(5, 0.5, 48, "m/s", "How fast a foot swings at a slow walk.")
    run_cadence: float = tunable(
        0, 0, 12, "1/s", "Above this many steps a second it runs, with all feet off the ground; 0 never does."
    )
    upper_length: float = tunable(1.2, 0.1, 8, "m", "From hip to knee.")
    lower_length: float = tunable(1.25, 0.1, 8, "m", "From knee to ankle.")
    foot_height: float = tunable(0.25, 0.02, 1.5, "m", "From ankle to sole; the foot is scaled to it.")
    knees: Literal["outward", "forward", "backward"] = option("outward", "Which way the knees point.")
