"""The instruments, and prompts that show the player's own keys."""

import math
from collections.abc import Sequence
from functools import lru_cache

from game.config.car import CarSpec
from game.config.mover import MoverSpec
from game.physics.boost import STAGES
from game.physics.reading import Reading
from game.physics.scalars import clamp
from game.ui import style
from game.ui.hud.layout import HudLayout
from game.ui.style import ACCENT, FAINT, INK, MUTED, PANEL, PAPER, SPEED_UNITS, Colour, faded
from game.ui.widgets import shapes
from game.ui.widgets.canvas import CENTRE, Box, Canvas
from game.ui.widgets.fonts import text_width
from game.ui.widgets.menu import draw_tick

_START, _SWEEP = -130, 260
_FULL_SIZE = 176
_RED_ZONE = 1.08
_BOOST_COLOURS = (MUTED, style.COOL, style.YELLOW, style.VIOLET)
"""By the stage reached. The sparks at the wheels have the same."""
_STAGE_WIDTH, _STAGE_GAP = 62, 6
_RUNNING_OUT = 0.25  # of a carve's time


def draw_faces(
    canvas: Canvas, layout: HudLayout, reading: Reading, spec: CarSpec | MoverSpec, units: str
) -> None:
    """The speed, the gear and the drift angle: what need not be redrawn in every frame."""
    if spec.traits.is_vehicle and not layout.in_cockpit:
        (x, y, scale), (unit, factor), redline = _dial(layout), SPEED_UNITS[units], _redline(spec)
        face, numbers = _face(x, y, scale, redline)
        canvas.add(face)
        canvas.add_text(numbers)
        speed = f"{reading.speed * factor:.0f}"
        canvas.text(speed, x - 1, y - 6, 44 * scale**0.5, PAPER, CENTRE, heavy=True, even=True)
        canvas.text(unit, x, y + 24 * scale**0.7, 13, MUTED, CENTRE)
        if isinstance(spec, CarSpec) and (gear := spec.gearbox.label(reading.gear)):
            canvas.box(Box(x - 19 * scale, y + 42 * scale, 38 * scale, 34 * scale), ACCENT, 9 * scale)
            canvas.text(gear, x - 1, y + 59 * scale, 26 * scale, INK, CENTRE, heavy=True)
    if spec.traits.slides:
        (slip, colour), bar = _shown_slip(reading), _drift_bar(layout)
        canvas.box(Box(bar.x - 12, bar.y - 13, bar.width + 72, 32), PANEL, 16)
        canvas.box(bar, FAINT)
        canvas.text(f"{abs(slip)}°", bar.right + 29, bar.y + 3, 19, colour, CENTRE, heavy=True)


def draw_needles(canvas: Canvas, layout: HudLayout, reading: Reading, spec: CarSpec | MoverSpec) -> None:
    """The revs round the dial (on a walker or a hover craft, the effort), and the drift angle on its bar."""
    if spec.traits.is_vehicle and not layout.in_cockpit:
        (x, y, scale), redline = _dial(layout), _redline(spec)
        share = reading.rpm / (redline * _RED_ZONE) if redline else reading.rev
        colour = ACCENT if redline and reading.rev > 0.93 else PAPER
        canvas.arc(x, y, 76 * scale, (_START, round(_START + _SWEEP * min(share, 1.0))), colour, 7 * scale)
    if spec.traits.slides:
        (slip, colour), bar = _shown_slip(reading), _drift_bar(layout)
        reach = clamp(slip / 60, -1.0, 1.0) * bar.width / 2
        canvas.box(Box(bar.centre_x - 3 + min(-reach, 0), bar.y, abs(reach) + 6, 6), colour)


