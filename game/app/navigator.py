"""Navigation: it makes each screen that a menu leads to, and gives it the parts of the app that it uses."""

import random
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.app.app import App
from game.app.backdrop import Backdrop, shipped_plan
from game.app.board_visit import BoardVisit
from game.app.ceremony.podium import PodiumScene, cast_of, last_vehicle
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
from game.app.scenarios.workshop_drive import WorkshopScenario
from game.app.together.split_play import Party, SplitPlay
from game.config.blueprint import Blueprint, load_shipped, load_vehicle
from game.config.player_vehicle import player_vehicle, tuned_vehicle
from game.config.prizes import GIFT
from game.input.seats import SeatInputs
from game.language import _
from game.net.link.addresses import Address
from game.profile.ghosts import read_friend
from game.profile.roaming.discoveries import ISLAND
from game.profile.series import Fixture, Series
from game.profile.tour.belongings import Belongings
from game.profile.tour.cups import Cup, TourEvent
from game.race.school import Lesson
from game.race.school.first_drive import STAGES
from game.race.setup import Setup, solo
from game.replay.header import BUILD
from game.replay.replay_file import Replay, read_replay
from game.replay.run_options import RunOptions
from game.track.editing.draft import TrackDraft
from game.track.editing.layout import DraftLayout
from game.track.loading import Plan
from game.track.model import Floats, Track
from game.ui.ceremony.loading import draw_road_ahead
from game.ui.ceremony.podium import Podium
from game.ui.ceremony.unveiling import Unveiling
from game.ui.choice import Choice, Company
from game.ui.editor.open_menu import OpenMenu
from game.ui.editor.state import EditorState
from game.ui.gui import Screen
from game.ui.navigation import MenuName
from game.ui.screens.boards.career import CareerScreen
from game.ui.screens.daily import DailyScreen
from game.ui.screens.events.draft import EventDraft
from game.ui.screens.events.track_menu import TrackMenu
from game.ui.screens.events.vehicle_menu import VehicleMenu
from game.ui.screens.medals import MedalsScreen
from game.ui.screens.player_name import ask_for_a_name
from game.ui.screens.replay_list import ReplayList
from game.ui.screens.school import SchoolMenu
from game.ui.screens.settings import SettingsScreen
from game.ui.screens.title import Title
from game.ui.screens.together.menu import TogetherMenu
from game.ui.screens.together.seating import PAINTS, SeatedPlayer, Seating
from game.ui.screens.tour.lists import FriendsCupMenu
from game.ui.screens.tour.map import TourMap
from game.ui.workshop.garage_menu import GarageMenu


def _stocks(setup: Setup) -> dict[int, Blueprint]:
    return {racer: load_vehicle(str(setup.entrants[racer].vehicle.path)) for racer in setup.players}


