"""What one player's drive is part of: a single event, an event of the Tour, or a knock-out."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.app.play.player_view import PlayerView
from game.app.play.session import Entry, PlaySession
from game.audio.music.player import Sting
from game.language import _
from game.profile.contest import Contest
from game.profile.knockout_contest import KnockoutContest
from game.profile.tour.contest import TourContest
from game.profile.tour.cups import TourEvent
from game.profile.tour.gains import Position
from game.race.knockout import Knockout
from game.race.result import Result
from game.race.setup import Setup
from game.track.model import Track
from game.ui.ceremony.captions import DOT, Billing, Ending, Mood, aim_of, terms_of
from game.ui.gui import Gui, Screen
from game.ui.navigation import Navigation
from game.ui.screens.results import FinishedRun, KnockoutResults, Results, headline_of
from game.ui.screens.tour.results import TourResults
from game.ui.widgets.rows import Row
from game.ui.wording import goal_text
from game.view.world.stage import Stage

_MOODS: dict[Sting | None, Mood] = {
    "win": "won",
    "master": "won",
    "record": "gained",
    "medal": "gained",
    "loss": "lost",
    None: "plain",
}


class Scenario:
    """As it stands here, a single event."""

    is_practice = False
    """Practice has no key card, rewind or stored replay."""
    has_challenges = True
    reloads_the_track = True
    """Whether saving the track's file restarts the run on the new track."""
    has_succeeded = False
    """If so, the results come up although the mode has not finished."""
    has_failed = False
    """If so, the run starts again."""
    on_tuning_key: Callable[[], None] | None = None
    """In place of opening the tuning pages."""

    def __init__(self, gui: Gui, navigation: Navigation) -> None:
        self.gui, self.navigation = gui, navigation

    def prepare(self, entry: Entry, track: Track) -> Entry:
        """Before each start and restart."""
        return entry

    def start(self, session: PlaySession, view: PlayerView) -> None:
        """After each start and restart."""

    def draw(self, session: PlaySession, view: PlayerView, stage: Stage) -> None:
        """Over the HUD, while no menu is open."""

    def pause_rows(self) -> list[Row]:
        return []

    def billing(self, setup: Setup) -> Billing:
        """For the loading screen and the opening flight. `setup` may be on the track's outline."""
        return Billing(setup.track.title, terms_of(setup), aim_of(setup))

    def ending(self, run: FinishedRun) -> Ending:
        return Ending(_MOODS[self.sting(run)], headline_of(run.contest, run.simulation.result()))

    def results(self, run: FinishedRun) -> Screen:
        return Results(self.gui, self.navigation, run)

    def sting(self, run: FinishedRun) -> Sting | None:
        return sting_for(run.contest, run.simulation.result())


def sting_for(contest: Contest, result: Result) -> Sting | None:
    """The few bars that mark a result. None for a run that had nothing to win or lose."""
    record, best, setup = contest.record, contest.best, contest.setup
    if record is None:
        return None
    if record.medal == "master" and contest.medal_before != "master":
        return "master"
    if any(result.racers[player].place == 1 for player in setup.players) and len(result.racers) > 1:
        return "win"
    if best and record.rank < best.rank and not contest.void:
        return "record"
    if record.medal != "none":
        return "medal"
    return "loss" if setup.rivals or (contest.targets and not contest.void) else None


def _next_battle(gui: Gui, knockout: Knockout, entry: Entry) -> Entry:
    setup = knockout.battle().with_vehicles({0: entry.setup.vehicle})
    gui.toasts.show(_(knockout.name) + DOT + setup.entrants[1].name, important=False)
    return replace(entry, setup=setup)


class TourScenario(Scenario):
    reloads_the_track = False
    _uncounted_since: Position | None = None
    _knockout: Knockout | None = None

    def __init__(self, gui: Gui, navigation: Navigation, event: TourEvent) -> None:
        super().__init__(gui, navigation)
        self._event, self._tour = event, gui.load_tour()

    def prepare(self, entry: Entry, track: Track) -> Entry:
        if self._event.spec.knockout:
            self._knockout = self._knockout or Knockout(entry.setup, self._event.rivals)
            entry = _next_battle(self.gui, self._knockout, entry)
        contest = partial(TourContest, self._tour, self._event, knockout=self._knockout)
        return replace(entry, make_contest=contest)

    def start(self, session: PlaySession, view: PlayerView) -> None:
        """What the rounds of a knock-out gain is counted up once, when the player is out or has won."""
        if self._knockout and isinstance(contest := session.contest, TourContest):
            self._uncounted_since = self._uncounted_since or contest.gains.before
            contest.gains = contest.gains._replace(before=self._uncounted_since)

    def pause_rows(self) -> list[Row]:
        cup = self._event.cup
        return [Row(_("Back to the cup"), partial(self.navigation.open_cup, cup), about=cup.title)]

    def billing(self, setup: Setup) -> Billing:
        event = self._event
        terms = DOT.join([event.cup.title, setup.track.title, terms_of(setup)])
        goal = goal_text(event.goal(), self.gui.units)
        return Billing(event.title, terms, _("Goal: {goal}").format(goal=goal))

    def results(self, run: FinishedRun) -> Screen:
        if self._knockout and isinstance(run.contest, TourContest) and run.contest.goes_on:
            return KnockoutResults(self.gui, self.navigation, run, self._knockout)
        self._uncounted_since = None
        return TourResults(self.gui, self.navigation, run)

    def sting(self, run: FinishedRun) -> Sting | None:
        """Rivals who drove it alone are beaten too."""
        usual, contest = super().sting(run), run.contest
        has_won = isinstance(contest, TourContest) and contest.outcome and contest.outcome.place == 1
        return "win" if has_won and usual != "master" else usual


class KnockoutScenario(Scenario):
    reloads_the_track = False
    _knockout: Knockout | None = None

    def prepare(self, entry: Entry, track: Track) -> Entry:
        """The first entry is that of a single battle, and the draw is made from it."""
        self._knockout = knockout = self._knockout or Knockout(entry.setup)
        return replace(
            _next_battle(self.gui, knockout, entry), make_contest=partial(KnockoutContest, knockout)
        )

    def results(self, run: FinishedRun) -> Screen:
        assert self._knockout is not None
        return KnockoutResults(self.gui, self.navigation, run, self._knockout)
