"""An event of the Tour."""

from dataclasses import replace
from functools import partial

from game.app.play.session import Entry
from game.app.scenarios.scenario import Scenario
from game.profile.tour.contest import TourContest
from game.profile.tour.cups import TourEvent
from game.profile.tour.progress import Tour
from game.track.model import Track
from game.ui.gui import Gui, Screen
from game.ui.navigation import Navigation
from game.ui.screens.results import FinishedRun
from game.ui.screens.tour.results import TourResults
from game.ui.widgets.menu import Row


class TourScenario(Scenario):
    reloads_the_track = False

    def __init__(self, gui: Gui, navigation: Navigation, event: TourEvent) -> None:
        super().__init__(gui, navigation)
        self._event, self._tour = event, Tour(gui.toasts.pending)

    def prepare(self, entry: Entry, track: Track) -> Entry:
        return replace(entry, make_contest=partial(TourContest, self._tour, self._event))

    def pause_rows(self) -> list[Row]:
        cup = self._event.cup
        return [Row("Back to the cup", partial(self.navigation.open_cup, cup), about=cup.name)]

    def results(self, run: FinishedRun) -> Screen:
        return TourResults(self.gui, self.navigation, run)
