"""A network game in the window: it follows the host from the lobby into each event and back."""

from functools import partial

from game.app.app import App
from game.app.play.replays import keep_replay
from game.app.together.online_play import OnlinePlay, Waiting
from game.files.errors import InputError
from game.net.guest import Guest
from game.net.host import Host
from game.net.messages import Outcome
from game.replay.run_options import RunOptions
from game.ui.navigation import Navigation
from game.ui.screens.settings import SettingsScreen
from game.ui.screens.together.lobby import Disconnected, LobbyScreen
from game.ui.screens.together.standings import Standings
from game.ui.widgets.menu import Row

_LAST_WORDS = 2.0  # s


class Online:
    def __init__(
        self,
        app: App,
        navigation: Navigation,
        guest: Guest,
        host: Host | None,
        driver: RunOptions,
        once: bool,
    ) -> None:
        """With `once`, the game closes at the first result or failure."""
        self._app, self._navigation, self.guest, self.host = app, navigation, guest, host
        self._driver, self._once = driver, once
        self._driving: OnlinePlay | None = None
        self._shown: Outcome | None = None
        self.failure = ""
        self.open_the_lobby()

    def open_the_lobby(self) -> None:
        self._app.close_the_menus()
        self._app.push(LobbyScreen(self._app, self._navigation, self.guest, self.host, self.start))

    def _wait(self) -> None:
        self._driving = None
        self._app.begin(Waiting(self._app, self._navigation.home))

    def start(self) -> None:
        """The host loads first, since its rules and its AI need the track."""
        if host := self.host:
            self._wait()
            if not self._app.attempt(lambda: host.start(host.series.fixture.load(self._app.visit).track)):
                self.open_the_lobby()

    def poll(self) -> None:
        """Call it in every frame."""
        app, guest, host = self._app, self.guest, self.host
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
            self._tell_the_failure()
        elif invitation := guest.invitation:
            self._wait()
            try:
                guest.enter(invitation, app.visit(invitation.plan, invitation.reverse).world)
            except InputError as error:
                guest.give_up(error)
        elif guest.race and guest.race.is_on and not (self._driving or guest.outcome) and app.loaded_track:
            self._driving = OnlinePlay(app, app.loaded_track, guest.race, self._driver, self._menu())
            app.begin(self._driving.screen)

    def _menu(self) -> list[Row]:
        app, host = self._app, self.host
        rows = [Row("Settings", lambda: app.push(SettingsScreen(app, pauses=False)))]
        if host:
            rows.append(
                Row("End the event", host.end_the_event, about="Everyone gets the result as it stands.")
            )
        return [*rows, Row("End the game" if host else "Leave", self._navigation.home)]

    def _show_the_result(self, outcome: Outcome) -> None:
        app, driving, self._shown = self._app, self._driving, outcome
        if self._once:
            app.quit()
        elif driving is None:
            self.open_the_lobby()
        else:
            driving.ticks.is_over = True
            keep = Row("Keep the replay", partial(keep_replay, app, driving.run))
            app.close_the_menus()
            rows = [keep, Row("To the lobby", self.open_the_lobby)]
            screen = Standings(
                app,
                driving.ticks.completed(outcome.result()),
                driving.ticks.racers,
                outcome.standings,
                outcome.is_last,
                rows,
            )
            screen.menu.index = 1
            app.push(screen)

    def _tell_the_failure(self) -> None:
        app, self.failure = self._app, self.guest.failure
        why = self.failure
        if self._driving and not self._driving.ticks.is_over:
            self._driving.ticks.is_over = True
            keep_replay(app, self._driving.run)
            why += " Your replay is kept."
        if self._once:
            app.quit()
        app.close_the_menus()
        app.push(Disconnected(app, self._navigation, why, self._try_again))

    def _try_again(self) -> None:
        self.failure = ""
        self.guest.connect()
        self.open_the_lobby()

    def close(self) -> None:
        if self.host:
            self.host.close(_LAST_WORDS)
        self.guest.close()
