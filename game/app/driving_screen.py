"""The screen on which the player drives. It joins a session to its view, and opens the menus over it."""

from dataclasses import replace

from game.app.app import App, Scenery
from game.app.challenge_play import ChallengePlay
from game.app.loaded_track import LoadedTrack
from game.app.play_session import Entry, PlaySession
from game.app.player_camera import next_camera
from game.app.player_view import PlayerView
from game.app.reloading import Reloader
from game.app.replay_viewer import Viewer
from game.app.result_sting import sting_for
from game.app.retry_screen import try_again
from game.audio.mixer import AudioFrame
from game.config.blueprint import Blueprint
from game.config.kinds import Kind
from game.profile.medals import Targets, find_targets
from game.race.clock import TICK, TICKS_PER_SECOND
from game.replay.replay_file import Replay
from game.replay.replay_store import store_replay
from game.ui.garage.garage import Garage
from game.ui.garage.tune_editor import TuneEditor
from game.ui.hud.key_card import KeyCard
from game.ui.hud.xray import Xray
from game.ui.jobs import Background
from game.ui.navigation import Navigation
from game.ui.screens.pause import Pause, RunActions
from game.ui.screens.results import Results
from game.ui.shell import Screen
from game.ui.style import PANEL, PAPER, clock_text, words
from game.ui.widgets.canvas import Box
from game.ui.widgets.menu import Row

_BEFORE_RESULTS = 1.6
_WORTH_KEEPING = 5 * TICKS_PER_SECOND


