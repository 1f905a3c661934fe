"""The tuning panel, while driving and in the workshop: trade-offs first, and every tunable behind them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.config import tunes
from game.config.car import CarSpec
from game.config.spec import Declaration
from game.config.trade_offs import trade_offs_of
from game.files.errors import InputError
from game.physics.reading import Reading
from game.race.checks.gear_chart import GearChart
from game.race.checks.vehicle_sheet import Sheet, measure_vehicle
from game.ui.gui import Gui
from game.ui.jobs import BackgroundJob
from game.ui.screens.naming import Naming
from game.ui.style import ACCENT, MUTED, SOLID
from game.ui.tuning.gearbox_plots import GearboxPlots
from game.ui.tuning.pages import pages_of
from game.ui.tuning.trade_offs import COMPARISON_HEIGHT, draw_comparison, trade_off_row
from game.ui.tuning.tune_editor import TuneEditor
from game.ui.tuning.units import in_plain_units
from game.ui.widgets.canvas import Box
from game.ui.widgets.fonts import fitted
from game.ui.widgets.menu import Menu, Row, chooser
from game.ui.widgets.sliders import row_for

WIDTH = 448
ROW_WIDTH = WIDTH - 26
_ROW, _ABOUT, _REV_TIME = 30, 88, 1.6
_PAGES = TRADE_OFFS, ADVANCED, _SHEET, _TUNES = "Trade-offs", "Advanced", "Test sheet", "Tunes"


class TuningPanel:
    def __init__(
        self, gui: Gui, editor: TuneEditor, drive_row: Callable[[], Row], close_row: Callable[[], Row]
    ) -> None:
        """The two rows are the screen's own ways to try the tune, and to leave."""
        self._gui, self.editor, self._drive_row, self._close_row = gui, editor, drive_row, close_row
        self.menu, self.plots = Menu(gui, _ROW, 16), GearboxPlots(gui, editor)
        self.page, self.section = TRADE_OFFS, "Handling"
        """The section is that of the advanced page."""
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

    def run(self, reading: Reading, plots_end: float, dt: float) -> None:
        """`reading` gives the plots their working point, and they reach down to `plots_end`."""
        canvas, editor = self._gui.canvas, self.editor
        editor.update(dt)
        self._revs_for = max(self._revs_for - dt, 0.0)
        rows, compares = self.rows(), self.page == TRADE_OFFS
        foot = COMPARISON_HEIGHT + 68 if compares else _ABOUT + 14
        box = Box(16, 16, WIDTH, min(canvas.height - 32, 56 + _ROW * len(rows) + foot))
        canvas.box(box, SOLID, 14)
        canvas.text(
            fitted(f"Tuning: {editor.vehicle.spec.name}", 26, WIDTH - 50, True), 40, 46, 26, heavy=True
        )
        row = self.menu.run(rows, Box(26, 72, ROW_WIDTH, box.height - 54 - foot), dt)
        about = Box(42, box.bottom - foot + 8, WIDTH - 50, _ABOUT)
        canvas.paragraph(editor.refusal or row.about, about, 15, ACCENT if editor.refusal else MUTED)
        for trade_off in trade_offs_of(editor.stock.spec) if compares else ():
            if trade_off.ends == (row.label, row.value):
                place = Box(26, box.bottom - COMPARISON_HEIGHT - 10, WIDTH - 20, COMPARISON_HEIGHT)
                draw_comparison(canvas, place, editor, trade_off, editor.units)
        if self.has_plots and isinstance(spec := editor.vehicle.spec, CarSpec):
            width = min(canvas.width - box.right - 28, 480)
            self.plots.draw(spec, reading, Box(canvas.width - width - 16, 16, width, plots_end - 16))

    def rows(self) -> list[Row]:
        """Made anew only when something has changed, as the game runs on behind them."""
        editor = self.editor
        state = (
            editor.vehicle,
            editor.stock,
            self.page,
            self.section,
            len(editor.past),
            self._gui.inputs.on_pad,
        )
        if state != self._made_for:
            self._made_for, self._sheet, self._rows = state, None, self._page_rows()
        if self.page == _SHEET:
            self._sheet = self._sheet or BackgroundJob(measure_vehicle(editor.vehicle))
            return [self._rows[0], *_sheet_rows(self._sheet.work()), *self._rows[1:]]
        return self._rows

    def _page_rows(self) -> list[Row]:
        editor = self.editor
        about = "Each slider under this gives up one thing for another. Advanced has every tunable."
        rows = [
            chooser(
                "", _PAGES, self.page, partial(setattr, self, "page"), str, about * (self.page == TRADE_OFFS)
            )
        ]
        if self.page == TRADE_OFFS:
            rows += [trade_off_row(editor, each) for each in trade_offs_of(editor.stock.spec)]
        elif self.page == ADVANCED:
            rows += self._advanced_rows()
        elif self.page == _TUNES:
            rows += self._tunes_rows()
        return [
            *rows,
            self._drive_row(),
            Row("Undo", editor.undo if editor.past else None),
            Row("Reset to stock", lambda: editor.load(tunes.as_document({}))),
            self._close_row(),
        ]

    def _advanced_rows(self) -> list[Row]:
        spec, sections = self.editor.vehicle.spec, pages_of(self.editor.vehicle.spec)
        stock = {each.key: each for page in pages_of(self.editor.stock.spec).values() for each, _ in page}
        self.section = self.section if self.section in sections else next(iter(sections))
        rows = [chooser("Section", list(sections), self.section, partial(setattr, self, "section"), str)]
        if self.section in ("Gearbox", "Sound"):
            rev = partial(setattr, self, "_revs_for", _REV_TIME)
            rows.append(Row("Rev the engine", rev, about="To the red line and back."))
        rows += [
            self._tunable_row(each, stock.get(each.key, each), label)
            for each, label in sections[self.section]
        ]
        if self.section == "Gearbox" and isinstance(spec, CarSpec):
            rows += [Row("Advice", value="see below", about=advice) for advice in GearChart(spec).advice()]
        return rows

    def _tunable_row(self, declared: Declaration, stock: Declaration, label: str) -> Row:
        editor = self.editor
        marked = label if stock.value == declared.value else f"{label} •"
        row = row_for(declared, marked, partial(editor.change, declared.key))
        if row.share is not None:
            row.value = in_plain_units(declared, editor.vehicle.spec, stock.value, editor.units)
            was = in_plain_units(stock, editor.stock.spec, stock.value, editor.units)
            in_a_file = f"{declared.key}: {declared.value:g} {declared.unit}".strip()
            row.about = f"{declared.description} Stock is {was}.  [{in_a_file}]"
        return row

    def _tunes_rows(self) -> list[Row]:
        editor, rows = (
            self.editor,
            [Row("Save this tune", self._ask_for_a_name, about="As a small file that you can share.")],
        )
        if (working := tunes.working_tune(editor.stock)) and working != tunes.tune_of(
            editor.stock, editor.vehicle
        ):
            load = partial(editor.load, tunes.as_document(working))
            rows.append(Row(tunes.WORKING_TUNE, load, "Load", "What you last made of this vehicle."))
        return [*rows, *filter(None, map(self._tune_row, tunes.tune_files()))]

    def _tune_row(self, path: Path) -> Row | None:
        try:
            tune, changes = tunes.read_tune(path)
        except InputError as error:
            return Row(path.name, value="broken", about=str(error))
        if tune.made_for.lower() not in ("", self.editor.vehicle.id):
            return None
        return Row(tune.name, partial(self.editor.load, changes), "Load", str(path))

    def _ask_for_a_name(self) -> None:
        gui = self._gui

        def save(name: str) -> None:
            path = tunes.save_tune(name, self.editor.stock, self.editor.vehicle)
            gui.toasts.show(f"Saved {path}", important=False)
            self._made_for = None

        gui.screens.push(Naming(gui, "Name this tune", f"Tune {len(tunes.tune_files()) + 1}", save))


def _sheet_rows(sheet: Sheet | None) -> list[Row]:
    if sheet is None:
        return [Row("Test-driving…")]
    about = "From a real run on level tarmac."
    figures = [Row(label, value=value, about=about) for label, value in sheet.figures.items()]
    return figures + [Row(f"Warning: {warning}", about=warning) for warning in sheet.warnings]
