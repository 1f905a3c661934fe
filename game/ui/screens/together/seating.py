"""Who plays on a split screen. Each joins with a button, and picks a vehicle and a paint."""

from collections.abc import Callable
from typing import get_args

from game.config.blueprint import Blueprint
from game.config.settings_stack import SettingsStack
from game.config.vehicles.vehicle import Paint
from game.input.seats import HALVES, SeatInputs, asking_to_join, device_of
from game.language import _
from game.profile import inventory
from game.profile.series import Series
from game.ui.gui import Gui
from game.ui.screens.together.seat_card import SeatCard, SeatedPlayer, draw_empty_seat, seat_name
from game.ui.screens.together.seat_looks import seated_entrants
from game.ui.style import INK, faded
from game.ui.widgets.canvas import CENTRE, Box
from game.ui.widgets.focus import cells
from game.ui.widgets.footer import run_wide_footer
from game.ui.widgets.page import EDGE, TOP
from game.ui.widgets.prompts import Prompt
from game.ui.workshop.screen import WorkshopScreen
from game.ui.workshop.strip import class_turn, next_vehicle
from game.view.workshop.workshop import Workshop

MOST_PLAYERS = 4
PAINTS: tuple[Paint, ...] = ("orange", "blue", "lime", "pink")
"""By seat, until they choose."""
_WIDEST_SEAT, _GAP = 290, 14


def offered_vehicles(kinds: tuple[str, ...]) -> list[Blueprint]:
    found = inventory.vehicles().values()
    return [each for each in found if isinstance(each, Blueprint) and each.spec.kind in kinds]


class Seating(WorkshopScreen):
    """Every seat has a card of the same size, which its own device works, and the mouse too."""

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
        self._stack, self.seats = stack, list[Box]()
        self.cards = [SeatCard(gui, workshop) for _seat in range(wanted or MOST_PLAYERS)]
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
        gui, players, is_a_players_own = self.gui, self.players, False
        for player in players[:]:
            player.inputs.poll(gui.inputs.settings, True, False, dt)
            for move in player.inputs.moves:
                self._obey(player, move)
            is_a_players_own |= "back" in player.inputs.moves
            self._take(player, class_turn(self._vehicles, player.vehicle.id, player.inputs))
        for device in [*asking_to_join(gui.inputs), *self._follow_the_mouse()] if gui.screens.age else ():
            if len(players) < len(self.cards) and self._is_free(device):
                self._seat(device, dt)
        if self._draw(dt) and not is_a_players_own:
            gui.screens.pop()
        elif len(players) >= (self._wanted or 2) and all(player.ready for player in players):
            self._start()

    def _is_free(self, device: str) -> bool:
        return all(each.inputs.device != device for each in self.players)

    def _follow_the_mouse(self) -> list[str]:
        """A click on an empty seat asks for a device that nobody has: a pad, or else half the keyboard."""
        gui = self.gui
        if "mouse1" not in gui.inputs.keyboard.pressed:
            return []
        for player, card in zip(self.players, self.cards, strict=False):
            for (row, move), box in card.buttons.items():
                if box.holds(gui.pointer):
                    player.row = player.row if row is None else row
                    self._obey(player, move)
        is_on_an_empty_one = any(seat.holds(gui.pointer) for seat in self.seats[len(self.players) :])
        devices = *map(device_of, gui.inputs.pads.all), *HALVES
        return [*filter(self._is_free, devices)][:is_on_an_empty_one]

    def _seat(self, device: str, dt: float) -> None:
        gui, taken = self.gui, [player.paint for player in self.players]
        paint = next((each for each in PAINTS if each not in taken), PAINTS[0])
        self.players.append(SeatedPlayer("", SeatInputs(gui.inputs, device), self._usual(), paint))
        # So that the press with which they joined does not also make them ready.
        self.players[-1].inputs.poll(gui.inputs.settings, True, False, dt)
        gui.sounds.cue("menu_select")

    def _take(self, player: SeatedPlayer, name: str) -> None:
        if name != player.vehicle.id and not player.ready:
            player.vehicle = self._vehicles[name]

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
            self._take(player, next_vehicle(self._vehicles, player.vehicle.id, by))
        else:
            taken = [other.paint for other in self.players if other is not player]
            free = [each for each in get_args(Paint) if each not in taken]
            player.paint = free[(free.index(player.paint) + by) % len(free)]
            player.has_chosen_paint = True

    def _ways_in(self) -> list[Prompt]:
        inputs = self.gui.inputs
        halves = zip(("space", "enter"), HALVES, strict=True)
        keys = [
            (inputs.key_label(key), SeatInputs(inputs, half).name)
            for key, half in halves
            if self._is_free(half)
        ]
        return [(inputs.pad_label("handbrake"), _("Gamepad")), *keys]

    def _draw(self, dt: float) -> bool:
        """Returns whether the way back was asked for."""
        gui, canvas, players, count = self.gui, self.gui.canvas, self.players, len(self.cards)
        self.workshop.show(None)
        canvas.box(canvas.box_of(canvas.pane).inset(-2), faded(INK, 0.78), 0)
        width = min(canvas.width - 2 * EDGE, count * (_WIDEST_SEAT + _GAP))
        box = Box((canvas.width - width) / 2, TOP, width, min(canvas.height - TOP - 64, 570))
        canvas.text(_("Split screen"), canvas.width / 2, 42, 40, align=CENTRE, heavy=True)
        canvas.text(self._series.words, canvas.width / 2, 82, 17, align=CENTRE, room=canvas.width - 2 * EDGE)
        for at, player in enumerate(players, 1):
            player.name = seat_name(at)
        spares = self._series.fixture.setup.spares.values()
        entrants = seated_entrants(players, [each.vehicle for each in players], self.workshop.looks, spares)
        self.seats, units = cells(box, count, gap=_GAP), self._stack.settings.player.units
        for seat, card, player, entrant in zip(self.seats, self.cards, players, entrants, strict=False):
            card.draw(seat, player, entrant.look_in(entrant.vehicle), units, dt)
        for at in range(len(players), count):
            draw_empty_seat(canvas, self.seats[at], at + 1, self._ways_in())
        foot = Box(box.x, box.bottom + 12, width, 46)
        return run_wide_footer(gui, foot, _("It starts when everyone is ready."))
