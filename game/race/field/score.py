"""Drift points. They are paid by the metre of new road, so circling or going backwards earns nothing."""

from dataclasses import dataclass
from typing import NamedTuple

from game.race.reasons import Reason

MIN_ANGLE = 12.0
LINK_TIME = 2.5
MAX_MULTIPLIER = 5
WALL_RANGE = 3.5
CLIP_RANGE = 3.5
CLIP_POINTS = 150
_SHORTEST_LINK = 12.0  # metres
HARD_HIT = 2.5  # m/s
_SLOWEST = 6.0


class DriftSample(NamedTuple):
    """One car at one moment of a drift run."""

    distance: float
    slip: float
    speed: float
    drifting: bool
    off_road: bool
    wall_gap: float
    clip: int | None
    """The clipping point in range."""


class Verdict(NamedTuple):
    points: int
    """Banked if positive, lost if negative."""
    why: Reason


@dataclass(slots=True)
class Score:
    total: int = 0
    combo: float = 0.0
    multiplier: int = 1
    frontier: float = 0.0
    """The furthest that it has been along the course. Only road beyond this earns points."""
    link_left: float = 0.0
    side: int = 0
    stretch: float = 0.0
    """Metres of the present drift."""
    links: int = 0
    last_clip: int | None = None
    near_wall: bool = False

    def judge(self, moment: DriftSample, dt: float) -> Verdict | None:
        fresh = max(moment.distance - self.frontier, 0.0)
        self.frontier += fresh
        if self.combo and moment.off_road:
            return self.lose(Reason.LEFT_THE_ROAD)
        if self.combo and abs(moment.slip) > 90 and moment.speed > 2:
            return self.lose(Reason.SPUN)
        if self.combo and moment.speed < _SLOWEST:
            return self.bank(Reason.TOO_SLOW)
        if moment.drifting and abs(moment.slip) >= MIN_ANGLE and fresh and not moment.off_road:
            return self._earn(moment, fresh)
        self.near_wall = False
        if not moment.drifting:
            self.side = 0
        self.link_left = max(self.link_left - dt, 0.0)
        return self.bank(Reason.NO_LINK) if self.combo and not self.link_left else None

    def _earn(self, moment: DriftSample, metres: float) -> Verdict | None:
        side = 1 if moment.slip > 0 else -1
        if side != self.side:
            self.side, self.stretch = side, 0.0
        # A twitch is not a drift: a link counts once it has been held for a stretch.
        if self.stretch < _SHORTEST_LINK <= self.stretch + metres:
            self.links += 1
            self.multiplier = min(self.links, MAX_MULTIPLIER)
        self.stretch += metres
        nearness = max(1 - moment.wall_gap / WALL_RANGE, 0.0)
        self.near_wall, self.link_left = nearness > 0, LINK_TIME
        self.combo += metres * min(abs(moment.slip), 60) / 10 * moment.speed / 20 * (1 + 1.5 * nearness)
        if moment.clip is None or moment.clip == self.last_clip:
            return None
        self.last_clip = moment.clip
        self.combo += CLIP_POINTS
        return Verdict(0, Reason.CLIPPING_POINT)

    def hit(self, strength: float) -> Verdict | None:
        return self.lose(Reason.CRASHED) if strength > HARD_HIT else None

    def bank(self, why: Reason) -> Verdict | None:
        points = self._end()
        self.total += points
        return Verdict(points, why) if points else None

    def lose(self, why: Reason) -> Verdict | None:
        points = self._end()
        return Verdict(-points, why) if points else None

    def _end(self) -> int:
        points = round(self.combo * self.multiplier)
        self.combo, self.multiplier, self.links, self.side, self.near_wall = 0.0, 1, 0, 0, False
        return points
