"""Swatches, and any other colour by a hue bar, a square of shades or a typed code."""

import colorsys
import string
from collections.abc import Callable
from functools import partial

from game.config.looks.colours import SWATCHES, colour_code, rgb
from game.config.looks.look import Look
from game.config.prizes import MIXER, paint_prize
from game.language import _, translatable
from game.physics.scalars import clamp
from game.ui.looks.bench import Bench
from game.ui.looks.typing_page import TypingPage
from game.ui.names import name_of
from game.ui.style import INK, PAPER, Colour
from game.ui.widgets import shapes
from game.ui.widgets.canvas import Box
from game.ui.widgets.focus import ACROSS, WAYS, cells

_HUE_STEPS, _SHADE_STEPS = 72, 32
_HEX_KEYS = (("0123", "4567", "89AB", "CDEF"),)


def _opaque(hue: float, saturation: float = 1.0, value: float = 1.0) -> Colour:
    return *colorsys.hsv_to_rgb(hue, saturation, value), 1.0


def _hex_digit(letter: str) -> str:
    return letter.upper() if letter in string.hexdigits else ""


def colour_name(colour: str) -> str:
    return name_of("colour", SWATCHES[colour].lower()) if colour in SWATCHES else f"#{colour.upper()}"


def offer_swatches(
    bench: Bench,
    row: Box,
    colours: list[str],
    now: str,
    make: Callable[[str], Look],
    group: str = "swatch",
    are_won: bool = False,
) -> float:
    """Ten to a row. Returns where they end."""
    places = cells(row, 10, len(colours))
    for colour, place in zip(colours, places, strict=True):
        lock = bench.lock_on(*paint_prize(colour)) if are_won else ""
        bench.offer((group, colour), place, partial(make, colour), colour_name(colour), lock)
        bench.draw_swatch(place, rgb(colour), colour == now, bool(lock))
    return places[-1].bottom


