"""Compare tunes: the last seconds with the new tune, beside a ghost of the old one."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.app.loaded_track import LoadedTrack
from game.app.play.screen import Activity
from game.app.play.session import PlaySession
from game.app.play.tick_source import ReplayTicks
from game.config.blueprint import Blueprint
from game.config.settings_stack import SettingsStack
from game.language import _
from game.physics.pid import Pid
from game.race.clock import TICK
from game.replay.dirt_log import DirtLog
from game.replay.pose_recording import PoseRecording
from game.replay.retry import RecordedInput, drive_again
from game.ui.gui import Gui, Screen
from game.ui.hud.key_card import draw_keys
from game.ui.hud.lettering import write
from game.ui.hud.xray import Xray, columns, span_of, title_of
from game.ui.style import ACCENT, COOL, FAINT
from game.ui.widgets.canvas import Box
from game.ui.widgets.plots import Plot
from game.view.scene import GhostRig

_EVERY = 6


class TuneComparison(NamedTuple):
    """The same controls, driven with two tunes."""

    ticks: ReplayTicks
    """With the new tune."""
    body: int
    old_vehicle: Blueprint
    old_recording: PoseRecording
    traces: tuple[Sequence[dict[str, Pid]], Sequence[dict[str, Pid]]]
    """The controllers in each tick, with the old tune and with the new."""


def compare_tunes(session: PlaySession, racer: int, recorded: RecordedInput) -> TuneComparison:
    body = session.simulation.racers[racer].body
    old, new = recorded.start.checkpoint.blueprints[body], session.tuning.vehicles[body]
    if old == new or old.id != new.id:
        old = session.tuning.history(body).before or new
    old_recording, old_trace = drive_again(session.simulation, recorded, body, old)
    recording, trace = drive_again(session.simulation, recorded, body, new)
    dirt = DirtLog(session.setup.track.weather, session.frame_for(racer).dirt)
    ticks = ReplayTicks(recording, session.bodies(), session.racers.index(racer), dirt)
    return TuneComparison(ticks, body, old, old_recording, (old_trace, trace))


class Retry(Activity):
    def __init__(
        self,
        gui: Gui,
        stack: SettingsStack,
        loaded_track: LoadedTrack,
        comparison: TuneComparison,
        xray: Xray,
    ) -> None:
        super().__init__(gui, stack)
        self.comparison, self._ticks, self._xray = comparison, comparison.ticks, xray
        self._same = comparison.old_vehicle == self._ticks.bodies().blueprints[comparison.body]
        self._curves: dict[str, list[np.ndarray]] = {}
        self.screen.drives, self.screen.has_menu = False, True
        self.screen.start(self._ticks, loaded_track)

    def interact(self, dt: float) -> None:
        gui, canvas, inputs = self.gui, self.gui.canvas, self.gui.inputs
        if "graph" in inputs.pressed:
            self._xray.next_graph()
        name = self._xray.chosen(list(self.comparison.traces[1][0]))
        if name not in self._curves:
            self._curves[name] = [columns(trace[::_EVERY], name)[:, 1] for trace in self.comparison.traces]
        old, new = self._curves[name]
        times, (low, high) = np.arange(len(new)) * _EVERY * TICK, span_of(np.concatenate([old, new]))
        box = Box(24, canvas.height - 234, 520, 210)
        plot = Plot(canvas, box, title_of(name), (0, times[-1]), (low, high))
        plot.curve(np.column_stack([times, old]), COOL, _("Old tune"), 1.5, 0.7)
        plot.curve(np.column_stack([times, new]), ACCENT, _("New tune"), 2.5)
        now = self._ticks.tick * TICK
        canvas.line(plot.place(now, low), plot.place(now, high), FAINT)
        write(canvas, _("Compare tunes"), 24, 44, 36)
        same = _("Nothing was changed, so both runs are the same.")
        about = same if self._same else _("The ghost has the old tune.")
        write(canvas, about, 24, 84, 17)
        keys = [(inputs.label("graph"), _("Next graph")), (inputs.label("try_again"), _("Back"))]
        draw_keys(canvas, keys, 24, 112)
        if (
            {"back", "accept"} & set(inputs.moves)
            or "try_again" in inputs.pressed
            or "mouse1" in inputs.keyboard.pressed
        ):
            gui.screens.pop()

    def before_ticks(self, top: Screen) -> None:
        if self._ticks.is_at_the_end:
            self._ticks.seek(0)
            self.screen.cut()

    def after_ticks(self, top: Screen, dt: float) -> None:
        _ticks, body, old, recording, _traces = self.comparison
        before = recording.reading(self._ticks.tick, body, old)
        self.screen.views[0].hud.ghosts = [GhostRig(_("Old tune"), old, before, COOL[:3])]

    def close(self) -> None:
        self.screen.cut()
