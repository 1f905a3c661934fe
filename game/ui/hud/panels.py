"""How the event stands: the clock, the place and the drift score."""

from panda3d.core import LPoint3

from game.profile.contest import Contest
from game.race.field.racer import Racer
from game.race.field.score import LINK_TIME, Score
from game.race.simulation import Simulation
from game.race.watchers.goals import Goal
from game.ui.hud.projection import on_canvas
from game.ui.style import ACCENT, FAINT, GOOD, MUTED, PANEL, PAPER, clock_text, faded, gap_text, result_text
from game.ui.widgets.canvas import CENTRE, RIGHT, Box, Canvas
from game.ui.widgets.fonts import text_width
from game.ui.widgets.menu import draw_medal, draw_tick
from game.view.stage import Stage


def timing_panel(
    canvas: Canvas, simulation: Simulation, racer: Racer, contest: Contest, rewound: float
) -> float:
    """`rewound` is how many seconds the picture lies behind the simulation. Returns where it ends."""
    progress, mode, laps = racer.progress, simulation.mode, simulation.context.laps
    if progress is None or not (mode.timed or progress.lap_times) or not mode.counts_laps:
        return 16
    clock = (
        (progress.finish_time or simulation.clock) if mode.timed else simulation.clock - progress.lap_started
    )
    clock, lines = clock - rewound, []
    if laps > 1 and mode.timed:
        lines.append(("Lap", f"{min(len(progress.lap_times) + 1, laps)} / {laps}", PAPER))
    if progress.lap_times and (laps > 1 or not mode.timed):
        lines.append(("Best lap", clock_text(min(progress.lap_times)), PAPER))
    if best := contest.best:
        lines.append(("Record", result_text(best.mode, best.figure), PAPER))
    elif earlier := contest.earlier:
        lines.append(("Earlier handling", result_text(earlier.mode, earlier.figure), MUTED))
    if contest.void and mode.timed:
        lines.append(("Sets no record", "", PAPER))
    if not rewound and (gap := contest.gap(progress, simulation.tick)) is not None:
        lines.append(("Behind", gap_text(gap), ACCENT) if gap > 0 else ("Ahead", gap_text(gap), GOOD))
    goal = None if contest.void else contest.next_medal(racer.score.total if mode.scored else clock)
    rows = len(lines) + (1 if goal else 0)
    canvas.box(box := Box(24, 24, 204, 60 + 24 * rows if rows else 54), PANEL, 12)
    canvas.text(clock_text(clock), 38, 51, 32, heavy=True, even=True)
    for number, (label, value, colour) in enumerate(lines):
        canvas.text(label, 40, 86 + 24 * number, 15, MUTED)
        canvas.text(value, 214, 86 + 24 * number, 16, colour, RIGHT, even=True)
    if goal:
        (medal, target), y = goal, 86 + 24 * len(lines)
        draw_medal(canvas, 49, y, medal, 9)
        canvas.text(result_text(mode.id, target), 214, y, 16, PAPER, RIGHT, even=True)
    return box.bottom


def goal_panel(canvas: Canvas, goal: Goal, y: float) -> None:
    lost = not (goal.amount or goal.met)
    words = f"{goal.words}: {goal.count:.0f}" if goal.amount > 1 and not goal.met else goal.words
    canvas.box(Box(24, y, max(text_width(words, 15) + 52, 204), 32), PANEL, 12)
    if lost:
        canvas.text("×", 44, y + 16, 22, ACCENT, CENTRE, heavy=True)
    else:
        draw_tick(canvas, 44, y + 16, goal.met and bool(goal.amount))
    canvas.text(words, 62, y + 16, 15, MUTED if lost else PAPER)


def score_panel(canvas: Canvas, score: Score) -> None:
    middle = max(canvas.width / 2, 330)
    canvas.box(Box(middle - 110, 24, 220, 100 if score.combo else 52), PANEL, 12)
    canvas.text(f"{score.total:,}", middle, 50, 32, align=CENTRE, heavy=True, even=True)
    if score.combo:
        combo = f"{score.combo:,.0f} × {score.multiplier}"
        words = f"{combo}  Wall" if score.near_wall else combo
        canvas.text(words, middle, 88, 22, ACCENT, CENTRE, heavy=True, even=True)
        canvas.box(Box(middle - 90, 108, 180, 4), FAINT)
        canvas.box(Box(middle - 90, 108, round(180 * score.link_left / LINK_TIME), 4), ACCENT)


def ring(canvas: Canvas, stage: Stage, point: LPoint3, seen_from: LPoint3, sight: float = 60.0) -> None:
    """Marks a place to drive to, such as a clipping point."""
    away = (point - seen_from).length()
    if away < sight and (at := on_canvas(canvas, stage, point)):
        colour = faded(ACCENT, (sight - away) / 15)
        canvas.disc(*at, 7 + 90 / (away + 3), colour, 3)
        canvas.disc(*at, 3, colour)
