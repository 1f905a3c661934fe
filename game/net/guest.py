"""A player's side of a network game: the lobby as last heard of, and the event that they are in."""

import contextlib
import threading
from array import array
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from game.config.bindings import AssistLevel
from game.config.blueprint import Blueprint
from game.config.car import CarSpec
from game.config.looks.colours import PaintChoice
from game.config.looks.look import Look, Outfit
from game.config.looks.store import LookStore
from game.files.errors import InputError, printable
from game.language import _
from game.net.connection import Connection
from game.net.ghost import LeaderGhost
from game.net.link.addresses import Address
from game.net.link.udp import Network
from game.net.looks import LookSender
from game.net.messages import (
    FROM_THE_HOST,
    MAX_NAME,
    EventCall,
    EventOutcome,
    Loaded,
    Lobby,
    OutcomeSeen,
    Wish,
    pack,
    unpack,
    without_files,
)
from game.net.seats import shipped
from game.net.secret import SeatSecret
from game.net.sync.guest_race import GuestRace
from game.physics.controls import RELEASED
from game.profile.series import MAX_FIELD
from game.race.driver import Driver
from game.race.field.world import World
from game.race.setup import Setup
from game.race.simulation import Simulation
from game.replay.pose_recording import PoseRecording
from game.replay.replay_file import Replay, check_bodies
from game.replay.run_options import RunOptions
from game.track.loading import Plan

_ORIGIN = "the host"
_NEW_TRIES = 2
_SIGN_OF_LIFE_EVERY = 0.5  # s
_FRAMES_TO_WARM_UP = 3
"""The first frames of an event load models and shaders, and the countdown must not run meanwhile."""


class Choices(NamedTuple):
    name: str
    vehicle: Blueprint
    """With its tune, which is sent only to a host who allows tunes."""
    paint: PaintChoice = "stock"
    looks: LookStore | None = None
    ready: bool = False
    ghost: bool = True
    assist: AssistLevel = "off"

    def outfit(self, given: Sequence[str]) -> Outfit:
        vehicles = self.vehicle, *filter(None, map(shipped, given))
        return self.looks.outfit(vehicles) if self.looks else Outfit(Look(), {})

    def wish(self, tunes: bool) -> Wish:
        spec = self.vehicle.spec
        return Wish(
            name=self.name[:MAX_NAME],
            vehicle=self.vehicle.id,
            spec=without_files(spec.model_dump(mode="json")) if tunes else None,
            manual=isinstance(spec, CarSpec) and not spec.gearbox.automatic,
            paint=self.paint,
            ready=self.ready,
            ghost=self.ghost,
            assist=self.assist,
        )


class Invitation:
    """An event that is yet to be loaded. Its track and its tunes pass the checks of a replay's."""

    def __init__(self, event: EventCall) -> None:
        header = event.header
        try:
            check_bodies(header)
            if event.you not in header.players or len(header.entrants) + header.opponents > MAX_FIELD:
                raise ValueError(event.you)
        except (ValueError, KeyError, TypeError):
            raise InputError(_ORIGIN, "sent an event that is damaged.") from None
        self.event = event
        vehicles = [(name, without_files(spec)) for name, spec in header.vehicles]
        entrants = [each.model_copy(update={"name": printable(each.name)}) for each in header.entrants]
        garage = [(name, without_files(spec)) for name, spec in header.garage]
        checked = {"vehicles": vehicles, "garage": garage, "entrants": entrants, "rival_interval": 1}
        header = header.model_copy(update=checked)
        self._replay = Replay(header, array("d"), PoseRecording(len(vehicles)), _ORIGIN)
        self.plan: Plan = self._replay.installed_plan()
        self.reverse = header.reverse

    def setup(self, world: World) -> Setup:
        return self._replay.setup(world.track)


