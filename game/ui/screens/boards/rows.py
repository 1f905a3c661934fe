"""Draws a row of a board."""

from functools import partial

from game.config.settings import UNNAMED
from game.language import _
from game.profile.boards.board import BoardRow
from game.profile.tour.cups import TourEvent
from game.race.cast import CAST
from game.race.setup import Setup
from game.ui.navigation import Navigation
from game.ui.rivals.portraits import draw_face
from game.ui.screens.boards.wording import note_on
from game.ui.style import ACCENT, INK, MUTED, PAPER, VIOLET, result_text
from game.ui.widgets.awards import draw_medal
from game.ui.widgets.canvas import CENTRE, RIGHT, Box, Canvas
from game.ui.widgets.fonts import text_width
from game.ui.widgets.icons import draw_icon
from game.ui.widgets.rows import Row


def board_row(navigation: Navigation, setup: Setup, event: TourEvent | None = None) -> Row:
    about = _("Your best runs, the rivals' and your friends'. Race or watch any of them.")
    return Row(_("Board"), partial(navigation.open_board, setup, event), about=about, icon="trophy")


def draw_driver(canvas: Canvas, x: float, y: float, radius: float, kind: str, name: str) -> None:
    """A rival's face, or a sign for the player or a friend."""
    if kind == "rival" and name.lower() in CAST:
        draw_face(canvas, x, y, radius, CAST[name.lower()])
    else:
        canvas.disc(x, y, radius, ACCENT if kind == "you" else VIOLET)
        draw_icon(canvas, "driver" if kind == "you" else "ghost", x, y, 1.25 * radius, INK)


def draw_row(canvas: Canvas, box: Box, row: BoardRow, place: int | None, mode: str, own_name: str) -> None:
    y, size, radius = box.centre_y, 19, 18
    colour = ACCENT if row.kind == "you" else PAPER if row.counts else MUTED
    canvas.text(str(place or "–"), box.x + radius + 2, y, size, colour, CENTRE, heavy=True)
    draw_driver(canvas, box.x + 3 * radius + 6, y, radius, row.kind, row.name)
    figure = "…" if row.figure is None else result_text(mode, row.figure)
    canvas.text(figure, box.right - 12, y, size + 1, colour, RIGHT, heavy=True, even=True)
    left, right = (
        box.x + 4 * radius + 16,
        box.right - 26 - max(text_width(figure, size + 3, True), 4.4 * size),
    )
    if row.medal != "none":
        draw_medal(canvas, right - 4, y, row.medal, 0.55 * size)
    name, room = row.name or own_name, right - left - 22
    canvas.text(name, left, y - 9, size, colour, room=room)
    who = {"you": _("You"), "rival": _("Rival"), "friend": _("Friend")}[row.kind]
    parts = (who * (who != name), row.vehicle, note_on(row)) if row.counts else (note_on(row), row.vehicle)
    facts = "  ·  ".join(filter(None, parts))
    canvas.text(facts, left, y + 12, 14, MUTED, room=room)


def shown_name(name: str) -> str:
    """The player's."""
    return _("You") if name == UNNAMED else name
