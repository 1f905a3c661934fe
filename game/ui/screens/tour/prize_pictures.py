"""A prize as a small picture, with its name and what it takes."""

from game.config.looks.colours import RIMS, SMOKES, rgb
from game.config.looks.layer import Layer
from game.config.prizes import Prize
from game.profile.tour.rewards import Reward
from game.ui.looks.lists import fit
from game.ui.looks.samples import layer_sample
from game.ui.style import GOOD, INK, MUTED, PAPER, YELLOW
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.focus import TILE
from game.ui.widgets.icons import draw_icon
from game.ui.workshop.thumbnails import stock_thumbnail

_ICONS = {
    **dict.fromkeys(("wing", "bumpers", "arches"), "wing"),
    **dict.fromkeys(("rims", "rim_style"), "wheel"),
    "smoke": "smoke",
    "livery": "stripe",
    "vehicle": "car",
}


def draw_prize(canvas: Canvas, box: Box, prize: Prize) -> None:
    x, y, size = box.centre_x, box.centre_y, 0.62 * box.height
    if prize.kind == "vehicle" and (thumbnail := stock_thumbnail(prize.value)):
        canvas.picture(box, thumbnail, radius=7)
    elif prize.colour:
        canvas.box(box, (*rgb(prize.colour), 1.0), 7)
        canvas.disc(x, y, 0.62 * size, INK)
        draw_icon(canvas, "paint", x, y, 0.75 * size, PAPER)
    elif prize.kind == "shape":
        canvas.box(box, TILE, 7)
        sample = layer_sample(Layer().changed(shape=prize.value))
        canvas.picture(fit(box.inset(0.16 * box.height), sample), sample, PAPER, 0)
    else:
        own = {"rims": RIMS, "smoke": SMOKES}.get(prize.kind, {}).get(prize.value)
        canvas.box(box, TILE, 7)
        colour = (*(max(part, 0.3) for part in own), 1.0) if own else PAPER
        draw_icon(canvas, _ICONS.get(prize.kind, "paint"), x, y, size, (colour[0], colour[1], colour[2], 1.0))


def draw_reward(canvas: Canvas, box: Box, reward: Reward, words: str = "") -> None:
    """`words` stand in place of what it takes."""
    picture = box._replace(width=box.height * 16 / 9)
    draw_prize(canvas, picture, reward.prize)
    left, is_low = picture.right + 12, box.height < 40
    room, size = box.right - left - 26 * reward.earned, 14 if is_low else 17
    colour = YELLOW if reward.prize.kind == "vehicle" and not reward.earned else PAPER
    canvas.text(reward.prize.name, left, box.centre_y - 0.58 * size, size, colour, room=room)
    canvas.text(words or reward.how, left, box.centre_y + 0.62 * size, size - 2, MUTED, room=room)
    if reward.earned:
        draw_icon(canvas, "tick", box.right - 12, box.centre_y, 18, GOOD)
