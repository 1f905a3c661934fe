"""The instruments: speed, revs and gear; the drift's angle while it slides; the charge while there is one."""

import math
from functools import lru_cache

from game.config.car import CarSpec
from game.config.mover import MoverSpec
from game.language import _, amount, unit_name
from game.physics.boost import STAGES
from game.physics.reading import Reading
from game.physics.scalars import clamp
from game.ui import style
from game.ui.hud.layout import HudLayout
from game.ui.hud.lettering import RIM, WARM, gauge, write
from game.ui.style import ACCENT, FAINT, INK, PAPER, SPEED_UNITS, Colour, faded
from game.ui.widgets import shapes
from game.ui.widgets.canvas import CENTRE, Box, Canvas

_START, _SWEEP = -126, 252
_FULL_SIZE, _RADIUS, _ANGLE_RADIUS = 132, 60, 73
_RED_ZONE = 1.08
_LEAST_SLIP = 8  # degrees
_STAGE_COLOURS = (style.COOL, style.YELLOW, style.VIOLET)
"""The sparks at the wheels have the same."""
_STAGE_WIDTH, _STAGE_GAP = 48, 7
_RUNNING_OUT = 0.25  # of a carve's time


def draw_faces(
    canvas: Canvas, layout: HudLayout, reading: Reading, spec: CarSpec | MoverSpec, units: str
) -> None:
    """The speed, the gear and the drift angle: what need not be redrawn in every frame."""
    x, y, scale = _dial(layout)
    if spec.traits.is_vehicle and not layout.in_cockpit:
        unit, factor = SPEED_UNITS[units]
        canvas.add(_face(x, y, scale, _redline(spec)))
        write(canvas, f"{reading.speed * factor:.0f}", x - 2, y - 5, 42 * scale, PAPER, CENTRE, even=True)
        write(canvas, unit_name(unit), x, y + 23 * scale, 12, PAPER, CENTRE)
        if isinstance(spec, CarSpec) and (gear := spec.gearbox.label(reading.gear)):
            write(canvas, gear, x - 1, y + 50 * scale, 28 * scale, WARM, CENTRE)
    if slip := _shown_slip(reading, spec):
        top = y - _ANGLE_RADIUS * scale - 17
        write(canvas, amount(abs(slip), "°"), x + 3, top, 20, _slip_colour(reading), CENTRE, even=True)


def draw_needles(canvas: Canvas, layout: HudLayout, reading: Reading, spec: CarSpec | MoverSpec) -> None:
    """The revs round the dial (on a walker or a hover craft, the effort), and the drift angle over it."""
    x, y, scale = _dial(layout)
    if spec.traits.is_vehicle and not layout.in_cockpit:
        redline = _redline(spec)
        share = reading.rpm / (redline * _RED_ZONE) if redline else reading.rev
        colour = ACCENT if redline and reading.rev > 0.93 else PAPER
        span = _START, round(_START + _SWEEP * min(share, 1.0))
        canvas.arc(x, y, _RADIUS * scale, span, colour, 5 * scale)
    if slip := _shown_slip(reading, spec):
        low, high = sorted((0, round(clamp(-slip, -60, 60))))
        canvas.arc(x, y, _ANGLE_RADIUS * scale, (low - 1, high + 1), RIM, 7 * scale)
        canvas.arc(x, y, _ANGLE_RADIUS * scale, (low, high), _slip_colour(reading), 4 * scale)


@lru_cache(8)
def _face(x: float, y: float, scale: float, redline: float) -> bytes:
    """The revs' track, with a tick for each thousand."""
    radius, end = _RADIUS * scale, _START + _SWEEP
    parts = [
        shapes.arc(x, y, radius, _START - 1.5, end + 1.5, RIM, 8.5 * scale),
        shapes.arc(x, y, radius, _START, end, FAINT, 5 * scale),
    ]
    if redline:
        parts.append(shapes.arc(x, y, radius, _START + _SWEEP / _RED_ZONE, end, style.RED, 5 * scale))
        for thousand in range(0, int(redline * _RED_ZONE / 1000) + 1, math.ceil(redline / 10000)):
            angle = math.radians(_START + _SWEEP * thousand * 1000 / (redline * _RED_ZONE))
            across, down = scale * math.sin(angle), -scale * math.cos(angle)
            ends = x + 53 * across, y + 53 * down, x + 50.5 * across, y + 50.5 * down
            parts += [shapes.line(*ends, RIM, 3.6), shapes.line(*ends, PAPER, 1.5)]
    return b"".join(parts)


