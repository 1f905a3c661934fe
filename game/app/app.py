"""The running game: one window, a stack of screens, and the loop that draws them."""

import gc
import sys
import time
from collections.abc import Callable
from typing import Any

from game.app.loaded_track import LoadedTrack
from game.app.memory import settle
from game.audio.mixer import AudioFrame, Mixer
from game.config.settings import Settings
from game.config.settings_stack import SettingsStack
from game.files.errors import InputError
from game.files.paths import player_folder
from game.files.storage import dated_path
from game.input.inputs import Inputs
from game.input.keyboard import Keyboard
from game.input.pads import ConnectedPads, PadFinder
from game.profile.records import Records
from game.replay.run import Run
from game.track.loading import Plan
from game.ui.style import ACCENT, FAINT, INK
from game.ui.widgets.canvas import CENTRE, Box, Canvas
from game.ui.widgets.fonts import fitted
from game.ui.widgets.toasts import Toasts
from game.view.window import Window

_POLL_EVERY = 0.4
_TRANSITION = 0.12
_IDLE_AFTER, _IDLE_REDRAW, _IDLE_NAP = 0.6, 1.0, 0.03


class Screen:
    """The top screen takes the input. The topmost `Scenery` at or under it draws the world."""

    pauses = True
    """Whether the world stands still under it."""
    drives = False
    """Whether the player goes on driving under it."""
    has_menu = True
    typing = False
    """Whether the letters are text, and so do not move in the menu."""
    busy = False
    """Whether it changes by itself, so that the game must not idle."""

    def __init__(self, app: "App") -> None:
        self.app = app

    def interact(self, dt: float) -> None:
        """Reads the input, and draws on `app.canvas`."""

    def watch_files(self) -> None: ...

    def close(self) -> None: ...


class Scenery(Screen):
    pauses = False

    def advance(self, top: Screen, dt: float) -> AudioFrame | None:
        raise NotImplementedError


