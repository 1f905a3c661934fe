"""The garage: every tunable of the present vehicle, changed while it is driven."""

import math
from functools import partial
from pathlib import Path

from game.app.app import App, Screen
from game.app.play_session import Drive
from game.app.retry_screen import try_again
from game.config.car import CarSpec
from game.config.tunes import as_document, read_tune, save_tune, tune_files
from game.files.errors import InputError
from game.physics.car.gear_chart import GearChart
from game.race.frame import Frame
from game.race.test_drive import Sheet, prove_vehicle
from game.ui.garage.gearbox_plots import GearboxPlots
from game.ui.garage.pages import pages_of
from game.ui.garage.tune_editor import TuneEditor
from game.ui.jobs import Background
from game.ui.screens.naming import Naming
from game.ui.style import ACCENT, MUTED, SOLID
from game.ui.widgets.canvas import Box
from game.ui.widgets.fonts import fitted
from game.ui.widgets.menu import Menu, Row, chooser
from game.ui.widgets.sliders import row_for

_WIDTH = 448
_REV_TIME = 3.0
_SHEET, _TUNES = "Test sheet", "Tunes"


class Garage(Screen):
    pauses, drives = False, True

    @classmethod
    def open(cls, app: App, drive: Drive) -> None:
        if drive.vehicle.spec.kind == "person":
            drive.hud.announce("", "Get into a vehicle to tune it.")
        else:
            app.push(cls(app, drive))

    def __init__(self, app: App, drive: Drive) -> None:
        super().__init__(app)
        self._drive, self._bench, self.menu = drive, TuneEditor(drive), Menu(app, 30, 16)
        self._plots, self._page, self._revving = GearboxPlots(app, self._bench), "Basics", 0.0
        self._made_for: object = None
        self._rows: list[Row] = []
        self._sheet: Background[Sheet] | None = None

    @property
    def fills_the_side(self) -> bool:
        return self._page == "Gearbox"

    def close(self) -> None:
        self._bench.finish()

    def interact(self, dt: float) -> None:
        app, canvas, bench = self.app, self.app.canvas, self._bench
        bench.update(dt)
        rows = self.rows()
        box = Box(16, 16, _WIDTH, min(canvas.height - 32, 158 + 30 * len(rows)))
        canvas.box(box, SOLID, 14)
        canvas.text(
            fitted(f"Garage: {bench.vehicle.spec.name}", 26, _WIDTH - 50, True), 40, 46, 26, heavy=True
        )
        row = self.menu.run(rows, Box(26, 72, _WIDTH - 26, box.height - 156), dt)
        about = Box(42, box.bottom - 94, _WIDTH - 50, 88)
        canvas.paragraph(bench.refusal or row.about, about, 15, ACCENT if bench.refusal else MUTED)
        if self.fills_the_side and isinstance(spec := bench.vehicle.spec, CarSpec):
            width = min(canvas.width - box.right - 28, 480)
            side = Box(
                canvas.width - width - 16, 16, width, canvas.height - 32 - 232 * app.settings.hud.scale
            )
            self._plots.draw(spec, self.revved(self._drive.frame, 0).readings[bench.body], side)
        left = self._drive.simulation.racers[0].body != bench.body
        if app.screens[-1] is self and (
            left or "back" in app.inputs.moves or {"garage", "pause"} & app.inputs.pressed
        ):
            app.pop()

    def rows(self) -> list[Row]:
        """Made anew only when something has changed, as the game runs on behind them."""
        bench = self._bench
        state = bench.vehicle, self._page, len(bench.past), self.app.inputs.on_pad
        if state != self._made_for:
            self._made_for, self._sheet, self._rows = state, None, self._page_rows()
        if self._page == _SHEET:
            self._sheet = self._sheet or Background(prove_vehicle(bench.vehicle))
            return [self._rows[0], *_sheet_rows(self._sheet.work()), *self._rows[1:]]
        return self._rows

    def _page_rows(self) -> list[Row]:
        app, bench, spec = self.app, self._bench, self._bench.vehicle.spec
        pages, stock = (
            pages_of(spec),
            {each.key: each.value for page in pages_of(bench.stock.spec).values() for each, _ in page},
        )
        about = "The arrows, the D-pad or the mouse work the garage. The other controls go on driving."
        rows = [
            chooser("", [*pages, _SHEET, _TUNES], self._page, partial(setattr, self, "_page"), str, about)
        ]
        for declared, label in pages.get(self._page, ()):
            was = stock.get(declared.key, declared.value)
            row = row_for(
                declared, label + " •" * (was != declared.value), partial(bench.change, declared.key)
            )
            row.about += f"  [{declared.key}; stock {was:g}]" if isinstance(was, float | int) else ""
            rows.append(row)
        if self._page == "Gearbox" and isinstance(spec, CarSpec):
            rows += [Row("Advice", value="see below", about=advice) for advice in GearChart(spec).advice()]
        if self._page in ("Gearbox", "Sound"):
            rows.insert(
                1,
                Row(
                    "Rev the engine",
                    partial(setattr, self, "_revving", _REV_TIME),
                    about="To the red line and back.",
                ),
            )
        if self._page == _TUNES:
            rows += [Row("Save this tune", self._ask_for_a_name, about="As a small file that you can share.")]
            rows += filter(None, map(self._tune_row, tune_files()))
        retry = "Replays your last 10 s with this tune, beside a ghost of the old one."
        return [
            *rows,
            Row("Try it again", self._try_again, app.inputs.label("try_again"), retry),
            Row("Undo", bench.undo if bench.past else None),
            Row("Reset to stock", lambda: bench.load(as_document({}))),
            Row("Close", app.pop, app.inputs.label("garage")),
        ]

    def _try_again(self) -> None:
        self._bench.finish()
        try_again(self.app, self._drive)

    def _tune_row(self, path: Path) -> Row | None:
        try:
            tune, changes = read_tune(path)
        except InputError as error:
            return Row(path.name, value="broken", about=str(error))
        if tune.made_for.lower() not in ("", self._bench.vehicle.id):
            return None
        return Row(tune.name, lambda: self.app.attempt(lambda: self._bench.load(changes)), "Load", str(path))

    def _ask_for_a_name(self) -> None:
        def save(name: str) -> None:
            self.app.tell(f"Saved {save_tune(name, self._bench.stock, self._bench.vehicle)}", important=False)
            self._made_for = None

        self.app.push(Naming(self.app, "Name this tune", f"Tune {len(tune_files()) + 1}", save))

    def revved(self, frame: Frame, dt: float) -> Frame:
        """The frame with the engine revving out of gear. Only the sound and the plots get it."""
        self._revving = max(self._revving - dt, 0.0)
        if not self._revving:
            return frame
        done, spec, readings = 1 - self._revving / _REV_TIME, self._bench.vehicle.spec, list(frame.readings)
        rev = done / 0.6 if done < 0.6 else math.cos((done - 0.6) / 0.4 * math.pi / 2) ** 2
        rpm = (
            spec.engine.idle_rpm + rev * (spec.engine.redline_rpm - spec.engine.idle_rpm)
            if isinstance(spec, CarSpec)
            else 0
        )
        readings[frame.focus] = readings[frame.focus]._replace(rev=rev, rpm=rpm, throttle=float(done < 0.6))
        return frame._replace(readings=readings)


def _sheet_rows(sheet: Sheet | None) -> list[Row]:
    if sheet is None:
        return [Row("Test-driving…")]
    figures = [
        Row(label, value=value, about="From a real run on level tarmac.")
        for label, value in sheet.figures.items()
    ]
    return figures + [Row(f"Warning: {warning}", about=warning) for warning in sheet.warnings]
