"""Tells the shaders where the followed vehicle is, so that trees and smoke can keep it in view."""

from panda3d.core import LVecBase4f

from game.physics.reading import Reading
from game.view.render.glsl import vectors

_LEAST_RADIUS = 1.2  # m


class Subject:
    def __init__(self) -> None:
        self.values = vectors(3)
        """As subject.glsl reads them."""
        self._shape: object = None

    def follow(
        self, reading: Reading, size: tuple[float, float, float], on_board: bool, keeps_trees: bool
    ) -> None:
        self.values[0] = LVecBase4f(reading.position, not on_board)
        self.values[1] = LVecBase4f(reading.rotation.get_forward(), 0)
        if (shape := (size, keeps_trees)) != self._shape:
            self._shape, radius = shape, 0.0 if keeps_trees else max(max(size) / 2, _LEAST_RADIUS)
            self.values[2] = *(side / 2 for side in size), radius

    def forget(self) -> None:
        self.values[0] = LVecBase4f(0)
