"""Driving on a split screen. Each player keeps their pane, camera, HUD and device."""

import math
from collections.abc import Sequence
from dataclasses import replace

from game.app.app import App, Scenery
from game.app.play_session import Entry, PlaySession
from game.app.player_camera import next_camera
from game.app.player_view import PlayerView
from game.app.together.replays import keep_replay, replay_rows
from game.audio.mixer import AudioFrame
from game.audio.music.director import Stakes
from game.config.player_vehicle import with_gearbox
from game.input.seats import device_of
from game.profile.series import Series
from game.race.entrants import Entrant
from game.replay.run_options import RunOptions
from game.ui.hud.compact import CompactHud
from game.ui.hud.key_card import KeyCard
from game.ui.hud.overview import Overview
from game.ui.hud.projection import pane_box
from game.ui.hud.xray import Xray
from game.ui.navigation import Navigation
from game.ui.screens.settings import SettingsScreen
from game.ui.screens.together.run_menu import RunMenu
from game.ui.screens.together.seating import Player
from game.ui.screens.together.standings import Standings
from game.ui.shell import Screen
from game.ui.style import INK, SPEED_UNITS
from game.ui.widgets.menu import Row
from game.view.panes import panes_for
from game.view.scene import Viewpoint

_BEFORE_RESULTS, _FOR_STRAGGLERS = 2.5, 45.0  # s


