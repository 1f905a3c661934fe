"""The track editor's screen. It joins the panel to the plan, the 3D view and the builder."""

from collections.abc import Callable

import numpy as np

from game.app.editor.builder import Builder
from game.app.editor.live_view import LiveView
from game.app.loaded_track import LoadedTrack
from game.app.track_loader import TrackLoader
from game.audio.mixer import AudioFrame
from game.files.errors import InputError
from game.files.retries import save_or_retry
from game.language import _
from game.track.editing.layout import DraftLayout, as_problem, place_of
from game.track.model import Floats
from game.ui.editor.editor_panel import EditorPanel, TestDrives
from game.ui.editor.overlays import editor_areas
from game.ui.editor.plan_view import PlanView
from game.ui.editor.state import EditorState
from game.ui.editor.track_check import TrackCheck
from game.ui.gui import Gui, Screen, WorldScreen
from game.ui.navigation import Navigation
from game.ui.style import INK, MUTED
from game.ui.widgets import shapes
from game.ui.widgets.canvas import LEFT, Box
from game.ui.widgets.grid import GridScreen

_SWAP_AFTER = 0.15
"""Seconds without input. The new scenery's first frame is slow, so it waits until the player pauses."""
TestDrive = Callable[[LoadedTrack, DraftLayout, Floats | None, Callable[[], None]], None]
"""Starts a drive from a place on the track. Its last argument leads back to the editor."""


class EditorScreen(WorldScreen):
    # Letters are shortcuts and the stick is the cursor, so neither moves in the menu.
    pauses, typing = True, True

    def __init__(
        self, gui: Gui, navigation: Navigation, tracks: TrackLoader, state: EditorState, test_drive: TestDrive
    ) -> None:
        super().__init__(gui)
        self._tracks, self.state, self._test_drive = tracks, state, test_drive
        self.panel = EditorPanel(gui, navigation, state, TestDrives(self._drive, self._check))
        self.builder, self.live_view = Builder(tracks.window), LiveView(gui, state)
        self._plan_view = PlanView(tracks.window, state, gui.text_scale)
        self.loaded: LoadedTrack | None = None
        """As it was last built."""
        self._land = self.builder.land
        self._still_for = 0.0
        self._is_fitted = False
        tracks.unload()

    def close(self) -> None:
        self._keep_a_copy()
        for part in (self.builder, self.live_view, self._plan_view):
            part.close()

    def _come_back(self) -> None:
        self.gui.screens.close_all()
        self._plan_view = PlanView(self._tracks.window, self.state, self.gui.text_scale)
        if self.loaded:
            self.loaded.reload_models()
        self.gui.screens.push(self)

    def _keep_a_copy(self) -> None:
        draft = self.state.draft
        self.gui.toasts.show(*save_or_retry(draft, draft.keep_a_copy))

    def watch_files(self) -> None:
        self._keep_a_copy()
        if not self.panel.cursor.held:
            self.panel.saver.watch_the_file()

    @property
    def _view_boxes(self) -> tuple[Box, Box]:
        """Of the plan, and of the 3D view."""
        boxes = editor_areas(self.gui)
        return (boxes.small, boxes.large) if self.panel.views_are_swapped else (boxes.large, boxes.small)

    def interact(self, dt: float) -> None:
        self.state.viewport.box, view = self._view_boxes
        if not self._is_fitted:
            self._is_fitted = True
            self.state.show_all()
        self.live_view.steer(view, dt)
        self.panel.interact(dt)

    def advance(self, top: Screen, dt: float) -> AudioFrame | None:
        state, panel, canvas = self.state, self.panel, self.gui.canvas
        is_dragging = panel.cursor.held or "mouse1" in self.gui.inputs.keyboard.held
        self.builder.follow(state.layout, not is_dragging)
        if not is_dragging:
            self._keep_a_copy()
        self._still_for = 0.0 if is_dragging or self.gui.inputs.active else self._still_for + dt
        if self._still_for > _SWAP_AFTER:
            self._take_the_new_build()
        checking = state.checking
        if checking and checking.doing and checking.work():
            panel.saver.store_medals()
        state.viewport.box, view = self._view_boxes
        self._land = self.builder.land
        self._plan_view.draw(self._land, panel.tool, panel.cursor)
        # A page's ground is drawn before this, and would lie under the frame.
        is_seen = not isinstance(top, GridScreen)
        if is_seen:
            panel.draw_the_frame()
        if self.loaded:
            self.live_view.draw(self.loaded, view, self.builder.is_behind, top is self, dt)
        elif is_seen:
            canvas.add_under(shapes.shade(*view, INK, INK))
        if self.builder.is_busy and top is self:
            canvas.tag(_("Building…"), view.x + 12, view.y + 20, 13, MUTED, LEFT)
        # Not while the builder works, which drawing would slow down.
        self.busy = self.live_view.is_moving or bool(checking and checking.doing)
        return None

    def has_news(self) -> bool:
        return self.builder.is_ready or self.builder.land is not self._land

    def _take_the_new_build(self, wait: bool = False) -> None:
        state = self.state
        try:
            if built := self.builder.take(wait):
                self.live_view.close()
                self.loaded = self._tracks.adopt(*built)
        except InputError as error:
            state.build_error = as_problem(error, state.draft.data)
        if self.builder.is_busy or not self.builder.is_behind:
            state.build_error = None

    def _built(self) -> LoadedTrack | None:
        """The track as it is now, once the builder is done. If there is none, the player is told."""
        self.builder.want(self.state.layout)
        if self.builder.is_busy and not self.builder.is_ready:
            self.gui.show_progress(self.state.draft.name, 0.5)
        self._take_the_new_build(wait=True)
        if self.builder.is_behind:
            self.state.show_message(_("The track cannot be built until its first problem is mended."))
            return None
        return self.loaded

    def _check(self) -> None:
        if not self.state.layout.spec.main:
            self.state.show_message(_("Draw a road first."))
        elif loaded := self._built():
            self.state.checking = TrackCheck(self.state.layout, loaded.track, loaded.world)

    def _drive(self) -> None:
        """With the cursor off the plan, from what is selected, or else from the start."""
        state, cursor = self.state, self.panel.cursor
        selected = place_of(state.draft.data, state.selected)
        place = cursor.place if cursor.is_on_the_plan else np.array(selected) if selected else None
        if loaded := self._built():
            state.attempt(lambda: self._test_drive(loaded, state.layout, place, self._come_back))
