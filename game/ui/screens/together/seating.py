"""Who plays on a split screen. Each joins with a button, and picks a vehicle and a paint."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import get_args

from game.config.blueprint import Blueprint
from game.config.vehicles.vehicle import Paint
from game.input.seats import SeatInputs, asking_to_join
from game.profile import inventory
from game.profile.series import Series
from game.ui.gui import Gui, Screen
from game.ui.style import ACCENT, FAINT, GOOD, INK, MUTED, PAPER, paint_colour, words
from game.ui.widgets.canvas import CENTRE, Box
from game.ui.widgets.fonts import fitted
from game.ui.widgets.menu import MARGIN, shade_the_side

MOST_PLAYERS = 4
PAINTS: tuple[Paint, ...] = ("orange", "blue", "lime", "pink")
"""By seat, until they choose."""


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


def offered_vehicles(kinds: tuple[str, ...]) -> list[Blueprint]:
    found = inventory.vehicles().values()
    return [each for each in found if isinstance(each, Blueprint) and each.spec.kind in kinds]


class Seating(Screen):
    pauses = False

    def __init__(
        self,
        gui: Gui,
        series: Series,
        players: list[SeatedPlayer],
        start: Callable[[], None],
        wanted: int | None = None,
    ) -> None:
        """It fills `players`. With `wanted` it waits for that many, and otherwise for two or more."""
        super().__init__(gui)
        self._series, self.players, self._start, self._wanted = series, players, start, wanted
        self._vehicles = offered_vehicles(series.fixture.kinds) or [series.fixture.setup.vehicle]
        for player in players:
            player.ready = False
            player.vehicle = player.vehicle if player.vehicle in self._vehicles else self._usual()

    def _usual(self) -> Blueprint:
        chosen = self._series.fixture.setup.vehicle.id
        return next((each for each in self._vehicles if each.id == chosen), self._vehicles[0])

    def interact(self, dt: float) -> None:
        gui, players = self.gui, self.players
        if "escape" in gui.inputs.keyboard.pressed or (not players and "back" in gui.inputs.moves):
            gui.screens.pop()
            return
        for player in players[:]:
            player.inputs.poll(gui.inputs.settings, True, False, dt)
            for move in player.inputs.moves:
                self._obey(player, move)
        for device in asking_to_join(gui.inputs) if gui.screens.age else ():
            if len(players) < (self._wanted or MOST_PLAYERS) and all(
                each.inputs.device != device for each in players
            ):
                self._seat(device, dt)
        self._draw()
        if len(players) >= (self._wanted or 2) and all(player.ready for player in players):
            self._start()

    def _seat(self, device: str, dt: float) -> None:
        gui, taken = self.gui, [player.paint for player in self.players]
        paint = next((each for each in PAINTS if each not in taken), PAINTS[0])
        self.players.append(SeatedPlayer("", SeatInputs(gui.inputs, device), self._usual(), paint))
        # So that the press with which they joined does not also make them ready.
        self.players[-1].inputs.poll(gui.inputs.settings, True, False, dt)
        gui.sounds.cue("menu_select")

    def _obey(self, player: SeatedPlayer, move: str) -> None:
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
            player.vehicle = self._vehicles[(self._vehicles.index(player.vehicle) + by) % len(self._vehicles)]
        else:
            taken = [other.paint for other in self.players if other is not player]
            free = [each for each in get_args(Paint) if each not in taken]
            player.paint = free[(free.index(player.paint) + by) % len(free)]
            player.has_chosen_paint = True

    def _draw(self) -> None:
        canvas, seats = self.gui.canvas, self._wanted or MOST_PLAYERS
        shade_the_side(canvas, canvas.width + canvas.bleed)
        canvas.text("Split screen", MARGIN, 76, 44, heavy=True)
        canvas.text(fitted(self._series.words, 19, canvas.width - 2 * MARGIN), MARGIN, 124, 19, MUTED)
        width = min((canvas.width - 2 * MARGIN + 16) / seats - 16, 340)
        for at in range(seats):
            box = Box(MARGIN + at * (width + 16), 170, width, 380)
            canvas.box(box, FAINT, 14, 0 if at < len(self.players) else 2)
            if at < len(self.players):
                self.players[at].name = f"Player {at + 1}"
                self._draw_player(box, self.players[at])
            else:
                how = "To join, press A on a pad, Space for the left keys, or Enter for the right keys."
                canvas.paragraph(how, box.inset(24)._replace(y=box.y + 130), 18, MUTED, CENTRE)
        canvas.text("It starts when everyone is ready. Esc goes back.", MARGIN, 600, 17, MUTED)

    def _draw_player(self, box: Box, player: SeatedPlayer) -> None:
        canvas, middle, inputs = self.gui.canvas, box.centre_x, player.inputs
        canvas.box(box._replace(height=14), paint_colour(player.paint), 7)
        canvas.text(player.name, middle, box.y + 50, 28, align=CENTRE, heavy=True)
        canvas.text(fitted(inputs.name, 16, box.width - 20), middle, box.y + 82, 16, MUTED, CENTRE)
        for row, value in enumerate((player.vehicle.spec.name, words(player.paint))):
            place = Box(box.x + 14, box.y + 112 + 48 * row, box.width - 28, 42)
            chosen = row == player.row and not player.ready
            if chosen:
                canvas.box(place, ACCENT, 9)
            shown = fitted(value, 20, place.width - 60)
            shown, colour = (f"<  {shown}  >", INK) if chosen else (shown, PAPER)
            canvas.text(shown, middle, place.y + 21, 20, colour, CENTRE)
        keys = f"{inputs.labels('accelerate', 'brake')}: drive. {inputs.labels('left', 'right')}: steer. "
        keys += f"{inputs.label('handbrake')}: handbrake. {inputs.label('reset')}: reset."
        canvas.paragraph(keys, Box(box.x + 16, box.y + 222, box.width - 32, 100), 15, MUTED, CENTRE)
        state = "Ready" if player.ready else f"{inputs.label('handbrake')}: ready"
        canvas.text(state, middle, box.bottom - 34, 22, GOOD if player.ready else PAPER, CENTRE, heavy=True)
