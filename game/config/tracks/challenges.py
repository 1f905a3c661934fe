"""The things to find and do in free roam, as a track file gives them."""

import math
from itertools import combinations
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, model_validator

from game.config.spec import Spec, Spot, option, tunable

MAX_CHALLENGES, MAX_GATES = 40, 40
START_RADIUS = 4.5
Mover = Literal["car", "walker", "hover", "person"]


class GateSpec(Spec):
    at: Spot = option(..., "[x, y]. It stands on whatever is highest there.")
    width: float = tunable(9.0, 3, 40, "m", "Between its feet.")
    vehicle: Mover | None = option(None, "What the player must be in, from this gate on.")
    move: Literal["pass", "drift", "stop"] = option("pass", "What to do in it.")


class ChallengeSpec(Spec):
    name: str = option(..., "Shown over its start.", min_length=1, max_length=40)
    about: str = option("", "One line that says what to do.", max_length=120)
    at: Spot = option(..., "[x, y] of the ring that starts it.")
    vehicle: Mover = option("car", "What it is started in; person is on foot.")
    goal: Literal["time", "jump"] = option("time", "To reach the last gate soon, or to fly far after it.")
    target: float = tunable(..., 1, 1000, "", "The most seconds, or the least metres, that count as done.")
    gates: tuple[GateSpec, ...] = option(
        (), "In order. Each has at, and may have width, vehicle and move.", max_length=MAX_GATES
    )

    @property
    def vehicles(self) -> list[Mover]:
        """For each gate, and lastly for what comes after them."""
        vehicle = self.vehicle
        found = [vehicle := gate.vehicle or vehicle for gate in self.gates]
        return [*found, vehicle]

    @model_validator(mode="after")
    def _can_be_done(self) -> Self:
        if self.goal == "time" and not self.gates:
            raise ValueError("a challenge against the clock needs at least one gate.")
        for number, (gate, vehicle) in enumerate(zip(self.gates, self.vehicles, strict=False)):
            if gate.move == "drift" and vehicle != "car":
                raise ValueError(f"gates.{number} asks for a drift, which only a car can do.")
        if self.gates and math.dist(self.at, self.gates[0].at) < START_RADIUS + self.gates[0].width / 2:
            raise ValueError("its first gate reaches into its start ring. Move it further away.")
        return self


def _with_starts_apart(challenges: tuple[ChallengeSpec, ...]) -> tuple[ChallengeSpec, ...]:
    for (first, one), (second, other) in combinations(enumerate(challenges), 2):
        if math.dist(one.at, other.at) < 2 * START_RADIUS:
            raise ValueError(f"the starts of {first} and {second} should be {2 * START_RADIUS:g} m apart.")
    return challenges


ChallengeList = Annotated[tuple[ChallengeSpec, ...], AfterValidator(_with_starts_apart)]
