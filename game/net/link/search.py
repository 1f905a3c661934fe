"""Looking for games. The query and its answers are the only packets that are not encrypted.

A query, and the answer to one of another protocol, keep their form in every version of the game.
"""

import secrets
import struct
from typing import NamedTuple

from game import VERSION
from game.files.errors import InputError, printable, quoted
from game.net.link.addresses import EVERY_ADDRESS, Address
from game.net.link.udp import Network, why_sending_fails

PROTOCOL = 2
MAGIC = b"SDSP"
EVERY_NETWORK = "255.255.255.255"
"""As the address to search at, it stands for the broadcast address of each adapter."""
_QUERY, _OTHER_VERSION, _LISTING = 0, 1, 3
_HEAD = struct.Struct("<4sBB8s")
"""The magic, the protocol, the kind of packet, and the query's nonce."""
_BODIES = {_OTHER_VERSION: struct.Struct("<B24s"), _LISTING: struct.Struct("<24s8sB?64s120s")}
_QUERY_SIZE = 256
"""No answer is longer, so the host cannot amplify an attack."""
_ASK_EVERY, _FORGET_AFTER, _MOST_GAMES = 1.0, 3.5, 32


class Listing(NamedTuple):
    version: str = VERSION
    id: bytes = b""
    """The same at each of a game's addresses."""
    players: int = 0
    has_password: bool = False
    name: str = ""
    event: str = ""


def query(nonce: bytes) -> bytes:
    return _HEAD.pack(MAGIC, PROTOCOL, _QUERY, nonce).ljust(_QUERY_SIZE, b"\0")


def answer_to(packet: bytes, listing: Listing | None) -> bytes | None:
    """With no listing, only another protocol is answered."""
    if len(packet) != _QUERY_SIZE:
        return None
    _, protocol, kind, nonce = _HEAD.unpack_from(packet)
    if kind == _QUERY and protocol != PROTOCOL:
        head = _HEAD.pack(MAGIC, PROTOCOL, _OTHER_VERSION, nonce)
        return head + _BODIES[_OTHER_VERSION].pack(1, VERSION.encode())
    if kind == _QUERY and listing:
        values = (each.encode(errors="replace") if isinstance(each, str) else each for each in listing)
        return _HEAD.pack(MAGIC, PROTOCOL, _LISTING, nonce) + _BODIES[_LISTING].pack(*values)
    return None


def read_answer(packet: bytes, nonce: bytes) -> Listing | None:
    """Of a game with another protocol, it has only the version."""
    try:
        magic, _, kind, echo = _HEAD.unpack_from(packet)
        values = _BODIES[kind].unpack(packet[_HEAD.size :])
    except (struct.error, KeyError):
        return None
    if (magic, echo) != (MAGIC, nonce):
        return None
    if kind == _OTHER_VERSION:
        return Listing(_text(values[1]))
    version, game, players, has_password, name, event = values
    return Listing(_text(version), game, players, has_password, _text(name), _text(event))


def _text(data: bytes) -> str:
    return printable(data.decode(errors="ignore")).strip()


class Search:
    """It asks for as long as `games` is called."""

    def __init__(self, network: Network, bind: str, target: Address) -> None:
        self._network, self._target, self._nonce = network, target, secrets.token_bytes(8)
        try:
            self._socket = network.open(("::" if bind == EVERY_ADDRESS and ":" in target[0] else bind, 0))
        except (OSError, ValueError):
            raise InputError("network.bind", f"{quoted(bind)} is not an address of this machine.") from None
        self._found: dict[Address, tuple[float, Listing]] = {}
        self._ask_at = 0.0
        self.problem = ""
        """Why nothing could be asked, in words for the player."""

    def games(self) -> dict[Address, Listing]:
        now = self._network.now()
        if now >= self._ask_at:
            self._ask_at = now + _ASK_EVERY
            self._ask()
        self._found = {at: entry for at, entry in self._found.items() if now < entry[0] + _FORGET_AFTER}
        for packet, sender in self._socket.receive():
            listing = read_answer(packet, self._nonce)
            if listing and (sender in self._found or len(self._found) < _MOST_GAMES):
                self._found[sender] = now, listing
        once_each = {listing.id or at: (at, listing) for at, (_, listing) in sorted(self._found.items())}
        return dict(once_each.values())

    def _ask(self) -> None:
        host, port = self._target
        ipv4 = [each for each in self._network.interfaces() if each.version == 4 and not each.is_loopback]
        broadcasts = [str(each.network.broadcast_address) for each in ipv4] or ["127.0.0.1"]
        errors = []
        for each in dict.fromkeys(broadcasts) if host == EVERY_NETWORK else [host]:
            self._socket.send(query(self._nonce), (each, port))
            errors.append(self._socket.send_error)
        self.problem = why_sending_fails(errors[0]) if errors[0] and all(errors) else ""

    def close(self) -> None:
        self._socket.close()
