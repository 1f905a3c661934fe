"""Cups as a list: those that have no place on the map, and all of them for friends."""

import random
from collections.abc import Callable, Mapping
from functools import partial

from game.files.errors import InputError
from game.language import _, ordinal, pgettext
from game.profile.series import Series
from game.profile.tour.cups import Cup
from game.profile.tour.progress import Tour
from game.profile.tour.season import season_cup
from game.ui.choice import Company
from game.ui.gui import Gui
from game.ui.navigation import Navigation
from game.ui.screens.events.road_card import draw_cover
from game.ui.screens.tour.briefing import class_name, cup_facts, kind_of
from game.ui.style import ACCENT, MUTED, SOLID
from game.ui.widgets.canvas import RIGHT, Box
from game.ui.widgets.menu_screen import MenuScreen
from game.ui.widgets.rows import Row

_CARD, _LISTED = 400, 10


def progress_in(tour: Tour, cup: Cup) -> str:
    if not tour.is_open(cup):
        return _("Closed")
    if place := tour.best_place(cup):
        return pgettext("a cup or an event", "Won") if place == 1 else ordinal(place)
    driven = sum(bool(tour.best(event)) for event in cup.events)
    return _("{driven} of {events} driven").format(driven=driven, events=len(cup.events))


class _CupList(MenuScreen):
    width = 440

    def __init__(self, gui: Gui, cups: Mapping[str, Cup | InputError]) -> None:
        super().__init__(gui, pauses=False)
        self._cups = cups

    def row_for(self, cup: Cup) -> Row:
        raise NotImplementedError

    def rows(self) -> list[Row]:
        rows = (
            self.row_for(cup) if isinstance(cup, Cup) else Row(name, value=_("Broken"), about=str(cup))
            for name, cup in self._cups.items()
        )
        return [*rows, self.back_row()]

    def decorate(self, side: Box, dt: float) -> None:
        cup, canvas = next(iter([*self._cups.values()][self.menu.index :]), None), self.gui.canvas
        if not isinstance(cup, Cup):
            return
        events, width = cup.events[:_LISTED], min(_CARD, side.width)
        top = Box(side.right - width, side.y, width, width * 9 / 16)
        canvas.box(top._replace(height=top.height + 60 + 28 * len(events)), SOLID, 12)
        draw_cover(canvas, top, cup.events[-1].spec.track)
        canvas.text(cup_facts(cup), top.x + 18, top.bottom + 26, 16, ACCENT, room=width - 36)
        for at, event in enumerate(events):
            y = top.bottom + 58 + 28 * at
            canvas.text(event.title, top.x + 18, y, 17, room=width / 2 - 20)
            canvas.text(kind_of(event), top.right - 18, y, 15, MUTED, RIGHT, room=width / 2 - 24)


class CupList(_CupList):
    def __init__(
        self,
        gui: Gui,
        heading: str,
        tour: Tour,
        cups: Mapping[str, Cup | InputError],
        enter: Callable[[Cup], object],
    ) -> None:
        super().__init__(gui, cups)
        self.heading, self._tour, self._enter = heading, tour, enter
        waiting = (
            at for at, cup in enumerate(cups.values()) if isinstance(cup, Cup) and not tour.is_passed(cup)
        )
        self.menu.index = next(waiting, 0)

    def row_for(self, cup: Cup) -> Row:
        about = self._tour.what_opens(cup) or cup.about
        return Row(cup.title, partial(self._enter, cup), progress_in(self._tour, cup), about)


class FriendsCupMenu(_CupList):
    """With friends every cup is open, and its points are not kept."""

    def __init__(self, gui: Gui, navigation: Navigation, company: Company) -> None:
        tour = gui.load_tour()
        super().__init__(gui, {cup.id: cup for cup in (*tour.cups, *(tour.season() or [season_cup(1)]))})
        self.heading, self._navigation, self._company = _("Cups"), navigation, company

    def _play(self, cup: Cup) -> None:
        self._navigation.play_together(Series.of_cup(cup, random.randrange(1 << 20)), self._company)

    def row_for(self, cup: Cup) -> Row:
        return Row(cup.title, partial(self._play, cup), class_name(cup.class_id), cup.about)
