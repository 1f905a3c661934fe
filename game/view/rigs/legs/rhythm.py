"""Which legs step together, and how long a step takes. A beat runs from one group's lift to the next."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.config.vehicles.gait import GaitSpec

# A swing ends just before its beat does, so the next group always has feet to stand on.
_LONGEST_WALKING_SWING = 0.94


class Timing(NamedTuple):
    beat: float
    """Seconds."""
    swing: float
    """Beats that a foot is in the air. It is over 1 when running."""
    stance: float
    """Seconds that a foot stays down."""


def ring(places: Sequence[tuple[float, float]]) -> list[int]:
    """The legs in order around their middle: each is a neighbour of the next, and the last of the first."""
    middle_x = sum(x for x, _ in places) / len(places)
    middle_y = sum(y for _, y in places) / len(places)

    def down_one_side_and_up_the_other(leg: int) -> tuple[bool, float, float]:
        x, y = places[leg][0] - middle_x, places[leg][1] - middle_y
        right = x > 1e-6
        return right, -y if right else y, x if right == (y > 0) else -x

    return sorted(range(len(places)), key=down_one_side_and_up_the_other)


def step_groups(places: Sequence[tuple[float, float]]) -> list[int]:
    """Each leg's group. Neighbours differ, which takes two groups, or three for an odd number of legs."""
    order = ring(places)
    groups = [0] * len(order)
    for turn, leg in enumerate(order):
        groups[leg] = turn % 2
    if len(order) % 2:
        groups[order[-1]] = 2
    return groups


def stride_radius(gait: GaitSpec, pace: float) -> float:
    """Steps lengthen with speed, but more slowly than it, so the cadence rises too."""
    return gait.step_radius * math.pow(min(1.0, pace / gait.step_speed), 0.4)


def easy_swing(gait: GaitSpec) -> float:
    """Seconds that an unhurried swing takes."""
    return min(max(2 * gait.step_radius / gait.step_speed, 0.08), 1.2)


def timing(gait: GaitSpec, groups: int, radius: float, pace: float) -> Timing:
    """The timing in which a foot crosses its whole step area while it is down."""
    stance = 2 * radius / pace
    beat = min((stance + easy_swing(gait)) / groups, stance / (groups - _LONGEST_WALKING_SWING))
    if gait.run_cadence and beat * gait.run_cadence < 1:
        beat = math.pow(beat * gait.run_cadence, 0.2) / gait.run_cadence
    return Timing(beat, groups - stance / beat, stance)


def shuffle_timing(gait: GaitSpec, groups: int) -> Timing:
    """The timing of the small steps that bring the feet back under the body at a standstill."""
    beat = easy_swing(gait)
    return Timing(beat, _LONGEST_WALKING_SWING, beat * (groups - _LONGEST_WALKING_SWING))
