"""A player's side of a network game: the lobby as last heard of, and the event that they are in."""

import secrets
from array import array
from typing import Any, NamedTuple

from game.config.blueprint import Blueprint
from game.config.vehicles.trim import Trim
from game.files.errors import InputError
from game.net.connection import Connection
from game.net.guest_race import GuestRace
from game.net.messages import (
    FROM_THE_HOST,
    Cards,
    Event,
    Loaded,
    Lobby,
    Message,
    Outcome,
    Start,
    Wish,
    pack,
    unpack,
    without_files,
)
from game.net.packets import plain_text
from game.net.port import Address
from game.profile.series import MAX_FIELD
from game.race.entrants import PaintChoice
from game.race.field.world import World
from game.race.setup import Setup
from game.replay.pose_recording import PoseRecording
from game.replay.replay_file import Replay, check_bodies
from game.track.loading import Plan

_ORIGIN = "the host"


class Choices(NamedTuple):
    vehicle: Blueprint
    paint: PaintChoice = "stock"
    trim: Trim = Trim()
    ready: bool = False


class Invitation:
    """An event that is yet to be loaded. Its track and its tunes pass the checks of a replay's."""

    def __init__(self, event: Event) -> None:
        header = event.header
        try:
            check_bodies(header)
            if event.you not in header.players or len(header.entrants) + header.opponents > MAX_FIELD:
                raise ValueError(event.you)
        except (ValueError, KeyError, TypeError):
            raise InputError(_ORIGIN, "sent an event that is damaged.") from None
        self.event = event
        vehicles = [(name, without_files(spec)) for name, spec in header.vehicles]
        entrants = [each.model_copy(update={"name": plain_text(each.name)}) for each in header.entrants]
        header = header.model_copy(update={"vehicles": vehicles, "entrants": entrants, "rival_interval": 1})
        self._replay = Replay(header, array("d"), PoseRecording(len(vehicles)), _ORIGIN)
        self.plan: Plan = self._replay.installed_plan()
        self.reverse = header.reverse
        parks = not self._replay.setup(self.plan.outline(header.reverse)).starts_on_grid
        # Any other would be looked for among this machine's files.
        sent = {name for name, _ in vehicles[len(entrants) :]}
        if parks and not {each.vehicle for each in self.plan.spec.parked} <= sent:
            raise InputError(_ORIGIN, "parks a vehicle by a file's name, or did not send it.")

    def setup(self, world: World) -> Setup:
        return self._replay.setup(world.track)


class Guest:
    def __init__(self, address: Address, name: str, entry: Choices, password: str = "") -> None:
        self.address, self._name, self._password, self._key = address, name, password, secrets.randbits(64)
        self.entry = entry
        self.connect()

    def connect(self) -> None:
        """Again after dropping out, to take the same seat back."""
        self._connection = Connection(self.address, self._name, self._password, self._key)
        self._told: Choices | None = None
        self._failure = ""
        self.lobby: Lobby | None = None
        self.invitation: Invitation | None = None
        self.race: GuestRace | None = None
        self.outcome: Outcome | None = None

    @property
    def failure(self) -> str:
        return self._failure or self._connection.failure

    def change(self, **choices: Any) -> None:
        self.entry = self.entry._replace(**choices)

    def enter(self, invitation: Invitation, world: World) -> GuestRace:
        """Once its track is loaded."""
        link, event = self._connection.link, invitation.event
        assert link is not None
        self.race, self.invitation = (
            GuestRace(link, invitation.setup(world), world, event.you, event.contact),
            None,
        )
        link.send(pack(Loaded(number=event.number)))
        return self.race

    def poll(self) -> None:
        """Call it in every frame."""
        if (link := self._connection.link) is None or self._failure:
            return
        if self.entry is not self._told:
            vehicle, paint, trim, ready = self._told = self.entry
            spec = without_files(vehicle.spec.model_dump(mode="json"))
            link.send(pack(Wish(vehicle=vehicle.id, spec=spec, paint=paint, trim=trim, ready=ready)))
        messages, states = link.take()
        try:
            for data in messages:
                self._obey(unpack(data, FROM_THE_HOST, _ORIGIN))
        except InputError as error:
            self.give_up(error)
        if self.race and not self.outcome:
            self.race.hear(states)

    def give_up(self, error: InputError) -> None:
        self._failure = str(error)
        self.close()

    def _obey(self, message: Message) -> None:
        if isinstance(message, Lobby):
            self.lobby = message if message.you < len(message.members) else self.lobby
        elif isinstance(message, Event):
            self.invitation, self.race, self.outcome = Invitation(message), None, None
        elif isinstance(message, Outcome):
            self.outcome, self.invitation = message, None
            self.change(ready=False)
        elif isinstance(message, Start) and self.race:
            self.race.start(message)
        elif isinstance(message, Cards) and self.race:
            self.race.take_cards(message)

    def close(self) -> None:
        self._connection.close()
