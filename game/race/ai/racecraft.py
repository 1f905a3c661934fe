"""Picks a lane among other racers: clear of them, in their slipstream, or in their way."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.physics.scalars import clamp
from game.race.field.traffic import Neighbour, Size

HINDSIGHT = 16.0
"""Metres behind it that a pilot is aware of."""
_SIDE_ROOM = 1.3
_ALONGSIDE = 7.0  # m behind, within which it leaves another its room
_NOSE_AHEAD, _GIVING_WAY = 1.0, 2.0  # m, m/s
_TOW_RANGE = 1.0  # s
_WIDEST_MOVE = 3.5  # m off the line, for a tow or a defence
_WIDEST_BLOCK = 5.0


class Situation(NamedTuple):
    """Offsets are metres to the left of the road's middle."""

    offset: float
    line: float
    """The racing line's offset here."""
    room: float
    """The largest offset that keeps it on the road."""
    speed: float
    size: Size
    grip: float
    straight: bool
    inside: int
    """The side of the next corner that it would defend; 0 if it does not defend."""
    blocks: bool = False


class Lane(NamedTuple):
    offset: float
    speed_limit: float
    """The highest speed at which it will not run into anyone."""


def choose_lane(own: Situation, others: Sequence[Neighbour]) -> Lane:
    """`others` come hindmost first."""
    low, high, wanted, limit = -own.room, own.room, _tactical_offset(own, others), math.inf
    for other in others:
        beside = (own.size[0] + other.size[0]) / 2 + _SIDE_ROOM
        length = (own.size[1] + other.size[1]) / 2 + 1
        if -_ALONGSIDE < other.lead < length:
            if other.offset > own.offset:
                high = min(high, other.offset - beside)
            else:
                low = max(low, other.offset + beside)
            if other.lead > _NOSE_AHEAD and other.speed > own.speed and not own.straight:
                # The corner is lost. Holding on beside the other would only slow them both.
                limit = min(limit, other.speed - _GIVING_WAY)
        elif (
            0 < other.lead - length < 5 + (own.speed - other.speed) * 1.6
            and abs(other.offset - wanted) < beside
        ):
            has_room = abs(other.offset) < own.room - beside
            passes_left = own.offset > other.offset if has_room else other.offset < 0
            wanted = other.offset + (beside if passes_left else -beside)
        if other.lead > length / 2 and abs(other.offset - own.offset) < beside - 1:
            stopping = 2 * 7 * own.grip * (other.lead - length - 0.5)
            limit = min(limit, math.sqrt(max(other.speed**2 + stopping, 9.0)))
    return Lane(clamp(wanted, low, high) if low <= high else (low + high) / 2, limit)


def _tactical_offset(own: Situation, others: Sequence[Neighbour]) -> float:
    """On a straight it takes the slipstream of one ahead, or covers the inside against one behind."""
    if not own.straight:
        return own.line
    behind = [each for each in others if each.lead < -_ALONGSIDE]
    if own.blocks and behind:
        return clamp(behind[-1].offset, own.line - _WIDEST_BLOCK, own.line + _WIDEST_BLOCK)
    ahead = next((each for each in others if _ALONGSIDE < each.lead < own.speed * _TOW_RANGE), None)
    if ahead and abs(ahead.offset - own.line) < _WIDEST_MOVE:
        return ahead.offset
    if own.inside and any(each.speed > own.speed - 1 for each in behind):
        return own.line + own.inside * clamp(-own.inside * own.line + 0.5, 0.0, _WIDEST_MOVE)
    return own.line
