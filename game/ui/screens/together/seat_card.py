"""One seat of a split screen as a card: empty, or with its player's vehicle, paint and keys."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import get_args

from panda3d.core import Texture

from game.config.blueprint import Blueprint
from game.config.looks.look import Look
from game.config.vehicles.vehicle import Paint
from game.input.seats import SeatInputs
from game.language import _, number, pgettext
from game.ui.gui import Gui
from game.ui.names import name_of
from game.ui.style import ACCENT, FAINT, GOOD, INK, MUTED, PAPER, SOLID, paint_colour
from game.ui.widgets.canvas import CENTRE, Box, Canvas
from game.ui.widgets.focus import TILE
from game.ui.widgets.fonts import text_width
from game.ui.widgets.icons import draw_icon
from game.ui.widgets.prompts import Prompt, draw_key, key_width
from game.ui.widgets.tiles import CARD
from game.ui.workshop.card import draw_bars
from game.ui.workshop.strip import class_prompt
from game.ui.workshop.thumbnails import take_picture, thumbnail
from game.view.workshop.workshop import Workshop

_SETTLES_IN = 0.25  # s
_ROOM_FOR_BARS = 230


@dataclass
class SeatedPlayer:
    name: str
    inputs: SeatInputs
    vehicle: Blueprint
    paint: Paint
    row: int = 0
    ready: bool = False
    has_chosen_paint: bool = False
    """Until then, a vehicle with a look of its own keeps that look's colour."""


def seat_name(seat: int) -> str:
    return _("Player {number}").format(number=number(seat))


@dataclass
class SeatCard:
    gui: Gui
    workshop: Workshop
    buttons: dict[tuple[int | None, str], Box] = field(default_factory=dict)
    """For the mouse: the row that each is in, and the move that it stands for."""
    picture: Texture | None = None
    _subject: tuple[str, Look] | None = None
    _waited = 0.0

    def _picture_of(self, vehicle: Blueprint, look: Look, dt: float) -> Texture | None:
        """Taking one costs a few frames, which a vehicle that is only passed over is spared."""
        if (vehicle.id, look) != self._subject:
            self._subject, self._waited, self.picture = (vehicle.id, look), 0.0, None
        self._waited += dt
        if self.picture is None and self._waited > _SETTLES_IN:
            self.picture = take_picture(self.workshop, vehicle, look)
        return self.picture or thumbnail(self.workshop, vehicle)

    def draw(self, box: Box, player: SeatedPlayer, look: Look, units: str, dt: float) -> None:
        canvas, inner, vehicle = self.gui.canvas, box.inset(12), player.vehicle
        canvas.box(box, CARD, 14)
        canvas.box(box, GOOD if player.ready else paint_colour(look.colour), 14, 3)
        canvas.text(player.name, box.centre_x, box.y + 26, 22, align=CENTRE, heavy=True, room=inner.width)
        canvas.text(player.inputs.name, box.centre_x, box.y + 50, 14, MUTED, CENTRE, room=inner.width)
        picture = inner._replace(y=box.y + 66, height=inner.width / 2.15)
        if texture := self._picture_of(vehicle, look, dt):
            canvas.picture(picture, texture, radius=8, fills=True)
        paint = name_of("colour", look.colour) if look.colour in get_args(Paint) else _("Own paint")
        line = inner._replace(y=picture.bottom + 8, height=34)
        for row, words in enumerate((vehicle.title, paint)):
            self._draw_a_choice(line.moved(0, 38 * row), row, words, player)
        ready = self.buttons[None, "accept"] = inner._replace(y=inner.bottom - 42, height=42)
        if inner.width > _ROOM_FOR_BARS:
            draw_bars(canvas, inner._replace(y=line.y + 82), vehicle, units)
        _draw_keys(canvas, inner._replace(y=ready.y - 110, height=104), _keys_of(player))
        canvas.box(ready, GOOD if player.ready else TILE, 9)
        if player.ready:
            draw_icon(canvas, "tick", ready.x + 24, ready.centre_y, 22, INK)
        else:
            draw_key(canvas, player.inputs.label("handbrake"), ready.x + 10, ready.centre_y)
        words, ink = (_("Ready"), INK) if player.ready else (_("Ready?"), PAPER)
        room = ready.width - 2 * (key_width(player.inputs.label("handbrake")) + 14)
        canvas.text(words, ready.centre_x, ready.centre_y, 20, ink, CENTRE, heavy=True, room=room)

    def _draw_a_choice(self, box: Box, row: int, words: str, player: SeatedPlayer) -> None:
        canvas, is_chosen = self.gui.canvas, row == player.row and not player.ready
        ink, half = INK if is_chosen else PAPER, box._replace(width=box.width / 2)
        canvas.box(box, ACCENT if is_chosen else TILE, 8)
        canvas.text(words, box.centre_x, box.centre_y, 18, ink, CENTRE, room=box.width - 60)
        self.buttons[row, "left"], self.buttons[row, "right"] = half, half.moved(half.width, 0)
        if not player.ready:
            draw_icon(canvas, "back", box.x + 16, box.centre_y, 15, ink)
            draw_icon(canvas, "next", box.right - 16, box.centre_y, 15, ink)


def _keys_of(player: SeatedPlayer) -> list[Prompt]:
    inputs = player.inputs
    return [
        class_prompt(inputs),
        (inputs.labels("accelerate", "brake", "left", "right"), pgettext("what these keys are for", "Drive")),
        (inputs.label("handbrake"), _("Handbrake")),
        (inputs.label("reset"), _("Back on the road")),
    ]


def _draw_keys(canvas: Canvas, box: Box, prompts: Sequence[Prompt], size: float = 14) -> None:
    for at, (key, words) in enumerate(prompts):
        y, left = box.y + box.height * (at + 0.5) / len(prompts), box.x + key_width(key, size + 1) + 8
        draw_key(canvas, key, box.x, y, size + 1)
        canvas.text(words, left, y, size, MUTED, room=box.right - left)


def draw_empty_seat(canvas: Canvas, box: Box, seat: int, ways_in: Sequence[Prompt]) -> None:
    canvas.box(box, SOLID, 14)
    canvas.box(box, FAINT, 14, 2)
    canvas.text(seat_name(seat), box.centre_x, box.y + 26, 22, MUTED, CENTRE, True, room=box.width - 24)
    draw_icon(canvas, "driver", box.centre_x, box.centre_y - 100, 72, MUTED)
    canvas.text(_("Press to join"), box.centre_x, box.centre_y - 14, 20, align=CENTRE, room=box.width - 24)
    width = min(max(key_width(key, 18) + 9 + text_width(words, 17) for key, words in ways_in), box.width - 24)
    ways = Box(box.centre_x - width / 2, box.centre_y + 14, width, 36 * len(ways_in))
    _draw_keys(canvas, ways, ways_in, 17)
