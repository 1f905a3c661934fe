"""What the HUD shows of the challenges: a card with how a try stands, names, and pointers."""

from panda3d.core import LPoint3, LVector3

from game.language import _, translatable
from game.race.watchers.attempts import Attempt, Challenge, suits
from game.ui.challenges import marks
from game.ui.challenges.atlas import Atlas
from game.ui.challenges.words import change_text, colour_for, colour_of, distance_text
from game.ui.hud.markers import arrow_to, on_canvas
from game.ui.style import ACCENT, GOOD, MUTED, PAPER, SOLID
from game.ui.widgets.canvas import RIGHT, Box, Canvas
from game.ui.widgets.fonts import fitted, text_width, wrapped
from game.view.world.stage import Stage

_WIDTH, _INSIDE, _ASIDE = 470, 434, 190
_MOVES = {
    "pass": translatable("Gate {number} of {count}"),
    "drift": translatable("Drift through gate {number} of {count}"),
    "stop": translatable("Stop in ring {number} of {count}"),
}
_OFFERS = {
    "speed": translatable("Go through it as fast as you can"),
    "view": translatable("Stop in the ring to take in the view"),
    "find": translatable("Go and get it"),
}


def _card(canvas: Canvas, atlas: Atlas, challenge: Challenge, with_about: bool) -> Box:
    """Draws what is always on it, and returns its last line's place."""
    spec, best, words = challenge.spec, atlas.bests.get(challenge), atlas.words
    about = words.own(spec.about) if with_about and canvas.pane.height == 1 else ""
    lines = len(wrapped(about, 16, _INSIDE)) if about else 0
    box = Box((canvas.width - _WIDTH) / 2, 16, _WIDTH, 82 + 22 * lines)
    left, aim = box.x + 18, _("Best {figure}").format(figure=best) if best else words.target(spec)
    canvas.box(box, SOLID, 14)
    marks.draw_challenge(canvas, (left + 11, 39), challenge, 12, challenge in atlas.done)
    room = _INSIDE - 44 - min(text_width(aim, 16), _ASIDE)
    canvas.text(words.own(spec.name), left + 32, 40, 21, colour_for(spec), heavy=True, room=room)
    canvas.text(aim, box.right - 18, 41, 16, GOOD if best else MUTED, RIGHT, room=_ASIDE)
    canvas.paragraph(about, Box(left, 56, _INSIDE, 22 * lines), 16)
    return Box(left, box.bottom - 25, _INSIDE, 0)


def draw_offer(canvas: Canvas, atlas: Atlas, challenge: Challenge, kind: str, call_key: str) -> None:
    """For a player in a vehicle of this `kind`, who is near the start. `call_key` may be empty."""
    spec, line = challenge.spec, _card(canvas, atlas, challenge, True)
    room = line.width
    if spec.parks:
        words = _("Walk up to it, and climb in")
    elif suits(kind, spec.vehicle):
        words = _(_OFFERS[spec.goal]) if spec.goal in _OFFERS else _("Go through the ring to start")
    else:
        words = change_text(spec.vehicle)
        if call_key and spec.vehicle != "person":
            canvas.text(
                _("{key}: call one").format(key=call_key),
                line.right,
                line.y + 4,
                16,
                PAPER,
                RIGHT,
                room=_ASIDE,
            )
            room -= _ASIDE + 8
    canvas.text(words, line.x, line.y + 4, 17, ACCENT, room=room)


def draw_attempt(canvas: Canvas, atlas: Atlas, attempt: Attempt, kind: str, position: LPoint3) -> None:
    spec, gate = attempt.challenge.spec, attempt.gate
    line, colour = _card(canvas, atlas, attempt.challenge, attempt.seconds < 5), PAPER
    if not suits(kind, attempt.vehicle):
        words, colour = change_text(attempt.vehicle), colour_of(attempt.vehicle)
    elif gate and spec.goal == "run":
        away = (attempt.challenge.gates[attempt.passed] - position).length()
        words = _("{distance} to go").format(distance=distance_text(away))
    else:
        words = (
            _(_MOVES[gate.move]).format(number=attempt.passed + 1, count=len(spec.gates))
            if gate
            else _("Jump")
        )
    canvas.text(words, line.x, line.y, 18, colour, room=line.width - _ASIDE)
    figure = attempt.metres + attempt.points if spec.wants_more else attempt.seconds
    is_good = not spec.has_target or (figure >= spec.target if spec.wants_more else figure <= spec.target)
    colour = GOOD if is_good else ACCENT
    canvas.text(
        atlas.words.figure(spec, figure),
        line.right,
        line.y,
        22,
        colour,
        RIGHT,
        True,
        even=True,
        room=_ASIDE - 10,
    )
    if spec.has_target:
        # Metres and points fill the bar, and the clock drains it.
        share = figure / spec.target if spec.wants_more else 1 - figure / spec.target
        canvas.bar(Box(line.x, line.y + 15, line.width, 4), share, colour)


def _in_view(canvas: Canvas, stage: Stage, place: LPoint3) -> tuple[float, float] | None:
    at = on_canvas(canvas, stage, place)
    return at if at and 0 < at[0] < canvas.width else None


def point_to(canvas: Canvas, stage: Stage, place: LPoint3, kind: str, away: float) -> None:
    """An arrow round the middle of the picture while the place is out of it, and a flag while it is far."""
    if not (at := _in_view(canvas, stage, place + LVector3(0, 0, 1.5))):
        arrow_to(canvas, stage, place, colour_of(kind))
    elif away > 120:
        marks.draw_badge(canvas, (at[0], max(at[1] - 24, 150)), "run", 13, colour_of(kind))


def draw_waypoint(canvas: Canvas, stage: Stage, place: LPoint3, away: float) -> None:
    """Out of view it keeps to that side of the picture."""
    side = 50 if stage.camera.get_relative_point(stage.root, place).x < 0 else canvas.width - 50
    x, y = _in_view(canvas, stage, place + LVector3(0, 0, 3)) or (side, 0.5 * canvas.height)
    x, y = round(min(max(x, 50), canvas.width - 50)), round(min(max(y - 22, 70), 0.7 * canvas.height))
    marks.draw_waypoint(canvas, (x, y), 16)
    canvas.tag(distance_text(away), x, y - 44, 14)


def draw_name(canvas: Canvas, stage: Stage, atlas: Atlas, challenge: Challenge) -> None:
    """Over a start, but not at the sides, where the HUD's panels are."""
    at = on_canvas(canvas, stage, challenge.start + LVector3(0, 0, 3.4))
    if at and abs(at[0] - canvas.width / 2) < 0.25 * canvas.width and at[1] > 60:
        x, y = round(at[0]), round(at[1])
        marks.draw_challenge(canvas, (x, y - 27), challenge, 12, challenge in atlas.done)
        canvas.tag(fitted(atlas.words.own(challenge.spec.name), 15, 220), x, y, 15)
