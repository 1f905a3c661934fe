"""The vehicle on the garage's bench: its changes, and the way back from them."""

from typing import Any

from game.app.play_session import Drive
from game.config.blueprint import Blueprint
from game.config.player_vehicle import with_gearbox
from game.config.tunes import as_document, retuned, tune_of
from game.files.document import Document
from game.files.errors import InputError

_APPLY_EVERY = 0.1
"""A dragged slider would otherwise write an entry into the replay in every frame."""
_ONE_STEP = 0.8
_UNDO_STEPS = 200


class TuneEditor:
    def __init__(self, drive: Drive) -> None:
        self._drive, self.body = drive, drive.simulation.racers[0].body
        self.vehicle = self._applied = self._opened_with = drive.vehicle
        self.stock = drive.stocks[self.body]
        self.past = drive.undo.setdefault(self.body, [])
        self.refusal = ""
        """Why the last change could not be made."""
        self._last_key, self._since_change, self._since_applied = "", 0.0, _APPLY_EVERY

    def change(self, key: str, value: Any) -> None:
        """Changes of one key in quick succession are one step to undo."""
        try:
            tuned = retuned(self.vehicle, as_document({key: value}))
        except InputError as error:
            self.refusal = str(error).partition(": ")[2]
            return
        self._become(tuned, new_step=key != self._last_key or self._since_change > _ONE_STEP)
        self._last_key = key

    def _become(self, tuned: Blueprint, new_step: bool = True) -> None:
        if tuned != self.vehicle:
            self.past += [self.vehicle] * new_step
            del self.past[:-_UNDO_STEPS]
        self.vehicle, self.refusal, self._last_key, self._since_change = tuned, "", "", 0.0

    def load(self, changes: Document) -> None:
        """Over the stock vehicle. Who shifts is the player's own choice, and stays."""
        manual = self._drive.app.settings.player.gearbox == "manual"
        self._become(retuned(with_gearbox(self.stock, False) if manual else self.stock, changes))

    def undo(self) -> None:
        if self.past:
            self._become(self.past.pop(), new_step=False)

    def update(self, dt: float) -> None:
        drive = self._drive
        self._since_change, self._since_applied = self._since_change + dt, self._since_applied + dt
        if drive.blueprints[self.body] != self._applied:
            # Its file was saved.
            self.vehicle = self._applied = drive.blueprints[self.body]
            self.stock = drive.stocks[self.body]
        elif self.vehicle is not self._applied and self._since_applied >= _APPLY_EVERY:
            drive.retune(self.body, self.vehicle)
            self._applied, self._since_applied = self.vehicle, 0.0
            drive.earlier_tunes[self.body] = self._opened_with
            drive.app.tunes[self.vehicle.id] = tune_of(self.stock, self.vehicle)

    def finish(self) -> None:
        self.update(_APPLY_EVERY)
