"""Things that give way: each kind, as models/breakables.yaml has it, and the rows that a track sets out."""

from functools import cache
from typing import Annotated, Literal

from pydantic import Field

from game.config.spec import Coordinate, Spec, Spot, Word, option, tunable, validate
from game.config.tracks.colours import ColourCode
from game.files.document import read_document
from game.files.paths import MODELS

MAX_ROWS, MAX_BREAKABLES = 400, 6000
"""Entries in a track's `breakables`, and the things that they may make."""

Substance = Literal[
    "wood", "straw", "metal", "drum", "plastic", "rubber", "fruit", "cloth", "bamboo", "pottery"
]
"""It decides the sound and the debris. A `drum` is hollow, and `fruit` is a stall with its goods."""
_Size = Annotated[float, Field(ge=0.05, le=30)]


class BreakableKind(Spec):
    mass: float = tunable(..., 0, 2000, "kg", "What a vehicle feels of it, with its hold on the ground.")
    material: Substance = option(..., "For its sound and its debris.")
    goes: Literal["fly", "topple", "shatter"] = option(..., "Whole, about its foot, or in its parts.")
    size: tuple[_Size, _Size, _Size] | None = option(None, "Of what is hit; unset, its `solid` mesh's.")
    spacing: float | None = tunable(None, 0.1, 100, "m", "In a row; unset, they touch.")
    tints: tuple[ColourCode, ...] = option((), "For its paint; unset, the theme's accent.")
    faces_traffic: bool = option(False, "Whether it looks back along the road, and not across it.")


class _Kinds(Spec):
    kinds: dict[str, BreakableKind]


@cache
def breakable_kinds() -> dict[str, BreakableKind]:
    """By prop."""
    return validate(_Kinds, [read_document(MODELS / "breakables.yaml")]).kinds


class BreakableSpec(Spec):
    prop: Word = option(..., "Which thing.")
    at: tuple[Coordinate, ...] = option(..., "[x, y] or [x, y, height].", min_length=2, max_length=3)
    heading: float = tunable(0.0, -360, 360, "°", "Of the row. 0 runs toward +Y, 90 toward -X.")
    count: int = tunable(1, 1, 200, "", "How many, in a row along the heading.")
    to: Spot | None = option(None, "[x, y] that the row is filled up to, in place of heading and count.")
    side: Literal["left", "right", "both"] | None = option(None, "With `to`: follows that edge of the way.")
    route: Literal["main", "rough", "relay"] = option(
        "main", "The way whose edge it follows; main is the nearest road."
    )
    gap: float = tunable(2.0, -20, 40, "m", "From that edge. Barriers stand from 1.7 to 2.1.")
    spacing: float | None = tunable(None, 0.2, 200, "m", "From one to the next; unset, their own.")
    rows: int = tunable(1, 1, 12, "", "Side by side.")
    tiers: int = tunable(1, 1, 6, "", "Stacked, each one shorter than the one below.")
    turn: float = tunable(0.0, -360, 360, "°", "Of each about itself.")
    scale: float = tunable(1.0, 0.4, 3, "", "Times its usual size.")
    colour: ColourCode | None = option(None, "Of its paint, such as e8503a.")


class RoadsideGroup(Spec):
    """What a theme sets out along any road."""

    prop: str
    every: float
    """Metres of road for each group. Where there is no room, it is left out."""
    count: tuple[int, int] = 1, 1
    gaps: tuple[float, float] = 3.0, 5.0
    """Metres from the road's edge to the first row. Barriers stand from 1.7 to 2.1."""
    where: Literal["anywhere", "straights", "corners", "before_corners"] = "anywhere"
    """At a corner it stands on the outside. What a barrier would hide is not put behind one."""
    rows: int = 1
    tiers: int = 1
    """The most, like `rows`."""
    spacing: float | None = None
    loose: bool = False
    """Whether each stands a little askew."""
    tints: tuple[ColourCode, ...] = ()
