"""One side of a connection, with no socket: messages that surely arrive in order, states that need not,
and the other side's clock. The game and the socket's thread may both use it."""

import threading
from collections import deque

from game.net.packets import MAX_PAYLOAD, Data

SILENCE = 4.0
"""Seconds without a packet, after which the other side counts as gone."""
MAX_MESSAGE = 2 * 2**20
_WINDOW, _RESEND_AFTER, _KEEP_ALIVE = 24, 0.35, 0.1  # pieces, s, s
_LATE_PACKETS = 64
_MOST_WAITING = 200
"""Messages, or states, that the game has not yet taken."""
_CLOCK_SAMPLES, _SLEW = 60, 0.001
_MORE, _LAST = b"\1", b"\0"


class RateLimit:
    def __init__(self, per_second: float, burst: float) -> None:
        self._rate, self._burst, self._left, self._at = per_second, burst, burst, 0.0

    def allows(self, now: float) -> bool:
        self._left, self._at = min(self._left + (now - self._at) * self._rate, self._burst), now
        if self._left < 1:
            return False
        self._left -= 1
        return True


class Link:
    def __init__(self, token: int, now: float) -> None:
        self.token, self.heard_at = token, now
        self.round_trip = 0.0
        self.offset = 0.0
        """What to add to this side's clock to get the other's."""
        self.is_broken = False
        """The other side has left, or sent more than the limits allow."""
        self._lock, self._limit = threading.Lock(), RateLimit(250, 120)
        self._number = self._newest = self._received = self._acknowledged = 0
        self._seen: set[int] = set()
        self._pieces: deque[tuple[float, bytes]] = deque()
        """Those that are not acknowledged, each with the time that it is next due."""
        self._early: dict[int, bytes] = {}
        self._partial = bytearray()
        self._messages: list[bytes] = []
        self._states: deque[bytes] = deque(maxlen=_MOST_WAITING)
        self._state: bytes | None = None
        self._next_at, self._echo = now, 0.0
        self._samples: deque[tuple[float, float]] = deque(maxlen=_CLOCK_SAMPLES)

    def is_alive(self, now: float) -> bool:
        return not self.is_broken and now - self.heard_at < SILENCE

    @property
    def is_flushed(self) -> bool:
        return not self._pieces

    def send(self, message: bytes) -> None:
        size = MAX_PAYLOAD - 1
        with self._lock:
            for start in range(0, len(message), size):
                self._pieces.append(
                    (0.0, (_MORE if start + size < len(message) else _LAST) + message[start : start + size])
                )
            # One who never acknowledges must not fill the memory.
            self.is_broken |= len(self._pieces) * size > 4 * MAX_MESSAGE

    def post(self, states: bytes) -> None:
        """It replaces any that has not yet gone out."""
        with self._lock:
            self._state = states

    def take(self) -> tuple[list[bytes], list[bytes]]:
        """The messages and the states that have come since the last call."""
        with self._lock:
            messages, states, self._messages = self._messages, list(self._states), []
            self._states.clear()
        return messages, states

    def outgoing(self, now: float) -> list[Data]:
        with self._lock:
            due = []
            for at in range(min(len(self._pieces), _WINDOW)):
                when, piece = self._pieces[at]
                if when <= now:
                    self._pieces[at] = now + max(_RESEND_AFTER, 2 * self.round_trip), piece
                    due.append((self._acknowledged + at, piece))
            if self._state is not None or (now >= self._next_at and not due):
                due.append((-1, self._state or b""))
            if due:
                self._state, self._next_at = None, now + _KEEP_ALIVE
            echo = self._echo and self._echo + now - self.heard_at
            first, self._number = self._number + 1, self._number + len(due)
            return [
                Data(self.token, first + at, self._received, now, echo, *each) for at, each in enumerate(due)
            ]

    def accept(self, packet: Data, now: float) -> None:
        with self._lock:
            repeated = packet.number in self._seen or packet.number <= self._newest - _LATE_PACKETS
            if repeated or not self._limit.allows(now):
                return
            self._newest = max(self._newest, packet.number)
            self._seen = {each for each in self._seen if each > self._newest - _LATE_PACKETS} | {
                packet.number
            }
            self.heard_at, self._echo = now, packet.sent_at
            if 0 <= now - packet.echo < SILENCE and packet.echo:
                self._set_the_clock(now - packet.echo, packet.sent_at - now)
            while self._pieces and self._acknowledged < packet.received:
                self._pieces.popleft()
                self._acknowledged += 1
            if packet.piece >= 0:
                self._take_piece(packet, now)
            elif packet.payload:
                self._states.append(packet.payload)

    def _take_piece(self, packet: Data, now: float) -> None:
        self._next_at = min(self._next_at, now + 0.02)
        if self._received <= packet.piece < self._received + _WINDOW:
            self._early[packet.piece] = packet.payload
        while (piece := self._early.pop(self._received, None)) is not None and not self.is_broken:
            self._received += 1
            self._partial += piece[1:]
            if piece[:1] != _MORE:
                self._messages.append(bytes(self._partial))
                self._partial.clear()
            waiting = len(self._partial) + sum(map(len, self._messages))
            self.is_broken = waiting > MAX_MESSAGE or len(self._messages) > _MOST_WAITING

    def _set_the_clock(self, round_trip: float, ahead: float) -> None:
        """The quickest round trips have waited least, and so tell the time best."""
        self._samples.append((round_trip, ahead + round_trip / 2))
        ranked = sorted(self._samples)
        best = ranked[: len(ranked) // 3 + 1]
        error = sum(offset for _, offset in best) / len(best) - self.offset
        settled = len(ranked) > _CLOCK_SAMPLES // 4 and abs(error) < 0.25
        self.offset += max(min(error, _SLEW), -_SLEW) if settled else error
        self.round_trip = ranked[len(ranked) // 2][0]
