"""The cups of the Tour, and one cup's events and standings."""

import random
from functools import partial

from game.files.errors import InputError
from game.profile.series import Series
from game.profile.tour.cups import Cup, TourEvent
from game.profile.tour.progress import Tour
from game.race.cast import CAST
from game.race.checks.gear_chart import ordinal
from game.race.modes import MODES
from game.ui.choice import Company
from game.ui.gui import Gui
from game.ui.navigation import Navigation
from game.ui.style import ACCENT, MUTED, PAPER, SOLID
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.fonts import fitted
from game.ui.widgets.menu import MenuScreen, Row, draw_medal, draw_tick
from game.ui.widgets.table import TableLine, draw_line

_PANEL = 400


def describe(event: TourEvent) -> str:
    spec = event.spec
    terms = [spec.track, spec.vehicle, *(["reverse"] if spec.reverse else []), spec.time, spec.weather]
    kind = f"A duel with {event.rivals[0].name}" if spec.duel else MODES[spec.mode].name
    kind += ", in tandem" if MODES[spec.mode].racers else ""
    return f"{kind}: {', '.join(filter(None, terms))}. Goal: {event.goal().words.lower()}."


def event_row(label: str, navigation: Navigation, event: TourEvent) -> Row:
    return Row(label, partial(navigation.start_tour_event, event), about=describe(event))


def reward_lines(tour: Tour, cup: Cup) -> list[TableLine]:
    rewards = tour.rewards(cup)
    return [TableLine(each.how, each.prize.name, ticked=each.earned) for each in rewards]


def draw_standings(canvas: Canvas, side: Box, tour: Tour, cup: Cup) -> Box:
    """With what the cup can earn."""
    lines = [
        TableLine(name or "You", str(points), at + 1, colour=PAPER if name else ACCENT, middle=_manner(name))
        for at, (name, points) in enumerate(tour.standings(cup))
    ]
    rewards = reward_lines(tour, cup)
    box = Box(side.right - _PANEL, side.y, _PANEL, 78 + 30 * (len(lines) + len(rewards)))
    canvas.box(box, SOLID, 14)
    canvas.text(fitted(cup.name, 20, _PANEL - 48, True), box.x + 24, box.y + 28, 20, heavy=True)
    for at, line in enumerate([*lines, *rewards]):
        draw_line(canvas, box, box.y + 66 + 30 * at + 12 * (at >= len(lines)), line)
    return box


def _manner(name: str) -> str:
    return CAST[name.lower()].manner if name else ""


class TourMenu(MenuScreen):
    heading, width = "The Tour", 420

    def __init__(self, gui: Gui, navigation: Navigation) -> None:
        super().__init__(gui, pauses=False)
        self._navigation, self._tour = navigation, gui.load_tour()
        if (event := self._tour.next_event()) and event.cup.id in self._tour.found:
            self.menu.index = list(self._tour.found).index(event.cup.id)

    def _row(self, name: str, cup: Cup | InputError) -> Row:
        gui, tour = self.gui, self._tour
        if isinstance(cup, InputError):
            return Row(name, value="broken", about=str(cup))
        if needs := tour.what_opens(cup):
            return Row(cup.name, value="Closed", about=needs)
        place, driven = tour.place(cup), sum(bool(tour.best(event)) for event in cup.events)
        value = ordinal(place) if place else f"{driven} of {len(cup.events)}"
        menu = partial(CupMenu, gui, self._navigation, tour, cup)
        return self.row_to(cup.name, menu, value, cup.spec.about)

    def rows(self) -> list[Row]:
        return [*(self._row(name, cup) for name, cup in self._tour.found.items()), self.back_row()]

    def decorate(self, side: Box, dt: float) -> None:
        for cup in list(self._tour.found.values())[self.menu.index : self.menu.index + 1]:
            if isinstance(cup, Cup):
                draw_standings(self.gui.canvas, side, self._tour, cup)


class FriendsCupMenu(MenuScreen):
    """With friends every cup is open, and its points are not kept."""

    heading, width = "Cups", 420

    def __init__(self, gui: Gui, navigation: Navigation, company: Company) -> None:
        super().__init__(gui, pauses=False)
        self._navigation, self._company, self._cups = navigation, company, gui.load_tour().cups

    def _play(self, cup: Cup) -> None:
        seed = random.randrange(1 << 20)
        self._navigation.play_together(Series.of_cup(cup, seed), self._company)

    def rows(self) -> list[Row]:
        rows = [Row(cup.name, partial(self._play, cup), about=cup.spec.about) for cup in self._cups]
        return [*rows, self.back_row()]


class CupMenu(MenuScreen):
    width = 420

    def __init__(self, gui: Gui, navigation: Navigation, tour: Tour, cup: Cup) -> None:
        super().__init__(gui, pauses=False)
        self._navigation, self._tour, self._cup = navigation, tour, cup
        self.heading, self.menu.index = cup.name, tour.next_in(cup).number

    def rows(self) -> list[Row]:
        rows = [event_row(fitted(each.name, 20, 260), self._navigation, each) for each in self._cup.events]
        if self._tour.place(self._cup):
            rows.append(Row("The podium", partial(self._navigation.open_cup, self._cup, True)))
        return [*rows, self.back_row()]

    def decorate(self, side: Box, dt: float) -> None:
        canvas = self.gui.canvas
        box = draw_standings(canvas, side, self._tour, self._cup)
        for event in self._cup.events[self.menu.index : self.menu.index + 1]:
            if event.spec.duel:
                rival, card = event.rivals[0], Box(box.x, box.bottom + 10, box.width, 86)
                canvas.box(card, SOLID, 14)
                canvas.text(f"{rival.name}, {rival.manner}", card.x + 24, card.y + 24, 18, ACCENT)
                canvas.paragraph(rival.about, Box(card.x + 24, card.y + 40, card.width - 48, 46), 16, MUTED)

    def interact(self, dt: float) -> None:
        super().interact(dt)
        canvas = self.gui.canvas
        for at, place in self.menu.places.items():
            if at < len(self._cup.events) and (best := self._tour.best(self._cup.events[at])):
                y = place.centre_y
                canvas.tag(ordinal(best.place), place.right - 108, y, 15)
                if best.assist != "off":
                    canvas.tag(f"{best.assist} assist", place.right + 36, y, 15, align=0)
                draw_medal(canvas, place.right - 62, y, best.medal, 11)
                canvas.disc(place.right - 26, y, 13, SOLID)
                draw_tick(canvas, place.right - 26, y, best.goal)
