"""Marks one run of a tandem battle: a hundred points each for the lead and the chase."""

from dataclasses import dataclass, field

from game.physics.scalars import clamp
from game.race.tandem.judged_car import JudgedCar
from game.race.tandem.section import Section

LEAD = {"speed": 25, "angle": 25, "steadiness": 15, "transitions": 15, "zones": 20}
CHASE = {"nearness": 50, "match": 30, "timing": 20}
CLOSE, FAR = 6.5, 24.0
"""Metres between the cars' middles for all the points for nearness, and for none."""
_SWUNG, _FULL_ANGLE = 22.0, 32.0  # degrees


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
    lead_slip: float = 0.0
    lead_side: int = 0
    """Of the leader's latest slide."""
    swinging_for: float | None = None
    """Seconds since the leader's nose crossed over, until it has its angle."""
    unanswered_for: float | None = None
    """Seconds since the leader changed sides, until the chaser has followed."""
    nearness: float = 0.0
    """Now, 0..1."""

    def points(self, table: dict[str, int]) -> dict[str, int]:
        return {name: round(most * self.marks[name].value) for name, most in table.items()}

    def watch(self, section: Section, lead: JudgedCar, chase: JudgedCar, dt: float) -> None:
        gap = (lead.position - chase.position).length()
        self.nearness = clamp((FAR - gap) / (FAR - CLOSE), 0.0, 1.0)
        if 0 <= lead.metres <= section.length:
            # A twitch on a straight earns the leader nothing, and the chaser need not copy it.
            side = lead.side if section.turns_near(lead.metres, lead.side) else 0
            self._mark_the_lead(section, lead, side, dt)
            self._mark_the_chase(lead, side, chase, dt)
        self.lead_slip = lead.slip

    def _mark_the_lead(self, section: Section, lead: JudgedCar, side: int, dt: float) -> None:
        marks, bend = self.marks, section.bend_at(lead.metres)
        marks["speed"].add(2 * lead.speed / section.pace(lead.metres) - 1)
        if side and side != self.lead_side:
            self._close_the_transition()
            self.lead_side, self.swinging_for, self.unanswered_for = side, 0.0, 0.0
        if self.swinging_for is not None:
            self.swinging_for += dt
            if abs(lead.slip) >= _SWUNG or self.swinging_for > 1:
                marks["transitions"].add((1.0 - self.swinging_for) / 0.8)
                self.swinging_for = None
        if bend is not None:
            way, zone = section.bends[bend].side, section.bends[bend].zone
            marks["angle"].add(lead.slip * way / _FULL_ANGLE)
            if self.swinging_for is None:
                marks["steadiness"].add(1 - abs(lead.slip - self.lead_slip) / dt / 40 if side else 0.0)
            hit = clamp((5.5 - (zone - lead.position).xy.length()) / 4, 0.0, 1.0) if side else 0.0
            self.zones[bend] = max(self.zones.get(bend, 0.0), hit)
            marks["zones"] = Average(sum(self.zones.values()), len(self.zones))

    def _close_the_transition(self) -> None:
        """A transition that the next one interrupts earns nothing."""
        for name, waiting in (("transitions", self.swinging_for), ("timing", self.unanswered_for)):
            if waiting is not None:
                self.marks[name].add(0.0)

    def _mark_the_chase(self, lead: JudgedCar, side: int, chase: JudgedCar, dt: float) -> None:
        self.marks["nearness"].add(self.nearness)
        if side:
            self.marks["match"].add(1 - abs(lead.slip - chase.slip) / 35)
        if self.unanswered_for is not None:
            if chase.side == self.lead_side or self.unanswered_for > 1.4:
                self.marks["timing"].add((1.4 - self.unanswered_for) / 1.15)
                self.unanswered_for = None
            else:
                self.unanswered_for += dt
