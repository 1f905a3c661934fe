"""Tuning a vehicle while it stands on the turntable."""

from collections.abc import Callable

from game.language import _
from game.race.checks.vehicle_sheet import at_rest
from game.ui.gui import Gui
from game.ui.style import SOLID
from game.ui.tuning.panel import TRADE_OFFS, TuningPanel
from game.ui.tuning.tune_editor import TuneEditor
from game.ui.widgets.canvas import Box
from game.ui.widgets.prompts import LINE, draw_prompts
from game.ui.widgets.rows import Row
from game.ui.workshop.card import draw_bars
from game.ui.workshop.screen import WorkshopScreen
from game.view.workshop.workshop import Workshop

_BARS = Box(0, 0, 340, 112)
_UNDER_THE_PLOTS = 240


class WorkshopTuning(WorkshopScreen):
    def __init__(
        self, gui: Gui, workshop: Workshop, editor: TuneEditor, test_drive: Callable[[], None]
    ) -> None:
        super().__init__(gui, workshop)
        self._editor, self._test_drive, self._rest = editor, test_drive, at_rest(editor.stock)
        self.panel = TuningPanel(gui, editor, self._drive_row, is_driving=False)
        self.menu, self.rows = self.panel.menu, self.panel.rows

    def _drive_row(self) -> Row:
        def drive() -> None:
            self._editor.finish()
            self._test_drive()

        return Row(_("Test drive"), drive, about=_("A run round the playground, with your tune."))

    def close(self) -> None:
        self._editor.finish()

    def interact(self, dt: float) -> None:
        gui, canvas, editor, workshop = self.gui, self.gui.canvas, self._editor, self.workshop
        side, plots_end = (
            Box(self.panel.width + 32, 8, canvas.width - self.panel.width - 48, canvas.height - 16),
            canvas.height - _UNDER_THE_PLOTS,
        )
        top, bottom = plots_end if self.panel.has_plots else 110, side.bottom - LINE - 4
        if self.panel.page == TRADE_OFFS:
            width = min(_BARS.width * gui.text_scale, side.width)
            bars = Box(side.centre_x - width / 2, bottom - _BARS.height - 4, width, _BARS.height)
            canvas.box(bars, SOLID, 14)
            inner = Box(bars.x + 16, bars.y + 10, bars.width - 32, 0)
            draw_bars(canvas, inner, editor.applied, editor.units, gui.text_scale)
            bottom = bars.y
        subject = side._replace(y=top, height=bottom - top)
        self.frame_in(subject)
        self.steer_camera(subject, dt)
        draw_prompts(canvas, self.camera_prompts(), side)
        workshop.pedal = max(workshop.pedal, self.panel.pedal)
        workshop.show(editor.applied)
        reading = workshop.revs.applied_to(self._rest, editor.applied)
        if self.panel.run(reading, plots_end, dt) and self.is_on_top:
            gui.screens.pop()
