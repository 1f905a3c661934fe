"""The words and the menu over the podium."""

from functools import partial
from typing import Protocol

from game.language import _, ngettext, ordinal
from game.profile.tour.cups import Cup
from game.profile.tour.progress import PODIUM, Tour
from game.ui.ceremony.captions import draw_bars, draw_veil
from game.ui.ceremony.skipping import asks_to_skip, draw_skip_prompt
from game.ui.gui import Gui, Screen
from game.ui.navigation import Navigation
from game.ui.style import ACCENT, INK, MUTED, PAPER, SOLID, YELLOW, faded
from game.ui.widgets import shapes
from game.ui.widgets.canvas import Box
from game.ui.widgets.fonts import text_width
from game.ui.widgets.menu import Menu
from game.ui.widgets.menu_screen import MARGIN
from game.ui.widgets.rows import Row
from game.ui.widgets.table import TableLine, draw_line

_ROW, _WIDTH, _EDGE = 36.0, 380.0, 20.0


class PodiumView(Protocol):
    @property
    def intro_left(self) -> float: ...

    def skip(self) -> None: ...

    def foot_of(self, place: int) -> tuple[float, float] | None: ...


class Podium(Screen):
    pauses = False

    def __init__(self, gui: Gui, navigation: Navigation, tour: Tour, cup: Cup, view: PodiumView) -> None:
        super().__init__(gui)
        self._navigation, self._cup, self._view, self.menu = navigation, cup, view, Menu(gui, _ROW, 18)
        self._standings, self._rewards = tour.standings(cup), tour.rewards(cup)
        place = tour.place(cup) or PODIUM + 1
        self._has_won, self._is_passed = place == 1, tour.is_passed(cup)
        self._coming = tour.next_event() if self._is_passed else tour.next_in(cup)
        self.heading = _("Cup won") if place == 1 else _("{place} place").format(place=ordinal(place))
        gui.sounds.sting("podium" if place == 1 else "medal" if place <= PODIUM else "loss")
        gui.sounds.cue("cheer" if place <= PODIUM else "applause")

    def rows(self) -> list[Row]:
        navigation, coming = self._navigation, self._coming
        rows = [Row(_("Back to the cup"), self._back), Row(_("Main menu"), navigation.home)]
        if coming is None:
            return rows
        if self._is_passed:
            onward = _("Next: {cup}").format(cup=coming.cup.title)
            return [Row(onward, partial(navigation.open_cup, coming.cup)), *rows]
        return [Row(_("Try again"), partial(navigation.start_tour_event, coming), coming.title), *rows]

    def _back(self) -> None:
        self._navigation.open_cup(self._cup)

    def interact(self, dt: float) -> None:
        gui, canvas, left = self.gui, self.gui.canvas, self._view.intro_left
        draw_veil(canvas, 1 - gui.screens.age / 0.5)
        draw_bars(canvas, left / 0.8)
        top = 36 + 64 * min(max(left / 0.8, 0), 1)
        dark = Box(-canvas.bleed, top - 22, canvas.bleed + 480, 102)
        canvas.add(shapes.shade(*dark, faded(INK, 0.8), faded(INK, 0)))
        canvas.text(self._cup.title, MARGIN, top, 22, PAPER, halo=0.7, room=400)
        canvas.text(
            self.heading, MARGIN - 2, top + 44, 54, YELLOW if self._has_won else PAPER, heavy=True, halo=0.7
        )
        if left > 0:
            draw_skip_prompt(gui)
            if asks_to_skip(gui):
                self._view.skip()
            return
        self._draw_the_names()
        self._draw_the_rewards()
        rows = self.rows()
        height = 16 + self.menu.height_for(rows)
        box = Box(_EDGE, canvas.height - _EDGE - height, _WIDTH, height)
        canvas.box(box, SOLID, 14)
        self.menu.run(rows, box.inset(8), dt)
        if "back" in gui.inputs.moves and self.is_on_top:
            gui.sounds.cue("menu_back")
            self._back()

    def _draw_the_names(self) -> None:
        canvas = self.gui.canvas
        whole = canvas.box_of(canvas.pane)
        for place, (name, points) in enumerate(self._standings[:PODIUM]):
            if seen := self._view.foot_of(place):
                words = ngettext("{name}: {points} point", "{name}: {points} points", points)
                x, y = round(whole.x + seen[0] * whole.width), round(seen[1] * whole.height) + 18
                canvas.tag(
                    words.format(name=name or _("You"), points=points), x, y, 17, PAPER if name else ACCENT
                )

    def _draw_the_rewards(self) -> None:
        canvas, height = self.gui.canvas, 16 + 30 * len(self._rewards)
        widths = (text_width(each.how + each.prize.name, 18) + 110 for each in self._rewards)
        width = min(max([440, *widths]), canvas.width - _WIDTH - 3 * _EDGE)
        box = Box(canvas.width - _EDGE - width, canvas.height - _EDGE - height, width, height)
        if self._rewards:
            canvas.box(box, SOLID, 14)
        for at, each in enumerate(self._rewards):
            line = TableLine(
                each.how, each.prize.name, ticked=each.earned, colour=PAPER if each.earned else MUTED
            )
            draw_line(canvas, box, box.y + 23 + 30 * at, line)
