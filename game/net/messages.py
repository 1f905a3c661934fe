"""What host and guests tell each other besides states. It is JSON, checked as a file would be."""

import json
import zlib
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from game.config.blueprint import Blueprint, spec_from
from game.config.spec import Spec, validate
from game.config.vehicles.kinds import VEHICLE_KINDS
from game.config.vehicles.trim import Trim
from game.files.document import MAX_DEPTH, MAX_VALUES, Document
from game.files.errors import InputError
from game.files.storage import file_name
from game.net.packets import plain_text
from game.physics.reading import Obstacle
from game.profile.series import MAX_FIELD
from game.race.entrants import PaintChoice
from game.race.reasons import Reason
from game.race.result import Result, Standing
from game.replay.header import Header
from game.replay.replay_file import MAX_HEADER, stand_in

Text = Annotated[str, Field(max_length=200), AfterValidator(plain_text)]
Index = Annotated[int, Field(ge=0, lt=MAX_FIELD)]
Seconds = Annotated[float, Field(ge=-1e6, le=1e6)]
Marks = Annotated[dict[Text, Annotated[int, Field(ge=0, le=100)]], Field(max_length=8)]
MAX_WISH = 256 * 2**10
"""Bytes of any message from a guest, unpacked."""


class Wish(Spec):
    """A guest's vehicle, with its tune."""

    vehicle: Text
    spec: dict[str, Any]
    paint: PaintChoice = "stock"
    trim: Trim = Trim()
    ready: bool = False

    def blueprint(self) -> Blueprint:
        spec = spec_from(Document("a guest's vehicle", without_files(self.spec)))
        if spec.kind not in VEHICLE_KINDS or not spec.seats:
            raise InputError("a guest's vehicle", "has no seat.")
        return stand_in(file_name(self.vehicle) or spec.kind, spec)


class Loaded(Spec):
    number: int


class Hit(Spec):
    """A guest's vehicle has crashed, which may cost it a combo or a run."""

    strength: float = Field(ge=0, le=1000)
    obstacle: Obstacle


class Member(Spec):
    name: Text
    vehicle: Text
    ready: bool
    ping: int | None = Field(ge=0, le=99_999)
    """In ms. None while they are away."""


class Lobby(Spec):
    event: Text
    kinds: tuple[Text, ...] = Field(max_length=8)
    """Of the vehicles that may be chosen. With none, the event has its own."""
    contact: bool
    members: tuple[Member, ...] = Field(max_length=MAX_FIELD)
    you: Index


class Event(Spec):
    number: int
    header: Header
    you: Index
    contact: bool


class Start(Spec):
    at: float
    """On the host's clock, the time of the first tick."""
    lap_times: tuple[Seconds, ...] | None = Field(None, max_length=99)
    """For a guest who has come back, what they have done so far."""


class Cards(Spec):
    """Of a tandem battle: each run's leader, marks and fault."""

    cards: tuple[tuple[Literal[0, 1], Marks, Marks, tuple[bool, Reason] | None], ...] = Field(
        min_length=1, max_length=6
    )
    ended_at: Seconds


class Placing(Spec):
    name: Text
    is_player: bool
    vehicle: Text
    vehicle_name: Text
    place: int = Field(ge=1, le=MAX_FIELD)
    finished: bool
    time: Seconds | None
    lap_times: tuple[Seconds, ...] = Field(max_length=999)
    score: int = Field(ge=0, le=2**32)
    resets: int = Field(ge=0, le=2**32)
    barred: bool


class Outcome(Spec):
    track: Text
    mode: Text
    racers: tuple[Placing, ...] = Field(min_length=1, max_length=MAX_FIELD)
    standings: tuple[tuple[Text, Annotated[int, Field(ge=0, le=9999)]], ...] = Field(max_length=32)
    """Of a cup."""
    is_last: bool

    def result(self) -> Result:
        return Result(self.track, self.mode, tuple(Standing(**dict(each), splits=()) for each in self.racers))


Message = Wish | Loaded | Hit | Lobby | Event | Start | Cards | Outcome
FROM_GUESTS: tuple[type[Message], ...] = (Wish, Loaded, Hit)
FROM_THE_HOST: tuple[type[Message], ...] = (Lobby, Event, Start, Cards, Outcome)


def without_files(spec: dict[str, Any]) -> dict[str, Any]:
    sound = spec.get("sound")
    return spec | {"model": None, "sound": sound | {"loop": None} if isinstance(sound, dict) else sound}


def pack(message: Message) -> bytes:
    return zlib.compress(json.dumps([type(message).__name__, message.model_dump(mode="json")]).encode())


def unpack(data: bytes, kinds: tuple[type[Message], ...], origin: str) -> Message:
    try:
        inflater = zlib.decompressobj()
        text = inflater.decompress(data, MAX_WISH if kinds is FROM_GUESTS else MAX_HEADER)
        name, values = json.loads(text)
        (kind,) = (each for each in kinds if each.__name__ == name)
        if not inflater.eof or not isinstance(values, dict) or not _is_small(values):
            raise ValueError(name)
    except (zlib.error, ValueError, TypeError, RecursionError):
        raise InputError(origin, "sent a message that is damaged, or too large.") from None
    return validate(kind, [Document(origin, values)])


def _is_small(values: Any) -> bool:
    """By the limits of a YAML file, which a track in it has had to meet."""
    level, count = [values], 0
    for _ in range(MAX_DEPTH + 3):
        inner = (
            each.values() if isinstance(each, dict) else each
            for each in level
            if isinstance(each, dict | list)
        )
        level = [value for each in inner for value in each]
        count += len(level)
    return not level and count <= 2 * MAX_VALUES
