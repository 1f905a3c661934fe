"""Where the HUD's parts go, in a whole window or in one pane of a split screen."""

from typing import NamedTuple

from game.ui.widgets.canvas import Box, Canvas


class HudLayout(NamedTuple):
    is_compact: bool
    """In a pane of half the window's height. Its parts are smaller, and the order is cut short."""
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
        if is_compact:
            edge, left, right, dial, map_box = 12, 160, 160, 116, Box(20, height - 116, 112, 98)
        else:
            edge, left, right, dial = 24, 204, 180, 176
            map_box = Box(32, 236 if in_cockpit else height - 182, 170, 150)
        middle = min(366, width - 2 * (edge + left + 8))
        return cls(
            is_compact,
            in_cockpit,
            timing=Box(edge, edge, left, 0),
            scoreboard=Box((width - middle) / 2, edge, middle, 0),
            order=Box(width - edge - right, edge, right, 0),
            map=map_box,
            dial=Box(width - edge - dial, height - min(edge, 20) - dial, dial, dial),
            floor=height * (0.72 if in_cockpit else 1.0) - (70 if is_compact else 110),
        )
