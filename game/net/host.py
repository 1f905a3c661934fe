"""The host: the lobby's seats, and one event after another. It has no window, and no vehicle of its own:
a player who hosts joins it as anyone else does."""

import math
import threading
import time
from dataclasses import asdict, dataclass, replace

from game.config.blueprint import Blueprint
from game.files.errors import InputError
from game.net.door import Door, Notice
from game.net.hosted_race import HostedRace
from game.net.link import Link, RateLimit
from game.net.messages import (
    FROM_GUESTS,
    Cards,
    Hit,
    Loaded,
    Lobby,
    Member,
    Message,
    Outcome,
    Placing,
    Start,
    Wish,
    pack,
    unpack,
)
from game.net.packets import Join, Why
from game.net.port import Address
from game.net.states import pack_states
from game.profile.series import MAX_FIELD, Series
from game.race.cast import CAST
from game.race.entrants import Entrant
from game.track.model import Track

MAX_NAME = 16
_TURN, _STATES_EVERY, _LOBBY_EVERY = 0.01, 0.05, 1.0  # s
_LOADING, _GET_READY, _EMPTY = 120.0, 1.5, 60.0
"""Seconds: to wait for a guest's track, until the first tick, and for anyone to come back to an event."""


@dataclass
class Seat:
    name: str
    key: int
    link: Link
    changes: RateLimit
    wish: Wish | None = None
    vehicle: Blueprint | None = None
    present: bool = True
    loaded: bool = False
    invited: bool = False
    """To the present event."""
    newest_wish: Wish | None = None
    """It waits here, if they change their mind faster than is worth checking."""


