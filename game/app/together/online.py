"""A network game in the window: it follows the host from the lobby into each event and back."""

from dataclasses import replace
from functools import partial

from game.app.play.session import PlayerData
from game.app.together.online_play import GuestTicks, OnlinePlay, Waiting
from game.app.track_loader import TrackLoader
from game.config.blueprint import Blueprint, load_shipped
from game.config.player_vehicle import player_vehicle, with_gearbox
from game.config.settings import UNNAMED
from game.config.settings_stack import SettingsStack
from game.config.vehicles.kinds import CAR
from game.files.errors import InputError
from game.language import _
from game.net.guest import Choices, Guest, Invitation
from game.net.host import Host, HostOptions
from game.net.host_thread import HostThread
from game.net.link.addresses import Address
from game.net.link.udp import Network
from game.net.messages import MAX_NAME, EventOutcome
from game.profile.series import Series
from game.race.clock import TICKS_PER_SECOND
from game.replay.replay_file import Replay
from game.replay.replay_store import keep_replay, store_recent_replay
from game.replay.run_options import RunOptions
from game.ui.gui import Gui
from game.ui.navigation import Navigation
from game.ui.screens.pause import settings_row
from game.ui.screens.together.lobby import Disconnected, LobbyScreen, removal_row
from game.ui.screens.together.standings import Standings
from game.ui.widgets.rows import Row

_WORTH_KEEPING = 5 * TICKS_PER_SECOND


def _name_among_others(stack: SettingsStack) -> str:
    name = stack.settings.network.name
    # Translators: In a network game, the name of someone who has given none.
    return _("Player")[:MAX_NAME] if name == UNNAMED else name


def join_a_game(
    stack: SettingsStack, address: Address, password: str, vehicle: Blueprint | None = None
) -> Guest:
    """Unless a vehicle is given, in the player's usual one."""
    player = stack.settings.player
    try:
        vehicle = vehicle or player_vehicle(stack, player.vehicle)
    except InputError:
        vehicle = load_shipped(CAR.stock)
    vehicle = with_gearbox(vehicle, False) if player.gearbox == "manual" else vehicle
    choices = Choices(_name_among_others(stack), vehicle)
    return Guest(Network(), address, choices, password)


def open_a_game(stack: SettingsStack, series: Series, password: str) -> tuple[Guest, HostThread]:
    network = stack.settings.network
    options = HostOptions(_name_among_others(stack), password, network.contact)
    host = Host(Network(), (network.bind, network.port), series, options)
    return join_a_game(stack, host.own_address, password, series.fixture.setup.vehicle), HostThread(host)


