"""The first step of choosing an event: a row of modes, a row of places, and the chosen place's roads."""

from game.language import _
from game.race.modes import MODES
from game.track.loading import Plan
from game.ui.gui import Gui
from game.ui.navigation import Navigation
from game.ui.screens.events.draft import EventDraft
from game.ui.screens.events.places import MenuPlace, by_place
from game.ui.screens.events.road_card import FACTS_HEIGHT, about_road, draw_place, draw_road
from game.ui.screens.events.vehicle_menu import VehicleMenu
from game.ui.style import ACCENT, INK, MUTED, PAPER
from game.ui.widgets.canvas import RIGHT, Box
from game.ui.widgets.grid import GridScreen
from game.ui.widgets.tabs import Tabs

MODE_ORDER = sorted(MODES, key=lambda mode: not MODES[mode].timed)
_MODES, _PLACES, _ROADS = range(3)
"""The grid's rows."""
_MODES_TOP, _PLACES_TOP, _ROADS_TOP = 106, 164, 276
_PAGE, _GAP = 3, 18


class TrackMenu(GridScreen):
    widest = 1200

    def __init__(self, gui: Gui, draft: EventDraft, navigation: Navigation) -> None:
        super().__init__(gui)
        self.draft, self._navigation = draft, navigation
        self._won, self.track = draft.records.medals(), draft.choice.track
        self._sorted_for: object = None
        self.heading, self.tabs, self._dt = _("Events"), Tabs(gui), 0.0
        self.grid.row = _ROADS

    def watch_files(self) -> None:
        self.draft.watch_files()

    def close(self) -> None:
        self.draft.save()

    def _sort(self) -> None:
        draft = self.draft
        if (wanted := (draft.plans, draft.choice.mode, draft.vehicle_id)) != self._sorted_for:
            self._sorted_for, self.places = wanted, by_place(draft.plans, draft.offered_tracks())
            self._tracks = [name for place in self.places for name in place.tracks]
            self.track = self.track if self.track in self._tracks else draft.choice.track

    @property
    def place(self) -> MenuPlace:
        return next(place for place in self.places if self.track in place.tracks)

    def _row(self, count: int, top: float, widest: float, gap: float) -> list[Box]:
        """Cells with the shape of a picture."""
        step = min(widest + gap, (self._bar.width + gap) / count)
        return [Box(self._bar.x + step * at, top, step - gap, (step - gap) * 9 / 16) for at in range(count)]

    @property
    def _bar(self) -> Box:
        return self.column._replace(y=_MODES_TOP, height=42)

    def _cells(self) -> list[list[Box]]:
        """Every road has a cell, so that left and right lead on to the next place. Hidden ones are empty."""
        tracks = self.place.tracks
        first = tracks.index(self.track) // _PAGE * _PAGE
        cards = dict(zip(tracks[first:], self._row(_PAGE, _ROADS_TOP, 388, _GAP), strict=False))
        return [
            [self._bar],
            [
                each._replace(height=each.height + 36)
                for each in self._row(len(self.places), _PLACES_TOP, 100, 8)
            ],
            [
                cards[name]._replace(height=cards[name].height + FACTS_HEIGHT)
                if name in cards
                else Box(0, 0, 0, 0)
                for name in self._tracks
            ],
        ]

    def _current_column(self) -> int:
        return (0, self.places.index(self.place), self._tracks.index(self.track))[self.grid.row]

    def _choose(self) -> None:
        """The pointer only marks a place. A click or a key chooses it."""
        draft, grid = self.draft, self.grid
        if turned := self.gui.scroll:
            page = max(min(self._tracks.index(self.track) + _PAGE * turned, len(self._tracks) - 1), 0)
            self.track, grid.row = self._tracks[page], _ROADS
        row_before, by_keys = grid.row, bool(self.gui.inputs.moves)
        if by_keys or grid.row == _ROADS:
            grid.column = self._current_column()
        pressed = grid.run(self._cells())
        if by_keys and grid.row != row_before:
            grid.column = self._current_column()
        if grid.row == _ROADS:
            self.track = self._tracks[grid.column]
            if pressed:
                draft.set("track", self.track)
                self.gui.screens.push(VehicleMenu(self.gui, draft, self._navigation))
            return
        if grid.row == _PLACES and (pressed or by_keys) and grid.column != self._current_column():
            self.track = self.places[grid.column].tracks[0]
        if pressed and by_keys:
            grid.row = _ROADS

    def interact(self, dt: float) -> None:
        self._dt = dt
        super().interact(dt)

    def _run_the_modes(self) -> None:
        now, names = MODE_ORDER.index(self.draft.choice.mode), [_(MODES[mode].name) for mode in MODE_ORDER]
        if (at := self.tabs.run(names, now, self._bar, self._dt, has_focus=self.grid.row == _MODES)) != now:
            self.draft.set("mode", MODE_ORDER[at])

    def fill(self) -> str:
        self._run_the_modes()
        self._sort()
        self._choose()
        grid, (_modes, tiles, cards) = self.grid, self._cells()
        self._draw_places(tiles)
        self._draw_roads(cards)
        if grid.row == _MODES:
            return _(MODES[self.draft.choice.mode].about)
        if grid.row == _PLACES:
            return self.places[grid.column].about
        plan = self.draft.plans[self.track]
        return about_road(plan) if isinstance(plan, Plan) else str(plan)

    def _draw_places(self, tiles: list[Box]) -> None:
        canvas, current = self.gui.canvas, self.place
        for at, (place, tile) in enumerate(zip(self.places, tiles, strict=True)):
            if place == current:
                canvas.box(tile.inset(-2), PAPER, 11)
            if (self.grid.row, self.grid.column) == (_PLACES, at):
                canvas.box(tile.inset(-6), ACCENT, 14, 3)
            draw_place(canvas, tile, place, INK if place == current else MUTED)

    def _draw_roads(self, cards: list[Box]) -> None:
        canvas, draft, mode = self.gui.canvas, self.draft, MODES[self.draft.choice.mode]
        for name, card in zip(self._tracks, cards, strict=True):
            if card.height:
                if self.grid.row == _ROADS and name == self.track:
                    canvas.box(card.inset(-6), ACCENT, 16, 4)
                medal = self._won.get((name, mode.id), "none") if mode.medals_by else None
                draw_road(
                    canvas, card, draft.track_name(name), draft.plans[name], draft.route_on(name), medal
                )
        if len(tracks := self.place.tracks) > _PAGE:
            count = _("{count} of {most}").format(count=tracks.index(self.track) + 1, most=len(tracks))
            canvas.text(count, self._bar.right, 76, 17, MUTED, RIGHT)
