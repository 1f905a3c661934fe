"""The datagrams. `decode` is the only code that sees a stranger's bytes, and it never raises."""

import math
import struct
from enum import IntEnum
from typing import NamedTuple

PROTOCOL = 1
MAX_DATAGRAM = 1200
REQUEST_SIZE = 256
"""Every request is padded to this, and no answer to one is longer, so the host cannot amplify an attack."""
_MAGIC = b"SDSP"
_HEAD = struct.Struct("<4sBB")


class Why(IntEnum):
    VERSION = 1
    FULL = 2
    PASSWORD = 3
    RACING = 4


class Search(NamedTuple):
    nonce: int


class Found(NamedTuple):
    nonce: int
    players: int
    has_password: bool
    name: str
    event: str


class Hello(NamedTuple):
    nonce: int


class Challenge(NamedTuple):
    nonce: int
    cookie: bytes
    """Only someone who really has their address can learn it."""


class Join(NamedTuple):
    nonce: int
    cookie: bytes
    proof: bytes
    """Of the password, which is itself never sent."""
    key: int
    """With which a guest who has dropped out takes their seat back."""
    name: str


class Welcome(NamedTuple):
    nonce: int
    token: int


class Refusal(NamedTuple):
    """It and `Hello` keep their form in every version of the protocol."""

    nonce: int
    why: int
    version: str


class Data(NamedTuple):
    token: int
    number: int
    """Counts the sender's packets."""
    received: int
    """How many of the other side's pieces the sender has, without a gap."""
    sent_at: float
    echo: float
    """The other side's latest `sent_at`, plus the time that the sender has held it; or 0."""
    piece: int
    """Its place among the pieces of messages; or -1, if the payload is vehicles' states."""
    payload: bytes


class Goodbye(NamedTuple):
    token: int


Packet = Search | Found | Hello | Challenge | Join | Welcome | Refusal | Data | Goodbye
_FORMS: dict[type[Packet], struct.Struct] = {
    Hello: struct.Struct("<Q"),
    Refusal: struct.Struct("<QB24s"),
    Search: struct.Struct("<Q"),
    Found: struct.Struct("<QB?64s120s"),
    Challenge: struct.Struct("<Q16s"),
    Join: struct.Struct("<Q16s16sQ64s"),
    Welcome: struct.Struct("<QQ"),
    Data: struct.Struct("<QIIddi"),
    Goodbye: struct.Struct("<Q"),
}
_KINDS = list(_FORMS)
_REQUESTS = (Search, Hello, Join)
_TEXTS = ("name", "event", "version")
MAX_PAYLOAD = MAX_DATAGRAM - _HEAD.size - _FORMS[Data].size


def encode(packet: Packet, protocol: int = PROTOCOL) -> bytes:
    kind = type(packet)
    values = [each.encode(errors="replace") if isinstance(each, str) else each for each in packet]
    head = _HEAD.pack(_MAGIC, protocol, _KINDS.index(kind))
    if isinstance(packet, Data):
        return head + _FORMS[Data].pack(*values[:-1]) + packet.payload
    return (head + _FORMS[kind].pack(*values)).ljust(REQUEST_SIZE if kind in _REQUESTS else 0, b"\0")


def decode(datagram: bytes) -> tuple[int, Packet] | None:
    """The sender's protocol and the packet; or None for anything that is not exactly one."""
    if not _HEAD.size <= len(datagram) <= MAX_DATAGRAM:
        return None
    magic, protocol, number = _HEAD.unpack_from(datagram)
    if magic != _MAGIC or number >= len(_KINDS):
        return None
    kind = _KINDS[number]
    form, end = _FORMS[kind], _HEAD.size + _FORMS[kind].size
    size = REQUEST_SIZE if kind in _REQUESTS else max(len(datagram), end) if kind is Data else end
    if len(datagram) != size or (protocol != PROTOCOL and kind not in (Hello, Refusal)):
        return None
    fields = dict(zip(kind._fields, (*form.unpack_from(datagram, _HEAD.size), datagram[end:]), strict=False))
    for name in fields.keys() & _TEXTS:
        fields[name] = plain_text(fields[name].decode(errors="ignore"))
    packet = kind(**fields)
    if isinstance(packet, Data) and not (math.isfinite(packet.sent_at + packet.echo) and packet.piece >= -1):
        return None
    return protocol, packet


def plain_text(text: str) -> str:
    return "".join(letter for letter in text if letter.isprintable()).strip()
