"""What a place adds to a road of the generator's second edition. Past days depend on a theme's values."""

from typing import Literal

from pydantic import Field

from game.config.spec import Spec, Spot
from game.config.tracks.colours import ColourCode
from game.config.tracks.surfaces import SurfaceName
from game.config.tracks.track import SceneryArea

BankKind = Literal["bowl", "wall_ride"]
Attraction = Literal["building", "big_jump", "crossing", "ford", "vents"]
"""What takes a straight of its own."""


class SightRecipe(Spec):
    prop: str
    radius: int
    """Of the ground that it covers. It is not the model's, so that a new model moves nothing."""
    gap: int = 18
    """Metres from the middle of the road to that ground."""
    yard: SurfaceName | None = None
    """What that ground is paved with, to level it."""


class RowRecipe(Spec):
    """Things that give way, along the road's edge. But for `length`, its keys are a track file's."""

    prop: str
    length: int = 28
    gap: float = 2.8
    spacing: float | None = None
    tiers: int = 1
    colour: ColourCode | None = None


class AreaRecipe(SceneryArea):
    """Its length lies along the road."""

    at: Spot = 0, 0
    count: int = 1
    astride: bool = False
    """Whether the road runs through it, and not past it."""
    row: RowRecipe | None = None
    crowd: int = 0
    """How many people stand before it."""


class Dressing(Spec):
    banks: dict[BankKind, int] = Field(default={"bowl": 1, "wall_ride": 1})
    """Every road has one of them, by these weights."""
    attractions: dict[Attraction, float] = Field(default={"big_jump": 0.7, "ford": 0.5})
    """The chance of each. A road has one or two, and the earlier ones come first."""
    boost_pads: tuple[int, int] = 2, 3
    puddles: tuple[int, int] = 0, 0
    """In the rain there are two more."""
    arches: tuple[SightRecipe, ...] = ()
    """Landmarks that stand over the road."""
    sights: tuple[SightRecipe, ...] = ()
    """The earlier ones get the better places."""
    areas: tuple[AreaRecipe, ...] = ()
    at_hairpins: RowRecipe = RowRecipe(prop="tyres", spacing=2)
    patches: tuple[ColourCode, ...] = ()
    crater: tuple[int, int] | None = None
    """The height of one that stands ahead of the start, and pours lava toward the road."""
    lava_lakes: int = 0
