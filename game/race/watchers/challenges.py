"""Judges the challenges of free roam."""

from collections.abc import Sequence

from panda3d.core import LPoint3, LVector3

from game.config.tracks.challenges import FINDS
from game.physics.reading import Event
from game.race.clock import TICK
from game.race.field.racer import Body
from game.race.field.score import HARD_HIT
from game.race.simulation import Simulation
from game.race.watchers.attempts import STOPPED, Attempt, Challenge, ChallengeOutcome, Ending, suits
from game.race.watchers.watcher import RacerStep, Watcher

SIGHT = 120.0
"""Metres from which a hidden thing can be seen."""
_LOOK_EVERY = 4  # ticks
_STRIDE = 30.0
"""Metres after which it works out again what is near."""
_KMH = 3.6
_PASSING_BY = 0.5
"""Under this share of a trap's target, nobody is trying."""


class ChallengeJudge(Watcher):
    """A try starts when the player comes into a ring in the right kind of vehicle.

    A trap or a find needs no try, and so counts in the middle of one too.
    """

    def __init__(
        self, simulation: Simulation, racer: int | None = None, challenges: Sequence[Challenge] = ()
    ) -> None:
        """`challenges` are the track's, if they are placed already."""
        world, setup = simulation.world, simulation.setup
        self.challenges = list(challenges) or [
            Challenge.placed(spec, world) for spec in setup.track.challenges
        ]
        self.attempt: Attempt | None = None
        self.outcome: ChallengeOutcome | None = None
        """What ended in the last step: a try that was under way, a pass through a trap, or a search."""
        self.near: list[Challenge] = []
        """All that start within sight, and a few more."""
        self._racer = setup.owner if racer is None else racer
        self._hidden = {self.challenges[index]: body for index, body in simulation.roster.hidden.items()}
        self._inside: dict[Challenge, float] = {}
        """The traps and finds that the player is in, each with their top speed there."""
        self._near_to: LPoint3 | None = None
        self._tick, self._resets = simulation.tick, simulation.racers[self._racer].resets

    def follow(self, simulation: Simulation) -> None:
        """Call it after each step, or on a guest's machine after each frame that had one."""
        self.watch(RacerStep(simulation, self._racer))

    def watch(self, step: RacerStep) -> None:
        tick, attempt, body, self.outcome = step.simulation.tick, self.attempt, step.body, None
        ticks, was_reset = tick - self._tick, step.racer.resets != self._resets
        self._tick, self._resets = tick, step.racer.resets
        interruption = Ending.REWOUND if ticks < 1 else Ending.RESET if was_reset else None
        vehicle = step.simulation.roster.blueprints[body.index].id
        if attempt and attempt.points and any(map(_is_a_crash, step.events)):
            attempt.crash()
        if attempt and (
            ending := interruption or attempt.advance(step.reading, body.spec.kind, ticks * TICK)
        ):
            self.attempt, self.outcome = (
                None,
                attempt.outcome(ending, vehicle) if attempt.is_under_way else None,
            )
        elif tick % _LOOK_EVERY < ticks:
            self._find_what_is_near(body.position)
            self._look_for_a_start(body)
            self._look_inside(body, vehicle)

    def _find_what_is_near(self, position: LPoint3) -> None:
        if self._near_to is None or (position - self._near_to).length() > _STRIDE:
            self._near_to, reach = position, SIGHT + _STRIDE
            self.near = [each for each in self.challenges if (each.start - position).length() < reach]

    def _look_for_a_start(self, body: Body) -> None:
        """A try that is under way, or nearly, gives way only to a ring that the player stops in."""
        attempt, position = self.attempt, body.position
        is_meant = attempt and (attempt.is_under_way or attempt.is_half_way_to_a_gate(position))
        if is_meant and body.body.get_linear_velocity().length() > STOPPED:
            return
        for each in self.near:
            spec, is_by_any_way = each.spec, attempt and attempt.challenge.spec.goal == "run"
            if spec.goal in (*FINDS, "speed") or (spec.goal == "drift" and is_by_any_way):
                continue
            if suits(body.spec.kind, spec.vehicle) and each.holds(position):
                self.attempt = Attempt(each)

    def _look_inside(self, body: Body, vehicle: str) -> None:
        """A find is judged on the way in, and a trap on the way out."""
        position, speed = body.position, body.body.get_linear_velocity().xy.length() * _KMH
        found = [each for each, hidden in self._hidden.items() if hidden == body.index]
        for each in self.near:
            is_open = each.spec.goal in (*FINDS, "speed") and not each.spec.parks
            if is_open and suits(body.spec.kind, each.spec.vehicle) and each.holds(position):
                found.append(each)
        before, self._inside = self._inside, {each: max(speed, self._inside.get(each, 0)) for each in found}
        for each in self._inside.keys() - before:
            if each.spec.goal in FINDS:
                self.outcome = ChallengeOutcome(each, Ending.DONE, 0.0, 0.0, vehicle)
        for each in before.keys() - self._inside:
            if each.spec.goal == "speed" and (top := round(before[each], 1)) > _PASSING_BY * each.spec.target:
                ending = Ending.DONE if top >= each.spec.target else Ending.TOO_SLOW
                self.outcome = ChallengeOutcome(each, ending, 0.0, 0.0, vehicle, top)

    def in_sight(self, simulation: Simulation) -> list[Challenge]:
        """The hidden ones that nothing fixed stands in front of."""
        eye, lift = simulation.body_of(self._racer).position + LVector3(0, 0, 1), LVector3(0, 0, 1.5)
        close = (each for each in self.near if each.spec.hidden and (each.start - eye).length() < SIGHT)
        return [each for each in close if not simulation.world.probe(eye, each.start + lift)]


def _is_a_crash(event: Event) -> bool:
    return event.kind == "impact" and event.detail != "ground" and event.strength > HARD_HIT
