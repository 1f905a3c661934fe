"""All that can be chosen about how a vehicle looks. None of it bears on how it drives."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Annotated, Literal, NamedTuple, Self
from zlib import crc32

from pydantic import AfterValidator, BeforeValidator

from game.config.looks.colours import RIMS, BodyColour, PaintChoice, RimColour, Rims, Smoke, rgb
from game.config.looks.layer import Editable, Layer, PlainText, Vector
from game.config.looks.liveries import Livery, layers_of
from game.config.spec import option, tunable
from game.config.vehicles.kit import Arches, Bumpers, Kit, RimStyle, Wing
from game.config.vehicles.vehicle import Paint

MAX_LAYERS, MAX_PICTURES, MAX_PLATE, MAX_NUMBER = 20, 4, 10, 999

Finish = Literal["gloss", "matte", "metallic", "pearl"]


def _few_layers(layers: object) -> object:
    """Counted before they are read, which decodes their pictures."""
    if isinstance(layers, list | tuple) and len(layers) > MAX_LAYERS:
        raise ValueError(f"there are {len(layers)}, and the limit is {MAX_LAYERS}.")
    return layers or ()


def _few_pictures(layers: tuple[Layer, ...]) -> tuple[Layer, ...]:
    if (count := sum(layer.kind == "picture" for layer in layers)) > MAX_PICTURES:
        raise ValueError(f"{count} are pictures, and the limit is {MAX_PICTURES}.")
    return layers


class Look(Editable):
    colour: BodyColour = option("stock", "A swatch or any colour; stock is the vehicle's own.")
    finish: Finish = option("gloss", "Of the paint.")
    rim_style: RimStyle = option("stock", "The design of a car's rims.")
    rim_colour: RimColour = option("stock", "Their colour; body is that of the paint.")
    drop: float = tunable(0, 0, 1, "", "Lowers a car's body. 1 is as far as that car allows.")
    camber: float = tunable(0, 0, 1, "", "Tilts its wheels inward.")
    spread: float = tunable(0, 0, 1, "", "Moves them outward.")
    wing: Wing = option("stock", "On a car's tail.")
    bumpers: Bumpers = option("stock", "At both its ends.")
    arches: Arches = option("stock", "Over its wheels.")
    number: int | None = tunable(None, 0, MAX_NUMBER, "", "On both its sides.")
    plate: PlainText = option("", "Unset, it is made from the vehicle's name.", max_length=MAX_PLATE)
    smoke: Smoke = option("white", "Of a car's tyres.")
    layers: Annotated[tuple[Layer, ...], BeforeValidator(_few_layers), AfterValidator(_few_pictures)] = (
        option((), "The livery, from the bottom up.")
    )

    def kit(self, stock: Paint) -> Kit:
        """On a vehicle whose own colour is `stock`."""
        rims = rgb(self.or_painted(stock).colour) if self.rim_colour == "body" else RIMS.get(self.rim_colour)
        return Kit(
            self.wing, self.bumpers, self.arches, self.rim_style, rims, self.drop, self.camber, self.spread
        )

    def painted(self, colour: str) -> Self:
        """In that colour, unless it is `stock`."""
        return self if colour in ("stock", self.colour) else self.model_copy(update={"colour": colour})

    def or_painted(self, colour: str) -> Self:
        """In that colour, if its own is `stock`."""
        return self.painted(colour) if self.colour == "stock" else self

    def refitted(self, scale: Vector) -> Self:
        """For a vehicle that is so many times as wide, as long and as high."""
        return self.changed(layers=tuple(layer.refitted(scale) for layer in self.layers))

    def without_pictures(self) -> Self:
        return self.model_copy(update={"layers": tuple(each for each in self.layers if not each.picture)})


def plate_text(look: Look, vehicle_name: str) -> str:
    """Unless it is chosen, the first word of the name, and a number that the name always gives."""
    word = next(iter(re.findall(r"[^\W_]+", vehicle_name.upper())), "")[: MAX_PLATE - 3]
    return look.plate or f"{word} {crc32(word.encode()) % 90 + 10}".strip()


@lru_cache
def simple_look(
    paint: PaintChoice = "stock", livery: Livery = "plain", rims: Rims = "stock", smoke: Smoke = "white"
) -> Look:
    """As the settings and earlier replays give one."""
    return Look(colour=paint, layers=layers_of(livery), rim_colour=rims, smoke=smoke)


class Outfit(NamedTuple):
    """What one player's vehicles wear."""

    usual: Look
    """What the settings say."""
    own: Mapping[str, Look]
    """By id, of the vehicles that have one."""

    def look_of(self, vehicle_id: str) -> Look:
        return self.own.get(vehicle_id, self.usual)
