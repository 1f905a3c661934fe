"""The Tour as a map: its cups, what opens what, what has been won, and what comes next."""

import math
from collections.abc import Mapping

from game.config.settings_stack import SettingsStack
from game.files.errors import InputError
from game.language import _, ngettext
from game.profile.records import Records
from game.profile.tour.belongings import Belongings
from game.profile.tour.cups import Cup
from game.ui.gui import Gui
from game.ui.navigation import Navigation
from game.ui.screens.events.road_card import draw_cover
from game.ui.screens.tour import map_art
from game.ui.screens.tour.briefing import cup_facts
from game.ui.screens.tour.cup import CupScreen
from game.ui.screens.tour.lists import CupList, progress_in
from game.ui.screens.tour.pins import RADIUS, MapFocus, Pin, draw_next_mark, draw_pin, path_between, pin_of
from game.ui.screens.tour.prize_pictures import draw_prize, draw_reward
from game.ui.style import ACCENT, MUTED, PAPER, SOLID, YELLOW
from game.ui.widgets.canvas import CENTRE, Box
from game.ui.widgets.fonts import text_width
from game.ui.widgets.footer import run_footer
from game.ui.widgets.icons import draw_icon
from game.ui.widgets.page import PageScreen

SEASON, OWN = "+season", "+own"
"""The keys of the pins that stand for several cups. No cup's id has that sign."""
_WIDEST, _CARD, _ROOM_FOR_ALL_NAMES = 1190, 128, 1000


