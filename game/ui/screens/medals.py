"""Every medal that has been won. Each slot shows its records, and opens its event."""

import re

from game.config.blueprint import Blueprint
from game.config.tracks.weather import GRIP_LEFT
from game.language import _, ngettext, number
from game.profile.inventory import plans, vehicles
from game.profile.medals import MEDALS
from game.profile.records import Record, Records
from game.profile.school_progress import first_medal
from game.race.modes import MODES
from game.track.loading import Plan
from game.ui.gui import Gui
from game.ui.names import name_of
from game.ui.navigation import Navigation
from game.ui.screens.boards.wording import LEVEL_NAMES
from game.ui.screens.events.road_card import draw_picture
from game.ui.style import ACCENT, MUTED, PAPER, result_text, with_assist
from game.ui.widgets.awards import draw_medal
from game.ui.widgets.canvas import CENTRE, RIGHT, Box
from game.ui.widgets.focus import TILE
from game.ui.widgets.grid import GridScreen
from game.ui.widgets.menu import draw_scroll_bar, scrolled_to
from game.ui.widgets.tiles import CARD

_COLUMNS = [mode for mode in MODES if MODES[mode].medals_by]
_TOP, _ROW, _SHOWN = 146, 54, 9
_NAMES, _COLUMN, _RECORDS = 250, 92, 240
_LEAST_COLUMN = 84


def _terms(key: str, record: Record, vehicle: str) -> str:
    """What sets this event apart from the others on its track, as its key tells."""
    terms = [with_assist(vehicle, record.assist)]
    for part in key.split(".")[1:]:
        if part in ("reverse", "knockout"):
            terms.append(_("Reverse") if part == "reverse" else _("Knock-out"))
        elif part in GRIP_LEFT:
            terms.append(name_of("weather", part))
        elif found := re.fullmatch(r"(\d+)laps", part):
            terms.append(ngettext("{count} lap", "{count} laps", int(found[1])).format(count=found[1]))
        elif found := re.fullmatch(r"\d+(easy|medium|hard|expert)", part):
            terms.append(_(LEVEL_NAMES[found[1]]))
        elif re.fullmatch("[0-9a-f]{10}", part):
            terms.append(_("Your own version"))
    return " · ".join([*terms, _("Earlier handling")] if record.is_earlier else terms)