class Online:
    def __init__(
        self,
        gui: Gui,
        player: PlayerData,
        tracks: TrackLoader,
        navigation: Navigation,
        guest: Guest,
        thread: HostThread | None = None,
        driver: RunOptions | None = None,
        once: bool = False,
    ) -> None:
        """With `once`, the game closes at the first result or failure."""
        self._gui, self._navigation, self.guest, self._thread = gui, navigation, guest, thread
        self._player, self._tracks, self._once = player, tracks, once
        self._driver = replace(driver or RunOptions(), on_bot_error=gui.toasts.show)
        self.host = thread.host if thread else None
        self._is_driving = False
        self._shown: EventOutcome | None = None
        self.failure = ""
        guest.change(looks=player.looks)
        self.open_the_lobby()

    def open_the_lobby(self) -> None:
        self._gui.screens.close_menus()
        lobby = LobbyScreen(
            self._gui, self._navigation, self._player.stack, self.guest, self.host, self.start
        )
        self._gui.screens.push(lobby)

    def play_next(self, series: Series) -> None:
        if self.host:
            self.host.series = series
        self.open_the_lobby()

    def start(self) -> None:
        """The host loads first, since its simulation needs the track."""
        if host := self.host:
            self._gui.screens.replace_all(Waiting(self._gui, self._navigation.home))
            with self.guest.loading():
                self._gui.toasts.attempt(
                    lambda: host.start(host.series.fixture.load(self._tracks.load).track)
                )
            if not host.race:
                self.open_the_lobby()

    def poll(self) -> None:
        """Call it in every frame."""
        guest = self.guest
        if self.failure:
            return
        if self._thread:
            self._thread.check()
            self._attend_to(self._thread.host)
        assist = "off" if self._driver.autopilot else self._player.stack.settings.controls.assist
        if assist != guest.choices.assist:
            guest.change(assist=assist)
        guest.poll()
        if guest.outcome and guest.outcome is not self._shown:
            self._show_the_result(guest.outcome)
        elif guest.failure and not isinstance(self._gui.screens[-1], Standings):
            # A host who ends after the event does not take the results away.
            self._show_the_failure()
        elif guest.invitation:
            self._enter(guest.invitation)

    def _attend_to(self, host: Host) -> None:
        """The player who hosts says when to start, and so is always ready."""
        for notice in host.take_notices():
            self._gui.toasts.show(notice)
        if not self.guest.choices.ready:
            self.guest.change(ready=True)
        if host.may_start and (
            host.options.starts_with or (not self._driver.by_hand and len(host.seats) > 1)
        ):
            self.start()
            host.options.starts_with = None

    def _enter(self, invitation: Invitation) -> None:
        gui, guest = self._gui, self.guest
        gui.screens.replace_all(Waiting(gui, self._navigation.home))
        try:
            with guest.loading():
                loaded = self._tracks.load(invitation.plan, invitation.reverse)
        except InputError as error:
            guest.give_up(error)
            return
        guest.enter(invitation, loaded.world)
        if guest.race:
            ticks = GuestTicks(guest, guest.race, guest.driver(self._driver))
            gui.screens.replace_all(OnlinePlay(gui, self._player, loaded, guest, ticks, self._menu).screen)
            self._is_driving = True

    def _menu(self) -> list[Row]:
        rows = [settings_row(partial(self._navigation.open_menu, "settings"))]
        if host := self.host:
            rows.append(removal_row(self._gui, host, self.guest))
            about = _("Everyone gets the result as it stands.")
            rows.append(Row(_("End the event"), host.end_the_event, about=about, icon="flag"))
        return [*rows, Row(_("End the game") if host else _("Leave"), self._navigation.home, icon="home")]

    def replay(self) -> Replay | None:
        """Of the last event. The host's is the one that can be verified."""
        if host := self.host:
            with host.lock:
                race = host.race or host.last_race
                return race.run.replay() if race else None
        return self.guest.replay()

    def _keep_the_replay(self, for_good: bool = True) -> None:
        def store() -> None:
            if (replay := self.replay()) and for_good:
                self._gui.toasts.show(_("Saved {path}").format(path=keep_replay(replay)), important=False)
            elif replay and replay.header.ticks >= _WORTH_KEEPING:
                self._gui.toasts.show(*store_recent_replay(replay))

        self._gui.toasts.attempt(store)

    def _stop_driving(self, keep_for_good: bool = False) -> None:
        if self._is_driving:
            self._is_driving = False
            self._keep_the_replay(keep_for_good)

    def _show_the_result(self, outcome: EventOutcome) -> None:
        gui, race, self._shown = self._gui, self.guest.race, outcome
        self._stop_driving()
        if self._once:
            gui.screens.quit()
            return
        keep = Row(_("Keep the replay"), self._keep_the_replay if race else None, icon="load")
        rows = [keep, Row(_("To the lobby"), self.open_the_lobby, icon="back")]
        here = [race.racer] if race else []
        try:
            screen = Standings(gui, outcome.result, here, outcome.standings, outcome.is_last, rows)
        except (LookupError, ValueError):
            self.guest.give_up(InputError("the host", "sent a result that is damaged."))
            return
        screen.menu.index = 1
        gui.screens.close_menus()
        gui.screens.push(screen)

    def _show_the_failure(self) -> None:
        gui, self.failure = self._gui, self.guest.failure
        why = _(self.failure)
        why = " ".join((why, _("Your replay is kept."))) if self._is_driving and self.replay() else why
        self._stop_driving(keep_for_good=True)
        if self._once:
            gui.screens.quit()
        gui.screens.close_menus()
        gui.screens.push(Disconnected(gui, self._navigation, why, self._try_again))

    def _try_again(self) -> None:
        self.failure = ""
        self.guest.connect()
        self.open_the_lobby()

    def close(self) -> None:
        self._stop_driving()
        if self._thread:
            self._thread.close(by_itself=self._once)
        self.guest.close()
