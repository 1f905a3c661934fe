"""The host: a lobby, and one event after another. It has no window, and no vehicle of its own: a player who
hosts joins it as anyone else does."""

import math
import secrets
import threading
from dataclasses import dataclass, replace

from game.config.blueprint import Blueprint
from game.files.errors import InputError
from game.files.retries import retry_saves
from game.language import _
from game.net.admission import Admission
from game.net.boards import Boards
from game.net.link.addresses import EVERY_ADDRESS, Address, is_loopback, is_private
from game.net.link.listener import Listener
from game.net.link.rate_limit import RateLimit
from game.net.link.search import Listing
from game.net.link.udp import Network
from game.net.messages import (
    FROM_GUESTS,
    MAX_GIVEN,
    BoardLine,
    EventCall,
    EventOutcome,
    Loaded,
    Lobby,
    Member,
    OutcomeSeen,
    Wear,
    Wish,
    pack,
    unpack,
    without_files,
)
from game.net.seats import GuestSeat, GuestSeats, Identity, is_tuned, wished_vehicle
from game.net.sync.hosted_race import HostedRace
from game.profile.series import Series
from game.race.entrants import Entrant
from game.track.model import Track

UPDATE_EVERY = 0.004  # s
_LOBBY_EVERY = 1.0
_SILENCE = 30.0  # s until a silent link is closed
_LOADING, _FIRST_LOADING = 45.0, 300.0  # s that the start waits for a guest's track, and for anyone's
_DESERTED = 60.0  # s that an event waits for anyone to come back
_OWED = 120.0  # s in which one who comes back is still given the outcome that they missed
# Only on a dedicated server:
_FOR_THE_IDLE = 30.0  # s from the first Ready to the start
_GIVES_WAY = 120.0  # s after which an idle guest's seat may go to a newcomer
_WAIT_FOR_A_LAP = 300.0  # s that an event may keep the lobby waiting, for each of its laps


@dataclass
class HostOptions:
    name: str = "Player"
    password: str = ""
    contact: bool = True
    tunes: bool = False
    seconds: float | None = None
    """After which an event is ended."""
    starts_with: int | None = None
    """How many seats must be taken. With that many, nobody need press Ready."""
    dedicated: bool = False
    """Whether nobody watches over it. It then keeps boards, and does not wait for ever."""


