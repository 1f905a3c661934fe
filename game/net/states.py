"""A vehicle's state as it travels, many times a second."""

import math
import struct
from collections.abc import Iterable
from typing import NamedTuple

from game.replay.columns import STATES, SURFACES, BodyRow

_FORM = struct.Struct(f"<BBbBBIff3f{len(BodyRow._fields)}e")
_LARGEST_HALF, _FURTHEST, _FASTEST = 65000.0, 1e5, 400.0


class State(NamedTuple):
    racer: int
    body: int
    seat: int
    """-1 on foot."""
    jumps: int
    """How often it was put somewhere else, and so must not be drawn on its way. It wraps at 256."""
    resets: int
    score: int
    distance: float
    """Like the score, this is the host's word."""
    time: float
    """Seconds since the run's first tick, on the host's clock."""
    row: BodyRow
    acceleration: tuple[float, float, float]


def pack_states(states: Iterable[State]) -> bytes:
    return b"".join(
        _FORM.pack(
            *(each.racer, each.body, each.seat, each.jumps % 256, each.resets % 256),
            *(min(max(each.score, 0), 2**32 - 1), each.distance, each.time, *each.row[:3]),
            *(
                max(min(value, _LARGEST_HALF), -_LARGEST_HALF)
                for value in (*each.row[3:], *each.acceleration)
            ),
        )
        for each in states
    )


def unpack_states(payload: bytes) -> list[State]:
    """Those that are sound."""
    states = []
    for values in () if len(payload) % _FORM.size else _FORM.iter_unpack(payload):
        row, (ax, ay, az) = BodyRow(*values[8:-3]), values[-3:]
        if (
            math.isfinite(sum(values))
            and max(map(abs, (*row[:3], *values[6:8]))) < _FURTHEST
            and _is_sound(row)
        ):
            states.append(State._make((*values[:8], row, (ax, ay, az))))
    return states


def _is_sound(row: BodyRow) -> bool:
    """Nothing in it may upset the picture or the sound."""
    shares = (
        row.rev,
        row.throttle,
        row.skid,
        row.charge,
        row.boost,
        row.slipstream,
        row.brake,
        row.handbrake,
    )
    return (
        0 <= row.state < len(STATES)
        and 0 <= row.surface < len(SURFACES)
        and math.hypot(row.vx, row.vy, row.vz) < _FASTEST
        and 0 <= row.rpm < 40_000
        and all(-0.01 <= each <= 1.01 for each in shares)
    )
