"""An event's board. Each run on it can be raced or watched, and the player's own can be sent."""

from collections.abc import Callable
from functools import partial

from game.config.settings_stack import SettingsStack
from game.files.errors import printable
from game.language import _, ngettext, pgettext
from game.profile.boards.board import Board, BoardRow, LeftOff
from game.profile.boards.sent import MOST_FILES
from game.track.loading import Plan
from game.ui.file_manager import open_folder
from game.ui.gui import Gui
from game.ui.screens.boards import wording
from game.ui.screens.boards.intake import Intake
from game.ui.screens.boards.rows import draw_row, shown_name
from game.ui.screens.events.road_card import draw_picture
from game.ui.style import ACCENT, INK, MUTED, PAPER, YELLOW, faded
from game.ui.widgets.canvas import CENTRE, Box
from game.ui.widgets.focus import TILE
from game.ui.widgets.menu import draw_scroll_bar, scrolled_to
from game.ui.widgets.page import PageScreen

_ROW, _BUTTON = 55, 66
Action = Callable[[BoardRow], object]


class BoardScreen(PageScreen):
    def __init__(
        self, gui: Gui, board: Board, plan: Plan, stack: SettingsStack, race: Action, watch: Action
    ) -> None:
        super().__init__(gui)
        self.board, self._plan, self._stack, self._race, self._watch = board, plan, stack, race, watch
        self.heading, self.intake = board.setup.track.title, Intake(board.key.name, plan, board.setup.track)
        self._listed: object = None
        self._first = 0
        self._list()
        own = next((at for at, row in enumerate(self.rows) if row.kind == "you"), 0)
        self.focus.go_to(("row", own) if self.rows else "folder")
        self._chosen = self.rows[own] if self.rows else None

    @property
    def _name(self) -> str:
        return self._stack.settings.network.name

    def watch_files(self) -> None:
        self.intake.watch_files()

    def _list(self) -> None:
        if (state := (self.intake.runs, self.board.table.rows())) != self._listed:
            self._listed = state
            self.rows, self.left_off = self.board.listing(self.intake.runs)

    def _keep_the_focus_on_its_run(self) -> None:
        """Rows change places as results come in."""
        key, chosen = self.focus.key, self._chosen
        if isinstance(key, tuple) and chosen:
            same = (
                at for at, row in enumerate(self.rows) if (row.name, row.file) == (chosen.name, chosen.file)
            )
            self.focus.go_to((key[0], next(same, 0)))

    def fill(self, box: Box, dt: float) -> None:
        self.intake.work()
        self.board.table.drive_in_background()
        before = self.rows
        self._list()
        if self.rows is not before:
            self._keep_the_focus_on_its_run()
        side = box._replace(width=min(max(0.28 * box.width, 250), 340))
        self._run_the_list(Box(side.right + 24, box.y, box.width - side.width - 36, box.height))
        self._run_the_side(side)

    def _run_the_side(self, box: Box) -> None:
        canvas, setup, board = self.gui.canvas, self.board.setup, self.board
        picture = box._replace(height=box.width * 9 / 16)
        draw_picture(canvas, picture, self._plan, setup.course_name)
        spec = setup.vehicle.spec
        vehicles = _(wording.CLASS_NAMES[spec.class_id]) if board.key.is_stock else spec.name
        canvas.text(_(setup.mode_class.name), box.x, picture.bottom + 26, 24, heavy=True, room=box.width)
        terms = "  ·  ".join([vehicles, *wording.terms_of(setup)])
        y = canvas.paragraph(terms, Box(box.x, picture.bottom + 46, box.width, 46), 16, ACCENT)
        words = _("Drop a friend's file into this folder, and their run appears here.")
        if not board.key.is_stock:
            words = _(
                "A tuned or home-made vehicle has a board of its own. Friends' runs are on its class's."
            )
        button, folder = Box(box.x, box.bottom - 46, box.width, 44), printable(str(board.folder))
        y = canvas.paragraph(words, Box(box.x, max(y + 14, button.y - 172), box.width, 88), 16, PAPER)
        canvas.paragraph(folder, Box(box.x, y + 8, box.width, button.y - y - 12), 13, MUTED)
        if self.focus.button("folder", button, _("Open the folder"), "folder", folder):
            open_folder(board.folder)

    def _lines(self) -> list[BoardRow | LeftOff | str]:
        lines: list[BoardRow | LeftOff | str] = [*self.rows, *self.left_off]
        if count := self.intake.passed_over:
            words = ngettext(
                "Only the newest {most} files are read. {count} older one is not.",
                "Only the newest {most} files are read. {count} older ones are not.",
                count,
            )
            lines.append(words.format(most=MOST_FILES, count=count))
        return lines

    def _run_the_list(self, box: Box) -> None:
        canvas, focus, lines, shown = self.gui.canvas, self.focus, self._lines(), int(box.height // _ROW)
        if not lines:
            canvas.box(box, TILE, 12)
            canvas.text(_("Nobody has a result here yet."), box.centre_x, box.centre_y, 20, MUTED, CENTRE)
        at = focus.key[1] if isinstance(focus.key, tuple) else None
        self._chosen = self.rows[at] if at is not None and at < len(self.rows) else None
        if wheel := self.gui.scroll:
            self._first, focus.by_mouse = self._first + wheel, True
        elif at is not None and not focus.by_mouse:
            # Its neighbours stay in view, so that the keys can reach them.
            self._first = scrolled_to(at + 1, scrolled_to(at - 1, self._first, shown), shown)
        self._first = max(min(self._first, len(lines) - shown), 0)
        for number in range(self._first, min(self._first + shown, len(lines))):
            line, place = (
                lines[number],
                Box(box.x, box.y + _ROW * (number - self._first), box.width, _ROW - 5),
            )
            if isinstance(line, BoardRow):
                self._run_a_row(place, number, line)
            else:
                self._run_a_notice(
                    place, number, line if isinstance(line, str) else wording.why_left_off(line)
                )
        draw_scroll_bar(
            canvas, Box(box.right + 8, box.y, 4, shown * _ROW - 5), self._first, shown, len(lines)
        )

    def _run_a_notice(self, place: Box, number: int, words: str) -> None:
        canvas = self.gui.canvas
        canvas.box(place, faded(TILE, 0.5), 8)
        if self.focus.spot(("row", number), place, words).has_focus:
            self.focus.ring(place)
        canvas.disc(place.x + 22, place.centre_y, 11, YELLOW)
        canvas.text("!", place.x + 22, place.centre_y, 16, INK, CENTRE, heavy=True)
        canvas.text(words, place.x + 44, place.centre_y, 15, MUTED, room=place.width - 56)

    def _send(self, row: BoardRow) -> None:
        assert row.file is not None
        path = self.board.put_out(row.file, self._name)
        self.gui.toasts.show(_("Send this file to a friend: {file}").format(file=path), important=False)
        open_folder(path.parent)

    def _run_a_row(self, place: Box, number: int, row: BoardRow) -> None:
        canvas, focus, mode = self.gui.canvas, self.focus, self.board.setup.mode_class
        has_ghost, body = (
            bool(row.file or (row.posted and row.figure)),
            place._replace(width=place.width - 3 * (_BUTTON + 5)),
        )
        offers = (
            (
                "race",
                pgettext("a button: race this ghost", "Race"),
                "flag",
                _("Drive against this run's ghost."),
                self._race,
            ),
            ("watch", _("Watch"), "play", _("Watch this run."), self._watch),
            ("send", _("Send"), "save", _("Put this run out as a file, to send to a friend."), self._send),
        )
        possible = has_ghost and mode.counts_laps, has_ghost, has_ghost and row.kind == "you"
        canvas.box(body, faded(ACCENT, 0.14) if row.kind == "you" else TILE, 8)
        spot, chosen = focus.spot(("row", number), body, wording.about(row)), None
        if spot.has_focus:
            focus.ring(body)
        draw_row(canvas, body, row, number + 1 if row.counts else None, mode.id, shown_name(self._name))
        for at, (key, label, icon, about, act) in enumerate(offers):
            button = Box(body.right + 5 + at * (_BUTTON + 5), place.y, _BUTTON, place.height)
            if possible[at] and (focus.button((key, number), button, label, icon, about) or spot.pressed):
                chosen = chosen or partial(act, row)
        if chosen:
            self.gui.toasts.attempt(chosen)
