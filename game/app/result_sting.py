"""Which sting marks a result."""

from game.audio.music.player import Sting
from game.profile.contest import Contest
from game.race.result import Result


def sting_for(contest: Contest, result: Result) -> Sting | None:
    """None for a run that had nothing to win or lose."""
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
