"""What a crude policy must not earn, how near one came, and when its run is hopeless."""

from collections.abc import Callable
from typing import NamedTuple

from panda3d.core import LPoint3

from game.config.tracks.challenges import ChallengeSpec
from game.physics.controls import RELEASED
from game.profile.medals import MEDALS, drive_result, medal_against, targets_from
from game.race.entrants import LEVELS
from game.race.field.world import World
from game.race.jobs import run_to_end
from game.race.road.stall import StallTimer
from game.race.setup import Setup
from game.race.simulation import Simulation
from game.race.watchers.attempts import Ending
from game.race.watchers.challenges import ChallengeJudge
from game.race.watchers.goals import Goal
from tools.ladder.hunt.driver import LOOK_EVERY, CrudeDriver
from tools.ladder.hunt.policies import Policy

_LONGEST_RUN, _LONGEST_STALL = 400.0, 4.0  # s


class Try(NamedTuple):
    nearness: float
    """The search climbs it. About 1 would earn the prize."""
    result: str
    earned: bool = False
    medal: int = 0
    """At most, as a place in `MEDALS`."""
    is_among_the_best: bool = False
    """What even a simple bot must not be: within 2% of the AI, or the winner against hard rivals."""


class Prize:
    """One thing to be earned in one event. Every try starts from the same start signal."""

    goal: Callable[[], Goal] | None = None
    """One of the Tour, which must be out of reach too."""

    def __init__(self, setup: Setup, world: World) -> None:
        self.setup, self.simulation = setup, Simulation(setup, world)
        while self.simulation.clock < 0:
            self.simulation.step(RELEASED)
        self._start = self.simulation.snapshot()

    @property
    def racer(self):
        return self.simulation.racers[0]

    @property
    def share_driven(self) -> float:
        simulation = self.simulation
        return max(self.racer.progress.distance, 0.0) / (simulation.course.length * simulation.context.laps)

    def suits(self, policy: Policy) -> bool:
        """Not if all that it aims at is missing here: it would only repeat another policy."""
        mode = self.simulation.mode
        present = {"nothing"} | ({"road"} if mode.keeps_to_the_road else {"lure"})
        if self.setup.rivals:
            present |= {"rival", "away"} | ({"block"} if mode.keeps_to_the_road else set())
        return policy.habit.aim in present

    def attempt(self, policy: Policy) -> Try:
        simulation = self.simulation
        simulation.restore(self._start)
        driver, stall, mode = self._begin(policy), StallTimer(), simulation.mode
        goal = self.goal and self.goal()
        must_get_on = mode.keeps_to_the_road and mode.racers is None and mode.timed
        while not self._is_over() and simulation.clock < _LONGEST_RUN:
            simulation.step(driver())
            self._follow()
            if goal:
                goal.follow(simulation)
            if simulation.tick % (4 * LOOK_EVERY):
                continue
            stalled_for = stall.seconds(self.racer.progress.distance, simulation.clock) if must_get_on else 0
            if stalled_for > _LONGEST_STALL + policy.opening * (simulation.clock < 20):
                break
            if self._is_hopeless() and not (goal and MEDALS[goal.medal] in ("none", "bronze")):
                break
        outcome = self._outcome()
        if not policy.is_crude:
            return outcome._replace(earned=outcome.is_among_the_best)
        if goal and self.racer.finished and goal.is_earned(outcome.medal):
            return outcome._replace(result=f"{outcome.result}, and the goal", earned=True)
        return outcome

    def _begin(self, policy: Policy) -> CrudeDriver:
        return CrudeDriver(self.simulation, policy)

    def _follow(self) -> None:
        """Called after each step."""

    def _is_over(self) -> bool:
        return self.racer.finished

    def _is_hopeless(self) -> bool:
        raise NotImplementedError

    def _outcome(self) -> Try:
        raise NotImplementedError


class SilverMedal(Prize):
    """In a mode whose medals are targets."""

    def __init__(self, setup: Setup, world: World) -> None:
        self._best = run_to_end(drive_result(setup))
        self._targets = targets_from(self._best, setup)
        super().__init__(setup, world)

    def _points(self) -> float:
        score = self.racer.score
        return score.total + score.combo * score.multiplier

    def _is_hopeless(self) -> bool:
        bronze, silver, *_ = self._targets
        clock, share = self.simulation.clock, self.share_driven
        if self.setup.mode_class.scored:
            return self._points() < silver * (share - 0.4) or self.racer.progress.distance < 10 * (clock - 5)
        return clock > 1.1 * bronze * share + 4

    def _outcome(self) -> Try:
        scored, share, silver = self.setup.mode_class.scored, self.share_driven, self._targets[1]
        if not self.racer.finished:
            so_far = self._points() if scored else self.simulation.clock
            nearness = (so_far / silver if scored else share / 2) + share / 100
            pace = f", at {so_far / share / self._best:.2f} of the AI's" if share > 0.2 else ""
            return Try(nearness, f"given up at {share:.0%}{pace}")
        result = self.racer.score.total if scored else self.racer.progress.finish_time
        medal = medal_against(self._targets, self.setup.mode, result)
        words = f"{result / self._best:.3f} of the AI's, {medal}"
        nearness, lag = (
            (result / silver, self._best / max(result, 1))
            if scored
            else (silver / result, result / self._best)
        )
        return Try(nearness, words, medal in MEDALS[2:], MEDALS.index(medal), lag < 1.02)


