"""The seats of a hosted game: who has one, who gets theirs back, and what they drive."""

import hmac
from dataclasses import dataclass, field
from functools import lru_cache

from game.config.blueprint import Blueprint, load_shipped, shipped_vehicles, spec_from
from game.config.player_vehicle import with_gearbox
from game.config.tunes import affects_handling, differences
from game.config.vehicles.kinds import CLASSES, VEHICLE_KINDS
from game.files.document import Document
from game.files.errors import InputError
from game.files.storage import file_name
from game.net.link.addresses import household, is_loopback
from game.net.link.quic import Link
from game.net.link.rate_limit import RateLimit
from game.net.looks import SentLooks
from game.net.messages import MAX_FROM_A_GUEST, MAX_NAME, Join, Wish, without_files
from game.profile.series import MAX_FIELD, Fixture
from game.race.cast import CAST
from game.race.entrants import Entrant
from game.replay.replay_file import stand_in

AWAY_AFTER = 2.0  # s of silence
Identity = tuple[str, int, str]


@dataclass(eq=False)
class GuestSeat:
    name: str
    join: Join
    link: Link
    idle_since: float
    """When they came, or were last ready."""
    wish: Wish | None = None
    vehicle: Blueprint | None = None
    """As wished for. None if this game does not have it."""
    next_wish: Wish | None = None
    """It waits here, if they change their mind faster than is worth checking."""
    racer: int | None = None
    """In the present event."""
    called: bool = False
    """Whether this link has been sent the present event."""
    looks: SentLooks = field(default_factory=SentLooks)
    wishes: RateLimit = field(default_factory=lambda: RateLimit(4, 4))
    messages: RateLimit = field(default_factory=lambda: RateLimit(30, 200))

    @property
    def identity(self) -> Identity:
        """The same on every link that one running game makes."""
        return self.join.secret, self.join.instance, self.join.name

    @property
    def is_ready(self) -> bool:
        return bool(self.wish and self.wish.ready)

    def is_away(self, now: float) -> bool:
        return self.link.ended is not None or now > self.link.heard_at + AWAY_AFTER

    def entrant(self, fixture: Fixture, tunes: bool) -> Entrant:
        """In the event's own vehicle, if theirs does not suit it."""
        wish, vehicle = self.wish or Wish(name=self.name, vehicle=""), self.vehicle
        if vehicle is None or vehicle.spec.kind not in fixture.kinds:
            vehicle = fixture.setup.vehicle if fixture.one_make else stock_of(fixture.setup.vehicle)
        elif not tunes:
            vehicle = stock_of(vehicle)
        return Entrant(self.name, with_gearbox(vehicle, not wish.manual), wish.paint)


def stock_of(vehicle: Blueprint) -> Blueprint:
    """The shipped vehicle of its id, or else the first of its class."""
    found = map(shipped, (vehicle.id, *CLASSES.get(vehicle.spec.class_id, ())))
    return next(each for each in found if each and each.spec.kind == vehicle.spec.kind)


def is_tuned(vehicle: Blueprint) -> bool:
    stock = stock_of(vehicle)
    return stock.id != vehicle.id or bool(affects_handling(differences(stock.spec, vehicle.spec)))


@lru_cache(maxsize=64)
def shipped(name: str) -> Blueprint | None:
    return load_shipped(name) if name in shipped_vehicles() else None


def wished_vehicle(wish: Wish, tunes: bool) -> Blueprint | None:
    if not tunes or wish.spec is None:
        return shipped(wish.vehicle)
    spec = spec_from(Document("a guest's vehicle", without_files(wish.spec)))
    if spec.kind not in VEHICLE_KINDS or not spec.seats:
        raise InputError("a guest's vehicle", "has no seat.")
    return stand_in(file_name(wish.vehicle) or spec.kind, spec)


class GuestSeats(list[GuestSeat]):
    def __init__(self) -> None:
        self._removed: set[object] = set()
        """The secrets and the households that may not come back."""

    def take(self, link: Link, join: Join, now: float, idle: GuestSeat | None) -> GuestSeat | None:
        """In a full game, `idle` gives way to a newcomer. Closes the link if there is no seat for them."""
        link.max_message = MAX_FROM_A_GUEST
        if seat := self._own_seat(join, link.peer[0], now):
            seat.link.close("replaced", now)
            seat.link, seat.join, seat.called, seat.looks = link, join, False, SentLooks()
        elif self._removed & {(join.secret, join.instance), household(link.peer[0])}:
            link.close("removed", now)
        elif len(self) >= MAX_FIELD and not idle:
            link.close("full", now)
        else:
            if len(self) >= MAX_FIELD and idle:
                idle.link.close("idle", now)
                self.remove(idle)
            self.append(seat := GuestSeat(self.free_name(join.name), join, link, now))
        return seat

    def _own_seat(self, join: Join, host: str, now: float) -> GuestSeat | None:
        """Of several games from one folder, each comes back to its own, even if its number has changed."""
        theirs = [seat for seat in self if hmac.compare_digest(seat.join.secret, join.secret)]
        numbers = [seat.join.instance for seat in theirs]

        def is_free(seat: GuestSeat) -> bool:
            number = seat.join.instance
            if number == join.instance:
                # A folder that was copied to another machine has the same secret there.
                return seat.is_away(now) or seat.link.peer[0] == host
            # A game takes the lowest free number. So one with a lower number still runs, and is only busy.
            still_runs = number < join.instance and numbers.count(number) == 1 and seat.link.ended is None
            return seat.is_away(now) and not still_runs

        free = [seat for seat in theirs if is_free(seat)]
        fits = [(seat.join.name == join.name, seat.join.instance == join.instance) for seat in free]
        return free[fits.index(max(fits))] if any(map(any, fits)) else None

    def free_name(self, wanted: str, own: GuestSeat | None = None) -> str:
        """Numbered, if a rival or another guest has it."""
        name = wanted.strip()[:MAX_NAME].strip() or "Player"
        taken = {*CAST, *(seat.name.casefold() for seat in self if seat is not own)}
        names = (name, *(f"{name[: MAX_NAME - 2]} {number}" for number in range(2, 10)))
        return next(each for each in names if each.casefold() not in taken)

    def ban(self, seat: GuestSeat, now: float) -> None:
        seat.link.close("removed", now)
        self.remove(seat)
        self._removed.add((seat.join.secret, seat.join.instance))
        if not is_loopback(seat.link.peer[0]):
            self._removed.add(household(seat.link.peer[0]))
