"""The tuning panel, while driving and in the workshop: trade-offs first, and every tunable behind them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.config import tunes
from game.config.car import CarSpec
from game.config.spec import Declaration
from game.config.trade_offs import trade_offs_of
from game.files.errors import InputError, printable
from game.language import _, current_language, translatable
from game.language.remarks import shown
from game.physics.reading import Reading
from game.race.checks.gear_chart import GearChart
from game.race.checks.vehicle_sheet import Sheet, measure_vehicle
from game.ui.file_keys import keys_row, with_its_key
from game.ui.gui import Gui
from game.ui.jobs import BackgroundJob
from game.ui.names import name_of, words_of
from game.ui.screens.naming import Naming
from game.ui.style import ACCENT, MUTED, SOLID
from game.ui.tuning.gearbox_plots import GearboxPlots
from game.ui.tuning.pages import pages_of
from game.ui.tuning.sheet_rows import sheet_rows
from game.ui.tuning.tabbed_menu import MenuUnderTabs
from game.ui.tuning.trade_offs import COMPARISON_HEIGHT, draw_comparison, trade_off_row
from game.ui.tuning.tune_editor import TuneEditor
from game.ui.tuning.units import in_plain_units
from game.ui.widgets.canvas import Box
from game.ui.widgets.footer import FOOTER, run_footer, select_prompt
from game.ui.widgets.prompts import Prompt
from game.ui.widgets.rows import Row, chooser, toggle
from game.ui.widgets.sliders import slider
from game.ui.widgets.tabs import Tabs

WIDTH = 470
"""With text of the usual size."""
ROW_WIDTH = WIDTH - 26
_LIST_AT, _REV_TIME = 112, 1.6
_PAGES = TRADE_OFFS, ADVANCED, SHEET, _TUNES = (
    translatable("Trade-offs"),
    translatable("Advanced"),
    translatable("Test sheet"),
    translatable("Tunes"),
)
_ABOUT = {
    TRADE_OFFS: translatable("Each slider gives up one thing for another."),
    ADVANCED: translatable("Every value has a slider of its own. A dot marks what you have changed."),
    SHEET: translatable("From a real run on level tarmac."),
    _TUNES: translatable("Save your changes under a name, or load others."),
}


class TuningPanel:
    def __init__(self, gui: Gui, editor: TuneEditor, drive_row: Callable[[], Row], is_driving: bool) -> None:
        """The row is the screen's own way to try the tune."""
        self._gui, self.editor, self._drive_row, self._is_driving = gui, editor, drive_row, is_driving
        self.menu, self.tabs = MenuUnderTabs(gui), Tabs(gui, has_keys=not is_driving)
        self.plots = GearboxPlots(gui, editor)
        self.page, self.section = TRADE_OFFS, "Handling"
        """The section is that of the advanced page."""
        self.shows_keys = False
        self._made_for: object = None
        self._rows: list[Row] = []
        self._sheet: BackgroundJob[Sheet] | None = None
        self._revs_for = 0.0

    @property
    def pedal(self) -> float:
        """Down for a while after its row for revving was pressed."""
        return float(self._revs_for > 0)

    @property
    def has_plots(self) -> bool:
        return (self.page, self.section) == (ADVANCED, "Gearbox")

    @property
    def width(self) -> float:
        return WIDTH + round(400 * (self._gui.text_scale - 1))

    def run(self, reading: Reading, plots_end: float, dt: float) -> bool:
        """`reading` gives the plots their working point, and they reach down to `plots_end`.

        Returns whether the screen is to go back.
        """
        gui, canvas, editor, width = self._gui, self._gui.canvas, self.editor, self.width
        editor.update(dt)
        self._revs_for = max(self._revs_for - dt, 0.0)
        rows, compares = self.rows(), self.page == TRADE_OFFS
        about = Box(42, 0, width - 50, round((44 if compares else 64) * gui.text_scale))
        foot = about.height + (COMPARISON_HEIGHT + 6) * compares + FOOTER + 14
        box = Box(16, 16, width, min(canvas.height - 32, _LIST_AT - 16 + self.menu.height_for(rows) + foot))
        canvas.box(box, SOLID, 14)
        heading = _("Tuning: {vehicle}").format(vehicle=editor.vehicle.title)
        canvas.text(heading, 40, 44, 26, heavy=True, room=width - 50)
        at, tabs = _PAGES.index(self.page), Box(26, 68, width - 20, 36)
        at = self.tabs.run([*map(_, _PAGES)], at, tabs, dt, has_focus=self.menu.index == 0)
        row = self.menu.run(rows, Box(26, _LIST_AT, width - 26, box.bottom - foot - _LIST_AT + 1), dt)
        words, colour = (editor.refusal, ACCENT) if editor.refusal else (row.about, MUTED)
        canvas.paragraph(words, about._replace(y=box.bottom - foot + 6), round(15 * gui.text_scale), colour)
        if compares:
            # With no slider chosen, the nearest one's figures stay.
            offered = trade_offs_of(editor.stock.spec)
            place = Box(26, box.bottom - COMPARISON_HEIGHT - FOOTER - 6, width - 20, COMPARISON_HEIGHT)
            for trade_off in offered[max(min(self.menu.index, len(offered)) - 1, 0) :][:1]:
                draw_comparison(gui, place, editor, trade_off, editor.units)
        if self.has_plots and isinstance(spec := editor.vehicle.spec, CarSpec):
            room = min(canvas.width - box.right - 28, 480)
            self.plots.draw(spec, reading, Box(canvas.width - room - 16, 16, room, plots_end - 16))
        if _PAGES[at] != self.page:
            self.page, self.menu.index = _PAGES[at], min(self.menu.index, 1)
        return run_footer(gui, about._replace(y=box.bottom - FOOTER - 3, height=FOOTER), self._prompts(row))

    def _prompts(self, row: Row) -> list[Prompt]:
        across = self._gui.inputs.arrows_label("across")
        if self.menu.index == 0:
            return [(across, _("Change tab"))]
        return [(across, _("Change"))] if row.step else [select_prompt(self._gui)] if row.act else []

    def rows(self) -> list[Row]:
        """Made anew only when something has changed, as the game runs on behind them."""
        editor = self.editor
        shown_as = self.page, self.section, self.shows_keys, self._gui.inputs.on_pad, current_language()
        if (state := (editor.vehicle, editor.stock, len(editor.past), shown_as)) != self._made_for:
            self._made_for, self._sheet, self._rows = state, None, self._page_rows()
        if self.page == SHEET:
            self._sheet = self._sheet or BackgroundJob(measure_vehicle(editor.vehicle))
            return [self._rows[0], *sheet_rows(self._sheet.work(), editor.units), *self._rows[1:]]
        return self._rows

    def _page_rows(self) -> list[Row]:
        editor, about = self.editor, _(_ABOUT[self.page])
        if self._is_driving and self.page == TRADE_OFFS:
            about = _("{arrows} work this panel. The other controls go on driving.")
            about = about.format(arrows=self._gui.inputs.arrows_label("all"))
        rows = [Row("", partial(setattr, self.menu, "index", 1), about=about)]
        if self.page == TRADE_OFFS:
            rows += [trade_off_row(editor, each) for each in trade_offs_of(editor.stock.spec)]
        elif self.page == ADVANCED:
            rows += self._advanced_rows()
        elif self.page == _TUNES:
            rows += self._tunes_rows()
        reset = partial(editor.load, tunes.as_document({}))
        return [
            *rows,
            self._drive_row(),
            Row(_("Undo"), editor.undo if editor.past else None, about=_("Takes back the last change.")),
            Row(_("Back to stock"), reset, about=_("Takes back every change. Undo brings them again.")),
        ]

    def _advanced_rows(self) -> list[Row]:
        spec, sections = self.editor.vehicle.spec, pages_of(self.editor.vehicle.spec)
        stock = {each.key: each for page in pages_of(self.editor.stock.spec).values() for each, _name in page}
        self.section = now = self.section if self.section in sections else next(iter(sections))
        name, about = partial(name_of, "tuning section"), words_of("tuning section", now).about
        rows = [chooser(_("Section"), list(sections), now, partial(setattr, self, "section"), name, about)]
        if now in ("Gearbox", "Sound"):
            rev = partial(setattr, self, "_revs_for", _REV_TIME)
            rows.append(Row(_("Rev the engine"), rev, about=_("To the red line and back.")))
        rows += [self._tunable_row(each, stock.get(each.key, each), label) for each, label in sections[now]]
        if now == "Gearbox" and isinstance(spec, CarSpec):
            rows += [Row(_("Advice"), about=shown(each), icon="flag") for each in GearChart(spec).advice()]
        return [*rows, keys_row(self.shows_keys, partial(setattr, self, "shows_keys"))]

    def _tunable_row(self, declared: Declaration, stock: Declaration, label: str) -> Row:
        editor, value, about = self.editor, declared.value, declared.description
        label, change = label if stock.value == value else f"{label} •", partial(editor.change, declared.key)
        if declared.choices:
            row = chooser(label, declared.choices, value, change, partial(name_of, "tunable's value"), about)
        elif isinstance(value, bool):
            row = toggle(label, value, change, about)
        else:
            row = slider(declared, label, change)
            row.value = in_plain_units(declared, editor.vehicle.spec, stock.value, editor.units)
            was = in_plain_units(stock, editor.stock.spec, stock.value, editor.units)
            row.about = f"{about} {_('Stock is {value}.').format(value=was)}"
        row.about = with_its_key(row.about, declared.key, value) if self.shows_keys else row.about
        return row

    def _tunes_rows(self) -> list[Row]:
        editor, working = self.editor, tunes.working_tune(self.editor.stock)
        rows = [
            Row(_("Save this tune"), self._ask_for_a_name, about=_("As a small file that you can share."))
        ]
        if working and working != tunes.tune_of(editor.stock, editor.vehicle):
            load, about = (
                partial(editor.load, tunes.as_document(working)),
                _("What you last made of this vehicle."),
            )
            rows.append(Row(_(tunes.WORKING_TUNE), load, _("Load"), about))
        return [*rows, *filter(None, map(self._tune_row, tunes.tune_files()))]

    def _tune_row(self, path: Path) -> Row | None:
        try:
            tune, changes = tunes.read_tune(path)
        except InputError as error:
            return Row(printable(path.name), value=_("Broken"), about=str(error))
        if tune.made_for.lower() not in ("", self.editor.vehicle.id):
            return None
        return Row(tune.name, partial(self.editor.load, changes), _("Load"), printable(str(path)))

    def _ask_for_a_name(self) -> None:
        gui = self._gui

        def save(name: str) -> None:
            path = tunes.save_tune(name, self.editor.stock, self.editor.vehicle)
            gui.toasts.show(_("Saved {file}").format(file=printable(str(path))), important=False)
            self._made_for = None

        offer = _("Tune {number}").format(number=len(tunes.tune_files()) + 1)
        gui.screens.push(Naming(gui, _("Name this tune"), offer, save))
