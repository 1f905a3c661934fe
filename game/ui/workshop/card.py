"""What a vehicle is: its name, its way through a corner, and its bars."""

from game.config.blueprint import Blueprint
from game.config.vehicles.kinds import CAR, HOVER, WALKER
from game.files.errors import InputError
from game.language import _, translatable, upper
from game.profile.figures import stock_figures
from game.ui.style import ACCENT, MUTED, PAPER
from game.ui.widgets.canvas import RIGHT, Box, Canvas
from game.ui.workshop.figures import bar_share, figure_text, figures_so_far

HEIGHT = 236
_OF_A_MOVER = {
    "getaway": translatable("Acceleration"),
    "top_speed": translatable("Top speed"),
    # Translators: How quickly a vehicle turns.
    "turn_rate": translatable("Turning"),
}
BARS = {
    CAR.id: {
        "sprint": translatable("Acceleration"),
        "top_speed": translatable("Top speed"),
        "grip_radius": translatable("Turn radius"),
        "drift_angle": translatable("Drift angle"),
    },
    WALKER.id: _OF_A_MOVER | {"jump": translatable("Jump height")},
    HOVER.id: _OF_A_MOVER | {"turn_speed": translatable("Corner speed")},
}
_LINE, SENTENCE_HEIGHT = 23, 78


def draw_card(
    canvas: Canvas, box: Box, title: str, vehicle: Blueprint | InputError, units: str, text_scale: float = 1.0
) -> None:
    size = round(16 * text_scale)
    canvas.text(upper(title), box.x, box.y + 8, size - 2, ACCENT, room=box.width)
    if isinstance(vehicle, InputError):
        canvas.text(_("Broken"), box.x, box.y + 40, 38, heavy=True, room=box.width)
        canvas.paragraph(str(vehicle), Box(box.x, box.y + 68, box.width, HEIGHT - 68), size - 1)
        return
    canvas.text(vehicle.title, box.x, box.y + 40, 38, heavy=True, room=box.width)
    canvas.paragraph(vehicle.about, Box(box.x, box.y + 64, box.width, SENTENCE_HEIGHT + 4), size, PAPER)
    draw_bars(canvas, box._replace(y=box.y + HEIGHT - 4 * _LINE), vehicle, units, text_scale)


def draw_bars(canvas: Canvas, box: Box, vehicle: Blueprint, units: str, text_scale: float = 1.0) -> None:
    size, left, right = round(15 * text_scale), 0.39 * box.width, 0.25 * box.width
    bars = BARS[vehicle.spec.kind]
    figures = figures_so_far(vehicle, list(bars))
    # While a tune is being test-driven, its bars stand dimmed where the stock vehicle's do.
    stock = stock_figures().get(vehicle.id) if vehicle.is_shipped else None
    shown = (stock.figures if stock else {}) | figures
    for at, (name, label) in enumerate(bars.items()):
        y = box.y + _LINE * (at + 0.5)
        canvas.text(_(label), box.x, y, size, MUTED, room=left - 6)
        colour = ACCENT if name in figures else MUTED
        canvas.bar(
            Box(box.x + left, y - 4, box.width - left - right, 8), bar_share(vehicle, name, shown), colour
        )
        canvas.text(figure_text(name, figures, units), box.right, y, size, PAPER, RIGHT, room=right - 6)