class MedalsScreen(GridScreen):
    widest = 1320

    def __init__(self, gui: Gui, navigation: Navigation, records: Records) -> None:
        super().__init__(gui)
        self._navigation, self._won, self._first = navigation, records.medals(), 0
        self._records, self._first_medal = records, first_medal(records)
        self._plans = [plan for plan in plans().values() if isinstance(plan, Plan) and plan.routes]
        self._modes = [
            [mode for mode in _COLUMNS if MODES[mode].is_offered_on(plan.outline(False))]
            for plan in self._plans
        ]
        self.heading = _("Medals")
        self._names = {name: each.title for name, each in vehicles().items() if isinstance(each, Blueprint)}
        self._found: dict[tuple[str, str], list[tuple[str, Record]]] = {}

    @property
    def _column(self) -> float:
        return min(_COLUMN, (self.column.width - _NAMES - _RECORDS) / len(_COLUMNS))

    def _slot(self, row: int, mode: str) -> Box:
        height = _ROW - 6 if 0 <= row - self._first < _SHOWN else 0
        x, y = self.column.x + _NAMES + self._column * _COLUMNS.index(mode), _TOP + _ROW * (row - self._first)
        return Box(x, y, self._column - 8, height)

    def fill(self) -> str:
        canvas, grid = self.gui.canvas, self.grid
        grid.row = max(min(grid.row + self.gui.scroll, len(self._plans) - 1), 0)
        self._first = scrolled_to(grid.row, self._first, _SHOWN)
        slots = [[self._slot(row, mode) for mode in modes] for row, modes in enumerate(self._modes)]
        pressed = grid.run(slots)
        plan, mode = self._plans[grid.row], self._modes[grid.row][grid.column]
        page = self.column
        for at, each in enumerate(_COLUMNS):
            # In a narrow window the headings take two lines in turn, and so have twice the room.
            is_narrow, x = self._column < _LEAST_COLUMN, self._slot(0, each).centre_x
            top, room = _TOP - (36 if at % 2 and is_narrow else 16), self._column * (1 + is_narrow) - 4
            canvas.text(_(MODES[each].name), x, top, 15, PAPER if each == mode else MUTED, CENTRE, room=room)
        left = page.x + _NAMES + self._column * len(_COLUMNS) + 16
        for row in range(self._first, min(self._first + _SHOWN, len(slots))):
            self._draw_a_road(slots[row][0]._replace(x=page.x, width=left - page.x - 22), row, slots[row])
        draw_scroll_bar(canvas, Box(left - 14, _TOP, 4, _SHOWN * _ROW), self._first, _SHOWN, len(slots))
        self._draw_records(Box(left, _TOP, page.right - left, 0), plan, mode)
        for at, (medal, count) in enumerate(self.counts().items()):
            draw_medal(canvas, page.right - 76 - 96 * at, 58, medal, 15)
            canvas.text(number(count), page.right - 50 - 96 * at, 58, 24, heavy=True)
        if pressed:
            self._navigation.choose_vehicle(mode, plan.id)
        about = _("Each slot shows your best in any stock vehicle, and opens its event.")
        first = [_("You also have the bronze of your first drive.")] * (self._first_medal != "none")
        return " ".join((about, _("The Tour's races show their medals in their cups."), *first))

    def counts(self) -> dict[str, int]:
        """The best medal first."""
        events = zip(self._plans, self._modes, strict=True)
        won = [self._won.get((each.id, mode)) for each, modes in events for mode in modes]
        return {medal: won.count(medal) for medal in MEDALS[:0:-1]}

    def _draw_a_road(self, box: Box, row: int, slots: list[Box]) -> None:
        canvas, plan, picture = self.gui.canvas, self._plans[row], box.inset(3)._replace(width=75)
        canvas.box(box, TILE, 10)
        if row == self.grid.row:
            canvas.box(slots[self.grid.column], ACCENT, 9)
        draw_picture(canvas, picture, plan, "main")
        canvas.text(plan.title, picture.right + 12, box.centre_y, 18, room=_NAMES - 96)
        for mode, slot in zip(self._modes[row], slots, strict=True):
            draw_medal(canvas, slot.centre_x, box.centre_y, self._won.get((plan.id, mode), "none"))

    def records(self, track: str, mode: str) -> list[tuple[str, Record]]:
        if (track, mode) not in self._found:
            found = self._records.of(track, mode)
            self._found[track, mode] = [
                (_terms(key, each, self._names.get(each.vehicle, each.vehicle)), each) for key, each in found
            ]
        return self._found[track, mode]

    def _draw_records(self, box: Box, plan: Plan, mode: str) -> None:
        canvas, records = self.gui.canvas, self.records(plan.id, mode)[:13]
        canvas.box(box._replace(height=78 + 30 * max(len(records), 1)), CARD, 14)
        canvas.text(plan.title, box.x + 16, box.y + 24, 20, heavy=True, room=box.width - 32)
        canvas.text(_(MODES[mode].name), box.x + 16, box.y + 48, 16, ACCENT, room=box.width - 32)
        if not records:
            canvas.text(_("No record yet"), box.x + 16, box.y + 82, 16, MUTED, room=box.width - 32)
        for at, (terms, record) in enumerate(records):
            y = box.y + 82 + 30 * at
            draw_medal(canvas, box.x + 26, y, record.medal, 9)
            canvas.text(terms, box.x + 46, y, 16, MUTED, room=box.width - 140)
            canvas.text(result_text(mode, record.figure), box.right - 16, y, 16, PAPER, RIGHT, even=True)
