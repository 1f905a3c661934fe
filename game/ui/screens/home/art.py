"""Drawings for the tiles that no one picture stands for."""

from collections.abc import Sequence

import numpy as np

from game.ui.screens.events.road_card import preview
from game.ui.style import ACCENT, INK, MEDAL_COLOURS, PAPER, YELLOW
from game.ui.widgets.awards import draw_medal
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.focus import cells
from game.ui.widgets.icons import draw_icon


def draw_panes(canvas: Canvas, roads: Sequence[str], box: Box) -> None:
    """As a split screen shows two or four players."""
    first = box if len(roads) == 2 else box._replace(height=(box.height - 3) / 2)
    for road, pane in zip(roads, cells(first, 2, len(roads), 3), strict=True):
        if picture := preview(road):
            canvas.picture(pane, picture, radius=8, fills=True)


def draw_icons(canvas: Canvas, icons: Sequence[str], box: Box) -> None:
    for icon, cell in zip(icons, cells(box.inset(14), len(icons)), strict=True):
        colour = YELLOW if icon == "trophy" else PAPER
        draw_icon(canvas, icon, cell.centre_x, cell.centre_y, min(0.5 * box.height, 40), colour)


def draw_medals(canvas: Canvas, box: Box) -> None:
    for at, medal in enumerate(MEDAL_COLOURS):
        draw_medal(canvas, box.centre_x + 42 * (at - 1.6), box.centre_y - 7 * (at - 1.5), medal, 20 + 2 * at)


def draw_a_plan(canvas: Canvas, box: Box) -> None:
    """A loop, with the editor's handles on it."""
    turns = np.linspace(0, 2 * np.pi, 49)
    reach = 0.29 + 0.07 * np.sin(3 * turns + 0.6) + 0.04 * np.cos(2 * turns)
    points = np.column_stack([np.cos(turns) * box.width, np.sin(turns) * box.height]) * reach[:, None]
    points += box.centre_x, box.centre_y
    canvas.path(points, PAPER, 7)
    for x, y in points[2::8].tolist():
        canvas.disc(x, y, 7.5, INK)
        canvas.disc(x, y, 5.5, ACCENT)
