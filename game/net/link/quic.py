"""One QUIC connection: messages in order on a stream, and datagrams that may be lost.

aioquic encrypts, acknowledges and resends. It has no socket and no clock of its own here.
"""

import logging
import ssl
from collections import deque
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Any

from aioquic.quic import events
from aioquic.quic.configuration import QuicConfiguration
from aioquic.quic.congestion.base import register_congestion_control
from aioquic.quic.congestion.reno import RenoCongestionControl
from aioquic.quic.connection import QuicConnection
from aioquic.quic.packet_builder import QuicSentPacket
from cryptography import x509
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.hashes import SHA256

from game.net.link.addresses import Address
from game.net.link.udp import MAX_DATAGRAM, Socket

MAX_PAYLOAD = 1150
"""Bytes of a datagram's own, in a packet of `MAX_DATAGRAM`."""
_STREAM, _LENGTH_BYTES = 0, 4
_PING_EVERY, _ACKNOWLEDGE_EVERY, _IDLE_TIMEOUT = 0.5, 0.06, 120.0  # s
_LEAST_WINDOW = 96_000  # bytes
_GOODBYES = 4


class GameCongestionControl(RenoCongestionControl):
    """A game limits its own rate. Plain Reno would hold inputs back on a line that loses a few."""

    def on_packet_sent(self, *, packet: QuicSentPacket) -> None:
        super().on_packet_sent(packet=packet)
        self.congestion_window = max(self.congestion_window, _LEAST_WINDOW)

    def on_packets_lost(self, *, now: float, packets: Iterable[QuicSentPacket]) -> None:
        super().on_packets_lost(now=now, packets=packets)
        self.congestion_window = max(self.congestion_window, _LEAST_WINDOW)

    def on_persistent_congestion(self) -> None:
        self.congestion_window = _LEAST_WINDOW


def _configuration(**more: Any) -> QuicConfiguration:
    register_congestion_control("game", GameCongestionControl)
    # A stranger's bad packets are nothing to print.
    logging.getLogger("quic").setLevel(logging.ERROR)
    return QuicConfiguration(
        alpn_protocols=["sidestep"],
        congestion_control_algorithm="game",
        idle_timeout=_IDLE_TIMEOUT,
        max_datagram_frame_size=MAX_DATAGRAM,
        max_datagram_size=MAX_DATAGRAM,
        **more,
    )


def host_configuration() -> QuicConfiguration:
    """With a new certificate. No authority vouches for it: the password does."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "Sidestep")])
    unsigned = x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number(), now, now)
    return _configuration(is_client=False, certificate=unsigned.sign(key, SHA256()), private_key=key)


class Link:
    def __init__(self, connection: QuicConnection, socket: Socket, peer: Address, now: float) -> None:
        self._connection, self.socket, self.peer = connection, socket, peer
        self.fingerprint = b""
        """Of the host's certificate. Empty until the handshake is done."""
        self.max_message = 1024
        """Bytes. A longer one ends the link."""
        self.heard_at = now
        self.ended: str | None = None
        """The reason that either side gave, once it has ended."""
        self._unread, self._messages, self._datagrams = bytearray(), deque[bytes](), deque[bytes](maxlen=256)
        self._pings, self._round_trips = dict[int, float](), deque[float](maxlen=4)
        self._ping_count, self._ping_at, self._flush_at = 0, now, now

    @classmethod
    def to_host(cls, socket: Socket, host: Address, now: float) -> "Link":
        connection = QuicConnection(configuration=_configuration(verify_mode=ssl.CERT_NONE))
        connection.connect(host, now)
        return cls(connection, socket, host, now)

    @property
    def round_trip(self) -> float:
        """The least of the last few, since a lost ping is sent again."""
        return min(self._round_trips, default=0.0)

    def send(self, message: bytes) -> None:
        if self.ended is None:
            self._connection.send_stream_data(_STREAM, len(message).to_bytes(_LENGTH_BYTES) + message)
            self._flush_at = 0.0

    def send_datagram(self, data: bytes) -> None:
        """It is lost if the other side cannot take it, as before the handshake is done."""
        if self.ended is None and len(data) <= (self._connection.get_datagram_frame_capacity() or -1):
            self._connection.send_datagram_frame(data)
            self._flush_at = 0.0

    def messages(self) -> Iterable[bytes]:
        while self._messages:
            yield self._messages.popleft()

    def datagrams(self) -> Iterable[bytes]:
        while self._datagrams:
            yield self._datagrams.popleft()

    def receive(self, packet: bytes, now: float) -> None:
        # A host with several addresses may answer from another. Its packets prove themselves.
        self._connection.receive_datagram(packet, self.peer, now)
        self._handle_events(now)
        if not self.fingerprint or self._connection.is_closing():
            self._flush_at = now

    def _handle_events(self, now: float) -> None:
        while self.ended is None and (event := self._connection.next_event()):
            self.heard_at = now
            if isinstance(event, events.DatagramFrameReceived):
                self._datagrams.append(event.data)
            elif isinstance(event, events.StreamDataReceived) and event.stream_id == _STREAM:
                self._split_messages(event.data, now)
            elif isinstance(event, events.PingAcknowledged) and event.uid in self._pings:
                self._round_trips.append(now - self._pings.pop(event.uid))
            elif isinstance(event, events.HandshakeCompleted):
                self._take_fingerprint(event)
            elif isinstance(event, events.ConnectionTerminated):
                self.ended = event.reason_phrase
            elif isinstance(
                event, events.StreamDataReceived | events.StopSendingReceived | events.StreamReset
            ):
                self.close("damaged", now)

    def _take_fingerprint(self, event: events.HandshakeCompleted) -> None:
        own = self._connection.configuration.certificate
        self.fingerprint = (own or event.peer_certificates[0]).fingerprint(SHA256())
        self._flush_at = 0.0

    def _split_messages(self, data: bytes, now: float) -> None:
        self._unread += data
        while len(self._unread) >= _LENGTH_BYTES:
            end = _LENGTH_BYTES + int.from_bytes(self._unread[:_LENGTH_BYTES])
            if end > _LENGTH_BYTES + self.max_message:
                self.close("damaged", now)
                return
            if len(self._unread) < end:
                return
            self._messages.append(bytes(self._unread[_LENGTH_BYTES:end]))
            del self._unread[:end]

    def flush(self, now: float) -> None:
        """Sends what waits. With nothing of its own to send, it acknowledges only now and then."""
        connection = self._connection
        if now < self._flush_at or self.ended is not None:
            return
        self._flush_at = now + _ACKNOWLEDGE_EVERY
        if self.fingerprint and now >= self._ping_at:
            self._ping_count, self._ping_at = self._ping_count + 1, now + _PING_EVERY
            self._pings[self._ping_count] = now
            self._pings.pop(self._ping_count - 8, None)
            connection.send_ping(self._ping_count)
        if (timer := connection.get_timer()) is not None and timer <= now:
            connection.handle_timer(now)
            self._handle_events(now)
        for packet, _ in connection.datagrams_to_send(now):
            self.socket.send(packet, self.peer)
        if connection.is_closing() and (timer := connection.get_timer()) is not None:
            # aioquic would tell the reason only after waiting for stray packets.
            connection.handle_timer(timer)
            self._handle_events(now)

    def close(self, reason: str, now: float) -> None:
        """The other side is told, a few times over. What it has not received by now is lost."""
        if self.ended is None:
            self.ended = reason
            self._connection.close(reason_phrase=reason)
            for packet, _ in self._connection.datagrams_to_send(now) * _GOODBYES:
                self.socket.send(packet, self.peer)
