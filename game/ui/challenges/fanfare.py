"""The small celebration when something is found or done, and the line that names a prize."""

from typing import NamedTuple

from game.config.looks.colours import rgb
from game.config.prizes import Prize
from game.language import _
from game.race.watchers.attempts import Challenge
from game.ui.challenges import marks
from game.ui.challenges.words import colour_for
from game.ui.style import GOOD, MUTED, PAPER, SOLID, YELLOW, faded
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.celebration import arrival, draw_confetti
from game.ui.widgets.fonts import text_width
from game.ui.widgets.icons import draw_icon
from game.ui.workshop.thumbnails import last_picture

SECONDS = 4.5
_ICONS = {"shape": "shape", "livery": "stripe", "rim_style": "wheel", "rims": "wheel", "wing": "wing"}


class Fanfare(NamedTuple):
    challenge: Challenge
    title: str
    detail: str
    prize: Prize | None = None
    confetti: int = 0


def draw_prize(canvas: Canvas, prize: Prize, words: str, box: Box) -> None:
    """A swatch or an icon, and beside it the words."""
    if prize.colour:
        canvas.disc(box.x + 10, box.centre_y, 10, PAPER)
        canvas.disc(box.x + 10, box.centre_y, 8.5, (*rgb(prize.colour), 1))
    else:
        draw_icon(canvas, _ICONS.get(prize.kind, "star"), box.x + 10, box.centre_y, 19, YELLOW)
    canvas.text(words, box.x + 28, box.centre_y, 17, YELLOW, room=box.width - 28)


def draw_fanfare(canvas: Canvas, fanfare: Fanfare, age: float, has_motion: bool) -> None:
    """It drops in at the top, and leaves the road in view."""
    prize, spec = fanfare.prize, fanfare.challenge.spec
    picture = last_picture(prize.value) if prize and prize.kind == "vehicle" else None
    won = _("Yours now: {prize}").format(prize=prize.name) if prize else ""
    widths = text_width(fanfare.title, 28, True), text_width(fanfare.detail, 17), text_width(won, 17) + 28
    room = min(max(widths), canvas.width - 330)
    width, height = room + 122 + (160 if picture else 0), 112 if prize else 88
    size = arrival(min(age, 1.0)) if has_motion else 1.0
    lift = has_motion * 140 * (max(1 - age / 0.2, 0) + max(age - SECONDS + 0.25, 0) / 0.25) ** 2
    box = Box(round((canvas.width - width) / 2), round(18 - lift), width, height)
    canvas.box(box, SOLID, 18)
    x, colour = box.x + 50, colour_for(spec)
    for ray in range(8 if has_motion and fanfare.confetti else 0):
        start = round(45 * ray + 40 * age) % 360
        canvas.arc(x, box.centre_y, 35, (start, start + 20), faded(colour, 0.55), 7)
    marks.draw_badge(canvas, (x, box.centre_y), spec.goal, max(round(26 * size), 2), colour)
    canvas.text(fanfare.title, box.x + 100, box.y + 31, 28, GOOD, heavy=True, room=room + 1)
    canvas.text(fanfare.detail, box.x + 100, box.y + 62, 17, MUTED, room=room + 1)
    if prize:
        draw_prize(canvas, prize, won, Box(box.x + 100, box.y + 78, room + 1, 22))
    if picture:
        canvas.picture(Box(box.right - 168, box.y + 11, 158, 90), picture)
    draw_confetti(canvas, age, fanfare.confetti * has_motion)
