"""Driving over a network, and the wait before it. Nothing here pauses."""

from collections.abc import Callable

from game.app.app import App, Scenery
from game.app.loaded_track import LoadedTrack
from game.app.play_session import Entry, PlaySession
from game.app.player_camera import next_camera
from game.app.player_view import PlayerView
from game.app.together.replays import keep_replay
from game.audio.mixer import AudioFrame
from game.net.guest_race import GuestRace
from game.physics.controls import RELEASED
from game.profile.contest import Void
from game.replay.run_options import RunOptions
from game.ui.hud.key_card import KeyCard
from game.ui.hud.xray import Xray
from game.ui.screens.together.run_menu import RunMenu
from game.ui.shell import Screen
from game.ui.style import INK, MUTED
from game.ui.widgets.canvas import CENTRE, Box
from game.ui.widgets.menu import Row


class Waiting(Scenery):
    def __init__(self, app: App, leave: Callable[[], None]) -> None:
        super().__init__(app)
        self._leave = leave

    def interact(self, dt: float) -> None:
        canvas = self.app.canvas
        canvas.text("Waiting for the others", canvas.width / 2, 330, 40, align=CENTRE, heavy=True)
        canvas.text(f"{self.app.inputs.menu_label('back')}: leave", canvas.width / 2, 390, 18, MUTED, CENTRE)
        if "back" in self.app.inputs.moves:
            self._leave()

    def advance(self, top: Screen, dt: float) -> AudioFrame | None:
        hud = self.app.hud
        hud.box(Box(-hud.bleed - 2, -2, hud.width + 2 * hud.bleed + 4, hud.height + 4), INK, 0)
        return None


class OnlineDriving(Scenery):
    drives, has_menu = True, False

    def __init__(
        self, app: App, loaded_track: LoadedTrack, race: GuestRace, driver: RunOptions, menu: list[Row]
    ) -> None:
        super().__init__(app)
        self.race, self._menu, setup = race, menu, race.simulation.setup
        stocks = {racer: setup.entrants[racer].vehicle for racer in setup.players}
        entry = Entry(setup, stocks, make_simulation=lambda *_: race.simulation)
        self.session = session = PlaySession(entry, loaded_track.world, app.records)
        session.contest.void = Void.NETWORK
        self.view = PlayerView(
            session, race.racer, loaded_track, app.inputs, app.hud, Xray(), KeyCard(app.inputs, app.keys_used)
        )
        if not driver.by_hand:
            session.seat(race.racer, driver.driver(race.simulation, lambda: RELEASED, race.racer))
        self.is_over = False
        """Once the host has given the result, or has gone. The picture then stands still."""
        app.last_run = session.run
        loaded_track.scene.restart()
        loaded_track.scene.show_ghosts((), 0)

    def interact(self, dt: float) -> None:
        app, pressed = self.app, self.app.inputs.pressed
        if "pause" in pressed:
            app.push(RunMenu(app, "Menu", self._menu, lambda: "The event goes on meanwhile.", pauses=False))
        elif "camera" in pressed:
            app.stack.change("camera.mode", next_camera(app.settings.camera.mode))

    def advance(self, top: Screen, dt: float) -> AudioFrame | None:
        app, view, drives = self.app, self.view, top is self
        due = 0.0 if self.is_over else self.race.seconds_due()
        view.read_device(drives)
        view.look_around(app.window.size[1], drives, dt)
        if due:
            self.session.advance(due)
        view.catch_up(due > 0)
        self.race.report(view.frame.events)
        heard = view.show(view.frame, app.settings, due, drives and app.inputs.amount("look_back") > 0.5)
        view.rumble(drives)
        if drives:
            view.hud.draw(view.frame, view.loaded_track.scene.stage, app.settings, dt, False, True)
        return None if self.is_over else heard

    def close(self) -> None:
        keep_replay(self.app, self.session.run, for_good=False)
