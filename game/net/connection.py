"""A guest's port: it asks a host for a seat, and then keeps the link."""

import secrets
import time

from game import VERSION
from game.net.door import proof_of
from game.net.link import Link
from game.net.packets import Challenge, Data, Goodbye, Hello, Join, Packet, Refusal, Welcome, Why
from game.net.port import Address, Port

_ASK_EVERY, _PATIENCE = 0.25, 4.0  # s
_GOODBYES = 4
_REFUSALS = {
    Why.VERSION: f"The host has Sidestep {{}}, which cannot play with your {VERSION}.",
    Why.FULL: "That game is full.",
    Why.PASSWORD: "The password is wrong.",
    Why.RACING: "That game is in the middle of an event. Try again when it is over.",
}


class Connection(Port):
    def __init__(self, address: Address, name: str, password: str, key: int) -> None:
        super().__init__()
        self._address, self._name, self._password, self._key = address, name, password, key
        self._nonce, self._began, self._asked = secrets.randbits(64), time.monotonic(), 0.0
        self._request: Hello | Join = Hello(self._nonce)
        self.link: Link | None = None
        self._failure = ""
        self.open()

    @property
    def failure(self) -> str:
        """Why there is no connection, or no longer one, in words for the player."""
        now = time.monotonic()
        if self.link and not self.link.is_alive(now):
            self._failure = self._failure or "The host no longer answers."
        elif not self.link and now > self._began + _PATIENCE:
            host, port = self._address
            advice = "Check the address, and that the host's firewall lets UDP in on that port."
            self._failure = self._failure or f"There is no answer from {host}:{port}. {advice}"
        return self._failure

    def _begin(self) -> None:
        try:
            # From here on, the system drops what comes from anyone else.
            self._socket.connect(self._address)
        except (OSError, UnicodeError, TypeError):
            self._failure = f"{self._address[0]} cannot be found. Check the address."

    def _receive(self, protocol: int, packet: Packet, sender: Address, now: float) -> None:
        if self.link:
            if isinstance(packet, Data) and packet.token == self.link.token:
                self.link.accept(packet, now)
            elif packet == Goodbye(self.link.token):
                self._failure = self._failure or "The host has ended the game."
        elif isinstance(packet, Challenge) and packet.nonce == self._nonce:
            proof = proof_of(self._password, packet.cookie)
            self._request, self._asked = Join(self._nonce, packet.cookie, proof, self._key, self._name), 0.0
        elif isinstance(packet, Welcome) and packet.nonce == self._nonce:
            self.link = Link(packet.token, now)
        elif isinstance(packet, Refusal) and packet.nonce == self._nonce:
            words = next((text for why, text in _REFUSALS.items() if why == packet.why), "The host refused.")
            self._failure = words.format(packet.version)

    def _transmit(self, now: float) -> None:
        if self.failure:
            self._closing.set()
        elif self.link:
            for packet in self.link.outgoing(now):
                self._send(packet)
        elif now > self._asked + _ASK_EVERY:
            self._asked = now
            self._send(self._request)

    def _end(self) -> None:
        for _ in range(_GOODBYES):
            if self.link:
                self._send(Goodbye(self.link.token))
