"""Try it again: the last seconds with the new tune, beside a ghost of the old one."""

import numpy as np

from game.app.app import App
from game.app.loaded_track import LoadedTrack
from game.app.play.player_view import PlayerView
from game.app.play.screen import Activity
from game.app.play.session import PlaySession
from game.app.play.tick_source import ReplayTicks
from game.race.clock import TICK, TICKS_PER_SECOND
from game.replay.retry import Take, drive_again
from game.ui.hud.dials import prompts
from game.ui.hud.xray import Xray, columns, span_of, title_of
from game.ui.shell import Screen
from game.ui.style import ACCENT, COOL, FAINT
from game.ui.widgets.canvas import Box
from game.ui.widgets.plots import Plot
from game.view.scene import Apparition

_EVERY = 6


def try_again(
    app: App, session: PlaySession, view: PlayerView, loaded_track: LoadedTrack, xray: Xray
) -> None:
    take = session.take()
    if take is None or len(take.controls) < TICKS_PER_SECOND or session.rewound:
        app.tell("Drive for a few seconds first. Then change a tunable, and try it again.", important=False)
    else:
        app.push(Retry(app, session, view, loaded_track, xray, take).screen)


class Retry(Activity):
    def __init__(
        self,
        app: App,
        session: PlaySession,
        view: PlayerView,
        loaded_track: LoadedTrack,
        xray: Xray,
        take: Take,
    ) -> None:
        super().__init__(app)
        self._xray, self._body, new = xray, view.body, view.vehicle
        self._old = take.start.checkpoint.blueprints[self._body]
        if self._old == new:
            self._old = session.tuning.history(self._body).before or new
        self._same = self._old == new
        self._old_recording, self._old_trace = drive_again(session.simulation, take, self._body, self._old)
        recording, self._trace = drive_again(session.simulation, take, self._body, new)
        self._curves: dict[str, list[np.ndarray]] = {}
        self._ticks = ReplayTicks(recording, session.bodies(), session.racers.index(view.racer))
        self.screen.drives, self.screen.has_menu = False, True
        self.screen.start(self._ticks, loaded_track)

    def interact(self, dt: float) -> None:
        app, canvas, inputs = self.app, self.app.canvas, self.app.inputs
        if "graph" in inputs.pressed:
            self._xray.next_graph()
        name = self._xray.chosen(list(self._trace[0]))
        if name not in self._curves:
            self._curves[name] = [
                columns(trace[::_EVERY], name)[:, 1] for trace in (self._old_trace, self._trace)
            ]
        old, new = self._curves[name]
        times, (low, high) = np.arange(len(new)) * _EVERY * TICK, span_of(np.concatenate([old, new]))
        plot = Plot(
            canvas, Box(24, canvas.height - 234, 520, 210), title_of(name), (0, times[-1]), (low, high)
        )
        plot.curve(np.column_stack([times, old]), COOL, "old tune", 1.5, 0.7)
        plot.curve(np.column_stack([times, new]), ACCENT, "new tune", 2.5)
        canvas.line(
            plot.place(self._ticks.tick * TICK, low), plot.place(self._ticks.tick * TICK, high), FAINT
        )
        canvas.text("Try it again", 28, 48, 36, heavy=True, halo=0.7)
        about = (
            "Nothing was changed, so both runs are the same." if self._same else "The ghost has the old tune."
        )
        canvas.tag(about, 24, 88, 17, align=0)
        prompts(
            canvas, [(inputs.label("graph"), "Next controller"), (inputs.label("try_again"), "Back")], 24, 112
        )
        if (
            {"back", "accept"} & set(inputs.moves)
            or "try_again" in inputs.pressed
            or "mouse1" in inputs.keyboard.pressed
        ):
            app.pop()

    def before_ticks(self, top: Screen) -> None:
        if self._ticks.is_at_the_end:
            self._ticks.seek(0)
            self.screen.cut()

    def after_ticks(self, top: Screen, dt: float) -> None:
        before = self._old_recording.reading(self._ticks.tick, self._body, self._old)
        self.screen.views[0].hud.ghosts = [Apparition("Before", self._old, before, COOL[:3])]

    def close(self) -> None:
        self.screen.cut()
