"""Materials. The game's shader knows them by name."""

from typing import NamedTuple


class Material(NamedTuple):
    name: str
    colour: str
    """As a designer writes it: sRGB, "#rrggbb"."""

    @property
    def linear(self) -> list[float]:
        """The colour as glTF stores it."""
        shown = (channel / 255 for channel in bytes.fromhex(self.colour.removeprefix("#")))
        return [round(c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4, 4) for c in shown]


def matte(colour: str) -> Material:
    return Material("matte", colour)


def metal(colour: str = "#c4c8cf") -> Material:
    return Material("metal", colour)


def glow(colour: str) -> Material:
    return Material("glow", colour)


PAINT = Material("paint", "#ffffff")
GLASS = Material("glass", "#1b2733")
CLEAR_GLASS = Material("clear_glass", "#1b2733")
LAMP_HEAD = Material("lamp_head", "#fff4d8")
LAMP_BRAKE = Material("lamp_brake", "#e0141e")
PLATE = Material("plate", "#f1eee4")
TRIM = matte("#22232b")
WHITE = Material("gloss", "#f4f1ea")
BLACK = Material("gloss", "#1c1d24")
AMBER = glow("#ffa526")
