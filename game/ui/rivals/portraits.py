"""The rivals' portraits, which tools/portraits draws."""

from game.race.cast import FOLDER, Character
from game.ui.style import paint_colour
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.pictures import shipped_picture


def _draw(canvas: Canvas, box: Box, rival: Character, suffix: str, radius: float) -> None:
    if picture := shipped_picture(FOLDER / f"{rival.id}{suffix}.jpg"):
        canvas.picture(box, picture, radius=radius)
    else:
        canvas.box(box, paint_colour(rival.paint), radius)


def draw_portrait(canvas: Canvas, box: Box, rival: Character) -> None:
    """From the waist up, in the largest square that the box holds."""
    side = min(box.width, box.height)
    _draw(canvas, Box(box.centre_x - side / 2, box.centre_y - side / 2, side, side), rival, "", 10)


def draw_face(canvas: Canvas, x: float, y: float, radius: float, rival: Character) -> None:
    """The helmet alone, in a disc."""
    _draw(canvas, Box(x - radius, y - radius, 2 * radius, 2 * radius), rival, "-face", radius)
