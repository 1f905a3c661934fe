"""Who speaks before and after a run, and which of their lines in models/rivals/ answers what happened."""

from collections.abc import Sequence
from functools import cache
from typing import Literal, NamedTuple, get_args

from game.files.document import read_document
from game.profile.rivals.scores import Score, Scores
from game.race.cast import FOLDER, Character
from game.race.watchers.encounters import Meeting

Before = Literal["duel", "first", "grudge", "home", "on_a_streak", "in_a_rut", "won_last", "lost_last"]
After = Literal[
    "gives_up_the_vehicle", "was_rammed", "rammed", "just_won", "just_lost", "won_easily", "lost_badly",
    "won_at_home", "lost_at_home", "won", "lost",
]  # fmt: skip
"""Like `Before`, as the rival sees it."""
STREAK = 3
_NEWS = "was_rammed", "rammed", "just_won", "just_lost"


class Speech(NamedTuple):
    rival: Character
    line: str
    """In English."""
    score: Score
    occasion: Before | After


@cache
def lines_of(rival_id: str) -> dict[Before | After, list[str]]:
    data = read_document(FOLDER / f"{rival_id}.yaml").data
    lines: dict[Before | After, list[str]] = data["before"] | data["after"]
    return lines


def _speech(scores: Scores, rival: Character, occasion: Before | After) -> Speech:
    """The next of their lines for it."""
    lines, score = lines_of(rival.id)[occasion], scores.against(rival)
    return Speech(rival, lines[score.said.get(occasion, 0) % len(lines)], score, occasion)


def line_before(
    scores: Scores, rivals: Sequence[Character], place: str, for_their_vehicle: bool = False
) -> Speech:
    """They take turns, but one with a grudge or at home goes first. Only a recorded run changes it."""

    def turn(rival: Character) -> tuple[bool, float]:
        score = scores.against(rival)
        return not score.grudge, _greetings(score) - 1.5 * (rival.home == place)

    rival = min(rivals, key=turn)
    score = scores.against(rival)
    occasions: dict[Before, bool] = {
        "duel": for_their_vehicle and score.said.get("duel", 0) <= score.said.get("gives_up_the_vehicle", 0),
        "grudge": score.grudge,
        "first": not (score.said and score.streak),
        # Only every other time, so that a string of duels on their road is not all about the road.
        "home": rival.home == place and 2 * score.said.get("home", 0) < _greetings(score),
        "on_a_streak": score.streak <= -STREAK,
        "in_a_rut": score.streak >= STREAK,
        "won_last": score.streak < 0,
    }
    return _speech(scores, rival, next((name for name, holds in occasions.items() if holds), "lost_last"))


def _greetings(score: Score) -> int:
    return sum(score.said.get(occasion, 0) for occasion in get_args(Before))


def _occasion_after(meeting: Meeting, place: str) -> After:
    def either(if_they_won: After, if_they_lost: After) -> After:
        return if_they_lost if meeting.won else if_they_won

    if meeting.rammed or meeting.was_rammed:
        return "was_rammed" if meeting.rammed else "rammed"
    if meeting.margin == "close":
        return either("just_won", "just_lost")
    if meeting.margin == "wide":
        return either("won_easily", "lost_badly")
    return either("won_at_home", "lost_at_home") if meeting.rival.home == place else either("won", "lost")


def line_after(
    scores: Scores,
    meetings: Sequence[Meeting],
    place: str,
    greeting: Speech | None = None,
    won_their_vehicle: bool = False,
) -> Speech:
    """Records the run and its `greeting`. The first rival speaks, unless another has more to speak of."""
    meeting = min(meetings, key=lambda each: _occasion_after(each, place) not in _NEWS)
    occasion = "gives_up_the_vehicle" if won_their_vehicle else _occasion_after(meeting, place)
    said = _speech(scores, meeting.rival, occasion)
    scores.record(meetings, [(each.rival, each.occasion) for each in (greeting, said) if each])
    return said._replace(score=scores.against(meeting.rival))
