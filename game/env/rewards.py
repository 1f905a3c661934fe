"""What a step earns. Each metre of the course is paid for once at most, and only if it was driven cleanly."""

from game.bot.observation import Observation
from game.race.clock import TICK
from game.race.field.racer import Racer
from game.race.field.score import MIN_ANGLE, DriftSample, Score
from game.race.reasons import Reason
from game.race.road.progress import OFF_ROAD
from game.race.rules.rules import JUDGED_EVERY
from game.race.simulation import Simulation

_POINTS_FOR_ONE = 100


class RaceReward:
    """The metres of new road. An instance lasts for one episode."""

    wall_penalty_time = 8.0
    """Seconds with no reward after touching a wall, so that bouncing from wall to wall is no way to steer."""

    def __init__(self, simulation: Simulation, first: Observation) -> None:
        self._furthest = first.distance
        self._resets, self._unpaid_until = 0, 0.0

    def earned(self, racer: Racer, observation: Observation) -> float:
        """Since it was last asked, one step ago."""
        fresh = max(observation.distance - self._furthest, 0.0)
        self._furthest += fresh
        return fresh if self._is_clean(racer, observation) else 0.0

    def _is_clean(self, racer: Racer, observation: Observation) -> bool:
        """Nose first, on the road, clear of the walls, and not put there by a reset."""
        was_reset, self._resets = racer.resets > self._resets, racer.resets
        if observation.touching_wall:
            self._unpaid_until = observation.time + self.wall_penalty_time
        forward = observation.forward_speed > 0 and abs(observation.road_bearing) < 90
        return forward and not (was_reset or _is_off_road(racer) or observation.time < self._unpaid_until)


def _is_off_road(racer: Racer) -> bool:
    assert racer.progress is not None
    return racer.progress.position.astray > OFF_ROAD


class DriftReward(RaceReward):
    """The drift points as they come. Those of a combo that is lost are taken back."""

    wall_penalty_time = 2.0
    """Shorter, since the judges pay for passing close, and take the combo for a crash."""

    def __init__(self, simulation: Simulation, first: Observation) -> None:
        super().__init__(simulation, first)
        self._own_score = None if simulation.mode.scored else Score()
        self._course, self._total, self._combo = simulation.course, 0, 0.0
        self._clean_combo = self._paid = 0.0
        """Of the open combo: the part that counts, and what has been paid for it."""

    def score_of(self, racer: Racer) -> Score:
        return self._own_score or racer.score

    def earned(self, racer: Racer, observation: Observation) -> float:
        score, lost = self.score_of(racer), 0.0
        if self._own_score:
            self._judge(self._own_score, racer, observation)
        if score.combo < self._combo:
            lost = self._paid if score.total == self._total else 0.0
            self._combo = self._clean_combo = self._paid = 0.0
        if self._is_clean(racer, observation):
            self._clean_combo += score.combo - self._combo
        before, self._paid = self._paid, self._clean_combo * score.multiplier
        self._total, self._combo = score.total, score.combo
        return (self._paid - before - lost) / _POINTS_FOR_ONE

    def _judge(self, score: Score, racer: Racer, observation: Observation) -> None:
        """The game has drift runs only for cars. Any slide of another kind is scored by angle and speed."""
        assert racer.progress is not None and self._course is not None
        sliding = observation.state != "air" and abs(observation.slip) >= MIN_ANGLE / 2
        moment = DriftSample.at(racer.progress, self._course, observation.slip, observation.speed, sliding)
        if racer.resets > self._resets:
            score.lose(Reason.RESET)
        score.judge(moment, JUDGED_EVERY * TICK)
        if racer.finished:
            score.bank(Reason.FINISHED)
