"""A route from above, north up."""

from collections.abc import Sequence

import numpy as np
from panda3d.core import LPoint3

from game.track.loading import KIND_COLOURS
from game.track.model import Route
from game.ui.style import ACCENT, INK, PAPER, Colour
from game.ui.widgets import shapes
from game.ui.widgets.canvas import Box, Canvas

_SEGMENTS = 110
Mark = tuple[LPoint3, Colour, float]
"""With an outline of 0 it is filled."""


class Minimap:
    def __init__(self, route: Route) -> None:
        self._route = route
        plan = route.points[:, :2]
        self._middle = ((plan.min(axis=0) + plan.max(axis=0)) / 2).tolist()
        self._extent = np.maximum(np.ptp(plan, axis=0), 1).tolist()
        self._box, self._scale, self._drawing = Box(0, 0, 0, 0), 0.0, b""

    def _place(self, x: float, y: float) -> tuple[float, float]:
        box = self._box
        across, up = (x - self._middle[0]) * self._scale, (y - self._middle[1]) * self._scale
        across, up = (
            max(min(across, box.width / 2), -box.width / 2),
            max(min(up, box.height / 2), -box.height / 2),
        )
        return box.x + box.width / 2 + across, box.y + box.height / 2 - up

    def _lay_out(self, box: Box) -> None:
        route = self._route
        self._box, self._scale = box, min(box.width / self._extent[0], box.height / self._extent[1])
        count = len(route.points)
        samples = np.linspace(0, count - (not route.closed), _SEGMENTS).astype(int) % count
        points = np.array([self._place(x, y) for x, y, _ in route.points[samples]])
        kinds = np.array(route.kinds)[samples]
        parts = [shapes.path(points, INK, 8)]
        for leg in np.split(np.arange(_SEGMENTS), np.flatnonzero(kinds[1:] != kinds[:-1]) + 1):
            red, green, blue = KIND_COLOURS[kinds[leg[0]]]
            colour: Colour = PAPER if kinds[leg[0]] == kinds[0] else (red, green, blue, 1)
            parts.append(shapes.path(points[max(leg[0] - 1, 0) : leg[-1] + 1], colour, 3.5))
        for sample in {route.start, route.finish}:
            x, y = self._place(*route.points[sample, :2])
            parts += [
                shapes.box(x - 6, y - 6, 12, 12, INK, 2, 0),
                shapes.box(x - 4, y - 4, 4, 4, PAPER, 0, 0),
            ]
            parts.append(shapes.box(x, y, 4, 4, PAPER, 0, 0))
        self._drawing = b"".join(parts)

    def draw(
        self, canvas: Canvas, box: Box, player: LPoint3 | None = None, marks: Sequence[Mark] = ()
    ) -> None:
        """The player is larger, and on top. Without one, it lies on a menu."""
        if box != self._box:
            self._lay_out(box)
        (canvas.add if player is None else canvas.add_under)(self._drawing)
        for point, colour, outline in marks:
            x, y = (round(part) for part in self._place(point.x, point.y))
            canvas.disc(x, y, 6.5, INK, outline and outline + 3)
            canvas.disc(x, y, 5, colour, outline)
        if player is not None:
            x, y = (round(part) for part in self._place(player.x, player.y))
            canvas.disc(x, y, 9, PAPER)
            canvas.disc(x, y, 6.5, ACCENT)
