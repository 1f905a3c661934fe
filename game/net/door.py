"""The host's port: it answers searches, checks who may come in, and keeps a link to each who did."""

import hashlib
import hmac
import secrets
from collections.abc import Callable
from typing import NamedTuple

from game import VERSION
from game.files.errors import InputError
from game.net.link import Link, RateLimit
from game.net.packets import (
    PROTOCOL,
    Challenge,
    Data,
    Found,
    Goodbye,
    Hello,
    Join,
    Packet,
    Refusal,
    Search,
    Welcome,
    Why,
)
from game.net.port import Address, Port

_COOKIE_TIME = 10  # s
_GOODBYES = 4


def proof_of(password: str, cookie: bytes) -> bytes:
    return hmac.digest(password.encode(errors="replace"), cookie, hashlib.sha256)[:16]


class Notice(NamedTuple):
    """What a search is told."""

    players: int
    name: str
    event: str


class Door(Port):
    def __init__(self, address: Address, password: str, admit: Callable[[Join, Link], Why | None]) -> None:
        """`admit` gives the newcomer a seat, or says why not. It runs in this port's thread."""
        super().__init__()
        try:
            self._socket.bind(address)
        except (OSError, UnicodeError) as error:
            self._socket.close()
            cause = getattr(error, "strerror", "it is no address")
            raise InputError(f"{address[0]}:{address[1]}", f"cannot be hosted on: {cause}.") from None
        self.address: Address = self._socket.getsockname()
        self.notice = Notice(0, "", "")
        self._password, self._admit, self._secret = password, admit, secrets.token_bytes(32)
        self._links: dict[Address, tuple[int, Link]] = {}
        """Each with the nonce that it joined with."""
        self._strangers, self._guesses = RateLimit(100, 50), RateLimit(2, 10)

    def _cookie(self, sender: Address, nonce: int, now: float) -> bytes:
        return hmac.digest(self._secret, repr((sender, nonce, now // _COOKIE_TIME)).encode(), hashlib.sha256)[
            :16
        ]

    def _receive(self, protocol: int, packet: Packet, sender: Address, now: float) -> None:
        if isinstance(packet, Data | Goodbye):
            _, link = self._links.get(sender, (0, None))
            if link and link.token == packet.token and isinstance(packet, Data):
                link.accept(packet, now)
            elif link and link.token == packet.token:
                link.is_broken = True
        elif isinstance(packet, Search | Hello | Join) and self._strangers.allows(now):
            answer = self._answer(protocol, packet, sender, now)
            if answer:
                self._send(answer, sender)

    def _answer(
        self, protocol: int, request: Search | Hello | Join, sender: Address, now: float
    ) -> Packet | None:
        nonce = request.nonce
        if protocol != PROTOCOL:
            return Refusal(nonce, Why.VERSION, VERSION)
        if isinstance(request, Search):
            return Found(
                nonce, self.notice.players, bool(self._password), self.notice.name, self.notice.event
            )
        if isinstance(request, Hello):
            return Challenge(nonce, self._cookie(sender, nonce, now))
        if (known := self._links.get(sender)) and known[0] == nonce:
            return Welcome(nonce, known[1].token)
        fresh = (self._cookie(sender, nonce, now - age) for age in (0, _COOKIE_TIME))
        if not any(hmac.compare_digest(request.cookie, each) for each in fresh) or not self._guesses.allows(
            now
        ):
            return None
        if self._password and not hmac.compare_digest(
            request.proof, proof_of(self._password, request.cookie)
        ):
            return Refusal(nonce, Why.PASSWORD, VERSION)
        link = Link(secrets.randbits(64), now)
        if why := self._admit(request, link):
            return Refusal(nonce, why, VERSION)
        self._links[sender] = nonce, link
        return Welcome(nonce, link.token)

    def _transmit(self, now: float) -> None:
        for address, (_, link) in list(self._links.items()):
            if link.is_alive(now):
                for packet in link.outgoing(now):
                    self._send(packet, address)
            else:
                link.is_broken = True
                self._send(Goodbye(link.token), address)
                del self._links[address]

    def _end(self) -> None:
        for address, (_, link) in list(self._links.items()) * _GOODBYES:
            self._send(Goodbye(link.token), address)
