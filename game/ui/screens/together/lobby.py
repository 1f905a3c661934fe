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
from game.language import _, amount, listed
from game.net.guest import Guest
from game.net.host import Host
from game.net.link.addresses import address_text
from game.net.messages import MAX_NAME, Lobby, Member
from game.net.seats import shipped
from game.ui.gui import Gui
from game.ui.names import name_of
from game.ui.navigation import Navigation
from game.ui.screens.boards.wording import CLASS_NAMES
from game.ui.screens.naming import Naming
from game.ui.screens.pause import home_row
from game.ui.screens.together.seating import offered_vehicles
from game.ui.style import ACCENT, MUTED, PAPER, SOLID, YELLOW, with_assist
from game.ui.widgets.canvas import Box
from game.ui.widgets.fonts import fitted
from game.ui.widgets.menu_screen import MARGIN, MenuScreen
from game.ui.widgets.rows import Row, chooser, toggle
from game.ui.widgets.table import TableLine, draw_line
from game.ui.wording import figure_text
from game.ui.workshop.choosing import VehiclePicker
from game.ui.workshop.menu import WorkshopMenu

_HEAD, _LINE, _LEAST_VIEW = 86, 28, 170


class LobbyScreen(WorkshopMenu):
    width, busy = 360, True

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
        self._stack, self.heading = stack, _("Lobby")
        self._offered: dict[tuple[tuple[str, ...], bool], dict[str, Blueprint]] = {}

    def back(self) -> None:
        self._navigation.home()

    def back_words(self) -> str:
        return _("End the game") if self._host else _("Leave")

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
            return [Row(_("Connecting…")), Row(_("Cancel"), self.back)]
        choices = guest.choices
        ready = toggle(_("Ready"), choices.ready, lambda on: guest.change(ready=on))
        naming = partial(Naming, gui, _("Your name"), choices.name, self._rename, MAX_NAME)
        paints = "stock", *get_args(Paint)
        rows = [
            self._start_row(lobby) if self._host else ready,
            *self._vehicle_row(lobby),
            chooser(_("Paint"), paints, choices.paint, lambda to: guest.change(paint=to), _paint_name),
            self.row_to(_("Your name"), naming, lobby.members[lobby.you].name),
        ]
        if lobby.board:
            about = _("Race against the best run on the board.")
            rows.append(toggle(_("Ghost"), choices.ghost, lambda on: guest.change(ghost=on), about))
        if self._host:
            rows += self._hosts_rows(self._host)
        return [*rows, Row(self.back_words(), self.back)]

    def _start_row(self, lobby: Lobby) -> Row:
        idle = [each.name for each in lobby.members if not each.ready]
        if not lobby.members[lobby.you].ready:
            return Row(_("Start"))
        about = _("Those who are not ready sit this event out: {names}.").format(names=listed(idle))
        count = len(lobby.members)
        ready = _("{ready} of {count} ready").format(ready=count - len(idle), count=count)
        return Row(_("Start"), self._start, ready, about if idle else "")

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
        about = (
            _("With its tune from your garage.") if lobby.tunes else _("All vehicles are stock in this game.")
        )
        return (
            [self.row_to(_("Vehicle"), picker, lobby.members[lobby.you].vehicle, about)] if vehicles else []
        )

    def _hosts_rows(self, host: Host) -> list[Row]:
        def switch(name: str, label: str, about: str) -> Row:
            now, change = getattr(host.options, name), partial(setattr, host.options, name)
            return toggle(label, now, change, about)

        choose = partial(self._navigation.choose_for_friends, "host")
        return [
            switch("contact", _("Collisions"), _("Without them, players pass through all others.")),
            switch(
                "tunes",
                _("Allow tunes"),
                _("Players may bring tunes and vehicles of their own. They are marked."),
            ),
            removal_row(self.gui, host, self._guest),
            Row(_("Another event"), partial(choose, False)),
            Row(_("Another cup"), partial(choose, True)),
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
            note = _("Without a password, only your own network can join.")
            if has_password:
                note = _("From the internet: forward UDP port {port} to this machine.")
            self._panel(box, _("Friends join at"), note.format(port=self._host.own_address[1]), lines)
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
            class_id = self._given().spec.class_id
            heading = _("Best on this server: {vehicles}").format(vehicles=_(CLASS_NAMES[class_id]))
            self._panel(box, heading, "" if lines else _("Nobody has finished yet."), lines)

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
        canvas.text(heading, box.x + 24, box.y + 28, 20, room=box.width - 48)
        canvas.text(note, box.x + 24, box.y + 54, 15, MUTED, room=box.width - 48)
        for at, line in enumerate(lines):
            draw_line(canvas, box, box.y + top + _LINE * at, line)


def _paint_name(paint: str) -> str:
    return _("Own paint") if paint == "stock" else name_of("colour", paint)


def _terms(lobby: Lobby) -> str:
    if any(each.driving for each in lobby.members):
        return _("An event is on. Get ready for the next.")
    if lobby.starts_in is not None:
        words = _("It starts in {time}, without those who are not ready.")
        return words.format(time=amount(lobby.starts_in, "s"))
    contact = _("Collisions") if lobby.contact else _("No collisions")
    return "  ·  ".join((contact, _("Tunes allowed") if lobby.tunes else _("Stock vehicles")))


def _member_line(member: Member, is_you: bool) -> TableLine:
    status = (
        _("Away")
        if member.ping is None
        else _("On the road")
        if member.driving
        else amount(member.ping, "ms")
    )
    vehicle = fitted(member.vehicle, 18, 130)
    vehicle = _("{name} (tuned)").format(name=vehicle) if member.tuned else vehicle
    colour = ACCENT if is_you else PAPER
    return TableLine(member.name, status, colour=colour, middle=vehicle, ticked=member.ready)


def removal_row(gui: Gui, host: Host, own: Guest) -> Row:
    about = _("They cannot come back while this game is open.")
    return Row(_("Remove a player"), lambda: gui.screens.push(RemovalMenu(gui, host, own)), about=about)


class RemovalMenu(MenuScreen):
    busy = True

    def __init__(self, gui: Gui, host: Host, own: Guest) -> None:
        super().__init__(gui, pauses=False)
        self.heading = _("Remove a player")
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
    width = 440

    def __init__(self, gui: Gui, navigation: Navigation, why: str, try_again: Callable[[], None]) -> None:
        super().__init__(gui)
        self.heading = _("Disconnected")
        self._navigation, self.why, self._try_again, self.top = navigation, why, try_again, 280

    def back(self) -> None:
        self._navigation.home()

    def rows(self) -> list[Row]:
        about = _("If the event is still on, you get your vehicle back from the AI.")
        return [Row(_("Connect again"), self._try_again, about=about, icon="again"), home_row(self.back)]

    def decorate(self, side: Box, dt: float) -> None:
        self.gui.canvas.paragraph(self.why, Box(MARGIN + 16, 120, self.width - 16, 150), 18, ACCENT)
