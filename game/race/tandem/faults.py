"""The faults of a tandem run, and whose they are. Nobody may gain by making the other commit one."""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

from game.race.field.score import LEAST_BEND
from game.race.reasons import Reason
from game.race.tandem.judged_car import SPUN, JudgedCar
from game.race.tandem.section import Section

TOO_FAST = 1.12
"""Times the section's pace."""
FAR_BEHIND = 60.0  # m
_LONGEST_STRAIGHTENING = 1.3  # s in one bend
_WIGGLE = 4  # twitches in a run
_RAMMING = 3.0  # m/s
_LONGEST_LEANING = 4.0  # s in a run for which the chaser has just touched the leader: about three nudges
_CAR_LENGTH, _OUT_OF_REACH = 4.0, 15.0  # m
_FURTHEST_FLED = 10.0
"""Metres that the leader may gain on the pace while the chaser is out of reach."""
_FURTHEST_BACK = 3.0  # m
_ROLLING = 3.0  # m/s
_START_TIME, _LONGEST_STOP, _LONGEST_CRAWL = 4.0, 1.5, 1.0  # s
_REACTION, _LAUNCH = 0.7, 3.0
"""The gentlest start that is expected of a leader: after so many seconds, at so many m/s²."""
_SLOW_LEAD, _CRAWLING = 0.68, 0.35  # times the pace
_BRAKE_TEST, _SUDDEN = 0.42, 0.2
"""The shares of the pace that a leader may fall back by: in all, and at once."""
_EASING_OFF = 0.12  # of the pace in a second, which is not sudden
_BLAME_TIME = 1.5  # s for which slowing down, or a touch, is the cause of the other's fault


class Fault(NamedTuple):
    by_leader: bool
    why: Reason


@dataclass(slots=True)
class Conduct:
    """What one driver has done toward a fault."""

    has_rolled: bool = False
    still_for: float = 0.0
    straight_for: float = 0.0
    metres_back: float = 0.0
    side: int = 0
    """Of its latest slide, and `bend` the degrees that the road has turned that way during it."""
    bend: float = 0.0
    twitches: int = 0
    twitched_ago: float = math.inf

    @property
    def longest_stop(self) -> float:
        return _LONGEST_STOP if self.has_rolled else _START_TIME