class Driving(Scenery):
    drives, has_menu = True, False
    is_practice = False
    """A lesson's run has no key card, rewind or stored replay."""
    watches_the_track = True
    """Whether saving the track's file reloads it."""

    def __init__(self, app: App, navigation: Navigation, loaded_track: LoadedTrack, entry: Entry) -> None:
        super().__init__(app)
        self.navigation, self._xray, self._pointing = navigation, Xray(), 0.0
        keep = None if self.is_practice else self._keep_replay
        self._actions = RunActions(self.restart, self.open_garage, self._watch_replay, keep)
        self._targets: tuple[str, Background[Targets]] | None = None
        """An event's key and its job, which does nothing unless the event has no targets yet."""
        self._start(loaded_track, entry)
        self._reloader = Reloader(
            app, self.restart, watch_track=self.watches_the_track and not entry.ghosts.friend
        )
        self.watch_files()
        app.tell(*entry.setup.vehicle.notices)

    def _start(self, loaded_track: LoadedTrack, entry: Entry) -> None:
        app = self.app
        self.session = session = PlaySession(entry, loaded_track.world, app.records)
        if entry.options.by_hand and not (session.simulation.mode.timed or self.is_practice):
            session.tuning.tune_the_parked()
        self.view = PlayerView(
            session,
            session.simulation.setup.owner,
            loaded_track,
            app.inputs,
            app.hud,
            self._xray,
            KeyCard(app.inputs, app.keys_used),
        )
        self.challenges = None if self.is_practice else ChallengePlay.of(app, session, self.view)
        # A restart does not set the AI back to the start of its lap.
        if self._targets is None or self._targets[0] != session.contest.event.key:
            self._targets = (
                session.contest.event.key,
                Background(find_targets(session.contest.event.key, entry.setup)),
            )
        self._finished_for = 0.0
        app.last_run = session.run
        loaded_track.scene.restart()
        self.view.show(self.view.frame, app.settings, 0)

    def restart(
        self, loaded_track: LoadedTrack | None = None, vehicle: tuple[Blueprint, Blueprint] | None = None
    ) -> None:
        """With the present tune, or in another `vehicle`: as stock, and as driven. It reads no file."""
        session, tuning, players = self.session, self.session.tuning, self.session.simulation.players
        stocks, driven = (
            {racer: each[racer] for racer in players} for each in (tuning.stocks, tuning.vehicles)
        )
        if vehicle:
            stocks[self.view.racer], driven[self.view.racer] = vehicle
        track = loaded_track.track if loaded_track else session.setup.track
        # A parked vehicle's file may have been saved while the player drove it.
        parked = tuning.stocks[len(session.simulation.racers) :]
        setup = session.setup.with_vehicles(driven, track=track, loaded=parked)
        self.app.close_the_menus()
        self.close()
        if session.options.telemetry:
            session.options.telemetry.back_to(0)
        histories = {} if loaded_track or vehicle else tuning.histories
        self._start(
            loaded_track or self.view.loaded_track,
            replace(session.entry, setup=setup, stocks=stocks, histories=histories),
        )

    def watch_files(self) -> None:
        self._reloader.poll(self.session, self.view)

    def interact(self, dt: float) -> None:
        pressed = self.app.inputs.pressed
        if "pause" in pressed or self._pause_button(dt):
            self._pause()
        elif "restart" in pressed:
            self.restart()
        elif "garage" in pressed:
            self.open_garage()

    def _pause(self) -> None:
        self.app.push(Pause(self.app, self.navigation, self._actions, self.vehicle_kind, self._pause_rows()))

    @property
    def vehicle_kind(self) -> Kind:
        return self.view.vehicle.spec.traits

    def _pause_rows(self) -> list[Row]:
        """Any that this kind of run adds to the menu."""
        return []

    def _results(self) -> Screen:
        return Results(
            self.app, self.navigation, self._actions, self.session.contest, self.session.simulation
        )

    def _pause_button(self, dt: float) -> bool:
        """Shown while the mouse moves, so that the mouse alone reaches every menu."""
        app = self.app
        self._pointing = 2.0 if app.pointer_moved else self._pointing - dt
        box = Box(app.canvas.width / 2 - 24, app.canvas.height - 62, 48, 44)
        if self._pointing > 0 or box.holds(app.pointer):
            app.canvas.box(box, PANEL)
            for x in (15, 27):
                app.canvas.box(Box(box.x + x, box.y + 12, 6, 20), PAPER, 2)
        pressed = app.inputs.keyboard.pressed
        return "mouse3" in pressed or ("mouse1" in pressed and box.holds(app.pointer))

    def open_garage(self) -> None:
        app, view = self.app, self.view
        if not view.vehicle.spec.traits.is_vehicle:
            view.hud.announce("", "Get into a vehicle to tune it.")
        elif not isinstance(app.screens[-1], Garage):
            app.push(
                Garage(app, TuneEditor(self.session.tuning, view.body, app.stack), view.frame, self._retry)
            )

    def _retry(self) -> None:
        try_again(self.app, self.session, self.view)

    def _obey_keys(self) -> None:
        app, view, inputs = self.app, self.view, self.view.inputs
        if "camera" in inputs.pressed:
            app.stack.change("camera.mode", next_camera(app.settings.camera.mode))
            view.hud.announce("", f"Camera: {words(app.settings.camera.mode).lower()}", seconds=1.2)
        if "xray" in inputs.pressed:
            view.xray.toggle()
        if "graph" in inputs.pressed:
            view.xray.next_graph()
        away = inputs.keyboard.lost_focus or inputs.pads.pulled or app.window.minimised
        if away and self.session.options.by_hand:
            self._pause()
        elif "try_again" in inputs.pressed:
            self._retry()

    def advance(self, top: Screen, dt: float) -> AudioFrame | None:
        app, session, view = self.app, self.session, self.view
        if top.drives:
            self._obey_keys()
        dt = 0.0 if top.pauses else dt
        rewinding = (
            top.drives and view.inputs.amount("rewind") > 0.5 and not (session.finished or self.is_practice)
        )
        if rewinding:
            session.rewind(dt)
        elif not top.pauses:
            if session.rewound_to is not None:
                view.loaded_track.scene.restart()
            view.read_device(top.drives)
            view.look_around(app.window.size[1], top.drives and not top.has_menu, dt)
            session.advance(dt)
        view.catch_up(dt > 0)
        frame = top.follow(view.frame, dt) if isinstance(top, Garage) else view.frame
        heard = view.show(frame, app.settings, dt, top.drives and view.inputs.amount("look_back") > 0.5)
        view.hud.ghosts = session.entry.ghosts.at(
            session.shown_tick, session.contest, view.loaded_track.world
        )
        view.loaded_track.scene.show_ghosts(view.hud.ghosts, dt)
        view.rumble(dt > 0 and top.drives and not rewinding)
        if top.drives:
            self._overlay(top, rewinding, dt)
        self._lead_to_the_results(top, dt)
        if session.options.are_met(session.simulation):
            app.quit()
        return None if top.pauses else heard._replace(volume=0.3 if rewinding else 1.0 if top.drives else 0.5)

    def _overlay(self, top: Screen, rewinding: bool, dt: float) -> None:
        app, view = self.app, self.view
        if view.xray.on and not rewinding:
            view.draw_forces(app.settings.hud.scale)
            if not (isinstance(top, Garage) and top.fills_the_side):
                body = self.session.simulation.body_of(view.racer)
                view.xray.draw_graphs(app.canvas, body, view.inputs.label("graph"))
        view.hud.under_graphs = view.xray.on
        hints = self.session.options.by_hand and not (view.xray.on or self.is_practice)
        view.hud.draw(view.frame, view.loaded_track.scene.stage, app.settings, dt, top is not self, hints)
        if self.challenges:
            self.challenges.draw(dt, top is self and not rewinding)

    def _lead_to_the_results(self, top: Screen, dt: float) -> None:
        """The session has saved the record at the line. The results come up a moment later."""
        app, contest = self.app, self.session.contest
        if contest.targets is None and self.session.options.by_hand:
            self._set_the_medals()
        if contest.record is None:
            return
        self._finished_for += dt
        if self._finished_for > _BEFORE_RESULTS and top is self:
            app.push(self._results())
            app.mixer.sting(sting_for(contest, self.session.simulation.result()))

    def _set_the_medals(self, seconds: float | None = None) -> None:
        if self._targets and (targets := self._targets[1].work(seconds)) is not None:
            self.session.contest.take_targets(targets)

    def _replay(self) -> Replay:
        player = self.app.settings.player
        return self.session.run.replay(player.paint, player.trim)

    def _watch_replay(self) -> None:
        self.app.push(
            Viewer(self.app, self.view.loaded_track, self._replay(), list(self.session.tuning.vehicles))
        )

    def _keep_replay(self, for_good: bool = True) -> None:
        app, run = self.app, self.session.run

        def save() -> None:
            path = store_replay(self._replay(), for_good)
            if for_good and run.full:
                kept = clock_text(run.full.header.ticks * TICK)
                app.tell(f"The run outgrew a replay's limits. Saved its first {kept} as {path}")
            elif for_good:
                app.tell(f"Saved {path}", important=False)

        app.attempt(save)

    def _show_progress(self, label: str) -> None:
        if not self.app.window.closed:
            self.app.show_progress(label, 0.5)

    def close(self) -> None:
        if self.challenges:
            self.challenges.close()
        contest = self.session.contest
        if contest.waits_for_rivals:
            self.session.play_out(lambda: self._show_progress("The others are finishing"))
        # A medal must not be lost by leaving before the AI has set it.
        while contest.record and contest.targets is None and not contest.void:
            self._show_progress("Setting the medals")
            self._set_the_medals(0.2)
        if self.session.simulation.tick >= _WORTH_KEEPING and not self.is_practice:
            self._keep_replay(for_good=False)
