"""The track editor's screen. It joins the desk to the plan, the 3D view and the builder."""

import numpy as np

from game.app.app import App, Scenery
from game.app.editor.builder import Builder
from game.app.editor.live_view import LiveView
from game.app.loaded_track import LoadedTrack
from game.app.play.driving import Driving
from game.app.scenarios.editor_drive import EditorScenario, entry_at
from game.audio.mixer import AudioFrame
from game.files.errors import InputError
from game.files.retries import save_or_retry
from game.track.editing.layout import as_problem, place_of
from game.ui.editor.checking import Checking
from game.ui.editor.desk import Desk, Drives
from game.ui.editor.editing import Editing
from game.ui.editor.panels import boxes_on
from game.ui.editor.plan_view import PlanView
from game.ui.navigation import Navigation
from game.ui.shell import Screen
from game.ui.style import INK, MUTED
from game.ui.widgets import shapes
from game.ui.widgets.canvas import LEFT, Box

_SWAP_AFTER = 0.15
"""Seconds without input. The new scenery's first frame is a long one, and should meet no moving hand."""


class EditorScreen(Scenery):
    # Letters are shortcuts and the stick is the cursor, so neither moves in the menu.
    pauses, typing = True, True

    def __init__(self, app: App, navigation: Navigation, editing: Editing) -> None:
        super().__init__(app)
        self._navigation, self.editing = navigation, editing
        self.desk = Desk(app, navigation, editing, Drives(self._drive, self._check))
        self.builder, self.live_view = Builder(app.window), LiveView(app, editing)
        self._plan_view = PlanView(app.window, editing)
        self.loaded: LoadedTrack | None = None
        """As it was last built."""
        self._land = self.builder.land
        self._still_for = 0.0
        self._is_fitted = False
        app.unload()

    def close(self) -> None:
        self._keep_a_copy()
        for part in (self.builder, self.live_view, self._plan_view):
            part.close()

    def _come_back(self) -> None:
        self.app.close_all()
        self._plan_view = PlanView(self.app.window, self.editing)
        if self.loaded:
            self.loaded.forget_the_models()
        self.app.push(self)

    def _keep_a_copy(self) -> None:
        work = self.editing.work
        self.app.tell(*save_or_retry(work, work.keep_a_copy))

    def watch_files(self) -> None:
        self._keep_a_copy()
        if not self.desk.cursor.held:
            self.desk.saver.watch_the_file()

    @property
    def _view_boxes(self) -> tuple[Box, Box]:
        """Of the plan, and of the 3D view."""
        boxes = boxes_on(self.app.canvas)
        return (boxes.small, boxes.large) if self.desk.views_are_swapped else (boxes.large, boxes.small)

    def interact(self, dt: float) -> None:
        self.editing.viewport.box, view = self._view_boxes
        if not self._is_fitted:
            self._is_fitted = True
            self.editing.show_all()
        self.live_view.steer(view, dt)
        self.desk.interact(dt)

    def advance(self, top: Screen, dt: float) -> AudioFrame | None:
        editing, desk, canvas = self.editing, self.desk, self.app.canvas
        is_dragging = desk.cursor.held or "mouse1" in self.app.inputs.keyboard.held
        self.builder.follow(editing.layout, not is_dragging)
        if not is_dragging:
            self._keep_a_copy()
        self._still_for = 0.0 if is_dragging or self.app.inputs.active else self._still_for + dt
        if self._still_for > _SWAP_AFTER:
            self._catch_up()
        checking = editing.checking
        if checking and checking.doing and checking.work():
            desk.saver.store_medals()
        editing.viewport.box, view = self._view_boxes
        self._land = self.builder.land
        self._plan_view.draw(self._land, desk.tool, desk.cursor)
        desk.draw_the_frame()
        if self.loaded:
            self.live_view.draw(self.loaded, view, self.builder.is_behind, dt)
        else:
            canvas.add_under(shapes.shade(*view, INK, INK))
        if self.builder.is_busy and top is self:
            canvas.tag("Building…", view.x + 12, view.y + 20, 13, MUTED, LEFT)
        # Not while the builder works, which drawing would slow down.
        self.busy = self.live_view.is_moving or bool(checking and checking.doing)
        return None

    def has_news(self) -> bool:
        return self.builder.is_ready or self.builder.land is not self._land

    def _catch_up(self, wait: bool = False) -> None:
        editing = self.editing
        try:
            if built := self.builder.take(wait):
                self.live_view.close()
                self.loaded = self.app.adopt(*built)
        except InputError as error:
            editing.build_error = as_problem(error, editing.work.data)
        if self.builder.is_busy or not self.builder.is_behind:
            editing.build_error = None

    def _built(self) -> LoadedTrack | None:
        """The track as it is now, once the builder is done. If there is none, the player is told."""
        self.builder.want(self.editing.layout)
        if self.builder.is_busy and not self.builder.is_ready:
            self.app.show_progress(self.editing.work.name, 0.5)
        self._catch_up(wait=True)
        if self.builder.is_behind:
            self.editing.tell("The track cannot be built until its first problem is mended.")
            return None
        return self.loaded

    def _check(self) -> None:
        if not self.editing.layout.spec.main:
            self.editing.tell("Draw a road first.")
        elif loaded := self._built():
            self.editing.checking = Checking(self.editing.layout, loaded.track, loaded.world)

    def _drive(self) -> None:
        """With the cursor off the plan, from what is selected, or else from the start."""
        app, editing, cursor = self.app, self.editing, self.desk.cursor
        selected = place_of(editing.work.data, editing.selected)
        place = cursor.place if cursor.is_on_the_plan else np.array(selected) if selected else None

        def start(loaded: LoadedTrack) -> None:
            entry = entry_at(app, loaded, editing.layout, place)
            app.begin(
                Driving(app, loaded, entry, EditorScenario(app, self._navigation, self._come_back)).screen
            )

        if loaded := self._built():
            editing.attempt(lambda: start(loaded))
