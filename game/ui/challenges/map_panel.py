"""The panel beside the large map: what is done and what remains, and all about the thing that is picked."""

from collections import Counter

from game.config.tracks.challenges import PlaceSpec
from game.language import _, ngettext, pgettext
from game.race.watchers.attempts import Challenge
from game.ui.challenges import marks
from game.ui.challenges.atlas import Atlas
from game.ui.challenges.fanfare import draw_prize
from game.ui.challenges.words import GOALS, KINDS, colour_for, colour_of, distance_text
from game.ui.style import ACCENT, FAINT, GOOD, INK, MUTED, PAPER
from game.ui.widgets.canvas import CENTRE, RIGHT, Box, Canvas
from game.ui.widgets.fonts import text_width
from game.ui.widgets.icons import draw_icon

Pin = Challenge | PlaceSpec
_ROW = 24


def draw_counts(canvas: Canvas, atlas: Atlas, box: Box) -> float:
    """Returns where it ends."""
    done, count = len(atlas.done), len(atlas.challenges)
    canvas.text(atlas.words.own(atlas.track.name), box.x, box.y + 14, 30, heavy=True, room=box.width)
    canvas.text(
        _("{done} of {count} done").format(done=done, count=count),
        box.x,
        box.y + 48,
        17,
        ACCENT,
        room=0.56 * box.width,
    )
    if hidden := sum(not atlas.is_known(each) for each in atlas.challenges):
        words = ngettext("{count} unseen", "{count} unseen", hidden).format(count=hidden)
        canvas.text(words, box.right, box.y + 48, 15, MUTED, RIGHT, room=0.42 * box.width)
    canvas.bar(Box(box.x, box.y + 63, box.width, 5), done / max(count, 1), ACCENT)
    goals, dones = (Counter(each.spec.goal for each in some) for some in (atlas.challenges, atlas.done))
    rows = [(goal, _(names[1]), dones[goal], goals[goal]) for goal, names in GOALS.items() if goals[goal]]
    y = box.y + 90
    places = (
        [("place", _("Places"), len(atlas.visited), len(atlas.track.places))] if atlas.track.places else []
    )
    for sign, name, some, total in (*rows, *places):
        if sign == "place":
            marks.draw_place(canvas, (box.x + 9, y), 8, True)
        else:
            marks.draw_badge(canvas, (box.x + 9, y), sign, 9.5, MUTED, some == total)
        canvas.text(name, box.x + 28, y, 16, room=box.width - 90)
        canvas.text(f"{some} / {total}", box.right, y, 16, GOOD if some == total else MUTED, RIGHT, even=True)
        y += _ROW
    canvas.box(Box(box.x, y - 4, box.width, 1.5), FAINT, 0)
    return y + 8


def draw_details(canvas: Canvas, atlas: Atlas, pin: Pin | None, away: float, box: Box) -> None:
    if pin is None:
        travel = _("Pick a sign to read about it. You can travel to any place that you have visited.")
        canvas.paragraph(travel if atlas.track.places else _("Pick a sign to read about it."), box, 16, MUTED)
        return
    spec = pin.spec if isinstance(pin, Challenge) else pin
    kind, colour = (
        (_(GOALS[pin.spec.goal][0]), colour_for(pin.spec))
        if isinstance(pin, Challenge)
        else (_("Place"), PAPER)
    )
    canvas.text(kind, box.x, box.y + 8, 14, MUTED)
    canvas.text(distance_text(away), box.right, box.y + 8, 14, MUTED, RIGHT)
    canvas.text(atlas.words.own(spec.name), box.x, box.y + 33, 22, colour, heavy=True, room=box.width)
    rest = Box(box.x, box.y + 52, box.width, box.height - 52)
    if isinstance(pin, Challenge):
        _draw_challenge(canvas, atlas, pin, rest)
    else:
        is_open = pin in atlas.visited
        words = (
            _("You have been here, so you can travel here.")
            if is_open
            else _("Get there once, and you can travel there.")
        )
        canvas.paragraph(words, rest, 16)


def _draw_challenge(canvas: Canvas, atlas: Atlas, challenge: Challenge, box: Box) -> None:
    spec, is_done = challenge.spec, challenge in atlas.done
    x, y = box.x, canvas.paragraph(atlas.words.own(spec.about), box._replace(height=88), 16) + 18
    for turn, kind in enumerate(spec.kinds or ("any",)):
        width = text_width(name := _(KINDS[kind]), 14) + 16
        if turn:
            draw_icon(canvas, "next", x + 6, y, 12, MUTED)
            x, y = (box.x, y + 26) if x + 12 + width > box.right else (x + 12, y)
        canvas.box(Box(x, y - 11, width, 22), colour_of(kind), 11)
        canvas.text(name, x + width / 2, y, 14, INK, CENTRE)
        x += width
    best, target = atlas.bests.get(challenge), atlas.words.target(spec)
    if target:
        # Translators: What a challenge asks for. The target is such as "40 m or more".
        canvas.text(_("Takes {target}").format(target=target), box.x, y := y + 28, 16, room=box.width)
    if is_done:
        words = _("Done. Best {figure}").format(figure=best) if best else pgettext("a challenge", "Done")
        canvas.text(words, box.x, y := y + 26, 16, GOOD, room=box.width)
    if prize := atlas.prize_of(challenge):
        words = _("Paid: {prize}") if is_done else _("Pays: {prize}")
        draw_prize(canvas, prize, words.format(prize=prize.name), Box(box.x, y + 16, box.width, 22))
