"""The charge of a move in its three stages, and the boost that it has fired."""

from game.physics.boost import STAGES
from game.physics.reading import Reading
from game.physics.scalars import clamp
from game.ui.style import ACCENT, COOL, FAINT, MUTED, PANEL, VIOLET, YELLOW, faded
from game.ui.widgets.canvas import CENTRE, Box, Canvas

_COLOURS = (MUTED, COOL, YELLOW, VIOLET)
"""By the stage reached. The sparks at the wheels have the same."""
_WIDTH, _GAP = 62, 6


def boost_bar(canvas: Canvas, reading: Reading) -> None:
    """Low in the middle, where the eye is already. It is not drawn while there is nothing to show."""
    width = STAGES * (_WIDTH + _GAP) - _GAP
    left, y = (canvas.width - width) / 2, canvas.height - 44
    if reading.slipstream > 0.3:
        canvas.text(
            "Slipstream", canvas.width / 2, y - 26, 16, faded(COOL, reading.slipstream), CENTRE, True, 0.7
        )
    if not (reading.charge or reading.boost):
        return
    canvas.box(
        Box(left - 10, y - 9, width + 20, 30), faded(ACCENT, reading.boost) if reading.boost else PANEL, 15
    )
    for stage in range(STAGES):
        place, filled = Box(left + stage * (_WIDTH + _GAP), y, _WIDTH, 12), reading.charge * STAGES - stage
        canvas.box(place, FAINT, 6)
        if filled > 0:
            colour = _COLOURS[int(reading.charge * STAGES)] if filled >= 1 else MUTED
            canvas.box(place._replace(width=max(round(_WIDTH * clamp(filled, 0, 1)), 12)), colour, 6)
