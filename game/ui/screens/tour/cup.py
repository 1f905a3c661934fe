"""A cup's page: its events as pictures, and the chosen one's briefing. One press starts it."""

from game.config.settings_stack import SettingsStack
from game.files.errors import InputError
from game.language import _, ordinal, pgettext
from game.profile.records import Records
from game.profile.tour.belongings import Belongings
from game.profile.tour.cups import Cup, TourEvent
from game.ui.gui import Gui
from game.ui.navigation import Navigation
from game.ui.rivals.speech_card import SpeechCard
from game.ui.screens.boards.rows import shown_name
from game.ui.screens.events.road_card import draw_cover
from game.ui.screens.tour.briefing import cup_facts, goal_tip, kind_of
from game.ui.screens.tour.entry import EventEntry
from game.ui.screens.tour.panels import draw_standings, draw_the_briefing, draw_the_road, draw_the_table
from game.ui.style import ACCENT, GOOD, INK, MUTED, PAPER, YELLOW
from game.ui.widgets.awards import draw_medal
from game.ui.widgets.canvas import Box
from game.ui.widgets.focus import ACROSS, TILE, cells
from game.ui.widgets.fonts import text_width
from game.ui.widgets.icons import draw_icon
from game.ui.widgets.menu import scrolled_to
from game.ui.widgets.page import PageScreen
from game.ui.workshop.choosing import VehiclePicker

_STRIP, _NARROWEST, _BUTTON, _SPEECH = 108, 160, 44, 96


