"""The part of navigation that leaves the menus: for a run, a lesson, the editor or a replay."""

import random
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.app.app import App
from game.app.backdrop import Backdrop, shipped_plan
from game.app.editor.screen import EditorScreen
from game.app.loaded_track import LoadedTrack
from game.app.play.driving import Driving
from game.app.play.ghost_field import GhostField
from game.app.play.replay_viewer import ReplayViewer
from game.app.play.session import Entry
from game.app.roaming.resuming import opened
from game.app.scenarios.editor_drive import EditorScenario, entry_at
from game.app.scenarios.lessons import FirstDriveScenario, LessonScenario
from game.app.scenarios.scenario import KnockoutScenario, Scenario, TourScenario
from game.config.blueprint import Blueprint, load_vehicle
from game.config.player_vehicle import player_vehicle
from game.language import _
from game.profile.ghosts import read_friend
from game.profile.roaming.discoveries import ISLAND
from game.profile.series import Fixture, Series
from game.profile.tour.belongings import Belongings
from game.profile.tour.cups import TourEvent
from game.race.school import Lesson
from game.race.school.first_drive import STAGES
from game.race.setup import Setup
from game.replay.header import BUILD
from game.replay.replay_file import Replay, read_replay
from game.replay.run_options import RunOptions
from game.track.editing.draft import TrackDraft
from game.track.editing.layout import DraftLayout
from game.track.loading import Plan
from game.track.model import Floats
from game.ui.ceremony.loading import draw_road_ahead
from game.ui.choice import Choice
from game.ui.editor.state import EditorState
from game.ui.gui import Screen
from game.ui.navigation import Navigation


def _stocks(setup: Setup) -> dict[int, Blueprint]:
    return {racer: load_vehicle(str(setup.entrants[racer].vehicle.path)) for racer in setup.players}


class Launcher(Navigation):
    def __init__(self, app: App) -> None:
        self.app, self._gui, self._screens, self._choice = app, app.gui, app.screens, Choice()
        self.workshop = app.workshop
        self._backdrop: Backdrop | None = None

    def _leave_the_menus(self, make: Callable[[], Screen]) -> None:
        # The last run must be stored before the next takes over its world.
        self._screens.close_all()
        self._screens.push(make())
        self._backdrop = None

    def drive(
        self,
        plan: Plan,
        setup: Setup,
        options: RunOptions | None = None,
        scenario: Scenario | None = None,
        ghosts: GhostField | None = None,
        keeps_vehicle: bool = True,
    ) -> None:
        """`setup` may be on the track's outline. Without `keeps_vehicle`, a roam resumes in its last."""
        stocks, options = _stocks(setup), options or RunOptions()
        scenario = scenario or Scenario(self._gui, self)
        road = partial(draw_road_ahead, plan, setup, scenario.billing(setup))
        loaded = self.app.tracks.load(
            plan.under(*setup.track.chosen),
            setup.track.reverse,
            lambda share: self.app.show_loading(partial(road, share)),
        )
        setup = setup.revised(track=loaded.track)
        if setup.is_open_roam and options.by_hand:
            setup = opened(setup, loaded.world, self.app.stack, self.app.toasts.pending, keeps_vehicle)
            stocks = _stocks(setup)
        entry = Entry(setup, stocks, options, ghosts=ghosts or GhostField())
        self._start_driving(entry, scenario)

    def _start_driving(self, entry: Entry, scenario: Scenario) -> None:
        app = self.app
        self._leave_the_menus(lambda: Driving(self._gui, app.player, app.tracks, entry, scenario).screen)

    def start_event(self, choice: Choice) -> None:
        plan = Plan(choice.track)
        setup = choice.setup(self.app.stack, plan)
        if choice.company == "alone":
            scenario = KnockoutScenario(self._gui, self) if choice.is_knockout else None
            self.drive(plan, setup, None, scenario, GhostField(choice.ghost))
        else:
            self.play_together(Series([Fixture(plan, setup)]), choice.company)

    def roam(self) -> None:
        plan = shipped_plan(ISLAND)
        self.drive(plan, Choice("free").setup(self.app.stack, plan), keeps_vehicle=False)

    def drive_tour_event(
        self, event: TourEvent, plan: Plan, setup: Setup, options: RunOptions | None = None
    ) -> None:
        self.drive(plan, setup, options, TourScenario(self._gui, self, event))

    def start_tour_event(self, event: TourEvent, ghosts: GhostField | None = None) -> None:
        plan, manual = event.plan(), self.app.settings.player.gearbox == "manual"
        chosen = Belongings(self._gui.load_tour()).choices_for(event).chosen
        setup = event.setup(plan, manual, random.randrange(1 << 20), chosen=chosen)
        self.drive(plan, setup, None, TourScenario(self._gui, self, event), ghosts)

    def race_friend(self, replay: Path) -> None:
        friend = read_friend(replay)
        plan, vehicle = friend.plan(), player_vehicle(self.app.stack, friend.installed_vehicle)
        self.drive(plan, friend.setup(plan, vehicle), ghosts=GhostField(friend=friend))

    def start_first_drive(self) -> None:
        self._teach(FirstDriveScenario(self._gui, self, self.app.records, STAGES[0]))

    def start_lesson(self, lesson: type[Lesson]) -> None:
        self._teach(LessonScenario(self._gui, self, self.app.records, lesson))

    def _teach(self, scenario: LessonScenario) -> None:
        track = self.app.tracks.load(shipped_plan(scenario.lesson.track)).track
        self._start_driving(Entry.in_stock_vehicles(scenario.lesson.setup(track)), scenario)

    def edit(self, draft: TrackDraft) -> None:
        state = EditorState(draft)
        self._leave_the_menus(lambda: EditorScreen(self._gui, self, self.app.tracks, state, self._test_drive))

    def _test_drive(
        self, loaded: LoadedTrack, layout: DraftLayout, place: Floats | None, come_back: Callable[[], None]
    ) -> None:
        entry = entry_at(self.app.stack, loaded, layout, place)
        self._start_driving(entry, EditorScenario(self._gui, self, come_back))

    def watch(self, replay: Path) -> None:
        self.play_replay(read_replay(replay))

    def play_replay(self, replay: Replay) -> None:
        blueprints, build = replay.blueprints(), replay.header.build
        loaded_track = self.app.tracks.load(replay.plan(), replay.header.reverse)
        self._screens.push(ReplayViewer(self._gui, self.app.stack, loaded_track, replay, blueprints).screen)
        if build != BUILD:
            notice = _("This replay is from {version}. It plays from its poses, and may not verify here.")
            self.app.toasts.show(notice.format(version=build))
