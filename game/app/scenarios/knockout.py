"""A knock-out of battles, one round after another."""

from dataclasses import replace
from functools import partial

from game.app.play.session import Entry
from game.app.scenarios.scenario import Scenario
from game.profile.knockout_contest import KnockoutContest
from game.race.knockout import Knockout
from game.track.model import Track
from game.ui.gui import Screen
from game.ui.screens.knockout import KnockoutResults
from game.ui.screens.results import FinishedRun


class KnockoutScenario(Scenario):
    reloads_the_track = False
    _knockout: Knockout | None = None

    def prepare(self, entry: Entry, track: Track) -> Entry:
        """The first entry is that of a single battle, and the draw is made from it."""
        self._knockout = knockout = self._knockout or Knockout(entry.setup)
        setup = knockout.battle().with_vehicles({0: entry.setup.vehicle})
        self.gui.toasts.show(f"{knockout.name}: {setup.entrants[1].name}", important=False)
        return replace(entry, setup=setup, make_contest=partial(KnockoutContest, knockout))

    def results(self, run: FinishedRun) -> Screen:
        assert self._knockout is not None
        return KnockoutResults(self.gui, self.navigation, run, self._knockout)
