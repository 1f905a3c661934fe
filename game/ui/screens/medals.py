"""Every medal that has been won. Each slot shows its records, and opens its event."""

import re

from game.config.tracks.weather import GRIP_LEFT
from game.profile.inventory import plans
from game.profile.medals import MEDALS
from game.profile.records import Record, Records
from game.profile.school_progress import first_medal
from game.race.modes import MODES
from game.track.loading import Plan
from game.ui.gui import Gui
from game.ui.navigation import Navigation
from game.ui.style import ACCENT, MUTED, PAPER, SOLID, result_text, with_assist, words
from game.ui.widgets.canvas import CENTRE, RIGHT, Box
from game.ui.widgets.fonts import fitted
from game.ui.widgets.grid import GridScreen
from game.ui.widgets.menu import MARGIN, draw_medal, draw_scroll_bar, scrolled_to

_COLUMNS = [mode for mode in MODES if MODES[mode].medals_by]
_TOP, _ROW, _SHOWN = 160, 50, 9
_NAMES, _COLUMN, _RECORDS = 170, 88, 260


def _terms(key: str, record: Record) -> str:
    """What sets this event apart from the others on its track, as its key tells."""
    parts = key.split(".")[1:]
    vehicle = with_assist(words(record.vehicle), record.assist)
    terms = [vehicle, *(part for part in parts if part in ("reverse", "knockout", *GRIP_LEFT))]
    for part in parts:
        if found := re.fullmatch(r"(\d+)(laps|easy|medium|hard|expert)", part):
            terms.append(f"{found[1]} laps" if found[2] == "laps" else found[2])
        elif re.fullmatch("[0-9a-f]{10}", part):
            terms.append("custom")
    return ", ".join([*terms, "earlier handling"] if record.is_earlier else terms)


class MedalsScreen(GridScreen):
    heading = "Medals"

    def __init__(self, gui: Gui, navigation: Navigation, records: Records) -> None:
        super().__init__(gui)
        self._navigation, self._won, self._first = navigation, records.medals(), 0
        self._records, self._first_medal = records, first_medal(records)
        self._plans = [plan for plan in plans().values() if isinstance(plan, Plan) and plan.routes]
        self._modes = [
            [mode for mode in _COLUMNS if MODES[mode].is_offered_on(plan.outline(False))]
            for plan in self._plans
        ]
        self._found: dict[tuple[str, str], list[tuple[str, Record]]] = {}

    @property
    def _column(self) -> float:
        return min(_COLUMN, (self.gui.canvas.width - 2 * MARGIN - _NAMES - _RECORDS) / len(_COLUMNS))

    def _slot(self, row: int, mode: str) -> Box:
        height = _ROW - 6 if 0 <= row - self._first < _SHOWN else 0
        x, y = MARGIN + _NAMES + self._column * _COLUMNS.index(mode), _TOP + _ROW * (row - self._first)
        return Box(x, y, self._column - 8, height)

    def fill(self) -> str:
        canvas, grid = self.gui.canvas, self.grid
        grid.row = max(min(grid.row + self.gui.scroll, len(self._plans) - 1), 0)
        self._first = scrolled_to(grid.row, self._first, _SHOWN)
        slots = [[self._slot(row, mode) for mode in modes] for row, modes in enumerate(self._modes)]
        pressed = grid.run(slots)
        plan, mode = self._plans[grid.row], self._modes[grid.row][grid.column]
        canvas.box(slots[grid.row][grid.column], ACCENT, 9)
        for at, each in enumerate(_COLUMNS):
            # In a narrow window the headings take two lines in turn.
            top = _TOP - (36 if at % 2 and self._column < _COLUMN else 18)
            canvas.text(MODES[each].name, self._slot(0, each).centre_x, top, 16, MUTED, CENTRE)
        for row in range(self._first, min(self._first + _SHOWN, len(slots))):
            y = slots[row][0].y + _ROW / 2 - 3
            canvas.text(fitted(self._plans[row].name, 19, _NAMES - 8), MARGIN, y, 19)
            for each, slot in zip(self._modes[row], slots[row], strict=True):
                draw_medal(canvas, slot.centre_x, y, self._won.get((self._plans[row].id, each), "none"))
        left = MARGIN + _NAMES + self._column * len(_COLUMNS) + 16
        draw_scroll_bar(canvas, Box(left - 14, _TOP, 4, _SHOWN * _ROW), self._first, _SHOWN, len(slots))
        self._draw_records(Box(left, _TOP - 36, min(canvas.width - MARGIN - left, 520), 0), plan, mode)
        if pressed:
            self._navigation.choose_vehicle(mode, plan.id)
        events = zip(self._plans, self._modes, strict=True)
        won = [self._won.get((each.id, mode)) for each, modes in events for mode in modes]
        counts = ", ".join(f"{won.count(medal)} {medal}" for medal in MEDALS[:0:-1])
        first = " And the bronze of your first drive." if self._first_medal != "none" else ""
        slots_do = "Each slot shows your best in any stock vehicle, and opens its event."
        return f"{counts}, of {len(won)} events.{first} {slots_do}"

    def records(self, track: str, mode: str) -> list[tuple[str, Record]]:
        if (track, mode) not in self._found:
            found = self._records.of(track, mode)
            self._found[track, mode] = [(_terms(key, record), record) for key, record in found]
        return self._found[track, mode]

    def _draw_records(self, box: Box, plan: Plan, mode: str) -> None:
        canvas, records = self.gui.canvas, self.records(plan.id, mode)[:13]
        canvas.box(box._replace(height=64 + 30 * max(len(records), 1)), SOLID, 14)
        heading = fitted(f"{plan.name}: {MODES[mode].name}", 20, box.width - 32)
        canvas.text(heading, box.x + 16, box.y + 28, 20)
        if not records:
            canvas.text("No record yet", box.x + 16, box.y + 66, 16, MUTED)
        for at, (terms, record) in enumerate(records):
            y = box.y + 66 + 30 * at
            draw_medal(canvas, box.x + 26, y, record.medal, 9)
            canvas.text(fitted(terms, 16, box.width - 140), box.x + 46, y, 16, MUTED)
            canvas.text(result_text(mode, record.figure), box.right - 16, y, 16, PAPER, RIGHT, even=True)
