"""Marks one run of a tandem battle: a hundred points each for the lead and the chase, and the faults."""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

from panda3d.core import LPoint3

from game.physics.scalars import clamp
from game.race.reasons import Reason
from game.race.tandem.section import Section

LEAD = {"speed": 25, "angle": 25, "steadiness": 15, "transitions": 15, "zones": 20}
CHASE = {"nearness": 50, "match": 30, "timing": 20}
CLOSE, FAR = 6.5, 24.0
"""Metres between the cars' middles for all the points for nearness, and for none."""
TOO_FAST = 1.12
"""Times the section's pace."""
_SLIDING, _SWUNG, _FULL_ANGLE, _SPUN = 10.0, 22.0, 32.0, 90.0  # degrees
_LONGEST_STRAIGHTENING = 1.3  # s in one bend
_RAMMING = 3.0  # m/s
_FURTHEST_FLED = 10.0
"""Metres that the leader may gain on the pace while the chaser is out of reach."""
_SLOW_LEAD, _CRAWLING = 0.68, 0.35  # times the pace
_BRAKE_TEST = 0.42
"""The share of the pace that a leader may fall back by."""
_BLAME_TIME = 1.5  # s for which a slow leader is to blame for what the chaser does
_CAR_LENGTH = 4.0


class JudgedCar(NamedTuple):
    """One car, as the judges see it."""

    metres: float
    """Into the section."""
    position: LPoint3
    speed: float
    slip: float
    off_road: bool

    @property
    def side(self) -> int:
        return 0 if abs(self.slip) < _SLIDING else 1 if self.slip > 0 else -1


class Fault(NamedTuple):
    by_leader: bool
    why: Reason


@dataclass(slots=True)
class Average:
    total: float = 0.0
    count: int = 0

    def add(self, share: float) -> None:
        self.total, self.count = self.total + clamp(share, 0.0, 1.0), self.count + 1

    @property
    def value(self) -> float:
        return self.total / self.count if self.count else 0.0


