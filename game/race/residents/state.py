"""What free roam remembers of its rivals, as plain data. It is saved, rewound, hashed and sent to guests."""

from dataclasses import dataclass, field
from typing import Literal

from game.race.ai.pilot import PilotState
from game.race.reasons import Reason
from game.race.road.progress import Progress
from game.race.tandem.card import Card
from game.race.tandem.faults import Steward
from game.race.tandem.judges import Judges
from game.track.network.paths import Leg

DuelKind = Literal["race", "tandem"]
Phase = Literal["rolling", "on", "between", "over"]
"""A tandem rolls up to each of its two runs."""


@dataclass(slots=True)
class Cruise:
    """Of a rival who is on the roads."""

    legs: tuple[Leg, ...]
    progress: Progress
    pilot: PilotState = field(default_factory=PilotState)
    waits_for: float = 0.0
    """Seconds for which they go slowly, for a player who has signalled from afar."""
    held_up_for: float = 0.0


@dataclass(slots=True)
class Duel:
    """A race or a tandem, on the way of the rival's `Cruise`."""

    kind: DuelKind
    rival: int
    number: int
    progress: Progress
    """The player's."""
    slowness: float
    """Of the slower car's class."""
    phase: Phase = "rolling"
    seconds: float = 0.0
    """Since the phase began."""
    counted: int = 0
    cards: list[Card] = field(default_factory=list)
    judges: Judges = field(default_factory=Judges)
    steward: Steward = field(default_factory=Steward)
    outcome: Reason | None = None
    margin: float = 0.0
    """By which it was decided: seconds of a race, or points of a tandem."""
    rammed: bool = False
    was_rammed: bool = False

    @property
    def player_leads(self) -> bool:
        """Of a tandem, in its second run."""
        return len(self.cards) - (self.phase in ("between", "over")) >= 1

    @property
    def is_decided(self) -> bool:
        return self.outcome not in (None, Reason.CALLED_OFF)

    @property
    def is_won(self) -> bool:
        return self.outcome == Reason.DUEL_WON

    def total_of(self, racer: int) -> int:
        return sum(card.points_of(racer) for card in self.cards)


@dataclass(slots=True)
class Company:
    cruises: dict[int, Cruise] = field(default_factory=dict)
    """By rival."""
    duels: dict[int, Duel] = field(default_factory=dict)
    """By player."""
    arrivals: int = 0
    duels_begun: int = 0
    next_arrival: float = 0.0
    """On the run's clock."""
