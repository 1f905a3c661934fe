"""The signs on free roam's maps, and the view through which a map shows the chart."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from panda3d.core import LPoint3

from game.physics.reading import Reading
from game.race.watchers.attempts import Challenge
from game.ui.challenges.atlas import Dot
from game.ui.challenges.words import colour_for
from game.ui.hud.badges import arrow, draw_initials
from game.ui.style import ACCENT, GOOD, INK, MUTED, PAPER, Colour
from game.ui.widgets import shapes
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.icons import Stroke, arc, line
from game.view.world.chart import Chart

Point = tuple[float, float]
_TICK = line("-7,0 -2,6 8,-6")
_SIGNS: dict[str, list[Stroke]] = {
    "drift": [line("-7,9 -7,5 -3,1 -3,-3 -7,-8"), line("2,9 3,5 7,1 7,-3 3,-8")],
    "speed": [arc(0, 3, 9, -110, 110)[::2], line("0,4 5,-3")],
    "jump": [line("-9,8 0,8 0,3 -9,8"), line("2,-1 8,-7"), line("3,-8 8,-7 9,-2")],
    "time": [arc(0, 2, 7.5)[::2], line("0,2 0,-2"), line("-3,-9 3,-9")],
    "climb": [line("-10,7 -3,-8 2,1 5,-2 10,7 -10,7")],
    "run": [line("-6,9 -6,-9 8,-4 -6,1")],
    "view": [line("-10,0 -5,-5 0,-6 5,-5 10,0 5,5 0,6 -5,5 -10,0"), line("0,-1 0,1")],
    "find": [line("-9,-2 -5,-7 5,-7 9,-2 0,9 -9,-2 9,-2")],
    "place": [line("-8,0 0,-8 8,0"), line("-6,-1 -6,7 6,7 6,-1")],
}


class MapView(NamedTuple):
    """North is up."""

    box: Box
    centre: Point
    """The place in the middle of the box."""
    scale: float
    """Units of the canvas to a metre."""

    def on_map(self, x: float, y: float, *_: float) -> Point:
        (east, north), box = self.centre, self.box
        return box.centre_x + (x - east) * self.scale, box.centre_y - (y - north) * self.scale

    def in_world(self, x: float, y: float) -> Point:
        (east, north), box = self.centre, self.box
        return east + (x - box.centre_x) / self.scale, north - (y - box.centre_y) / self.scale

    def within(self, place: LPoint3, margin: float) -> Point:
        """What lies beyond the box is on its edge, in the right direction."""
        (x, y), box = self.on_map(*place), self.box.inset(margin)
        across, down = x - box.centre_x, y - box.centre_y
        over = max(2 * abs(across) / box.width, 2 * abs(down) / box.height, 1.0)
        return box.centre_x + across / over, box.centre_y + down / over

    def draw_chart(self, canvas: Canvas, chart: Chart, box: Box, radius: float = 0) -> None:
        """Over any box, which may be larger than its own."""
        (x, y), size = self.in_world(box.centre_x, box.centre_y), self.scale * chart.side
        middle = (x - chart.centre[0]) / chart.side + 0.5, (y - chart.centre[1]) / chart.side + 0.5
        canvas.backdrop(box, chart.texture, (*middle, box.width / size, box.height / size), radius)


def _strokes(strokes: list[Stroke], size: float, colour: Colour, width: float, at: Point = (0, 0)) -> bytes:
    return b"".join(shapes.path(np.array(each) * size / 10 + at, colour, width) for each in strokes)


def _disc(radius: float, colour: Colour, x: float = 0, y: float = 0) -> bytes:
    return shapes.box(x - radius, y - radius, 2 * radius, 2 * radius, colour, radius, 0)


@lru_cache(256)
def _badge(sign: str, radius: float, colour: Colour, is_done: bool) -> bytes:
    """One that is still to do is bright. One that is done is dark, with a tick."""
    face, ink = (INK, MUTED) if is_done else (colour, INK)
    parts = (
        _disc(radius + 1.5, INK)
        + _disc(radius, face)
        + _strokes(_SIGNS[sign], 0.62 * radius, ink, max(radius / 7.5, 1.4))
    )
    if not is_done:
        return parts
    corner, small = 0.72 * radius, 0.5 * radius
    return (
        parts
        + _disc(small, GOOD, corner, corner)
        + _strokes([_TICK], 0.62 * small, INK, 1.5, (corner, corner))
    )


def draw_badge(
    canvas: Canvas, at: Point, sign: str, radius: float, colour: Colour, is_done: bool = False
) -> None:
    canvas.add(shapes.moved(_badge(sign, radius, colour, is_done), *at))


def draw_challenge(canvas: Canvas, at: Point, challenge: Challenge, radius: float, is_done: bool) -> None:
    draw_badge(canvas, at, challenge.spec.goal, radius, colour_for(challenge.spec), is_done)


@lru_cache(16)
def _place(half: float, is_visited: bool) -> bytes:
    """Square, and hollow until it has been visited."""
    plate = shapes.box(-half - 1.5, -half - 1.5, 2 * half + 3, 2 * half + 3, INK, 5, 0)
    if not is_visited:
        return plate + _strokes(_SIGNS["place"], 0.66 * half, (0.55, 0.55, 0.64, 1.0), 1.4)
    return (
        plate
        + shapes.box(-half, -half, 2 * half, 2 * half, PAPER, 4, 0)
        + _strokes(_SIGNS["place"], 0.7 * half, INK, 1.7)
    )


def draw_place(canvas: Canvas, at: Point, half: float, is_visited: bool) -> None:
    canvas.add(shapes.moved(_place(half, is_visited), *at))


def draw_waypoint(canvas: Canvas, at: Point, size: float) -> None:
    """A pin, with its point there."""
    x, y = round(at[0]), round(at[1])
    for colour, rim in ((INK, 3.0), (PAPER, 0.0)):
        for side in (-0.36, 0, 0.36):
            canvas.line((x, y), (x + side * size, y - 0.95 * size), colour, 0.3 * size + rim)
        canvas.disc(x, y - 1.15 * size, 0.54 * size + rim / 2, colour)
    canvas.disc(x, y - 1.15 * size, 0.3 * size, ACCENT)


def draw_dot(canvas: Canvas, at: Point, dot: Dot, size: float) -> None:
    """A friend is a ring and a rival a star, each with initials. An empty vehicle is a small square."""
    x, y = round(at[0]), round(at[1])
    if dot.kind == "vehicle":
        square = Box(x - size / 2, y - size / 2, size, size)
        canvas.box(square.inset(-1.5), INK, 2)
        canvas.box(square, dot.colour, 1)
        return
    if dot.kind == "rival":
        canvas.add(shapes.star(x, y, size + 6.5, INK) + shapes.star(x, y, size + 4.5, dot.colour))
    else:
        canvas.disc(x, y, size + 4, INK)
        canvas.disc(x, y, size + 2.5, PAPER)
    canvas.disc(x, y, size + 1, dot.colour)
    draw_initials(canvas, x, y, dot.initials, dot.colour, size + 1.5)


def draw_player(canvas: Canvas, at: Point, player: Reading, size: float) -> None:
    nose = player.rotation.get_forward()
    canvas.add(shapes.moved(arrow(round(math.atan2(nose.x, nose.y), 1), size, PAPER), *at))
