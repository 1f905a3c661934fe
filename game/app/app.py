"""The running game: it makes the window and the parts that screens are given, and runs the frame loop."""

import gc
import time
from collections.abc import Callable
from typing import Protocol

from game.app.language_switch import LanguageSwitch
from game.app.loaded_track import LoadedTrack
from game.app.memory import release_free_memory
from game.app.play.session import PlayerData
from game.app.track_loader import TrackLoader
from game.audio.mixer import Mixer
from game.config.looks.store import LookStore
from game.config.settings import TEXT_SCALES, GraphicsSettings, Settings
from game.config.settings_stack import SettingsStack
from game.files.paths import player_folder
from game.files.retries import retry_saves
from game.files.storage import dated_path
from game.input.inputs import Inputs
from game.input.keyboard import Keyboard
from game.input.pads import ConnectedPads
from game.language import _
from game.profile.career import Career
from game.profile.records import RECORD_SAVES, Records
from game.profile.roaming.discoveries import ROAM_SAVES
from game.profile.series import Series
from game.profile.tour.progress import Tour
from game.replay.replay_store import REPLAY_SAVES
from game.replay.run import Run
from game.ui.ceremony.loading import draw_progress
from game.ui.gui import Gui, ScreenStack, WorldScreen
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.toasts import Toasts
from game.ui.workshop.screen import WorkshopScreen
from game.view.render.display import Display, display_of, open_pipe
from game.view.render.window import Window
from game.view.scene import Scene
from game.view.trophies import Trophy
from game.view.workshop.workshop import Workshop

_WATCH_FILES_EVERY, _SETTLES_IN = 0.4, 0.16  # s
_BAKED_AFTER = 3  # frames of a track, by when the renderer is done with baking its shadows
_IDLE_AFTER, _IDLE_REDRAW, _IDLE_NAP = 0.6, 1.0, 0.03  # s


class Connected(Protocol):
    """A network game, which goes on whatever screen is open."""

    def poll(self) -> None: ...

    def play_next(self, series: Series) -> None: ...

    def close(self) -> None: ...


def _fit_the_display(stack: SettingsStack, display: Display) -> None:
    """Only if nobody has chosen a size. It is not saved, because the next display may be another."""
    usual = GraphicsSettings().size
    if stack.source("graphics.size") == str(stack.shipped_path) and stack.settings.graphics.size == usual:
        stack.change("graphics.size", display.first_size(usual))


