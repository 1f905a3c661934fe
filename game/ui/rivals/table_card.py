"""The rivals' results before the start, with the player's own best among them."""

from game.language import _
from game.profile.rivals.table import Posted, RivalTable
from game.ui.rivals.portraits import draw_face
from game.ui.style import ACCENT, MUTED, PAPER, result_text
from game.ui.widgets.canvas import CENTRE, RIGHT, Box, Canvas
from game.ui.widgets.fonts import text_width

_TALLEST_ROW, _ROOM_FOR_VEHICLES = 34, 340


def draw_table(canvas: Canvas, box: Box, table: RivalTable, own_figure: float | None = None) -> float:
    """On the caller's panel. Returns where it ends."""
    table.drive_in_background()
    rows: list[Posted | None] = [*table.rows()]
    if rows and own_figure is not None:
        rows.insert(table.place_of(own_figure) - 1, None)
    step = min(box.height / max(len(rows), 1), _TALLEST_ROW)
    size = min(round(0.66 * step), 18)
    for at, row in enumerate(rows):
        y, figure = box.y + (at + 0.5) * step, row.figure if row else own_figure
        colour, result = (
            PAPER if row else ACCENT,
            "…" if figure is None else result_text(table.setup.mode, figure),
        )
        name, x = row.rival.name if row else _("Your best"), box.x + 30 + step
        if table.is_complete:
            canvas.text(str(at + 1), box.x + 8, y, size, colour, CENTRE, heavy=True)
        canvas.text(result, box.right, y, size, colour, RIGHT, even=True)
        room = box.right - x - text_width(result, size) - 12
        canvas.text(name, x, y, size, colour, room=room)
        if row:
            draw_face(canvas, box.x + 22 + step / 2, y, step / 2 - 1.5, row.rival)
            vehicle, indent = row.vehicle_name, 6.2 * size
            if box.width >= _ROOM_FOR_VEHICLES and indent + text_width(vehicle, size - 2) <= room:
                canvas.text(vehicle, x + indent, y, size - 2, MUTED)
    return box.y + step * len(rows)
