"""What a step earns. Each metre of the course is paid for once at most, and only if it was driven cleanly."""

from game.bot.observation import Observation
from game.race.clock import TICK
from game.race.field.score import Moment, Score
from game.race.reasons import Reason
from game.race.road.progress import OFF_ROAD
from game.race.rules.rules import JUDGED_EVERY
from game.race.simulation import Simulation

_POINTS_FOR_ONE = 100


class Reward:
    """Of one episode: the metres of new road."""

    after_a_wall = 8.0
    """Seconds that stay unpaid, so that bouncing from wall to wall is no way to steer."""

    def __init__(self, simulation: Simulation, first: Observation) -> None:
        self._racer, self._furthest = simulation.racers[0], first.distance
        self._resets, self._unpaid_until = 0, 0.0

    def earned(self, seen: Observation) -> float:
        """Since it was last asked, one step ago."""
        fresh = max(seen.distance - self._furthest, 0.0)
        self._furthest += fresh
        return fresh if self._is_clean(seen) else 0.0

    def _is_clean(self, seen: Observation) -> bool:
        """Nose first, on the road, clear of the walls, and not put there by a reset."""
        was_reset, self._resets = self._racer.resets > self._resets, self._racer.resets
        if seen.touching_wall:
            self._unpaid_until = seen.time + self.after_a_wall
        forward = seen.forward_speed > 0 and abs(seen.road_bearing) < 90
        return forward and not (was_reset or self._is_off_road() or seen.time < self._unpaid_until)

    def _is_off_road(self) -> bool:
        assert self._racer.progress is not None
        return self._racer.progress.position.astray > OFF_ROAD


class DriftReward(Reward):
    """The drift points as they come. Those of a combo that is lost are taken back."""

    after_a_wall = 2.0
    """Shorter, since the judges pay for passing close, and take the combo for a crash."""

    def __init__(self, simulation: Simulation, first: Observation) -> None:
        super().__init__(simulation, first)
        self._judges_itself = not simulation.mode.scored
        self.score = Score() if self._judges_itself else self._racer.score
        self._total, self._combo = 0, 0.0
        self._clean_combo = self._paid = 0.0
        """Of the open combo: the part that counts, and what has been paid for it."""

    def earned(self, seen: Observation) -> float:
        score, lost = self.score, 0.0
        if self._judges_itself:
            self._judge(seen)
        if score.combo < self._combo:
            lost = self._paid if score.total == self._total else 0.0
            self._combo = self._clean_combo = self._paid = 0.0
        if self._is_clean(seen):
            self._clean_combo += score.combo - self._combo
        before, self._paid = self._paid, self._clean_combo * score.multiplier
        self._total, self._combo = score.total, score.combo
        return (self._paid - before - lost) / _POINTS_FOR_ONE

    def _judge(self, seen: Observation) -> None:
        """The game has drift runs only for cars. Any slide of another kind is scored by angle and speed."""
        on_the_ground, no_wall = seen.state != "air", float("inf")
        moment = Moment(
            seen.distance, seen.slip, seen.speed, on_the_ground, self._is_off_road(), no_wall, None
        )
        if self._racer.resets > self._resets:
            self.score.lose(Reason.RESET)
        self.score.judge(moment, JUDGED_EVERY * TICK)
        if self._racer.finished:
            self.score.bank(Reason.FINISHED)
