"""Asks for a name. One is offered, so that a pad or a mouse alone will do."""

from collections.abc import Callable

from game.config.tunes import MAX_NAME
from game.ui.gui import Gui, Screen
from game.ui.style import FAINT, MUTED, PAPER, SOLID
from game.ui.widgets.canvas import Box
from game.ui.widgets.fonts import fitted
from game.ui.widgets.menu import Menu, Row


class Naming(Screen):
    typing = True

    def __init__(
        self,
        gui: Gui,
        heading: str,
        offer: str,
        accept: Callable[[str], object],
        longest: int = MAX_NAME,
        verb: str = "Save",
    ) -> None:
        super().__init__(gui)
        self._heading, self._offer, self._accept = heading, offer, accept
        self._longest, self._verb = longest, verb
        self._name, self._menu = "", Menu(gui)

    def _save(self) -> None:
        if (
            self.gui.toasts.attempt(lambda: self._accept(self._name.strip() or self._offer))
            and self in self.gui.screens
        ):
            self.gui.screens.pop()

    def interact(self, dt: float) -> None:
        gui, canvas = self.gui, self.gui.canvas
        for letter in gui.inputs.keyboard.typed:
            if letter in "\b\x7f":
                self._name = self._name[:-1]
            elif letter.isprintable():
                self._name = (self._name + letter)[: self._longest]
        box = Box(canvas.width / 2 - 280, canvas.height / 2 - 130, 560, 260)
        canvas.box(box, SOLID, 16)
        canvas.box(box, FAINT, 16, 2)
        canvas.text(self._heading, box.x + 30, box.y + 42, 30, heavy=True)
        canvas.box(Box(box.x + 24, box.y + 80, 512, 48), FAINT)
        shown = f"{self._name}|" if self._name else self._offer
        canvas.text(fitted(shown, 21, 480), box.x + 40, box.y + 104, 21, PAPER if self._name else MUTED)
        rows = [Row(self._verb, self._save), Row("Cancel", gui.screens.pop)]
        self._menu.run(rows, Box(box.x + 24, box.y + 148, 512, 90), dt)
        if "back" in gui.inputs.moves and self.is_on_top:
            gui.screens.pop()