class CupScreen(PageScreen):
    def __init__(
        self,
        gui: Gui,
        navigation: Navigation,
        stack: SettingsStack,
        records: Records,
        cup: Cup,
        event: int | None = None,
    ) -> None:
        super().__init__(gui)
        self._navigation, self._stack, self._records = navigation, stack, records
        self.heading, self.cup, self._tour = cup.title, cup, gui.load_tour()
        self._belongings, self._entries = Belongings(self._tour), dict[int, EventEntry | InputError]()
        self._first, self._shows_standings, self._closed = 0, False, self._tour.what_opens(cup)
        self.show(self._tour.next_in(cup).number if event is None else event)
        self.focus.go_to("start")

    @property
    def event(self) -> TourEvent:
        return self.cup.events[self._number]

    def show(self, number: int) -> None:
        self._number = number % len(self.cup.events)
        if self._number not in self._entries:
            try:
                self._entries[self._number] = EventEntry(
                    self._tour, self._belongings, self._records, self.event
                )
            except InputError as error:
                self._entries[self._number] = error
        self.entry = entry = self._entries[self._number]
        self._speech = SpeechCard(self.gui, entry.speech if isinstance(entry, EventEntry) else None)

    def fill(self, box: Box, dt: float) -> None:
        canvas, left = self.gui.canvas, box.x + text_width(self.heading, 40, True) + 20
        canvas.text(cup_facts(self.cup), left, 66, 16, MUTED, room=max(box.right - 150 - left, 0))
        starts = self._run_the_strip(Box(box.x, box.y - 8, box.width, _STRIP))
        body = Box(box.x, box.y + _STRIP + 8, box.width, box.height - _STRIP - _BUTTON)
        road, table = body._replace(width=0.27 * body.width), body._replace(width=max(0.26 * body.width, 250))
        table = table._replace(x=body.right - table.width)
        middle = Box(road.right + 20, body.y, table.x - road.right - 40, body.height)
        entry = self.entry
        if isinstance(entry, EventEntry):
            draw_the_road(canvas, road, entry)
            draw_the_briefing(
                canvas,
                middle._replace(height=middle.height - _SPEECH - 10),
                self._tour,
                entry,
                self.gui.units,
            )
            self._speech.draw(Box(middle.x, middle.bottom - _SPEECH, middle.width, _SPEECH), dt)
        else:
            canvas.paragraph(str(entry), body._replace(width=middle.right - body.x), 17, YELLOW)
        if isinstance(entry, EventEntry) and entry.table and not self._shows_standings:
            draw_the_table(canvas, table, entry.table, entry.own_best)
        else:
            draw_standings(canvas, table, self._tour, self.cup, shown_name(self._stack.settings.network.name))
        self._run_the_buttons(Box(box.x, body.bottom + 10, box.width, _BUTTON), table, starts)

    def _run_the_strip(self, box: Box) -> bool:
        """Returns whether the chosen event was pressed. The pointer only chooses one by a click."""
        gui, events, chosen = self.gui, self.cup.events, self._number
        spot, shown = (
            self.focus.spot("events", box, "", ACROSS),
            min(len(events), int(box.width // _NARROWEST)),
        )
        if (
            by := spot.step[0]
            + gui.scroll
            + ("shift_up" in gui.inputs.pressed)
            - ("shift_down" in gui.inputs.pressed)
        ):
            self.show(chosen + by)
        # Its neighbours stay in view, for the mouse.
        first = scrolled_to(self._number + 1, scrolled_to(self._number - 1, self._first, shown), shown)
        self._first = max(min(first, len(events) - shown), 0)
        self.tiles = dict(enumerate(cells(box, max(shown, 5), shown, 8), self._first))
        for number, tile in self.tiles.items():
            self._draw_a_tile(tile, events[number], spot.has_focus)
        if not (spot.pressed and spot.dragged):
            return spot.pressed
        clicked = next((number for number, tile in self.tiles.items() if tile.holds(gui.pointer)), None)
        if clicked is not None and clicked != chosen:
            self.show(clicked)
        return clicked == chosen

    def _draw_a_tile(self, tile: Box, event: TourEvent, has_focus: bool) -> None:
        canvas, is_chosen, best = self.gui.canvas, event.number == self._number, self._tour.best(event)
        canvas.box(tile, (ACCENT if has_focus else PAPER) if is_chosen else TILE, 10)
        picture = Box(
            tile.x + 3, tile.y + 3, min(tile.width - 6, (tile.height - 46) * 16 / 9), tile.height - 46
        )
        is_lit = is_chosen or tile.holds(self.gui.pointer)
        draw_cover(canvas, picture, event.spec.track, 1.0 if is_lit else 0.7)
        colour, room = INK if is_chosen else PAPER, tile.width - 16
        canvas.text(event.title, tile.x + 8, tile.bottom - 30, 15, colour, room=room)
        reward, y, has_room = self._tour.reward(event), tile.bottom - 13, tile.right - picture.right > 26
        x = (tile.right + picture.right) / 2 if has_room else tile.right - 16
        if best:
            words = pgettext("a cup or an event", "Won") if best.place == 1 else ordinal(best.place)
            draw_medal(canvas, x, tile.y + 19 if has_room else y, best.medal, 9 if has_room else 7)
            if best.goal:
                place = (x, tile.y + 47) if has_room else (x - 22, y)
                draw_icon(canvas, "star", *place, 17, INK if is_chosen else GOOD)
        else:
            words = kind_of(event)
            if event.spec.duel and text_width(words, 10) > room:
                words = event.rivals[0].name
            if reward and reward.prize.kind == "vehicle" and has_room:
                draw_icon(canvas, "car", x, picture.centre_y, 22, INK if is_chosen else YELLOW)
        room -= 42 * bool(best and not has_room)
        canvas.text(words, tile.x + 8, y, 12, INK if is_chosen else MUTED, room=room)

    def _pick_a_vehicle(self, entry: EventEntry) -> None:
        def take(name: str) -> None:
            self._belongings.choose(self.event, name)
            self._entries.clear()
            self.show(self._number)
            self.focus.go_to("start")

        workshop, now = self._navigation.workshop, entry.choices.chosen
        self.gui.screens.push(
            VehiclePicker(self.gui, workshop, self._stack, entry.vehicles(), now, take, entry.locks())
        )

    def _run_the_buttons(self, box: Box, table: Box, starts: bool) -> None:
        canvas, focus, navigation, event = self.gui.canvas, self.focus, self._navigation, self.event
        entry = self.entry if isinstance(self.entry, EventEntry) else None
        start, vehicle, board = cells(box._replace(width=table.x - box.x - 20), 3, gap=8)
        may_start, has_podium = bool(entry and not self._closed), bool(self._tour.place(self.cup))
        label, icon = (_("Closed"), "lock") if self._closed else (_("Start"), "flag")
        starts |= focus.button("start", start, label, icon, enabled=may_start)
        if self._closed:
            canvas.text(self._closed, box.x, box.bottom + 22, 16, YELLOW, room=box.width)
        elif entry and focus.key == "vehicle":
            lent = entry.choices.chosen == entry.choices.lent
            words = (
                _("It is lent to you for this event.") if lent else _("Bring any that you own of this class.")
            )
            canvas.text(words, vehicle.x, box.bottom + 22, 16, MUTED, room=box.right - vehicle.x)
        else:
            canvas.text(goal_tip(event), box.x, box.bottom + 23, 16, MUTED, room=table.x - box.x - 20)
        if entry:
            if focus.button("vehicle", vehicle, entry.setup.vehicle.title, "car"):
                self._pick_a_vehicle(entry)
            if focus.button("board", board, _("Board"), "list", enabled=may_start):
                navigation.open_board(entry.setup, event)
        has_table = bool(entry and entry.table)
        places = cells(box._replace(x=table.x, width=table.width), max(has_table + has_podium, 1), gap=8)
        if has_table and focus.button(
            "table", places[0], _("To beat") if self._shows_standings else _("Standings")
        ):
            self._shows_standings = not self._shows_standings
        if has_podium and focus.button("podium", places[-1], _("Podium"), "trophy"):
            self.gui.toasts.attempt(lambda: navigation.open_podium(self.cup))
        if starts and may_start:
            navigation.start_tour_event(event)
