"""Drift points. They are paid for angle that is held through corners, by the metre of new road."""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

from game.race.reasons import Reason
from game.race.road.course import Course
from game.race.road.progress import OFF_ROAD, Progress

MIN_ANGLE = 12.0
BANK_TIME = 2.0
"""Seconds without a drift, after which the combo is safe."""
MAX_MULTIPLIER = 5
WALL_RANGE = 3.5
CLIP_RANGE = 3.5
CLIP_POINTS = 150
LANDING_POINTS = 300
LEAST_BEND = 8.0
"""A drift is a twitch unless the road turns its way by so many degrees."""
WIGGLE = 3
"""So many twitches lose the combo."""
HARD_HIT = 2.5  # m/s
_TWITCH_TIME, _HELD_TIME = 0.2, 0.6  # s: a drift begins to pay, and pays in full
_LINKING_BEND, _MISSED_BEND = 18.0, 80.0  # degrees by which the road has turned
_BETWEEN_CORNERS = 0.25  # the share that a drift earns when it is held on from a corner
_SLOWEST = 6.0


class DriftSample(NamedTuple):
    """One car at one moment of a drift run."""

    distance: float
    slip: float
    speed: float
    drifting: bool
    off_road: bool
    curvature: float
    """Of the road, positive to the left."""
    corner: int | None
    """The corner that it is in or near, if that turns the way that the car slides."""
    wall_gap: float = math.inf
    clip: int | None = None
    """The clipping point in range."""

    @classmethod
    def at(
        cls, progress: Progress, course: Course, slip: float, speed: float, drifting: bool
    ) -> "DriftSample":
        sample, off_road = progress.position.sample, progress.position.astray > OFF_ROAD
        corner = course.corners[1 if slip > 0 else -1][sample]
        return cls(progress.distance, slip, speed, drifting, off_road, course.curvatures[sample], corner)


class Verdict(NamedTuple):
    points: int
    """Banked if positive, lost if negative."""
    why: Reason


@dataclass(slots=True)
class Slide:
    """The present drift, until the car grips again or swings to the other side."""

    side: int = 0
    held: float = 0.0
    """Seconds."""
    bend: float = 0.0
    """Degrees that the road has turned its way."""
    corner: int | None = None
    corner_bend: float = 0.0
    """The same within `corner`."""