class TourMap(PageScreen):
    def __init__(self, gui: Gui, navigation: Navigation, stack: SettingsStack, records: Records) -> None:
        super().__init__(gui)
        self._navigation, self._stack, self._records = navigation, stack, records
        self.heading, self.focus, self._time = _("The Tour"), MapFocus(gui), 0.0
        self.tour = tour = gui.load_tour()
        self._coming = Belongings(tour).next_vehicle()
        self.pins = {cup.id: pin_of(tour, cup, cup.spec.at) for cup in tour.cups if cup.spec.at}
        self._lists: dict[str, Mapping[str, Cup | InputError]] = {
            SEASON: {cup.id: cup for cup in tour.season()},
            OWN: {name: cup for name, cup in tour.found.items() if name not in self.pins},
        }
        last = next((cup.id for cup in reversed(tour.cups) if cup.is_shipped), None)
        is_open = bool(self._lists[SEASON])
        self.pins[SEASON] = Pin(_("The Season"), _("Endless"), (0.965, 0.87), "endless", PAPER, is_open, last)
        self.pins[OWN] = Pin(_("Your cups"), "", (0.075, 0.04), "folder", PAPER)
        event = tour.next_event()
        self._next = event and self._key_of(event.cup)
        self.focus.go_to(self._next or last)
        self._shown = self._next or last or OWN

    def _key_of(self, cup: Cup) -> str:
        return cup.id if cup.id in self.pins else SEASON if cup.id in self._lists[SEASON] else OWN

    def enter(self, cup: Cup, event: int | None = None) -> None:
        """A closed one can be looked at too."""
        self.focus.go_to(self._key_of(cup))
        self.gui.screens.push(CupScreen(self.gui, self._navigation, self._stack, self._records, cup, event))

    def _press(self, key: str) -> None:
        if self._lists.get(key):
            self.gui.screens.push(
                CupList(self.gui, self.pins[key].title, self.tour, self._lists[key], self.enter)
            )
        elif isinstance(cup := self.tour.found.get(key), Cup):
            self.enter(cup)

    @property
    def _land(self) -> Box:
        canvas = self.gui.canvas
        width = min(canvas.width - 70, _WIDEST)
        height = width / map_art.ASPECT
        return Box((canvas.width - width) / 2, (canvas.height - 56 - height) / 2, width, height)

    def draw_ground(self) -> None:
        map_art.draw_land(self.gui.canvas, self.gui.hud, self._land)

    def fill(self, box: Box, dt: float) -> None:
        canvas, land, self._time = self.gui.canvas, self._land, self._time + dt
        places = {key: map_art.place_on(land, pin.at) for key, pin in self.pins.items()}
        for key, pin in self.pins.items():
            if pin.after in places:
                canvas.add_under(path_between(places[pin.after], places[key], pin.is_open))
        pressed = None
        for key, (x, y) in places.items():
            spot = self.focus.spot(key, Box(x - 2 * RADIUS, y - RADIUS - 8, 4 * RADIUS, 2 * RADIUS + 44))
            self._shown, pressed = key if spot.has_focus else self._shown, key if spot.pressed else pressed
        for key, pin in self.pins.items():
            is_labelled = land.width > _ROOM_FOR_ALL_NAMES or pin.is_open or key == self._shown
            draw_pin(canvas, *places[key], pin, key == self.focus.key, is_labelled)
        if self._next:
            sways = self._stack.settings.camera.motion
            draw_next_mark(canvas, *places[self._next], round(2 + 2 * math.sin(4 * self._time), 1) * sways)
        self._run_the_top(box)
        self._draw_the_card(Box(box.x, canvas.height - _CARD - 14, box.width, _CARD))
        if pressed:
            self._press(pressed)

    def run_foot(self, box: Box) -> bool:
        """The card has the foot of the screen."""
        corner = Box(box.right - 130, 39, 130, 38)
        self.gui.canvas.box(corner, SOLID, 9)
        return run_footer(self.gui, corner.inset(4), align=CENTRE)

    def _run_the_top(self, box: Box) -> None:
        canvas, career = self.gui.canvas, Box(box.right - 280, 39, 140, 38)
        if self.focus.button("career", career, _("Career"), "list"):
            self._navigation.open_menu("career")
        left = box.x + text_width(self.heading, 40, True) + 28
        if coming := self._coming:
            width = min(max(text_width(coming.sentence, 14), 220) + 112, career.x - left - 16)
            chip = Box(career.x - width - 10, career.bottom - 54, width, 54)
            canvas.box(chip, SOLID, 10)
            draw_prize(canvas, Box(chip.x + 5, chip.y + 5, 78, 44), coming.prize)
            title = _("Next to win: {vehicle}").format(vehicle=coming.prize.name)
            canvas.text(title, chip.x + 95, chip.y + 17, 16, YELLOW, room=width - 104)
            canvas.text(coming.sentence, chip.x + 95, chip.y + 38, 14, MUTED, room=width - 104)

    def _words_for_a_list(self) -> tuple[str, str]:
        count = len(self._lists[self._shown])
        facts = ngettext("{count} cup", "{count} cups", count).format(count=count) if count else ""
        if self._shown == OWN:
            return facts, _(
                "Cups of your own making. Each is a small file in your player's folder, under cups."
            )
        if count:
            return facts, _("One new cup after another, against the best that the rivals can do.")
        return _("Closed"), _(
            "New cups without end. It opens with a podium in the last cup, or in all but one."
        )

    def _draw_the_card(self, box: Box) -> None:
        canvas, tour, pin = self.gui.canvas, self.tour, self.pins[self._shown]
        cup, picture = tour.found.get(self._shown), box.inset(8)._replace(width=(box.height - 16) * 16 / 9)
        canvas.box(box, SOLID, 14)
        prizes = Box(box.right - 0.25 * box.width, box.y + 12, 0.25 * box.width - 16, 48)
        words = Box(picture.right + 18, box.y, prizes.x - picture.right - 40, box.height)
        if isinstance(cup, Cup):
            draw_cover(canvas, picture, cup.events[-1].spec.track)
            facts, about = f"{cup_facts(cup)}  ·  {progress_in(tour, cup)}", cup.about
            self._draw_the_prizes(prizes, cup)
        else:
            draw_icon(canvas, pin.icon, picture.centre_x, picture.centre_y, 60, PAPER)
            facts, about = self._words_for_a_list()
        canvas.text(pin.title, words.x, box.y + 26, 24, heavy=True, room=words.width)
        canvas.text(facts, words.x, box.y + 52, 15, ACCENT, room=words.width)
        if needs := isinstance(cup, Cup) and tour.what_opens(cup):
            draw_icon(canvas, "lock", words.x + 8, box.y + 78, 15, YELLOW)
            canvas.paragraph(needs, Box(words.x + 24, box.y + 68, words.width - 24, 44), 16, YELLOW)
        else:
            canvas.paragraph(about, Box(words.x, box.y + 64, words.width, 62), 15)

    def _draw_the_prizes(self, box: Box, cup: Cup) -> None:
        """The best that is still to win, over a count of all."""
        canvas, rewards = self.gui.canvas, self.tour.all_rewards(cup)
        if not rewards:
            return
        draw_reward(canvas, box, min(rewards, key=lambda each: (each.earned, each.prize.kind != "vehicle")))
        won = sum(each.earned for each in rewards)
        count = ngettext("{won} of {count} prize won", "{won} of {count} prizes won", len(rewards))
        canvas.text(
            count.format(won=won, count=len(rewards)), box.x, box.bottom + 24, 15, MUTED, room=box.width
        )
        canvas.bar(Box(box.x, box.bottom + 42, box.width, 6), won / len(rewards), YELLOW)
