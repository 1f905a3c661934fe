"""From the world to the canvas."""

from panda3d.core import LPoint2, LPoint3

from game.ui.widgets.canvas import Box, Canvas
from game.view.panes import WHOLE, Pane
from game.view.stage import Stage


def on_canvas(canvas: Canvas, stage: Stage, point: LPoint3) -> tuple[float, float] | None:
    """None behind the camera, and where it would reach into another player's pane."""
    flat = LPoint2()
    seen = stage.camera.get_relative_point(stage.root, point)
    if seen.y < 0.3:
        return None
    stage.lens.project(seen, flat)
    pane = pane_box(canvas, stage.pane)
    if stage.pane != WHOLE and max(abs(flat.x), abs(flat.y)) > 0.9:
        return None
    return pane.x + (flat.x + 1) * pane.width / 2, pane.y + (1 - flat.y) * pane.height / 2


def pane_box(canvas: Canvas, pane: Pane) -> Box:
    width = canvas.width + 2 * canvas.bleed
    return Box(
        pane.x * width - canvas.bleed, pane.y * canvas.height, pane.width * width, pane.height * canvas.height
    )
