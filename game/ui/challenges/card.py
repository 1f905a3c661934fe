"""The card that says what a challenge asks and how the try stands, and the pointer to its next gate."""

from panda3d.core import LPoint3, LVector3

from game.config.tracks.challenges import ChallengeSpec
from game.race.watchers.challenges import Attempt
from game.ui.challenges.look import change_text, colour_of, figure_text, target_text
from game.ui.hud.markers import arrow_to, on_canvas
from game.ui.style import ACCENT, FAINT, GOOD, MUTED, PAPER, SOLID
from game.ui.widgets.canvas import CENTRE, RIGHT, Box, Canvas
from game.ui.widgets.fonts import fitted, wrapped
from game.view.world.stage import Stage

_WIDTH, _INSIDE = 470, 434
_SIDES = 360
_MOVES = {"pass": "Gate", "drift": "Drift through gate", "stop": "Stop in ring"}


def _card(canvas: Canvas, spec: ChallengeSpec, best: float | None) -> Box:
    """Draws what is always on it, and returns its last line's place."""
    lines = len(wrapped(spec.about, 16, _INSIDE)) if spec.about else 0
    box = Box((canvas.width - _WIDTH) / 2, 16, _WIDTH, 82 + 22 * lines)
    left = box.x + 18
    canvas.box(box, SOLID, 14)
    canvas.text(fitted(spec.name, 22, 230, True), left, 40, 22, colour_of(spec.vehicle), heavy=True)
    aim = target_text(spec) if best is None else f"Best {figure_text(spec, best)}"
    canvas.text(aim, box.right - 18, 41, 16, MUTED if best is None else GOOD, RIGHT)
    canvas.paragraph(spec.about, Box(left, 55, _INSIDE, 22 * lines), 16)
    return Box(left, box.bottom - 27, _INSIDE, 0)


def draw_offer(canvas: Canvas, spec: ChallengeSpec, best: float | None, kind: str) -> None:
    """For a player in a vehicle of this `kind`, who is near the start."""
    line = _card(canvas, spec, best)
    words = (
        "Go through the ring to start" if kind == spec.vehicle else f"{change_text(spec.vehicle)} for this"
    )
    canvas.text(words, line.x, line.y + 4, 17, ACCENT)


def draw_attempt(canvas: Canvas, attempt: Attempt, best: float | None, kind: str) -> None:
    spec, gate = attempt.challenge.spec, attempt.gate
    line = _card(canvas, spec, best)
    if kind != attempt.vehicle:
        words, colour = change_text(attempt.vehicle), colour_of(attempt.vehicle)
    elif gate:
        words, colour = f"{_MOVES[gate.move]} {attempt.passed + 1} of {len(spec.gates)}", PAPER
    else:
        words, colour = "Jump", PAPER
    canvas.text(words, line.x, line.y, 18, colour)
    figure = attempt.metres if spec.goal == "jump" else attempt.seconds
    is_good = figure >= spec.target if spec.goal == "jump" else figure <= spec.target
    colour = GOOD if is_good else ACCENT
    canvas.text(figure_text(spec, figure), line.right, line.y, 22, colour, RIGHT, True, even=True)
    # A jump fills the bar, and the clock drains it.
    share = min(figure / spec.target, 1) if spec.goal == "jump" else max(1 - figure / spec.target, 0)
    canvas.box(Box(line.x, line.y + 15, line.width, 4), FAINT)
    canvas.box(Box(line.x, line.y + 15, round(line.width * share), 4), colour)


def point_to(canvas: Canvas, stage: Stage, place: LPoint3, kind: str) -> None:
    """An arrow round the middle of the picture, while the place is out of it."""
    at = on_canvas(canvas, stage, place + LVector3(0, 0, 1.5))
    if not (at and 0 < at[0] < canvas.width):
        arrow_to(canvas, stage, place, colour_of(kind))


def draw_name(canvas: Canvas, stage: Stage, name: str, place: LPoint3, is_done: bool) -> None:
    """Over a start, but not at the sides, where the HUD's panels are."""
    at = on_canvas(canvas, stage, place + LVector3(0, 0, 3.4))
    if at and abs(at[0] - canvas.width / 2) < canvas.width / 2 - _SIDES:
        canvas.tag(fitted(name, 15, 220), round(at[0]), round(at[1]), 15, GOOD if is_done else PAPER, CENTRE)
