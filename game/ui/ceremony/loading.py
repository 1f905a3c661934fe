"""The loading screens."""

from game.race.setup import Setup
from game.track.loading import Plan
from game.ui.ceremony.captions import Billing
from game.ui.screens.events.road_card import map_of, picture_of
from game.ui.style import ACCENT, MUTED, PAPER, YELLOW, faded
from game.ui.widgets.canvas import CENTRE, Box, Canvas

_WIDTH, _PICTURE = 900.0, (608.0, 342.0)


def draw_progress(canvas: Canvas, label: str, share: float) -> None:
    middle, y = canvas.width / 2, canvas.height / 2
    canvas.text(label, middle, y - 30, 44, align=CENTRE, heavy=True, room=860)
    canvas.bar(Box(middle - 180, y + 24, 360, 6), share, ACCENT)


def draw_road_ahead(plan: Plan, setup: Setup, billing: Billing, share: float, canvas: Canvas) -> None:
    """Its picture and its plan side by side, over its name and the goal. A player's road has no picture."""
    if setup.course_name not in plan.routes:
        draw_progress(canvas, billing.title, share)
        return
    left, top = (canvas.width - _WIDTH) / 2, canvas.height / 2 - 276
    panel = Box(left, top, _WIDTH, _PICTURE[1])
    if picture := picture_of(plan):
        canvas.picture(Box(left, top, *_PICTURE), picture, radius=14)
        panel = Box(left + _PICTURE[0] + 12, top, _WIDTH - _PICTURE[0] - 12, _PICTURE[1])
    canvas.box(panel, faded(PAPER, 0.08), 14)
    map_of(plan, setup.course_name).draw(canvas, panel.inset(28), width=4)
    y = panel.bottom
    canvas.text(billing.title, left, y + 50, 44, heavy=True, room=_WIDTH)
    canvas.text(billing.terms, left + 1, y + 92, 19, MUTED, room=_WIDTH)
    canvas.paragraph(billing.goal, Box(left + 1, y + 118, _WIDTH, 62), 22, YELLOW)
    canvas.bar(Box(left, y + 200, _WIDTH, 6), share, ACCENT)
