"""The header of a replay: how its run began, and what its numbers mean."""

import platform
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal

from panda3d.core import PandaSystem
from pydantic import AfterValidator, Field

from game import HANDLING, VERSION
from game.config.bindings import AssistLevel
from game.config.looks.colours import PaintChoice
from game.config.looks.look import Look
from game.config.spec import Coordinate, Spec
from game.config.tracks.weather import Time, Weather
from game.files.errors import quoted
from game.physics.controls import CALL, LAST_REQUEST
from game.race.cast import Manner
from game.race.clock import TICKS_PER_SECOND
from game.race.entrants import Level
from game.race.modes import MODES
from game.race.readouts import Marker
from game.race.setup import MAX_LAPS, MAX_OPPONENTS, MAX_RIVAL_INTERVAL
from game.replay.columns import CODES, COLUMNS
from game.track.day import MAX_CLOCK

FORMAT = 3
MAX_TICKS = 2 * 3600 * TICKS_PER_SECOND
MAX_TUNES = 2000
MAX_BODIES, MAX_GARAGE, MAX_CALLS = 96, LAST_REQUEST - CALL + 1, 500
_ROOM_FOR_PICTURES = 2**20  # letters: enough for eight looks that are full of them
_PLATFORM = f"{platform.system()} {platform.machine()}"
BUILD = f"Sidestep {VERSION}, Panda3D {PandaSystem.get_version_string()}, {_PLATFORM}"


def _known_mode(mode: str) -> str:
    if mode not in MODES:
        raise ValueError(f"this Sidestep has no mode {quoted(mode)}. Update the game.")
    return mode


Tick = Annotated[int, Field(ge=0, le=MAX_TICKS)]
Text = Annotated[str, Field(max_length=200)]
Index = Annotated[int, Field(ge=0)]
Standpoint = tuple[Coordinate, Coordinate, Coordinate, Annotated[float, Field(ge=-720, le=720)]]
"""A place and a heading."""
FewMarkers = Annotated[tuple[Marker, ...], Field(max_length=8)]
Names = dict[Text, Annotated[tuple[Text, ...], Field(min_length=1, max_length=200)]]


def listed_looks(looks: Sequence[Look], called: Mapping[tuple[int, int], Look] = {}) -> dict[str, Any]:
    """A header's keys for them. Where there is no more room, a look goes without its pictures."""
    distinct, kept, room = list(dict.fromkeys([*looks, *called.values()])), [], _ROOM_FOR_PICTURES
    for look in distinct:
        room -= sum(len(layer.picture) for layer in look.layers)
        kept.append(look if room >= 0 else look.without_pictures())
    called_looks = [(*key, distinct.index(look)) for key, look in called.items()]
    return {"looks": kept, "worn": [distinct.index(look) for look in looks], "called_looks": called_looks}


class EntrantEntry(Spec):
    name: Text = "Player"
    paint: PaintChoice = "stock"
    driver: Literal["player", "bot", Level] = "player"
    manner: Manner = "plain"
    assist: AssistLevel = "off"
    """Their recorded controls already have its help in them."""


class Header(Spec):
    version: int = FORMAT
    build: Text = BUILD
    handling: int = HANDLING
    """With another, its controls no longer lead to its poses."""
    track: Text
    track_file: dict[str, Any]
    reverse: bool
    time: Time | None = None
    weather: Weather | None = None
    """Like the time, unset where it is the track file's own."""
    mode: Annotated[Text, AfterValidator(_known_mode)]
    laps: int = Field(ge=1, le=MAX_LAPS)
    opponents: int = Field(ge=0, le=MAX_OPPONENTS)
    """Rivals that were picked by the seed. They come after the entrants."""
    seed: int
    level: Level
    speed: float = Field(ge=-250, le=250)
    height: float = Field(ge=0, le=1000)
    route: Text | None
    vehicles: list[tuple[Text, dict[str, Any]]] = Field(min_length=1, max_length=MAX_BODIES)
    """Each body's id and whole spec. The first ones are the entrants'."""
    tunes: list[tuple[Tick, int, dict[str, Any]]] = Field(default_factory=list, max_length=MAX_TUNES)
    """The tick, the body, and the sections of its spec that changed."""
    rewinds: list[tuple[Tick, Tick]] = Field(default_factory=list)
    """From which tick to which. What was taken back is not kept."""
    ticks: Tick
    state_hash: Text
    finish: tuple[Annotated[float, Field(gt=0, le=1e6)], Annotated[int, Field(ge=0, le=10**9)]] | None = None
    """The first player's time and score, if they finished. It is only what the file claims."""
    entrants: list[EntrantEntry] = Field([EntrantEntry()], min_length=1, max_length=MAX_BODIES)
    looks: list[Look] = Field(default_factory=list, max_length=MAX_BODIES + MAX_GARAGE)
    worn: list[Index] = Field(default_factory=list)
    """For each body, its place in `looks`."""
    rival_interval: int = Field(1, ge=1, le=MAX_RIVAL_INTERVAL)
    contact: bool = True
    day_start: float = Field(0.0, ge=0, le=MAX_CLOCK)
    all_tunes: bool = True
    """False if there were too many to list. It then plays whole, but cannot be simulated again."""
    recorded_by: int | None = Field(default=None, ge=0, lt=MAX_BODIES)
    """The guest of a network game who recorded it. It then has poses only, and no controls."""
    markers: list[tuple[int, FewMarkers]] = Field(default_factory=list, max_length=1000)
    """What the mode showed in the world, such as a flag, from each sample at which that changed."""
    garage: list[tuple[Text, dict[str, Any]]] = Field(default_factory=list, max_length=MAX_GARAGE)
    """What the players could call."""
    calls: list[tuple[int, list[Index]]] = Field(default_factory=list, max_length=MAX_CALLS + 1)
    """From each sample at which it changed: for each body 0, or which of the garage it is, from 1."""
    called_looks: list[tuple[Index, Index, Index]] = Field(default_factory=list, max_length=2 * MAX_CALLS)
    """A body, which of the garage it is, and its place in `looks` then."""
    resumed: list[Standpoint] = Field(default_factory=list, max_length=2)
    """Where the owner's vehicle began, and where they did if they were on foot."""
    first_tick: int = Field(0, ge=0, le=100 * MAX_TICKS)
    """Above 0 it is the end of a long roam, and has poses only."""
    columns: Names = COLUMNS
    codes: Names = CODES

    @property
    def body_looks(self) -> list[Look]:
        return [self.looks[place] for place in self.worn]

    @property
    def players(self) -> list[int]:
        return [index for index, entrant in enumerate(self.entrants) if entrant.driver == "player"]

    @property
    def owner(self) -> int:
        """The first player."""
        return min(self.players)

    @property
    def recorded_drivers(self) -> int:
        """How many have their controls in the file: the players, and after them the bots."""
        return sum(entrant.driver in ("player", "bot") for entrant in self.entrants)
