"""The lobby of a network game: who is there, in what, and whether they are ready."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from game.config.blueprint import Blueprint
from game.config.player_vehicle import with_gearbox
from game.config.settings import NetworkSettings
from game.config.settings_stack import SettingsStack
from game.config.tunes import as_document, retuned, working_tune
from game.config.vehicles.kinds import VEHICLE_KINDS, shipped_of
from game.config.vehicles.vehicle import Paint
from game.net.guest import Guest
from game.net.host import Host
from game.net.link.addresses import address_text
from game.net.messages import MAX_NAME, Lobby, Member
from game.net.seats import shipped
from game.ui.gui import Gui
from game.ui.navigation import Navigation
from game.ui.screens.naming import Naming
from game.ui.screens.together.seating import offered_vehicles
from game.ui.style import ACCENT, MUTED, PAPER, SOLID, YELLOW, with_assist, words
from game.ui.widgets.canvas import Box
from game.ui.widgets.fonts import fitted
from game.ui.widgets.menu import MARGIN, MenuScreen, Row, chooser, toggle
from game.ui.widgets.table import TableLine, draw_line
from game.ui.wording import figure_text
from game.ui.workshop.choosing import VehiclePicker
from game.ui.workshop.menu import WorkshopMenu

_HEAD, _LINE, _LEAST_VIEW = 86, 28, 170
_NO_PASSWORD = "Without a password, only your own network can join."


class LobbyScreen(WorkshopMenu):
    heading, width, busy = "Lobby", 360, True

    def __init__(
        self,
        gui: Gui,
        navigation: Navigation,
        stack: SettingsStack,
        guest: Guest,
        host: Host | None,
        start: Callable[[], None],
    ) -> None:
        super().__init__(gui, navigation.workshop)
        self._navigation, self._guest, self._host, self._start = navigation, guest, host, start
        self._stack = stack
        self._offered: dict[tuple[tuple[str, ...], bool], dict[str, Blueprint]] = {}

    def back(self) -> None:
        self._navigation.home()

    def _choose(self, vehicle: Blueprint) -> None:
        tuned = retuned(vehicle, as_document(working_tune(vehicle)))
        self._guest.change(vehicle=with_gearbox(tuned, self._stack.settings.player.gearbox != "manual"))

    def _given(self) -> Blueprint:
        """What the host would start them in, which may not be their choice."""
        chosen, lobby = self._guest.choices.vehicle, self._guest.lobby
        if lobby is None or (lobby.tunes and chosen.spec.kind in lobby.kinds):
            return chosen
        return shipped(lobby.yours) or chosen

    def _rename(self, name: str) -> None:
        self._guest.change(name=name)
        self.gui.toasts.show(*self._stack.save({"network.name": name}))

    def rows(self) -> list[Row]:
        guest, lobby, gui = self._guest, self._guest.lobby, self.gui
        if lobby is None:
            return [Row("Connecting…"), Row("Cancel", self.back)]
        choices = guest.choices
        ready = toggle("Ready", choices.ready, lambda on: guest.change(ready=on))
        naming = partial(Naming, gui, "Your name", choices.name, self._rename, MAX_NAME)
        paints = "stock", *get_args(Paint)
        rows = [
            self._start_row(lobby) if self._host else ready,
            *self._vehicle_row(lobby),
            chooser("Paint", paints, choices.paint, lambda to: guest.change(paint=to), words),
            self.row_to("Name", naming, lobby.members[lobby.you].name),
        ]
        if lobby.board:
            about = "Race against the best run on the board."
            rows.append(toggle("Ghost", choices.ghost, lambda on: guest.change(ghost=on), about))
        if self._host:
            rows += self._hosts_rows(self._host)
        return [*rows, Row("End the game" if self._host else "Leave", self.back)]

    def _start_row(self, lobby: Lobby) -> Row:
        idle = [each.name for each in lobby.members if not each.ready]
        if not lobby.members[lobby.you].ready:
            return Row("Start")
        about = f"Those who are not ready sit this event out: {', '.join(idle)}." if idle else ""
        count = len(lobby.members)
        return Row("Start", self._start, f"{count - len(idle)} of {count} ready", about)

    def _vehicle_row(self, lobby: Lobby) -> list[Row]:
        if (key := (lobby.kinds, lobby.tunes)) not in self._offered:
            # The player's own may hide a shipped one of its id, which is what a stock game would give.
            stock = (name for kind in VEHICLE_KINDS if kind in lobby.kinds for name in shipped_of(kind))
            offered = offered_vehicles(lobby.kinds) if lobby.tunes else filter(None, map(shipped, stock))
            self._offered[key] = {each.id: each for each in offered}
        vehicles, now = self._offered[key], self._given().id

        def take(name: str) -> None:
            self._choose(vehicles[name])

        picker = partial(VehiclePicker, self.gui, self.workshop, self._stack, vehicles, now, take)
        about = "With its tune from your garage." if lobby.tunes else "All vehicles are stock in this game."
        return [self.row_to("Vehicle", picker, lobby.members[lobby.you].vehicle, about)] if vehicles else []

    def _hosts_rows(self, host: Host) -> list[Row]:
        def switch(name: str, about: str) -> Row:
            now, change = getattr(host.options, name), partial(setattr, host.options, name)
            return toggle(words(name), now, change, about)

        choose = partial(self._navigation.choose_for_friends, "host")
        return [
            switch("contact", "Off, players pass through all others."),
            switch("tunes", "On, players may bring tunes and vehicles of their own. They are marked."),
            removal_row(self.gui, host, self._guest),
            Row("Another event", partial(choose, False)),
            Row("Another cup", partial(choose, True)),
        ]

    def decorate(self, side: Box, dt: float) -> None:
        vehicle = self._given()
        self.workshop.show(vehicle, self.workshop.looks.get(vehicle).painted(self._guest.choices.paint))
        self._free = side
        if lobby := self._guest.lobby:
            self._draw_panels(lobby, side)
        super().decorate(self._free, dt)

    def _draw_panels(self, lobby: Lobby, side: Box) -> None:
        width = min(side.width, 560)
        members = [_member_line(each, at == lobby.you) for at, each in enumerate(lobby.members)]
        box = Box(side.right - width, side.y, width, self.gui.canvas.height - 2 * side.y)
        self._panel(box, lobby.event, _terms(lobby), members, at_the_top=True)
        room = max(int((box.height - 2 * _HEAD - _LEAST_VIEW) // _LINE) - len(members), 2)
        if self._host:
            port, has_password = NetworkSettings().port, self._host.options.password
            addresses = self._host.addresses[:room]
            lines = [TableLine(address_text(each, port), colour=YELLOW) for each in addresses]
            note = f"From the internet: forward UDP port {self._host.own_address[1]} to this machine."
            self._panel(box, "Friends join at", note if has_password else _NO_PASSWORD, lines)
        elif lobby.board is not None:
            lines = [
                TableLine(
                    with_assist(each.name, each.assist),
                    figure_text(each.figure),
                    place,
                    middle=fitted(each.vehicle, 18, 130),
                )
                for place, each in enumerate(lobby.board[:room], 1)
            ]
            given = self._given().spec
            heading = f"Best {f'{given.class_id} cars ' * given.traits.has_wheels}on this server"
            self._panel(box, heading, "" if lines else "Nobody has finished yet.", lines)

    def _panel(
        self, box: Box, heading: str, note: str, lines: list[TableLine], at_the_top: bool = False
    ) -> None:
        """At the top or the bottom of the box, which leaves the vehicle in view between them."""
        canvas, top = self.gui.canvas, _HEAD if note else _HEAD - 22
        height = top + _LINE * len(lines) - 4
        box = box._replace(y=box.y if at_the_top else box.y + box.height - height, height=height)
        low, high = (box.bottom, self._free.bottom) if at_the_top else (self._free.y, box.y)
        self._free = self._free._replace(y=low, height=max(high - low, 60))
        canvas.box(box, SOLID, 14)
        canvas.text(fitted(heading, 20, box.width - 48), box.x + 24, box.y + 28, 20)
        canvas.text(fitted(note, 15, box.width - 48), box.x + 24, box.y + 54, 15, MUTED)
        for at, line in enumerate(lines):
            draw_line(canvas, box, box.y + top + _LINE * at, line)


def _terms(lobby: Lobby) -> str:
    if any(each.driving for each in lobby.members):
        return "An event is on. Get ready for the next."
    if lobby.starts_in is not None:
        return f"It starts in {lobby.starts_in} s, without those who are not ready."
    contact = "Contact" if lobby.contact else "No contact"
    return f"{contact}, {'tunes allowed' if lobby.tunes else 'stock vehicles'}"


def _member_line(member: Member, is_you: bool) -> TableLine:
    status = "away" if member.ping is None else "driving" if member.driving else f"{member.ping} ms"
    vehicle = fitted(member.vehicle, 18, 130) + (" (tuned)" if member.tuned else "")
    colour = ACCENT if is_you else PAPER
    return TableLine(member.name, status, colour=colour, middle=vehicle, ticked=member.ready)


def removal_row(gui: Gui, host: Host, own: Guest) -> Row:
    about = "They cannot come back while this game is open."
    return Row("Remove a player", lambda: gui.screens.push(RemovalMenu(gui, host, own)), about=about)


class RemovalMenu(MenuScreen):
    heading, busy = "Remove a player", True

    def __init__(self, gui: Gui, host: Host, own: Guest) -> None:
        super().__init__(gui, pauses=False)
        self._host, self._own_name = host, own.lobby.members[own.lobby.you].name if own.lobby else ""

    def _remove(self, name: str) -> None:
        self._host.remove(name)
        self.gui.screens.pop()

    def rows(self) -> list[Row]:
        others = [seat for seat in self._host.seats[:] if seat.name != self._own_name]
        return [
            *(Row(each.name, partial(self._remove, each.name), each.link.peer[0]) for each in others),
            self.back_row(),
        ]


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
