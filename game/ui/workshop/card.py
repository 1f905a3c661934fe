"""What a vehicle is: its name, its way through a corner, and its bars."""

from game.config.blueprint import Blueprint
from game.config.vehicles.kinds import CAR, HOVER, WALKER
from game.files.errors import InputError
from game.profile.figures import stock_figures
from game.ui.style import ACCENT, MUTED, PAPER, words
from game.ui.widgets.canvas import RIGHT, Box, Canvas
from game.ui.widgets.fonts import fitted, text_width, wrapped
from game.ui.workshop.figures import bar_share, figure_text, figures_so_far

HEIGHT = 236
_OF_A_MOVER = {"getaway": "Acceleration", "top_speed": "Top speed", "turn_rate": "Turning"}
BARS = {
    CAR.id: {
        "sprint": "Acceleration",
        "top_speed": "Top speed",
        "grip_radius": "Grip",
        "drift_angle": "Drift angle",
    },
    WALKER.id: _OF_A_MOVER | {"jump": "Jump"},
    HOVER.id: _OF_A_MOVER | {"turn_speed": "Corner speed"},
}
_LINE, SENTENCE_HEIGHT = 23, 78


def class_name(class_id: str) -> str:
    return {WALKER.id: "Walkers", HOVER.id: "Hover"}.get(class_id, words(class_id))


def draw_card(canvas: Canvas, box: Box, title: str, vehicle: Blueprint | InputError, units: str) -> None:
    canvas.text(fitted(title.upper(), 14, box.width), box.x, box.y + 8, 14, ACCENT)
    if isinstance(vehicle, InputError):
        canvas.text("Broken", box.x, box.y + 40, 38, heavy=True)
        canvas.paragraph(str(vehicle), Box(box.x, box.y + 68, box.width, HEIGHT - 68), 15)
        return
    spec = vehicle.spec
    size = max(min(38, int(box.width / max(text_width(spec.name, 1, True), 1))), 22)
    canvas.text(fitted(spec.name, size, box.width, True), box.x, box.y + 40, size, heavy=True)
    fitting = (
        each
        for each in (16, 14)
        if len(wrapped(spec.description, each, box.width)) * 1.35 * each <= SENTENCE_HEIGHT
    )
    canvas.paragraph(
        spec.description, Box(box.x, box.y + 64, box.width, SENTENCE_HEIGHT + 4), next(fitting, 12), PAPER
    )
    draw_bars(canvas, box._replace(y=box.y + HEIGHT - 4 * _LINE), vehicle, units)


def draw_bars(canvas: Canvas, box: Box, vehicle: Blueprint, units: str) -> None:
    bars = BARS[vehicle.spec.kind]
    figures = figures_so_far(vehicle, list(bars))
    # While a tune is being test-driven, its bars stand dimmed where the stock vehicle's do.
    stock = stock_figures().get(vehicle.id) if vehicle.is_shipped else None
    shown = (stock.figures if stock else {}) | figures
    for at, (name, label) in enumerate(bars.items()):
        y = box.y + _LINE * (at + 0.5)
        canvas.text(label, box.x, y, 15, MUTED)
        colour = ACCENT if name in figures else MUTED
        canvas.bar(Box(box.x + 104, y - 4, box.width - 182, 8), bar_share(vehicle, name, shown), colour)
        canvas.text(fitted(figure_text(name, figures, units), 15, 72), box.right, y, 15, PAPER, RIGHT)
