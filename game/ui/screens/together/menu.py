"""Playing together: the ways to do it, and the games on the local network."""

from functools import partial

from game import VERSION
from game.config.settings import NetworkSettings
from game.config.settings_stack import SettingsStack
from game.language import _
from game.net.link.addresses import Address, address_text, parse_address
from game.net.link.search import Listing, Search
from game.net.link.udp import Network
from game.profile.series import MAX_FIELD
from game.ui.choice import Choice
from game.ui.gui import Gui
from game.ui.navigation import Navigation
from game.ui.screens.home.art import draw_icons, draw_panes
from game.ui.screens.naming import Naming
from game.ui.screens.player_name import name_row
from game.ui.widgets.menu_screen import MenuScreen
from game.ui.widgets.rows import Row
from game.ui.widgets.tiles import BAR, TileScreen

_LONGEST_ADDRESS = 100


class TogetherMenu(TileScreen):
    layout = ((2, 150), (2, 150), (1, BAR), (1, BAR), (1, BAR))

    def __init__(self, gui: Gui, navigation: Navigation, stack: SettingsStack, choice: Choice) -> None:
        super().__init__(gui)
        self.heading = _("Together")
        self._navigation, self._stack, self._choice = navigation, stack, choice

    def _search(self) -> None:
        self.gui.screens.push(GameList(self.gui, self._navigation, self._stack.settings.network))

    def rows(self) -> list[Row]:
        gui, choose = self.gui, self._navigation.choose_for_friends
        split = _("Two to four players, each with a pad or half of the keyboard.")
        host = _("Up to eight players, on the local network or over the internet.")
        two = partial(draw_panes, gui.canvas, ("archipelago", "gulch"))
        four = partial(draw_panes, gui.canvas, ("pass", "city", "glacier", "canyon"))
        return [
            Row(_("Split screen"), partial(choose, "split", False), about=split, art=two),
            Row(_("Split-screen cup"), partial(choose, "split", True), about=split, art=four),
            Row(_("Host an event"), partial(choose, "host", False), about=host, icon="network"),
            Row(
                _("Host a cup"),
                partial(choose, "host", True),
                about=host,
                art=partial(draw_icons, gui.canvas, ("network", "trophy")),
            ),
            Row(
                _("Join a game"), self._search, about=_("Find one nearby, or type its address."), icon="next"
            ),
            name_row(gui, self._stack),
            self._password_row(),
        ]

    def _password_row(self) -> Row:
        naming = partial(Naming, self.gui, _("Password"), "", partial(setattr, self._choice, "password"))
        about = _(
            "For the games that you host or join, until you quit. "
            "Without one, only your own network can join yours."
        )
        return self.row_to(_("Password"), naming, "••••" if self._choice.password else "–", about)


class GameList(MenuScreen):
    width, busy = 560, True

    def __init__(self, gui: Gui, navigation: Navigation, network: NetworkSettings) -> None:
        super().__init__(gui, pauses=False)
        self._navigation, self._port, self.heading = navigation, network.port, _("Join a game")
        self._search = Search(Network(), network.bind, (network.search, network.port))

    def close(self) -> None:
        self._search.close()

    def _join(self, typed: str) -> None:
        self._navigation.join_game(parse_address(typed, self._port))

    def _row(self, address: Address, game: Listing) -> Row:
        where = address_text(address, self._port)
        if game.version != VERSION:
            about = _("It is of Sidestep {theirs}, and cannot play with your {yours}.")
            return Row(
                game.name or where, about=about.format(theirs=game.version, yours=VERSION), icon="lock"
            )
        about = _("At {address}. It has a password.") if game.has_password else _("At {address}.")
        players = _("{count} of {most}").format(count=game.players, most=MAX_FIELD)
        join = partial(self._navigation.join_game, address)
        return Row(f"{game.name}  ·  {game.event}", join, players, about.format(address=where), icon="flag")

    def rows(self) -> list[Row]:
        gui, games = self.gui, [self._row(*each) for each in self._search.games().items()]
        problem = self._search.problem
        state = _("The search does not get out") if problem else _("Looking on the local network…")
        ask = partial(Naming, gui, _("Address"), "", self._join, _LONGEST_ADDRESS, _("Join"))
        typing = Row(_("Type an address"), lambda: gui.screens.push(ask()), icon="keys")
        return [*(games or [Row(state, about=problem, icon="network")]), typing]
