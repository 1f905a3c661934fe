"""The garage: every tunable of the present vehicle, changed while it is driven."""

import math
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.config import tunes
from game.config.car import CarSpec
from game.files.errors import InputError
from game.physics.scalars import lerp
from game.race.checks.gear_chart import GearChart
from game.race.checks.vehicle_sheet import Sheet, measure_vehicle
from game.race.frame import Frame
from game.ui.garage.gearbox_plots import GearboxPlots
from game.ui.garage.pages import BASICS, pages_of
from game.ui.garage.tune_editor import TuneEditor
from game.ui.gui import Gui, Screen
from game.ui.jobs import BackgroundJob
from game.ui.screens.naming import Naming
from game.ui.style import ACCENT, MUTED, SOLID
from game.ui.widgets.canvas import Box
from game.ui.widgets.fonts import fitted
from game.ui.widgets.menu import Menu, Row, chooser
from game.ui.widgets.sliders import row_for

_WIDTH = 448
ROW_WIDTH = _WIDTH - 26
_REV_TIME = 3.0
_SHEET, _TUNES = "Test sheet", "Tunes"


class Garage(Screen):
    pauses, drives = False, True

    def __init__(self, gui: Gui, editor: TuneEditor, frame: Frame, try_again: Callable[[], None]) -> None:
        super().__init__(gui)
        self._editor, self._frame, self._retry, self.menu = editor, frame, try_again, Menu(gui, 30, 16)
        self._plots, self._page, self._revving = GearboxPlots(gui, self._editor), BASICS, 0.0
        self._made_for: object = None
        self._rows: list[Row] = []
        self._sheet: BackgroundJob[Sheet] | None = None

    @property
    def fills_the_side(self) -> bool:
        return self._page == "Gearbox"

    def close(self) -> None:
        self._editor.finish()

    def interact(self, dt: float) -> None:
        gui, canvas, editor = self.gui, self.gui.canvas, self._editor
        editor.update(dt)
        rows = self.rows()
        box = Box(16, 16, _WIDTH, min(canvas.height - 32, 158 + 30 * len(rows)))
        canvas.box(box, SOLID, 14)
        heading = f"Garage: {editor.vehicle.spec.name}"
        canvas.text(fitted(heading, 26, _WIDTH - 50, True), 40, 46, 26, heavy=True)
        row = self.menu.run(rows, Box(26, 72, ROW_WIDTH, box.height - 156), dt)
        about = Box(42, box.bottom - 94, _WIDTH - 50, 88)
        canvas.paragraph(editor.refusal or row.about, about, 15, ACCENT if editor.refusal else MUTED)
        if self.fills_the_side and isinstance(spec := editor.vehicle.spec, CarSpec):
            width = min(canvas.width - box.right - 28, 480)
            side = Box(canvas.width - width - 16, 16, width, canvas.height - 32 - 232 * gui.hud.scale)
            self._plots.draw(spec, self._frame.readings[editor.body], side)
        left = self._frame.focus != editor.body
        if self.is_on_top and (
            left or "back" in gui.inputs.moves or {"garage", "pause"} & gui.inputs.pressed
        ):
            gui.screens.pop()

    def rows(self) -> list[Row]:
        """Made anew only when something has changed, as the game runs on behind them."""
        editor = self._editor
        state = editor.vehicle, self._page, len(editor.past), self.gui.inputs.on_pad
        if state != self._made_for:
            self._made_for, self._sheet, self._rows = state, None, self._page_rows()
        if self._page == _SHEET:
            self._sheet = self._sheet or BackgroundJob(measure_vehicle(editor.vehicle))
            return [self._rows[0], *_sheet_rows(self._sheet.work()), *self._rows[1:]]
        return self._rows

    def _page_rows(self) -> list[Row]:
        gui, editor, spec = self.gui, self._editor, self._editor.vehicle.spec
        pages = pages_of(spec)
        stock = {each.key: each.value for page in pages_of(editor.stock.spec).values() for each, _ in page}
        about = "The arrows, the D-pad or the mouse work the garage. The other controls go on driving."
        turn_to = partial(setattr, self, "_page")
        rows = [chooser("", [*pages, _SHEET, _TUNES], self._page, turn_to, str, about)]
        for declared, label in pages.get(self._page, ()):
            was = stock.get(declared.key, declared.value)
            marked = label if was == declared.value else f"{label} •"
            row = row_for(declared, marked, partial(editor.change, declared.key))
            if isinstance(was, float | int) and self._page == BASICS:
                # Next to stock, which means more to a player than newtons do.
                row.value = f"{declared.value / was:.0%}" if was else row.value
                row.about = f"{declared.description} 100% is stock." if was else declared.description
            elif isinstance(was, float | int):
                row.about += f"  [{declared.key}; stock {was:g}]"
            rows.append(row)
        if self._page == "Gearbox" and isinstance(spec, CarSpec):
            rows += [Row("Advice", value="see below", about=advice) for advice in GearChart(spec).advice()]
        if self._page in ("Gearbox", "Sound"):
            rev = partial(setattr, self, "_revving", _REV_TIME)
            rows.insert(1, Row("Rev the engine", rev, about="To the red line and back."))
        if self._page == _TUNES:
            rows += [Row("Save this tune", self._ask_for_a_name, about="As a small file that you can share.")]
            if (working := tunes.working_tune(editor.stock)) and working != tunes.tune_of(
                editor.stock, editor.vehicle
            ):
                load = partial(editor.load, tunes.as_document(working))
                rows += [Row(tunes.WORKING_TUNE, load, "Load", "What you last made of this vehicle.")]
            rows += filter(None, map(self._tune_row, tunes.tune_files()))
        retry = "Replays your last 10 s with this tune, beside a ghost of the old one."
        return [
            *rows,
            Row("Try it again", self._try_again, gui.inputs.label("try_again"), retry),
            Row("Undo", editor.undo if editor.past else None),
            Row("Reset to stock", lambda: editor.load(tunes.as_document({}))),
            Row("Close", gui.screens.pop, gui.inputs.label("garage")),
        ]

    def _try_again(self) -> None:
        self._editor.finish()
        self._retry()

    def _tune_row(self, path: Path) -> Row | None:
        try:
            tune, changes = tunes.read_tune(path)
        except InputError as error:
            return Row(path.name, value="broken", about=str(error))
        if tune.made_for.lower() not in ("", self._editor.vehicle.id):
            return None
        return Row(tune.name, partial(self._editor.load, changes), "Load", str(path))

    def _ask_for_a_name(self) -> None:
        def save(name: str) -> None:
            path = tunes.save_tune(name, self._editor.stock, self._editor.vehicle)
            self.gui.toasts.show(f"Saved {path}", important=False)
            self._made_for = None

        self.gui.screens.push(Naming(self.gui, "Name this tune", f"Tune {len(tunes.tune_files()) + 1}", save))

    def follow(self, frame: Frame, dt: float) -> Frame:
        """Takes each frame of the run, and returns the one to show."""
        self._frame = self._revved(frame, dt)
        return self._frame

    def _revved(self, frame: Frame, dt: float) -> Frame:
        """With the engine revving out of gear, if that was asked for. The simulation does not get it."""
        self._revving = max(self._revving - dt, 0.0)
        if not self._revving:
            return frame
        done, spec, readings = 1 - self._revving / _REV_TIME, self._editor.vehicle.spec, list(frame.readings)
        rev = done / 0.6 if done < 0.6 else math.cos((done - 0.6) / 0.4 * math.pi / 2) ** 2
        rpm = lerp(spec.engine.idle_rpm, spec.engine.redline_rpm, rev) if isinstance(spec, CarSpec) else 0
        readings[frame.focus] = readings[frame.focus]._replace(rev=rev, rpm=rpm, throttle=float(done < 0.6))
        return frame._replace(readings=readings)


def _sheet_rows(sheet: Sheet | None) -> list[Row]:
    if sheet is None:
        return [Row("Test-driving…")]
    about = "From a real run on level tarmac."
    figures = [Row(label, value=value, about=about) for label, value in sheet.figures.items()]
    return figures + [Row(f"Warning: {warning}", about=warning) for warning in sheet.warnings]
