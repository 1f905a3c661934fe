"""Tells the shaders where the followed vehicle is, so that trees and smoke can keep it in view."""

from panda3d.core import LVecBase4f

from game.physics.reading import Reading
from game.view.render.glsl import vectors

_LEAST_RADIUS = 1.2  # m


class Subject:
    def __init__(self) -> None:
        self.values = vectors(3)
        """As subject.glsl reads them."""
        self.dissolves_trees = True
        self._shape: object = None

    def follow(self, reading: Reading, size: tuple[float, float, float], from_outside: bool) -> None:
        self.values[0] = LVecBase4f(reading.position, from_outside)
        self.values[1] = LVecBase4f(reading.rotation.get_forward(), 0)
        if (shape := (size, self.dissolves_trees)) != self._shape:
            self._shape, radius = shape, max(max(size) / 2, _LEAST_RADIUS)
            self.values[2] = *(side / 2 for side in size), radius * self.dissolves_trees

    def forget(self) -> None:
        self.values[0] = LVecBase4f(0)
