"""The menu over a run."""

from collections.abc import Callable

from game.config.bindings import ACTIONS
from game.config.vehicles.kinds import Kind
from game.ui.gui import Gui
from game.ui.hud.dials import prompts
from game.ui.hud.key_card import driving_keys
from game.ui.style import ACCENT, SOLID
from game.ui.widgets.canvas import RIGHT, Box
from game.ui.widgets.menu import MenuScreen, Row


class Pause(MenuScreen):
    width = 340

    def __init__(
        self,
        gui: Gui,
        rows: list[Row],
        keys_for: Kind | None = None,
        note: Callable[[], str] | None = None,
        pauses: bool = True,
    ) -> None:
        """Beside it stand the keys for a kind of vehicle, or a note that may change while it is open."""
        super().__init__(gui, pauses)
        self._rows, self._kind, self._note = rows, keys_for, note
        self.heading, self.busy = "Paused" if pauses else "Menu", note is not None

    def rows(self) -> list[Row]:
        return [Row("Resume", self.back), *self._rows]

    def key_list(self) -> list[tuple[str, str]]:
        """Every action, the driving ones in the words of the present vehicle."""
        inputs, driving = self.gui.inputs, driving_keys(self._kind, True) if self._kind else []
        # Where the map and calls exist, each has a row with its key.
        named = {"map", "call", *(action for line in driving for action in line.actions)}
        others = [(inputs.label(action), words) for action, words in ACTIONS.items() if action not in named]
        return [*((inputs.labels(*line.actions), line.words) for line in driving), *others]

    def decorate(self, side: Box, dt: float) -> None:
        canvas = self.gui.canvas
        if self._kind:
            prompts(canvas, self.key_list(), side.right, side.y, RIGHT)
        elif self._note and (words := self._note()):
            box = Box(side.x, side.y + 60, min(side.width, 480), 110)
            canvas.box(box, SOLID, 14)
            canvas.paragraph(words, box.inset(14), 20, ACCENT)

    def interact(self, dt: float) -> None:
        super().interact(dt)
        if "pause" in self.gui.inputs.pressed and self.is_on_top:
            self.back()
