"""Sockets and the clock. All else gets them through a `Network`, so that a simulated one can stand in."""

import contextlib
import errno
import socket
import sys
import time
from collections.abc import Iterator
from typing import Protocol

from game.language import _, translatable
from game.net.link.addresses import Address, Interface, interfaces

MAX_DATAGRAM = 1200
_MOST_AT_ONCE = 200
"""Datagrams. A flood beyond that is left for the system to drop."""
_MAC_PERMISSION = translatable("Allow Sidestep under System Settings, Privacy & Security, Local Network.")


class Socket(Protocol):
    address: Address
    send_error: OSError | None
    """Of the last datagram."""

    def send(self, data: bytes, to: Address) -> None: ...

    def receive(self) -> Iterator[tuple[bytes, Address]]:
        """What has come. It does not wait."""

    def close(self) -> None: ...


class UdpSocket:
    def __init__(self, address: Address) -> None:
        family, *_, place = socket.getaddrinfo(*address, type=socket.SOCK_DGRAM)[0]
        self._socket = socket.socket(family, socket.SOCK_DGRAM)
        try:
            self._socket.setblocking(False)
            self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_BROADCAST, 1)
            if place[0] == "::":
                # Only Windows would otherwise leave IPv4 out.
                self._socket.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)
            self._socket.bind(place)
        except OSError:
            self._socket.close()
            raise
        self.address = _address_of(self._socket.getsockname())
        self.send_error: OSError | None = None

    def send(self, data: bytes, to: Address) -> None:
        host, _, scope = to[0].partition("%")
        try:
            self._socket.sendto(data, (host, to[1], 0, int(scope)) if scope else to)
            self.send_error = None
        except OSError as error:
            self.send_error = error
        except (ValueError, TypeError):
            self.send_error = OSError(errno.EINVAL, "it is no address")

    def receive(self) -> Iterator[tuple[bytes, Address]]:
        for _each in range(_MOST_AT_ONCE):
            try:
                data, sender = self._socket.recvfrom(MAX_DATAGRAM + 1)
            except BlockingIOError:
                return
            except OSError:
                continue  # Windows reports an oversized datagram, or an earlier one that bounced, this way.
            if len(data) <= MAX_DATAGRAM:
                yield data, _address_of(sender)

    def close(self) -> None:
        self._socket.close()


def _address_of(place: tuple[object, ...]) -> Address:
    """A link-local IPv6 address keeps the number of its adapter, after a %."""
    host, port, *more = map(str, place)
    return f"{host}%{more[1]}" if more and more[1] != "0" else host, int(port)


class Network:
    def now(self) -> float:
        # On Windows, time.monotonic steps by 16 ms.
        return time.perf_counter()

    def open(self, address: Address) -> Socket:
        return UdpSocket(address)

    def interfaces(self) -> list[Interface]:
        return interfaces()

    def resolve(self, address: Address) -> list[Address]:
        """IPv4 first. Empty if the name is unknown."""
        with contextlib.suppress(OSError, ValueError):
            found = socket.getaddrinfo(*address, type=socket.SOCK_DGRAM)
            return sorted((_address_of(each[-1]) for each in found), key=lambda each: ":" in each[0])
        return []


def why_sending_fails(error: OSError, platform: str = sys.platform) -> str:
    """Without its permission, macOS answers as if there were no route."""
    refused = platform == "darwin" and error.errno in (errno.EHOSTUNREACH, errno.EPERM, errno.EACCES)
    return (
        _("Nothing can be sent: {reason}.").format(reason=error.strerror) + f" {_(_MAC_PERMISSION)}" * refused
    )
