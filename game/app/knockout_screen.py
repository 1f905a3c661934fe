"""Driving a knock-out of tandem battles, one round after another."""

from dataclasses import replace
from functools import partial

from game.app.app import App
from game.app.driving_screen import Driving
from game.app.loaded_track import LoadedTrack
from game.app.play_session import Entry
from game.profile.knockout_contest import KnockoutContest
from game.race.entrants import Entrant
from game.race.knockout import Knockout
from game.ui.navigation import Navigation
from game.ui.screens.knockout import KnockoutResults
from game.ui.shell import Screen


class KnockoutDriving(Driving):
    watches_the_track = False

    def __init__(self, app: App, navigation: Navigation, loaded_track: LoadedTrack, entry: Entry) -> None:
        """`entry` is that of a single battle."""
        self.knockout = Knockout(entry.setup)
        make_contest = partial(KnockoutContest, self.knockout)
        super().__init__(app, navigation, loaded_track, replace(entry, make_contest=make_contest))

    def _start(self, loaded_track: LoadedTrack, entry: Entry) -> None:
        setup = self.knockout.battle().with_vehicles({0: entry.setup.vehicle})
        super()._start(loaded_track, replace(entry, setup=setup))
        self.app.tell(f"{self.knockout.name}: {setup.entrants[1].name}", important=False)

    def _results(self) -> Screen:
        contest, simulation = self.session.contest, self.session.simulation
        return KnockoutResults(
            self.app, self.navigation, self._actions, contest, simulation, self.knockout, self._next_round
        )

    def _next_round(self, other_winners: list[Entrant]) -> None:
        self.knockout.advance(other_winners)
        self.restart()
