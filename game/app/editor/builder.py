"""Builds the edited track's land and scenery in another thread, so that the editor never waits."""

import time
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

import numpy as np
from panda3d.core import LPoint3

from game.race.field.world import World
from game.track.editing.layout import DraftLayout
from game.track.editing.values import Data, without_texts
from game.track.land_map import LandMap, land_map
from game.track.loading import Plan
from game.track.model import Track
from game.view.render.window import Window
from game.view.world.landscape import Landscape

_SETTLING = 0.25  # s without a change, before the work starts
_MAP_PIXELS, _MAP_MARGIN = 768, 380.0


class BuiltTrack(NamedTuple):
    track: Track
    world: World
    landscape: Landscape


class _OutdatedError(Exception):
    """The track has changed again."""


class Builder:
    def __init__(self, window: Window) -> None:
        self._window = window
        self._thread: ThreadPoolExecutor | None = None
        self._layout: DraftLayout | None = None
        self._shape: Data | None = None
        self._changed_at = 0.0
        self._plan: Plan | None = None
        """The version to build. The thread gives up as soon as this changes."""
        self._job: Future[BuiltTrack] | None = None
        self._map_job: Future[None] | None = None
        self._mapped: Plan | None = None
        self.land: LandMap | None = None
        self.is_behind = True
        """Whether the track has changed since `take` last gave it."""

    @property
    def is_busy(self) -> bool:
        return self.is_behind and self._plan is not None

    @property
    def is_ready(self) -> bool:
        return self._job is not None and self._job.done()

    @property
    def is_drawing(self) -> bool:
        return self._map_job is not None and not self._map_job.done()

    def want(self, layout: DraftLayout) -> None:
        """Gives up any build of an older one."""
        if layout is not self._layout:
            self._layout = layout
            if (shape := without_texts(layout.data)) != self._shape:
                self._shape, self._plan, self._job, self.is_behind = shape, layout.plan, None, True
                self._changed_at = time.perf_counter()

    def follow(self, layout: DraftLayout, may_start: bool) -> None:
        self.want(layout)
        # The map comes last, so that it holds up neither the new scenery nor a drive.
        if not self.is_behind and self._plan and self._plan is not self._mapped:
            self._mapped, self._map_job = self._plan, self._worker().submit(self._draw_the_map, self._plan)
        if may_start and time.perf_counter() - self._changed_at > _SETTLING:
            self._start()

    def _start(self) -> None:
        if self.is_behind and self._plan and not self._job:
            self._job = self._worker().submit(self._build, self._plan, self._window.quality)

    def _worker(self) -> ThreadPoolExecutor:
        self._thread = self._thread or ThreadPoolExecutor(1, "builder")
        return self._thread

    def take(self, wait: bool = False) -> BuiltTrack | None:
        """Once for each build. It raises the `InputError` of a track that cannot be built."""
        if wait:
            self._start()
        job = self._job
        if not (job and (wait or job.done())):
            return None
        self._job = None
        try:
            built = job.result()
        except Exception:
            self._plan = None
            raise
        self.is_behind = False
        return built

    def _build(self, plan: Plan, quality: str) -> BuiltTrack:
        def go_on(_: float = 0.0) -> None:
            if plan is not self._plan:
                raise _OutdatedError

        go_on()
        track = plan.build(False, go_on)
        go_on()
        landscape = Landscape(track, quality, self._window.is_software)
        go_on()
        landscape.chunks.follow(LPoint3(*track.spawn.position))
        return BuiltTrack(track, World(track), landscape)

    def _draw_the_map(self, plan: Plan) -> None:
        if plan is self._plan and plan.ribbons:
            places = np.vstack([ribbon.points[:, :2] for ribbon in plan.ribbons.values()])
            places = np.vstack([places, *([at[:2] for at in each.through] for each in plan.spec.coasts)])
            side = float(np.ptp(places, axis=0).max()) + 2 * _MAP_MARGIN
            west, south = (places.min(axis=0) + places.max(axis=0) - side) / 2
            self.land = land_map(plan, west, south, side, _MAP_PIXELS)

    def close(self) -> None:
        """A map that is being drawn is still finished, and `follow` may go on afterwards."""
        thread, self._thread = self._thread, None
        if self.is_behind:
            self._layout = self._shape = self._plan = self._job = None
        if thread:
            # The window may be about to close, and no scenery must be in the making then.
            thread.shutdown(wait=self.is_behind)
