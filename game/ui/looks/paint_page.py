"""The body's colour and its finish."""

from typing import get_args

from game.config.looks.colours import rgb
from game.config.looks.look import Finish
from game.language import _, pgettext, translatable
from game.ui.looks.bench import FRONT_QUARTER, Bench, Page, below
from game.ui.looks.colour_picker import ColourPicker, colour_name
from game.ui.looks.samples import finish_sample
from game.ui.names import words_of
from game.ui.widgets.canvas import Box
from game.ui.widgets.focus import cells


class PaintPage(Page):
    title = translatable("Paint")

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self._picker = ColourPicker(
            bench,
            lambda colour: bench.look.changed(colour=colour),
            "stock",
            _("Stock"),
            _("As it came from the factory"),
            are_won=True,
        )

    def enter(self) -> None:
        self.bench.aim(FRONT_QUARTER)
        self._picker.enter(self.bench.look.colour)

    def back(self) -> None:
        if not self._picker.let_go():
            super().back()

    def run(self, box: Box, dt: float) -> None:
        bench, canvas, paint = self.bench, self.gui.canvas, self.bench.paint
        box = bench.heading(box, _("Colour"), colour_name(paint))
        box = bench.heading(
            below(box, self._picker.run(box, bench.look.colour, paint) + 16), pgettext("of paint", "Finish")
        )
        for finish, place in zip(get_args(Finish), cells(box._replace(height=96), 4), strict=True):
            lock, (name, about) = bench.lock_on("finish", finish), words_of("finish", finish)
            is_worn = bench.offer_value("finish", finish, place, about, lock)
            bench.draw_tile(place, name, is_worn, bool(lock))
            ball = Box(place.centre_x - 33, place.y + 7, 66, 66)
            canvas.picture(ball, finish_sample(finish, rgb(bench.paint)), radius=33)
