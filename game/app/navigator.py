"""Takes the player from the menus into a run, a lesson or a replay, and back."""

import random
from pathlib import Path

from game.app.app import App
from game.app.backdrop import Backdrop, shipped_plan
from game.app.editor.screen import EditorScreen
from game.app.loaded_track import LoadedTrack
from game.app.play.driving import Driving
from game.app.play.ghost_field import GhostField
from game.app.play.replay_viewer import open_replay
from game.app.play.session import Entry
from game.app.scenarios.knockout import KnockoutScenario
from game.app.scenarios.lessons import FirstDriveScenario, LessonScenario
from game.app.scenarios.scenario import Scenario
from game.app.scenarios.tour import TourScenario
from game.app.together.online import Online
from game.app.together.split_play import SplitPlay
from game.config.blueprint import Blueprint, load_shipped, load_vehicle
from game.config.kinds import CAR
from game.config.player_vehicle import player_vehicle
from game.files.errors import InputError
from game.input.seats import SeatInputs
from game.net.guest import Choices, Guest
from game.net.host import Host
from game.net.port import Address
from game.profile.ghosts import read_friend
from game.profile.series import Fixture, Series
from game.profile.tour.cups import Cup, TourEvent
from game.profile.tour.progress import Tour
from game.race.school import Lesson
from game.race.school.first_drive import STAGES
from game.race.setup import Setup
from game.replay.replay_file import read_replay
from game.replay.run_options import RunOptions
from game.track.editing.work import Work
from game.track.loading import Plan
from game.track.model import Track
from game.ui.choice import Choice, Company
from game.ui.editor.editing import Editing
from game.ui.screens.events.draft import Draft
from game.ui.screens.events.track_menu import TrackMenu
from game.ui.screens.events.vehicle_menu import VehicleMenu
from game.ui.screens.title import Title
from game.ui.screens.together.seating import PAINTS, Player, Seating
from game.ui.screens.tour.cup import CupMenu, FriendsCupMenu
from game.ui.screens.tour.podium import Podium


class Navigator:
    """The game's `Navigation`."""

    def __init__(self, app: App) -> None:
        self.app, self._choice = app, Choice()
        self._backdrop: Backdrop | None = None
        self._party: list[Player] = []
        """Those of the split screen. They keep their seats from one event to the next."""

    def home(self) -> None:
        self.app.go_offline()
        self._party = []
        self._backdrop = Backdrop(self.app)
        self.app.begin(self._backdrop)
        self.app.push(Title(self.app, self))

    def choose_event(self) -> None:
        if not isinstance(self.app.screens[-1], Title):
            self.home()
        self._choice.company = "alone"
        self.app.push(TrackMenu(self.app, Draft(self.app, self._choice), self))

    def choose_vehicle(self, mode: str, track: str) -> None:
        self._choice.company = "alone"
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
        scenario: Scenario | None = None,
        ghosts: GhostField | None = None,
    ) -> Driving:
        """`setup` may be on the track's outline."""
        stocks = {racer: load_vehicle(str(setup.entrants[racer].vehicle.path)) for racer in setup.players}
        loaded_track = self.app.visit(plan.under(*setup.track.chosen), setup.track.reverse)
        entry = Entry(
            setup.revised(track=loaded_track.track),
            stocks,
            options or RunOptions(),
            ghosts=ghosts or GhostField(),
        )
        return self._begin_driving(loaded_track, entry, scenario or Scenario(self.app, self))

    def _begin_driving(self, loaded_track: LoadedTrack, entry: Entry, scenario: Scenario) -> Driving:
        # The last run must be stored before this one takes over its world.
        self.app.close_all()
        driving = Driving(self.app, loaded_track, entry, scenario)
        self.app.push(driving.screen)
        self._backdrop = None
        return driving

    def start_event(self, choice: Choice) -> None:
        def start() -> None:
            plan = Plan(choice.track)
            if choice.company != "alone":
                self.play_together(Series([Fixture(plan, choice.setup(self.app, plan))]), choice.company)
                return
            scenario = KnockoutScenario(self.app, self) if choice.is_knockout else None
            self.drive(plan, choice.setup(self.app, plan), None, scenario, GhostField(choice.ghost))

        self.app.attempt(start)

    def drive_tour_event(
        self, event: TourEvent, plan: Plan, setup: Setup, options: RunOptions | None = None
    ) -> None:
        self.drive(plan, setup, options, TourScenario(self.app, self, event))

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

    def choose_for_friends(self, company: Company, cup: bool) -> None:
        app, choice = self.app, self._choice
        choice.company = company
        app.push(FriendsCupMenu(app, self, company) if cup else TrackMenu(app, Draft(app, choice), self))

    def play_together(self, series: Series, company: Company) -> None:
        app, network = self.app, self.app.settings.network
        if company == "split":
            self.split_the_screen(series)
        elif isinstance(app.online, Online) and app.online.host:
            app.online.host.series = series
            app.online.open_the_lobby()
        else:
            host = Host((network.bind, network.port), series, network.name, app.password, network.contact)
            self.go_online(self._guest(host.own_address, series.fixture.setup.vehicle), host)

    def split_the_screen(
        self, series: Series, wanted: int | None = None, options: RunOptions | None = None
    ) -> None:
        app, options = self.app, options or RunOptions()

        def start() -> None:
            series.fixture.load(app.visit)
            app.close_all()
            app.push(SplitPlay(app, self, series, self._party, options).screen)
            self._backdrop = None

        if options.by_hand:
            app.push(Seating(app, series, self._party, start, wanted))
            return
        vehicle, seats = series.fixture.setup.vehicle, enumerate(PAINTS[:wanted], 1)
        self._party = [
            Player(f"Player {at}", SeatInputs(app.inputs, ""), vehicle, paint) for at, paint in seats
        ]
        start()

    def _guest(self, address: Address, vehicle: Blueprint) -> Guest:
        settings = self.app.settings
        choices = Choices(vehicle, settings.player.paint, settings.player.trim)
        return Guest(address, settings.network.name, choices, self.app.password)

    def join_game(self, address: Address) -> None:
        try:
            vehicle = player_vehicle(self.app.stack, self.app.settings.player.vehicle)
        except InputError:
            vehicle = load_shipped(CAR.stock)
        self.go_online(self._guest(address, vehicle))

    def go_online(
        self, guest: Guest, host: Host | None = None, driver: RunOptions | None = None, once: bool = False
    ) -> Online:
        self.app.online = online = Online(self.app, self, guest, host, driver or RunOptions(), once)
        return online

    def start_first_drive(self) -> None:
        self._teach(FirstDriveScenario(self.app, self, STAGES[0]))

    def start_lesson(self, lesson: type[Lesson]) -> None:
        self._teach(LessonScenario(self.app, self, lesson))

    def _teach(self, scenario: LessonScenario) -> None:
        loaded_track = self.app.visit(shipped_plan(scenario.lesson.track))
        entry = Entry.in_stock_vehicles(scenario.lesson.setup(loaded_track.track))
        self._begin_driving(loaded_track, entry, scenario)

    def edit(self, work: Work) -> None:
        self.app.close_all()
        self.app.push(EditorScreen(self.app, self, Editing(work)))
        self._backdrop = None

    def watch(self, replay: Path) -> None:
        self.app.attempt(lambda: open_replay(self.app, read_replay(replay)))
