"""Where a menu can lead. The menus know only this, and `game.app` does the loading and the driving."""

from pathlib import Path
from typing import Protocol

from game.config.blueprint import Blueprint
from game.race.school import Lesson
from game.track.loading import Plan
from game.track.model import Track
from game.ui.choice import Choice


class Navigation(Protocol):
    def home(self) -> None:
        """Opens the title screen."""

    def choose_event(self) -> None: ...

    def preview(self, vehicle: Blueprint | None) -> None:
        """Shows a vehicle behind the menus; with None, the title's own."""

    def preview_track(self, plan: Plan) -> Track:
        """Builds a track and shows it behind the menus, until the title is opened again."""

    def start_event(self, choice: Choice) -> None: ...

    def start_lesson(self, lesson: type[Lesson]) -> None: ...

    def watch(self, replay: Path) -> None: ...
