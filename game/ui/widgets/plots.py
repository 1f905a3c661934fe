"""Graphs on the canvas."""

import math

import numpy as np
from numpy.typing import ArrayLike

from game.language import number
from game.ui.style import FAINT, MUTED, SOLID, Colour, faded
from game.ui.widgets.canvas import CENTRE, RIGHT, Box, Canvas
from game.ui.widgets.fonts import text_width

_LABEL_SIZE = 13


def _ticks(low: float, high: float, count: int) -> list[float]:
    rough = (high - low) / count
    unit = 10.0 ** math.floor(math.log10(rough))
    step = next(unit * factor for factor in (1, 2, 5, 10) if unit * factor >= rough)
    return [step * index for index in range(math.ceil(low / step), math.floor(high / step) + 1)]


def _tick_text(value: float) -> str:
    return number(value, next((places for places in range(4) if round(value, places) == round(value, 4)), 4))


class Plot:
    def __init__(
        self, canvas: Canvas, box: Box, title: str, x: tuple[float, float], y: tuple[float, float]
    ) -> None:
        self._canvas, self.area = canvas, Box(box.x + 48, box.y + 32, box.width - 66, box.height - 56)
        self._labels: list[Box] = []
        self._low = np.array([x[0], y[0]])
        self._span = np.maximum(np.array([x[1], y[1]]) - self._low, 1e-6)
        canvas.box(box, SOLID, 12)
        canvas.text(title, box.x + 14, box.y + 16, 14, room=box.width - 28)
        area, grid = self.area, faded(FAINT, 0.6)
        for value in _ticks(y[0], y[0] + self._span[1], max(int(area.height / 30), 2)):
            height = round(self.place(x[0], value)[1])
            canvas.line((area.x, height), (area.right, height), grid, 1)
            canvas.text(_tick_text(value), area.x - 7, height, 12, MUTED, RIGHT)
        for value in _ticks(x[0], x[0] + self._span[0], max(int(area.width / 60), 2)):
            canvas.text(
                _tick_text(value), round(self.place(value, 0)[0]), area.bottom + 12, 12, MUTED, CENTRE
            )

    def _places(self, points: ArrayLike) -> np.ndarray:
        shares = np.clip((np.asarray(points) - self._low) / self._span, 0, 1)
        return np.asarray(shares * (self.area.width, -self.area.height) + (self.area.x, self.area.bottom))

    def place(self, x: float, y: float) -> tuple[float, float]:
        across, down = self._places((x, y)).tolist()
        return across, down

    def value_at(self, point: tuple[float, float]) -> tuple[float, float]:
        area = self.area
        shares = (point[0] - area.x) / area.width, (area.bottom - point[1]) / area.height
        x, y = self._low + self._span * shares
        return float(x), float(y)

    def curve(
        self, points: ArrayLike, colour: Colour, label: str = "", width: float = 2, label_at: float = 1
    ) -> None:
        """The label stands on it, `label_at` of the way along, so colour need not tell curves apart."""
        places = self._places(points)
        if len(places) > 1:
            self._canvas.path(places, colour, width)
            x, y = places[round(label_at * (len(places) - 1))].round()
            if label:
                self._label(label, x, y - 12, colour, CENTRE if label_at < 1 else RIGHT)

    def _label(self, words: str, x: float, y: float, colour: Colour, align: float) -> None:
        """Moves up until it is clear of the others."""
        width = text_width(words, _LABEL_SIZE)
        x = min(x, self.area.right - (1 - align) * width)
        left = x - align * width
        while any(
            left < at.right and at.x < left + width and abs(at.y - y) < at.height for at in self._labels
        ):
            y -= 3
        self._labels.append(Box(left, y, width, _LABEL_SIZE))
        self._canvas.text(words, x, y, _LABEL_SIZE, colour, align, halo=0.9)

    def dot(self, x: float, y: float, colour: Colour, radius: float = 5, outline: float = 0) -> None:
        self._canvas.disc(*self.place(x, y), radius, colour, outline)
