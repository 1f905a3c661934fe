"""A list of rows that keyboard, mouse and pad can each work alone. Screens make the rows anew each frame."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from game.physics.scalars import clamp, easing
from game.ui.gui import Gui, Screen
from game.ui.style import ACCENT, FAINT, GOOD, INK, MEDAL_COLOURS, MUTED, PAPER, SOLID, Colour, faded
from game.ui.widgets import shapes
from game.ui.widgets.canvas import CENTRE, RIGHT, Box, Canvas
from game.ui.widgets.fonts import fitted, text_width

T = TypeVar("T")
MARGIN = 48
_SLIDER_SHARE = 0.3
_VALUE_ROOM = 116


@dataclass(slots=True)
class Row:
    label: str
    act: Callable[[], object] | None = None
    value: str = ""
    about: str = ""
    step: Callable[[int], object] | None = None
    share: float | None = None
    """Where a slider stands, from 0 to 1."""
    drag: Callable[[float], object] | None = None


def chooser(
    label: str,
    options: Sequence[T],
    now: T,
    choose: Callable[[T], object],
    name: Callable[[T], str],
    about: str = "",
) -> Row:
    def step(by: int) -> None:
        choose(options[(options.index(now) + by) % len(options) if now in options else 0])

    return Row(label, lambda: step(1), name(now), about, step)


def on_off(value: bool) -> str:
    return "On" if value else "Off"


class Menu:
    def __init__(self, gui: Gui, row_height: float = 44, size: float = 20) -> None:
        self._gui, self._row_height, self._size = gui, row_height, size
        self.index = self._first = 0
        self._glow: float | None = None
        self._dragging = False
        self.places: dict[int, Box] = {}
        """Of the rows in view."""

    def run(self, rows: Sequence[Row], box: Box, dt: float) -> Row:
        """Returns the chosen row."""
        shown = max(int(box.height // self._row_height), 1)
        self.index = min(self.index, len(rows) - 1)
        self._navigate(rows)
        self._first = max(min(self._first, self.index, len(rows) - shown), self.index - shown + 1, 0)
        places = self.places = {
            at: Box(box.x, box.y + (at - self._first) * self._row_height, box.width, self._row_height)
            for at in range(self._first, min(self._first + shown, len(rows)))
        }
        row = rows[self.index]
        self._point(rows, places)
        canvas, y = self._gui.canvas, places[self.index].y
        self._glow = y if self._glow is None else round(self._glow + (y - self._glow) * easing(35, dt), 1)
        canvas.box(Box(box.x, self._glow + 2, box.width, self._row_height - 4), ACCENT, 9)
        for at, place in places.items():
            self._draw(canvas, rows[at], place, abs(place.y - self._glow) < self._row_height / 2)
        if len(rows) > shown:
            unit = shown * self._row_height / len(rows)
            canvas.box(Box(box.right + 6, box.y, 4, unit * len(rows)), FAINT)
            canvas.box(Box(box.right + 6, box.y + unit * self._first, 4, unit * shown), MUTED)
        return row

    def _navigate(self, rows: Sequence[Row]) -> None:
        gui, pressed = self._gui, self._gui.inputs.keyboard.pressed
        if wheel := pressed.count("wheel_down") - pressed.count("wheel_up"):
            self.index = min(max(self.index + wheel, 0), len(rows) - 1)
            self._first += wheel
        for move in gui.inputs.moves:
            row = rows[self.index]
            if move in ("up", "down"):
                self.index = (self.index + (1 if move == "down" else -1)) % len(rows)
                gui.sounds.cue("menu_move")
            elif move in ("left", "right") and row.step:
                gui.sounds.cue("menu_move")
                row.step(1 if move == "right" else -1)
            elif move == "accept" and row.act:
                gui.sounds.cue("menu_select")
                row.act()

    def _point(self, rows: Sequence[Row], places: dict[int, Box]) -> None:
        gui, keyboard = self._gui, self._gui.inputs.keyboard
        clicked = "mouse1" in keyboard.pressed
        self._dragging = self._dragging and "mouse1" in keyboard.held
        over = next((at for at, place in places.items() if place.holds(gui.pointer)), None)
        if over is not None and (clicked or gui.pointer_moved) and not self._dragging:
            self.index = over
        row, place = rows[self.index], places[self.index]
        if not gui.pointer or not ((clicked and over is not None) or self._dragging):
            return
        x, track = gui.pointer[0], _slider_track(place)
        if row.drag:
            self._dragging = self._dragging or track.x - 12 < x < track.right + 12
            if self._dragging and (clicked or gui.pointer_moved):
                row.drag(clamp((x - track.x) / track.width, 0.0, 1.0))
            elif not self._dragging and row.act:
                row.act()
        elif row.step and x > (start := self._chooser_start(row, place)) - 16:
            gui.sounds.cue("menu_move")
            row.step(-1 if x < start + 44 else 1)
        elif row.act:
            gui.sounds.cue("menu_select")
            row.act()

    def _chooser_start(self, row: Row, place: Box) -> float:
        return (
            place.x + max(place.width * 0.42, text_width(row.label, self._size) + 34)
            if row.label
            else place.x + 18
        )

    def _draw(self, canvas: Canvas, row: Row, place: Box, chosen: bool) -> None:
        size, y, right = self._size, place.y + place.height / 2, place.right - 16
        colour = INK if chosen else PAPER if row.act or row.step else MUTED
        room = place.width - 32
        if row.share is not None:
            track = _slider_track(place)
            canvas.box(track, faded(colour, 0.25))
            canvas.box(track._replace(width=track.width * row.share), colour)
            canvas.disc(track.x + track.width * row.share, y, 7, colour)
            canvas.text(fitted(row.value, size - 2, _VALUE_ROOM - 26), right, y, size - 2, colour, RIGHT)
            room = label_room(place)
        elif row.step:
            left = self._chooser_start(row, place)
            canvas.text(
                fitted(row.value, size, right - left - 36), (left + right) / 2, y, size, colour, CENTRE
            )
            for tip, way in ((left, 1), (right, -1)):
                for rise in (-5, 5):
                    canvas.line((tip, y), (tip + 5 * way, y + rise), colour if chosen else MUTED)
        elif row.value:
            value = fitted(row.value, size - 2, room - min(text_width(row.label, size), room / 2) - 16)
            canvas.text(value, right, y, size - 2, colour if chosen else MUTED, RIGHT)
            room -= text_width(value, size - 2) + 12
        canvas.text(fitted(row.label, size, room), place.x + 16, y, size, colour)


def label_room(place: Box) -> float:
    """In a row with a slider."""
    return _slider_track(place).x - place.x - 26


def _slider_track(place: Box) -> Box:
    width = max(place.width * _SLIDER_SHARE, place.width - 330)
    return Box(place.right - _VALUE_ROOM - width, place.y + place.height / 2 - 2, width, 4)


class MenuScreen(Screen):
    """A heading and a menu down the left side, with a line on the chosen row under it."""

    heading = ""
    width = 440.0
    row_height, text_size = 44.0, 20.0
    top = 128.0

    def __init__(self, gui: Gui, pauses: bool = True) -> None:
        super().__init__(gui)
        self.pauses, self.menu = pauses, Menu(gui, self.row_height, self.text_size)

    def rows(self) -> list[Row]:
        raise NotImplementedError

    def back(self) -> None:
        self.gui.screens.pop()

    def back_row(self) -> Row:
        return Row("Back", self.back)

    def decorate(self, side: Box, dt: float) -> None:
        """Draws on what room is left, to the right of the menu."""

    def interact(self, dt: float) -> None:
        canvas = self.gui.canvas
        edge = shade_the_side(canvas, self.width)
        canvas.text(fitted(self.heading, 44, self.width, True), MARGIN + 14, 76, 44, heavy=True)
        self.decorate(
            Box(edge + 24, MARGIN, canvas.width - edge - 24 - MARGIN, canvas.height - 2 * MARGIN), dt
        )
        box = Box(MARGIN, self.top, self.width, canvas.height - self.top - 104)
        row = self.menu.run(self.rows(), box, dt)
        canvas.paragraph(row.about, Box(MARGIN + 16, box.bottom + 12, self.width - 16, 88), 16, MUTED)
        if "back" in self.gui.inputs.moves and self.is_on_top:
            self.gui.sounds.cue("menu_back")
            self.back()


def shade_the_side(canvas: Canvas, width: float, colour: Colour = SOLID) -> float:
    """Returns where it ends."""
    edge = MARGIN + width + 28
    canvas.add(shapes.shade(-canvas.bleed, 0, edge + canvas.bleed, canvas.height, colour, faded(colour, 0.9)))
    return edge


def draw_medal(canvas: Canvas, x: float, y: float, medal: str, radius: float = 13) -> None:
    """With its initial, so that it is not told by colour alone."""
    canvas.disc(x, y, radius + 2, INK)
    if medal in MEDAL_COLOURS:
        canvas.disc(x, y, radius, MEDAL_COLOURS[medal])
        canvas.text(medal[0].upper(), x, y, radius * 1.25, INK, CENTRE, heavy=True)
    else:
        canvas.disc(x, y, radius, FAINT, 2)


def draw_tick(canvas: Canvas, x: float, y: float, done: bool) -> None:
    """An empty box until it is done."""
    if done:
        canvas.line((x - 6, y), (x - 2, y + 5), GOOD, 3)
        canvas.line((x - 2, y + 5), (x + 7, y - 6), GOOD, 3)
    else:
        canvas.box(Box(x - 7, y - 7, 14, 14), MUTED, 3, 1.5)
