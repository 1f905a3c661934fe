"""The host's sockets: they answer searches, and make a `Link` for each who connects."""

import contextlib
import secrets

from aioquic.buffer import Buffer
from aioquic.quic.connection import QuicConnection
from aioquic.quic.packet import QuicHeader, QuicPacketType, encode_quic_retry, pull_quic_header
from aioquic.quic.retry import QuicRetryTokenHandler

from game.files.errors import InputError
from game.language import translatable
from game.language.remarks import Remark
from game.net.link.addresses import EVERY_ADDRESS, Address, address_text, household, is_private
from game.net.link.quic import Link, host_configuration
from game.net.link.rate_limit import RateLimit
from game.net.link.search import MAGIC, Listing, answer_to
from game.net.link.udp import MAX_DATAGRAM, Network, Socket

MAX_LINKS, MAX_LINKS_OF_A_HOUSEHOLD = 64, 24
PACKETS_A_SECOND = 250


class Listener:
    def __init__(self, network: Network, address: Address) -> None:
        try:
            self._sockets = [network.open(address)]
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", "it is no address")
            where, sentence = (
                address_text(address),
                translatable("No game can be hosted on {address}: {reason}."),
            )
            remark = Remark(f"cannot be hosted on: {cause}.", sentence, address=where, reason=cause)
            raise InputError(where, remark) from None
        self.address = host, port = self._sockets[0].address
        interfaces = network.interfaces() if host in (EVERY_ADDRESS, "::") else []
        self.own_hosts = [str(each.ip) for each in interfaces] or [host]
        """The addresses at which it can be reached."""
        # One each, since an answer from another of its addresses would not pass the guest's firewall.
        for each in [each for each in self.own_hosts if ":" in each and host == EVERY_ADDRESS]:
            try:
                self._sockets.append(network.open((each, port)))
            except OSError:
                self.own_hosts.remove(each)
        self.listing = Listing()
        self._configuration, self._retry = host_configuration(), QuicRetryTokenHandler()
        self._links: dict[Address, tuple[Link, RateLimit]] = {}
        self._answers, self._handshakes = RateLimit(100, 50), RateLimit(20, 30)

    def is_local(self, host: str) -> bool:
        return is_private(host) or host in self.own_hosts

    def receive(self, now: float) -> list[Link]:
        """Hands each link its packets, and returns the new links."""
        self._links = {peer: entry for peer, entry in self._links.items() if entry[0].ended is None}
        new = []
        for socket in self._sockets:
            for packet, sender in socket.receive():
                if packet.startswith(MAGIC):
                    self._answer(socket, packet, sender, now)
                elif known := self._links.get(sender):
                    if known[1].allows(now):
                        known[0].receive(packet, now)
                elif link := self._accept(socket, packet, sender, now):
                    self._links[sender] = link, RateLimit(PACKETS_A_SECOND, PACKETS_A_SECOND)
                    link.receive(packet, now)
                    new.append(link)
        return new

    def _answer(self, socket: Socket, packet: bytes, sender: Address, now: float) -> None:
        answer = answer_to(packet, self.listing if self.is_local(sender[0]) else None)
        if answer and self._answers.allows(now):
            socket.send(answer, sender)

    def _accept(self, socket: Socket, packet: bytes, sender: Address, now: float) -> Link | None:
        """Nothing is kept of a sender until they have shown, by QUIC's retry, that the address is theirs."""
        with contextlib.suppress(ValueError):
            header = pull_quic_header(Buffer(data=packet), self._configuration.connection_id_length)
            is_known_version = header.version in self._configuration.supported_versions
            if (
                len(packet) == MAX_DATAGRAM
                and header.packet_type == QuicPacketType.INITIAL
                and is_known_version
            ):
                if header.token:
                    return self._connect(socket, header, sender, now)
                if self._answers.allows(now):
                    socket.send(self._retry_packet(header, sender, now), sender)
        return None

    def _retry_packet(self, header: QuicHeader, sender: Address, now: float) -> bytes:
        new_id = secrets.token_bytes(self._configuration.connection_id_length)
        token = self._retry.create_token(
            address=sender,
            original_destination_connection_id=header.destination_cid,
            retry_source_connection_id=new_id,
            now=now,
        )
        return encode_quic_retry(
            version=header.version or 0,
            source_cid=new_id,
            destination_cid=header.source_cid,
            original_destination_cid=header.destination_cid,
            retry_token=token,
        )

    def _connect(self, socket: Socket, header: QuicHeader, sender: Address, now: float) -> Link | None:
        first_id = self._retry.validate_token(
            address=sender, destination_cid=header.destination_cid, token=header.token, now=now
        )
        neighbours = sum(household(host) == household(sender[0]) for host, _each in self._links)
        has_room = len(self._links) < MAX_LINKS and neighbours < MAX_LINKS_OF_A_HOUSEHOLD
        if not (has_room and self._handshakes.allows(now)):
            return None
        connection = QuicConnection(
            configuration=self._configuration,
            original_destination_connection_id=first_id,
            retry_source_connection_id=header.destination_cid,
        )
        return Link(connection, socket, sender, now)

    def flush(self, now: float) -> None:
        for link, _each in self._links.values():
            link.flush(now)

    def close(self, reason: str, now: float) -> None:
        for link, _each in self._links.values():
            link.close(reason, now)
        for socket in self._sockets:
            socket.close()