@dataclass(slots=True)
class Score:
    total: int = 0
    combo: float = 0.0
    frontier: float = 0.0
    """The furthest that it has been along the course. Only road beyond this earns points."""
    bank_in: float = 0.0
    slide: Slide = field(default_factory=Slide)
    links: int = 0
    """Corners drifted in a row."""
    linked: tuple[int, int] | None = None
    """The side and the number of the last of them."""
    twitches: int = 0
    """Drifts that took no corner. Each link forgives one."""
    gripped: float = 0.0
    """Degrees that the road has turned since the last points."""
    last_clip: int | None = None
    near_wall: bool = False

    @property
    def multiplier(self) -> int:
        return min(max(self.links, 1), MAX_MULTIPLIER)

    @property
    def is_wiggling(self) -> bool:
        """Whether one more twitch would lose the combo."""
        return self.twitches >= WIGGLE - 1

    def judge(self, moment: DriftSample, dt: float) -> Verdict | None:
        fresh = max(moment.distance - self.frontier, 0.0)
        self.frontier += fresh
        self.near_wall = False
        if moment.off_road:
            return self.lose(Reason.LEFT_THE_ROAD)
        if abs(moment.slip) > 90 and moment.speed > 2:
            return self.lose(Reason.SPUN)
        if moment.speed < _SLOWEST:
            return self.bank(Reason.TOO_SLOW)
        side = int(math.copysign(1, moment.slip)) if moment.drifting and abs(moment.slip) >= MIN_ANGLE else 0
        # An angle that only dips, as when the keys are tapped, is still the same drift.
        if (side != self.slide.side and (side or not moment.drifting)) and (verdict := self._begin(side)):
            return verdict
        bend = math.degrees(moment.curvature * fresh)
        if side and fresh:
            self._hold(moment.corner, bend * side, dt)
            if share := self._share(moment):
                return self._earn(moment, fresh * share)
        return self._wait(abs(bend), 0.0 if self.slide.side else dt)

    def _begin(self, side: int) -> Verdict | None:
        """Ends the present drift. A twitch or two may be a correction, but more are a wiggle."""
        ended, self.slide = self.slide, Slide(side)
        if not ended.side or ended.bend >= LEAST_BEND:
            return None
        self.twitches = min(self.twitches + 1, WIGGLE)
        return self.lose(Reason.WIGGLED) if self.twitches == WIGGLE else None

    def _hold(self, corner: int | None, bend: float, dt: float) -> None:
        slide = self.slide
        slide.held += dt
        slide.bend += max(bend, 0.0)
        if corner is None:
            return
        if corner != slide.corner:
            slide.corner, slide.corner_bend = corner, 0.0
        slide.corner_bend += max(bend, 0.0)
        is_held = slide.corner_bend >= _LINKING_BEND and slide.held >= _HELD_TIME
        if is_held and self.linked != (slide.side, corner):
            self.links, self.linked = self.links + 1, (slide.side, corner)
            self.twitches = max(self.twitches - 1, 0)

    def _share(self, moment: DriftSample) -> float:
        """Of the full rate, by how long the drift has been held and where it is."""
        held = min(max(self.slide.held - _TWITCH_TIME, 0.0) / (_HELD_TIME - _TWITCH_TIME), 1.0)
        if moment.corner is not None:
            return held
        return held * _BETWEEN_CORNERS if self.slide.bend >= _LINKING_BEND else 0.0

    def _earn(self, moment: DriftSample, metres: float) -> Verdict | None:
        nearness = max(1 - moment.wall_gap / WALL_RANGE, 0.0)
        self.near_wall, self.bank_in, self.gripped = nearness > 0, BANK_TIME, 0.0
        self.combo += metres * min(abs(moment.slip), 60) / 10 * moment.speed / 20 * (1 + 1.5 * nearness)
        if moment.clip is None or moment.clip == self.last_clip:
            return None
        self.last_clip = moment.clip
        self.combo += CLIP_POINTS
        return Verdict(0, Reason.CLIPPING_POINT)

    def _wait(self, bend: float, dt: float) -> Verdict | None:
        """The multiplier lasts down a straight of any length, but not through a corner in grip."""
        self.gripped += bend
        if self.gripped > _MISSED_BEND:
            return self.bank(Reason.NO_LINK)
        self.bank_in = max(self.bank_in - dt, 0.0)
        if self.bank_in or not (points := self._take_combo()):
            return None
        self.total += points
        return Verdict(points, Reason.BANKED)

    def land(self) -> Verdict:
        """A big jump, landed well."""
        self.combo, self.bank_in = self.combo + LANDING_POINTS, BANK_TIME
        return Verdict(0, Reason.LANDED)

    def hit(self, strength: float) -> Verdict | None:
        return self.lose(Reason.CRASHED) if strength > HARD_HIT else None

    def bank(self, why: Reason) -> Verdict | None:
        """Keeps the combo, and ends the multiplier."""
        verdict = self._end(why)
        self.total += verdict.points if verdict else 0
        return verdict

    def lose(self, why: Reason) -> Verdict | None:
        verdict = self._end(why)
        return verdict and Verdict(-verdict.points, why)

    def _end(self, why: Reason) -> Verdict | None:
        points, had_multiplier = self._take_combo(), self.multiplier > 1
        self.links, self.gripped = 0, 0.0
        return Verdict(points, why) if points or had_multiplier else None

    def _take_combo(self) -> int:
        points, self.combo, self.near_wall = round(self.combo * self.multiplier), 0.0, False
        return points