class App:
    def __init__(self, stack: SettingsStack) -> None:
        # First, so that SDL loads while the window opens.
        pads = ConnectedPads()
        pipe = open_pipe()
        _fit_the_display(stack, display_of(pipe))
        self.stack, self.window = stack, Window(pipe, stack.settings.graphics)
        self.hud, self.canvas, self.notes = (Canvas(self.window, sort) for sort in (10, 20, 30))
        self.inputs = Inputs(Keyboard(self.window.output), pads)
        self.mixer, self.toasts, self.screens = Mixer(), Toasts(), ScreenStack(self.inputs)
        self._language = LanguageSwitch(self.toasts.pending)
        self._language.follow(self.settings.player.language)
        self.gui = Gui(
            self.canvas,
            self.hud,
            self.inputs,
            self.mixer,
            self.screens,
            self.toasts,
            self._show_progress,
            lambda: Tour(self.toasts.pending, self.settings.player.unlock_all),
        )
        self.tracks = TrackLoader(self.window, self.toasts, self._show_progress)
        self.records = Records(self.toasts.pending, in_background=True)
        self.player = PlayerData(
            stack, self.records, LookStore(stack, self.toasts.pending), Career(self.records)
        )
        self.workshop = Workshop(self.window, self.player.looks, self._trophies)
        self.online: Connected | None = None
        self._clock = self._watched_at = self._changed_at = self._drawn_at = time.perf_counter()

    def _trophies(self) -> list[Trophy]:
        return [Trophy(cup.id, place) for cup, place in self.gui.load_tour().trophies()]

    @property
    def settings(self) -> Settings:
        return self.stack.settings

    @property
    def loaded_track(self) -> LoadedTrack | None:
        return self.tracks.loaded

    @property
    def _scene(self) -> Scene | None:
        """The one that is drawn."""
        return self.workshop.scene or (self.loaded_track.scene if self.loaded_track else None)

    @property
    def last_run(self) -> Run | None:
        return self.player.last_run

    def run(self, seconds: float | None = None) -> None:
        self._clock = time.perf_counter()
        while self.screens.running and not self.window.closed and (seconds is None or seconds > 0):
            limit = self.settings.graphics.frame_limit
            if limit:
                time.sleep(max(self._clock + 1 / limit - time.perf_counter(), 0))
            before, self._clock = self._clock, time.perf_counter()
            dt = min(self._clock - before, 0.25)
            seconds = None if seconds is None else seconds - dt
            started = self._clock
            self.frame(dt)
            if self._drawn_at >= started and not self.screens[-1].pauses:
                self.window.count_frame(time.perf_counter() - started)

    def frame(self, dt: float) -> None:
        if self.online:
            self.online.poll()
        top, now = self.screens[-1], time.perf_counter()
        self.inputs.poll(self.settings.controls, top.has_menu, top.drives or top.typing, dt)
        if now - self._watched_at > _WATCH_FILES_EVERY:
            self._watch_files(now)
        if self._language.follow(self.settings.player.language):
            self._changed_at = now
        if top.has_menu and not top.drives:
            self._language.prepare_letters()
        self._show_notices()
        self.window.apply(self.settings.graphics)
        self.window.flashes = self.settings.camera.motion
        if self._may_idle(now):
            self.mixer.update(None, self.settings.audio, dt, hidden=self.window.minimised)
            self.window.poll_events()
            time.sleep(_IDLE_NAP)
            return
        self._drawn_at = now
        self._compose(dt)
        self._draw()
        if "screenshot" in self.inputs.pressed:
            self._take_a_screenshot(top.takes_photos)

    def _watch_files(self, now: float) -> None:
        self._watched_at, before = now, self.settings
        retry_saves()
        if self.workshop.scene:
            release_free_memory()
        self.stack.notices += self.stack.poll()
        self.player.looks.watch_files()
        self._language.watch_files()
        for screen in dict.fromkeys((self._world_screen(), self.screens[-1])):
            screen.watch_files()
        if self.settings is not before:
            self._changed_at = now

    def _show_notices(self) -> None:
        pads, toasts = self.inputs.pads, self.toasts
        toasts.show(*(_("{pad} is connected.").format(pad=pad.name) for pad in pads.plugged), important=False)
        if any(pad.needs_calibration for pad in pads.plugged):
            toasts.show(_("Calibrate a wheel or pedals under Settings, Controls."), important=False)
        toasts.show(*(_("{pad} was unplugged.").format(pad=pad.name) for pad in pads.pulled), important=False)
        of_the_stage = self._scene.stage.notices if self._scene else []
        for notices in (self.stack.notices, toasts.pending, self.mixer.notices, pads.notices, of_the_stage):
            while notices:
                toasts.show(_(notices.pop(0)))

    def _may_idle(self, now: float) -> bool:
        """While nothing changes, or nobody can see it, frames are not drawn."""
        top = self.screens[-1]
        is_moving = not top.pauses or top.busy or self.toasts or self.screens.age < 1
        if is_moving or self.inputs.active or self._world_screen().has_news():
            self._changed_at = now
        # A menu shows a change only in the frame after the key's, however long that one took.
        is_still = now - self._changed_at > _IDLE_AFTER and self._drawn_at > self._changed_at
        is_hidden = self.window.minimised and (top.pauses or not top.drives)
        return is_hidden or (is_still and now - self._drawn_at < _IDLE_REDRAW)

    def _world_screen(self) -> WorldScreen:
        return [screen for screen in self.screens if isinstance(screen, WorldScreen)][-1]

    def _compose(self, dt: float) -> None:
        gui, screens = self.gui, self.screens
        self.hud.begin(self.settings.hud.scale)
        self.canvas.begin()
        before, gui.pointer = gui.pointer, self.canvas.from_pixels(self.inputs.keyboard.pointer)
        gui.pointer_moved = None not in (before, gui.pointer) and gui.pointer != before
        gui.motion, gui.text_scale = self.settings.camera.motion, TEXT_SCALES[self.settings.access.text_size]
        gui.units = self.settings.player.units
        screens[-1].interact(dt)
        if self.workshop.scene and not any(isinstance(screen, WorkshopScreen) for screen in screens):
            self.workshop.close()
            # Its memory is given back a few frames on, as a track's is after loading.
            self.tracks.frames_drawn = 1
        self.mixer.update(self._world_screen().advance(screens[-1], dt), self.settings.audio, dt)
        self.window.catch_up()
        self.hud.end()
        to_go = max(1 - screens.age / _SETTLES_IN, 0.0) ** 2 * gui.motion
        self.canvas.end(1 - 0.6 * to_go, 1 + 0.025 * to_go)
        screens.age += dt
        self.notes.begin()
        self.toasts.draw(self.notes, dt)
        self.notes.end()

    def _draw(self) -> None:
        scene = self._scene
        if scene and scene.stage.is_off_screen and self.window.is_software and not self.screens[-1].pauses:
            self.window.draw_ahead()
        else:
            self.window.draw()
        self.tracks.frames_drawn += 1
        if self.tracks.frames_drawn == 1:
            # Loading is not game time.
            self._clock = time.perf_counter()
        elif self.tracks.frames_drawn == _BAKED_AFTER:
            release_free_memory()

    def _show_progress(self, label: str, share: float) -> None:
        self.show_loading(lambda canvas: draw_progress(canvas, label, share))

    def show_loading(self, draw: Callable[[Canvas], None]) -> None:
        """At once, over all else."""
        if self.window.closed:
            return
        # What is being loaded needs the memory.
        self.workshop.close()
        canvas = self.notes
        canvas.begin()
        canvas.cover()
        draw(canvas)
        canvas.end()
        self.window.draw_loading_screen(canvas.sort)
        self._clock = time.perf_counter()

    def _take_a_screenshot(self, of_the_world_alone: bool) -> None:
        path = dated_path(player_folder() / "screenshots", "sidestep", ".png")
        for canvas in (self.notes, self.hud, self.canvas) if of_the_world_alone else (self.notes,):
            canvas.blank()
        if self.toasts.attempt(lambda: self.window.save_screenshot(path)):
            self.toasts.show(_("Saved {path}").format(path=path), important=False)

    def go_offline(self) -> None:
        online, self.online = self.online, None
        if online:
            online.close()

    def close(self) -> None:
        try:
            self.go_offline()
            self.screens.close_all()
            RECORD_SAVES.finish()
            REPLAY_SAVES.finish()
            ROAM_SAVES.finish()
            # No frame is left to show them in, but the console still gets them.
            self.toasts.show(*self.toasts.pending)
            retry_saves()
            self.inputs.pads.close()
            self.mixer.close()
            self.workshop.close()
            self.tracks.unload()
        finally:
            self._language.close()
            self.window.close()
            gc.unfreeze()
