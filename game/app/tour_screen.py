"""Driving an event of the Tour."""

from game.app.driving_screen import Driving
from game.profile.tour.contest import TourContest
from game.ui.screens.tour.results import TourResults
from game.ui.shell import Screen
from game.ui.widgets.menu import Row


class TourDriving(Driving):
    watches_the_track = False

    @property
    def _contest(self) -> TourContest:
        assert isinstance(self.session.contest, TourContest)
        return self.session.contest

    def _pause_rows(self) -> list[Row]:
        cup = self._contest.tour_event.cup
        return [Row("Back to the cup", lambda: self.navigation.open_cup(cup), about=cup.name)]

    def _results(self) -> Screen:
        return TourResults(self.app, self.navigation, self._actions, self._contest, self.session.simulation)
