"""The figures along the HUD's top. Each takes its top edge as a box with no height."""

from collections.abc import Sequence
from typing import NamedTuple

from game.language import _, ordinal
from game.profile.contest import Contest
from game.race.readouts import Scoreboard
from game.race.watchers.goals import Goal
from game.ui import style
from game.ui.ceremony.captions import DOT
from game.ui.hud.badges import draw_badge, draw_own_arrow
from game.ui.hud.lettering import WARM, draw_tick, gauge, write
from game.ui.hud.markers import ICONS
from game.ui.style import ACCENT, GOOD, PAPER, Colour, faded, gap_text, result_text, with_assist
from game.ui.widgets.awards import draw_medal
from game.ui.widgets.canvas import CENTRE, RIGHT, Box, Canvas
from game.ui.widgets.fonts import squeezed, text_width
from game.ui.wording import figure_text, goal_so_far, say

_TONES = {"plain": ACCENT, "good": GOOD, "fair": style.YELLOW, "bad": style.RED}
_LINE = 23


class TimingLine(NamedTuple):
    label: str
    value: str
    colour: Colour = PAPER
    opacity: float = 1.0


class OrderRow(NamedTuple):
    name: str
    initials: str
    """Empty for the reader's own."""
    figure: str
    paint: Colour
    stands_out: bool
    is_out: bool
    markers: Sequence[str]
    """The kinds of those that are on this racer."""


def name_plate(canvas: Canvas, top: Box, name: str, initials: str, paint: Colour) -> Box:
    """This and the next two return the top edge of what follows."""
    draw_badge(canvas, top.x + 10, top.y + 10, initials, paint)
    write(canvas, name, top.x + 26, top.y + 10, 16, room=top.width - 26)
    return top.moved(0, 26)


def timing(canvas: Canvas, top: Box, clock: float, lines: Sequence[TimingLine], size: float) -> Box:
    write(canvas, style.clock_text(clock), top.x, top.y + size / 2, size, even=True)
    top = top.moved(0, size + 4)
    for label, value, colour, opacity in (each for each in lines if each.opacity):
        label, size = squeezed(label, 15, top.width - 30 * bool(value), True)
        x, y = top.x + text_width(label, size, True) + 8, top.y + _LINE / 2
        write(canvas, label, top.x, y + 1, size, faded(PAPER, opacity))
        write(canvas, value, x, y, 17, faded(colour, opacity), room=top.right + 80 - x)
        top = top.moved(0, _LINE)
    return top


def next_medal(canvas: Canvas, top: Box, contest: Contest, so_far: float) -> Box:
    """The one that is in reach, and what it takes."""
    if contest.void or not (found := contest.next_medal(so_far)):
        return top
    draw_medal(canvas, top.x + 10, top.y + 13, found[0], 9)
    write(canvas, result_text(contest.setup.mode, found[1]), top.x + 27, top.y + 13, 17)
    return top.moved(0, 26)


def gap_line(gap: float) -> TimingLine:
    # Translators: Seconds against the player's own record follow.
    label = _("Behind") if gap > 0 else _("Ahead")
    return TimingLine(label, gap_text(gap), WARM if gap > 0 else GOOD)


def record_lines(contest: Contest, opacity: float) -> list[TimingLine]:
    lines = []
    if best := contest.best:
        lines.append((_("Your record"), with_assist(result_text(best.mode, best.figure), best.assist)))
    elif earlier := contest.earlier:
        # Translators: A record that was set before the vehicles' handling changed follows.
        lines.append((_("Earlier handling"), result_text(earlier.mode, earlier.figure)))
    if contest.void and contest.setup.mode_class.timed:
        lines.append((_("Sets no record"), ""))
    return [TimingLine(*each, opacity=opacity) for each in lines]


