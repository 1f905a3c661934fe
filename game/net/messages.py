"""What host and guests tell each other in order, on the stream. It is JSON, checked as a file would be."""

import json
import zlib
from dataclasses import replace
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from game.config.bindings import AssistLevel
from game.config.looks.colours import PaintChoice
from game.config.spec import Spec, validate
from game.files.document import MAX_DEPTH, MAX_VALUES, Document
from game.files.errors import InputError, printable
from game.net.ghost import LeaderGhost
from game.profile.series import MAX_FIELD
from game.race.readouts import Figure
from game.race.result import Result
from game.replay.header import Header
from game.replay.replay_file import MAX_HEADER

MAX_NAME, MAX_BOARD, MAX_GIVEN = 16, 10, 3
MAX_FROM_A_GUEST, MAX_FROM_THE_HOST = 256 * 2**10, MAX_HEADER
"""Bytes of a message, packed or unpacked."""
_LARGEST = 1e30
"""Of a number. Near the end of a float's range, even putting one into words overflows."""

Text = Annotated[str, Field(max_length=200), AfterValidator(printable)]
Hex = Annotated[str, Field(max_length=80, pattern="^([0-9a-f]{2})*$")]
Index = Annotated[int, Field(ge=0, lt=MAX_FIELD)]
EventNumber = Annotated[int, Field(ge=0, lt=2**16)]


class Hello(Spec):
    version: Text
    offer: Hex


class HostProof(Spec):
    offer: Hex
    proof: Hex
    has_password: bool


class Join(Spec):
    proof: Hex
    name: Text
    secret: Hex
    instance: int
    """Tells apart the games that run from one player's folder at once."""


class Wish(Spec):
    name: Text
    vehicle: Text
    spec: dict[str, Any] | None = None
    """The vehicle's tunables, if the host allows tunes."""
    manual: bool = False
    paint: PaintChoice = "stock"
    """In place of their look's colour."""
    ready: bool = False
    ghost: bool = False
    """Whether they want the leader's."""
    assist: AssistLevel = "off"


class Wear(Spec):
    vehicle: Text
    look: dict[str, Any] | None
    """A `Look`, which the host checks when it is needed. None takes back the one that was sent."""


class Loaded(Spec):
    number: EventNumber


class OutcomeSeen(Spec):
    number: EventNumber


class Member(Spec):
    name: Text
    vehicle: Text
    tuned: bool
    ready: bool
    driving: bool
    ping: int | None = Field(ge=0, le=999_999)
    """In ms. None while they are away."""


class BoardLine(Spec):
    name: Text
    vehicle: Text
    figure: Figure
    assist: AssistLevel = "off"


class Lobby(Spec):
    event: Text
    kinds: tuple[Text, ...] = Field(max_length=8)
    """Of the vehicles that may be chosen. With none, the event has its own."""
    contact: bool
    tunes: bool
    members: tuple[Member, ...] = Field(max_length=MAX_FIELD)
    you: Index
    starts_in: int | None = Field(ge=0, le=999)
    """Seconds until a dedicated server starts without those who are not ready."""
    board: tuple[BoardLine, ...] | None = Field(max_length=MAX_BOARD)
    """Of the class that this guest has chosen. None where none is kept."""
    yours: Text = ""
    """The id of the vehicle that they would start in."""
    given: tuple[Text, ...] = Field((), max_length=MAX_GIVEN)
    """The ids of the vehicles that the event may put them in, so that they can send their looks."""


class EventCall(Spec):
    number: EventNumber
    header: Header
    you: Index
    ghost: LeaderGhost | None


def _checked(result: Result) -> Result:
    places = sorted(each.place for each in result.racers)
    if not 0 < len(places) <= MAX_FIELD or places != list(range(1, len(places) + 1)):
        raise ValueError("has no order")
    texts = [text for each in result.racers for text in (each.name, each.vehicle, each.vehicle_name)]
    if max(map(len, texts)) > 200:
        raise ValueError("has too long a name")
    return replace(result, racers=tuple(replace(each, name=printable(each.name)) for each in result.racers))


class EventOutcome(Spec):
    number: EventNumber
    ticks: int
    state_hash: Text
    result: Annotated[Result, AfterValidator(_checked)]
    standings: tuple[tuple[Text, Annotated[int, Field(ge=0, le=9999)]], ...] = Field(max_length=64)
    """Of a cup."""
    is_last: bool


FROM_GUESTS = (Hello, Join, Wish, Wear, Loaded, OutcomeSeen)
FROM_THE_HOST = (HostProof, Lobby, EventCall, EventOutcome)


def without_files(spec: dict[str, Any]) -> dict[str, Any]:
    sound = spec.get("sound")
    return spec | {"model": None, "sound": sound | {"loop": None} if isinstance(sound, dict) else sound}


def pack(message: Spec) -> bytes:
    return zlib.compress(json.dumps([type(message).__name__, message.model_dump(mode="json")]).encode())


def unpack(data: bytes, kinds: tuple[type[Spec], ...], origin: str) -> Spec:
    try:
        inflater = zlib.decompressobj()
        text = inflater.decompress(data, MAX_FROM_THE_HOST if kinds is FROM_THE_HOST else MAX_FROM_A_GUEST)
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
        if not all(abs(each) < _LARGEST for each in level if isinstance(each, int | float)):
            return False
    return not level and count <= 2 * MAX_VALUES
