"""What the HUD shows of the challenges: a card with how a try stands, names, and pointers."""

from panda3d.core import LPoint3, LVector3

from game.language import _, pgettext, translatable
from game.race.watchers.attempts import Attempt, Challenge, suits
from game.ui.ceremony.captions import DOT
from game.ui.challenges import marks
from game.ui.challenges.atlas import Atlas
from game.ui.challenges.words import change_text, colour_for, colour_of, distance_text
from game.ui.hud.lettering import gauge, write, write_centred
from game.ui.hud.markers import arrow_to, on_canvas
from game.ui.style import ACCENT, GOOD, PAPER, YELLOW
from game.ui.widgets.canvas import CENTRE, RIGHT, Box, Canvas
from game.ui.widgets.fonts import squeezed, text_width
from game.view.world.stage import Stage

_WIDTH, _ATTEMPT = 560, 320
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


def _card(canvas: Canvas, atlas: Atlas, challenge: Challenge, with_about: bool) -> float:
    """Draws what is always on it, and returns the height of its last line."""
    spec, best, words = challenge.spec, atlas.bests.get(challenge), atlas.words
    aim = _("Best {figure}").format(figure=best) if best else words.target(spec)
    aim, aim_size = squeezed(aim, 15, _WIDTH / 2, True)
    aim_width = text_width(aim, aim_size, True) + 14 * bool(aim)
    name, size = squeezed(words.own(spec.name), 21, _WIDTH - 32 - aim_width, True)
    left = (canvas.width - 32 - text_width(name, size, True) - aim_width) / 2
    marks.draw_challenge(canvas, (round(left) + 12, 34), challenge, 12, challenge in atlas.done)
    write(canvas, name, left + 32, 34, size, colour_for(spec))
    write(canvas, aim, canvas.width - left, 36, aim_size, GOOD if best else PAPER, RIGHT)
    about = words.own(spec.about) if with_about and canvas.pane.height == 1 else ""
    return write_centred(canvas, about, Box((canvas.width - _WIDTH) / 2, 52, _WIDTH, 44), 15) + 16


def draw_offer(canvas: Canvas, atlas: Atlas, challenge: Challenge, kind: str, call_key: str) -> None:
    """For a player in a vehicle of this `kind`, who is near the start. `call_key` may be empty."""
    spec, y = challenge.spec, _card(canvas, atlas, challenge, True)
    if spec.parks:
        words = _("Walk up to it, and climb in")
    elif suits(kind, spec.vehicle):
        words = _(_OFFERS[spec.goal]) if spec.goal in _OFFERS else _("Go through the ring to start")
    else:
        words = change_text(spec.vehicle)
        if call_key and spec.vehicle != "person":
            words += DOT + _("{key}: call one").format(key=call_key)
    write(canvas, words, canvas.width / 2, y, 17, YELLOW, CENTRE, _WIDTH)


def draw_attempt(canvas: Canvas, atlas: Atlas, attempt: Attempt, kind: str, position: LPoint3) -> None:
    spec, gate = attempt.challenge.spec, attempt.gate
    y, colour = _card(canvas, atlas, attempt.challenge, attempt.seconds < 5), PAPER
    if not suits(kind, attempt.vehicle):
        words, colour = change_text(attempt.vehicle), colour_of(attempt.vehicle)
    elif gate and spec.goal == "run":
        away = (attempt.challenge.gates[attempt.passed] - position).length()
        words = _("{distance} to go").format(distance=distance_text(away))
    else:
        words = (
            _(_MOVES[gate.move]).format(number=attempt.passed + 1, count=len(spec.gates))
            if gate
            else pgettext("what to do next", "Jump")
        )
    left = (canvas.width - _ATTEMPT) / 2
    write(canvas, words, left, y + 1, 16, colour, room=_ATTEMPT - 110)
    figure = attempt.metres + attempt.points if spec.wants_more else attempt.seconds
    is_good = not spec.has_target or (figure >= spec.target if spec.wants_more else figure <= spec.target)
    colour = GOOD if is_good else ACCENT
    write(canvas, atlas.words.figure(spec, figure), left + _ATTEMPT, y, 22, colour, RIGHT, 104, even=True)
    if spec.has_target:
        # Metres and points fill the bar, and the clock drains it.
        share = figure / spec.target if spec.wants_more else 1 - figure / spec.target
        gauge(canvas, Box(left, y + 16, _ATTEMPT, 4), share, colour)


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
    write(canvas, distance_text(away), x, y - 42, 14, PAPER, CENTRE)


def draw_name(canvas: Canvas, stage: Stage, atlas: Atlas, challenge: Challenge) -> None:
    """Over a start, but not at the sides, where the HUD's figures are."""
    at = on_canvas(canvas, stage, challenge.start + LVector3(0, 0, 3.4))
    if at and abs(at[0] - canvas.width / 2) < 0.25 * canvas.width and at[1] > 60:
        x, y = round(at[0]), round(at[1])
        marks.draw_challenge(canvas, (x, y - 27), challenge, 12, challenge in atlas.done)
        write(canvas, atlas.words.own(challenge.spec.name), x, y - 2, 14, PAPER, CENTRE, 220)
