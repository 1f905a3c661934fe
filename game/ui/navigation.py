"""Where a menu can lead. The menus know only this, and `game.app` does the loading and the driving."""

from pathlib import Path
from typing import Literal, Protocol

from game.config.blueprint import Blueprint
from game.net.link.addresses import Address
from game.profile.series import Series
from game.profile.tour.cups import Cup, TourEvent
from game.race.school import Lesson
from game.race.setup import Setup
from game.track.editing.draft import TrackDraft
from game.track.loading import Plan
from game.track.model import Track
from game.ui.choice import Choice, Company
from game.view.workshop.workshop import Workshop

MenuName = Literal[
    "tour", "daily", "together", "garage", "school", "editor", "medals", "replays", "settings", "career"
]


class Navigation(Protocol):
    workshop: Workshop

    def home(self) -> None:
        """Opens the title screen."""

    def open_menu(self, name: MenuName) -> None:
        """Over the present screen, which then need not know what that menu is given."""

    def choose_event(self) -> None: ...

    def preview(self, vehicle: Blueprint) -> None:
        """Has the autopilot drive it behind the menus, until the title is opened again."""

    def preview_track(self, plan: Plan) -> Track:
        """Builds a track and shows it behind the menus, until the title is opened again."""

    def roam(self) -> None:
        """On the Island, from where the player left off."""

    def test_drive(self, stock: Blueprint, is_tuning: bool = False) -> None:
        """With its working tune. It leads back to the garage, or to the tuning page that it came from."""

    def start_event(self, choice: Choice) -> None: ...

    def choose_vehicle(self, mode: str, track: str) -> None:
        """Opens the last step of choosing that event."""

    def open_cup(self, cup: Cup) -> None: ...

    def open_podium(self, cup: Cup) -> None:
        """Of a cup whose events have all been driven."""

    def open_event(self, event: TourEvent) -> None:
        """Its cup's page, with its briefing in view."""

    def start_tour_event(self, event: TourEvent) -> None: ...

    def open_board(self, setup: Setup, event: TourEvent | None = None) -> None:
        """Over the present screen. With an event, a run that is started there counts for the Tour."""

    def race_friend(self, replay: Path) -> None: ...

    def start_first_drive(self) -> None: ...

    def choose_for_friends(self, company: Company, cup: bool) -> None:
        """Opens the choice of an event or a cup, for a split screen or for hosting."""

    def play_together(self, series: Series, company: Company) -> None: ...

    def join_game(self, address: Address) -> None: ...

    def start_lesson(self, lesson: type[Lesson]) -> None: ...

    def edit(self, draft: TrackDraft) -> None:
        """Opens the track editor."""

    def watch(self, replay: Path) -> None: ...
