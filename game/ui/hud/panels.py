"""The HUD's panels. Each takes its top edge as a box with no height, and some return the place under them."""

from collections.abc import Sequence
from typing import NamedTuple

from game.profile.contest import Contest
from game.race.checks.gear_chart import ordinal
from game.race.readouts import Scoreboard
from game.race.road.progress import Progress
from game.race.watchers.goals import Goal
from game.ui import style
from game.ui.hud.markers import ICONS
from game.ui.style import ACCENT, GOOD, INK, MUTED, PANEL, PAPER, Colour, faded, gap_text, result_text
from game.ui.widgets.canvas import CENTRE, RIGHT, Box, Canvas
from game.ui.widgets.fonts import fitted, text_width
from game.ui.widgets.menu import draw_medal, draw_tick
from game.ui.wording import figure_text, say

TimingLine = tuple[str, str, Colour]
"""A label, a value, and the value's colour."""
_TONES = {"plain": ACCENT, "good": GOOD, "fair": style.YELLOW, "bad": style.RED}


class OrderRow(NamedTuple):
    name: str
    figure: str
    paint: Colour
    stands_out: bool
    is_out: bool
    markers: Sequence[str]
    """The kinds of those that are on this racer."""


def _panel(canvas: Canvas, top: Box, height: float) -> Box:
    """Returns the top edge of the next."""
    canvas.box(top._replace(height=height), PANEL, 12)
    return top._replace(y=top.y + height + 6)


def name_plate(canvas: Canvas, top: Box, name: str, paint: Colour) -> Box:
    under = _panel(canvas, top, 28)
    canvas.box(Box(top.x + 14, top.y + 7, 5, 14), paint, 2)
    canvas.text(fitted(name, 17, top.width - 40), top.x + 27, top.y + 14, 17)
    return under


def record_lines(contest: Contest, progress: Progress | None, tick: int) -> list[TimingLine]:
    lines = []
    if best := contest.best:
        lines.append(("Record", result_text(best.mode, best.figure), PAPER))
        if best.assist != "off":
            lines.append(("", f"with {best.assist} assist", MUTED))
    elif earlier := contest.earlier:
        lines.append(("Earlier handling", result_text(earlier.mode, earlier.figure), MUTED))
    if contest.void and contest.setup.mode_class.timed:
        lines.append(("Sets no record", "", PAPER))
    if progress and (gap := contest.gap(progress, tick)) is not None:
        lines.append(("Behind", gap_text(gap), ACCENT) if gap > 0 else ("Ahead", gap_text(gap), GOOD))
    return lines


def next_target(contest: Contest, so_far: float) -> tuple[str, str] | None:
    """The medal that is in reach, and what it takes."""
    found = None if contest.void else contest.next_medal(so_far)
    return (found[0], result_text(contest.setup.mode, found[1])) if found else None


def timing_panel(
    canvas: Canvas, top: Box, clock: float, lines: Sequence[TimingLine], target: tuple[str, str] | None
) -> Box:
    lines = [*lines, ("", target[1], PAPER)] if target else lines
    under = _panel(canvas, top, 60 + 24 * len(lines) if lines else 54)
    canvas.text(style.clock_text(clock), top.x + 14, top.y + 27, 32, heavy=True, even=True)
    for number, (label, value, colour) in enumerate(lines):
        canvas.text(label, top.x + 16, top.y + 62 + 24 * number, 15, MUTED)
        canvas.text(value, top.right - 14, top.y + 62 + 24 * number, 16, colour, RIGHT, even=True)
    if target:
        draw_medal(canvas, top.x + 25, top.y + 38 + 24 * len(lines), target[0], 9)
    return under


def goal_panel(canvas: Canvas, top: Box, goal: Goal) -> None:
    lost, y = not (goal.amount or goal.met), top.y + 16
    words = f"{goal.words}: {goal.count:.0f}" if goal.amount > 1 and not goal.met else goal.words
    _panel(canvas, top._replace(width=max(text_width(words, 15) + 52, top.width)), 32)
    if lost:
        canvas.text("×", top.x + 20, y, 22, ACCENT, CENTRE, heavy=True)
    else:
        draw_tick(canvas, top.x + 20, y, goal.met and bool(goal.amount))
    canvas.text(words, top.x + 38, y, 15, MUTED if lost else PAPER)


