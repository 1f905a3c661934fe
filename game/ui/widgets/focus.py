"""Controls laid out freely, among which keyboard, mouse or pad move one focus.

A screen calls `begin` in each frame, and then `spot` for each control, under a key that stays the same.
"""

from collections.abc import Hashable
from typing import NamedTuple

from game.physics.scalars import clamp
from game.ui.gui import Gui
from game.ui.style import ACCENT, INK, MUTED, PAPER, Colour, faded
from game.ui.widgets.canvas import CENTRE, RIGHT, Box
from game.ui.widgets.fonts import text_width
from game.ui.widgets.icons import draw_icon

WAYS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
TILE: Colour = (1.0, 0.97, 0.93, 0.09)
DIM: Colour = (0.42, 0.42, 0.5, 1.0)
ACROSS = ("left", "right")


class Spot(NamedTuple):
    has_focus: bool
    pressed: bool
    dragged: bool
    """From the click on it until the mouse's button is let go, wherever the pointer is by then."""
    step: tuple[int, int]
    """Right and down, by the moves that it keeps for itself."""


class Focus:
    def __init__(self, gui: Gui, key: Hashable = None) -> None:
        self.gui, self.key = gui, key
        self.places: dict[Hashable, Box] = {}
        self.about = ""
        """The line on the control that has the focus."""
        self.by_mouse = False
        self._keeps: tuple[str, ...] = ()
        self._moves: list[str] = []
        self._dragged: Hashable = None
        self._listens = True
        self._column: float | None = None
        """Where a run of moves up or down began, so that a wide control on the way does not shift it."""

    @property
    def is_dragging(self) -> bool:
        return self._dragged is not None

    def begin(self, listens: bool = True) -> None:
        """While it does not listen, keys and pads work something else, and only a click counts."""
        inputs, self._listens = self.gui.inputs, listens
        self._moves = list(inputs.moves) if listens else []
        self.by_mouse = self.by_mouse and not self._moves
        if "mouse1" not in inputs.keyboard.held:
            self._dragged = None
        for move in self._moves:
            if move in WAYS and move not in self._keeps:
                self._move(move)
                self._moves = []
        if self.key not in self.places and self.places:
            self.key = next(iter(self.places))
        self.places, self.about, self._keeps = {}, "", ()

    def go_to(self, key: Hashable) -> None:
        """It need not be on the screen before the next frame."""
        self.key, self._column, self._moves = key, None, []
        self.places.setdefault(key, Box(0, 0, 0, 0))

    def _move(self, move: str) -> None:
        if (here := self.places.get(self.key)) is None:
            return
        right, down = WAYS[move]
        self._column = column = here.centre_x if self._column is None else self._column
        others = {key: box for key, box in self.places.items() if key != self.key and box.width}
        if right:
            others = {key: box for key, box in others.items() if box.y < here.bottom and here.y < box.bottom}
            self._column = None

        def distance(key: Hashable) -> tuple[bool, float, float]:
            """What lies behind comes last, the furthest first, which wraps round."""
            box = others[key]
            if right:
                gap = box.x - here.right if right > 0 else here.x - box.right
                return gap < -1, round(gap), abs(box.centre_y - here.centre_y)
            gap = box.y - here.bottom if down > 0 else here.y - box.bottom
            return gap < -1, round(gap), max(box.x - column, column - box.right, 0)

        if others:
            self.key = min(others, key=distance)
            self.gui.sounds.cue("menu_move")

    def spot(self, key: Hashable, box: Box, about: str = "", keeps: tuple[str, ...] = ()) -> Spot:
        """`keeps` are the moves that change its value, and so do not lead away from it."""
        gui, self.places[key] = self.gui, box
        clicked = box.holds(gui.pointer) and "mouse1" in gui.inputs.keyboard.pressed
        is_free = self._listens and "mouse1" not in gui.inputs.keyboard.held
        if clicked or (gui.pointer_moved and is_free and box.holds(gui.pointer)):
            self.key, self.by_mouse, self._column = key, True, None
        if clicked:
            self._dragged = key
        if key != self.key:
            return Spot(False, False, False, (0, 0))
        self.about, self._keeps = about, keeps
        steps = [WAYS[move] for move in self._moves if move in keeps]
        step = sum(each[0] for each in steps), sum(each[1] for each in steps)
        if pressed := clicked or "accept" in self._moves:
            gui.sounds.cue("menu_select")
        elif steps:
            gui.sounds.cue("menu_move")
        return Spot(self._listens, pressed, self._dragged == key, step)

    def is_pointed_at(self, key: Hashable) -> bool:
        """Whether it has the focus, and the mouse has not wandered off since."""
        return key == self.key and (not self.by_mouse or self.places[key].holds(self.gui.pointer))

    def ring(self, box: Box, radius: float = 9) -> None:
        self.gui.canvas.box(box.inset(-3.5), ACCENT, radius + 3, 2.5)

    def button(
        self,
        key: Hashable,
        box: Box,
        label: str = "",
        icon: str = "",
        about: str = "",
        is_on: bool = False,
        enabled: bool = True,
        is_bare: bool = False,
    ) -> bool:
        """Returns whether it was pressed. A tall one has its icon over its label, a low one beside it."""
        canvas, spot = self.gui.canvas, self.spot(key, box, about)
        fill = ACCENT if spot.has_focus and enabled else faded(PAPER, 0.92) if is_on else TILE
        colour = DIM if not enabled else PAPER if fill == TILE else INK
        if fill != TILE or not is_bare:
            canvas.box(box, fill, 8)
        if spot.has_focus and (is_on or not enabled):
            canvas.box(box, PAPER if enabled else ACCENT, 8, 2.5)
        if icon and label and box.height >= 46:
            draw_icon(canvas, icon, box.centre_x, box.centre_y - 8, 22, colour)
            words = MUTED if colour == PAPER else colour
            canvas.text(label, box.centre_x, box.centre_y + 15, 13, words, CENTRE, room=box.width - 4)
        else:
            indent, size = 28 * bool(icon and label), round(17 * self.gui.text_scale)
            room = box.width - indent - 10
            left = box.centre_x - (min(text_width(label, size), room) + indent) / 2
            canvas.text(label, left + indent, box.centre_y, size, colour, room=room)
            if icon:
                draw_icon(canvas, icon, left + 10 * bool(label), box.centre_y, 20, colour)
        return spot.pressed and enabled

    def slider(
        self, key: Hashable, box: Box, label: str, share: float, value: str, about: str = "", steps: int = 20
    ) -> float | None:
        """Returns the share from 0 to 1 that it was moved to, if it was."""
        canvas, pointer, spot = self.gui.canvas, self.gui.pointer, self.spot(key, box, about, ACROSS)
        track, colour = (
            Box(box.x + 98, box.centre_y - 2, box.width - 184, 4),
            INK if spot.has_focus else PAPER,
        )
        share = clamp(share, 0.0, 1.0)
        canvas.box(box, ACCENT if spot.has_focus else TILE, 8)
        canvas.text(label, box.x + 12, box.centre_y, 16, colour, room=78)
        canvas.text(value, box.right - 10, box.centre_y, 15, colour, RIGHT)
        canvas.box(track, faded(colour, 0.25))
        canvas.box(track._replace(width=track.width * share), colour)
        canvas.disc(track.x + track.width * share, box.centre_y, 7, colour)
        if (
            spot.dragged
            and spot.pressed
            and pointer
            and abs(pointer[0] - track.centre_x) > track.width / 2 + 12
        ):
            self._dragged = None
        elif spot.dragged and pointer:
            return clamp((pointer[0] - track.x) / track.width, 0.0, 1.0)
        return clamp((round(share * steps) + spot.step[0]) / steps, 0.0, 1.0) if spot.step[0] else None


def cells(box: Box, columns: int, count: int | None = None, gap: float = 6) -> list[Box]:
    """`box` is the first row, and further rows are as high."""
    width = (box.width - gap * (columns - 1)) / columns
    return [
        Box(
            box.x + at % columns * (width + gap),
            box.y + at // columns * (box.height + gap),
            width,
            box.height,
        )
        for at in range(columns if count is None else count)
    ]
