"""The trade-offs as rows of the tuning panel, and the before and after of the chosen one."""

from game.config.trade_offs import NOTCHES, TradeOff, moved_to, position_of
from game.physics.scalars import clamp
from game.race.checks.figures import FIGURES
from game.ui.style import ACCENT, FAINT, GOOD, MUTED, PAPER, faded
from game.ui.tuning.tune_editor import TuneEditor
from game.ui.widgets.canvas import RIGHT, Box, Canvas
from game.ui.widgets.menu import Row
from game.ui.workshop.figures import figure_label, figure_text, figures_so_far

COMPARISON_HEIGHT = 92


def trade_off_row(editor: TuneEditor, trade_off: TradeOff) -> Row:
    shown = round(clamp(position_of(trade_off, editor.stock.spec, editor.vehicle.spec), -NOTCHES, NOTCHES))

    def move(to: float) -> None:
        position = round(clamp(to, -NOTCHES, NOTCHES))
        if position != position_of(trade_off, editor.stock.spec, editor.vehicle.spec):
            editor.change_all(moved_to(trade_off, position, editor.stock.spec, editor.vehicle.spec))

    return Row(
        trade_off.ends[0],
        value=trade_off.ends[1],
        about=trade_off.about,
        step=lambda by: move(shown + by),
        share=0.5 + shown / NOTCHES / 2,
        drag=lambda share: move((2 * share - 1) * NOTCHES),
        notches=NOTCHES,
    )


def draw_comparison(canvas: Canvas, box: Box, editor: TuneEditor, trade_off: TradeOff, units: str) -> None:
    """The two figures that it trades, from test drives of the stock vehicle and of the tune."""
    before = figures_so_far(editor.stock, trade_off.gains, None)
    is_known = all(name in before for name in trade_off.gains)
    after = figures_so_far(editor.vehicle, trade_off.gains, None) if is_known else {}
    canvas.box(box, faded(FAINT, 0.4), 10)
    left, stock_x, now_x = box.x + 14, box.right - 112, box.right - 14
    is_done = all(name in after for name in trade_off.gains)
    canvas.text("From the test drive" if is_done else "Test-driving…", left, box.y + 16, 13, MUTED)
    canvas.text("Stock", stock_x, box.y + 16, 13, MUTED, RIGHT)
    canvas.text("Now", now_x, box.y + 16, 13, MUTED, RIGHT)
    for at, name in enumerate(trade_off.gains):
        y, was, now = box.y + 42 + 29 * at, before.get(name), after.get(name)
        texts, colour = [figure_text(name, each, units) for each in (before, after)], PAPER
        if was is not None and now is not None and texts[0] != texts[1]:
            is_better = (now > was) == FIGURES[name].more_is_better
            colour = GOOD if is_better else ACCENT
            canvas.text("better" if is_better else "worse", stock_x - 84, y + 1, 14, colour, RIGHT)
        canvas.text(figure_label(name, units), left, y, 16)
        canvas.text(texts[0], stock_x, y, 16, MUTED, RIGHT)
        canvas.text(texts[1], now_x, y, 17, colour, RIGHT)
