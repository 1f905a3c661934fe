"""Who plays on a split screen. Each joins with a button, and picks a vehicle and a paint."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import get_args

from game.config.blueprint import Blueprint
from game.config.settings_stack import SettingsStack
from game.config.vehicles.vehicle import Paint
from game.input.seats import SeatInputs, asking_to_join
from game.language import _
from game.profile import inventory
from game.profile.series import Series
from game.ui.gui import Gui
from game.ui.screens.together.seat_looks import seated_entrants
from game.ui.style import ACCENT, FAINT, GOOD, INK, MUTED, PAPER, paint_colour, words
from game.ui.widgets.canvas import CENTRE, RIGHT, Box
from game.ui.widgets.fonts import fitted
from game.ui.widgets.menu import MARGIN
from game.ui.widgets.prompts import Prompt, draw_prompts
from game.ui.workshop import card
from game.ui.workshop.choosing import CARD_TOP, divided
from game.ui.workshop.menu import shade_softly
from game.ui.workshop.screen import WorkshopScreen
from game.ui.workshop.strip import VehicleStrip, class_prompt, class_turn, next_vehicle
from game.ui.workshop.thumbnails import thumbnail
from game.view.workshop.workshop import Workshop

MOST_PLAYERS = 4
PAINTS: tuple[Paint, ...] = ("orange", "blue", "lime", "pink")
"""By seat, until they choose."""
_LEFT, _WIDTH, _SEAT = 32, 346, 99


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


def seat_name(number: int) -> str:
    return _("Player {number}").format(number=number)


def offered_vehicles(kinds: tuple[str, ...]) -> list[Blueprint]:
    found = inventory.vehicles().values()
    return [each for each in found if isinstance(each, Blueprint) and each.spec.kind in kinds]


class Seating(WorkshopScreen):
    """The turntable, the card and the pictures are those of whoever pressed something last."""

    def __init__(
        self,
        gui: Gui,
        workshop: Workshop,
        stack: SettingsStack,
        series: Series,
        players: list[SeatedPlayer],
        start: Callable[[], None],
        wanted: int | None = None,
    ) -> None:
        """It fills `players`. With `wanted` it waits for that many, and otherwise for two or more."""
        super().__init__(gui, workshop)
        self._stack, self.strip = stack, VehicleStrip(gui, workshop)
        self._active: SeatedPlayer | None = None
        self._series, self.players, self._start, self._wanted = series, players, start, wanted
        offered = offered_vehicles(series.fixture.kinds) or [series.fixture.setup.vehicle]
        self._vehicles = {each.id: each for each in offered}
        for player in players:
            player.ready = False
            player.vehicle = self._vehicles.get(player.vehicle.id) or self._usual()

    def _usual(self) -> Blueprint:
        return self._vehicles.get(self._series.fixture.setup.vehicle.id) or next(
            iter(self._vehicles.values())
        )

    def interact(self, dt: float) -> None:
        gui, players = self.gui, self.players
        if "escape" in gui.inputs.keyboard.pressed or (not players and "back" in gui.inputs.moves):
            gui.screens.pop()
            return
        for player in players[:]:
            player.inputs.poll(gui.inputs.settings, True, False, dt)
            for move in player.inputs.moves:
                self._obey(player, move)
            self._take(player, class_turn(self._vehicles, player.vehicle.id, player.inputs))
        for device in asking_to_join(gui.inputs) if gui.screens.age else ():
            if len(players) < (self._wanted or MOST_PLAYERS) and all(
                each.inputs.device != device for each in players
            ):
                self._seat(device, dt)
        self._draw(dt)
        if len(players) >= (self._wanted or 2) and all(player.ready for player in players):
            self._start()

    def _seat(self, device: str, dt: float) -> None:
        gui, taken = self.gui, [player.paint for player in self.players]
        paint = next((each for each in PAINTS if each not in taken), PAINTS[0])
        self.players.append(SeatedPlayer("", SeatInputs(gui.inputs, device), self._usual(), paint))
        # So that the press with which they joined does not also make them ready.
        self.players[-1].inputs.poll(gui.inputs.settings, True, False, dt)
        self._active = self.players[-1]
        gui.sounds.cue("menu_select")

    def _take(self, player: SeatedPlayer, name: str) -> None:
        if name != player.vehicle.id and not player.ready:
            player.vehicle, self._active = self._vehicles[name], player

    def _obey(self, player: SeatedPlayer, move: str) -> None:
        self._active = player
        self.gui.sounds.cue("menu_move")
        by = {"left": -1, "right": 1}.get(move, 0)
        if move == "back" and not player.ready:
            self.players.remove(player)
        elif move in ("accept", "back"):
            player.ready = not player.ready
        elif player.ready:
            return
        elif not by:
            player.row = 1 - player.row
        elif player.row == 0:
            self._take(player, next_vehicle(self._vehicles, player.vehicle.id, by))
        else:
            taken = [other.paint for other in self.players if other is not player]
            free = [each for each in get_args(Paint) if each not in taken]
            player.paint = free[(free.index(player.paint) + by) % len(free)]
            player.has_chosen_paint = True

    def _draw(self, dt: float) -> None:
        canvas, players = self.gui.canvas, self.players
        edge = shade_softly(canvas, _LEFT + _WIDTH + 8)
        side = Box(edge + 24, 110, canvas.width - edge - 24 - MARGIN, 0)
        subject, foot, whole = divided(side, canvas.height)
        self.workshop.camera.release()
        self.frame_in(subject)
        # Half of the keys that turn the camera are somebody's own here.
        self.steer_camera(subject, dt, keys=False)
        active = next((each for each in players if each is self._active), players[0] if players else None)
        if active:
            self._take(active, self.strip.run(self._vehicles, active.vehicle.id, foot))
            draw_prompts(canvas, _keys_of(active), whole)
        for at, player in enumerate(players):
            player.name = f"Player {at + 1}"
        spares = self._series.fixture.setup.spares.values()
        entrants = seated_entrants(players, [each.vehicle for each in players], self.workshop.looks, spares)
        looks = [entrant.look_in(entrant.vehicle) for entrant in entrants]
        vehicle = active.vehicle if active else self._usual()
        self.workshop.show(vehicle, looks[players.index(active)] if active else None)
        title = f"Split screen: {active.name}" if active else "Split screen"
        box = Box(_LEFT + 12, CARD_TOP, _WIDTH - 24, card.HEIGHT)
        card.draw_card(canvas, box, title, vehicle, self._stack.settings.player.units)
        for at, words_above in enumerate(
            (self._series.words, "It starts when everyone is ready. Esc goes back.")
        ):
            canvas.tag(fitted(words_above, 17, side.width - 20), whole.right, 34 + 34 * at, 17, align=RIGHT)
        for at in range(self._wanted or MOST_PLAYERS):
            place = Box(_LEFT, box.bottom + 14 + (_SEAT + 8) * at, _WIDTH, _SEAT)
            if at < len(players):
                self._draw_player(place, players[at], looks[at].colour, players[at] is active)
            else:
                canvas.box(place, FAINT, 12, 2)
                how = "To join, press A on a pad, Space for the left keys, or Enter for the right keys."
                canvas.paragraph(how, place.inset(16)._replace(y=place.y + 26), 15, MUTED, CENTRE)

    def _draw_player(self, box: Box, player: SeatedPlayer, colour: str, is_active: bool) -> None:
        canvas, picture = self.gui.canvas, Box(box.x + 8, box.y + 32, 108, 60)
        canvas.box(box, FAINT, 12)
        if is_active:
            canvas.box(box, PAPER, 12, 2)
        if texture := thumbnail(self.workshop, player.vehicle):
            canvas.picture(picture, texture, radius=8)
        canvas.disc(box.x + 20, box.y + 17, 8, paint_colour(colour))
        canvas.text(player.name, box.x + 34, box.y + 17, 17, heavy=True)
        state = "Ready" if player.ready else fitted(player.inputs.name, 14, box.width - 140)
        canvas.text(
            state,
            box.right - 12,
            box.y + 17,
            17 if player.ready else 14,
            GOOD if player.ready else MUTED,
            RIGHT,
        )
        for row, value in enumerate(
            (player.vehicle.spec.name, words(colour) if colour in get_args(Paint) else "Own paint")
        ):
            place = Box(picture.right + 8, picture.y + 31 * row, box.right - picture.right - 16, 29)
            chosen, shown = row == player.row and not player.ready, fitted(value, 17, place.width - 56)
            if chosen:
                canvas.box(place, ACCENT, 8)
            shown, ink = (f"<  {shown}  >", INK) if chosen else (shown, PAPER)
            canvas.text(shown, place.centre_x, place.centre_y, 17, ink, CENTRE)


def _keys_of(player: SeatedPlayer) -> list[Prompt]:
    inputs = player.inputs
    return [
        class_prompt(inputs),
        (inputs.label("handbrake"), "Ready, handbrake"),
        (inputs.labels("accelerate", "brake"), "Drive"),
        (inputs.labels("left", "right"), "Steer"),
        (inputs.label("reset"), "Reset"),
    ]
