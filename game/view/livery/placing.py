"""A layer as numbers that turn a place on the vehicle into a place on the layer."""

import math
from typing import NamedTuple

from panda3d.core import LVector3

from game.config.looks.colours import Rgb
from game.config.looks.layer import SIDES, Layer
from game.view.livery.sprites import Sprite, colour_of, half_size, sprite_of

_NO_REPEAT = 100.0  # m
Row = tuple[float, ...]


class Placed(NamedTuple):
    layer: Layer
    colour: Rgb
    sprite: Sprite | None
    """None for a stripe."""
    own_half: float
    """If it is mirrored, the sign of x in the half of the vehicle that it was put on. Otherwise 0."""
    first: Row
    """A plane. It gives -1 to 1 across the sprite, or the metres from a stripe's middle."""
    second: Row
    """Likewise up the sprite. For a stripe, its half width and its period."""

    @property
    def reads(self) -> bool:
        """Whether its mirror image must not be backwards."""
        return self.layer.kind in ("text", "picture")


def placed(layer: Layer, body: str) -> Placed:
    axes, turn, colour = SIDES[layer.side], math.radians(layer.turn), colour_of(layer, body)
    right, up, out = (LVector3(*axis) for axis in axes)
    along, across = right * math.cos(turn) + up * math.sin(turn), up * math.cos(turn) - right * math.sin(turn)
    middle = LVector3(*axes.point_at(layer.x, layer.y))
    own_half = math.copysign(layer.mirrored, out.x or middle.x or 1)
    if layer.kind == "stripe":
        plane = (*(across + out * layer.sweep), -across.dot(middle))
        return Placed(
            layer, colour, None, own_half, plane, (layer.size / 2, layer.repeat or _NO_REPEAT, 0, 0)
        )
    sprite, (width, height) = sprite_of(layer), half_size(layer)
    rows, columns = sprite.pixels.shape[:2]
    along *= sprite.width / columns / width * (-1 if layer.flipped else 1)
    across *= sprite.height / rows / height
    return Placed(
        layer, colour, sprite, own_half, (*along, -along.dot(middle)), (*across, -across.dot(middle))
    )