def _dial(layout: HudLayout) -> tuple[float, float, float]:
    """Its middle, and its size against the full one."""
    box = layout.dial
    return box.centre_x, box.centre_y, box.width / _FULL_SIZE


def _redline(spec: CarSpec | MoverSpec) -> float:
    """0 for a dial with no scale and no red zone."""
    return spec.engine.redline_rpm if isinstance(spec, CarSpec) and not spec.is_electric else 0


def _shown_slip(reading: Reading, spec: CarSpec | MoverSpec) -> int:
    is_sliding = spec.traits.slides and reading.speed > 2 and _LEAST_SLIP <= abs(reading.slip) < 120
    return round(reading.slip) if is_sliding else 0


def _slip_colour(reading: Reading) -> Colour:
    return WARM if reading.state == "drift" else PAPER


def boost_bar(canvas: Canvas, layout: HudLayout, reading: Reading) -> None:
    """A bar for each stage of a move's charge: thin while it fills, then thick and numbered."""
    width = STAGES * (_STAGE_WIDTH + _STAGE_GAP) - _STAGE_GAP
    left, y = (canvas.width - width) / 2, canvas.height - (42 if layout.is_compact else 50)
    if reading.charge or reading.carve:
        for stage in range(STAGES):
            place = Box(left + stage * (_STAGE_WIDTH + _STAGE_GAP), y, _STAGE_WIDTH, 0)
            _draw_stage(canvas, place, stage, reading.charge * STAGES - stage)
    elif reading.boost:
        canvas.add(_chevrons(canvas.width / 2, y, math.ceil(reading.boost * 5)))
    elif reading.slipstream > 0.3:
        colour = faded(style.COOL, round(reading.slipstream + 0.3, 1))
        write(canvas, _("Slipstream"), canvas.width / 2, y, 16, colour, CENTRE)
    if reading.carve is not None:
        _carve_clock(canvas, Box(left, y - 19, width, 3), reading.carve, reading.charge)


def _draw_stage(canvas: Canvas, line: Box, stage: int, filled: float) -> None:
    if filled >= 1:
        box = line._replace(y=line.y - 8, height=16)
        canvas.box(box.inset(-1.5), INK, 7)
        canvas.box(box, _STAGE_COLOURS[stage], 5.5)
        canvas.text(str(stage + 1), box.centre_x - 1, line.y, 15, INK, CENTRE, heavy=True)
    else:
        gauge(canvas, line._replace(y=line.y - 2.5, height=5), filled, PAPER)


@lru_cache(16)
def _chevrons(x: float, y: float, count: int) -> bytes:
    """The boost that is acting. There are fewer as it runs out."""
    tips = [x + 15 * (at - (count - 1) / 2) + 4 for at in range(count)]
    strokes = (INK, 7.5), (ACCENT, 4.5)
    return b"".join(
        shapes.line(tip - 7, y + side, tip, y, *stroke)
        for stroke in strokes
        for tip in tips
        for side in (-7, 7)
    )


def _carve_clock(canvas: Canvas, line: Box, time_left: float, charge: float) -> None:
    """A line that shrinks until the carve runs out, and a call to let go while there is most to lose."""
    colour = PAPER if time_left > _RUNNING_OUT else style.RED
    if length := round(line.width * time_left):
        left = line._replace(x=line.x + (line.width - length) / 2, width=length)
        canvas.box(left.inset(-1.5), RIM)
        canvas.box(left, colour)
    if charge >= 1 or (time_left <= _RUNNING_OUT and charge * STAGES >= 1):
        # Translators: Release the key now, for a boost.
        write(canvas, _("Let go"), line.centre_x, line.y - 20, 22, PAPER, CENTRE)
