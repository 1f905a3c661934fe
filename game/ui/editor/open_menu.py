"""What to edit: unsaved work, a new track, or one that is there."""

from collections.abc import Callable
from functools import partial

from game.files.errors import printable
from game.language import _
from game.profile import inventory
from game.track.editing import draft
from game.track.editing.draft import TrackDraft
from game.track.loading import Plan
from game.ui.editor.import_menu import FileMenu
from game.ui.gui import Gui
from game.ui.navigation import Navigation
from game.ui.screens.events.road_card import draw_picture
from game.ui.style import SOLID
from game.ui.widgets.canvas import Box
from game.ui.widgets.menu_screen import MenuScreen
from game.ui.widgets.rows import Row

_PICTURE = 440


class OpenMenu(MenuScreen):
    width, row_height, text_size = 520, 38, 19

    def __init__(self, gui: Gui, navigation: Navigation) -> None:
        super().__init__(gui, pauses=False)
        self._navigation, self.heading = navigation, _("Track editor")
        self._rows: list[Row] = []
        self._plans: dict[int, Plan] = {}
        """By row."""
        for copy, each in draft.unsaved_drafts(gui.toasts.pending).items():
            resume = partial(draft.resumed, copy, each)
            self._offer(each.name, resume, _("Go on where you stopped."), _("Unsaved"))
        self._offer(_("Draw a new track"), draft.blank_track, _("Draw a line, and it becomes a road."))
        self._offer(_("Start from a generated road"), draft.generated_track, _("Another one each time."))
        formats, files = (
            _("From a map's or a GPS logger's file, or a table."),
            partial(FileMenu, gui, navigation),
        )
        self._rows.append(self.row_to(_("Import a circuit"), files, about=formats))
        own = draft.own_tracks()
        for name, plan in sorted(inventory.plans().items(), key=lambda each: each[0] not in own):
            title, opened = (
                printable(plan.title if isinstance(plan, Plan) else name),
                partial(draft.open_track, name),
            )
            if isinstance(plan, Plan):
                self._plans[len(self._rows)] = plan
            if name in own:
                self._offer(title, opened, printable(str(own[name])), _("Yours"))
            else:
                self._offer(title, opened, _("You edit a copy. The game's own track stays as it is."))

    def _offer(self, label: str, make: Callable[[], TrackDraft], about: str, value: str = "") -> None:
        self._rows.append(Row(label, lambda: self._navigation.edit(make()), value, about))

    def rows(self) -> list[Row]:
        return self._rows

    def decorate(self, side: Box, dt: float) -> None:
        if plan := self._plans.get(self.menu.index):
            width = min(side.width, _PICTURE)
            picture = Box(side.right - width, self.top, width, width * 9 / 16)
            self.gui.canvas.box(picture.inset(-6), SOLID, 14)
            draw_picture(self.gui.canvas, picture, plan, "main")