class App:
    def __init__(self, stack: SettingsStack, find_pads: PadFinder | None = None) -> None:
        self.stack, self.window = stack, Window(stack.settings.graphics)
        self.hud, self.canvas, self.notes = (Canvas(self.window, sort) for sort in (10, 20, 30))
        self.inputs = Inputs(Keyboard(self.window.output), find_pads or ConnectedPads())
        self.mixer, self._toasts = Mixer(), Toasts()
        self.records = Records(stack.notices)
        self.screens: list[Screen] = []
        self.home: Callable[[], None] = self.quit
        """Opens the title screen."""
        self.choose_event: Callable[[], None] = self.quit
        self.venue: LoadedTrack | None = None
        self.last_run: Run | None = None
        self.tunes: dict[str, dict[str, Any]] = {}
        """By vehicle, what the garage has changed since the game started."""
        self.running = True
        self.pointer: tuple[float, float] | None = None
        """On `canvas`."""
        self.pointer_moved = False
        self._visited: object = None
        self._clock = self._polled = self._stirred = self._drawn = time.perf_counter()
        self._age = 0.0

    @property
    def settings(self) -> Settings:
        return self.stack.settings

    def tell(self, *notices: str, important: bool = True) -> None:
        for notice in notices:
            self._toasts.add(notice)
            if important:
                print(notice, file=sys.stderr)

    def attempt(self, action: Callable[[], object]) -> bool:
        """Bad input in a running game is a notice, and play goes on."""
        try:
            action()
        except InputError as error:
            self.tell(str(error))
            return False
        return True

    def push(self, screen: Screen) -> None:
        self.screens.append(screen)
        self._age = 0.0

    def pop(self) -> None:
        self.screens.pop().close()
        self.inputs.pressed.clear()
        self._age = 0.0

    def close_the_menus(self) -> None:
        while len(self.screens) > 1:
            self.pop()

    def begin(self, screen: Screen) -> None:
        """In place of all the others."""
        while self.screens:
            self.pop()
        self.push(screen)

    def quit(self) -> None:
        self.running = False

    def visit(self, plan: Plan, reverse: bool = False) -> LoadedTrack:
        """Loads a track, unless it is the one that is loaded."""
        key = plan.path, plan.spec, reverse
        if self.venue is None or key != self._visited:
            track = plan.build(reverse, lambda share: self.show_progress(plan.name, 0.75 * share))
            if self.venue:
                self.venue.close()
            # Drawing a frame gives the old track's buffers back, before the new one's are made.
            self.show_progress(plan.name, 0.8)
            settle()
            self.venue, self._visited = LoadedTrack(self.window, track), key
            self.tell(*track.notices)
            settle()
            self._clock = time.perf_counter()
        return self.venue

    def show_progress(self, label: str, share: float) -> None:
        canvas = self.notes
        canvas.begin()
        canvas.box(Box(-canvas.bleed - 2, -2, canvas.width + 2 * canvas.bleed + 4, canvas.height + 4), INK, 0)
        middle, y = canvas.width / 2, canvas.height / 2
        canvas.text(fitted(label, 44, 860, True), middle, y - 30, 44, align=CENTRE, heavy=True)
        canvas.box(Box(middle - 180, y + 24, 360, 6), FAINT)
        canvas.box(Box(middle - 180, y + 24, 360 * share, 6), ACCENT)
        canvas.end()
        self.window.draw(above=self.notes.sort)
        self._clock = time.perf_counter()

    def screenshot(self, bare: bool = False) -> None:
        """`bare` leaves out the HUD and the menus."""
        path = dated_path(player_folder() / "screenshots", "sidestep", ".png")
        for canvas in (self.notes, self.hud, self.canvas) if bare else (self.notes,):
            canvas.blank()
        if self.attempt(lambda: self.window.save_screenshot(path)):
            self.tell(f"Saved {path}", important=False)

    def run(self, seconds: float | None = None) -> None:
        self._clock = time.perf_counter()
        while self.running and not self.window.closed and (seconds is None or seconds > 0):
            limit = self.settings.graphics.frame_limit
            if limit:
                time.sleep(max(self._clock + 1 / limit - time.perf_counter(), 0))
            before, self._clock = self._clock, time.perf_counter()
            dt = min(self._clock - before, 0.25)
            seconds = None if seconds is None else seconds - dt
            self.frame(dt)

    def frame(self, dt: float) -> None:
        top, inputs, now = self.screens[-1], self.inputs, time.perf_counter()
        inputs.poll(self.settings.controls, top.has_menu, top.drives or top.typing, dt)
        for name in inputs.plugged:
            self.tell(f"{name} is connected.", important=False)
        for name in inputs.pulled:
            self.tell(f"{name} was unplugged.", important=False)
        if now - self._polled > _POLL_EVERY:
            self._polled, before = now, self.settings
            self.stack.notices += self.stack.poll()
            for screen in dict.fromkeys((self._scenery(), self.screens[-1])):
                screen.watch_files()
            self._stirred = now if self.settings is not before else self._stirred
        for notices in (
            self.stack.notices,
            self.mixer.notices,
            self.venue.scene.stage.notices if self.venue else [],
        ):
            while notices:
                self.tell(notices.pop(0))
        self.window.apply(self.settings.graphics)
        if inputs.active or top.busy or not top.pauses or self._toasts or self._age < 1:
            self._stirred = now
        idle = self.window.minimised and (top.pauses or not top.drives)
        if idle or (now - self._stirred > _IDLE_AFTER and now - self._drawn < _IDLE_REDRAW):
            self.mixer.update(None, self.settings.audio, dt)
            self.window.listen()
            time.sleep(_IDLE_NAP)
            return
        self._drawn = now
        self._compose(dt)
        self.window.draw()
        if "screenshot" in inputs.pressed:
            self.screenshot()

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
        self.hud.end()
        self.canvas.end(min(0.4 + self._age / _TRANSITION, 1.0))
        self._age += dt
        self.notes.begin()
        self._toasts.draw(self.notes, dt)
        self.notes.end()

    def close(self) -> None:
        try:
            while self.screens:
                self.pop()
            self.inputs.rumble(0, 0)
            self.mixer.close()
            if self.venue:
                self.venue.close()
        finally:
            self.window.close()
            gc.unfreeze()
