"""Driving over a network, and the wait before it. Nothing here pauses."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from game.app.loaded_track import LoadedTrack
from game.app.play.replays import keep_recent_replay
from game.app.play.screen import Activity
from game.app.play.session import Entry, PlaySession
from game.app.play.tick_source import Bodies
from game.app.player_data import PlayerData
from game.app.world_screen import WorldScreen
from game.audio.mixer import AudioFrame
from game.net.guest_race import GuestRace
from game.physics.controls import RELEASED
from game.profile.contest import Void
from game.race.driver import Driver
from game.race.frame import Frame
from game.race.readouts import Figure
from game.race.result import Result, Standing
from game.replay.run_options import RunOptions
from game.ui.gui import Gui, Screen
from game.ui.hud.key_card import KeyCard
from game.ui.screens.pause import Pause
from game.ui.style import MUTED
from game.ui.widgets.canvas import CENTRE
from game.ui.widgets.menu import Row


class Waiting(WorldScreen):
    def __init__(self, gui: Gui, leave: Callable[[], None]) -> None:
        super().__init__(gui)
        self._leave = leave

    def interact(self, dt: float) -> None:
        canvas = self.gui.canvas
        canvas.text("Waiting for the others", canvas.width / 2, 330, 40, align=CENTRE, heavy=True)
        canvas.text(f"{self.gui.inputs.menu_label('back')}: leave", canvas.width / 2, 390, 18, MUTED, CENTRE)
        if "back" in self.gui.inputs.moves:
            self._leave()

    def advance(self, top: Screen, dt: float) -> AudioFrame | None:
        self.gui.hud.cover()
        return None


class GuestTicks:
    """The source of ticks on a guest's machine. It keeps to the host's clock."""

    def __init__(self, race: GuestRace, session: PlaySession) -> None:
        self._race, self._session, self.racers, self.simulation = race, session, [race.racer], race.simulation
        self.is_over = False
        """Once the host has given the result, or has gone. The picture then stands still."""

    def bodies(self) -> Bodies:
        return Bodies.of(self.simulation.roster)

    def advance(self, dt: float, drivers: Sequence[Driver]) -> float:
        due = 0.0 if self.is_over else self._race.seconds_due()
        if due:
            own = [drivers[0] if racer in self.racers else lambda: RELEASED for racer in self._session.racers]
            self._session.advance(due, own)
        self._race.report(self.frame_for(self._race.racer).events if due else ())
        return due

    def frame_for(self, racer: int) -> Frame:
        return self._session.frame_for(racer)

    def completed(self, result: Result) -> Result:
        """The host's result, with the table's columns and the judges' card, which the host does not send."""

        def with_columns(each: Standing) -> Standing:
            score, time = Figure("score", each.score, "points"), Figure("time", each.time, "clock")
            return replace(each, columns=(score if self.simulation.mode.scored else time,))

        return replace(
            result, racers=tuple(map(with_columns, result.racers)), card=self.simulation.mode.card()
        )


class OnlinePlay(Activity):
    def __init__(
        self,
        gui: Gui,
        player: PlayerData,
        loaded_track: LoadedTrack,
        race: GuestRace,
        driver: RunOptions,
        menu: list[Row],
    ) -> None:
        super().__init__(gui, player.stack)
        entry = replace(
            Entry.in_stock_vehicles(race.simulation.setup), make_simulation=lambda *_: race.simulation
        )
        session = PlaySession(entry, loaded_track.world, player.records)
        session.contest.void = Void.NETWORK
        if not driver.by_hand:
            session.seat(race.racer, driver.driver(race.simulation, lambda: RELEASED, race.racer))
        self.ticks, self.run, self._menu = GuestTicks(race, session), session.run, menu
        player.last_run = session.run
        self.screen.start(self.ticks, loaded_track)
        self.screen.views[0].hud.key_card = KeyCard(gui.inputs, player.keys_used)

    def pause(self) -> None:
        self.gui.screens.push(
            Pause(self.gui, self._menu, note=lambda: "The event goes on meanwhile.", pauses=False)
        )

    def close(self) -> None:
        keep_recent_replay(self.gui.toasts, self.run)
