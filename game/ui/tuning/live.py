"""Tuning the present vehicle while it is driven."""

from collections.abc import Callable

from game.language import _
from game.race.frame import Frame
from game.ui.gui import Gui, Screen
from game.ui.tuning.panel import TuningPanel
from game.ui.tuning.tune_editor import TuneEditor
from game.ui.widgets.rows import Row
from game.view.workshop.stand import FreeRevs

_DIALS = 248
"""The height that the HUD's instruments take."""


class LiveTuning(Screen):
    pauses, drives = False, True

    def __init__(self, gui: Gui, editor: TuneEditor, frame: Frame, try_again: Callable[[], None]) -> None:
        super().__init__(gui)
        self._editor, self._frame, self._retry, self._revs = editor, frame, try_again, FreeRevs()
        self.panel = TuningPanel(gui, editor, self._retry_row, is_driving=True)
        self.menu, self.rows = self.panel.menu, self.panel.rows

    def _retry_row(self) -> Row:
        about = _("Replays your last 10 s with this tune, beside a ghost of the old one.")
        return Row(_("Compare tunes"), self._try_again, self.gui.inputs.label("try_again"), about)

    def _try_again(self) -> None:
        self._editor.finish()
        self._retry()

    def close(self) -> None:
        self._editor.finish()

    def interact(self, dt: float) -> None:
        gui, body = self.gui, self._editor.body
        goes_back = self.panel.run(self._frame.readings[body], gui.canvas.height - _DIALS * gui.hud.scale, dt)
        is_closed = goes_back or {"garage", "pause"} & gui.inputs.pressed
        if self.is_on_top and (is_closed or self._frame.focus != body):
            gui.screens.pop()

    def follow(self, frame: Frame, dt: float) -> Frame:
        """The frame to show, with the engine revving if that was asked for. The run does not get it."""
        vehicle = self._editor.vehicle
        self._revs.update(self.panel.pedal, vehicle.spec.traits.has_wheels, dt)
        if self._revs.rev > 0.03:
            readings = list(frame.readings)
            readings[frame.focus] = self._revs.applied_to(readings[frame.focus], vehicle)
            frame = frame._replace(readings=readings)
        self._frame = frame
        return frame
