"""What the HUD draws over places in the world: rings, icons, and arrows to what is out of view."""

import math
from collections.abc import Callable

from panda3d.core import LPoint2, LPoint3

from game.ui.style import ACCENT, INK, PAPER, RED, YELLOW, Colour, faded
from game.ui.widgets.canvas import CENTRE, Box, Canvas
from game.view.world.stage import Stage

TAG_SIGHT = 52.0
"""Metres within which a racer may have a name tag."""


def on_canvas(canvas: Canvas, stage: Stage, point: LPoint3) -> tuple[float, float] | None:
    """None behind the camera, and where it would be drawn outside the stage's pane."""
    flat = LPoint2()
    seen = stage.camera.get_relative_point(stage.root, point)
    if seen.y < 0.3:
        return None
    stage.lens.project(seen, flat)
    if stage.pane != canvas.pane and max(abs(flat.x), abs(flat.y)) > 0.9:
        return None
    pane = canvas.box_of(stage.pane)
    return pane.x + (flat.x + 1) * pane.width / 2, pane.y + (1 - flat.y) * pane.height / 2


def in_view(canvas: Canvas, stage: Stage, point: LPoint3) -> tuple[float, float] | None:
    at = on_canvas(canvas, stage, point)
    return at if at and 0 < at[0] < canvas.width and 0 < at[1] < canvas.height else None


def ring(canvas: Canvas, stage: Stage, point: LPoint3, seen_from: LPoint3, sight: float) -> None:
    """Marks a place to drive to, such as a clipping point."""
    away = (point - seen_from).length()
    if away < sight and (at := on_canvas(canvas, stage, point)):
        shown, radius = (sight - away) / 15, 9 + 90 / (away + 3)
        colour = faded(ACCENT, shown)
        canvas.disc(*at, radius + 1.5, faded(INK, 0.7 * min(shown, 1)), 6)
        canvas.disc(*at, radius, colour, 3)
        canvas.disc(*at, 3, colour)


def _flag(canvas: Canvas, x: float, y: float, size: float) -> None:
    cloth = Box(x, y - size, 0.72 * size, 0.5 * size)
    for colour, rim in ((INK, 1.5), (YELLOW, 0)):
        canvas.line((x, y), (x, y - size), PAPER if colour == YELLOW else INK, 0.08 * size + 2 * rim)
        canvas.box(cloth.inset(-rim), colour, 0.06 * size + rim)
    square = cloth._replace(width=cloth.width / 3, height=cloth.height / 2)
    for column, row in ((0, 0), (1, 1), (2, 0)):
        canvas.box(square.moved(column * square.width, row * square.height), ACCENT, 0)


def _danger(canvas: Canvas, x: float, y: float, size: float) -> None:
    y -= size / 2
    canvas.disc(x, y, 0.38 * size + 1.5, PAPER)
    canvas.disc(x, y, 0.38 * size, RED)
    canvas.text("!", x, y, round(0.6 * size), PAPER, CENTRE, heavy=True)


ICONS: dict[str, Callable[[Canvas, float, float, float], None]] = {"flag": _flag, "danger": _danger}
"""By the kind of a mode's marker. Each takes the middle of its lower edge, and its height."""


def beacon(canvas: Canvas, stage: Stage, kind: str, point: LPoint3, is_on_a_racer: bool) -> None:
    """An icon that shows at any distance. While the flag is out of view, an arrow points to it."""
    if at := in_view(canvas, stage, point):
        away = (point - stage.camera.get_pos()).length()
        # It keeps clear of the racer's name tag.
        lift = 22 if is_on_a_racer and away < TAG_SIGHT else 0
        ICONS[kind](canvas, round(at[0]), round(at[1]) - lift, round(30 + 300 / (away + 6)))
    elif kind == "flag":
        x, y = arrow_to(canvas, stage, point, YELLOW)
        _flag(canvas, x - 9, y + 15, 30)


def arrow_to(canvas: Canvas, stage: Stage, point: LPoint3, colour: Colour) -> tuple[float, float]:
    """On a circle round the middle of the picture. Returns a place just inside it, for an icon."""
    seen, radius = stage.camera.get_relative_point(stage.root, point), min(0.3 * canvas.height, 170)
    bearing = round(math.atan2(seen.x, seen.y), 2)

    def around(turn: float, reach: float) -> tuple[float, float]:
        across, up = math.sin(bearing + turn), math.cos(bearing + turn)
        return canvas.width / 2 + reach * across, canvas.height * 0.56 - reach * up

    for each, width in ((INK, 12), (colour, 7)):
        for turn in (-19 / radius, 19 / radius):
            canvas.line(around(turn, radius), around(0, radius + 22), each, width)
    return around(0, radius - 24)
