"""One layer of a livery, and the five sides that it can be placed on."""

import unicodedata
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import AfterValidator, model_validator

from game.config.looks.colours import LayerColour
from game.config.looks.pictures import checked_picture
from game.config.spec import Spec, option, tunable

MAX_TEXT = 24
REACH, SMALLEST, LARGEST = 10.0, 0.01, 10.0  # m
LEAST_STRETCH, MOST_STRETCH = 0.05, 20.0

Vector = tuple[float, float, float]
LayerKind = Literal["stripe", "shape", "text", "picture"]
Side = Literal["left", "right", "top", "front", "back"]
Shape = Literal[
    "circle", "ring", "square", "rounded", "frame", "triangle", "wedge", "slant", "diamond", "hexagon",
    "star", "chevron", "arrow", "bolt", "flame", "swoosh", "crescent", "heart", "cross", "chequer", "dots",
    "bars", "crown", "wave", "drop", "leaf", "gear", "sun", "peaks", "fish",
]  # fmt: skip
_JOINERS = "\u200c\u200d"


class SideAxes(NamedTuple):
    """As seen by someone who looks at that side, in the vehicle's own axes: right, forward and up."""

    right: Vector
    up: Vector
    out: Vector

    def place_of(self, point: Vector) -> tuple[float, float]:
        """The `x` and `y` of a layer on this side that has its middle over the point."""
        x, y = (sum(a * b for a, b in zip(axis, point, strict=True)) for axis in (self.right, self.up))
        return x, y

    def point_at(self, x: float, y: float, depth: float = 0.0) -> Vector:
        """`depth` is in metres from the centre of mass, toward the one who looks."""
        a, b, c = (x * right + y * up + depth * out for right, up, out in zip(*self, strict=True))
        return a, b, c


SIDES: dict[Side, SideAxes] = {
    "left": SideAxes((0, -1, 0), (0, 0, 1), (-1, 0, 0)),
    "right": SideAxes((0, 1, 0), (0, 0, 1), (1, 0, 0)),
    "top": SideAxes((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "front": SideAxes((-1, 0, 0), (0, 0, 1), (0, 1, 0)),
    "back": SideAxes((1, 0, 0), (0, 0, 1), (0, -1, 0)),
}


def is_plain(letter: str) -> bool:
    """Whether a look's text may hold it: no control codes, line breaks or marks that turn text round."""
    return letter in _JOINERS or unicodedata.category(letter) not in ("Cc", "Cf", "Cs", "Co", "Zl", "Zp")


def _plain(text: str) -> str:
    if not all(map(is_plain, text)):
        raise ValueError("holds a control character or a line break.")
    return text


PlainText = Annotated[str, AfterValidator(_plain)]


class Editable(Spec):
    def changed(self, **values: Any) -> Self:
        """A copy, checked as a file would be. A bad value raises ValueError."""
        return type(self)(**dict(self) | values)


class Layer(Editable):
    kind: LayerKind = option("shape", "A stripe has no ends, and runs round the whole body.")
    side: Side = option("left", "Where it is put on from. The top is seen with the nose up.")
    x: float = tunable(0, -REACH, REACH, "m", "To the right of the centre of mass, as that side is seen.")
    y: float = tunable(0, -REACH, REACH, "m", "Above it.")
    size: float = tunable(0.4, SMALLEST, LARGEST, "m", "Its height, or a stripe's thickness.")
    stretch: float = tunable(1, LEAST_STRETCH, MOST_STRETCH, "", "Times its own width.")
    turn: float = tunable(0, -360, 360, "°", "Anticlockwise.")
    colour: LayerColour = option("contrast", "A picture keeps its own.")
    opacity: float = tunable(1, 0, 1, "", "1 hides what is under it.")
    mirrored: bool = option(False, "Also on the vehicle's other half. Text and pictures still read there.")
    flipped: bool = option(False, "Swaps its own left and right.")
    shape: Shape = option("circle", "Of a shape.")
    text: PlainText = option("", "Of a text.", max_length=MAX_TEXT)
    picture: Annotated[str, AfterValidator(checked_picture)] = option("", "Of a picture: a PNG in base64.")
    repeat: float = tunable(0, 0, LARGEST, "m", "From one stripe to the next; 0 is a single one.")
    sweep: float = tunable(0, -2, 2, "", "How far a stripe moves down for each metre toward its side.")

    @model_validator(mode="after")
    def _has_its_picture(self) -> Self:
        if (self.kind == "picture") != bool(self.picture):
            raise ValueError("a layer of the kind picture needs a picture, and no other kind takes one.")
        return self

    def refitted(self, scale: Vector) -> Self:
        """For a vehicle that is so many times as wide, as long and as high."""
        axes = SIDES[self.side]
        across, up = (sum(abs(a) * b for a, b in zip(axis, scale, strict=True)) for axis in axes[:2])
        evenly = min(across, up)
        return self.changed(
            x=_within(self.x * across, -REACH, REACH),
            y=_within(self.y * up, -REACH, REACH),
            size=_within(self.size * evenly, SMALLEST, LARGEST),
            repeat=_within(self.repeat * evenly, 0, LARGEST),
        )


def _within(value: float, low: float, high: float) -> float:
    return min(max(round(value, 4), low), high)
