"""Playing together: the ways to do it, and the games on the local network."""

from functools import partial

from game.net.finder import Finder
from game.net.host import MAX_NAME
from game.net.port import parse_address
from game.ui.navigation import Navigation
from game.ui.screens.naming import Naming
from game.ui.shell import Shell
from game.ui.widgets.menu import MenuScreen, Row

_SPLIT = "Two to four players, each with a pad or half of the keyboard."
_HOST = "Up to eight players, on the local network or over the internet."
_LONGEST_ADDRESS = 100


class TogetherMenu(MenuScreen):
    heading = "Together"

    def __init__(self, shell: Shell, navigation: Navigation) -> None:
        super().__init__(shell, pauses=False)
        self._navigation = navigation

    def _rename(self, name: str) -> None:
        self.shell.tell(*self.shell.stack.save({"network.name": name}))

    def rows(self) -> list[Row]:
        shell, choose, name = (
            self.shell,
            self._navigation.choose_for_friends,
            self.shell.settings.network.name,
        )
        set_password = partial(setattr, shell, "password")
        return [
            Row("Split screen: an event", partial(choose, "split", False), about=_SPLIT),
            Row("Split screen: a cup", partial(choose, "split", True), about=_SPLIT),
            Row("Host an event", partial(choose, "host", False), about=_HOST),
            Row("Host a cup", partial(choose, "host", True), about=_HOST),
            Row("Join a game", lambda: shell.push(GameList(shell, self._navigation)), about=_HOST),
            Row(
                "Your name",
                lambda: shell.push(Naming(shell, "Your name", name, self._rename, MAX_NAME)),
                name,
            ),
            Row(
                "Password",
                lambda: shell.push(Naming(shell, "Password", "", set_password)),
                "Set" if shell.password else "None",
                "For the games that you host or join. It is forgotten when you quit.",
            ),
            self.back_row(),
        ]


class GameList(MenuScreen):
    heading, width, busy = "Join a game", 640, True

    def __init__(self, shell: Shell, navigation: Navigation) -> None:
        super().__init__(shell, pauses=False)
        self._navigation, network = navigation, shell.settings.network
        self._finder = Finder(network.bind, [(network.search, network.port)])

    def close(self) -> None:
        self._finder.close()

    def _join(self, typed: str) -> None:
        self._navigation.join_game(parse_address(typed, self.shell.settings.network.port))

    def rows(self) -> list[Row]:
        shell = self.shell
        games = [
            Row(
                f"{found.name}: {found.event}",
                partial(self._navigation.join_game, address),
                f"{found.players} of 8",
                f"At {address[0]}." + (" It has a password." if found.has_password else ""),
            )
            for address, found in self._finder.games().items()
        ]
        typing = Row(
            "Type an address",
            lambda: shell.push(Naming(shell, "Address", "", self._join, _LONGEST_ADDRESS, "Join")),
        )
        return [*(games or [Row("Looking on the local network…")]), typing, self.back_row()]
