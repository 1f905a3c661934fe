"""What one player's drive is part of. As it stands here, that is a single event."""

from collections.abc import Callable

from game.app.play.player_view import PlayerView
from game.app.play.session import Entry, PlaySession
from game.audio.music.player import Sting
from game.profile.contest import Contest
from game.race.result import Result
from game.track.model import Track
from game.ui.gui import Gui, Screen
from game.ui.navigation import Navigation
from game.ui.screens.results import FinishedRun, Results
from game.ui.widgets.menu import Row
from game.view.world.stage import Stage


class Scenario:
    is_practice = False
    """Practice has no key card, rewind or stored replay."""
    has_challenges = True
    reloads_the_track = True
    """Whether saving the track's file restarts the run on the new track."""
    has_succeeded = False
    """If so, the results come up although the mode has not finished."""
    has_failed = False
    """If so, the run starts again."""
    on_garage_key: Callable[[], None] | None = None
    """In place of opening the garage."""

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

    def results(self, run: FinishedRun) -> Screen:
        return Results(self.gui, self.navigation, run)

    def sting(self, run: FinishedRun) -> Sting | None:
        return sting_for(run.contest, run.simulation.result())


def sting_for(contest: Contest, result: Result) -> Sting | None:
    """The few bars that mark a result. None for a run that had nothing to win or lose."""
    record, best, setup = contest.record, contest.best, contest.setup
    if record is None:
        return None
    if any(result.racers[player].place == 1 for player in setup.players) and len(result.racers) > 1:
        return "win"
    if best and record.rank < best.rank and not contest.void:
        return "record"
    if record.medal != "none":
        return "medal"
    return "loss" if setup.rivals or (contest.targets and not contest.void) else None
