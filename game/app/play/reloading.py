"""Applies a vehicle's or a track's file when it is saved while the game runs."""

from collections.abc import Callable
from pathlib import Path

from game.app.loaded_track import LoadedTrack
from game.app.play.player_view import PlayerView
from game.app.play.session import PlaySession
from game.app.track_loader import TrackLoader
from game.config.blueprint import Blueprint, load_vehicle
from game.config.player_vehicle import with_gearbox
from game.config.settings_stack import SettingsStack
from game.config.tunes import as_document, retuned, tune_of
from game.files.errors import InputError
from game.files.storage import stamp
from game.language import _
from game.track.loading import Plan
from game.ui.widgets.toasts import Toasts

Restart = Callable[[LoadedTrack | None, tuple[Blueprint, Blueprint] | None], None]


class Reloader:
    def __init__(
        self, stack: SettingsStack, tracks: TrackLoader, toasts: Toasts, restart: Restart, watch_track: bool
    ) -> None:
        self._stack, self._tracks, self._toasts = stack, tracks, toasts
        self._restart, self._watch_track = restart, watch_track
        self._stamps: dict[Path, object] = {}
        self._changes, self._gearbox = self._vehicle_changes(), self._stack.settings.player.gearbox

    def _vehicle_changes(self) -> list[object]:
        return [document.data for document in self._stack.vehicle_changes]

    def _edited(self, *paths: Path | None) -> bool:
        """Since it was last asked about them."""
        before = dict(self._stamps)
        self._stamps |= {path: stamp(path) for path in paths if path}
        return any(self._stamps[path] != was for path, was in before.items())

    def poll(self, session: PlaySession, view: PlayerView) -> None:
        """One change at a time, since each may restart the run."""
        tuning = session.tuning
        if self._edited(session.setup.track.path) and self._watch_track:
            self._toasts.attempt(lambda: self._reload_track(session))
            return
        settings_changed, self._changes = self._changes != self._vehicle_changes(), self._vehicle_changes()
        if self._edited(view.vehicle.path, view.vehicle.model) or settings_changed:
            self._toasts.attempt(lambda: self._reload_vehicle(session, view, settings_changed))
        elif self._gearbox != self._stack.settings.player.gearbox and not session.options.drives_itself:
            self._gearbox = self._stack.settings.player.gearbox
            tuning.retune(view.racer, with_gearbox(tuning.vehicles[view.racer], self._gearbox == "automatic"))

    def _reload_track(self, session: PlaySession) -> None:
        track = session.setup.track
        plan = Plan(str(track.path)).under(*track.chosen)
        # Any error must come before the track that is loaded is given up.
        revised = session.setup.revised(track=plan.outline(False))
        for file in plan.parked_files():
            load_vehicle(str(file))
        if session.options.autopilot and revised.route is None:
            raise InputError(plan.path, "has no road for the autopilot.")
        self._restart(self._tracks.load(plan, track.reverse), None)
        self._toasts.show(_("Reloaded {path}").format(path=track.path), important=False)

    def _reload_vehicle(self, session: PlaySession, view: PlayerView, settings_changed: bool) -> None:
        """The file anew, with the tune that it had over it."""
        tuning, body, old = session.tuning, view.body, view.vehicle
        if old.path is None:
            return
        stock = new = load_vehicle(str(old.path))
        same_kind = new.spec.kind == old.spec.kind
        if same_kind and not settings_changed:
            new = retuned(stock, as_document(tune_of(tuning.stocks[body], old)))
        elif body == view.racer:
            new = load_vehicle(str(old.path), self._stack.vehicle_changes)
        if self._gearbox == "manual" and not session.options.drives_itself:
            new = with_gearbox(new, False)
        if same_kind:
            tuning.stocks[body] = stock
            tuning.history(body).undo.clear()
            tuning.retune(body, new)
        else:
            self._restart(None, (stock, new))
        if self._tracks.loaded:
            self._tracks.loaded.reload_models()
        self._toasts.show(*new.notices)
        self._toasts.show(_("Reloaded {path}").format(path=old.path), important=False)
