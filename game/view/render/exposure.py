"""What the blurs of a lens and of a shutter need to know of one frame."""

from collections.abc import Sequence
from typing import NamedTuple

from game.config.car import CarSpec
from game.config.mover import MoverSpec
from game.physics.reading import Reading
from game.view.cameras.optics import Optics


class Exposure(NamedTuple):
    optics: Optics
    bodies: Sequence[tuple[Reading, CarSpec | MoverSpec]]
    """The followed one comes first."""
