"""Counts up what a run has gained, one line after another."""

from collections.abc import Sequence
from typing import NamedTuple

from game.config.prizes import Prize
from game.ui.gui import Gui
from game.ui.screens.tour.prize_pictures import draw_prize
from game.ui.style import PAPER, YELLOW, faded
from game.ui.widgets import shapes
from game.ui.widgets.canvas import Box
from game.ui.widgets.celebration import arrival
from game.ui.widgets.table import TableLine, draw_line
from game.view.smoothing import smooth

_FIRST, _BETWEEN, _COUNTING, _TICK = 0.8, 0.45, 0.4, 0.06  # s
_LINE = 28.0


class Gain(NamedTuple):
    line: TableLine
    sound: str = "checkpoint"
    """Empty for what was missed."""
    points: int = 0
    """Counted up in place of the line's value."""
    is_news: bool = False
    prize: Prize | None = None


class Tally:
    def __init__(self, gui: Gui, moves: bool) -> None:
        """Unless it `moves`, all is there at once."""
        self._gui, self._is_hurried = gui, not moves
        self._age, self._heard, self._since_a_tick = 0.0, 0, 0.0

    def hurry(self) -> None:
        self._is_hurried = True

    def share(self, start: float, seconds: float) -> float:
        """How far something has come that begins at `start`."""
        return 1.0 if self._is_hurried else smooth((self._age - start) / seconds)

    @property
    def opening(self) -> float:
        """The share of the time before the first line, in which the result itself may count up."""
        return self.share(0, _FIRST - 0.1)

    def is_done(self, gains: Sequence[Gain]) -> bool:
        return self.share(_FIRST + _BETWEEN * len(gains), _COUNTING) == 1

    def tick(self) -> None:
        """The sound of counting. Call it in each frame in which a number runs."""
        if self._since_a_tick >= _TICK:
            self._since_a_tick = 0.0
            self._gui.sounds.cue("score_tick")

    def draw(self, gains: Sequence[Gain], box: Box, dt: float) -> None:
        """Where there is no room for all, the first ones make way."""
        self._age, self._since_a_tick, canvas = self._age + dt, self._since_a_tick + dt, self._gui.canvas
        shown = [
            (each, start) for at, each in enumerate(gains) if self.share(start := _FIRST + _BETWEEN * at, 1)
        ]
        if len(shown) > self._heard and shown[-1][0].sound and not self._is_hurried:
            self._gui.sounds.cue(shown[-1][0].sound)
        self._heard = len(shown)
        for row, (gain, start) in enumerate(shown[-int(box.height // _LINE) :]):
            come, counted, y = (
                self.share(start, 0.2),
                self.share(start, _COUNTING),
                box.y + _LINE * (row + 0.5),
            )
            line = gain.line._replace(colour=faded(gain.line.colour, come))
            if gain.points:
                line = line._replace(value=f"+{round(gain.points * counted)}")
                if counted < 1:
                    self.tick()
            place = box.moved(round(-24 * (1 - come)), 0)
            glow = faded(YELLOW, 0.16) if gain.is_news else faded(PAPER, 0.07)
            canvas.box(Box(place.x + 10, y - 13, box.width - 20, 26), faded(glow, come), 7)
            if gain.is_news:
                size = 1.0 if self._is_hurried else arrival(self._age - start)
                if gain.prize:
                    draw_prize(canvas, Box(place.x + 13, y - 12, 42, 24), gain.prize)
                else:
                    canvas.add(shapes.star(place.x + 35, y, 10 * size, YELLOW))
                place = place._replace(x=place.x + 36, width=place.width - 36)
            draw_line(canvas, place, y, line)
