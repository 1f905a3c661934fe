"""The stored replays, and friends' that were dropped in the player's folder."""

from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path

from game.files.errors import InputError, encodable
from game.files.storage import file_name, stamp
from game.language import _, date_text
from game.race.modes import MODES
from game.replay.replay_store import dropped_replays, stored_replays
from game.replay.summary import Summary, recorded_at, summary_of
from game.ui.gui import Gui
from game.ui.navigation import Navigation
from game.ui.screens.events.road_card import draw_cover, preview
from game.ui.style import INK, MUTED, PAPER, YELLOW, result_text
from game.ui.widgets.canvas import CENTRE, RIGHT, Box, Canvas
from game.ui.widgets.focus import TILE
from game.ui.widgets.icons import draw_icon
from game.ui.widgets.menu import Menu
from game.ui.widgets.page import PageScreen
from game.ui.widgets.prompts import Prompt
from game.ui.widgets.rows import Row

_ROW, _HEADS = 74, 26
_READ_AROUND = 12
"""Only so many files to each side of the chosen one are opened, since there may be hundreds."""
_RESULT, _LENGTH, _DATE, _COLUMN = 0.66, 0.8, 0.985, 0.135
"""Where each column ends, and its width, in shares of a row."""


@dataclass(slots=True)
class ReplayRow(Row):
    """Its label is the road, and its value the mode and the vehicle."""

    cover: str = ""
    mark: str = ""
    result: str = ""
    length: str = ""
    day: str = ""
    hour: str = ""


@lru_cache(512)
def _summary(path: Path, version: object) -> Summary | InputError:
    try:
        return summary_of(path)
    except InputError as error:
        return error


class _Table(Menu):
    def _draw(self, canvas: Canvas, row: Row, place: Box, chosen: bool) -> None:
        assert isinstance(row, ReplayRow)
        first, second, y = INK if chosen else PAPER, INK if chosen else MUTED, place.centre_y
        large, small = self._size, self._size - 5
        if not chosen:
            canvas.box(Box(place.x, place.y + 2, place.width, place.height - 4), TILE, 9)
        picture = Box(place.x + 4, place.y + 6, (_ROW - 12) * 16 / 9, place.height - 12)
        draw_cover(canvas, picture, row.cover)
        left, room = picture.right + 16, place.x + 0.37 * place.width - picture.right
        canvas.text(row.label, left, y - 12, large, first, heavy=True, room=room)
        canvas.text(row.value, left, y + 16, small, second, room=room)
        mark = INK if chosen else YELLOW
        canvas.text(row.mark, place.x + 0.4 * place.width, y, small, mark, room=0.115 * place.width)
        for words, end, down, size, colour in (
            (row.result, _RESULT, 0, large, first),
            (row.length, _LENGTH, 0, small + 2, first),
            (row.day, _DATE, -11, small + 1, first),
            (row.hour, _DATE, 13, small, second),
        ):
            x = place.x + end * place.width
            canvas.text(words, x, y + down, size, colour, RIGHT, room=_COLUMN * place.width)


class ReplayList(PageScreen):
    def __init__(self, gui: Gui, navigation: Navigation) -> None:
        super().__init__(gui)
        self._navigation, self.heading, self.menu = navigation, _("Replays"), _Table(gui, _ROW, 21)
        self.watch_files()

    def watch_files(self) -> None:
        self._friends = dropped_replays()
        self._paths, self._made = [*self._friends, *stored_replays()], dict[Path, ReplayRow]()

    def _row(self, path: Path) -> ReplayRow:
        row = ReplayRow(encodable(path.stem), partial(self._navigation.watch, path))
        if path in self._friends:
            row.act, row.mark = partial(self._navigation.race_friend, path), _("A friend's")
            row.about = _("Race against its ghost.")
        elif path.parent.name == "recent":
            row.about = _("Watch it. Only the last 20 runs stay, unless you keep one.")
        else:
            row.mark, row.about = _("Kept"), _("Watch it. It is kept for good.")
        if when := recorded_at(path):
            row.day, row.hour = date_text(when), date_text(when, "Hm")
        if isinstance(run := _summary(path, stamp(path)), InputError):
            row.value, row.about = _("It cannot be opened"), str(run)
            return row
        mode, is_shipped = MODES[run.mode], preview(file_name(run.track)) is not None
        if path not in self._friends:
            row.label = _(run.road) if is_shipped else run.road
        facts = [_(run.road) if is_shipped else run.road] * (path in self._friends)
        row.value = "  ·  ".join([*facts, _(mode.name), run.vehicle])
        row.cover = run.track if is_shipped else run.theme if preview(file_name(run.theme)) else "flat"
        row.length = "{}:{:02}".format(*divmod(round(run.seconds), 60))
        row.result = "–" if run.result is None else result_text(run.mode, run.result)
        return row

    def rows(self) -> list[Row]:
        at = self.menu.index
        for path in self._paths[max(at - _READ_AROUND, 0) : at + _READ_AROUND]:
            if path not in self._made:
                self._made[path] = self._row(path)
        return [self._made.get(path) or ReplayRow("") for path in self._paths]

    def prompts(self) -> list[Prompt]:
        return super().prompts() if self._paths else []

    def fill(self, box: Box, dt: float) -> None:
        canvas = self.gui.canvas
        sharing = _("To race a friend, put their replay in the ghosts folder of your player's folder.")
        if not self._paths:
            draw_icon(canvas, "play", box.centre_x, box.centre_y - 90, 80, MUTED)
            canvas.text(_("No runs yet"), box.centre_x, box.centre_y, 32, align=CENTRE, heavy=True)
            words = Box(box.centre_x - 300, box.centre_y + 34, 600, 90)
            canvas.paragraph(sharing, words, 18, MUTED, CENTRE)
            return
        for head, end in ((_("Result"), _RESULT), (_("Length"), _LENGTH), (_("Date"), _DATE)):
            canvas.text(head, box.x + end * box.width, box.y + 6, 15, MUTED, RIGHT, room=_COLUMN * box.width)
        row = self.menu.run(self.rows(), Box(box.x, box.y + _HEADS, box.width, box.height - _HEADS), dt)
        self.focus.about = " ".join((row.about, sharing))
