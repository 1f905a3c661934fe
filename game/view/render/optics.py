"""What a photographer sets on a camera. Only `high` draws the blur that follows from it."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.config.car import CarSpec
from game.config.mover import MoverSpec
from game.physics.reading import Reading

_FILM_HEIGHT = 24.0  # mm, as on a 35 mm camera
_LARGER_FILM = 2.5
"""A true 35 mm lens blurs too little to show at a screen's size, so the blur is that of a larger film."""


class Optics(NamedTuple):
    f_number: float = math.inf
    shutter: float = 0.0
    """Seconds of game time."""
    focus: float | None = None
    """Metres. Unset, it is on the followed vehicle."""
    pans: bool = False
    """Whether the camera stands still and turns after the followed vehicle. Otherwise it travels with it."""

    def blur(self, field_of_view: float) -> float:
        """The radius of the blur, as a slope, for each 1/m that something lies from the focus."""
        return _LARGER_FILM * focal_length_of(field_of_view) / 1000 / self.f_number / 2


class Exposure(NamedTuple):
    """What the blurs need to know of one frame."""

    optics: Optics
    bodies: Sequence[tuple[Reading, CarSpec | MoverSpec]]
    """The followed one comes first."""


def focal_length_of(field_of_view: float) -> float:
    """In millimetres, from the degrees between the top and the bottom of the picture."""
    return _FILM_HEIGHT / 2 / math.tan(math.radians(field_of_view / 2))


def field_of_view_of(focal_length: float) -> float:
    return 2 * math.degrees(math.atan(_FILM_HEIGHT / 2 / focal_length))