def goal_line(canvas: Canvas, top: Box, goal: Goal, units: str, is_decided: bool, news: float) -> None:
    """Once it is won or lost its words fade with the `news`, and its mark stays."""
    x, y = top.x + 10, top.y + 13
    if not is_decided:
        canvas.disc(x, y, 8, style.INK, 4.5)
        canvas.disc(x, y, 6.7, PAPER, 2)
    elif goal.met:
        draw_tick(canvas, x, y)
    else:
        write(canvas, "×", x, y, 24, WARM, CENTRE)
    if opacity := news if is_decided else 1.0:
        write(canvas, goal_so_far(goal, units), top.x + 27, y, 15, faded(PAPER, opacity), room=top.width + 60)


def scoreboard(canvas: Canvas, top: Box, board: Scoreboard, names: Sequence[str], reader: int) -> float:
    """With a title its figure stands beside that, and its notes are small. Returns where it ends."""
    middle, figure, y = top.centre_x, figure_text(board.figure), top.y + 34
    notes = DOT.join(say(each, names, reader) for each in board.notes)
    if board.title:
        # Wide enough for its digits, so that the title stands still while they run.
        figure_width = 0.62 * 30 * max(len(figure), 2)
        title, size = squeezed(say(board.title, names, reader), 22, top.width - figure_width - 14, True)
        left = middle - (text_width(title, size, True) + 14 + figure_width) / 2
        write(canvas, title, left, top.y + 17, size)
        write(canvas, figure, 2 * middle - left - figure_width, top.y + 14, 30, WARM, even=True)
    else:
        write(canvas, figure, middle, top.y + 15, 34, PAPER, CENTRE, even=True)
        if notes:
            write(canvas, notes, middle, y + 15, 23, WARM, CENTRE, 220, even=True)
            y += 30
    if board.gauge:
        width = 190 if board.title else 110
        gauge(canvas, Box(middle - width / 2, y + 3, width, 5), board.gauge.share, _TONES[board.gauge.tone])
        y += 12
    if board.title and notes:
        write(canvas, notes, middle, y + 12, 15, PAPER, CENTRE, top.width)
        y += 22
    return y


def order(canvas: Canvas, top: Box, place: int, count: int, rows: Sequence[OrderRow], size: float) -> float:
    """Returns where it ends."""
    total, y = f"/ {count}", top.y + size + 16
    write(canvas, total, top.right, top.y + size / 2 + 0.35 * (size - 18), 18, PAPER, RIGHT)
    x = top.right - text_width(total, 18, True) - 8
    write(canvas, ordinal(place), x, top.y + size / 2, size, PAPER, RIGHT)
    for at, row in enumerate(rows):
        order_row(canvas, top._replace(y=y + _LINE * at), row, 16)
    return y + _LINE * (len(rows) - 0.5)


def order_row(canvas: Canvas, line: Box, row: OrderRow, size: float) -> None:
    """Its name, its badge and its figure, each in a column from the right."""
    alpha, x, y = 0.55 if row.is_out else 1.0, line.right - 4.2 * size, line.y
    if row.initials:
        draw_badge(canvas, x, y, row.initials, faded(row.paint, alpha), 0.57 * size)
    else:
        draw_own_arrow(canvas, x, y + 1)
    name, name_size = squeezed(row.name, size, x - size - line.x, True)
    write(canvas, name, x - size, y, name_size, faded(WARM if row.stands_out else PAPER, alpha), RIGHT)
    write(canvas, row.figure, line.right, y, size, faded(PAPER, alpha), RIGHT, 3.4 * size)
    for icon in (ICONS[kind] for kind in row.markers if kind in ICONS):
        icon(canvas, x - text_width(name, name_size, True) - size - 17, y + 8, 16)


def warning_sign(canvas: Canvas, words: str, y: float, size: float) -> None:
    words, size = squeezed(words, size, canvas.width - 80, True)
    width = text_width(words, size, True) + 1.3 * size
    box = Box((canvas.width - width) / 2, y - 0.8 * size, width, 1.6 * size)
    canvas.box(box.inset(-1.5), style.INK, 11.5)
    canvas.box(box, ACCENT, 10)
    canvas.text(words, canvas.width / 2, y, size, style.INK, CENTRE, heavy=True)
