"""One player's drive, with what only a lone player has: tuning, rewind, ghosts, medals and the X-ray."""

from dataclasses import replace
from functools import partial

from game.app.ceremony.run_ceremony import RunCeremony
from game.app.loaded_track import LoadedTrack
from game.app.play.local_play import LocalPlay
from game.app.play.reloading import Reloader
from game.app.play.retry import Retry, compare_tunes
from game.app.play.session import Entry, PlayerData, PlaySession
from game.app.roaming.resuming import PlaceKeeper
from game.app.scenarios.scenario import Scenario
from game.app.track_loader import TrackLoader
from game.config.blueprint import Blueprint
from game.language import _
from game.profile.medals import Targets, find_targets
from game.race.clock import TICKS_PER_SECOND
from game.ui.ceremony.skipping import asks_to_skip
from game.ui.gui import Gui, Screen
from game.ui.hud.key_card import KeyCard
from game.ui.hud.xray import Xray, draw_forces
from game.ui.jobs import BackgroundJob
from game.ui.screens.controls import controls_row
from game.ui.screens.pause import Pause, home_row, more_row, settings_row
from game.ui.screens.results import FinishedRun
from game.ui.tuning.live import LiveTuning
from game.ui.tuning.tune_editor import TuneEditor
from game.ui.widgets.rows import Row

_BEFORE_RESULTS, _BEFORE_THE_NEXT_TRY = 1.6, 1.0  # s
_STILL_DRIVING = 0.7
"""Seconds after the line in which a driving key was meant for the vehicle, and skips nothing."""


