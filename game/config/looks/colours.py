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
"""The colours that a cup can give, as are those of `Smoke`."""
RimColour = Literal[Rims, "silver", "graphite", "bronze", "body"]
Smoke = Literal["white", "red", "amber", "green", "blue", "violet", "pink"]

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
}
SMOKES: dict[str, Rgb] = {
    "red": (1.0, 0.3, 0.28),
    "amber": (1.0, 0.72, 0.25),
    "green": (0.45, 0.95, 0.45),
    "blue": (0.35, 0.62, 1.0),
    "violet": (0.72, 0.45, 1.0),
    "pink": (1.0, 0.55, 0.8),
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
