"""The extra goals of the Tour's events: what each counts, and whether it is met."""

import math
from typing import NamedTuple

from game.config.cup import GoalKind
from game.language import _, amount, ngettext
from game.physics.boost import STAGES
from game.physics.reading import Event
from game.race.checks.gear_chart import KMH
from game.race.clock import TICK
from game.race.reasons import Reason
from game.race.watchers.watcher import RacerStep, Watcher

_TOUCH = 1.0  # m/s; less is a graze
_START = 0.5  # s after Go, in which a boost is the start's
_APART = 3.0  # m of new road between two things that count


class GoalRule(NamedTuple):
    usual: int = 0
    """The amount to reach. With 0, it counts what must not happen."""
    kinds: tuple[str, ...] = ()
    """The kinds of vehicle that it is possible in; with none, all. For the modes, see `Mode.goals`."""
    takes_skill: bool = False
    """If not, it asks for care, or teaches one key."""


RULES: dict[GoalKind, GoalRule] = {
    "no_wall": GoalRule(),
    "no_contact": GoalRule(),
    "no_stumble": GoalRule(kinds=("walker", "hover")),
    "start": GoalRule(1),
    "link": GoalRule(5, takes_skill=True),
    "clips": GoalRule(3, takes_skill=True),
    "full_boosts": GoalRule(3, takes_skill=True),
    "slide": GoalRule(80, kinds=("car",), takes_skill=True),
    "speed": GoalRule(140),
    "slipstream": GoalRule(3),
    "leaps": GoalRule(6, kinds=("walker",), takes_skill=True),
    "rings": GoalRule(2, kinds=("hover",)),
    "lead": GoalRule(70, takes_skill=True),
    "chase": GoalRule(70, takes_skill=True),
}


def _sentences(count: int) -> dict[GoalKind, str]:
    return {
        "no_wall": _("Win a medal and touch no wall"),
        "no_contact": _("Win a medal and touch no rival"),
        "no_stumble": _("Win a medal and never stumble"),
        "start": _("Make a perfect start"),
        "link": ngettext("Link {count} drift", "Link {count} drifts", count),
        "clips": ngettext("Hit {count} clipping point", "Hit {count} clipping points", count),
        "full_boosts": ngettext("Fire {count} full boost", "Fire {count} full boosts", count),
        "slide": _("Hold a drift for {count} m"),
        "speed": _("Reach {speed}"),
        # Translators: A tow is the pull of another vehicle's slipstream.
        "slipstream": _("Take a tow for {count} s"),
        "leaps": ngettext("Time {count} leap well", "Time {count} leaps well", count),
        "rings": ngettext("Fly through {count} ring", "Fly through {count} rings", count),
        "lead": _("Score {count} as the leader"),
        "chase": _("Score {count} as the chaser"),
    }


def _with_silver(count: int) -> dict[GoalKind, str]:
    """For each goal that takes skill."""
    return {
        "link": ngettext("Win silver and link {count} drift", "Win silver and link {count} drifts", count),
        "clips": ngettext(
            "Win silver and hit {count} clipping point", "Win silver and hit {count} clipping points", count
        ),
        "full_boosts": ngettext(
            "Win silver and fire {count} full boost", "Win silver and fire {count} full boosts", count
        ),
        "slide": _("Win silver and hold a drift for {count} m"),
        "leaps": ngettext(
            "Win silver and time {count} leap well", "Win silver and time {count} leaps well", count
        ),
        "lead": _("Win silver and score {count} as the leader"),
        "chase": _("Win silver and score {count} as the chaser"),
    }


class Goal(Watcher):
    def __init__(self, kind: GoalKind, amount: int | None = None, for_beginners: bool = True) -> None:
        self.kind, self.amount = kind, RULES[kind].usual and (amount or RULES[kind].usual)
        # Crawling avoids anything, and flailing for long enough piles up anything.
        self.medal = 2 if RULES[kind].takes_skill and not for_beginners else 0 if self.amount else 1
        """That the same run must win: 0 is none, 1 bronze and 2 silver."""
        self.count = self._slide = 0.0
        self._side = 0
        self._furthest = self._counted_at = -math.inf

    @property
    def words(self) -> str:
        return self.words_in("km/h", KMH)

    def words_in(self, unit: str, factor: float) -> str:
        """With a speed in that unit, of which `factor` make 1 m/s. Rounded up, it is enough to reach."""
        speed = amount(math.ceil(self.amount * (factor / KMH)), unit)
        sentences = _with_silver(self.amount) if self.medal == 2 else _sentences(self.amount)
        return sentences[self.kind].format(count=self.amount, speed=speed)

    @property
    def met(self) -> bool:
        """So far: one that forbids something is met until that happens."""
        return self.count >= self.amount if self.amount else not self.count

    def is_decided(self, clock: float) -> bool:
        """Whether the rest of the run can no longer change `met`."""
        return self.met == bool(self.amount) or (self.kind == "start" and clock >= _START)

    def is_earned(self, medal: int) -> bool:
        """At the finish of a run that won that medal."""
        return self.met and medal >= self.medal

    def watch(self, step: RacerStep) -> None:
        if step.racer.finished:
            return
        fresh = self._new_road(step)
        if happened := sum(self._counts(event, step.simulation.clock) for event in step.events):
            self._add(happened, step)
        self.count = max(self.count, self._measure(step, fresh))

    def _new_road(self, step: RacerStep) -> float:
        """Metres since the last step. In a mode with no laps, any driving is new."""
        progress, before = step.racer.progress, self._furthest
        if progress is None or not step.simulation.mode.counts_laps:
            self._furthest = max(before, 0.0) + step.body.body.get_linear_velocity().length() * TICK
        else:
            self._furthest = max(before, progress.distance)
        return self._furthest - before if before > -math.inf else 0.0

    def _add(self, happened: int, step: RacerStep) -> None:
        """Circling, going back or resetting for the same thing again adds nothing."""
        progress = step.racer.progress
        went_back = (
            progress and step.simulation.mode.counts_laps and progress.distance < self._furthest - _APART
        )
        if not self.amount or (not went_back and self._furthest > self._counted_at + _APART):
            self.count, self._counted_at = self.count + happened, self._furthest

    def _counts(self, event: Event, clock: float) -> bool:
        match self.kind, event.kind:
            case "no_wall", "impact":
                return event.detail == "wall" and event.strength > _TOUCH
            case "no_contact", "impact":
                return event.detail == "vehicle" and event.strength > _TOUCH
            case "start", "boost":
                return clock < _START and event.strength > 1
            case "full_boosts", "boost":
                return event.strength >= STAGES
            case "clips", "score":
                return event.detail == Reason.CLIPPING_POINT
            case "leaps", "charge":
                return event.strength > 0
        return (self.kind, event.kind) in (("no_stumble", "stumble"), ("rings", "ring"))

    def _measure(self, step: RacerStep, fresh: float) -> float:
        match self.kind:
            case "link":
                return step.racer.score.links
            case "speed":
                return KMH * step.body.body.get_linear_velocity().xy.length()
            case "slipstream":
                return self.count + TICK * (step.reading.slipstream > 0.3)
            case "slide":
                side = int(math.copysign(1, step.reading.slip)) if step.reading.state == "drift" else 0
                self._slide, self._side = self._slide + fresh if side and side == self._side else 0.0, side
                return self._slide
        return step.simulation.mode.feats(step.racer).get(self.kind, 0.0)
