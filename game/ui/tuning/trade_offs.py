"""The trade-offs as rows of the tuning panel, and the before and after of the chosen one."""

from game.config.trade_offs import NOTCHES, TradeOff, moved_to, position_of
from game.language import _, pgettext
from game.physics.scalars import clamp
from game.race.checks.figures import FIGURES
from game.ui.gui import Gui
from game.ui.style import ACCENT, FAINT, GOOD, MUTED, PAPER, faded
from game.ui.tuning.tune_editor import TuneEditor
from game.ui.widgets.canvas import RIGHT, Box
from game.ui.widgets.rows import Row
from game.ui.workshop.figures import figure_label, figure_text, figures_so_far

COMPARISON_HEIGHT = 92


def trade_off_row(editor: TuneEditor, trade_off: TradeOff) -> Row:
    shown = round(clamp(position_of(trade_off, editor.stock.spec, editor.vehicle.spec), -NOTCHES, NOTCHES))

    def move(to: float) -> None:
        position = round(clamp(to, -NOTCHES, NOTCHES))
        if position != position_of(trade_off, editor.stock.spec, editor.vehicle.spec):
            editor.change_all(moved_to(trade_off, position, editor.stock.spec, editor.vehicle.spec))

    return Row(
        _(trade_off.ends[0]),
        value=_(trade_off.ends[1]),
        about=_(trade_off.about),
        step=lambda by: move(shown + by),
        share=0.5 + shown / NOTCHES / 2,
        drag=lambda share: move((2 * share - 1) * NOTCHES),
        notches=NOTCHES,
    )


def draw_comparison(gui: Gui, box: Box, editor: TuneEditor, trade_off: TradeOff, units: str) -> None:
    """The two figures that it trades, from test drives of the stock vehicle and of the tune."""
    before = figures_so_far(editor.stock, trade_off.gains, None)
    is_known = all(name in before for name in trade_off.gains)
    after = figures_so_far(editor.vehicle, trade_off.gains, None) if is_known else {}
    canvas, size, small = gui.canvas, round(16 * gui.text_scale), round(13 * gui.text_scale)
    canvas.box(box, faded(FAINT, 0.4), 10)
    column, left, now_x = 0.21 * box.width, box.x + 14, box.right - 14
    stock_x, verdict_x = now_x - column, now_x - 2 * column
    is_done, y = all(name in after for name in trade_off.gains), box.y + 16
    heading = _("From the test drive") if is_done else _("Test-driving…")
    canvas.text(heading, left, y, small, MUTED, room=verdict_x - left)
    canvas.text(_("Stock"), stock_x, y, small, MUTED, RIGHT, room=column - 6)
    canvas.text(_("Now"), now_x, y, small, MUTED, RIGHT, room=column - 6)
    for at, name in enumerate(trade_off.gains):
        y, was, now = box.y + 43 + 29 * at, before.get(name), after.get(name)
        texts, colour = [figure_text(name, each, units) for each in (before, after)], PAPER
        if was is not None and now is not None and texts[0] != texts[1]:
            is_better = (now > was) == FIGURES[name].more_is_better
            colour = GOOD if is_better else ACCENT
            verdict = pgettext("than stock", "better") if is_better else pgettext("than stock", "worse")
            canvas.text(verdict, verdict_x, y + 1, small, colour, RIGHT, room=0.16 * box.width)
        canvas.text(figure_label(name, units), left, y, size, room=verdict_x - left - 0.16 * box.width - 6)
        canvas.text(texts[0], stock_x, y, size, MUTED, RIGHT, room=column - 6)
        canvas.text(texts[1], now_x, y, size, colour, RIGHT, room=column - 6)
