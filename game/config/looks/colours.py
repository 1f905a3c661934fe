"""The colours of a look. Each is a name or six hexadecimal digits, and stands for sRGB from 0 to 1."""

import math
import re
from functools import partial
from typing import Annotated, Literal, cast

from pydantic import BeforeValidator

from game.config.vehicles.vehicle import Paint
from game.files.errors import quoted

Rgb = tuple[float, float, float]
PaintChoice = Literal["stock", Paint]
Rims = Literal["stock", "gold", "white", "black", "red", "cyan", "lime"]
"""Those that the settings can name."""
RimColour = Literal[Rims, "silver", "graphite", "bronze", "blue", "pink", "violet", "copper", "body"]
Smoke = Literal["white", "red", "amber", "green", "blue", "violet", "pink", "teal", "yellow", "black"]

PAINTS: dict[Paint, Rgb] = {
    "red": (0.84, 0.11, 0.14),
    "orange": (0.98, 0.43, 0.10),
    "yellow": (0.99, 0.78, 0.13),
    "lime": (0.58, 0.80, 0.16),
    "teal": (0.07, 0.66, 0.64),
    "blue": (0.12, 0.38, 0.85),
    "violet": (0.47, 0.24, 0.76),
    "pink": (0.97, 0.45, 0.64),
    "white": (0.93, 0.92, 0.89),
    "black": (0.13, 0.14, 0.17),
}
_MORE = (
    "Coral f2705f, Apricot ffb27a, Butter fbe7a1, Pistachio c3dfa0, Mint 9fe3cd",
    "Sky 8cc4ec, Lilac b9a4e6, Blush f8c9d4, Cream f3e6c4, Slate 596273",
    "Wine 701226, Rust a8401a, Mustard c9961a, Forest 16482e, Petrol 0b4a57",
    "Navy 12224f, Plum 3f1a52, Magenta c4157a, Silver b4b9c0, Graphite 383b43",
    "Brick 9c4a3e, Copper b87345, Sand cdb489, Olive 69703c, Sage 84a592",
    "Denim 4f7196, Indigo 3a32c4, Cocoa 55382c, Stone 8d8a82, Ice 20d0f0",
)
SWATCHES = {name: name.capitalize() for name in PAINTS} | {
    code: name for line in _MORE for name, code in map(str.split, line.split(","))
}
"""Their names, by colour. There are ten to a row, and a column is roughly of one hue."""
RIMS: dict[str, Rgb] = {
    "gold": (0.95, 0.72, 0.2),
    "white": PAINTS["white"],
    "black": (0.1, 0.1, 0.12),
    "red": PAINTS["red"],
    "cyan": (0.2, 0.85, 0.95),
    "lime": PAINTS["lime"],
    "silver": (0.8, 0.82, 0.85),
    "graphite": (0.33, 0.35, 0.39),
    "bronze": (0.62, 0.44, 0.25),
    "blue": PAINTS["blue"],
    "pink": PAINTS["pink"],
    "violet": PAINTS["violet"],
    "copper": (0.85, 0.42, 0.24),
}
SMOKES: dict[str, Rgb] = {
    "red": (1.0, 0.3, 0.28),
    "amber": (1.0, 0.72, 0.25),
    "green": (0.45, 0.95, 0.45),
    "blue": (0.35, 0.62, 1.0),
    "violet": (0.72, 0.45, 1.0),
    "pink": (1.0, 0.55, 0.8),
    "teal": (0.25, 0.9, 0.85),
    "yellow": (1.0, 0.95, 0.35),
    "black": (0.22, 0.22, 0.26),
}
_ALIKE = 0.3  # The two nearest swatches are 0.35 apart.
_PALE = 0.64


def _checked(special: str, value: object) -> str:
    if value is None:
        raise ValueError("is empty. In YAML a # starts a comment, so write a colour without it: e8503a.")
    text = str(value).strip().lower().removeprefix("#")
    if text != special and text not in PAINTS and not re.fullmatch("[0-9a-f]{6}", text):
        names = ", ".join((special, *PAINTS))
        raise ValueError(f"{quoted(value)} should be a code such as e8503a, or one of {names}.")
    return text


BodyColour = Annotated[Literal["stock"] | str, BeforeValidator(partial(_checked, "stock"))]
"""`stock` is the vehicle's own."""
LayerColour = Annotated[Literal["contrast"] | str, BeforeValidator(partial(_checked, "contrast"))]
"""`contrast` is white or black, whichever stands out on the body."""


def rgb(colour: str) -> Rgb:
    """Of a swatch or a code."""
    if swatch := PAINTS.get(cast(Paint, colour)):
        return swatch
    red, green, blue = bytes.fromhex(colour)
    return red / 255, green / 255, blue / 255


def colour_code(colour: Rgb) -> str:
    return bytes(round(255 * min(max(part, 0), 1)) for part in colour).hex()


def brightness(colour: Rgb) -> float:
    return 0.25 * colour[0] + 0.65 * colour[1] + 0.1 * colour[2]


def contrast_to(colour: str) -> str:
    return "black" if brightness(rgb(colour)) > _PALE else "white"


def are_alike(one: str, other: str) -> bool:
    """Whether two vehicles in them could be taken for each other."""
    return math.dist(rgb(one), rgb(other)) < _ALIKE
