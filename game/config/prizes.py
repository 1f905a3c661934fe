"""What can be won: vehicles, and the parts, paints and layers of a look. models/prizes.yaml lists them."""

from functools import cache
from typing import Annotated, Any, NamedTuple

from pydantic import AfterValidator

from game.config.looks.colours import PAINTS, SWATCHES
from game.config.spec import Word
from game.files.document import read_document
from game.files.errors import quoted, suggestion
from game.files.paths import MODELS
from game.language import _


class Prize(NamedTuple):
    kind: str
    """vehicle, paint, finish, wing, bumpers, arches, rim_style, rims (their colour), smoke, shape, livery."""
    value: str
    """A vehicle's id, a swatch's name, a ready-made livery's name, or else the value in a look."""

    @classmethod
    def of(cls, prize_id: str) -> "Prize":
        kind, _dot, value = prize_id.partition(".")
        return cls(kind, value)

    @property
    def id(self) -> str:
        return f"{self.kind}.{self.value}"

    @property
    def english_name(self) -> str:
        return prizes().get(self) or self.value.capitalize()

    @property
    def name(self) -> str:
        return _(self.english_name)

    @property
    def colour(self) -> str | None:
        """Of a paint, as a look names it. None for anything else, and for the mixer."""
        return next((colour for colour in SWATCHES if paint_prize(colour) == self), None)


GIFT = Prize("vehicle", "minnow")
"""The first `street` car, which nobody has to win."""
MIXER = Prize("paint", "any")
"""Lets a body have a colour that is not a swatch."""


@cache
def _listed() -> dict[str, Any]:
    return read_document(MODELS / "prizes.yaml").data


@cache
def prizes() -> dict[Prize, str]:
    """All that has to be won, with its name in English."""
    kinds = _listed()["names"].items()
    return {Prize(kind, value): name for kind, names in kinds for value, name in names.items()}


@cache
def island_prizes() -> tuple[Prize, ...]:
    return tuple(map(Prize.of, _listed()["island"]))


def paint_prize(colour: str) -> Prize:
    """What it takes to paint a body in that colour."""
    if colour == "stock" or colour in PAINTS:
        return Prize("paint", colour)
    return Prize("paint", SWATCHES[colour].lower()) if colour in SWATCHES else MIXER


def _known(prize_id: str) -> str:
    if Prize.of(prize_id) not in prizes():
        hint = suggestion(prize_id, [each.id for each in prizes()])
        raise ValueError(f"there is no prize {quoted(prize_id)}. {hint}")
    return prize_id


PrizeId = Annotated[Word, AfterValidator(_known)]
"""As a file names one, such as `paint.coral`."""
