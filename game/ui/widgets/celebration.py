"""The moment after a medal, a record or a win: confetti, and a medal that drops in and shines."""

import math
import random

from game.ui.style import ACCENT, COOL, GOOD, INK, MEDAL_COLOURS, PAPER, VIOLET, YELLOW, Colour, faded
from game.ui.widgets import shapes
from game.ui.widgets.awards import draw_master, medal_initial
from game.ui.widgets.canvas import CENTRE, Canvas

SECONDS = 4.0
AT_REST = 60.0
"""An age at which all has settled. With motion off, it is the only one."""
_COLOURS = (ACCENT, COOL, GOOD, PAPER, VIOLET, YELLOW)
_DRAG, _FALL = 2.6, 150.0  # 1/s, and units a second


def draw_confetti(canvas: Canvas, age: float, count: int = 110, left: float = 0.0) -> None:
    """Fired from both lower corners, `age` seconds ago. It keeps off a menu that ends at `left`."""
    chance, flown = random.Random(1), (1 - math.exp(-_DRAG * age)) / _DRAG
    for piece in range(count if 0 < age < SECONDS else 0):
        side, angle, speed = piece % 2, chance.uniform(0.65, 1.4), chance.uniform(900, 2500)
        turn = chance.uniform(0, math.tau) + age * chance.uniform(4, 11)
        x = math.cos(angle) * speed * flown * (1 - left / canvas.width) + 10 * math.sin(turn / 2)
        x, y = (
            canvas.width - x if side else left + x,
            canvas.height - math.sin(angle) * speed * flown + _FALL * age,
        )
        across, down = 5 * math.cos(turn), 5 * math.sin(1.3 * turn)
        colour = faded(_COLOURS[piece // 2 % len(_COLOURS)], SECONDS - age)
        canvas.line((x - across, y - down), (x + across, y + down), colour, 6)


def arrival(age: float) -> float:
    """A size that grows from 0, overshoots, and settles at 1."""
    return round(1 - math.exp(-6 * age) * math.cos(11 * age), 2) if age > 0 else 0.0


def draw_trophy_medal(canvas: Canvas, x: float, y: float, medal: str, radius: float, age: float) -> None:
    """On a ribbon, in front of turning rays."""
    if medal not in MEDAL_COLOURS or not (radius := radius * arrival(age)):
        return
    colour = MEDAL_COLOURS[medal]
    for ray in range(12):
        start = round(30 * ray + 25 * age) % 360
        canvas.arc(x, y, 1.32 * radius, (start, start + 13), faded(colour, 0.4), 0.34 * radius)
    for side in (-1, 1):
        end = x + side * 0.55 * radius, y + 1.3 * radius
        canvas.line((x + side * 0.2 * radius, y), end, ACCENT, 0.42 * radius)
    if medal == "master":
        _draw_master_trophy(canvas, x, y, radius, age)
        return
    darker: Colour = (0.72 * colour[0], 0.68 * colour[1], 0.6 * colour[2], 1)
    canvas.disc(x, y, radius, darker)
    canvas.disc(x, y, 0.9 * radius, colour)
    canvas.disc(x, y, 0.74 * radius, darker, 0.04 * radius)
    glint = round(140 * age) % 360
    canvas.arc(x, y, 0.82 * radius, (glint, glint + 50), faded(PAPER, 0.8), 0.1 * radius)
    canvas.text(medal_initial(medal), x, y, round(radius), INK, CENTRE, heavy=True)


def _draw_master_trophy(canvas: Canvas, x: float, y: float, radius: float, age: float) -> None:
    """Its star turns, and sparks twinkle round it."""
    draw_master(canvas, x, y, 0.96 * radius, round(12 * age, 1) % 45)
    glint = round(140 * age) % 360
    canvas.arc(x, y, 0.68 * radius, (glint, glint + 50), faded(PAPER, 0.8), 0.08 * radius)
    for spark in range(7):
        angle, glow = 2.4 * spark, math.sin(3 * age + 1.7 * spark)
        if glow > 0:
            place = x + 1.5 * radius * math.cos(angle), y + 1.5 * radius * math.sin(angle)
            canvas.add(shapes.star(*place, round(0.15 * radius * glow, 1), PAPER))