def scoreboard(canvas: Canvas, top: Box, board: Scoreboard, names: Sequence[str]) -> float:
    """With a title it is wide, and its notes stand side by side. Returns where it ends."""
    middle, figure = top.centre_x, figure_text(board.figure)
    notes = [say(each, names) for each in board.notes]
    if board.title:
        inside, gauge_at, notes_at = Box(top.x + 16, top.y, top.width - 32, 0), 46, 72 if board.gauge else 56
        height = notes_at + 16 if notes else 66 if board.gauge else 48
        _panel(canvas, top, height)
        room = inside.width - text_width(figure, 28, True) - 16
        title = say(board.title, names)
        size = 24 if text_width(title, 24, True) <= room else 18
        canvas.text(fitted(title, size, room, True), inside.x, top.y + 24, size, heavy=True)
        canvas.text(figure, inside.right, top.y + 24, 28, ACCENT, RIGHT, heavy=True, even=True)
        for note, align in zip(notes, (0, RIGHT), strict=False):
            words = fitted(note, 15, inside.width / len(notes))
            canvas.text(words, inside.x + align * inside.width, top.y + notes_at, 15, MUTED, align)
    else:
        inside, gauge_at = Box(middle - 90, top.y, 180, 0), 54 + 28 * len(notes)
        height = gauge_at + 18 if board.gauge else gauge_at - 2
        _panel(canvas, Box(middle - 110, top.y, 220, 0), height)
        canvas.text(figure, middle, top.y + 26, 32, align=CENTRE, heavy=True, even=True)
        for at, note in enumerate(notes):
            words = fitted(note, 22, 204, True)
            canvas.text(words, middle, top.y + 62 + 28 * at, 22, ACCENT, CENTRE, heavy=True, even=True)
    if gauge := board.gauge:
        bar = inside._replace(y=top.y + gauge_at, height=10 if board.title else 5)
        canvas.bar(bar, gauge.share, _TONES[gauge.tone])
    return top.y + height


def order_panel(canvas: Canvas, top: Box, place: int, count: int, rows: Sequence[OrderRow]) -> float:
    """Returns where it ends."""
    under = _panel(canvas, top, 62 + 21 * len(rows))
    canvas.text(ordinal(place), top.x + 14, top.y + 27, 34, heavy=True)
    canvas.text(f"of {count}", top.right - 14, top.y + 32, 16, MUTED, RIGHT)
    for at, row in enumerate(rows):
        order_row(canvas, Box(top.x + 14, top.y + 62 + 21 * at, top.width - 28, 0), row, 15)
    return under.y - 6


def order_row(canvas: Canvas, line: Box, row: OrderRow, size: float) -> None:
    alpha, icons = 0.5 if row.is_out else 1.0, [ICONS[kind] for kind in row.markers if kind in ICONS]
    name = fitted(row.name, size, line.width - text_width(row.figure, size) - 20 - 18 * bool(icons))
    canvas.box(Box(line.x, line.y - 7, 5, 14), faded(row.paint, alpha), 2)
    canvas.text(name, line.x + 13, line.y, size, faded(ACCENT if row.stands_out else PAPER, alpha))
    canvas.text(row.figure, line.right, line.y, size, faded(MUTED, alpha), RIGHT, even=True)
    for icon in icons:
        icon(canvas, line.x + text_width(name, size) + 23, line.y + 8, 16)


def warning_sign(canvas: Canvas, words: str, y: float, size: float) -> None:
    width = text_width(words, size, True) + 1.6 * size
    canvas.box(Box((canvas.width - width) / 2, y - 0.87 * size, width, 1.74 * size), ACCENT, 12)
    canvas.text(words, canvas.width / 2, y, size, INK, CENTRE, heavy=True)