@lru_cache(8)
def _face(x: float, y: float, scale: float, redline: float) -> tuple[bytes, bytes]:
    """Its shapes, and its numbers. A small dial has no room for numbers."""
    radius, end, numbers = 88 * scale, _START + _SWEEP, []
    parts = [shapes.box(x - radius, y - radius, 2 * radius, 2 * radius, PANEL, radius, 0)]
    parts.append(shapes.arc(x, y, 76 * scale, _START, end, FAINT, 7 * scale))
    if redline:
        parts.append(shapes.arc(x, y, 76 * scale, _START + _SWEEP / _RED_ZONE, end, ACCENT, 7 * scale))
    if redline and scale == 1:
        for thousand in range(0, int(redline * _RED_ZONE / 1000) + 1, math.ceil(redline / 10000)):
            angle = math.radians(_START + _SWEEP * thousand * 1000 / (redline * _RED_ZONE))
            at = x + 62 * math.sin(angle), y - 62 * math.cos(angle)
            numbers.append(shapes.text(str(thousand), *at, 12, MUTED, CENTRE, False, 0, False))
    return b"".join(parts), b"".join(numbers)


def _dial(layout: HudLayout) -> tuple[float, float, float]:
    """Its middle, and its size against the full one."""
    box = layout.dial
    return box.centre_x, box.centre_y, box.width / _FULL_SIZE


def _drift_bar(layout: HudLayout) -> Box:
    dial, inset = layout.dial, 0 if layout.is_compact else 10
    y = dial.y - (110 if layout.in_cockpit else 19 + inset + 6 * layout.is_compact)
    return Box(dial.x + inset + 12, y, dial.width - 2 * inset - 72, 6)


def _redline(spec: CarSpec | MoverSpec) -> float:
    """0 for a dial with no scale and no red zone."""
    return spec.engine.redline_rpm if isinstance(spec, CarSpec) and not spec.is_electric else 0


def _shown_slip(reading: Reading) -> tuple[int, Colour]:
    slip = round(reading.slip) if reading.speed > 2 and abs(reading.slip) < 120 else 0
    return slip, ACCENT if reading.state == "drift" else PAPER


def boost_bar(canvas: Canvas, layout: HudLayout, reading: Reading) -> None:
    """A move's charge in its stages, and the boost that it fired. It is hidden while there is neither."""
    width = STAGES * (_STAGE_WIDTH + _STAGE_GAP) - _STAGE_GAP
    left, y = (canvas.width - width) / 2, canvas.height - (26 if layout.is_compact else 44)
    if reading.slipstream > 0.3 and reading.carve is None:
        colour = faded(style.COOL, reading.slipstream)
        canvas.text("Slipstream", canvas.width / 2, y - 24, 16, colour, CENTRE, True, 0.7)
    if not (reading.charge or reading.boost or reading.carve):
        return
    backing = faded(ACCENT, reading.boost) if reading.boost else PANEL
    canvas.box(Box(left - 10, y - 9, width + 20, 30), backing, 15)
    for stage in range(STAGES):
        place = Box(left + stage * (_STAGE_WIDTH + _STAGE_GAP), y, _STAGE_WIDTH, 12)
        canvas.box(place, FAINT, 6)
        if (filled := reading.charge * STAGES - stage) > 0:
            colour = _BOOST_COLOURS[int(reading.charge * STAGES)] if filled >= 1 else MUTED
            canvas.box(place._replace(width=max(round(_STAGE_WIDTH * min(filled, 1)), 12)), colour, 6)
    if reading.carve is not None:
        _carve_clock(canvas, Box(left, y + 15, width, 3), reading.carve, reading.charge)


def _carve_clock(canvas: Canvas, line: Box, time_left: float, charge: float) -> None:
    """A line that shrinks until the carve runs out, and a call to let go while there is most to lose."""
    colour = PAPER if time_left > _RUNNING_OUT else style.RED
    if length := round(line.width * time_left):
        canvas.box(line._replace(x=line.x + (line.width - length) / 2, width=length), colour, 1)
    if charge >= 1 or (time_left <= _RUNNING_OUT and charge * STAGES >= 1):
        canvas.text("Let go", line.x + line.width / 2, line.y - 42, 22, PAPER, CENTRE, True, 0.7)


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
