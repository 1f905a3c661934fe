"""The picture under the Tour's map, and the names on it. `tools.tour_map` draws it."""

from game.files.paths import MODELS
from game.language import _, translatable, upper
from game.ui.style import INK, PAPER, Colour, faded
from game.ui.widgets import shapes
from game.ui.widgets.canvas import CENTRE, Box, Canvas
from game.ui.widgets.fonts import text_width
from game.ui.widgets.pictures import shipped_picture

PICTURE = MODELS / "tour" / "map.jpg"
ASPECT = 2.5
"""Of the part in which the cups stand."""
BOUNDS = -0.1, -0.26, 1.1, 1.24
"""The picture's left, top, right and bottom, in shares of that part."""
SEA: Colour = (22 / 255, 50 / 255, 86 / 255, 1.0)
_NAMES = {
    translatable("Playground"): (0.085, 0.53),
    translatable("Canyon"): (0.225, 0.1),
    translatable("Rice terraces"): (0.195, 0.63),
    translatable("Docks"): (0.46, 0.66),
    translatable("Archipelago"): (0.385, 0.985),
    translatable("Mountain pass"): (0.405, 0.1),
    translatable("Glacier"): (0.7, 0.03),
    translatable("Car park"): (0.58, 0.425),
    translatable("City"): (0.765, 0.17),
    translatable("Volcano"): (0.825, 0.95),
    translatable("The Island"): (0.715, 1.0),
}


def place_on(box: Box, at: tuple[float, float]) -> tuple[float, float]:
    return round(box.x + at[0] * box.width), round(box.y + at[1] * box.height)


def draw_land(canvas: Canvas, under: Canvas, box: Box) -> None:
    """`box` is where the cups stand. A canvas draws its pictures over its shapes, so this goes on `under`."""
    (left, top), (right, bottom) = place_on(box, BOUNDS[:2]), place_on(box, BOUNDS[2:])
    under.add_under(shapes.box(*under.box_of(under.pane).inset(-2), SEA, 0, 0))
    if picture := shipped_picture(PICTURE):
        under.picture(
            under.box_of(canvas.pane_of(Box(left, top, right - left, bottom - top))), picture, radius=0
        )
    for name, at in _NAMES.items():
        (x, y), words = place_on(box, at), upper(_(name))
        width = text_width(words, 11, True) + 14
        canvas.add_under(shapes.box(x - width / 2, y - 9, width, 18, faded(INK, 0.34), 9, 0))
        canvas.text(words, x, y, 11, PAPER, CENTRE, heavy=True, halo=0.6)
