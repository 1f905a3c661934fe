"""The judges' card of a tandem battle, for its deciding pair of runs."""

from game.race.modes.tandem import Tandem
from game.race.tandem.judges import CHASE, LEAD
from game.ui.style import ACCENT, MUTED
from game.ui.widgets.fonts import fitted
from game.ui.widgets.table import Line
from game.ui.wording import REASONS

_MARKS = {
    "speed": "Lead: speed",
    "angle": "Lead: angle",
    "steadiness": "Lead: steadiness",
    "transitions": "Lead: transitions",
    "zones": "Lead: zones",
    "nearness": "Chase: nearness",
    "match": "Chase: same angle",
    "timing": "Chase: timing",
}


def _marks_of(mode: Tandem, racer: int) -> dict[str, int]:
    """Of the runs that had no fault."""
    clean = (card for card in mode.state.round if not card.fault)
    return {
        name: mark
        for card in clean
        for name, mark in (card.lead if card.leader == racer else card.chase).items()
    }


def card_lines(mode: Tandem, own: int, own_name: str = "You") -> list[Line]:
    ours, theirs, state = _marks_of(mode, own), _marks_of(mode, 1 - own), mode.state
    lines = [
        Line(
            "",
            fitted(mode.context.roster.entrants[1 - own].name, 18, 100),
            colour=MUTED,
            middle=fitted(own_name, 18, 100),
        )
    ]
    for name, most in (LEAD | CHASE).items():
        if name in ours or name in theirs:
            lines.append(
                Line(f"{_MARKS[name]} / {most}", str(theirs.get(name, "–")), middle=str(ours.get(name, "–")))
            )
    for card in state.round:
        if card.fault:
            lines.append(
                Line(REASONS[card.fault.why], str(card.points_of(1 - own)), middle=str(card.points_of(own)))
            )
    return [
        *lines,
        Line("Total", str(state.total_of(1 - own)), colour=ACCENT, middle=str(state.total_of(own))),
    ]


def where_it_was_won(mode: Tandem, own: int, own_name: str = "You") -> str:
    racers = mode.context.roster.racers
    winner = min(racers, key=mode.rank).index
    names = {own: own_name, 1 - own: mode.context.roster.entrants[1 - own].name}
    for card in mode.state.round:
        if card.fault and card.points_of(winner):
            return f"{names[1 - winner]} lost a run: {REASONS[card.fault.why].lower()}."
    won, lost = _marks_of(mode, winner), _marks_of(mode, 1 - winner)
    decisive = max(won, key=lambda name: won[name] - lost.get(name, 0))
    role, _, mark = _MARKS[decisive].lower().partition(": ")
    return f"{names[winner]} won it in the {role}, on {mark}."
