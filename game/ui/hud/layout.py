"""Where the HUD's parts go, in a whole window or in one pane of a split screen."""

from typing import NamedTuple

from game.ui.widgets.canvas import Box, Canvas


class HudLayout(NamedTuple):
    is_compact: bool
    """In a pane of half the window's height. Its parts are smaller."""
    in_cockpit: bool
    """A cockpit's own instruments are in the picture, and the HUD neither repeats nor covers them."""
    timing: Box
    """This and the next two have no height, because their content decides that."""
    scoreboard: Box
    order: Box
    map: Box
    dial: Box
    floor: float
    """What stands low in the middle stays above this."""

    @classmethod
    def of(cls, canvas: Canvas, in_cockpit: bool) -> "HudLayout":
        width, height, is_compact = canvas.width, canvas.height, canvas.pane.height < 1
        # A cockpit's instruments are too small to read in a compact pane.
        in_cockpit = in_cockpit and not is_compact
        edge, side, dial, map_size = (12, 170, 96, 92) if is_compact else (24, 204, 132, 128)
        map_box = Box(edge + 6, 236 if in_cockpit else height - edge - map_size, map_size, map_size)
        middle = min(400, width - 2 * (edge + side + 8))
        # A cockpit has only the drift angle there, above its dashboard.
        dial_top = height - min(edge, 18) - dial - 90 * in_cockpit
        return cls(
            is_compact,
            in_cockpit,
            timing=Box(edge, edge, side, 0),
            scoreboard=Box((width - middle) / 2, edge, middle, 0),
            order=Box(width - edge - side, edge, side, 0),
            map=map_box,
            dial=Box(width - edge - dial, dial_top, dial, dial),
            floor=height * (0.72 if in_cockpit else 1.0) - (96 if is_compact else 124),
        )
