"""The running game: the loop that draws the screens, and the track that is loaded."""

import gc
import time
from typing import Protocol

from game.app.loaded_track import LoadedTrack
from game.app.memory import give_back, settle
from game.audio.mixer import AudioFrame
from game.config.settings_stack import SettingsStack
from game.files.retries import retry_saves
from game.race.field.world import World
from game.replay.run import Run
from game.track.loading import Plan
from game.track.model import Track
from game.ui.shell import Screen, Shell
from game.view.landscape import Landscape

_POLL_EVERY = 0.4
_TRANSITION = 0.12
_BAKED_AFTER = 3  # frames of a track, by when the renderer is done with baking its shadows
_IDLE_AFTER, _IDLE_REDRAW, _IDLE_NAP = 0.6, 1.0, 0.03


class Scenery(Screen):
    """A screen that draws the world. The topmost one does, also under a menu."""

    pauses = False

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.app = app

    def advance(self, top: Screen, dt: float) -> AudioFrame | None:
        raise NotImplementedError

    def has_news(self) -> bool:
        """Whether work in the background has something to show. It is asked while the game idles."""
        return False


class Connected(Protocol):
    """A network game, which goes on whatever screen is open."""

    def poll(self) -> None: ...

    def close(self) -> None: ...


class App(Shell):
    def __init__(self, stack: SettingsStack) -> None:
        super().__init__(stack)
        self.loaded_track: LoadedTrack | None = None
        self.last_run: Run | None = None
        """For the outputs of `play`, and for a crash report."""
        self.online: Connected | None = None
        self._visited: object = None
        self._frames_here = 0
        self._clock = self._polled = self._stirred = self._drawn = time.perf_counter()

    def visit(self, plan: Plan, reverse: bool = False) -> LoadedTrack:
        """Loads a track, unless it is the one that is loaded."""
        key = plan.path, plan.spec, plan.chosen, reverse
        if self.loaded_track is None or key != self._visited:
            track = plan.build(reverse, lambda share: self.show_progress(plan.name, 0.75 * share))
            if self.loaded_track:
                self.loaded_track.close()
            # Drawing a frame gives the old track's buffers back, before the new one's are made.
            self.show_progress(plan.name, 0.8)
            settle()
            self.loaded_track, self._visited = LoadedTrack(self.window, track), key
            self._frames_here = 0
            self.tell(*track.notices)
            settle()
            self._clock = time.perf_counter()
        return self.loaded_track

    def adopt(self, track: Track, world: World, landscape: Landscape) -> LoadedTrack:
        """Loads a track that is built already, with no loading screen."""
        self.unload()
        self.loaded_track = LoadedTrack(self.window, track, world, landscape)
        return self.loaded_track

    def unload(self) -> None:
        if self.loaded_track:
            self.loaded_track.close()
        self.loaded_track = self._visited = None

    def show_progress(self, label: str, share: float) -> None:
        super().show_progress(label, share)
        # Loading is not game time.
        self._clock = time.perf_counter()

    def run(self, seconds: float | None = None) -> None:
        self._clock = time.perf_counter()
        while self.running and not self.window.closed and (seconds is None or seconds > 0):
            limit = self.settings.graphics.frame_limit
            if limit:
                time.sleep(max(self._clock + 1 / limit - time.perf_counter(), 0))
            before, self._clock = self._clock, time.perf_counter()
            dt = min(self._clock - before, 0.25)
            seconds = None if seconds is None else seconds - dt
            started = self._clock
            self.frame(dt)
            if self._drawn >= started and not self.screens[-1].pauses:
                self.window.count_frame(time.perf_counter() - started)

    def frame(self, dt: float) -> None:
        if self.online:
            self.online.poll()
        top, inputs, now = self.screens[-1], self.inputs, time.perf_counter()
        inputs.poll(self.settings.controls, top.has_menu, top.drives or top.typing, dt)
        for pad in inputs.pads.plugged:
            self.tell(f"{pad.name} is connected.", important=False)
        if any(pad.needs_calibration for pad in inputs.pads.plugged):
            self.tell("Calibrate a wheel or pedals under Settings, Controls.", important=False)
        for pad in inputs.pads.pulled:
            self.tell(f"{pad.name} was unplugged.", important=False)
        if now - self._polled > _POLL_EVERY:
            self._polled, before = now, self.settings
            retry_saves()
            self.stack.notices += self.stack.poll()
            for screen in dict.fromkeys((self._scenery(), self.screens[-1])):
                screen.watch_files()
            self._stirred = now if self.settings is not before else self._stirred
        for notices in (
            self.stack.notices,
            self.mixer.notices,
            inputs.pads.notices,
            self.loaded_track.scene.stage.notices if self.loaded_track else [],
        ):
            while notices:
                self.tell(notices.pop(0))
        self.window.apply(self.settings.graphics)
        if (
            inputs.active
            or top.busy
            or self._scenery().has_news()
            or not top.pauses
            or self.toasts
            or self.screen_age < 1
        ):
            self._stirred = now
        idle = self.window.minimised and (top.pauses or not top.drives)
        # A menu shows a change only in the frame after the key's, however long that one took.
        settled = now - self._stirred > _IDLE_AFTER and self._drawn > self._stirred
        if idle or (settled and now - self._drawn < _IDLE_REDRAW):
            self.mixer.update(None, self.settings.audio, dt, hidden=self.window.minimised)
            self.window.poll_events()
            time.sleep(_IDLE_NAP)
            return
        self._drawn = now
        self._compose(dt)
        self._draw()
        self._frames_here += 1
        if self._frames_here == _BAKED_AFTER:
            give_back()
        if "screenshot" in inputs.pressed:
            self.screenshot()

    def _draw(self) -> None:
        off_screen = self.loaded_track is not None and self.loaded_track.scene.stage.is_off_screen
        if off_screen and self.window.is_software and not self.screens[-1].pauses:
            self.window.draw_ahead()
        else:
            self.window.draw()

    def _scenery(self) -> Scenery:
        return [screen for screen in self.screens if isinstance(screen, Scenery)][-1]

    def _compose(self, dt: float) -> None:
        self.hud.begin(self.settings.hud.scale)
        self.canvas.begin()
        before, self.pointer = self.pointer, self.canvas.from_pixels(self.inputs.keyboard.pointer)
        self.pointer_moved = None not in (before, self.pointer) and self.pointer != before
        self.screens[-1].interact(dt)
        heard = self._scenery().advance(self.screens[-1], dt)
        self.mixer.update(heard, self.settings.audio, dt)
        self.window.catch_up()
        self.hud.end()
        self.canvas.end(min(0.4 + self.screen_age / _TRANSITION, 1.0))
        self.screen_age += dt
        self.notes.begin()
        self.toasts.draw(self.notes, dt)
        self.notes.end()

    def go_offline(self) -> None:
        online, self.online = self.online, None
        if online:
            online.close()

    def close(self) -> None:
        try:
            self.go_offline()
            self.close_all()
            retry_saves()
            self.inputs.pads.close()
            self.mixer.close()
            if self.loaded_track:
                self.loaded_track.close()
        finally:
            self.window.close()
            gc.unfreeze()
