"""Judges the challenges of free roam."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from panda3d.core import LPoint3

from game.config.tracks.challenges import START_RADIUS, ChallengeSpec, GateSpec
from game.config.tracks.track import MAX_HEIGHT
from game.physics.ground import SEES_WALLS
from game.physics.reading import Reading
from game.race.clock import TICK
from game.race.field.racer import Body
from game.race.field.world import World
from game.race.simulation import Simulation
from game.race.watchers.watcher import RacerStep, Watcher

GATE_HEIGHT = 5.0
"""Metres above a gate's foot within which a body's centre is in it."""
_SKY = MAX_HEIGHT + 1000
_BELOW = 1.0  # m
_STOPPED = 0.8  # m/s
_STRAY, _STRAY_AT_FIRST = 80.0, 30.0
"""Metres further from the next gate than the last one is, at which a try is over."""
_JUMP_TIME = 60.0
_HOP = 0.3
"""A flight shorter than this share of the target is only a bump."""
_LOOK_FOR_STARTS_EVERY = 4  # ticks


def surface_at(world: World, x: float, y: float) -> LPoint3:
    """The highest fixed ground, or the water over it."""
    hit = world.probe(LPoint3(x, y, _SKY), LPoint3(x, y, -_SKY), SEES_WALLS)
    return LPoint3(x, y, hit.point.z + world.water_depth(hit.point) if hit else 0)


def _is_within(position: LPoint3, centre: LPoint3, radius: float) -> bool:
    way = position - centre
    return way.x * way.x + way.y * way.y < radius * radius and -_BELOW < way.z < GATE_HEIGHT


@dataclass(frozen=True, eq=False)
class Challenge:
    spec: ChallengeSpec
    start: LPoint3
    gates: tuple[LPoint3, ...]

    @classmethod
    def placed(cls, spec: ChallengeSpec, world: World) -> "Challenge":
        return cls(
            spec,
            surface_at(world, *spec.at[:2]),
            tuple(surface_at(world, *gate.at[:2]) for gate in spec.gates),
        )

    def before(self, gate: int) -> LPoint3:
        return self.gates[gate - 1] if gate else self.start


class Ending(Enum):
    DONE = auto()
    TOO_SLOW = auto()
    TOO_SHORT = auto()
    OUT_OF_TIME = auto()
    STRAYED = auto()
    RESET = auto()
    REWOUND = auto()


class ChallengeOutcome(NamedTuple):
    challenge: Challenge
    ending: Ending
    seconds: float
    metres: float
    """Of a jump."""
    vehicle: str


class Attempt:
    """One try. Its clock starts as the player leaves the ring."""

    def __init__(self, challenge: Challenge) -> None:
        self.challenge, self._vehicles = challenge, challenge.spec.vehicles
        self.passed = 0
        """How many gates."""
        self.seconds = self.metres = 0.0
        self._take_off: LPoint3 | None = None

    @property
    def gate(self) -> GateSpec | None:
        """The next."""
        return next(iter(self.challenge.spec.gates[self.passed :]), None)

    @property
    def vehicle(self) -> str:
        """The kind that the player must be in now."""
        return self._vehicles[self.passed]

    @property
    def is_under_way(self) -> bool:
        """True after the first gate or take-off. Until then, the ring may have been crossed by chance."""
        return bool(self.passed or self.metres)

    def is_half_way_to_a_gate(self, position: LPoint3) -> bool:
        start, first = self.challenge.start, self.challenge.gates[:1]
        return any((position - gate).length() < (start - gate).length() / 2 for gate in first)

    def advance(self, reading: Reading, kind: str) -> Ending | None:
        challenge, spec = self.challenge, self.challenge.spec
        waiting = not self.passed and _is_within(reading.position, challenge.start, START_RADIUS)
        self.seconds = 0.0 if waiting else self.seconds + TICK
        if (gate := self.gate) is None:
            if ending := self._follow_the_flight(reading, kind):
                return ending
        elif kind == self.vehicle and self._passes(gate, reading):
            self.passed += 1
            if self.gate is None and spec.goal == "time":
                return Ending.DONE if self.seconds <= spec.target else Ending.TOO_SLOW
        if self.seconds > (2 * spec.target if spec.goal == "time" else _JUMP_TIME):
            return Ending.OUT_OF_TIME
        return Ending.STRAYED if self._has_strayed(reading.position) else None

    def _passes(self, gate: GateSpec, reading: Reading) -> bool:
        if not _is_within(reading.position, self.challenge.gates[self.passed], gate.width / 2):
            return False
        if gate.move == "stop":
            return reading.speed < _STOPPED
        return gate.move == "pass" or reading.state == "drift"

    def _follow_the_flight(self, reading: Reading, kind: str) -> Ending | None:
        flying = kind == self.vehicle and reading.state == "air" and not reading.water_depth
        if flying:
            self._take_off = reading.position if self._take_off is None else self._take_off
            self.metres = round((reading.position - self._take_off).xy.length(), 2)
            return None
        if self.metres < _HOP * self.challenge.spec.target:
            self._take_off, self.metres = None, 0.0
            return None
        return Ending.DONE if self.metres >= self.challenge.spec.target else Ending.TOO_SHORT

    def _has_strayed(self, position: LPoint3) -> bool:
        """Nobody strays in the air, or while they fetch another vehicle."""
        last, gate = self.challenge.before(self.passed), self.gate
        if self._take_off is not None or (gate and gate.vehicle):
            return False
        if gate is None:
            return (position - last).length() > 2 * _STRAY
        goal = self.challenge.gates[self.passed]
        return (position - goal).length() - (last - goal).length() > (
            _STRAY if self.passed else _STRAY_AT_FIRST
        )


class ChallengeJudge(Watcher):
    """A try starts when the player comes into a ring in the right kind of vehicle."""

    def __init__(self, simulation: Simulation) -> None:
        world, setup = simulation.world, simulation.setup
        self.challenges = [Challenge.placed(spec, world) for spec in setup.track.challenges]
        self.attempt: Attempt | None = None
        self.outcome: ChallengeOutcome | None = None
        """How a try ended in the last step, if that try was under way."""
        self._tick, self._resets = simulation.tick, simulation.racers[setup.owner].resets

    def watch(self, step: RacerStep) -> None:
        tick, attempt, body, self.outcome = step.simulation.tick, self.attempt, step.body, None
        rewound, was_reset = tick != self._tick + 1, step.racer.resets != self._resets
        self._tick, self._resets = tick, step.racer.resets
        interruption = Ending.REWOUND if rewound else Ending.RESET if was_reset else None
        if attempt and (ending := interruption or attempt.advance(step.reading, body.spec.kind)):
            self.attempt, vehicle = None, step.simulation.roster.blueprints[body.index].id
            if attempt.is_under_way:
                self.outcome = ChallengeOutcome(
                    attempt.challenge, ending, attempt.seconds, attempt.metres, vehicle
                )
        elif not tick % _LOOK_FOR_STARTS_EVERY:
            self._look_for_a_start(body)

    def _look_for_a_start(self, body: Body) -> None:
        """A try that is under way, or nearly, gives way only to a ring that the player stops in."""
        attempt, position = self.attempt, body.position
        is_meant = attempt and (attempt.is_under_way or attempt.is_half_way_to_a_gate(position))
        if is_meant and body.body.get_linear_velocity().length() > _STOPPED:
            return
        for each in self.challenges:
            if each.spec.vehicle == body.spec.kind and _is_within(position, each.start, START_RADIUS):
                self.attempt = Attempt(each)
