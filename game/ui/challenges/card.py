"""A challenge's card, with what it asks and how the try stands, and its colours, words and pointer."""

from panda3d.core import LPoint3, LVector3

from game.config.tracks.challenges import ChallengeSpec
from game.config.vehicles.kinds import KINDS
from game.race.watchers.attempts import Attempt, ChallengeOutcome, Ending
from game.ui.hud.markers import arrow_to, on_canvas
from game.ui.style import ACCENT, GOOD, MUTED, PAPER, SOLID, VIOLET, YELLOW, Colour
from game.ui.widgets.canvas import CENTRE, RIGHT, Box, Canvas
from game.ui.widgets.fonts import fitted, wrapped
from game.view.world.stage import Stage

_PINK: Colour = (1.0, 0.33, 0.66, 1.0)
_COLOURS = {"car": _PINK, "walker": YELLOW, "hover": ACCENT, "person": VIOLET}
"""Each stands out where that kind goes: among red kerbs, on rock and grass, and on water."""
_ENDINGS = {
    Ending.OUT_OF_TIME: "Out of time.",
    Ending.STRAYED: "You left the course.",
    Ending.RESET: "Given up.",
    Ending.REWOUND: "A try that was rewound earns nothing.",
}
_WIDTH, _INSIDE = 470, 434
_SIDES = 360
_MOVES = {"pass": "Gate", "drift": "Drift through gate", "stop": "Stop in ring"}


def _card(canvas: Canvas, spec: ChallengeSpec, best: str) -> Box:
    """Draws what is always on it, and returns its last line's place."""
    lines = len(wrapped(spec.about, 16, _INSIDE)) if spec.about else 0
    box = Box((canvas.width - _WIDTH) / 2, 16, _WIDTH, 82 + 22 * lines)
    left = box.x + 18
    canvas.box(box, SOLID, 14)
    canvas.text(fitted(spec.name, 22, 230, True), left, 40, 22, colour_of(spec.vehicle), heavy=True)
    aim = f"Best {best}" if best else target_text(spec)
    canvas.text(aim, box.right - 18, 41, 16, GOOD if best else MUTED, RIGHT)
    canvas.paragraph(spec.about, Box(left, 55, _INSIDE, 22 * lines), 16)
    return Box(left, box.bottom - 27, _INSIDE, 0)


def draw_offer(canvas: Canvas, spec: ChallengeSpec, best: str, kind: str) -> None:
    """For a player in a vehicle of this `kind`, who is near the start."""
    line = _card(canvas, spec, best)
    change = f"{change_text(spec.vehicle)} for this"
    words = "Go through the ring to start" if kind == spec.vehicle else change
    canvas.text(words, line.x, line.y + 4, 17, ACCENT)


def draw_attempt(canvas: Canvas, attempt: Attempt, best: str, kind: str) -> None:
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
    canvas.bar(Box(line.x, line.y + 15, line.width, 4), share, colour)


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


def colour_of(kind: str) -> Colour:
    return _COLOURS[kind]


def figure_text(spec: ChallengeSpec, figure: float) -> str:
    return f"{figure:.1f} m" if spec.goal == "jump" else f"{figure:.2f} s"


def target_text(spec: ChallengeSpec) -> str:
    return f"{spec.target:g} m or more" if spec.goal == "jump" else f"{spec.target:g} s or less"


def change_text(kind: str) -> str:
    return f"Get into a {KINDS[kind].name}" if KINDS[kind].is_vehicle else "Get out, and go on foot"


def failure_text(outcome: ChallengeOutcome) -> str:
    spec = outcome.challenge.spec
    cause = _ENDINGS.get(outcome.ending) or f"It takes {target_text(spec)}."
    return f"{cause} The ring starts another try."
