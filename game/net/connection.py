"""A guest's way in: it connects, checks the host's proof of the password, and only then says who it is."""

import secrets

from game import VERSION
from game.files.errors import InputError, printable
from game.language import _, translatable
from game.net.link.addresses import Address, address_text, is_loopback
from game.net.link.password import PasswordExchange
from game.net.link.quic import Link
from game.net.link.search import MAGIC, query, read_answer
from game.net.link.udp import Network, why_sending_fails
from game.net.messages import MAX_FROM_THE_HOST, Hello, HostProof, Join, pack, unpack
from game.net.secret import SeatSecret

_PATIENCE, _SILENCE, _ASK_EVERY = 6.0, 12.0, 1.0
"""Seconds: for a first answer, for any later one, and between two queries for the host's version."""
_LONGEST_FRAME = 0.5  # s
_WORDS = {
    "password": translatable("The password is wrong."),
    "no password": translatable("That game has no password. Clear yours to join it."),
    "needs password": translatable("That game needs a password."),
    "public": translatable(
        "That game has no password, so it is open only to its own network. Ask the host to set one."
    ),
    "tries": translatable("Too many wrong passwords have been tried. Wait a minute."),
    "full": translatable("That game is full."),
    "removed": translatable("The host has removed you from the game."),
    "idle": translatable("You were not ready for a long time, so your seat went to someone else."),
    "replaced": translatable("You have joined this game again from somewhere else."),
    "damaged": translatable("The host could not read what your game sent."),
    "ended": translatable("The host has ended the game."),
}


class Connection:
    def __init__(
        self, network: Network, address: Address, name: str, password: str, secret: SeatSecret
    ) -> None:
        """`address` is a number, not a name."""
        self._address, self._name, self._password, self._secret = address, name, password, secret
        self._now, self._nonce = network.now, secrets.token_bytes(8)
        own = address[0] if is_loopback(address[0]) else "::" if ":" in address[0] else "0.0.0.0"
        self.link = Link.to_host(network.open((own, 0)), address, self._now())
        self.link.max_message = MAX_FROM_THE_HOST
        self.has_joined = False
        self._exchange: PasswordExchange | None = None
        self._polled_at, self._silence, self._ask_at = self._now(), 0.0, 0.0

    @property
    def failure(self) -> str:
        """Why the link has ended, in words for the player."""
        if (reason := self.link.ended) is None:
            return ""
        if reason.startswith("version "):
            version = printable(reason.removeprefix("version "))[:24]
            words = _("The host has Sidestep {theirs}, which cannot play with your {yours}.")
            return words.format(theirs=version, yours=VERSION)
        if reason in _WORDS or self.link.fingerprint:
            return _(_WORDS[reason]) if reason in _WORDS else _("The host no longer answers.")
        if error := self.link.socket.send_error:
            return why_sending_fails(error)
        words = _(
            "There is no answer from {address}. "
            "Check the address, and that the host's firewall lets UDP in on that port."
        )
        return words.format(address=address_text(self._address))

    @property
    def timed_out(self) -> bool:
        """Whether it has ended without a refusal."""
        reason = self.link.ended
        return reason is not None and reason not in _WORDS and not reason.startswith("version ")

    def poll(self) -> None:
        link, now = self.link, self._now()
        for packet, _sender in link.socket.receive():
            if not packet.startswith(MAGIC):
                link.receive(packet, now)
            elif not link.fingerprint and (found := read_answer(packet, self._nonce)) and not found.id:
                link.close(f"version {found.version}", now)
        # While this machine stood still, it was not the host who was silent.
        self._silence = 0 if link.heard_at >= self._polled_at else self._silence
        self._silence, self._polled_at = self._silence + min(now - self._polled_at, _LONGEST_FRAME), now
        if self._silence > (_SILENCE if link.fingerprint else _PATIENCE):
            link.close("silent", now)
        if not self.has_joined and link.ended is None:
            self._join(now)
        link.flush(now)

    def _join(self, now: float) -> None:
        link = self.link
        if not link.fingerprint:
            # A host with another protocol understands nothing else.
            if now >= self._ask_at:
                self._ask_at = now + _ASK_EVERY
                link.socket.send(query(self._nonce), self._address)
        elif self._exchange is None:
            self._exchange = PasswordExchange(self._password, link.fingerprint, is_host=False)
            link.send(pack(Hello(version=VERSION, offer=self._exchange.offer.hex())))
        elif data := next(iter(link.messages()), None):
            self._check(self._exchange, unpack(data, (HostProof,), "the host"), now)

    def _check(self, exchange: PasswordExchange, host: object, now: float) -> None:
        if not isinstance(host, HostProof) or not exchange.take_offer(bytes.fromhex(host.offer)):
            raise InputError("the host", "sent a message that is damaged.")
        if exchange.accepts(bytes.fromhex(host.proof)):
            secret, self.has_joined = self._secret.for_host(self.link.fingerprint), True
            join = Join(
                proof=exchange.proof.hex(), name=self._name, secret=secret, instance=self._secret.instance
            )
            self.link.send(pack(join))
        elif host.has_password == bool(self._password):
            self.link.close("password", now)
        else:
            self.link.close("needs password" if host.has_password else "no password", now)

    def close(self, reason: str) -> None:
        self.link.close(reason, self._now())
        self.link.socket.close()