class GoodPlace(Prize):
    def __init__(self, setup: Setup, world: World, place: int) -> None:
        """`place` is the lowest that must be out of reach."""
        super().__init__(setup, world)
        self._place, mode = place, setup.mode_class
        self._by_distance = mode.keeps_to_the_road and mode.racers is None
        own, rival = self._figures()
        self._handicap = rival - own

    def _figures(self) -> tuple[float, float]:
        """Its own metres or points, and those of the rival whom it has to beat."""
        racers = self.simulation.racers
        own, *rivals = (each.progress.distance if self._by_distance else each.score.total for each in racers)
        return own, sorted(rivals, reverse=True)[self._place - 1]

    def _is_hopeless(self) -> bool:
        own, rival = self._figures()
        if self._by_distance:
            # A knock in the pack off the line is not yet the end.
            return self.simulation.clock > 8 and rival - own > self._handicap + 40 + 0.04 * rival
        return has_lost_a_run(self.simulation) or rival > 1.5 * own + 350

    def _outcome(self) -> Try:
        (own, rival), place = self._figures(), self.simulation.standings().index(0) + 1
        if not self.racer.finished:
            words = f"given up after {self.simulation.clock:.0f} s"
            return Try(min(own / max(rival, 1), 1) / 2 + self.simulation.clock / 1000, words)
        points = f", {own} to {rival}" if not self._by_distance else ""
        earned, beats_hard = place <= self._place, place == 1 and self.setup.level in LEVELS[2:]
        return Try(own / max(rival, 1), f"place {place}{points}", earned, 2 if earned else 1, beats_hard)


def has_lost_a_run(simulation: Simulation) -> bool:
    """In a mode with runs: a fault of its own leaves it a tie at best."""
    cards = getattr(simulation.mode.state, "cards", ())
    return any(card.fault and not card.points_of(0) for card in cards)


class ChallengeDone(Prize):
    def __init__(self, setup: Setup, world: World, spec: ChallengeSpec, steering_will_do: bool) -> None:
        super().__init__(setup, world)
        self._spec, self._steering_will_do = spec, steering_will_do

    def suits(self, policy: Policy) -> bool:
        return super().suits(policy) and not (self._steering_will_do and "lure" in policy.aims)

    def _begin(self, policy: Policy) -> CrudeDriver:
        self._judge = ChallengeJudge(self.simulation)
        self._judge.challenges = [each for each in self._judge.challenges if each.spec == self._spec]
        self._passed, self._passed_at, self._ended = 0, 0.0, None
        return CrudeDriver(self.simulation, policy, None if self._steering_will_do else self._next_gate)

    def _next_gate(self) -> LPoint3 | None:
        (challenge,), attempt = self._judge.challenges, self._judge.attempt
        return next(iter(challenge.gates[attempt.passed :]), None) if attempt else challenge.start

    def _follow(self) -> None:
        self._judge.follow(self.simulation)
        self._ended, attempt = self._judge.outcome, self._judge.attempt
        if attempt and attempt.passed > self._passed:
            self._passed, self._passed_at = attempt.passed, self.simulation.clock

    def _is_over(self) -> bool:
        return self._ended is not None

    def _is_hopeless(self) -> bool:
        return self.simulation.clock > self._passed_at + 9

    def _outcome(self) -> Try:
        spec, ended = self._spec, self._ended
        if ended is None or ended.ending not in (Ending.DONE, Ending.TOO_SLOW, Ending.TOO_SHORT):
            return Try(
                self._passed / max(len(spec.gates), 1) / 2, f"{self._passed} of {len(spec.gates)} gates"
            )
        is_jump = spec.goal == "jump"
        words = f"{ended.metres if is_jump else ended.seconds:.1f} against {spec.target:g}"
        nearness = ended.metres / spec.target if is_jump else spec.target / ended.seconds
        return Try(nearness, words, ended.ending is Ending.DONE)
