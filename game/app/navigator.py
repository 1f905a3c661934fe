"""Takes the player from the menus into a run, a lesson or a replay, and back."""

from dataclasses import replace
from pathlib import Path

from game.app.app import App
from game.app.backdrop import Backdrop
from game.app.driving_screen import Driving
from game.app.lesson_screen import LessonScreen
from game.app.play_session import Entry
from game.app.replay_viewer import open_replay
from game.config.blueprint import Blueprint, load_vehicle
from game.race.school import Lesson
from game.race.setup import Setup
from game.replay.replay_file import read_replay
from game.replay.run_options import RunOptions
from game.track.loading import Plan
from game.track.model import Track
from game.ui.choice import Choice
from game.ui.screens.event_menu import EventMenu
from game.ui.screens.title import Title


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
        self.app.push(EventMenu(self.app, self._choice, self))

    def preview(self, vehicle: Blueprint | None) -> None:
        if self._backdrop:
            self._backdrop.chosen = vehicle

    def preview_track(self, plan: Plan) -> Track:
        if self._backdrop:
            self._backdrop.plan = plan
        return self.app.visit(plan).track

    def drive(self, plan: Plan, setup: Setup, options: RunOptions | None = None) -> Driving:
        """`setup` may be on the track's outline."""
        stocks = {racer: load_vehicle(str(setup.lineup[racer].vehicle.path)) for racer in setup.players}
        loaded_track = self.app.visit(plan.under(*setup.track.chosen), setup.track.reverse)
        entry = Entry(replace(setup, track=loaded_track.track), stocks, options or RunOptions())
        # The last run must be stored before this one takes over its world.
        self.app.close_all()
        self.app.push(screen := Driving(self.app, self, loaded_track, entry))
        self._backdrop = None
        return screen

    def start_event(self, choice: Choice) -> None:
        def start() -> None:
            plan = Plan(choice.track)
            self.drive(plan, choice.setup(self.app, plan))

        self.app.attempt(start)

    def start_lesson(self, lesson: type[Lesson]) -> None:
        self.app.begin(LessonScreen(self.app, self, lesson))
        self._backdrop = None

    def watch(self, replay: Path) -> None:
        self.app.attempt(lambda: open_replay(self.app, read_replay(replay)))
