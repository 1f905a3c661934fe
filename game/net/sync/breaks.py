"""What has given way: the host's list, sent a part at a time, and a guest's picture of it."""

from collections.abc import Sequence
from typing import Any

from game.net.sync.plain_data import from_plain, to_plain
from game.physics.reading import Event
from game.race.clock import TICKS_PER_SECOND
from game.race.field.breakage import FASTEST_THROW, Break
from game.race.simulation import Simulation

_MOST_SENT = 48
"""In one snapshot. One who joins late catches up by so many in each round trip."""
_KEPT = 64  # snapshots that may yet be acknowledged
_PATIENCE = TICKS_PER_SECOND // 2
"""Ticks for which a predicted break is still shown, although the host has not had it."""
_RECENT = TICKS_PER_SECOND
"""Ticks, after which a break that is news is shown but not heard."""


class BreakSender:
    """For one guest. It repeats each break until a snapshot that had it is acknowledged."""

    def __init__(self) -> None:
        self._counts: dict[int, int] = {}
        """By a snapshot's number, how many breaks a guest who has it knows."""
        self._known = 0

    def news(self, breaks: Sequence[Break], number: int, acknowledged: int) -> list[Any]:
        self._known = max(self._known, self._counts.get(acknowledged, 0))
        sent = breaks[self._known : self._known + _MOST_SENT]
        self._counts[number] = self._known + len(sent)
        self._counts.pop(number - _KEPT, None)
        return [self._known, to_plain(sent)]


class GuestBreaks:
    def __init__(self, simulation: Simulation) -> None:
        self._simulation = simulation
        self.confirmed: tuple[Break, ...] = ()
        """The host's, so far."""
        self.shown: tuple[Break, ...] = ()
        """With the predicted ones. A correction that takes one back for a moment does not show."""
        self._predicted: dict[int, Break] = {}
        self._confirmed_things: set[int] = set()
        self._announced: set[int] = set()
        self._compared: tuple[object, object] = (), ()

    def hear(self, news: Any) -> None:
        """Raises `ValueError` if it does not fit this event."""
        first, breaks = from_plain(tuple[int, list[Break]], news)
        things, bodies = (
            len(self._simulation.setup.track.breakables.masses),
            len(self._simulation.roster.bodies),
        )
        if not 0 <= first <= len(self.confirmed):
            raise ValueError(first)
        for each in (fresh := breaks[len(self.confirmed) - first :]):
            is_known = 0 <= each.thing < things and 0 <= each.body < bodies and 0 <= each.tick < 2**31
            is_sane = max(abs(each.vx), abs(each.vy)) <= FASTEST_THROW + 1
            if not (is_known and is_sane) or each.thing in self._confirmed_things:
                raise ValueError(each.thing)
            self._confirmed_things.add(each.thing)
        self.confirmed += tuple(fresh)

    def as_of(self, tick: int, predicted: Sequence[Break] = ()) -> tuple[Break, ...]:
        """For the simulation: the host's until a snapshot's tick, and those `predicted` since."""
        known = self._confirmed_things
        later = tuple(each for each in predicted if each.tick > tick and each.thing not in known)
        return self.confirmed + later

    def update(self, snapshot_tick: int) -> list[Event]:
        """Renews `shown`, and returns the events of what it shows for the first time."""
        simulation, known = self._simulation, self._confirmed_things
        breaks = simulation.breakage.breaks
        if not self._predicted and breaks is self._compared[0] and self.confirmed is self._compared[1]:
            return []
        self._compared = breaks, self.confirmed
        predicted = {each.thing: each for each in breaks if each.thing not in known} | self._predicted
        self._predicted = {
            thing: each
            for thing, each in predicted.items()
            if thing not in known and each.tick + _PATIENCE > snapshot_tick
        }
        shown = self.confirmed + tuple(self._predicted.values())
        if shown == self.shown:
            return []
        fresh = [each for each in shown if each.thing not in self._announced]
        self.shown, self._announced = shown, {each.thing for each in shown}
        return [event for each in fresh if each.tick > simulation.tick - _RECENT for event in each.events()]