class Guest:
    def __init__(self, network: Network, address: Address, choices: Choices, password: str = "") -> None:
        self._network, self.address, self.choices, self._password = network, address, choices, password
        self._secret = SeatSecret()
        self._connection: Connection | None = None
        self.race: GuestRace | None = None
        """The present event, or the last."""
        self.ghost: LeaderGhost | None = None
        self.outcome: EventOutcome | None = None
        """Of that event."""
        self.connect()

    def connect(self) -> None:
        """Again after a failure, to take the same seat back."""
        self.lobby: Lobby | None = None
        self.invitation: Invitation | None = None
        self.failure = _("{address} cannot be found. Check the address.").format(
            address=printable(self.address[0])
        )
        """Why there is no connection, in words for the player."""
        self._untried, self.race, self._lost = self._network.resolve(self.address), None, ""
        self._try_the_next_address()

    def _try_the_next_address(self) -> None:
        self._disconnect("again")
        self._wished: tuple[Choices, bool] | None = None
        self._looks = LookSender()
        self._is_seated = False
        """Until the host has answered on this link, it takes nothing but the steps of joining."""
        while self._untried and not self._connection:
            address, name = self._untried.pop(0), self.choices.name[:MAX_NAME]
            try:
                self._connection = Connection(self._network, address, name, self._password, self._secret)
                self.failure = ""
            except OSError as error:
                words = _("{address} cannot be reached: {reason}.")
                self.failure = words.format(address=address[0], reason=error.strerror)

    def change(self, **choices: Any) -> None:
        self.choices = self.choices._replace(**choices)

    @contextlib.contextmanager
    def loading(self) -> Iterator[None]:
        """A thread keeps the link up meanwhile, or the host would take a slow machine for one that is gone.

        What the host says waits for the next `poll`. Leave the guest alone until then.
        """
        connection, done = self._connection, threading.Event()

        def answer() -> None:
            while connection and connection.has_joined and not done.wait(_SIGN_OF_LIFE_EVERY):
                connection.poll()

        thread = threading.Thread(target=answer, name="Link", daemon=True)
        thread.start()
        try:
            yield
        finally:
            done.set()
            thread.join()

    def enter(self, invitation: Invitation, world: World) -> None:
        """Once its track is loaded."""
        event, self.invitation = invitation.event, None
        with self._guarded():
            with self.loading():
                simulation = Simulation(invitation.setup(world), world)
            simulation.roster.given_looks = event.header.body_looks
            if self._connection:
                link = self._connection.link
                self.race = GuestRace(link, self._network.now, event.number, simulation, event.you)
                self.ghost = event.ghost

    def poll(self) -> None:
        """Call it in every frame."""
        if not (connection := self._connection):
            return
        with self._guarded():
            connection.poll()
            if connection.has_joined:
                for data in connection.link.messages():
                    self._obey(connection, unpack(data, FROM_THE_HOST, _ORIGIN))
                self._send_the_wish(connection)
        if connection is self._connection and connection.failure:
            self.failure = self._lost or connection.failure
            if connection.has_joined and connection.timed_out:
                # A new link also mends a changed address, or a router that has forgotten the old one.
                self._untried, self._lost = [connection.link.peer] * _NEW_TRIES, connection.failure
            elif not connection.timed_out:
                self._untried, self.failure = [], connection.failure
            self._try_the_next_address()

    def driver(self, options: RunOptions) -> Driver | None:
        """The script, bot or autopilot that the options name, for the present event."""
        if not (race := self.race) or options.by_hand:
            return None
        if options.autopilot and not race.simulation.course:
            self.give_up(
                InputError("--autopilot", f"{race.simulation.setup.track.id} has no road to follow.")
            )
            return None
        return options.driver(race.simulation, lambda: RELEASED, race.racer)

    def drive(self, dt: float, drivers: Sequence[Driver]) -> float:
        """Call it in every frame of an event. Returns the seconds by which the picture has moved on."""
        with self._guarded():
            if self.race and self._connection and not self.outcome:
                if self._is_seated and self.race.frames == _FRAMES_TO_WARM_UP:
                    self._connection.link.send(pack(Loaded(number=self.race.number)))
                return self.race.advance(dt, [self.race.assist.around(drivers[0], self.choices.assist)])
        return 0.0

    def replay(self) -> Replay | None:
        return self.race.recording.replay() if self.race else None

    @contextlib.contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.give_up(error)

    def give_up(self, error: InputError) -> None:
        self.failure = str(error)
        self._disconnect("left")

    def _send_the_wish(self, connection: Connection) -> None:
        if not (self._is_seated and self.lobby):
            return
        # The looks go first, so that the host has them when it hears Ready. None goes in mid-event.
        if not (self.invitation or (self.race and not self.outcome)):
            outfit = self.choices.outfit(self.lobby.given)
            if not self._looks.send(connection.link, outfit, self._network.now()):
                return
        if not self._wished or self._wished[0] is not self.choices or self._wished[1] != self.lobby.tunes:
            self._wished = self.choices, self.lobby.tunes
            connection.link.send(pack(self.choices.wish(self.lobby.tunes)))

    def _obey(self, connection: Connection, message: object) -> None:
        self._lost, self._is_seated = "", True
        if isinstance(message, Lobby) and self.race and not self.outcome:
            # As when a new link has reached a server that was started again.
            raise InputError(_ORIGIN, "no longer has the event that you were in.")
        if isinstance(message, Lobby) and message.you < len(message.members):
            self.lobby = message
        elif isinstance(message, EventCall):
            self._answer_the_call(connection, message)
        elif isinstance(message, EventOutcome):
            self.outcome, self.invitation = message, None
            self.change(ready=False)
            connection.link.send(pack(OutcomeSeen(number=message.number)))
            connection.link.flush(self._network.now())
        else:
            raise InputError(_ORIGIN, "sent a message that is damaged.")

    def _answer_the_call(self, connection: Connection, call: EventCall) -> None:
        """Over a new link to the same event, it drives on without loading."""
        if self.race and not self.outcome and (self.race.number, self.race.racer) == (call.number, call.you):
            self.race.connect(connection.link)
        else:
            with self.loading():
                self.invitation, self.race, self.outcome = Invitation(call), None, None

    def _disconnect(self, reason: str) -> None:
        if self._connection:
            self._connection.close(reason)
            self._connection = None

    def close(self) -> None:
        self._disconnect("left")
        self._secret.close()
