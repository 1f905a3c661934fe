"""The event that the player has put together in the menus."""

import random
from dataclasses import dataclass, field
from typing import Any, Literal

from game.config.blueprint import Blueprint
from game.config.player_vehicle import player_vehicle
from game.config.settings_stack import SettingsStack
from game.config.tracks.weather import Time, Weather
from game.config.tunes import WORKING_TUNE, as_document, read_tune, retuned, tune_files, working_tune
from game.files.document import Document
from game.files.errors import InputError
from game.language import translatable
from game.profile.ghosts import GhostChoice
from game.race.entrants import Level
from game.race.modes import MODES
from game.race.setup import Setup, solo
from game.track.loading import Plan

Company = Literal["alone", "split", "host"]
STOCK = translatable("Stock")


@dataclass
class Choice:
    """It lasts until the game is closed. The vehicle and the paint are settings."""

    mode: str = "drift"
    track: str = "docks"
    reverse: bool = False
    laps: int = 1
    opponents: int = 0
    level: Level = "easy"
    tune: str | None = None
    """Until the player chooses: stock in an event, and the working tune in free roam."""
    time: Time | None = None
    weather: Weather | None = None
    """Like the time, the track's own while it is unset."""
    ghost: GhostChoice = "next"
    knockout: bool = False
    company: Company = "alone"
    password: str = field(default="", repr=False)
    """For network games. It is never saved."""

    @property
    def is_knockout(self) -> bool:
        return self.knockout and self.company == "alone" and MODES[self.mode].racers == 2

    @property
    def tune_name(self) -> str:
        return self.tune or (STOCK if MODES[self.mode].timed else WORKING_TUNE)

    def tunes(self, vehicle: Blueprint) -> dict[str, Document]:
        found = {STOCK: as_document({})}
        if working := working_tune(vehicle):
            found[WORKING_TUNE] = as_document(working)
        for path in tune_files():
            try:
                tune, changes = read_tune(path)
            except InputError:
                continue  # Tuning lists it with its error.
            if tune.made_for.lower() == vehicle.id:
                found[f"{tune.name} ({path.stem})" if tune.name in found else tune.name] = changes
        return found

    def setup(self, stack: SettingsStack, plan: Plan) -> Setup:
        """On the track's outline, which is enough to know the event by."""
        vehicle = player_vehicle(stack, stack.settings.player.vehicle, stack.source("player.vehicle"))
        if tune := self.tunes(vehicle).get(self.tune_name):
            vehicle = retuned(vehicle, tune)
        outline = plan.under(self.time, self.weather).outline(self.reverse and MODES[self.mode].reversible)
        terms: dict[str, Any] = {"laps": self.laps, "opponents": self.opponents, "level": self.level}
        return solo(outline, vehicle, self.mode, seed=random.randrange(1 << 20), **terms)