@dataclass(slots=True)
class Judges:
    marks: dict[str, Average] = field(default_factory=lambda: {name: Average() for name in LEAD | CHASE})
    zones: dict[int, float] = field(default_factory=dict)
    """By bend, how well its zone was hit."""
    straight_for: list[float] = field(default_factory=lambda: [0.0, 0.0])
    """The leader's and the chaser's."""
    lead_slip: float = 0.0
    lead_side: int = 0
    """Of the leader's latest slide."""
    swinging_for: float | None = None
    """Seconds since the leader's nose crossed over, until it has its angle."""
    unanswered_for: float | None = None
    """Seconds since the leader changed sides, until the chaser has followed."""
    slow_ago: float = math.inf
    crawling_for: float = 0.0
    top_speed: float = 0.0
    best_pace: float = 0.0
    metres_fled: float = 0.0
    nearness: float = 0.0
    """Now, 0..1."""

    def points(self, table: dict[str, int]) -> dict[str, int]:
        return {name: round(most * self.marks[name].value) for name, most in table.items()}

    def watch(self, section: Section, lead: JudgedCar, chase: JudgedCar, dt: float) -> Fault | None:
        gap = (lead.position - chase.position).length()
        self.nearness = clamp((FAR - gap) / (FAR - CLOSE), 0.0, 1.0)
        self.slow_ago += dt
        if 0 <= lead.metres <= section.length:
            self._mark_the_lead(section, lead, dt)
            self._mark_the_chase(lead, chase, dt)
        self.lead_slip = lead.slip
        for index, car in enumerate((lead, chase)):
            if why := self._own_fault(section, car, index, dt):
                return self._blamed(why) if index else Fault(True, why)
        if chase.metres > lead.metres + _CAR_LENGTH:
            return self._blamed(Reason.OVERTOOK)
        return self._unchaseable(section, lead, dt)

    def contact(self, strength: float) -> Fault | None:
        """A nudge is allowed."""
        return self._blamed(Reason.RAMMED) if strength > _RAMMING else None

    def _blamed(self, why: Reason) -> Fault:
        """What the chaser does just after the leader has slowed without need is the leader's fault."""
        return Fault(True, Reason.BRAKE_TEST) if self.slow_ago < _BLAME_TIME else Fault(False, why)

    def _mark_the_lead(self, section: Section, lead: JudgedCar, dt: float) -> None:
        marks, bend = self.marks, section.bend_at(lead.metres)
        marks["speed"].add(2 * lead.speed / section.pace(lead.metres) - 1)
        if lead.side and lead.side != self.lead_side:
            self._close_the_transition()
            self.lead_side, self.swinging_for, self.unanswered_for = lead.side, 0.0, 0.0
        if self.swinging_for is not None:
            self.swinging_for += dt
            if abs(lead.slip) >= _SWUNG or self.swinging_for > 1:
                marks["transitions"].add((1.0 - self.swinging_for) / 0.8)
                self.swinging_for = None
        if bend is not None:
            side, zone = section.bends[bend].side, section.bends[bend].zone
            marks["angle"].add(lead.slip * side / _FULL_ANGLE)
            if self.swinging_for is None:
                marks["steadiness"].add(1 - abs(lead.slip - self.lead_slip) / dt / 40 if lead.side else 0.0)
            hit = clamp((5.5 - (zone - lead.position).xy.length()) / 4, 0.0, 1.0) if lead.side else 0.0
            self.zones[bend] = max(self.zones.get(bend, 0.0), hit)
            marks["zones"] = Average(sum(self.zones.values()), len(self.zones))

    def _close_the_transition(self) -> None:
        """A transition that the next one interrupts earns nothing."""
        for name, waiting in (("transitions", self.swinging_for), ("timing", self.unanswered_for)):
            if waiting is not None:
                self.marks[name].add(0.0)

    def _mark_the_chase(self, lead: JudgedCar, chase: JudgedCar, dt: float) -> None:
        self.marks["nearness"].add(self.nearness)
        if lead.side:
            self.marks["match"].add(1 - abs(lead.slip - chase.slip) / 35)
        if self.unanswered_for is not None:
            if chase.side == self.lead_side or self.unanswered_for > 1.4:
                self.marks["timing"].add((1.4 - self.unanswered_for) / 1.15)
                self.unanswered_for = None
            else:
                self.unanswered_for += dt

    def _own_fault(self, section: Section, car: JudgedCar, index: int, dt: float) -> Reason | None:
        if abs(car.slip) > _SPUN and car.speed > 3:
            return Reason.SPUN
        if car.off_road:
            return Reason.LEFT_THE_ROAD
        in_a_bend = section.bend_at(car.metres) is not None
        straight = self.straight_for[index] + (0.0 if car.side else dt)
        self.straight_for[index] = straight if in_a_bend else 0.0
        return Reason.STRAIGHTENED if self.straight_for[index] > _LONGEST_STRAIGHTENING else None

    def _unchaseable(self, section: Section, lead: JudgedCar, dt: float) -> Fault | None:
        self.top_speed = max(self.top_speed, lead.speed)
        pace = section.pace(lead.metres)
        # On the run-up it need only keep the speed that it has reached.
        if lead.speed < _SLOW_LEAD * (pace if lead.metres >= 0 else min(pace, self.top_speed)):
            self.slow_ago = 0.0
        if lead.metres >= 0:
            self.best_pace = max(self.best_pace, min(lead.speed / pace, 1.0))
            if lead.speed / pace < self.best_pace - _BRAKE_TEST:
                return Fault(True, Reason.BRAKE_TEST)
        self.crawling_for = self.crawling_for + dt if lead.speed < _CRAWLING * pace else 0.0
        if self.crawling_for > (1 if lead.metres >= 0 else 8):
            return Fault(True, Reason.TOO_SLOW_TO_CHASE)
        if self.nearness < 0.5:
            self.metres_fled = max(self.metres_fled + (lead.speed - TOO_FAST * pace) * dt, 0.0)
        return Fault(True, Reason.RAN_AWAY) if self.metres_fled > _FURTHEST_FLED else None