class SplitScreen(Scenery):
    drives, has_menu = True, False

    def __init__(
        self, app: App, navigation: Navigation, series: Series, players: Sequence[Player], options: RunOptions
    ) -> None:
        super().__init__(app)
        self._navigation, self._series, self.players, self._options = navigation, series, players, options
        self._cameras = [app.settings.camera.mode for _ in players]
        self._panes = panes_for(len(players))
        self.views: list[PlayerView] = []
        self.start()

    def start(self) -> None:
        """The series' next event."""
        app, fixture = self.app, self._series.fixture
        self.close()
        automatic = self._options.drives_itself or app.settings.player.gearbox == "automatic"
        entrants = [
            Entrant(
                each.name,
                each.vehicle if automatic else with_gearbox(each.vehicle, False),
                each.paint,
                trim=app.settings.player.trim,
            )
            for each in self.players
        ]
        self._loaded_track = loaded = fixture.load(app.visit)
        setup = replace(fixture.with_players(entrants), track=loaded.track)
        entry = Entry(setup, {racer: setup.entrants[racer].vehicle for racer in setup.players}, self._options)
        self.session = session = PlaySession(entry, loaded.world, app.records)
        self.views = [
            PlayerView(
                session, racer, loaded, each.inputs, app.hud, Xray(), KeyCard(each.inputs, set()), CompactHud
            )
            for racer, each in zip(setup.players, self.players, strict=True)
        ]
        self._overview = Overview(session.simulation) if len(self._panes) > len(self.players) else None
        for view in self.views:
            view.hud.shows_map = self._overview is None
        self._ending_in = math.inf
        app.last_run, app.inputs.rumbles = session.run, False
        loaded.scene.restart()
        loaded.scene.show_ghosts((), 0)

    def _again(self) -> None:
        self.app.close_the_menus()
        self.start()

    def interact(self, dt: float) -> None:
        inputs = self.app.inputs
        pulled = any(
            device_of(pad) == each.inputs.device for pad in inputs.pads.pulled for each in self.players
        )
        away = (inputs.keyboard.lost_focus or self.app.window.minimised) and self._options.by_hand
        if "pause" in inputs.pressed or pulled or away:
            self.app.push(RunMenu(self.app, "Paused", self._pause_rows(), self.trouble))

    def trouble(self) -> str:
        names = [each.name for each in self.players if each.inputs.is_unplugged]
        return " ".join(
            f"{name}'s pad is unplugged. Plug it in again to take the same seat." for name in names
        )

    def _pause_rows(self) -> list[Row]:
        app = self.app
        return [
            Row("Restart", self._again),
            *replay_rows(app, self._loaded_track, self.session),
            Row("Settings", lambda: app.push(SettingsScreen(app))),
            Row("Main menu", self._navigation.home),
        ]

    def advance(self, top: Screen, dt: float) -> AudioFrame | None:
        app, session = self.app, self.session
        for at, (player, view) in enumerate(zip(self.players, self.views, strict=True)):
            player.inputs.poll(app.settings.controls, top.has_menu, top.drives, dt)
            view.read_device(top is self)
            view.look_around(app.window.size[1], top is self, dt)
            if top is self and "camera" in player.inputs.pressed:
                self._cameras[at] = next_camera(self._cameras[at])
        dt = 0.0 if top.pauses else dt
        if dt:
            session.advance(dt)
        for view in self.views:
            view.catch_up(dt > 0)
            view.rumble(dt > 0 and top is self)
        heard = self._draw(top is self, dt)
        if self._options.are_met(session.simulation):
            app.quit()
        elif top is self:
            self._lead_to_the_results(dt)
        return None if top.pauses else heard._replace(volume=1.0 if top is self else 0.5)

    def _draw(self, with_huds: bool, dt: float) -> AudioFrame:
        app, loaded, roster, first = (
            self.app,
            self._loaded_track,
            self.session.simulation.roster,
            self.views[0],
        )
        viewpoints = []
        for view, mode, pane in zip(self.views, self._cameras, self._panes, strict=False):
            settings, back = (
                app.settings.camera.model_copy(update={"mode": mode}),
                with_huds and view.inputs.amount("look_back") > 0.5,
            )
            shot = view.camera.follow(settings, view.frame, roster.blueprints, dt, back, view.look.angles)
            viewpoints.append(Viewpoint(shot, view.frame.focus, view.frame.seat, pane))
        heard = loaded.show(
            first.frame,
            roster.blueprints,
            roster.paints(),
            viewpoints[0].shot,
            dt,
            roster.trims(),
            viewpoints,
        )
        loaded.scene.speed_unit = SPEED_UNITS[app.settings.player.units][1]
        for view, viewpoint in zip(self.views, viewpoints, strict=True):
            # The last pane is drawn with the window.
            if view is not first:
                app.window.draw_off_screen()
            loaded.scene.look_from(viewpoint, dt)
            if with_huds and isinstance(view.hud, CompactHud):
                view.hud.draw_pane(view.frame, loaded.scene.stage, app.settings, dt)
        for pane in self._panes:
            app.hud.box(pane_box(app.hud, pane).inset(-2), INK, 0, 4)
        if self._overview:
            self._overview.draw(app.hud, pane_box(app.hud, self._panes[-1]), first.frame)
        companions = tuple(view.frame.focus for view in self.views[1:])
        return heard._replace(stakes=Stakes.of(self.session.simulation, first.racer), companions=companions)

    def _lead_to_the_results(self, dt: float) -> None:
        simulation = self.session.simulation
        if not any(simulation.racers[racer].finished for racer in simulation.players):
            return
        patience = _BEFORE_RESULTS if self.session.finished else _FOR_STRAGGLERS
        self._ending_in = min(patience, self._ending_in - dt)
        if self._ending_in > 0 or not self._options.by_hand:
            return
        self.session.play_out(lambda: self.app.show_progress("The others are finishing", 0.5))
        app, series, result = self.app, self._series, simulation.result()
        series.score(result)
        onward = Row("Once more" if series.is_over else "Next event", self._again, about=series.words)
        another = Row("Another event", lambda: self._navigation.choose_for_friends("split", False))
        rows = [
            onward,
            another,
            *replay_rows(app, self._loaded_track, self.session),
            Row("Main menu", self._navigation.home),
        ]
        app.push(Standings(app, simulation, result, series.standings(), series.is_over, rows))

    def close(self) -> None:
        self.app.inputs.rumbles = True
        if self.views:
            keep_replay(self.app, self.session.run, for_good=False)
