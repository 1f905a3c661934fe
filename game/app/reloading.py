"""Applies a vehicle's or a track's file when it is saved while the game runs."""

from pathlib import Path

from game.app.play_session import Drive
from game.config.blueprint import load_vehicle
from game.config.player_vehicle import with_gearbox
from game.config.tunes import as_document, retuned, tune_of
from game.files.storage import stamp
from game.track.loading import Plan


class Reloader:
    def __init__(self, drive: Drive) -> None:
        self._drive, self._stamps = drive, dict[Path, object]()
        self._changes, self._gearbox = self._vehicle_changes(), drive.app.settings.player.gearbox
        self._edited(drive.setup.track.path, drive.vehicle.path, drive.vehicle.model)

    def _vehicle_changes(self) -> list[object]:
        return [document.data for document in self._drive.app.stack.vehicle_changes]

    def _edited(self, *paths: Path | None) -> bool:
        before = dict(self._stamps)
        self._stamps |= {path: stamp(path) for path in paths if path}
        return any(self._stamps[path] != was for path, was in before.items())

    def poll(self) -> None:
        drive, app = self._drive, self._drive.app
        if self._edited(drive.setup.track.path) and not drive.watcher:
            app.attempt(self._reload_track)
        changes, self._changes = self._changes, self._vehicle_changes()
        if self._edited(drive.vehicle.path, drive.vehicle.model) or changes != self._changes:
            app.attempt(lambda: self._reload_vehicle(changes != self._changes))
        if self._gearbox != app.settings.player.gearbox and not drive.orders.autopilot:
            self._gearbox = app.settings.player.gearbox
            drive.retune(0, with_gearbox(drive.blueprints[0], self._gearbox == "automatic"))

    def _reload_track(self) -> None:
        drive, track = self._drive, self._drive.setup.track
        plan = Plan(str(track.path))
        drive.check_track(plan)
        drive.restart(drive.app.visit(plan, track.reverse))
        drive.app.tell(f"Reloaded {track.path}", important=False)

    def _reload_vehicle(self, settings_changed: bool) -> None:
        """The file anew, with the tune that it had over it."""
        drive, app, old = self._drive, self._drive.app, self._drive.vehicle
        body = drive.simulation.racers[0].body
        if old.path is None:
            return
        stock = new = load_vehicle(str(old.path))
        if new.spec.kind == old.spec.kind and not settings_changed:
            new = retuned(stock, as_document(tune_of(drive.stocks[body], old)))
        elif body == 0:
            new = load_vehicle(str(old.path), app.stack.vehicle_changes)
        if self._gearbox == "manual" and not drive.orders.autopilot:
            new = with_gearbox(new, False)
        if new.spec.kind == old.spec.kind:
            drive.stocks[body] = stock
            drive.undo.get(body, []).clear()
            drive.retune(body, new)
        else:
            drive.restart(vehicle=(stock, new))
        drive.venue.forget_the_cast()
        app.tell(*new.notices)
        app.tell(f"Reloaded {old.path}", important=False)
