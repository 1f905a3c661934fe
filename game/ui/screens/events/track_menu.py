"""The first step of choosing an event: a row of modes, and the tracks as pictures."""

from game.config.vehicles.kinds import KINDS
from game.race.modes import MODES
from game.track.loading import Plan
from game.ui.gui import Gui
from game.ui.navigation import Navigation
from game.ui.screens.events.cards import draw_track
from game.ui.screens.events.draft import EventDraft
from game.ui.screens.events.vehicle_menu import VehicleMenu
from game.ui.style import ACCENT, FAINT, INK, MUTED, PAPER
from game.ui.widgets.canvas import CENTRE, RIGHT, Box
from game.ui.widgets.fonts import fitted
from game.ui.widgets.grid import GridScreen
from game.ui.widgets.menu import MARGIN, draw_medal, scrolled_to

MODE_ORDER = sorted(MODES, key=lambda mode: not MODES[mode].timed)
_COLUMNS, _ROWS, _GAP, _CAPTION = 4, 2, 18, 38
_TOP = 186


class TrackMenu(GridScreen):
    heading = "Events"

    def __init__(self, gui: Gui, draft: EventDraft, navigation: Navigation) -> None:
        super().__init__(gui)
        self.draft, self._navigation = draft, navigation
        self._won, self._first_row = draft.records.medals(), 0
        chosen = draft.offered_tracks().index(draft.choice.track)
        self.grid.row, self.grid.column = divmod(chosen + _COLUMNS, _COLUMNS)

    def watch_files(self) -> None:
        self.draft.watch_files()

    def close(self) -> None:
        self.draft.save()

    def _tile(self, number: int) -> Box:
        width = min((self.gui.canvas.width - 2 * MARGIN + _GAP) / _COLUMNS - _GAP, 286)
        row, column = divmod(number, _COLUMNS)
        height = width * 9 / 16 + _CAPTION
        shown = 0 <= row - self._first_row < _ROWS
        # One that is scrolled away has no height, and so cannot be pointed at.
        x, y = MARGIN + column * (width + _GAP), _TOP + (row - self._first_row) * (height + 12)
        return Box(x, y, width, height * shown)

    def fill(self) -> str:
        self._navigation.preview(None)
        draft, grid, tracks = self.draft, self.grid, self.draft.offered_tracks()
        if turned := self.gui.scroll:
            grid.row = max(grid.row + turned, 1)
        last_row = (len(tracks) - 1) // _COLUMNS
        self._first_row = scrolled_to(max(min(grid.row - 1, last_row), 0), self._first_row, _ROWS)
        step = min(144, (self.gui.canvas.width - 2 * MARGIN + 8) / len(MODE_ORDER))
        tabs = [Box(MARGIN + step * at, 122, step - 8, 42) for at in range(len(MODE_ORDER))]
        tiles = [self._tile(at) for at in range(len(tracks))]
        was_on_a_tab, by_keys = not grid.row, bool(self.gui.inputs.moves)
        pressed = grid.run([tabs, *(tiles[at : at + _COLUMNS] for at in range(0, len(tiles), _COLUMNS))])
        if not grid.row and by_keys and not was_on_a_tab:
            grid.column = MODE_ORDER.index(draft.choice.mode)
        chosen = tracks[(grid.row - 1) * _COLUMNS + grid.column] if grid.row else None
        self._draw_tabs(tabs)
        for name, tile in zip(tracks, tiles, strict=True):
            if tile.height:
                self._draw_tile(name, tile, name == chosen)
        if last_row >= _ROWS:
            self.gui.canvas.text(f"{len(tracks)} tracks", tabs[-1].right, 100, 16, MUTED, RIGHT)
        if chosen is None:
            if (pressed or by_keys) and MODE_ORDER[grid.column] != draft.choice.mode:
                draft.set("mode", MODE_ORDER[grid.column])
            about = MODES[MODE_ORDER[grid.column]].about
            grid.row, grid.column = (1, 0) if pressed and by_keys else (0, grid.column)
            return about
        if pressed:
            draft.set("track", chosen)
            self.gui.screens.push(VehicleMenu(self.gui, draft, self._navigation))
        return self._about(chosen)

    def _about(self, name: str) -> str:
        plan = self.draft.plans[name]
        if not isinstance(plan, Plan):
            return str(plan)
        kinds = (KINDS[kind] for kind in MODES[self.draft.choice.mode].kinds)
        courses = [kind.name for kind in kinds if kind.route != "main" and kind.route in plan.routes]
        return plan.spec.about + (f" It also has a course for: {', '.join(courses)}." if courses else "")

    def _draw_tabs(self, tabs: list[Box]) -> None:
        canvas = self.gui.canvas
        for at, (mode, tab) in enumerate(zip(MODE_ORDER, tabs, strict=True)):
            current = mode == self.draft.choice.mode
            canvas.box(tab, PAPER if current else FAINT, 9)
            if (self.grid.row, self.grid.column) == (0, at):
                canvas.box(tab.inset(-4), ACCENT, 12, 3)
            canvas.text(MODES[mode].name, tab.centre_x, tab.y + 21, 19, INK if current else PAPER, CENTRE)

    def _draw_tile(self, name: str, tile: Box, chosen: bool) -> None:
        canvas, plan = self.gui.canvas, self.draft.plans[name]
        picture = tile._replace(height=tile.height - _CAPTION)
        if chosen:
            canvas.box(tile.inset(-5), ACCENT, 14)
        if isinstance(plan, Plan):
            draw_track(canvas, picture, plan)
        else:
            canvas.box(picture, FAINT)
        y, label = tile.bottom - _CAPTION / 2 + 2, fitted(self.draft.track_name(name), 19, tile.width - 44)
        canvas.text(label, tile.x + 6, y, 19, INK if chosen else PAPER)
        if MODES[self.draft.choice.mode].medals_by:
            draw_medal(canvas, tile.right - 16, y, self._won.get((name, self.draft.choice.mode), "none"), 10)