class Host:
    def __init__(self, network: Network, address: Address, series: Series, options: HostOptions) -> None:
        self._network, self.series, self.options = network, series, options
        self.listener = Listener(network, address)
        self.seats, self.notices = GuestSeats(), list[str]()
        self.race: HostedRace | None = None
        self.last_race: HostedRace | None = None
        self.outcome: EventOutcome | None = None
        """Of the last race."""
        self.lock = threading.RLock()
        """For when it is updated in a thread of its own."""
        self._admission = Admission(self.listener, options.password, self._notify)
        self._boards = Boards(self.notices) if options.dedicated else None
        self._owed_the_outcome: set[Identity] = set()
        self._owed_until = 0.0
        self._id, self._notice_limit, self._events = secrets.token_bytes(8), RateLimit(0.2, 10), 0
        self._lobby_at = self._called_at = self._attended_at = self._updated_at = network.now()
        self._first_ready_at = math.inf

    @property
    def own_address(self) -> Address:
        """At which a player on this machine reaches it."""
        host, port = self.listener.address
        return {EVERY_ADDRESS: "127.0.0.1", "::": "::1"}.get(host, host), port

    @property
    def addresses(self) -> list[Address]:
        """To give to friends. Without a password, a public one would be of no use to them."""
        hosts, port = self.listener.own_hosts, self.listener.address[1]
        useful = [
            each for each in hosts if not is_loopback(each) and (self.options.password or is_private(each))
        ]
        return [(each, port) for each in useful] or [self.own_address]

    def _notify(self, notice: str) -> None:
        if notice not in self.notices and self._notice_limit.allows(self._network.now()):
            self.notices.append(notice)

    # What its owner does

    def take_notices(self) -> list[str]:
        """Not under the lock, for which a frame should not wait."""
        return [self.notices.pop(0) for _ in self.notices[:]]

    @property
    def may_start(self) -> bool:
        """Whether it need wait for nobody."""
        seats = self.seats[:]
        if self.race or not seats:
            return False
        if self.options.starts_with:
            return sum(seat.wish is not None for seat in seats) >= self.options.starts_with
        return all(seat.is_ready for seat in seats) or self._starts_in(self._network.now()) == 0

    def start(self, track: Track) -> HostedRace | None:
        """The series' next event, on its track as built, for those who are ready. The others wait."""
        with self.lock:
            fixture, everyone = self.series.fixture, bool(self.options.starts_with)
            seats = [seat for seat in self.seats if seat.is_ready or (everyone and seat.wish)]
            if self.race or not seats:
                return None
            setup = fixture.with_players([self._dressed(seat) for seat in seats])
            self._events = (self._events + 1) % 2**16
            setup = setup.revised(track=track, contact=self.options.contact)
        # On a large track this takes long enough for the guests to give up, unless it goes on answering.
        race = HostedRace(self._events, setup, self.options.seconds)
        with self.lock:
            self.race = race
            for racer, seat in enumerate(seats):
                seat.racer, seat.called = racer, False
            self._called_at = self._attended_at = self._lobby_at = self._network.now()
            self._first_ready_at = math.inf
            return self.race

    def _dressed(self, seat: GuestSeat) -> Entrant:
        entrant = seat.entrant(self.series.fixture, self.options.tunes)
        try:
            outfit = seat.looks.outfit(seat.name)
        except InputError as error:
            self._notify(_("{problem} They drive without it.").format(problem=error))
            return entrant
        # A vehicle of their own runs under a plainer id than they may have given it.
        if seat.wish and seat.vehicle and (look := outfit.own.get(seat.wish.vehicle)):
            outfit = outfit._replace(own={**outfit.own, seat.vehicle.id: look})
        return entrant.in_outfit(outfit)

    def end_the_event(self) -> None:
        with self.lock:
            if self.race:
                self._finish(self.race, self._network.now())

    def remove(self, name: str) -> bool:
        """For as long as this game is open. In an event, the AI drives on for them."""
        with self.lock:
            seat = next((each for each in self.seats if each.name.casefold() == name.casefold()), None)
            if seat:
                self.seats.ban(seat, self._network.now())
                self._lobby_at = 0.0
            return seat is not None

    @property
    def outcome_has_arrived(self) -> bool:
        """At each guest who can still be reached."""
        seats = (seat for seat in self.seats[:] if seat.link.ended is None)
        return not any(seat.identity in self._owed_the_outcome for seat in seats)

    def close(self) -> None:
        with self.lock:
            self.listener.close("ended", self._network.now())

    # Each update

    def update(self) -> None:
        with self.lock:
            now = self._network.now()
            self._excuse_a_stall(now)
            for link, join in self._admission.update(now):
                seat = self.seats.take(link, join, now, self._long_idle(now))
                is_owed = seat and seat.identity in self._owed_the_outcome and now < self._owed_until
                if is_owed and self.outcome:
                    link.send(pack(self.outcome))
                self._lobby_at = 0.0
            for seat in self.seats[:]:
                self._attend_to(seat, now)
            waiting = any(seat.is_ready and seat.racer is None for seat in self.seats)
            self._first_ready_at = min(self._first_ready_at, now) if waiting else math.inf
            if self.race:
                self._run(self.race, now)
            if now >= self._lobby_at:
                self._lobby_at = now + _LOBBY_EVERY
                self._send_the_lobby(now)
                if self._boards:
                    retry_saves()
            self.listener.flush(now)

    def _excuse_a_stall(self, now: float) -> None:
        """If the host itself has stood still, it is not the guests who were silent."""
        if (stall := now - self._updated_at) > 1:
            for seat in self.seats:
                seat.link.heard_at += stall
            self._attended_at = min(self._attended_at + stall, now)
        self._updated_at = now

    def _long_idle(self, now: float) -> GuestSeat | None:
        idle = (seat for seat in self.seats if seat.racer is None and now > seat.idle_since + _GIVES_WAY)
        return next(idle, None) if self.options.dedicated else None

    def _attend_to(self, seat: GuestSeat, now: float) -> None:
        try:
            for data in seat.link.messages():
                if not seat.messages.allows(now):
                    raise InputError(seat.name, "sends too many messages.")
                self._obey(seat, unpack(data, FROM_GUESTS, seat.name), now)
            if (wish := seat.next_wish) and seat.wishes.allows(now):
                seat.next_wish, seat.vehicle = None, wished_vehicle(wish, self.options.tunes)
                if seat.racer is None and wish.name != seat.join.name:
                    seat.name = self.seats.free_name(wish.name, seat)
                    seat.join = seat.join.model_copy(update={"name": wish.name})
                seat.wish, self._lobby_at = wish, 0.0
        except InputError as error:
            seat.link.close("damaged", now)
            self._notify(_("{name} was disconnected. {problem}").format(name=seat.name, problem=error))
        if seat.is_ready or seat.racer is not None:
            seat.idle_since = now
        if now > seat.link.heard_at + _SILENCE:
            seat.link.close("silent", now)
        if seat.link.ended is not None and seat.racer is None:
            self.seats.remove(seat)
            self._lobby_at = 0.0

    def _obey(self, seat: GuestSeat, message: object, now: float) -> None:
        if isinstance(message, Wish):
            seat.next_wish = message
        elif isinstance(message, Wear):
            seat.looks.take(message, seat.name, now)
        elif isinstance(message, Loaded):
            if self.race and message.number == self.race.number and seat.racer is not None:
                self.race.connect(seat.racer, seat.link)
        elif isinstance(message, OutcomeSeen):
            if self.outcome and message.number == self.outcome.number:
                self._owed_the_outcome.discard(seat.identity)
        else:
            raise InputError(seat.name, "has joined already.")

    def _run(self, race: HostedRace, now: float) -> None:
        seats = {seat.racer: seat for seat in self.seats if seat.racer is not None}
        for racer, seat in seats.items():
            if not seat.called:
                seat.called = True
                seat.link.send(pack(self._call(race, racer, seat)))
            for wish in filter(None, (seat.wish, seat.next_wish)):
                race.simulation.note_assist(racer, wish.assist)
        connected = {racer for racer, seat in seats.items() if seat.link.ended is None}
        patience = _FIRST_LOADING if connected and not race.drivers else _LOADING
        have_loaded = race.drivers and connected <= race.drivers.keys()
        if race.has_begun or have_loaded or now > self._called_at + patience:
            race.update(now)
        if not race.has_begun or not all(seat.is_away(now) for seat in seats.values()):
            self._attended_at = now
        all_left = all(seat.link.ended == "left" for seat in seats.values())
        overdue = self.options.dedicated and now > self._first_ready_at + _WAIT_FOR_A_LAP * race.header.laps
        if race.is_over or all_left or overdue or now > self._attended_at + _DESERTED:
            self._finish(race, now)

    def _call(self, race: HostedRace, racer: int, seat: GuestSeat) -> EventCall:
        vehicles = [(name, without_files(spec)) for name, spec in race.header.vehicles]
        setup, boards = race.simulation.setup, self._boards if seat.wish and seat.wish.ghost else None
        best = boards.board_for(setup, setup.entrants[racer].vehicle) if boards else None
        header = race.header.model_copy(update={"vehicles": vehicles})
        return EventCall(number=race.number, header=header, you=racer, ghost=best[0].ghost if best else None)

    def _finish(self, race: HostedRace, now: float) -> None:
        result, entrants = race.simulation.result(), race.simulation.setup.entrants
        racers = (
            replace(standing, tuned=self.options.tunes and entrant.is_player and is_tuned(entrant.vehicle))
            for standing, entrant in zip(result.racers, entrants, strict=False)
        )
        result = replace(result, racers=tuple(racers))
        self.series.score(result)
        if self._boards:
            self._boards.enter(race, result)
        standings = tuple(self.series.standings()[:64])
        self.outcome = EventOutcome(
            number=race.number,
            ticks=race.simulation.tick,
            state_hash=race.simulation.state_hash(),
            result=result,
            standings=standings,
            is_last=self.series.is_over,
        )
        seats = [seat for seat in self.seats if seat.racer is not None]
        self._owed_the_outcome = {seat.identity for seat in seats if seat.link.ended != "left"}
        self._owed_until = now + _OWED
        for seat in seats:
            seat.link.send(pack(self.outcome))
            seat.racer, seat.wish = None, seat.wish and seat.wish.model_copy(update={"ready": False})
        race.simulation.world.close()
        self.race, self.last_race, self._lobby_at, self._first_ready_at = None, race, 0.0, math.inf

    # The lobby

    def _starts_in(self, now: float) -> int | None:
        if self.race or not self.options.dedicated or self.options.starts_with or self._first_ready_at > now:
            return None
        return max(math.ceil(self._first_ready_at + _FOR_THE_IDLE - now), 0)

    def _board_of(self, vehicle: Blueprint) -> tuple[BoardLine, ...] | None:
        best = self._boards.board_for(self.series.fixture.setup, vehicle) if self._boards else None
        return None if best is None else tuple(each.line for each in best)

    def _send_the_lobby(self, now: float) -> None:
        fixture, options, words = self.series.fixture, self.options, self.series.words[:200]
        self.listener.listing = Listing(
            id=self._id,
            players=len(self.seats),
            has_password=bool(options.password),
            name=options.name,
            event=words,
        )
        waiting = [(index, seat) for index, seat in enumerate(self.seats) if seat.racer is None]
        if not waiting:
            return
        lobby = Lobby(
            event=words,
            kinds=fixture.kinds,
            contact=options.contact,
            tunes=options.tunes,
            members=tuple(self._member(seat, now) for seat in self.seats),
            given=(fixture.setup.vehicle.id[:200], *fixture.setup.spares)[:MAX_GIVEN],
            you=0,
            starts_in=self._starts_in(now),
            board=None,
        )
        for index, seat in waiting:
            if not seat.is_away(now):
                vehicle = seat.entrant(fixture, options.tunes).vehicle
                theirs = {"you": index, "yours": vehicle.id[:200], "board": self._board_of(vehicle)}
                seat.link.send(pack(lobby.model_copy(update=theirs)))

    def _member(self, seat: GuestSeat, now: float) -> Member:
        vehicle = seat.entrant(self.series.fixture, self.options.tunes).vehicle
        return Member(
            name=seat.name,
            vehicle=vehicle.spec.name[:80],
            tuned=self.options.tunes and is_tuned(vehicle),
            ready=seat.is_ready,
            driving=seat.racer is not None,
            ping=None if seat.is_away(now) else math.ceil(1000 * seat.link.round_trip),
        )
