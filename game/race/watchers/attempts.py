"""One try at a challenge that has a start and an end."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from panda3d.core import LPoint3

from game.config.tracks.challenges import GATE_HEIGHT, ChallengeSpec, GateSpec
from game.physics.reading import Reading
from game.race.clock import TICK
from game.race.field.score import MIN_ANGLE
from game.race.field.spawning import surface_at
from game.race.field.world import World

STOPPED = 0.8  # m/s
_BELOW = 1.0  # m
_STRAY, _STRAY_AT_FIRST, _STRAY_BY_ANY_WAY = 80.0, 30.0, 300.0
"""Metres further from the next gate than the last one is, at which a try is over."""
_SET_OFF = 15.0
"""Metres nearer to the first gate, from which a start was not crossed by chance."""
_LONGEST = {"jump": 60.0, "drift": 180.0, "climb": 900.0}  # s
_HOP = 0.3
"""A flight shorter than this share of the target is only a bump."""
_PATCH, _FRESH_FOR = 8.0, 2.5
"""A drift earns nothing on a square of so many metres that it first reached so many seconds ago."""


def is_within(position: LPoint3, centre: LPoint3, radius: float) -> bool:
    way = position - centre
    return way.x * way.x + way.y * way.y < radius * radius and -_BELOW < way.z < GATE_HEIGHT


def suits(kind: str, wanted: str) -> bool:
    return wanted in (kind, "any")


@dataclass(frozen=True, eq=False)
class Challenge:
    spec: ChallengeSpec
    start: LPoint3
    gates: tuple[LPoint3, ...]

    @classmethod
    def placed(cls, spec: ChallengeSpec, world: World) -> "Challenge":
        return cls(
            spec, surface_at(world, *spec.at), tuple(surface_at(world, *gate.at) for gate in spec.gates)
        )

    def before(self, gate: int) -> LPoint3:
        return self.gates[gate - 1] if gate else self.start

    def holds(self, position: LPoint3) -> bool:
        """Whether that is in its start."""
        return is_within(position, self.start, self.spec.width / 2)


class Ending(Enum):
    DONE = auto()
    TOO_SLOW = auto()
    TOO_SHORT = auto()
    """Too few metres, or too few points."""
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
    score: float = 0.0
    """A drift zone's points, or a trap's km/h."""

    @property
    def figure(self) -> float:
        """What its target is compared with."""
        return self.metres + self.score if self.challenge.spec.wants_more else self.seconds


class Attempt:
    """Its clock starts as the player leaves the ring."""

    def __init__(self, challenge: Challenge) -> None:
        self.challenge, self._vehicles = challenge, challenge.spec.vehicles
        self.passed = 0
        """How many gates."""
        self.seconds = self.metres = self.points = 0.0
        self._safe_points = 0.0
        self._reached: dict[tuple[int, int], float] = {}
        self._take_off: LPoint3 | None = None
        self._has_set_off = False

    @property
    def gate(self) -> GateSpec | None:
        """The next."""
        return next(iter(self.challenge.spec.gates[self.passed :]), None)

    @property
    def vehicle(self) -> str:
        """The kind that the player must be in now, or `any`."""
        return self._vehicles[self.passed]

    @property
    def is_under_way(self) -> bool:
        """Until then, the ring may have been crossed by chance."""
        return bool(self.passed or self.metres or self._has_set_off)

    def outcome(self, ending: Ending, vehicle: str) -> ChallengeOutcome:
        return ChallengeOutcome(self.challenge, ending, self.seconds, self.metres, vehicle, int(self.points))

    def is_half_way_to_a_gate(self, position: LPoint3) -> bool:
        start, first = self.challenge.start, self.challenge.gates[:1]
        return any((position - gate).length() < (start - gate).length() / 2 for gate in first)

    def crash(self) -> None:
        """It loses the points since the last gate."""
        self.points = self._safe_points

    def advance(self, reading: Reading, kind: str, dt: float = TICK) -> Ending | None:
        challenge, spec = self.challenge, self.challenge.spec
        waiting = not self.passed and challenge.holds(reading.position)
        self.seconds = 0.0 if waiting else self.seconds + dt
        if spec.goal == "drift" and kind == self.vehicle:
            self._score_the_drift(reading, dt)
        if (gate := self.gate) is None:
            if ending := self._follow_the_flight(reading, kind):
                return ending
        elif suits(kind, self.vehicle) and self._passes(gate, reading):
            self.passed, self._safe_points = self.passed + 1, self.points
            if self.gate is None and spec.goal != "jump":
                return self._verdict()
        elif spec.goal in ("drift", "climb", "run"):
            self._has_set_off |= self._lost_ground(reading.position) < -_SET_OFF
        if self.seconds > _LONGEST.get(spec.goal, (1.25 if spec.goal == "run" else 2) * spec.target):
            return Ending.OUT_OF_TIME
        return Ending.STRAYED if self._has_strayed(reading.position) else None

    def _verdict(self) -> Ending:
        spec = self.challenge.spec
        if spec.goal == "drift":
            return Ending.DONE if self.points >= spec.target else Ending.TOO_SHORT
        return Ending.DONE if spec.goal == "climb" or self.seconds <= spec.target else Ending.TOO_SLOW

    def _passes(self, gate: GateSpec, reading: Reading) -> bool:
        if not is_within(reading.position, self.challenge.gates[self.passed], gate.width / 2):
            return False
        if gate.move == "stop":
            return reading.speed < STOPPED
        return gate.move == "pass" or reading.state == "drift"

    def _score_the_drift(self, reading: Reading, dt: float) -> None:
        """By angle and speed for each metre of new ground, so that doughnuts earn little."""
        patch, angle = (
            (int(reading.position.x // _PATCH), int(reading.position.y // _PATCH)),
            abs(reading.slip),
        )
        is_fresh = self.seconds - self._reached.setdefault(patch, self.seconds) < _FRESH_FOR
        if self.seconds and is_fresh and reading.state == "drift" and MIN_ANGLE <= angle <= 90:
            self.points += reading.speed * dt * min(angle, 60) / 10 * reading.speed / 20

    def _follow_the_flight(self, reading: Reading, kind: str) -> Ending | None:
        flying = suits(kind, self.vehicle) and reading.state == "air" and not reading.water_depth
        if flying:
            self._take_off = reading.position if self._take_off is None else self._take_off
            self.metres = round((reading.position - self._take_off).xy.length(), 2)
            return None
        if self.metres < _HOP * self.challenge.spec.target:
            self._take_off, self.metres = None, 0.0
            return None
        return Ending.DONE if self.metres >= self.challenge.spec.target else Ending.TOO_SHORT

    def _lost_ground(self, position: LPoint3) -> float:
        """How much further it is to the next gate than it was from the last."""
        goal = self.challenge.gates[self.passed]
        return (position - goal).length() - (self.challenge.before(self.passed) - goal).length()

    def _has_strayed(self, position: LPoint3) -> bool:
        """Nobody strays in the air, or while they fetch another vehicle."""
        gate, goal = self.gate, self.challenge.spec.goal
        if self._take_off is not None or (gate and gate.vehicle):
            return False
        if gate is None:
            return (position - self.challenge.before(self.passed)).length() > 2 * _STRAY
        usual = _STRAY if self.passed or goal == "climb" else _STRAY_AT_FIRST
        return self._lost_ground(position) > (_STRAY_BY_ANY_WAY if goal == "run" else usual)
