"""The part of navigation that brings friends together: on a split screen, or over a network."""

from functools import partial

from game.app.app import App
from game.app.launcher import Launcher
from game.app.together.split_play import Party, SplitPlay
from game.input.seats import SeatInputs
from game.net.link.addresses import Address
from game.profile.series import Series
from game.replay.run_options import RunOptions
from game.ui.choice import Company
from game.ui.screens.together.seat_card import SeatedPlayer, seat_name
from game.ui.screens.together.seating import PAINTS, Seating


class Gathering(Launcher):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._seated: list[SeatedPlayer] = []
        """Those of the split screen. They keep their seats from one event to the next."""

    def play_together(self, series: Series, company: Company) -> None:
        if company == "split":
            self.split_the_screen(series)
        elif self.app.online:
            self.app.online.play_next(series)
        else:
            self._go_online(series)

    def split_the_screen(
        self, series: Series, wanted: int | None = None, options: RunOptions | None = None
    ) -> None:
        app, options = self.app, options or RunOptions()

        def start() -> None:
            series.fixture.load(app.tracks.load)
            party = Party(series, self._seated, options)
            self._leave_the_menus(lambda: SplitPlay(self._gui, app.player, app.tracks, self, party).screen)

        if options.by_hand:
            self._screens.push(
                Seating(self._gui, self.workshop, app.stack, series, self._seated, start, wanted)
            )
            return
        vehicle, seats = series.fixture.setup.vehicle, enumerate(PAINTS[:wanted], 1)
        no_device = SeatInputs(app.inputs, "")
        self._seated = [SeatedPlayer(seat_name(at), no_device, vehicle, paint) for at, paint in seats]
        start()

    def join_game(self, address: Address) -> None:
        self._go_online(address)

    def _go_online(self, game: Series | Address) -> None:
        # Imported only now, because the libraries that encrypt would slow every launch.
        from game.app.together.online import Online, join_a_game, open_a_game

        app, password = self.app, self._choice.password
        online = partial(Online, self._gui, app.player, app.tracks, self)
        if isinstance(game, Series):
            app.online = online(*open_a_game(app.stack, game, password))
        else:
            app.online = online(join_a_game(app.stack, game, password))
