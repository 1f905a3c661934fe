"""Takes the player from the menus into a run, a lesson or a replay, and back."""

import random
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from game.app.app import App
from game.app.backdrop import Backdrop
from game.app.driving_screen import Driving
from game.app.first_drive_screen import FirstDriveScreen
from game.app.ghost_field import GhostField
from game.app.knockout_screen import KnockoutDriving
from game.app.lesson_screen import LessonScreen
from game.app.play_session import Entry
from game.app.replay_viewer import open_replay
from game.app.tour_screen import TourDriving
from game.config.blueprint import Blueprint, load_vehicle
from game.config.player_vehicle import player_vehicle
from game.profile.ghosts import read_friend
from game.profile.tour.contest import TourContest
from game.profile.tour.cups import Cup, TourEvent
from game.profile.tour.progress import Tour
from game.race.school import Lesson
from game.race.setup import Setup
from game.replay.replay_file import read_replay
from game.replay.run_options import RunOptions
from game.track.loading import Plan
from game.track.model import Track
from game.ui.choice import Choice
from game.ui.screens.events.draft import Draft
from game.ui.screens.events.track_menu import TrackMenu
from game.ui.screens.events.vehicle_menu import VehicleMenu
from game.ui.screens.title import Title
from game.ui.screens.tour.cup import CupMenu
from game.ui.screens.tour.podium import Podium


class Navigator:
    """The game's `Navigation`."""

    def __init__(self, app: App) -> None:
        self.app, self._choice = app, Choice()
        self._backdrop: Backdrop | None = None

    def home(self) -> None:
        self._backdrop = Backdrop(self.app)
        self.app.begin(self._backdrop)
        self.app.push(Title(self.app, self))

    def choose_event(self) -> None:
        if not isinstance(self.app.screens[-1], Title):
            self.home()
        self.app.push(TrackMenu(self.app, Draft(self.app, self._choice), self))

    def choose_vehicle(self, mode: str, track: str) -> None:
        draft = Draft(self.app, self._choice)
        draft.set("mode", mode)
        draft.set("track", track)
        self.app.push(VehicleMenu(self.app, draft, self))

    def open_cup(self, cup: Cup, with_podium: bool = False) -> None:
        self.home()
        tour = Tour(self.app.stack.notices)
        self.app.push(
            Podium(self.app, self, tour, cup) if with_podium else CupMenu(self.app, self, tour, cup)
        )

    def preview(self, vehicle: Blueprint | None) -> None:
        if self._backdrop:
            self._backdrop.chosen = vehicle

    def preview_track(self, plan: Plan) -> Track:
        if self._backdrop:
            self._backdrop.plan = plan
        return self.app.visit(plan).track

    def drive(
        self,
        plan: Plan,
        setup: Setup,
        options: RunOptions | None = None,
        screen: type[Driving] = Driving,
        **terms: Any,
    ) -> Driving:
        """`setup` may be on the track's outline. `terms` are further fields of the `Entry`."""
        stocks = {racer: load_vehicle(str(setup.lineup[racer].vehicle.path)) for racer in setup.players}
        loaded_track = self.app.visit(plan.under(*setup.track.chosen), setup.track.reverse)
        entry = Entry(replace(setup, track=loaded_track.track), stocks, options or RunOptions(), **terms)
        # The last run must be stored before this one takes over its world.
        self.app.close_all()
        self.app.push(driving := screen(self.app, self, loaded_track, entry))
        self._backdrop = None
        return driving

    def start_event(self, choice: Choice) -> None:
        def start() -> None:
            plan = Plan(choice.track)
            screen = KnockoutDriving if choice.is_knockout else Driving
            self.drive(plan, choice.setup(self.app, plan), screen=screen, ghosts=GhostField(choice.ghost))

        self.app.attempt(start)

    def drive_tour_event(
        self, event: TourEvent, plan: Plan, setup: Setup, options: RunOptions | None = None
    ) -> None:
        make_contest = partial(TourContest, Tour(self.app.stack.notices), event)
        self.drive(plan, setup, options, TourDriving, make_contest=make_contest)

    def start_tour_event(self, event: TourEvent) -> None:
        def start() -> None:
            plan, manual = event.plan(), self.app.settings.player.gearbox == "manual"
            self.drive_tour_event(event, plan, event.setup(plan, manual, random.randrange(1 << 20)))

        self.app.attempt(start)

    def race_friend(self, replay: Path) -> None:
        def start() -> None:
            friend = read_friend(replay)
            plan, vehicle = friend.plan(), player_vehicle(self.app.stack, friend.installed_vehicle)
            self.drive(plan, friend.setup(plan, vehicle), ghosts=GhostField(friend=friend))

        self.app.attempt(start)

    def start_first_drive(self) -> None:
        self.app.begin(FirstDriveScreen(self.app, self))
        self._backdrop = None

    def start_lesson(self, lesson: type[Lesson]) -> None:
        self.app.begin(LessonScreen(self.app, self, lesson))
        self._backdrop = None

    def watch(self, replay: Path) -> None:
        self.app.attempt(lambda: open_replay(self.app, read_replay(replay)))
