"""The lobby of a network game: who is there, in what, and whether they are ready."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from game.config.blueprint import Blueprint
from game.config.player_vehicle import with_gearbox
from game.config.settings_stack import SettingsStack
from game.config.tunes import as_document, retuned, working_tune
from game.config.vehicles.vehicle import Paint
from game.net.guest import Guest
from game.net.host import Host
from game.ui.gui import Gui
from game.ui.navigation import Navigation
from game.ui.screens.together.seating import offered_vehicles
from game.ui.style import ACCENT, MUTED, PAPER, SOLID, words
from game.ui.widgets.canvas import Box
from game.ui.widgets.fonts import fitted
from game.ui.widgets.menu import MARGIN, MenuScreen, Row, chooser, on_off
from game.ui.widgets.table import TableLine, draw_line


class LobbyScreen(MenuScreen):
    heading, width, busy = "Lobby", 380, True

    def __init__(
        self,
        gui: Gui,
        navigation: Navigation,
        stack: SettingsStack,
        guest: Guest,
        host: Host | None,
        start: Callable[[], None],
    ) -> None:
        super().__init__(gui, pauses=False)
        self._navigation, self._guest, self._host, self._start = navigation, guest, host, start
        self._stack = stack
        self._offered: dict[tuple[str, ...], dict[str, Blueprint]] = {}

    def back(self) -> None:
        self._navigation.home()

    def _choose(self, vehicle: Blueprint) -> None:
        tuned = retuned(vehicle, as_document(working_tune(vehicle)))
        self._guest.change(
            vehicle=with_gearbox(tuned, False) if self._stack.settings.player.gearbox == "manual" else tuned
        )

    def rows(self) -> list[Row]:
        guest, lobby = self._guest, self._guest.lobby
        if lobby is None:
            return [Row("Connecting…"), Row("Cancel", self.back)]
        if lobby.kinds not in self._offered:
            self._offered[lobby.kinds] = {each.id: each for each in offered_vehicles(lobby.kinds)}
        vehicles, entry = self._offered[lobby.kinds], guest.entry
        rows = [chooser("Ready", (False, True), entry.ready, lambda ready: guest.change(ready=ready), on_off)]
        if vehicles:
            about = "With its tune from your garage."
            rows.append(
                chooser(
                    "Vehicle",
                    list(vehicles),
                    entry.vehicle.id,
                    lambda name: self._choose(vehicles[name]),
                    lambda _: lobby.members[lobby.you].vehicle,
                    about,
                )
            )
        rows.append(
            chooser(
                "Paint",
                ("stock", *get_args(Paint)),
                entry.paint,
                lambda paint: guest.change(paint=paint),
                words,
            )
        )
        return [*rows, *self._hosts_rows(), Row("End the game" if self._host else "Leave", self.back)]

    def _hosts_rows(self) -> list[Row]:
        if not (host := self._host):
            return []
        choose = partial(self._navigation.choose_for_friends, "host")
        return [
            Row("Start", self._start if host.may_start else None, about="When everyone is ready."),
            chooser(
                "Contact",
                (False, True),
                host.contact,
                partial(setattr, host, "contact"),
                on_off,
                "Off, players pass through all others.",
            ),
            Row("Another event", partial(choose, False)),
            Row("Another cup", partial(choose, True)),
        ]

    def decorate(self, side: Box, dt: float) -> None:
        canvas, lobby = self.gui.canvas, self._guest.lobby
        self._navigation.preview(self._guest.entry.vehicle)
        if lobby is None:
            return
        width = min(side.width, 560)
        box = Box(side.right - width, side.y, width, 92 + 30 * len(lobby.members))
        canvas.box(box, SOLID, 14)
        canvas.text(fitted(lobby.event, 20, width - 48), box.x + 24, box.y + 28, 20)
        terms = "Soft contact" if lobby.contact else "No contact"
        where = f". Others join on port {self._host.door.address[1]}." if self._host else ""
        canvas.text(terms + where, box.x + 24, box.y + 54, 15, MUTED)
        for at, member in enumerate(lobby.members):
            ping, colour = (
                "away" if member.ping is None else f"{member.ping} ms",
                ACCENT if at == lobby.you else PAPER,
            )
            line = TableLine(
                member.name, ping, colour=colour, middle=fitted(member.vehicle, 18, 130), ticked=member.ready
            )
            draw_line(canvas, box, box.y + 92 + 30 * at, line)


class Disconnected(MenuScreen):
    heading, width = "Disconnected", 440

    def __init__(self, gui: Gui, navigation: Navigation, why: str, try_again: Callable[[], None]) -> None:
        super().__init__(gui)
        self._navigation, self.why, self._try_again, self.top = navigation, why, try_again, 280

    def back(self) -> None:
        self._navigation.home()

    def rows(self) -> list[Row]:
        about = "If the event is still on, you get your vehicle back from the AI."
        return [Row("Try again", self._try_again, about=about), Row("Main menu", self.back)]

    def decorate(self, side: Box, dt: float) -> None:
        self.gui.canvas.paragraph(self.why, Box(MARGIN + 16, 120, self.width - 16, 150), 18, ACCENT)
