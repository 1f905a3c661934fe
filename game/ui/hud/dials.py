"""The instruments, and prompts that show the player's own keys."""

import math
from collections.abc import Sequence
from functools import lru_cache

from game.config.car import CarSpec
from game.config.mover import MoverSpec
from game.physics.reading import Reading
from game.physics.scalars import clamp
from game.ui.style import ACCENT, FAINT, INK, MUTED, PANEL, PAPER, SPEED_UNITS, Colour
from game.ui.widgets import shapes
from game.ui.widgets.canvas import CENTRE, Box, Canvas
from game.ui.widgets.fonts import text_width
from game.ui.widgets.menu import draw_tick

_START, _SWEEP, _RADIUS = -130, 260, 70
_RED_ZONE = 1.08
_DRIFT_ABOVE, _DRIFT_RAISED = 114, 195


@lru_cache(8)
def _face(x: float, y: float, redline: float) -> tuple[bytes, bytes]:
    """Its shapes, and its numbers."""
    parts, numbers = [shapes.box(x - 88, y - 88, 176, 176, PANEL, 88, 0)], []
    parts.append(shapes.arc(x, y, _RADIUS + 6, _START, _START + _SWEEP, FAINT, 7))
    if redline:
        parts.append(shapes.arc(x, y, _RADIUS + 6, _START + _SWEEP / _RED_ZONE, _START + _SWEEP, ACCENT, 7))
        for thousand in range(0, int(redline * _RED_ZONE / 1000) + 1, math.ceil(redline / 10000)):
            angle = math.radians(_START + _SWEEP * thousand * 1000 / (redline * _RED_ZONE))
            at = x + (_RADIUS - 8) * math.sin(angle), y - (_RADIUS - 8) * math.cos(angle)
            numbers.append(shapes.text(str(thousand), *at, 12, MUTED, CENTRE, False, 0, False))
    return b"".join(parts), b"".join(numbers)


def _middle(canvas: Canvas, above: float = 0) -> tuple[float, float]:
    return canvas.width - 112, canvas.height - 108 - above


def _redline(spec: CarSpec | MoverSpec) -> float:
    return spec.engine.redline_rpm if isinstance(spec, CarSpec) else 0


def speedometer(canvas: Canvas, reading: Reading, spec: CarSpec | MoverSpec, units: str) -> None:
    speed_dial(canvas, reading, spec, units)
    rev_arc(canvas, reading, spec)


def speed_dial(canvas: Canvas, reading: Reading, spec: CarSpec | MoverSpec, units: str) -> None:
    (x, y), (unit, factor), redline = _middle(canvas), SPEED_UNITS[units], _redline(spec)
    face, numbers = _face(x, y, redline)
    canvas.add(face)
    canvas.add_text(numbers)
    canvas.text(f"{reading.speed * factor:.0f}", x - 1, y - 6, 44, PAPER, CENTRE, heavy=True, even=True)
    canvas.text(unit, x, y + 24, 13, MUTED, CENTRE)
    if redline:
        canvas.box(Box(x - 19, y + 42, 38, 34), ACCENT, 9)
        canvas.text(
            "R" if reading.gear < 0 else str(reading.gear), x - 1, y + 59, 26, INK, CENTRE, heavy=True
        )


def rev_arc(canvas: Canvas, reading: Reading, spec: CarSpec | MoverSpec) -> None:
    """Round the speed dial. On anything but a car, it shows the effort."""
    (x, y), redline = _middle(canvas), _redline(spec)
    share = reading.rpm / (redline * _RED_ZONE) if redline else reading.rev
    colour = ACCENT if redline and reading.rev > 0.93 else PAPER
    canvas.arc(x, y, _RADIUS + 6, (_START, round(_START + _SWEEP * min(share, 1.0))), colour, 7)


def _shown_slip(reading: Reading) -> tuple[int, Colour]:
    slip = round(reading.slip) if reading.speed > 2 and abs(reading.slip) < 120 else 0
    return slip, ACCENT if reading.state == "drift" else PAPER


def drift_dial(canvas: Canvas, reading: Reading, raised: bool = False) -> None:
    (x, y), (slip, colour) = _middle(canvas, _DRIFT_RAISED if raised else _DRIFT_ABOVE), _shown_slip(reading)
    canvas.box(Box(x - 78, y - 16, 156, 32), PANEL, 16)
    canvas.box(Box(x - 66, y - 3, 84, 6), FAINT)
    canvas.text(f"{abs(slip)}°", x + 47, y, 19, colour, CENTRE, heavy=True)


def drift_bar(canvas: Canvas, reading: Reading, raised: bool = False) -> None:
    (x, y), (slip, colour) = _middle(canvas, _DRIFT_RAISED if raised else _DRIFT_ABOVE), _shown_slip(reading)
    reach = clamp(slip / 60, -1.0, 1.0) * 42
    canvas.box(Box(x - 27 + min(-reach, 0), y - 3, abs(reach) + 6, 6), colour)


def prompts(canvas: Canvas, pairs: Sequence[tuple[str, str]], x: float, y: float, align: float = 0.0) -> None:
    """One line for each key and what it does, from `y` down. One with no key is ticked off."""
    keys = max(max(text_width(key, 14) for key, _ in pairs) + 16, 26)
    width = keys + max(text_width(words, 16) for _, words in pairs) + 36
    x -= align * width
    canvas.box(Box(x, y, width, 30 * len(pairs) + 14), PANEL, 12)
    for number, (key, words) in enumerate(pairs):
        middle = y + 22 + 30 * number
        if key:
            canvas.box(Box(x + 10, middle - 12, keys, 24), PAPER, 6)
            canvas.text(key, x + 10 + keys / 2, middle, 14, INK, CENTRE)
        else:
            draw_tick(canvas, x + 10 + keys / 2, middle, True)
        canvas.text(words, x + keys + 20, middle, 16, PAPER if key else MUTED)
