"""Asks for a name. One is offered, and a pad or a mouse alone can write another."""

from collections.abc import Callable

from game.config.tunes import MAX_NAME
from game.language import _
from game.ui.gui import Gui, Screen
from game.ui.style import FAINT, INK, MUTED, faded
from game.ui.widgets.canvas import Box
from game.ui.widgets.focus import Focus, cells
from game.ui.widgets.prompts import LINE, draw_prompts
from game.ui.widgets.text_entry import DONE, TextEntry


class Naming(Screen):
    typing = True

    def __init__(
        self,
        gui: Gui,
        heading: str,
        offer: str,
        accept: Callable[[str], object],
        longest: int = MAX_NAME,
        verb: str = "",
        refusal: str = "",
        about: str = "",
    ) -> None:
        super().__init__(gui)
        self._heading, self._offer, self._accept, self._verb = heading, offer, accept, verb or _("Save")
        self.focus, self._refusal, self._about = Focus(gui), refusal or _("Cancel"), about
        self._entry = TextEntry(self.focus, longest, offer=offer)
        self._entry.take_the_focus(to_write=not offer)

    def _save(self) -> None:
        if (
            self.gui.toasts.attempt(lambda: self._accept(self._entry.text.strip() or self._offer))
            and self in self.gui.screens
        ):
            self.gui.screens.pop()

    def interact(self, dt: float) -> None:
        gui, canvas, focus = self.gui, self.gui.canvas, self.focus
        # With a pad in hand, its stick moves over the keys.
        self.typing = not gui.inputs.on_pad
        more = 48 * bool(self._about)
        box = Box(canvas.width / 2 - 280, (canvas.height - more) / 2 - 205, 560, 410 + more)
        canvas.box(canvas.box_of(canvas.pane).inset(-2), faded(INK, 0.55), 0)
        canvas.box(box, INK, 16)
        canvas.box(box, FAINT, 16, 2)
        canvas.text(self._heading, box.x + 30, box.y + 42, 30, heavy=True, room=500)
        canvas.paragraph(self._about, Box(box.x + 30, box.y + 66, 500, more), 16, MUTED)
        focus.begin()
        bottom = self._entry.run(Box(box.x + 24, box.y + 76 + more, 512, 0))
        draw_prompts(canvas, self._entry.prompts, Box(box.x, box.bottom + 8, box.width, LINE))
        save, cancel = cells(Box(box.x + 24, bottom + 14, 512, 42), 2)
        saved, cancelled = focus.button(DONE, save, self._verb), focus.button("cancel", cancel, self._refusal)
        if saved or self._entry.is_finished:
            self._save()
        elif cancelled or "back" in gui.inputs.moves:
            gui.sounds.cue("menu_back")
            gui.screens.pop()
