"""What one run has changed, for the results to count up and to unveil."""

from typing import NamedTuple

from game.config.prizes import Prize
from game.profile.medals import Medal
from game.profile.tour.belongings import Belongings
from game.profile.tour.cups import Cup, TourEvent
from game.profile.tour.progress import PLAYER, Tour


class Position(NamedTuple):
    """Where the player stands, as seen from one event."""

    standings: list[tuple[str, int]]
    medal: Medal
    goal: bool
    trophy: int | None
    """The best place on the cup's podium."""
    prizes: frozenset[Prize]
    open_cups: tuple[Cup, ...]

    @classmethod
    def of(cls, tour: Tour, event: TourEvent) -> "Position":
        best, cup = tour.best(event), event.cup
        return cls(
            tour.standings(cup),
            best.medal if best else "none",
            bool(best and best.goal),
            tour.best_place(cup) if tour.is_passed(cup) else None,
            frozenset(Belongings(tour).won),
            (*filter(tour.is_open, tour.cups), *tour.season()),
        )

    @property
    def points(self) -> int:
        return dict(self.standings)[PLAYER]

    @property
    def place(self) -> int:
        """In the cup, so far."""
        return [name for name, _ in self.standings].index(PLAYER) + 1


class Gains(NamedTuple):
    before: Position
    after: Position

    @property
    def points(self) -> int:
        return self.after.points - self.before.points

    @property
    def medal(self) -> Medal | None:
        """If it is better than any before in this event."""
        return self.after.medal if self.after.medal != self.before.medal else None

    @property
    def goal(self) -> bool:
        """Whether it was met for the first time."""
        return self.after.goal and not self.before.goal

    @property
    def trophy(self) -> int | None:
        """A place on the cup's podium that is new, or better."""
        return self.after.trophy if self.after.trophy != self.before.trophy else None

    @property
    def prizes(self) -> list[Prize]:
        """Any vehicle comes last."""
        return sorted(self.after.prizes - self.before.prizes, key=lambda each: (each.kind == "vehicle", each))

    @property
    def cups(self) -> list[Cup]:
        """Those that have opened."""
        were_open = {cup.id for cup in self.before.open_cups}
        return [cup for cup in self.after.open_cups if cup.id not in were_open]
