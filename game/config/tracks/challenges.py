"""The things to find and do in free roam, as a track file gives them."""

import math
from collections.abc import Sequence
from itertools import combinations
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from game.config.prizes import Prize, PrizeId
from game.config.spec import Coordinate, Spec, Word, option, tunable
from game.files.errors import quoted
from game.language import translatable
from game.language.remarks import Remark

MAX_CHALLENGES, MAX_GATES, MAX_PLACES, MAX_HIDDEN_VEHICLES = 200, 40, 60, 8
START_RADIUS = 4.5
GATE_HEIGHT = 5.0
"""Metres above a gate's foot within which a body's centre is in it."""
Mover = Literal["car", "walker", "hover", "person"]
MoverOrAny = Literal["car", "walker", "hover", "person", "any"]
Goal = Literal["time", "jump", "drift", "climb", "run", "speed", "view", "find"]
Site = Annotated[tuple[Coordinate, ...], Field(min_length=2, max_length=3)]
"""[x, y] on whatever is highest there, or [x, y, height] on the ground at about that height."""

FINDS: tuple[Goal, ...] = ("view", "find")
"""Done by getting there."""
NEED_GATES: tuple[Goal, ...] = ("time", "drift", "climb", "run")
NO_GATES: tuple[Goal, ...] = ("speed", *FINDS)
NO_TARGET: tuple[Goal, ...] = ("climb", *FINDS)
_IN_ANYTHING: tuple[Goal, ...] = ("run", *FINDS)
_MOST_POINTS, _MOST_OTHERWISE = 100_000, 1000


def usual_vehicle(goal: str) -> MoverOrAny:
    return "any" if goal in _IN_ANYTHING else "car"


class GateSpec(Spec):
    at: Site = option(..., "[x, y] on whatever is highest there, or [x, y, height].")
    width: float = tunable(9.0, 3, 40, "m", "Between its feet.")
    vehicle: MoverOrAny | None = option(None, "What the player must be in, from this gate on.")
    move: Literal["pass", "drift", "stop"] = option("pass", "What to do in it.")


