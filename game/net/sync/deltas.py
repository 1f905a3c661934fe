"""Snapshots as datagrams. Each is deflated against the last one that the guest has acknowledged, so what has
not changed costs next to nothing. One that is still too large goes in parts."""

import struct
import zlib
from collections.abc import Iterable

from game.net.link.quic import MAX_PAYLOAD

MAX_SNAPSHOT = 256 * 2**10
"""Bytes, unpacked."""
_KEPT = 40
_HEAD = struct.Struct("<HIIBB")
"""The event, the snapshot's number, the number of its base or 0, the part, and how many parts it has."""
_PART = MAX_PAYLOAD - _HEAD.size


class DeltaSender:
    def __init__(self, event: int) -> None:
        self._event, self._number = event, 0
        self._sent: dict[int, bytes] = {}
        self.acknowledged = 0

    @property
    def next_number(self) -> int:
        return self._number + 1

    def datagrams(self, snapshot: bytes) -> list[bytes]:
        base = self.acknowledged if self.acknowledged in self._sent else 0
        deflater = zlib.compressobj(wbits=-15, zdict=self._sent.get(base, b""))
        data = deflater.compress(snapshot) + deflater.flush()
        self._number += 1
        self._sent[self._number] = snapshot
        self._sent.pop(self._number - _KEPT, None)
        parts = [data[start : start + _PART] for start in range(0, len(data), _PART)]
        return [
            _HEAD.pack(self._event, self._number, base, at, len(parts)) + part
            for at, part in enumerate(parts)
        ]


class DeltaReceiver:
    def __init__(self, event: int) -> None:
        self._event = event
        self._received: dict[int, bytes] = {0: b""}
        self._parts: dict[tuple[int, int, int], dict[int, bytes]] = {}
        self.newest = 0

    def newest_of(self, datagrams: Iterable[bytes]) -> bytes | None:
        """The newest snapshot that these complete, unless a newer one has come before."""
        for data in datagrams:
            event, number, base, at, count = _HEAD.unpack_from(data)
            if event == self._event and number > self.newest and at < count and base in self._received:
                self._parts.setdefault((number, base, count), {})[at] = data[_HEAD.size :]
        self._parts = dict(sorted(self._parts.items())[-_KEPT:])
        whole = [key for key, parts in self._parts.items() if len(parts) == key[2]]
        if not whole:
            return None
        self.newest, base, _ = whole[-1]
        inflater = zlib.decompressobj(-15, self._received[base])
        data = b"".join(part for _, part in sorted(self._parts[whole[-1]].items()))
        self._received[self.newest] = snapshot = inflater.decompress(data, MAX_SNAPSHOT)
        self._received = {
            number: each for number, each in self._received.items() if not 0 < number <= self.newest - _KEPT
        }
        self._parts = {key: parts for key, parts in self._parts.items() if key[0] > self.newest}
        return snapshot