class Host:
    def __init__(
        self, address: Address, series: Series, name: str, password: str = "", contact: bool = True
    ) -> None:
        self.series, self.name, self.contact = series, name, contact
        self.seconds: float | None = None
        """After which an event is ended."""
        self.starts_with: int | None = None
        """How many seats must be taken. With that many, nobody need press Ready."""
        self.seats: list[Seat] = []
        """During an event, a guest's place here is their racer's index."""
        self.race: HostedRace | None = None
        self.outcome: Outcome | None = None
        self._error: Exception | None = None
        self._events, self._began, self._lobby_at, self._states_at, self._left_at = 0, 0.0, 0.0, 0.0, 0.0
        self._starts_at: float | None = None
        self._cards: Cards | None = None
        self._lock, self._seating, self._closing = threading.Lock(), threading.Lock(), threading.Event()
        self.door = Door(address, password, self._admit)
        self._thread = threading.Thread(target=self._serve, name="Host", daemon=True)
        self.door.open()
        self._thread.start()

    @property
    def own_address(self) -> Address:
        """At which a player on this machine reaches it."""
        host, port = self.door.address
        return "127.0.0.1" if host == "0.0.0.0" else host, port

    @property
    def may_start(self) -> bool:
        wishes = [seat.wish for seat in self.seats]
        if self.race or not wishes or not all(wishes):
            return False
        return (
            len(wishes) >= self.starts_with
            if self.starts_with
            else all(wish and wish.ready for wish in wishes)
        )

    def check(self) -> None:
        """Raises any error that has stopped its thread."""
        if self._error:
            raise self._error

    def _admit(self, join: Join, link: Link) -> Why | None:
        name = join.name[:MAX_NAME].strip() or "Player"
        with self._seating:
            own = (
                seat
                for seat in self.seats
                if seat.key == join.key or (seat.name == name and not seat.present)
            )
            if seat := next(own, None):
                seat.link.is_broken = True
                seat.link, seat.key, seat.loaded, seat.invited = link, join.key, False, False
                return None
            if len(self.seats) >= MAX_FIELD:
                return Why.FULL
            if self.race:
                return Why.RACING
            taken = {*CAST, *(seat.name.lower() for seat in self.seats)}
            names = (name, *(f"{name[: MAX_NAME - 2]} {number}" for number in range(2, 10)))
            self.seats.append(
                Seat(
                    next(each for each in names if each.lower() not in taken), join.key, link, RateLimit(4, 2)
                )
            )
        return None

    def start(self, track: Track) -> HostedRace | None:
        """The series' next event, on its track as built."""
        with self._lock:
            with self._seating:
                seats = [(seat, seat.wish, seat.vehicle) for seat in self.seats]
            players = {
                seat.name: Entrant(seat.name, vehicle, wish.paint, trim=wish.trim)
                for seat, wish, vehicle in seats
                if wish and vehicle
            }
            if not players:
                return None
            setup = replace(self.series.fixture.with_players(list(players.values())), track=track)
            self._events += 1
            race = HostedRace(self._events, setup, self.contact, self.seconds)
            with self._seating:
                for seat in self.seats:
                    seat.link.is_broken |= seat.name not in players
                    seat.loaded = seat.invited = False
                self.seats, self.race = [seat for seat in self.seats if seat.name in players], race
            self.outcome, self._starts_at, self._cards, self._began = None, None, None, time.monotonic()
        return race

    def end_the_event(self) -> None:
        with self._lock:
            if self.race:
                self._finish(self.race)

    def _serve(self) -> None:
        try:
            while not self._closing.wait(_TURN):
                with self._lock:
                    self._turn(time.monotonic())
        except Exception as error:
            self._error = error
            self.door.close()

    def _turn(self, now: float) -> None:
        race = self.race
        for index, seat in enumerate(self.seats[:]):
            self._read_mail(index, seat, now)
            present = seat.link.is_alive(now)
            if (
                race
                and index in race.simulation.context.remote
                and self._starts_at
                and not (present and seat.loaded)
            ):
                race.take_over(index)
            if present != seat.present:
                seat.present, self._lobby_at, self._left_at = present, 0.0, now
        if race:
            self._run(race, now)
        else:
            with self._seating:
                self.seats = [seat for seat in self.seats if seat.present]
        if now >= self._lobby_at:
            self._lobby_at = now + _LOBBY_EVERY
            self._tell_the_lobby()

    def _read_mail(self, index: int, seat: Seat, now: float) -> None:
        messages, states = seat.link.take()
        try:
            for data in messages:
                self._obey(index, seat, unpack(data, FROM_GUESTS, seat.name))
            if seat.newest_wish and seat.changes.allows(now):
                seat.vehicle, seat.wish = seat.newest_wish.blueprint(), seat.newest_wish
                seat.newest_wish, self._lobby_at = None, 0.0
        except InputError:
            seat.newest_wish, seat.link.is_broken = None, True
        if self.race and self._starts_at and seat.loaded:
            for payload in states:
                self.race.hear(index, payload, now - self._starts_at)

    def _obey(self, index: int, seat: Seat, message: Message) -> None:
        if isinstance(message, Wish):
            seat.newest_wish = message
        elif isinstance(message, Hit) and self.race and self._starts_at:
            self.race.hit(index, message)
        elif isinstance(message, Loaded) and self.race and message.number == self._events and not seat.loaded:
            seat.loaded = True
            if self._starts_at:
                progress = self.race.simulation.racers[index].progress
                seat.link.send(
                    pack(
                        Start(
                            at=self._starts_at, lap_times=tuple(progress.lap_times[:99] if progress else ())
                        )
                    )
                )
                if self._cards:
                    seat.link.send(pack(self._cards))

    def _tell_all(self, message: Message) -> None:
        data = pack(message)
        for seat in self.seats:
            if seat.loaded or (seat.invited and isinstance(message, Outcome)):
                seat.link.send(data)

    def _run(self, race: HostedRace, now: float) -> None:
        for index, seat in enumerate(self.seats):
            if not seat.invited:
                seat.invited = True
                seat.link.send(pack(race.invitation(index)))
        if self._starts_at is None:
            if all(seat.loaded or not seat.present for seat in self.seats) or now > self._began + _LOADING:
                self._starts_at = now + _GET_READY
                self._tell_all(Start(at=self._starts_at, lap_times=None))
            return
        race.advance(now - self._starts_at)
        if now >= self._states_at and now > self._starts_at:
            self._states_at = max(self._states_at + _STATES_EVERY, now)
            self._post_states(race)
        if race.is_over or (now > self._left_at + _EMPTY and not any(seat.present for seat in self.seats)):
            self._finish(race)

    def _post_states(self, race: HostedRace) -> None:
        if (cards := race.cards()) and len(cards.cards) > len(self._cards.cards if self._cards else ()):
            self._cards = cards
            self._tell_all(cards)
        packed = {state.racer: pack_states([state]) for state in race.states()}
        for index, seat in enumerate(self.seats):
            # A guest who is coming back needs to know where the AI has taken them.
            own = index if index in race.simulation.context.remote else None
            if seat.loaded and seat.present:
                seat.link.post(b"".join(data for racer, data in packed.items() if racer != own))

    def _finish(self, race: HostedRace) -> None:
        result = race.result()
        self.series.score(result)
        rows = (
            {name: value for name, value in asdict(each).items() if name != "splits"}
            for each in result.racers
        )
        outcome = Outcome(
            track=result.track,
            mode=result.mode,
            racers=tuple(Placing(**row) for row in rows),
            standings=tuple(self.series.standings()),
            is_last=self.series.is_over,
        )
        self._tell_all(outcome)
        race.simulation.world.close()
        for seat in self.seats:
            seat.wish = seat.wish and seat.wish.model_copy(update={"ready": False})
        self.race, self.outcome, self._lobby_at = None, outcome, 0.0

    def _tell_the_lobby(self) -> None:
        seats, fixture = self.seats[:], self.series.fixture
        self.door.notice = Notice(len(seats), self.name, self.series.words)
        members = tuple(
            Member(
                name=seat.name,
                vehicle=(
                    seat.vehicle
                    if seat.vehicle and seat.vehicle.spec.kind in fixture.kinds
                    else fixture.setup.vehicle
                ).spec.name,
                ready=bool(seat.wish and seat.wish.ready),
                ping=math.ceil(1000 * seat.link.round_trip) if seat.present else None,
            )
            for seat in seats
        )
        for index, seat in enumerate(seats):
            # One who is still loading gets no pile of old lists.
            if seat.link.is_flushed and (seat.loaded or not self.race):
                lobby = Lobby(
                    event=self.series.words[:200],
                    kinds=fixture.kinds,
                    contact=self.contact,
                    members=members,
                    you=index,
                )
                seat.link.send(pack(lobby))

    def close(self, patience: float = 0.0) -> None:
        """Waits that long for the last messages to arrive."""
        self._closing.set()
        self._thread.join()
        deadline = time.monotonic() + patience
        while (now := time.monotonic()) < deadline and any(
            each.link.is_alive(now) and not each.link.is_flushed for each in self.seats
        ):
            time.sleep(_TURN)
        self.door.close()