class Driving(LocalPlay):
    def __init__(
        self, gui: Gui, player: PlayerData, tracks: TrackLoader, entry: Entry, scenario: Scenario
    ) -> None:
        """The entry's track is the one that is loaded."""
        super().__init__(gui, player, tracks, keeps_replays=not scenario.is_practice)
        self.scenario, self.xray = scenario, Xray()
        self._targets: tuple[str, BackgroundJob[Targets]] | None = None
        """An event's key, and the job in which the AI drives its medals' targets if they are not known."""
        self._start(entry)
        if self._has_ceremony:
            self.ceremony.open(scenario.billing(self.session.setup))
        watches_the_track = scenario.reloads_the_track and not entry.ghosts.friend
        self._reloader = Reloader(player.stack, tracks, gui.toasts, self.restart, watches_the_track)
        self.watch_files()
        gui.toasts.show(*entry.setup.vehicle.notices)

    def _start(self, entry: Entry) -> None:
        loaded_track, records = self._tracks.loaded, self._player.records
        assert loaded_track is not None
        entry = self.scenario.prepare(entry, loaded_track.track)
        session = PlaySession(entry, loaded_track.world, records)
        if entry.options.by_hand and not (session.simulation.mode.timed or self.scenario.is_practice):
            session.tuning.tune_the_parked()
        self._dress(session)
        entry.ghosts.prepare(session.contest, loaded_track.world, loaded_track.scene)
        self._play(session, loaded_track)
        (self.view,), self._over_for = self.screen.views, 0.0
        self.ceremony = RunCeremony(self.gui, self.screen, session)
        self.view.hud.contest = session.contest
        if entry.options.by_hand:
            self.view.hud.key_card = KeyCard(
                self.view.inputs, self._player.keys_used, self.scenario.is_practice
            )
        session.after_each_tick.append(lambda: self.xray.sample(session.simulation, self.view.racer))
        self._keeper: PlaceKeeper | None = None
        if self.scenario.has_challenges:
            self._start_roaming()
        if self.roam and entry.setup.garage:
            self._keeper = PlaceKeeper(session.simulation, self.roam.explorers[0], self.gui.toasts.pending)
            session.after_each_tick += [session.tuning.follow_calls, self._keeper.watch]
        # A restart does not set the AI back to the start of its lap.
        key = session.contest.event.key
        if self._targets is None or self._targets[0] != key:
            self._targets = key, BackgroundJob(find_targets(key, entry.setup, loaded_track.world))
        self.scenario.start(session, self.view)

    @property
    def _has_ceremony(self) -> bool:
        """Only an event that a person drives has, and not one that is set to stop after so many ticks."""
        options, is_event = (
            self.session.options,
            self.session.simulation.mode.timed and not self.scenario.is_practice,
        )
        return is_event and options.by_hand and options.ticks is None and self._has_motion

    @property
    def _has_motion(self) -> bool:
        return self._player.stack.settings.camera.motion

    def _dress(self, session: PlaySession) -> None:
        roster = session.simulation.roster
        roster.outfit = self._player.looks.outfit(roster.blueprints)

    def restart(
        self, loaded_track: LoadedTrack | None = None, vehicle: tuple[Blueprint, Blueprint] | None = None
    ) -> None:
        """With the present tune, or in another `vehicle`: as stock, and as driven. It reads no file."""
        session, tuning, racer = self.session, self.session.tuning, self.view.racer
        stock, driven = vehicle or (tuning.stocks[racer], tuning.vehicles[racer])
        track = loaded_track.track if loaded_track else session.setup.track
        # A parked vehicle's file may have been saved while the player drove it.
        parked = tuning.stocks[len(session.simulation.racers) :]
        setup = session.setup.with_vehicles({racer: driven}, track=track, loaded=parked, resumed=None)
        self.gui.screens.close_menus()
        self.close()
        if session.options.telemetry:
            session.options.telemetry.back_to(0)
        histories = {} if loaded_track or vehicle else tuning.histories
        entry = replace(session.entry, setup=setup, stocks={racer: stock}, histories=histories)
        self._start(entry)

    def watch_files(self) -> None:
        self._reloader.poll(self.session, self.view)

    def interact(self, dt: float) -> None:
        super().interact(dt)
        if "restart" in self.gui.inputs.pressed:
            self.restart()
        elif "garage" in self.gui.inputs.pressed:
            (self.scenario.on_tuning_key or self.open_tuning)()
        elif self.roam and self.screen.is_on_top:
            self.roam.unveil_a_find(self.scenario.navigation.workshop)

    def pause(self) -> None:
        if self._over_for and not self.scenario.has_failed:
            self._show_the_results()
        else:
            self.ceremony.end_the_opening()
            self.gui.screens.push(Pause(self.gui, self._pause_rows))

    def _pause_rows(self) -> list[Row]:
        def tune() -> None:
            gui.screens.close_menus()
            self.open_tuning()

        gui, navigation, about = (
            self.gui,
            self.scenario.navigation,
            _("Change how it drives, while you drive."),
        )
        tuning = Row(_("Tuning"), tune, gui.inputs.label("garage"), about, icon="sliders")
        return [
            *self._skip_rows(),
            *(self.roam.pause_rows() if self.roam else ()),
            Row(_("Start over"), self.restart, gui.inputs.label("restart"), icon="again"),
            *self.scenario.pause_rows(),
            controls_row(gui, self.view.vehicle.spec.traits),
            settings_row(partial(navigation.open_menu, "settings")),
            more_row(gui, [tuning, self.photo_row(), *self.replay_rows()]),
            home_row(navigation.home),
        ]

    def open_tuning(self) -> None:
        gui, view = self.gui, self.view
        if not view.vehicle.spec.traits.is_vehicle:
            view.hud.announce("", _("Get into a vehicle to tune it."))
        elif not isinstance(gui.screens[-1], LiveTuning):
            editor = TuneEditor(self.session.tuning, view.body, self._player.stack)
            gui.screens.push(LiveTuning(gui, editor, view.frame, self._try_again))

    def _try_again(self) -> None:
        recorded = self.session.recent_input()
        if recorded is None or len(recorded.controls) < TICKS_PER_SECOND or self.session.rewound:
            advice = _("Drive for a few seconds first. Then change the tune, and compare.")
            self.gui.toasts.show(advice, important=False)
        else:
            comparison = compare_tunes(self.session, self.view.racer, recorded)
            retry = Retry(self.gui, self._player.stack, self.screen.loaded_track, comparison, self.xray)
            self.gui.screens.push(retry.screen)

    def before_ticks(self, top: Screen) -> None:
        """These keys work while tuning too."""
        session, view = self.session, self.view
        pressed = view.inputs.pressed if top.drives else ()
        self.ceremony.before_ticks(top is self.screen)
        if "xray" in pressed:
            self.xray.toggle()
        if "graph" in pressed:
            self.xray.next_graph()
        if "try_again" in pressed:
            self._try_again()
        super().before_ticks(top)
        self._dress(session)
        may_rewind = top.drives and not (session.finished or self.scenario.is_practice)
        view.is_rewinding = session.is_rewinding = may_rewind and view.toggles.amount("rewind") > 0.5
        if session.rewound and not (session.is_rewinding or top.pauses):
            self.screen.loaded_track.scene.restart()

    def after_ticks(self, top: Screen, dt: float) -> None:
        session, view, hud = self.session, self.view, self.view.hud
        if isinstance(top, LiveTuning):
            view.frame = top.follow(view.frame, dt)
        hud.ghosts = session.entry.ghosts.at(session.shown_tick, session.contest, session.simulation)
        hud.target = session.entry.ghosts.target
        hud.rewound, hud.under_graphs = session.rewound, self.xray.on
        hud.detail = "everything" if top is self.screen else "instruments"
        super().after_ticks(top, dt)
        self.ceremony.after_ticks(dt)
        if self.ceremony.is_showing:
            hud.ghosts, hud.detail = (), "nothing"

    def after_drawing(self, top: Screen, dt: float) -> None:
        gui, view, is_top = self.gui, self.view, top is self.screen
        stage = self.screen.loaded_track.scene.stage
        if top.drives and self.xray.on and not (view.is_rewinding or self.ceremony.is_showing):
            body, reading = self.session.simulation.body_of(view.racer), view.frame.readings[view.body]
            draw_forces(gui.hud, stage, reading, body)
            if not (isinstance(top, LiveTuning) and top.panel.has_plots):
                self.xray.draw_graphs(gui.canvas, body, view.inputs.label("graph"))
        if is_top:
            self.scenario.draw(self.session, view, stage)
        self.ceremony.draw()
        super().after_drawing(top, dt)
        if self.session.contest.targets is None and self.session.options.by_hand:
            self._set_the_medals()
        self._lead_to_the_end(is_top, dt)

    def _lead_to_the_end(self, is_top: bool, dt: float) -> None:
        """The session has saved the record at the line. The results come up a moment later, or at a key."""
        scenario, ceremony, is_new = self.scenario, self.ceremony, not self._over_for
        is_over = scenario.has_failed or scenario.has_succeeded or all(self._who_is_done())
        self._over_for = self._over_for + dt if is_over else 0.0
        if not (is_top and self._over_for):
            return
        if scenario.has_failed:
            if self._over_for > _BEFORE_THE_NEXT_TRY:
                self.restart()
        elif is_new and self._has_ceremony and not self._is_out(self.view.racer):
            ceremony.finish(scenario.ending(self._finished_run()))
        elif asks_to_skip(self.gui, still_driving=self._over_for < _STILL_DRIVING) or (
            self._over_for > _BEFORE_RESULTS and not ceremony.holds_the_results
        ):
            self._show_the_results()

    def _finished_run(self) -> FinishedRun:
        session = self.session
        return FinishedRun(
            session.contest, session.simulation, self.restart, self.replay_rows(), self._has_motion
        )

    def _show_the_results(self) -> None:
        run = self._finished_run()
        # So that the run's rank counts those who have just beaten it.
        self._put_the_rivals_on_the_board()
        self.gui.screens.push(self.scenario.results(run))
        self.gui.sounds.sting(self.scenario.sting(run))
        if self._has_ceremony:
            self.ceremony.look_back(self._player.stack.settings)

    def _set_the_medals(self, seconds: float | None = None) -> None:
        if self._targets and (targets := self._targets[1].work(seconds)) is not None:
            self.session.contest.take_targets(targets)

    def close(self) -> None:
        if self._keeper:
            self._keeper.save()
        contest = self.session.contest
        if contest.waits_for_rivals:
            self._play_out()
        # A medal must not be lost by leaving before the AI has set it.
        while contest.record and contest.targets is None and not contest.void:
            self.gui.show_progress(_("Setting the medals"), 0.5)
            self._set_the_medals(0.2)
        super().close()
