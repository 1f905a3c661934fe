"""All that a guest sends during an event: its controls for each tick. And the host's buffer of them."""

import math
import struct
import zlib
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.net.link.quic import MAX_PAYLOAD
from game.physics.controls import LAST_REQUEST, PRESSES, RELEASED, Controls
from game.physics.scalars import clamp
from game.race.clock import TICKS_PER_SECOND

MOST_TICKS = 60
"""In one packet."""
AI_AFTER = TICKS_PER_SECOND
"""Ticks without input."""
_FURTHEST_AHEAD = 2 * TICKS_PER_SECOND
_HEAD = struct.Struct("<HIdI")
_ROW = struct.Struct(f"<{len(Controls._fields)}d")
_LOWEST = Controls(steering=-1.0, strafe=-1.0)
_HIGHEST = (*[1.0] * len(PRESSES), float(LAST_REQUEST))


class InputPacket(NamedTuple):
    event: int
    acknowledged: int
    """The number of the newest snapshot that the guest has."""
    sent_at: float
    """On the guest's own clock, in ticks."""
    first_tick: int
    controls: Sequence[Controls]


def pack_inputs(packet: InputPacket) -> bytes:
    """It leaves out the oldest controls if they do not all fit."""
    rows = b"".join(_ROW.pack(*each) for each in packet.controls)
    data = _HEAD.pack(*packet[:-1]) + zlib.compress(rows, 1, -15)
    if len(data) <= MAX_PAYLOAD and len(packet.controls) <= MOST_TICKS:
        return data
    older = len(packet.controls) // 4
    return pack_inputs(
        packet._replace(first_tick=packet.first_tick + older, controls=packet.controls[older:])
    )


@lru_cache(maxsize=256)
def _in_range(row: tuple[float, ...]) -> Controls:
    numbers = (each if math.isfinite(each) else 0.0 for each in row)
    return Controls._make(map(clamp, numbers, _LOWEST, _HIGHEST))


def unpack_inputs(data: bytes) -> InputPacket | None:
    try:
        inflater = zlib.decompressobj(-15)
        rows = _ROW.iter_unpack(inflater.decompress(data[_HEAD.size :], MOST_TICKS * _ROW.size + 1))
        packet = InputPacket._make((*_HEAD.unpack_from(data), list(map(_in_range, rows))))
    except (zlib.error, struct.error):
        return None
    return packet if inflater.eof and abs(packet.sent_at) < 1e9 else None


class InputBuffer:
    def __init__(self) -> None:
        self._waiting: dict[int, Controls] = {}
        self._held, self._held_from = RELEASED, -math.inf
        """The last controls that came, and their tick."""
        self._late_request = 0.0
        """A call or a journey is asked for only once, so one that came late is still answered."""

    def add(self, packet: InputPacket, tick: int) -> None:
        """`tick` is the next to be simulated. Controls that are late are still better than older ones."""
        for due, controls in enumerate(packet.controls, packet.first_tick):
            if tick <= due < tick + _FURTHEST_AHEAD:
                self._waiting[due] = controls
            elif self._held_from < due < tick:
                if controls.request and controls.request != self._held.request:
                    self._late_request = controls.request
                self._held, self._held_from = controls, due

    def take(self, tick: int) -> Controls | None:
        """Over a gap, the last controls again; and None once it has lasted too long."""
        if tick in self._waiting:
            self._held, self._held_from = self._waiting.pop(tick), tick
        if tick - self._held_from > AI_AFTER:
            return None
        request, self._late_request = self._late_request, 0.0
        return self._held._replace(request=request) if request else self._held