class ColourPicker:
    def __init__(
        self,
        bench: Bench,
        make: Callable[[str], Look],
        usual: str,
        usual_label: str,
        about: str,
        are_won: bool = False,
    ) -> None:
        """`make` gives the look with a colour. `usual` is the one that stands for no colour of one's own.

        A body's colours `are_won`. A layer may have any.
        """
        self._are_won, self._lock = are_won, bench.lock_on(*MIXER) if are_won else ""
        self._bench, self._make, self._usual = bench, make, (usual, usual_label, about)
        # Kept, because a grey does not tell its hue.
        self._hsv, self._of = (0.0, 0.0, 0.0), ""
        self._in_the_square = False

    def enter(self, now: str) -> None:
        self._bench.focus.go_to(
            ("swatch", now) if now in SWATCHES else "usual" if now == self._usual[0] else "hue"
        )

    def let_go(self) -> bool:
        """Gives the arrows back to the focus. Returns whether the square had them."""
        had, self._in_the_square = self._in_the_square, False
        return had

    def run(self, box: Box, now: str, shown: str) -> float:
        """`shown` is what `now` looks like. Returns where it ends."""
        bench = self._bench
        bottom = offer_swatches(
            bench, box._replace(height=30), list(SWATCHES), now, self._make, are_won=self._are_won
        )
        if shown != self._of:
            self._hsv, self._of = colorsys.rgb_to_hsv(*rgb(shown)), shown
        square = Box(box.x, bottom + 48, box.width - 118, 104)
        code, usual = cells(Box(square.right + 10, square.y, 108, 49), 1, 2)
        if self._lock:
            self._show_the_locked_mixer(square._replace(y=bottom + 14, height=138))
        else:
            self._run_the_hues(Box(box.x, bottom + 14, box.width, 22))
            self._run_the_shades(square)
            self._run_the_code(code, colour_code(rgb(shown)).upper())
        value, label, about = self._usual
        bench.offer("usual", usual, partial(self._make, value), about)
        bench.draw_tile(usual, is_worn=now == value)
        bench.gui.canvas.text(label, usual.centre_x, usual.centre_y, 17, align=0.5, room=usual.width - 10)
        return square.bottom

    def _run_the_code(self, box: Box, digits: str) -> None:
        bench = self._bench
        if bench.focus.button("code", box, f"#{digits}", about=_("Type a colour's code.")):
            bench.open_page(
                TypingPage(bench, translatable("Colour code"), digits, 6, self._typed, _HEX_KEYS, _hex_digit)
            )

    def _show_the_locked_mixer(self, box: Box) -> None:
        bench, canvas = self._bench, self._bench.gui.canvas
        if bench.focus.spot("hue", box, f"{_('Mix any colour that you like.')} {self._lock}").has_focus:
            bench.focus.ring(box)
        bench.draw_tile(box, MIXER.name, is_locked=True)
        for at, part in enumerate(cells(box.inset(12)._replace(height=box.height - 42), 6, gap=0)):
            canvas.add(shapes.shade(*part, _opaque(at / 6, 0.7, 0.6), _opaque((at + 1) / 6, 0.7, 0.6)))

    def _typed(self, text: str) -> Look:
        if len(text) not in (3, 6):
            raise ValueError(_("A code has six digits, two each for red, green and blue, such as E8503A."))
        return self._make(text if len(text) == 6 else "".join(2 * digit for digit in text))

    def _choose(self, hue: float, saturation: float, value: float, gesture: str) -> None:
        self._hsv = hue, clamp(saturation, 0.0, 1.0), clamp(value, 0.0, 1.0)
        self._of = colour_code(colorsys.hsv_to_rgb(*self._hsv))
        self._bench.edits.change(self._make(self._of), gesture)

    def _run_the_hues(self, box: Box) -> None:
        focus, canvas, pointer = self._bench.focus, self._bench.gui.canvas, self._bench.gui.pointer
        spot, (hue, saturation, value) = focus.spot("hue", box, _("Any hue."), ACROSS), self._hsv
        track = Box(box.x + 8, box.y, box.width - 16, box.height)
        if spot.step[0] or (spot.dragged and pointer):
            hue = (hue + spot.step[0] / _HUE_STEPS) % 1
            hue = clamp((pointer[0] - track.x) / track.width, 0.0, 1.0) if spot.dragged and pointer else hue
            # On white or black a new hue would show nothing.
            self._choose(
                hue, *((0.8, 0.85) if saturation < 0.08 or value < 0.2 else (saturation, value)), "hue"
            )
        for end in (box.x, box.right - 20):
            canvas.box(Box(end, box.y, 20, box.height), _opaque(0), 7)
        for at, part in enumerate(cells(track, 6, gap=0)):
            canvas.add(shapes.shade(*part, _opaque(at / 6), _opaque((at + 1) / 6)))
        if spot.has_focus:
            focus.ring(box, 7)
        self._draw_knob(track.x + track.width * self._hsv[0], box.centre_y, _opaque(self._hsv[0]), 13)

    def _run_the_shades(self, box: Box) -> None:
        gui, focus, canvas = self._bench.gui, self._bench.focus, self._bench.gui.canvas
        accept, is_held = gui.inputs.menu_label("accept"), self._in_the_square
        about = _("Move the dot, then press {key}.") if is_held else _("Any shade. Drag, or press {key}.")
        about = about.format(key=accept)
        spot, (hue, saturation, value) = focus.spot("shade", box, about, tuple(WAYS) * is_held), self._hsv
        self._in_the_square = spot.has_focus and not spot.dragged and is_held != spot.pressed
        if spot.dragged and gui.pointer:
            across, down = (gui.pointer[0] - box.x) / box.width, (gui.pointer[1] - box.y) / box.height
            self._choose(hue, across, 1 - down, "shade")
        elif any(spot.step):
            self._choose(
                hue, saturation + spot.step[0] / _SHADE_STEPS, value - spot.step[1] / _SHADE_STEPS, "shade"
            )
        canvas.add(shapes.gradient(*box, (1, 1, 1, 1), _opaque(hue), False, 7))
        canvas.add(shapes.gradient(*box, (0, 0, 0, 0), (0, 0, 0, 1), True, 7))
        if spot.has_focus and not is_held:
            focus.ring(box, 7)
        saturation, value = self._hsv[1:]
        x, y = box.x + box.width * saturation, box.bottom - box.height * value
        self._draw_knob(x, y, _opaque(*self._hsv), 14 if is_held else 9)

    def _draw_knob(self, x: float, y: float, colour: Colour, radius: float) -> None:
        for inset, each in ((-1.5, INK), (0, PAPER), (3, colour)):
            self._bench.gui.canvas.disc(x, y, radius - inset, each)
