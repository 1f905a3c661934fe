"""A network in memory, with a clock of its own. A whole game runs on it as fast as the processor allows."""

import heapq
import itertools
import random
import time
from collections import deque
from ipaddress import ip_interface

from game.net.guest import Choices, Guest
from game.net.headless import HeadlessGuest
from game.net.host import UPDATE_EVERY, Host, HostOptions
from game.net.link.udp import Network
from game.profile.series import Series
from game.replay.run_options import RunOptions

HOST, PORT = "192.168.1.2", 47474
_HEADERS, _BUFFER = 48, 200
"""Bytes of IPv6 and UDP, and datagrams that a socket holds."""


class Line:
    """Each way takes half the round trip, give or take half the jitter, and loses that share."""

    def __init__(self, round_trip=0.15, jitter=0.03, loss=0.05, seed=0):
        self.round_trip, self.jitter, self.loss, self._chance = round_trip, jitter, loss, random.Random(seed)
        self.now, self.sockets, self.ports = 100.0, {}, itertools.count(50_000)
        self.cut = set()
        """The machines that nothing reaches or leaves."""
        self.sent = []
        """The time, the sender, the receiver and the bytes of every datagram."""
        self._on_the_way = []

    def send(self, data, sender, to):
        self.sent.append((self.now, sender, to, data))
        if self._chance.random() >= self.loss and not self.cut & {sender[0], to[0]}:
            delay = (self.round_trip + self._chance.uniform(-self.jitter, self.jitter)) / 2
            heapq.heappush(self._on_the_way, (self.now + delay, len(self.sent), data, sender, to))

    def move_on(self, now):
        self.now = now
        while self._on_the_way and self._on_the_way[0][0] <= now:
            *_, data, sender, to = heapq.heappop(self._on_the_way)
            if (socket := self.sockets.get(to)) and len(socket.waiting) < _BUFFER:
                socket.waiting.append((data, sender))

    def busiest(self, host, seconds=5):
        """The most bytes a second that a machine has sent, with their headers."""
        totals = {}
        for at, sender, _, data in self.sent:
            if sender[0] == host:
                totals[at // seconds] = totals.get(at // seconds, 0) + len(data) + _HEADERS
        return max(totals.values()) / seconds


class SimulatedSocket:
    send_error = None

    def __init__(self, line, address):
        self._line, self.address, self.waiting = line, address, deque()
        line.sockets[address] = self

    def send(self, data, to):
        self._line.send(data, self.address, to)

    def receive(self):
        while self.waiting:
            yield self.waiting.popleft()

    def close(self):
        self._line.sockets.pop(self.address, None)


class Machine(Network):
    def __init__(self, line, host, skew=1.0):
        """`skew` is the pace of its clock."""
        self._line, self.host, self._skew = line, host, skew

    def now(self):
        return self._line.now * self._skew

    def open(self, address):
        return SimulatedSocket(self._line, (self.host, address[1] or next(self._line.ports)))

    def interfaces(self):
        return [ip_interface(self.host)]

    def resolve(self, address):
        return [address]


class SimulatedGame:
    """A host and its guests, each on a machine of their own."""

    def __init__(self, series: Series, line: Line | None = None, **options):
        self.line, self.players, self._tasks, self._order = line or Line(), [], [], itertools.count()
        self.host = Host(Machine(self.line, HOST), (HOST, PORT), series, HostOptions(**options))
        self.frozen = set()
        """The host, or players, who do nothing for now."""
        self.host_seconds = 0.0
        """Of the processor."""
        self.after_a_frame = lambda player: None
        self.every(UPDATE_EVERY, self._update_the_host)

    def every(self, seconds, task):
        heapq.heappush(self._tasks, (self.line.now + seconds, next(self._order), seconds, task))

    def _update_the_host(self):
        if self.host not in self.frozen:
            began = time.process_time()
            self.host.update()
            self.host_seconds += time.process_time() - began

    def join(self, choices: Choices, password="", options=None, rate=60, host=None, to=(HOST, PORT)):
        machine = Machine(self.line, host or f"192.168.1.{10 + len(self.players)}", skew=1.0001)
        player = HeadlessGuest(Guest(machine, to, choices, password), options or RunOptions(autopilot=True))
        player.host, last = machine.host, machine.now()

        def frame():
            nonlocal last
            if player not in self.frozen:
                player.frame(machine.now() - last)
                last = machine.now()
                self.after_a_frame(player)

        self.players.append(player)
        self.every(1 / rate, frame)
        return player

    def until(self, condition, patience=300.0):
        deadline = self.line.now + patience
        while not condition():
            at, _, seconds, task = heapq.heappop(self._tasks)
            if at > deadline:
                raise TimeoutError(f"not within {patience} s")
            self.line.move_on(at)
            self.every(seconds, task)
            task()
        return self

    def wait(self, seconds):
        end = self.line.now + seconds
        return self.until(lambda: self.line.now >= end, seconds + 1)

    def start(self):
        """Once all are in, and those who mean to be are ready. It returns when the event is on."""
        guests = [each.guest for each in self.players if not each.guest.failure]
        ready = sum(guest.choices.ready for guest in guests)
        self.until(lambda: sum(seat.is_ready for seat in self.host.seats) >= ready, 30)
        self.host.start(self.host.series.fixture.load(lambda plan, reverse: plan.build(reverse)))
        self.simulation = self.host.race.simulation
        return self.until(lambda: self.simulation.tick > 0, 60)

    def finish(self):
        """Returns the result, once it has reached everyone."""
        self.until(lambda: self.host.race is None).until(lambda: self.host.outcome_has_arrived, 40)
        return self.host.outcome.result

    def close(self):
        for player in self.players:
            player.guest.close()
        self.host.close()
