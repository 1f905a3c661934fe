"""What a track file may say of land that is explored away from its roads."""

from typing import Annotated

from pydantic import AfterValidator, Field

from game.config.spec import Coordinate, Spec, Spot, option, tunable

MAX_HEIGHT = 9_000.0
MAX_CORNERS = 200
MAX_SPAN = 4_000.0
"""Metres across all of a track's coasts, plateaus, cliffs and rivers."""
NARROWEST_SHORE, WIDEST_SHORE = 5.0, 300.0


def _with_a_sound_shore(corner: tuple[float, ...]) -> tuple[float, ...]:
    if corner[2:] and not NARROWEST_SHORE <= corner[2] <= WIDEST_SHORE:
        raise ValueError(f"its third number is the shore's width, {NARROWEST_SHORE:g} to {WIDEST_SHORE:g} m.")
    return corner


_CoastCorner = Annotated[
    tuple[Coordinate, ...], Field(min_length=2, max_length=3), AfterValidator(_with_a_sound_shore)
]


class CoastSpec(Spec):
    """The outline of an island. With any, all else is sea."""

    through: tuple[_CoastCorner, ...] = option(
        ..., "[x, y] of each corner, or [x, y, shore].", min_length=3, max_length=MAX_CORNERS
    )
    shore: float = tunable(
        50.0, NARROWEST_SHORE, WIDEST_SHORE, "m", "From the water up to the land: 50 is a beach, 5 a cliff."
    )


class PlateauSpec(Spec):
    """Land that is raised or dug to one level. A later one lies over an earlier one."""

    through: tuple[Spot, ...] = option(..., "[x, y] of each corner.", min_length=3, max_length=MAX_CORNERS)
    level: float = tunable(..., -MAX_HEIGHT, MAX_HEIGHT, "m", "Of the ground inside it.")
    edge: float = tunable(12.0, 5, 300, "m", "Width of the slope round it.")
    rough: float = tunable(0.0, 0, 10, "m", "Height of its bumps. At the water's level they make pools.")
    marsh: bool = option(False, "Its water is murky, and has no sandy shore.")


class CliffSpec(Spec):
    """A rock with sheer walls and a level top."""

    through: tuple[Spot, ...] = option(..., "[x, y] of each corner.", min_length=3, max_length=MAX_CORNERS)
    top: float = tunable(..., -MAX_HEIGHT, MAX_HEIGHT, "m", "Its level.")
    climb: Spot | None = option(None, "[x, y] at which a stair of ledges starts up its wall.")
    step: float = tunable(1.3, 0.2, 4, "m", "From one ledge to the next.")
    ledge: float = tunable(6.0, 1.5, 15, "m", "Length and width of each.")


class RiverSpec(Spec):
    """A channel at the level of land.water."""

    through: tuple[Spot, ...] = option(..., "[x, y] of each bend.", min_length=2, max_length=MAX_CORNERS)
    width: float = tunable(24.0, 8, 200, "m", "Of the water.")
    depth: float = tunable(3.0, 0.2, 20, "m", "In its middle.")
    bank: float = tunable(16.0, 5, 200, "m", "Width of the slope on each side.")
