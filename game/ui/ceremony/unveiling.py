"""A vehicle that has been won comes out from under its cover."""

from game.audio.mixer import AudioFrame
from game.config.blueprint import Blueprint
from game.language import _
from game.ui.ceremony.captions import draw_bars, draw_veil
from game.ui.ceremony.skipping import asks_to_skip, draw_skip_prompt
from game.ui.gui import Gui, Screen
from game.ui.style import PAPER, YELLOW, faded
from game.ui.widgets.canvas import CENTRE
from game.ui.widgets.celebration import arrival
from game.ui.widgets.fonts import fitted
from game.ui.widgets.menu_screen import MARGIN
from game.ui.workshop.screen import WorkshopScreen
from game.view.render.panes import Pane
from game.view.smoothing import smooth
from game.view.workshop.reveal import BARE_AT, LIFTS_AT, Reveal
from game.view.workshop.workshop import Workshop

_FRAME = Pane(0.16, 0.19, 0.68, 0.54)


class Unveiling(WorkshopScreen):
    """Over any screen. One press closes it, at any time."""

    def __init__(
        self,
        gui: Gui,
        workshop: Workshop,
        vehicle: Blueprint,
        words: str,
        motion: bool,
        breaks_in: bool = False,
    ) -> None:
        """`words` say how it was come by. If it `breaks_in` on a drive, driving keys count only later."""
        super().__init__(gui, workshop)
        self.vehicle, self._words, self._motion, self._breaks_in = vehicle, words, motion, breaks_in
        self._reveal, self._age = Reveal(workshop, motion), 0.0

    def interact(self, dt: float) -> None:
        gui, canvas, since = self.gui, self.gui.canvas, self._age - BARE_AT
        draw_veil(canvas, max(1 - self._age / 0.4, 0.4 * (1 - smooth(since / 0.4 + 1))))
        draw_bars(canvas, 1)
        canvas.text(self._words, canvas.width / 2, 33, 22, PAPER, CENTRE, room=canvas.width - 100)
        if size := round(84 * (arrival(since) if self._motion else since > 0)):
            name = fitted(self.vehicle.title, 84, canvas.width - 200, True)
            canvas.text(name, canvas.width / 2, canvas.height - 118, size, YELLOW, CENTRE, True, 0.8)
        yours = _("It is yours, and stands in the garage.")
        canvas.text(yours, MARGIN, canvas.height - 32, 19, faded(PAPER, since / 0.5))
        draw_skip_prompt(gui, is_over=since > 0)
        if asks_to_skip(gui, still_driving=self._breaks_in and self._age < LIFTS_AT):
            gui.screens.pop()

    def advance(self, top: Screen, dt: float) -> AudioFrame | None:
        # Building the room is not the show's time.
        before, self._age = self._age, self._age + min(dt, 0.1)
        if before < LIFTS_AT <= self._age:
            self.gui.sounds.cue("cover")
        if before < BARE_AT <= self._age:
            self.gui.sounds.sting("record")
        self.workshop.show(self.vehicle)
        self.workshop.camera.frame = _FRAME
        self._reveal.before_drawing(self._age)
        heard = super().advance(top, dt)
        self._reveal.after_drawing(self._age)
        return heard if self._age > BARE_AT else heard and heard._replace(volume=0.0)

    def close(self) -> None:
        self._reveal.close()
