"""The title screen: six choices, of which the first is what this player would do next."""

from functools import partial

from game.config.settings_stack import SettingsStack
from game.language import _, pgettext
from game.profile.records import Records
from game.profile.school_progress import is_new_player
from game.ui.gui import Gui
from game.ui.navigation import Navigation
from game.ui.screens.events.road_card import preview
from game.ui.screens.home import art
from game.ui.screens.home.hubs import MoreMenu, PlayMenu, daily_tile
from game.ui.screens.tour import map_art
from game.ui.screens.tour.briefing import describe
from game.ui.style import ACCENT, MUTED
from game.ui.widgets.canvas import Box
from game.ui.widgets.menu_screen import MARGIN, MenuScreen
from game.ui.widgets.pictures import shipped_picture
from game.ui.widgets.rows import Row
from game.ui.widgets.tiles import BAR, TileScreen
from game.ui.workshop.thumbnails import last_picture, stock_thumbnail


class Title(TileScreen):
    width, top = 420, 142
    layout = ((1, 128), (2, 136), (2, 136), (1, BAR))

    def __init__(self, gui: Gui, navigation: Navigation, stack: SettingsStack, records: Records) -> None:
        super().__init__(gui)
        self._navigation, self._stack, tour = navigation, stack, gui.load_tour()
        self._is_new, self._next = is_new_player(records) and not tour.has_begun, tour.next_event()

    def back_words(self) -> str:
        return _("Quit")

    def back(self) -> None:
        self.gui.screens.push(QuitMenu(self.gui))

    def _what_is_next(self) -> Row:
        if self._is_new:
            about = _("One short drive teaches the drift, the boost and a change of seats.")
            start = self._navigation.start_first_drive
            return Row(
                _("First drive"),
                start,
                pgettext("advice to a new player", "Start here"),
                about,
                picture=preview("playground"),
            )
        if event := self._next:
            start, picture = partial(self._navigation.open_event, event), preview(event.spec.track)
            where = _("{cup}: {event}").format(cup=event.cup.title, event=event.title)
            return Row(_("Continue"), start, where, describe(event), icon="trophy", picture=picture)
        return daily_tile(self._navigation)

    def rows(self) -> list[Row]:
        gui, navigation = self.gui, self._navigation
        car = last_picture(self._stack.settings.player.vehicle.lower()) or stock_thumbnail("coupe")
        return [
            self._what_is_next(),
            Row(
                _("The Tour"),
                partial(navigation.open_menu, "tour"),
                about=_("Climb through the cups, and win the rivals' vehicles."),
                picture=shipped_picture(map_art.PICTURE),
            ),
            Row(
                pgettext("the title's choice", "Play"),
                lambda: gui.screens.push(PlayMenu(gui, navigation)),
                about=_("Single events, the Island, the daily road, games with friends, and the school."),
                picture=preview("docks"),
            ),
            Row(
                _("Garage"),
                partial(navigation.open_menu, "garage"),
                about=_("Choose a vehicle, paint it, tune it, and hear it."),
                picture=car,
            ),
            Row(
                _("More"),
                lambda: gui.screens.push(MoreMenu(gui, navigation)),
                about=_("Your medals, career and replays, and the track editor."),
                art=partial(art.draw_icons, gui.canvas, ("trophy", "play", "flag")),
            ),
            Row(
                _("Settings"),
                partial(navigation.open_menu, "settings"),
                about=_("Language, controls, picture and sound."),
                icon="gear",
            ),
        ]

    def decorate(self, side: Box, dt: float) -> None:
        canvas = self.gui.canvas
        canvas.text("SIDESTEP", MARGIN + 4, 68, 68, ACCENT, heavy=True)
        canvas.text("SIDESTEP", MARGIN, 64, 68, heavy=True)
        canvas.text(_("Drift it. Walk it. Glide it."), MARGIN + 2, 114, 18, MUTED, room=self.width)


class QuitMenu(MenuScreen):
    width = 420

    def __init__(self, gui: Gui) -> None:
        super().__init__(gui, pauses=False)
        self.heading = _("Quit the game?")

    def rows(self) -> list[Row]:
        return [
            Row(_("Quit"), self.gui.screens.quit, icon="power"),
            Row(_("Keep playing"), self.back, icon="play"),
        ]
