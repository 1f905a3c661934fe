"""What one run of a tandem earned."""

from typing import NamedTuple

from game.race.tandem.faults import Fault

FULL_MARKS = 100


class Card(NamedTuple):
    """The judges' marks for one run."""

    leader: int
    lead: dict[str, int]
    chase: dict[str, int]
    fault: Fault | None

    def points_of(self, racer: int) -> int:
        """A fault gives the run to the other, in full."""
        leads = racer == self.leader
        if self.fault:
            return 0 if self.fault.by_leader == leads else FULL_MARKS
        return sum((self.lead if leads else self.chase).values())

    def marks_of(self, racer: int) -> dict[str, int]:
        return {} if self.fault else self.lead if racer == self.leader else self.chase