@dataclass(slots=True)
class Steward:
    lead: Conduct = field(default_factory=Conduct)
    chase: Conduct = field(default_factory=Conduct)
    seconds: float = 0.0
    slow_ago: float = math.inf
    """Seconds since the leader was slow without need."""
    touched_ago: float = math.inf
    """Seconds since the chaser touched a leader who was up to speed."""
    leaning_for: float = 0.0
    crawling_for: float = 0.0
    top_speed: float = 0.0
    best_pace: float = 0.0
    recent_pace: float = 0.0
    metres_fled: float = 0.0
    metres_behind: float = 0.0

    @property
    def run_counts(self) -> bool:
        return self.lead.has_rolled and self.chase.has_rolled

    def watch(self, section: Section, lead: JudgedCar, chase: JudgedCar, dt: float) -> Fault | None:
        self.seconds += dt
        self.slow_ago += dt
        self.touched_ago += dt
        self.metres_behind = lead.metres - chase.metres
        if why := _not_rolling(self.lead, lead, dt) or self._too_slow(section, lead, dt):
            # A touch is no excuse for one who is on the brake.
            return Fault(True, why) if lead.braking else self._of_the_leader(why)
        if why := _lost_control(self.lead, section, lead, dt):
            return self._of_the_leader(why)
        if self.metres_behind > _OUT_OF_REACH:
            fleeing = lead.speed - TOO_FAST * section.pace(lead.metres)
            self.metres_fled = max(self.metres_fled + fleeing * dt, 0.0)
        if self.metres_fled > _FURTHEST_FLED:
            return Fault(True, Reason.RAN_AWAY)
        return self._watch_the_chaser(section, chase, dt)

    def _watch_the_chaser(self, section: Section, chase: JudgedCar, dt: float) -> Fault | None:
        if not self.lead.has_rolled or (not self.slow_ago and self.metres_behind < 2 * _OUT_OF_REACH):
            # Waiting behind a slow leader is no stop.
            self.chase.still_for = 0.0
        if why := _not_rolling(self.chase, chase, dt):
            return Fault(False, why)
        if self.metres_behind > FAR_BEHIND:
            return Fault(False, Reason.FELL_BEHIND if self.run_counts else Reason.DID_NOT_START)
        self.leaning_for += dt * (self.touched_ago < _BLAME_TIME)
        if self.leaning_for > _LONGEST_LEANING:
            return Fault(False, Reason.RAMMED)
        if self.metres_behind < -_CAR_LENGTH:
            return self._of_the_chaser(Reason.OVERTOOK)
        why = _lost_control(self.chase, section, chase, dt)
        return self._of_the_chaser(why) if why else None

    def contact(self, strength: float) -> Fault | None:
        """A nudge is allowed, unless it throws the leader into a fault."""
        if self.slow_ago >= _BLAME_TIME:
            self.touched_ago = 0.0
        return self._of_the_chaser(Reason.RAMMED) if strength > _RAMMING else None

    def _of_the_leader(self, why: Reason) -> Fault:
        return Fault(False, Reason.PUSHED) if self.touched_ago < _BLAME_TIME else Fault(True, why)

    def _of_the_chaser(self, why: Reason) -> Fault:
        if self.slow_ago >= _BLAME_TIME:
            return Fault(False, why)
        return Fault(True, Reason.BRAKE_TEST if self.lead.has_rolled else Reason.DID_NOT_START)

    def _too_slow(self, section: Section, lead: JudgedCar, dt: float) -> Reason | None:
        pace, launch = section.pace(lead.metres), _LAUNCH * (self.seconds - _REACTION)
        self.top_speed = max(self.top_speed, lead.speed)
        # On the run-up it need only get going, and keep the speed that it has reached.
        due = pace if lead.metres >= 0 else min(pace, max(self.top_speed, launch))
        share = min(lead.speed / pace, 1.0)
        self.recent_pace = max(self.recent_pace - _EASING_OFF * dt, share)
        is_slow = max(lead.speed, 0.0) < _SLOW_LEAD * due or share < self.recent_pace - _SUDDEN
        if is_slow and self.seconds > _REACTION and (lead.braking or self.touched_ago >= _BLAME_TIME):
            self.slow_ago = 0.0
        if lead.metres >= 0:
            self.best_pace = max(self.best_pace, share)
        if share < self.best_pace - _BRAKE_TEST:
            return Reason.BRAKE_TEST
        is_crawling = self.lead.has_rolled and lead.speed < _CRAWLING * due
        self.crawling_for = self.crawling_for + dt if is_crawling else 0.0
        return Reason.TOO_SLOW_TO_CHASE if self.crawling_for > _LONGEST_CRAWL else None

    def warning(self, to_leader: bool) -> str | None:
        """The code of what that driver should do to avoid a fault."""
        own = self.lead if to_leader else self.chase
        if own.metres_back > _FURTHEST_BACK / 10 and own.still_for:
            return "drive forward"
        if own.still_for > own.longest_stop / 3:
            return "get going"
        if own.twitches >= _WIGGLE - 2 and own.twitched_ago < 1.5:
            return "hold the drift"
        if own.straight_for > 0.4:
            return "drift now"
        if not to_leader and self.touched_ago < _BLAME_TIME:
            return "back off"
        if not to_leader:
            return "catch up" if self.metres_behind > 0.6 * FAR_BEHIND else None
        if self.metres_fled > 1:
            return "wait for the chaser"
        return "speed up" if own.has_rolled and not self.slow_ago else None


def _not_rolling(conduct: Conduct, car: JudgedCar, dt: float) -> Reason | None:
    rolling = car.speed >= _ROLLING
    conduct.has_rolled |= rolling
    conduct.still_for = 0.0 if rolling else conduct.still_for + dt
    conduct.metres_back += max(-car.speed, 0.0) * dt
    if conduct.metres_back > _FURTHEST_BACK:
        return Reason.REVERSED
    if conduct.still_for > conduct.longest_stop:
        return Reason.STOPPED if conduct.has_rolled else Reason.DID_NOT_START
    return None


def _lost_control(conduct: Conduct, section: Section, car: JudgedCar, dt: float) -> Reason | None:
    if abs(car.slip) > SPUN and car.speed > _ROLLING:
        return Reason.SPUN
    if car.off_road:
        return Reason.LEFT_THE_ROAD
    if _is_wiggling(conduct, car, dt):
        return Reason.WIGGLED
    in_a_bend = section.bend_at(car.metres) is not None
    conduct.straight_for = conduct.straight_for + (0.0 if car.side else dt) if in_a_bend else 0.0
    return Reason.STRAIGHTENED if conduct.straight_for > _LONGEST_STRAIGHTENING else None


def _is_wiggling(conduct: Conduct, car: JudgedCar, dt: float) -> bool:
    """A twitch is a slide that swings to the other side without having taken a corner."""
    conduct.twitched_ago += dt
    if car.side and car.side != conduct.side:
        if conduct.side and conduct.bend < LEAST_BEND:
            conduct.twitches, conduct.twitched_ago = conduct.twitches + 1, 0.0
        conduct.side, conduct.bend = car.side, 0.0
    conduct.bend += max(math.degrees(car.curvature * car.side * car.speed * dt), 0.0)
    return conduct.twitches >= _WIGGLE
