"""A result as lines of a table, from the plain data that its mode states."""

from collections.abc import Sequence

from game.race.result import Result, ResultCard, Standing
from game.ui.style import ACCENT, MUTED, PAPER
from game.ui.widgets.fonts import fitted
from game.ui.widgets.table import TableLine
from game.ui.wording import figure_text, say


def names_in(result: Result, reader: int | None) -> list[str]:
    return ["You" if at == reader else each.name for at, each in enumerate(result.racers)]


def figures_of(standing: Standing) -> tuple[str, str]:
    """The one before the last, if there is one, and the one that counts."""
    *_, before, last = "", "", *map(figure_text, standing.columns)
    return before, last


def card_lines(card: ResultCard, names: Sequence[str], left: int) -> list[TableLine]:
    """The judges' marks for two entrants, side by side. `left` is the one in the first column."""
    lines = [
        TableLine("", fitted(names[1 - left], 18, 100), colour=MUTED, middle=fitted(names[left], 18, 100))
    ]
    for row in card.rows:
        points = ["–" if each is None else str(each) for each in row.points]
        colour = ACCENT if row is card.rows[-1] else PAPER
        lines.append(TableLine(say(row.label, names), points[1 - left], colour=colour, middle=points[left]))
    return lines
