"""The look that each of the player's vehicles wears."""

from collections.abc import Iterable
from pathlib import Path
from zlib import crc32

from game.config.blueprint import Blueprint
from game.config.looks.look import Look, Outfit
from game.config.looks.look_file import looks_folder, read_look, write_look
from game.config.settings_stack import SettingsStack
from game.files.errors import InputError, encodable
from game.files.retries import save_or_retry
from game.files.storage import file_name, set_aside, stamp


def _worn_file(vehicle_id: str) -> Path:
    name = file_name(vehicle_id)
    # Ids that differ only in their punctuation must not share a file.
    mark = "" if name == vehicle_id else f"-{crc32(encodable(vehicle_id).encode()):08x}"
    return looks_folder() / "worn" / f"{name}{mark}.yaml"


class LookStore:
    def __init__(self, stack: SettingsStack, notices: list[str]) -> None:
        """It reports broken files and failed saves by adding to `notices`."""
        self._stack, self._notices = stack, notices
        self._own: dict[str, Look | None] = {}
        self._stamps: dict[str, object] = {}

    def get(self, vehicle: Blueprint) -> Look:
        """Its own, or else what the settings say. The colour may be `stock`."""
        return self.own(vehicle) or self._stack.settings.player.look

    def own(self, vehicle: Blueprint) -> Look | None:
        if vehicle.id not in self._own:
            path = _worn_file(vehicle.id)
            self._own[vehicle.id], self._stamps[vehicle.id] = None, stamp(path)
            try:
                self._own[vehicle.id] = read_look(path).look_for(vehicle) if stamp(path) else None
            except InputError as error:
                self._notices.append(f"{error} It is left as it is, and the usual look applies.")
        return self._own[vehicle.id]

    def outfit(self, vehicles: Iterable[Blueprint]) -> Outfit:
        own = {each.id: look for each in vehicles if (look := self.own(each))}
        return Outfit(self._stack.settings.player.look, own)

    def put(self, vehicle: Blueprint, look: Look) -> None:
        """It is worn at once, even if it cannot be saved yet."""
        if look != self.get(vehicle):
            self._own[vehicle.id], path = look, _worn_file(vehicle.id)
            self._notices += save_or_retry(path, lambda: self._save(path, look, vehicle))

    def watch_files(self) -> None:
        """Forgets the looks whose files were edited outside the game."""
        for name in [each for each in self._own if stamp(_worn_file(each)) != self._stamps[each]]:
            del self._own[name]

    def _save(self, path: Path, look: Look, vehicle: Blueprint) -> None:
        self._make_way(path)
        try:
            write_look(path, look, vehicle)
        finally:
            self._own[vehicle.id], self._stamps[vehicle.id] = look, stamp(path)

    def _make_way(self, path: Path) -> None:
        """A broken file may be hours of work with one slip in it."""
        try:
            if stamp(path):
                read_look(path)
        except InputError as error:
            outcome = set_aside(path)
            if stamp(path):
                raise InputError(path, f"{error.cause} {outcome}") from None
            self._notices.append(f"{error} {outcome}")
