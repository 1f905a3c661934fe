"""From the world to the canvas."""

from panda3d.core import LPoint2, LPoint3

from game.ui.widgets.canvas import Canvas
from game.view.stage import Stage


def on_canvas(canvas: Canvas, stage: Stage, point: LPoint3) -> tuple[float, float] | None:
    """None behind the camera."""
    flat = LPoint2()
    seen = stage.camera.get_relative_point(stage.root, point)
    if seen.y < 0.3:
        return None
    stage.lens.project(seen, flat)
    return (flat.x + 1) * (canvas.width / 2 + canvas.bleed) - canvas.bleed, (1 - flat.y) * canvas.height / 2
