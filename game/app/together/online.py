"""A network game in the window: it follows the host from the lobby into each event and back."""

from functools import partial

from game.app.play.replays import keep_replay
from game.app.player_data import PlayerData
from game.app.together.online_play import OnlinePlay, Waiting
from game.app.track_loader import TrackLoader
from game.files.errors import InputError
from game.net.guest import Guest
from game.net.host import Host
from game.net.messages import Outcome
from game.replay.run_options import RunOptions
from game.ui.gui import Gui
from game.ui.navigation import Navigation
from game.ui.screens.together.lobby import Disconnected, LobbyScreen
from game.ui.screens.together.standings import Standings
from game.ui.widgets.menu import Row

_LAST_WORDS = 2.0  # s


class Online:
    def __init__(
        self,
        gui: Gui,
        player: PlayerData,
        tracks: TrackLoader,
        navigation: Navigation,
        guest: Guest,
        host: Host | None,
        driver: RunOptions,
        once: bool,
    ) -> None:
        """With `once`, the game closes at the first result or failure."""
        self._gui, self._navigation, self.guest, self.host = gui, navigation, guest, host
        self._player, self._tracks, self._driver, self._once = player, tracks, driver, once
        self._driving: OnlinePlay | None = None
        self._shown: Outcome | None = None
        self.failure = ""
        self.open_the_lobby()

    def open_the_lobby(self) -> None:
        self._gui.screens.close_menus()
        self._gui.screens.push(
            LobbyScreen(self._gui, self._navigation, self._player.stack, self.guest, self.host, self.start)
        )

    def _wait(self) -> None:
        self._driving = None
        self._gui.screens.replace_all(Waiting(self._gui, self._navigation.home))

    def start(self) -> None:
        """The host loads first, since its rules and its AI need the track."""
        if host := self.host:
            self._wait()
            if not self._gui.toasts.attempt(
                lambda: host.start(host.series.fixture.load(self._tracks.load).track)
            ):
                self.open_the_lobby()

    def poll(self) -> None:
        """Call it in every frame."""
        gui, guest, host = self._gui, self.guest, self.host
        if self.failure:
            return
        if host:
            host.check()
            if host.may_start and (host.starts_with or (self._once and len(host.seats) > 1)):
                self.start()
                host.starts_with = None
        guest.poll()
        if guest.outcome and guest.outcome is not self._shown:
            self._show_the_result(guest.outcome)
        elif guest.failure:
            self._show_the_failure()
        elif invitation := guest.invitation:
            self._wait()
            try:
                guest.enter(invitation, self._tracks.load(invitation.plan, invitation.reverse).world)
            except InputError as error:
                guest.give_up(error)
        elif guest.race and guest.race.is_on and not (self._driving or guest.outcome) and self._tracks.loaded:
            self._driving = OnlinePlay(
                gui, self._player, self._tracks.loaded, guest.race, self._driver, self._menu()
            )
            gui.screens.replace_all(self._driving.screen)

    def _menu(self) -> list[Row]:
        host = self.host
        rows = [Row("Settings", partial(self._navigation.open_menu, "settings"))]
        if host:
            rows.append(
                Row("End the event", host.end_the_event, about="Everyone gets the result as it stands.")
            )
        return [*rows, Row("End the game" if host else "Leave", self._navigation.home)]

    def _show_the_result(self, outcome: Outcome) -> None:
        gui, driving, self._shown = self._gui, self._driving, outcome
        if self._once:
            gui.screens.quit()
        elif driving is None:
            self.open_the_lobby()
        else:
            driving.ticks.is_over = True
            keep = Row("Keep the replay", partial(keep_replay, gui.toasts, driving.run))
            gui.screens.close_menus()
            rows = [keep, Row("To the lobby", self.open_the_lobby)]
            screen = Standings(
                gui,
                driving.ticks.completed(outcome.result()),
                driving.ticks.racers,
                outcome.standings,
                outcome.is_last,
                rows,
            )
            screen.menu.index = 1
            gui.screens.push(screen)

    def _show_the_failure(self) -> None:
        gui, self.failure = self._gui, self.guest.failure
        why = self.failure
        if self._driving and not self._driving.ticks.is_over:
            self._driving.ticks.is_over = True
            keep_replay(gui.toasts, self._driving.run)
            why += " Your replay is kept."
        if self._once:
            gui.screens.quit()
        gui.screens.close_menus()
        gui.screens.push(Disconnected(gui, self._navigation, why, self._try_again))

    def _try_again(self) -> None:
        self.failure = ""
        self.guest.connect()
        self.open_the_lobby()

    def close(self) -> None:
        if self.host:
            self.host.close(_LAST_WORDS)
        self.guest.close()
