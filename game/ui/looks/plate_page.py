"""The text on the plates, and the number on the doors."""

from game.config.looks.look import MAX_NUMBER, MAX_PLATE, Look, plate_text
from game.language import _, translatable
from game.ui.looks.bench import Angle, Page, below
from game.ui.looks.typing_page import TypingPage, plain
from game.ui.style import INK, PAPER, YELLOW
from game.ui.widgets.canvas import CENTRE, Box
from game.ui.widgets.focus import DIM
from game.ui.widgets.fonts import text_width

_TAIL, _SIDE = Angle(-162, 6, (0, -0.9, 0), 1.5), Angle(80, 6)
_DIGITS = (("123", "456", "789", "0"),)


def _digit(letter: str) -> str:
    return letter if letter in "0123456789" else ""


class PlatePage(Page):
    title = translatable("Plate")

    def enter(self) -> None:
        self.focus.go_to("plate")

    def run(self, box: Box, dt: float) -> None:
        bench = self.bench
        box = bench.heading(box, _("Plate"))
        self._run_the_plate(box._replace(height=110))
        self._run_the_number(bench.heading(below(box, box.y + 130), _("Number"))._replace(height=130))
        if self.focus.key == "plate":
            bench.aim(_TAIL)
        elif self.focus.key in ("number", "lower", "higher", "no number"):
            bench.aim(_SIDE)

    def _run_the_plate(self, box: Box) -> None:
        bench, canvas, name = self.bench, self.gui.canvas, self.bench.vehicle.spec.name
        about = _("Write up to {most} letters. With none, it has its name.").format(most=MAX_PLATE)
        spot = self.focus.spot("plate", box, about)
        if spot.has_focus:
            self.focus.ring(box, 12)
        canvas.box(box, PAPER, 12)
        canvas.box(box.inset(6), INK, 8, 3)
        text = plate_text(bench.look, name)
        size = min(60, int((box.width - 56) / max(text_width(text, 1), 1)))
        canvas.text(text, box.centre_x, box.centre_y, size, INK, CENTRE)
        if spot.pressed:
            bench.aim(_TAIL)
            now, usual = bench.look.plate, plate_text(Look(), name)
            page = TypingPage(bench, self.title, now, MAX_PLATE, self._with_plate, tidy=_capital, offer=usual)
            bench.open_page(page)

    def _with_plate(self, text: str) -> Look:
        return self.bench.look.changed(plate=text.strip())

    def _with_number(self, text: str) -> Look:
        return self.bench.look.changed(number=int(text) if text else None)

    def _run_the_number(self, box: Box) -> None:
        bench, canvas, focus, number = self.bench, self.gui.canvas, self.focus, self.bench.look.number
        disc, arrow = Box(box.centre_x - 65, box.y, 130, 130), Box(box.x, box.centre_y - 28, 96, 56)
        spot = focus.spot("number", disc, _("Write a number from 0 to {most}.").format(most=MAX_NUMBER))
        if spot.has_focus:
            focus.ring(disc, 65)
        canvas.box(disc, DIM if number is None else PAPER, 65, 3 * (number is None))
        text = "" if number is None else str(number)
        canvas.text(
            text or _("Add"),
            disc.centre_x,
            disc.centre_y,
            56 if text else 24,
            INK if text else YELLOW,
            CENTRE,
            bool(text),
            room=disc.width - 18,
        )
        lower = focus.button("lower", arrow, icon="back", about=_("One less."))
        higher = focus.button("higher", arrow.moved(box.width - 96, 0), icon="next", about=_("One more."))
        if by := higher - lower:
            bench.edits.change(bench.look.changed(number=((number or 0) + by) % (MAX_NUMBER + 1)), "number")
        off = Box(box.centre_x - 110, box.bottom + 14, 220, 40)
        if focus.button("no number", off, _("No number"), "stock", _("Takes it off."), enabled=bool(text)):
            bench.edits.change(self._with_number(""))
        if spot.pressed:
            bench.aim(_SIDE)
            longest = len(str(MAX_NUMBER))
            bench.open_page(
                TypingPage(bench, translatable("Number"), text, longest, self._with_number, _DIGITS, _digit)
            )


def _capital(letter: str) -> str:
    return plain(letter).upper()
