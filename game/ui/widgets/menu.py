"""A list of rows that keyboard, mouse and pad can each work alone. Screens make the rows anew each frame."""

from collections.abc import Callable, Sequence

from game.physics.scalars import clamp
from game.ui.gui import Gui
from game.ui.style import (
    ACCENT,
    FAINT,
    INK,
    MUTED,
    PAPER,
    faded,
)
from game.ui.widgets.canvas import CENTRE, RIGHT, Box, Canvas
from game.ui.widgets.fonts import text_width
from game.ui.widgets.icons import draw_icon
from game.ui.widgets.rows import Row, press

_SLIDER_SHARE = 0.3
_VALUE_ROOM, _ICON_ROOM = 116, 34


def scrolled_to(row: int, first: int, shown: int) -> int:
    """The first row to show, moved as little as possible to bring `row` into view."""
    return max(min(first, row), row - shown + 1)


def draw_scroll_bar(canvas: Canvas, box: Box, first: int, shown: int, rows: int) -> None:
    if rows > shown:
        canvas.box(box, FAINT)
        canvas.box(box._replace(height=box.height * shown / rows).moved(0, box.height * first / rows), MUTED)


class Menu:
    def __init__(self, gui: Gui, row_height: float = 44, size: float = 20) -> None:
        self._gui, self._usual = gui, (row_height, size)
        self.index = self._first = 0
        self._glow: float | None = None
        self._dragging = False
        self._indent = 0
        self.places: dict[int, Box] = {}
        """Of the rows in view."""

    @property
    def _size(self) -> float:
        return round(self._usual[1] * self._gui.text_scale)

    @property
    def _row_height(self) -> float:
        return max(self._usual[0], round(1.6 * self._size)) if self._gui.text_scale > 1 else self._usual[0]

    def height_for(self, rows: Sequence[Row]) -> float:
        return self._row_height * len(rows)

    def run(self, rows: Sequence[Row], box: Box, dt: float) -> Row:
        """Returns the chosen row."""
        shown = max(int(box.height // self._row_height), 1)
        self.index = min(self.index, len(rows) - 1)
        self._indent = _ICON_ROOM * any(row.icon for row in rows)
        self._navigate(rows)
        self._first = max(min(scrolled_to(self.index, self._first, shown), len(rows) - shown), 0)
        line, in_view = box._replace(height=self._row_height), range(self._first, len(rows))[:shown]
        places = self.places = {at: line.moved(0, (at - self._first) * line.height) for at in in_view}
        row = rows[self.index]
        self._point(rows, places)
        canvas, y = self._gui.canvas, places[self.index].y
        self._glow = y if self._glow is None else self._gui.eased(self._glow, y, dt)
        canvas.box(Box(box.x, self._glow + 2, box.width, self._row_height - 4), ACCENT, 9)
        for at, place in places.items():
            self._draw(canvas, rows[at], place, abs(place.y - self._glow) < self._row_height / 2)
        bar = Box(box.right + 6, box.y, 4, shown * self._row_height)
        draw_scroll_bar(canvas, bar, self._first, shown, len(rows))
        return row

    def _navigate(self, rows: Sequence[Row]) -> None:
        gui = self._gui
        if wheel := gui.scroll:
            self.index = min(max(self.index + wheel, 0), len(rows) - 1)
            self._first += wheel
        for move in gui.inputs.moves:
            row = rows[self.index]
            if move in ("up", "down"):
                self.index = (self.index + (1 if move == "down" else -1)) % len(rows)
                gui.sounds.cue("menu_move")
            elif move in ("left", "right") and row.step:
                self._step(row.step, 1 if move == "right" else -1)
            elif move == "accept":
                self._act(row)

    def _step(self, step: Callable[[int], object], by: int) -> None:
        self._gui.sounds.cue("menu_move")
        self._gui.toasts.attempt(lambda: step(by))

    def _act(self, row: Row) -> None:
        if row.act:
            self._gui.sounds.cue("menu_select")
        press(self._gui, row)

    def _point(self, rows: Sequence[Row], places: dict[int, Box]) -> None:
        gui, keyboard = self._gui, self._gui.inputs.keyboard
        clicked = "mouse1" in keyboard.pressed
        self._dragging = self._dragging and "mouse1" in keyboard.held
        over = next((at for at, place in places.items() if place.holds(gui.pointer)), None)
        if over is not None and (clicked or gui.pointer_moved) and not self._dragging:
            if over != self.index and not clicked:
                gui.sounds.cue("menu_move")
            self.index = over
        row, place = rows[self.index], places[self.index]
        if not gui.pointer or not ((clicked and over is not None) or self._dragging):
            return
        x, track = gui.pointer[0], _slider_track(place, row.notches)
        if row.drag:
            self._dragging = self._dragging or track.x - 12 < x < track.right + 12
            if self._dragging and (clicked or gui.pointer_moved):
                row.drag(clamp((x - track.x) / track.width, 0.0, 1.0))
            elif not self._dragging:
                self._act(row)
        elif row.step and x > (start := self._chooser_start(row, place)) - 16:
            self._step(row.step, -1 if x < start + 44 else 1)
        else:
            self._act(row)

    def _chooser_start(self, row: Row, place: Box) -> float:
        after_the_label = clamp(text_width(row.label, self._size) + 34, place.width * 0.42, place.width * 0.6)
        return place.x + (after_the_label if row.label else 18)

    def _draw(self, canvas: Canvas, row: Row, place: Box, chosen: bool) -> None:
        size, y, right = self._size, place.centre_y, place.right - 16
        colour = INK if chosen else PAPER if row.act or row.step else MUTED
        room, indent = place.width - 32, _ICON_ROOM if row.icon else self._indent
        if row.share is not None and row.notches:
            track = _slider_track(place, row.notches)
            knob, room = track.x + track.width * row.share, track.x - place.x - 28
            canvas.box(track, faded(colour, 0.25))
            canvas.box(track._replace(x=min(knob, track.centre_x), width=abs(knob - track.centre_x)), colour)
            for notch in range(-row.notches, row.notches + 1):
                x = track.centre_x + notch * track.width / row.notches / 2
                canvas.line(
                    (x, y - (3 if notch else 7)), (x, y + (3 if notch else 7)), faded(colour, 0.6), 1.5
                )
            canvas.disc(knob, y, 7, colour)
            canvas.text(row.value, right, y, size, colour, RIGHT, room=room)
        elif row.share is not None:
            track = _slider_track(place)
            canvas.box(track, faded(colour, 0.25))
            canvas.box(track._replace(width=track.width * row.share), colour)
            canvas.disc(track.x + track.width * row.share, y, 7, colour)
            canvas.text(row.value, right, y, size - 2, colour, RIGHT, room=right - track.right - 10)
            room = label_room(place)
        elif row.is_on is not None:
            switch = Box(right - 40, y - 11, 40, 22)
            canvas.box(switch, colour if row.is_on else faded(colour, 0.25), 11)
            ink = (ACCENT if chosen else INK) if row.is_on else colour
            canvas.disc(switch.x + (29 if row.is_on else 11), y, 8, ink)
            canvas.text(row.value, switch.x - 10, y, size - 2, colour if chosen else MUTED, RIGHT)
            room -= text_width(row.value, size - 2) + 62
        elif row.step:
            left = self._chooser_start(row, place)
            room = left - place.x - 28
            canvas.text(row.value, (left + right) / 2, y, size, colour, CENTRE, room=right - left - 24)
            for tip, way in ((left, 1), (right, -1)):
                for rise in (-5, 5):
                    canvas.line((tip, y), (tip + 5 * way, y + rise), colour if chosen else MUTED)
        elif row.value:
            most = room - indent - min(text_width(row.label, size), room / 2) - 16
            canvas.text(row.value, right, y, size - 2, colour if chosen else MUTED, RIGHT, room=most)
            room -= min(text_width(row.value, size - 2), most) + 12
        if row.icon:
            draw_icon(canvas, row.icon, place.x + 26, y, 19, colour)
        canvas.text(row.label, place.x + 16 + indent, y, size, colour, room=room - indent)


def label_room(place: Box) -> float:
    """In a row with a slider."""
    return _slider_track(place).x - place.x - 26


def _slider_track(place: Box, notches: int = 0) -> Box:
    if notches:
        return Box(place.x + 0.32 * place.width, place.centre_y - 2, 0.36 * place.width, 4)
    width = max(place.width * _SLIDER_SHARE, min(place.width - 330, 230))
    # A long track leaves some of its length to the value.
    return Box(place.right - _VALUE_ROOM - width, place.centre_y - 2, width - clamp(width - 170, 0, 40), 4)
