"""Keeps one track loaded at a time."""

import gc
from collections.abc import Callable
from functools import partial

from game.app.loaded_track import LoadedTrack
from game.app.memory import release_free_memory
from game.race.field.world import World
from game.track.loading import Plan
from game.track.model import Track
from game.ui.widgets.toasts import Toasts
from game.view.render.window import Window
from game.view.world.landscape import Landscape


class TrackLoader:
    def __init__(self, window: Window, toasts: Toasts, show_progress: Callable[[str, float], None]) -> None:
        self.window, self._toasts, self._show_progress = window, toasts, show_progress
        self.loaded: LoadedTrack | None = None
        self.frames_drawn = 0
        """Since the last loading screen."""
        self._key: object = None

    def load(
        self, plan: Plan, reverse: bool = False, show: Callable[[float], None] | None = None
    ) -> LoadedTrack:
        """Unless it is the one that is loaded. `show` draws a loading screen other than the plain one."""
        show = show or partial(self._show_progress, plan.title)
        key = plan.path, plan.spec, plan.chosen, reverse
        if self.loaded is None or key != self._key:
            track = plan.build(reverse, lambda share: show(0.75 * share))
            self.unload()
            # Drawing a frame gives the old track's buffers back, before the new one's are made.
            show(0.8)
            gc.unfreeze()
            freeze_the_heap()
            self.loaded, self._key, self.frames_drawn = LoadedTrack(self.window, track), key, 0
            self._toasts.show(*track.notices)
            freeze_the_heap()
        return self.loaded

    def adopt(self, track: Track, world: World, landscape: Landscape) -> LoadedTrack:
        """Loads a track that is built already, with no loading screen."""
        self.unload()
        self.loaded = LoadedTrack(self.window, track, world, landscape)
        return self.loaded

    def unload(self) -> None:
        if self.loaded:
            self.loaded.close()
        self.loaded = self._key = None


def freeze_the_heap() -> None:
    # What was just built lives long. Frozen, it no longer slows each collection down to a hitch.
    gc.collect()
    gc.freeze()
    release_free_memory()