class Navigator:
    def __init__(self, app: App) -> None:
        self.app, self._gui, self._screens, self._choice = app, app.gui, app.screens, Choice()
        self.workshop = app.workshop
        self._backdrop: Backdrop | None = None
        self._greets = False
        self._seated: list[SeatedPlayer] = []
        """Those of the split screen. They keep their seats from one event to the next."""

    def _leave_the_menus(self, make: Callable[[], Screen]) -> None:
        # The last run must be stored before the next takes over its world.
        self._screens.close_all()
        self._screens.push(make())
        self._backdrop = None

    def welcome(self) -> None:
        """How the game begins when no run was asked for."""
        self._greets = True
        self.home()

    def home(self) -> None:
        self.app.go_offline()
        self._seated = []
        self._backdrop = Backdrop(self._gui, self.app.tracks, self.app.player.looks)
        self._screens.replace_all(self._backdrop)
        self._screens.push(Title(self._gui, self, self.app.records))

    def open_menu(self, name: MenuName) -> None:
        gui, stack, records, display = self._gui, self.app.stack, self.app.records, self.app.window.display
        menus: dict[MenuName, Callable[[], Screen]] = {
            "tour": lambda: TourMap(gui, self, stack, records),
            "career": lambda: CareerScreen(gui, stack, records, self.app.player.career),
            "daily": lambda: DailyScreen(gui, self, stack, records),
            "together": lambda: TogetherMenu(gui, self, stack, self._choice),
            "garage": lambda: GarageMenu(gui, self, stack),
            "school": lambda: SchoolMenu(gui, self, records),
            "editor": lambda: OpenMenu(gui, self),
            "medals": lambda: MedalsScreen(gui, self, records),
            "replays": lambda: ReplayList(gui, self),
            "settings": lambda: SettingsScreen(gui, stack, display, self._screens[-1].pauses),
        }
        self._screens.push(menus[name]())
        if name == "tour":
            self._greet()
        elif name == "together":
            self._ask_the_name()

    def _greet(self) -> None:
        """On first coming to the Tour, the player is given a car, and asked their name."""
        self._ask_the_name()
        if self._greets and (belongings := Belongings(self._gui.load_tour())).gift_is_news:
            belongings.grant(GIFT)
            car, words = load_shipped(GIFT.value), _("A gift from Encore, to get you started")
            self._screens.push(
                Unveiling(self._gui, self.workshop, car, words, self.app.settings.camera.motion)
            )

    def _draft_an_event(self, company: Company) -> EventDraft:
        self._choice.company = company
        return EventDraft(self._choice, self.app.stack, self.app.records, self.app.toasts)

    def choose_event(self) -> None:
        if not isinstance(self._screens[-1], Title):
            self.home()
        self._screens.push(TrackMenu(self._gui, self._draft_an_event("alone"), self))

    def choose_vehicle(self, mode: str, track: str) -> None:
        draft = self._draft_an_event("alone")
        draft.set("mode", mode)
        draft.set("track", track)
        self._screens.push(VehicleMenu(self._gui, draft, self))

    def open_cup(self, cup: Cup) -> None:
        self.home()
        self._enter_the_cup(cup)

    def open_event(self, event: TourEvent) -> None:
        self.home()
        self._enter_the_cup(event.cup, event.number)

    def _enter_the_cup(self, cup: Cup, event: int | None = None) -> None:
        self._screens.push(tour_map := TourMap(self._gui, self, self.app.stack, self.app.records))
        tour_map.enter(cup, event)
        self._greet()

    def open_podium(self, cup: Cup) -> None:
        gui, app = self._gui, self.app
        # A broken track or vehicle must be found while there is still a screen to say so on.
        place, vehicle = cup.events[-1].plan().spec.theme, last_vehicle(gui.load_tour(), cup)
        # Rivals who are still on the road finish as the run is closed, and that may change the standings.
        self._screens.close_all()
        tour, self._backdrop = gui.load_tour(), None
        cast = cast_of(tour, cup, vehicle, app.player.looks, place)
        self._screens.push(scene := PodiumScene(gui, app.tracks, cast, app.settings.camera.motion))
        self._screens.push(Podium(gui, self, tour, cup, scene))

    def preview(self, vehicle: Blueprint) -> None:
        if self._backdrop:
            self._backdrop.chosen = vehicle

    def preview_track(self, plan: Plan) -> Track:
        if self._backdrop:
            self._backdrop.plan = plan
        return self.app.tracks.load(plan).track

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

    def test_drive(self, stock: Blueprint, is_tuning: bool = False) -> None:
        def come_back() -> None:
            self.home()
            self._screens.push(garage := GarageMenu(self._gui, self, self.app.stack))
            garage.come_back(stock.id, is_tuning)

        plan, vehicle = shipped_plan("playground"), tuned_vehicle(self.app.stack, stock)
        self.drive(
            plan, solo(plan.outline(False), vehicle), None, WorkshopScenario(self._gui, self, come_back)
        )

    def drive_tour_event(
        self, event: TourEvent, plan: Plan, setup: Setup, options: RunOptions | None = None
    ) -> None:
        self.drive(plan, setup, options, TourScenario(self._gui, self, event))

    def start_tour_event(self, event: TourEvent, ghosts: GhostField | None = None) -> None:
        plan, manual = event.plan(), self.app.settings.player.gearbox == "manual"
        chosen = Belongings(self._gui.load_tour()).choices_for(event).chosen
        setup = event.setup(plan, manual, random.randrange(1 << 20), chosen=chosen)
        self.drive(plan, setup, None, TourScenario(self._gui, self, event), ghosts)

    def open_board(self, setup: Setup, event: TourEvent | None = None) -> None:
        def drive(plan: Plan, ghosts: GhostField) -> None:
            if event:
                self.start_tour_event(event, ghosts)
            else:
                self.drive(plan, setup, ghosts=ghosts)

        self._screens.push(BoardVisit(self.app, setup, event, drive).screen)
        self._ask_the_name()

    def _ask_the_name(self) -> None:
        if self._greets:
            ask_for_a_name(self._gui, self.app.stack)

    def race_friend(self, replay: Path) -> None:
        friend = read_friend(replay)
        plan, vehicle = friend.plan(), player_vehicle(self.app.stack, friend.installed_vehicle)
        self.drive(plan, friend.setup(plan, vehicle), ghosts=GhostField(friend=friend))

    def choose_for_friends(self, company: Company, cup: bool) -> None:
        if cup:
            self._screens.push(FriendsCupMenu(self._gui, self, company))
        else:
            self._screens.push(TrackMenu(self._gui, self._draft_an_event(company), self))

    def play_together(self, series: Series, company: Company) -> None:
        if company == "split":
            self.split_the_screen(series)
        elif self.app.online:
            self.app.online.play_next(series)
        else:
            self._go_online(series)

    def split_the_screen(
        self, series: Series, wanted: int | None = None, options: RunOptions | None = None
    ) -> None:
        app, options = self.app, options or RunOptions()

        def start() -> None:
            series.fixture.load(app.tracks.load)
            party = Party(series, self._seated, options)
            self._leave_the_menus(lambda: SplitPlay(self._gui, app.player, app.tracks, self, party).screen)

        if options.by_hand:
            self._screens.push(
                Seating(self._gui, self.workshop, app.stack, series, self._seated, start, wanted)
            )
            return
        vehicle, seats = series.fixture.setup.vehicle, enumerate(PAINTS[:wanted], 1)
        no_device = SeatInputs(app.inputs, "")
        self._seated = [SeatedPlayer(f"Player {at}", no_device, vehicle, paint) for at, paint in seats]
        start()

    def join_game(self, address: Address) -> None:
        self._go_online(address)

    def _go_online(self, game: Series | Address) -> None:
        # Imported only now, because the libraries that encrypt would slow every launch.
        from game.app.together.online import Online, join_a_game, open_a_game

        app, password = self.app, self._choice.password
        online = partial(Online, self._gui, app.player, app.tracks, self)
        if isinstance(game, Series):
            app.online = online(*open_a_game(app.stack, game, password))
        else:
            app.online = online(join_a_game(app.stack, game, password))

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
            notice = f"This replay is from {build}. It plays from its poses, and may not verify here."
            self.app.toasts.show(notice)
