"""Which part of the plan is shown, and where. North is up."""

from collections.abc import Sequence

import numpy as np

from game.physics.scalars import clamp
from game.track.model import Floats
from game.ui.widgets.canvas import Box

Point = tuple[float, float]
_LEAST_SPAN, _USUAL_SPAN, _MOST_SPAN = 60.0, 520.0, 60_000.0


class Viewport:
    def __init__(self) -> None:
        self.box = Box(0, 0, 880, 636)
        self.centre = np.zeros(2)
        self.span = _USUAL_SPAN
        """Metres from the top of the box to its bottom."""

    @property
    def scale(self) -> float:
        """The canvas's units to a metre."""
        return self.box.height / self.span

    @property
    def middle(self) -> Point:
        return self.box.centre_x, self.box.centre_y

    @property
    def state(self) -> object:
        return self.box, self.span, *self.centre

    def on_canvas(self, places: Floats) -> Floats:
        return np.asarray((places[..., :2] - self.centre) * (self.scale, -self.scale) + self.middle)

    def point(self, place: Sequence[float] | Floats) -> Point:
        x, y = self.on_canvas(np.asarray(place, float)).round(1).tolist()
        return x, y

    def place(self, point: Point) -> Floats:
        return np.asarray((np.array(point) - self.middle) / (self.scale, -self.scale) + self.centre)

    def shows(self, points: Floats, margin: float = 0.0) -> np.ndarray:
        half = np.array([self.box.width, self.box.height]) / 2
        return np.asarray((np.abs(points - self.middle) < half + margin).all(axis=-1))

    def pan(self, east: float, south: float) -> None:
        """In the canvas's units."""
        self.centre = self.centre + np.array([east, -south]) / self.scale

    def zoom(self, factor: float, about: Point) -> None:
        place = self.place(about)
        self.span = clamp(self.span / factor, _LEAST_SPAN, _MOST_SPAN)
        self.centre = self.centre + place - self.place(about)

    def fit(self, places: Floats) -> None:
        if len(places):
            width, height = np.ptp(places, axis=0) * 1.15 + 60
            self.centre = (places.min(axis=0) + places.max(axis=0)) / 2
            self.span = clamp(max(height, width * self.box.height / self.box.width), 200.0, _MOST_SPAN)
