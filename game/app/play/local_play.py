"""What driving alone and on a split screen share: a run that is simulated here, and can pause and restart."""

from collections.abc import Sequence

from game.app.loaded_track import LoadedTrack
from game.app.play.photo_mode import PhotoMode
from game.app.play.replay_viewer import ReplayViewer
from game.app.play.screen import Activity
from game.app.play.session import PlayerData, PlaySession
from game.app.roaming.roam import Roam, has_things_to_find
from game.app.track_loader import TrackLoader
from game.input.inputs import Inputs
from game.language import _
from game.profile.contest import Void
from game.race.clock import TICK, TICKS_PER_SECOND
from game.replay.replay_store import REPLAY_SAVES, keep_replay, store_recent_replay
from game.ui.gui import Gui, Screen
from game.ui.style import clock_text
from game.ui.widgets.rows import Row
from game.ui.wording import VOIDS

_WORTH_KEEPING = 5 * TICKS_PER_SECOND
_COUNTED_EVERY = 12  # ticks


class LocalPlay(Activity):
    def __init__(self, gui: Gui, player: PlayerData, tracks: TrackLoader, keeps_replays: bool = True) -> None:
        super().__init__(gui, player.stack)
        self._player, self._tracks, self._keeps_replays = player, tracks, keeps_replays
        self.roam: Roam | None = None

    def _play(self, session: PlaySession, loaded_track: LoadedTrack, devices: Sequence[Inputs] = ()) -> None:
        self.session, self._player.last_run = session, session.run
        self._skips_the_rest = self._is_counted = False
        if session.options.by_hand and len(session.racers) == 1:
            session.run.driver_name = self._player.stack.settings.network.name
            session.after_each_tick.append(self._add_to_the_career)
        self.roam = None
        self.screen.start(session, loaded_track, devices)

    def _add_to_the_career(self) -> None:
        simulation, career = self.session.simulation, self._player.career
        racer = simulation.racers[simulation.setup.owner]
        if not racer.finished and not simulation.tick % _COUNTED_EVERY:
            body, road = simulation.player_body, simulation.setup.track.id
            career.follow(
                road, simulation.roster.blueprints[body.index], body.reading(), _COUNTED_EVERY * TICK
            )
        elif racer.finished and not self._is_counted:
            self._is_counted, result = True, simulation.result()
            is_first = len(result.racers) > 1 and result.racers[racer.index].place == 1
            career.note_finish(is_first and not self.session.contest.void)

    def _start_roaming(self) -> None:
        """On a track that has things to find."""
        session = self.session
        if has_things_to_find(session.simulation):
            self.roam = Roam(self.gui, self._player, self.screen, session.options.by_hand, self._why_unpaid)
            session.after_each_tick.append(self.roam.watch)

    def _why_unpaid(self) -> str:
        """A rewind spoils only the try that it is in, which the judge sees to."""
        void = self.session.contest.void
        return _(VOIDS[void]) if void in (Void.AUTOPILOT, Void.SCRIPT, Void.BOT, Void.FLYING_START) else ""

    @property
    def keeps_score(self) -> bool:
        return len(self.session.racers) == 1 and self.session.options.by_hand and self._keeps_replays

    def _has_lost_a_pad(self) -> bool:
        return bool(self.gui.inputs.pads.pulled)

    def before_ticks(self, top: Screen) -> None:
        self.session.assist = self._player.stack.settings.controls.assist
        is_hidden = self.gui.inputs.keyboard.lost_focus or self._tracks.window.minimised
        is_away = is_hidden or self._has_lost_a_pad()
        if is_away and top.drives and self.session.options.by_hand:
            self.pause()

    def interact(self, dt: float) -> None:
        if self.roam:
            self.roam.interact()

    def after_ticks(self, top: Screen, dt: float) -> None:
        if self.roam:
            self.roam.take_frame(dt)

    def after_drawing(self, top: Screen, dt: float) -> None:
        session, shot = self.session, self.screen.views[0].shot
        if session.options.telemetry:
            session.camera_columns = (*shot.position, shot.rotation.get_hpr().x)
        if session.options.are_met(session.simulation):
            self.gui.screens.quit()

    def _who_is_done(self) -> list[bool]:
        """For each view. A player who is out watches the rest, and is done only when those are."""
        simulation = self.session.simulation
        has_seen_enough = self._skips_the_rest or simulation.mode.is_over()
        finished, views = {racer.index for racer in simulation.racers if racer.finished}, self.screen.views
        return [
            view.racer in finished and (has_seen_enough or not self._is_out(view.racer)) for view in views
        ]

    def _is_out(self, racer: int) -> bool:
        """The mode is asked, because a view learns of it only when its HUD is next refreshed."""
        simulation = self.session.simulation
        return simulation.mode.readouts(simulation.racers[racer], simulation.clock).watching is not None

    def _skip_rows(self) -> list[Row]:
        def skip() -> None:
            self._skips_the_rest = True
            self.gui.screens.close_menus()

        is_watching = self.session.finished and not all(self._who_is_done())
        return [Row(_("Skip to the results"), skip, icon="skip")] * is_watching

    def _play_out(self) -> None:
        self.session.play_out(lambda: self.gui.show_progress(_("The others are finishing"), 0.5))

    def photo_row(self) -> Row:
        def take_photos() -> None:
            self.gui.screens.push(PhotoMode(self.gui, self.screen))

        about = _("Fly round this moment, and choose the lens and the time of day.")
        return Row(_("Photo mode"), take_photos, about=about, icon="camera")

    def replay_rows(self) -> list[Row]:
        about = _("With slow motion, trackside cameras and a free camera.")
        watch = Row(_("Watch the replay"), self._watch_replay, about=about, icon="play")
        keep = Row(
            _("Keep the replay"), self._keep_replay, "", _("The last 20 runs are kept anyway."), icon="load"
        )
        return [watch, keep] if self._keeps_replays else [watch]

    def _watch_replay(self) -> None:
        replay, roster = self.session.run.replay(), self.session.simulation.roster
        vehicles = [roster.blueprint_as(body, 0) for body in range(len(roster.bodies))]
        viewer = ReplayViewer(self.gui, self._player.stack, self.screen.loaded_track, replay, vehicles)
        self.gui.screens.push(viewer.screen)

    def _keep_replay(self) -> None:
        run = self.session.run
        path = keep_replay(replay := run.replay())
        kept = clock_text(replay.header.ticks * TICK)
        if replay.header.first_tick:
            words = _("The roam outgrew a replay's limits. Saved a late {time} of it as {path}")
            self.gui.toasts.show(words.format(time=kept, path=path))
        elif run.full:
            words = _("The run outgrew a replay's limits. Saved its first {time} as {path}")
            self.gui.toasts.show(words.format(time=kept, path=path))
        else:
            self.gui.toasts.show(_("Saved {path}").format(path=path), important=False)

    def _put_the_rivals_on_the_board(self) -> None:
        session = self.session
        if session.contest.record and session.simulation.mode.timed and not session.contest.void:
            session.contest.board.add_rivals(session.simulation.result())

    def close(self) -> None:
        if self.roam:
            self.roam.close()
        session = self.session
        self._player.career.end_the_run()
        self._put_the_rivals_on_the_board()
        if self._keeps_replays and session.simulation.tick >= _WORTH_KEEPING:
            replay, notices = session.run.replay(), self.gui.toasts.pending
            REPLAY_SAVES.begin(lambda: notices.extend(store_recent_replay(replay)))
