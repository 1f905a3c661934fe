"""Playing together: the ways to do it, and the games on the local network."""

from functools import partial

from game import VERSION
from game.config.settings import NetworkSettings
from game.config.settings_stack import SettingsStack
from game.net.link.addresses import Address, address_text, parse_address
from game.net.link.search import Listing, Search
from game.net.link.udp import Network
from game.profile.series import MAX_FIELD
from game.ui.choice import Choice
from game.ui.gui import Gui
from game.ui.navigation import Navigation
from game.ui.screens.naming import Naming
from game.ui.screens.player_name import name_row
from game.ui.widgets.menu import MenuScreen, Row

_SPLIT = "Two to four players, each with a pad or half of the keyboard."
_HOST = "Up to eight players, on the local network or over the internet."
_PASSWORD = "For the games that you host or join. Without one, only your own network can join yours."
_PASSWORD += " It is forgotten when you quit."
_LONGEST_ADDRESS = 100


class TogetherMenu(MenuScreen):
    heading = "Together"

    def __init__(self, gui: Gui, navigation: Navigation, stack: SettingsStack, choice: Choice) -> None:
        super().__init__(gui, pauses=False)
        self._navigation, self._stack, self._choice = navigation, stack, choice

    def _search(self) -> None:
        self.gui.screens.push(GameList(self.gui, self._navigation, self._stack.settings.network))

    def rows(self) -> list[Row]:
        gui, choose = self.gui, self._navigation.choose_for_friends
        password = partial(Naming, gui, "Password", "", partial(setattr, self._choice, "password"))
        return [
            Row("Split screen: an event", partial(choose, "split", False), about=_SPLIT),
            Row("Split screen: a cup", partial(choose, "split", True), about=_SPLIT),
            Row("Host an event", partial(choose, "host", False), about=_HOST),
            Row("Host a cup", partial(choose, "host", True), about=_HOST),
            Row("Join a game", self._search, about=_HOST),
            name_row(gui, self._stack),
            self.row_to("Password", password, "Set" if self._choice.password else "None", _PASSWORD),
            self.back_row(),
        ]


class GameList(MenuScreen):
    heading, width, busy = "Join a game", 640, True

    def __init__(self, gui: Gui, navigation: Navigation, network: NetworkSettings) -> None:
        super().__init__(gui, pauses=False)
        self._navigation, self._port = navigation, network.port
        self._search = Search(Network(), network.bind, (network.search, network.port))

    def close(self) -> None:
        self._search.close()

    def _join(self, typed: str) -> None:
        self._navigation.join_game(parse_address(typed, self._port))

    def _row(self, address: Address, game: Listing) -> Row:
        where = address_text(address, self._port)
        if game.version != VERSION:
            about = f"It cannot play with your {VERSION}."
            return Row(f"{game.name or where}: Sidestep {game.version}", about=about)
        about = f"At {where}." + (" It has a password." if game.has_password else "")
        join = partial(self._navigation.join_game, address)
        return Row(f"{game.name}: {game.event}", join, f"{game.players} of {MAX_FIELD}", about)

    def rows(self) -> list[Row]:
        gui, games = self.gui, [self._row(*each) for each in self._search.games().items()]
        problem = self._search.problem
        state = "The search does not get out" if problem else "Looking on the local network…"
        ask = partial(Naming, gui, "Address", "", self._join, _LONGEST_ADDRESS, "Join")
        looking, typing = Row(state, about=problem), self.row_to("Type an address", ask)
        return [*(games or [looking]), typing, self.back_row()]
