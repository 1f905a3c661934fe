"""How a run stands, as plain values. Records and medals take this, and screens only show it."""

from dataclasses import dataclass

from game.config.bindings import AssistLevel
from game.race.readouts import Figure, Message


@dataclass(frozen=True)
class Standing:
    name: str
    is_player: bool
    vehicle: str
    """The id of the one that they started in."""
    vehicle_name: str
    place: int
    finished: bool
    time: float | None
    """Seconds from the start signal to the finish."""
    lap_times: tuple[float, ...]
    splits: tuple[float, ...]
    score: int
    resets: int
    tuned: bool = False
    """Over a network, whether their vehicle was not a stock one."""
    columns: tuple[Figure, ...] = ()
    """Their line in the table of results. The last is the figure that counts."""
    assist: AssistLevel = "off"
    """The most that they had on, at any moment."""


@dataclass(frozen=True)
class CardRow:
    label: Message
    points: tuple[int | None, ...]
    """Each entrant's; None for one who was not marked on this."""


@dataclass(frozen=True)
class ResultCard:
    """How judges came to a result. It takes the place of the table, and its last row is the total."""

    rows: tuple[CardRow, ...]
    verdict: Message


@dataclass(frozen=True)
class Result:
    track: str
    mode: str
    racers: tuple[Standing, ...]
    """In the order of the entrants."""
    card: ResultCard | None = None

    @property
    def by_place(self) -> list[Standing]:
        return sorted(self.racers, key=lambda standing: standing.place)
