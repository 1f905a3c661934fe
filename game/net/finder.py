"""Looks for games on the local network, for as long as it is open."""

import secrets
import socket
import time
from collections.abc import Sequence

from game.net.packets import Found, Packet, Search
from game.net.port import Address, Port

_ASK_EVERY, _FORGET_AFTER, _MOST_GAMES = 1.0, 3.5, 32


class Finder(Port):
    def __init__(self, bind: str, targets: Sequence[Address]) -> None:
        super().__init__()
        self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_BROADCAST, 1)
        self._bind, self._targets, self._nonce, self._asked = bind, targets, secrets.randbits(64), 0.0
        self._found: dict[Address, tuple[float, Found]] = {}
        self.open()

    def games(self) -> dict[Address, Found]:
        now = time.monotonic()
        return {
            at: found
            for at, (seen, found) in sorted(self._found.copy().items())
            if now < seen + _FORGET_AFTER
        }

    def _begin(self) -> None:
        try:
            self._socket.bind((self._bind, 0))
        except (OSError, UnicodeError, TypeError):
            self._closing.set()

    def _receive(self, protocol: int, packet: Packet, sender: Address, now: float) -> None:
        has_room = sender in self._found or len(self._found) < _MOST_GAMES
        if isinstance(packet, Found) and packet.nonce == self._nonce and has_room:
            self._found[sender] = now, packet

    def _transmit(self, now: float) -> None:
        if now > self._asked + _ASK_EVERY:
            self._asked = now
            for target in self._targets:
                self._send(Search(self._nonce), target)
