"""Who may come in: it takes each new link through the checks of address, version and password."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass

from game import VERSION
from game.files.errors import InputError
from game.language import _
from game.net.link.addresses import household
from game.net.link.listener import Listener
from game.net.link.password import PasswordExchange
from game.net.link.quic import Link
from game.net.link.rate_limit import RateLimit
from game.net.messages import Hello, HostProof, Join, pack, unpack

_PATIENCE = 20.0  # s
_MOST_HOUSEHOLDS = 1000


@dataclass
class Applicant:
    link: Link
    came_at: float
    exchange: PasswordExchange | None = None


class Admission:
    def __init__(self, listener: Listener, password: str, notify: Callable[[str], None]) -> None:
        """`notify` is given what the host should know of those who were turned away."""
        self._listener, self._password, self._notify = listener, password, notify
        self._applicants: list[Applicant] = []
        self._all_tries = RateLimit(1, 30)
        self._tries = defaultdict[str, RateLimit](lambda: RateLimit(0.1, 10))
        """By household. A try with the right password is given back."""

    def update(self, now: float) -> list[tuple[Link, Join]]:
        """Returns those who have passed."""
        self._applicants += [Applicant(link, now) for link in self._listener.receive(now)]
        passed = []
        for applicant in self._applicants[:]:
            try:
                join = self._hear(applicant, now)
            except InputError:
                applicant.link.close("damaged", now)
                join = None
            if join:
                passed.append((applicant.link, join))
            elif now > applicant.came_at + _PATIENCE:
                applicant.link.close("silent", now)
            if join or applicant.link.ended is not None:
                self._applicants.remove(applicant)
        return passed

    def _hear(self, applicant: Applicant, now: float) -> Join | None:
        link, host = applicant.link, applicant.link.peer[0]
        for data in link.messages():
            message = unpack(data, (Join,) if applicant.exchange else (Hello,), host)
            if isinstance(message, Hello):
                self._greet(applicant, message, now)
            elif isinstance(message, Join) and applicant.exchange:
                if applicant.exchange.accepts(bytes.fromhex(message.proof)):
                    self._all_tries.spend(-1)
                    self._tries[household(host)].spend(-1)
                    return message
                link.close("password", now)
            if link.ended is not None:
                return None
        if link.ended == "password":
            self._notify(_("{address} gave the wrong password.").format(address=host))
        return None

    def _greet(self, applicant: Applicant, hello: Hello, now: float) -> None:
        """The host proves itself first, which already tells whether a guess was right. So this is the try."""
        link, host = applicant.link, applicant.link.peer[0]
        if not self._password and not self._listener.is_local(host):
            link.close("public", now)
            words = _(
                "{address} was turned away: it is not on a private network. Set a password to let it in."
            )
            self._notify(words.format(address=host))
        elif hello.version != VERSION:
            link.close(f"version {VERSION}", now)
            words = _("{address} was turned away: it has Sidestep {theirs}, and you have {yours}.")
            self._notify(words.format(address=host, theirs=hello.version, yours=VERSION))
        elif not self._may_try(host, now):
            link.close("tries", now)
        else:
            applicant.exchange = exchange = PasswordExchange(self._password, link.fingerprint, is_host=True)
            if not exchange.take_offer(bytes.fromhex(hello.offer)):
                raise InputError(host, "sent no offer.")
            proof = HostProof(
                offer=exchange.offer.hex(), proof=exchange.proof.hex(), has_password=bool(self._password)
            )
            link.send(pack(proof))

    def _may_try(self, host: str, now: float) -> bool:
        if len(self._tries) > _MOST_HOUSEHOLDS:
            del self._tries[next(iter(self._tries))]
        return self._tries[household(host)].allows(now) and self._all_tries.allows(now)
