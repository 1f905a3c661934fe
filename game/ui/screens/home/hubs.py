"""The ways to play beside the Tour, and all that is not driving."""

from functools import partial

from game.language import _, pgettext
from game.profile.roaming.discoveries import ISLAND
from game.track import daily
from game.ui.gui import Gui
from game.ui.navigation import Navigation
from game.ui.screens.events.road_card import preview
from game.ui.screens.home import art
from game.ui.widgets.rows import Row
from game.ui.widgets.tiles import TileScreen


def daily_tile(navigation: Navigation) -> Row:
    about, picture = _("A new road every day, the same for everyone."), preview(daily.theme_on(daily.today()))
    return Row(
        _("Daily road"), partial(navigation.open_menu, "daily"), "", about, icon="flag", picture=picture
    )


class PlayMenu(TileScreen):
    layout = ((1, 150), (2, 160), (2, 160))

    def __init__(self, gui: Gui, navigation: Navigation) -> None:
        super().__init__(gui)
        self._navigation, self.heading = navigation, pgettext("the title's choice", "Play")

    def rows(self) -> list[Row]:
        navigation = self._navigation
        return [
            Row(
                _("Events"),
                navigation.choose_event,
                _("Any mode, on any road, in any vehicle that you own."),
                picture=preview("pass"),
            ),
            Row(
                _("The Island"),
                navigation.roam,
                about=_("Roam free, with forty things to find. You go on from where you left off."),
                icon="flag",
                picture=preview(ISLAND),
            ),
            daily_tile(navigation),
            Row(
                _("Together"),
                partial(navigation.open_menu, "together"),
                about=_("With friends, on a split screen or over a network."),
                art=partial(art.draw_panes, self.gui.canvas, ("archipelago", "gulch")),
            ),
            Row(
                _("School"),
                partial(navigation.open_menu, "school"),
                about=_("A short lesson for each move."),
                picture=preview("bigtop"),
            ),
        ]


class MoreMenu(TileScreen):
    layout = ((2, 180), (2, 180))

    def __init__(self, gui: Gui, navigation: Navigation) -> None:
        super().__init__(gui)
        self._navigation, self.heading = navigation, _("More")

    def rows(self) -> list[Row]:
        canvas, open_menu = self.gui.canvas, self._navigation.open_menu
        return [
            Row(
                _("Medals"),
                partial(open_menu, "medals"),
                about=_("Your medals and records on every road."),
                art=partial(art.draw_medals, canvas),
            ),
            Row(
                _("Career"),
                partial(open_menu, "career"),
                about=_("How far you have come, and your score against each rival."),
                icon="trophy",
            ),
            Row(
                _("Replays"),
                partial(open_menu, "replays"),
                about=_("Watch your runs again, or race a friend's."),
                picture=preview("oldtown"),
            ),
            Row(
                _("Track editor"),
                partial(open_menu, "editor"),
                about=_("Draw a road and drive it, or import a real circuit."),
                art=partial(art.draw_a_plan, canvas),
            ),
        ]