class ChallengeSpec(Spec):
    name: str = option(..., "Shown over its start.", min_length=1, max_length=40)
    about: str = option("", "One line that says what to do.", max_length=120)
    at: Site = option(..., "[x, y] of the ring that starts it, or [x, y, height].")
    vehicle: MoverOrAny = option("car", "What it is started in; person is on foot.")
    goal: Goal = option("time", "What is asked.")
    target: float = tunable(
        0.0, 0, _MOST_POINTS, "", "The most seconds, or the least metres, points or km/h."
    )
    width: float = tunable(2 * START_RADIUS, 3, 40, "m", "Of its start.")
    heading: float = tunable(0.0, -360, 360, "°", "Of a viewpoint's view, or of the vehicle that is hidden.")
    hidden: bool = option(False, "It has no beam, and is not on the map until it has been seen.")
    id: Word = option("", "Under it, what was found stays found when it is moved or renamed.")
    reward: PrizeId = option("", "Such as paint.sage. Only the game's own tracks pay.")
    parks: Word = option("", "The vehicle that stands at a find, to be climbed into.")
    needs: tuple[Mover, ...] = option((), "What it takes to get there, in turn, for the map.", max_length=4)
    gates: tuple[GateSpec, ...] = option(
        (), "In order. Each has at, and may have width, vehicle and move.", max_length=MAX_GATES
    )

    @model_validator(mode="before")
    @classmethod
    def _with_the_usual_vehicle(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        return {"vehicle": usual_vehicle(str(data.get("goal")).strip().lower())} | data

    @property
    def vehicles(self) -> list[MoverOrAny]:
        """For each gate, and lastly for what comes after them."""
        vehicle = self.vehicle
        found = [vehicle := gate.vehicle or vehicle for gate in self.gates]
        return [*found, vehicle]

    @property
    def kinds(self) -> tuple[Mover, ...]:
        """What it takes, in turn. None at all where anything will do."""
        return self.needs or tuple(
            dict.fromkeys(each for each in (self.vehicle, *self.vehicles) if each != "any")
        )

    @property
    def has_target(self) -> bool:
        return self.goal not in NO_TARGET

    @property
    def wants_more(self) -> bool:
        """Whether a higher figure is a better one."""
        return self.goal in ("jump", "drift", "speed")

    @property
    def prize(self) -> Prize | None:
        return Prize.of(self.reward) if self.reward else Prize("vehicle", self.parks) if self.parks else None

    @model_validator(mode="after")
    def _can_be_done(self) -> Self:
        goal, most = self.goal, _MOST_POINTS if self.goal == "drift" else _MOST_OTHERWISE
        if goal in NEED_GATES and not self.gates:
            what = "against the clock" if goal == "time" else f"with the goal {goal}"
            raise ValueError(
                Remark(
                    f"a challenge {what} needs at least one gate.",
                    translatable("It needs at least one gate."),
                )
            )
        if goal in NO_GATES and self.gates:
            raise ValueError(f"a challenge with the goal {goal} has no gates.")
        if self.has_target and not 1 <= self.target <= most:
            raise ValueError(
                Remark(
                    f"its target should be a number from 1 to {most}.",
                    translatable("Its target should be from 1 to {most}."),
                    most=most,
                )
            )
        if self.parks and goal != "find":
            raise ValueError("only a challenge with the goal find parks a vehicle.")
        if goal == "drift" and self.kinds != ("car",):
            raise ValueError(Remark("a drift zone is for a car.", translatable("Only a car can drift.")))
        for number, (gate, vehicle) in enumerate(zip(self.gates, self.vehicles, strict=False)):
            if gate.move == "drift" and vehicle != "car":
                raise ValueError(
                    Remark(
                        f"gates.{number} asks for a drift, which only a car can do.",
                        translatable("Only a car can drift."),
                    )
                )
        if self.gates and _overlap(self.at, self.gates[0].at, (self.width + self.gates[0].width) / 2):
            raise ValueError(
                Remark(
                    "its first gate reaches into its start ring. Move it further away.",
                    translatable("Its first gate reaches into its start. Move it further away."),
                )
            )
        return self


def _overlap(one: Sequence[float], other: Sequence[float], room: float) -> bool:
    """Two that lie on different floors do not."""
    is_above = len(one) == len(other) == 3 and abs(one[2] - other[2]) > GATE_HEIGHT
    return math.dist(one[:2], other[:2]) < room and not is_above


class PlaceSpec(Spec):
    name: str = option(..., "Shown on the map.", min_length=1, max_length=40)
    at: Site = option(..., "[x, y] or [x, y, height] of the dry, level ground that a traveller arrives on.")
    heading: float = tunable(0.0, -360, 360, "°", "That a traveller faces. 0 faces +Y, 90 faces -X.")
    radius: float = tunable(60.0, 5, 500, "m", "Within which it has been visited.")
    id: Word = option("", "Under it, a visit is kept when it is renamed.")

    @property
    def key(self) -> str:
        return self.id or self.name


class RegionSpec(Spec):
    name: str = option(..., "Printed across the map.", min_length=1, max_length=40)
    at: Site = option(..., "[x, y] of the name's middle.")


def _check_ids(ids: Sequence[str]) -> None:
    for (first, one), (second, other) in combinations(enumerate(ids), 2):
        if one and one == other:
            raise ValueError(
                Remark(
                    f"{first} and {second} are both {quoted(one)}. Give each an id of its own.",
                    translatable("That name is taken."),
                )
            )


def _distinct_challenges(challenges: tuple[ChallengeSpec, ...]) -> tuple[ChallengeSpec, ...]:
    _check_ids([each.id for each in challenges])
    for (first, one), (second, other) in combinations(enumerate(challenges), 2):
        if _overlap(one.at, other.at, room := (one.width + other.width) / 2):
            raise ValueError(
                Remark(
                    f"the starts of {first} and {second} should be {room:g} m apart.",
                    translatable("Two challenges must start {distance} m apart."),
                    distance=room,
                )
            )
    if sum(bool(each.parks) for each in challenges) > MAX_HIDDEN_VEHICLES:
        raise ValueError(
            Remark(
                f"at most {MAX_HIDDEN_VEHICLES} of them may park a vehicle.",
                translatable("The track has no room for so many. Make it smaller, or delete something."),
            )
        )
    return challenges


def _distinct_places(places: tuple[PlaceSpec, ...]) -> tuple[PlaceSpec, ...]:
    _check_ids([each.key for each in places])
    return places


ChallengeList = Annotated[tuple[ChallengeSpec, ...], AfterValidator(_distinct_challenges)]
PlaceList = Annotated[tuple[PlaceSpec, ...], AfterValidator(_distinct_places)]
