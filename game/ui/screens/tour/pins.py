"""The marks on the Tour's map, the paths between them, and moving among them."""

import math
from collections.abc import Hashable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.language import pgettext, upper
from game.profile.tour.cups import Cup
from game.profile.tour.progress import PODIUM, Tour
from game.ui.screens.tour.briefing import class_name
from game.ui.style import (
    ACCENT,
    COOL,
    GOOD,
    INK,
    MEDAL_COLOURS,
    MUTED,
    PAPER,
    SOLID,
    VIOLET,
    YELLOW,
    Colour,
    faded,
)
from game.ui.widgets import shapes
from game.ui.widgets.canvas import CENTRE, Box, Canvas
from game.ui.widgets.focus import WAYS, Focus
from game.ui.widgets.fonts import fitted, squeezed, text_width
from game.ui.widgets.icons import draw_icon

RADIUS, _LABEL = 18, 112
Point = tuple[float, float]
_CLASSES: dict[str, tuple[str, Colour]] = {
    "street": ("car", GOOD),
    "sport": ("car", PAPER),
    "pro": ("car", (1.0, 0.58, 0.62, 1.0)),
    "walker": ("walker", YELLOW),
    "hover": ("hover", COOL),
    "relay": ("flip", VIOLET),
}
TROPHIES = [MEDAL_COLOURS[each] for each in ("gold", "silver", "bronze")]


class Pin(NamedTuple):
    title: str
    caption: str
    at: Point
    icon: str
    colour: Colour
    is_open: bool = True
    after: str | None = None
    """The key of the pin that its path comes from."""
    driven: float = 0.0
    """A share of its events."""
    trophy: int | None = None
    """The place on its podium."""


def pin_of(tour: Tour, cup: Cup, at: Point) -> Pin:
    place, driven = tour.best_place(cup), sum(bool(tour.best(event)) for event in cup.events)
    return Pin(
        cup.title,
        class_name(cup.class_id),
        at,
        *_CLASSES[cup.class_id],
        tour.is_open(cup),
        cup.spec.after,
        driven / len(cup.events),
        place if place and place <= PODIUM else None,
    )


@lru_cache(64)
def path_between(start: Point, end: Point, is_open: bool) -> bytes:
    """A road where it is open, and a dotted trail where it is not."""
    length, way = math.dist(start, end), np.subtract(end, start)
    shares = np.linspace(0, 1, max(int(length / 10), 2))[:, None]
    points = (
        start + way * shares + way[::-1] * (1, -1) * 0.07 * np.sin(2 * np.pi * shares) * np.sign(way[1] or 1)
    )
    if is_open:
        return shapes.path(points, (0.2, 0.17, 0.3, 1), 8) + shapes.path(points, PAPER, 4)
    return b"".join(
        shapes.box(x - radius, y - radius, 2 * radius, 2 * radius, colour, radius, 0)
        for x, y in points.tolist()
        for radius, colour in ((3.2, faded(INK, 0.55)), (1.9, PAPER))
    )


def draw_pin(canvas: Canvas, x: float, y: float, pin: Pin, has_focus: bool, is_labelled: bool) -> None:
    radius = RADIUS - 3 * (not pin.is_open) + 3 * has_focus
    canvas.disc(x + 1, y + 3, radius + 4, faded(INK, 0.35))
    if has_focus:
        canvas.disc(x, y, radius + 8, ACCENT)
    canvas.disc(x, y, radius + 4, INK)
    if pin.trophy:
        canvas.disc(x, y, radius + 1, TROPHIES[pin.trophy - 1])
        draw_icon(canvas, "trophy", x, y, 1.25 * radius, INK)
        canvas.disc(x + radius - 1, y - radius + 3, 9, INK)
        canvas.text(str(pin.trophy), x + radius - 1, y - radius + 3, 13, PAPER, CENTRE, heavy=True)
    elif pin.is_open:
        canvas.disc(x, y, radius - 3 * bool(pin.driven) + 1, pin.colour)
        draw_icon(canvas, pin.icon, x, y, 1.25 * radius, INK)
        if pin.driven:
            canvas.arc(x, y, radius + 1, (0, round(360 * pin.driven)), PAPER, 3)
    else:
        canvas.disc(x, y, radius + 1, faded(pin.colour, 0.6), 1.5)
        draw_icon(canvas, "lock", x, y - 1, radius, MUTED)
    if is_labelled:
        (title, size), caption = squeezed(pin.title, 14, _LABEL), fitted(upper(pin.caption), 10, _LABEL)
        width = max(text_width(title, size), text_width(caption, 10)) + 16
        label = Box(x - width / 2, y + RADIUS + 4 + 3 * has_focus, width, 35 if caption else 23)
        canvas.box(label, ACCENT if has_focus else SOLID, 8)
        canvas.text(
            title, x, label.y + 12, size, INK if has_focus else PAPER if pin.is_open else MUTED, CENTRE
        )
        canvas.text(caption, x, label.y + 26, 10, INK if has_focus else pin.colour, CENTRE)


def draw_next_mark(canvas: Canvas, x: float, y: float, lift: float) -> None:
    words = upper(pgettext("over the cup to drive next", "Next"))
    width, top = text_width(words, 12, True) + 18, y - RADIUS - 38 - lift
    canvas.add(shapes.star(x, top + 20, 7, PAPER, 45))
    canvas.box(Box(x - width / 2, top, width, 22), PAPER, 8)
    canvas.text(words, x, top + 11, 12, INK, CENTRE, heavy=True)


class MapFocus(Focus):
    """Its places are scattered, so a move goes to the nearest that lies roughly that way."""

    def _move(self, move: str) -> None:
        if (here := self.places.get(self.key)) is None:
            return
        (right, down), costs = WAYS[move], dict[Hashable, float]()
        for key, box in self.places.items():
            x, y = box.centre_x - here.centre_x, box.centre_y - here.centre_y
            along, aside = x * right + y * down, abs(x * down + y * right)
            if along > 0 and box.width:
                costs[key] = along + aside + 1.5 * aside**2 / along
        if costs:
            self.key = min(costs, key=costs.__getitem__)
            self.gui.sounds.cue("menu_move")
