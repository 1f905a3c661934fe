"""The vehicle being tuned: changing it, undoing changes, and saving them."""

from typing import Any

from game.config.blueprint import Blueprint
from game.config.car import CarSpec
from game.config.player_vehicle import with_gearbox
from game.config.settings_stack import SettingsStack
from game.config.tunes import as_document, keep_working_tune, retuned, tune_of
from game.files.document import Document
from game.files.errors import InputError
from game.files.retries import save_or_retry
from game.language.remarks import shown
from game.replay.tuning import History, Tuning

_APPLY_EVERY = 0.1
"""A dragged slider would otherwise write an entry into the replay in every frame."""
_KEEP_AFTER = 0.3
"""Seconds of rest, after which the tune is written to the disk."""
_ONE_STEP = 0.8
_UNDO_STEPS = 200


class Bench:
    """In place of a run's `Tuning`, for one vehicle that stands in the workshop."""

    def __init__(self, stock: Blueprint, tuned: Blueprint, history: History) -> None:
        self.stocks, self.vehicles, self._history = [stock], [tuned], history

    def history(self, body: int) -> History:
        return self._history

    def retune(self, body: int, vehicle: Blueprint) -> None:
        self.vehicles[body] = vehicle


class TuneEditor:
    def __init__(self, tuning: Tuning | Bench, body: int, stack: SettingsStack) -> None:
        self._tuning, self.body, self._stack = tuning, body, stack
        self.vehicle = self.applied = self._opened_with = tuning.vehicles[body]
        """`applied` is what the run or the turntable has, which follows a moment later."""
        self.stock = tuning.stocks[body]
        self.past = tuning.history(body).undo
        self.refusal = ""
        """Why the last change could not be made."""
        self._last_key, self._since_change, self._since_applied = "", 0.0, _APPLY_EVERY
        self._made_from, self._is_kept = tune_of(self.stock, self.vehicle), True

    @property
    def units(self) -> str:
        """Of speed."""
        return self._stack.settings.player.units

    def change(self, key: str, value: Any) -> None:
        changes = {key: value}
        if key == "engine.cylinders" and isinstance(stock := self.stock.spec, CarSpec):
            # These name each cylinder, and have no sliders of their own.
            is_stock = value == stock.engine.cylinders
            for name in ("firing_order", "banks"):
                changes[f"engine.{name}"] = getattr(stock.engine, name) if is_stock else None
        self.change_all(changes)

    def change_all(self, changes: dict[str, Any]) -> None:
        """Changes of the same first key in quick succession are one step to undo."""
        try:
            tuned = retuned(self.vehicle, as_document(changes))
        except InputError as error:
            self.refusal = shown(error.cause)
            return
        key = next(iter(changes), self._last_key)
        self._become(tuned, new_step=key != self._last_key or self._since_change > _ONE_STEP)
        self._last_key = key

    def _become(self, tuned: Blueprint, new_step: bool = True) -> None:
        if tuned != self.vehicle and new_step:
            self.past.append(self.vehicle)
            del self.past[:-_UNDO_STEPS]
        self.vehicle, self.refusal, self._last_key, self._since_change = tuned, "", "", 0.0

    def load(self, changes: Document) -> None:
        """Over the stock vehicle. Who shifts is the player's own choice, and stays."""
        manual = self._stack.settings.player.gearbox == "manual"
        if changes.data:
            # Another tune is no change of this one, which must not be lost to it.
            self.finish()
            self._made_from = {}
        self._become(retuned(with_gearbox(self.stock, False) if manual else self.stock, changes))

    def undo(self) -> None:
        if self.past:
            self._become(self.past.pop(), new_step=False)

    def update(self, dt: float) -> None:
        tuning = self._tuning
        self._since_change, self._since_applied = self._since_change + dt, self._since_applied + dt
        if tuning.vehicles[self.body] != self.applied:
            # Its file was saved.
            self.vehicle = self.applied = tuning.vehicles[self.body]
            self.stock = tuning.stocks[self.body]
        elif self.vehicle is not self.applied and self._since_applied >= _APPLY_EVERY:
            tuning.retune(self.body, self.vehicle)
            self.applied, self._since_applied = self.vehicle, 0.0
            tuning.history(self.body).before = self._opened_with
            self._is_kept = False
        if self._since_change >= _KEEP_AFTER:
            self._keep()

    def _keep(self) -> None:
        if self._is_kept:
            return
        stock, tune, self._is_kept = self.stock, tune_of(self.stock, self.applied), True

        def save() -> None:
            keep_working_tune(stock, tune, self._made_from)
            self._made_from = tune

        self._stack.notices += save_or_retry(("tune", stock.id), save)

    def finish(self) -> None:
        self.update(_APPLY_EVERY)
        self._keep()
