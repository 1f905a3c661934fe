"""A bad network on loopback: it forwards UDP between guests and a host, late, unevenly, and not always."""

import contextlib
import heapq
import itertools
import random
import select
import socket
import threading
import time

LOOPBACK = "127.0.0.1"


class LossyRelay:
    def __init__(self, host_port: int, round_trip: float = 0.15, jitter: float = 0.03, loss: float = 0.05):
        """Each way takes half the round trip, give or take half the jitter, and loses that share."""
        self._host, self._delay, self._jitter, self.loss = (
            (LOOPBACK, host_port),
            round_trip / 2,
            jitter / 2,
            loss,
        )
        self._front, self._backs = self._socket(), {}
        self.port = self._front.getsockname()[1]
        self.from_host: list[tuple[float, int]] = []
        """The time and the size of each datagram, with its IP and UDP headers."""
        self._chance, self._waiting, self._order = random.Random(0), [], itertools.count()
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._serve, daemon=True)
        self._thread.start()

    @staticmethod
    def _socket() -> socket.socket:
        made = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        made.bind((LOOPBACK, 0))
        return made

    def _serve(self) -> None:
        while not self._closing.is_set():
            wait = max(self._waiting[0][0] - time.monotonic(), 0) if self._waiting else 0.05
            for ready in select.select([self._front, *self._backs.values()], [], [], wait)[0]:
                with contextlib.suppress(OSError):
                    self._take(ready, *ready.recvfrom(2048))
            while self._waiting and self._waiting[0][0] <= time.monotonic():
                _, _, through, datagram, to = heapq.heappop(self._waiting)
                through.sendto(datagram, to)

    def _take(self, arrived_on: socket.socket, datagram: bytes, sender: tuple[str, int]) -> None:
        if arrived_on is self._front:
            if sender not in self._backs:
                self._backs[sender] = self._socket()
            through, to = self._backs[sender], self._host
        else:
            self.from_host.append((time.monotonic(), len(datagram) + 28))
            through, to = (
                self._front,
                next(guest for guest, back in self._backs.items() if back is arrived_on),
            )
        if self._chance.random() >= self.loss:
            due = time.monotonic() + self._delay + self._chance.uniform(-self._jitter, self._jitter)
            heapq.heappush(self._waiting, (due, next(self._order), through, datagram, to))

    def close(self) -> None:
        self._closing.set()
        self._thread.join()
        for each in (self._front, *self._backs.values()):
            each.close()
