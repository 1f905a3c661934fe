"""Who is where on the road, in order, so that a pilot need not look at the whole field."""

from bisect import bisect_left, bisect_right
from typing import NamedTuple

from game.race.field.roster import Roster
from game.race.road.course import Course

Size = tuple[float, float, float]
_OFF_THE_ROAD = 2.0


class Neighbour(NamedTuple):
    lead: float
    """Metres ahead; negative behind."""
    offset: float
    speed: float
    size: Size


class Traffic:
    def __init__(self, roster: Roster, course: Course) -> None:
        self.roster, self.course = roster, course
        self._alongs: list[float] = []
        self._rows: list[tuple[float, int, float, float, Size]] = []

    def survey(self) -> None:
        """Call it whenever the rules have measured the racers."""
        rows = []
        for index, racer in enumerate(self.roster.racers):
            if (
                self.roster.present[racer.body]
                and racer.progress
                and racer.progress.position.astray <= _OFF_THE_ROAD
            ):
                (_, along, offset, _), body = racer.progress.position, self.roster.bodies[racer.body]
                rows.append((along, index, offset, body.body.get_linear_velocity().length(), body.spec.size))
        rows.sort()
        self._rows, self._alongs = rows, [row[0] for row in rows]

    def around(self, racer: int, along: float, behind: float, ahead: float) -> list[Neighbour]:
        """Each other racer within these metres, the hindmost first."""
        alongs, length, found = self._alongs, self.course.length, []
        ahead = min(ahead, length / 2)
        near_the_line = self.course.closed and not behind < along < length - ahead
        for here in (along + length, along, along - length) if near_the_line else (along,):
            rows = self._rows[bisect_right(alongs, here - behind) : bisect_left(alongs, here + ahead)]
            for at, index, offset, speed, size in rows:
                if index != racer:
                    found.append(Neighbour(at - here, offset, speed, size))
        return found
