"""A UDP socket, and the thread that serves it. So a connection lives on while the game loads a track."""

import contextlib
import select
import socket
import threading
import time

from game.files.errors import InputError, quoted
from game.net.packets import MAX_DATAGRAM, Packet, decode, encode

Address = tuple[str, int]
_TURN, _MOST_IN_A_TURN = 0.004, 24
"""Seconds, and datagrams. A flood beyond that is left for the system to drop."""


def parse_address(text: str, usual_port: int) -> Address:
    host, colon, port = text.strip().partition(":")
    if not host or (colon and not (port.isascii() and port.isdigit() and 0 < int(port[:6]) < 65536)):
        raise InputError(
            "address", f"{quoted(text)} should be like 192.168.1.20, or example.org:{usual_port}."
        )
    return host, int(port) if colon else usual_port


class Port:
    """A subclass says what to do with a packet, and what to send in each turn. `open` starts the thread."""

    def __init__(self) -> None:
        self._socket = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        self._socket.setblocking(False)
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._serve, name=type(self).__name__, daemon=True)
        self.bytes_sent = 0

    def open(self) -> None:
        self._thread.start()

    def _begin(self) -> None:
        """Runs first, in the thread."""

    def _receive(self, protocol: int, packet: Packet, sender: Address, now: float) -> None:
        raise NotImplementedError

    def _transmit(self, now: float) -> None:
        raise NotImplementedError

    def _end(self) -> None:
        """Runs last, in the thread."""

    def _send(self, packet: Packet, to: Address | None = None) -> None:
        """With no address, to the one that the socket is connected to."""
        # A full buffer or a missing route is one more lost packet.
        with contextlib.suppress(OSError):
            datagram = encode(packet)
            self.bytes_sent += self._socket.sendto(datagram, to) if to else self._socket.send(datagram)

    def _serve(self) -> None:
        with self._socket:
            self._begin()
            while not self._closing.wait(_TURN):
                select.select([self._socket], [], [], _TURN)
                self._read()
                self._transmit(time.monotonic())
            self._end()

    def _read(self) -> None:
        for _ in range(_MOST_IN_A_TURN):
            try:
                datagram, sender = self._socket.recvfrom(MAX_DATAGRAM + 1)
            except BlockingIOError:
                return
            except OSError:
                continue  # Windows reports an oversized datagram, or an earlier one that bounced, this way.
            if found := decode(datagram):
                self._receive(*found, sender, time.monotonic())

    def close(self) -> None:
        self._closing.set()
        if self._thread.ident is None:
            self._socket.close()
        else:
            self._thread.join(1)
